"""Decks of random special cards: whatever a designer may write must play to its end."""

import json
import random
from itertools import islice

import pytest

import kwoon
from kwoon.adapters.episode import EncodedGame
from kwoon.adapters.pettingzoo import KwoonEnv
from kwoon.art import card_face
from kwoon.bots.coach.decision import Decision
from kwoon.games.powerup.rules.in_play import out_of_the_deck
from kwoon.kernel.rng import Rng
from kwoon.match.frames import Framer
from tests.games.powerup_ideas import random_game
from tests.games.test_every_game import imagined_by
from tests.games.variants import pictured

SEEDS = range(12)


def decisions(game, seed):
    """A match in which each move is the master's or a random one, yielded before each."""
    match, rng, master = game.start(seed=seed), random.Random(seed), kwoon.bot("master", seed=1)
    for _ in range(3000):
        if match.actor is None:
            return
        yield match
        legal = match.moves()
        match.play(
            master.choose(match.seat(match.actor)) if rng.random() < 0.5 else rng.choice(legal)
        )
    pytest.fail("The game does not end.")


def check_the_table(game, duel):
    piles = [duel.deck, duel.discards, *(fighter.hand for fighter in duel.fighters)]
    piles.append(out_of_the_deck(duel, duel.extras))
    counts = [sum(each) for each in zip(*(pile.counts for pile in piles), strict=True)]
    assert counts == [row["copies"] for row in game.cards().values()]
    assert min(n for pile in (*piles, duel.extras.aside) for n in pile.counts) >= 0
    assert min(*duel.extras.charges, *(fighter.power for fighter in duel.fighters)) >= 0
    assert min(fighter.hits for fighter in duel.fighters) > 0


def all_that_is_said(game, state, seat):
    ruleset = game.ruleset
    wording, legal = ruleset.wording(["A", "B"]), ruleset.legal(state)
    model = ruleset.search_model()
    policies = ruleset.policy("master"), model, model.quick_policy()
    return [
        ruleset.view(state, seat),
        EncodedGame(game).tensor.observe(state, seat, ()).tolist(),
        [policy.choose(state, legal, Rng(1)) for policy in policies],
        [wording.option(state, first) for first, _ in legal.spans()],
        (wording.prompt(state), wording.forced(state), wording.shortcuts(state)),
    ]


@pytest.mark.parametrize("seed", SEEDS)
def test_a_random_deck_plays_to_its_end_and_keeps_its_secrets(seed):
    game, rng = random_game(seed), Rng(seed)
    for match in decisions(game, seed):
        seat, true = match.actor, match.state()
        assert len(set(match.moves())) == len(match.moves()) > 0
        imagined = imagined_by(match, seat, rng)
        check_the_table(game, true)
        check_the_table(game, imagined)
        assert all_that_is_said(game, imagined, seat) == all_that_is_said(game, true, seat)
        known = game.ruleset.belief(seat, match.view(seat), match.events(seat)).known
        hands = (state.fighters[1 - seat].hand.counts for state in (known, true))
        assert all(certain <= held for certain, held in zip(*hands, strict=True))
    assert pictured(kwoon.replay(json.loads(json.dumps(match.record())))) == pictured(match)
    assert all(line["text"] or line["event"] for line in Framer(match, None).story())
    assert not any("card" in event for event in match.events(None) if event.kind == "draw")


@pytest.mark.parametrize("seed", SEEDS[:4])
def test_a_random_deck_has_faces_reasons_refusals_and_a_grandmaster(seed, monkeypatch):
    monkeypatch.setattr("kwoon.bots.coach.decision.WORLDS", 2)
    game, grandmaster = random_game(100 + seed), kwoon.bot("grandmaster", seed=1, effort=0.005)
    for card in game.cards().values():
        assert not card_face("powerup", card).warnings
    for match in decisions(game, seed):
        seat = match.seat(match.actor)
        assert all(Framer(match, match.actor).frame()["barred"].values())
        move = grandmaster.choose(seat)
        assert Decision(seat, ["A", "B"], "en").reason(move).endswith(".")
        for card in set(seat.view["hand"]):
            for text in {card, f"{card}:99999", f"hth+{card}", "power-up"} - set(seat.moves):
                with pytest.raises(kwoon.IllegalMove, match=r"\w{3}"):
                    match.play(text)


@pytest.mark.parametrize("seed", SEEDS[:4])
def test_a_random_deck_has_actions_and_observations(seed):
    table, rng = KwoonEnv(random_game(200 + seed)), random.Random(seed)
    table.reset(seed=seed)
    for agent in table.agent_iter(5000):
        seen, _, over, cut_short, _ = table.last()
        assert table.observation_space(agent).contains(seen)
        table.step(None if over or cut_short else rng.choice(seen["action_mask"].nonzero()[0]))
    assert kwoon.replay(table.record()).ending


@pytest.mark.parametrize("seed", SEEDS)
def test_a_play_is_judged_alike_among_only_its_own_cards(seed, monkeypatch):
    monkeypatch.setattr("kwoon.games.powerup.ruleset.FEW_PLAYS", 0)
    game = random_game(seed)
    ruleset, plays = game.ruleset, {""}
    for match in islice(decisions(game, seed), 60):
        state = match.state()
        legal = {
            ruleset.write(state, span[0]).partition(":")[0]: span
            for span in ruleset.legal(state).spans()
        }
        plays |= legal.keys()
        for play in plays:
            some = set(ruleset.legal_like(state, play).spans())
            assert some <= set(legal.values())
            assert play not in legal or legal[play] in some
