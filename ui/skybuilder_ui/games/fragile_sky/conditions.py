"""Conditions, from prone to dead, for a survivor or an NPC."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtWidgets import QWidget

from skybuilder.basics.words import in_lines, reading_order
from skybuilder.engine.action import Request
from skybuilder.games.fragile_sky import grapples
from skybuilder.games.fragile_sky.actions import fighters as marks
from skybuilder.games.fragile_sky.content import GRAPPLED, Condition, offered
from skybuilder.games.fragile_sky.model import Fighter
from skybuilder.games.fragile_sky.wording import condition_words, how_long, peril
from skybuilder.model.base import Origin
from skybuilder.model.content import name_key
from skybuilder_ui.games.fragile_sky.desk import FighterView, SkyDesk, Who
from skybuilder_ui.games.fragile_sky.entries import about
from skybuilder_ui.games.fragile_sky.launch import edit_held, write_entry
from skybuilder_ui.games.fragile_sky.moves import Move, move_button, urgent
from skybuilder_ui.widgets.buttons import Button, MenuItem, MenuItems, Toggle, menu_button
from skybuilder_ui.widgets.cards import frame
from skybuilder_ui.widgets.layout import boxed, column, row


def _sending(view: FighterView[Who], text: str, request: Request[None], checked: bool) -> MenuItem:
    return MenuItem(text, lambda: view.desk.send(request, view), checked=checked)


def _holders(view: FighterView[Who]) -> Iterator[MenuItem]:
    """Names who has hold of someone who was marked grappled by hand."""
    held = view.subject
    for holder in sorted(grapples.could_hold(view.desk.campaign, held), key=lambda f: reading_order(f.title)):
        request = marks.name_holder.request(holder.id, held.id)
        yield _sending(view, f"Held by {holder.title}", request, held.grappled_by == holder.id)


def _on_offer(view: FighterView[Who]) -> list[Condition]:
    """For a foe without its figures, only those in plain sight: any other would be marked unseen."""
    every = sorted(offered(view.desk.content, Condition), key=lambda c: reading_order(c.name))
    has_figures = view.desk.view.has_figures(view.subject)
    return [each for each in every if has_figures or each.is_in_plain_sight]


def _mark(view: FighterView[Who], condition: Condition) -> None:
    view.desk.send(marks.mark_condition.request(view.record_id, condition), view)


def _clear(view: FighterView[Who], condition: Condition) -> None:
    view.desk.send(marks.clear_condition.request(view.record_id, condition.name), view)


def _writing(view: FighterView[Who], new_text: str) -> Iterator[MenuItem]:
    def write() -> None:
        write_entry(view.desk, view, Condition(name=""), partial(_mark, view), new=True)

    def edit(condition: Condition) -> None:
        edit_held(view.desk, view, view.record_id, condition, marks.mark_condition.request)

    if view.desk.view.has_figures(view.subject):
        yield MenuItem(new_text, write)
        own = (each for each in view.subject.conditions if each.origin is Origin.YOURS)
        yield from (MenuItem(f"Edit {each.name}…", partial(edit, each)) for each in own)


def condition_commands(view: FighterView[Who]) -> MenuItems:
    """The conditions' menu, for Ctrl+K."""
    fighter = view.subject
    for each in _on_offer(view):
        yield MenuItem(f"Mark condition: {each.name}", partial(_mark, view, each), not fighter.has(each.name))
    yield from (MenuItem(f"Clear {each.name}", partial(_clear, view, each)) for each in fighter.conditions)
    yield from _writing(view, "Write your own condition…")
    if fighter.has(GRAPPLED):
        yield from _holders(view)


def _menu(view: FighterView[Who]) -> Iterator[MenuItem | None]:
    fighter, key = view.subject, view.record_id
    for each in _on_offer(view):
        held = fighter.has(each.name)
        yield MenuItem(each.name, partial(_clear if held else _mark, view, each), checked=held)
    yield from _writing(view, "Write your own…")
    if fighter.has(GRAPPLED):
        yield None
        yield from _holders(view)
    if not view.desk.view.has_figures(fighter):
        return
    yield None
    sleep = marks.wake_up.request(key) if fighter.unconscious else marks.fall_unconscious.request(key)
    yield _sending(view, "Unconscious", sleep, fighter.unconscious)
    yield _sending(
        view, "Dead", marks.bring_back.request(key) if fighter.dead else marks.die.request(key), fighter.dead
    )


def condition_button(view: FighterView[Who]) -> Button:
    return menu_button("+ Condition", lambda: _menu(view), "quiet", "Conditions")


def grip(view: FighterView[Who], fighter: Fighter) -> str:
    """'Held by Teo', or nothing."""
    holder = grapples.holder(view.desk.campaign, fighter)
    return f"Held by {holder.title}" if holder else ""


def condition_chip(view: FighterView[Who], condition: Condition) -> Toggle:
    help = in_lines(about(condition), how_long(condition), "Click to clear it.")
    chip = Toggle(condition.name, lambda _: _clear(view, condition), help=help)
    chip.setChecked(True)
    return chip


class Plight(FighterView[Fighter]):
    """What ails someone, and the rolls that it calls for. It takes no room while all is well."""

    def __init__(self, desk: SkyDesk, *, rolls: bool) -> None:
        super().__init__(desk)
        self._rolls = rolls
        self._built = False
        self.only_if(self, self._ails)

    def _ails(self, fighter: Fighter) -> bool:
        if fighter.states and not self._built:  # Most sheets never need it.
            self._built = True
            self.setLayout(
                column(self._banner(), self.rows(lambda f: f.conditions, self._line, gap=4), gap=6)
            )
        return bool(fighter.states)

    def _line(self, condition: Condition) -> QWidget:
        effect = self.label(
            lambda _: condition_words(condition, self.desk.campaign.rules), "small", wrap=True
        )
        holder = self.label(lambda f: grip(self, f) if name_key(condition.name) == GRAPPLED else "", "strong")
        return boxed(row(condition_chip(self, condition), holder, (effect, 1)))

    def _banner(self) -> QWidget:
        def outcome(
            text: str, request: Callable[[str], Request[None]], when: Callable[[Fighter], bool]
        ) -> Button:
            button = Button(text, lambda: self.desk.send(request(self.record_id), self), "quiet")
            return self.only_if(button, when)

        def roll(move: Move) -> Button:
            return self.only_if(move_button(self, move), lambda f: self._rolls and move in urgent(f))

        line = row(
            self.label(lambda f: peril(f)[0], "danger"),
            (self.label(lambda f: peril(f)[1], wrap=True), 1),
            roll(Move.STAY_CONSCIOUS),
            roll(Move.BE_STABILIZED),
            outcome(
                "Fall unconscious", marks.fall_unconscious.request, lambda f: f.critical and not f.unconscious
            ),
            outcome(
                "Wake up", marks.wake_up.request, lambda f: f.unconscious and not f.dead and not f.critical
            ),
            outcome("Die", marks.die.request, lambda f: f.critical and f.unconscious),
            outcome("Bring back", marks.bring_back.request, lambda f: f.dead),
            gap=6,
            margin=(12, 7),
        )
        return self.only_if(frame("alert", line), lambda f: peril(f)[0])
