"""Hints and reviews at the table."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.driving import AT_REST, SMALL_PHONE, sit, step
from tests.browser.duels import ASKED, JAB, OVER, asked_page, commit, fits_the_window
from tests.browser.legibility import unreadable_at_any_size

pytestmark = pytest.mark.usefixtures("cached_code")

LONG_NAMES = [
    "Maximiliane Wunderlich von Hohenzollerns",
    "W" * 40,
    "Bartholomew Featherstonehaugh the Eighth",
    "Tiger",
]
GUARD = {"name": "Guard", "copies": 20, "type": "defense", "escape_high": 1}


def test_a_hint_can_be_read_and_followed_on_a_small_phone(new_page, server, axe):
    page = new_page(viewport=SMALL_PHONE)
    sit(page, server, "heroes")
    page.wait_for_selector(ASKED)
    before = step(page)
    page.get_by_role("button", name="Hint").click()
    expect(page.locator(".advice mark")).to_contain_text("% to win")
    assert fits_the_window(page)
    axe(page)
    page.get_by_role("button", name="Play it").press("Enter")
    page.wait_for_selector(f"{AT_REST}:not([data-step='{before}'])")
    expect(page.locator("main :focus")).to_have_count(1)
    expect(page.locator(".advice")).to_have_count(0)


def test_between_people_hints_come_once_both_agree(new_page, server):
    host, guest = new_page(), new_page()
    table = sit(host, server, "heroes", ["human", "human"])
    token = server.ask(f"tables/{table['id']}/join", {"invite": table["invite"]})["token"]
    guest.goto(f"/t/{table['id']}#seat={token}")
    asked = asked_page(host, guest)
    asked.get_by_role("button", name="Hint").click()
    expect(asked.locator(".advice")).to_contain_text("once everyone agrees")
    (guest if asked is host else host).get_by_role("button", name="Allow hints").click()
    expect(asked.locator(".advice")).to_have_count(0)
    asked.get_by_role("button", name="Hint").click()
    expect(asked.locator(".advice mark")).to_be_visible()


def test_the_review_shows_a_blunder_and_deals_it_again(page, server, axe):
    # Seat 0 never plays a card.
    decks = [[GUARD, JAB]]
    table = sit(page, server, "heroes", ["human", "master"], decks=decks, rules={"life": 6})
    while page.wait_for_selector(f"{ASKED}, {OVER}") and not page.locator(OVER).count():
        commit(page, page.locator(".move").last.get_attribute("data-move"))
    page.get_by_role("button", name="Review").press("Enter")
    expect(page.get_by_role("img", name="The chance of winning began")).to_be_visible()
    # The deal decides whether a blow that was not stopped or one that was not struck cost more.
    worst = server.ask(f"tables/{table['id']}/review")["mistakes"][0]
    assert worst["better"]["label"] in ("Guard", "Jab")
    expect(page.locator(".mistakes .better b").first).to_have_text(worst["better"]["label"])
    axe(page)
    page.get_by_role("button", name="Show").first.press("Enter")
    expect(page.locator(".replay .place")).not_to_have_text(re.compile("^0/"))
    expect(page.get_by_role("button", name="Next move")).to_be_focused()
    expect(page.locator(".eyes")).to_have_count(0)
    page.get_by_role("button", name="Leave the replay").press("Enter")
    page.wait_for_selector(OVER)
    expect(page.get_by_role("button", name="Review")).to_be_focused()
    page.keyboard.press("Enter")
    page.get_by_role("button", name="Try again from here").first.click()
    expect(page.locator(f"{ASKED} .prompt")).to_have_text(worst["question"])
    assert table["id"] not in page.url


@pytest.mark.parametrize(
    ("language", "eyes", "retry"),
    [
        ("en", "Seen through {}’s eyes", "Try again in {}’s seat"),
        ("de", "Aus der Sicht von {}", "Auf dem Platz von {} versuchen"),
    ],
)
def test_anothers_review_names_them_and_fits_with_four_long_names(
    new_page, server, language, eyes, retry
):
    page = new_page({"language": language}, viewport=SMALL_PHONE)
    rules = {"players": 4, "cards_to_win": 1, "face_up": True}
    table = sit(page, server, "wuerfel", ["human", *["random"] * 3], names=LONG_NAMES, rules=rules)
    path, token = f"tables/{table['id']}", table["token"]
    page.wait_for_selector(ASKED)
    page.locator(".ask-hint").click()
    expect(page.locator(".advice mark")).to_be_visible()
    assert not own_faults(page)
    while page.wait_for_selector(f"{ASKED}, {OVER}") and not page.locator(OVER).count():
        state = server.ask(path, token=token)
        move = {"step": state["step"], "moves": state["moves"][:1]}
        server.ask(f"{path}/moves", move, token)
        page.wait_for_selector(f"{AT_REST}:not([data-step='{state['step']}'])")
    page.locator("[data-key=review]").click()
    page.get_by_role("radio", name=LONG_NAMES[1]).check()
    expect(page.locator(".verdict")).to_contain_text(LONG_NAMES[1])
    expect(page.locator(".review .eyes b")).to_have_text(eyes.format(LONG_NAMES[1]))
    expect(page.locator(".mistakes .primary").first).to_have_text(retry.format(LONG_NAMES[1]))
    assert not unreadable_at_any_size(page)
    page.locator(".mistakes .button:not(.primary)").first.click()
    expect(page.locator("main .eyes")).to_have_text(eyes.format(LONG_NAMES[1]))
    assert not own_faults(page)


def own_faults(page):
    """The board and the prompt have tests of their own, so they are hidden for the measuring."""
    others = page.locator(".felt, .prompt-line")
    hide = "(all, opacity) => all.forEach((each) => { each.style.opacity = opacity; })"
    others.evaluate_all(hide, "0")
    faults = unreadable_at_any_size(page)
    others.evaluate_all(hide, "")
    return faults
