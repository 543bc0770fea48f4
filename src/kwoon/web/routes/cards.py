"""Cards and their pictures. Drawing takes a while, so it is done off the event loop and kept."""

import asyncio
import json
from functools import lru_cache
from typing import Annotated, Any
from urllib.parse import quote

from fastapi import APIRouter, Request, Response
from pydantic import Field

from kwoon import catalog
from kwoon.kernel.deck import Row
from kwoon.match.game import Game
from kwoon.web.exchange import Asset, Body, answer, language, read_body, refusing, table_of
from kwoon.web.refusals import Refusal
from kwoon.web.routes.games import game_of, playable_of
from kwoon.web.words import phrases
from kwoon.web.workshop.faces import read_face

SVG = "image/svg+xml"
# Long enough that a card never flickers in a game, and short enough to follow a new release.
CACHING = "max-age=3600"
QUIET_ZONE = 4

router = APIRouter()


class Link(Body):
    text: Annotated[str, Field(min_length=1, max_length=400)]


@router.get("/api/games/{game}/cards")
async def original_cards(request: Request) -> Response:
    return answer(_cards(catalog.make(game_of(request).id, {}), language(request)))


@router.get("/api/tables/{table}/cards")
async def table_cards(request: Request) -> Response:
    table = await table_of(request)
    return answer(_cards(table.match.game, language(request), table.id))


@router.get("/art/dice/{face}.svg")
def die(request: Request) -> Response:
    with refusing("missing"):
        return _die(request.path_params["face"]).answer(request, CACHING)


@router.get("/art/{game}/back.svg")
def back(request: Request) -> Response:
    return _back(playable_of(request).id).answer(request, CACHING)


@router.get("/art/{game}/cards/{card}.svg")
async def original_face(request: Request) -> Response:
    return await _face_answer(request, catalog.make(game_of(request).id, {}), 0)


@router.get("/art/{game}/face.svg")
def any_face(request: Request) -> Response:
    """The card is in the address, so the workshop can show one that no deck holds yet."""
    kind, query = game_of(request), request.query_params
    with refusing():
        row = json.dumps(read_face(kind.vocabulary, query.get("card", "")))
        asset = _face(kind.id, row, query.get("sheet"), "low_ink" in query)
    return asset.answer(request, CACHING)


@router.get("/art/tables/{table}/{seat:int}/{card}.svg")
async def custom_face(request: Request) -> Response:
    game = (await table_of(request)).match.game
    return await _face_answer(request, game, request.path_params["seat"])


@router.post("/api/qr")
async def qr_code(request: Request) -> Response:
    link = await read_body(request, Link)
    with refusing():
        return answer(await asyncio.to_thread(_qr_code, link.text))


def _cards(game: Game, lang: str, table: str = "") -> dict[str, Any]:
    def card(seat: int, key: str, row: Row) -> dict[str, Any]:
        custom = game.ruleset.custom_decks or game.id not in catalog.GAMES
        folder = f"/art/tables/{table}/{seat}" if custom else f"/art/{game.id}/cards"
        name = _name(game, key, row, lang)
        face = f"{folder}/{quote(key)}.svg{'' if name == row['name'] else f'?lang={lang}'}"
        return {"id": key, "name": name, "text": _text(game, row, lang), "face": face, "row": row}

    seats = [
        {key: card(seat, key, row) for key, row in game.cards(seat).items()}
        for seat in range(1 if game.ruleset.cooperative else game.players)
    ]
    return {"seats": seats, "back": f"/art/{game.id}/back.svg"}


def _name(game: Game, key: str, row: Row, lang: str) -> str:
    say = catalog.phrases(game.id, lang)
    return say(f"fighter.{key}") if f"fighter.{key}" in say else str(row["name"])


def _text(game: Game, row: Row, lang: str) -> str:
    say, key = phrases(lang), f"card.{game.id}"
    if key not in say:
        return game.ruleset.vocabulary.describe(row)
    symbols = catalog.phrases(game.id, lang)(f"count.{row['school']}", n=row["symbols"])
    return say(key, symbols=symbols, points=row["points"])


async def _face_answer(request: Request, game: Game, seat: int) -> Response:
    key = request.path_params["card"]
    row = game.ruleset.cards(seat).get(key)
    if row is None:
        raise Refusal("missing", "There is no such card.")
    named = json.dumps({**row, "name": _name(game, key, row, language(request))})
    return (await asyncio.to_thread(_face, game.id, named)).answer(request, CACHING)


@lru_cache(maxsize=600)
def _face(game: str, row: str, sheet: str | None = None, low_ink: bool = False) -> Asset:
    from kwoon import art

    stock: dict[str, Any] = {"low_ink": low_ink}
    if sheet is not None:
        from kwoon.printing.sheets import find_sheet

        paper = find_sheet(sheet)
        stock |= {"width": paper.card[0], "height": paper.card[1], "safe": paper.perforated}
    return Asset.of(SVG, art.to_svg(art.card_face(game, json.loads(row), **stock)).encode())


@lru_cache
def _back(game: str) -> Asset:
    from kwoon import art

    return Asset.of(SVG, art.to_svg(art.card_back(game)).encode())


@lru_cache
def _die(face: str) -> Asset:
    from kwoon import art

    return Asset.of(SVG, art.to_svg(art.die_face(face)).encode())


def _qr_code(text: str) -> dict[str, Any]:
    import segno

    rows = segno.make_qr(text, error="m").matrix
    squares = (
        f"M{x} {y}h1v1h-1z"
        for y, row in enumerate(rows, QUIET_ZONE)
        for x, dark in enumerate(row, QUIET_ZONE)
        if dark
    )
    return {"size": len(rows) + 2 * QUIET_ZONE, "path": "".join(squares)}
