"""Every screen at three sizes and in both languages: no text is cut off, broken or covered."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import AT_REST, SMALL_PHONE, sit
from tests.browser.duels import ASKED, COVER, JAB, OVER
from tests.browser.test_plain_board import MOUNT, frame, option
from tests.browser.touring import NAMES, Party, Tour, full_hand, preferring
from tests.film.scripts import pushover

pytestmark = pytest.mark.usefixtures("cached_code")

GUARD = {"name": "Guard", "copies": 20, "type": "defense", "escape_high": 1}
FOUR = ["human"] * 4


@pytest.fixture(params=["en", "de"])
def tour(request, new_page):
    settings = {"language": request.param, "name": NAMES[0]}
    touring = Tour(new_page(settings, viewport=SMALL_PHONE), request.param)
    yield touring
    if touring.faults:
        pytest.fail("\n".join(touring.faults), pytrace=False)


def test_the_first_page_and_its_dialogs(tour, server):
    page = tour.page
    Party(server, "wuerfel", FOUR).join().open(page)
    page.goto("/")
    page.wait_for_selector(".poster")
    tour.look("home")
    tour.dialog("settings", tour.button("settings"))
    for game in ("heroes", "powerup", "wuerfel", "film"):
        page.locator(f".poster[data-game={game}] .primary").click()
        page.wait_for_selector("dialog[open]")
        while page.locator("dialog [data-key=add]").count():
            page.click("dialog [data-key=add]")
        tour.unfold()
        tour.look(f"setup-{game}")
        page.keyboard.press("Escape")
    tour.dialog("setup-friend", tour.button("play.friend"))


def test_a_table_of_four_from_the_invitation_to_the_review(tour, server):
    page = tour.page
    party = Party(server, "wuerfel", FOUR, rules={"cards_to_win": 1}).join(until=3)
    page.goto(f"/t/{party.id}#invite={party.invite}")
    page.wait_for_selector(".notice-page form")
    tour.look("invitation")
    party.open(page, shows=".waiting-room .qr svg")
    tour.look("waiting-room")
    party.join()
    page.wait_for_selector(".waiting-room", state="detached")
    party.shown(page)
    tour.look("wuerfel-start")
    party.play(preferring("challenge"), lambda state: state["moves"][0].startswith("challenge"))
    party.shown(page)
    tour.look("wuerfel-challenge")
    # On another's turn, so that the bot changes nothing while the screen is looked at.
    party.play(preferring("challenge"), lambda state: state["actor"] == 1)
    party.ask("/resign", {})
    page.wait_for_selector("[data-key=return]")
    tour.look("wuerfel-left")
    page.click("[data-key=return]")
    page.wait_for_selector("[data-key=return]", state="detached")
    party.play(preferring("challenge"))
    page.wait_for_selector(f"{OVER} .numbers tbody td >> nth=4")
    party.ask("/rematch", {}, seat=1)
    expect(page.locator(".again [role=status]")).to_be_in_viewport(ratio=1)
    tour.look("wuerfel-end")
    page.click("[data-key=rematch]")
    expect(page.locator(".again [role=status]")).to_contain_text(NAMES[3])
    tour.look("rematch-waiting")
    tour.dialog("wuerfel-review", tour.button("review"), ".verdict")


def test_a_duel_with_its_panels_and_menus(tour, server):
    page = tour.page
    full_hand(server).open(page, shows=ASKED)
    tour.look("powerup")
    page.locator(".card.playable").first.click()
    tour.look("powerup-picked")
    tour.dialog("reader", tour.button("duel.read"))
    tour.dialog("menu", tour.button("menu"))
    for entry in ("links", "resign"):
        tour.button("menu").click()
        tour.dialog(entry, tour.button(entry))
    page.set_viewport_size(SMALL_PHONE)
    tour.button("panel").click()
    panes = {"story": ".log", "rules": ".rulebook", "cards": ".gallery", "piles": "h2"}
    for name, shows in panes.items():
        page.click(f"#tab-{name}")
        page.wait_for_selector(f".pane {shows}")
        tour.look(f"panel-{name}")


def test_the_cover_and_a_hint(tour, server):
    page = tour.page
    party = Party(server, "heroes", ["human", "here"], names=NAMES[:2], rules={"hand": 8})
    party.open(page, shows=COVER)
    tour.look("cover")
    page.click(".cover button")
    page.wait_for_selector(ASKED)
    tour.look("heroes")
    tour.button("hint").click()
    page.wait_for_selector(".advice [data-key=follow]")
    tour.look("hint")


@pytest.mark.parametrize("game", ["heroes", "powerup", "wuerfel"])
def test_a_lesson(tour, server, game):
    lesson = server.ask("lessons", {"game": game, "name": NAMES[1], "lang": tour.language})
    tour.page.goto(f"/t/{lesson['id']}#seat={lesson['token']}")
    tour.page.wait_for_selector(f"{AT_REST} .strip.lesson")
    tour.look(f"lesson-{game}")


def test_the_end_of_a_duel_its_review_and_its_replay(tour, server):
    page = tour.page
    party = Party(server, "heroes", ["human"] * 2, decks=[[GUARD, JAB]], rules={"life": 6}).join()
    # Seat 0 never plays a card, which gives the review something to say.
    idle, eager = preferring("take", "end", "keep"), preferring("take", "discard guard", "keep", "")
    party.play(lambda state: (eager if state["actor"] else idle)(state))
    party.open(page, shows=f"{OVER} .numbers tbody tr")
    tour.look("duel-end")
    tour.dialog("review", tour.button("review"), ".mistakes")
    tour.button("replay").click()
    page.get_by_role("slider").press("End")
    tour.look("replay")


def test_a_film_for_four(tour, server):
    page = tour.page
    party = Party(server, "film", FOUR, rules=pushover(4)).join()
    fight = preferring("stay", "attack-first", "pass", "take", "discard", "")

    def open_seat(seat):
        party.open(page, seat, f"{AT_REST}, .film-sheet .go")
        while page.wait_for_selector(f"{AT_REST}, .film-sheet .go").get_attribute("type"):
            page.click(".film-sheet .go")

    def reach(wanted):
        open_seat(party.play(fight, wanted)["actor"] or 0)

    party.open(page, shows=".casting")
    tour.look("film-poster")
    party.play(fight, lambda state: state["view"]["duel"])
    page.wait_for_selector(".film-sheet .go")
    tour.look("film-title-card")
    reach(lambda state: state["view"]["duel"])
    tour.look("film-tag")
    open_seat(2)
    expect(page.locator(".your-hero")).to_contain_text(NAMES[2])
    tour.look("film-teammate")
    tour.dialog("film-scene", page.locator(".terrain"))
    reach(lambda state: state["view"]["phase"] == "lesson")
    tour.look("film-lesson")
    reach(lambda state: state["view"]["phase"] == "vote" and state["actor"] == 3)
    tour.look("film-vote")
    reach(lambda state: False)
    page.wait_for_selector(".film-credits")
    tour.look("film-credits")


def test_the_plain_board_with_long_names_and_five_bots(tour, server):
    sit(tour.page, server, "heroes")
    tour.page.evaluate(MOUNT)
    moves = [option("push", preview="Push 2 steps. They fall if they are at the edge.")]
    crowds = {"four": NAMES, "bots": [NAMES[1], *(f"Drunken Master {n}" for n in range(1, 6))]}
    for crowd, names in crowds.items():
        state = frame(len(names), ["dodge", "leap"], moves, name=NAMES[1])
        state["players"] = [{"name": name, "bot": None, "present": True} for name in names]
        tour.page.evaluate("(state) => show(state)", state)
        tour.look(f"plain-{crowd}")


def test_the_workshop(tour):
    page = tour.page
    # The lab's fewest games fill a report.
    page.route(
        "**/balance",
        lambda route: route.continue_(
            post_data=route.request.post_data and route.request.post_data_json | {"scale": 0.005}
        ),
    )
    for game in ("powerup", "wuerfel", "heroes"):
        page.goto(f"/workshop/{game}")
        tour.dialog(f"card-form-{game}", page.locator(".cards [data-key=card-0]"))
    page.click(".cards [data-key=more-0]")
    page.locator(".shop-bar").get_by_role("textbox").fill(NAMES[1])
    page.wait_for_url(lambda url: not url.endswith("/heroes"))
    tour.unfold()
    tour.look("deck")
    tour.dialog("print", tour.button("shop.print"))
    tour.dialog("export", tour.button("shop.export"))
    tour.button("shop.balance").click()
    page.wait_for_selector(".findings", state="attached", timeout=120_000)
    tour.look("balance")
    page.goto("/workshop")
    page.wait_for_selector(".deck-box")
    tour.look("shelf")
