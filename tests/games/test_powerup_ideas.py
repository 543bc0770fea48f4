"""Card ideas, each built from a spreadsheet's row: what it does, and when the bots play it."""

import pytest
from rich.console import Console

import kwoon
from kwoon.games.powerup.effects import words
from kwoon.games.powerup.printing import PIECES
from kwoon.games.powerup.rules import effect
from kwoon.games.powerup.vocabulary import VOCABULARY, describe
from kwoon.kernel.deck import DeckError
from kwoon.kernel.rng import Rng
from kwoon.terminal.pen import Pen
from kwoon.terminal.plain import drawing_for
from tests.games.powerup_ideas import IDEAS, IN_THE_MANUAL, deck_with
from tests.games.tables import frame, play, powerup, previews, refusal

# A turn passes, and the next begins. Whoever powers up in it gains 2.
NEXT = "end, draw think"
REST = f"power-up, roll 1, roll 1, {NEXT}"


def table(active, other="", **rules):
    ideas = sorted({*active.split(), *other.split()} & IDEAS.keys())
    return powerup(active, other, deck=deck_with(*ideas), **{"hand_limit": 20, **rules})


def played(hands, moves, **rules):
    """`hands` has a / between the two. A die is written as its pips alone."""
    steps = [f"roll {step}" if step.isdigit() else step for step in moves.split(", ") if step]
    match = table(*hands.split("/"), **rules)
    # There are only five Thinks to draw.
    spare = iter(["think"] * 5 + ["homing"] * 5)
    for step in steps:
        match.play(f"draw {next(spare)}" if step == "draw think" else step)
    return match


