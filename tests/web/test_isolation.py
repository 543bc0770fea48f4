"""No table, deck or address can hold up the others."""

import asyncio
import os
import sqlite3
import time
from contextlib import closing
from dataclasses import replace

import psutil
import pytest

import kwoon
from kwoon.games.powerup.ruleset import PowerUp
from kwoon.match.frames import Framer
from kwoon.match.offers import MOST_DICE
from kwoon.match.table import payloads
from kwoon.web import metering
from kwoon.web.limits import Limits
from kwoon.web.rations import RATIONS, RationBook
from kwoon.web.tables import jobs, telling
from kwoon.web.workshop import limits
from tests.web.helpers import Client, eventually, heroes_opening, play_out, refused

ARTS = [f"art-{letter}" for letter in "abcdefghijkl"]


def card(name, effect, cost=1, amount=1, copies=1):
    return {"name": name, "effect": effect, "cost": cost, "amount": amount, "copies": copies}


def large_hand(site, seats=("human", "human")):
    """Seat 0 is to move, with twelve different techniques and a strike."""
    hand = [*ARTS, "strike"]
    deck = [*(card(art, "technique") for art in ARTS), card("strike", "strike", 5)]
    deck.append(card("block", "block", copies=3))
    draws = [f"draw {each}" for each in (*hand[:3], *["block"] * 3)]
    moves = [*draws, "roll 6", "roll 1", *(f"draw {each}" for each in hand[3:])]
    rules = {"hand_limit": 20, "draws": 10, "power": 100}
    return site.rig("powerup", moves, seats, rules=rules, decks=[deck])


@pytest.fixture
def visitor():
    """A client at another address, as a proxy on this machine would pass it on."""
    clients = []

    def visitor(site, address):
        clients.append(client := Client(site.url))
        client.http.headers["x-forwarded-for"] = address
        return client

    yield visitor
    for client in clients:
        client.http.close()


def test_a_very_large_hand_gets_a_small_state_and_every_play_is_in_reach(site):
    me, _ = large_hand(site)
    with me.page() as page:
        state = page.next()
    assert state["abridged"]
    assert len(me.get().content) < 20_000
    assert {card for option in state["options"] for card in option["cards"]} == {*ARTS, "strike"}
    assert {"power-up", "hth+art-a+strike:1"} <= set(state["moves"])
    plays = {each["move"]: each for each in me.get("options", card=ARTS[:3]).json()["options"]}
    assert len(plays) == 1 + 9 + 1
    whole = "+".join(["hth", *ARTS, "strike"])
    (play,) = me.get("options", card=[*ARTS, "strike"]).json()["options"]
    assert (play["move"], len(play["by_x"])) == (whole, 17)
    for wrong in (f"{whole}:18", "hth+art-a+art-a", "hth+art-b+art-a", "hth+strike:1"):
        assert refused(me.post("moves", step=0, move=wrong)) == (422, "illegal")
    jumbled = "+".join(["hth", *reversed(ARTS), "strike:17"])
    assert me.post("moves", step=0, move=jumbled).json()["message"].endswith(f"written {whole}:17.")
    me.play(f"{whole}:17")
    assert me.state()["view"]["attack"]["dice"] == 30


def test_a_move_from_a_very_large_hand_is_checked_without_listing_the_others(start, monkeypatch):
    listed, legal = [], PowerUp.legal

    def noting(ruleset, state):
        listed.append((moves := legal(ruleset, state)).runs)
        return moves

    monkeypatch.setattr(PowerUp, "legal", noting)
    (me,) = large_hand(start(), ("human", "pupil"))
    misspelt = me.post("moves", step=0, move="hth+art-b+art-a").json()
    assert misspelt["message"] == "That move is written hth+art-a+art-b."
    me.play("hth+art-a+art-b+strike:1")
    assert 0 < max(listed) < 20


@pytest.mark.parametrize("level", ["random", "master"])
def test_a_bot_plays_from_a_very_large_hand(site, level):
    (me,) = large_hand(site, (level, "human"))
    eventually(lambda: me.spectator.state()["step"])


def test_only_the_seat_to_move_is_told_its_plays(site):
    me, you = site.rig("heroes", heroes_opening())
    assert refused(you.get("options", card="dodge")) == (403, "seat")
    assert refused(me.spectator.get("options")) == (401, "token")


