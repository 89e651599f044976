"""Making a hero from written choices, for the example and the adventure."""

from collections.abc import Mapping

from skybuilder.engine.draft import Draft
from skybuilder.games.fractal.content import ThemeIdea
from skybuilder.games.fractal.creation import theme_from
from skybuilder.games.fractal.model import Hero, Rules, Stash


def choose(draft: Draft[Hero, Stash, Rules], hero: Hero, choices: Mapping[str, str]) -> None:
    hero.concept, hero.story = choices["concept"], choices["story"]
    ideas = choices["themes"].split()[: draft.rules.starting_themes]
    hero.starting_themes = [
        theme_from(draft.content.take(ThemeIdea, key), draft.rules.starting_tags) for key in ideas
    ]
