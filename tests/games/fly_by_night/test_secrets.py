"""The GM's forces, discoveries and notes, and a foe's plans and figures, stay with the GM."""

from pathlib import Path

import pytest

from skybuilder.app.outlets import recap, select
from skybuilder.app.sending import send
from skybuilder.basics.errors import NotPossible
from skybuilder.engine import revealing
from skybuilder.engine.table import view
from skybuilder.exports.pdf import make_pdf
from skybuilder.exports.recap_formats import as_markdown
from skybuilder.exports.sent_files import attachments
from skybuilder.games.fly_by_night.actions import forces, npcs, voyage
from skybuilder.games.fly_by_night.actions.choices import choose_entry
from skybuilder.games.fly_by_night.content import Discovery, Force
from skybuilder.games.fly_by_night.forces import every_standing
from skybuilder.games.fly_by_night.game import GAME
from skybuilder.games.fly_by_night.model import Journey, Level, Meeting, SecretStanding, Ship, Sighting
from skybuilder.games.fly_by_night.npc import NpcClock
from skybuilder.games.fly_by_night.play.actions import action_roll, fortune_roll
from skybuilder.games.fly_by_night.play.consequences import consequence_roll
from skybuilder.games.fly_by_night.play.travel import travel_roll
from skybuilder.games.fly_by_night.play.upkeep import caper_roll
from skybuilder.games.fly_by_night.stats import Action, Stat
from skybuilder.model.viewer import PLAYERS, Viewer
from skybuilder.packs.held import holdings
from skybuilder.packs.kinds import load_kinds
from skybuilder.printing.paper import Paper
from skybuilder.storage.campaign_file import CampaignFile
from skybuilder.storage.sky_format import encode
from tests.games.fly_by_night.crew import crew, hand, member, scene
from tests.support.exports import character_file, order
from tests.support.pdf import text_of
from tests.support.rolls import last_throw, plan, play_out, verdicts
from tests.support.secrets import (
    MARK,
    assert_nothing_leaks,
    assert_plans_alike,
    assert_play_alike,
    outlets,
    twins,
)


@pytest.fixture
def table():
    table = crew("steel", ship=True)
    with table.change("Plot") as draft:
        reef = Discovery(name="Reef", text="SECRET", complications=["SECRET"])
        sighting = Sighting(discovery=reef, meeting=Meeting.HAZARD)
        draft.world.journey = Journey(destination="Port", sighting=sighting)
        draft.world.ship.gm_notes = "SECRET"
        draft.world.laid_up.append(Ship(name="The Wreck", gm_notes="SECRET"))
    assert encode(table).count(b"SECRET") == 4
    return table


def everyone(table):
    return [record.id for record in (*table.campaign.records(), *table.campaign.world.laid_up)]


def test_no_file_for_others_holds_it(table):
    files = attachments([select(table, everyone(table))]).values()
    for data in (*files, character_file(table, member(table).id)):
        assert b"Ada" in data and b"SECRET" not in data and b"The Wreck" not in data


@pytest.mark.parametrize("cards", [False, True])
def test_no_page_for_players_prints_it(table, cards):
    text = text_of(
        make_pdf([order(table, everyone(table), cards, reference=True, back_page=True)], Paper.A4).pdf
    )
    assert "The Kettle" in text and "SECRET" not in text


def test_the_gms_page_has_the_discoverys_complication_and_no_notes_unasked(table):
    text = " ".join(text_of(make_pdf([order(table, gm_page=True)], Paper.A4).pdf).split())
    assert "Reef (at hand) SECRET" in text and text.count("SECRET") == 1


def test_the_recap_names_the_discovery_and_no_more(table):
    send(table, voyage.fly_on.request())
    told = as_markdown(recap(table, 0))
    assert "Reef" in told and "SECRET" not in told


def secrets(draft, rng):
    force = Force(name=f"{MARK} cabal", text=f"{MARK} text", complications=[f"{MARK} move"])
    draft.world.secret_standings += [
        SecretStanding(force=force, reputation=2),
        SecretStanding(
            force=force.model_copy(update={"id": "the-empire", "name": "The Empire"}), reputation=-3
        ),
    ]


