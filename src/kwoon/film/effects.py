"""A place's or a twist's rule in words, made from its effects so that it is always true."""

from kwoon.film.script import Effects
from kwoon.kernel.phrases import Phrases


def effect_lines(say: Phrases, effects: Effects) -> list[str]:
    lines = []
    for side in ("both", "heroes", "foe"):
        edges = [
            say(f"edge.{name}-{'up' if amount > 0 else 'down'}", n=abs(amount))
            for name, amount in getattr(effects, side).items()
            if amount
        ]
        if edges:
            lines.append(say(f"effect.{side}", edges=say.join(edges)))
    for name in ("foe_life", "hero_life"):
        if amount := getattr(effects, name):
            lines.append(say(f"effect.{name}-{'up' if amount > 0 else 'down'}", n=abs(amount)))
    for name in ("heroes_down", "foe_down", "mirror", "hold_out"):
        if amount := getattr(effects, name):
            lines.append(say(f"effect.{name}", n=amount))
    return lines
