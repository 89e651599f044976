"""What the lists and the pickers of weapons, possessions and wounds share."""

from functools import partial

from skybuilder.games.nightsky.actions.things import held, keep_thing, remove_thing
from skybuilder.games.nightsky.content import Carried, Wound
from skybuilder.games.nightsky.model import Figure
from skybuilder_ui.games.nightsky.desk import NightDesk
from skybuilder_ui.views.entries import noun_of
from skybuilder_ui.views.view import RecordView
from skybuilder_ui.widgets.buttons import MenuItem, MenuItems


class ThingsView(RecordView[Figure, NightDesk]):
    def __init__(self, desk: NightDesk, kind: type[Carried]) -> None:
        super().__init__(desk)
        self.kind, self.noun = kind, noun_of(desk, kind)
        self.drop_verb = "Heal" if kind is Wound else "Drop"

    def commands(self) -> MenuItems:
        return [MenuItem(f"Edit {t.name}…", partial(self.rewrite, t.id)) for t in self.mine(self.subject)]

    def mine(self, hero: Figure) -> list[Carried]:
        return [thing for thing in hero.things() if isinstance(thing, self.kind)]

    def rewrite(self, thing_id: str) -> None:
        from skybuilder_ui.games.nightsky.entry_form import write_entry
        from skybuilder_ui.views.editing import DialogEdit

        desk, thing = self.desk, held(self.subject, thing_id)
        edit = DialogEdit(desk, self.record_id, thing, lambda by, _, new: keep_thing.request(by, new))
        edit.open(self, lambda save: write_entry(desk, self, thing, save, new=False))

    def drop(self, thing: Carried) -> None:
        self.desk.send(remove_thing.request(self.record_id, thing.id), self)
