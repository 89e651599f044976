"""The Starter adventures: whole, legal, secret, fair, and printed in two parts."""

import re
from functools import cache

import pytest

from skybuilder.adventures.written import adventure_of
from skybuilder.app.actions.adventures import add_adventure
from skybuilder.app.actions.encounters import end_encounter, start_encounter
from skybuilder.app.adventure_packs import gms_part, players_part
from skybuilder.app.new_campaigns import adventure_campaign, example_campaign
from skybuilder.app.sending import send
from skybuilder.basics.errors import NotPossible
from skybuilder.engine.table import Table, view
from skybuilder.exports.pdf import make_pdf
from skybuilder.forecast.fights import forecast
from skybuilder.forecast.snapshot import has_fights, snapshot_of
from skybuilder.games import INFOS, load_game
from skybuilder.games.fly_by_night.actions.voyage import set_course_for_port
from skybuilder.model.base import Origin
from skybuilder.model.maps import Token
from skybuilder.model.notebook import Audience, PageKind
from skybuilder.model.viewer import GM, PLAYERS
from skybuilder.notebook.links import links_in
from skybuilder.play import encounters
from skybuilder.play.lineup import lineup
from skybuilder.printing.paper import Paper
from skybuilder.storage.packs import campaign_content
from tests.support.pdf import assert_sound, carried, text_of

GAMES = [key for key in INFOS if adventure_of(key)]
every_game = pytest.mark.parametrize("game_id", GAMES)


@cache
def made(game_id):
    return adventure_campaign(load_game(game_id)).campaign


def opened(game_id):
    return Table(load_game(game_id), made(game_id), campaign_content)


def names_in(adventure):
    return [each.name for each in (*adventure.npc, *adventure.encounter, *adventure.cache, *adventure.clock)]


def test_each_of_the_five_games_has_one():
    assert len(GAMES) == 5


@every_game
def test_it_is_whole_legal_and_labelled(game_id):
    table, adventure = opened(game_id), adventure_of(game_id)
    campaign, notebook = table.campaign, view(table, GM).notebook
    assert len({view(table, GM).face(each).emblem for each in campaign.party()}) == len(campaign.party()) == 4
    assert not any(table.game.findings(each, campaign) for each in campaign.records())
    assert all("Starter" in each.notes for each in campaign.characters)
    assert all(each.origin is Origin.STARTER for each in (*campaign.npcs, *campaign.maps))
    assert all("Starter" in each.gm_notes for each in (*campaign.board.encounters, *campaign.caches))
    parts = (*campaign.pages, *campaign.npcs, *campaign.caches, *campaign.board.clocks)
    ids = [each.id for each in (*parts, *campaign.board.encounters)]
    assert len(ids) == len(set(ids)), "Two parts have the same name."
    pages = [notebook.page(key) for key in adventure.page_ids]
    assert all("Starter" in page.tags and page.passages[-1].audience is Audience.GM for page in pages)
    ports = {end for route in adventure.route for end in (route.start, route.end)}
    assert 3 <= sum(page.kind is PageKind.PLACE and page.title not in ports for page in pages) <= 5
    linked = {link.target for page in pages for link in links_in(page.text)}
    assert linked <= notebook.targets.keys()
    assert {each.id for each in (*pages[1:], *campaign.roster(), *campaign.board.encounters)} <= linked
    assert notebook.plan == pages[0]
    assert len(campaign.maps) == has_fights(game_id)
    for plan in campaign.maps:
        assert {each.id for each in campaign.party()} < plan.tokens.keys()


@every_game
@pytest.mark.parametrize("with_characters", [False, True])
def test_adding_it_tells_players_nothing_and_is_one_step(game_id, with_characters):
    table, adventure = example_campaign(load_game(game_id)), adventure_of(game_id)
    before, known = table.campaign, view(table, PLAYERS).campaign
    send(table, add_adventure.request(with_characters))
    after, players = table.campaign, view(table, PLAYERS)
    assert all(each in after.pages for each in before.pages) and after.rules == before.rules
    assert after.npcs[: len(before.npcs)] == before.npcs and after.world.records() == before.world.records()
    assert len(after.characters) == len(before.characters) + 4 * with_characters
    assert with_characters or players.campaign == known
    assert players.notebook.targets.keys().isdisjoint(adventure.ids.values())
    seen = players.campaign.model_dump_json() + repr(list(players.latest_entries()))
    assert not [key for key in adventure.ids.values() if key in seen]
    assert adventure.npc[0].name not in seen  # The villain.
    with pytest.raises(NotPossible, match="in this campaign already"):
        send(table, add_adventure.request(False))
    table.undo()
    assert table.campaign == before


def test_it_is_refused_while_starter_content_is_off():
    game = load_game("nightsky")
    campaign = game.new_campaign("Ours")
    campaign.rules.starter_content = False
    with pytest.raises(NotPossible, match="Offer Starter content"):
        send(Table(game, campaign, campaign_content), add_adventure.request(True))


@pytest.mark.parametrize("game_id", [key for key in GAMES if has_fights(key)])
def test_no_fight_is_hopeless_and_the_one_on_the_map_is_no_stroll(game_id):
    table = opened(game_id)
    for encounter in table.campaign.board.encounters:
        if table.campaign.foes(encounter.id):
            wins = forecast(snapshot_of(table, encounter.id), 60, 1).party_wins
            assert wins >= 0.4, encounter.name
            assert wins < 0.97 or not table.campaign.map_of(encounter.id), encounter.name


