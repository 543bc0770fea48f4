"""What must hold of any installed game, with any house rules and cards."""

import copy
import json
import pickle
import random
from itertools import islice

import pytest
from rich.console import Console

import kwoon
from kwoon import catalog
from kwoon.art import card_face
from kwoon.kernel.levels import LEVELS
from kwoon.kernel.playout import Playout
from kwoon.kernel.rng import Rng
from kwoon.kernel.state import CHANCE, Policy
from kwoon.match import notation
from kwoon.match.frames import Framer
from kwoon.terminal.pen import Pen
from kwoon.terminal.plain import drawing_for
from tests.games.effect_decks import film_with_effects
from tests.games.variants import VARIANTS, check_the_odds, pictured, positions


def installed():
    """Each game as it comes, and with as many players as it takes."""
    for name in catalog.ids():
        kind = catalog.playable(name)
        rules, most = kind.drawn_rules(Rng(1)), kind.seat_range()[1]
        yield name, (game := kwoon.load(name, **rules))
        if most > game.players:
            yield f"{name}-{most}", kwoon.load(name, **rules, players=most)


GAMES = dict(installed()) | VARIANTS
GAMES["effects-film"] = kwoon.load("film", **film_with_effects(3))
every_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


@every_game
def test_someone_can_always_move_until_the_end(game):
    for seed in range(3):
        for match in positions(game, seed):
            assert len(set(match.moves())) == len(match.moves()) > 0
        assert match.ending
        assert match.moves() == []


@every_game
def test_notation_and_records_round_trip(game):
    for match in positions(game, 1):
        legal = game.ruleset.legal(match.state()).listed()[:40]
        assert [notation.find(game.ruleset, match.state(), m) for m in match.moves()[:40]] == legal
    again = kwoon.replay(json.loads(json.dumps(match.record())))
    assert again.record() == match.record()
    assert pictured(again) == pictured(match)


@every_game
@pytest.mark.parametrize("clone", [copy.deepcopy, lambda match: pickle.loads(pickle.dumps(match))])
def test_a_copy_is_independent_and_rolls_the_same_dice(game, clone):
    for number, match in enumerate(positions(game, 2)):
        if number % 25 == 3:
            before, twin, other = pictured(match), clone(match), match.copy()
            for _ in range(8):
                for each in (twin, other):
                    if each.moves():
                        each.play(each.moves()[0])
            assert pictured(twin) == pictured(other) != before
            assert pictured(match) == before


@every_game
def test_play_without_events_reaches_the_same_state(game):
    ruleset = game.ruleset
    *_, match = positions(game, 3)
    logged, silent = game.start(manual=True), ruleset.start(None)
    for step in match.steps:
        ruleset.referee.apply(silent, notation.find(ruleset, silent, step.move), None)
        logged.play(step.move)
        assert ruleset.view(silent.copy(), 0) == logged.view(0)
    assert silent.winning_seats() == match.winners


@every_game
def test_a_reused_state_is_an_independent_copy(game):
    ruleset = game.ruleset
    playout = Playout(ruleset.referee, [Policy()] * game.players, Rng(0), Rng(0))

    def views(state):
        return [ruleset.view(state, seat) for seat in range(game.players)]

    def played_out(state):
        playout.dealer.copy_from(Rng(1))
        playout.bot_rng.copy_from(Rng(2))
        return playout.finish(state), views(state)

    spare = ruleset.start(None)
    for match in islice(positions(game, 3), 0, 150, 13):
        state = match.state()
        before = views(state)
        spare = spare.copy_from(state)
        assert views(spare) == before
        assert played_out(spare) == played_out(state.copy())
        assert views(state) == before


@every_game
def test_a_run_of_chance_is_the_same_as_its_single_moves(game):
    ruleset, referee = game.ruleset, game.ruleset.referee
    at_once, singly = ruleset.start(None), ruleset.start(None)
    rng, same, chooser = Rng(4), Rng(4), random.Random(4)
    while True:
        referee.play_chance(at_once, rng)
        while singly.actor == CHANCE:
            referee.apply(singly, referee.sample(singly, same), None)
        assert (at_once.actor, ruleset.view(at_once, 0)) == (singly.actor, ruleset.view(singly, 0))
        if singly.ending:
            break
        move = chooser.choice(ruleset.legal(singly).listed())
        for state in (at_once, singly):
            referee.apply(state, move, None)


