"""The generator's roles and words. All are Starter content."""

from skybuilder.games.skys_limit import INFO
from skybuilder.model.base import Model
from skybuilder.model.word_lists import Phrases, Words, word_file


class Calling(Model):
    """Gear and skills are by their ids in the Starter pack."""

    label: str
    kits: tuple[Words, ...]  # One is drawn. Its weapons set the best skills.
    skills: Words
    armour: tuple[str, str, str, str]  # By strength, lightest first.
    behaviours: Words
    best: tuple[int, ...]  # What it fights with. These and `hp` are by strength, tuned by the forecast.
    hp: tuple[int, ...]
    schools: tuple[str, ...] = ()  # Of magic. One is drawn.


class Breed(Model):
    label: str
    names: Words
    weapons: Words
    skills: Words
    behaviours: Words
    best: tuple[int, ...]  # As a calling's.
    hp: tuple[int, ...]
    hide: int
    wild: int
    force: int  # Added to its damage.
    seats: int = 0
    venoms: tuple[str, ...] = ()  # By strength, weakest first.


class NpcWords(Model):
    callings: dict[str, Calling]
    breeds: dict[str, Breed]
    people: Phrases
    beasts: Phrases
    beast_firsts: Words  # A creature's name is one of these and one of its breed's.


npc_words = word_file(INFO.id, "npcs", NpcWords)
