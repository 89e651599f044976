"""All of a map but its tokens, kept in tiles."""

from collections.abc import Iterator
from functools import reduce
from itertools import product
from math import floor

from PySide6.QtCore import QObject, QRect, QRectF, QSizeF, QTimer, Signal
from PySide6.QtGui import QColor, QImage, QPainter

from skybuilder.maps.grids import extent
from skybuilder.model.maps import UNIT, Map, Segment
from skybuilder.play.scene import Scene
from skybuilder_ui.maps.camera import Camera
from skybuilder_ui.maps.changes import changed_areas
from skybuilder_ui.maps.ground import ground_image
from skybuilder_ui.maps.picture_levels import PictureLevels
from skybuilder_ui.theme import colors

_Place = tuple[int, int]  # A tile's column and row.
_RIM = UNIT // 4  # Beyond the map, for the walls on its edge.
_SPACES_A_TILE = 7  # Each way, within these bounds in pixels:
_SMALLEST_TILE, _LARGEST_TILE = 64, 256
_SPACES_AT_ONCE = 4000  # A change to more than this many is drawn a tile at a time.
_SPARE_TILES = 150  # Beyond those in view.


class _Tiles:
    """Those of one scale, in the screen's own pixels."""

    def __init__(self, scale: float) -> None:
        self.scale = scale
        self.side = max(_SMALLEST_TILE, min(round(scale * UNIT * _SPACES_A_TILE), _LARGEST_TILE))
        self.images: dict[_Place, QImage] = {}

    def over(self, area: Segment, plan: Map) -> Iterator[_Place]:
        """The places of those that hold any of the map between a left, top, right and bottom."""
        width, height = extent(plan)
        within = (
            max(area[0], -_RIM),
            max(area[1], -_RIM),
            min(area[2], width + _RIM),
            min(area[3], height + _RIM),
        )
        left, top, right, bottom = (floor(each * self.scale / self.side) for each in within)
        return product(range(left, right + 1), range(top, bottom + 1))

    def pixels(self, place: _Place) -> QRect:
        return QRect(place[0] * self.side, place[1] * self.side, self.side, self.side)


