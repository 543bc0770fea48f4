"""The skirmish in a browser: by touch, by keyboard, as teams, in its lesson and with the coach."""

import json
import time

from playwright.sync_api import expect

from tests.browser.driving import AT_REST, SMALL_PHONE, moves_sent, sit, step
from tests.browser.duels import ASKED, COVER, JAB, asked_page, hand, start_lesson
from tests.browser.skirmishes import LEAP, life, play_to_the_end, square, take_turn, your_turn
from tests.browser.touring import preferring

HERO = {"format": 1, "name": "Ling", "style": "crane", "lessons": [], "films": []}
KEEP_HERO = "async (hero) => (await import('/static/profile/store.js')).add('heroes', hero)"
# Chromium numbers quick taps, which alone stops some second ones. Not every browser does.
UNCOUNTED_TAPS = "Object.defineProperty(UIEvent.prototype, 'detail', {get: () => 1})"
ZOOM_IS_CLEAR = """() => {
  const box = (selector) => document.querySelector(selector).getBoundingClientRect();
  return box(".zoom").left >= box(".squares").right || box(".zoom").bottom <= box(".squares").top;
}"""
PHONE = {"viewport": SMALL_PHONE, "has_touch": True, "is_mobile": True}


def tiger(server):
    return next(deck["id"] for deck in server.ask("decks")["decks"] if "Tiger" in deck["title"])


def tap(control):
    control.tap()


def test_a_double_tap_presses_nothing_that_has_only_just_appeared(new_page, server):
    page = new_page(**PHONE)
    page.add_init_script(UNCOUNTED_TAPS)
    sit(page, server, "skirmish", ("human", "here"), rules={"map": ["1...2"]})
    screen = page.context.new_cdp_session(page)

    def touch(control, moment):
        """The touch carries its own time, so a slow machine changes nothing."""
        control.wait_for()
        box = control.bounding_box()
        point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}

        def again(moment):
            for kind, points in (("touchStart", [point]), ("touchEnd", [])):
                event = {"type": kind, "touchPoints": points, "timestamp": moment}
                screen.send("Input.dispatchTouchEvent", event)

        again(moment)
        return again

    end, lift, now = page.locator("[data-move=end]"), page.locator("[data-key=lift]"), time.time()
    lift.click()
    page.click("[data-move=attack-first]")
    walk = page.locator(".square.walk").first
    again = touch(walk, now)
    expect(page.locator(".move.primary")).to_contain_text("Walk to")
    again(now + 0.15)
    expect(page.locator(".steps")).not_to_have_text("3 steps")
    end.click()
    sent = moves_sent(page)
    now = time.time()
    again = touch(lift, now + 1)
    page.wait_for_selector(ASKED)
    again(now + 1.15)
    page.wait_for_timeout(100)
    assert not sent()
    # The same tap ends the turn once there has been time to see the button.
    again(now + 2)
    page.wait_for_selector(COVER)
    assert len(sent()) == 1


def test_a_game_by_touch_on_a_small_phone(new_page, server, axe):
    page = new_page(**PHONE)
    rules = {"map": ["1o.2x", ".#=*."], "scenery": "teahouse", "life": 6}
    party = your_turn(server, rules, [[JAB, LEAP]])
    party.open(page, shows=ASKED)
    before = step(page)

    square(page, "b2").tap()
    expect(page.locator(".bubble")).to_contain_text("b2, pillar. No one can walk here")
    page.get_by_role("button", name="Fling").tap(force=True)
    expect(page.locator(".bubble")).to_contain_text("First walk onto one")
    square(page, "c2").tap()
    expect(page.locator(".move.primary")).to_contain_text("Dash with Leap and walk to c2")
    expect(page.locator(".card[aria-pressed=true]")).to_have_attribute("data-card", "leap")
    square(page, "c1").tap()
    expect(page.locator(".move.primary")).to_contain_text("You pick up a stool")
    assert not page.locator(".card[aria-pressed=true]").count()
    assert step(page) == before
    square(page, "c1").tap()
    expect(page.locator(".steps")).to_have_text("1 step")
    assert step(page) == before + 1
    expect(page.get_by_role("img", name="Holds a stool")).to_be_visible()

    page.get_by_role("button", name="Fling").tap()
    expect(page.locator(".move.primary")).to_contain_text("The stove takes")
    expect(page.locator(".map-scene")).to_contain_text("−4")
    axe(page)
    page.get_by_role("button", name="Tell it your way").tap()
    page.get_by_role("textbox").fill("Have a seat!")
    page.locator(".move.primary").tap()
    expect(page.locator(".prompt")).to_contain_text("defends against")
    party.play(preferring("take"), lambda state: state["actor"] == 0)
    party.shown(page)
    assert life(page) == [6, 2]
    assert "Have a seat!" in page.locator(".log q").all_text_contents()

    party.ask("/bot", {"seat": 1}, seat=1)
    play_to_the_end(page, tap)
    expect(page.locator("#result")).to_have_text("Victory")


