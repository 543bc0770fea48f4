"""What every button keeps to."""

from playwright.sync_api import expect

from tests.browser.driving import AT_REST, sit, step
from tests.browser.duels import ASKED, JAB, click_a_move

# Draws three buttons that count their presses, and draws them afresh at each press.
COUNTERS = """async () => {
  const { fill, h } = await import("/static/dom.js");
  const { button, iconButton } = await import("/static/widgets.js");
  const box = h("div");
  window.presses = [];
  const press = (name) => () => presses.push(name) && draw();
  const draw = () => fill(
    box,
    button(null, "Act", press("act")),
    iconButton("plus", "More", press("more")),
    button(null, `Count ${presses.length}`, press("count"), { "data-key": "count" }),
  );
  draw();
  document.body.replaceChildren(box);
}"""


def test_a_double_click_on_take_back_takes_back_one_move(page, server):
    table = sit(page, server, "heroes", decks=[[JAB]])
    for _ in range(3):
        page.wait_for_selector(ASKED)
        before = step(page)
        click_a_move(page)
        page.wait_for_selector(f"{AT_REST}:not([data-step='{before}'])")
    page.wait_for_selector(ASKED)
    take_back = page.get_by_role("button", name="Take back")
    # The second click comes after the first has been answered, as on a fast server.
    before = step(page)
    take_back.click()
    page.wait_for_selector(f"{AT_REST}:not([data-step='{before}'])")
    sent = []
    page.on("request", lambda request: sent.append(request.url.rsplit("/", 1)[-1]))
    take_back.dispatch_event("click", {"detail": 2})
    before = step(page)
    click_a_move(page)
    page.wait_for_selector(f"{AT_REST}:not([data-step='{before}'])")
    assert "takeback" not in sent
    assert server.ask(f"tables/{table['id']}", token=table["token"])["takebacks"] == 1


def test_a_button_acts_once_a_stepper_counts_each_press_and_both_keep_the_focus(page):
    page.goto("/")
    page.wait_for_selector(".poster")
    page.evaluate(COUNTERS)
    for name in ("Act", "More", "Count"):
        page.get_by_role("button", name=name).dblclick()
        expect(page.get_by_role("button", name=name)).to_be_focused()
    page.keyboard.down("Enter")
    page.keyboard.down("Enter")
    assert page.evaluate("presses") == ["act", "more", "more", "count", "count"]
