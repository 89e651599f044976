"""The right rail: the dice tray, or the ways to start a roll, over the journal."""

from __future__ import annotations

from collections.abc import Callable
from copy import deepcopy
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from skybuilder.basics.errors import SkybuilderError
from skybuilder.basics.words import shortened
from skybuilder.model.campaign import Record
from skybuilder.storage.home import Home
from skybuilder.storage.writing import file_stem
from skybuilder_ui.text_size import px
from skybuilder_ui.views.desk import AnyDesk
from skybuilder_ui.views.view import AroundDice, CampaignView
from skybuilder_ui.widgets.buttons import MenuItems, menu_button
from skybuilder_ui.widgets.cards import Card
from skybuilder_ui.widgets.fields import LineField
from skybuilder_ui.widgets.layout import column
from skybuilder_ui.widgets.rows import Rows, chain_tabs
from skybuilder_ui.widgets.showing import set_shown

if TYPE_CHECKING:
    from skybuilder.app.kept import KeptRoll
    from skybuilder.basics.calls import Shown
    from skybuilder.play.rolling import Rolling
    from skybuilder.play.script import Answers, Roll
    from skybuilder.play.steps import Verdict
    from skybuilder_ui.play.kept_card import KeptCard
    from skybuilder_ui.play.tray import Applied, Tray

_PAUSE_MS = 400
_LONGEST_DETAIL = 240  # Under a result that has been applied, such as the order of a crowd.


def _verdict_view(verdict: Verdict) -> QWidget:
    from skybuilder_ui.play.step_views import verdict_view

    return verdict_view(replace(verdict, detail=shortened(verdict.detail, _LONGEST_DETAIL)))