@every_game
def test_each_encounter_starts_and_shows_players_no_other_part(game_id):
    for encounter in made(game_id).board.encounters:
        table = opened(game_id)
        send(table, start_encounter.request(encounter.id))
        players = view(table, PLAYERS)
        present = {foe.id for foe in table.campaign.foes(encounter.id)} - set(encounter.out)
        assert {npc.id for npc in players.campaign.npcs} == present
        assert {clock.encounter for clock in players.campaign.board.clocks} <= {encounter.id}
        assert not players.campaign.caches and not any("Starter" in p.tags for p in players.notebook.pages)


@every_game
def test_the_two_parts_of_the_pack_are_apart(game_id):
    table, adventure = opened(game_id), adventure_of(game_id)
    players, gm = (make_pdf(part(table), Paper.A4) for part in (players_part, gms_part))
    assert not players.warnings and not gm.warnings
    assert_sound(players.pdf)
    assert "Page 2 of" not in text_of(players.pdf), "A sheet runs over."
    theirs, secret = text_of(players.pdf), text_of(gm.pdf)
    handouts = [each["title"] for each in adventure.page if each.get("kind") == "handout"]
    assert all(name in theirs for name in (*handouts, *(each.name for each in adventure.character)))
    assert theirs.count("Starter handout") == len(handouts)
    assert all(name in secret for name in (*names_in(adventure), *(each["title"] for each in adventure.page)))
    assert ("Map 1" in theirs) == ("GM's key" in secret) == has_fights(game_id)
    given = theirs + carried(players.pdf)
    assert "GM only" not in given and not any(each.name in given for each in adventure.encounter)
    for page in adventure.page:
        longest = max(re.split(r"[^\w ,]", page["secret"]), key=len).strip()
        assert longest not in given


def test_the_pack_has_the_gms_edits_and_nothing_else_of_the_campaign():
    table, adventure = example_campaign(load_game("fractal")), adventure_of("fractal")
    send(table, add_adventure.request(False))
    with table.change("Edit") as draft:
        draft.record(adventure.id_of("Verity Lisle")).name = "Prudence Ash"
        draft.discard_page(adventure.id_of("Nell's letter"))
    text = text_of(make_pdf(players_part(table) + gms_part(table), Paper.LETTER).pdf)
    assert "Prudence Ash" in text and "Verity Lisle" not in text and "I am not dead" not in text
    assert "Odile Marlowe" in text
    assert not any(name in text for name in ("Sexton Pell", "The mere rises", "The thirteenth stroke"))


def test_a_pack_printed_after_play_has_the_ended_encounters_as_they_were_prepared():
    table = opened("nightsky")

    def printed():
        return text_of(make_pdf(gms_part(table)[1:], Paper.A4).pdf)

    before = printed()
    for encounter in table.campaign.board.encounters:
        send(table, start_encounter.request(encounter.id))
        send(table, end_encounter.request({}))
        assert encounter.title in before
    assert printed() == before


def test_the_key_of_a_played_map_has_everyone_back_at_their_start():
    table = opened("nightsky")

    def places():
        return [(each.token.at, each.face) for each in gms_part(table)[2].maps[0].tokens]

    before, landing = places(), table.campaign.maps[0].encounter
    with table.change("Play") as draft:
        encounters.start(draft, landing)
        encounters.mark_out(draft, landing, draft.campaign.foes(landing)[-1].id, True)
        plan = draft.map(landing)
        draft.board.encounter(landing).orders = [list(reversed(plan.tokens))]
        plan.tokens = {**plan.tokens, draft.party()[0].id: Token(at=(8, 9))}
    send(table, end_encounter.request({}))
    assert places() == before


def test_nightskys_foes_have_vitality_to_mark_on_paper():
    table = opened("nightsky")
    text = text_of(make_pdf(gms_part(table)[1:2], Paper.A4).pdf)
    foes = [foe for each in table.campaign.board.encounters for foe in table.campaign.foes(each.id)]
    assert text.count("Vitality lost") == len(foes)


def test_the_names_of_corvanes_crew_do_not_tell_who_they_are():
    table = opened("fragile-sky")
    send(table, start_encounter.request(table.campaign.maps[0].encounter))
    names = [npc.title for npc in view(table, PLAYERS).campaign.npcs]
    assert len(names) == 4 and not any("scav" in name.lower() for name in names)


def test_nightskys_ready_characters_can_lift_their_weapons():
    for who in made("nightsky").party():
        assert all(weapon.heft <= who.current("strength") for weapon in who.weapons), who.name


def test_the_drowned_are_the_villages_own_and_not_their_template():
    campaign = made("nightsky")
    callers = campaign.foes(adventure_of("nightsky").id_of("Callers at midnight"))
    assert len({foe.look for foe in callers}) == 4 and {foe.motive for foe in callers} == {"The fare"}


def test_the_voyage_to_tarry_is_charted_and_only_the_berth_is_known():
    table = opened("fly-by-night")
    players = view(table, PLAYERS)
    assert [p.title for p in players.notebook.pages if p.kind is PageKind.PLACE] == ["Pennyroyal Junction"]
    assert len(players.campaign.world.ports) == 1 and not players.campaign.world.routes
    send(table, set_course_for_port.request(adventure_of("fly-by-night").id_of("Tarry")))
    assert table.campaign.world.journey.distance == 6


def test_a_foe_who_was_overcome_is_no_reserve_in_the_pack():
    table = opened("fractal")
    scene = table.campaign.board.encounters[0].id
    beaten, late = (foe.id for foe in table.campaign.foes(scene))
    with table.change("Play") as draft:
        encounters.mark_out(draft, scene, late, True)
        encounters.start(draft, scene)
        encounters.mark_out(draft, scene, beaten, True)
    assert [each.sidelined for each in lineup(table, GM, scene) if each.sidelined] == ["Out", "Reserve"]
    send(table, end_encounter.request({}))
    assert text_of(make_pdf(gms_part(table), Paper.A4).pdf).count("In reserve") == 1
