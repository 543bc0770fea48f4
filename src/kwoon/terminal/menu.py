"""The numbered choices of one question."""

from collections.abc import Sequence
from dataclasses import dataclass

from rich.text import Text

from kwoon.kernel.events import Event
from kwoon.match.offers import Choice, Preview, Shortcut
from kwoon.terminal.pen import Lines, Pen

X_ROWS = 9
INDENT = 6
COMMANDS = "help  hint  cards  log  save  quit"


@dataclass(frozen=True)
class MenuEntry:
    """A move, or the start of one that a second question completes."""

    move: str
    label: str
    preview: str = ""
    lethal: bool = False
    # It can be given together with others, as discards are.
    chains: bool = False
    # The largest X, and the previews from an X of 1 up.
    most: int = 0
    by_x: Sequence[Preview] = ()
    # A sensible X, which is always listed.
    x: int = 1
    within: Sequence["MenuEntry"] = ()
    # The moves that follow `move` at once, such as the rest of a walk.
    then: tuple[str, ...] = ()
    # It stands in for the preview when the choices do not all fit.
    brief: str = ""
    # What would come of it, for a board that can draw that.
    foreseen: tuple[Event, ...] = ()


@dataclass(frozen=True)
class Menu:
    prompt: str
    entries: dict[int, MenuEntry]
    tip: str = ""
    # The move whose X is asked for. Then the numbers are values of X, and only some are listed.
    x_of: str = ""
    # What the board draws while the question is open.
    foreseen: tuple[Event, ...] = ()
    # Those that are named beside the tip.
    commands: str = COMMANDS


def entry_of(choice: Choice) -> MenuEntry:
    most = choice.get("most", 0)
    settled = most == 1
    return MenuEntry(
        move=f"{choice['move']}:1" if settled else choice["move"],
        label=choice["label"] + ("" if not most else ", X=1" if settled else f", X=1-{most}"),
        preview=("at X=1, " if most > 1 else "") + choice["preview"],
        lethal=choice["lethal"],
        chains=choice["verb"] == "discard",
        most=0 if settled else most,
        by_x=choice.get("by_x", ()),
        x=choice.get("x", 1),
    )


def shortcut_entry(shortcut: Shortcut) -> MenuEntry:
    first, *then = shortcut["moves"]
    label, foreseen = shortcut["label"], shortcut.get("foreseen", ())
    return MenuEntry(first, label, shortcut["preview"], then=tuple(then), foreseen=foreseen)


def second_question(entry: MenuEntry) -> Menu:
    if entry.within:
        entries = dict(enumerate(entry.within, 1))
        return Menu(entry.label, entries, "Type back to choose again.", foreseen=entry.foreseen)
    listed = len(entry.by_x)
    spread = {1 + (listed - 1) * row // (X_ROWS - 1) for row in range(X_ROWS)}
    if entry.x not in spread:
        spread.remove(min(spread - {1, listed}, key=lambda x: abs(x - entry.x)))
        spread.add(entry.x)
    rows = {
        x: MenuEntry(f"{entry.move}:{x}", f"X={x}", preview["preview"], preview["lethal"])
        for x, preview in enumerate(entry.by_x, 1)
        if x in spread
    }
    tip = f"Type any number from 1 to {entry.most}, or back."
    return Menu(f"{entry.label.rpartition(', X=')[0]}: how big should X be?", rows, tip, entry.move)


def menu_rows(pen: Pen, menu: Menu, brief: bool = False) -> list[Lines]:
    """The lines of each entry, with the previews in a column as far as they fit one."""
    pairs = [
        (
            pen.text(f"{number:>2} ", "bold cyan") + pen.text(entry.label, "bold"),
            pen.text((brief and entry.brief) or entry.preview, "bold red" if entry.lethal else ""),
        )
        for number, entry in menu.entries.items()
    ]
    if pen.narrow:
        return [_stacked(pen, label, preview) for label, preview in pairs]
    room = pen.width - max(preview.cell_len for _, preview in pairs)
    ends = [label.cell_len + 2 for label, _ in pairs]
    column = max((end for end in ends if end <= room), default=INDENT)
    rows = []
    for end, (label, preview) in zip(ends, pairs, strict=True):
        overhangs = end > column and end + preview.cell_len <= pen.width
        rows.append(pen.entry(label, preview, end if overhangs else column))
    return rows


def _stacked(pen: Pen, label: Text, preview: Text) -> Lines:
    """With no room for a column, a preview goes under its label unless both fit one line."""
    if preview and label.cell_len + 2 + preview.cell_len <= pen.width:
        return [label + Text("  ") + preview]
    start = label.plain.index(" ", 1) + 1
    first, *rest = pen.wrap(label[start:], indent=start)
    lines = [label[:start] + first[start:], *rest]
    return lines + (pen.wrap(preview, indent=start) if preview else [])
