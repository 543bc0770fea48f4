"""The workshop's whole loop: invent a card, measure it, play it and print it."""

import json
import re
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.driving import PHONE
from tests.browser.duels import ASKED, OVER, card, click_a_move
from tests.browser.legibility import unreadable_at_any_size

pytestmark = pytest.mark.usefixtures("cached_code")

SAVED = re.compile("· Saved")


def test_a_new_card_goes_round_the_whole_loop(page, axe):
    # The lab's fewest games are enough to find such a card.
    page.route(
        "**/balance",
        lambda route: route.continue_(
            post_data=route.request.post_data and route.request.post_data_json | {"scale": 0.005}
        ),
    )
    page.goto("/")
    page.get_by_role("link", name="Make cards").click()
    expect(page.locator(".deck-box").first).to_be_visible()
    axe(page)
    page.locator("a[href='/workshop/heroes']").click()
    page.get_by_role("button", name="New card").click()
    page.get_by_role("button", name="An attack It deals").click()
    page.get_by_label("Name", exact=True).fill("Flying <i>Wok")
    page.get_by_label("Copies").fill("30")
    page.get_by_role("spinbutton", name="High damage").fill("7")
    expect(page.locator(".proof")).to_contain_text("Deal 7 high damage")
    expect(page.locator(".proof img")).to_have_attribute("src", re.compile("Wok.*"))
    axe(page)
    page.get_by_role("button", name="Done").click()
    expect(page.locator(".status")).to_contain_text(SAVED)
    page.reload()
    expect(page.get_by_role("button", name="Edit Flying <i>Wok")).to_be_visible()

    page.get_by_role("button", name="Test balance").click()
    expect(page.locator(".findings")).to_contain_text("Flying <i>Wok", timeout=120_000)
    axe(page)
    with page.expect_popup() as report:
        page.get_by_role("link", name="Full report").click()
    expect(report.value.locator("body")).to_contain_text("Flying <i>Wok")
    report.value.close()
    page.get_by_role("button", name="One more Dodge").click()
    expect(page.locator(".balance")).to_contain_text("out of date")
    page.get_by_role("button", name="Undo").click()
    expect(page.locator(".balance")).not_to_contain_text("out of date")
    expect(page.locator(".status")).to_contain_text(SAVED)
    page.reload()
    expect(page.locator(".findings")).to_contain_text("Flying <i>Wok")
    expect(page.locator(".balance")).not_to_contain_text("out of date")
    assert not unreadable_at_any_size(page)

    page.get_by_role("button", name="Print").click()
    page.get_by_label("Only new and changed cards").check()
    with page.expect_download() as kit:
        page.get_by_role("button", name="Make the PDF").click()
    printed = "".join(sheet.extract_text() for sheet in PdfReader(kit.value.path()).pages)
    assert printed.count("Flying <i>Wok") == 2 * 30  # a deck for each seat
    page.keyboard.press("Escape")

    page.get_by_role("button", name="Play this deck").click()
    page.get_by_role("button", name="Begin").click()
    wok = card(page, "flying-i-wok").and_(page.locator(".playable"))
    while page.wait_for_selector(f"{ASKED}, {OVER}") and not page.locator(OVER).count():
        if wok.count() and page.locator("[data-move=end]").count():
            wok.first.click()
            page.click(".move.primary")
        else:
            click_a_move(page)
    expect(page.locator(".log")).to_contain_text("plays Flying <i>Wok")


def test_a_fault_is_named_and_kept_and_a_test_can_be_cancelled(new_page, server, axe):
    page = new_page(viewport=PHONE)
    page.goto("/workshop/powerup")
    page.get_by_role("button", name="Edit Energy Blast").click()
    cost = page.get_by_role("spinbutton", name="Cost")
    cost.fill("500")
    expect(page.locator(".proof .fault")).to_contain_text("0 to 99")
    axe(page)
    page.reload()
    expect(page.locator(".faults")).to_contain_text("Energy Blast")
    page.get_by_role("button", name="Play this deck").click()
    expect(page.locator(".toast")).to_contain_text("Fix these")
    page.get_by_role("button", name="Edit Energy Blast").click()
    cost.fill("4")
    page.get_by_role("button", name="Done").click()
    expect(page.locator(".faults")).to_be_hidden()
    page.get_by_role("button", name="Test balance").click()
    expect(page.get_by_role("progressbar")).to_be_visible()
    page.get_by_role("button", name="Cancel").click()
    expect(page.locator(".balance")).to_contain_text("cancelled")
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert {each["status"] for each in server.ask("decks/powerup")["cards"]} == {"original"}


def test_a_deck_is_exported_and_imported_and_a_bad_file_is_explained(new_page):
    page = new_page(tolerate=["422"])
    page.goto("/workshop/wuerfel")
    page.get_by_role("button", name="One more Flame Master").click()
    page.get_by_role("button", name="Export").click()
    with page.expect_download() as export:
        page.get_by_role("link", name="Spreadsheet").click()
    page.get_by_label("What are they for?").select_option("tts")
    page.get_by_label("base URL").fill("nowhere")
    page.get_by_role("button", name="Download the pictures").click()
    expect(page.get_by_role("dialog")).to_contain_text("not 'nowhere'", timeout=30_000)
    page.get_by_label("base URL").fill("https://example.com/dice")
    with page.expect_download() as pictures:
        page.get_by_role("button", name="Download the pictures").click()
    with ZipFile(pictures.value.path()) as archive:
        [deck] = json.loads(archive.read("deck.json"))["ObjectStates"]
        sheet = deck["CustomDeck"]["1"]["FaceURL"].removeprefix("https://example.com/dice/")
        assert archive.read(sheet).startswith(b"\x89PNG")
    assert len(deck["DeckIDs"]) == 18 + 1
    page.goto("/workshop")
    picker = page.locator("input[type=file]")
    bad = {"name": "bad.csv", "mimeType": "text/csv", "buffer": b"name;copies\nFlame Master;many"}
    picker.set_input_files(bad)
    expect(page.get_by_role("dialog")).to_contain_text("bad.csv, row 2")
    page.keyboard.press("Escape")
    picker.set_input_files(bad | {"name": "Mine.xlsx", "buffer": export.value.path().read_bytes()})
    expect(page.get_by_label("The deck's name")).to_have_value("Mine")
    expect(page.locator(".cards mark")).to_have_count(1)
    page.get_by_role("button", name="Delete").click()
    page.get_by_role("dialog").get_by_role("button", name="Delete").click()
    expect(page.locator(".decks").first.locator("b")).to_have_text(["My Würfel Kung Fu"])
