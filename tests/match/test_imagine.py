"""Looking ahead from a seat: imagined matches, rollouts and the coach's advice."""

import copy
import pickle
import random
from collections import Counter
from itertools import islice

import pytest

import kwoon
from tests.games.variants import VARIANTS, positions
from tests.plugin.packages import add_game, add_pushhands, packages

__all__ = ["packages"]

SMALL_DECK = [
    {"name": name, "copies": 5} for name in ("Energy Blast", "Discern", "Think", "Power Strike")
]
GAMES = {
    **{name: VARIANTS[name] for name in VARIANTS if name.startswith("effects-")},
    "reshuffled-powerup": kwoon.load("powerup", SMALL_DECK, hits=60),
    "wuerfel": VARIANTS["wuerfel-rules"],
    "film": kwoon.load("film", players=2, story=3),
}
every_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)

LAST_STONE = """
class Rules(GameState):
    def setup(self):
        self.stones = 3

    def moves(self):
        return [f"take {n}" for n in (1, 2) if n <= self.stones] + ["share"] * (self.stones == 3)

    def play(self, move):
        if move == "share":
            return self.finish([])
        self.stones -= int(move[-1])
        if self.stones:
            self.actor = 1 - self.actor
        else:
            self.finish([self.actor])

    def view(self, seat):
        return {"stones": self.stones}
"""


def play_on(match, seed, moves=10_000):
    choice = random.Random(seed)
    for _ in range(moves):
        if match.actor is not None:
            match.play(choice.choice(match.moves()))
    return match


def seats(match):
    return [match.seat(n) for n in range(match.game.players)], match.events(None)


def check_imagined(match):
    seat = match.seat(match.actor)
    imagined = seat.imagine(len(seat.events))
    assert isinstance(imagined, kwoon.Match)
    assert imagined.seat(seat.number) == seat
    assert imagined.view(None) == match.view(None)
    # No one is told what they did not really see, and all are told what a spectator saw.
    for other in range(match.game.players):
        told = zip(match.events(None), imagined.events(other), match.events(other), strict=True)
        for public, retold, true in told:
            assert public.items() <= retold.items() <= true.items()
    assert imagined.events(None) == match.events(None)
    bot = kwoon.bot("master", 1, effort=0.01)
    for _ in range(6):
        if imagined.actor is not None:
            later = imagined.seat(imagined.actor)
            assert later.imagine(1).seat(later.number) == later
            imagined.play(bot.choose(later))


@every_game
def test_an_imagined_match_fits_the_seat_and_bots_play_it_on(game):
    for match in islice(positions(game, 2), 0, 200, 13):
        check_imagined(match)


def test_the_other_seat_can_still_count_cards_after_a_reshuffle():
    match = next(
        match
        for match in positions(GAMES["reshuffled-powerup"], 2)
        if any(event.kind == "reshuffle" for event in match.events(None))
    )
    other, imagined = 1 - match.actor, match.seat(match.actor).imagine(1)
    true, retold = (
        [event for event in each.events(other) if event.kind == "reshuffle"]
        for each in (match, imagined)
    )
    assert retold == true


@every_game
def test_events_are_the_same_however_late_they_are_asked_for(game):
    start = play_on(game.start(3), 3, moves=5)
    seat = start.seat(start.actor)
    watched, unwatched = seat.imagine(4), seat.imagine(4)
    for step in range(25):
        seats(play_on(watched, step, moves=1))
        play_on(unwatched, step, moves=1)
    assert seats(watched) == seats(unwatched)
    assert len(watched.events(None)) > len(seat.events) + 10
    assert play_on(unwatched, 1).events(None)[-1].winners == unwatched.winners
    assert seat == start.seat(start.actor)


def test_copies_roll_the_same_dice_and_leave_each_other_alone():
    match = kwoon.load("heroes").start(1)
    seat = match.seat(match.actor)
    imagined = play_on(seat.imagine(), 1, moves=3)
    before = seats(imagined)
    twins = [imagined.copy(), copy.deepcopy(imagined), pickle.loads(pickle.dumps(imagined))]
    quitter = imagined.copy()
    quitter.resign(0)
    assert (quitter.winners, quitter.moves(), quitter.events(0)[-1].kind) == ((1,), [], "end")
    assert seats(pickle.loads(pickle.dumps(quitter))) == seats(quitter)
    ends = [seats(play_on(twin, 2)) for twin in twins]
    assert seats(imagined) == before
    assert ends == [seats(play_on(imagined, 2))] * 3
    assert pickle.loads(pickle.dumps(seat)) == seat


def test_the_unseen_cards_are_dealt_fairly():
    deck = [{"name": "Jab", "copies": 3, "plain": 1}, {"name": "Hook", "copies": 1, "plain": 2}]
    match = kwoon.load("heroes", deck, hand=1).start(1)
    seat = match.seat(match.actor)
    other = 1 - seat.number
    hands = Counter(seat.imagine(seed).view(other)["hand"][0] for seed in range(400))
    assert hands["hook"] == pytest.approx(100, abs=25)
    assert len({seat.imagine().view(other)["hand"][0] for _ in range(100)}) == 2


