"""Maps in the workshop: paint one, measure it, print it and play it, and lose nothing."""

import json
import re
from pathlib import Path

from playwright.sync_api import expect
from pypdf import PdfReader

from kwoon.games.skirmish.map_file import read_map
from tests.browser.driving import AT_REST, SMALL_PHONE
from tests.browser.legibility import unreadable_at_any_size

SAMPLE = Path(__file__).parent / "samples" / "profile-maps-1.json"
TITLE = "The <i>Unbelievably Mighty Dragon's Lair"
OWN_MAPS = "import('/games/skirmish/static/workshop/store.js').then((it) => it.ownMaps())"
PROFILE = (
    "import('/static/profile/file.js').then((it) => it.profileFile().then((file) => file.text()))"
)
MERGE = """async (text) => {
  const { mergeFile } = await import('/static/profile/file.js');
  return mergeFile(new File([text], ''));
}"""


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def square(page, name):
    return page.locator(f"[role=gridcell][data-key={name}]")


def middle(page, name):
    square(page, name).scroll_into_view_if_needed()
    box = square(page, name).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def expect_rows(page, *rows):
    expect(page.get_by_label("The map's rows")).to_have_value("\n".join(rows))


def test_a_map_goes_round_the_whole_loop(page, server, axe):
    page.route(
        "**/measure",
        lambda route: route.continue_(
            post_data=route.request.post_data and route.request.post_data_json | {"scale": 0.01}
        ),
    )
    page.goto("/workshop/skirmish/maps/courtyard")
    page.get_by_label("Half turn").check()
    page.get_by_label("Hazard").check()
    picture = page.locator(".canvas .painting > svg").element_handle()
    page.mouse.move(*middle(page, "d1"))
    page.mouse.down()
    page.mouse.move(*middle(page, "b1"))
    page.mouse.up()
    expect_rows(page, "1xxx4", ".#o..", "..*..", "..o#.", "3xxx2")
    picture.wait_for_element_state("hidden")  # It has been painted anew.

    # The keyboard goes on from where the stroke ended.
    for key in ("ArrowLeft", "ArrowDown", "Space"):
        page.keyboard.press(key)
    expect(page.locator(".map-check")).to_contain_text("Start 2 at e5 is walled in")
    expect(square(page, "e5")).to_have_accessible_name("e5, Start 2, has a problem")
    press(page, "Play")
    expect(page.locator(".toast")).to_contain_text("Fix the map first")
    for _ in range(2):
        page.keyboard.press("Control+z")
    expect_rows(page, "1...4", ".#o..", "..*..", "..o#.", "3...2")
    press(page, "Redo")
    page.get_by_role("radio", name="Floor").check()
    square(page, "a5").click()
    rows = ["1xxx.", ".#o..", "..*..", "..o#.", ".xxx2"]
    expect_rows(page, *rows)
    expect(page.locator(".map-check")).to_have_text("It has room for 2 players.")
    page.get_by_label("The map's name").fill(TITLE)
    page.get_by_label("Scenery").select_option("cave")

    press(page, "Measure")
    expect(page.locator(".map-lab")).to_be_visible()
    page.reload()
    expect(page.locator(".map-lab")).to_contain_text("Measured", timeout=120_000)
    expect(page.locator(".bars").first).to_contain_text("Start 2")
    expect(page.locator(".heat-frame .disc").first).to_be_visible()
    expect(page.locator(".painting > svg")).to_have_count(2)
    page.get_by_text("The map as text").click()
    axe(page)
    assert not unreadable_at_any_size(page)
    press(page, "One more row")
    expect(page.locator(".map-lab")).to_contain_text("older version")
    press(page, "Undo")
    expect(page.locator(".map-lab")).not_to_contain_text("older version")

    with page.expect_download() as file:
        press(page, "Download")
    saved = read_map(file.value.path())
    assert (list(saved.rows), saved.title, saved.scenery) == (rows, TITLE, "cave")
    press(page, "Print")
    with page.expect_download() as kit:
        press(page, "Make the PDF")
    assert "Mighty Dragon" in PdfReader(kit.value.path()).pages[0].extract_text()
    page.keyboard.press("Escape")

    press(page, "Play")
    press(page, "Begin")
    page.wait_for_selector(AT_REST)
    view = server.ask(f"tables/{page.url.rpartition('/')[2]}")["view"]
    assert (view["map"], view["map_title"], view["scenery"]) == (rows, TITLE, "cave")


