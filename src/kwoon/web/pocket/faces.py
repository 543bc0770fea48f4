"""The addresses of the static site's card faces. Drawing needs fonts, so it is done beforehand."""

import json
from collections.abc import Container
from hashlib import sha256
from html import escape
from textwrap import wrap
from urllib.parse import quote

from kwoon.kernel.deck import Row
from kwoon.kernel.manifest import Manifest


def face_file(game: Manifest, card: Row) -> str:
    """Games that share their art share their files."""
    artist = game.package + game.art if game.art.startswith(".") else game.art or game.id
    shown = json.dumps([artist, {**card, "copies": 0}], sort_keys=True)
    return f"art/faces/{sha256(shown.encode()).hexdigest()[:16]}.svg"


def face_among(files: Container[str], game: Manifest, card: Row, text: str) -> str:
    """A game may outlast its cards' files, as when a designer changes them. It gets words alone."""
    if (file := face_file(game, card)) in files:
        return f"./{file}"
    title = [(line, 'font-weight="bold" font-size="7"') for line in wrap(card["name"], 13)]
    lines = "".join(
        f'<text x="31.5" y="{14 + 7 * place}" {style}>{escape(line)}</text>'
        for place, (line, style) in enumerate(title + [(line, "") for line in wrap(text, 21)])
    )
    return "data:image/svg+xml," + quote(
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 63 88" width="252" height="352"'
        ' font-family="serif" font-size="5.5" text-anchor="middle"><rect x="1" y="1" width="61"'
        f' height="86" rx="3" fill="#fbf6ea" stroke="#1d1a17"/>{lines}</svg>'
    )
