"""A real server in its own process, and the steps that tests take in a browser."""

import json
import socket
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from urllib.error import URLError
from urllib.request import ProxyHandler, Request, build_opener

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
DESKTOP = {"width": 1280, "height": 800}
PHONE = {"width": 390, "height": 844}
SMALL_PHONE = {"width": 360, "height": 640}
AT_REST = "main[aria-busy=false]"
SEED = 1
# Painting in software is a large part of these tests' time, and a clear page is not painted.
# It is still laid out and takes clicks. The checks of legibility and contrast show it first.
# Nor are the thousands of brush marks on stages and posters styled, as they size nothing.
HIDE_PAGE = """{
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`html { opacity: 0 }
    svg[viewBox="-750 -300 1500 330"]:is([style*=absolute], .poster *) {
      content-visibility: hidden }`);
  document.adoptedStyleSheets = [sheet];
}"""
SHOW_PAGE = "document.adoptedStyleSheets = []"
# A rule has one impact, so the milder rules could find nothing that counts.
RUN_AXE = """async () => {
  const mild = axe._audit.rules.filter(({ impact }) => ["minor", "moderate"].includes(impact));
  const rules = Object.fromEntries(mild.map(({ id }) => [id, { enabled: false }]));
  return (await axe.run({ rules, resultTypes: ["violations"], preload: false })).violations;
}"""
# The `kwoon` command, with a seed and other limits. See the fixture `cached_code` for the cookie.
KWOON = """
import runpy, kwoon.web.app as app, kwoon.web.http.routes.pages as pages

async def static_file(request, folder, name, send=pages.static_file):
    response = await send(request, folder, name)
    if "cached_code" in request.cookies and name.endswith((".js", ".css")):
        response.headers["cache-control"] = "max-age=3600"
    return response

pages.static_file = static_file
app.create_app = lambda data, address, _, create=app.create_app, **more: create(
    data, address, app.Limits(niceness=0, **{limits}), {seed}, **more
)
runpy.run_module("kwoon", run_name="__main__")
"""


class Server:
    """A shared server hands out links, as it would behind a proxy. Every table is dealt alike."""

    def __init__(self, data, shared=True, claim_after=None, seed=SEED):
        with socket.socket() as probe:
            probe.bind(("127.0.0.1", 0))
            self.port = probe.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        limits = {} if claim_after is None else {"claim_after": claim_after}
        program = ["-c", KWOON.format(limits=limits, seed=seed)]
        options = ["--port", str(self.port), "--data", str(data), "--no-browser"]
        sharing = ["--public-url", self.url] if shared else []
        self.command = [sys.executable, *program, "serve", *options, *sharing]

    def start(self):
        self.process = subprocess.Popen(self.command, stdout=subprocess.DEVNULL)
        deadline = time.monotonic() + 60
        while self.process.poll() is None and time.monotonic() < deadline:
            try:
                return self.ask("games")
            except (URLError, ConnectionError):
                time.sleep(0.05)
        self.stop()
        raise RuntimeError("The server did not start.")

    def stop(self):
        self.process.terminate()
        self.process.wait(30)

    def ask(self, path, body=None, token=None):
        """A GET of `/api/PATH`, or with a body a POST."""
        headers = {"Content-Type": "application/json"}
        if token:
            headers["Authorization"] = f"Bearer {token}"
        data = None if body is None else json.dumps(body).encode()
        request = Request(f"{self.url}/api/{path}", data, headers)
        with build_opener(ProxyHandler({})).open(request, timeout=30) as answer:
            return json.load(answer)


class DeadEnd:
    """A proxy for all hosts but 127.0.0.1. It answers nothing, and tells what it was asked."""

    def __init__(self):
        self.socket = socket.create_server(("127.0.0.1", 0))
        self.socket.setblocking(False)
        port = self.socket.getsockname()[1]
        # Without "<-loopback>", Chromium would also let other names for this machine pass.
        self.proxy = {"server": f"127.0.0.1:{port}", "bypass": "<-loopback>,127.0.0.1"}

    def close(self):
        """Returns the first line of each request. Their senders must have hung up."""
        lines = []
        with self.socket, suppress(BlockingIOError):
            while True:
                with self.socket.accept()[0] as caller:
                    caller.settimeout(5)
                    lines.append(caller.recv(500).decode(errors="replace").partition("\r")[0])
        return lines


def sit(page, server, game, seats=("human", "pupil"), **more):
    """Makes a table and opens it in the first seat. `more` goes into the request."""
    table = server.ask("tables", {"game": game, "seats": list(seats), "looks": True, **more})
    page.goto(f"{server.url}/t/{table['id']}#seat={table['token']}")
    page.wait_for_selector(AT_REST)
    return table


def step(page):
    """The step of the game that the page shows."""
    return int(page.locator("main").get_attribute("data-step"))


def moves_sent(page):
    """A function that lists the moves which the page has since sent over its socket."""
    page.evaluate(
        """() => {
          const { send } = WebSocket.prototype;
          window.movesSent = [];
          WebSocket.prototype.send = function (text) {
            if (JSON.parse(text).type === "move") movesSent.push(text);
            send.call(this, text);
          };
        }"""
    )
    return lambda: page.evaluate("movesSent")


def kept(page, name):
    """A list in the page's profile, newest first."""
    listing = "async (name) => (await import('/static/profile/store.js')).items(name)"
    return page.evaluate(listing, name)


def fill_storage(page):
    """Leaves the page's storage without room for one more character."""
    page.evaluate(
        """() => {
          localStorage.ballast = "";
          for (let size = 2 ** 23; size >= 1; size /= 2)
            try { localStorage.ballast += "x".repeat(size); } catch {}
        }"""
    )


def serious_faults(page):
    """What axe-core holds against the page as it stands."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8"))
    page.evaluate(SHOW_PAGE)
    found = page.evaluate(RUN_AXE)
    page.evaluate(HIDE_PAGE)
    return [
        f"{fault['id']}: {node['html'][:160]} {node['failureSummary']}"
        for fault in found
        if fault["impact"] in ("serious", "critical")
        for node in fault["nodes"]
    ]
