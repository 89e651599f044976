"""A token that has been picked up: where it can go, at what cost, and putting it down."""

from functools import partial
from itertools import pairwise

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter, QPainterPath

from skybuilder.app.actions import tokens as actions
from skybuilder.basics.words import dotted
from skybuilder.maps.grids import footprint, middle, steps
from skybuilder.maps.paths import Path, Routes, fits
from skybuilder.model.maps import Space, Token
from skybuilder.play import tokens
from skybuilder.play.rules import play_rules
from skybuilder.play.scene import Piece
from skybuilder.play.script import Roll
from skybuilder_ui.maps.canvas import MapCanvas
from skybuilder_ui.maps.overlays import outline_of, paint_area, paint_label, paint_line
from skybuilder_ui.maps.pieces import paint_token, token_box
from skybuilder_ui.maps.wording import length_words, place_words
from skybuilder_ui.theme import colors
from skybuilder_ui.widgets.buttons import MenuItem, show_menu

_SLICE = 25  # Spaces that are searched between two events.


class Carried:
    """In its own turn it follows a path out of its movement, unless it is carried `freely`."""

    def __init__(self, canvas: MapCanvas, piece: Piece, held_at: Space, *, freely: bool = False) -> None:
        self.piece, self.to, self._canvas = piece, piece.token.at, canvas
        self._held_at, self._freely = held_at, freely
        self._offset = held_at[0] - piece.token.at[0], held_at[1] - piece.token.at[1]
        self.campaign = campaign = canvas.desk.campaign
        self._plan, self._who = canvas.plan, campaign.find(piece.id)
        self._routes: Routes | None = None
        self._steps_left: int | None = None  # None where there is no limit, or none that the viewer knows.
        self._reach: QPainterPath | None = None
        if self._who and not freely and tokens.is_counted(campaign, self._plan, piece.id):
            self._routes = tokens.routes(campaign, self._plan, self._who)
            if canvas.desk.view.has_figures(self._who):
                self._steps_left = tokens.steps_left(campaign, self._plan, self._who)

    def afresh(self, piece: Piece) -> "Carried":
        """Held as it is, on the map as it is now."""
        carried = Carried(self._canvas, piece, self._held_at, freely=self._freely)
        carried.to = self.to
        return carried

    def hold_over(self, space: Space) -> None:
        self.to = space[0] - self._offset[0], space[1] - self._offset[1]
        if self._routes:
            self._canvas.desk.token_carried.emit(self.piece.id, self.to)

    def search(self) -> bool:
        """A little further towards its reach and its path. Returns whether there is more to do."""
        if (routes := self._routes) is None or not self._is_searching():
            return False
        routes.search(_SLICE)
        if self._reach is None and self._steps_left is not None and routes.searched_to > self._steps_left:
            places, grid = routes.reach(self._steps_left), self._plan.grid
            spaces = {space for at in places for space in footprint(grid, at, self.piece.token.size)}
            self._reach = outline_of(grid, spaces)
        return self._is_searching()

    def _is_searching(self) -> bool:
        lacks_reach = self._steps_left is not None and self._reach is None
        return lacks_reach or not (self._is_too_far() or (self._routes and self._routes.knows(self.to)))

    def _is_too_far(self) -> bool:
        """Whether the search for a path has been given up."""
        routes = self._routes
        return bool(
            routes and not routes.knows(self.to) and routes.has_searched_enough(self._steps_left or 0)
        )

    @property
    def _path(self) -> Path | None:
        return self._routes.to(self.to) if self._routes and self._routes.knows(self.to) else None

    def _drops(self, path: Path) -> bool:
        return any(a > b for a, b in pairwise(map(self._plan.height, path.spaces)))

    def _length(self, spaces: int) -> str:
        return length_words(self.campaign, self._plan, spaces)

    def _obstacle(self) -> str:
        plan, size = self._plan, self.piece.token.size
        if not fits(plan, self.to, size):
            return "no room here"
        there = map(self._canvas.scene.piece_at, footprint(plan.grid, self.to, size))
        others = (each for each in there if each and each.id != self.piece.id)
        return "taken" if any(not each.is_reserve for each in others) else ""

    def words(self) -> tuple[str, str, bool]:
        """What it costs and what comes of that, and whether it would go through."""
        if obstacle := self._obstacle():
            return "", obstacle.capitalize(), False
        if self._routes is None:
            return "", "", True
        if self._is_too_far():
            return "", "Too far for one move", False
        if not self._routes.knows(self.to):
            least = max(steps(self._plan.grid, self.piece.token.at, self.to), int(self._routes.searched_to))
            return f"{self._length(least)} or more", "", self._steps_left is None or least <= self._steps_left
        if (path := self._path) is None:
            return "", "No way there", False
        cost = dotted(self._length(path.cost), "climb or jump down" if self._drops(path) else "")
        if self._steps_left is None:
            return cost, "", True
        turns = play_rules(self.campaign.game).turns
        if turns and path.cost and (objection := turns.objection(self._who, self.campaign, path)):
            return objection.removesuffix("."), self._length(path.cost), False
        spare = self._steps_left - path.cost
        return cost, f"{self._length(abs(spare))} {'left' if spare >= 0 else 'too far'}", spare >= 0

    def paint_under(self, painter: QPainter) -> None:
        camera, grid, size, c = self._canvas.camera, self._plan.grid, self.piece.token.size, colors()
        if self._reach is not None:
            paint_area(painter, camera, self._reach, c.friend, 0.17)
        if self.to != self.piece.token.at:
            color = c.friend if self.words()[2] else c.danger
            paint_area(painter, camera, outline_of(grid, footprint(grid, self.to, size)), color)
            if path := self._path:
                way = [camera.on_screen(middle(grid, Token(at=at, size=size))) for at in path.spaces]
                paint_line(painter, way, color, (0.1, 2.6))

    def paint(self, painter: QPainter) -> None:
        if self.to == self.piece.token.at:
            return
        camera, grid, size = self._canvas.camera, self._plan.grid, self.piece.token.size
        cost, outcome, is_fine = self.words()
        color = colors().friend if is_fine else colors().danger
        box = token_box(camera, grid, Token(at=self.to, size=size))
        painter.setOpacity(0.9 if is_fine else 0.55)
        paint_token(painter, box, self.piece)
        painter.setOpacity(1)
        if cost or outcome:
            paint_label(
                painter, QPointF(box.center().x(), box.top() - 8), self._canvas.room, cost, outcome, color
            )

    def put_down(self) -> None:
        """Where the way leads over a drop, it first asks whether to climb or to jump."""
        canvas, piece, to = self._canvas, self.piece, self.to
        canvas.desk.token_carried.emit(piece.id, None)
        if to == piece.token.at:
            canvas.say(f"{piece.title} stays.")
        elif self._routes is None or self._who is None:
            request = actions.place_token.request(piece.id, self._plan.encounter, to)
            canvas.desk.send(request, canvas.beside(to), lambda _: self._arrived([]))
        elif (
            self._plan.heights
            and self._routes.finds(to, self._steps_left or 0)
            and (climb := self._routes.to(to))
            and self._drops(climb)
            and (jump := tokens.routes(self.campaign, self._plan, self._who, jump=True).to(to))
            and jump.fall
        ):
            fall = f"Jump down · {self._length(jump.cost)}, and a fall of {self._length(jump.fall)}"
            ways = {f"Climb down · {self._length(climb.cost)}": False, fall: True}
            show_menu(
                canvas.beside(to), [MenuItem(text, partial(self._move, way)) for text, way in ways.items()]
            )
        else:
            self._move(jump=False)

    def _move(self, jump: bool) -> None:
        desk, near, before = self._canvas.desk, self._canvas.beside(self.to), self._canvas.desk.table.campaign
        desk.send(actions.move_token.request(self.piece.id, self.to, jump), near, self._arrived)
        anyway = actions.move_token_anyway.request(self.piece.id, self.to, jump)
        if desk.table.campaign is before and desk.can(anyway):
            desk.offer_instead("Move anyway", lambda: desk.send(anyway, near, self._arrived))

    def _arrived(self, rolls: list[Roll]) -> None:
        self._canvas.say(f"{self.piece.title} is now at {place_words(self.to)}.")
        self._canvas.desk.roll_each(rolls)
