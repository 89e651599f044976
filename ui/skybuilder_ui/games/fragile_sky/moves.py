"""The buttons for what a survivor or an NPC can do: rolls, weapons and stances."""

from collections.abc import Callable, Iterator
from enum import Enum, auto

from skybuilder.basics.words import listed
from skybuilder.games.fragile_sky import grapples
from skybuilder.games.fragile_sky.actions import fighters
from skybuilder.games.fragile_sky.content import GRAPPLED, Weapon
from skybuilder.games.fragile_sky.model import (
    Belonging,
    Fighter,
    Stance,
    Survivor,
)
from skybuilder.games.fragile_sky.weapons import arms, spare
from skybuilder.play.script import Roll
from skybuilder_ui.games.fragile_sky.desk import FighterView, Who
from skybuilder_ui.games.fragile_sky.entries import about
from skybuilder_ui.games.fragile_sky.launch import wield
from skybuilder_ui.widgets.buttons import Button, ButtonRole, Toggle
from skybuilder_ui.widgets.text import set_role


class Move(Enum):
    """A roll that needs no gear. Its value is the words on its button."""

    STAY_CONSCIOUS = "Stay conscious"
    BE_STABILIZED = "Be stabilized"
    ESCAPE = "Escape"
    RELOAD = "Reload"
    UNARMED = "Unarmed"
    GRAPPLE = "Grapple"
    CONTEST = "Contest"
    STABILIZE = "Stabilize"
    FALL = "Fall"


_ICONS: dict[Move | Stance, str] = {
    Move.STAY_CONSCIOUS: "activity",
    Move.BE_STABILIZED: "heart-pulse",
    Move.ESCAPE: "door-open",
    Move.RELOAD: "rotate-cw",
    Move.UNARMED: "hand",
    Move.GRAPPLE: "link",
    Move.CONTEST: "scale",
    Move.STABILIZE: "heart-pulse",
    Move.FALL: "arrow-down-to-line",
    Stance.SPRINTING: "footprints",
    Stance.HOLDING: "timer",
    Stance.BRACED: "anchor",
}


def _roll(move: Move, by: str) -> Roll:
    from skybuilder.games.fragile_sky.play import ammo, contests, wounds
    from skybuilder.games.fragile_sky.play.attacks import UNARMED

    rolls: dict[Move, Callable[[str], Roll]] = {
        Move.STAY_CONSCIOUS: wounds.stay_conscious,
        Move.BE_STABILIZED: wounds.be_stabilized,
        Move.ESCAPE: contests.escape,
        Move.RELOAD: ammo.reload,
        Move.UNARMED: lambda by: wield(by, UNARMED),
        Move.GRAPPLE: contests.grapple,
        Move.CONTEST: contests.contest,
        Move.STABILIZE: wounds.stabilize,
        Move.FALL: wounds.fall,
    }
    return rolls[move](by)


def stance_switch(view: FighterView[Who], stance: Stance, *, icon: bool = False) -> Toggle:
    """A quiet word while it is off, and a filled chip while it is on."""

    def switch(on: bool) -> None:
        view.desk.send(fighters.mark_stance.request(view.record_id, stance, on), view)

    def show(fighter: Fighter) -> None:
        toggle.setChecked(stance in fighter.stances)
        set_role(toggle, "chip" if toggle.isChecked() else "quiet")

    toggle = Toggle(
        fighters.STANCE_NAMES[stance],
        switch,
        "quiet",
        help=fighters.ABOUT_STANCES[stance],
        icon=_ICONS[stance] * icon,
    )
    return view.bind(toggle, show)


class Release(Enum):
    """A button that ends something, offered only while there is something for it to end."""

    BRACE = auto()
    HOLD = auto()


def unbracing(fighter: Fighter) -> list[Release]:
    return [Release.BRACE] if Stance.BRACED in fighter.stances else []


def release_button(view: FighterView[Who], release: Release, role: ButtonRole) -> Button:
    def move() -> None:
        view.desk.send(fighters.end_brace.request(view.record_id), view)

    def let_go() -> None:
        view.desk.send(fighters.let_go.request(view.record_id), view)

    def name_held(fighter: Fighter) -> None:
        held = grapples.held_by(view.desk.campaign, fighter.id)
        button.setText(f"Let go of {listed(each.title for each in held)}")

    if release is Release.BRACE:
        return Button("Move", move, role, help="Moving ends the brace.")
    button = Button("Let go", let_go, role)
    return view.bind(button, name_held)


def urgent(fighter: Fighter) -> Iterator[Move]:
    """The rolls that critical condition calls for."""
    if fighter.critical and not fighter.unconscious:
        yield Move.STAY_CONSCIOUS
    if fighter.critical and isinstance(fighter, Survivor):
        yield Move.BE_STABILIZED


def _escape(fighter: Fighter) -> list[Move]:
    return [Move.ESCAPE] if fighter.has(GRAPPLED) else []


def pressing(fighter: Fighter) -> Iterator[Move | Belonging]:
    """The rolls that the moment calls for, and then the weapons."""
    yield from urgent(fighter)
    if not fighter.helpless:
        yield from _escape(fighter)
        yield from arms(fighter)
        if not arms(fighter):
            yield Move.UNARMED
        if isinstance(fighter, Survivor) and any(not fighter.loaded(each) for each in spare(fighter)):
            yield Move.RELOAD


def common_moves(fighter: Fighter) -> list[Move]:
    """The rolls that anyone who is up can make."""
    return [*_escape(fighter), Move.UNARMED, Move.GRAPPLE, Move.CONTEST, Move.STABILIZE, Move.FALL]


def move_button(
    view: FighterView[Who], move: Move | Belonging, role: ButtonRole = "small", *, icon: bool = False
) -> Button:
    if isinstance(move, Move):
        return view.roller(
            move.value, lambda fighter: _roll(move, fighter.id), role, icon=_ICONS[move] * icon
        )
    gear = move.gear
    button = view.roller(gear.name, lambda fighter: wield(fighter.id, move), role, help=about(gear))
    if isinstance(gear, Weapon) and (calibre := gear.ammo):
        view.bind(button, lambda fighter: button.setText(f"{gear.name} · {fighter.loaded(calibre)} ammo"))
    return button
