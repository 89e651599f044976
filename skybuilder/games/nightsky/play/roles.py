"""The generator's roles and words. All are Starter content."""

from skybuilder.games.nightsky import INFO
from skybuilder.games.nightsky.content import Attribute
from skybuilder.model.base import Model
from skybuilder.model.word_lists import Phrases, Words, word_file


class Build(Model):
    """One with no weapons is a beast."""

    label: str
    leanings: dict[Attribute, int]  # What it adds to each, but for vitality and the one that it attacks with.
    attack: tuple[int, ...]  # These and `vitality` are by strength, tuned by the forecast.
    vitality: tuple[int, ...]
    behaviours: Words
    weapons: tuple[str, ...] = ()  # Ids. The weakest get the first or second, the next the second or third.
    tools: tuple[str, ...] = ()  # Ids, of which it gets the first and some of the rest.
    trades: tuple[str, ...] = ()
    looks: tuple[str, ...] = ()  # Beside those that suit anyone.
    motives: tuple[str, ...] = ()


class Species(Model):
    name: str
    weapon: str
    wound: str
    worse: str


class NpcWords(Model):
    builds: dict[str, Build]
    people: Phrases
    beasts: Phrases
    beast_names: Words
    species: list[list[Species]]  # By strength, weakest first.


npc_words = word_file(INFO.id, "npcs", NpcWords)
