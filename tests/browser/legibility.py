"""Finds text on a page that a person could not read. The measuring is done by `legibility.js`."""

from pathlib import Path

from playwright.sync_api import Page

from tests.browser.driving import DESKTOP, HIDE_PAGE, PHONE, SHOW_PAGE, SMALL_PHONE

SCRIPT = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")
SIZES = (SMALL_PHONE, PHONE, DESKTOP)


def unreadable_text(page: Page) -> list[str]:
    """One line for each text that is cut off, broken inside a word or number, or covered.

    Text that scrolling brings into view is readable, unless the whole page must scroll sideways.
    What lies behind a modal dialog, or is inert, is put away on purpose and is passed over.
    """
    # No frame passes while the page is shown, so it is never painted.
    check = f"{SHOW_PAGE}; const faults = unreadableText(); {HIDE_PAGE}; return faults;"
    return page.evaluate(f"async () => {{ {SCRIPT}; await settled(); {check} }}")


def unreadable_at_any_size(page: Page) -> list[str]:
    """The same for a small phone, a phone and a desktop. The window gets its size back."""
    before = page.viewport_size
    faults = []
    for size in sorted(SIZES, key=lambda size: size != before):
        page.set_viewport_size(size)
        faults += [f"{size['width']}x{size['height']} {fault}" for fault in unreadable_text(page)]
    page.set_viewport_size(before)
    return faults
