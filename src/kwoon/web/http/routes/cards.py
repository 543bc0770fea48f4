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
from kwoon.kernel.pictures import named_by
from kwoon.match.game import Game
from kwoon.match.table.refusals import Refusal
from kwoon.web.http.access import table_of
from kwoon.web.http.answers import answer, refusing
from kwoon.web.http.assets import Asset, CompressedRoute
from kwoon.web.http.bodies import Body, read_body
from kwoon.web.http.queries import language
from kwoon.web.http.routes.games import game_of, playable_of
from kwoon.web.workshop.access import workshop_of
from kwoon.web.workshop.faces import read_face

SVG = "image/svg+xml"
# Long enough that a card never flickers in a game, and short enough to follow a new release.
CACHING = "max-age=3600"
QUIET_ZONE = 4

router = APIRouter()
pictures = APIRouter(route_class=CompressedRoute)


class Link(Body):
    text: Annotated[str, Field(min_length=1, max_length=400)]


@router.get("/api/games/{game}/cards")
async def original_cards(request: Request) -> Response:
    game = _original(game_of(request).manifest.id)
    return answer(await asyncio.to_thread(_cards, request, game))


@router.get("/api/tables/{table}/cards")
async def table_cards(request: Request) -> Response:
    table = await table_of(request)
    game = table.host.match.game
    return answer(await asyncio.to_thread(_cards, request, game, table.id))


@pictures.get("/art/{game}/back.svg")
def back(request: Request) -> Response:
    return _back(playable_of(request).manifest.id).answer(request, CACHING)


@pictures.get("/art/{game}/cards/{card}.svg")
async def original_face(request: Request) -> Response:
    return await _face_answer(request, _original(game_of(request).manifest.id), 0)


@pictures.get("/art/{game}/face.svg")
async def any_face(request: Request) -> Response:
    """The card is in the address, so the workshop can show one that no deck holds yet."""
    kind, query = game_of(request), request.query_params
    with refusing():
        row = read_face(kind.vocabulary, query.get("card", ""))
        given = kind.manifest.id, row, query.get("sheet"), "low_ink" in query
        return await asyncio.to_thread(_drawn, request, *given)


@pictures.get("/art/tables/{table}/{seat:number}/{card}.svg")
async def custom_face(request: Request) -> Response:
    game = (await table_of(request)).host.match.game
    return await _face_answer(request, game, request.path_params["seat"])


@router.post("/api/qr")
async def qr_code(request: Request) -> Response:
    link = await read_body(request, Link)
    with refusing():
        return answer(await asyncio.to_thread(_qr_code, link.text))


@lru_cache
def _original(game: str) -> Game:
    return catalog.make(game, {})


def _cards(request: Request, game: Game, table: str = "") -> dict[str, Any]:
    lang, custom = language(request), game.ruleset.custom_decks or not game.ruleset.manifest.listed
    # A static site has its faces as files, where a server draws each when it is asked for.
    as_file = getattr(request.app.state, "face_file", None)

    def card(seat: int, key: str, row: Row) -> dict[str, Any]:
        folder = f"/art/tables/{table}/{seat}" if custom else f"/art/{game.id}/cards"
        name, text = game.ruleset.card_words(row, lang)
        face = f"{folder}/{quote(key)}.svg{'' if name == row['name'] else f'?lang={lang}'}"
        if as_file:
            face = as_file(game.ruleset.manifest, {**row, "name": name}, text)
        return {"id": key, "name": name, "text": text, "face": face, "row": row}

    seats = [
        {key: card(seat, key, row) for key, row in game.cards(seat).items()}
        for seat in range(game.players if game.ruleset.most_decks else 1)
    ]
    return {"seats": seats, "back": f"{'.' if as_file else ''}/art/{game.id}/back.svg"}


async def _face_answer(request: Request, game: Game, seat: int) -> Response:
    key = request.path_params["card"]
    row = game.ruleset.cards(seat).get(key)
    if row is None:
        raise Refusal("missing", "There is no such card.")
    named = {**row, "name": game.ruleset.card_words(row, language(request))[0]}
    return await asyncio.to_thread(_drawn, request, game.id, named)


def _drawn(
    request: Request, game: str, row: Row, sheet: str | None = None, low_ink: bool = False
) -> Response:
    keys = named_by([row])
    found = workshop_of(request).pictures.load(keys)
    if keys and not found:
        # The picture may yet be uploaded.
        return _face(game, json.dumps(row), sheet, low_ink).answer(request)
    kept = _photo_face if found else _painted_face
    return kept(game, json.dumps(row), sheet, low_ink).answer(request, CACHING)


def _face(game: str, row: str, sheet: str | None, low_ink: bool) -> Asset:
    from kwoon import art

    stock: dict[str, Any] = {"low_ink": low_ink}
    if sheet is not None:
        from kwoon.printing.sheets import find_sheet

        paper = find_sheet(sheet)
        stock |= {"width": paper.card[0], "height": paper.card[1], "safe": paper.perforated}
    return Asset.of(SVG, art.to_svg(art.card_face(game, json.loads(row), **stock)).encode())


_painted_face = lru_cache(maxsize=600)(_face)
# Each of these is some ten times as large.
_photo_face = lru_cache(maxsize=100)(_face)


@lru_cache
def _back(game: str) -> Asset:
    from kwoon import art

    return Asset.of(SVG, art.to_svg(art.card_back(game)).encode())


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
