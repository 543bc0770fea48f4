import os
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial

import psutil
import pytest

import kwoon
from kwoon.match.table.refusals import Refusal
from kwoon.web.tables import jobs
from tests.web.helpers import HAND, Person, eventually, heroes_opening, play_out, refused

TIGER = [
    {"name": "Tiger & <Crane> 龍", "type": "attack", "high": 4, "copies": 20},
    {"name": "Dodge", "copies": 5},
]
CHAIN = ["counter-hit-sweep", "counter-hit-sweep"]


def at_once(*calls):
    with ThreadPoolExecutor(len(calls)) as threads:
        return list(threads.map(lambda call: call(), calls))


def test_a_double_click_is_one_move(site):
    me, you = site.rig("heroes", heroes_opening())
    for person, step, move in ((me, 0, "high-attack"), (you, 1, "take")):
        click = partial(person.post, "moves", step=step, move=move)
        assert sorted(each.status_code for each in at_once(*[click] * 3)) == [200, 409, 409]
    me.play("high-attack")
    assert refused(you.post("moves", step=1, move="take")) == (409, "stale")
    assert you.state()["view"]["life"] == [10, 9]


def test_a_page_that_comes_back_gets_the_question_and_only_the_story_it_missed(site):
    me, you = site.rig("heroes", heroes_opening())
    with you.page() as page:
        told = page.next()["told"]
    me.play("high-attack", narration="<b>Crane</b>\x1b spreads its wings")
    with you.page(since=told, takebacks=0) as page:
        state = page.next()
    assert "take" in state["moves"]
    assert [line["index"] for line in state["story"]] == list(range(told, state["told"]))
    assert state["story"][0]["film"] == "<b>Crane</b> spreads its wings"


def test_each_bot_move_is_a_push_and_the_pushes_add_up_to_the_story(site):
    (me,) = site.create("heroes", ["human", "master"], rules={"life": 4})
    with me.page() as page:
        pushes = [page.next()]
        play_out([me])
        while not pushes[-1]["ending"]:
            pushes.append(page.next())
    end = me.state()
    assert {push["step"] for push in pushes} == set(range(pushes[0]["step"], end["step"] + 1))
    assert [line for push in pushes for line in push["story"]] == end["story"]


def test_a_token_resumes_its_seat_anywhere_and_a_wrong_one_is_turned_away(site):
    _, you = site.create()
    with you.page() as page, you.page() as other:
        assert page.next()["yours"] == other.next()["yours"] == [1]
    with replace(you, token="guess").page() as page:
        assert page.next()["error"] == "token"


def test_two_presses_make_one_rematch_with_the_same_people_cards_and_rules(site):
    decks = [TIGER, [{"name": "Dodge"}, {"name": "Combo", "copies": 9}]]
    me, you = site.create(rules={"life": 7}, decks=decks, name="Mei")
    assert refused(me.post("rematch")) == (403, "not-now")
    you.post("resign").raise_for_status()
    before = site.registry.store.tables
    answers = at_once(*[lambda who=who: who.post("rematch").json() for who in (me, you, me, you)])
    (table,) = {answer["table"] for answer in answers} - {None}
    assert site.registry.store.tables == before + 1
    assert me.state()["rematch"] == {"wanted": [0, 1], "table": table}
    again = replace(me, table=table)
    state = again.state()
    assert (state["yours"], state["rules"]["life"], state["status"]) == ([1], 7, "playing")
    assert [(s["name"], s["wins"]) for s in state["seats"]] == [("Player 2", 0), ("Mei", 1)]
    tiger = again.get("cards").json()["seats"][1]["tiger-crane-龍"]
    assert "Tiger &amp; &lt;Crane&gt;" in site.http.get(tiger["face"]).text


def test_one_device_hands_over_through_a_chain_of_counters(site):
    (us,) = site.rig("heroes", heroes_opening(), ("human", "here"))
    with us.page(seat=0) as page:
        for step, (seat, move) in enumerate([(0, "high-attack"), (1, CHAIN[0]), (0, CHAIN[1])]):
            page.send(type="seat", seat=seat)
            state = page.next(lambda s, now=(step, seat): (s["step"], s["seat"]) == now)
            assert move in state["moves"]
            assert ("combo" in state["view"]["hand"]) == (seat == 1)
            assert us.state(seat=1 - seat)["moves"] == []
            assert state["hands"] is None
            us.play(move)
    assert refused(us.post("resign")) == (422, "invalid")
    us.post("resign", seat=1)
    assert us.state()["winners"] == [0]


