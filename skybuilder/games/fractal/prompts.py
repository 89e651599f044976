"""What each category of theme means, and our own questions for getting past a blank page."""

from skybuilder.games.fractal import INFO
from skybuilder.games.fractal.content import Category
from skybuilder.model.base import Model
from skybuilder.model.word_lists import LazyMapping, word_file

NAME_PROMPT = "A few words, as broad as you like"
FAVORED = "A favored tag's die is a full success on a 5 as well as a 6."


class Prompts(Model):
    meaning: str
    theme: str
    tags: tuple[str, str, str]
    flaw: str


class _PromptFile(Model):
    categories: dict[Category, Prompts]


_read = word_file(INFO.id, "prompts", _PromptFile)
PROMPTS = LazyMapping(lambda: _read().categories)
