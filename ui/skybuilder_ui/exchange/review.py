"""The look at an arriving character before the open campaign takes them in."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from skybuilder.app import sending
from skybuilder.app.actions.arrivals import receive_changes, receive_newcomer
from skybuilder.basics.words import count, dotted
from skybuilder.engine.action import Request
from skybuilder.engine.table import view
from skybuilder.exchange.arrival import Arrival
from skybuilder.exchange.comparison import ChangedPart, Comparison
from skybuilder.model.campaign import Character
from skybuilder.model.problems import Problem, Severity, Waiver
from skybuilder.model.viewer import GM
from skybuilder_ui.exchange.part_card import PartCard, difference_lines
from skybuilder_ui.views.desk import AnyDesk
from skybuilder_ui.widgets.buttons import Button
from skybuilder_ui.widgets.cards import Card
from skybuilder_ui.widgets.dialog import Dialog
from skybuilder_ui.widgets.fields import Tick
from skybuilder_ui.widgets.layout import Snug, boxed, column, row
from skybuilder_ui.widgets.portrait import Portrait
from skybuilder_ui.widgets.rows import Rows
from skybuilder_ui.widgets.text import Label, hint


class Review(Dialog):
    """For a newcomer or a known character. A move from the library keeps the GM notes of both sides."""

    def __init__(self, desk: AnyDesk, arrival: Arrival, note: str = "", *, moving: bool = False) -> None:
        self.desk, self.arrival, self._moving = desk, arrival.bound_for(desk.table), moving
        self.comparison = comparison = Comparison(desk.table, self.arrival)
        name = (comparison.ours or arrival.character).title
        self.parcel = self.arrival.parcel(name)
        super().__init__(
            desk.screen,
            f"{name} is back" if comparison.ours else f"Add {name} to {desk.campaign.title}",
            " ".join(filter(None, (self._blurb(), note))),
            confirm="Replace" if comparison.ours else "Add to the campaign",
            on_confirm=lambda: self._send(self._request()),
            width=760 if comparison.ours else 600,
        )
        self._parts: Rows[ChangedPart] = Rows(self._card, gap=10)
        self._show_parts()
        self._rules = Tick("Use the house rules that came with it", comparison.takes_rules)
        self._flags: Rows[Waiver | Problem] = Rows(_flag, gap=3)
        self._strip = Snug(column(self._flags), 120)
        self._strip.setFixedHeight(0)  # It grows to what it holds, and the dialog with it.
        self._status = Label(role="danger")
        self._sound = Label("No waivers, and no rule of this campaign broken.", "good")
        self.add(self._who(), self._sound, self._parts)
        self._parts.setVisible(bool(self._cards))
        if comparison.rules:
            self.add(self._house_rules())
        self.pinned.insertWidget(0, self._strip)
        self.footer.insertWidget(0, self._status)
        if comparison.ours:
            help = "Adds the character in the file as someone else, and leaves yours as it is"
            self.offer("Keep both", lambda: self._send(receive_newcomer.request(self.parcel)), help)
        self._rules.edited.connect(self._refresh)
        self._refresh()
        desk.changed.connect(self._follow_player)

    @property
    def _cards(self) -> list[PartCard]:
        return [each for each in self._parts.widgets if isinstance(each, PartCard)]

    def _card(self, part: ChangedPart) -> PartCard:
        card = PartCard(part)
        card.picked.connect(self._refresh)
        return card

    def _show_parts(self) -> None:
        """What needs an answer comes first, and what will stay as it is last."""
        self._parts.show_all(sorted(self.comparison.parts, key=lambda p: (None, True, False).index(p.taken)))

    def _follow_player(self) -> None:
        """A section that a phone changes meanwhile is asked about afresh."""
        ours = self.comparison.ours
        if self.desk.is_players_move and ours and self.desk.table.campaign.find(ours.id) not in (None, ours):
            self.comparison = Comparison(self.desk.table, self.arrival)
            self._show_parts()
            self._parts.setVisible(bool(self._cards))
            self._refresh()

    def offer(self, text: str, action: Callable[[], object], help: str = "") -> None:
        """Another way to end it, beside the main button."""
        self.footer.insertWidget(
            self.footer.count() - 1, Button(text, lambda: self.submit(action), help=help)
        )

    def _blurb(self) -> str:
        comparison = self.comparison
        if comparison.ours is None:
            return ""
        words = "Each line reads yours → theirs. Your GM notes stay."
        if comparison.stale:
            words = f"This file has nothing newer than what you have. {words}"
        return f"{words} Replacing brings them back from the trash." if comparison.in_trash else words

    def _who(self) -> QWidget:
        character, face = self.arrival.character, Portrait(48)
        face.show_face(view(self.arrival.table, GM).face(character))
        face.setEnabled(False)
        face.unsetCursor()
        summary = dotted(character.pronouns, self.desk.table.game.character.summarise(character))
        text = column(
            Label(character.title, "strong"), Label(dotted(summary, self.arrival.source), "muted"), gap=0
        )
        who = row(face, (text, 1), gap=10)
        if len(self._cards) > 1:
            who.addWidget(Button("Keep all mine", lambda: self._pick_all(False), "small"))
            who.addWidget(Button("Take all theirs", lambda: self._pick_all(True), "small"))
        return boxed(who)

    def _pick_all(self, taken: bool) -> None:
        for card in self._cards:
            card.pick(taken)

    def _house_rules(self) -> QWidget:
        lines = (line for line, _ in difference_lines(self.comparison.rules))
        alone = self.desk.campaign.solo
        last = self._rules if alone else hint("Yours → theirs. This campaign's house rules stay in force.")
        return Card("Their house rules differ", column(*lines, gap=2), last)

    def _request(self) -> Request[Character]:
        if self.comparison.ours is None:
            return receive_newcomer.request(self.parcel)
        sections = [card.part.section.key for card in self._cards if card.taken and not card.is_joined]
        joined = [card.part.section.key for card in self._cards if card.is_joined]
        return receive_changes.request(self.parcel, sections, self._rules.value, self._moving, joined)

    def _refresh(self) -> None:
        outcome = self.comparison.outcome(self._request().run)
        self._flags.show_all((*outcome.problems, *outcome.new_waivers))
        self._strip.setVisible(bool(self._flags.widgets))
        self._sound.setVisible(self.comparison.ours is None and not self._flags.widgets)
        undecided = sum(card.taken is None for card in self._cards)
        self._status.setText(f"Choose whose to keep in {count(undecided, 'section')}" if undecided else "")
        self.confirm.setEnabled(not undecided)
        if self.comparison.ours:
            kept = any(card.taken is False for card in self._cards) and not self.comparison.in_trash
            nothing = kept and not self._rules.value and all(card.taken is False for card in self._cards)
            self.confirm.setText("Keep mine" if nothing else "Replace")

    def _send(self, request: Request[Character]) -> None:
        self.desk.page_wanted.emit(sending.send(self.desk.table, request).id, "")


def _flag(flag: Waiver | Problem) -> QWidget:
    if isinstance(flag, Waiver):
        word, text = Label("New waiver", "accent"), dotted(flag.text, flag.why or "No reason given")
    elif flag.severity is Severity.BROKEN:
        word, text = Label("Rule broken", "danger"), flag.message
    else:
        word, text = Label("To do", "accent"), flag.message
    word.setFixedWidth(90)
    return boxed(row(word, (Label(text, wrap=True), 1)))
