"""What can be done to a token besides moving it."""

from collections.abc import Callable
from functools import partial
from typing import Any

from skybuilder.app.actions import secrets, tokens
from skybuilder.engine.action import Request
from skybuilder.maps.grids import footprint, within
from skybuilder.maps.paths import fits
from skybuilder.model.campaign import Npc, ToPlayers
from skybuilder.model.maps import LARGEST_TOKEN, Space
from skybuilder.play.scene import Piece, Scene
from skybuilder_ui.maps.canvas import MapCanvas
from skybuilder_ui.widgets.buttons import MenuItem, MenuItems


def _room_for(scene: Scene, piece: Piece, size: int) -> Space:
    """Where it stands, or if it would not fit there at that size, the nearest place over that space."""
    plan, here = scene.plan, piece.token.at

    def is_free(at: Space) -> bool:
        spaces = footprint(plan.grid, at, size)
        return (
            here in spaces
            and fits(plan, at, size)
            and all(scene.piece_at(s) in (None, piece) for s in spaces)
        )

    return next(filter(is_free, [here, *reversed(within(plan, here, size - 1))]), here)


def token_menu(canvas: MapCanvas, piece: Piece, place_freely: Callable[[], object]) -> MenuItems:
    desk, fight = canvas.desk, canvas.encounter_id

    def send(request: Request[Any]) -> None:
        desk.send(request, canvas.beside(piece.token.at))

    def resize(size: int) -> None:
        send(tokens.place_token.request(piece.id, fight, _room_for(canvas.scene, piece, size), size))

    yield MenuItem(piece.title, lambda: None, enabled=False)
    yield MenuItem("Place freely", place_freely)
    if isinstance(who := desk.find(piece.id), Npc) and desk.viewer.is_gm and not piece.is_reserve:
        if not piece.is_hidden:
            yield MenuItem("Hide from the players", partial(send, secrets.hide.request([piece.id])))
        else:
            show = secrets.stop_lurking if who.to_players is ToPlayers.LURKING else secrets.reveal
            yield MenuItem("Reveal to the players", partial(send, show.request([piece.id])))
    yield MenuItem("Take off the map", partial(send, tokens.remove_token.request(piece.id, fight)))
    yield None
    for size in range(1, LARGEST_TOKEN + 1):
        text = f"{size} space{'s' * (size > 1)} across"
        yield MenuItem(text, partial(resize, size), checked=size == piece.token.size)
