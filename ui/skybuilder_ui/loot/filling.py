"""Choosing what goes into a cache or the stash."""

from collections.abc import Callable
from functools import partial
from typing import Any, get_args

from PySide6.QtWidgets import QWidget

from skybuilder.app.actions.loot import add_to_stash, edit_cache, prepare_cache
from skybuilder.engine.action import Request
from skybuilder.model.base import Origin
from skybuilder.model.caches import Cache, Find
from skybuilder.model.content import Entry
from skybuilder.play import caches
from skybuilder.play.rules import Ware, play_rules
from skybuilder_ui.games import load_screens
from skybuilder_ui.views.changes import SendingDialog
from skybuilder_ui.views.desk import AnyDesk
from skybuilder_ui.views.entries import kind_of
from skybuilder_ui.widgets.buttons import Button, MenuItem, Segments, remove_button, show_menu
from skybuilder_ui.widgets.cards import frame
from skybuilder_ui.widgets.dialog import required
from skybuilder_ui.widgets.fields import Choice, LineField, Stepper, TextArea, captioned
from skybuilder_ui.widgets.layout import boxed, column, row
from skybuilder_ui.widgets.option_card import Option
from skybuilder_ui.widgets.origins import OriginMark
from skybuilder_ui.widgets.picker import CardPicker
from skybuilder_ui.widgets.rows import Rows
from skybuilder_ui.widgets.text import Label

_AT_RANDOM = "Draws from this list, in place of the last draw. What you added yourself stays."


def _key(thing: Entry | str) -> str:
    return f"supply:{thing}" if isinstance(thing, str) else f"{type(thing).__name__}:{thing.id}"


class _Chosen:
    """A find whose amount can be changed in place, so that its row keeps the focus."""

    def __init__(self, find: Find, is_drawn: bool = False) -> None:
        self.find, self.is_drawn = find.model_copy(), is_drawn
        self.key = _key(find.gear or find.supply)


class FindsDialog(SendingDialog[AnyDesk]):
    """What is on offer, beside what has been chosen. `request` gets the finds."""

    def __init__(
        self,
        desk: AnyDesk,
        title: str,
        blurb: str,
        request: Callable[[list[Find]], Request[Any]],
        *,
        confirm: str,
        above: tuple[QWidget, ...] = (),
        finds: tuple[Find, ...] = (),
    ) -> None:
        super().__init__(desk, title, lambda: request(self._finds()), blurb, confirm, width=980)
        self._wares = {_key(ware.thing): ware for ware in caches.wares(desk.campaign, desk.content)}
        self._chosen = list(map(_Chosen, finds))
        self._options = list(map(self._option, self._wares.values()))
        self._picker = CardPicker("Gear", self._write_own)
        self._picker.picked.connect(self._turn)
        self._list: Rows[_Chosen] = Rows(self._line, empty="Nothing yet. Click what goes in.", gap=4)
        self._size = Segments({name: name for name in caches.SIZES}, "Fair", "Size of the draw")
        draw = Button("Draw at random", self._draw, "small", icon="dices", help=_AT_RANDOM)
        at_random = column(self._size, row(draw, OriginMark(Origin.STARTER), None, gap=4), gap=4)
        self.add(*above, self._picker)
        self.add_last(boxed(column(at_random, Label("What goes in", "caps"), self._list, None)), aside=True)
        self._show()

    def _option(self, ware: Ware) -> Option:
        key, gear = _key(ware.thing), ware.thing
        if isinstance(gear, str):
            return Option(key, gear, group=ware.group)
        detail = play_rules(self.desk.campaign.game).loot.detail(self.desk.campaign, gear)
        detail = "" if detail == gear.text else detail.removesuffix(f" · {gear.origin.badge}")
        return Option(key, gear.name, gear.text, detail, gear.origin.badge, ware.group)

    def _show(self) -> None:
        self._list.show_all(self._chosen)
        self._picker.show_options(self._options, {each.key for each in self._chosen})

    def _line(self, chosen: _Chosen) -> QWidget:
        name = caches.good_of(self.desk.campaign, chosen.find).name

        def count(amount: int) -> None:
            chosen.find.amount, chosen.is_drawn = amount, False

        def remove() -> None:
            self._chosen.remove(chosen)
            self._show()

        amount = Stepper(f"How many: {name}", 1, chosen.find.most, chosen.find.amount)
        amount.edited.connect(count)
        line = row((Label(name, wrap=True), 1), amount, remove_button(name, remove), gap=2, margin=(6, 3))
        return frame("inset", line)

    def _turn(self, key: str) -> None:
        others, ware = [each for each in self._chosen if each.key != key], self._wares[key]
        is_new = len(others) == len(self._chosen)
        self._chosen = [*others, _Chosen(caches.find_of(ware))] if is_new else others
        self._show()

    def _draw(self) -> None:
        desk, kept = self.desk, [each for each in self._chosen if not each.is_drawn]
        finds = caches.random_finds(desk.campaign, desk.content, desk.rng, caches.SIZES[self._size.value])
        drawn, keys = (_Chosen(find, is_drawn=True) for find in finds), {each.key for each in kept}
        self._chosen = [*kept, *(each for each in drawn if each.key not in keys)]
        self._show()

    def _write_own(self, name: str) -> None:
        desk, gear = self.desk, self.desk.table.game.gear
        kinds = [kind_of(desk.campaign.game, each) for each in get_args(gear) or (gear,)]

        def add(entry: Entry) -> None:
            self._chosen.append(_Chosen(Find(gear=entry)))
            self._show()

        form = partial(load_screens(desk.campaign.game).entry_form, desk, self)
        items = [MenuItem(each.noun.capitalize(), partial(form, each.new(name), add, True)) for each in kinds]
        if len(items) == 1:
            items[0].run()
        else:
            show_menu(self._picker.own, items)

    def _finds(self) -> list[Find]:
        return caches.plain(each.find for each in self._chosen)


def stock_the_stash(desk: AnyDesk) -> None:
    blurb = "New things that the party has bought, made or come across."
    FindsDialog(desk, "Add to the stash", blurb, add_to_stash.request, confirm="Add").open()


def fill_cache(desk: AnyDesk, cache: Cache | None = None, encounter_id: str = "") -> None:
    """Edits that cache, or prepares a new one for that encounter."""
    was = cache or Cache(encounter=encounter_id)
    places = {"": "On its own", **{each.id: each.title for each in desk.campaign.board.encounters}}
    if was.encounter not in places:
        places[was.encounter] = "A deleted encounter"
    name = LineField("Name", "The locker under the stairs", was.name)
    place = Choice("Encounter", places, was.encounter)
    notes = TextArea("GM notes", "Where it is hidden, and what guards it.", was.gm_notes, lines=1, most=4)

    def request(finds: list[Find]) -> Request[Any]:
        fields = required(name.value), finds, place.value, notes.value
        return edit_cache.request(cache.id, *fields) if cache else prepare_cache.request(*fields)

    head = boxed(row((captioned("Name", name), 3), (captioned("Encounter", place), 2), gap=12))
    FindsDialog(
        desk,
        "Edit cache" if cache else "Prepare a cache",
        "It is your secret until it is found. One that is tied to an encounter is offered as that ends.",
        request,
        confirm="Save",
        above=(head, captioned("GM notes", notes)),
        finds=tuple(was.finds),
    ).open()
