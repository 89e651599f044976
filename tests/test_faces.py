"""Whose face has which emblem and colour, and that it tells the players no secret."""

import json
from collections import Counter
from io import BytesIO
from pathlib import Path
from random import Random

import pytest
from PIL import Image

from skybuilder.app.actions import npcs, records
from skybuilder.app.new_campaigns import example_campaign, random_campaign
from skybuilder.app.sending import send
from skybuilder.basics.errors import FileError, NotPossible
from skybuilder.basics.face import COLOURS, EMBLEMS, INITIALS
from skybuilder.engine.table import view
from skybuilder.exchange import arrival
from skybuilder.games import INFOS, load_game
from skybuilder.model.campaign import Square, Uncropped
from skybuilder.model.content import NpcTemplate
from skybuilder.model.viewer import GM, PLAYERS
from skybuilder.model.word_lists import role_emblems
from skybuilder.play.generator import Batch
from skybuilder.play.rules import play_rules
from skybuilder.storage.portrait import cropped
from skybuilder.storage.sky_format import decode, encode
from tests.exchange.test_characters import opened
from tests.printing.demo import jpeg
from tests.support.exports import character_file
from tests.support.secrets import twins

every_game = pytest.mark.parametrize("game_id", INFOS)


def party(size=4, game_id="nightsky"):
    return random_campaign(load_game(game_id), "Camp", size, Random(1))


def faces(table):
    seen = view(table, GM)
    return {each.id: seen.face(each) for each in (*seen.campaign.records(), *seen.campaign.npcs)}


def colours(table):
    found = faces(table)
    return {each.id: found[each.id].colour.name for each in table.campaign.characters}


def reopened(data):
    return decode(json.loads(data), "File")


@every_game
def test_every_role_and_ready_made_has_an_emblem(game_id):
    table = party(6, game_id)
    assert all(face.emblem and not face.is_foe for face in faces(table).values())
    assert set(role_emblems(game_id).values()) <= set(EMBLEMS)
    assert set(play_rules(game_id).npcs.roles) <= set(role_emblems(game_id))
    assert all(each.npc.role_emblem in EMBLEMS for each in table.content.all(NpcTemplate))


def test_a_party_has_different_colours_while_the_palette_lasts():
    dealt = list(colours(party(len(COLOURS) + 2)).values())
    assert set(dealt[: len(COLOURS)]) == set(COLOURS) and dealt[-1] != dealt[-2]


@every_game
def test_an_example_has_a_colour_each_and_its_party_none_like_a_foes(game_id):
    table = example_campaign(load_game(game_id))
    assert set(colours(table).values()) == {"sky", "green", "violet"}
    named = [*table.campaign.characters, *table.campaign.roster()]
    assert len({faces(table)[each.id].colour for each in named}) == len(named)


def test_generated_and_written_npcs_take_turns_at_the_colours_that_are_unlike_the_partys():
    table = party(4)
    for _ in range(3):
        send(table, npcs.new_npc.request())
    batch = Batch(table, play_rules("nightsky").npcs, Random(1))
    batch.resize(5)
    batch.reroll_all()
    send(table, npcs.add_generated.request([each.npc.model_dump(mode="json") for each in batch.candidates]))
    dealt = Counter(faces(table)[npc.id].colour.name for npc in table.campaign.npcs)
    assert set(dealt) == {"red", "orange", "rose", "gold", "slate"} and max(dealt.values()) == 2


@pytest.mark.parametrize("stored", [True, False])
def test_a_colour_outlasts_a_new_name_the_loss_of_others_a_restart_and_sending(stored):
    data = json.loads(encode(party(10)))
    table = decode(data if stored else {**data, "colours": {}}, "File")
    before, (first, second, *_, last) = colours(table), table.campaign.characters
    assert len(set(before.values())) == 10
    assert colours(reopened(character_file(table, last.id))) == {last.id: before[last.id]}
    send(table, records.rename.request(last.id, "Another"))
    send(table, records.discard.request(first.id))
    send(table, records.set_face.request(second.id, "", before[last.id], ""))
    del before[first.id]
    assert colours(reopened(encode(table))) == {**before, second.id: before[last.id]}


def test_a_duplicate_has_the_same_emblem_in_another_colour():
    table = example_campaign(load_game("nightsky"))
    hero, npc = table.campaign.characters[0], table.campaign.roster()[0]
    send(table, records.set_face.request(hero.id, "cat", "red", ""))
    for original in (hero, npc):
        copy = send(table, records.duplicate.request(original.id))
        was, now = (faces(table)[key] for key in (original.id, copy))
        assert now.emblem == was.emblem != "" and now.colour != was.colour