def figures(foe, rng):
    """Its clocks are too long for a few rolls to fill, so that both twins' foes stay on their feet."""
    # A complication has no mark, since the GM may choose it and so tell it. The twins still differ in it.
    foe.complications, foe.coin = ["Spring a trap"], rng.randrange(9)
    foe.level, foe.stat = rng.choice(list(Level)), rng.choice(list(Stat))
    foe.clocks = [NpcClock(name=f"{MARK} plan"), *(c for c in foe.clocks if c.damage)]
    for clock in foe.clocks[1:]:
        clock.name, clock.size = f"{MARK} wounds", 24


@pytest.mark.parametrize("seed", range(3))
def test_twins_look_and_play_alike(seed):
    first, second = twins(GAME, seed, secrets=secrets, figures=figures)
    with first.change("Toughen") as draft:
        for foe in first.campaign.npcs:
            for clock in draft.record(foe.id).clocks:
                clock.size = 23
    assert outlets(first) == outlets(second)
    assert_plans_alike(first, second, seed)
    assert_play_alike(first, second, seed)
    assert_nothing_leaks(second, seed)


def public(table):
    return str(outlets(table)) + view(table, PLAYERS).undo_name


def clocks_seen(table, foe):
    return [clock.name for clock in view(table, PLAYERS).campaign.find(foe).clocks]


def test_a_plan_is_not_named_until_that_very_clock_is_revealed(table):
    foe = scene(table, "captain-marrow")
    with table.change("Her double") as draft:
        double = draft.add_npc(draft.record(foe).model_copy(update={"id": "double"}, deep=True).clone())
        revealing.reveal(draft, double.id)
    plot = {"Clock": f"{foe}/c1"}
    play_out(table, fortune_roll(foe), plot, [(6, 1, 1)])
    assert "Cuts out" in str(table.journal[-1].lines) and "Cuts out" not in public(table)
    send(table, npcs.reveal_npc_clock.request(foe, "c1"))
    assert next(iter(view(table, PLAYERS).latest_entries())).text == "Now known: Cuts out the cargo"
    assert (clocks_seen(table, foe), clocks_seen(table, "double")) == (["Cuts out the cargo"], [])
    play_out(table, fortune_roll(foe), plot, [(4, 1, 1)], gm=False)
    assert "Marks 2 segments on “Cuts out the cargo”" in as_markdown(recap(table, 0))
    table.undo()
    table.undo()
    assert "Cuts out" not in public(table)


def test_figures_show_every_clock_but_one_that_was_hidden(table):
    foe = scene(table, "captain-marrow")
    with table.change("Reveal") as draft:
        draft.record(foe).figures_revealed = True
    assert clocks_seen(table, foe) == ["Beaten", "Cuts out the cargo"]
    send(table, npcs.hide_npc_clock.request(foe, "c1"))
    send(table, npcs.tick_npc_clock.request(foe, "c1", 3))
    play_out(table, fortune_roll(foe), {"Clock": f"{foe}/c1"}, [(6, 1, 1)])
    assert clocks_seen(table, foe) == ["Beaten"] and "Cuts out" not in public(table)


def test_a_blow_shows_its_odds_and_the_foes_state_but_no_clock(table):
    foe, ada = scene(table), hand(table, 0, brawl=1)
    send(table, npcs.add_npc_clock.request(foe, "SECRET", 4, True))
    states = []
    for _ in range(2):
        blow = play_out(table, action_roll(ada, Action.BRAWL), {"Clock": "Damage to Boarder"}, [[6]], False)
        assert last_throw(blow).forecast.odds and "SECRET" not in str(blow.steps)
        states.append(view(table, PLAYERS).state(foe))
    for _ in range(2):
        blow = play_out(table, action_roll(ada, Action.BRAWL), {"Clock": "Damage to Boarder"}, [[6]], False)
    assert (states, verdicts(blow)[-1]) == (["hurt", "hurt"], "Boarder is beaten")
    assert view(table, PLAYERS).state(foe) == "beaten" and "Beaten" not in public(table)


