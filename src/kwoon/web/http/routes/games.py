"""What can be played here: the games, their house rules and their rulebooks."""

from importlib.resources import files
from typing import Any

from fastapi import APIRouter, Request, Response

import kwoon
from kwoon import catalog
from kwoon.engine import COMPILED
from kwoon.kernel.levels import LEVELS
from kwoon.kernel.manifest import Manifest, blaming
from kwoon.kernel.ruleset import Ruleset
from kwoon.kernel.settings import Preset, Setting
from kwoon.match.record import LONGEST_NAME, LONGEST_NARRATION
from kwoon.match.table.tutorial import find_tutorial
from kwoon.text.phrases import Phrases, shared_phrases
from kwoon.web.http.access import registry_of
from kwoon.web.http.answers import answer, refusing
from kwoon.web.http.game_files import parts_of
from kwoon.web.http.queries import language

router = APIRouter(prefix="/api/games")


@router.get("")
async def games(request: Request) -> Response:
    limits = {"name": LONGEST_NAME, "narration": LONGEST_NARRATION}
    working = catalog.of_each(lambda game: _entry(game, language(request)))
    listed = catalog.listed()
    return answer(
        {
            "games": [entry for game, entry in working.items() if game in listed],
            "modes": [entry for game, entry in working.items() if game not in listed],
            "broken": [game for game in catalog.ids() if game not in working],
            "levels": LEVELS,
            "bots": registry_of(request).own_bots.names,
            "compiled": COMPILED,
            "version": kwoon.__version__,
            "share_url": request.app.state.address.share_url,
            "limits": limits | {"claim_after": registry_of(request).limits.claim_after},
        }
    )


@router.get("/{game}/rules")
def rulebook(request: Request) -> Response:
    from markdown_it import MarkdownIt

    markdown = playable_of(request).rulebook(language(request))
    html = MarkdownIt("js-default").render(markdown)
    return answer({"markdown": markdown, "html": html})


def game_of(request: Request) -> type[Ruleset]:
    with refusing("missing"):
        return catalog.find(request.path_params["game"])


def playable_of(request: Request) -> type[Ruleset]:
    with refusing("missing"):
        return catalog.playable(request.path_params["game"])


def _entry(game: Manifest, lang: str) -> dict[str, Any]:
    """A game that is not listed gives only its poster's words, so its rules are not imported."""
    with blaming(game.id, "cannot be described"):
        game.load(game.routes)
        if game.listed:
            return described(catalog.playable(game.id), lang)
        say = Phrases(game.package, lang)
        return {
            "id": game.id,
            "title": say.get("poster.title", game.title),
            "facts": say.get("poster.facts", ""),
            "flavour": say.get("game.flavour", ""),
            "start": say.get("poster.start", ""),
            "brings": parts_of(game),
            "language": _played_in(game, lang),
        }


def _played_in(game: Manifest, lang: str) -> str:
    """A game counts as translated if its rules are. A translated poster alone is not enough."""
    return lang if (files(game.package) / "text" / f"rules.{lang}.md").is_file() else "en"


def described(kind: type[Ruleset], lang: str) -> dict[str, Any]:
    say = kind.phrases(lang)
    least, most = kind.seat_range()
    seats = least if least == most else f"{least}–{most}"
    players = say.get("game.players", "") or shared_phrases(lang)("seat.count", n=most, seats=seats)
    return {
        "id": kind.manifest.id,
        "title": kind.manifest.title,
        "players": players,
        "length": say.get("game.length", ""),
        "flavour": say.get("game.flavour", ""),
        "brings": parts_of(kind.manifest),
        "language": _played_in(kind.manifest, lang),
        "cooperative": kind.cooperative,
        "seats": (least, most),
        "most_decks": kind.most_decks,
        "cards_of": kind.manifest.cards_of,
        "lesson": find_tutorial(kind.manifest.package) is not None,
        "back": f"/art/{kind.manifest.id}/back.svg",
        "rules": [_rule(say, rule) for rule in kind.house_rules if rule.name != "players"],
        "presets": [_preset(say, preset) for preset in kind.presets],
    }


def _preset(say: Phrases, preset: Preset) -> dict[str, Any]:
    key = f"preset.{preset.name}"
    words = {"title": say.get(key, preset.title), "about": say.get(f"{key}-help", preset.about)}
    return vars(preset) | words


def _rule(say: Phrases, rule: Setting) -> dict[str, Any]:
    key = f"rule.{rule.name}"
    common = {
        "name": rule.name,
        "label": say.get(key, rule.label),
        "help": say.get(f"{key}-help", rule.help),
        "default": rule.default,
    }
    if isinstance(rule.default, bool):
        return common | {"kind": "switch"}
    if isinstance(rule.default, int):
        return common | {"kind": "number", "least": rule.least, "most": rule.most}
    choices = [
        {"value": value, "label": say.get(f"{key}-{value}", value.capitalize())}
        for value in rule.choices
    ]
    return common | {"kind": "choice", "choices": choices}
