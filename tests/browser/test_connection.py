"""A table's socket, when the server is out of reach."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.driving import AT_REST, sit, step
from tests.browser.duels import ASKED, click_a_move


def test_no_socket_is_tried_until_the_server_answers_a_fetch(new_page, server):
    """Firefox delays each new socket, by up to a minute, after some have failed."""
    page = new_page(tolerate=("net::ERR_", "502"))
    tried = []
    page.on("websocket", lambda _: tried.append("socket"))
    sit(page, server, "wuerfel")
    answers = iter(["abort", "fulfill", "continue_"])

    def knocked(route):
        if route.request.method != "HEAD":
            return route.continue_()
        tried.append(answer := next(answers))
        return getattr(route, answer)(**({"status": 502} if answer == "fulfill" else {}))

    page.route("**/static/seal.svg", knocked)
    with page.expect_websocket():
        page.evaluate("dispatchEvent(new Event('offline'))")
    expect(page.get_by_text("Reconnecting")).to_have_count(0)
    assert tried == ["socket", "abort", "fulfill", "continue_", "socket"]


def lines(page, on_move):
    """Puts `on_move(page's end, server's end, text)` in the way of each move on a socket."""
    requests = []

    def connect(near):
        far = near.connect_to_server()
        near.on_message(
            lambda text: on_move(near, far, text) if '"move"' in text else far.send(text)
        )

    page.route_web_socket("**/socket", connect)
    page.on("request", lambda it: it.url.endswith("/moves") and requests.append(it))
    return requests


def first_to_move(page, server):
    """Both seats are the page's own, so no bot moves."""
    table = sit(page, server, "heroes", ("human", "here"), open_hands=True)
    page.wait_for_selector(ASKED)
    return lambda: server.ask(f"tables/{table['id']}")["step"]


@pytest.mark.parametrize("arrives", [False, True])
def test_a_move_whose_socket_is_lost_is_played_once(page, server, arrives):
    sent = []

    def cut_the_first(near, far, text):
        sent.append(text)
        if len(sent) == 1:
            far.on_message(lambda _: near.close())
        far.send(text) if arrives or len(sent) > 1 else near.close()

    requests = lines(page, cut_the_first)
    stored = first_to_move(page, server)
    click_a_move(page)
    page.wait_for_selector(f"{AT_REST}[data-step='1']")
    assert (stored(), len(sent), requests) == (1, 1 if arrives else 2, [])
    assert page.locator(".toast").count() == 0


def test_a_move_made_while_the_line_is_down_is_played_when_it_is_back(new_page, server):
    page = new_page(tolerate=["net::ERR_"])
    stored = first_to_move(page, server)
    page.context.set_offline(True)
    expect(page.get_by_text("Reconnecting")).to_be_visible()
    click_a_move(page)
    expect(page.locator("main")).to_have_attribute("aria-busy", "true")
    expect(page.get_by_text("your move will be played")).to_be_visible()
    assert stored() == 0
    page.context.set_offline(False)
    page.wait_for_selector(f"{AT_REST}[data-step='1']")


def test_a_shortcut_goes_on_after_the_answer_to_its_first_move_is_lost(page, server):
    def cut_the_first(near, far, text):
        if "power-up" in text:
            far.on_message(lambda _: near.close())
        far.send(text)

    lines(page, cut_the_first)
    deck = [{"name": "Physical Drain", "copies": 60}]
    sit(page, server, "powerup", ("human", "here"), open_hands=True, decks=[deck])
    page.get_by_role("button", name="Power up, then end turn").click()
    page.wait_for_selector(f"{AT_REST}[data-step='2']")


def test_a_refused_move_is_explained_and_can_be_made_again(page, server):
    spoilt = iter([{"moves": ["dance"]}, {}])
    requests = lines(page, lambda _, far, it: far.send(json.dumps(json.loads(it) | next(spoilt))))
    stored = first_to_move(page, server)
    click_a_move(page)
    expect(page.locator(".toast")).to_contain_text("dance")
    page.wait_for_selector(ASKED)
    click_a_move(page)
    page.wait_for_selector(f"{AT_REST}[data-step='1']")
    assert (stored(), step(page), requests) == (1, 1, [])
