"""Moves that come over a table's socket."""

import pytest

from tests.web.helpers import BLANKS, eventually, heroes_opening


def answer(page, step):
    """The refusal's code, or the step that the table has moved on to."""
    told = page.next(lambda it: it["type"] != "state" or it["step"] > step)
    return told["step"] if told["type"] == "state" else (told["type"], told["error"])


def test_a_move_is_stored_before_the_state_that_answers_it(start):
    site = start()
    me, you = site.rig("heroes", heroes_opening())
    with me.page() as mine, you.page() as yours:
        mine.send(type="move", step=0, moves=["high-attack"], narration="🥋" * 500)
        assert answer(mine, 0) == answer(yours, 0) == 1
        stored = site.run(site.registry.store.load(me.table))
    assert stored.moves[-1][:2] == ("high-attack", "🥋" * 500)


@pytest.mark.parametrize(
    ("who", "sent", "code"),
    [
        (0, {"step": 7, "move": "end"}, "stale"),
        (0, {"step": 0, "move": "dance"}, "illegal"),
        (0, {"step": 0}, "invalid"),
        (0, {"move": "end"}, "invalid"),
        (0, {"step": "0", "move": "end"}, "invalid"),
        (0, {"step": 10**30, "move": "end"}, "stale"),
        (0, {"step": 0, "move": "end", "narration": "a" * 501}, "invalid"),
        (0, {"step": 0, "move": "end", "narration": "\ud83e"}, "invalid"),
        (1, {"step": 0, "move": "end"}, "seat"),
        (None, {"step": 0, "move": "end"}, "token"),
    ],
)
def test_a_refusal_leaves_the_table_and_the_socket_as_they_were(site, who, sent, code):
    people = site.rig("heroes", heroes_opening())
    with (people[0].spectator if who is None else people[who]).page() as page:
        page.send(type="move", **sent)
        assert answer(page, 0) == ("refused", code)
        people[0].play("end")
        assert answer(page, 0) == 1


def test_a_move_that_is_sent_twice_is_played_once(site):
    me, _ = site.rig("heroes", heroes_opening())
    with me.page() as page:
        for _ in range(2):
            page.send(type="move", step=0, move="end")
        assert [answer(page, 0), answer(page, 1)] == [1, ("refused", "stale")]


def test_pings_are_answered_while_a_move_waits_for_another_to_look(site):
    me, you = site.rig("wuerfel", BLANKS, looks=True)
    me.play("challenge 2")
    with you.page() as page:
        move = page.next()["moves"][0]
        for _ in range(2):
            page.send(type="move", step=1, move=move)
        assert answer(page, 1) == ("refused", "not-now")
        page.send(type="ping")
        page.next(lambda it: it["type"] == "pong")
        assert me.state()["step"] == 1
    me.post("looked", step=1)
    eventually(lambda: me.state()["step"] == 2)


@pytest.mark.parametrize("ration", ["requests", "server_seconds", "stored_bytes"])
def test_a_socket_is_no_way_round_an_addresss_rations(start, ration):
    site = start(**{ration: (0, 100)})
    me, _ = site.rig("heroes", heroes_opening())
    with me.page(address="203.0.113.7") as page:
        page.next()
        getattr(site.rations_of("203.0.113.7"), ration).spend(100)
        page.send(type="move", step=0, move="end")
        assert answer(page, 0) == ("refused", "too-fast")
