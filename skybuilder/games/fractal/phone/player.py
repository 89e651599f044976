"""This game's `Player`."""

from skybuilder.games.fractal.model import Hero, Rules, Stash
from skybuilder.phones.player import Player

FractalPlayer = Player[Hero, Stash, Rules]
