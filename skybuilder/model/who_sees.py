"""Decisions on who sees each stored field. A field that has none is seen by the GM alone."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import field
from typing import Any, Protocol, TypeVar

from skybuilder.basics.frozen import frozen
from skybuilder.model.base import Model
from skybuilder.model.board import Board, Clock, Encounter, Spent, Stage
from skybuilder.model.caches import Cache, Find
from skybuilder.model.campaign import Campaign, Character, Npc, Record, Square, Tie, Uncropped
from skybuilder.model.content import Entry, NpcTemplate
from skybuilder.model.house_rules import HouseRules
from skybuilder.model.loadouts import Loadout, Outfitted, Placement
from skybuilder.model.notebook import Drafted, Faction, Member, NoteSource, Page, Passage
from skybuilder.model.plans import PlanStep
from skybuilder.model.problems import Waiver
from skybuilder.model.versions import Version


class _HasId(Protocol):
    @property
    def id(self) -> str: ...


_Thing = TypeVar("_Thing", bound=_HasId)


class Knowledge(Protocol):
    """What a rule may ask while the players' view is built."""

    @property
    def campaign(self) -> Campaign[Any, Any, Any]:
        """The whole of it."""

    def knows(self, record_id: str) -> bool:
        """Whether the players know of this character or NPC."""

    def as_last_seen(self, npc: Npc) -> Npc:
        """Without whatever has befallen it out of the players' sight."""

    def only(self, things: Iterable[_Thing], is_known: Callable[[_Thing], object]) -> list[_Thing]:
        """The known ones. The others become secrets: no roll offers them in the players' sight, and
        whatever names one by its id is told to the GM alone."""


Rule = Callable[[Any, Knowledge], object]


@frozen
class WhoSees:
    """Names the fields that one class adds, parted by spaces. In place of a secret, players get its default.

    `figures` are an NPC's stat block, which the GM may reveal. A rule takes the model and returns what the
    players get for that field, unless the field is empty. The models within it pass the gate in their turn.
    """

    everyone: str = ""
    gm: str = ""
    figures: str = ""
    rules: Mapping[str, Rule] = field(default_factory=dict)

    @property
    def decided(self) -> set[str]:
        return {*self.everyone.split(), *self.gm.split(), *self.figures.split(), *self.rules}


@frozen
class Secrecy:
    """A game's part of the decisions."""

    fields: Mapping[type[Model], WhoSees]  # A subclass's decisions overrule those of its bases.
    # From an NPC and the campaign, how it looks without its figures: "unhurt", "hurt", "down".
    state: Callable[[Any, Any], str]
    gm_content: tuple[type[Entry], ...] = ()  # Kinds of entry that are the GM's, beside NPC templates.

    @property
    def gm_kinds(self) -> tuple[type[Entry], ...]:
        return NpcTemplate, *self.gm_content


def _seen_in(encounter: Encounter, ids: Iterable[str], known: Knowledge) -> list[str]:
    return [each for each in ids if known.knows(each) and each not in encounter.unseen]


def _home(npc: Npc, known: Knowledge) -> str:
    is_known = npc.is_home_known and any(p.id == npc.home and p.is_known for p in known.campaign.pages)
    return npc.home if is_known else ""


def _the_partys(by_id: Mapping[str, object], known: Knowledge) -> dict[str, object]:
    return {each.id: by_id[each.id] for each in known.campaign.characters if each.id in by_id}


def _turn(encounter: Encounter, known: Knowledge) -> int:
    """During a secret foe's turn, the marker is on the next turn if that has begun, or else on the last."""
    order = _seen_in(encounter, encounter.order, known)
    if encounter.acting in order:
        return order.index(encounter.acting)
    done = len(_seen_in(encounter, encounter.order[: encounter.turn], known))
    begun = encounter.begun.get(encounter.round, ())
    places = (*range(done, len(order)), *reversed(range(done)))
    return next((place for place in places if order[place] in begun), max(0, done - 1))


