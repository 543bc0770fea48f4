"""The steps that an effect puts into a fight: a die, a draw, a discard, or a card to remove.

The fight pauses for them, and then asks what it would have asked.
"""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from kwoon.combat.cards import Card
from kwoon.combat.effects import happenings, passing_time, terms, words
from kwoon.combat.effects.happenings import WHOSE
from kwoon.combat.fighter import Fighter
from kwoon.combat.moves import (
    ACT,
    CARD,
    DRAW_CARD,
    LOSE_CARD,
    PLAY,
    REMOVE,
    ROLL,
    VERB,
    add_discards,
    card_of,
    partner_of,
)
from kwoon.combat.phases import ANSWER, CHOICE, GROUND_ROLL, LUCK, NO_MOVE, Combat, Pause
from kwoon.kernel.events import Log
from kwoon.kernel.moves import Moves
from kwoon.kernel.rng import Rng
from kwoon.kernel.state import CHANCE, DIE_SIDES, die_outcomes

# A removal's move holds the card's place among those in play.
PLACE: Final = 0xFFFF


def before(state: Combat, move: i64, log: Log | None) -> i64:
    """The move that the game is to apply now, or `NO_MOVE` if a pause has taken it."""
    pause = state.pause
    if pause is None:
        if _rolled_card(state, move) is None:
            return move
        state.pause = Pause(state.phase, state.actor, move)
        state.phase, state.actor = LUCK, CHANCE
        return NO_MOVE
    state.pause = None
    state.phase, state.actor = pause.phase, pause.actor
    if pause.move == NO_MOVE:
        _settle(state, move, log)
        return NO_MOVE
    roller, card = state.everyone()[pause.actor], _rolled_card(state, pause.move)
    roller.pips = move & CARD
    if log is not None and card is not None:
        happenings.tell(roller, log, "card-roll", card, pips=roller.pips)
    return pause.move


def after(state: Combat, log: Log | None) -> None:
    """Pause for whatever is due. Call it after each move, while the fight goes on."""
    if state.pause is not None:
        return
    fighters = state.everyone()
    while (fighter := debtor(state)) is not None:
        due = fighter.due[0]
        # A hand is secret, so its owner is asked even if there is only one card to choose.
        if _choices(fighter, due, fighters) > (1 if due & CARD == words.REMOVE else 0):
            state.pause = Pause(state.phase, state.actor, NO_MOVE)
            chosen = due & CARD in (words.DISCARD, words.REMOVE)
            state.phase = CHOICE if chosen else LUCK
            state.actor = fighter.identity.seat if chosen else CHANCE
            return
        fighter.due = fighter.due[1:]
        if due & CARD == words.REMOVE:
            loser = fighters[due // WHOSE]
            for place in removable(loser):
                happenings.take_away(loser, loser.in_play[place], "removed", log)
    # A card whose blow has yet to land may still come into play.
    if state.phase not in (GROUND_ROLL, ANSWER):
        passing_time.return_cards(fighters)


def skip(state: Combat) -> None:
    """For a forecast: go on as though nothing were due."""
    for fighter in state.everyone():
        fighter.due = []
    pause = state.pause
    if pause is not None:
        state.phase, state.actor, state.pause = pause.phase, pause.actor, None


def debtor(state: Combat) -> Fighter | None:
    for fighter in state.everyone():
        if fighter.due:
            return fighter
    return None


def drawer(state: Combat, usual: i64) -> i64:
    """The seat that chance is about to deal a card to. `usual` is that of a round's draws."""
    fighter = None if state.pause is None else debtor(state)
    return usual if fighter is None else fighter.identity.seat


def removal_from(state: Combat) -> Fighter | None:
    """Who loses a card in play, if the acting fighter is choosing one."""
    fighter = debtor(state)
    if fighter is None or fighter.due[0] & CARD != words.REMOVE:
        return None
    return state.everyone()[fighter.due[0] // WHOSE]


def removable(fighter: Fighter) -> list[int]:
    """The places of the fighter's own cards in play: the newest of each kind."""
    return list({it.card.id: place for place, it in enumerate(fighter.in_play) if it.own}.values())


def add_legal(state: Combat, moves: Moves) -> None:
    loser = removal_from(state)
    if loser is None:
        add_discards(state.everyone()[state.actor], moves)
        return
    for place in removable(loser):
        moves.add(REMOVE + place)


def outcomes(state: Combat) -> list[tuple[int, int]]:
    fighter = debtor(state)
    if fighter is None:
        return die_outcomes(ROLL)
    if fighter.due[0] == words.DRAW:
        return fighter.deck.weights(DRAW_CARD)
    return fighter.hand.weights(LOSE_CARD)


def sample(state: Combat, rng: Rng) -> i64:
    fighter = debtor(state)
    if fighter is None:
        return ROLL + 1 + rng.below(DIE_SIDES)
    if fighter.due[0] == words.DRAW:
        return DRAW_CARD + fighter.deck.pick(rng)
    return LOSE_CARD + fighter.hand.pick(rng)


def add_playable(you: Fighter, foe: Fighter, offered: Moves, moves: Moves) -> None:
    """Add those of the offered moves whose cards meet their conditions and can be paid for."""
    cards = you.card_set
    for index in range(offered.size):
        move = offered.at(index)
        if terms.may_play(you, foe, card_of(cards, move), partner_of(cards, move)):
            moves.add(move)


def _rolled_card(state: Combat, move: i64) -> Card | None:
    if move & VERB not in (PLAY, ACT):
        return None
    card_set = state.everyone()[state.actor].card_set
    card, movement = card_of(card_set, move), partner_of(card_set, move)
    return card if card.rolls else movement if movement is not None and movement.rolls else None


def _choices(fighter: Fighter, due: i64, fighters: vec[Fighter]) -> i64:
    if due & CARD == words.REMOVE:
        return len(removable(fighters[due // WHOSE]))
    # An effect draws no reshuffled card, so no turn can go on for ever.
    return (fighter.deck if due == words.DRAW else fighter.hand).size


def _settle(state: Combat, move: i64, log: Log | None) -> None:
    fighter, loser = debtor(state), removal_from(state)
    assert fighter is not None
    fighter.due = fighter.due[1:]
    if loser is not None:
        happenings.take_away(loser, loser.in_play[move & PLACE], "removed", log)
    elif move & VERB == DRAW_CARD:
        fighter.draw(move & CARD, log)
    else:
        fighter.discard(card_of(fighter.card_set, move), log)
