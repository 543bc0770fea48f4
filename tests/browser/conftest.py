"""One server and one Chromium for all browser tests. Without a browser they fail, never skip."""

import json
import os
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.driving import DESKTOP, HIDE_PAGE, DeadEnd, Server, serious_faults

# The headless shell comes first, as it opens a page sooner.
BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome")
PATIENCE = 20_000
# Drawing in software directly costs less than through an emulated GPU.
NO_GPU = ["--disable-gpu", "--disable-gpu-compositing"]


def pytest_itemcollected(item):
    if Path(__file__).parent in item.path.parents:
        item.add_marker(pytest.mark.browser)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    running = Server(tmp_path_factory.mktemp("tables"))
    running.start()
    yield running
    running.stop()


@pytest.fixture(scope="session")
def browser():
    path = os.environ.get("KWOON_CHROMIUM") or next(filter(None, map(shutil.which, BROWSERS)), None)
    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=path, args=NO_GPU)
        yield chromium
        chromium.close()


@pytest.fixture
def cached_code():
    """Lets a test's pages keep scripts and styles, where they would ask again at every load.

    Reloads then cost less. It is not for tests in which the server is out of reach.
    """


@pytest.fixture
def new_page(browser, server, request):
    """Opens pages, each in a clean profile. A console error or a request elsewhere fails the test.

    `settings` are the player's (no animation unless given), `tolerate` is text that an expected
    console error holds, and other options go to Playwright's `new_context`.
    """
    contexts, faults = [], []
    # A listener would hear of each of a page's hundred files, which is slow.
    elsewhere = DeadEnd()

    def open_page(settings=None, tolerate=(), **options):
        usual = {"viewport": DESKTOP, "base_url": server.url, "proxy": elsewhere.proxy}
        context = browser.new_context(**usual | options)
        contexts.append(context)
        if "cached_code" in request.fixturenames:
            context.add_cookies([{"name": "cached_code", "value": "1", "url": server.url}])
        context.set_default_timeout(PATIENCE)
        chosen = json.dumps(json.dumps({"speed": 0, "muted": True, **(settings or {})}))
        context.add_init_script(f"if (location.host) localStorage['kwoon.settings'] ??= {chosen}")

        context.add_init_script(HIDE_PAGE)

        def heard(message):
            if message.type == "error" and not any(text in message.text for text in tolerate):
                faults.append(message.text)

        page = context.new_page()
        page.on("console", heard)
        page.on("pageerror", lambda error: faults.append(error.stack or error.message))
        return page

    yield open_page
    for context in contexts:
        context.close()
    faults += [f"A request elsewhere: {line}" for line in elsewhere.close()]
    assert not faults


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture
def axe():
    def check(page):
        assert not serious_faults(page)

    return check
