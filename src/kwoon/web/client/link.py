"""A table's links, as the page hands them out."""

import re
from contextlib import suppress
from dataclasses import dataclass, field
from urllib.parse import urlsplit

from kwoon.match.table.tokens import TABLE_ID

_PATH = re.compile(f"/t/({TABLE_ID.pattern})/?")
_SECRET = re.compile(r"(invite|seat)=([\w-]{1,200})", re.ASCII)


@dataclass(frozen=True)
class Link:
    origin: str
    table: str
    # One of the two: an invite offers a seat, and a token holds one.
    invite: str = field(default="", repr=False)
    token: str = field(default="", repr=False)

    @property
    def seat_url(self) -> str:
        return f"{self.origin}/t/{self.table}#seat={self.token}"

    @property
    def watch_url(self) -> str:
        return f"{self.origin}/t/{self.table}"


def read_link(url: str) -> Link:
    """No message quotes the link, since it may hold a secret."""
    origin, table, fragment = _split(url.strip())
    if not (secret := _SECRET.fullmatch(fragment)):
        raise ValueError(
            "That link only lets you watch the table. "
            "Use the whole invitation, which ends in #invite= and a code, and put it in quotes."
        )
    if secret[1] == "invite":
        return Link(origin, table, invite=secret[2])
    return Link(origin, table, token=secret[2])


def _split(url: str) -> tuple[str, str, str]:
    with suppress(ValueError):  # a bad port or host name
        parts = urlsplit(url)
        path, host = _PATH.fullmatch(parts.path), parts.netloc.encode("idna").decode()
        plain = parts.hostname and parts.port != 0 and re.fullmatch(r"[\w.:\[\]-]+", host)
        if parts.scheme in ("http", "https") and plain and path:
            return f"{parts.scheme}://{host}", path[1], parts.fragment
    raise ValueError(
        "That is not a link to a Kwoon table. An invitation looks like "
        "http://192.168.1.20:5966/t/0123456789abcdef#invite=..."
    )
