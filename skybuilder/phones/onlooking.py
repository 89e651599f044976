"""What everyone at the table sees alike, for the Scene tab and the players' screen. See `scene.html`."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from skybuilder.app.screenful import LastRoll, Person
from skybuilder.basics.words import dotted
from skybuilder.model.board import Clock
from skybuilder.phones.blocks import Block, Card, Dice, Does, Row, Text, Track
from skybuilder.play.at_a_glance import Voyage


@dataclass
class PersonTile(Block):
    """Someone's face and name: with their state in a word, or with `in_full`, their tracks."""

    who: Person
    does: Does = None
    in_full: bool = False
    is_target: bool = False

    @property
    def label(self) -> str:
        return self.who.name

    @property
    def name(self) -> str:
        return self.who.id

    def pictures(self) -> Iterable[bytes]:
        return filter(None, [self.who.face.picture])

    def press(self, value: object) -> Does:
        return self.does


@dataclass
class Region(Block):
    """Blocks that the style sheet lays out together."""

    role: str
    blocks: Sequence[Block | None]

    @property
    def name(self) -> str:
        return self.role

    def inner(self) -> Iterable[Block]:
        return filter(None, self.blocks)


@dataclass
class VoyageChart(Block):
    voyage: Voyage

    @property
    def frame(self) -> tuple[int, int, int, int]:
        """Left, top, width and height, with room for the names."""
        across, down = [each.x for each in self.voyage.ports], [each.y for each in self.voyage.ports]
        width, height = max(across) - min(across) + 30, max(down) - min(down) + 16
        return min(across) - 15, min(down) - 7, width, height


def party_tiles(party: Iterable[Person]) -> Region:
    return Region("party", [PersonTile(each, in_full=True) for each in party])


def clock_tracks(clocks: Iterable[Clock]) -> list[Block]:
    return [Track(each.name, each.filled, each.size, shape="clock", id=each.id) for each in clocks]


def last_roll_card(roll: LastRoll | None) -> Card | None:
    if roll is None:
        return None
    blocks: list[Block] = [Text(dotted(roll.who, roll.title, roll.purpose), "strong")]
    for pool in roll.pools:
        faces = [(str(face), place in pool.hits) for place, face in enumerate(pool.faces)]
        blocks.append(Dice(pool.name if roll.pools[1:] else "", faces or [(pool.shown, False)]))
    blocks += [Text(each, "mixed" if each == roll.outcome else "plain") for each in roll.verdicts]
    return Card("Last roll", [*blocks, *(Text(each, "muted") for each in roll.effects)])


def voyage_blocks(voyage: Voyage) -> Iterator[Block]:
    if voyage.ports:
        yield VoyageChart(voyage)
    yield Track("Distance", voyage.progress, voyage.distance)
    if voyage.sighting:
        yield Row(voyage.sighting, "Sighted", icon="telescope", is_lit=True)
    yield Region("posts", [Row(holder, position) for position, holder in voyage.posts])
