"""Defence, and the conditions that lower it."""

from functools import partial

from PySide6.QtWidgets import QWidget

from skybuilder.basics.words import numeral
from skybuilder.games.nightsky.actions.figures import LOWERED_GUARDS, mark_guard
from skybuilder.games.nightsky.model import Guard
from skybuilder.games.nightsky.resolver import defence_now
from skybuilder.games.nightsky.wording import defence_working, with_cost
from skybuilder_ui.games.nightsky.desk import F, NightDesk
from skybuilder_ui.views.view import RecordView
from skybuilder_ui.widgets.buttons import MenuItem, Toggle
from skybuilder_ui.widgets.cards import Card
from skybuilder_ui.widgets.layout import flow, row
from skybuilder_ui.widgets.text import tip

_WHEN = {
    Guard.ATTACKED: "Until your next turn. An attack in an encounter marks it for you.",
    Guard.RECKLESS: "−2 for attacking and −5 for recklessness, until your next turn.",
    Guard.OPEN: "You see it coming, but do nothing to avoid it.",
    Guard.UNAWARE: "−5 for not defending, and −5 for not seeing it coming.",
}


def _toggle(view: RecordView[F, NightDesk], guard: Guard) -> None:
    view.desk.send(mark_guard.request(view.record_id, guard, guard not in view.subject.conditions()), view)


def guard_menu(view: RecordView[F, NightDesk]) -> list[MenuItem]:
    marked = view.subject.conditions()
    return [
        MenuItem(with_cost(each), partial(_toggle, view, each), checked=each in marked)
        for each in LOWERED_GUARDS
    ]


def defence_card(view: RecordView[F, NightDesk]) -> QWidget:
    def chip(guard: Guard) -> QWidget:
        toggle = Toggle(with_cost(guard), lambda _: _toggle(view, guard))
        toggle.rename(guard.capitalize(), _WHEN[guard])
        return view.showing(toggle, lambda who: guard in who.conditions())

    now = view.label(lambda who: numeral(defence_now(who)), "number")
    view.bind(now, lambda who: now.setAccessibleName(f"Defence {numeral(defence_now(who))}"))
    head = row(now, (view.label(defence_working, "small", wrap=True), 1))
    card = Card("Defence", head, flow(*map(chip, LOWERED_GUARDS), gap=4), icon="shield")
    card.setProperty("topic", "defence")
    tip(card, "What an attack must beat.")
    return view.only_if(card, lambda _: view.desk.campaign.rules.combat)
