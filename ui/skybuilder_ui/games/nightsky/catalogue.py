"""Picking weapons, possessions and wounds from the packs."""

from skybuilder.basics.words import in_lines
from skybuilder.engine.action import Request
from skybuilder.games.nightsky.actions.things import keep_thing, taking
from skybuilder.games.nightsky.content import BARE_HANDS, Carried, Item, Weapon, Wound
from skybuilder.games.nightsky.model import Figure
from skybuilder.games.nightsky.prospects import USUAL_DEFENCE, for_thing
from skybuilder.games.nightsky.wording import WEAPON_KEY
from skybuilder_ui.games.nightsky.desk import NightDesk
from skybuilder_ui.games.nightsky.entry_form import write_entry
from skybuilder_ui.games.nightsky.things_view import ThingsView
from skybuilder_ui.views.entries import noun_of
from skybuilder_ui.widgets.dialog import Dialog
from skybuilder_ui.widgets.layout import column
from skybuilder_ui.widgets.option_card import Option
from skybuilder_ui.widgets.picker import CardPicker
from skybuilder_ui.widgets.text import Label

_KEY = f"{WEAPON_KEY} The odds are against defence {USUAL_DEFENCE}, close by."


class Catalogue(ThingsView):
    """A click takes a thing or puts it back.

    In a `dialog` for adding, what was carried before is never put back: a click takes more of it.
    A wound is always one more, and closes the dialog.
    """

    def __init__(self, desk: NightDesk, kind: type[Carried], dialog: Dialog | None = None) -> None:
        super().__init__(desk, kind)
        self._dialog = dialog
        self._earlier: set[str] = set()
        edit = None if dialog else lambda thing: self.rewrite(thing.id)
        self._picker = CardPicker(f"{self.noun}s", self._write, edit_own=edit)
        self._picker.own.setAccessibleName(f"Write your own {self.noun}")
        self._picker.outcome = lambda thing: for_thing(self.subject, thing, desk.campaign.rules)
        self._picker.picked.connect(self._pick)
        title = [] if dialog else [Label(f"{self.noun}s", "caps")]
        key = self.label(lambda _: _KEY if self._is_armoury() else "", "small", wrap=True)
        self.setLayout(column(*title, key, self.bind(self._picker, self._show), gap=4))

    def _is_armoury(self) -> bool:
        return self.kind is Weapon and self.desk.campaign.rules.combat

    def _figures(self, thing: Carried) -> str:
        if isinstance(thing, Wound):
            return thing.listed_figures(self.desk.campaign.rules.losses(thing))
        if not isinstance(thing, Weapon):
            return thing.figures
        return "\n".join((*thing.ways, *thing.qualities) if self._is_armoury() else map(str, thing.effects))

    def spare_what_is_carried(self, record_id: str) -> None:
        self.record_id = record_id
        self._earlier = {thing.id for thing in self.subject.things()}
        self.refresh()

    def _taken(self, hero: Figure) -> list[Carried]:
        """What a click would put back."""
        return [] if self.kind is Wound else [t for t in self.mine(hero) if t.id not in self._earlier]

    def _show(self, hero: Figure) -> None:
        def option(thing: Carried) -> Option:
            count = carried.get(thing.id) if thing.id in self._earlier else None
            more = f"You have {count}. Click for more." if count and self.kind is not Wound else ""
            return Option.of(thing, in_lines(self._figures(thing), more))

        carried = {t.id: t.quantity if isinstance(t, Item) else 1 for t in self.mine(hero)}
        taken = self._taken(hero)
        offered = {thing.id: thing for thing in (*self.desk.content.all(self.kind), *taken)}
        self._picker.show_options(list(map(option, offered.values())), {thing.id for thing in taken})

    def _pick(self, key: str) -> None:
        if thing := next((thing for thing in self._taken(self.subject) if thing.id == key), None):
            self.drop(thing)
            self.refresh()  # Nothing else refreshes a catalogue in a dialog.
        else:
            self._add(taking(self.record_id, self.desk.content.take(self.kind, key)))

    def _write(self, name: str) -> None:
        def save(thing: Carried) -> None:
            is_wound = isinstance(thing, Wound)
            self._add(
                taking(self.record_id, thing) if is_wound else keep_thing.request(self.record_id, thing)
            )

        blank = Weapon(name=name, melee=BARE_HANDS.melee) if self._is_armoury() else self.kind(name=name)
        write_entry(self.desk, self, blank, save, new=True)

    def _add(self, request: Request[None]) -> None:
        def add() -> None:
            self.desk.send(request, self, lambda _: self.refresh())

        if self.kind is Wound and self._dialog:
            self._dialog.submit(add)
        else:
            add()


def browse(desk: NightDesk, record_id: str, kind: type[Carried]) -> None:
    dialog = Dialog(desk.screen, f"Add a {noun_of(desk, kind)}", width=780)
    catalogue = Catalogue(desk, kind, dialog)
    dialog.add(catalogue)
    catalogue.spare_what_is_carried(record_id)
    dialog.open()
