"""Fly By Night in exports."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING

from skybuilder.basics.words import dotted, signed
from skybuilder.exports.rules import ExportRules, Line, Profile, RulesSection, line
from skybuilder.games.fly_by_night.chart import Chart
from skybuilder.games.fly_by_night.content import Force, figures
from skybuilder.games.fly_by_night.forces import forces_of, regard, standing_with, standings
from skybuilder.games.fly_by_night.model import (
    HULL_CLOCK,
    PART_CLOCK,
    TERROR,
    CrewCampaign,
    Fitting,
    Ship,
    Skies,
    Skyfarer,
    Standing,
    named_contact,
)
from skybuilder.games.fly_by_night.stats import Action, Stat
from skybuilder.games.fly_by_night.worked_out import dice, pools_with
from skybuilder.model.content import Content, Entry
from skybuilder.model.notebook import Page
from skybuilder.notebook.links import Link

if TYPE_CHECKING:
    from skybuilder.printing.content import Content as Block
    from skybuilder.printing.document import Sheet


def _lines(entries: Iterable[Entry | None]) -> Iterator[Line]:
    return (line(entry, figures(entry)) for entry in entries if entry)


def _force(force: Force, known: list[Standing]) -> Line:
    standing = standing_with(force, known)
    score = standing.reputation if standing else 0
    moves = f"Complications: {'; '.join(force.complications)}." if force.complications else ""
    about = dotted(f"reputation {signed(score)}", regard(score), figures(force))
    return Line(force.name, about, f"{force.text} {moves}".strip(), force.origin.badge)


def _skyfarer(who: Skyfarer, campaign: CrewCampaign) -> Profile:
    book, known = who.playbook, standings(campaign)
    stats = (Line(f"{stat.title()} {dice(who, stat)}d") for stat in Stat)
    abilities = (line(each, dotted(figures(each), pools_with(who, each))) for each in who.abilities)
    followers = (Line("Follower", ability.follower) for ability in who.abilities if ability.follower)
    origin = [line(book), Line(book.question, text=who.answer)] if book else []
    boosts = (Line(boost.label, boost.when) for boost in who.boosts)
    return Profile(
        [(action.title(), who.rating(action)) for action in Action],
        [("Terror", who.terror, TERROR), ("XP", who.xp, campaign.rules.xp_clock), ("Purse", who.purse, 0)],
        [
            RulesSection("Resistance", stats),
            RulesSection("Special abilities", [*abilities, *followers], deck="Ability"),
            RulesSection("Harm", (Line(harm.label) for harm in who.harm), changing=True),
            RulesSection("Dice in hand", boosts, on_card=False),
            RulesSection("Traumas", _lines(who.traumas)),
            RulesSection("Possessions", _lines(who.items), deck="Possession"),
            RulesSection("Playbook", origin, on_card=False),
            RulesSection("Look", _lines(who.looks), on_card=False),
            RulesSection(
                "Contact and obligation",
                _lines([named_contact(campaign, who), who.obligation]),
                on_card=False,
            ),
            RulesSection("Forces", (_force(force, known) for force in forces_of(who))),
            RulesSection("Advances", (Line(a.label, text=a.story) for a in who.advances), on_card=False),
        ],
    )


def _damage(fitting: Fitting) -> Line:
    state = dotted(f"{fitting.damage} of {PART_CLOCK}", fitting.condition)
    return Line(fitting.part.name, state)


def _ship(ship: Ship, campaign: CrewCampaign) -> Profile:
    known = standings(campaign)
    cargo = (line(item, f"{item.units} cargo") for item in ship.cargo)
    return Profile(
        tracks=[
            ("Hull damage", ship.damage, HULL_CLOCK),
            ("Supplies", ship.supplies, ship.cargo_space),
            ("Coin", ship.coin, ship.coin_space),
        ],
        sections=[
            RulesSection("Parts", _lines(fitting.part for fitting in ship.fitted), deck="Ship part"),
            RulesSection("Damage to parts", (_damage(f) for f in ship.parts if f.damage), changing=True),
            RulesSection("Hold", [*cargo, *_lines(fitting.part for fitting in ship.spares)]),
            RulesSection("Jobs", _lines(campaign.world.jobs)),
            RulesSection("Indomitable Forces", (_force(standing.force, known) for standing in known)),
        ],
        prose=[("Look", ship.look)],
    )


def _profile(record: Skyfarer | Ship, campaign: CrewCampaign) -> Profile:
    return _ship(record, campaign) if isinstance(record, Ship) else _skyfarer(record, campaign)


def _blanks(campaign: CrewCampaign, content: Content) -> Mapping[str, Sheet]:
    from skybuilder.games.fly_by_night.blank import blank_sheets  # ReportLab is slow to import.

    return blank_sheets(campaign, content)


def _shown(campaign: CrewCampaign, ids: frozenset[str]) -> Skies:
    """The ship's sheet lists every force, and a crew member's only their own."""
    ship = campaign.world.ship if campaign.world.ship and campaign.world.ship.id in ids else None
    every = standings(campaign)
    own = [standing_with(f, every) for who in campaign.characters if who.id in ids for f in forces_of(who)]
    known = [
        Standing(force=s.force, reputation=s.reputation, gifts={k: n for k, n in s.gifts.items() if k in ids})
        for s in every
        if ship or s in own
    ]
    return Skies(ship=ship, standings=known)


def _joined(first: Skies, second: Skies) -> Skies | None:
    if first.ship and second.ship and first.ship != second.ship:
        return None
    known = {standing.force.id: standing.clone() for standing in first.standings}
    for standing in second.standings:
        ours = known.setdefault(standing.force.id, standing.clone())
        if (ours.force, ours.reputation) != (standing.force, standing.reputation):
            return None
        ours.gifts |= standing.gifts
    return Skies(ship=first.ship or second.ship, standings=list(known.values()))


def _back_page(who: Skyfarer, campaign: CrewCampaign, content: Content) -> list[Block]:
    from skybuilder.games.fly_by_night.back_page import back_page

    return back_page(who, campaign, content)


def _gm_panels(campaign: CrewCampaign, content: Content) -> list[Block]:
    from skybuilder.games.fly_by_night.gm_panels import gm_panels

    return gm_panels(campaign, content)


def _routes(campaign: CrewCampaign, pages: Sequence[Page]) -> dict[str, list[tuple[str, str]]]:
    chart = Chart(campaign.world, pages)
    return {
        port: [
            ("Route", f"{Link(end)}, distance {way.length}") for end, way in chart.neighbours(port).items()
        ]
        for port in chart.ports
    }


EXPORTS = ExportRules(
    _profile,
    _blanks,
    back_page=_back_page,
    gm_panels=_gm_panels,
    page_details=_routes,
    travelling_world=_shown,
    joined_world=_joined,
)
