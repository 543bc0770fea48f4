"""The page, its files and its wording, and those that each game adds."""

import json
from functools import lru_cache
from pathlib import Path

from fastapi import APIRouter, Request, Response

from kwoon import catalog
from kwoon.kernel.manifest import Manifest, blaming
from kwoon.match.table.refusals import Refusal
from kwoon.text.phrases import catalogue, section_by_language
from kwoon.web.http import queries  # noqa: F401 (it registers the `number` of a path)
from kwoon.web.http.answers import refusing
from kwoon.web.http.assets import Asset, CompressedRoute, static_file
from kwoon.web.http.game_files import parts_of, static_folder

STATIC = Path(__file__).parents[2] / "static"
_READING = ["GET", "HEAD"]

router = APIRouter(route_class=CompressedRoute)


@router.api_route("/", methods=_READING)
@router.api_route("/t/{table}", methods=_READING)
@router.api_route("/puzzles", methods=_READING)
@router.api_route("/puzzles/{game}/{puzzle}", methods=_READING)
@router.api_route("/workshop", methods=_READING)
@router.api_route("/workshop/{rest:path}", methods=_READING)
async def page(request: Request) -> Response:
    return await static_file(request, STATIC, "index.html")


def setup_pages() -> APIRouter:
    """`/GAME` and `/GAME/NUMBER`, for each game with a set-up dialog of its own."""
    pages = APIRouter(route_class=CompressedRoute)
    for game in catalog.of_each(lambda game: "setup" in parts_of(game) or None):
        for path in (f"/{game}", f"/{game}/{{number:number}}"):
            pages.add_api_route(path, page, methods=_READING)
    return pages


@router.api_route("/static/{name:path}", methods=_READING)
async def shared_file(request: Request) -> Response:
    return await static_file(request, STATIC, request.path_params["name"])


@router.api_route("/games/{game}/static/{name:path}", methods=_READING)
async def game_file(request: Request) -> Response:
    with refusing("missing"):
        folder = static_folder(_game_of(request))
    return await static_file(request, folder, request.path_params["name"])


@router.api_route("/words/{section}.json", methods=_READING)
async def shared_words(request: Request) -> Response:
    section = request.path_params["section"]
    if section not in catalogue("kwoon.web", "en"):
        raise Refusal("missing", "There is no such file.")
    return _words("kwoon.web", section).answer(request)


@router.api_route("/games/{game}/words.json", methods=_READING)
async def game_words(request: Request) -> Response:
    with refusing("missing"):
        game = _game_of(request)
        with blaming(game.id, "has wording that cannot be read"):
            return _words(game.package, "page").answer(request)


@router.get("/favicon.ico")
async def no_icon() -> Response:
    """The page names its own icon. Some browsers ask here all the same."""
    return Response(status_code=204)


def _game_of(request: Request) -> Manifest:
    return catalog.manifest(request.path_params["game"])


@lru_cache
def _words(package: str, section: str) -> Asset:
    """All languages go together, so the page can switch language without the server."""
    books = section_by_language(package, section)
    text = json.dumps(books, ensure_ascii=False, separators=(",", ":"))
    return Asset.of("application/json", text.encode())