BLAST = "energy-blast, take"
# Each idea's hands, its moves, and then the hits and the power.
SCENARIOS = [
    ("golden-form", "golden-form, hth, take, 3, 4", [100, 93], [7, 10]),
    ("golden-form", f"golden-form, {REST}, {REST}, {REST}, {REST}, hth, take, 3, 4", [100, 93],
     [7, 14]),
    ("golden-form", f"golden-form, {', '.join([REST] * 6)}, hth, take, 3", [100, 97], [9, 16]),
    ("energy-blast/beam-struggle", "energy-blast, beam-struggle, 2, 3, 4, 4, 4", [93, 100], [7, 7]),
    ("energy-blast/beam-struggle", "energy-blast, beam-struggle, 6, 6, 1, 1, 1", [100, 91], [7, 7]),
    ("energy-blast/beam-struggle", "energy-blast, beam-struggle, 3, 3, 2, 2, 2", [100, 100],
     [7, 7]),
    ("energy-blast/beam-struggle energy-bomb",
     "energy-blast, beam-struggle+energy-bomb:1, 1, 1, 6, 6, 6, 6", [78, 100], [7, 2]),
    ("energy-blast homing/blink", "energy-blast, blink, take, 5", [95, 100], [7, 6]),
    ("block/blink", "hth, blink, block", [100, 100], [8, 6]),
    ("healing-bean physical-drain", "physical-drain:40, healing-bean, power-up, 1, 1", [90, 100],
     [52, 10]),
    ("gathered-star", f"gathered-star, {NEXT}, {REST}, {REST}, {REST}, take, {'3, ' * 10}take",
     [100, 70], [7, 14]),
    ("blinding-flash/block", "blinding-flash, hth, take, 6", [100, 94], [7, 10]),
    ("energy-blast/absorb", "energy-blast, absorb, 5, 6", [100, 100], [7, 18]),
    ("overdrive", "overdrive:3, hth, take, 1, 2, 3, 4", [97, 90], [9, 10]),
    ("overdrive boost-speed", "overdrive:1, hth, take, 1, 2, boost-speed, hth, take, 4", [99, 93],
     [6, 10]),
    ("battle-armor", f"battle-armor, {REST}, hth, take, 5", [98, 100], [10, 9]),
    ("regrowth physical-drain", f"physical-drain:9, regrowth, {REST}, {REST}, 4", [95, 100],
     [18, 12]),
    ("venom-fang", f"hth+venom-fang, take, 1, 1, {NEXT}, {', '.join([REST] * 6)}", [100, 89],
     [13, 16]),
    ("venom-fang/block", f"hth+venom-fang, block, {NEXT}", [100, 100], [7, 9]),
    ("energy-thief", "energy-thief", [100, 100], [15, 5]),
    ("paralyse", f"paralyse, {REST}, {NEXT}", [100, 100], [9, 10]),
    ("inner-calm energy-blast", f"inner-calm, {BLAST}, 1, 1, take", [100, 98], [7, 10]),
    ("last-stand physical-drain",
     f"physical-drain:80, {REST}, {REST}, last-stand, take, {'1, ' * 8}take", [20, 92], [89, 12]),
    ("cornered-fist", "hth+cornered-fist, take, 1, 1", [100, 98], [8, 10]),
    ("cornered-fist physical-drain",
     f"physical-drain:70, {REST}, {REST}, hth+cornered-fist, take, 1, 1, 1, 1, 1", [30, 95],
     [80, 12]),
    ("battle-armor/shatter", f"battle-armor, {REST}, shatter, hth, take, 5", [95, 100], [10, 8]),
    ("venom-fang/antidote", f"hth+venom-fang, take, 1, 1, {NEXT}, antidote, {REST}, {REST}",
     [100, 97], [9, 12]),
    ("vampire-ray overdrive/deflection", "overdrive:1, vampire-ray, take, 2, 2, 2, deflection:1",
     [100, 95], [6, 9]),
    ("rage fury-cannon", f"rage, {REST}, hth, take, 1, {NEXT}, fury-cannon, take, 2, 3, take",
     [99, 95], [11, 9]),
    ("gather-ki fury-cannon", f"gather-ki, {REST}, {REST}, fury-cannon, take, 1, 1, 1, 1, take",
     [100, 96], [12, 12]),
    ("self-destruct", "self-destruct", [70, 60], [10, 10]),
    ("gravity-room", "gravity-room, power-up, 1, 2, 3", [100, 100], [12, 10]),
    ("afterimage/boost-speed", f"afterimage, {REST}, hth, take, 6, boost-speed, hth, take, 2",
     [98, 100], [10, 6]),
    ("barrier/boost-speed", f"barrier, 1, 2, 4, {REST}, hth, take, 6, boost-speed, hth, take, 5",
     [96, 100], [9, 6]),
    ("drill-beam/deflection", "drill-beam, take, 1, 2, 3, take", [100, 94], [4, 10]),
    ("sap/energy-blast", f"sap, {REST}, {BLAST}, 4, take", [96, 100], [11, 7]),
    ("foresight", f"foresight, {REST}, {REST}, draw block", [100, 100], [10, 12]),
    ("thorn-aura", f"thorn-aura, {REST}, hth, take, 5", [95, 98], [10, 9]),
    ("second-wind physical-drain", f"second-wind, physical-drain:99, {REST}, hth, take, 5",
     [20, 100], [106, 9]),
    ("red-aura", f"red-aura, hth, take, 5, {NEXT}, {REST}", [96, 90], [9, 12]),
    ("burn-memories", "burn-memories, discard super-power-up, discard super-power-up", [100, 100],
     [22, 10]),
    ("energy-blast/tough-it-out", "energy-blast, tough-it-out, 5, 5, take", [100, 96], [7, 11]),
    ("hyper-speed", f"hyper-speed, {REST}, {REST}, hth, take, 1, hth, take, 2", [100, 97], [7, 12]),
    ("energy-blast life-bomb", "energy-blast+life-bomb:2, take, 1, 1, 1, 1, take", [94, 96],
     [7, 10]),
    ("final-flash", "final-flash:2, take, 3, 3, take", [100, 94], [0, 6]),
    ("feint-shot boost-speed/hypersonic-dodge",
     "feint-shot, hypersonic-dodge, pass, boost-speed, hth, take, 1", [100, 95], [6, 7]),
    ("heavy-air/energy-blast", f"heavy-air, {REST}, {BLAST}, 1, 1, take", [98, 100], [10, 5]),
    ("/disarming-block", "hth, disarming-block, lose super-power-up, draw block", [100, 100],
     [9, 8]),
    ("pride physical-drain", f"physical-drain:25, {REST}, {REST}, pride, take, 1, 1, 1, take",
     [75, 97], [34, 12]),
    ("emptying-roar physical-drain", "physical-drain:1, emptying-roar", [99, 89], [0, 10]),
]  # fmt: skip


