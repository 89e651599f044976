"""The controls that reveal NPCs to the players, hide them again and give them public names."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtWidgets import QWidget

from skybuilder.app.actions import secrets
from skybuilder.basics.words import shortened
from skybuilder.engine.action import Request
from skybuilder.model.campaign import Npc, ToPlayers
from skybuilder.play.roster import called
from skybuilder_ui.views.desk import AnyDesk
from skybuilder_ui.views.show_to_players import show_item
from skybuilder_ui.views.view import RecordView
from skybuilder_ui.widgets.buttons import MenuItem, MenuItems
from skybuilder_ui.widgets.dialog import Dialog
from skybuilder_ui.widgets.fields import LineField, captioned
from skybuilder_ui.widgets.layout import row
from skybuilder_ui.widgets.secret_mark import GM_ONLY, SecretMark
from skybuilder_ui.widgets.text import tip


def _can_be_revealed(desk: AnyDesk, npc: Npc) -> bool:
    """They are unknown, or known but lurking in the running encounter."""
    running = desk.campaign.board.running
    return not npc.is_known or bool(running and npc.id in running.unseen and npc.id not in running.out)


def reveal_menu(desk: AnyDesk, npcs: Sequence[Npc], near: QWidget) -> MenuItems:
    """Each item is for those of the NPCs that it would change."""

    def item(text: str, request: Request[Any]) -> list[MenuItem]:
        return [MenuItem(text, lambda: desk.send(request, near))] if request.args[0] else []

    board = desk.campaign.board
    waiting = [npc for npc in npcs if npc.encounter and not board.has_begun(npc.encounter)]
    to_come = [npc.id for npc in waiting if npc.to_players is ToPlayers.UNMET]
    lurking = [npc.id for npc in waiting if npc.to_players is ToPlayers.LURKING]
    unknown = [npc.id for npc in npcs if _can_be_revealed(desk, npc) and npc not in waiting]
    yield from item("Reveal to players", secrets.reveal.request(unknown))
    yield from item("Hide from players", secrets.hide.request([npc.id for npc in npcs if npc.is_known]))
    yield from item("Keep hidden at the start", secrets.hide.request(to_come))
    yield from item("Show at the start", secrets.stop_lurking.request(lurking))
    veiled, shown = ([n.id for n in npcs if n.figures_revealed is each] for each in (False, True))
    yield from item("Reveal figures", secrets.reveal_figures.request(veiled))
    yield from item("Hide figures", secrets.hide_figures.request(shown))
    if desk.viewer.is_gm:
        yield MenuItem("Public name…", lambda: _ask_public_name(desk, npcs))
    yield from item(
        "Use the true name", secrets.set_public_name.request([n.id for n in npcs if n.public_name], "")
    )


def _ask_public_name(desk: AnyDesk, npcs: Sequence[Npc]) -> None:
    field = LineField("Public name", "A tall stranger", npcs[0].public_name)
    field.selectAll()

    def save() -> None:
        desk.send(secrets.set_public_name.request([npc.id for npc in npcs], field.value), desk.screen)

    blurb = f"What the players call {shortened(called(npcs), 60)}, wherever they read of it."
    dialog = Dialog(desk.screen, "Public name", blurb, confirm="Save", on_confirm=save, width=460)
    about = "Several who share one are numbered as the players meet them. Leave it empty for the true name."
    dialog.add(captioned("Public name", field, about))
    dialog.open()


def alias_of(npc: Npc, longest: int) -> str:
    return f"alias “{shortened(npc.public_name, longest)}”" if npc.public_name else ""


class NpcMark(RecordView[Npc]):
    """An NPC's public name and how much of it the players see. Show it only to the GM."""

    def __init__(self, desk: AnyDesk, record_id: str = "", longest: int = 24, *, brief: bool = False) -> None:
        """A public name is cut at `longest` characters, or left out at 0. A `brief` mark has few words."""
        super().__init__(desk)
        self.record_id, self._is_brief = record_id, brief
        alias = self.label(lambda npc: alias_of(npc, longest) if longest and not brief else "", "muted")
        self._mark = SecretMark(
            lambda: [*reveal_menu(desk, [self.subject], self), *show_item(desk, self.record_id)]
        )
        self.setLayout(row(alias, self.bind(self._mark, self._show), gap=6))

    def _show(self, npc: Npc) -> None:
        is_seen = self.desk.campaign.is_seen(npc)
        if npc.is_known and not is_seen:
            text = "Known, but not seen in the encounter"
        elif npc.is_known:
            text = "Known to players" if npc.figures_revealed else f"Figures {GM_ONLY}"
        else:
            board = self.desk.campaign.board
            comes = npc.encounter and npc.to_players is ToPlayers.UNMET and not board.has_begun(npc.encounter)
            comes = comes and npc.id not in board.encounter(npc.encounter).out
            text = f"{GM_ONLY} until the start" if comes else GM_ONLY
        self._mark.show_for(npc.title, text, secret=not (is_seen and npc.figures_revealed))
        if self._is_brief:
            self._mark.setText("" if is_seen else "GM")
            alias = f"Alias “{npc.public_name}”. " if npc.public_name else ""
            tip(self._mark, f"{alias}{text}. Click to reveal or hide.")