def test_a_game_by_keyboard_alone(page, server, axe):
    rules = {"map": ["1..", "#.2"], "life": 3}
    sit(page, server, "skirmish", ("human", "random"), rules=rules, decks=[[JAB], [LEAP]])
    press, focused = page.keyboard.press, page.locator(":focus")

    def tab_to(control):
        for _ in range(30):
            if control.evaluate_all("all => all.includes(document.activeElement)"):
                return
            press("Tab")
        raise AssertionError("Tab never gets there.")

    def enter(control):
        wanted = control.get_attribute("data-square")
        tab_to(page.locator(".square") if wanted else control)
        while wanted and (here := focused.get_attribute("data-square")) != wanted:
            across = "ArrowRight" if here[0] < wanted[0] else "ArrowLeft"
            along = "ArrowDown" if here[1] < wanted[1] else "ArrowUp"
            press(along if here[0] == wanted[0] else across)
        press("Enter")

    page.wait_for_selector(ASKED)
    while not page.locator("[data-move=end]").count():
        take_turn(page, enter)
        page.wait_for_selector(ASKED)
    assert "You are here" in focused.get_attribute("aria-label")
    assert page.locator(".square[tabindex='0']").count() == 1
    walk = page.locator(".square.walk").first
    enter(walk)
    assert "Press to play: Walk to" in focused.get_attribute("aria-label")
    expect(page.locator("#announcer p").last).to_contain_text("Walk to")
    press("Escape")
    assert "Press to choose: Walk to" in focused.get_attribute("aria-label")
    axe(page)
    play_to_the_end(page, enter)
    expect(page.locator("#result")).to_have_text("Victory")
    expect(focused).to_have_text("Rematch")


def test_partners_in_two_browsers_win_together_and_never_see_each_others_hands(new_page, server):
    mei, kai = new_page({"name": "Mei"}), new_page({"name": "Kai"})
    pushes = {mei: [], kai: []}
    for page, heard in pushes.items():
        page.on("websocket", lambda line, heard=heard: line.on("framereceived", heard.append))
    rules = {"map": ["12x", "34x"], "teams": True, "life": 3, "hand": 2}
    seats, decks = ("human", "random", "human", "random"), [[JAB], [LEAP], [JAB], [LEAP]]
    table = sit(mei, server, "skirmish", seats, name="Mei", rules=rules, decks=decks)
    expect(mei.locator(".chairs").first).to_have_text("MeiFree seatSeat a bot")

    kai.goto(f"/t/{table['id']}#invite={table['invite']}")
    expect(kai.locator("main")).to_contain_text("You will be in a team with Mei.")
    kai.get_by_label("Your cards").select_option(tiger(server))
    kai.get_by_role("button", name="Take a seat").click()
    while page := asked_page(mei, kai):
        assert len(life(page)) == 2
        take_turn(page, lambda control: control.click())

    for seat, page in ((0, mei), (2, kai)):
        expect(page.locator("#result")).to_have_text("Victory")
        won = page.locator(".numbers .won")
        expect(won.locator("th")).to_have_text(["Mei", "Kai"])
        expect(won.locator("[data-label='Games won']")).to_have_text(["1", "1"])
        states = [each for each in map(json.loads, pushes[page]) if each["type"] == "state"]
        draws = [
            line["event"]
            for state in states
            for line in state["story"]
            if line["event"]["kind"] == "draw"
        ]
        assert {draw["seat"] for draw in draws} == {0, 1, 2, 3}
        assert {draw["seat"] for draw in draws if "card" in draw} == {seat}
        assert all(state["hands"] is None and state["seat"] == seat for state in states)
        held = {name for state in states for name in state["view"]["hand"]}
        assert (held == {"jab"}) if seat == 0 else (held and "jab" not in held)
    # The host's page was open before the guest's deck came.
    mei.get_by_role("tab", name="Cards", exact=True).click()
    expect(mei.locator(".gallery").nth(2).get_by_role("img", name="Tiger Claw")).to_be_visible()
    mei.goto("/")
    expect(mei.locator(".entry .status")).to_have_text("You won, together with Kai")


def test_the_lesson_is_played_from_what_the_table_offers(page):
    start_lesson(page, "skirmish")
    for number in range(1, 14):
        expect(page.locator(".lesson")).to_contain_text(f"Lesson {number}/13")
        page.wait_for_selector(ASKED)
        offered = page.locator(".card.playable, .square:is(.walk, .dash)")
        if offered.count():
            offered.first.click()
        elif page.locator(".square.target").count():
            page.click(".square.target")
        page.click(".move:not(.tool)")
    expect(page.locator(".lesson")).to_contain_text("Lesson complete")


