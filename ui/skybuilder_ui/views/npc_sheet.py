"""What every NPC's stat-block editor has around its game's own numbers."""

from collections.abc import Sequence
from typing import TypeVar

from PySide6.QtWidgets import QWidget

from skybuilder.app.actions import npcs, texts
from skybuilder.basics.words import dotted, names_in
from skybuilder.model.campaign import Npc
from skybuilder.play.rules import BOSS, play_rules
from skybuilder_ui.npcs.revealing import NpcMark, alias_of, reveal_menu
from skybuilder_ui.npcs.story_card import StoryCard
from skybuilder_ui.play.add_foes import send_to_encounter
from skybuilder_ui.play.foe_menu import ask_to_keep
from skybuilder_ui.views.desk import D
from skybuilder_ui.views.sheet import SheetView
from skybuilder_ui.views.when_needed import WhenNeeded
from skybuilder_ui.widgets.buttons import MenuItem
from skybuilder_ui.widgets.cards import Card
from skybuilder_ui.widgets.fields import Choice, LineField, TextArea, captioned
from skybuilder_ui.widgets.layout import Item, boxed, grid, row
from skybuilder_ui.widgets.origins import OriginMark
from skybuilder_ui.widgets.text import set_role, tip
from skybuilder_ui.widgets.tool import Tool

N = TypeVar("N", bound=Npc)


class NpcSheet(SheetView[N, D]):
    def lay_out(self, *panels: Item, actions: Sequence[QWidget] = ()) -> None:
        tags = LineField("Tags", "For the roster's search, with commas between")

        def read_tags(npc: N) -> str:
            return tags.value if names_in(tags.value) == npc.tags else ", ".join(npc.tags)

        self.typed(tags, read_tags, npcs.type_search_tags)
        behaviour = TextArea("Behaviour", "What they do first, and when they give up.", lines=2)
        traits = [
            captioned(part.title(), self._described(TextArea(part.title(), lines=1), part))
            for part in ("look", "motive", "quirk")
        ]
        who = Card(
            "Who they are",
            captioned("How they behave", self._described(behaviour, "behaviour")),
            grid([*traits, captioned("Search tags", tags), *self._strength()], 2, 8),
            icon="user-round",
        )
        story: WhenNeeded[N, D] = WhenNeeded(self.desk, self._has_story, lambda: StoryCard(self.desk))
        super().lay_out(*panels, who, self.embed(story), actions=actions)

    def _strength(self) -> list[QWidget]:
        if not self.desk.viewer.is_gm:
            return []
        usual = (*play_rules(self.desk.campaign.game).npcs.strengths.values(), BOSS)
        choice: Choice[str] = Choice("Power", {})
        tip(choice, "A label for your lists. It changes none of their numbers.")

        def show(npc: N) -> None:
            choice.set_options({each: each or "Not stated" for each in ("", *usual, npc.strength)})
            choice.set_value(npc.strength)

        choice.edited.connect(
            lambda strength: self.desk.send(npcs.set_strength.request(self.record_id, strength), choice)
        )
        return [captioned("Power", self.bind(choice, show))]

    def _has_story(self, npc: N) -> bool:
        return self.desk.viewer.is_gm and not (npc.encounter or self.desk.is_template)

    def _described(self, field: TextArea, part: npcs.Description) -> TextArea:
        return self.sends_text(
            field,
            lambda npc: getattr(npc, part),
            lambda text: npcs.type_description.request(self.record_id, part, text),
        )

    def heading(self) -> QWidget:
        name = self.typed(LineField("Name", "Name"), lambda npc: npc.name, texts.type_name)
        set_role(name, "heading")
        mark = () if self.desk.is_template else (self.embed(NpcMark(self.desk, longest=0)),)
        origin = OriginMark()
        self.bind(origin, lambda npc: origin.set_value(npc.origin))
        return boxed(row((self.anchor("name", name), 1), origin, *mark, gap=6))

    def menu(self) -> list[MenuItem | None]:
        npc = self.subject
        keep = [MenuItem("Keep in the roster…", lambda: ask_to_keep(self.desk, npc))] if npc.encounter else []
        return [*reveal_menu(self.desk, [npc], self), None, *keep, *super().menu()]

    def last_action(self) -> QWidget:
        def go() -> None:
            npc = self.subject
            if npc.encounter:
                self.desk.page_wanted.emit("encounters", npc.encounter)
            else:
                send_to_encounter(self.desk, [npc])

        button = Tool("", go, icon="swords")
        return self.bind(
            button, lambda npc: button.setText("To its encounter" if npc.encounter else "Add to encounter")
        )

    def subtitle(self, record: N) -> str:
        return dotted("Foe" if record.encounter else "NPC", alias_of(record, 36), super().subtitle(record))
