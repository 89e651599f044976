"""Writes the present format's files: `python -m tests.formats.make [GAME ...]`."""

import os
from argparse import ArgumentParser
from contextlib import suppress
from io import BytesIO
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from PIL import Image

from skybuilder.app.actions import maps, tokens
from skybuilder.app.actions.goods import hand_over
from skybuilder.app.new_campaigns import random_campaign
from skybuilder.basics.errors import SkybuilderError
from skybuilder.engine.creation import random_character, start_character
from skybuilder.games import INFOS, load_game
from skybuilder.journal.entry import JournalEntry
from skybuilder.model.board import Clock, Encounter
from skybuilder.model.campaign import Status
from skybuilder.model.content import Entry, NpcTemplate, Pack
from skybuilder.model.maps import LETTERS, Layer, Map, Picture
from skybuilder.model.milestones import Matter, Milestone
from skybuilder.model.problems import Waiver
from skybuilder.model.versions import stamped
from skybuilder.play import encounters
from skybuilder.play.caches import add_cache, random_finds
from skybuilder.play.free_roll import free_roll
from skybuilder.play.rolling import Rolling
from skybuilder.play.rules import STASH, play_rules
from skybuilder.storage.json_file import FORMAT_VERSION
from skybuilder.storage.packs import built_in_content, encode_pack
from skybuilder.storage.picture_reading import read_large_picture
from skybuilder.storage.sky_format import encode
from tests.formats.fields import every_field, filled_fields, top_up
from tests.games.test_rolls_at_random import any_house_rules, play_any_way, turn_encounter
from tests.support.arranging import arranging
from tests.support.campaigns import contract_of, filled, play, with_secrets

FOLDER = Path(__file__).parent / str(FORMAT_VERSION)


def _join(table, rng):
    jpeg = BytesIO()
    Image.radial_gradient("L").resize((48, 48)).convert("RGB").save(jpeg, "JPEG")
    portrait = table.keep_portrait(jpeg.getvalue())
    with table.change("Two more join", enforce=False) as draft:
        new = draft.add(filled(table.game, contract_of(table.game)).campaign.characters[0].clone())
        new.name, new.pronouns, new.notes = "Łucja 李明 <the Red> & Co", "she/her", "Two\nlines"
        new.waivers.append(Waiver(rule="x", value=2, text="One too many", why="Earned it"))
        random_character(draft, rng)
        for record in (new, draft.record(draft.campaign.roster()[0].id), *draft.world.records()):
            record.portrait = portrait
        versions = stamped([], "elsewhere", True, {"Notes": "ab"}, goods={"gear": {"credits": ("", 4)}})
        draft.campaign.exchanges = {new.id: stamped(versions, draft.campaign.id, False, {"Notes": "cd"})}


def _fight(table, rng):
    rules = play_rules(table.campaign.game)
    with table.change("A fight", enforce=False) as draft:
        templates = draft.content.all(NpcTemplate)
        for template in rng.sample(templates, min(3, len(templates))):
            draft.add_npc(template.make()).tags = ["ready-made"]
        turn_encounter(draft, rng)
    if rules.turns:
        play_any_way(table, encounters.order_roll(next_round=True), rng)
    everyone = (None, *table.campaign.records(), *table.campaign.npcs)
    rolls = [roll for who in everyone for roll in rules.rolls(who, table.campaign)]
    for roll in rng.sample(rolls, min(30, len(rolls))):
        play_any_way(table, roll, rng)
    with suppress(SkybuilderError), table.change("Next turn", enforce=False) as draft:
        running = draft.board.running
        running.out.append(draft.campaign.foes(running.id)[-1].id)
        if rules.turns:
            encounters.next_turn(draft)


def _map(table):
    Image.linear_gradient("L").resize((26, 18)).save(drawn := BytesIO(), "PNG")
    key = table.pictures.add(read_large_picture(drawn.getvalue()).data)
    with table.change("A map", enforce=False) as draft:
        fight = draft.campaign.board.running.id
        picture = Picture(key=key, left=-500, top=-500, width=13_000, height=9000)
        maps.set_map(draft, fight, Map(name="The yard", columns=12, rows=8, picture=picture))
        for column, layer in enumerate(Layer, 3):
            maps.paint_map(draft, fight, layer, LETTERS[layer][-1], [(column, 1), (column, 2)])
        maps.draw_walls(draft, fight, [(6000, 0, 6000, 8000)])
        maps.add_door(draft, fight, (6000, 4000, 6000, 5000))
        tokens.place_everyone(draft, fight)


def _call_dice(table):
    rolling = Rolling(table, free_roll("3d6"))
    rolling.answers.purpose = "To lift the gate"
    rolling.throw(rolling.waiting_throw, rolling.waiting_throw.read({0: "total 11"}), None)
    rolling.set_aside()
    rolling.apply()


