"""Who sees what in Fly By Night."""

from typing import NamedTuple

from skybuilder.games.fly_by_night import content, effects, model, npc, ports
from skybuilder.model.who_sees import Knowledge, Secrecy, WhoSees


class _Plan(NamedTuple):
    id: str
    is_shown: bool


def _clocks(foe: npc.Figure, known: Knowledge) -> list[npc.NpcClock]:
    """A plan that does not show is a secret. A damage clock is not, since anyone may aim at it unseen."""
    plans = (_Plan(foe.clock_key(clock), foe.shows(clock)) for clock in foe.clocks if not clock.damage)
    known.only(plans, lambda plan: plan.is_shown)
    return [clock for clock in foe.clocks if foe.shows(clock)]


def _scene(sighting: model.Sighting, known: Knowledge) -> str:
    return sighting.scene if known.campaign.board.has_begun(sighting.scene) else ""


def _contacts(world: model.Skies, known: Knowledge) -> dict[str, model.ContactLink]:
    return {key: link for key, link in world.contacts.items() if known.knows(link.npc)}


def _known_ports(known: Knowledge) -> set[str]:
    pages = ports.port_pages(known.campaign.world, known.campaign.pages)
    return {key for key, page in pages.items() if page.is_known}


def _ports(world: model.Skies, known: Knowledge) -> list[model.Port]:
    ids = _known_ports(known)
    return [port for port in world.ports if port.id in ids]


def _routes(world: model.Skies, known: Knowledge) -> list[model.Route]:
    ids = _known_ports(known)
    return [route for route in world.routes if route.start in ids and route.end in ids]


def _destination(journey: model.Journey, known: Knowledge) -> str:
    if page := ports.destination_page(known.campaign):
        return page.name if page.is_known else ports.PARTS_UNKNOWN
    return journey.destination


def _port(journey: model.Journey, known: Knowledge) -> str:
    return journey.port if journey.port in _known_ports(known) else ""


def _waypoints(journey: model.Journey, known: Knowledge) -> list[model.Waypoint]:
    """With a secret among them, the course is to players as one that was typed."""
    return journey.waypoints if {each.port for each in journey.waypoints} <= _known_ports(known) else []


def _state(foe: npc.Figure, campaign: object) -> str:
    if foe.fate is not npc.Fate.AT_LARGE:
        return foe.fate.value
    return "hurt" if any(clock.damage and clock.filled for clock in foe.clocks) else "unhurt"


SECRECY = Secrecy(
    {
        content.Ability: WhoSees("kind playbook_id effects force follower"),
        content.Contact: WhoSees("kind playbook_id"),
        content.Discovery: WhoSees("kind", gm="complications"),
        content.Force: WhoSees("kind inhuman complications"),
        content.Item: WhoSees("kind units alcohol freight personal"),
        content.Job: WhoSees("kind pay cargo", gm="twist"),
        content.Look: WhoSees("kind"),
        content.Obligation: WhoSees("kind"),
        content.Part: WhoSees("kind effects"),
        content.Playbook: WhoSees("kind question dots abilities contacts"),
        content.ReadyPort: WhoSees("kind trade", gm="secret"),
        content.Trauma: WhoSees("kind"),
        effects.Bonus: WhoSees("type dice roll actions stats duties when"),
        effects.Procedure: WhoSees("type rule amount actions helps when"),
        effects.Substitution: WhoSees("type use instead_of when"),
        model.Advance: WhoSees("id gain price paid story"),
        model.Boost: WhoSees("id source dice helps when"),
        model.ContactLink: WhoSees("contact npc"),
        model.Fitting: WhoSees("id part fitted original damage wrecked patched"),
        model.Harm: WhoSees("stat level text"),
        model.Journey: WhoSees(
            "distance progress sighting met",
            gm="planned",
            rules={"destination": _destination, "port": _port, "waypoints": _waypoints},
        ),
        model.Port: WhoSees("id x y"),
        model.Route: WhoSees("start end length", gm="planned"),
        model.Waypoint: WhoSees("port at"),
        model.PlannedAdvance: WhoSees("gain rating"),
        model.Rules: WhoSees("xp_clock retire_at starting_coin starting_supplies travel_supplies supply_lot"),
        model.Ship: WhoSees("look parts cargo supplies coin damage"),
        model.Sighting: WhoSees("discovery meeting", rules={"scene": _scene}),
        model.Skies: WhoSees(
            "ship laid_up standings journey jobs captain posts pastimes stash stash_coin",
            gm="shelved_forces",
            rules={
                "contacts": _contacts,
                "ports": _ports,
                "routes": _routes,
                "secret_standings": lambda world, known: known.only(world.secret_standings, lambda _: False),
            },
        ),
        model.Skyfarer: WhoSees(
            "playbook answer dots ability contact looks items force obligation advances harm terror "
            "traumas traumas_owed xp purse boosts plan"
        ),
        model.Standing: WhoSees("force reputation gifts"),
        npc.Figure: WhoSees(
            figures="dice level stat complications fate items coin", rules={"clocks": _clocks}
        ),
        npc.NpcClock: WhoSees("damage to_players"),
    },
    _state,
    gm_content=(content.Discovery, content.Job, content.ReadyPort),
)
