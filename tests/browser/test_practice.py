"""Puzzles, belts and the daily film, on a server."""

import pytest
from playwright.sync_api import expect

from kwoon.match.puzzle import shipped_puzzles
from tests.browser.driving import AT_REST, SMALL_PHONE, kept, step

pytestmark = pytest.mark.usefixtures("cached_code")
NOTE = """async (feats) => {
  const [{ note }, { currentBelt }] = await Promise.all(
    ["feats", "belts"].map((name) => import(`/static/belts/${name}.js`)));
  feats.forEach(note);
  return currentBelt();
}"""
WON = """async (changes) => {
  const { noteFeats } = await import("/static/belts/feats.js");
  const push = { status: "over", yours: [0], winners: [0], sides: [0, 1], takebacks: 0,
    retried_at: null, custom: false, seats: [{ bot: null }, { bot: "master" }] };
  noteFeats({ ...push, ...changes }, { id: changes.id ?? "t", game: "heroes" });
}"""


def open_puzzle(page, game, wanted):
    puzzle = next(filter(wanted, shipped_puzzles(f"kwoon.games.{game}").values()))
    page.goto(f"/puzzles/{game}/{puzzle.id}")
    page.wait_for_selector(f"{AT_REST} .strip.puzzle")
    return puzzle


def test_a_wrong_move_is_not_played_and_only_a_first_try_counts(new_page, axe):
    page = new_page(viewport=SMALL_PHONE)
    puzzle = open_puzzle(page, "powerup", lambda it: it.answers == [["power-up"]])
    before = step(page)
    page.get_by_role("button", name="Hand-to-hand").click()
    expect(page.locator(".strip.puzzle")).to_contain_text("There is a better move")
    assert step(page) == before
    axe(page)
    right = page.locator(".move", has_text="Gain")
    right.click()
    expect(page.locator(".solution")).to_contain_text(puzzle.words["en"]["reason"])
    axe(page)
    page.reload()
    right.click()
    expect(page.locator(".solution")).to_contain_text("does not count for your belt today")
    assert kept(page, "feats") == []
    yesterday = "(name) => { localStorage[name] = JSON.stringify(new Date(0).toDateString()) }"
    page.evaluate(yesterday, f"kwoon:local/puzzle-missed/powerup/{puzzle.id}")
    page.reload()
    right.click()
    expect(page.locator("#result")).to_have_text("Solved!")
    assert kept(page, "feats") == [{"game": "powerup", "puzzle": puzzle.id, "grade": puzzle.grade}]
    page.get_by_role("link", name="Next puzzle").click()
    page.wait_for_selector(f"{AT_REST} .strip.puzzle")
    assert puzzle.id not in page.url
    assert kept(page, "seats") == []


def test_a_walk_that_goes_wrong_is_undone_and_the_answer_can_be_shown(page):
    puzzle = open_puzzle(page, "skirmish", lambda it: it.theme == "attack-plan")
    before = step(page)
    page.locator(".square.walk").first.click()
    page.locator(".move.primary").click()
    page.wait_for_selector(f"{AT_REST}:not([data-step='{before}'])")
    page.get_by_role("button", name="End turn").click()
    page.wait_for_selector(f"{AT_REST}[data-step='{before}'] .strip.puzzle.wrong")
    page.get_by_role("button", name="Show me").click()
    expect(page.locator(".solution")).to_contain_text(puzzle.words["en"]["label"])
    expect(page.locator("#result")).to_have_text("The answer")


def test_belts_are_earned_in_order_by_lessons_puzzles_and_unaided_wins(page, axe):
    page.goto("/puzzles")
    page.wait_for_selector(".grades")
    axe(page)
    page.evaluate("localStorage['kwoon:hints/hinted'] = 1")
    for aided in (
        {"takebacks": 1},
        {"retried_at": 0},
        {"custom": True},
        {"id": "hinted"},
        {"winners": [0, 1]},
        {"winners": [1]},
        {"seats": [{"bot": None}, {"bot": None}]},
    ):
        page.evaluate(WON, aided)
    assert kept(page, "feats") == []
    page.evaluate(WON, {})
    puzzles = [{"game": "heroes", "puzzle": str(n), "grade": "easy"} for n in range(30)]
    assert page.evaluate(NOTE, puzzles) == "white"
    assert page.evaluate(NOTE, [{"game": "heroes", "lesson": True}] * 2) == "orange"
    assert page.evaluate(NOTE, [{"game": "wuerfel", "lesson": True}]) == "blue"
    expect(page.get_by_role("alert")).to_contain_text("Blue belt")
    page.goto("/")
    page.get_by_role("button", name="Blue belt").click()
    expect(page.locator(".belts details[open]")).to_contain_text("30 of 60")
    axe(page)


def test_the_daily_tile_goes_back_to_todays_film(page):
    page.goto("/")
    page.locator("[data-key=daily]").click()
    page.wait_for_selector(".film")
    table = page.url
    page.goto("/")
    page.get_by_role("button", name="Go on with today's film").click()
    page.wait_for_url(table)
    assert len(kept(page, "seats")) == 1
