"""An evening at the pump station: its numbers, and the evening played through actions and rolls alone."""

import sys

from skybuilder.app.actions import encounters, goods, sessions
from skybuilder.app.new_campaigns import example_campaign
from skybuilder.app.outlets import recap
from skybuilder.app.sending import send
from skybuilder.engine.table import view
from skybuilder.exports.recap_formats import as_markdown
from skybuilder.games.fragile_sky.actions import fighters, party
from skybuilder.games.fragile_sky.content import Ammo
from skybuilder.games.fragile_sky.game import GAME
from skybuilder.games.fragile_sky.model import Place
from skybuilder.games.fragile_sky.play.rules import PLAY
from skybuilder.model.viewer import GM
from skybuilder.play.encounters import next_turn, order_roll
from tests.support.arranging import without_maps
from tests.support.rolls import play_out

# Each foe's harm; Mara's harm, states, loaded ammo and looted ammo; and each survivor's spark.
EXPECTED = {
    "Mara's shot": ([0, 3, 0], (5, (), 2, 0), [1, 2, 2]),
    "the lookout's shot": ([0, 3, 0], (9, ("Critical", "Unconscious"), 2, 0), [1, 2, 2]),
    "an undo": ([0, 3, 0], (9, ("Critical", "Unconscious"), 2, 0), [1, 2, 2]),
    "first aid": ([0, 3, 0], (8, ("Unconscious", "Stabilized"), 2, 0), [1, 1, 2]),
    "the grenade": ([3, 4, 4], (8, ("Unconscious", "Stabilized"), 2, 0), [1, 1, 2]),
    "the rest": ([3, 4, 4], (4, (), 2, 2), [2, 2, 2]),
}


def assert_after(moment, campaign):
    mara = campaign.characters[0]
    numbers = (
        [npc.harm for npc in campaign.foes(campaign.board.encounters[0].id)],
        (mara.harm, mara.states, mara.loaded(Ammo.M), mara.units(Place.PACK, Ammo.S)),
        [survivor.spark for survivor in campaign.characters],
    )
    assert numbers == EXPECTED[moment], f"After {moment}: {numbers}"


def play():
    """Returns the table."""
    table = without_maps(example_campaign(GAME))
    pumps = table.campaign.board.encounters[0].id
    mara, lucja, teo = (each.id for each in table.campaign.characters)
    _, first, second = foes = [each.id for each in table.campaign.foes(pumps)]

    def roll(by, title, answers, *faces):
        rolls = PLAY.rolls(table.campaign.find(by), table.campaign)
        return play_out(table, next(each for each in rolls if each.title == title), answers, faces)

    send(table, party.close_session.request({}))
    send(table, sessions.start_session.request())
    send(table, encounters.start_encounter.request(pumps))
    play_out(table, order_roll(), {"Who started it": mara, "Scav lookout 1": 2})
    line = {"Target": first, "Distance in steps": 20, "Cover": "Partial"}
    roll(mara, "Attack · Assault rifle", line, [5, 4, 1], [2])
    assert_after("Mara's shot", table.campaign)
    send(table, next_turn.request())
    (due,) = roll(first, "Attack · Carbine", {"Target": mara}, [6, 5, 4], [6]).follow_ups
    play_out(table, due, {}, [[5, 5]])
    assert_after("the lookout's shot", table.campaign)
    send(table, fighters.mark_harm.request(first, 4))
    table.undo()
    assert_after("an undo", table.campaign)
    roll(mara, "Be stabilized", {"Invoke a trait": True}, [4, 3, 2, 1], [5, 1, 1, 1], [3])
    assert_after("first aid", table.campaign)
    roll(teo, "Throw · Frag grenade", {table.campaign.find(key).title: True for key in foes}, [6])
    assert_after("the grenade", table.campaign)
    send(table, goods.hand_over.request(second, mara, {"ammo:S": 2}))
    send(table, encounters.end_encounter.request({}))
    resting = {key: party.Resting(wakes=key == mara) for key in (mara, lucja, teo)}
    send(table, party.take_rest.request(resting, False, {}))
    assert_after("the rest", table.campaign)
    assert party.sessions_without_a_level(view(table, GM)) == 2
    send(table, party.close_session.request({}))
    told = as_markdown(recap(table, 3))
    assert "The pump station" in told and "Tallow talks first" not in told
    return table


if __name__ == "__main__":
    play()
    print(sorted(name for name in sys.modules if name.startswith(("PySide6", "shiboken6", "skybuilder_ui"))))
