"""The generator's roles and words. All are Starter content."""

from skybuilder.games.fragile_sky import INFO
from skybuilder.games.fragile_sky.effects import Approach, Effect
from skybuilder.model.base import Model
from skybuilder.model.word_lists import Phrases, Words, word_file


class Build(Model):
    """Gear is by id. Each of `arms` is a choice, and the first runs from the commonest to the rarest."""

    label: str
    good_at: tuple[Approach, ...]
    arms: tuple[Words, ...]
    scores: tuple[int, ...]  # What it fights with. These and `slots` are by strength, tuned by the forecast.
    slots: tuple[int, ...]
    armor: int = 0
    machine: bool = False
    road_name: bool = False  # It goes by one in place of a given name.
    looks: tuple[str, ...] = ()  # Beside those that suit anyone.
    behaviours: tuple[str, ...] = ()


class Ways(Phrases):
    behaviours: Words
    tricks: dict[str, str]  # Each action's name and text.
    trick_effects: dict[str, list[Effect]] = {}  # By the action's name.


class NpcWords(Model):
    builds: dict[str, Build]
    people: Ways
    machines: Ways
    road_names: Words
    machine_names: Words

    def ways(self, build: Build) -> Ways:
        return self.machines if build.machine else self.people


npc_words = word_file(INFO.id, "npcs", NpcWords)
