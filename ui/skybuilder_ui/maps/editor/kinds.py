"""What the tools can lay down, and in which shapes."""

from dataclasses import dataclass
from enum import Enum

from skybuilder.model.maps import BLANK, MARKED, Cover, Ground, Layer, Obstacle


@dataclass(frozen=True)
class ToolChoice:
    """One of a tool's choices. It is shown by its icon, or else by a sample of its letter in its layer."""

    name: str
    does: str
    group: str = ""
    icon: str = ""
    layers: tuple[Layer, ...] = ()
    letter: str = BLANK


class Shape(Enum):
    """In the order of their number keys."""

    SMALL = "Small brush", "dot"
    MEDIUM = "Medium brush", "circle-small"
    LARGE = "Large brush", "circle"
    RECTANGLE = "Rectangle", "square-dashed"
    FILL = "Fill", "paint-bucket"
    ROOM = "Whole room", "door-open"

    def __init__(self, title: str, icon: str) -> None:
        self.title, self.icon = title, icon


RADII = {Shape.SMALL: 0, Shape.MEDIUM: 1, Shape.LARGE: 2}


def _ground(ground: Ground) -> ToolChoice:
    group, does = (
        ("Difficult ground", "Difficult ground, which costs extra movement to cross.")
        if ground.is_difficult
        else ("Open ground", "Open ground, which is only for looks.")
    )
    return ToolChoice(ground.name.title(), does, group, layers=(Layer.GROUND,), letter=ground)


def _obstacle(obstacle: Obstacle) -> ToolChoice:
    group = f"{obstacle.cover} cover"
    does = f"{group} against a shot that passes through it."
    return ToolChoice(obstacle.name.title(), does, group, layers=(Layer.OBSTACLES,), letter=obstacle)


HEIGHT = ToolChoice(
    "Height",
    "Raised ground, which is climbed, and can be fallen from.",
    "Smoke and height",
    "",
    (Layer.HEIGHTS,),
    "1",
)
SMOKE = ToolChoice(
    "Smoke", "It stops sight until you rub it out.", "Smoke and height", "", (Layer.SMOKE,), MARKED
)
TERRAIN = (
    *map(_ground, Ground),
    *(_obstacle(each) for each in Obstacle if each.cover is not Cover.NONE),
    SMOKE,
    HEIGHT,
)
FLOORS = (
    *(
        ToolChoice(each.name.title(), "Walls, with this floor inside.", "Floor", "", (Layer.GROUND,), each)
        for each in (Ground.FLOOR, Ground.DECK, Ground.ROAD)
    ),
    ToolChoice("None", "Walls only. The ground stays as it is.", "Floor", "square"),
)

ALONG_EDGES = ToolChoice("On edges", "It follows your drag along the edges of spaces.", icon="grid-2x2")
FREE = ToolChoice(
    "Free", "A straight wall anywhere, as for tracing a picture. Its ends join others.", icon="slash"
)
RUB_OUT = ToolChoice("Rub out", "Takes away the walls and doors on the edges that you follow.", icon="eraser")

_PAINTED = (Layer.GROUND, Layer.OBSTACLES, Layer.HEIGHTS, Layer.SMOKE)
EVERYTHING = ToolChoice(
    "All", "Terrain, walls and doors. Fog and tokens stay.", icon="eraser", layers=_PAINTED
)
WALLS = ToolChoice("Walls", "Walls and doors, imported ones too.", icon="brick-wall")
ERASABLE = (
    EVERYTHING,
    WALLS,
    ToolChoice("Ground", "Back to bare ground.", icon="land-plot", layers=(Layer.GROUND,)),
    ToolChoice("Cover", "Crates, trees and all other cover.", icon="box", layers=(Layer.OBSTACLES,)),
    ToolChoice("Height", "Back to the lowest level.", icon="mountain", layers=(Layer.HEIGHTS,)),
    ToolChoice("Smoke", "Painted smoke, and clouds that were thrown.", icon="cloud", layers=(Layer.SMOKE,)),
)

UNCOVER = ToolChoice(
    "Uncover", "The players see it, and meet the foes in it.", icon="eye", layers=(Layer.FOG,)
)
COVER = ToolChoice(
    "Cover", "The players see nothing of it.", icon="cloud-fog", layers=(Layer.FOG,), letter=MARKED
)
