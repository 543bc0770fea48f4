"""Positions with one right answer."""

from collections import Counter

import pytest

import kwoon
from kwoon.bots.search import appraise
from kwoon.games.wuerfel.bots.odds import chance_to_beat
from kwoon.games.wuerfel.rules.dice import dice_of
from kwoon.kernel.rng import Rng


def table(name, *moves, **rules):
    match = kwoon.load(name, **rules).start(manual=True)
    for move in ", ".join(moves).split(", "):
        match.play(move)
    return match


def each(verb, things):
    return ", ".join(f"{verb} {thing}" for thing in things.split())


def choice(match, effort=0.05):
    return kwoon.bot("grandmaster", 1, effort).choose(match.seat(match.actor))


def imagined_hands(match, times=200):
    """The opponent's hand in each state that the seat to move imagines."""
    seat, ruleset, rng = match.seat(match.actor), match.game.ruleset, Rng(1)
    belief = ruleset.informed_belief(seat.number, seat.view, seat.events)
    other = 1 - seat.number
    return [ruleset.view(belief.imagine(rng), other)["hand"] for _ in range(times)]


SEAT_0_ATTACKS = each("roll", "6 6 1 1") + ", attack-first"
SEAT_0_STARTS = each("roll", "6 1")


def test_heroes_takes_a_sure_kill():
    hands = each("draw", "special-attack spin high-attack low-attack")
    blows = "defend-first, high-attack, take, low-attack, take, end"
    match = table("heroes", hands, each("roll", "6 6 1 1"), blows, life=5, hand=2)
    best = appraise(match.seat(0), Rng(1), 0.05)[0]
    assert (best.move, best.win_chance, best.standard_error) == ("special-attack+spin", 1, 0)
    assert choice(match) == "special-attack+spin"


def test_heroes_answers_a_lethal_blow_with_the_only_card_that_is_enough():
    hands = each("draw", "special-attack spin slip dodge")
    match = table("heroes", hands, SEAT_0_ATTACKS, "special-attack+spin", life=3, hand=2)
    assert choice(match) == "dodge"


def test_heroes_plays_an_invented_card_by_its_effects():
    deck = [
        {"name": "Pat", "copies": 10, "type": "attack", "high": 1},
        {"name": "Umbrella", "copies": 3, "type": "defense", "escape_high": 9},
        {"name": "Anvil", "copies": 3, "type": "attack", "high": 9},
    ]
    hands = each("draw", "pat anvil umbrella pat")
    match = table("heroes", hands, SEAT_0_ATTACKS, "pat", deck=deck, hand=2)
    assert choice(match, 0.1) == "take"
    match.play("take")
    match.play("anvil")
    assert choice(match) == "umbrella"


def test_heroes_doubts_a_defense_that_was_not_played():
    hands = each("draw", "high-attack combo slip stand leap spin")
    match = table("heroes", hands, SEAT_0_ATTACKS, "high-attack, take", hand=3)
    cards = [card for hand in imagined_hands(match) for card in hand]
    assert 0 < cards.count("high-defense") < cards.count("low-defense") / 3


def test_power_up_does_not_drain_its_last_hits():
    hands = each("draw", "physical-drain block block think think think")
    match = table("powerup", hands, SEAT_0_STARTS, "draw block, power-up, roll 6, roll 6", hits=3)
    assert choice(match) == "end"


def test_power_up_answers_a_lethal_blow():
    hands = each("draw", "energy-blast think think block hypersonic-dodge think")
    match = table("powerup", hands, SEAT_0_STARTS, "draw think, energy-blast", hits=2)
    assert choice(match) == "hypersonic-dodge"


def test_power_up_remembers_discern_and_strikes_where_there_is_no_defense():
    hands = each("draw", "discern energy-blast special-technique reflection deflection deflection")
    match = table("powerup", hands, SEAT_0_STARTS, "draw think, discern, draw think", hits=2)
    assert all(hand == match.view(1)["hand"] for hand in imagined_hands(match, 10))
    assert choice(match) == "hth+special-technique"


