"""The static site, from a sub-path of a plain file server, and with that server gone."""

import json
import zlib

import pytest
from playwright.sync_api import expect

from kwoon.match.puzzle import shipped_puzzles
from scripts.taps import ASKED
from tests.browser.driving import AT_REST, step
from tests.browser.pocket import Site, build, sit, tap_until

SHORT_GAMES = {
    "heroes": {"life": 2},
    "powerup": {"hits": 6},
    "skirmish": {"life": 1},
    "wuerfel": {"cards_to_win": 1},
}
# The engine takes a while to start when the machine is busy.
PATIENCE = 45_000
DECK = "Name,Copies,Type,High\nDragon Fist,30,attack,1\nHigh Defense,10,defense,\n"
FAULTY_STORAGE = """{
  const put = IDBObjectStore.prototype.put;
  IDBObjectStore.prototype.put = function (...given) {
    if (self.isFull) throw new DOMException("", "QuotaExceededError");
    return put.apply(this, given);
  };
}"""


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("built")
    (folder / "dragon_style.csv").write_text(DECK)
    done = build(folder / "site", "--deck", folder / "dragon_style.csv")
    assert done.returncode == 0, done.stderr
    return folder / "site"


@pytest.fixture
def site(built, tmp_path):
    running = Site(built, tmp_path)
    yield running
    running.stop()


def visit(new_page, site, **options):
    page = new_page(**options)
    page.context.set_default_timeout(PATIENCE)
    page.goto(site.url)
    return page


def play_one_move(page):
    page.wait_for_selector(ASKED)
    before = step(page)
    tap_until(page, f"{ASKED}:not([data-step='{before}'])")
    return step(page)


def test_the_site_is_small_and_a_folder_with_other_files_is_left_alone(built, tmp_path):
    files = [path.read_bytes() for path in built.rglob("*") if path.is_file()]
    assert sum(len(zlib.compress(contents)) for contents in files) < 12e6
    (tmp_path / "thesis.txt").write_text("Mine")
    done = build(tmp_path)
    assert (done.returncode, "holds other files" in done.stderr) == (2, True)
    assert [path.name for path in tmp_path.iterdir()] == ["thesis.txt"]


def test_after_one_visit_everything_is_played_offline(new_page, site):
    page = visit(new_page, site, tolerate=["service-worker.js", "fetching the script"])
    page.wait_for_selector("[data-standing=ready]")
    site.stop()
    page.context.set_offline(True)
    page.reload()
    for game, rules in SHORT_GAMES.items():
        sit(page, game, ["human", "grandmaster" if game == "heroes" else "master"], **rules)
        tap_until(page)
    page.get_by_role("button", name="Review").click()
    page.get_by_text("Chance to win").wait_for()

    page.goto(f"{site.url}#/")
    page.locator("[data-key=daily]").click()
    tap_until(page)
    line = page.get_by_label("Your result")
    assert line.input_value().startswith("Kwoon daily film 20")
    assert line.input_value().endswith(f"{site.url}#/")

    puzzles = shipped_puzzles("kwoon.games.powerup").values()
    puzzle = next(each for each in puzzles if each.answers == [["power-up"]])
    page.goto(f"{site.url}#/puzzles/powerup/{puzzle.id}")
    page.locator(".move", has_text="Gain").click()
    expect(page.locator("#result")).to_have_text("Solved!")
    page.goto(f"{site.url}#/")
    expect(page.get_by_role("button", name="Show all 5")).to_be_visible()
    page.get_by_role("button", name="Deutsch").click()
    page.locator("[data-game=wuerfel]").get_by_role("button", name="Lektion").click()
    expect(page.locator(".strip.lesson")).to_contain_text("Behalte deine Flamme")
    assert (
        page.evaluate("[...document.images].filter((it) => it.complete && !it.naturalWidth)") == []
    )


def test_a_game_outlasts_a_second_tab_a_full_storage_and_an_update(new_page, site, tmp_path):
    site.edit("static/pocket/tables.js", "const NAME =", f"{FAULTY_STORAGE}\nconst NAME =")
    page = visit(new_page, site)
    page.locator(".poster", has_text="Dragon style").get_by_role("button", name="Play").click()
    page.get_by_role("radio", name="Grandmaster").check()
    expect(page.get_by_text("weaker than in Kwoon on a computer")).to_be_visible()
    page.get_by_role("radio", name="A friend by link").check()
    expect(page.locator("dialog .needs-server")).to_contain_text("./play")
    page.get_by_role("radio", name="Pupil").check()
    page.get_by_role("button", name="Begin").click()
    page.wait_for_selector(ASKED)
    face = page.locator(".card", has_text="Dragon Fist").first.locator("img")
    assert face.get_attribute("src").startswith("./art/faces/")

    other = page.context.new_page()
    other.goto(page.url)
    reached = play_one_move(other)
    page.wait_for_selector(f"{AT_REST}[data-step='{reached}']")
    other.close()

    (worker,) = page.workers
    worker.evaluate("self.isFull = true")
    play_one_move(page)
    expect(page.get_by_role("alert")).to_contain_text("storage is full")
    with page.expect_download() as saving:
        page.get_by_role("button", name="Save as a file").click()
    (game,) = json.loads(saving.value.path().read_text("utf-8"))["games"]
    assert "Dragon Fist" in game["setup"]
    worker.evaluate("self.isFull = false")
    reached, table = play_one_move(page), page.url
    expect(page.locator(".profile-warning")).to_have_count(0)

    page.goto(f"{site.url}#/")
    page.wait_for_selector("[data-standing=ready]")
    site.edit("words/page.json", "Bow, and begin.", "Bow once more.")
    page.evaluate("dispatchEvent(new Event('online'))")
    page.get_by_role("button", name="Update now").click()
    page.get_by_text("Bow once more.").wait_for()
    page.goto(table)
    page.wait_for_selector(f"{ASKED}[data-step='{reached}']")
