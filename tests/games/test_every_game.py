"""What must hold of any game, with any house rules and cards."""

import copy
import json
import pickle
import random
from collections import Counter

import pytest

import kwoon
from kwoon.kernel.deck import card_id
from kwoon.kernel.rng import Rng
from kwoon.match import notation
from kwoon.match.frames import Framer
from tests.games.variants import VARIANTS, pictured, positions

every_game = pytest.mark.parametrize("game", VARIANTS.values(), ids=VARIANTS)


def cards_on_the_table(match):
    state = match.state()
    if match.game.id == "heroes":
        piles = [[each.deck, each.hand, each.discards] for each in state.fighters]
        return [[sum(n) for n in zip(*(p.counts for p in own), strict=True)] for own in piles]
    if match.game.id == "powerup":
        piles = [state.deck, state.discards, *(fighter.hand for fighter in state.fighters)]
        return [sum(n) for n in zip(*(pile.counts for pile in piles), strict=True)]
    counts = enumerate(zip(*(pile.counts for pile in [state.pile, *state.won]), strict=True))
    return [sum(n) + state.row.count(kind) for kind, n in counts]


@every_game
def test_cards_are_conserved_and_someone_can_always_move(game):
    for seed in range(3):
        whole = cards_on_the_table(game.start(manual=True))
        for match in positions(game, seed):
            assert cards_on_the_table(match) == whole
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
def test_sampled_chance_agrees_with_the_odds(game):
    *_, played = positions(game, 4)
    match, rng, checked = game.start(manual=True), Rng(1), set()
    for step in played.steps:
        kind = step.move.split()[0]
        if match.actor == kwoon.CHANCE and kind not in checked:
            checked.add(kind)
            drawn = Counter(game.ruleset.referee.sample(match.state(), rng) for _ in range(4000))
            seen = {game.ruleset.write(match.state(), move): n / 4000 for move, n in drawn.items()}
            assert seen == pytest.approx(match.odds(), abs=0.03)
        match.play(step.move)
    assert checked >= {"draw", "roll"}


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
def test_perfect_memory_never_rules_out_the_truth(game):
    for seed in range(3):
        for match in positions(game, seed):
            seat = match.seat(match.actor)
            known = game.ruleset.belief(seat.number, seat.view, seat.events).known
            if game.id == "wuerfel":
                assert (known.row, known.pile.counts) == (
                    match.state().row,
                    match.state().pile.counts,
                )
                continue
            certain, true = (s.fighters[1 - seat.number].hand for s in (known, match.state()))
            assert all(a <= b for a, b in zip(certain.counts, true.counts, strict=True))


def with_another_hand(match, seat, rng):
    """The same game, but for a card that `seat` has drawn and not shown, or None."""
    hand, moves = match.view(seat)["hand"], [step.move for step in match.steps]
    events = match.events(seat)
    draws = [
        index
        for index, step in enumerate(match.steps)
        if step.move.startswith("draw") and events[step.events].get("card") in hand
    ]
    if not draws:
        return None
    moves[draws[-1]] = f"draw {rng.choice(list(match.game.cards(seat)))}"
    try:
        twin = kwoon.replay(match.record() | {"moves": moves})
    except kwoon.IllegalMove:
        return None
    # Discern and a remade deck show hands fairly.
    shown = {event.kind for event in events[match.steps[draws[-1]].events :]}
    return None if shown & {"discern", "reshuffle"} or twin.view(seat)["hand"] == hand else twin


@pytest.mark.parametrize("name", ["heroes", "powerup"])
def test_a_hidden_card_changes_nothing_for_the_other_seat(name):
    rng, phases = random.Random(6), set()
    for seed in range(4):
        for number, match in enumerate(positions(VARIANTS[name], seed)):
            phase = match.view(None)["phase"]
            if number > 120 or (phase in phases and rng.random() > 0.06):
                continue
            for seat in (0, 1):
                twin = with_another_hand(match, 1 - seat, rng)
                if twin is None:
                    continue
                for viewer in (seat, None):
                    assert Framer(twin, viewer).frame() == Framer(match, viewer).frame()
                assert twin.seat(seat) == match.seat(seat)
                if seat == match.actor:
                    phases.add(phase)
                    for level in ("pupil", "master"):
                        moves = {kwoon.bot(level, 1).choose(m.seat(seat)) for m in (match, twin)}
                        assert len(moves) == 1
    assert len(phases) >= 4


@pytest.mark.parametrize("name", ["heroes", "powerup", "wuerfel"])
def test_renaming_every_card_changes_no_seeded_game(name):
    original = kwoon.load(name)
    cards = list(original.cards().values())
    renamed = [card | {"name": f"Card {99 - number}"} for number, card in enumerate(cards)]
    ids = {
        card_id(new["name"]): card_id(old["name"]) for new, old in zip(renamed, cards, strict=True)
    }
    stories = []
    for game in (original, kwoon.load(name, deck=renamed)):
        match, bots = game.start(seed=7), [kwoon.bot("master", 1), kwoon.bot("pupil", 2)]
        while match.actor is not None:
            match.play(bots[match.actor].choose(match.seat(match.actor)))
        stories.append(" ".join(match.record()["moves"]))
    for new, old in ids.items():
        stories[1] = stories[1].replace(new, old)
    assert stories[0] == stories[1]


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
