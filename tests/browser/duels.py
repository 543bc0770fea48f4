"""Playing a duel as a person would, from what is on the screen."""

from playwright.sync_api import expect

from tests.browser.driving import AT_REST

ASKED = f"{AT_REST} .prompt-line.yours"
OVER = f"{AT_REST} .ending"
COVER = f"{AT_REST} .cover"

JAB = {"name": "Jab", "copies": 20, "type": "attack", "high": 1, "bonus_lands": "high"}
RIPOSTE = {"name": "Riposte", "copies": 20, "type": "defense", "escape_any": 1, "high": 1}


def card(page, name):
    return page.locator(f".card[data-card={name}]")


def commit(page, move):
    page.wait_for_selector(ASKED)
    page.click(f".move[data-move='{move}']")


def play_card(page, name):
    page.wait_for_selector(ASKED)
    card(page, name).first.click()
    page.click(".move.primary")


def click_a_move(page):
    """Attacks whenever it can, never defends, and keeps its cards."""
    if not page.locator("[data-move=take], [data-move=keep], [data-move=hth]").count():
        for each in page.locator(".card.playable").all():
            each.click()
            if page.locator(".move").count():
                break
    page.locator(".move").first.click()


def click_to_the_end(page):
    for _ in range(300):
        page.wait_for_selector(f"{ASKED}, {OVER}")
        if page.locator(OVER).count():
            return
        click_a_move(page)
    raise AssertionError("The game did not end.")


def life(page):
    return [int(number) for number in page.locator(".corner .number").all_inner_texts()]


def hand(page):
    return page.locator(".card").evaluate_all("cards => cards.map((card) => card.dataset.card)")


def log(page):
    return page.locator(".log li").all_text_contents()


def asked_page(*pages):
    """Whichever page is asked for a move, or None when all show the end."""
    for _ in range(2000):
        if all(page.locator(OVER).count() for page in pages):
            return None
        for page in pages:
            if page.locator(ASKED).count():
                return page
        pages[0].wait_for_timeout(10)
    raise AssertionError("Nobody is asked.")


def start_lesson(page, game):
    page.goto("/")
    page.locator(f"[data-game={game}]").get_by_role("button", name="Lesson").click()
    expect(page.locator(".lesson")).to_contain_text("Lesson 1/")
    page.wait_for_selector(ASKED)


def fits_the_window(page):
    """Nothing scrolls, and every control of the duel is wholly on the screen and large enough."""
    return page.evaluate(
        """() => {
          const root = document.documentElement, hand = document.querySelector(".hand");
          const boxes = [...document.querySelectorAll(".top-bar .button, .duel .button, .card")]
            .map((control) => control.getBoundingClientRect()).filter((box) => box.width);
          return root.scrollWidth <= innerWidth && root.scrollHeight <= innerHeight
            && hand.scrollHeight <= hand.clientHeight + 1
            && boxes.every((box) => box.left >= 0 && box.right <= innerWidth
              && box.bottom <= innerHeight && Math.min(box.width, box.height) >= 43.5);
        }"""
    )
