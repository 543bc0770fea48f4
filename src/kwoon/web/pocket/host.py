"""The server's own app for tables, as a Web Worker calls it."""

import json
import time
from functools import partial

from kwoon import catalog
from kwoon.engine import IN_BROWSER
from kwoon.web.http.table_app import table_app
from kwoon.web.pocket import asgi
from kwoon.web.pocket.faces import face_among
from kwoon.web.pocket.services import Browser, BrowserServices
from kwoon.web.tables.registry import TableRegistry

if IN_BROWSER:  # It has one thread, and no clock for it.
    time.thread_time = time.perf_counter


class PocketHost:
    def __init__(self, browser: Browser, faces: str, seed: int | None = None) -> None:
        """`faces` is a JSON list of the site's files of card faces. A `seed` is for tests."""
        services = BrowserServices(browser)
        self._browser = browser
        self._registry = TableRegistry(services, seed)
        services.store.on_conflict = self.unload
        self._app = table_app(self._registry)
        self._app.state.face_file = partial(face_among, frozenset(json.loads(faces)))
        # A game's own routes are slow to import, and seldom needed.
        self._unrouted = set(catalog.ids())
        self._sockets: dict[int, asgi.Socket] = {}

    async def request(self, address: str, body: str, headers: str) -> str:
        """An empty body makes it a GET. Returns the status, a space, and the answer."""
        if (game := address.split("/")[2]) in self._unrouted:
            self._unrouted.remove(game)
            manifest = catalog.manifest(game)
            if router := manifest.load(manifest.routes):
                self._app.include_router(router)
        status, answer = await asgi.request(self._app, address, body or None, json.loads(headers))
        return f"{status} {answer.decode()}"

    def open(self, number: int, address: str) -> None:
        socket = asgi.Socket(self._app, address, partial(self._browser.hear, number))
        socket.task.add_done_callback(lambda _: self._sockets.pop(number))
        self._sockets[number] = socket

    def send(self, number: int, text: str) -> None:
        if socket := self._sockets.get(number):
            socket.send(text)

    def close(self, number: int) -> None:
        if socket := self._sockets.get(number):
            socket.close()

    def unload(self, table: str) -> None:
        self._registry.unload(table)
