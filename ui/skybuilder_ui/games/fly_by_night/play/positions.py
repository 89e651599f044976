"""Who is captain, who holds which position, and who does something else on the way."""

from functools import partial

from PySide6.QtWidgets import QSizePolicy, QWidget

from skybuilder.basics.words import dotted, listed, shortened
from skybuilder.games.fly_by_night import journey
from skybuilder.games.fly_by_night.actions.voyage import (
    assign_best,
    assign_post,
    choose_pastime,
    make_captain,
)
from skybuilder.games.fly_by_night.model import CrewCampaign, Pastime
from skybuilder.games.fly_by_night.stats import POSITIONS, Duty
from skybuilder_ui.games.fly_by_night.desk import CrewDesk
from skybuilder_ui.text_size import follow_text_size, px
from skybuilder_ui.views.view import CampaignView
from skybuilder_ui.widgets.buttons import Button, MenuItem, MenuItems, Segments, Toggle, menu_button
from skybuilder_ui.widgets.cards import Card, frame
from skybuilder_ui.widgets.layout import boxed, column, grid, row
from skybuilder_ui.widgets.marks import Dots
from skybuilder_ui.widgets.text import Label, badge, hint, set_role


class _Station(CampaignView[CrewDesk]):
    """One position as a card: who stands there, and their dice. Pressing it offers the crew."""

    def __init__(self, desk: CrewDesk, post: Duty) -> None:
        super().__init__(desk)
        self._post, self._action = post, POSITIONS[post]
        self._button = menu_button("", self._crew, "plain", post.title())
        self._button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        follow_text_size(self._button, lambda: self._button.setMinimumHeight(px(76)))
        self._holder, self._dice, self._captain = Label(), Label(role="small"), badge("")
        self._dots = Dots(f"{post.title()} rating", 3, size=11, editable=False)
        head = row(Label(post.title(), "caps"), None, self._captain)
        rating = row(self._dots, (self._dice, 1), gap=4)
        self._button.setLayout(column(head, self._holder, rating, gap=2, margin=(10, 7)))
        self._card = frame("inset", column(self._button))
        self.setLayout(column(self._card))
        self.bind(self._card, self._show)

    def _show(self, campaign: CrewCampaign) -> None:
        who, action = journey.holder(campaign, self._post), self._action
        flies = self._post in journey.on_duty(campaign)
        if who:
            idle = "Passed out, and does not roll" if who.down else "Busy, and does not roll"
            dice = f"{action.title()} {who.rating(action)}d" if flies else idle
            self._dots.set_value(who.rating(action))
        else:
            dice = f"Rolls {action.title()}"
        set_role(self._card, "chosen" if flies else "inset")
        self._holder.say(who.title if who else "+ Post someone", "strong" if who else "muted")
        self._dice.setText(dice)
        self._dots.setVisible(flies)
        self._captain.say("Captain" if who and who is journey.captain(campaign) else "")
        self._button.setAccessibleDescription(dotted(who.title if who else "Nobody", dice))

    def _crew(self) -> MenuItems:
        """The ablest first."""
        campaign = self.desk.campaign
        held = {key: post for post, key in campaign.world.posts.items()}
        for who in sorted(campaign.party(), key=lambda each: -each.rating(self._action)):
            here = held.get(who.id) is self._post
            elsewhere = f"now {held[who.id].title()}" if who.id in held and not here else ""
            text = dotted(shortened(who.title, 40), f"{who.rating(self._action)}d", elsewhere)
            yield MenuItem(text, partial(self._assign, who.id), checked=here)
        yield None
        yield MenuItem("Nobody", partial(self._assign, ""), enabled=self._post in held.values())

    def _assign(self, key: str) -> None:
        self.desk.send(assign_post.request(self._post, key), self._button)


class Positions(CampaignView[CrewDesk]):
    def __init__(self, desk: CrewDesk) -> None:
        super().__init__(desk)
        best = Button("Seat by best dice", lambda: desk.send(assign_best.request(), best), "small")
        posts = grid((self.embed(_Station(desk, post)) for post in POSITIONS), 3, gap=6)
        captains = self.rows(
            lambda _: [(w.id, w.title) for w in desk.campaign.party()], self._captain, wrap=True, gap=4
        )
        leads = column(
            row(column(Label("Captain", "strong"), None, margin=(0, 3)), (captains, 1)),
            hint("The captain leads the travel roll, and gains 1 terror for each failure."),
            gap=2,
        )
        pastimes = self.rows(self._idlers, self._pastime, gap=4)
        on_the_way = hint(
            "On the way: thrown with each travel roll, instead of flying unless the ship has Cabins."
        )
        idle = self.label(self._idle, "small", wrap=True)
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

    def commands(self) -> MenuItems:
        desk, campaign = self.desk, self.desk.campaign
        posts = campaign.world.posts
        requests = [assign_post.request(post, "") for post in posts]
        for who in campaign.party():
            requests += [assign_post.request(post, who.id) for post in POSITIONS if posts.get(post) != who.id]
            if who is not journey.captain(campaign):
                requests.append(make_captain.request(who.id))
            pastimes, now = (None, *journey.pastimes_open(campaign, who)), journey.pastime_of(campaign, who)
            requests += [choose_pastime.request(who.id, each) for each in pastimes if each != now]
        return [MenuItem(each.title(campaign), partial(desk.send, each, self)) for each in requests]

    def _captain(self, member: tuple[str, str]) -> QWidget:
        key, title = member
        chip = Toggle(title, lambda _: self.desk.send(make_captain.request(key), chip))
        chip.rename(f"{title} as captain")
        return self.showing(chip, lambda campaign: getattr(journey.captain(campaign), "id", "") == key)

    def _idlers(self, campaign: CrewCampaign) -> list[tuple[str, str, tuple[Pastime, ...]]]:
        return [
            (who.id, who.title, tuple(found))
            for who in campaign.party()
            if (found := journey.pastimes_open(campaign, who))
        ]

    def _pastime(self, idler: tuple[str, str, tuple[Pastime, ...]]) -> QWidget:
        key, title, open_to_them = idler
        options = {each: journey.PASTIMES[each] for each in (None, *open_to_them)}
        chips = Segments(options, None, f"{title} on the way")
        chips.picked.connect(lambda _: self.desk.send(choose_pastime.request(key, chips.value), chips))
        self.showing(chips, lambda campaign: journey.pastime_of(campaign, campaign.character(key)))
        return boxed(row((Label(title), 1), (chips, 3)))

    def _idle(self, campaign: CrewCampaign) -> str:
        flying = {who.id for who in journey.on_duty(campaign).values()}
        idle = listed(who.title for who in campaign.party() if who.id not in flying)
        return idle and f"Not flying: {idle}."
