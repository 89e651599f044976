"""The NPCs of the roster that the players have met."""

from PySide6.QtWidgets import QWidget

from skybuilder.basics.face import Face
from skybuilder.basics.words import dotted
from skybuilder.engine.table import view
from skybuilder.model.campaign import Npc
from skybuilder.model.viewer import PLAYERS
from skybuilder.play.connections import factions_of, home_of, ties_by_rule, ties_of
from skybuilder.play.rules import play_rules
from skybuilder_ui.views.desk import AnyDesk
from skybuilder_ui.views.view import CampaignView
from skybuilder_ui.widgets.cards import Card, frame
from skybuilder_ui.widgets.layout import column, row
from skybuilder_ui.widgets.portrait import FaceIcon
from skybuilder_ui.widgets.text import Label

_Known = tuple[str, tuple[str, ...], Face]  # A name, lines of whatever else is revealed, and a face.


class KnownNpcs(CampaignView):
    """Under the names that the players have for them. It takes no room while there are none."""

    def __init__(self, desk: AnyDesk) -> None:
        super().__init__(desk)
        faces = self.rows(lambda _: map(self._about, self._known()), self._tile, columns=3)
        self.setLayout(column(Card("Known to the players", faces)))
        self.only_if(self, lambda _: faces.widgets)

    def _known(self) -> list[Npc]:
        return [npc for npc in self.desk.campaign.roster() if npc.is_known]

    def _about(self, npc: Npc) -> _Known:
        campaign = self.desk.campaign
        numbers = play_rules(campaign.game).npcs.block(npc, campaign).numbers if npc.figures_revealed else ()
        figures = dotted(*(f"{name} {value}" for name, value in numbers))
        lines = tuple(filter(None, (*self._story(npc), figures)))
        return npc.name_for_players or npc.title, lines, self.desk.view.face(npc)

    def _story(self, whole: Npc) -> list[str]:
        """As the players know it, whoever is looking."""
        is_tied = whole.ties or ties_by_rule(self.desk.view, whole)
        if not (is_tied or whole.home or any(page.faction for page in self.desk.table.campaign.pages)):
            return []
        seen = view(self.desk.table, PLAYERS) if self.desk.viewer.is_gm else self.desk.view
        npc = seen.campaign.find(whole.id)
        assert isinstance(npc, Npc)
        pages = [*(page for page, _ in factions_of(seen, npc)), *filter(None, [home_of(seen, npc)])]
        written = ((name, tie.text) for name, tie in ties_of(seen, npc) if tie.text.strip())
        ties = (f"{name}: {words}" for name, words in (*ties_by_rule(seen, npc), *written))
        return [dotted(*(page.name for page in pages)), *ties]

    def _tile(self, known: _Known) -> QWidget:
        name, lines, face = known
        picture = FaceIcon(44, face, f"Portrait of {name}")
        more = [Label(line, "small", wrap=True) for line in lines]
        about = column(None, Label(name, "strong", wrap=True), *more, None, gap=0)
        return frame("inset", row(picture, (about, 1), margin=6))
