from dataclasses import replace

import pytest

from skybuilder.app.actions.notes import add_note, mark_note
from skybuilder.app.actions.texts import type_gm_notes, type_name, type_notes
from skybuilder.app.sending import send
from skybuilder.basics.errors import NotPossible
from skybuilder.engine import revealing
from skybuilder.engine.gate import Gate
from skybuilder.engine.table import view
from skybuilder.games import INFOS, load_game
from skybuilder.model.board import Clock
from skybuilder.model.campaign import ToPlayers
from skybuilder.model.viewer import PLAYERS, Viewer
from skybuilder.play import encounters
from skybuilder.play.rolling import Rolling
from skybuilder.play.script import Roll
from tests.formats.fields import named_in
from tests.support.evening import prepare, small_table
from tests.support.secrets import MARK, outlets, twins


def undecided(gate, root):
    fields, found = [root], set()
    for kind in fields:
        for name, info in kind.model_fields.items():
            decision = next((each for each in gate.decisions(kind) if name in each.decided), None)
            if decision is None:
                found.add(f"{kind.__name__}.{name}")
            elif name not in decision.gm.split() and not name.endswith("_trash"):
                fields += [each for each in named_in(info.annotation) if each not in fields]
    return found


@pytest.mark.parametrize("game_id", INFOS)
def test_every_field_has_a_decision_on_who_sees_it(game_id):
    """Make it in the game's `secrecy.py`, or for a shared model in `who_sees.py`."""
    game = load_game(game_id)
    assert undecided(Gate(game.secrecy), game.campaign_type) == set()
    for kind, decision in game.secrecy.fields.items():
        assert decision.decided <= set(kind.model_fields)


def test_a_field_with_no_decision_is_noticed_and_kept_from_the_players():
    table = small_table()
    hero, secrecy = table.campaign.characters[0], table.game.secrecy
    fields = {
        k: replace(each, everyone=each.everyone.replace("concept", "")) for k, each in secrecy.fields.items()
    }
    gate = Gate(replace(secrecy, fields=fields))
    assert undecided(gate, table.game.campaign_type) == {"Adventurer.concept"}
    with table.change("Write") as draft:
        draft.character(hero.id).concept = "A spy"
    assert gate.known(table.campaign).shown.characters[0].concept == ""


@pytest.mark.parametrize("game_id", INFOS)
def test_campaigns_that_differ_only_in_secrets_look_the_same(game_id):
    first, second = twins(load_game(game_id), 1)
    assert MARK in second.campaign.model_dump_json() and outlets(first) == outlets(second)
    view(second, PLAYERS).campaign.clone()


class Ambush:
    def __init__(self):
        self.table = small_table()
        self.id = prepare(self.table)
        self.first, self.second = (foe.id for foe in self.table.campaign.foes(self.id))

    def do(self, rule, *arguments):
        self.table.perform(lambda _: "Step", lambda draft: rule(draft, *arguments))

    @property
    def seen(self):
        return view(self.table, PLAYERS)

    @property
    def read(self):
        return [(entry.text, *entry.lines) for entry in self.seen.latest_entries()]


def test_a_reserve_is_secret_and_leaves_no_gap_until_it_comes_in():
    ambush = Ambush()
    ambush.do(encounters.set_out, ambush.id, ambush.first, True)
    ambush.do(encounters.start, ambush.id)
    assert [(foe.id, foe.name) for foe in ambush.seen.campaign.npcs] == [(ambush.second, "Wolf")]
    assert ambush.first not in str(outlets(ambush.table)) and "Wolf 2" not in str(outlets(ambush.table))
    ambush.do(encounters.set_out, ambush.id, ambush.first, False)
    assert sorted(foe.name for foe in ambush.seen.campaign.npcs) == ["Wolf 1", "Wolf 2"]
    ambush.table.undo()
    assert len(ambush.seen.campaign.npcs) == 1


def test_the_marker_does_not_stop_for_a_hidden_foe():
    ambush = Ambush()
    ada, bo = (hero.id for hero in ambush.table.campaign.characters)
    ambush.do(lambda draft: setattr(draft.record(ambush.first), "to_players", ToPlayers.HIDDEN))
    ambush.do(encounters.start, ambush.id)

    def at(draft, turn):
        fight = draft.board.running
        fight.orders, fight.round, fight.turn = [[ada, ambush.first, bo]], 1, turn

    marked = []
    for turn in range(3):
        ambush.do(at, turn)
        marked.append(ambush.seen.campaign.board.running.acting)
    assert marked == [ada, ada, bo]


def test_a_secret_clock_is_ticked_in_private_whoever_ticks_it():
    table, clock = small_table(), Clock(name="Betrayal", secret=True)
    with table.change("Add a clock") as draft:
        draft.board.clocks.append(clock)
    with table.change("Tick Betrayal") as draft:
        draft.board.clock(clock.id).tick(2)
    seen = view(table, PLAYERS)
    assert (
        "Betrayal" in str(table.journal[-1].lines) and not list(seen.latest_entries()) and not seen.undo_name
    )


def test_players_read_what_a_secret_did_to_them_but_not_why():
    ambush = Ambush()
    ada = ambush.table.campaign.characters[0].id

    def snipe(play):
        play.say("A shot from the roof")
        play.draft.character(ada).pronouns = "it"

    Rolling(ambush.table, Roll("Snipe", snipe, ambush.first)).apply()
    assert "roof" in str(ambush.table.journal[-1].lines)
    assert len(ambush.read) == 1 and "Pronouns" in str(ambush.read) and "roof" not in str(ambush.read)
    assert "Wolf" not in str(ambush.read) and "Snipe" not in str(ambush.read)


def test_a_roll_is_told_to_players_under_the_public_name():
    ambush = Ambush()
    ambush.do(lambda draft: setattr(draft.record(ambush.first), "public_name", "A dog"))
    ambush.do(revealing.reveal, ambush.first)

    def howl(play):
        wolf = play.draft.record(ambush.first)
        play.say(f"{wolf.title} howls {play.number(f'Howls of {wolf.title}', 1, 1, 9)} times")

    rolling = Rolling(ambush.table, Roll("Howl", howl, ambush.first))
    rolling.answer(rolling.steps[0].key, 3)
    rolling.apply()
    assert ambush.table.journal[-1].told == ("Wolf howls 3 times",)
    assert next(ambush.seen.latest_entries()).told == ("A dog howls 3 times",)


def test_sharing_a_note_is_a_step_that_undo_takes_back():
    table = small_table()
    send(table, add_note.request("The mayor lies", private=True))
    send(table, mark_note.request(0, private=False, retracted=False))
    assert [entry.text for entry in view(table, PLAYERS).latest_entries()] == ["The mayor lies"]
    table.undo()
    assert not list(view(table, PLAYERS).latest_entries()) and not table.journal[0].retracted


def test_a_player_acts_only_for_their_own_character():
    table = small_table()
    ada, bo = table.campaign.characters
    player = Viewer(character=ada.id)
    send(table, type_notes.request(ada.id, "Mine"), sender=player)
    for request in (type_name.request(bo.id, "Fool"), type_gm_notes.request(ada.id, "Mine")):
        with pytest.raises(NotPossible, match="Only the GM"):
            send(table, request, sender=player)
    assert table.campaign.characters == [ada.model_copy(update={"notes": "Mine"}), bo]