class Backdrop(QObject):
    """A change is drawn at once, where it bears. After a pan or a zoom, tiles of other scales stand in
    while the new ones are drawn between events. No tile outlives what it shows, so none can tell a secret.
    """

    sharpened = Signal()  # There is more to paint.

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._scene: Scene | None = None
        self._look: object = None
        self._picture: PictureLevels | None = None
        self._expected: PictureLevels | None = None
        self._tiles = _Tiles(1)
        self._stand_ins: list[_Tiles] = []  # The coarsest, and the latest.
        self._in_view: list[_Place] = []
        self._wanted: list[_Place] = []  # The last is drawn first.
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._draw_next)

    @property
    def is_sharp(self) -> bool:
        """Whether all that was last in view has been drawn."""
        return all(place in self._tiles.images for place in self._in_view)

    @property
    def lacks_picture(self) -> bool:
        """Whether the map that was last painted names a picture which is missing or damaged."""
        is_named = self._scene is not None and self._scene.plan.picture is not None
        return is_named and (self._picture is None or self._picture.is_damaged)

    def expect(self, scene: Scene, room: QSizeF) -> None:
        """Starts to decode a map's picture, for about that many pixels, while its page is being built."""
        is_new = self._picture is None or self._picture.data is not scene.picture
        if is_new and scene.picture and (at := scene.plan.picture):
            width, height = extent(scene.plan)
            self._expected = PictureLevels(scene.picture)
            self._expected.expect(at.width * min(room.width() / width, room.height() / height))

    def paint(self, painter: QPainter, scene: Scene, camera: Camera, room: QRectF) -> None:
        ratio, has_changed = painter.device().devicePixelRatioF(), self._follow(scene)
        tiles, plan = self._at_scale(camera.scale * ratio), scene.plan
        area = (*camera.on_map(room.topLeft()), *camera.on_map(room.bottomRight()))
        self._in_view = list(tiles.over(area, plan))
        missing = [place for place in self._in_view if place not in tiles.images]
        if missing and (has_changed or not any(each.images for each in (tiles, *self._stand_ins))):
            self._draw_now(missing)
        painter.save()
        painter.fillRect(room, QColor(colors().chrome))
        painter.scale(1 / ratio, 1 / ratio)
        painter.translate(round(camera.left * ratio), round(camera.top * ratio))
        if not self.is_sharp:
            self._paint_stand_ins(painter, area, plan)
        for place in self._in_view:
            if (image := tiles.images.get(place)) is not None:
                painter.drawImage(place[0] * tiles.side, place[1] * tiles.side, image)
        painter.restore()
        self._plan_ahead(area, plan)

    def _follow(self, scene: Scene) -> bool:
        """Drops the tiles that are outdated. Returns whether the map looks other than it did."""
        old, self._scene, plan = self._scene, scene, scene.plan
        look = colors(), scene.sees_through_fog, plan.id, plan.grid, plan.columns, plan.rows, plan.picture
        is_new_picture = old is None or old.picture is not scene.picture
        if is_new_picture:
            if self._expected and self._expected.data is scene.picture:
                self._picture, self._expected = self._expected, None
            else:
                self._picture = PictureLevels(scene.picture) if scene.picture else None
        if old is None or is_new_picture or look != self._look:
            self._look, self._tiles, self._stand_ins = look, _Tiles(1), []
            return True
        areas = [] if old.plan is plan else list(changed_areas(old.plan, plan))
        for tiles, area in product((self._tiles, *self._stand_ins), areas):
            for place in tiles.over(area, plan) if tiles.images else ():
                tiles.images.pop(place, None)
        return bool(areas)

    def _at_scale(self, scale: float) -> _Tiles:
        if scale != self._tiles.scale:
            kept = [each for each in (*self._stand_ins, self._tiles) if each.images]
            self._tiles = next((each for each in kept if each.scale == scale), _Tiles(scale))
            if others := [each for each in kept if each is not self._tiles]:
                widest = max(others, key=lambda each: len(each.images) * (each.side / each.scale) ** 2)
                self._stand_ins = list(dict.fromkeys((widest, others[-1])))
            else:
                self._stand_ins = []
        return self._tiles

    def _paint_stand_ins(self, painter: QPainter, area: Segment, plan: Map) -> None:
        scale = self._tiles.scale
        painter.fillRect(QRectF(0, 0, *(side * scale for side in extent(plan))), QColor(colors().card))
        for tiles in self._stand_ins:
            side = tiles.side * scale / tiles.scale
            for place in tiles.over(area, plan):
                if (image := tiles.images.get(place)) is not None:
                    painter.drawImage(QRectF(place[0] * side, place[1] * side, side, side), image)

    def _plan_ahead(self, area: Segment, plan: Map) -> None:
        """Those in view come first, from the middle outwards, and then a ring for the next pan."""
        tiles = self._tiles
        more = round(tiles.side / tiles.scale)
        near = set(tiles.over((area[0] - more, area[1] - more, area[2] + more, area[3] + more), plan))
        if len(tiles.images) > len(near) + _SPARE_TILES:
            tiles.images = {place: image for place, image in tiles.images.items() if place in near}
        x, y, in_view = (area[0] + area[2]) / 2 / more, (area[1] + area[3]) / 2 / more, set(self._in_view)
        self._wanted = sorted(
            near - tiles.images.keys(), key=lambda at: (at in in_view, -abs(at[0] - x) - abs(at[1] - y))
        )
        if self._wanted:
            self._timer.start()

    def _draw_now(self, places: list[_Place]) -> None:
        whole = reduce(QRect.united, map(self._tiles.pixels, places))
        if whole.width() * whole.height() <= _SPACES_AT_ONCE * (self._tiles.scale * UNIT) ** 2:
            self._draw(places, whole)

    def _draw(self, places: list[_Place], whole: QRect) -> None:
        assert self._scene is not None
        tiles = self._tiles
        image = ground_image(self._scene, self._picture, tiles.scale, whole)
        for place in places:
            tiles.images[place] = image.copy(tiles.pixels(place).translated(-whole.topLeft()))

    def _draw_next(self) -> None:
        self._timer.stop()
        if self._wanted and self._scene and not self._follow(self._scene):
            place = self._wanted.pop()
            self._draw([place], self._tiles.pixels(place))
            if place in self._in_view:
                self.sharpened.emit()
            self._timer.start()
