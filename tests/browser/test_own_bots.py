"""People's own bots, as the pages show them."""

from playwright.sync_api import expect

from kwoon.match.table.bot_failure import BotFailure
from kwoon.own_bot import OwnBot
from tests.browser.driving import AT_REST, SMALL_PHONE
from tests.browser.legibility import unreadable_text
from tests.own_bots.helpers import MOODY, invite, site_with
from tests.web.helpers import Person

NAME = "<b>Iron Monkey"


def test_a_bot_is_chosen_fails_and_is_given_back_and_a_joined_one_is_marked(
    new_page, tmp_path, monkeypatch
):
    def fail(*_):
        raise BotFailure("error", "It cannot be loaded.")

    monkeypatch.setattr(OwnBot, "load", fail)
    site = site_with(tmp_path, {NAME: MOODY})
    try:
        page = new_page(base_url=site.url, viewport=SMALL_PHONE)
        page.goto("/")
        page.get_by_role("button", name="Play").first.click()
        page.get_by_role("radio", name=NAME).check()
        page.get_by_role("button", name="Begin").click()
        page.wait_for_selector(AT_REST)
        me = Person(site, page.url.rpartition("/")[2], page.evaluate("history.state.token"))
        while (state := me.turn())["seats"][1]["program"]:
            me.play(state["moves"][-1])
        expect(page.locator(".own-bot")).to_contain_text(f"The bot {NAME} has stopped working.")
        assert not unreadable_text(page)
        page.get_by_role("button", name=f"Let {NAME} try again").click()
        expect(page.locator(".name", has_text=NAME).locator("small")).to_have_text("bot")

        host, url = invite(site)
        program = host.join(url.rpartition("=")[2], name="Ada", program=True)
        with program.page():
            page.goto(f"/t/{host.table}#seat={host.token}")
            expect(page.locator(".own-bot")).to_contain_text("Ada is a bot")
        expect(page.get_by_text("The connection to Ada is lost.")).to_be_visible()
        page.close()
    finally:
        site.stop()
