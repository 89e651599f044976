"""Choosing abilities or spells."""

from functools import partial

from skybuilder.basics.words import count, dotted, reading_order
from skybuilder.games.skys_limit import buying, scores, wording
from skybuilder.games.skys_limit.actions.building import give_up_entry, take_entry
from skybuilder.games.skys_limit.content import Ability, Spell
from skybuilder.games.skys_limit.model import Traveller
from skybuilder.games.skys_limit.prospects import for_entry
from skybuilder_ui.games.skys_limit.desk import VoyageDesk
from skybuilder_ui.games.skys_limit.entry_form import write_on_sheet
from skybuilder_ui.views.view import RecordView
from skybuilder_ui.widgets.cards import frame
from skybuilder_ui.widgets.layout import column, row
from skybuilder_ui.widgets.option_card import Option
from skybuilder_ui.widgets.picker import CardPicker
from skybuilder_ui.widgets.showing import set_shown
from skybuilder_ui.widgets.text import hint

Power = Ability | Spell


class EntryPicker(RecordView[Traveller, VoyageDesk]):
    def __init__(self, desk: VoyageDesk, name: str, kind: type[Ability] | type[Spell]) -> None:
        super().__init__(desk)
        self._kind = kind
        self._picker = CardPicker(
            name,
            lambda typed: write_on_sheet(desk, self.subject, kind(name=typed), take_entry.request),
            3 if kind is Ability else 2,
            edit_own=lambda entry: write_on_sheet(desk, self.subject, entry, take_entry.request, new=False),
        )
        self._picker.picked.connect(self._toggle)
        self._all = self.switch("Show them")
        self._note = hint()
        self._rest = frame("card", row((self._note, 1), self._all, margin=(12, 9)))
        self.setLayout(column(self._rest, self.bind(self._picker, self._show), gap=10))

    def _entries(self, who: Traveller) -> list[Power]:
        if self._kind is Ability:
            return list(scores.offered(who, self.desk.content, Ability))
        return list(scores.offered(who, self.desk.content, Spell))

    def _show(self, who: Traveller) -> None:
        self._picker.outcome = partial(for_entry, who, self.desk.campaign.rules, self.desk.content)
        names = wording.skill_names(who, self.desk.content)

        def option(entry: Power) -> Option:
            figures = wording.figures(entry, names)
            if isinstance(entry, Ability):
                cost = "" if who.as_is else f"{scores.price(who, entry)} LP"
                return Option.of(
                    entry, dotted(cost, figures), "Uses per day" if entry.uses else "Always at work"
                )
            short = scores.points_short(who, entry)
            skill = wording.skill_name(entry.skill, names) or "Other"
            return Option.of(
                entry, figures, skill, f"Needs {count(entry.needs, 'point')} in {skill}" if short else ""
            )

        options, held = list(map(option, self._entries(who))), {entry.id for entry in scores.held(who)}
        beyond = [option for option in options if option.locked and option.key not in held]
        schools = wording.some(list({option.group for option in beyond}))
        lead = "" if len(beyond) < len(options) else "No magic so far, so you can go on to the next step. "
        self._note.setText(f"{lead}More points in a magic skill ({schools}) open more spells.")
        set_shown(self._rest, bool(beyond))
        if not self._all.isChecked():
            options = [option for option in options if not option.locked or option.key in held]
        open_groups = {option.group for option in options if not option.locked}
        options.sort(key=lambda option: (option.group not in open_groups, reading_order(option.group)))
        self._picker.show_options(options, held)

    def _toggle(self, key: str) -> None:
        entry = next(entry for entry in self._entries(self.subject) if entry.id == key)
        card = self._picker.clicked_card
        if buying.has(self.subject, entry):
            self.desk.send(give_up_entry.request(self.record_id, entry.kind, key), card)
        else:
            self.desk.send(take_entry.request(self.record_id, entry), card)
