"""The schema of a Power Up card, and its rules text."""

from collections.abc import Iterator
from math import prod

from kwoon.games.powerup.effects import sentences, words
from kwoon.games.powerup.effects.flaws import effect_flaws
from kwoon.games.powerup.effects.parts import attacks_at_once
from kwoon.games.powerup.starters import STARTERS
from kwoon.kernel.deck import Deck, Flaw, ReadyDeck, Row, Vocabulary
from kwoon.kernel.effect_columns import NOTHING
from kwoon.kernel.settings import Setting
from kwoon.text.words import count

# Each effect's rules text. The order gives the effects their numbers in `cards.py`.
EFFECTS = {
    "technique": "Technique: add {dice} of damage to your hand-to-hand attack.",
    "strike": "Play with a technique card. Add {x} more dice of damage.",
    "boost": "After you attack, make {attacks} this turn.",
    "images": "Play with an extra-attack card. Make {x} more attacks.",
    "blast": "Energy attack: roll {dice} of damage. Only as your turn's first attack.",
    "bomb": "Play with an energy attack. Add {x} more dice of damage.",
    "knock-back": "After you damage them: they discard {cards} and cannot attack next turn.",
    "stare": "Instead of attacking: they lose {cards}, picked at random.",
    "block": "Block {attack}. You take no damage.",
    "dodge": "Dodge {attack}. You take no damage{chase}.",
    "deflect": "After an energy attack is rolled, prevent {x} of its damage.",
    "reflect": "Send an energy attack back at the attacker.",
    "homing": "When they dodge your energy attack, chase them: they must defend again.",
    "discern": "Look at their hand, then draw {cards}.",
    "think": "Instead of attacking or powering up, draw {cards}.",
    "charge": "After you power up, roll {more_dice} and gain that much power.",
    "heal": "Roll {x} dice and heal that many hits. No more attacks this turn.",
    "drain": "Lose X hits and gain {x} power. No more attacks this turn.",
}
# The kinds of card that the original game lacks.
_NEWER = {
    "action": "",
    "clash": "Meet an energy attack with {dice} of your own. The lower roll takes the difference.",
    "brace": "Before {attack} is rolled, prevent {n} of its damage.",
}
KINDS = EFFECTS | _NEWER
_EFFECT_LABELS = {
    "technique": "Technique: a harder punch",
    "strike": "Strike: X dice for a punch",
    "boost": "Boost: extra attacks",
    "images": "Images: X more attacks",
    "blast": "Blast: an energy attack",
    "bomb": "Bomb: X more energy dice",
    "knock-back": "Knock-back: they discard",
    "stare": "Stare: they lose cards",
    "block": "Block: stop an attack",
    "dodge": "Dodge: avoid an attack",
    "deflect": "Deflect: prevent X energy",
    "reflect": "Reflect: send energy back",
    "homing": "Homing: chase a dodge",
    "discern": "Discern: see their hand",
    "think": "Think: draw cards",
    "charge": "Charge: power up more",
    "heal": "Heal: roll X dice to heal",
    "drain": "Drain: hits into power",
    "action": "Action: only its effects",
    "clash": "Clash: meet a blast with a blast",
    "brace": "Brace: prevent some damage",
}
# What one X buys: one of them, and several.
_BOUGHT = {
    "strike": ("extra die", "extra dice"),
    "bomb": ("extra die", "extra dice"),
    "images": ("attack", "attacks"),
    "heal": ("die", "dice"),
    "deflect": ("damage prevented", "damage prevented"),
}
# These pay their cost for each X, which is the only limit on X.
PAID_BY_X = ("strike", "images", "bomb", "heal")
MOST_TECHNIQUE_SETS = 100_000

COLUMNS = (
    Setting("effect", "none", "What it does", "What kind of card it is.",
            choices=(*KINDS, "none"), newer_choices=tuple(_NEWER), former_labels=("Effect",),
            choice_labels=(*(_EFFECT_LABELS[effect] for effect in KINDS), "Choose an effect")),
    Setting("cost", 0, "Power cost",
            "The power that you pay to play it. If the card has an X, you pay this X times "
            "(but only once to trade hits for power). To send an attack back, you pay it for "
            "each of the attack's dice.", 0, 99, former_labels=("Cost",)),
    Setting("amount", 1, "Size of effect",
            "How many dice, cards, attacks or points it gives. If the card has an X, "
            "you get this X times.", 1, 20, former_labels=("Amount",)),
    Setting("against", "any", "Works against",
            "Which attacks a block, a dodge or a brace answers. In a file, hand-to-hand is hth.",
            choices=("any", "hth", "energy"), former_labels=("Against",),
            choice_labels=("Any attack", "Hand-to-hand attacks", "Energy attacks")),
    *words.COLUMNS,
)  # fmt: skip

