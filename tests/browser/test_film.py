"""Films, from the first page to the credits."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import AT_REST, SMALL_PHONE, kept, sit
from tests.browser.duels import ASKED, OVER, click_a_move, fits_the_window
from tests.film.scripts import pushover

pytestmark = pytest.mark.usefixtures("cached_code")

TITLE_CARD = ".film-sheet .go"
WANTED = f"{ASKED}, {OVER}, {TITLE_CARD}"


def answer(page):
    """Does what the page asks. False if it asks nothing."""
    if page.locator(TITLE_CARD).count():
        page.click(TITLE_CARD)
    elif not page.locator(ASKED).count():
        return False
    elif page.locator(".choice:enabled").count():
        page.locator(".choice:enabled").first.click()
    elif page.locator("[data-move=stay]").count():
        page.locator(".move").last.click()
    elif page.locator("[data-move=pass]").count():
        page.locator(".card.playable").first.click()
        page.click(".move.primary")
    elif page.locator("[data-move=keep]").count():
        for card in page.locator(".card.playable").all():
            card.click()
        page.locator(".move").first.click()
    else:
        click_a_move(page)
    return True


def play_to_the_credits(*pages):
    for _ in range(20_000):
        if all(page.locator(OVER).count() for page in pages):
            return
        if not [page for page in pages if answer(page)]:
            pages[0].wait_for_timeout(10)
    raise AssertionError("The film did not end.")


def test_a_new_film_is_played_from_the_first_page_to_its_credits(page, axe):
    page.goto("/")
    page.get_by_role("button", name="New film").click()
    page.get_by_label("Hard").check()
    axe(page)
    page.get_by_role("button", name="Roll film").click()
    title = page.locator(".film-poster h2").inner_text()
    page.wait_for_selector(ASKED)
    axe(page)
    page.get_by_role("button", name="Drunken").press("Enter")
    expect(page.locator(".title-card")).to_contain_text("Scene 1 of 5")
    axe(page)
    page.keyboard.press("Enter")
    page.wait_for_selector(ASKED)
    axe(page)
    play_to_the_credits(page)
    expect(page.locator(".film-credits h3")).to_have_text(title)
    axe(page)


def test_a_hero_who_wins_is_saved_and_stars_in_a_sequel(new_page, server, axe):
    page = new_page(viewport=SMALL_PHONE)
    sit(page, server, "film", ["human"], name="<b>Mei</b>", rules=pushover(1))
    while page.wait_for_selector(WANTED) and not page.locator(".lessons").count():
        answer(page)
    page.reload()
    expect(page.locator(".lessons .choice:enabled")).to_have_count(3)
    axe(page)
    answer(page)
    expect(page.locator(".fork .choice:enabled")).to_have_count(2)
    axe(page)
    while page.wait_for_selector(WANTED) and not page.locator(f"{AT_REST} .card:visible").count():
        answer(page)
    assert fits_the_window(page)
    play_to_the_credits(page)
    expect(page.locator("#result")).to_have_text("The End")
    expect(page.locator(".film-credits")).to_contain_text("Hardest blow")
    (hero,) = kept(page, "heroes")
    assert (hero["name"], len(hero["lessons"]), len(hero["films"])) == ("<b>Mei</b>", 4, 1)

    page.get_by_role("button", name="Replay").click()
    page.get_by_role("slider").press("End")
    expect(page.locator(".terrain")).to_contain_text("Scene 5 of 5")
    page.goto("/film/7")
    page.get_by_label("Your hero").select_option(label="<b>Mei</b> (tiger, 1 film)")
    page.get_by_role("button", name="Roll film").click()
    expect(page.locator(".film-poster h2")).to_contain_text(" II")
    expect(page.locator(".film-poster")).to_contain_text("Story 7")


def test_two_browsers_make_a_team_film_and_go_on_to_its_sequel(new_page, server):
    host, guest = new_page(), new_page()
    table = sit(host, server, "film", ["human", "human"], name="Mei", rules=pushover(2))
    guest.goto(f"/t/{table['id']}#invite={table['invite']}")
    guest.get_by_label("Your name").fill("Bo")
    guest.get_by_role("button", name="Take a seat").click()
    play_to_the_credits(host, guest)
    for page, name in ((host, "Mei"), (guest, "Bo")):
        expect(page.locator(".film-credits li b")).to_have_text(["Mei", "Bo"])
        expect(page.locator(".log")).to_contain_text("Bo tags in.")
        expect(page.locator(".ending")).to_contain_text(f"for a sequel: {name}.")
        page.get_by_role("button", name="Sequel").click()
    for page in (host, guest):
        expect(page.locator(".film-poster h2")).to_contain_text(" II")