def test_nothing_is_lost_on_a_phone(new_page, axe):
    page = new_page(viewport=SMALL_PHONE, has_touch=True, tolerate=["Failed to load resource"])
    page.goto("/workshop/skirmish")
    sample = SAMPLE.read_text(encoding="utf-8")
    expect(page.get_by_role("link", name="Teahouse")).to_be_visible()
    assert page.evaluate(MERGE, sample) == "added"
    ragged = {"name": "a.csv", "mimeType": "text/csv", "buffer": b"1,.,2\r\n.,.,.\r\n.,.\r\n"}
    page.get_by_label("Import a map file").set_input_files(ragged)
    expect(page.get_by_role("dialog")).to_contain_text("Row 3")
    page.get_by_label("Import a map file").set_input_files(ragged | {"buffer": b"1,*,2\r\n"})
    expect_rows(page, "1*2")
    press(page, "One column fewer")
    expect_rows(page, "1*")
    press(page, "Undo")
    press(page, "One more row")
    press(page, "Slide everything right")
    expect_rows(page, "21*", "...")
    press(page, "Slide everything left")
    page.get_by_label("Four corners").check()
    press(page, "Mirror the whole map now")
    expect_rows(page, "1*4", "3*2")
    page.get_by_label("Off", exact=True).check()

    # Delete, and the way back.
    press(page, "Delete")
    expect(page.locator(".just-deleted")).to_contain_text("You deleted a.")
    axe(page)
    assert not unreadable_at_any_size(page)
    page.get_by_role("button", name="Bring it back").first.click()
    assert [each["title"] for each in page.evaluate(OWN_MAPS)] == ["a", "The Long Jetty"]

    page.get_by_role("link", name="The Long Jetty").click()
    expect(page.locator(".map-lab")).to_contain_text("Start 1")
    expect(page.locator(".seats")).to_be_visible()
    other = page.context.new_page()
    other.goto(page.url)
    expect_rows(other, "1*..=o2", "xxxxxx#")

    # With no network, in two tabs. Each undoes only its own.
    page.context.set_offline(True)
    page.touchscreen.tap(*middle(page, "a2"))
    expect(page.locator(".map-check")).to_contain_text("cannot be checked")
    expect_rows(other, "1*..=o2", "#xxxxx#")
    square(other, "b2").click()
    expect_rows(page, "1*..=o2", "##xxxx#")
    press(page, "Undo")
    expect_rows(other, "1*..=o2", "x#xxxx#")
    other.close()
    page.go_back()
    page.get_by_role("link", name="The Long Jetty").click()
    press(page, "Redo")
    expect_rows(page, "1*..=o2", "##xxxx#")
    page.context.set_offline(False)

    # A draft that is no map at all is kept as it was typed.
    page.get_by_text("The map as text").click()
    page.get_by_label("The map's rows").fill("1?2\n..")
    page.reload()
    expect_rows(page, "1?2", "..")
    expect(square(page, "b1")).to_have_accessible_name(re.compile("has a problem"))

    # The profile's file holds the maps, and an older version of one comes back beside it, once.
    entries = json.loads(page.evaluate(PROFILE))["entries"]
    assert ["1?2", ".."] in [entries[name]["rows"] for name in entries if name.startswith("map/")]
    for _ in range(2):
        page.evaluate(MERGE, sample)
        assert sorted(each["rows"] for each in page.evaluate(OWN_MAPS)) == [
            ["1*..=o2", "xxxxxx#"],
            ["1*4", "3*2"],
            ["1?2", ".."],
        ]
