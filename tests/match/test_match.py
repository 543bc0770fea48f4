import gc
import pickle
import types

import pytest

import kwoon
from kwoon.kernel.rng import Rng
from kwoon.kernel.state import State
from tests.games.tables import play, throw, wuerfel


@pytest.mark.parametrize(
    ("attempt", "named"),
    [
        (lambda: kwoon.load("hero"), "'hero'. Did you mean heroes?"),
        (lambda: kwoon.load("heroes", lives=3), "'lives'. Did you mean life?"),
        (lambda: kwoon.load("heroes", life=0), "life must be a whole number from 1"),
        (lambda: kwoon.load("heroes", life=True), "life must be"),
        (lambda: kwoon.load("heroes", life=10**5000), "not a huge number"),
        (lambda: kwoon.load("heroes", time_out="no"), "time_out must be true or false"),
        (lambda: kwoon.load("wuerfel", players=5), "players must be"),
        (lambda: kwoon.load("wuerfel", last_turns="al"), "Did you mean all?"),
        (lambda: kwoon.load("powerup", deck=7), "deck must be"),
        (lambda: kwoon.load("powerup", deck=[[{"name": "Think"}]] * 2), "at most 1 deck"),
        (lambda: kwoon.load("heroes").start(seed="x"), "seed"),
        (lambda: kwoon.load("heroes").start().view(2), "no seat 2"),
        (lambda: kwoon.load("heroes").start().seat(-1), "no seat -1"),
        (lambda: kwoon.load("heroes").start().play(None), "A move is a short text"),
        (lambda: kwoon.bot("sensei"), "'sensei'"),
        (lambda: kwoon.bot("master", effort=float("nan")), "effort"),
    ],
)
def test_bad_input_is_named(attempt, named):
    with pytest.raises(ValueError, match=named.replace("?", "[?]")):
        attempt()


def test_a_seed_repeats_and_no_seed_does_not():
    game = kwoon.load("heroes")
    assert game.start(seed=7).record() == game.start(seed=7).record()
    assert len({tuple(game.start().record()["moves"]) for _ in range(20)}) == 20


def test_the_generator_is_the_same_in_every_build():
    rng = Rng(7, "deals")
    assert [rng.below(1000) for _ in range(5)] == [667, 919, 299, 234, 522]


def test_no_way_leads_from_a_seat_to_a_secret():
    match = kwoon.load("powerup").start(seed=987654321)
    found, waiting = {}, [match.seat(0)]
    while waiting:
        thing = waiting.pop()
        if id(thing) not in found and not isinstance(thing, type | types.ModuleType):
            found[id(thing)] = thing
            waiting += gc.get_referents(thing)
    assert not any(isinstance(thing, kwoon.Match | State | Rng) for thing in found.values())
    drawn = [
        thing for thing in found.values() if isinstance(thing, kwoon.Event) and "card" in thing
    ]
    assert {event.seat for event in drawn} == {0}


def test_a_seat_is_a_snapshot_that_cannot_harm_the_match():
    match = kwoon.load("heroes").start(seed=1)
    seat = match.seat(match.actor)
    before = pickle.loads(pickle.dumps(seat))
    with pytest.raises(TypeError):
        seat.events[0]["kind"] = "other"
    for part in (seat.events, seat.moves, seat.view["life"], seat.game.rules):
        part.clear()
    assert match.seat(match.actor) == before
    assert match.seat(1 - match.actor).moves == []


def test_taking_a_move_back_is_no_second_try_at_the_dice():
    match = kwoon.load("powerup").start(seed=1)
    position = len(match.steps)
    again = play(play(match, "power-up").taken_back(position), "power-up")
    assert again.view(None) == match.view(None)
    assert again.record()["takebacks"] == 1


def test_resigning_gives_the_win_to_the_leader_among_the_rest():
    match = play(throw(wuerfel(players=3), "flame flame blank blank"), "challenge 1")
    match.resign(2)
    again = kwoon.replay(match.record())
    assert (again.ending, again.winners, again.actor) == ("resignation", (0,), None)
