"""Reaching screens quickly, with four seats and long names, and noting what cannot be read there.

With `KWOON_SHOTS` naming a folder, a picture of each screen at each size is left there.
"""

import os
from pathlib import Path

from tests.browser.driving import AT_REST, HIDE_PAGE, SHOW_PAGE
from tests.browser.legibility import SIZES, unreadable_text

# Each has the 40 characters that a name may have.
NAMES = (
    "Maximiliane Wolkenstein von der Hohenaue",
    "Wolfeschlegelsteinhausenbergerdorffsenio",
    "Grandmother Wong of the Western Mountain",
    "TheUnbelievablyMightyDragonWarrior123456",
)
PHRASE = "async (key) => (await import('/static/words.js')).t(key)"


class Tour:
    """One page in one language. It is brought to a screen once, and then only resized."""

    def __init__(self, page, language):
        self.page, self.language = page, language
        self.faults = []

    def look(self, screen):
        page, before = self.page, self.page.viewport_size
        # Resizing costs the most, so it starts with the size that it has, and stays at the last.
        for size in SIZES if before == SIZES[0] else SIZES[::-1]:
            page.set_viewport_size(size)
            where = f"{screen}-{self.language}-{size['width']}"
            self.faults += [f"{where} {fault}" for fault in unreadable_text(page)]
            if folder := os.environ.get("KWOON_SHOTS"):
                page.evaluate(SHOW_PAGE)
                page.screenshot(path=Path(folder, f"{where}.png"))
                page.evaluate(HIDE_PAGE)

    def button(self, key):
        """The button that is labelled with a phrase of the catalogue."""
        name = self.page.evaluate(PHRASE, key)
        return self.page.get_by_role("button", name=name, exact=True).first

    def dialog(self, screen, opener, shows="*"):
        """Opens a dialog, looks at it with everything unfolded, and closes it."""
        opener.click()
        self.page.wait_for_selector(f"dialog[open] {shows}", timeout=60_000)
        self.unfold()
        self.look(screen)
        self.page.keyboard.press("Escape")

    def unfold(self):
        self.page.locator("details").evaluate_all("all => all.forEach((it) => { it.open = true })")


class Party:
    """A table of people with long names, whose moves are sent past the page."""

    def __init__(self, server, game, seats, **more):
        self.server = server
        wish = {"game": game, "seats": seats, "name": NAMES[0], **more}
        table = server.ask("tables", wish)
        self.id, self.invite, self.tokens = table["id"], table["invite"], [table["token"]]
        self.people = seats.count("human")

    def ask(self, route, body=None, seat=0):
        return self.server.ask(f"tables/{self.id}{route}", body, self.tokens[seat])

    def join(self, until=None):
        for name in NAMES[len(self.tokens) : until or self.people]:
            guest = {"invite": self.invite, "name": name}
            self.tokens.append(self.server.ask(f"tables/{self.id}/join", guest)["token"])
        return self

    def play(self, choose, until=lambda state: False):
        """Plays what `choose` says for whoever is asked, until `until` holds or the game ends."""
        for _ in range(400):
            actor = self.ask("")["actor"]
            state = self.ask("", seat=actor or 0)
            if actor is None or until(state):
                return state
            # A move would be held for as long as an open page is looking at the cards.
            for seat in state["looking"]:
                self.ask("/looked", {"step": state["step"]}, seat)
            self.ask("/moves", {"step": state["step"], "move": choose(state)}, actor)
        raise AssertionError("The game never got there.")

    def open(self, page, seat=0, shows=AT_REST):
        # Going from one link of a table to another would only change the fragment.
        page.goto("about:blank")
        page.goto(f"/t/{self.id}#seat={self.tokens[seat]}")
        page.wait_for_selector(shows)

    def shown(self, page):
        """Waits until the page has caught up with the moves."""
        page.wait_for_selector(f"{AT_REST}[data-step='{self.ask('')['step']}']")


def preferring(*verbs):
    """Chooses the first move that starts with the earliest of these, or else the last move.

    Every move starts with "", which so stands for the first.
    """

    def choose(state):
        moves = state["moves"]
        return next((move for verb in verbs for move in moves if move.startswith(verb)), moves[-1])

    return choose


def full_hand(server):
    """A game of Power Up in which seat 0 is to move, with eight cards of which one has an X."""
    party = Party(server, "powerup", ["human"] * 2, rules={"hand_limit": 8, "power": 60}).join()
    party.play(
        preferring("power", "end", "discard"),
        lambda state: (
            state["actor"] == 0
            and len(state["view"]["hand"]) == 8
            and any(move.startswith("power") for move in state["moves"])
            and any(":" in move for move in state["moves"])
        ),
    )
    return party