def test_a_hint_shows_its_whole_walk_on_the_map_and_plays_it(page, server):
    party = your_turn(server, {"map": ["1..2x"], "life": 3, "hand": 1}, [[JAB]])
    party.ask("/bot", {"seat": 1}, seat=1)
    party.open(page, shows=ASKED)
    expect(page.locator(".map-scene")).not_to_contain_text("KO")
    page.get_by_role("button", name="Hint").click()
    expect(page.locator(".advice b")).to_contain_text("Walk to c1, then Jab on")
    expect(page.locator(".map-scene")).to_contain_text("−3 KO")
    page.get_by_role("button", name="Play it").click()
    expect(page.locator("#result")).to_have_text("Victory")


def test_a_long_hint_leaves_a_phone_its_map(new_page, server):
    page = new_page(**PHONE)
    party = your_turn(server, {"map": ["1.*.2x", "o....3"], "hand": 1}, [[JAB]], people=3)
    for seat in range(3):
        party.ask("/hints", {"agree": True}, seat)
    party.open(page, shows=ASKED)
    page.get_by_role("button", name="Hint").click()
    page.get_by_role("button", name="Why?").click()
    expect(page.get_by_role("dialog")).to_contain_text("You pick up")
    assert page.locator(".advice").bounding_box()["height"] < 100


def test_the_setup_offers_fair_maps_and_seats_each_deck(page, server, axe):
    maps = server.ask("skirmish/ready-maps")["maps"]
    page.goto("/")
    page.evaluate(KEEP_HERO, HERO)
    page.locator("[data-game=skirmish]").get_by_role("button", name="Play").click()
    for label, lineup in (("3 players", "3"), ("2 against 2", "teams")):
        page.get_by_label(label).check()
        fair = [each["title"] for each in maps if lineup in each["fair_for"]]
        assert 1 < len(fair) < len(maps)
        expect(page.locator(".map-tiles b")).to_have_text(fair)
    page.get_by_role("radio", name="Bridge").check()
    expect(page.locator(".about")).to_contain_text("narrow crossing")
    partner = page.get_by_role("group", name="Your partner")
    partner.get_by_label("A friend on this device").check()
    partner.get_by_label("Their name").fill("Kai")
    partner.get_by_label("Their cards").select_option(tiger(server))
    about = server.ask(f"decks/{tiger(server)}")["about"]
    assert about
    expect(partner.locator(".chosen-about")).to_have_text(about)
    page.get_by_role("group", name="One foe").get_by_label("Their cards").select_option("hero 0")
    # Axe would take half a minute over the pictures' strokes, which screen readers never meet.
    page.locator("svg[aria-hidden=true]").evaluate_all("all => all.forEach((it) => it.remove())")
    axe(page)
    page.get_by_role("button", name="Begin").click()

    page.wait_for_selector(COVER)
    assert not hand(page)
    assert not page.locator(".square:is(.walk, .dash)").count()
    table = page.url.rpartition("/")[2]
    state, cards = server.ask(f"tables/{table}"), server.ask(f"tables/{table}/cards")["seats"]
    assert (state["rules"]["map"], state["sides"]) == ("bridge", [0, 1, 0, 1])
    assert [seat["name"] for seat in state["seats"][1:3]] == ["Ling", "Kai"]
    assert [deck.keys() == cards[0].keys() for deck in cards] == [True, False, False, True]
    assert cards[1].keys() != cards[2].keys()
    page.click("[data-key=lift]")
    page.wait_for_selector(f"{AT_REST} .card")


def test_a_large_map_is_enlarged_on_a_phone_and_follows_the_fighter(new_page, server):
    page = new_page(**PHONE)
    rows = ["2" + "." * 15, *["." * 16] * 14, "." * 15 + "1"]
    your_turn(server, {"map": rows}).open(page, shows=ASKED)
    expect(square(page, "p16")).to_be_in_viewport(ratio=0.99)
    expect(square(page, "a1")).not_to_be_in_viewport()
    assert square(page, "p16").bounding_box()["width"] >= 44
    pointer = page.get_by_role("img", name="is out of sight, on a1")
    expect(pointer).to_be_in_viewport(ratio=0.99)
    page.get_by_role("button", name="See the whole map").tap()
    expect(pointer).to_be_hidden()
    for size in (SMALL_PHONE, {"width": 640, "height": 360}):
        page.set_viewport_size(size)
        page.wait_for_function(ZOOM_IS_CLEAR)
    expect(square(page, "a1")).to_be_in_viewport()
