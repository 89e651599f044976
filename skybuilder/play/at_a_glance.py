"""What a game shows of someone from across the room: on the players' screen, on a phone and on a token."""

from collections.abc import Callable
from functools import cache
from typing import Any, Literal

from skybuilder.basics.frozen import frozen
from skybuilder.games import game_module


@frozen
class Gauge:
    name: str
    value: int
    total: int = 0  # A "number" may have none.
    shape: Literal["boxes", "dots", "bar", "number"] = "boxes"
    tone: Literal["danger", "accent"] = "danger"
    has_limit: bool = True  # Without one, `total` is only how many marks are drawn.

    @property
    def reading(self) -> str:
        return f"{self.value} of {self.total}" if self.total and self.has_limit else str(self.value)


@frozen
class ChartPort:
    name: str
    x: int  # In hundredths of the chart's width.
    y: int
    is_destination: bool = False


@frozen
class ChartRoute:
    start: ChartPort
    end: ChartPort
    length: int
    is_on_course: bool = False


@frozen
class Voyage:
    title: str  # "Bound for Carillon"
    progress: int
    distance: int
    sighting: str = ""  # The name of what holds the ship up.
    posts: tuple[tuple[str, str], ...] = ()  # A position, and who holds it.
    ports: tuple[ChartPort, ...] = ()
    routes: tuple[ChartRoute, ...] = ()
    ship_at: tuple[float, float] | None = None  # On the chart.


@frozen
class AtAGlance:
    """A game's `play/glance.py` has one, as `GLANCE`. Records and campaigns are the viewer's."""

    gauges: Callable[[Any, Any], list[Gauge]]  # From a record whose figures are known. The chief one first.
    conditions: Callable[[Any, Any], list[str]]  # From any record, the gravest first.
    status: Callable[[Any], str] = lambda _: ""  # From the campaign: the time of day, or where the ship is.
    open_gauges: Callable[[Any], list[Gauge]] = lambda _: []  # What shows of an NPC without its figures.
    voyage: Callable[[Any], Voyage | None] = lambda _: None  # From a `View`, while one is under way.


@cache
def at_a_glance(game_id: str) -> AtAGlance:
    """A game without one shows names and faces."""
    try:
        glance: AtAGlance = game_module(game_id, "play.glance").GLANCE
    except ModuleNotFoundError as error:
        if not (error.name or "").endswith(".play.glance"):
            raise
        return AtAGlance(lambda *_: [], lambda *_: [])
    return glance
