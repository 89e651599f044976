"""Where a snapshot's fights are played: its ground, its dice, and a campaign to ask the real rules in."""

from collections.abc import Sequence
from math import floor
from random import Random
from typing import TypeVar

from skybuilder.engine.draft import AnyDraft, Draft
from skybuilder.forecast.ground import Ground, Sight, Walk
from skybuilder.forecast.snapshot import Snapshot
from skybuilder.games import load_game
from skybuilder.model.board import Spent, Stage
from skybuilder.model.campaign import Record, ToPlayers
from skybuilder.model.content import Content
from skybuilder.model.maps import Map, Token
from skybuilder.play import budget, tokens
from skybuilder.play.rules import Allowance
from skybuilder.play.script import Answers, Play

T = TypeVar("T")


class Dice:
    """One fight's own, which owe nothing to the table's."""

    def __init__(self, seed: str) -> None:
        self._random = Random(seed).random

    def one(self, sides: int) -> int:
        return int(self._random() * sides) + 1

    def several(self, number: int, sides: int) -> list[int]:
        return [self.one(sides) for _ in range(number)]

    def lot(self, among: Sequence[T]) -> T:
        """For a choice that the rules leave to the table."""
        return among[int(self._random() * len(among))]


def _open_ground(snapshot: Snapshot, apart: int) -> Map:
    ends = ((snapshot.party, Token(at=(0, 0))), (snapshot.foes, Token(at=(apart, 0))))
    placed = {each.id: token for side, token in ends for each in side}
    return Map(encounter=snapshot.encounter.id, columns=apart + 1, rows=1, tokens=placed)


class Arena:
    """With no map, the sides start `apart` spaces from each other on a strip of open ground."""

    def __init__(self, snapshot: Snapshot, apart: int, ground: Ground | None) -> None:
        self.content = content = Content(snapshot.entries)
        self.dice = Dice("")
        self.round = 1
        self.has_map = snapshot.plan is not None
        campaign = snapshot.campaign()
        campaign.npcs = [foe.model_copy(update={"to_players": ToPlayers.KNOWN}) for foe in snapshot.foes]
        campaign.maps = [snapshot.plan.model_copy() if snapshot.plan else _open_ground(snapshot, apart)]
        self._draft: AnyDraft = Draft(load_game(snapshot.game), campaign, lambda *_: content)
        self._encounter = encounter = self._draft.board.encounter(snapshot.encounter.id)
        encounter.stage, encounter.out, encounter.turn = Stage.RUNNING, [], 0
        encounter.unseen, encounter.lurking = [], []
        self._plan = plan = self._draft.map(encounter.id)
        everyone = [each.id for each in (*snapshot.party, *snapshot.foes)]
        if not plan.tokens.keys() >= set(everyone):
            tokens.place_the_rest(self._draft, encounter.id)
        # On a map too small for them all, the rest share its first space.
        self.starts = {key: plan.tokens.get(key) or Token(at=(0, 0)) for key in everyone}
        self.ground, plan.clouds = ground if ground and ground.serves(plan) else Ground(plan), []
        self.space_length = tokens.space_length(campaign, plan) or 1

    def spaces_in(self, length: float) -> int:
        """The whole ones, in a length in the game's unit."""
        return floor(length / self.space_length + 1e-9)

    def rehearsal(self, standing: dict[str, Token] | None = None, answers: Answers | None = None) -> Play:
        """For a script's own functions, which get the tray's default for every question that they ask."""
        encounter, self._plan.tokens = self._encounter, standing or {}
        encounter.round, encounter.remembered, encounter.spent = self.round, {}, {}
        encounter.orders = [list(self._plan.tokens)] * self.round
        self._draft.lines.clear()
        return Play(self._draft, answers or Answers())

    def facing(self, who: Record, target: Record, sight: Sight, walk: Walk | None = None) -> Play:
        """A `rehearsal` with the two at the ends of that line, the first having come there by `walk`."""
        play = self.rehearsal(dict(zip((who.id, target.id), sight.tokens, strict=True)))
        if walk:
            self._encounter.spent[who.id] = Spent(movement=walk.cost * self.space_length, steps=walk.steps)
        return play

    def allowance(self, who: Record) -> Allowance:
        return budget.allowance(self.rehearsal().draft.campaign, who)
