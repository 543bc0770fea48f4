"""The server's answers that never change, as files. With them the page opens before the engine."""

import json
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from fastapi import FastAPI

from kwoon import art, catalog
from kwoon.kernel.deck import Row
from kwoon.kernel.manifest import Manifest
from kwoon.text.phrases import catalogue, languages
from kwoon.web.app import create_app
from kwoon.web.pocket import asgi
from kwoon.web.pocket.extras import Extras
from kwoon.web.pocket.faces import face_file
from kwoon.web.workshop.draft import Draft, ready_made

# By their paths in the site.
Files = dict[str, bytes]


async def fixed_answers(own_decks: Sequence[Draft], source: str | None) -> Files:
    """`source` is where the site's visitors can get Kwoon itself."""
    games = list(catalog.of_each(lambda game: game).values())
    extras: list[Extras] = [game.load(game.pocket) or Extras() for game in games]
    drafts = [*own_decks, *ready_made().values()]
    files = _faces(zip(games, extras, strict=True), drafts)
    with tempfile.TemporaryDirectory() as data:
        app = create_app(Path(data))
        app.state.face_file = lambda game, card, _text: f"./{face_file(game, card)}"
        async with app.router.lifespan_context(app):
            for address in (*_addresses(games), *(it for each in extras for it in each.addresses)):
                files |= await _files_for(app, address)
    shelf = [_listed(draft, draft not in own_decks) for draft in drafts]
    about = {"compiled": False, "playtest": shelf[: len(own_decks)], "source": source}
    for language in languages():
        name = f"api/games.{language}.json"
        files[name] = _json(json.loads(files[name]) | about)
    files["api/decks.json"] = _json({"decks": shelf})
    for draft in drafts:
        files[f"api/decks/{draft.id}.json"] = _json({"cards": [{"row": it} for it in draft.cards]})
    return files


def _addresses(games: list[Manifest]) -> Iterator[str]:
    yield from ("/api/games", "/api/puzzles")
    yield from (f"/words/{section}.json" for section in catalogue("kwoon.web", "en"))
    for game in games:
        yield from (f"/games/{game.id}/words.json", f"/art/{game.id}/back.svg")
        yield f"/api/games/{game.id}/rules"
        if game.listed:
            yield f"/api/games/{game.id}/cards"


async def _files_for(app: FastAPI, address: str) -> Files:
    """An answer of the API has a file for each language, unless all are the same."""
    if not address.startswith("/api/"):
        return {address[1:]: await _get(app, address)}
    answers = {each: await _get(app, f"{address}?lang={each}") for each in languages()}
    if len(set(answers.values())) == 1:
        return {f"{address[1:]}.json": answers["en"]}
    return {f"{address[1:]}.{language}.json": answer for language, answer in answers.items()}


async def _get(app: FastAPI, address: str) -> bytes:
    status, answer = await asgi.request(app, address)
    if status != 200:
        raise ValueError(f"The site cannot hold {address}: {answer.decode()}")
    return answer


def _faces(games: Iterable[tuple[Manifest, Extras]], drafts: Sequence[Draft]) -> Files:
    files = Files()
    for game, extras in games:
        ruleset = catalog.make(game.id, {}).ruleset
        owner = game.cards_of or game.id
        cards: list[Row] = [card for draft in drafts if draft.game == owner for card in draft.cards]
        for card in (*cards, *ruleset.deck(), *extras.cards()):
            for language in languages():
                named = {**card, "name": ruleset.card_words(card, language)[0]}
                if (file := face_file(game, named)) not in files:
                    files[file] = art.to_svg(art.card_face(game.id, named)).encode()
    return files


def _listed(draft: Draft, ready: bool) -> dict[str, Any]:
    """As the workshop lists a deck."""
    game, summary = catalog.manifest(draft.game), draft.summary()
    shown = [card for card in draft.to_json()["cards"] if card["face"] in summary["cover"]]
    cover = [f"./{face_file(game, card['row'])}" for card in shown]
    head = {name: getattr(draft, name) for name in ("id", "game", "title", "about")}
    return head | summary | {"ready": ready, "updated": None, "cover": cover}


def _json(data: object) -> bytes:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":")).encode()
