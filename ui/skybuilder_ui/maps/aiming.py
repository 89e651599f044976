"""What the map shows of a roll: the line to a target, a firing arc, and an area with whoever is in it."""

from collections.abc import Collection
from itertools import pairwise
from math import atan2, degrees

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath

from skybuilder.basics.words import dotted, listed
from skybuilder.maps.grids import centre, steps, under
from skybuilder.maps.sight import line_between
from skybuilder.model.maps import Space
from skybuilder.play import tokens
from skybuilder.play.deeds import Aim
from skybuilder.play.rolling import Rolling
from skybuilder.play.scene import Piece
from skybuilder.play.steps import Question, space_of
from skybuilder.play.survey import in_the_way
from skybuilder_ui.maps.canvas import MapCanvas
from skybuilder_ui.maps.overlays import Caption, faded, outline_of, paint_area, paint_line, pen
from skybuilder_ui.maps.pieces import NAMED_FROM, paint_ring, token_box
from skybuilder_ui.maps.wording import length_words
from skybuilder_ui.text_size import px
from skybuilder_ui.theme import colors

_MOST_NAMED = 4


class Aiming:
    """It keeps what it has worked out, until `forget`."""

    def __init__(self, canvas: MapCanvas) -> None:
        self._canvas = canvas
        self._aims: dict[str, Aim | None] = {}
        self._areas: dict[Space, Collection[Space]] = {}

    def forget(self) -> None:
        """For when the campaign, the viewer or the roll has changed."""
        self._aims, self._areas = {}, {}

    @property
    def _is_in_play(self) -> bool:
        return self._canvas.desk.campaign.map_in_play() is self._canvas.plan

    @property
    def _rolling(self) -> Rolling | None:
        return self._canvas.desk.rolling if self._is_in_play else None

    @property
    def space_asked(self) -> Question | None:
        return self._rolling.space_asked if self._rolling else None

    @property
    def _shooter(self) -> Piece | None:
        scene, running = self._canvas.scene, self._canvas.desk.campaign.board.running
        if self._rolling and (roller := scene.piece(self._rolling.roll.by)):
            return roller
        return scene.piece(running.in_focus) if running and self._is_in_play else None

    def _aim(self, target: Piece) -> Aim | None:
        if target.id not in self._aims:
            self._aims[target.id] = self._canvas.desk.aim(target.id) if self._is_in_play else None
        return self._aims[target.id]

    def _target_words(self, shooter: Piece | None, target: Piece) -> tuple[str, str, bool]:
        """Where they stand, the odds, and whether there is a line."""
        if aim := self._aim(target):
            return aim.where, aim.fault or aim.odds, not (aim.fault or (aim.line and aim.line.stopped_by))
        plan = self._canvas.plan
        line = tokens.line_from(plan, shooter.id, target.id) if shooter and shooter is not target else None
        if line is None or not (length := length_words(self._canvas.desk.campaign, plan, line.steps)):
            return "", "", True
        return dotted(length, line.stopped_by and f"{in_the_way(line)} in the way"), "", not line.stopped_by

    def _area(self, asked: Question, at: Space) -> Collection[Space]:
        if at not in self._areas:
            self._areas[at] = set(asked.covers(at))
        return self._areas[at]

    def _caught(self, area: Collection[Space]) -> list[Piece]:
        scene = self._canvas.scene
        present = (each for each in scene.pieces if not each.is_reserve)
        return [each for each in present if any(at in area for at in under(scene.plan, each.token))]

    def _area_words(self, at: Space, area: Collection[Space]) -> tuple[str, str]:
        plan, shooter, names = self._canvas.plan, self._shooter, [each.label for each in self._caught(area)]
        if len(names) > _MOST_NAMED:
            names[_MOST_NAMED - 1 :] = [f"{len(names) - _MOST_NAMED + 1} more"]
        where = ""
        if shooter:
            line = line_between(plan, under(plan, shooter.token), [at])
            length = length_words(self._canvas.desk.campaign, plan, line.steps)
            where = dotted(length, line.stopped_by and f"{in_the_way(line)} in the way")
        return where, listed(names) or "nobody in it"

    def words(self, at: Space) -> str:
        """What pointing at that space shows."""
        if (asked := self.space_asked) and self._canvas.plan.has(at):
            return dotted(*self._area_words(at, self._area(asked, at)))
        target = self._canvas.scene.piece_at(at)
        return (
            dotted(*self._target_words(self._shooter, target)[:2]) if target and not target.is_reserve else ""
        )

    def _shown_area(self, pointed: Space | None) -> tuple[Space | None, Collection[Space]]:
        """The space that is pointed at or was chosen, and what is covered."""
        if (asked := self.space_asked) and pointed and self._canvas.plan.has(pointed):
            return pointed, self._area(asked, pointed)
        if not (rolling := self._rolling):
            return None, ()
        return space_of(asked.value) if (asked := self._space_question) else None, set(rolling.shaded)

    @property
    def _space_question(self) -> Question | None:
        """Even once it can no longer be answered."""
        shown = self._rolling.steps if self._rolling else []
        return next((each for each in shown if isinstance(each, Question) and each.kind == "space"), None)

    def _landing(self, mark: Space, area: Collection[Space]) -> Space:
        """The space from which that area is covered: the mark, unless a throw has scattered."""
        if self.space_asked:
            return mark
        asked, grid = self._space_question, self._canvas.plan.grid
        near = sorted(area, key=lambda at: steps(grid, mark, at))
        return next((at for at in (mark, *near) if asked and self._area(asked, at) == area), mark)

    def _targets(self) -> list[Piece]:
        return list(
            filter(None, map(self._canvas.scene.piece, self._rolling.targets if self._rolling else ()))
        )

    def _box(self, piece: Piece) -> QRectF:
        return token_box(self._canvas.camera, self._canvas.plan.grid, piece.token)

    def _told(self, pointed: Space | None) -> Piece | None:
        """Whose label shows: whoever is pointed at, or else the roll's only target."""
        hovered, targets = self._canvas.scene.piece_at(pointed) if pointed else None, self._targets()
        if hovered and hovered.is_reserve:
            return None
        return hovered or (targets[0] if len(targets) == 1 else None)

    def paint_under(self, painter: QPainter, pointed: Space | None) -> None:
        canvas, c, shooter, targets = self._canvas, colors(), self._shooter, self._targets()
        mark, area = self._shown_area(pointed)
        if area:
            paint_area(painter, canvas.camera, outline_of(canvas.plan.grid, area), c.accent)
        if mark:
            self._paint_throw(painter, mark, area)
            return
        if shooter and len(targets) > 1 and tokens.space_length(canvas.desk.campaign, canvas.plan):
            color = c.danger if self._rolling and self._rolling.fault else c.accent
            arc = _arc(self._box(shooter).center(), [self._box(each).center() for each in targets])
            painter.fillPath(arc, faded(color, 0.13))
            painter.strokePath(arc, pen(faded(color, 0.7), 1, (5, 4)))
        told = self._told(pointed)
        for target in (each for each in targets if each is not told):
            self._paint_shot(painter, target, is_clear=True)
        if told and (any((words := self._target_words(shooter, told))[:2]) or told in targets):
            self._paint_shot(painter, told, is_clear=words[2])

    def _paint_shot(self, painter: QPainter, target: Piece, *, is_clear: bool) -> None:
        box, color = self._box(target), colors().accent if is_clear else colors().danger
        if shooter := self._shooter:
            line = [self._box(shooter).center(), box.center()]
            paint_line(painter, line, color, () if is_clear else (3, 3))
        paint_ring(painter, box, target.face.is_foe, color, dashed=True)

    def _paint_throw(self, painter: QPainter, mark: Space, area: Collection[Space]) -> None:
        camera, grid, c = self._canvas.camera, self._canvas.plan.grid, colors()
        aimed, landed = (camera.on_screen(centre(grid, at)) for at in (mark, self._landing(mark, area)))
        if shooter := self._shooter:
            paint_line(painter, [self._box(shooter).center(), aimed], c.accent, (0.1, 2.6))
        if landed != aimed:
            paint_line(painter, [aimed, landed], c.danger)
            for way in (QPointF(5, 5), QPointF(5, -5)):
                paint_line(painter, [aimed - way, aimed + way], c.accent)
        painter.setPen(pen(c.page, 2))
        painter.setBrush(QColor(c.accent if landed == aimed else c.danger))
        painter.drawEllipse(landed, 6, 6)
        for piece in self._caught(area):
            paint_ring(painter, self._box(piece), piece.face.is_foe, c.accent, dashed=True)

    def label(self, pointed: Space | None) -> Caption | None:
        camera, grid, shooter = self._canvas.camera, self._canvas.plan.grid, self._shooter
        mark, area = self._shown_area(pointed)
        if mark:
            landing = self._landing(mark, area)
            where, who = self._area_words(landing, area)
            x, half = camera.on_screen(centre(grid, landing)).x(), camera.space / 2
            levels = [camera.on_screen(centre(grid, at)).y() for at in (landing, *area)]
            places = [QPointF(x, min(levels) - half - 8), QPointF(x, max(levels) + half + px(46))]
            return Caption(places, where if landing == mark else "Scatters", who)
        if (told := self._told(pointed)) is None:
            return None
        box, (where, odds, is_clear) = self._box(told), self._target_words(shooter, told)
        places = [QPointF(box.center().x(), y) for y in (box.top() - 10, box.bottom() + px(50))]
        if not (where or odds):
            return Caption(places, told.description, color=colors().edge)
        if camera.space < NAMED_FROM:
            where = dotted(told.label, where)
        if shooter:
            line = QLineF(self._box(shooter).center(), box.center())
            rises = (QPointF(0, px(rise)) for rise in (-12, 40, -44, 72))
            places = [*(line.pointAt(share) + rise for rise in rises for share in (0.5, 0.65, 0.35)), *places]
        return Caption(places, where, odds, "" if is_clear else colors().danger)


def _arc(apex: QPointF, targets: list[QPointF]) -> QPainterPath:
    """The narrowest wedge that holds them all."""
    angles = sorted(degrees(atan2(apex.y() - each.y(), each.x() - apex.x())) for each in targets)
    gap, start = max((after - before, after) for before, after in pairwise([*angles, angles[0] + 360]))
    radius = max(QLineF(apex, each).length() for each in targets) + 24
    wedge = QPainterPath(apex)
    wedge.arcTo(QRectF(apex.x() - radius, apex.y() - radius, 2 * radius, 2 * radius), start, 360 - gap)
    wedge.closeSubpath()
    return wedge
