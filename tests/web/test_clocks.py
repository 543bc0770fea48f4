"""Minutes for a game, and days for a move."""

import time
from types import SimpleNamespace

import pytest

import kwoon
from kwoon.match.frames import Framer
from kwoon.match.table.clock import DAY, FREE_SECONDS, ON_RETURN
from tests.web.helpers import (
    ATTACKS,
    BLANKS,
    DEFENSES,
    eventually,
    heroes_opening,
    refused,
)


def left(person):
    return person.state()["clock"]["left"]


def near(*seconds):
    """Real time passes too, while a test runs."""
    return pytest.approx(list(seconds), abs=3)


def test_only_the_time_after_the_free_seconds_counts_and_only_the_movers(start):
    site = start()
    me, you = site.rig("heroes", heroes_opening(), minutes=5)
    site.pass_time(1)
    me.play("high-attack")
    assert left(me) == [300, 300]
    site.pass_time(FREE_SECONDS + 100)
    assert (left(me), me.state()["clock"]["running"]) == (near(300, 200), [1])
    you.play("take")
    site.pass_time(FREE_SECONDS + 50)
    assert left(you) == near(250, 200)


def test_other_requests_win_no_time(start):
    site = start()
    me, _ = site.rig("heroes", heroes_opening(), minutes=5)
    for _ in range(5):
        site.pass_time(20)
        me.post("hints").raise_for_status()
    assert left(me) == near(200 + FREE_SECONDS, 300)


def test_whoever_runs_out_of_time_loses_and_the_record_says_so(start):
    site = start()
    me, you = site.rig("heroes", heroes_opening(), minutes=1)
    with you.page() as page:
        page.next()
        site.pass_time(60 + FREE_SECONDS)
        state = page.next(lambda state: state["ending"])
    assert (state["winners"], state["clock"]["running"], state["clock"]["left"]) == (
        [1],
        [],
        [0, 60],
    )
    assert state["prompt"] == "Player 1 ran out of time. Player 2 wins."
    assert Framer(kwoon.replay(me.get("record").json()), None).frame()["prompt"] == state["prompt"]


def test_where_others_can_play_on_a_bot_takes_the_late_seat(start):
    site = start()
    people = site.create("skirmish", ["human"] * 4, minutes=1)
    late = people[0].state()["actor"]
    site.pass_time(60 + FREE_SECONDS)
    state = eventually(lambda: (now := people[late].state())["can"]["return"] and now)
    assert (state["status"], state["seats"][late]["bot"]) == ("playing", "master")
    assert any("has run out of time" in line["text"] for line in state["story"])
    assert late not in state["clock"]["running"]
    people[late].post("return").raise_for_status()
    assert left(people[late])[late] == ON_RETURN


def test_nobody_stops_the_clock_of_a_duel_by_leaving_it(site):
    me, _ = site.rig("heroes", heroes_opening(), minutes=1)
    assert not me.state()["can"]["leave"]
    assert "only by resigning" in me.post("bot", seat=0, level="grandmaster").json()["message"]


def test_a_clock_is_the_same_whatever_the_hand_and_answers_for_nobody(start):
    site = start()
    tables = [
        site.rig("heroes", [*heroes_opening(hand), "high-attack"], minutes=1)
        for hand in (ATTACKS, DEFENSES)
    ]
    assert [len(you.state()["moves"]) > 1 for _, you in tables] == [False, True]
    site.pass_time(FREE_SECONDS + 30)
    forced, free = (me.state()["clock"] for me, _ in tables)
    assert forced == free | {"left": near(*free["left"])}
    site.pass_time(30)
    for me, _ in tables:
        eventually(lambda me=me: me.state()["ending"])
        assert me.get("record").json()["moves"][-1] == "high-attack"


def test_a_deadline_outlasts_a_restart_which_takes_no_time(start, monkeypatch):
    site = start()
    me, _ = site.rig("heroes", heroes_opening(), days=1)
    site.pass_time(DAY - 100)
    site.stop()
    nine_days_on = SimpleNamespace(monotonic=lambda: time.monotonic() + 9 * DAY)
    monkeypatch.setattr("kwoon.web.tables.uptime.time", nine_days_on)
    site = me.site = start()

    def listed():
        tickets = {"tables": [{"id": me.table, "token": me.token}]}
        return site.http.post("/api/summaries", json=tickets).json()["tables"][0]

    assert listed()["clock"]["left"] == near(100, DAY)
    assert (site.registry.in_memory(me.table), me.table in site.registry._deadlines._timers) == (
        False,
        True,
    )
    site.pass_time(100)
    assert eventually(lambda: listed()["winners"]) == [1]


def test_the_clocks_stand_still_while_the_disk_refuses_moves(start):
    site = start()
    me, _ = site.rig("heroes", heroes_opening(), days=1)
    db = site.registry.store._db
    db.execute("PRAGMA query_only = ON")
    assert refused(me.post("moves", step=0, move="end")) == (503, "storage")
    assert refused(site.http.get("/api/health")) == (503, "storage")
    before = left(me)
    time.sleep(0.05)
    assert left(me) == before
    db.execute("PRAGMA query_only = OFF")
    assert site.http.get("/api/health").json()["status"] == "ok"
    eventually(lambda: left(me) < before)


def test_in_a_slow_game_each_move_has_its_days_and_nobody_is_away(start):
    site = start(claim_after=0, linger=0)
    me, you = site.rig("heroes", heroes_opening(), days=3)
    site.pass_time(2 * DAY)
    me.play("high-attack")
    you.play("take")
    state = you.state()
    assert state["clock"]["left"] == near(3 * DAY, 3 * DAY)
    assert (state["can"]["claim"], state["seats"][0]["away"]) == ([], None)
    assert refused(you.post("claim")) == (403, "not-now")


def test_in_a_slow_game_revealed_cards_wait_until_everyone_has_seen_them(start):
    site = start(look=0)
    me, you = site.rig("wuerfel", BLANKS, looks=True, days=1)
    me.play(me.state()["moves"][0])
    state = you.state()
    assert (state["actor"], state["moves"], state["clock"]["running"]) == (1, [], [0])
    assert refused(you.post("moves", step=state["step"], move="keep blank")) == (403, "not-now")
    me.post("looked", step=state["step"]).raise_for_status()
    state = you.state()
    assert (bool(state["moves"]), state["clock"]["running"]) == (True, [1])


def test_a_rematch_has_a_new_clock_and_a_second_try_has_none(start):
    site = start()
    me, you = site.rig("heroes", heroes_opening(), minutes=2)
    site.pass_time(60)
    me.post("resign").raise_for_status()
    again = me.post("retry", position=len(heroes_opening()) - 1).json()
    assert site.http.get(f"/api/tables/{again['id']}").json()["clock"] is None
    me.post("rematch")
    me.table = you.post("rematch").json()["table"]
    assert left(me) == [120, 120]


@pytest.mark.parametrize(
    ("wish", "words"),
    [
        ({"minutes": 5, "days": 1}, "not both"),
        ({"minutes": -1}, "1 to 180 minutes"),
        ({"days": 15}, "1 to 14 days"),
        ({"minutes": 5, "seats": ["human", "master"]}, "two people"),
    ],
)
def test_a_clock_that_cannot_be_is_refused(site, wish, words):
    table = {"game": "heroes", "seats": ["human", "human"]} | wish
    assert words in site.http.post("/api/tables", json=table).json()["message"]