def test_open_hands_are_open_only_to_their_own_device(site):
    (us,) = site.create(seats=["human", "here"], open_hands=True)
    assert [len(hand) for hand in us.state()["hands"]] == [5, 5]
    assert us.spectator.state()["hands"] == [None, None]
    me, _ = site.create(open_hands=True)
    assert me.state()["hands"][1] is None


def test_twenty_games_have_twenty_deals(start):
    site = start(seed=None)
    tables = [site.create(seats=["human", "here"], open_hands=True)[0] for _ in range(20)]
    assert len({str(table.state()["hands"]) for table in tables}) == 20


def test_discards_go_together_and_come_back_together(site):
    (us,) = site.rig("heroes", [*heroes_opening(), "end", "end"], ("human", "here"))
    discards = ["discard dodge", "discard high-attack"]
    assert refused(us.post("moves", step=0, moves=[*discards, "discard combo"]))[0] == 422
    with us.page(seat=0) as page:
        page.next()
        assert us.post("moves", step=0, moves=[*discards, "keep"]).json() == {"step": 1}
        assert len(page.next()["view"]["hand"]) == 3
        us.post("takeback", step=1).raise_for_status()
        state = page.next()
    assert (state["view"]["hand"], state["since"], state["step"]) == (sorted(HAND), 0, 2)
    assert refused(us.post("takeback", step=2)) == (403, "not-now")


def test_between_people_there_is_no_take_back_and_hints_need_everyone(site):
    me, you = site.rig("heroes", heroes_opening())
    me.play("high-attack")
    assert refused(me.post("takeback", step=1)) == (403, "not-now")
    me.post("hints", agree=True)
    assert you.state()["hints"] == {"agreed": [0], "on": False}
    you.post("hints", agree=True)
    assert me.state()["hints"]["on"]


def test_someone_who_stays_away_loses_or_is_replaced(start, site):
    me, _ = site.create()
    assert refused(me.post("claim")) == refused(me.post("bot", seat=1)) == (403, "not-now")
    hasty = start(claim_after=0.1)
    for action in ("claim", "bot"):
        me, you = hasty.rig("heroes", [*heroes_opening(), "high-attack"])
        with me.page() as page:
            with you.page() as theirs:
                theirs.next()
                page.next(lambda state: state["seats"][1]["present"])
                assert refused(me.post(action, seat=1))[0] == 403
            page.next(lambda state: state["can"]["claim"] == [1])
            me.post(action, seat=1, level="pupil").raise_for_status()
            state = page.next(lambda state: state["step"] == 1)
        assert state["winners"] == ([0] if action == "claim" else [])
    assert (you.state()["yours"], you.state()["view"]["hand"]) == ([], [])
    assert refused(you.post("resign")) == (403, "seat")


def test_before_the_start_a_guest_can_leave_a_bot_can_sit_and_the_creator_can_close(site):
    made = site.http.post("/api/tables", json={"game": "wuerfel", "seats": ["human"] * 4}).json()
    host = Person(site, made["id"], made["token"])
    host.join(made["invite"]).post("resign").raise_for_status()
    host.post("bot", seat=3).raise_for_status()
    assert [seat["taken"] for seat in host.state()["seats"]] == [True, False, False, True]
    host.post("resign").raise_for_status()
    assert host.state()["status"] == "closed"
    assert refused(host.post("join", invite=made["invite"])) == (409, "full")


def test_summaries_need_the_token(site):
    me, you = site.rig("heroes", heroes_opening())
    tickets = [{"id": me.table, "token": token} for token in (me.token, "guess", you.token)]
    tickets.append({"id": "nowhere", "token": me.token})
    found = site.http.post("/api/summaries", json={"tables": tickets}).json()["tables"]
    assert [(each["yours"], each["your_move"]) for each in found] == [([0], True), ([1], False)]


