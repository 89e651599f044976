"""Everyone's credits, on the Party page."""

from skybuilder.basics.words import dotted, shortened
from skybuilder.games.skys_limit.model import Voyage
from skybuilder.games.skys_limit.money import credits_text
from skybuilder_ui.games.skys_limit import launch
from skybuilder_ui.games.skys_limit.desk import VoyageDesk
from skybuilder_ui.views.view import CampaignView
from skybuilder_ui.widgets.buttons import Button
from skybuilder_ui.widgets.cards import Card
from skybuilder_ui.widgets.layout import column
from skybuilder_ui.widgets.text import Label


class PursePanel(CampaignView[VoyageDesk]):
    def __init__(self, desk: VoyageDesk) -> None:
        super().__init__(desk)
        purses = Label(wrap=True)
        self.bind(purses, lambda campaign: purses.setText(_purses(campaign)))
        sell = Button("Sell from the stash…", lambda: launch.sell_from_stash(desk), "small")
        self.only_if(sell, lambda campaign: bool(campaign.world.stash))
        pay = Button("Pay and expenses…", lambda: launch.pay(desk), "small")
        self.setLayout(column(Card("Credits", purses, corner=(sell, pay))))


def _purses(campaign: Voyage) -> str:
    purses = (f"{shortened(who.title, 30)} {credits_text(who.credits)}" for who in campaign.party())
    return dotted(*purses) or "Nobody is in play yet."
