"""The player's profile: its storage, its file, and the seats and figure in it."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.driving import AT_REST, SMALL_PHONE, fill_storage, kept, sit
from tests.browser.duels import ASKED
from tests.browser.legibility import unreadable_at_any_size

pytestmark = pytest.mark.usefixtures("cached_code")

SAMPLES = Path(__file__).parent / "samples"
RELEASED = json.loads((SAMPLES / "storage-1600d45.json").read_text(encoding="utf-8"))
PROFILE = (SAMPLES / "profile-1.json").read_text(encoding="utf-8")
LONG_NAME = "Maximiliane Wolkenstein"
WARNING = ".profile-warning"
NEWS = "dialog[open] .profile-file [role=status]"
# An address of the server's that runs none of the page's code.
BLANK = "/static/seal.svg"


def store(page, texts):
    page.goto(BLANK)
    page.evaluate("(texts) => { Object.assign(localStorage, texts) }", texts)


def ask(page, module, expression):
    return page.evaluate(f"import('/static/{module}.js').then((it) => {expression})")


def open_file(page, contents):
    file = {"name": "mine.json", "mimeType": "application/json", "buffer": contents.encode()}
    page.get_by_label("Open a file").set_input_files(file)


def settings_of(page):
    page.goto("/")
    page.get_by_role("button", name="Settings").click()


def two_people(server, **more):
    """The host's and the guest's tickets for one duel."""
    wish = {"game": "heroes", "seats": ["human", "human"], "name": "Mei", **more}
    host = server.ask("tables", wish)
    guest = server.ask(f"tables/{host['id']}/join", {"invite": host["invite"], "name": "Bo"})
    return host, guest


def test_all_that_the_release_stored_is_taken_over_once(page):
    store(page, RELEASED)
    settings_of(page)
    expect(page.get_by_label("Your name")).to_have_value("Mei")
    expect(page.get_by_label("Dark")).to_be_checked()
    old = {key.removeprefix("kwoon."): json.loads(text) for key, text in RELEASED.items()}
    for name in ("seats", "heroes"):
        assert kept(page, name) == old[name]
    for name in old.keys() - {"seats", "heroes", "settings"}:
        assert ask(page, "settings", f"it.recall('{name}', null)") == old[name]
    assert ask(page, "settings", "it.deckKeys()") == [old["workshop-key"]]
    ask(page, "api", "it.forgetSeat(it.mySeats()[0])")
    page.get_by_label("Light").check()
    page.reload()
    assert kept(page, "seats") == old["seats"][1:]
    expect(page.locator("html")).to_have_attribute("data-theme", "light")
    expect(page.locator(".tables")).to_contain_text("1 game cannot be shown")


def test_two_tabs_that_write_at_once_lose_nothing(page):
    tabs = [page, page.context.new_page()]
    for tab in tabs:
        settings_of(tab)
    writing = """async (tab) => {
      const { keepSeat } = await import("/static/api.js");
      window.start = new BroadcastChannel("start");
      start.onmessage = () => { for (let n = 0; n < 150; n++) keepSeat(`${tab}-${n}`, "token"); };
    }"""
    for number, tab in enumerate(tabs):
        tab.evaluate(writing, number)
    page.evaluate("new BroadcastChannel('start').postMessage('')")
    tabs[0].get_by_label("Your name").fill("Mei")
    tabs[1].get_by_label("Dark").check()
    for tab in tabs:
        expect(tab.locator("html")).to_have_attribute("data-theme", "dark")
        assert ask(tab, "settings", "it.settings.name") == "Mei"
        assert len(kept(tab, "seats")) == 300


def test_a_profile_moves_as_a_file_and_both_sides_keep_everything(new_page, server, axe):
    here, there = new_page({"name": "Mei"}), new_page({"name": LONG_NAME})
    keys = []
    for page in (here, there):
        sit(page, server, "heroes")
        keys += ask(page, "settings", "it.deckKeys()")
        settings_of(page)
    here.get_by_label("Purple").check()
    expect(here.get_by_role("dialog")).to_contain_text("Keep the file secret")
    with here.expect_download() as saving:
        here.get_by_role("button", name="Save as a file").click()
    saved = saving.value.path().read_text(encoding="utf-8")
    open_file(there, saved)
    expect(there.locator(NEWS)).to_contain_text("Nothing was removed")
    expect(there.locator(".tables .entry")).to_have_count(2)
    expect(there.get_by_label("Your name")).to_have_value(LONG_NAME)
    expect(there.get_by_label("Purple")).to_be_checked()
    assert ask(there, "settings", "it.deckKeys()") == keys[::-1]
    assert {"name": "settings/name", "value": "Mei"} in kept(there, "set-aside")
    axe(there)
    assert not unreadable_at_any_size(there)
    open_file(there, saved)
    expect(there.locator(NEWS)).to_contain_text("You already have everything")


def test_a_bad_file_changes_nothing_and_one_of_version_1_opens(page):
    settings_of(page)
    before = page.evaluate("({...localStorage})")
    sample = json.loads(PROFILE)
    for contents, message in [
        ("Name,Qty", "not a Kwoon profile"),
        (PROFILE[:-40], "is damaged"),
        (RELEASED["kwoon.heroes"], "not a Kwoon profile"),
        (PROFILE.replace("tiger", "tigre"), "is damaged"),
        (json.dumps(sample | {"version": 2}), "newer Kwoon"),
        (json.dumps(sample | {"entries": []}), "is damaged"),
    ]:
        open_file(page, contents)
        expect(page.locator(NEWS)).to_contain_text(message)
    huge = "it.mergeFile(new File([new Uint8Array(3e7)], 'x')).catch(String)"
    assert "too big" in ask(page, "profile/file", huge)
    assert page.evaluate("({...localStorage})") == before
    open_file(page, PROFILE)
    expect(page.get_by_label("Your name")).to_have_value("Mei")
    assert [hero["name"] for hero in kept(page, "heroes")] == ["Mei"]


@pytest.mark.parametrize("fault", ["storage is full", "does not let Kwoon", "newer Kwoon"])
def test_storage_that_cannot_be_used_is_warned_of_and_play_goes_on(new_page, fault):
    page = new_page(viewport=SMALL_PHONE)
    if "newer" in fault:
        store(page, {"kwoon:local/version": "2", "kwoon:seats/a": "a later format"})
        before = page.evaluate("({...localStorage})")
    elif "let" in fault:
        refuse = "get() { throw new DOMException('', 'SecurityError') }"
        page.goto(BLANK)
        module = f"Object.defineProperty(window, 'localStorage', {{{refuse}}});"
        page.route(
            "**/profile/store.js",
            lambda route: route.fulfill(
                content_type="text/javascript", body=module + route.fetch().text()
            ),
        )
    page.goto("/")
    if "full" in fault:
        fill_storage(page)
    assert ask(page, "settings", "it.remember('anything', 'at all')") is False
    expect(page.locator(WARNING)).to_contain_text(fault)
    page.locator(WARNING).get_by_role("button", name="Close").click()
    page.locator("[data-game=heroes]").get_by_role("button", name="Play").click()
    page.get_by_role("button", name="Begin").click()
    page.wait_for_selector(ASKED)
    assert "seats/" in ask(page, "profile/file", "it.profileFile().then((file) => file.text())")
    if "newer" in fault:
        assert page.evaluate("({...localStorage})") == before
    if "full" in fault:
        page.evaluate("localStorage.removeItem('ballast')")
        assert ask(page, "settings", "it.remember('anything', 'else')") is True
        page.reload()
        page.wait_for_selector(ASKED)


def test_damage_is_set_aside_and_the_rest_works(page):
    broken = {"kwoon:settings/theme": '"da', "kwoon.heroes": "[{", "kwoon:settings/speed": "{}"}
    store(page, {**broken, "kwoon:settings/name": '"Mei"', "kwoon:seats/x": "7"})
    page.goto("/")
    expect(page.locator(WARNING)).to_contain_text("damaged")
    assert kept(page, "damaged") == [{"name": "settings/theme", "text": '"da'}]
    assert page.evaluate("localStorage['kwoon.heroes']") == "[{"
    assert ask(page, "settings", "it.settings.name") == "Mei"
    expect(page.get_by_role("button", name="Play")).to_have_count(4)


def test_the_first_page_lists_every_game_and_each_can_be_removed(page, server, axe):
    film = server.ask("tables", {"game": "film", "seats": ["human"], "rules": {"story": 7}})
    host, _ = two_people(server, name=LONG_NAME)
    names = [f"{LONG_NAME[:-1]}{letter}" for letter in "abcd"]
    wish = {"game": "wuerfel", "seats": ["human", *["here"] * 3], "names": names}
    tables = [film, host, server.ask("tables", wish)]
    for _ in range(4):
        tables.append(two_people(server)[0])
        server.ask(f"tables/{tables[-1]['id']}/resign", {}, tables[-1]["token"])
    strangers = [{"id": f"gone-{n}", "token": "token"} for n in range(120)]
    seats = [{"id": each["id"], "token": each["token"]} for each in tables]
    store(page, {"kwoon.seats": json.dumps([*strangers, *seats])})
    page.goto("/")
    entries = page.locator(".tables .entry")
    expect(entries).to_have_count(3)
    page.get_by_role("button", name="Show all 7").click()
    expect(entries).to_have_count(7)
    expect(page.locator(".tables")).to_contain_text("120 games cannot be shown")
    (summary,) = server.ask("summaries", {"tables": seats[:1]})["tables"]
    assert summary["caption"] not in ("", summary["title"])
    expect(entries.filter(has_text=summary["caption"])).to_have_count(1)
    expect(entries.last).to_contain_text(
        re.compile(r"Mei:\s10\s· Bo:\s10Bo won \(ended early\).*20\d\d")
    )
    axe(page)
    assert not unreadable_at_any_size(page)

    remove = page.get_by_role("button", name="Remove")
    remove.last.press("Enter")
    expect(entries).to_have_count(6)
    page.keyboard.press("Enter")
    expect(entries).to_have_count(7)
    remove.first.click()
    page.get_by_role("dialog", name="Remove this game").get_by_role("button", name="Remove").click()
    page.reload()
    expect(page.get_by_role("button", name="Show all 6")).to_be_visible()


def test_another_seats_link_costs_no_seat_and_each_tab_keeps_its_own(page, server):
    host, guest = two_people(server)
    tabs = [page, page.context.new_page()]
    for tab, seat in zip(tabs, (host, guest), strict=True):
        tab.goto(f"/t/{host['id']}#seat={seat['token']}")
        tab.wait_for_selector(AT_REST)
    expect(tabs[1].locator(".toast")).to_contain_text("more than one seat")
    page.reload()
    page.wait_for_selector(AT_REST)
    assert page.evaluate("history.state.token") == host["token"]
    for name, seat in (("Bo", guest), ("Mei", host)):
        page.goto("/")
        page.get_by_role("link", name=f"You play as {name}").click()
        page.wait_for_selector(AT_REST)
        assert page.evaluate("history.state.token") == seat["token"]


def test_an_invitation_seats_a_guest_again_until_the_table_is_closed(new_page, server):
    page = new_page(tolerate=["409"])
    table = server.ask("tables", {"game": "wuerfel", "seats": ["human"] * 3})
    invitation = f"/t/{table['id']}#invite={table['invite']}"
    for _ in range(2):
        page.goto(BLANK)
        page.goto(invitation)
        page.get_by_role("button", name="Take a seat").click()
        expect(page.locator(".chairs .taken")).to_have_count(2)
        (seat,) = kept(page, "seats")
        server.ask(f"tables/{table['id']}/resign", {}, seat["token"])
    server.ask(f"tables/{table['id']}/resign", {}, table["token"])
    page.evaluate("localStorage.clear()")
    page.goto(BLANK)
    page.goto(invitation)
    expect(page.get_by_role("heading")).to_have_text("This table is closed")
    expect(page.locator("body")).not_to_contain_text("watch")


def test_a_german_page_seats_a_meister(new_page, server):
    page = new_page({"language": "de"})
    sit(page, server, "wuerfel", ["human", "human"], name="Mei")
    with page.expect_response("**/bot"):
        page.click("[data-key=bot-1]")
    (table,) = server.ask("summaries", {"tables": kept(page, "seats")})["tables"]
    assert table["seats"][1]["name"] == "Meister"


def test_a_name_must_be_seen_and_a_figure_stays_through_a_rematch(page):
    page.add_init_script("navigator.storage.persist = async () => (window.askedToLast = true)")
    settings_of(page)
    page.get_by_label("Green").check()
    page.keyboard.press("Escape")
    page.locator("[data-game=heroes]").get_by_role("button", name="Play").click()
    name = page.get_by_label("Your name")
    name.fill("\u200b\u3164")
    assert "Nobody could see" in name.evaluate("(box) => box.validationMessage")
    name.fill("Mei")
    page.get_by_role("button", name="Begin").click()
    page.wait_for_selector(ASKED)
    assert page.evaluate("window.askedToLast")

    def corner(side):
        mine = page.locator(f".hud .side-{side}").filter(has_text="Mei")
        expect(mine).to_have_css("--side", "#2f7d5b")
        return mine.locator("svg").first.inner_html()

    face = corner(0)
    ask(page, "api", "it.request(`tables/${it.mySeats()[0].id}/resign`, {}, it.mySeats()[0].token)")
    page.get_by_role("button", name="Rematch").click()
    assert corner(1) == face
