"""The way from an open campaign to its printed maps."""

from collections.abc import Collection
from functools import partial
from typing import Any

from skybuilder.engine.draft import Draft
from skybuilder.engine.gate import Gate
from skybuilder.engine.revealing import meet_those_present
from skybuilder.engine.table import AnyTable, view
from skybuilder.engine.view import AnyView
from skybuilder.exports.map_tiles import MapPrint, PrintedToken
from skybuilder.model.board import Encounter, Stage
from skybuilder.model.campaign import Campaign
from skybuilder.model.maps import Map
from skybuilder.model.sealing import seal
from skybuilder.model.viewer import GM, PLAYERS, Viewer
from skybuilder.play.rules import play_rules
from skybuilder.play.tokens import space_length, standing

_AnyCampaign = Campaign[Any, Any, Any]


def map_prints(
    table: AnyTable,
    encounter_ids: Collection[str],
    *,
    key: bool = False,
    tiled: bool = True,
    tokens: bool = True,
    asker: Viewer = GM,
) -> list[MapPrint]:
    """Those encounters' maps, as the players would see them if each were running, or as the GM's key.

    Players who ask get only the map in play, and no key. To them, one that has not begun has only a number.
    """
    own, players = view(table, asker), view(table, PLAYERS)
    chosen = [(each, own.campaign.map_of(each.id)) for each in own.campaign.board.encounters]
    prints: list[MapPrint] = []
    for encounter, whole in chosen:
        if whole is None or encounter.id not in encounter_ids:
            continue
        begun, known = _as_if_running(table, encounter)
        is_key, shown = key and asker.is_gm, known.map_in_play()
        assert shown is not None
        seen, campaign, plan = (own, begun, whole) if is_key else (players, known, shown)
        is_named = is_key or encounter.stage is not Stage.PREPARED
        prints.append(
            MapPrint(
                encounter.title if is_named else f"Map {len(prints) + 1}",
                plan,
                _tokens(seen, campaign, plan, shown) if tokens else [],
                partial(seen.map_picture, plan),
                _scale(campaign, plan),
                is_key,
                tiled,
            )
        )
    return prints


def _as_if_running(table: AnyTable, encounter: Encounter) -> tuple[_AnyCampaign, _AnyCampaign]:
    """The whole, and what the gate would let through. In both, foes have the numbers that they start with."""
    if encounter.stage is Stage.RUNNING:
        return table.campaign, table.gate.known(table.campaign).shown
    draft = Draft(table.game, table.campaign, table.content_source)
    if running := draft.board.running:
        running.stage = Stage.OVER
    draft.board.encounter(encounter.id).stage = Stage.RUNNING
    if encounter.stage is Stage.PREPARED:
        meet_those_present(draft)
    gate: Gate[Any, Any, Any] = Gate(table.game.secrecy)
    known = gate.known(seal(draft.campaign))
    return known.campaign, known.shown


def _tokens(seen: AnyView, campaign: _AnyCampaign, plan: Map, shown: Map) -> list[PrintedToken]:
    """The party and then the foes, each from the top left, so that their order tells nothing."""
    found = [
        PrintedToken(token, who.title, seen.face(who), who.id not in shown.tokens)
        for who, token in standing(campaign, plan)
    ]
    return sorted(found, key=lambda each: (each.face.is_foe, each.token.at[::-1]))


def _scale(campaign: _AnyCampaign, plan: Map) -> str:
    scale = play_rules(campaign.game).scale
    if scale is None:
        return ""
    return f"A space is {space_length(campaign, plan):g} m" if scale.in_metres else "A space is a step"
