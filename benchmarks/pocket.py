"""The static site in Chromium: how soon it starts, and how quick and strong its best bot is.

python benchmarks/pocket.py FOLDER
"""

import argparse
import shutil
import statistics
import time
import zlib
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from unittest.mock import patch

from ladder import share, timed_games
from playwright.sync_api import Browser, Page, sync_playwright

import kwoon

VISITS = 5
BOT_MOVES = 25
GAMES = ("heroes", "powerup", "wuerfel", "skirmish", "film")
# A person moves at random. It returns the longest wait for a bot's move, and for the page's timer.
WATCH = """async ([game, wanted]) => {
  const load = (name) => import(new URL(`static/${name}.js`, location));
  const [{ request }, { Connection }] = [await load("api"), await load("table/connection")];
  let [waits, frozen, ticked, seed] = [[], 0, performance.now(), 1];
  const timer = setInterval(() => {
    frozen = Math.max(frozen, performance.now() - ticked);
    ticked = performance.now();
  }, 10);
  while (waits.length < wanted) {
    const { id, token } = await request("tables", { game, seats: ["human", "grandmaster"] });
    await new Promise((done) => {
      let [since, step] = [null, -1];
      const state = (push) => {
        const act = (route, body) => request(`tables/${id}/${route}`, body, token);
        if (push.step === step) return;
        if (since) waits.push(performance.now() - since);
        [since, step] = [push.actor === 1 && performance.now(), push.step];
        if (push.ending || waits.length >= wanted) return done(connection.close());
        if (push.showing) act("looked", { step });
        seed = (seed * 48271) % 2147483647;
        if (push.actor === 0) act("moves", { step, move: push.moves[seed % push.moves.length] });
      };
      const connection = new Connection(id, token, { state, online() {} });
    });
  }
  clearInterval(timer);
  return [Math.max(...waits), frozen];
}"""


class Files(SimpleHTTPRequestHandler):
    def log_message(self, *_: object) -> None:
        pass


def first_visit(browser: Browser, url: str) -> tuple[Page, float, float]:
    """The seconds until the first page shows, and until the fighters of a duel do."""
    page = browser.new_page(viewport={"width": 1280, "height": 800})
    start = time.perf_counter()
    page.goto(url)
    page.wait_for_selector(".poster")
    shown = time.perf_counter() - start
    page.locator("[data-game=heroes] .primary").click()
    page.get_by_role("button", name="Begin").click()
    page.wait_for_selector(".top-bar h1:has-text('Heroes')")
    return page, shown, time.perf_counter() - start


def in_chromium(url: str) -> None:
    with sync_playwright() as playwright:
        path = shutil.which("chromium-headless-shell") or shutil.which("chromium")
        browser, times = playwright.chromium.launch(executable_path=path), []
        for _ in range(VISITS):
            page, *seconds = first_visit(browser, url)
            times.append(seconds)
            page.close()
        for what, each in zip(("The first page", "A fight"), zip(*times, strict=True), strict=True):
            print(f"{what}: {statistics.median(each):.1f} s, {min(each):.1f} to {max(each):.1f}")
        page = browser.new_page()
        page.goto(url)
        page.wait_for_selector("[data-standing=ready]", timeout=60_000)
        page.goto(f"{url}#/puzzles")
        for game in GAMES:
            wait, frozen = page.evaluate(WATCH, [game, BOT_MOVES])
            print(f"{game}: at most {wait:.0f} ms for a bot, and {frozen:.0f} ms for the page")


def strength(games: int) -> None:
    """The networks use whole numbers, so here they make the moves that they make in a browser."""
    with patch("kwoon.bots.search.IN_BROWSER", True):
        for name in ("heroes", "powerup"):
            tally, _ = timed_games(kwoon.load(name), games, 1, 1)
            print(f"{name}: beats master {share(tally.wins[0], games)} of {games}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("site", type=Path)
    parser.add_argument("--games", type=int, default=2000)
    options = parser.parse_args()
    files = [path.read_bytes() for path in options.site.rglob("*") if path.is_file()]
    print(f"{sum(len(zlib.compress(each)) for each in files) / 1e6:.1f} MB when compressed")
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Files, directory=options.site)) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        in_chromium(f"http://127.0.0.1:{server.server_port}/")
    strength(options.games)


if __name__ == "__main__":
    main()