@pytest.mark.parametrize(("hands", "moves", "hits", "power"), SCENARIOS)
def test_an_idea_does_what_it_says(hands, moves, hits, power):
    view = played(hands, moves).view(None)
    assert (view["hits"], view["power"], view["phase"]) == (hits, power, "turn")


def test_every_idea_has_a_scenario_and_the_manual_has_eight():
    assert {card for hands, *_ in SCENARIOS for card in hands.replace("/", " ").split()} >= {*IDEAS}
    assert len(IN_THE_MANUAL) == 8


@pytest.mark.parametrize(
    ("hands", "moves", "move", "why"),
    [
        ("blinding-flash/block", "blinding-flash, hth", "block", "You cannot defend against this"),
        ("blinding-flash energy-blast/deflection", f"blinding-flash, {BLAST}, 1, 1", "deflection:1",
         "cannot defend"),
        ("healing-bean healing-bean", "healing-bean", "healing-bean", "may only once"),
        ("gathered-star", f"gathered-star, {NEXT}, {REST}", "hth", "stops your attacks"),
        ("gathered-star", "gathered-star", "power-up", "instead of powering up"),
        ("gathered-star", "hth, take, 1", "gathered-star", "only before you attack"),
        ("paralyse", f"paralyse, {REST}", "power-up", "stops your power-up"),
        ("overdrive", "", "overdrive:100", "Costs 100 hits, and you must keep 1"),
        ("/absorb", "hth", "absorb", "Cannot stop a hand-to-hand attack"),
        ("/beam-struggle", "hth", "beam-struggle", "Cannot stop a hand-to-hand attack"),
        ("last-stand", "", "last-stand", "Only if you have 20 hits or fewer"),
        ("fury-cannon", "", "fury-cannon", "Needs 1 charge, you have 0"),
        ("final-flash", "", "final-flash:3", "Needs 14 power, you have 10"),
        ("burn-memories burn-memories",
         "burn-memories, discard super-power-up, discard super-power-up", "burn-memories",
         "2 other cards"),
    ],
)  # fmt: skip
def test_what_an_idea_rules_out_is_refused_with_its_reason(hands, moves, move, why):
    assert why in refusal(played(hands, moves), move)


def test_a_card_in_play_counts_down_under_the_fighter_it_affects_and_then_is_discarded():
    match = played("venom-fang", "hth+venom-fang, take, 1, 1")
    assert match.view(None)["in_play"] == [[], [{"card": "venom-fang", "owner": 0, "left": 3}]]
    assert play(match, NEXT).view(None)["in_play"][1][0]["left"] == 2
    over = played("venom-fang", f"hth+venom-fang, take, 1, 1, {NEXT}, {', '.join([REST] * 5)}")
    assert (over.view(None)["in_play"], over.view(None)["discards"]) == ([[], []], ["venom-fang"])


def test_a_form_ends_when_its_upkeep_cannot_be_paid():
    match = played("golden-form", f"golden-form, hth, take, 1, 1, {NEXT}, {REST}", power=4)
    assert match.view(None)["in_play"] == [[], []]
    assert "cannot pay for Golden Form" in " ".join(line["text"] for line in frame(match)["story"])


