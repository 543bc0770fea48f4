"""The skirmish's screens at three sizes, with four seats, long names and eight cards."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import SMALL_PHONE, sit
from tests.browser.duels import ASKED, COVER, OVER, fits_the_window
from tests.browser.skirmishes import your_turn
from tests.browser.touring import NAMES, Party, Tour, preferring

pytestmark = pytest.mark.usefixtures("cached_code")

BRAWL = ["o..#..4", ".=..x..", "..x12#.", "o..*3.o", "....x..", ".#...=.", "...o..."]


@pytest.fixture
def tour(new_page):
    """The skirmish's own words are English, and the frame round it has its longest in German."""
    touring = Tour(new_page({"language": "de", "name": NAMES[0]}, viewport=SMALL_PHONE), "de")
    yield touring
    if touring.faults:
        pytest.fail("\n".join(touring.faults), pytrace=False)


def test_the_setup_the_waiting_room_and_the_cover(tour, server):
    page = tour.page
    page.goto("/skirmish")
    page.get_by_label("2 against 2").check()
    tour.unfold()
    tour.look("skirmish-setup")
    Party(server, "skirmish", ["human"] * 4, rules={"teams": True}).join(3).open(page)
    tour.look("skirmish-waiting")
    sit(page, server, "skirmish", ["human", "here", "here", "here"], names=NAMES)
    page.wait_for_selector(COVER)
    tour.look("skirmish-cover")


def test_a_fight_of_four(tour, server):
    page = tour.page
    party = your_turn(server, {"map": BRAWL, "scenery": "teahouse", "hand": 8}, people=4)
    party.open(page, shows=ASKED)
    assert fits_the_window(page)
    tour.look("skirmish-turn")
    page.locator(".card.playable[data-card$=attack]").first.click()
    tour.look("skirmish-attack")
    party.play(
        preferring("take", "high-attack d3", "low-attack d3", "combo d3", "end", "keep"),
        lambda state: state["actor"] == 0 and state["view"]["phase"] == "answer",
    )
    party.shown(page)
    tour.look("skirmish-answer")


def test_the_end_of_a_team_game_and_its_review(tour, server):
    page = tour.page
    party = your_turn(server, {"map": ["x12x", "x34*"], "teams": True, "life": 2}, people=4)
    # Passing up the win is a blunder, which the review draws.
    party.ask("/moves", {"step": party.ask("")["step"], "move": "end"})
    party.play(preferring("take", "high-attack", "low-attack", "combo", "end", "keep"))
    party.open(page, shows=f"{OVER} .numbers td")
    for way in ("review", "replay"):
        expect(tour.button(way)).to_be_in_viewport(ratio=0.99)
    tour.look("skirmish-end")
    tour.dialog("skirmish-review", tour.button("review"), ".illustration")