def test_a_deck_with_too_many_plays_for_a_table_is_refused(site):
    deck = [card(f"art {n}", "technique") for n in range(16)]
    deck += [card(f"strike {n}", "strike") for n in range(15)]
    wish = {"game": "powerup", "seats": ["human", "human"], "decks": [deck]}
    assert "combine in 1,048,576 ways" in site.http.post("/api/tables", json=wish).json()["message"]


def healing(site, seats):
    """Seat 1 is to move."""
    moves = [*["draw elixir"] * 6, "roll 1", "roll 6", "draw elixir"]
    deck, rules = [card("elixir", "heal", 1, 20, 20)], {"power": 10_000, "overheal": True}
    return site.rig("powerup", moves, seats, rules=rules, decks=[deck])


def test_a_move_with_too_many_dice_is_not_offered_and_is_refused_beforehand(site):
    _, me = healing(site, ("human", "human"))
    state = me.state()
    most = next(option["most"] for option in state["options"] if option["move"] == "elixir")
    assert (20 * most, f"elixir:{most + 1}" in state["moves"]) == (MOST_DICE, False)
    assert "calls for 102,000" in me.post("moves", step=0, move="elixir:5100").json()["message"]
    me.play("elixir:2", "power-up")


def test_a_bots_x_is_lowered_to_the_limit(site, monkeypatch):
    moves = iter(["elixir:5100", "power-up", "end"])
    monkeypatch.setattr(jobs, "think_here", lambda *_: (next(moves), 0))
    (me,) = healing(site, ("human", "master"))
    me.turn()
    me.post("resign")
    assert f"elixir:{MOST_DICE // 20}" in me.get("record").json()["moves"]


def test_spectators_share_one_message(start, monkeypatch):
    site, made, payload = start(), [], payloads.play_now
    me, _ = site.rig("heroes", heroes_opening())
    with me.spectator.page() as one, me.spectator.page() as two, me.spectator.page() as three:
        for page in (one, two, three):
            page.next(lambda state: state["spectators"] == 3)
        monkeypatch.setattr(payloads, "play_now", lambda *given: made.append(1) or payload(*given))
        me.post("moves", step=0, move="end").raise_for_status()
        for page in (one, two, three):
            page.next(lambda state: state["step"] == 1)
    assert len(made) == 1


@pytest.mark.parametrize("game", ["heroes", "wuerfel"])
def test_a_long_story_comes_in_parts_that_add_up_and_show_no_more(start, monkeypatch, game):
    site = start()
    people = site.create(game)
    play_out(people)
    site.stop()
    monkeypatch.setattr(telling, "PAGE", 20)
    me = replace(people[0], site=start())
    whole = Framer(kwoon.replay(me.get("record").json()), 0).story()
    with me.page() as page:
        parts = [page.next()]
        while parts[-1]["type"] == "story":
            parts.append(page.next())
    polled = []
    while len(polled) < len(whole):
        polled += me.state(since=len(polled))["story"]
    assert len(parts) > 3
    for story in ([line for part in parts for line in part["story"]], polled):
        facts = [(line["text"], line["event"].get("fighter")) for line in story]
        assert facts == [(line["text"], line["event"].get("fighter")) for line in whole]


def test_a_bot_moves_while_every_review_and_hint_is_stuck(start):
    site = start(niceness=3)
    services = site.registry.services

    async def clog():
        worker = psutil.Process(await services.reviews.run(os.getpid))
        pools = [services.reviews, services.hints] * 8
        return worker, [asyncio.create_task(pool.run(time.sleep, 600)) for pool in pools]

    worker, _stuck = site.run(clog())
    assert worker.nice() >= 3
    (me,) = site.rig("heroes", [*heroes_opening(), "high-attack"], ("human", "grandmaster"))
    assert me.turn()["step"] >= 1


def test_addresses_take_turns_at_the_processes(site):
    pool, book, order = site.registry.services.large_hands, RationBook(Limits()), []

    async def job(address):
        RATIONS.set(book.of(address))
        await pool.run(abs, 1)
        order.append(address[-1])

    async def jobs():
        await asyncio.gather(*map(job, ["192.0.2.1"] * 4 + ["192.0.2.2"]))

    site.run(jobs())
    assert "".join(order) == "11211"


