"""What keeps a move as cheap late in a game as early."""

import pytest

import kwoon
from kwoon.bots.levels import BuiltInBot
from kwoon.kernel.rng import Rng
from kwoon.match.match import Match
from kwoon.match.table import actions
from kwoon.match.table import host as hosts
from kwoon.match.table.refusals import Refusal
from kwoon.match.table.state import Chair, TableSetup, TableState


def served(game):
    chairs = tuple(Chair(f"Player {seat + 1}", device=str(seat)) for seat in range(game.players))
    setup = TableSetup(game.id, {}, (), 1)
    host = hosts.Host(setup, TableState(chairs), Match(game), (), hosts.Serving())
    host.adopt(host.change(host.state))
    return host


@pytest.mark.parametrize(
    ("name", "settings"),
    [
        ("heroes", {"life": 200}),
        ("heroes", {"life": 200, "deck": "secret-scrolls"}),
        ("powerup", {"hits": 2000, "draws": 5}),
        ("powerup", {"hits": 2000, "draws": 5, "deck": "golden-summit"}),
        ("wuerfel", {}),
        ("skirmish", {"life": 99}),
    ],
)
def test_a_bot_that_forgets_old_events_believes_the_same(name, settings):
    game, player = (
        kwoon.load(name, **settings),
        BuiltInBot("random" if name == "wuerfel" else "pupil", 1, 1.0),
    )
    host, ruleset, longest = served(game), game.ruleset, 0

    def imagined(seat):
        state = ruleset.informed_belief(seat.number, seat.view, seat.events).imagine(Rng(1))
        return [ruleset.view(state, each) for each in range(game.players)]

    while (actor := host.state.actor) is not None and host.state.step < 700:
        whole = host.match.seat(actor)
        short = host.seat_for_bot(actor, whole.moves)
        if host.state.step % 7 == 0:
            assert imagined(short) == imagined(whole)
        longest = max(longest, len(short.events))
        host.adopt(actions.play_for_bot(host, player.choose(short)))
    assert longest < min(500, len(whole.events))


def test_a_served_match_reuses_its_history_and_a_refused_move_leaves_no_trace():
    game, player = kwoon.load("powerup", deck="golden-summit"), BuiltInBot("master", 1, 1.0)
    host, plain, lists = served(game), game.start(1), set()
    while (actor := host.state.actor) is not None:
        move, step = player.choose(plain.seat(actor)), host.state.step
        if step == 50:
            assert len(lists) == 2
        if step > 50 and step % 5 == 0:
            with pytest.raises(Refusal):
                actions.play(host, str(actor), step, [move, "nonsense"])
        host.adopt(actions.play(host, str(actor), step, [move]))
        plain.play(move)
        lists.add(id(host.match.steps))
    assert host.match.steps == plain.steps
    assert [host.match.events(seat) for seat in (0, 1, None)] == [
        plain.events(seat) for seat in (0, 1, None)
    ]