@every_game
def test_sampled_chance_agrees_with_the_odds(game):
    check_the_odds(game)


def imagined_by(match, seat, rng):
    shown = match.seat(seat)
    return match.game.ruleset.belief(seat, shown.view, shown.events).imagine(rng)


@every_game
def test_an_imagined_state_looks_the_same_and_policies_cannot_tell(game):
    ruleset, rng = game.ruleset, Rng(5)
    policies = [ruleset.policy("pupil"), ruleset.policy("master")]
    for number, match in enumerate(positions(game, 5)):
        true, imagined = match.state(), imagined_by(match, match.actor, rng)
        assert ruleset.view(imagined, match.actor) == match.view(match.actor)
        assert ruleset.legal(imagined).spans() == ruleset.legal(true).spans()
        for policy in policies:
            picks = {policy.choose(s, ruleset.legal(s), Rng(number)) for s in (true, imagined)}
            assert len(picks) == 1


@every_game
def test_no_word_to_a_seat_depends_on_what_it_cannot_see(game):
    ruleset, rng = game.ruleset, Rng(6)
    wording = ruleset.wording([f"Player {seat}" for seat in range(game.players)])

    def words(state):
        options = [wording.option(state, first) for first, _ in ruleset.legal(state).spans()]
        return wording.prompt(state), wording.waiting(state), wording.forced(state), options

    for match in islice(positions(game, 6), 150):
        assert words(imagined_by(match, match.actor, rng)) == words(match.state())


@every_game
@pytest.mark.parametrize("level", LEVELS)
def test_every_level_plays_legal_moves(game, level):
    bot = kwoon.bot(level, seed=1, effort=0.01)
    for match in islice(positions(game, 7), 0, 40, 4):
        assert bot.choose(match.seat(match.actor)) in match.moves()


@every_game
def test_the_terminal_draws_it_and_its_cards_have_faces(game):
    pen = Pen(Console(width=80))
    for match in islice(positions(game, 7), 0, 60, 6):
        board = drawing_for(pen, match).board(Framer(match, match.actor).frame())
        assert 0 < max(line.cell_len for line in board) <= 80
    for card in list(game.cards().values())[:3]:
        assert card_face(game.id, card).title == card["name"]


@every_game
def test_frames_offer_exactly_the_legal_moves_and_explain_the_rest(game):
    framers = {}
    for match in positions(game, 8):
        framer, told = framers.get(match.actor) or (Framer(match, match.actor, "de"), 0)
        frame = json.loads(json.dumps(framer.frame(told)))
        framers[match.actor] = framer, frame["told"]
        offered = [
            f"{option['move']}:{x + 1}" if "most" in option else option["move"]
            for option in frame["options"]
            for x in range(option.get("most", 1))
        ]
        assert offered == match.moves()
        playable = {card for option in frame["options"] for card in option["cards"]}
        assert set(frame["barred"]) == set(frame["view"].get("hand", ())) - playable
        assert all([frame["prompt"], *frame["barred"].values()])
    assert Framer(match, None).frame()["prompt"].endswith(".")


@every_game
def test_any_other_text_is_refused_with_a_reason_and_changes_nothing(game):
    rng = random.Random(9)
    words = [*game.cards(), "hth", "end", "take", "keep", "discard", "get-up", "challenge", "pass"]
    words += ["power-up", "flame", "dragon", "1", "2", "9", "0", "-1", "", "\x1b[2J"]
    for number, match in enumerate(positions(game, 9)):
        if number > 60:
            break
        before, legal = pictured(match), match.moves()
        pool = words + match.view(match.actor).get("hand", []) * 4
        for _ in range(12):
            text = rng.choice(pool)
            text += "".join(rng.choice(" ++:") + rng.choice(pool) for _ in range(rng.randrange(3)))
            if text not in legal:
                with pytest.raises(kwoon.IllegalMove, match=r"^[^\x1b]{10,}$"):
                    match.play(text)
        assert pictured(match) == before
