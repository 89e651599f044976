"""One player's phone: where they are, their roll, and what each press does."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any

from skybuilder.app.held_edits import brought_up_to_date
from skybuilder.app.kept import must_apply_before
from skybuilder.app.screenful import LONGEST_TITLE
from skybuilder.app.sending import preview, send
from skybuilder.basics.errors import NotPossible, SkybuilderError
from skybuilder.basics.words import shortened
from skybuilder.engine.action import Request
from skybuilder.model.facts import Changes
from skybuilder.model.problems import Refused
from skybuilder.model.viewer import GM, Viewer
from skybuilder.phones.aiming import attack_row
from skybuilder.phones.blocks import (
    LONGEST_TEXT,
    AimedRoll,
    AtTheDesk,
    Block,
    Button,
    Does,
    Field,
    Panel,
    Row,
    Text,
    keyed,
)
from skybuilder.phones.desk_rolls import ask_to_roll
from skybuilder.phones.moving import roll_map
from skybuilder.phones.notebook import NOTEBOOK
from skybuilder.phones.own_part import OwnPart
from skybuilder.phones.page import PhonePage
from skybuilder.phones.panels import OpenPanels
from skybuilder.phones.player import AnyPlayer, Intent, Player, Tab, phone_pages
from skybuilder.phones.room import Move, PlayerAsk, Room
from skybuilder.phones.scene import SCENE
from skybuilder.phones.shared_text import merged
from skybuilder.phones.tray import PhoneTray
from skybuilder.phones.unfinished import Unfinished
from skybuilder.play import offers
from skybuilder.play.rolling import Rolling
from skybuilder.play.script import Roll
from skybuilder.play.steps import Answer, Mood

OUTDATED = "That changed just before you pressed. Look again."
_REMEMBERED = 1000  # Presses, so that one sent again is known.


def _with_others_edits(value: Answer | None, was: str | None, now: str) -> Answer | None:
    """A text that was too long was never saved, so it is no base for an edit."""
    if isinstance(value, str) and was is not None and max(len(value), len(was)) <= LONGEST_TEXT:
        return merged(was, value, now)
    return value


class Phone:
    def __init__(self, room: Room, character_id: str) -> None:
        self.room, self.viewer = room, Viewer(character=character_id)
        self.tray: PhoneTray | None = None
        self._part: OwnPart | None = None
        self._tab, self._intent = 0, Intent()
        self._unfinished = Unfinished()
        self._panels = OpenPanels(self._unfinished)
        self._notice: tuple[str, Mood] | None = None
        self._pressed: dict[str, bool] = {}
        room.phones.append(self)

    @property
    def rolling(self) -> Rolling | None:
        if self.tray:
            self.tray.refresh()
        return self.tray.rolling if self.tray else None

    def page(self) -> PhonePage:
        view, game = self.room.view, self.room.table.campaign.game
        if (who := view.campaign.find(self.viewer.character)) is None or who.is_draft:
            return PhonePage(game, "Not at the table", "This character is no longer in the campaign.")
        room = self.room
        player: AnyPlayer = Player(view, who, self.viewer, room.table, room.rng, room, self._intent)
        pages = phone_pages(game)
        tabs = (*pages.tabs, SCENE, NOTEBOOK)
        tab = tabs[self._tab]
        page = PhonePage(game, who.title, pages.summary(player), view.face(who), place=tab.title)
        page.blocks = list(filter(None, tab.build(player)))
        page.offers_pdf = self._tab == 0
        page.layer = self._panels.layer({each.key: each for each in keyed(page.blocks, tab.title)})
        if self.tray:
            page.layer = layer = self.tray.layer(self.apply, self.put_away)
            layer.blocks = [*roll_map(player, self.tray.rolling), *layer.blocks]
            list(keyed((layer.close, *layer.blocks, *layer.foot), "tray"))
        self._part = self._part if self._part and self._part.is_open else None
        if self._part:
            page.layer = layer = self._part.layer(partial(setattr, self, "_part", None))
            list(keyed((layer.close, *layer.blocks, *layer.foot), "part"))
        page.tabs = [self._tab_button(place, each) for place, each in enumerate(tabs)]
        page.notices = list(self._notices())
        if self._tab == 0 and pages.tabs and not page.layer and (attack := attack_row(player)):
            page.notices.append(attack)
        if self.room.table.undo_sender == self.viewer:
            undo = partial(self.room.undo, self.viewer)
            page.undo = Button(f"Undo {view.undo_name}".strip(), undo, "undo-2", "quiet")
        if running := view.campaign.board.running:
            acting = view.campaign.find(running.in_focus)
            page.is_own_turn = acting is who
            title = shortened(running.title, LONGEST_TITLE)
            page.turn = "Your turn" if acting is who else f"Now: {acting.title}" if acting else title
            page.round = f"Round {running.round}" if running.round else ""
        assert page.controls
        return page

    def press(self, press_id: str, key: str, value: Answer | None = None, was: str | None = None) -> bool:
        """Acts once for each `press_id`, and returns whether it was taken. A refusal is told on the page.

        `was` is a text as the player saw it before this edit, so that what the GM has typed since is kept.
        """
        if press_id in self._pressed:
            return self._pressed[press_id]
        self._pressed[press_id] = False
        if len(self._pressed) > _REMEMBERED:
            del self._pressed[next(iter(self._pressed))]
        block, self._notice = self.page().controls.get(key), None
        try:
            if block is None:
                raise NotPossible(OUTDATED)
            if isinstance(block, Field) and block.question.kind == "text" and not self.tray:
                value = _with_others_edits(value, was, str(block.question.value or ""))
            self._do(block.press(value), block)
            self._pressed[press_id] = True
        except SkybuilderError as error:
            self.tell(str(error), "bad")
        self.room.look_at_rolls()
        return self._pressed[press_id]

    def tell(self, text: str, mood: Mood = "plain") -> None:
        self._notice = text, mood

    def _tab_button(self, place: int, tab: Tab) -> Button:
        def go() -> None:
            self._tab = place
            self._panels.leave_all()

        return Button(tab.title, go, tab.icon, "primary" if place == self._tab else "quiet")

    def _notices(self) -> Iterator[Block]:
        room, own = self.room, self.viewer.character
        if self._notice:
            yield Text(*self._notice)
        yield from self._unfinished.notices()
        for ask in (each for each in room.asks if each.character == own):
            cancel = Button("Never mind", partial(room.drop, ask), style="quiet")
            yield Row(f"Waiting for the GM: {ask.title}", ask.limit, icon="hourglass", buttons=[cancel])
        for held in room.rolls_that_want(own) if not self._part else ():
            take_part = partial(self._take_part, held)
            wanted = "throw your dice" if held.pools_of(own) else "your choice"
            yield Row(f"{held.roll.title}: {wanted}", does=take_part, icon="dices", is_lit=True)
        for roll in (each for each in room.follow_ups if each.by == own and not self.tray):
            is_open = offers.is_offered(room.table, self.viewer, roll)
            if is_open and not Rolling(room.table, roll, viewer=self.viewer).impossible:
                skip = Button("Skip", partial(room.leave_to_gm, roll), style="quiet")
                yield Row(roll.title, does=roll, icon="dices", buttons=[skip], is_lit=True)

    def _take_part(self, held: Rolling) -> None:
        """It opens over their own roll or panel, which waits."""
        self._part = OwnPart(held, self.room, self.viewer.character, self.tell)
        self._part.join()

    def _do(self, does: Does, block: Block) -> None:
        if isinstance(does, Panel):
            self._panels.open(block.key, does)
        elif isinstance(does, Roll):
            self.start(does)
            self._panels.leave_all()
        elif isinstance(does, AimedRoll):
            self._do(does.roll, block)
            if self.tray and does.target not in self.tray.rolling.targets:
                self.tray.rolling.aim_at(does.target)
        elif isinstance(does, AtTheDesk):
            ask_to_roll(self.room, self.viewer, does.roll, self.tell)
        elif isinstance(does, Request):
            self.send(does)
            if not isinstance(block, Field):
                self._panels.finish()
        elif does is not None:
            self._do(does(), block)

    def send(self, request: Request[Any]) -> None:
        """As this player. What is the GM's to send, or passes a limit, waits for the GM."""
        table, rolling = self.room.table, self.rolling
        self.room.check_the_way(request, self)
        if rolling and rolling.complete and rolling.thrown and must_apply_before(request, rolling):
            self.apply()
        then, is_edit = table.campaign, self._panels.is_editing

        def current() -> Request[Any]:
            return brought_up_to_date(request, then, table.campaign) if is_edit else request

        def commit(allow: str | None) -> None:
            """With the GM's leave, the GM is the sender."""
            if allow is not None:  # Dice may have been thrown since it was asked.
                self.room.check_the_way(request, None)
            try:
                result = send(table, current(), sender=self.viewer if allow is None else GM, allow=allow)
            except NotPossible:
                preview(table, request, self.viewer)  # Raises it under the names that players know.
                raise
            if isinstance(result, list):
                self.room.offer(each for each in result if isinstance(each, Roll))

        def changes(viewer: Viewer) -> Iterable[Changes]:
            return preview(table, current(), viewer).changes

        title = request.title(self.room.view.campaign)
        if request.action.players:
            self._commit(title, commit, changes)
        else:
            preview(table, request, self.viewer)
            self.room.ask(PlayerAsk(self.viewer.character, title, "", commit, self.tell, changes))

    def _commit(
        self,
        title: str,
        commit: Callable[[str | None], None],
        changes: Callable[[Viewer], Iterable[Changes]] = lambda _: (),
        changed: str = "",
    ) -> None:
        table, was = self.room.table, self.room.table.campaign
        try:
            with table.sent_by(self.viewer):
                commit(None)
        except Refused as refusal:
            self.room.ask(PlayerAsk(self.viewer.character, title, str(refusal), commit, self.tell, changes))
        if table.campaign is not was:
            self.room.moved(Move(self.viewer.character, title, changed=changed))

    def start(self, roll: Roll) -> None:
        table = self.room.table
        own = {"", self.viewer.character, *(record.id for record in table.campaign.world.records())}
        if roll.by not in own or not offers.is_offered(table, self.viewer, roll):
            raise NotPossible("Only the GM can roll that.")
        if self.room.is_gms_now(roll):
            raise NotPossible("The GM is rolling that for you.")
        self.put_away()
        self.room.withdraw(roll)
        answers = self._unfinished.reopen_roll(roll)
        self.tray = PhoneTray(Rolling(table, roll, answers, viewer=self.viewer), self.room)

    def put_away(self) -> None:
        """Dice that were thrown go into the journal all the same."""
        tray, self.tray = self.tray, None
        if tray:
            tray.refresh()
            title, changed = f"{tray.rolling.roll.title}, set aside", tray.rolling.players_changes
            self._commit(title, lambda _: tray.rolling.set_aside(), changed=changed)
            if not tray.rolling.answers.faces:
                self._unfinished.leave_roll(tray.rolling)
                self.room.put_back(tray.rolling.roll)

    def apply(self) -> None:
        tray = self.tray
        assert tray is not None

        def commit(allow: str | None) -> None:
            tray.refresh()
            if self.tray is not tray or not tray.rolling.complete:
                raise NotPossible("That roll has changed since, or was put away.")
            follow_ups = tray.rolling.follow_ups
            tray.rolling.apply(allow)
            self.tray = None
            self.room.offer(follow_ups)

        def changes(_: Viewer) -> Iterable[Changes]:
            tray.refresh()
            return tray.rolling.changes

        if leave := tray.rolling.leave:
            title = f"{tray.rolling.roll.title}. {leave}"
            self.room.ask(PlayerAsk(self.viewer.character, title, "", commit, self.tell, changes))
        else:
            self._commit(tray.rolling.roll.title, commit, changes, tray.rolling.players_changes)