def test_a_card_that_draws_cannot_draw_itself_in_the_same_turn():
    deck = [{"name": "Again", "copies": 8, "effect": "action", "does": "draw"}]
    match = kwoon.load("powerup", deck=deck).start(seed=1)
    for _ in range(5):
        match.play("again")
    assert match.moves() == ["hth", "power-up"]


def test_the_original_deck_has_none_of_it_in_its_view_or_its_tensor():
    game = kwoon.load("powerup")
    assert "in_play" not in game.start(seed=1).view(0)
    assert "in_play" not in [field.name for field in game.ruleset.encoding().fields]


@pytest.mark.parametrize(
    ("hands", "moves", "move", "preview"),
    [
        ("healing-bean physical-drain", "physical-drain:9", "healing-bean",
         "You heal 9 hits. You cannot play Healing Bean again in this game."),
        ("energy-blast/absorb", "energy-blast", "absorb",
         "No damage. You gain 2-12 power. Costs 3 power."),
        ("/blink", "hth", "blink",
         "No damage. You attack hand to hand for 1-6 damage, unless they defend. Costs 4 power."),
        ("battle-armor", f"battle-armor, {REST}", "hth",
         "0-3 damage, unless they defend. Costs 1 power."),
        ("energy-blast/beam-struggle", "energy-blast", "beam-struggle",
         "Roll 3-18 against their 2-12: they take up to 16 damage, or you take up to 9. You "
         "roll higher 78% of the time. Costs 3 power."),
    ],
)  # fmt: skip
def test_an_ideas_preview(hands, moves, move, preview):
    assert previews(played(hands, moves))[move] == preview


HURT = f"physical-drain:40, {REST}, {REST}"


@pytest.mark.parametrize("level", ["master", "fast grandmaster"])
@pytest.mark.parametrize(
    ("hands", "moves", "idea", "plays"),
    [
        ("golden-form boost-speed multiple-image-attack", f"power-up, 6, 6, {NEXT}, {REST}",
         "golden-form", True),
        ("golden-form", "power-up, 1, 1", "golden-form", False),
        ("energy-blast/beam-struggle", "energy-blast", "beam-struggle", True),
        ("special-technique/blink", "hth+special-technique", "blink", True),
        ("healing-bean physical-drain", HURT, "healing-bean", True),
        ("healing-bean physical-drain", "physical-drain:5", "healing-bean", False),
        ("gathered-star block block", f"power-up, 1, 1, super-power-up, 1, 1, {NEXT}, {REST}",
         "gathered-star", True),
        ("blinding-flash energy-blast energy-bomb", f"power-up, 6, 6, {NEXT}, {REST}",
         "blinding-flash", True),
        ("blinding-flash", "hth, take, 1", "blinding-flash", False),
        ("energy-blast/absorb", "energy-blast", "absorb", True),
        ("overdrive", "", "overdrive", True),
        ("overdrive", "power-up, 1, 1", "overdrive", False),
        ("battle-armor", "", "battle-armor", True),
        ("energy-thief", "", "energy-thief", True),
        ("shatter", "", "shatter", False),
        ("red-aura/shatter", f"red-aura, {REST}", "shatter", True),
        ("antidote", "", "antidote", False),
        ("venom-fang/antidote", f"hth+venom-fang, take, 1, 1, {NEXT}", "antidote", True),
        ("self-destruct physical-drain", "physical-drain:70", "self-destruct", False),
    ],
)  # fmt: skip
def test_the_bots_play_an_idea_when_it_is_good_and_only_then(hands, moves, idea, plays, level):
    match = played(hands, moves)
    ruleset, state = match.game.ruleset, match.state()
    policy = ruleset.policy(level) if level == "master" else ruleset.search_model().quick_policy()
    move = ruleset.write(state, policy.choose(state, ruleset.legal(state), Rng(1)))
    assert move.startswith(idea) == plays


@pytest.mark.parametrize("idea", ["sap", "heavy-air"])
def test_the_master_plays_a_small_gain_rather_than_hold_it_for_ever(idea):
    assert kwoon.bot("master").choose(table(idea).seat(0)) == idea