def test_players_get_a_discoverys_name_and_description_alone(table):
    send(table, voyage.fly_on.request())
    hand(table, 0, study=1)
    hand(table, 1, tinker=1)
    send(table, voyage.assign_best.request())
    rolling = play_out(table, travel_roll(), faces=[[4], [1]], gm=False)
    met, seen = table.campaign.world.journey.sighting.discovery, view(table, PLAYERS)
    assert [each.name for each in table.content.all(Discovery) if each.name in str(rolling.steps)] == [
        met.name
    ]
    assert met.complications and not any(move in public(table) for move in met.complications)
    assert seen.campaign.world.journey.sighting.discovery.text == met.text and not seen.content.all(Discovery)


@pytest.fixture
def cabal(table):
    send(table, forces.add_force.request(Force(id="cabal", name="The Cabal", text="They hum.")))
    return table.campaign.world.secret_standings[0].id


def ships_sheet(table):
    return text_of(make_pdf([order(table, [table.campaign.world.ship.id])], Paper.A4).pdf)


def test_the_gms_force_is_secret_until_revealed_and_can_be_hidden_again(table, cabal):
    send(table, forces.set_reputation.request(cabal, -1))
    play_out(table, caper_roll(), {"Force": "The Cabal", "The caper": "Crossed them"})
    play_out(table, consequence_roll(kind="terror", cause="The Cabal: Hum", source_id=cabal))
    assert "Cabal" in str(table.journal[-1].lines) and "gains 2 terror" in public(table)
    assert "Cabal" not in public(table) + ships_sheet(table) + str(plan(table, caper_roll(), gm=False).steps)
    send(table, forces.reveal_force.request("cabal"))
    assert "They hum." in ships_sheet(table) and "The crew learns of The Cabal" in public(table)
    assert "Revealed: The Cabal" in as_markdown(recap(table, 0))
    read = list(view(table, PLAYERS).latest_entries())
    send(table, forces.hide_force.request("cabal"))
    assert "Cabal" not in ships_sheet(table) and list(view(table, PLAYERS).latest_entries()) == read
    table.undo()
    assert table.campaign.world.standings[-1].reputation == -2


def test_a_player_who_writes_the_same_name_learns_nothing(table, cabal):
    ada = member(table).id
    send(table, choose_entry.request(ada, Force(name="the cabal")), sender=Viewer(character=ada))
    assert "the cabal" in public(table) and "They hum" not in public(table)
    with pytest.raises(NotPossible, match="bound to"):
        send(table, forces.hide_force.request(member(table).force.id))
    send(table, forces.reveal_force.request("cabal"))
    assert member(table).force.text == "They hum." and len(every_standing(table.campaign)) == 2


@pytest.mark.parametrize("keep_secret", [True, False])
def test_a_secret_merged_with_a_known_force_is_known(table, cabal, keep_secret):
    pair = ("the-empire", cabal) if keep_secret else (cabal, "the-empire")
    send(table, forces.merge_forces.request(*pair, 2))
    (only,) = every_standing(table.campaign)
    assert (only.force, only.reputation) == (member(table).force, 2) and "They hum." in only.force.text
    assert only.force.name == ("The Cabal" if keep_secret else "The Empire")


def test_forces_in_a_released_file_stay_known():
    table = CampaignFile(Path(__file__).parents[2] / "formats/1/fly-by-night.sky").table
    known = every_standing(view(table, PLAYERS).campaign)
    assert known and known == every_standing(table.campaign)


def test_updating_a_discovery_from_its_pack_tells_no_complication(table):
    stale = table.content.take(Discovery, "ghost-ship").model_copy(update={"text": "", "complications": []})
    send(table, voyage.rewrite_discovery.request(stale))
    held = holdings(table.campaign.world.journey, load_kinds("fly-by-night"), table.content)
    send(table, voyage.update_skies_from_packs.request([each.key for each in held]))
    move = table.campaign.world.journey.sighting.discovery.complications[0]
    assert move not in public(table)


def test_a_secret_forces_complication_that_costs_nothing_leaves_the_players_no_entry(table, cabal):
    before = outlets(table)
    play_out(table, consequence_roll(kind="story", cause="The Cabal: Hum", source_id=cabal))
    assert "The Cabal: Hum" in table.journal[-1].told and outlets(table) == before
