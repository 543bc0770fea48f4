"""What a film keeps: its heroes, its link, and a title card that has not been read."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.driving import AT_REST, SMALL_PHONE, fill_storage, kept, sit
from tests.browser.duels import ASKED, OVER
from tests.browser.legibility import unreadable_at_any_size
from tests.film.scripts import pushover

pytestmark = pytest.mark.usefixtures("cached_code")

STORED = json.loads((Path(__file__).parent / "samples/storage-1600d45.json").read_text("utf-8"))
(MEI,) = json.loads(STORED["kwoon.heroes"])
TITLE_CARD = ".film-sheet .go"


def won_film(server, seats=("human",), cast=(), **more):
    """A film of one short scene, won by the first seat's requests."""
    rules = pushover(len(seats)) | {"cast": list(cast)}
    rules["script"]["scenes"] = rules["script"]["scenes"][-1:]
    table = server.ask("tables", {"game": "film", "seats": list(seats), "rules": rules, **more})
    path, token = f"tables/{table['id']}", table["token"]
    while (seen := server.ask(path, token=token))["status"] != "over":
        moves = [option["move"] for option in seen["options"]]
        if moves:
            move = min(moves, key=lambda move: move.startswith(("pass", "discard", "tag")))
            server.ask(f"{path}/moves", {"step": seen["step"], "moves": [move]}, token)
    assert seen["winners"]
    return f"/t/{table['id']}#seat={token}"


def open_hero(page, hero):
    file = {"name": "mei.json", "mimeType": "application/json", "buffer": json.dumps(hero).encode()}
    page.get_by_label("Open a hero's file").set_input_files(file)


def test_a_hero_grows_in_a_bots_seat_and_once_forgotten_stays_so(page, server):
    page.goto("/film/1")
    open_hero(page, MEI)
    expect(page.get_by_role("button", name="Forget Mei")).to_be_visible()
    film = won_film(server, ["human", "master"], [None, MEI], names=["Bo", "Mei"])
    page.goto(film)
    expect(page.locator(".ending")).to_contain_text("for a sequel: Bo, Mei.")
    assert {hero["name"]: len(hero["films"]) for hero in kept(page, "heroes")} == {
        "Bo": 1,
        "Mei": 2,
    }
    page.goto("/film/1")
    for name in ("Bo", "Mei"):
        page.get_by_role("button", name=f"Forget {name}").click()
        page.get_by_role("dialog", name="Forget").get_by_role("button", name="Forget").click()
    page.goto(film)
    page.wait_for_selector(OVER)
    expect(page.locator(".ending")).not_to_contain_text("Saved")
    assert kept(page, "heroes") == []


def test_a_guest_brings_a_hero_but_not_a_damaged_one(new_page, server):
    page = new_page({"name": "Bo"}, tolerate=["422"])
    table = server.ask("tables", {"game": "film", "seats": ["human", "human"], "name": "Al"})
    page.goto(f"/t/{table['id']}#invite={table['invite']}")
    for damage in (
        {"style": "dragon"},
        {"lessons": [{"kind": "learn", "card": "no-such-card"}]},
        {"films": [None]},
        {"name": "\u200b"},
    ):
        page.evaluate("document.querySelector('.toast')?.remove()")
        open_hero(page, MEI | damage)
        expect(page.locator(".toast")).to_contain_text("mei.json cannot be opened. It is damaged")
    assert kept(page, "heroes") == []
    open_hero(page, MEI)
    expect(page.get_by_label("Your hero")).to_have_value("0")
    page.evaluate("document.querySelector('.toast')?.remove()")
    assert not unreadable_at_any_size(page)
    page.get_by_role("button", name="Take a seat").click()
    expect(page.locator(".film-poster")).to_contain_text("Al · Mei")
    hero = server.ask(f"tables/{table['id']}")["view"]["heroes"][1]
    assert (hero["style"], hero["lessons"]) == (MEI["style"], MEI["lessons"])


def test_the_credits_do_not_say_saved_when_storage_is_full(new_page, server):
    page = new_page(viewport=SMALL_PHONE)
    page.goto("/")
    fill_storage(page)
    page.goto(won_film(server, name="Mei"))
    expect(page.locator(".ending")).to_contain_text("Mei is not saved")
    expect(page.locator(".ending")).not_to_contain_text("Saved in")
    page.locator(".profile-warning").get_by_role("button", name="Close").click()
    assert not unreadable_at_any_size(page)
    with page.expect_download() as saving:
        page.get_by_role("button", name="Save Mei as a file").click()
    assert json.loads(saving.value.path().read_text("utf-8"))["name"] == "Mei"


def test_a_films_link_gives_the_same_film_and_never_this_computers_address(page, server):
    page.add_init_script("delete Navigator.prototype.clipboard")
    rules = {"story": 7, "difficulty": "hard"}
    table = sit(page, server, "film", ["human", "here"], rules=rules)
    for seat in (0, 1):
        server.ask(f"tables/{table['id']}/resign", {"seat": seat}, table["token"])
    catalog = server.ask("games") | {"share_url": None}
    page.route("**/api/games?*", lambda route: route.fulfill(json=catalog))
    page.get_by_role("button", name="Share this story").click()
    expect(page.get_by_role("dialog")).to_contain_text("Story 7, hard, 2 heroes")
    expect(page.get_by_role("dialog").get_by_role("textbox")).to_have_count(0)
    page.keyboard.press("Escape")
    catalog["share_url"] = "http://friends.example:8000"
    page.get_by_role("button", name="Share this story").click()
    page.get_by_role("button", name="Copy the link").click()
    expect(page.locator(".toast")).to_have_text("The link is copied.")
    page.evaluate("document.querySelector('.toast')?.remove()")
    assert not unreadable_at_any_size(page)
    link = page.get_by_label("The story's link").input_value()
    assert link.startswith(catalog["share_url"])
    page.goto(link.removeprefix(catalog["share_url"]))
    with page.expect_request("**/api/tables") as made:
        page.get_by_role("button", name="Roll film").click()
    wish = made.value.post_data_json
    assert (wish["rules"], len(wish["seats"])) == (rules | {"cast": [None, None]}, 2)


def test_a_reload_shows_the_title_card_until_it_has_been_read(page, server):
    sit(page, server, "film", ["human"], rules={"story": 7})
    page.locator(".choice:enabled").first.click()
    page.wait_for_selector(TITLE_CARD)
    card = page.locator(".title-card").inner_text()
    for _ in range(2):
        page.reload()
        expect(page.locator(".title-card")).to_have_text(card, use_inner_text=True)
    page.click(TITLE_CARD)
    page.wait_for_selector(ASKED)
    page.reload()
    page.wait_for_selector(AT_REST)
    expect(page.locator(TITLE_CARD)).to_have_count(0)
