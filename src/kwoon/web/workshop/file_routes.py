"""Deck files in and out, printed kits, and pictures of the cards."""

import asyncio
import re
from base64 import b64decode, b64encode
from collections.abc import Callable
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Annotated, Any

from fastapi import APIRouter, Request, Response
from pydantic import Field

from kwoon import catalog
from kwoon.decks.limits import LARGEST_PICTURE, LARGEST_ZIP
from kwoon.kernel.deck import card_id
from kwoon.kernel.pictures import Picture
from kwoon.match.game import Game
from kwoon.match.table import tokens
from kwoon.match.table.refusals import Refusal
from kwoon.text.words import one_line, unknown
from kwoon.web.http.answers import answer, attachment, refusing
from kwoon.web.http.bodies import Body, read_body
from kwoon.web.workshop import jobs
from kwoon.web.workshop.access import caller_of, draft_of, workshop_of
from kwoon.web.workshop.deck_routes import deck_game, keep_new, shown
from kwoon.web.workshop.draft import Draft
from kwoon.web.workshop.limits import LARGEST_UPLOAD, LONGEST_TITLE
from kwoon.web.workshop.uploads import received

KINDS = {
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "csv": "text/csv",
    "toml": "application/toml",
    "zip": "application/zip",
}

router = APIRouter(prefix="/decks")
pictures = APIRouter()
Offset = Annotated[list[float], Field(min_length=2, max_length=2)]


class Upload(Body):
    game: str
    filename: Annotated[str, Field(max_length=255)]
    # In base64.
    data: str


class GameOptions(Body):
    """The house rules and the opposing deck with which a deck is tested or printed."""

    # In place of the deck's own.
    rules: dict[str, Any] | None = None
    # The id of the second seat's deck, in a game where each has its own.
    against: Annotated[str, Field(max_length=64)] | None = None


class KitRequest(GameOptions):
    sheet: str
    only: str | None = None
    backs: bool = False
    low_ink: bool = False
    changed: bool = False
    offset: Offset = Field(default_factory=lambda: [0.0, 0.0])
    back_offset: Offset = Field(default_factory=lambda: [0.0, 0.0])


class PicturesRequest(Body):
    """The options of `kwoon cards images`, as they were typed."""

    target: str
    size: str = ""
    bleed: str = ""
    base_url: str = ""


@router.post("/import")
async def import_file(request: Request) -> Response:
    """The file is in base64 within JSON. Or, with `game` in the query, it is the whole body."""
    if game := request.query_params.get("game"):
        filename = request.query_params.get("filename", "deck")[:255]
        async with received(request, LARGEST_ZIP) as file:
            return await _import(request, game, file, filename)
    upload = await read_body(request, Upload, LARGEST_UPLOAD)
    return await _import(request, upload.game, uploaded(upload.data), upload.filename)


@pictures.post("/pictures")
async def add_picture(request: Request) -> Response:
    async with received(request, LARGEST_PICTURE) as file:
        with refusing():
            run = workshop_of(request).file_jobs.run
            return answer({"id": await run(jobs.keep_picture, file, _keeping(request))})


def _keeping(request: Request) -> Callable[[list[Picture]], None]:
    """Stores pictures as the caller's."""
    caller = caller_of(request)
    caller.check_is_known()
    add, limited = workshop_of(request).pictures.add, not caller.is_admin
    return partial(add, owner=caller.key, limited=limited, address=caller.address)


async def _import(request: Request, game: str, file: bytes | Path, filename: str) -> Response:
    workshop = workshop_of(request)
    with refusing():
        game, deck, notices = await workshop.file_jobs.run(
            jobs.read_file, game, file, filename, workshop.pictures, _keeping(request)
        )
    title = re.sub(r"\.\w{1,5}$", "", filename)
    draft = Draft(tokens.new_token(), deck_game(game), one_line(title)[:LONGEST_TITLE], deck)
    return await shown(request, await keep_new(request, draft), notices=notices)


@router.get("/{deck}/export.{suffix}")
async def export_file(request: Request) -> Response:
    draft, suffix = await draft_of(request), request.path_params["suffix"]
    if suffix not in KINDS:
        raise Refusal("missing", unknown("kind of file", suffix, KINDS))
    with refusing():
        deck = await asyncio.to_thread(draft.deck)
        run = workshop_of(request).run_with_pictures
        data = await run(deck, jobs.write_file, draft.game, deck, suffix)
    return attachment(data, KINDS[suffix], f"{file_stem(draft)}.{suffix}")


@router.post("/{deck}/kit")
async def print_kit(request: Request) -> Response:
    draft, body = await draft_of(request), await read_body(request, KitRequest)
    game = await game_with(request, draft, body)
    options = body.model_dump(exclude=set(GameOptions.model_fields))
    with refusing():
        run = workshop_of(request).run_with_pictures
        pdf, warnings = await run(chain(*game.ruleset.custom_decks), jobs.print_kit, game, options)
    filename = f"{file_stem(draft)}.pdf"
    return answer({"filename": filename, "warnings": warnings, "pdf": b64encode(pdf).decode()})


@router.post("/{deck}/images")
async def export_pictures(request: Request) -> Response:
    draft, body = await draft_of(request), await read_body(request, PicturesRequest)
    game = await game_with(request, draft, GameOptions())
    with refusing():
        run = workshop_of(request).run_with_pictures
        data, notes, warnings = await run(draft.cards, jobs.zip_pictures, game, body.model_dump())
    filename = f"{file_stem(draft)}-{body.target.lower()}.zip"
    about = {"filename": filename, "notes": notes, "warnings": warnings}
    return answer(about | {"zip": b64encode(data).decode()})


def uploaded(data: str) -> bytes:
    try:
        return b64decode(data, validate=True)
    except ValueError:
        raise Refusal("invalid", "data must be the file in base64.") from None


async def game_with(request: Request, draft: Draft, options: GameOptions) -> Game:
    drafts = [draft, *([await draft_of(request, options.against)] if options.against else [])]
    if drafts[-1].game != draft.game:
        raise Refusal("invalid", f"{drafts[-1].title} is a deck for another game.")
    # Pass no deck for the original, or the lab would compare it with itself.
    decks = [] if drafts == [draft] and draft.id == draft.game else [d.cards for d in drafts]
    rules = draft.known_rules if options.rules is None else options.rules
    with refusing():
        return await asyncio.to_thread(catalog.make, draft.game, rules, decks)


def file_stem(draft: Draft) -> str:
    return draft.id if draft.owner is None else card_id(draft.title) or "deck"
