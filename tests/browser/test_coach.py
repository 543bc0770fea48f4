"""Hints and reviews at the table."""

from playwright.sync_api import expect

from tests.browser.driving import AT_REST, SMALL_PHONE, sit, step
from tests.browser.duels import ASKED, JAB, OVER, asked_page, commit, fits_the_window

GUARD = {"name": "Guard", "copies": 20, "type": "defense", "escape_high": 1}


def test_a_hint_can_be_read_and_followed_on_a_small_phone(new_page, server, axe):
    page = new_page(viewport=SMALL_PHONE)
    sit(page, server, "heroes")
    page.wait_for_selector(ASKED)
    before = step(page)
    page.get_by_role("button", name="Hint").click()
    expect(page.locator(".advice mark")).to_contain_text("% to win")
    assert fits_the_window(page)
    axe(page)
    page.get_by_role("button", name="Play it").click()
    page.wait_for_selector(f"{AT_REST}:not([data-step='{before}'])")
    expect(page.locator(".advice")).to_have_count(0)


def test_between_people_hints_come_once_both_agree(new_page, server):
    host, guest = new_page(), new_page()
    table = sit(host, server, "heroes", ["human", "human"])
    token = server.ask(f"tables/{table['id']}/join", {"invite": table["invite"]})["token"]
    guest.goto(f"/t/{table['id']}#seat={token}")
    asked = asked_page(host, guest)
    asked.get_by_role("button", name="Hint").click()
    expect(asked.locator(".advice")).to_contain_text("once everyone agrees")
    (guest if asked is host else host).get_by_role("button", name="Allow hints").click()
    expect(asked.locator(".advice")).to_have_count(0)
    asked.get_by_role("button", name="Hint").click()
    expect(asked.locator(".advice mark")).to_be_visible()


def test_the_review_shows_a_blunder_and_deals_it_again(page, server, axe):
    # Seat 0 never plays a card.
    decks = [[GUARD, JAB]]
    table = sit(page, server, "heroes", ["human", "master"], decks=decks, rules={"life": 6})
    while page.wait_for_selector(f"{ASKED}, {OVER}") and not page.locator(OVER).count():
        commit(page, page.locator(".move").last.get_attribute("data-move"))
    page.get_by_role("button", name="Review").press("Enter")
    expect(page.get_by_role("img", name="The chance of winning began")).to_be_visible()
    # The deal decides whether a blow that was not stopped or one that was not struck cost more.
    worst = server.ask(f"tables/{table['id']}/review")["mistakes"][0]
    assert worst["better"]["label"] in ("Guard", "Jab")
    expect(page.locator(".mistakes .better b").first).to_have_text(worst["better"]["label"])
    axe(page)
    page.get_by_role("button", name="Show").first.press("Enter")
    expect(page.locator(".replay .place")).not_to_contain_text("0/")
    page.get_by_role("button", name="Leave the replay").click()
    page.get_by_role("button", name="Review").click()
    page.get_by_role("button", name="Try again from here").first.click()
    expect(page.locator(f"{ASKED} .prompt")).to_have_text(worst["question"])
    assert table["id"] not in page.url
