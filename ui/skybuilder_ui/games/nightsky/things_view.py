"""What the lists and the pickers of weapons, possessions and wounds share."""

from skybuilder.games.nightsky.actions import held, keep, remove
from skybuilder.games.nightsky.content import Thing, Wound
from skybuilder.games.nightsky.model import Figure
from skybuilder_ui.games.nightsky.entry_form import write_entry
from skybuilder_ui.views.desk import AnyDesk
from skybuilder_ui.views.entries import noun_of
from skybuilder_ui.views.view import RecordView


class ThingsView(RecordView[Figure]):
    def __init__(self, desk: AnyDesk, kind: type[Thing]) -> None:
        super().__init__(desk)
        self.kind, self.noun = kind, noun_of(desk, kind)
        self.drop_verb = "Heal" if kind is Wound else "Drop"

    def mine(self, hero: Figure) -> list[Thing]:
        return [thing for thing in hero.things() if isinstance(thing, self.kind)]

    def rewrite(self, thing_id: str) -> None:
        def save(thing: Thing) -> None:
            self.edit(f"Edit {thing.name}", lambda hero: keep(hero, thing), self)

        write_entry(self.desk, self, held(self.subject, thing_id), save, new=False)

    def drop(self, thing: Thing) -> None:
        self.edit(f"{self.drop_verb} {thing.name}", lambda hero: remove(hero, thing.id), self)