_ATTACKS = {"any": "any attack", "hth": "a hand-to-hand attack", "energy": "an energy attack"}
_DEFENSES = ("block", "dodge", "deflect", "reflect", "clash", "brace")
_OTHERS = ("homing", "discern", "think", "charge", "heal", "drain", "action")

# Besides its cost, a card has an amount unless it is listed here.
_OWN_COLUMNS = {
    "block": ("against",),
    "dodge": ("against",),
    "brace": ("amount", "against"),
    "reflect": (),
    "homing": (),
    "action": ("instead_of",),
}
_ON_EVERY_CARD = tuple(column.name for column in words.COLUMNS if column.name != "instead_of")


def describe(card: Row) -> str:
    amount = card["amount"]
    effect = KINDS[card["effect"]].format(
        n=amount,
        x="X" if amount == 1 else f"{amount}X",
        dice=count(amount, "die", "dice"),
        more_dice=count(amount, "more die", "more dice"),
        cards=count(amount, "card"),
        attacks=count(amount, "extra hand-to-hand attack"),
        attack=_ATTACKS[card["against"]],
        chase="" if card["against"] == "hth" else ", unless they chase you",
    )
    prices = sentences.price_sentences(card)
    cost = [_price(card)] if card["cost"] or card["pay"] == NOTHING else []
    extra = [*sentences.effect_sentences(card), *sentences.condition_sentences(card)]
    return " ".join(filter(None, [effect, *extra, *cost, *prices]))


def _price(card: Row) -> str:
    cost, amount = card["cost"], card["amount"]
    if not cost:
        return "Costs no power."
    if card["effect"] == "reflect":
        return f"Costs {cost} power for each of its dice."
    if card["effect"] not in _BOUGHT:
        return f"Costs {cost} power."
    one, several = _BOUGHT[card["effect"]]
    bought = f"each {one}" if amount == 1 else f"every {amount} {several}"
    return f"Costs {cost} for {bought} ({cost_text(card)})."


def card_type(card: Row) -> str:
    if card["effect"] in _DEFENSES:
        return "defense"
    if attacks_at_once(card):
        return "attack"
    return "other" if card["effect"] in _OTHERS else "attack"


def cost_text(card: Row) -> str:
    """The cost in short: `3`, `5X` or `5 a die`."""
    cost = card["cost"]
    if cost and card["effect"] in (*PAID_BY_X, "deflect"):
        return "X" if cost == 1 else f"{cost}X"
    return f"{cost} a die" if cost and card["effect"] == "reflect" else str(cost)


def _relevant(card: Row) -> tuple[str, ...]:
    return ("cost", *_OWN_COLUMNS.get(card["effect"], ("amount",)), *_ON_EVERY_CARD)


def _card_flaws(card: Row) -> Iterator[Flaw]:
    if card["effect"] == "none":
        yield "effect", "a new card needs an effect."
    if card["effect"] in PAID_BY_X and not (card["cost"] or card["pay"].startswith("x-")):
        yield "cost", "cost must be at least 1, or a player could make X as large as they like."
    yield from effect_flaws(card)


def _deck_flaws(deck: Deck) -> Iterator[str]:
    sets = prod(card["copies"] + 1 for card in deck if card["effect"] == "technique")
    if sets > MOST_TECHNIQUE_SETS:
        advice = "Use fewer kinds or fewer copies: 16 single ones fit."
        yield f"The techniques combine in over {MOST_TECHNIQUE_SETS} ways. {advice}"


VOCABULARY = Vocabulary(
    package="kwoon.games.powerup",
    columns=COLUMNS,
    reserved=frozenset({"take", "end", "pass", "hth", "power-up"}),
    relevant=_relevant,
    card_flaws=_card_flaws,
    deck_flaws=_deck_flaws,
    describe=describe,
    starters=STARTERS,
    ready_made=(
        ReadyDeck("storm-peak", "Storm Peak", "Six lessons from above the clouds."),
        ReadyDeck(
            "golden-summit", "Golden Summit", "Forms that last, beams that clash, and a bean."
        ),
    ),
    derived={"type": card_type},
    per_x={"cost": lambda card: not cost_text(card).isdigit()},
)
