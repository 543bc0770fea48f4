"""What can be played here: the games, their house rules and their rulebooks."""

from typing import Any

from fastapi import APIRouter, Request, Response

import kwoon
from kwoon import catalog
from kwoon.bots.levels import LEVELS
from kwoon.engine import COMPILED
from kwoon.kernel.ruleset import Ruleset
from kwoon.kernel.settings import Setting
from kwoon.match.record import LONGEST_NAME, LONGEST_NARRATION
from kwoon.web.exchange import answer, hall_of, language, refusing
from kwoon.web.lesson import find_lesson
from kwoon.web.seating import seat_range
from kwoon.web.words import say_or

router = APIRouter(prefix="/api/games")


@router.get("")
async def games(request: Request) -> Response:
    limits = {"name": LONGEST_NAME, "narration": LONGEST_NARRATION}
    return answer(
        {
            "games": [described(kind, language(request)) for kind in catalog.GAMES.values()],
            "levels": LEVELS,
            "compiled": COMPILED,
            "version": kwoon.__version__,
            "share_url": request.app.state.address.share_url,
            "limits": limits | {"claim_after": hall_of(request).limits.claim_after},
        }
    )


@router.get("/{game}/rules")
def rulebook(request: Request) -> Response:
    from markdown_it import MarkdownIt

    markdown = catalog.rulebook(playable_of(request).id, language(request))
    html = MarkdownIt("js-default").render(markdown)
    return answer({"markdown": markdown, "html": html})


def game_of(request: Request) -> type[Ruleset]:
    with refusing("missing"):
        return catalog.find(request.path_params["game"])


def playable_of(request: Request) -> type[Ruleset]:
    with refusing("missing"):
        return catalog.playable(request.path_params["game"])


def described(kind: type[Ruleset], lang: str) -> dict[str, Any]:
    say = catalog.phrases(kind.id, lang)
    return {
        "id": kind.id,
        "title": kind.title,
        **{key: say(f"game.{key}") for key in ("players", "length", "flavour")},
        "seats": seat_range(kind),
        "most_decks": kind.most_decks,
        "lesson": find_lesson(kind.id) is not None,
        "back": f"/art/{kind.id}/back.svg",
        "rules": [
            _rule(kind.id, rule, lang) for rule in kind.house_rules if rule.name != "players"
        ],
    }


def _rule(game: str, rule: Setting, lang: str) -> dict[str, Any]:
    key = f"rule.{game}-{rule.name}"
    common = {
        "name": rule.name,
        "label": say_or(lang, key, rule.label),
        "help": say_or(lang, f"{key}-help", rule.help),
        "default": rule.default,
    }
    if isinstance(rule.default, bool):
        return common | {"kind": "switch"}
    if isinstance(rule.default, int):
        return common | {"kind": "number", "least": rule.least, "most": rule.most}
    choices = [
        {"value": value, "label": say_or(lang, f"{key}-{value}", value.capitalize())}
        for value in rule.choices
    ]
    return common | {"kind": "choice", "choices": choices}
