"""Someone made up on the spot, without leaving the page."""

from functools import partial

from skybuilder.app.actions import secrets
from skybuilder.app.actions.npcs import add_passer_by
from skybuilder.basics.words import dotted
from skybuilder.play.generator import passer_by
from skybuilder.play.rules import play_rules
from skybuilder_ui.views.desk import AnyDesk
from skybuilder_ui.widgets.toast import Toast

_SECONDS = 45  # Long enough to play a short scene from.


def make_passer_by(desk: AnyDesk) -> None:
    """While the players watch, they meet them at once, and read only the name."""
    npc, is_gm = passer_by(desk.table, play_rules(desk.campaign.game).npcs, desk.rng), desk.viewer.is_gm

    def tell(npc_id: str) -> None:
        if not is_gm:
            desk.say(f"{npc.title} passes by.")
            return
        about = (f"Look: {npc.look}", f"Motive: {npc.motive}", f"Quirk: {npc.quirk}")
        Toast(
            desk.screen,
            "\n".join((dotted(npc.title, *npc.tags), *about)),
            ("Reveal", partial(desk.send, secrets.reveal.request([npc_id]), desk.screen)),
            ("Open the sheet", partial(desk.page_wanted.emit, npc_id, "")),
            seconds=_SECONDS,
        )

    desk.send(add_passer_by.request(npc.model_dump(mode="json"), known=not is_gm), desk.screen, tell)
