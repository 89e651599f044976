"""Adding the game's Starter adventure."""

from skybuilder.engine.action import on_campaign
from skybuilder.engine.draft import AnyDraft


@on_campaign("Add the Starter adventure")
def add_adventure(draft: AnyDraft, with_characters: bool) -> None:
    from skybuilder.adventures.loading import load_adventure  # Few campaigns ever need it.

    load_adventure(draft, with_characters=with_characters)
