"""The part of the script that the heroes have reached, for front ends to draw."""

from typing import Any

from kwoon.film.effects import effect_lines
from kwoon.film.plot import road_of, story_effects
from kwoon.film.script import Road, Script
from kwoon.film.state import CAST, VOTE, Film
from kwoon.kernel.phrases import Phrases


def poster(script: Script) -> dict[str, Any]:
    finale = script.scenes[-1].roads[0]
    return {
        "title": script.title,
        "tagline": script.tagline,
        "villain": finale.foe.name,
        "look": dict(finale.foe.look),
        "backdrop": finale.place.backdrop,
    }


def _place(say: Phrases, road: Road) -> dict[str, Any]:
    place = road.place
    return {
        "name": place.name,
        "backdrop": place.backdrop,
        "rules": effect_lines(say, place.effects),
    }


def foe_of(road: Road, stage: int) -> dict[str, Any]:
    now = road.foe.stages[stage]
    return {
        "name": road.foe.name,
        "look": dict(road.foe.look),
        "style": now.style,
        "stages": len(road.foe.stages),
        "temperament": now.temperament.name,
        "tell": now.temperament.tell,
        "signature": road.foe.signature,
    }


def fork(say: Phrases, script: Script, scene: int) -> list[dict[str, Any]]:
    """What a vote is about. What both roads share is left out, and so stays a surprise."""
    roads = script.scenes[scene].roads
    lines = [effect_lines(say, road.effects) for road in roads]
    apart = roads[0].place != roads[1].place
    return [
        {
            "id": road.id,
            "label": road.label,
            "place": _place(say, road) if apart else None,
            "foe": foe_of(road, 0) if apart else None,
            "rules": [line for line in own if not all(line in each for each in lines)]
            + [say("effect.finale", rule=line) for line in effect_lines(say, road.boon)],
        }
        for road, own in zip(roads, lines, strict=True)
    ]


def setting(say: Phrases, script: Script, film: Film) -> dict[str, Any]:
    reached = film.phase > VOTE
    road = road_of(script, film.scene, film.roads)
    rules = effect_lines(say, story_effects(script, film.scene, film.roads))
    styles = (
        {key: style.model_dump() for key, style in script.styles.items()}
        if film.phase == CAST
        else None
    )
    return {
        "poster": poster(script),
        "styles": styles,
        "heading": script.scenes[film.scene].heading if reached else None,
        "fork": fork(say, script, film.scene) if film.phase == VOTE else None,
        "place": _place(say, road) if reached else None,
        "foe": foe_of(road, film.stage) if reached else None,
        "rules": rules if reached else [],
    }
