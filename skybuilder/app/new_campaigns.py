"""Campaigns that are made whole: a random party, and a game's example and adventure."""

from random import Random

from skybuilder.engine.creation import random_characters
from skybuilder.engine.draft import Draft
from skybuilder.engine.game import Game
from skybuilder.engine.table import Table
from skybuilder.model.campaign import C, R, W
from skybuilder.storage.packs import campaign_content


def random_campaign(game: Game[C, W, R], name: str, size: int, rng: Random) -> Table[C, W, R]:
    draft = Draft(game, game.new_campaign(name), campaign_content)
    random_characters(draft, size, rng)
    draft.settle()
    return Table(game, draft.campaign, campaign_content)


def adventure_campaign(game: Game[C, W, R]) -> Table[C, W, R]:
    """With its ready characters, and nothing in its journal."""
    from skybuilder.adventures.loading import load_adventure, require_adventure

    adventure = require_adventure(game.info.id)
    campaign = game.new_campaign(adventure.title)
    campaign.rules = game.rules.model_validate(campaign.rules.model_dump() | adventure.rules)
    draft = Draft(game, campaign, campaign_content)
    load_adventure(draft, with_characters=True)
    draft.settle()
    return Table(game, draft.campaign, campaign_content)


def example_campaign(game: Game[C, W, R]) -> Table[C, W, R]:
    table = Table(game, game.new_campaign(), campaign_content)
    game.example(table)
    return table
