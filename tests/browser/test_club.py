"""Clocks, the tab's title, notifications, and what the server sends only when it is asked."""

import re

from playwright.sync_api import expect

from tests.browser.driving import AT_REST, SMALL_PHONE, sit
from tests.browser.duels import ASKED, card, commit, fits_the_window, log

# A tab in the background, whose notifications are written down.
UNWATCHED = """
document.hasFocus = () => false;
window.notes = [];
window.Notification = class {
  static permission = "granted";
  constructor(title, { body }) { notes.push(`${title}: ${body}`); }
  close() {}
};
localStorage["kwoon.settings/notify"] = "true";
"""


def test_a_game_with_a_clock_is_set_up_shown_and_announced(new_page, server, axe):
    host, guest = new_page(viewport=SMALL_PHONE), new_page()
    host.add_init_script(UNWATCHED)
    host.goto("/")
    host.locator(".poster", has_text="Kung Fu Heroes").get_by_role("button", name="friend").click()
    host.get_by_label("Clock").select_option(label="5 minutes each")
    host.get_by_role("button", name="Begin").click()
    guest.goto(host.get_by_label("Invitation").input_value())
    expect(guest.get_by_text("Each player has 5 minutes for the whole game.")).to_be_visible()
    guest.get_by_role("button", name="Take a seat").click()
    expect(host.get_by_role("timer")).to_have_text([re.compile("5:00|4:5")] * 2)
    host.wait_for_selector(AT_REST)
    assert fits_the_window(host)
    axe(host)
    if host.locator(ASKED).count():
        commit(host, "defend-first")
    else:
        commit(guest, "attack-first")
    expect(host.locator(".clock.running")).to_have_attribute("data-seat", "1")
    expect(host).to_have_title("Kung Fu Heroes · Kwoon")
    host.evaluate("notes.length = 0")
    commit(guest, "end")
    expect(host).to_have_title("Your move · Kung Fu Heroes · Kwoon")
    assert host.evaluate("notes") == ["Your move: Kung Fu Heroes"]


def test_the_first_page_says_that_a_slow_game_waits(page, server):
    table = server.ask("tables", {"game": "film", "seats": ["human", "human"], "days": 3})
    server.ask(f"tables/{table['id']}/join", {"invite": table["invite"]})
    page.goto(f"/t/{table['id']}#seat={table['token']}")
    expect(page.locator(".clocks")).to_contain_text("3 days")
    page.goto("/")
    expect(page).to_have_title("Your move · Kwoon")
    expect(page.locator(".tables .entry")).to_contain_text("Time left: 3 days")


def test_any_play_of_a_very_large_hand_can_be_built(page, server):
    arts = [{"name": f"Art {n}", "effect": "technique", "cost": 1} for n in range(12)]
    deck = [
        {"copies": 1, **each} for each in (*arts, {"name": "Smash", "effect": "strike", "cost": 5})
    ]
    rules = {"hand_limit": 20, "draws": 20, "power": 100}
    sit(page, server, "powerup", ["human", "here"], decks=[deck], rules=rules, open_hands=True)
    page.wait_for_selector(ASKED)
    held = page.locator(".card").evaluate_all("all => all.map((each) => each.dataset.card)")
    assert (len(held), "smash" in held) == (10, True)
    for name in held:
        card(page, name).click()
        page.wait_for_selector(".move.primary")
    expect(page.locator(".card[aria-pressed=true]")).to_have_count(10)
    page.get_by_role("spinbutton").fill("2")
    expect(page.locator(".move.primary")).to_contain_text("12-72")
    page.click(".move.primary")
    expect(page.locator(".log")).to_contain_text("Smash")


def test_a_long_story_arrives_whole(page, server):
    rules = {"power_dice": 20, "hand_limit": 200, "max_power": 1}
    table = server.ask("tables", {"game": "powerup", "seats": ["human", "here"], "rules": rules})
    for step in range(60):
        move = {"step": step, "move": ("power-up", "end")[step % 2]}
        server.ask(f"tables/{table['id']}/moves", move, table["token"])
    page.goto(f"/t/{table['id']}")
    page.wait_for_selector(AT_REST)
    turns = re.findall(r"Turn (\d+)", page.locator(".log").text_content())
    assert (turns, len(log(page)) > 30) == ([str(n) for n in range(1, 32)], True)


def test_in_a_slow_game_cards_stay_turned_up_until_ready_is_pressed(page, server):
    wish = {"game": "wuerfel", "seats": ["human", "human"], "looks": True, "days": 1}
    table = server.ask("tables", wish)
    path = f"tables/{table['id']}"
    server.ask(f"{path}/join", {"invite": table["invite"]})
    while (state := server.ask(path, token=table["token"]))["actor"] == 0:
        server.ask(
            f"{path}/moves", {"step": state["step"], "move": state["moves"][0]}, table["token"]
        )
    page.goto(f"/t/{table['id']}#seat={table['token']}")
    page.wait_for_selector(f"{AT_REST} .w-ready")
    assert page.locator(".w-sand-glass").evaluate("(glass) => glass.getAnimations().length") == 0
