"""The way from a campaign that holds an adventure to its printed pack. It has the GM's edits."""

from collections.abc import Iterable
from functools import partial

from skybuilder.adventures.loading import STARTER, require_adventure
from skybuilder.app.map_prints import map_prints
from skybuilder.app.outlets import select
from skybuilder.app.page_prints import players_view_of
from skybuilder.basics.words import dotted, listed
from skybuilder.engine.draft import Draft
from skybuilder.engine.table import AnyTable, Table, view
from skybuilder.exports.booklet import PagePrint, PageSelection
from skybuilder.exports.pdf import Order
from skybuilder.model.board import Board, Encounter, Stage
from skybuilder.model.campaign import Npc
from skybuilder.model.notebook import Page, PageKind
from skybuilder.model.viewer import GM
from skybuilder.play.caches import goods_in
from skybuilder.play.foes import rounds_of_arrival
from skybuilder.play.tokens import place_the_rest


def _pages(table: AnyTable) -> list[Page]:
    """Those that are left, in the adventure's order."""
    held = {page.id: page for page in view(table, GM).notebook.pages}
    return [held[key] for key in require_adventure(table.campaign.game).page_ids if key in held]


def players_part(table: AnyTable, *, tiled: bool = False) -> list[Order]:
    """The party's sheets, and then the handouts and bare maps, for the GM to give out in their time."""
    ids = require_adventure(table.campaign.game).ids.values()
    handouts = [
        PagePrint(page.id, partial(players_view_of, table, page.id, GM))
        for page in _pages(table)
        if page.kind is PageKind.HANDOUT
    ]
    return [
        Order(select(table, (each.id for each in table.campaign.at_the_table()))),
        Order(select(table), pages=handouts, maps=map_prints(table, ids, tiled=tiled, tokens=False)),
    ]


def _unplayed(ended: Encounter, foes: Iterable[Npc]) -> Encounter:
    """As it was prepared, since a pack is the whole adventure and the GM's page leaves out what is over."""
    arrivals = rounds_of_arrival(ended)
    never_came = (foe.id for foe in foes if ended.has_in_reserve(foe))
    prepared = {"stage": Stage.PREPARED, "arrivals": arrivals, "out": [*arrivals, *never_came]}
    return ended.model_copy(update=prepared | {"orders": []})


def gms_part(table: AnyTable) -> list[Order]:
    """The pages and caches, the encounters beside the party's numbers, the NPCs' cards and the maps' keys."""
    campaign, adventure = table.campaign, require_adventure(table.campaign.game)
    ids = set(adventure.ids.values())
    caches = [
        (cache.title, cache.gm_notes, listed(f"{g.name} ×{g.amount}" for g in goods_in(campaign, cache)))
        for cache in campaign.caches
        if cache.id in ids
    ]
    about = dotted(f"A {STARTER} adventure", "Written for Skybuilder, and not by the game's author")
    excerpt = PageSelection(view(table, GM), adventure.title, about, adventure.pitch, _pages(table), caches)
    # The GM's page would otherwise have the rest of the campaign, and a plan that is printed already.
    ended = {each.id for each in campaign.board.encounters if each.stage is Stage.OVER}
    board = Board(
        clocks=[
            each.model_copy(update={"filled": 0}) if each.encounter in ended else each
            for each in campaign.board.clocks
            if each.id in ids or each.encounter in ids
        ],
        encounters=[
            _unplayed(each, campaign.foes(each.id)) if each.id in ended else each
            for each in campaign.board.encounters
            if each.id in ids
        ],
    )
    fresh = {(npc.id, npc.encounter): npc for npc in campaign.foes_as_entered if npc.encounter in ended}
    npcs = [fresh.get((npc.id, npc.encounter), npc) for npc in campaign.npcs]
    alone = campaign.model_copy(update={"board": board, "pages": [], "npcs": npcs})
    draft = Draft(table.game, alone, table.content_source)
    for key in (plan.encounter for plan in campaign.maps if plan.encounter in ended & ids):
        draft.map(key).tokens = {}
        place_the_rest(draft, key)
    trimmed = Table(table.game, draft.campaign, table.content_source, (), table.portraits, table.pictures)
    return [
        Order(select(table), excerpts=[excerpt]),
        Order(select(trimmed, gm_notes=True), gm_page=True),
        Order(
            select(table, (npc.id for npc in campaign.npcs if npc.id in ids), gm_notes=True),
            maps=map_prints(trimmed, ids, key=True, tiled=False),
        ),
    ]
