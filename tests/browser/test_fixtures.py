"""What the other browser tests rely on."""

from select import select

from tests.browser.driving import DeadEnd, serious_faults


def test_a_request_for_another_name_ends_at_the_proxy(browser, server):
    elsewhere = DeadEnd()
    other = f"http://localhost:{server.port}/"
    with browser.new_context(proxy=elsewhere.proxy) as context:
        page = context.new_page()
        page.goto(f"{server.url}/api/games")
        page.evaluate("(address) => { setTimeout(() => location.assign(address)) }", other)
        assert select([elsewhere.socket], [], [], 20)[0]
    lines = elsewhere.close()
    assert lines
    assert not any("127.0.0.1" in line for line in lines)


def test_axe_sees_faint_text_on_a_page_that_is_not_painted(page):
    page.goto("/static/stage/stage.css")
    page.evaluate("document.querySelector('pre').style.color = '#eee'")
    page.evaluate("document.documentElement.style.background = 'white'")
    assert any(fault.startswith("color-contrast") for fault in serious_faults(page))
