"""What a campaign shows before it has a character."""

from collections.abc import Callable

from skybuilder.app.actions.wizard import add_random_character
from skybuilder_ui.library.banner import Banner
from skybuilder_ui.text_size import follow_text_size, px
from skybuilder_ui.views.desk import AnyDesk
from skybuilder_ui.views.premise import premise_card
from skybuilder_ui.views.view import CampaignView
from skybuilder_ui.widgets.buttons import Button, MenuItem, MenuItems
from skybuilder_ui.widgets.cards import frame
from skybuilder_ui.widgets.layout import boxed, column, flow, row
from skybuilder_ui.widgets.text import Label
from skybuilder_ui.wizard.party_dialog import random_party

_WIDEST = 740


class EmptyParty(CampaignView):
    def __init__(
        self, desk: AnyDesk, new_character: Callable[[], object], open_file: Callable[[], object]
    ) -> None:
        super().__init__(desk)
        words = "Build the first character, or take in what your players sent. House rules? Set them first."
        buttons = flow(
            Button("Build a character", new_character, "primary"),
            Button("Roll one at random", self._random),
            Button("Random party…", lambda: random_party(desk)),
            Button("Add players' files…", open_file, help="Or drop them on this window"),
            Button("Set house rules", lambda: desk.page_wanted.emit("rules", "")),
            gap=8,
        )
        advice = Label(words, "muted", wrap=True)
        text = column(Label("Nobody here yet", "title"), advice, buttons, gap=12, margin=20)
        card = frame("card", column(Banner(desk.campaign.game, 130), text, gap=0))
        cards = boxed(column(card, self.embed(premise_card(desk))))
        follow_text_size(cards, lambda: cards.setMaximumWidth(px(_WIDEST)))
        self.setLayout(column(None, row(None, (cards, _WIDEST), None, margin=(12, 0)), None, None))

    def commands(self) -> MenuItems:
        return [MenuItem("Roll one at random", self._random)]

    def _random(self) -> None:
        self.desk.send(add_random_character.request(self.desk.seed()), self)
