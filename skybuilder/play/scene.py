"""All that is drawn of a map for one viewer. It holds nothing that the viewer may not see."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from skybuilder.basics.face import Face
from skybuilder.basics.words import first_name, name_within
from skybuilder.engine.view import AnyView
from skybuilder.maps.grids import under
from skybuilder.model.board import Stage
from skybuilder.model.campaign import Npc, Record, ToPlayers
from skybuilder.model.maps import Map, Space, Token
from skybuilder.play import tokens
from skybuilder.play.at_a_glance import at_a_glance
from skybuilder.play.lineup import Entrant

_LONGEST_NAME = 18


@dataclass(frozen=True)
class Piece:
    """A token, with whom it stands for."""

    id: str
    title: str
    label: str  # Under the token: a character's first name, where no other has it.
    face: Face
    token: Token
    is_acting: bool = False
    is_down: bool = False
    is_hidden: bool = False  # From the players.
    conditions: tuple[str, ...] = ()
    is_reserve: bool = False  # It only marks where they will come in.

    @property
    def description(self) -> str:
        """'Raider 2, foe, down'."""
        states = {"foe": self.face.is_foe, "acting": self.is_acting, "down": self.is_down}
        states |= {"hidden": self.is_hidden, "in reserve": self.is_reserve}
        holding = (state for state, holds in states.items() if holds)
        return ", ".join([self.title, *holding, *map(str.lower, self.conditions)])


@dataclass(frozen=True)
class Scene:
    plan: Map
    game_id: str
    pieces: tuple[Piece, ...] = ()
    picture: bytes | None = None  # Encoded. None with a `plan.picture` means that it is missing.
    sees_through_fog: bool = False

    @property
    def acting(self) -> Piece | None:
        return next((each for each in self.pieces if each.is_acting), None)

    def piece(self, record_id: str) -> Piece | None:
        return next((each for each in self.pieces if each.id == record_id), None)

    def piece_at(self, space: Space) -> Piece | None:
        near = (p for p in self.pieces if abs(p.token.at[0] - space[0]) <= p.token.size)
        return next((each for each in near if space in under(self.plan, each.token)), None)


def is_hidden(record: Record) -> bool:
    """Whether the GM has hidden it. One that the players have only not met yet is not."""
    return isinstance(record, Npc) and record.to_players in (ToPlayers.HIDDEN, ToPlayers.LURKING)


def conditions_of(view: AnyView, who: Record) -> tuple[str, ...]:
    """Each once. The players' record of a foe holds only those that anyone would see."""
    names = dict.fromkeys(at_a_glance(view.campaign.game).conditions(who, view.campaign))
    return tuple(names)


def scene_of(view: AnyView, plan: Map, entrants: Iterable[Entrant]) -> Scene:
    """`plan` is one of the view's own campaign, and `entrants` the `lineup` of its encounter."""
    campaign = view.campaign
    encounter = campaign.board.encounter(plan.encounter)
    acting = encounter.acting if encounter.stage is Stage.RUNNING else ""
    standing = tokens.standing(campaign, plan)
    first_names = Counter(first_name(who.title) for who, _ in standing)
    down = {each.record.id for each in entrants if each.sidelined}

    def piece(who: Record, token: Token) -> Piece:
        first = first_name(who.title)
        label = (
            first if first_names[first] == 1 and len(first) > 2 and not isinstance(who, Npc) else who.title
        )
        states = (
            who.id == acting,
            who.id in down,
            is_hidden(who),
            () if who.id in down else conditions_of(view, who),
        )
        return Piece(who.id, who.title, name_within(label, _LONGEST_NAME), view.face(who), token, *states)

    def reserve(who: Record) -> Piece:
        label, token = name_within(who.title, _LONGEST_NAME), plan.tokens[who.id]
        return Piece(who.id, who.title, label, view.face(who), token, is_hidden=True, is_reserve=True)

    waiting = tokens.reserves(campaign, plan) if view.viewer.is_gm else []
    pieces = (
        *(piece(who, token) for who, token in standing),
        *(reserve(who) for who in waiting if who.id in plan.tokens),
    )
    return Scene(plan, campaign.game, pieces, view.map_picture(plan), view.viewer.is_gm)
