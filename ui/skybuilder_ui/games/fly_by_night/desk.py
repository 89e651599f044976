"""The desk, typed for this game."""

from skybuilder.games.fly_by_night.model import Rules, Skies, Skyfarer
from skybuilder_ui.views.desk import Desk

CrewDesk = Desk[Skyfarer, Skies, Rules]
