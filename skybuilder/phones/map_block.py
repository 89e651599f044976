"""A map on a page. Its template is in `scene.html`, and `map.js` pans, zooms and sends taps."""

import re
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from skybuilder.basics.errors import NotPossible
from skybuilder.maps.art.outlines import outlines
from skybuilder.maps.grids import extent, middle, space_at
from skybuilder.model.maps import UNIT, Point, Space, Token
from skybuilder.phones.blocks import Block, Does
from skybuilder.phones.pictures import RIM, path_data, scaled_down, terrain_svgs
from skybuilder.play.scene import Piece, Scene
from skybuilder.play.steps import Answer


@dataclass
class MapView(Block):
    """A tap's value is a point of the map, as "x y". Its pictures are made only when they are asked for."""

    scene: Scene
    tap: Callable[[Space], Does] | None = None
    own: str = ""  # Whose token it opens on. With none, it shows the whole map.
    across: int = 13  # The spaces in view around that token. On a phone, each is then a fingertip wide.
    reach: Collection[Space] = ()
    area: Collection[Space] = ()  # What a roll would cover.
    path: Sequence[Space] = ()  # Of the own token, which shows again at its end.
    is_path_fine: bool = True
    targets: Sequence[str] = ()
    ping: tuple[str, Point] | None = None  # As the room has it.
    label: str = "Map"

    @property
    def name(self) -> str:
        return self.scene.plan.id

    @cached_property
    def backdrop(self) -> bytes | None:
        return scaled_down(self.scene.picture) if self.scene.picture else None

    @cached_property
    def terrain(self) -> tuple[bytes, bytes]:
        return terrain_svgs(self.scene.plan, self.scene.game_id, self.backdrop is not None)

    def pictures(self) -> Iterable[bytes]:
        faces = (piece.face.picture for piece in self.scene.pieces)
        return filter(None, (self.backdrop, *self.terrain, *faces))

    def press(self, value: Answer | None) -> Does:
        plan, point = self.scene.plan, re.fullmatch("(-?[0-9]{1,7}) (-?[0-9]{1,7})", str(value))
        if point is None:
            raise NotPossible("That is no point of the map.")
        space = space_at(plan.grid, int(point[1]), int(point[2]))
        return self.tap(space) if self.tap and plan.has(space) else None

    @property
    def whole(self) -> tuple[int, int, int, int]:
        """Left, top, width and height."""
        width, height = extent(self.scene.plan)
        return -RIM, -RIM, width + 2 * RIM, height + 2 * RIM

    @property
    def pinged(self) -> Point | None:
        return self.ping[1] if self.ping and self.ping[0] == self.scene.plan.id else None

    @property
    def own_piece(self) -> Piece | None:
        return self.scene.piece(self.own)

    @property
    def home(self) -> tuple[int, int, int] | None:
        """The middle and the width of what is in view at first."""
        if (piece := self.own_piece) is None:
            return None
        return *((None if self.tap else self.pinged) or self.middle(piece)), self.across * UNIT

    def middle(self, piece: Piece, at: Space | None = None) -> Point:
        return middle(self.scene.plan.grid, Token(at=at, size=piece.token.size) if at else piece.token)

    def name_at(self, piece: Piece) -> Point:
        """Under the token, or over it where another would cover the name."""
        (x, y), half = self.middle(piece), piece.token.size * UNIT // 2
        below = self.scene.piece_at(space_at(self.scene.plan.grid, x, y + half + UNIT // 3))
        return x, y - half - 120 if below and below is not piece else y + half + 380

    def outline(self, spaces: Collection[Space]) -> str:
        return path_data(outlines(self.scene.plan.grid, set(spaces)))

    def trail(self, piece: Piece) -> str:
        return path_data([[self.middle(piece, at) for at in self.path]], closed=False)
