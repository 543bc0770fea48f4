"""Leaving and coming back, as the pages show it."""

import pytest
from playwright.sync_api import expect

import kwoon
from tests.browser.driving import AT_REST, SMALL_PHONE, sit
from tests.film.scripts import pushover

pytestmark = pytest.mark.usefixtures("cached_code")


def guest(page, server, table, name):
    page.goto(f"/t/{table['id']}#invite={table['invite']}")
    page.get_by_role("textbox").fill(name)
    page.get_by_role("button", name="Take a seat").click()
    page.wait_for_selector(AT_REST)
    return page


def from_the_menu(page, action):
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name=action).click()
    dialog = page.get_by_role("dialog").last
    assert dialog.get_by_role("heading").inner_text().endswith("?")
    warning = dialog.inner_text()
    dialog.get_by_role("button", name=action).click()
    return warning


def test_one_of_three_leaves_is_told_so_and_sits_down_again(new_page, server):
    ada, bo = new_page(), new_page(viewport=SMALL_PHONE)
    table = sit(ada, server, "wuerfel", ["human", "human", "pupil"], rules={"face_up": True})
    guest(bo, server, table, "Bo")
    assert "the others play on" in from_the_menu(bo, "Leave the game")
    expect(ada.locator(".log")).to_contain_text("Bo leaves the game. A bot, Master, plays on")
    expect(ada.get_by_role("alert")).to_contain_text("Bo leaves the game.")
    expect(bo.locator(".log")).to_contain_text("Bo leaves the game.")
    expect(ada.locator(".stand-in")).to_contain_text("Bo has left the game. A bot is playing")
    assert bo.locator(".toast").count() == 0
    bo.reload()
    expect(bo.get_by_text("You left this game, and a bot is playing for you.")).to_be_visible()
    bo.get_by_role("button", name="Sit down again").click()
    expect(ada.locator(".log")).to_contain_text("Bo is back")
    expect(ada.locator(".stand-in")).to_be_hidden()
    expect(bo.get_by_role("button", name="Sit down again")).to_be_hidden()


def test_a_guest_leaves_the_waiting_room_and_takes_a_seat_again(new_page, server):
    ada, bo = new_page(), new_page()
    table = sit(ada, server, "wuerfel", ["human"] * 3)
    guest(bo, server, table, "Bo").get_by_role("button", name="Leave this table").click()
    expect(ada.get_by_text("Free seat")).to_have_count(2)
    bo.wait_for_url("/")
    guest(bo, server, table, "Bo")
    expect(ada.get_by_text("Free seat")).to_have_count(1)


def test_a_rematch_says_who_has_gone_and_offers_a_bot(new_page, server):
    ada, bo = new_page(), new_page()
    table = sit(ada, server, "heroes", ["human", "human"])
    assert "you lose" in from_the_menu(guest(bo, server, table, "Bo"), "Resign")
    ada.get_by_role("button", name="Rematch").click()
    expect(ada.get_by_text("Waiting for Bo.")).to_be_visible()
    bo.goto("/")
    expect(ada.get_by_text("Bo has left the table.")).to_be_visible()
    ada.get_by_role("button", name="Play again with a bot in that seat").click()
    expect(ada.locator("main")).to_contain_text("Master")


def test_a_second_try_in_a_later_scene_opens_at_its_decision(new_page, server):
    table = server.ask("tables", {"game": "film", "seats": ["human"], "rules": pushover(1)})
    address, token = f"tables/{table['id']}", table["token"]
    state = server.ask(address, token=token)
    while not (state["view"]["scene"] and state["view"]["duel"]):
        server.ask(f"{address}/moves", {"step": state["step"], "move": state["moves"][0]}, token)
        state = server.ask(address, token=token)
    server.ask(f"{address}/resign", {"seat": 0}, token)
    match = kwoon.replay(server.ask(f"{address}/record"))
    position = max(n for n, step in enumerate(match.steps) if step.actor == 0)

    page = new_page(settings={"speed": 1})
    page.goto("/")
    page.evaluate(
        """async ([path, position]) => {
            window.narrated = [];
            const announcer = document.querySelector("#announcer");
            const note = () => narrated.push(announcer.textContent);
            new MutationObserver(note).observe(announcer, {childList: true});
            const [{sitDown}, {navigate}] = await Promise.all(
                ["api", "router"].map((name) => import(`/static/${name}.js`)));
            navigate(await sitDown(path, {position}));
        }""",
        [f"{address}/retry", position],
    )
    page.wait_for_selector(AT_REST)
    expect(page.locator(".log")).to_contain_text("Scene 2")
    assert "Scene 1" not in " ".join(page.evaluate("narrated"))
