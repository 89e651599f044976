"""Saved loadouts, in any game that has an `Outfitter`."""

from collections.abc import Iterator
from functools import partial

from skybuilder.app.actions import loadouts
from skybuilder.basics.errors import NotPossible
from skybuilder.engine.loadouts import contents
from skybuilder.model.loadouts import Loadout
from skybuilder.phones.blocks import Block, Button, Card, Panel, Row, Text
from skybuilder.phones.form import Form
from skybuilder.phones.player import AnyPlayer


def _saving(player: AnyPlayer, now: Loadout, form: Form) -> Iterator[Block]:
    name = form.text("Name", placeholder="Scouting, Close quarters…")
    yield Text(contents(now))
    yield from player.confirm("Save", loadouts.save_loadout.request(player.who.id, name))


def _renaming(player: AnyPlayer, loadout: Loadout, form: Form) -> list[Block]:
    form.is_edit = True
    name = form.text("Name", loadout.name)
    return player.confirm("Rename", loadouts.rename_loadout.request(player.who.id, loadout.id, name))


def _opened(player: AnyPlayer, loadout: Loadout, form: Form) -> Iterator[Block]:
    outfitter, ids = player.view.game.outfitter, (player.who.id, loadout.id)
    assert outfitter is not None
    yield Text(contents(loadout))
    try:
        switch = outfitter.tried(player.who, loadout, player.campaign)
    except NotPossible as error:
        yield Text(str(error), "bad")
    else:
        yield from [Text(switch.shortage, "bad")] if switch.missing else []
        yield from [Text(switch.cost, "mixed")] if switch.cost else []
        if switch.changes:
            yield from player.confirm("Switch", loadouts.switch_loadout.request(*ids))
    yield Button("Update to what is at hand now", loadouts.update_loadout.request(*ids))
    yield Button("Rename…", Panel("Rename loadout", partial(_renaming, player, loadout)))
    yield Button("Delete", loadouts.delete_loadout.request(*ids), style="danger")


def loadout_card(player: AnyPlayer) -> Card:
    outfitter = player.view.game.outfitter
    assert outfitter is not None
    now = Loadout(name="", placements=outfitter.placements(player.who))
    rows = [
        Row(
            each.name,
            contents(each),
            Panel(each.name, partial(_opened, player, each)),
            icon="bookmark",
            is_lit=each.placements == now.placements,
            value="In use" if each.placements == now.placements else "",
            id=each.id,
        )
        for each in player.who.loadouts
    ]
    save = Button("Save loadout…", Panel("Save loadout", partial(_saving, player, now)), style="quiet")
    empty = Text("Keep what is worn and at hand, to switch back to in one step.", "muted")
    return Card("Loadouts", rows or [empty], save)
