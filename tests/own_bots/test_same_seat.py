"""A bot is given the same `Seat` in the library, the terminal, the server and at a joined table."""

import json
import pickle
import random

import pytest

import kwoon
from kwoon import catalog
from kwoon.match.table import seat_json, seating
from kwoon.match.table.host import Host
from kwoon.match.table.state import Chair, TableSetup, TableState
from tests.games.variants import VARIANTS
from tests.own_bots.bots import Dreamer
from tests.own_bots.helpers import DREAMER, invite, meanwhile
from tests.web.helpers import ATTACKS, DEFENSES, SEED, heroes_opening, refused


def typed(value):
    """Unequal if any type differs, as a list does from a tuple, or True from 1."""
    if isinstance(value, dict):
        return type(value), [(typed(key), typed(each)) for key, each in value.items()]
    if isinstance(value, list | tuple):
        return type(value), [typed(each) for each in value]
    return type(value), value


def facts(seat):
    game = seat.game
    cards = [game.cards(each) for each in range(game.players)]
    fields = seat.number, seat.view, seat.moves, seat.events, game.id, game.rules, cards
    return type(seat), typed(fields)


def test_one_seeded_game_is_the_same_everywhere(notes, serve, kwoon_command):
    name, rules, decks = "heroes", {"life": 4}, ["crane", "drunken"]

    def diary():
        return [(asked, facts(seat)) for asked, _, seat in notes.diary()]

    flags = [f"--rule {rule}={value}" for rule, value in rules.items()]
    flags += [f"--deck {deck}" for deck in decks]
    flags += [f"--seats pupil,{DREAMER} --seed {SEED} --save game.json"]
    assert kwoon_command("play", name, *flags).status == 0
    in_terminal = diary()
    played = kwoon.replay(json.loads((notes.folder / "game.json").read_text(encoding="utf-8")))
    rival = [step.move for step in played.steps if step.actor == 0]

    game = kwoon.load(name, decks, **rules)
    match, bot, moves = game.start(SEED), Dreamer(), iter(rival)
    while not match.ending:
        match.play(bot.choose(match.seat(1)) if match.actor else next(moves))
    in_library = diary()
    assert len(in_library) > 3
    assert in_terminal == in_library

    def play_rival(person):
        for move in rival:
            person.turn()
            person.play(move)
        assert person.turn()["ending"]

    site, wish = serve({"Di": DREAMER}), {"rules": rules, "decks": match.record().get("decks")}
    play_rival(site.create(name, ["human", "Di"], **wish)[0])
    assert diary() == in_library

    host, url = invite(site, name, **wish)
    hosting = meanwhile(lambda: play_rival(host))
    assert kwoon_command("join", url, "--bot", DREAMER).status == 0
    hosting.result(20)
    assert diary() == in_library


GAMES = VARIANTS | {"film": kwoon.load("film", story=3, players=2)}


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_seat_of_any_game_comes_through_json_and_pickle_unchanged(game):
    match, rng, ruleset = game.start(1), random.Random(1), game.ruleset
    setup = TableSetup(game.id, ruleset.chosen, ruleset.stored_decks, 1)
    chairs = tuple(Chair(str(n), seating.JOINED, str(n)) for n in range(game.players))
    host, remade = Host(setup, TableState(chairs), match), None
    for number in range(121):
        if match.ending:
            break
        if number % 30 == 0:
            seat = match.seat(match.actor)
            sent = json.loads(json.dumps(seat_json.for_program(host, seat.number, seat.moves, 0)))
            remade = remade or catalog.make(*sent["game"].values())
            received = seat_json.read_seat(sent, remade)
            assert facts(received) == facts(seat) == facts(pickle.loads(pickle.dumps(seat)))
            assert received.imagine(1).view(0) == seat.imagine(1).view(0)
        match.play(rng.choice(match.moves()))


def test_what_a_joined_bot_is_sent_depends_on_neither_the_other_hand_nor_the_seed(serve):
    site, sent = serve(), []

    def as_program(host):
        return host.change(host.state.with_chairs([0], bot=seating.JOINED))

    for theirs, seed in ((ATTACKS, 1), (DEFENSES, 2)):
        guest, _ = site.rig("heroes", heroes_opening(theirs), seed=seed)
        site.run(site.run(site.registry.find(guest.table)).act(as_program))
        sent.append(guest.get("seat").raise_for_status().text)
    assert sent[0] == sent[1]


def test_a_person_or_a_spectator_cannot_read_a_bots_perfect_memory(serve):
    person, _ = serve().create("wuerfel")
    assert refused(person.get("seat")) == (403, "seat")
    assert refused(person.spectator.get("seat")) == (401, "token")
