"""Fighters and events on the map in words, as the story and the previews both need them."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from kwoon.games.skirmish.rules.board import CIRCLE, TABLE, named_square
from kwoon.games.skirmish.rules.drive import HAZARD_DAMAGE, SLAM_DAMAGE
from kwoon.games.skirmish.rules.state import SkirmishSetup
from kwoon.kernel.events import Event
from kwoon.text.phrases import Phrases

THINGS = ("wall", "table", "hazard", "prop")
_LEAVING = {TABLE: "off", CIRCLE: "out"}
_ENTERING = {TABLE: "onto", CIRCLE: "in"}


def in_scenery(say: Phrases, scenery: str) -> Phrases:
    """The phrases, with `{wall}`, `{table}`, `{hazard}` and `{prop}` as this scenery has them."""
    say = say.given(**{thing: say(f"{thing}.{scenery}") for thing in THINGS})
    return say.given(into_hazard=say.get(f"drive.into-{scenery}", say("drive.into-hazard")))


@dataclass(slots=True)
class Voice:
    """Speaks to the seat `you`, or with None about everyone."""

    say: Phrases
    names: Sequence[str]
    setup: SkirmishSetup
    you: int | None = None

    def name(self, seat: int) -> str:
        return self.say("who.you") if seat == self.you else self.names[seat]

    def listed(self, seats: Iterable[int]) -> str:
        return self.say.join([self.name(seat) for seat in seats])

    def side(self, seat: int) -> str:
        """Whose life it is when this seat loses some."""
        if not self.setup.teams:
            return self.name(seat)
        if self.you is not None and self.setup.side(seat) == self.setup.side(self.you):
            return self.say("who.your-team")
        return self.say("who.team", name=self.names[seat])

    def other_sides(self, seat: int) -> str:
        """Those whom the circle hurts while this seat holds it."""
        others = [side for side in range(self.setup.sides()) if side != self.setup.side(seat)]
        return self.say.join([self.side(side) for side in others])

    def about(self, seat: int, key: str, /, **values: object) -> str:
        """A sentence whose subject is this seat."""
        section = "map-you" if seat == self.you else "map"
        return self.say(f"{section}.{key}", name=self.names[seat], **values)

    def drive(self, event: Event, places: Sequence[str]) -> str:
        """`places` are the seats' squares, of which only a bystander's matters."""
        thrown, moved = event.how == "throw", event.result == "moved"
        obstacle = self._obstacle(event, places)
        how = self.say(f"drive.{event.how}", striker=self.name(event.striker))
        square = event.square if moved else event.origin
        if thrown or event.felled:
            key = "driven-down"
        elif moved:
            key = "driven-to"
        else:
            key = "driven-into" if event.result in ("wall", "table", "fighter") else "driven-stays"
        text = self.about(event.seat, key, how=f"{how} {obstacle}".strip(), square=square)
        return f"{text} {self.say('drive.once')}" if event.result == "hazard-again" else text

    def _obstacle(self, event: Event, places: Sequence[str]) -> str:
        if event.result == "fighter":
            return self.say("drive.fighter", name=self.name(places.index(event.square)))
        if event.result != "moved":
            return self.say(f"drive.{event.result}")
        return self.say.join([self.say(f"drive.{way}") for way in self.crossings(event)])

    def crossings(self, event: Event) -> list[str]:
        """The ground that a move from the event's `origin` to its `square` leaves and enters."""
        was, now = (self.setup.board.kind(named_square(event[key])) for key in ("origin", "square"))
        ways = [_LEAVING.get(was), _ENTERING.get(now)] if was != now else []
        return [way for way in ways if way]

    def follow(self, event: Event) -> str:
        way = "".join(f" {self.say(f'drive.{way}')}" for way in self.crossings(event))
        return self.about(event.seat, "follow", way=way, square=event.square)

    def harm(self, event: Event, sums: bool = True) -> str:
        """Without `sums` the life is not known, so it gives the whole price and nothing else."""
        if sums and not event.lost:
            return ""
        price = HAZARD_DAMAGE if event.cause == "hazard" else SLAM_DAMAGE
        cost = self.say("harm.one", n=event.lost if sums else price)
        if sums and not event.life and event.lost == 1:
            cost = self.say("harm.last")
        shared = event.cause == "bystander" and self.setup.teams
        values = {"name": self.name(event.seat), "side": self.side(event.seat), "cost": cost}
        loss = self.say("harm.partner" if shared else f"harm.{event.cause}", **values)
        return self.say("harm.sums" if sums else "harm.plain", loss=loss, **event)

    def ending(self, event: Event) -> str:
        """Who would win by a knockout."""
        winners = sorted(event.winners, key=lambda seat: seat != self.you)
        if not winners:
            return self.say("foreseen.no-winner")
        if len({self.setup.side(seat) for seat in winners}) > 1:
            return self.say("foreseen.tie", names=self.listed(winners))
        if winners == [self.you]:
            return self.say("foreseen.you-win")
        key = "foreseen.most-life" if self.setup.sides() > 2 else "foreseen.wins"
        return self.say(key, side=self.side(winners[0]))

    def consequences(
        self, events: Iterable[Event], places: Sequence[str], sums: bool = True
    ) -> Iterator[str]:
        """A sentence for each of these events that only the skirmish has."""
        for event in events:
            if event.kind == "drive":
                yield self.drive(event, places)
            elif event.kind == "harm" and (event.lost or not sums):
                yield self.harm(event, sums)
            elif event.kind == "follow":
                yield self.follow(event)
            elif event.kind == "pick-up":
                yield self.about(event.seat, "pick-up")
            elif event.kind == "end":
                yield self.ending(event) if sums else self.say("foreseen.may-end")
