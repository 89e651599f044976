"""A player's usual attack: at whom, and with what odds."""

from collections.abc import Iterator
from functools import partial

from skybuilder.app.screenful import Fight, Person, the_fight
from skybuilder.basics.words import dotted
from skybuilder.model.viewer import PLAYERS
from skybuilder.phones.blocks import AimedRoll, Block, Panel, Row, Text
from skybuilder.phones.form import Form
from skybuilder.phones.player import AnyPlayer
from skybuilder.play import tokens
from skybuilder.play.deeds import Aim, aim, deeds
from skybuilder.play.lineup import lineup
from skybuilder.play.odds import headline
from skybuilder.play.rules import Deed, play_rules
from skybuilder.play.script import Roll

_MOST_WITH_ODDS = 10  # Each takes a run of the roll.


def fight_of(player: AnyPlayer) -> Fight | None:
    if (running := player.campaign.board.running) is None:
        return None
    return player.room.once(
        "fight", lambda: the_fight(player.view, lineup(player.table, PLAYERS, running.id))
    )


def can_act(player: AnyPlayer) -> bool:
    """In their turn, or while they hold an action. In a game without turns, all through an encounter."""
    running, own = player.campaign.board.running, player.who.id
    if running is None or own in running.out or not player.who.in_play:
        return False
    return play_rules(player.campaign.game).turns is None or running.acting == own or own in running.held


def own_deeds(player: AnyPlayer) -> list[Deed]:
    own = player.who.id
    return player.room.once(("deeds", own), partial(deeds, player.table, player.viewer, own))


def attacks(player: AnyPlayer) -> list[tuple[Deed, Roll]]:
    """The usual one first."""
    return [(each, each.does) for each in own_deeds(player) if each.is_attack and isinstance(each.does, Roll)]


def _foes(player: AnyPlayer, fight: Fight) -> list[Person]:
    """Those who stand: first the ones in sight, from the nearest."""

    def remoteness(foe: Person) -> tuple[int, int]:
        line = tokens.line_from(fight.scene.plan, player.who.id, foe.id) if fight.scene else None
        return (bool(line.stopped_by), line.steps) if line else (2, 0)

    standing = (each for each in fight.order if each.face.is_foe and not each.is_down)
    return player.room.once(("foes", player.who.id), partial(sorted, standing, key=remoteness))


def target_of(player: AnyPlayer, fight: Fight) -> Person | None:
    """The foe that they tapped last, until it is down, or else the nearest."""
    foes = _foes(player, fight) if attacks(player) else []
    return next((each for each in foes if each.id == player.intent.target), foes[0] if foes else None)


def choose(player: AnyPlayer, target_id: str) -> None:
    player.intent.target, player.intent.to = target_id, None


def _aim(player: AnyPlayer, roll: Roll, foe: Person) -> Aim:
    key = "aim", player.who.id, roll.title, foe.id
    return player.room.once(key, partial(aim, player.table, player.viewer, roll, foe.id))


def _row(title: str, icon: str, roll: Roll, foe: Person, aimed: Aim) -> Row:
    forecast = aimed.forecast
    detail = dotted(forecast.summary if forecast else "", aimed.where, aimed.fault)
    odds = headline(forecast)[0] if forecast else ""
    return Row(title, detail, AimedRoll(roll, foe.id), odds, icon, id=foe.id)


def attack_row(player: AnyPlayer) -> Row | None:
    """It leads straight to the usual attack, while they `can_act`."""
    fight = fight_of(player) if can_act(player) else None
    if not (fight and (foe := target_of(player, fight))):
        return None
    deed, roll = attacks(player)[0]
    name, _, rest = deed.label.partition(" · ")
    row = _row(f"{name}: {foe.name}", deed.icon, roll, foe, _aim(player, roll, foe))
    row.is_lit, row.detail = True, dotted(row.detail, f"{rest} left" if rest.isdigit() else "")
    return row


def targets_panel(player: AnyPlayer, fight: Fight) -> Panel:
    def build(form: Form) -> Iterator[Block]:
        ways = attacks(player)
        deed, roll = ways[form.choice("With", {place: each.label for place, (each, _) in enumerate(ways)})]
        for place, foe in enumerate(foes := _foes(player, fight)):
            aimed = _aim(player, roll, foe) if place < _MOST_WITH_ODDS else Aim(None, "", None)
            row = _row(foe.name, "", roll, foe, aimed)
            row.face, row.detail = foe.face, dotted(foe.glance, row.detail)
            yield row
        yield Text(deed.help if foes else "No foe is standing.", "muted")

    return Panel("Targets", build)
