"""Writing or choosing an extra tag, a wound or a negative tag."""

from collections.abc import Callable
from functools import partial
from typing import Any

from skybuilder.engine.action import Request
from skybuilder.games.fractal.actions.extras import edit_extra, gain_extra
from skybuilder.games.fractal.actions.hindrances import (
    add_negative_tag,
    add_threat,
    add_wound,
    edit_hindrance,
    held_hindrance,
)
from skybuilder.games.fractal.content import Effect, ExtraIdea, Hindrance, NegativeTag, Wound
from skybuilder.games.fractal.model import ExtraTag, Holder
from skybuilder.model.base import Origin, by_id
from skybuilder.model.content import E, Entry
from skybuilder_ui.games.fractal.desk import FractalDesk
from skybuilder_ui.games.fractal.entry_form import BLURBS, EntryForm
from skybuilder_ui.views.changes import ActionDialog
from skybuilder_ui.views.editing import DialogEdit
from skybuilder_ui.widgets.fields import captioned
from skybuilder_ui.widgets.option_card import Option
from skybuilder_ui.widgets.picker import CardPicker


def _options(desk: FractalDesk, kind: type[Entry]) -> list[Option]:
    """The user's own come first."""
    ideas = sorted(desk.content.all(kind), key=lambda idea: idea.origin is not Origin.YOURS)
    graded = [(e, idea) for e in Effect for idea in ideas if isinstance(idea, Hindrance) and idea.effect is e]
    return [Option.of(idea, group=effect.label) for effect, idea in graded] or list(map(Option.of, ideas))


def _open(desk: FractalDesk, title: str, start: E, keep: Callable[[E], Request[Any]] | DialogEdit[E]) -> None:
    """For a new one, a click on an example fills the form in."""
    kind, form, picker = type(start), EntryForm(start), CardPicker("Examples", None)
    new, request = (False, keep.request) if isinstance(keep, DialogEdit) else (True, keep)
    dialog = ActionDialog(
        desk,
        title,
        lambda: request(form.written()),
        BLURBS[kind],
        confirm="Add" if new else "Save",
        width=1020 if new else 640,
        aside=new,
    )
    if isinstance(keep, DialogEdit):
        dialog.final_request = lambda: keep.request(form.written(), saving=True)
        keep.setParent(dialog)

    def take(key: str) -> None:
        if idea := desk.content.find(kind, key):
            form.show_entry(idea)
        picker.show_options(_options(desk, kind), {key})

    picker.picked.connect(take)
    dialog.add(form)
    dialog.watch(form, picker)
    if new and (options := _options(desk, kind)):
        picker.show_options(options)
        dialog.add(captioned("Or take an example", picker))
    dialog.open()


def extra_dialog(desk: FractalDesk, hero_id: str, old: ExtraTag | None = None) -> None:
    def find(holder: Holder, key: str) -> ExtraIdea:
        held = (each for each in holder.extras if not each.given_up)
        return by_id(held, key, "That is no longer on the sheet.").offered()

    if old:
        idea = old.offered()
        _open(desk, "Edit extra tag", idea, DialogEdit(desk, hero_id, idea, edit_extra.request, old.id, find))
    else:
        _open(desk, "Add an extra tag", ExtraIdea(name=""), partial(gain_extra.request, hero_id))


def hindrance_dialog(
    desk: FractalDesk, record_id: str, wound: bool, old: Hindrance | None = None, *, threat: bool = False
) -> None:
    """With `threat`, it is one that an NPC inflicts."""

    def keep(written: Wound | NegativeTag) -> Request[Any]:
        if threat:
            return add_threat.request(record_id, written)
        if isinstance(written, Wound):
            return add_wound.request(record_id, written)
        return add_negative_tag.request(record_id, written)

    noun = ("wound" if wound else "negative tag") + (" to inflict" if threat else "")
    blank: Wound | NegativeTag = Wound(name="", effect=Effect.LIGHT) if wound else NegativeTag(name="")
    if old:
        start = old.offered()
        edit = DialogEdit(
            desk,
            record_id,
            start,
            edit_hindrance.request,
            old.id,
            lambda by, k: held_hindrance(by, k).offered(),
        )
        _open(desk, f"Edit {noun}", start, edit)
    else:
        _open(desk, f"Add a {noun}", blank, keep)