@every_game
def test_a_format_1_campaign_has_faces_with_nothing_stored(game_id):
    table = reopened((Path(__file__).parent / "formats" / "1" / f"{game_id}.sky").read_bytes())
    assert len(set(colours(table).values())) == len(table.campaign.characters) > 1
    assert not table.campaign.colours and not any(each.colour for each in table.campaign.records())


def test_a_candidate_keeps_its_face_in_the_roster():
    table = party(1)
    batch = Batch(table, play_rules("nightsky").npcs, Random(1))
    batch.resize(6)
    send(table, npcs.add_generated.request([each.npc.model_dump(mode="json") for each in batch.candidates]))
    assert [faces(table)[npc.id] for npc in table.campaign.npcs] == [each.face for each in batch.candidates]
    assert all(each.face.emblem and each.face.is_foe for each in batch.candidates)


@every_game
def test_a_disguised_foe_looks_the_same_to_all_whatever_it_is(game_id):
    first, second = twins(load_game(game_id), 1)
    disguised = [npc.id for npc in first.campaign.npcs if npc.public_name]
    with second.change("Other roles") as draft:
        for key in disguised:
            draft.record(key).role_emblem = "rat"
    assert view(first, PLAYERS).campaign.npcs == view(second, PLAYERS).campaign.npcs
    for table in (first, second):
        seen = view(table, PLAYERS)
        assert all(
            seen.face(npc) == faces(first)[npc.id] == faces(table)[npc.id] for npc in seen.campaign.npcs
        )
    assert [(faces(second)[key].initials, faces(second)[key].emblem) for key in disguised] == [
        ("SA", ""),
        ("SB", ""),
    ]


def test_what_is_cropped_away_is_saved_and_never_sent():
    table, square = party(1), Square(left=10, top=0, side=40)
    (hero,), whole = table.campaign.characters, jpeg(90, 60)
    part = cropped(whole, square)
    assert Image.open(BytesIO(part)).size == (40, 40)
    kept = Uncropped(picture=table.keep_portrait(whole), portrait=table.keep_portrait(part), square=square)
    send(table, records.set_face.request(hero.id, "", "", kept.portrait, kept))
    send(table, records.set_face.request(hero.id, "", "red", kept.portrait))
    assert set(reopened(encode(table)).portraits.values()) == {whole, part}
    assert list(reopened(character_file(table, hero.id)).portraits.values()) == [part]
    assert view(table, PLAYERS).campaign.characters[0].uncropped is None
    with table.change("A portrait arrives") as draft:
        draft.character(hero.id).portrait = table.keep_portrait(b"another")
    assert list(reopened(encode(table)).portraits.values()) == [b"another"]
    with pytest.raises(FileError, match="damaged"):
        cropped(whole[:200], square)


def test_unknown_names_are_refused_in_a_request_and_passed_over_in_a_file():
    table = party(1)
    (hero,), before = table.campaign.characters, colours(table)
    for emblem, colour in (("../x", ""), ("", "puce")):
        with pytest.raises(NotPossible, match="There is no"):
            send(table, records.set_face.request(hero.id, emblem, colour, ""))
    for emblem in ("../x", INITIALS):
        with table.change("By hand") as draft:
            draft.character(hero.id).emblem, draft.character(hero.id).colour = emblem, "puce"
        assert faces(table)[hero.id].emblem == "" and colours(table) == before


def test_an_arrival_keeps_its_colour_unless_it_is_taken_and_then_learns_the_new_one():
    def arriving(source, target, move=arrival.add):
        parcel = opened(character_file(source, hero.id)).parcel("Hero")
        with target.change("Arrive") as draft:
            move(draft, parcel.opened(draft))
        return colours(target)[hero.id]

    def dealt(table, colour):
        with table.change("Deal") as draft:
            draft.campaign.colours = {table.campaign.characters[0].id: colour}
        return table

    (hero,) = (home := party(1)).campaign.characters
    assert [arriving(dealt(home, colour), dealt(party(1), "red")) for colour in ("gold", "sky")] == [
        "gold",
        "sky",
    ]
    player, gm = opened(character_file(home, hero.id)).alone(), dealt(party(1), "sky")
    assert colours(player) == {hero.id: "sky"} and arriving(player, gm) != "sky"
    assert arriving(gm, player, lambda draft, who: arrival.take(draft, who, [])) == colours(gm)[hero.id]