def test_an_ipv6_network_counts_as_one_address():
    of = RationBook(Limits()).of
    assert of("2001:db8::1") is of("2001:db8::ffff:2") is not of("2001:db8:0:1::1")
    assert of("::ffff:192.0.2.1") is of("192.0.2.1")
    assert of("::1").local


def test_an_address_that_has_stored_its_share_can_finish_games_but_begin_none(start, visitor):
    site = start(stored_bytes=(0, 20_000))
    greedy, other = visitor(site, "192.0.2.1"), visitor(site, "192.0.2.2")
    people, wish = greedy.create(), {"game": "heroes", "seats": ["human", "here"]}
    answers = [greedy.http.post("/api/tables", json=wish) for _ in range(20)]
    assert refused(answers[-1]) == (429, "too-fast")
    assert "disk" in answers[-1].json()["message"]
    mover = people[people[0].state()["actor"]]
    mover.play("attack-first")
    assert other.create()


def test_an_address_that_has_used_its_share_of_time_waits_and_no_other(start, visitor):
    site = start(server_seconds=(0, 0.05))
    greedy = visitor(site, "192.0.2.1")
    me = greedy.create()[0]
    eventually(lambda: me.get().status_code == 429)
    assert "server's time" in me.get().json()["message"]
    assert replace(me, site=visitor(site, "192.0.2.2")).get().status_code == 200


def test_reviews_are_rationed_by_their_time(start, visitor):
    site = start(job_seconds=(0, 0.001))
    me = visitor(site, "192.0.2.1").create()[0]
    me.post("resign")
    assert me.get("review", seat=0).status_code == 200
    assert refused(me.get("review", seat=1)) == (429, "too-fast")


def test_made_up_keys_get_an_address_no_more_decks_or_balance_tests(start, visitor, monkeypatch):
    monkeypatch.setattr(limits, "MOST_DECKS_OF_AN_ADDRESS", 2)
    site = start()

    def statuses(address, path, body):
        client = visitor(site, address)
        keys = ({"authorization": f"Bearer {address[-1]}{letter * 30}"} for letter in "abc")
        return [client.http.post(path, json=body, headers=key).status_code for key in keys]

    for address in ("192.0.2.1", "192.0.2.2"):
        assert statuses(address, "/api/decks", {"game": "heroes", "cards": []}) == [200, 200, 413]
        assert statuses(address, "/api/decks/heroes/balance", {}) == [200, 429, 429]


@pytest.mark.parametrize("column", ["cards", "glance", "rules"])
def test_a_damaged_deck_is_listed_as_such_and_can_be_deleted(start, tmp_path, column):
    site, deck = start(), {"game": "heroes", "cards": []}
    damaged, whole = (site.http.post("/api/decks", json=deck).json()["id"] for _ in range(2))
    with closing(sqlite3.connect(tmp_path / "decks.sqlite3")) as db, db:
        db.execute(f"UPDATE decks SET {column} = substr({column}, 1, 1) WHERE id = ?", [damaged])

    def listed():
        decks = site.http.get("/api/decks").json()["decks"]
        return {each["id"]: "damaged" in each for each in decks if not each["ready"]}

    assert listed() == {damaged: True, whole: False}
    site.http.post(f"/api/decks/{damaged}/delete").raise_for_status()
    assert listed() == {whole: False}


@pytest.mark.parametrize("path", ["/film/{}", "/art/tables/0000000000000000/{}/dodge.svg"])
def test_a_huge_number_in_a_path_is_not_found(site, path):
    assert refused(site.http.get(path.format("9" * 5000))) == (404, "missing")


def test_a_stored_table_is_replayed_in_pieces_with_other_work_between(start, monkeypatch):
    site = start()
    people = site.create()
    play_out(people)
    site.stop()
    monkeypatch.setattr(metering, "PIECE", 0)
    site, rounds = start(), []

    async def load_and_count():
        loading = asyncio.create_task(site.registry.find(people[0].table))
        while not loading.done():
            rounds.append(site.registry.services.spare_time._turn.locked())
            await asyncio.sleep(0)
        return loading.result().host.match

    match = site.run(load_and_count())
    assert match.ending
    assert sum(rounds) >= len(match.steps)