def test_a_finished_game_has_numbers_and_a_replay(site):
    me, you = site.rig("heroes", [*heroes_opening(), "high-attack", "take"])
    you.post("resign")
    numbers = {row["key"]: row["values"] for row in me.get("numbers").json()["numbers"]}
    assert (numbers["attacks"], numbers["damage"]) == ([1, 0], [1, 0])
    frames = me.get("replay", seat=0).json()["frames"]
    assert [frame["move"] for frame in frames] == [
        None,
        "attack-first",
        "high-attack",
        "take",
        None,
    ]
    assert [line for frame in frames for line in frame["story"]] == me.state()["story"]
    assert frames[-1]["hands"][1] == you.state()["view"]["hand"]
    assert me.get("replay", seat=0, start=3).json() == {"total": 5, "frames": frames[3:]}
    assert kwoon.replay(me.get("record").json()).winners == (0,)


def test_resigning_stops_a_bot_that_is_thinking(site, monkeypatch):
    pool, run = site.registry.services.bots, site.registry.services.bots.run
    eventually(lambda: pool.idle)
    worker = psutil.Process(site.run(run(os.getpid)))
    monkeypatch.setattr(pool, "run", lambda task, *_: run(time.sleep, 600))
    (me,) = site.rig("heroes", [*heroes_opening(), "high-attack"], ("human", "grandmaster"))
    eventually(lambda: not pool.idle)
    me.post("resign").raise_for_status()
    eventually(lambda: pool.idle)
    assert not worker.is_running()


def test_a_bot_goes_on_after_a_failure(site, monkeypatch):
    failures, run = [Refusal("busy", "A bot's process ended.")], site.registry.services.bots.run

    async def flaky(task, *arguments):
        assert task is jobs.think
        if failures:
            raise failures.pop()
        return await run(task, *arguments)

    monkeypatch.setattr(site.registry.services.bots, "run", flaky)
    (me,) = site.rig("heroes", [*heroes_opening(), "high-attack"], ("human", "grandmaster"))
    assert me.turn()["step"] >= 1
    assert not failures


def test_bot_work_past_the_limit_is_refused(start):
    small = start(queued_jobs=0)
    wish = {"game": "heroes", "seats": ["human", "master"]}
    assert refused(small.http.post("/api/tables", json=wish)) == (503, "busy")
    with pytest.raises(Refusal):
        small.run(small.registry.services.bots.run(time.sleep, 0))


@pytest.mark.parametrize(("game", "seats"), [("powerup", ["human", "random"]), ("film", ["human"])])
def test_a_seeded_server_deals_every_table_alike_and_its_bots_play_alike(site, game, seats):
    def opening():
        (me,) = site.create(game, seats)
        for _ in range(6):
            me.play(me.turn()["moves"][0])
        return me.turn()["story"]

    assert opening() == opening()


def test_a_guest_brings_a_deck_only_where_each_seat_has_its_own(site):
    def join(game, deck):
        made = site.http.post("/api/tables", json={"game": game, "seats": ["human"] * 2}).json()
        guest = {"invite": made["invite"], "deck": deck}
        joined = site.http.post(f"/api/tables/{made['id']}/join", json=guest)
        return joined, Person(site, made["id"], made["token"])

    jab = {"name": "Jab", "copies": 20, "type": "attack", "high": 1, "bonus_lands": "high"}
    _, host = join("skirmish", [jab])
    mine, theirs = host.get("cards").json()["seats"]
    assert ("high-attack" in mine, list(theirs)) == (True, ["jab"])
    own_cards = list(kwoon.load("wuerfel").ruleset.deck())
    for game, deck, cause in (
        ("skirmish", [jab | {"name": "Fling"}], "Fling"),
        ("wuerfel", own_cards, "no deck of its own"),
    ):
        joined, host = join(game, deck)
        assert cause in joined.json()["message"]
        assert host.state()["status"] == "waiting"


def test_a_body_in_windows_1252_is_read_whatever_its_header_says(site):
    body = '{"game": "heroes", "seats": ["human", "human"], "name": "Jürgen"}'.encode("cp1252")
    headers = {"content-type": "application/json; charset=utf-8"}
    made = site.http.post("/api/tables", content=body, headers=headers).json()
    assert site.http.get(f"/api/tables/{made['id']}").json()["seats"][0]["name"] == "Jürgen"
