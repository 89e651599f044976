"""This game's `Player`."""

from skybuilder.games.nightsky.model import Adventurer, Camp, Rules
from skybuilder.phones.player import Player

NightPlayer = Player[Adventurer, Camp, Rules]
