"""Distance, cover and who is in an area: typed, or suggested by the map."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from math import floor

from skybuilder.basics.errors import NotPossible
from skybuilder.games.skys_limit.content import REACH, Band, Spell, Weapon
from skybuilder.games.skys_limit.model import Being
from skybuilder.maps.areas import blast
from skybuilder.maps.grids import under
from skybuilder.maps.sight import Line, line_between
from skybuilder.model.maps import Cover, Map, Space
from skybuilder.play import survey, tokens
from skybuilder.play.script import Play
from skybuilder.play.survey import FROM_THE_MAP

_DISTANCES = {metres: f"{metres} m" for metres in (*REACH.values(), 25)}
_BANDS = "Melee to 3 m, Medium to 10 m, Long to 15 m, and No Range beyond."
_COVER = {0: "None", 5: "Light", 10: "Half", 20: "Heavy"}
_PENALTIES = {Cover.NONE: 0, Cover.PARTIAL: 10, Cover.HEAVY: 20}
_FURTHEST = 999  # Metres.
_HIGH_GROUND = 5
_CAST_ANYWAY = "Cast anyway"


def whole_metres(length: float) -> int:
    """Rounding: halves go up."""
    return floor(round(length, 6) + 0.5)


def metres_along(play: Play, line: Line) -> int:
    """Ruling: whatever a space measures, neighbours are in Melee range."""
    metres = whole_metres(survey.length_of(play, line))
    return min(metres, REACH[Band.MELEE]) if line.steps <= 1 else metres


def band_name(metres: int) -> str:
    """Combat."""
    return next((band.title() for band, reach in REACH.items() if metres <= reach), "No Range")


def _typed_distance(play: Play, who: Being, weapon: Weapon, pair: str) -> int:
    usual = 10 if weapon.ranged else 3
    running = play.draft.campaign.board.running
    apart = int(running.remembered.get(pair, usual)) if running else usual
    if weapon.reach is Band.MELEE and apart <= usual:  # Nothing says that they are out of reach.
        if pair and (encounter := play.draft.board.running):
            encounter.remembered[pair] = apart
        return apart
    presets = {
        m: text for m, text in _DISTANCES.items() if play.veils(who) or m <= REACH.get(weapon.reach, m)
    }
    return play.number("Distance in metres", usual, 0, _FURTHEST, presets=presets, help=_BANDS, remember=pair)


def ask_distance(play: Play, who: Being, target: Being | None, weapon: Weapon, line: Line | None) -> int:
    """In metres. It refuses one that the weapon does not reach."""
    pair = "distance:" + ":".join(sorted((who.id, target.id))) if target else ""
    if line:
        measured = metres_along(play, line)
        source = f"{FROM_THE_MAP}: {band_name(measured)}"
        metres = play.number(
            "Distance in metres", measured, 0, _FURTHEST, help=_BANDS, remember=pair, source=source
        )
    else:
        metres = _typed_distance(play, who, weapon, pair)
    if metres > REACH.get(weapon.reach, metres):
        reach = "falls short" if play.veils(who) else f"reaches {REACH[weapon.reach]} m"
        raise NotPossible(
            f"{weapon.name} {reach}. Move closer, {'or' if line else 'and'} set the new distance."
        )
    return metres


def note_distance(play: Play, who: Being, target: Being) -> None:
    """For a spell or an item, which is asked for no distance."""
    if who is not target and (line := survey.line_to(play, who.id, target.id)):
        hidden = f", with {survey.in_the_way(line)} in the way" if line.stopped_by else ""
        play.note(f"{FROM_THE_MAP}: {metres_along(play, line)} m away{hidden}.")


def require_reach(play: Play, who: Being, spell: Spell, targets: Iterable[Being]) -> None:
    """Refuses a spell on someone walled off or too far away, unless the user overrules the map."""
    lines = (survey.line_to(play, who.id, each.id) for each in targets if each is not who)
    _require_lines(play, who, spell, lines)


def _require_lines(play: Play, who: Being, spell: Spell, lines: Iterable[Line | None]) -> None:
    for line in filter(None, lines):
        if line.is_walled_off:
            survey.overrule(play, _CAST_ANYWAY, f"{survey.in_the_way(line)} is in the way")
            return
        if spell.reach and (metres := metres_along(play, line)) > spell.reach:
            reach = "falls short" if play.veils(who) else f"reaches {spell.reach} m"
            survey.overrule(play, _CAST_ANYWAY, f"that is {metres} m away, and {spell.name} {reach}")
            return


def ask_cover(play: Play, who: Being, target: Being | None, line: Line | None, *, shot: bool) -> int:
    """The penalty. It is remembered for all who shoot or cast at the target, but for a blow, by attacker."""
    key, suggested, source = "", 0, ""
    if target:
        key = f"cover:{target.id}" if shot else f"cover:{who.id}:{target.id}"
    if line and line.stopped_by:
        suggested, source = _PENALTIES[Cover.HEAVY], f"{FROM_THE_MAP}: through {survey.in_the_way(line)}"
    elif line:
        suggested = _PENALTIES[line.cover] if shot or line.steps > 1 else 0
        source = survey.cover_source(line) if suggested else FROM_THE_MAP
    source += " (a ruling)" if suggested else ""
    help = "Ruling: cover is one of the GM's penalties. Light −5, half −10, heavy −20."
    return play.choice("Cover", _COVER, suggested, remember=key, help=help, source=source)


def high_ground(play: Play, line: Line | None) -> int:
    """Bonuses and penalties. It is asked only where the map has the attacker above the target."""
    plan = survey.known_map(play) if line else None
    if not (line and plan and plan.height(line.start) > plan.height(line.end)):
        return 0
    is_counted = play.tick("High ground", f"+{_HIGH_GROUND}", default=True, source=FROM_THE_MAP)
    return _HIGH_GROUND if is_counted else 0


@dataclass(frozen=True)
class Area:
    """Whom the map finds around a spot, by their ids."""

    spot: Space
    seen: list[str]
    unseen: list[str]  # Hidden foes, and those under fog that whoever is watching cannot see into.


def _standing_in(plan: Map, spaces: Collection[Space]) -> list[str]:
    return [key for key, token in plan.tokens.items() if any(at in spaces for at in under(plan, token))]


def ask_area(play: Play, who: Being, spell: Spell) -> Area | None:
    """Asks for the middle of its area. None without a map or a radius, or if the user leaves the map out."""
    known, whole, campaign = survey.known_map(play), survey.whole_map(play), play.draft.campaign
    if not (spell.radius and known and whole and play.tick("Aim at a spot on the map", default=True)):
        return None
    reach = int(round(spell.radius / (tokens.space_length(campaign, whole) or 1), 6))
    spot = survey.ask_space(play, "Spot", lambda at: blast(known, at, reach))
    if caster := known.tokens.get(who.id):
        _require_lines(play, who, spell, [line_between(known, under(known, caster), [spot])])
    hidden = {npc.id for npc in campaign.foes(whole.encounter) if not campaign.is_seen(npc)}
    seen = [key for key in _standing_in(known, set(blast(known, spot, reach))) if key not in hidden]
    caught = _standing_in(whole, set(blast(whole, spot, reach)))
    return Area(spot, seen, [key for key in caught if key in hidden or key not in known.tokens])
