"""Reading requests and writing answers, for every router."""

import asyncio
import gzip
import hashlib
import urllib.parse
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError
from starlette.requests import ClientDisconnect, HTTPConnection, Request
from starlette.responses import Response

from kwoon import files
from kwoon.kernel.words import quote
from kwoon.web import tokens
from kwoon.web.hall import Hall
from kwoon.web.presence import Viewer
from kwoon.web.refusals import Refusal
from kwoon.web.states import to_json
from kwoon.web.table import Table
from kwoon.web.words import language_of


class Body(BaseModel):
    """Types are not guessed, and keys that are not known are passed over."""

    model_config = ConfigDict(strict=True, defer_build=True)


Shape = TypeVar("Shape", bound=Body)


@dataclass(frozen=True)
class Asset:
    """Something that seldom changes, ready to send."""

    kind: str
    plain: bytes
    zipped: bytes
    tag: str

    @staticmethod
    def of(kind: str, data: bytes) -> "Asset":
        tag = f'W/"{hashlib.blake2b(data, digest_size=12).hexdigest()}"'
        return Asset(kind, data, gzip.compress(data, 6), tag)

    def answer(self, request: Request, caching: str = "no-cache") -> Response:
        headers = {"etag": self.tag, "cache-control": caching, "vary": "accept-encoding"}
        if self.tag in request.headers.get("if-none-match", ""):
            return Response(status_code=304, headers=headers)
        if "gzip" in request.headers.get("accept-encoding", ""):
            return Response(self.zipped, 200, headers | {"content-encoding": "gzip"}, self.kind)
        return Response(self.plain, 200, headers, self.kind)


def answer(data: object, status: int = 200) -> Response:
    return Response(to_json(data), status, {"cache-control": "no-store"}, "application/json")


def refuse(refusal: Refusal) -> Response:
    response = answer(refusal.to_json(), refusal.status)
    if refusal.status == 401:
        response.headers["www-authenticate"] = "Bearer"
    if refusal.status in (429, 503):
        response.headers["retry-after"] = "1"
    return response


@contextmanager
def refusing(code: str = "invalid") -> Iterator[None]:
    """Within this, a `ValueError` is the caller's fault."""
    try:
        yield
    except ValueError as error:
        raise Refusal(code, str(error)) from None


def hall_of(connection: HTTPConnection) -> Hall:
    hall: Hall = connection.app.state.hall
    return hall


def language(request: Request) -> str:
    return language_of(request.query_params.get("lang"))


def number_in_query(request: Request, name: str) -> int | None:
    text = request.query_params.get(name)
    if text and not (text.isascii() and text.isdigit() and len(text) < 17):
        raise Refusal("invalid", f"{name} must be a whole number, not {quote(text)}.")
    return int(text) if text else None


def parse(data: bytes | str, shape: type[Shape]) -> Shape:
    try:
        text = data if isinstance(data, str) else files.decode(data)
        parsed = files.parse_json(text or "{}")
    except ValueError as error:
        raise Refusal("invalid", f"The request cannot be read. {error}") from None
    if not isinstance(parsed, dict):
        raise Refusal("invalid", "The request must be a JSON object.")
    try:
        return shape.model_validate(parsed)
    except ValidationError as error:
        fault = error.errors(include_input=False, include_url=False)[0]
        where = ".".join(map(str, fault["loc"]))[:80]
        raise Refusal("invalid", f"{where}: {fault['msg']}.") from None


async def read_body(request: Request, shape: type[Shape], most: int | None = None) -> Shape:
    limits = hall_of(request).limits
    most = most or limits.body
    too_large = Refusal("too-large", f"This request's body has at most {most // 1024} KB.")
    announced = request.headers.get("content-length", "")
    if announced.isdecimal() and (len(announced) > 12 or int(announced) > most):
        raise too_large
    data = bytearray()
    try:
        async with asyncio.timeout(limits.patience):
            async for part in request.stream():
                data += part
                if len(data) > most:
                    raise too_large
    except (TimeoutError, ClientDisconnect):
        raise Refusal("invalid", "The request's body did not arrive.") from None
    return parse(bytes(data), shape)


async def table_of(connection: HTTPConnection) -> Table:
    return await hall_of(connection).find(connection.path_params["table"])


def recognise(table: Table, token: str | None) -> Viewer:
    """Whose token this is. It counts as a sign of life."""
    if token is None:
        return Viewer()
    device = tokens.digest(token)
    if not table.sheet.knows(device):
        raise Refusal("token", "That token is not one of this table's.")
    table.presence.see(device)
    return Viewer(token, device)


async def visitor(request: Request) -> tuple[Table, Viewer]:
    """The request's table, and the player or spectator who asks."""
    table = await table_of(request)
    header = request.headers.get("authorization")
    scheme, _, token = (header or "").partition(" ")
    if header and scheme.lower() != "bearer":
        raise Refusal("token", "Send the token as Authorization: Bearer TOKEN.")
    return table, recognise(table, token.strip() if header else None)


async def player(request: Request) -> tuple[Table, str]:
    """The request's table, and the device whose token it bears."""
    table, viewer = await visitor(request)
    if viewer.device is None:
        raise Refusal("token", "This needs a seat's token, as Authorization: Bearer TOKEN.")
    return table, viewer.device


def attachment(data: bytes, kind: str, filename: str) -> Response:
    disposition = f"attachment; filename*=UTF-8''{urllib.parse.quote(filename)}"
    headers = {"content-disposition": disposition, "cache-control": "no-store"}
    return Response(data, 200, headers, kind)
