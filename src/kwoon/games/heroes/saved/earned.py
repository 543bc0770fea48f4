"""The deck that a hero has earned: their style's, changed by their lessons."""

from collections.abc import Sequence

from kwoon.combat.cards import CardSet
from kwoon.combat.lessons import LESSONS, FightingStyle
from kwoon.games.heroes.saved.hero import Hero, Lesson
from kwoon.games.heroes.styles import STYLES, style_deck
from kwoon.games.heroes.vocabulary import VOCABULARY
from kwoon.kernel.deck import Deck, Row
from kwoon.kernel.pile import Pile
from kwoon.text.words import quote, unknown


def mastered(card: Row) -> Row:
    """The mastered version of a card: its main number is one higher."""
    if card["type"] == "movement":
        field = "bonus"
    elif card["high"] or card["low"] or card["plain"]:
        field = max(("plain", "high", "low"), key=lambda height: card[height])
    elif card["fall"] != "none":
        field = card["fall"]
    else:
        field = "focus" if card["escape_all"] else "escape_any"
    most = next(column.most for column in VOCABULARY.columns if column.name == field)
    return {**card, "name": f"{card['name']} (Mastered)", field: min(most, card[field] + 1)}


def mastered_cards() -> list[Row]:
    return [mastered(card) for style in STYLES for card in style_deck(style)]


def taught(style: FightingStyle, lessons: Sequence[Lesson]) -> tuple[Pile, list[tuple[int, int]]]:
    """The cards after these lessons, and each lesson's place in `LESSONS` with its card's kind."""
    cards, taken = style.card_set.whole.copy(), []
    for lesson in lessons:
        teaching = LESSONS.index(lesson.kind)
        kinds = {style.card_set.ids[kind]: kind for kind in style.teachable(teaching, cards)}
        if lesson.card not in kinds:
            raise ValueError(f"A {style.id} hero cannot {lesson.kind} {quote(lesson.card)}.")
        style.teach(teaching, kinds[lesson.card], cards)
        taken.append((teaching, kinds[lesson.card]))
    return cards, taken


def earned_deck(hero: Hero) -> Deck:
    """A `ValueError` if there is no such style, or a lesson cannot follow those before it."""
    if hero.style not in STYLES:
        raise ValueError(unknown("style", hero.style, STYLES))
    plain = style_deck(hero.style)
    rows = (*plain, *({**mastered(card), "copies": 0} for card in plain))
    cards, _ = taught(FightingStyle(hero.style, CardSet(rows)), hero.lessons)
    return tuple(
        {**row, "copies": cards.count(kind)} for kind, row in enumerate(rows) if cards.count(kind)
    )