def _tidy_up(table, rng):
    with table.change("Second thoughts", enforce=False) as draft:
        any_house_rules(draft, rng)
        draft.campaign.packs, draft.campaign.received = {"my-content": False}, "0" * 64
        dropped = Encounter(name="The ford", gm_notes="Never run")
        draft.board.encounters.append(dropped)
        draft.board.clocks.append(Clock(name="Flood", encounter=dropped.id, filled=1))
        encounters.add_foes(draft, dropped.id, draft.campaign.roster()[0])
        encounters.remove(draft, dropped.id)
        random_character(draft, rng).status = Status.RETIRED
        start_character(draft)
    with table.change("Hand over", enforce=False) as draft:
        held = play_rules(draft.campaign.game).goods.held
        holders = (*draft.campaign.party(), *draft.campaign.npcs)
        giver, good = next((who.id, good) for who in holders for good in held(draft.campaign, who.id))
        hand_over(draft, giver, STASH, {good.key: 1})
    with table.change("A cache") as draft:
        finds = random_finds(draft.campaign, draft.content, Random(1), 7)
        add_cache(draft, "The locker", finds, draft.campaign.board.running.id, "Trapped").is_found = True
    with table.change("Add note") as draft:
        draft.note("Taken back")
    table.undo()


def _leave_threads(table):
    """Random play seldom takes an advance back, or ends a session with a clock running."""
    who = table.campaign.characters[0]
    taken_back = Milestone(
        matter=Matter.ADVANCE, words="grew", subject=who.id, who=who.title, key="a", withdraws=True
    )
    thread = Milestone(matter=Matter.CLOCK, words="“{}” stands at 1 of 6", link="flood", name="Flood")
    table.journal.append(JournalEntry(text="Session 1 ends", milestones=(taken_back,), threads=(thread,)))


def campaign(game):
    """Real play fills most of it."""
    table, rng = with_secrets(game), Random(1)
    _join(table, rng)
    play(table, contract_of(game), 1, 40)
    _fight(table, rng)
    _map(table)
    _call_dice(table)
    _tidy_up(table, rng)
    _leave_threads(table)
    table.campaign = table.campaign.clone()  # So that no two of its parts are one object.
    return table


def pack(game):
    """Each built-in entry that fills a field which those before it leave empty."""
    entries = []
    for entry in built_in_content(game).all(Entry):
        if filled_fields(entry) - filled_fields(entries):
            entries.append(entry.model_copy(update={"name": f"Our {entry.name}"}, deep=True))
    head = {"id": "our-table", "name": "Our table", "edition_of": "our-first-table"}
    return Pack[game.entry](format_version=FORMAT_VERSION, game=game.info.id, entries=entries, **head)


def paths(game_id, folder):
    return [folder / f"{game_id}{ending}" for ending in (".sky", "-single.sky", "-pack.json")]


def contents(game):
    """In the order of `paths`."""
    table, ours = campaign(game), pack(game)
    single = random_campaign(game, "", 1, Random(2))
    with arranging(single) as alone:
        alone.solo = True
    wanted = every_field(game.campaign_type, type(ours)) - {(game.campaign_type, "solo")}
    with arranging(table) as state:
        top_up([ours, state], wanted, built_in_content(game).all(Entry))
    return encode(table), encode(single), encode_pack(ours)


def main(arguments=None, folder=FOLDER):
    parser = ArgumentParser(prog="python -m tests.formats.make", description=f"Writes files into {folder}.")
    parser.add_argument("games", nargs="*", metavar="GAME", help=f"of {', '.join(INFOS)}; by default, all")
    parser.add_argument("--overwrite", action="store_true", help="never for files that have been released")
    asked = parser.parse_args(arguments)
    if unknown := [each for each in asked.games if each not in INFOS]:
        parser.error(f"no game is called {unknown[0]}; there are {', '.join(INFOS)}")
    games = asked.games or INFOS
    there = [path.name for game_id in games for path in paths(game_id, folder) if path.exists()]
    if there and not asked.overwrite:
        parser.error(
            f"nothing was written, since {folder} has {', '.join(there)}. "
            "Name only a new game, or pass --overwrite for files that were never released."
        )
    folder.mkdir(exist_ok=True)
    for game_id in games:
        for path, content in zip(paths(game_id, folder), contents(load_game(game_id)), strict=True):
            path.write_bytes(content)
            print(path)


if __name__ == "__main__":
    with TemporaryDirectory() as home:
        os.environ["SKYBUILDER_HOME"] = home  # The user's own packs stay out.
        main()
