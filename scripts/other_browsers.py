"""Plays each game to its end in Firefox and in WebKit, and fails on any error in their consoles.

With `--site`, it plays in a built static site, once the file server has been stopped.
docs/browsers.md says what to install.
"""

import argparse
import json
import random
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from typing import Any
from urllib.error import URLError
from urllib.parse import urljoin
from urllib.request import ProxyHandler, build_opener

from selenium import webdriver
from selenium.common import exceptions
from selenium.webdriver.support.wait import WebDriverWait
from taps import AT_REST, TAPS

# The page was redrawn between finding a button and tapping it.
OVERTAKEN = (exceptions.StaleElementReferenceException, exceptions.ElementNotInteractableException)
SEED = 1
PATIENCE = 60
SECONDS_TO_PAINT = 3
MOST_TAPS = 1500
SEEDED_KWOON = f"""
import functools, runpy, kwoon.web.app as app
app.create_app = functools.partial(app.create_app, seed={SEED})
runpy.run_module("kwoon", run_name="__main__")
"""
# House rules that keep each game short.
TABLES: dict[str, dict[str, int]] = {
    "heroes": {},
    "powerup": {"hits": 30},
    "skirmish": {"life": 6},
    "wuerfel": {"cards_to_win": 2},
    "film": {},
}
ENDING = f"{AT_REST} .ending"
FIND = """
const usable = (each) => !each.closest("[inert]") && each.getClientRects().length;
return arguments[0].map((tap) => [...document.querySelectorAll(tap)].filter(usable))
  .find((found) => found.length);
"""
# WebKit's driver gives no access to the console, so the page collects what would be shown there.
LISTEN = """
const errors = (window.heardErrors = []);
window.console.error = (...parts) => errors.push(parts.join(" "));
const hear = (kind, words) => window.addEventListener(kind, (e) => errors.push(words(e)), true);
hear("error", ({ message, filename, lineno, target }) =>
  message ? `${message} (${filename}:${lineno})` : `Not loaded: ${target.src ?? target.href}`);
hear("unhandledrejection", ({ reason }) => `${reason} ${reason?.stack}`);
hear("securitypolicyviolation", (event) => `${event.violatedDirective}: ${event.blockedURI}`);
"""
SET_RULES = """
for (const [name, value] of Object.entries(arguments[0])) {
  const box = Object.assign(document.querySelector(`dialog [name=${name}]`), { value });
  box.dispatchEvent(new Event("input"));
}
"""
LOADED = "return [...document.querySelectorAll('[data-game] img')].every((each) => each.complete)"
COLLECT = """
window.reportError(new window.Error("An error on purpose"));
return window.heardErrors ?? [];
"""


def ask(url: str) -> Any:
    with build_opener(ProxyHandler({})).open(url, timeout=PATIENCE) as answer:
        return json.load(answer)


@contextmanager
def server() -> Iterator[str]:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    url = f"http://127.0.0.1:{port}"
    with tempfile.TemporaryDirectory() as data:
        options = ["serve", "--port", str(port), "--data", data, "--no-browser"]
        command = [sys.executable, "-c", SEEDED_KWOON, *options]
        with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
            try:
                starting = WebDriverWait(f"{url}/api/games", PATIENCE, 0.2, [URLError])
                starting.until(ask, "The server did not start.")
                yield url
            finally:
                process.terminate()


@contextmanager
def file_server(site: Path) -> Iterator[tuple[str, Callable[[], None]]]:
    """The site's address, under a path, and a function that stops serving it."""

    class Files(SimpleHTTPRequestHandler):
        def log_message(self, *_: object) -> None:
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Files, directory=site.parent)) as files:
        Thread(target=files.serve_forever, daemon=True).start()

        def stop() -> None:
            files.shutdown()
            files.server_close()

        yield f"http://127.0.0.1:{files.server_port}/{site.name}/", stop


def program(*names: str) -> str:
    found = next(filter(None, map(shutil.which, names)), None)
    return found or sys.exit(f"{names[0]} is not on the PATH. See docs/browsers.md.")


def firefox() -> Any:
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("-headless")
    service = webdriver.FirefoxService(program("geckodriver"))
    return webdriver.Firefox(options=options, service=service)


