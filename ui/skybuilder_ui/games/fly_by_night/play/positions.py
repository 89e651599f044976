"""Who is captain, who holds which position, and who does something else on the way."""

from collections.abc import Callable
from typing import Any

from PySide6.QtWidgets import QSizePolicy, QWidget

from skybuilder.games.fly_by_night import journey
from skybuilder.games.fly_by_night.model import CrewCampaign, CrewDraft, Pastime
from skybuilder.games.fly_by_night.stats import POSITIONS, Duty
from skybuilder.words import listed, shortened
from skybuilder_ui.games.fly_by_night.desk import CrewDesk
from skybuilder_ui.views.view import CampaignView
from skybuilder_ui.widgets.buttons import Button, Segments
from skybuilder_ui.widgets.cards import Card, frame
from skybuilder_ui.widgets.fields import Choice
from skybuilder_ui.widgets.layout import boxed, column, grid, row
from skybuilder_ui.widgets.text import Label, hint

_PASTIMES = {Pastime.ART: "Makes art", Pastime.COMFORT: "In the Sanctum"}
_STEPS = {
    None: "Send {} back to work",
    Pastime.ART: "Let {} make art",
    Pastime.COMFORT: "Send {} to the Sanctum",
}


class Positions(CampaignView):
    def __init__(self, desk: CrewDesk) -> None:
        super().__init__(desk)
        captain = self._person(
            "Captain",
            lambda campaign: {who.id: shortened(who.title, 28) for who in campaign.party()},
            lambda campaign: getattr(journey.captain(campaign), "id", ""),
            lambda draft, key: setattr(draft.world, "captain", key),
        )
        best = Button(
            "Seat by best dice", lambda: desk.act("Take positions", journey.assign_best, best), "small"
        )
        leads = row(
            Label("Captain", "strong"),
            (captain, 2),
            (hint("Leads the roll, and gains 1 terror for each failure."), 3),
        )
        pastimes = self.rows(self._idlers, self._pastime, gap=4)
        on_the_way = hint(
            "On the way: rolled after each travel roll, instead of flying unless the ship has Cabins."
        )
        idle = self.label(self._idle, "small", wrap=True)
        posts = grid(map(self._post, POSITIONS), 3, gap=6)
        self.setLayout(
            column(
                Card(
                    "Positions",
                    leads,
                    posts,
                    self.only_if(on_the_way, self._idlers),
                    pastimes,
                    idle,
                    corner=(best,),
                )
            )
        )

    def _person(
        self,
        name: str,
        options: Callable[[CrewCampaign], dict[str, str]],
        holder: Callable[[CrewCampaign], str],
        put: Callable[[CrewDraft, str], object],
    ) -> Choice[str]:
        def show(campaign: CrewCampaign) -> None:
            known = options(campaign)
            choice.set_options(known)
            choice.set_value(holder(campaign) if holder(campaign) in known else "")

        def appoint(key: str) -> None:
            who = self.desk.campaign.find(key)
            step = f"Make {who.title} {name.lower()}" if who else f"Leave no {name.lower()}"
            self.desk.act(step, lambda draft: put(draft, key), choice)

        choice: Choice[str] = Choice(name, {})
        choice.setSizePolicy(
            QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed
        )  # A name must not widen the page.
        choice.edited.connect(appoint)
        return self.bind(choice, show)

    def _post(self, post: Duty) -> QWidget:
        action = POSITIONS[post]
        holder = self._person(
            post.title(),
            lambda c: (
                {"": "Nobody"} | {w.id: f"{shortened(w.title, 22)} · {w.rating(action)}d" for w in c.party()}
            ),
            lambda campaign: campaign.world.posts.get(post, ""),
            lambda draft, key: journey.assign(draft.world, post, key),
        )
        head = row(Label(post.title(), "strong"), None, Label(action.title(), "small"))
        return frame("inset", column(head, holder, gap=3, margin=(8, 6)))

    def _idlers(self, campaign: CrewCampaign) -> list[tuple[str, str, tuple[Pastime, ...]]]:
        return [
            (who.id, who.title, tuple(found))
            for who in campaign.party()
            if (found := journey.pastimes_open(campaign, who))
        ]

    def _pastime(self, idler: tuple[str, str, tuple[Pastime, ...]]) -> QWidget:
        key, title, open_to_them = idler
        options: dict[Any, str] = {None: "Only flies"} | {each: _PASTIMES[each] for each in open_to_them}
        chips = Segments(options, None, f"{title} on the way")
        chips.picked.connect(
            lambda pastime: self.desk.act(
                _STEPS[pastime].format(title),
                lambda d: journey.set_pastime(d.world, key, pastime and Pastime(pastime)),
                chips,
            )
        )
        self.showing(chips, lambda campaign: journey.pastime_of(campaign, campaign.character(key)))
        return boxed(row((Label(title), 1), (chips, 3)))

    def _idle(self, campaign: CrewCampaign) -> str:
        flying = {who.id for who in journey.on_duty(campaign).values()}
        idle = listed(who.title for who in campaign.party() if who.id not in flying)
        return idle and f"Not flying: {idle}."
