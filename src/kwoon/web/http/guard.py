"""Middleware that checks each request's Host, Origin and rations, and adds the security headers."""

from functools import lru_cache
from typing import Any

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from kwoon.match.table.refusals import Refusal
from kwoon.text.words import quote
from kwoon.web.address import Address
from kwoon.web.http.answers import refuse
from kwoon.web.http.notices import as_pages, is_navigation
from kwoon.web.limits import Limits
from kwoon.web.metering import charged
from kwoon.web.rations import RATIONS, RationBook, Rations, take

POLICY = (
    "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none';"
    " object-src 'none'"
)
# A card's face holds its designer's picture as data.
_ART_POLICY = f"{POLICY}; img-src 'self' data:"
_HEADERS = [
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
    (b"cross-origin-resource-policy", b"same-origin"),
]
_MAKE_TABLES = ("/api/tables", "/api/lessons")


class Guard:
    def __init__(self, app: ASGIApp, address: Address, limits: Limits) -> None:
        self._app = app
        self._address = address
        self._book = RationBook(limits)
        self._is_welcome = lru_cache(maxsize=64)(self._check_names)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_safely(message: Message) -> None:
            if message["type"] == "http.response.start":
                policy = _ART_POLICY if scope["path"].startswith("/art/") else POLICY
                csp = (b"content-security-policy", policy.encode())
                message["headers"] = [*message["headers"], csp, *_HEADERS]
            await send(message)

        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        headers = dict(scope["headers"])
        reply = as_pages(send_safely) if is_navigation(scope["type"], headers) else send_safely
        rations = self._book.of((scope.get("client") or ("",))[0])
        try:
            self._is_welcome(headers.get(b"host", b""), headers.get(b"origin"))
            _check_rations(scope, rations)
        except Refusal as refusal:
            if scope["type"] == "websocket":
                await send({"type": "websocket.close"})
            else:
                await refuse(refusal)(scope, receive, reply)
            return
        RATIONS.set(rations)
        work: Any = self._app(scope, receive, reply if scope["type"] == "http" else send)
        await charged(work)

    def _check_names(self, raw_host: bytes, origin: bytes | None) -> None:
        host = raw_host.decode("latin-1")
        if not self._address.answers_to(host):
            advice = "Start it with --public-url to serve that name."
            raise Refusal("host", f"This server is not called {quote(host)}. {advice}")
        if origin is not None and not self._address.trusts(origin.decode("latin-1"), host):
            raise Refusal("origin", "Pages of other sites may not use this server.")


def _check_rations(scope: Scope, rations: Rations) -> None:
    path = scope["path"]
    take(rations.requests, "requests")
    if makes_table := path in _MAKE_TABLES or path.endswith(("/retry", "/rematch", "/begin")):
        take(rations.new_tables, "new tables")
    if not rations.local:
        rations.check_server_time()
        if scope.get("method") == "POST" and path.startswith(_MAKE_TABLES):
            rations.check_disk(makes_table or path.endswith("/join"))
