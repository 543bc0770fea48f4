"""The plain board, given frames that no game of Kwoon's makes."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import DESKTOP, SMALL_PHONE, sit

HOSTILE = "<img src=x onerror=alert(1)>"
GRID = "X . O\n. X .\nO . ."
# Puts a plain board in place of the table's own. Moves go to `played`, and `show` draws a state.
MOUNT = """async () => {
  const { createBoard } = await import("/static/boards/plain/plain.js");
  const { seats } = await (await fetch("/api/games/heroes/cards")).json();
  const container = document.querySelector(".felt > .board");
  container.replaceChildren();
  window.played = [];
  const board = createBoard(container, {
    table: "plain", cards: () => seats[0], speed: () => 0, tell() {}, announce() {},
    play: async (moves) => played.push(...moves), playsWith: async () => null,
  });
  window.show = (state) => board.show(state, { animate: false });
}"""
OVERFLOWING = """() => [".plain", ".p-table", ".p-buttons", "html"].filter((part) => {
  const it = document.querySelector(part);
  const scrolls = part === ".p-table" || part === ".p-buttons";
  return it.scrollWidth > it.clientWidth || (!scrolls && it.scrollHeight > it.clientHeight);
})"""


def option(move, cards=(), **more):
    return {"move": move, "label": move.capitalize(), "preview": "", "cards": list(cards), **more}


def frame(seats=2, hand=(), options=(), name="Player", **more):
    return {
        "seat": 0,
        "actor": 0,
        "view": {"hand": list(hand)},
        "winners": [],
        "ending": None,
        "options": list(options),
        "barred": {},
        "story": [{"index": 0, "text": f"{name} bows.", "film": ""}] * 3,
        "players": [{"name": f"{name} {n}", "bot": None, "present": True} for n in range(seats)],
        "facts": {
            "seats": [["Score", ["12"] * seats], ["Last move", ["Roll back"] * seats]],
            "table": [["Round", "3"], ["Floor", GRID]],
        },
        **more,
    }


def mount(page, server):
    sit(page, server, "heroes", seats=("human", "human"))
    page.evaluate("document.querySelector('.overlay').hidden = true")
    page.evaluate("document.querySelector('.felt > .board').inert = false")
    page.evaluate(MOUNT)
    return lambda state: page.evaluate("(state) => show(state)", state)


@pytest.mark.parametrize(("viewport", "scheme"), [(SMALL_PHONE, "dark"), (DESKTOP, "light")])
def test_it_fits_any_number_of_seats_cards_and_moves(new_page, server, axe, viewport, scheme):
    page = new_page(viewport=viewport, color_scheme=scheme)
    show = mount(page, server)
    few = [option("dodge", ["dodge"], preview="A long preview of what would come of it " * 3)]
    many = [option(f"{letter}{n}") for letter in "abcdefghij" for n in range(20)]
    for seats, cards, options in ((1, 0, few), (2, 2, few), (3, 1, many), (8, 10, many)):
        show(frame(seats, ["dodge", "constructor"] * cards, options, name="W" * 38))
        assert page.evaluate(OVERFLOWING) == []
        expect(page.locator(".p-seat")).to_have_count(seats)
        expect(page.locator(".p-move").first).to_be_in_viewport()
        axe(page)


def test_facts_stay_text_and_keep_their_lines(page, server):
    facts = {"seats": [[HOSTILE, [HOSTILE] * 2]], "table": [["Floor", GRID], [HOSTILE, HOSTILE]]}
    mount(page, server)(frame(2, [HOSTILE], [option(HOSTILE)], name=HOSTILE, facts=facts))
    expect(page.locator(".plain img")).to_have_count(0)
    assert page.locator(".p-lines dd").inner_text() == GRID


def test_the_keyboard_narrows_searches_and_plays(page, server):
    show = mount(page, server)
    options = [option("wait"), option("leap", ["leap"]), option("duck", ["dodge"], most=5)]
    show(frame(2, ["spin", "leap", "dodge"], options, barred={"spin": "Too dizzy"}))
    page.locator(".p-card").first.press("Enter")
    expect(page.locator(".p-buttons")).to_contain_text("Too dizzy")
    for key in ("ArrowRight", "Enter", "ArrowDown", "Enter"):
        page.keyboard.press(key)
    page.get_by_role("button", name="All moves").press("Enter")
    page.get_by_label("X for Duck").fill("3")
    page.get_by_role("button", name="Duck").press("Enter")
    show(frame(options=[option(f"step {n}") for n in range(200)]))
    page.get_by_label("Search 200 moves").fill("p 137")
    for key in ("Tab", "Enter"):
        page.keyboard.press(key)
    assert page.evaluate("played") == ["leap", "duck:3", "step 137"]
