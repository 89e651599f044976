"""Making a crew member and a ship from written choices, for the example and the adventure."""

from collections.abc import Mapping, Sequence

from skybuilder.engine.creation import finish
from skybuilder.games.fly_by_night import content
from skybuilder.games.fly_by_night.actions.chart import chart_place, draw_route
from skybuilder.games.fly_by_night.actions.voyage import moor
from skybuilder.games.fly_by_night.creation import start_ship
from skybuilder.games.fly_by_night.model import CrewDraft, Fitting, Skyfarer
from skybuilder.games.fly_by_night.stats import Action


def choose(draft: CrewDraft, who: Skyfarer, choices: Mapping[str, str]) -> None:
    take, dots = draft.content.take, choices["dots"].split()
    who.answer = choices["answer"]
    who.playbook = take(content.Playbook, choices["playbook"])
    who.ability = take(content.Ability, choices["ability"])
    who.contact, who.force = take(content.Contact, choices["contact"]), take(content.Force, choices["force"])
    who.obligation = take(content.Obligation, choices["obligation"])
    who.dots = {Action(action): dots.count(action) for action in dots}
    items = (take(content.Item, item) for item in choices["items"].split())
    who.items = [item.model_copy(update={"personal": True}) for item in items]
    who.looks = [take(content.Look, look) for look in choices["looks"].split()]


def choose_world(draft: CrewDraft, choices: Mapping[str, str]) -> None:
    """A crew that has a ship keeps it."""
    if draft.campaign.world.ship:
        return
    ship = start_ship(draft)
    ship.name, ship.look = choices["name"], choices["look"]
    parts = (draft.content.take(content.Part, part) for part in choices["parts"].split())
    ship.parts = [Fitting(part=part, original=True) for part in parts]
    finish(draft, ship)


def chart_routes(draft: CrewDraft, routes: Sequence[tuple[str, str, int]], *, berth: bool) -> None:
    """Between pages, by id. With `berth`, a ship that has been nowhere yet lies where the first starts."""
    ports, was_quiet = list(dict.fromkeys(end for route in routes for end in route[:2])), draft.quiet
    is_blank = not draft.world.ports
    for place, port in enumerate(ports):
        spot = 25 + 50 * place // (len(ports) - 1), 40 if place % 2 else 60
        chart_place(draft, port, spot if is_blank else None)
    for route in routes:
        draw_route(draft, *route)
    if berth and draft.world.journey is None:
        moor(draft, ports[0])
    draft.quiet = was_quiet