def test_the_master_discards_a_card_that_it_cannot_play_again():
    moves = f"healing-bean, {REST}, {REST}, {REST}, discard think, {REST}"
    match = played("healing-bean healing-bean block", moves, hand_limit=4)
    assert kwoon.bot("master").choose(match.seat(0)) == "discard healing-bean"


@pytest.mark.parametrize(
    ("card", "field", "fault"),
    [
        ("effect=action", "does", "needs something to do"),
        ("effect=action does=armor", "does_lasts", "must last for some time"),
        ("effect=action does=armor does_lasts=delay", "does_lasts", "cannot be delayed"),
        (
            "effect=action does=heal does_lasts=next-attack",
            "does_lasts",
            "does not change an attack",
        ),
        ("effect=action does=heal does_lasts=this-turn", "does_lasts", "at most once a turn"),
        ("effect=action does=no-attack does_lasts=this-turn", "does_lasts", "other fighter's turn"),
        ("effect=block does=attacks", "does_lasts", "no extra attack can follow"),
        ("effect=action does=heal does_if=lands", "does_if", "this card makes none"),
        ("effect=action does=hth does_lasts=turns does_if=each-hurt", "does_if", "cannot set off"),
        ("effect=action does=heal does_if=each-hurt", "does_lasts", "stays in play"),
        ("effect=blast does=heal does_if=energy", "does_if", "needs a defense"),
        ("effect=action does=heal does_times=x", "does_times", "has no X"),
        ("effect=action does=heal does_times=damage", "does_times", "no damage"),
        ("effect=blast does=heal does_times=damage does_if=fails", "does_times", "does no damage"),
        ("effect=action does=heal pay=x-hits", "pay", "nothing grows with X"),
        ("effect=blast pay=x-hits", "pay", "has no X"),
        ("effect=action does=heal upkeep=power", "upkeep", "no upkeep"),
        ("effect=blast instead_of=turn", "instead_of", "does nothing"),
        ("effect=action does=see does_to=foe", "does_to", "does nothing"),
    ],
)
def test_a_combination_that_would_do_nothing_is_a_fault(card, field, fault):
    with pytest.raises(DeckError, match=fault) as error:
        VOCABULARY.card({"name": "Idea", **dict(pair.split("=") for pair in card.split())})
    assert [each.field for each in error.value.faults] == [field]


@pytest.mark.parametrize(
    ("idea", "text"),
    [
        ("healing-bean", "You heal 30 hits. Once in a game. Costs no power."),
        ("overdrive", "Your next attack rolls X more dice. Pay X hits."),
        ("blinding-flash", "This turn, they cannot defend. Costs 2 power."),
        ("battle-armor",
         "For their next 3 turns, you take 3 less damage from each attack. Costs 2 power."),
    ],
)  # fmt: skip
def test_an_ideas_text(idea, text):
    assert describe(IDEAS[idea]) == text


def test_the_rules_number_the_words_as_the_columns_list_them():
    effects = (*words.HAPPENING, *words.STANDING)
    assert [effects[n].word for n in (effect.FIRE, effect.DEARER)] == ["blast", "dearer"]
    assert words.CONDITIONS[effect.EACH_HURT].word == "each-hurt"
    assert words.NEEDS[1:] == words.CONDITIONS[1 : effect.LANDS]
    assert (words.PRICES[effect.X_POWER].word, words.MOST) == ("x-power", effect.LARGEST)


def test_the_terminal_lists_the_cards_in_play():
    match = played("golden-form", "golden-form")
    board = drawing_for(Pen(Console(width=80)), match).board(frame(match))
    assert "in play: Golden Form (3 turns)" in board[-1].plain


def test_only_a_deck_that_needs_markers_has_them_in_its_kit():
    (markers,) = (piece for piece in PIECES.printed if piece.title == "Markers")
    games = (kwoon.load("powerup", deck=deck) for deck in ("original", "golden-summit"))
    assert [len(markers.pages(game, None, False)) for game in games] == [0, 1]
