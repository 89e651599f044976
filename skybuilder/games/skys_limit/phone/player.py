"""This game's `Player`."""

from skybuilder.games.skys_limit.model import Calendar, Rules, Traveller
from skybuilder.phones.player import Player

VoyagePlayer = Player[Traveller, Calendar, Rules]