def webkit() -> Any:
    options = webdriver.WebKitGTKOptions()
    found = sorted(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"))
    options.binary_location = program("MiniBrowser", *map(str, found))
    options.add_argument("--automation")
    service = webdriver.WebKitGTKService(program("WebKitWebDriver"))
    return webdriver.WebKitGTK(options=options, service=service)


BROWSERS = {"firefox": firefox, "webkit": webkit}


def find(driver: Any, *selectors: str) -> list[Any]:
    wait = WebDriverWait(driver, PATIENCE, 0.1)
    found = wait.until(lambda _: driver.execute_script(FIND, selectors), "The page asks nothing.")
    return list(found)


def photograph(driver: Any, file: Path) -> None:
    """WebKit paints in the background, and its screenshot shows whatever is ready."""
    time.sleep(SECONDS_TO_PAINT)
    driver.save_screenshot(file)


def play(driver: Any, game: str, pictures: Path) -> int:
    """Taps until the game ends, and returns the number of taps. A puzzle is given up."""
    if game == "puzzle":
        for control in ("[data-key=puzzles]", ".grades a", f"{AT_REST} [data-key=give-up]"):
            find(driver, control)[0].click()
    else:
        find(driver, f"[data-game={game}] .primary")[0].click()
        begin = find(driver, "dialog .start")[0]
        driver.execute_script(SET_RULES, TABLES[game])
        begin.click()
    rng = random.Random(SEED)
    try:
        for taps in range(MOST_TAPS):
            found = find(driver, ENDING, *TAPS)
            if driver.find_elements("css selector", ENDING):
                return taps
            if taps == 6:
                photograph(driver, pictures / f"{game}.png")
            try:
                rng.choice(found).click()
            except OVERTAKEN:
                continue
        raise exceptions.TimeoutException(f"No end after {MOST_TAPS} taps.")
    finally:
        photograph(driver, pictures / f"{game}-end.png")


def errors_in(driver: Any) -> list[str]:
    """An error is raised on purpose, so that deaf listeners cannot pass for a clean console."""
    heard = driver.execute_script(COLLECT)
    return heard[:-1] if heard else ["The page's errors could not be heard."]


def visit(
    browser: str, url: str, wish: argparse.Namespace, go_offline: Callable[[], None] | None = None
) -> list[str]:
    """Everything that went wrong in one browser."""
    folder = wish.out / browser
    folder.mkdir(parents=True, exist_ok=True)
    faults = []
    with BROWSERS[browser]() as driver:
        print(browser, driver.capabilities["browserVersion"], flush=True)
        driver.set_window_size(*wish.window)
        driver.get(urljoin(url, "static/seal.svg"))
        settings = json.dumps({"speed": wish.speed, "muted": True})
        driver.execute_script("localStorage['kwoon.settings'] = arguments[0]", settings)
        if go_offline:
            driver.get(url)
            find(driver, "[data-standing=ready]")
            go_offline()
        for game in wish.games:
            driver.get("about:blank")
            driver.get(url)
            driver.execute_script(LISTEN)
            find(driver, "[data-game] img")
            WebDriverWait(driver, PATIENCE).until(lambda _: driver.execute_script(LOADED))
            photograph(driver, folder / "first-page.png")
            try:
                outcome = f"ended after {play(driver, game, folder)} taps"
            except exceptions.WebDriverException as error:
                outcome = f"{type(error).__name__}: {error.msg}"
                faults.append(f"{browser}, {game}: {outcome}")
            errors = errors_in(driver)
            faults += [f"{browser}, {game}: {error}" for error in errors]
            print(f"  {game}: {outcome}; errors: {len(errors)}", flush=True)
    return faults


def main() -> None:
    parser, games = argparse.ArgumentParser(description=__doc__), [*TABLES, "puzzle"]
    parser.add_argument("--browsers", nargs="+", choices=BROWSERS, default=list(BROWSERS))
    parser.add_argument("--games", nargs="+", choices=games, default=games)
    parser.add_argument("--site", type=Path, help="a folder that scripts/site has written")
    parser.add_argument(
        "--speed", type=int, choices=(0, 1, 2, 4), default=4, help="0: no animation"
    )
    parser.add_argument("--window", nargs=2, type=int, default=(1280, 880), metavar=("W", "H"))
    parser.add_argument("--out", type=Path, default=Path("build/browsers"), help="for screenshots")
    wish = parser.parse_args()
    faults = []
    for browser in wish.browsers:
        if wish.site:
            with file_server(wish.site.resolve()) as (url, stop):
                faults += visit(browser, url, wish, stop)
        else:
            with server() as url:
                faults += visit(browser, url, wish)
    print(*faults or ["No errors."], f"Screenshots are in {wish.out}.", sep="\n")
    sys.exit(bool(faults))


if __name__ == "__main__":
    main()
