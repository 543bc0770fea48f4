"""Listing, making, changing and deleting decks."""

import asyncio
from contextlib import suppress
from dataclasses import replace
from typing import Annotated

from fastapi import APIRouter, Request, Response
from pydantic import Field

from kwoon import catalog
from kwoon.kernel.deck import LONGEST_NOTE, MOST_KINDS
from kwoon.match.table import tokens
from kwoon.match.table.refusals import Refusal
from kwoon.web.http.access import registry_of
from kwoon.web.http.answers import answer, refusing
from kwoon.web.http.bodies import Body, read_body
from kwoon.web.workshop.access import caller_of, draft_of, workshop_of
from kwoon.web.workshop.draft import Draft
from kwoon.web.workshop.limits import LONGEST_TITLE, MOST_WRITERS

router = APIRouter(prefix="/decks")
# Only the shape is checked here. A card with invalid values is saved along with its faults.
Cell = (
    bool
    | Annotated[int, Field(ge=-(10**9), le=10**9)]
    | Annotated[str, Field(max_length=LONGEST_NOTE)]
)
Card = Annotated[dict[Annotated[str, Field(max_length=30)], Cell], Field(max_length=100)]
Key = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{1,64}$")]
Count = Annotated[int, Field(ge=0, le=10**15)]


class Contents(Body):
    title: Annotated[str, Field(max_length=LONGEST_TITLE)] = ""
    cards: Annotated[list[Card], Field(max_length=MOST_KINDS)]
    card_keys: Annotated[list[Key], Field(max_length=MOST_KINDS)] = Field(default_factory=list)
    # None leaves them as they are.
    rules: Card | None = None
    # For each tab, the number of its last edit that these contents hold.
    edits: Annotated[dict[Key, Count], Field(max_length=MOST_WRITERS)] = Field(default_factory=dict)

    def written_into(self, draft: Draft) -> Draft:
        keys = self.card_keys
        if keys and not len(set(keys)) == len(keys) == len(self.cards):
            raise Refusal("invalid", "card_keys must hold a different key for each card.")
        before = draft.saved_edits
        edits = [(tab, last) for tab, last in before.items() if tab not in self.edits]
        edits += [(tab, max(last, before.get(tab, 0))) for tab, last in self.edits.items()]
        return replace(
            draft,
            typed_title=self.title,
            cards=self.cards,
            card_keys=keys,
            rules=draft.rules if self.rules is None else self.rules,
            saved_edits=dict(edits[-MOST_WRITERS:]),
        )

    def is_saved_in(self, draft: Draft) -> bool:
        """Whether this is a request sent again because its answer was lost."""
        saved = draft.saved_edits
        return bool(self.edits) and all(saved.get(tab, -1) >= n for tab, n in self.edits.items())


class NewDeck(Contents):
    game: str
    # Chosen by the caller, so that asking twice makes one deck. It is as long as a token, because
    # whoever has it may read the deck.
    id: Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{32,64}$")] | None = None
    # The deck that it is a copy of, whose balance report it starts with.
    copy_of: Key | None = None


class DeckEdit(Contents):
    revision: Count


@router.get("")
def list_decks(request: Request) -> Response:
    caller = caller_of(request)
    owners = None if caller.is_admin else caller.keys
    return answer({"decks": workshop_of(request).deck_store.listing(owners)})


@router.post("")
async def create(request: Request) -> Response:
    body = await read_body(request, NewDeck, registry_of(request).limits.body_with_decks)
    empty = Draft(body.id or tokens.new_token(), deck_game(body.game), "", ())
    draft = await keep_new(request, body.written_into(empty))
    if body.copy_of:
        # The deck is saved, and stays so if the one that it was copied from is gone.
        with suppress(Refusal):
            original = await draft_of(request, body.copy_of)
            tester = caller_of(request).tester_of(original)
            deck_store = workshop_of(request).deck_store
            await asyncio.to_thread(deck_store.copy_report, original.id, tester, draft.id)
    return await shown(request, draft)


@router.get("/{deck}")
async def read(request: Request) -> Response:
    return await shown(request, await draft_of(request))


@router.post("/{deck}")
async def change(request: Request) -> Response:
    draft = await draft_of(request)
    caller_of(request).check_may_change(draft)
    body = await read_body(request, DeckEdit, registry_of(request).limits.body_with_decks)
    if not body.is_saved_in(draft):
        draft = replace(body.written_into(draft), revision=body.revision)
        draft = await asyncio.to_thread(workshop_of(request).deck_store.change, draft)
    return await shown(request, draft)


@router.post("/{deck}/delete")
async def delete(request: Request) -> Response:
    workshop = workshop_of(request)
    draft = await asyncio.to_thread(workshop.deck_store.find, request.path_params["deck"], True)
    caller_of(request).check_may_change(draft)
    await asyncio.to_thread(workshop.deck_store.remove, draft.id)
    workshop.runs.forget(draft.id)
    return answer({"deleted": draft.id})


def deck_game(game: str) -> str:
    """The game that a deck for `game` is kept under."""
    with refusing():
        return catalog.find(game).manifest.cards_of or game


async def keep_new(request: Request, draft: Draft) -> Draft:
    """Save a deck as the caller's. If the caller has made it already, return it as it now is."""
    caller, deck_store = caller_of(request), workshop_of(request).deck_store
    caller.check_is_known()
    draft = replace(draft, owner=caller.key)
    kept = await asyncio.to_thread(deck_store.add, draft, not caller.is_admin, caller.address)
    caller.check_may_change(kept)
    return kept


async def shown(request: Request, draft: Draft, **more: object) -> Response:
    yours = caller_of(request).may_change(draft)
    return answer(await asyncio.to_thread(draft.to_json) | {"yours": yours} | more)
