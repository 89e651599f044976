"""Drawing the chart: ports, routes, and the discoveries that wait on them."""

from math import dist

from skybuilder.basics.errors import NotPossible
from skybuilder.engine.action import on_campaign
from skybuilder.games.fly_by_night.chart import route_between
from skybuilder.games.fly_by_night.content import Discovery, ReadyPort
from skybuilder.games.fly_by_night.model import Across, CrewDraft, Port, Route, Segments
from skybuilder.games.fly_by_night.ports import port_pages
from skybuilder.model.base import Origin, by_id
from skybuilder.model.notebook import STARTER_NOTE, Audience, Page, PageKind, Passage

MOST_PORTS = 200
GONE = "That port is no longer on the chart."


def _open_sky(ports: list[Port]) -> tuple[int, int]:
    """The spot that is farthest from any port."""
    spots = [(x, y) for y in (50, 20, 80, 35, 65) for x in (50, 30, 70, 10, 90, 20, 40, 60, 80)]
    return max(spots, key=lambda at: min((dist(at, (each.x, each.y)) for each in ports), default=0))


@on_campaign("Put a place on the chart", enforce=False)
def chart_place(draft: CrewDraft, page_id: str, at: tuple[Across, Across] | None = None) -> None:
    """Makes a port of it, `at` a spot or wherever there is room."""
    page = by_id(draft.campaign.pages, page_id, "That page is no longer in the notebook.")
    ports, draft.quiet = draft.world.ports, True
    if page.kind is not PageKind.PLACE:
        raise NotPossible("Only a place can be a port.")
    if any(port.id == page_id for port in ports):
        raise NotPossible("That place is on the chart already.")
    if len(port_pages(draft.world, draft.campaign.pages)) >= MOST_PORTS:
        raise NotPossible(f"A chart holds at most {MOST_PORTS} ports.")
    x, y = at or _open_sky(ports)
    ports.append(Port(id=page_id, x=x, y=y))


@on_campaign("Add a port", enforce=False)
def add_port(
    draft: CrewDraft, name: str, known: bool = False, at: tuple[Across, Across] | None = None
) -> str:
    """With a new page, whose id it returns."""
    if not name.strip():
        raise NotPossible("Name the port.")
    draft.add_pages([page := Page(kind=PageKind.PLACE, title=name.strip(), is_known=known)])
    chart_place(draft, page.id, at)
    return page.id


@on_campaign("Add a port", enforce=False)
def add_ready_port(
    draft: CrewDraft, port: ReadyPort, known: bool = False, at: tuple[Across, Across] | None = None
) -> str:
    """With a page that is written from it, whose id it returns."""
    from skybuilder.notebook.plain import as_typed

    if any(page.name == port.name for page in port_pages(draft.world, draft.campaign.pages).values()):
        raise NotPossible("A port of that name is on the chart already.")
    page = draft.page(add_port(draft, port.name, known, at))
    trade = port.trade and f"**Trade.** {as_typed(port.trade)}"
    note = STARTER_NOTE if port.origin is Origin.STARTER else ""
    page.passages = [Passage(text="\n\n".join(filter(None, (as_typed(port.text), trade, note))))]
    if port.secret:
        page.passages.append(Passage(text=as_typed(port.secret), audience=Audience.GM))
    return page.id


@on_campaign("Move a port", enforce=False)
def move_port(draft: CrewDraft, port_id: str, x: Across, y: Across) -> None:
    """Its routes keep their lengths."""
    port, draft.quiet = by_id(draft.world.ports, port_id, GONE), True
    port.x, port.y = x, y


@on_campaign("Take a port off the chart", enforce=False)
def remove_port(draft: CrewDraft, port_id: str) -> None:
    """With its routes. Its page stays, and so does a course for it."""
    world, draft.quiet = draft.world, True
    world.ports.remove(by_id(world.ports, port_id, GONE))
    world.routes = [route for route in world.routes if port_id not in (route.start, route.end)]


@on_campaign("Draw a route", enforce=False)
def draw_route(
    draft: CrewDraft, start: str, end: str, length: Segments, planned: Discovery | None = None
) -> None:
    """It replaces any between those ports. A voyage under way keeps its distance."""
    world, draft.quiet = draft.world, True
    if not {start, end} <= port_pages(world, draft.campaign.pages).keys():
        raise NotPossible(GONE)
    if start == end:
        raise NotPossible("A route joins two different ports.")
    if (route := route_between(world, start, end)) is None:
        world.routes.append(route := Route(start=start, end=end))
    route.length, route.planned = length, planned.clone() if planned else None


@on_campaign("Erase a route", enforce=False)
def erase_route(draft: CrewDraft, start: str, end: str) -> None:
    if (route := route_between(draft.world, start, end)) is None:
        raise NotPossible("No route joins those ports.")
    draft.world.routes.remove(route)
    draft.quiet = True