def _none_of(name: str) -> Rule:
    return lambda model, known: known.only(getattr(model, name), lambda _: False)


SHARED: Mapping[type[Model], WhoSees] = {
    Campaign: WhoSees(
        "game id name solo session in_session packs rules world characters trash board exchanges colours",
        gm="received pages page_trash cache_trash foes_as_entered last_seen",
        rules={
            "npcs": lambda campaign, known: [
                known.as_last_seen(each) for each in known.only(campaign.npcs, lambda npc: npc.is_known)
            ],
            "npc_trash": _none_of("npc_trash"),
            "caches": lambda campaign, known: known.only(campaign.caches, lambda cache: cache.is_found),
            "maps": lambda campaign, _: [plan] if (plan := campaign.map_in_play()) else [],
        },
    ),
    Board: WhoSees(
        rules={
            "clocks": lambda board, known: known.only(board.clocks, board.is_public),
            "encounters": lambda board, known: known.only(
                board.encounters, lambda encounter: encounter.stage is not Stage.PREPARED
            ),
            "clock_trash": _none_of("clock_trash"),
            "encounter_trash": lambda board, known: known.only(
                (deleted.encounter for deleted in board.encounter_trash), lambda _: False
            ),
        },
    ),
    Cache: WhoSees("id name is_found finds", gm="gm_notes encounter"),
    Find: WhoSees("gear supply amount"),
    Clock: WhoSees("id name size filled encounter", gm="secret is_threat"),
    Encounter: WhoSees(
        "id name stage round",
        gm="gm_notes begun remembered arrivals unseen lurking",
        rules={
            "cast": lambda encounter, known: _seen_in(encounter, encounter.cast, known),
            "out": lambda encounter, known: _seen_in(encounter, encounter.out, known),
            "orders": lambda encounter, known: [
                _seen_in(encounter, order, known) for order in encounter.orders
            ],
            "turn": _turn,
            "spotlight": lambda encounter, known: "".join(_seen_in(encounter, [encounter.spotlight], known)),
            "spent": lambda encounter, known: _the_partys(encounter.spent, known),
            "held": lambda encounter, known: _the_partys(encounter.held, known),
        },
    ),
    Spent: WhoSees("movement actions more_movement more_actions has_talked steps before_dragging"),
    Record: WhoSees("id name notes portrait emblem colour draft_step waivers", gm="gm_notes uncropped"),
    Uncropped: WhoSees(gm="picture portrait square"),
    Square: WhoSees(gm="left top side"),
    Character: WhoSees("pronouns status"),
    Npc: WhoSees(
        "to_players figures_revealed",
        gm="notes public_name tags strength behaviour look motive quirk is_home_known",
        figures="origin waivers",
        rules={
            "name": lambda npc, _: npc.name_for_players,
            "home": _home,
            "ties": lambda npc, _: [tie for tie in npc.ties if tie.is_known],
            "role_emblem": lambda npc, _: npc.emblem_for_players,
            "encounter": lambda npc, known: (
                npc.encounter if known.campaign.board.has_begun(npc.encounter) else ""
            ),
        },
    ),
    Tie: WhoSees("id character text is_known"),
    Outfitted: WhoSees("loadouts"),
    Loadout: WhoSees("id name placements"),
    Placement: WhoSees("place name thing units"),
    PlanStep: WhoSees("id"),
    # The players' pages are made by `notebook.book.for_players`, and only when they are asked for.
    Page: WhoSees(
        gm="id kind title tags passages is_known is_pinned properties source faction drafted origin"
    ),
    Drafted: WhoSees(gm="session digest"),
    Faction: WhoSees(gm="goal is_goal_known standing plans members force"),
    Member: WhoSees(gm="id is_known"),
    NoteSource: WhoSees(gm="vault path digest page_digest pictures"),
    Passage: WhoSees(gm="id text audience"),
    Entry: WhoSees("id name text origin pack"),
    Waiver: WhoSees("id rule value text why"),
    Version: WhoSees("source solo at digests knew goods"),
    HouseRules: WhoSees("starter_content"),
}