@pytest.mark.parametrize(
    ("exact", "percents"), [(False, [88.27, 55.88, 26.14]), (True, [88.20, 55.81, 26.14])]
)
def test_wuerfel_odds_of_one_known_card(exact, percents):
    setup = kwoon.load("wuerfel", exact=exact).ruleset.setup
    odds = [chance_to_beat(setup, fighter) for fighter in setup.fighters[:3]]
    assert [round(100 * chance, 2) for chance in odds] == percents


def test_wuerfel_odds_follow_the_dice():
    deck = [
        {"name": "Ember", "copies": 4, "school": "flame", "symbols": 4, "points": 1},
        {"name": "Flame", "copies": 1, "type": "face"},
        {"name": "Blank", "copies": 1, "type": "face"},
    ]
    setup = kwoon.load("wuerfel", deck=deck).ruleset.setup
    # Every roll must show a flame, and every flame is kept.
    two = 1 / 4 + 2 / 4 / 2
    three = (1 + 3 / 2 + 3 * two) / 8
    assert chance_to_beat(setup, setup.fighters[0]) == (1 + 4 / 2 + 6 * two + 4 * three) / 16


def turn(faces, place=None, new_card=None):
    moves = [each("roll", faces), f"keep {faces}"]
    moves += [f"challenge {place}"] if place else []
    return ", ".join(moves + ([f"draw {new_card}"] if new_card else []))


ROW = each("draw", "flame-pupil waves-grand-master leaf-pupil leaf-master")


def test_wuerfel_names_the_best_card_with_four_dragons():
    match = table("wuerfel", ROW, turn("dragon dragon dragon dragon"))
    assert choice(match) == "challenge 2 waves-grand-master"


def test_wuerfel_passes_up_a_sure_card_that_cannot_win_the_game():
    first = turn("leaf leaf leaf blank", 4, "waves-pupil")
    match = table("wuerfel", ROW, first, each("roll", "flame flame waves waves"), cards_to_win=1)
    best = appraise(match.seat(1), Rng(1), 0.05)[0]
    assert best.move == choice(match) == "keep waves waves"
    setup = match.game.ruleset.setup
    grand_master = setup.fighters[setup.ids.index("waves-grand-master")]
    odds = chance_to_beat(setup, grand_master, dice_of(["waves", "waves"]))
    assert best.win_chance == pytest.approx(odds, abs=1e-4)


def test_wuerfel_misses_on_purpose_when_the_last_card_would_lose():
    row = each("draw", "flame-master waves-grand-master leaf-grand-master flame-pupil")
    opening = [
        turn("flame flame flame blank", 1, "waves-pupil"),
        turn("waves waves waves waves", 2, "flame-grand-master"),
        turn("waves waves blank blank", 1, "waves-master"),
        turn("leaf leaf leaf leaf", 3, "leaf-master"),
    ]
    # The pupil in place 4 would end the game at 7 points to 8.
    match = table("wuerfel", row, *opening, turn("flame flame blank blank"), cards_to_win=3)
    assert choice(match) != "challenge 4"


@pytest.mark.parametrize(
    ("game", "liked", "ready"),
    [
        ("heroes", {"dodge", "slip"}, lambda view: view["phase"] == "order" and view["round"] > 1),
        ("powerup", {"multiple-image-attack", "hypersonic-dodge"}, lambda view: view["turn"] == 30),
    ],
)
def test_the_imagined_hand_has_the_cards_that_strong_players_keep(game, liked, ready):
    table, player, rng = kwoon.load(game), kwoon.bot("grandmaster", 1, 0.001), Rng(1)
    ruleset, counts = table.ruleset, Counter()

    def count(name, state, seat):
        counts[name] += sum(card in liked for card in ruleset.view(state, 1 - seat)["hand"])

    for seed in range(30):
        match = table.start(seed)
        while match.actor is not None and match.view(None).get("turn", 0) <= 30:
            seat = match.seat(match.actor)
            if ready(seat.view):
                known = seat.number, seat.view, seat.events
                for _ in range(5):
                    count("true", match.state(), seat.number)
                    count("plain", ruleset.belief(*known).imagine(rng), seat.number)
                    count("informed", ruleset.informed_belief(*known).imagine(rng), seat.number)
            match.play(player.choose(seat))
    misses = {name: abs(counts[name] - counts["true"]) for name in ("informed", "plain")}
    assert misses["informed"] < misses["plain"] * 2 / 3
