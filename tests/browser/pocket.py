"""A built static site behind a plain file server, and playing at its tables."""

import shutil
import subprocess
import sys
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import ClassVar

from kwoon.web.pocket.site.page import SERVICE_WORKER, service_worker
from scripts.taps import TAPS
from tests.browser.driving import AT_REST, SEED

ROOT = Path(__file__).parents[2]
PATH = "club/kwoon"
TAP_ON = """async ([taps, goal, seed]) => {
  const usable = (each) => !each.closest("[inert]") && each.getClientRects().length;
  const deadline = Date.now() + 60_000;
  while (!document.querySelector(goal)) {
    if (Date.now() > deadline) throw new Error(`Never came to ${goal}.`);
    const all = taps.map((tap) => [...document.querySelectorAll(tap)].filter(usable));
    const found = all.find((some) => some.length);
    if (found) seed = (seed * 48271) % 2147483647;
    found?.[seed % found.length].dispatchEvent(new MouseEvent("click", { bubbles: true }));
    await new Promise((next) => setTimeout(next, 5));
  }
}"""
SIT = """async (table) => {
  const load = (name) => import(new URL(`static/${name}.js`, location));
  (await load("router")).navigate(await (await load("api")).sitDown("tables", table));
}"""


class _Files(SimpleHTTPRequestHandler):
    # It knows no type but these, as some hosts do not.
    TYPES: ClassVar = {".html": "text/html", ".js": "text/javascript", ".css": "text/css"}

    def guess_type(self, path):
        svg = path.endswith(".svg") and "image/svg+xml"
        return svg or self.TYPES.get(Path(path).suffix, "application/octet-stream")

    def log_message(self, *_):
        pass


def build(folder, *options):
    command = [sys.executable, ROOT / "scripts" / "build_site.py", folder, *options]
    return subprocess.run(command, capture_output=True, text=True)


class Site:
    """A copy of a built site, under a path, whose tables are all dealt alike."""

    def __init__(self, built, root):
        self.root, self.folder, self.port = root, root / PATH, 0
        shutil.copytree(built, self.folder)
        self.edit("static/pocket/worker.js", "(browser, faces)", f"(browser, faces, {SEED})")
        self.start()
        self.url = f"http://127.0.0.1:{self.port}/{PATH}/"

    def start(self):
        files = partial(_Files, directory=self.root)
        self._server = ThreadingHTTPServer(("127.0.0.1", self.port), files)
        self.port = self._server.server_port
        threading.Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()

    def stop(self):
        self._server.shutdown()
        self._server.server_close()

    def edit(self, name, old, new):
        """This makes a new version of the site."""
        text = (self.folder / name).read_text("utf-8")
        assert old in text
        (self.folder / name).write_text(text.replace(old, new), "utf-8")
        paths = (it for it in self.folder.rglob("*") if it.is_file() and it.name != SERVICE_WORKER)
        files = {path.relative_to(self.folder).as_posix(): path.read_bytes() for path in paths}
        (self.folder / SERVICE_WORKER).write_bytes(service_worker(files))


def sit(page, game, seats=("human", "master"), **rules):
    page.evaluate(SIT, {"game": game, "seats": list(seats), "rules": rules})
    page.wait_for_selector(f"{AT_REST}, .film-sheet .go")


def tap_until(page, goal=f"{AT_REST} .ending"):
    page.evaluate(TAP_ON, [TAPS, goal, SEED])
