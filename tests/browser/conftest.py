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
# Only `./check --all` runs these slow ones, to keep `./check` within 15 minutes on two cores.
THOROUGH = (
    "test_coach.py::test_anothers_review_names_them_and_fits_with_four_long_names[de",
    "test_film.py::test_a_hero_who_wins_is_saved",
    "test_film.py::test_two_browsers_make_a_team_film",
    "test_layout.py::test_a_duel_with_its_panels_and_menus[de",
    "test_layout.py::test_a_film_for_four[de",
    "test_layout.py::test_a_lesson[de",
    "test_layout.py::test_a_table_of_four_from_the_invitation_to_the_review[en",
    "test_layout.py::test_the_end_of_a_duel_its_review_and_its_replay[de",
    "test_layout.py::test_the_first_page_and_its_dialogs[en",
    "test_layout.py::test_the_workshop[de",
    "test_layout_hand.py::test_eight_cards_can_be_read_and_stay_put_while_a_play_is_built[False",
    "test_layout_skirmish.py::test_the_end_of_a_team_game",
    "test_layout_skirmish.py::test_the_setup_the_waiting_room",
    "test_leaving.py::test_a_rematch_says_who_has_gone",
    "test_map_workshop.py::test_nothing_is_lost_on_a_phone",
    "test_plain_board.py::test_it_fits_any_number_of_seats_cards_and_moves[viewport1",
    "test_plugins.py::test_push_hands_between_two_browsers",
    "test_profile.py::test_a_profile_moves_as_a_file",
    "test_profile.py::test_another_seats_link",
    "test_profile.py::test_storage_that_cannot_be_used_is_warned_of_and_play_goes_on[does",
    "test_profile.py::test_storage_that_cannot_be_used_is_warned_of_and_play_goes_on[newer",
    "test_shortcuts.py::test_a_whole_game_against_a_bot",
    "test_skirmish.py::test_the_setup_offers_fair_maps",
    "test_workshop_drafts.py::test_a_conflict_shows_what_differs",
    "test_workshop_drafts.py::test_the_workshop_can_be_read_at_every_size",
    "test_workshop_drafts.py::test_undo_leaves_what_another_tab",
    "test_workshop_pictures.py::test_a_picture_is_chosen_dropped",
)


def pytest_itemcollected(item):
    if Path(__file__).parent in item.path.parents:
        item.add_marker(pytest.mark.browser)
        if any(part in item.nodeid for part in THOROUGH):
            item.add_marker(pytest.mark.thorough)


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
