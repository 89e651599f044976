"""How four new characters fare against four of the generator's foes, at each of its strengths."""

from collections.abc import Iterator, Sequence
from math import sqrt
from random import Random
from statistics import stdev

from skybuilder.basics.frozen import frozen
from skybuilder.engine.creation import random_characters
from skybuilder.engine.draft import Draft
from skybuilder.engine.game import Chooser
from skybuilder.forecast.estimate import SURE, Estimate
from skybuilder.forecast.fights import FIGHTS, Seed, forecast
from skybuilder.forecast.snapshot import Snapshot, require_fights
from skybuilder.games import load_game
from skybuilder.model.board import Encounter
from skybuilder.model.content import Entry
from skybuilder.play.rules import play_rules
from skybuilder.storage.packs import built_in_content

SIDE = 4
_FIGHTS_A_PARTY = 10


@frozen
class StrengthRow:
    strength: str  # The generator's key.
    label: str
    estimate: Estimate  # Of all the parties together.
    margin: float  # It allows for the luck of which parties and foes were drawn, as the estimate's does not.


def new_party(game_id: str, rng: Random, size: int = SIDE) -> Snapshot:
    """Random characters with no foes yet, under the usual rules and with none of the user's packs."""
    require_fights(game_id)
    game = load_game(game_id)
    content = built_in_content(game)
    draft = Draft(game, game.new_campaign(), lambda *_: content)
    party = tuple(random_characters(draft, size, rng))
    return Snapshot(game_id, draft.rules, party, (), Encounter(), None, tuple(content.all(Entry)))


def _roles_in_turn(roles: Sequence[str], rng: Random) -> Iterator[str]:
    while True:
        yield from rng.sample(list(roles), len(roles))


def starter_strengths(
    game_id: str, fights: int = FIGHTS, seed: Seed = 0, roles: Sequence[str] = ()
) -> list[StrengthRow]:
    """`fights` at each strength, with another party and other foes every ten. All `roles` come up alike."""
    require_fights(game_id)
    game, rules, rng = load_game(game_id), play_rules(game_id).npcs, Random(str(seed))
    turns = _roles_in_turn(roles or list(rules.roles), rng)
    found: dict[str, list[Estimate]] = {strength: [] for strength in rules.strengths}
    for start in range(0, fights, _FIGHTS_A_PARTY):
        party, cast = new_party(game_id, Random(f"{seed}:{start}")), [next(turns) for _ in range(SIDE)]
        for strength, estimates in found.items():
            own = f"{seed}:{start}:{strength}"  # So that a change to one strength moves no other's figures.
            chooser = Chooser(Random(own), built_in_content(game), game.world(), party.rules, ())
            foes = (rules.build(role, strength, chooser) for role in cast)
            estimates.append(forecast(party.with_foes(*foes), min(_FIGHTS_A_PARTY, fights - start), own))
    return [_row(strength, rules.strengths[strength], estimates) for strength, estimates in found.items()]


def _row(strength: str, label: str, estimates: list[Estimate]) -> StrengthRow:
    whole, shares = sum(estimates, Estimate()), [each.party_wins for each in estimates]
    between = SURE * stdev(shares) / sqrt(len(shares)) if shares[1:] else 1
    return StrengthRow(strength, label, whole, max(between, whole.margin))
