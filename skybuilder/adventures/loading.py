"""Putting an adventure into a campaign. All is the GM's secret, but for the ready party and its berth."""

from random import Random
from typing import Any

from skybuilder.adventures.written import Adventure, Figures, WrittenEncounter, WrittenNpc, adventure_of
from skybuilder.basics.errors import NotPossible
from skybuilder.engine.creation import finish, start_character
from skybuilder.engine.draft import AnyDraft
from skybuilder.engine.game import Chooser
from skybuilder.games import INFOS, game_module
from skybuilder.maps.starters import drawn_map
from skybuilder.model.base import Origin
from skybuilder.model.board import Clock, Encounter
from skybuilder.model.campaign import Campaign, Npc, Tie
from skybuilder.model.notebook import Page, PageKind
from skybuilder.model.word_lists import role_emblems
from skybuilder.play.caches import add_cache
from skybuilder.play.example_worlds import write_on
from skybuilder.play.foes import add_foes, cast
from skybuilder.play.roster import from_template
from skybuilder.play.rules import play_rules
from skybuilder.play.tokens import place_the_rest

_AnyCampaign = Campaign[Any, Any, Any]
STARTER = "Starter"


def require_adventure(game_id: str) -> Adventure:
    if (adventure := adventure_of(game_id)) is None:
        raise NotPossible(f"{INFOS[game_id].title} has no Starter adventure.")
    return adventure


def holds_adventure(campaign: _AnyCampaign) -> bool:
    """Whether any part of its game's adventure is in it, or in its trash."""
    adventure, board = adventure_of(campaign.game), campaign.board
    parts: tuple[Any, ...] = (
        *campaign.pages,
        *campaign.page_trash,
        *campaign.npcs,
        *campaign.npc_trash,
        *campaign.caches,
        *campaign.cache_trash,
        *board.clocks,
        *board.clock_trash,
        *board.encounters,
        *(each.encounter for each in board.encounter_trash),
    )
    return adventure is not None and not {each.id for each in parts}.isdisjoint(adventure.ids.values())


def load_adventure(draft: AnyDraft, *, with_characters: bool) -> None:
    """It changes nothing that is there already, even under the same name."""
    adventure = require_adventure(draft.campaign.game)
    if holds_adventure(draft.campaign):
        raise NotPossible(f"{adventure.title} is in this campaign already. What you deleted is in the trash.")
    if not draft.rules.starter_content:
        raise NotPossible("The adventure is Starter content. Turn on “Offer Starter content” in House rules.")
    ids = adventure.ids
    party = _add_characters(draft, adventure) if with_characters else {}
    for npc in adventure.npc:
        draft.add_npc(_named(draft, npc, ids, party))
    for clock in adventure.clock:
        draft.board.clocks.append(Clock(id=ids[clock.name], name=clock.name, size=clock.size, secret=True))
    for encounter in adventure.encounter:
        _prepare(draft, encounter, ids)
    for cache in adventure.cache:
        where, notes = cache.encounter and ids[cache.encounter], f"{STARTER}. {cache.gm_notes}"
        add_cache(draft, cache.name, cache.finds, where, notes).id = ids[cache.name]
    pages = [
        Page(id=ids[each["title"]], kind=each.get("kind", PageKind.PLACE), title=each["title"])
        for each in adventure.page
    ]
    for page, written in zip(pages, adventure.page, strict=True):
        write_on(page, written, ids)
        page.tags, page.origin = [STARTER, adventure.title], Origin.STARTER
    draft.add_pages(pages)
    if routes := [(ids[each.start], ids[each.end], each.length) for each in adventure.route]:
        game_module(draft.campaign.game, "ready_made").chart_routes(draft, routes, berth=with_characters)
    draft.lines.clear()
    draft.log(adventure.title, about=pages[0].id)


def _add_characters(draft: AnyDraft, adventure: Adventure) -> dict[str, str]:
    """Gives their ids by name. These are new each time, as characters travel between campaigns."""
    ready, ids = game_module(draft.campaign.game, "ready_made"), {}
    if adventure.world:
        ready.choose_world(draft, adventure.world)
    for written in adventure.character:
        who = start_character(draft)
        who.name, who.pronouns, who.emblem = written.name, written.pronouns, written.emblem
        who.notes = f"{written.notes}\n\nA {STARTER} character, for {adventure.title}."
        ready.choose(draft, who, written.choices)
        finish(draft, who)
        ids[who.name] = who.id
    draft.game.arrive(draft.campaign)
    return ids


def _built(draft: AnyDraft, figures: Figures, name: str) -> Npc:
    if figures.template:
        npc = from_template(draft, figures.template)
    else:
        campaign, rules = draft.campaign, play_rules(draft.campaign.game).npcs
        chooser = Chooser(Random(name), draft.content, campaign.world, campaign.rules, ())
        strength = figures.strength or next(iter(rules.strengths))
        npc = rules.build(figures.role, strength, chooser).clone()
        npc.strength = rules.strengths[strength]
        npc.origin, npc.role_emblem = Origin.STARTER, role_emblems(campaign.game).get(figures.role, "")
    npc.name = name or npc.name
    return npc.model_validate(npc.model_dump(mode="json") | figures.figures)


def _named(draft: AnyDraft, written: WrittenNpc, ids: dict[str, str], party: dict[str, str]) -> Npc:
    npc = _built(draft, written, written.name)
    npc.id, npc.home, npc.tags = ids[written.name], written.home and ids[written.home], []
    npc.look, npc.motive, npc.quirk = written.look, written.motive, written.quirk
    npc.behaviour, npc.gm_notes = written.behaviour or npc.behaviour, written.gm_notes
    npc.ties = [Tie(character=party[name], text=text) for name, text in written.ties.items() if name in party]
    return npc


def _prepare(draft: AnyDraft, written: WrittenEncounter, ids: dict[str, str]) -> None:
    key, board = ids[written.name], draft.board
    board.encounters.append(Encounter(id=key, name=written.name, gm_notes=f"{STARTER}. {written.gm_notes}"))
    board.clocks += [
        Clock(id=ids[n], name=n, size=size, encounter=key, is_threat=n in written.threats)
        for n, size in (written.clocks | written.threats).items()
    ]
    for foe in written.foes:
        if foe.npc:
            named = next(each for each in draft.campaign.npcs if each.id == ids[foe.npc])
            cast(draft, key, named, arrives=foe.arrives)
        else:
            add_foes(draft, key, _built(draft, foe, foe.name), foe.number, arrives=foe.arrives)
    if written.map:
        plan = drawn_map({"name": written.name, **written.map})
        plan.encounter = key
        draft.campaign.maps.append(plan)
        place_the_rest(draft, key)