class DiceRail(QWidget):
    wanted = Signal()  # It has something to show.
    spent = Signal()  # A roll has closed and left nothing to read.

    def __init__(self, desk: AnyDesk, in_view: Callable[[], Record | None], journal: CampaignView) -> None:
        super().__init__()
        self.desk, self._in_view, self._journal = desk, in_view, journal
        self._waiting: list[Roll] = []  # Follow-ups that have been neither rolled nor passed over.
        self.free = LineField("Free roll", "Any dice: 2d6+3, then Enter")
        self.free.returnPressed.connect(self._roll_freely)
        self._offers: Rows[Roll] = Rows(self._offer, gap=0)
        self._result: Rows[Verdict] = Rows(_verdict_view, gap=2)
        self._rolls = menu_button("Rolls…", self._menu, "small")
        self._idle = Card(
            "Dice",
            self._result,
            self._offers,
            self.free,
            corner=(self._rolls,),
        )
        self._layout = column(self._idle, (journal, 1), gap=10)
        self._layout.addStretch(0)  # Holds the tray at the top while the journal is hidden.
        self._around: AroundDice | None = None
        self._focus = ""  # The id of whoever was acting at the last refresh.
        self._is_running = desk.campaign.board.running is not None
        self._whole = column((self._layout, 1), gap=6)
        self.setLayout(self._whole)
        desk.roll_wanted.connect(self.start)
        desk.rolls_wanted.connect(self._start_each)
        desk.follow_ups_changed.connect(self._show_offers)
        self._kept: list[KeptRoll] = []
        self._saved_dice: dict[str, Shown] = {}  # Those of the roll in hand, as the file has them.
        self._saved_answers: Answers | None = None  # Its answers likewise, if it has work in it.
        self._saved_of_phones: list[Answers] = []
        desk.phone_rolls_changed.connect(self._save_phones_dice)
        self._pause = QTimer(self)  # So that typing does not write the file at every key.
        self._pause.setSingleShot(True)
        self._pause.timeout.connect(self._save_new_answers)
        desk.roll_moved.connect(lambda: QTimer.singleShot(0, self, self._save_new_dice))
        self._kept_file = Home.locate().root / "kept-rolls" / f"{file_stem(desk.campaign.id)}.json"
        if self._kept_file.exists():
            from skybuilder.app.kept import load_kept

            self._kept = list(load_kept(self._kept_file, desk.campaign.game))

    @cached_property
    def tray(self) -> Tray:
        """Built for the first roll, so that the first sheet comes sooner."""
        from skybuilder_ui.play.tray import Tray

        tray = Tray(self.desk)
        tray.closed.connect(self._closed)
        tray.left.connect(self._left)
        tray.fitted.connect(self._share_room)
        self._layout.insertWidget(0, tray, 100)
        tray.fill_room(self._tray_fills)
        self._chain(tray)
        return tray

    @property
    def _tray_fills(self) -> bool:
        """So that no control moves between turns. Parts that shrink have none to keep still."""
        return self._around is not None and not self._around.height

    def _chain(self, tray: Tray | None, kept: KeptCard | None = None) -> None:
        above, below = (self._around.above, self._around.below) if self._around else (None, None)
        kept = kept or vars(self).get("_kept_card")
        parts: list[QWidget | None] = [above, tray, self._idle, kept, self._journal, below]
        chain_tabs(self, filter(None, parts))

    def surround(self, around: AroundDice | None) -> None:
        """Puts a page's parts above and below the dice, in the place of any others."""
        if around is self._around:
            return
        for old in self._around.parts if self._around else ():
            old.hide()
        self._around, tray = around, vars(self).get("tray")
        for part in around.parts if around else ():
            if part.parentWidget() is not self:
                self._whole.insertWidget(0 if around and part is around.above else -1, part)
            set_shown(part)
        self._layout.setSpacing(6 if around else 10)
        if tray:
            tray.fill_room(self._tray_fills)
        self._chain(tray)
        self._share_room()

    @cached_property
    def _kept_card(self) -> KeptCard:
        from skybuilder_ui.play.kept_card import KeptCard

        card = KeptCard(self.desk, self._take_up, self._discard)
        self._layout.insertWidget(self._layout.indexOf(self._journal), card)
        self._chain(self.tray, card)
        return card

    @property
    def rolling(self) -> Rolling | None:
        return self.tray.rolling if "tray" in vars(self) else None

    def put_away(self) -> None:
        if self.rolling:
            self.tray.put_away()

    def follow_the_veil(self) -> None:
        """When GM material is hidden or shown. A roll that holds no secret goes on, as it may now be seen."""
        if not self.desk.viewer.is_gm:
            self._result.show_all(())  # The last result may tell what a foe has left.
        if self.rolling and not self._may_show(self.rolling.roll, self.rolling.answers):
            self.put_away()
        elif self.rolling:
            self.tray.follow_the_veil()
        self._show_offers()

    def _may_show(self, roll: Roll, answers: Answers | None = None) -> bool:
        from skybuilder.play import offers

        table, viewer = self.desk.table, self.desk.viewer
        if answers:
            return offers.may_carry_on(table, viewer, roll, answers)
        return offers.is_offered(table, viewer, roll)

    def _left(self, rolling: Rolling, by_user: bool) -> None:
        from skybuilder.app.kept import KeptRoll

        kept = KeptRoll.of(rolling)
        if by_user:
            self._discard(kept)
        else:
            self._keep([kept, *self._kept])

    def _discard(self, kept: KeptRoll) -> None:
        self._keep([other for other in self._kept if other is not kept])
        self.desk.say("The roll was not applied.", ("Take it up again", lambda: self._take_up(kept)))

    def _take_up(self, kept: KeptRoll) -> None:
        self._keep([other for other in self._kept if other is not kept])
        self.start(kept.roll, kept.answers)

    def _keep(self, kept: list[KeptRoll]) -> None:
        self._kept = kept
        self._save()
        self._show_kept()

    def _save_new_dice(self) -> None:
        if self._saved_dice != (self.rolling.answers.faces if self.rolling else {}):
            self._save()
        else:
            self._pause.start(_PAUSE_MS if self.rolling else 0)

    @property
    def _answers_at_stake(self) -> Answers | None:
        rolling = self.rolling
        return rolling.answers if rolling and (rolling.answers.faces or rolling.is_unfinished) else None

    def _save_new_answers(self) -> None:
        if self._saved_answers != self._answers_at_stake:
            self._save()

    @property
    def _thrown_on_phones(self) -> list[Rolling]:
        rolls = (phone.rolling for phone in self.desk.room.phones) if self.desk.room else ()
        return [each for each in rolls if each and each.answers.faces]

    def _save_phones_dice(self) -> None:
        if self._saved_of_phones != [each.answers for each in self._thrown_on_phones]:
            self._save()

    def _save(self) -> None:
        """With the roll in hand once it has dice or text, and the phones', so that those outlast a crash."""
        from skybuilder.app.kept import KeptRoll, save_kept

        self._saved_dice = dict(self.rolling.answers.faces) if self.rolling else {}
        self._saved_answers = deepcopy(self._answers_at_stake)
        in_hand = [KeptRoll.of(self.rolling)] if self.rolling and self._saved_answers else []
        of_phones = [KeptRoll.of(each) for each in self._thrown_on_phones]
        self._saved_of_phones = [deepcopy(each.answers) for each in of_phones]
        save_kept(self._kept_file, [*in_hand, *of_phones, *self._kept])

    def _show_kept(self) -> None:
        if self._kept or "_kept_card" in vars(self):
            self._kept_card.show_kept([k for k in self._kept if self._may_show(k.roll, k.answers)])

    def _is_passed_over(self) -> bool:
        """Whether play has just moved on from someone whose roll is only planned."""
        running, rolling, was = self.desk.campaign.board.running, self.rolling, self._focus
        self._focus = running.in_focus if running else ""
        is_theirs = rolling is not None and was != "" and rolling.roll.by == was != self._focus
        return bool(running and rolling and is_theirs and not (rolling.thrown or rolling.is_unfinished))

    def _tidy_after_the_fight(self) -> None:
        """Its last result is old news, and so is a mere plan of the last turn, or an impossible one."""
        self._result.show_all(())
        if (rolling := self.rolling) and not (rolling.thrown or rolling.is_unfinished):
            rolling.run()
            if rolling.fault or rolling.roll.by == self._focus != "":
                self.put_away()

    def refresh(self) -> None:
        was_running, self._is_running = self._is_running, self.desk.campaign.board.running is not None
        if was_running and not self._is_running:
            self._tidy_after_the_fight()
        # Whoever rolls may just have been hidden.
        is_passed_over = self._is_passed_over() and not self.desk.is_players_move
        if is_passed_over or (self.rolling and not self._may_show(self.rolling.roll)):
            self.put_away()
        elif self.rolling:
            self.tray.refresh()
        self._journal.refresh()
        self._show_kept()
        table = self.desk.table
        if table.redo_name and table.redo_sender.is_gm:  # What follows from a roll goes when that is undone.
            self._show_after([], [])
        elif self._waiting and not self.rolling:
            self._waiting = self._still_possible(self._waiting)
            self._show_offers()
        if self._around and not self.rolling:
            self._share_room()

    def _still_possible(self, follow_ups: list[Roll]) -> list[Roll]:
        """What they offered may have been done since, or ruled out."""
        from skybuilder.play.rolling import Rolling

        return [roll for roll in follow_ups if not Rolling(self.desk.table, roll).impossible]

    def start(self, roll: Roll, answers: Answers | None = None) -> None:
        if self.desk.room and not answers:
            from skybuilder_ui.inviting.mid_roll import is_thrown_on_a_phone

            if is_thrown_on_a_phone(self.desk, self.desk.room, roll, self.start):
                return
        others = [other for other in self._waiting if other is not roll]
        is_follow_up = len(others) < len(self._waiting) or roll in self._shared
        self._waiting = others if is_follow_up else []
        self._idle.hide()
        self.wanted.emit()
        self.tray.start(roll, answers)
        if self.desk.room and not answers:
            self.desk.room.withdraw(roll)
        self._tell(roll)

    def _start_each(self, rolls: list[Roll]) -> None:
        self._show_after([], rolls)
        if first := next(filter(self._may_show, rolls), None):
            self.start(first)

    def _tell(self, roll: Roll | None) -> None:
        self.desk.in_tray = roll
        self.desk.tray_changed.emit()

    def take_over(self, other: DiceRail) -> None:
        """From the rail of another version of the campaign: the roll in hand, and those still to follow."""
        if other.rolling:
            self.start(other.rolling.roll, other.rolling.answers)
        self._keep(other._kept)
        self._show_after([], other._waiting)

    def focus_free_roll(self) -> None:
        self.put_away()
        self.wanted.emit()
        self.free.setFocus()
        self.free.selectAll()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self.rolling:
            self.tray.fit_soon()
        elif self._around:
            self._share_room()

    def _share_room(self) -> None:
        """The journal has what is left, if that is enough to read."""
        kept = self._kept_card.height() if self._kept and self._kept_card.isVisible() else 0
        parts = self._around.parts if self._around else []
        least = sum(max(p.minimumHeight(), p.minimumSizeHint().height()) for p in parts)
        spare = self.height() - kept - max(least, px(self._around.height) if self._around else 0)
        idle, readable = 0, px(150)
        if self.rolling:
            spare -= self.tray.maximumHeight()
        elif self._around:
            idle = self._idle.heightForWidth(self.width())
            idle = idle if idle > 0 else self._idle.sizeHint().height()
            spare, readable = spare - idle - px(18), self._journal.minimumSizeHint().height()
        # The layout would cut wrapped lines of the result before it took room from the journal.
        self._idle.setMinimumHeight(idle if spare >= 0 else 0)
        self._journal.setVisible(spare > readable or not (self.rolling or parts))

    def _closed(self, applied: Applied) -> None:
        self._tell(None)
        self._save_new_dice()
        applied.follow_ups = [*applied.follow_ups, *self._still_possible(self._waiting)]
        self._show_after(applied.verdicts, applied.follow_ups)
        self._idle.show()
        self._share_room()
        self._rolls.setFocus()  # Left to Qt, the focus goes to a text field, which keeps Ctrl+Z for itself.
        if applied.chosen:
            self.start(applied.chosen)
        elif not applied.verdicts and not applied.follow_ups:
            self.spent.emit()

    def _show_after(self, verdicts: list[Verdict], follow_ups: list[Roll]) -> None:
        room = self.desk.room
        self._waiting = [roll for roll in follow_ups if not (room and room.has_phone(roll.by))]
        if room and (theirs := [roll for roll in follow_ups if room.has_phone(roll.by)]):
            room.offer(theirs)
        self._result.show_all(verdicts[-3:])
        self._show_offers()

    @property
    def _shared(self) -> list[Roll]:
        """The follow-ups that a phone may take too. They stay while the GM rolls something else."""
        return self.desk.room.follow_ups if self.desk.room else []

    def _show_offers(self) -> None:
        """Those that are not for the players' eyes wait until GM material is shown again."""
        self._offers.show_all(filter(self._may_show, [*self._shared, *self._waiting]))
        if self._around and not self.rolling:
            QTimer.singleShot(0, self, self._share_room)  # Once the new lines have been laid out.

    def _offer(self, roll: Roll) -> QWidget:
        from skybuilder_ui.play.roll_offers import follow_up_link

        return follow_up_link(self.desk, roll, self.start)

    def _menu(self) -> MenuItems:
        from skybuilder_ui.play.roll_offers import every_roll_menu

        return every_roll_menu(self.desk, self._in_view())

    def _roll_freely(self) -> None:
        from skybuilder.play.free_roll import free_roll

        record = self._in_view()
        try:
            self.start(free_roll(self.free.value, record.id if record else ""))
        except SkybuilderError as error:
            self.desk.refuse(self.free, str(error))
