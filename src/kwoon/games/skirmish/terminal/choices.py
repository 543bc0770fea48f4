"""A turn's many moves, gathered into a few numbered choices."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import cached_property

from kwoon.games.skirmish.rules.board import Board, direction, named_square, square_name
from kwoon.match.frames import Frame
from kwoon.match.offers import Choice
from kwoon.terminal.menu import MenuEntry, entry_of, shortcut_entry
from kwoon.text.phrases import Phrases

# With more attacks on one foe than this, they are gathered by their card.
MOST_ATTACKS = 4
# The walks that are listed at once. The others are one question further.
MOST_WALKS = 3


def entry_for(say: Phrases, choice: Choice, seat: int | None) -> MenuEntry:
    """The short preview also says where the blow would drive its target."""
    brief, foreseen = choice.get("brief", ""), choice.get("foreseen", ())
    drive = next((event for event in foreseen if event.kind == "drive"), None)
    if brief and drive and drive.result == "moved":
        key = f"terminal.{drive.how}{'-you' if drive.seat == seat else ''}"
        brief += f" {say(key, square=drive.square)}"
    return replace(entry_of(choice), brief=brief, foreseen=foreseen)


def square_of(entry: MenuEntry) -> str:
    """Where a walk ends, or what an attack is aimed at."""
    return (entry.move, *entry.then)[-1].split()[-1]


def needs_dash(walk: MenuEntry) -> bool:
    return walk.move.startswith("dash ")


def question(label: str, entries: Sequence[MenuEntry], preview: str = "") -> MenuEntry:
    """A choice that opens a list. The map shows what the first on the list would do."""
    alike = len({square_of(entry) for entry in entries}) == 1
    foreseen = entries[0].foreseen if alike else ()
    lethal = any(entry.lethal for entry in entries)
    return MenuEntry(label, label, preview, lethal, within=entries, foreseen=foreseen)


def _grouped(
    entries: Iterable[MenuEntry], key: Callable[[MenuEntry], object]
) -> list[list[MenuEntry]]:
    groups = defaultdict(list)
    for entry in entries:
        groups[key(entry)].append(entry)
    return list(groups.values())


class Turn:
    """What the seat of a frame can do on its turn."""

    def __init__(self, say: Phrases, frame: Frame, names: Sequence[str]) -> None:
        self.say = say
        self.frame = frame
        self.view = view = frame["view"]
        self.names = names
        self.seat = frame["seat"] or 0
        sides = view["sides"]
        self.foes = {
            place: seat
            for seat, place in enumerate(view["places"])
            if sides[seat] != sides[self.seat]
        }
        self.board = Board(view["map"])

    def options(self, *verbs: str) -> list[MenuEntry]:
        chosen = (choice for choice in self.frame["options"] if choice["verb"] in verbs)
        return [entry_for(self.say, choice, self.seat) for choice in chosen]

    @cached_property
    def walks(self) -> list[MenuEntry]:
        """Those that need no dash come first. Among them, the nearer to a foe the earlier."""
        walks = map(shortcut_entry, self.frame["shortcuts"])
        return sorted(walks, key=lambda walk: (needs_dash(walk), self.distance(walk)))

    def distance(self, walk: MenuEntry) -> int:
        """How many squares the walk ends from the nearest foe, going round what is in the way."""
        return self._distances.get(square_of(walk), len(self.board.squares))

    @cached_property
    def _distances(self) -> dict[str, int]:
        found = dict.fromkeys(self.foes, 0)
        queue = list(found)
        for name in queue:
            for number in range(4):
                square = named_square(name) + direction(number)
                if self.board.can_stand_on(square) and square_name(square) not in found:
                    found[square_name(square)] = found[name] + 1
                    queue.append(square_name(square))
        return found

    def entries(self) -> list[MenuEntry]:
        attacks = self.gathered(self.options("attack"))
        attacks += self.options("fling")
        # With a foe in reach, the room goes to the attacks.
        walks = [] if attacks else self._notable_walks()
        rest = self.options("get-up", "end")
        moving = [self.walking(bool(walks))] if len(self.walks) > len(walks) else []
        if len(dashes := self.options("dash")) > 1:
            dashes = [question(self.say("terminal.dash"), dashes, self.say("terminal.dash-about"))]
        return [*self.options("action"), *attacks, *walks, *moving, *dashes, *rest]

    def gathered(self, attacks: list[MenuEntry]) -> list[MenuEntry]:
        by_foe = _grouped(attacks, square_of)
        if len(by_foe) > 1:
            return [self.attacking(group) if group[1:] else group[0] for group in by_foe]
        return attacks if len(attacks) <= MOST_ATTACKS else self._by_card(attacks)

    def attacking(self, attacks: list[MenuEntry]) -> MenuEntry:
        """These attacks, which are all on one foe, as one choice."""
        square = square_of(attacks[0])
        label = self.say("terminal.attack", foe=self.names[self.foes[square]], square=square)
        return replace(question(label, attacks), within=self.gathered(attacks))

    def _by_card(self, attacks: list[MenuEntry]) -> list[MenuEntry]:
        """Each card alone, and behind it the movement cards that can be added."""
        entries = []
        for group in _grouped(attacks, lambda attack: attack.move.split()[0].split("+")[0]):
            alone = group[0]
            if len(group) > 1:
                more = self.say("terminal.or-add")
                alone = replace(
                    question(alone.label, group, f"{alone.preview} {more}"),
                    brief=f"{alone.brief or alone.preview} {more}",
                )
            entries.append(alone)
        return entries

    def walking(self, elsewhere: bool = False) -> MenuEntry:
        """Every square that can be reached, with a further question where a dash is needed."""
        entries = [self.walking_to(ways) for ways in _grouped(self.walks, square_of)]
        label = self.say("terminal.walk-elsewhere" if elsewhere else "terminal.walk")
        dashing = "" if self.reach else self.say("terminal.needs-dash")
        return replace(question(label, entries, dashing), foreseen=())

    def walking_to(self, ways: Sequence[MenuEntry]) -> MenuEntry:
        if len(ways) == 1:
            return ways[0]
        label = self.say("terminal.dash-to", square=square_of(ways[0]))
        return question(label, ways, ways[0].preview)

    @cached_property
    def reach(self) -> dict[str, MenuEntry]:
        """By square, the walks that spend no card."""
        return {square_of(walk): walk for walk in self.walks if not needs_dash(walk)}

    def _notable_walks(self) -> list[MenuEntry]:
        """The walk that gets nearest to a foe, and those to the circle, a prop and a table."""
        view, board = self.view, self.board
        wishes: list[Callable[[str], bool]] = [
            lambda _: True,
            lambda name: board.in_circle(named_square(name)),
            lambda name: name in view["props"] and not view["holding"][self.seat],
            lambda name: board.is_table(named_square(name)),
        ]
        picked = dict.fromkeys(next(filter(wish, self.reach), "") for wish in wishes)
        return [self.reach[square] for square in picked if square][:MOST_WALKS]