def dealt(game, pick):
    """A match at its first decision. `pick` chooses the cards that the first to move cannot see."""
    true = game.start(5)
    match, seat = game.start(manual=True), true.actor
    for step in true.steps:
        probe = match.copy()
        probe.play(step.move if step.move in probe.moves() else probe.moves()[0])
        event = probe.events(seat, len(match.events(seat)))[0]
        hidden = "card" not in event if event.kind == "draw" else "move" not in event
        if hidden and step.move.startswith("draw"):
            match.play(pick([move for move in match.moves() if move not in seen_draws(true)]))
        else:
            match = probe
    return match


def seen_draws(match):
    return {f"draw {card}" for card in match.view(match.actor)["hand"]}


def check_no_secret_counts(game):
    matches = [dealt(game, pick) for pick in (min, max)]
    assert matches[0].record() != matches[1].record()
    answers = []
    for seat in (match.seat(match.actor) for match in matches):
        future = seats(play_on(seat.imagine(1), 1, moves=20))
        shares = [seat.rollouts(move, 6, "pupil", 1) for move in seat.moves[:2]]
        answers.append((seat, future, shares, kwoon.advise(seat, 1, effort=0.01)))
    assert answers[0] == answers[1]


@pytest.mark.parametrize("name", ["heroes", "powerup", "skirmish"])
def test_nothing_depends_on_a_hidden_card(name):
    small = {"powerup": {"hits": 10}, "skirmish": {"map": ["1.2", "..."], "life": 3}}
    check_no_secret_counts(kwoon.load(name, **small.get(name, {})))


def test_an_added_game_with_secrets_is_imagined_too(packages):
    add_pushhands(packages)
    game = kwoon.load("pushhands")
    check_no_secret_counts(game)
    for match in islice(positions(game, 1), 4):
        check_imagined(match)


def test_rollouts_give_the_share_of_wins_and_split_a_draw(packages):
    add_game(packages, "stones", LAST_STONE)
    match = kwoon.load("stones").start(1)
    seat = match.seat(0)
    check_imagined(match)
    assert (seat.rollouts("take 2"), seat.rollouts("share")) == (0, 0.5)
    assert seat.rollouts("take 1", 600, "random", 1) == pytest.approx(0.5, abs=0.06)
    match.play("take 1")
    assert match.seat(1).rollouts("take 2", 3) == 1
    assert kwoon.advise(match.seat(1), 1, 0.1)[0].move == "take 2"


def test_partners_win_together_and_rivals_split_a_tie():
    teams, three = GAMES["effects-skirmish"].ruleset, GAMES["wuerfel"].ruleset
    assert [teams.share(0b1010, seat) for seat in range(4)] == [0, 1, 0, 1]
    assert [three.share(0b101, seat) for seat in range(3)] == [0.5, 0, 0.5]
    assert [GAMES["film"].ruleset.share(winners, 1) for winners in (0, 0b11)] == [0, 1]


@every_game
def test_rollouts_and_advice_repeat_for_a_seed(game):
    match = play_on(game.start(1), 1, moves=4)
    seat, again = match.seat(match.actor), match.seat(match.actor)
    shares = [each.rollouts(seat.moves[0], 2, seed=1) for each in (seat, seat, again)]
    assert shares == [shares[0]] * 3
    advice = kwoon.advise(seat, seed=1, effort=0.01)
    assert advice == kwoon.advise(again, seed=1, effort=0.01)
    moves, chances = [each.move for each in advice], [each.chance for each in advice]
    assert Counter(moves) <= Counter(seat.moves)
    assert [1, *chances, 0] == sorted([1, *chances, 0], reverse=True)


@pytest.mark.parametrize(
    ("ask", "complaint"),
    [
        (lambda seat, _: seat.imagine("x"), "seed must be a whole number"),
        (lambda seat, _: seat.imagine().record(), "imagined match has no record"),
        (lambda seat, _: seat.imagine().play("fly"), "'fly' is not a move here"),
        (lambda seat, _: seat.rollouts("fly"), "'fly' is not a move here"),
        (lambda seat, _: seat.rollouts(["hth"]), "A move is a short text"),
        (lambda seat, _: seat.rollouts("hth", 0), "count must be a whole number"),
        (lambda seat, _: seat.rollouts("hth", 2.5), "count must be a whole number"),
        (lambda seat, _: seat.rollouts("hth", level="mastr"), "Did you mean master"),
        (lambda seat, _: seat.rollouts("hth", level="grandmaster"), r"ask kwoon\.advise"),
        (lambda seat, _: kwoon.advise(seat, effort=0), "effort must be above 0"),
        (lambda seat, _: kwoon.advise(seat.view), "takes a seat"),
        (lambda _, waiting: waiting.imagine(), "not to move"),
        (lambda _, waiting: waiting.rollouts("hth"), "not to move"),
        (lambda _, waiting: kwoon.advise(waiting), "not to move"),
    ],
)
def test_bad_input_is_explained(ask, complaint):
    match = kwoon.load("powerup").start(1)
    with pytest.raises(ValueError, match=complaint):
        ask(match.seat(match.actor), match.seat(1 - match.actor))
