"""The ship's printed sheet."""

from skybuilder.basics.face import Face
from skybuilder.basics.words import dotted
from skybuilder.exports.sheet_parts import marked
from skybuilder.games.fly_by_night.content import figures
from skybuilder.games.fly_by_night.forces import regard, standings
from skybuilder.games.fly_by_night.journey import captain, pastime_of
from skybuilder.games.fly_by_night.model import (
    CAPACITY,
    HULL_CLOCK,
    PART_CLOCK,
    PART_SLOTS,
    CrewCampaign,
    Fitting,
    Ship,
    Skyfarer,
    Standing,
)
from skybuilder.games.fly_by_night.sheet_frame import described, framed, reputation_scale
from skybuilder.games.fly_by_night.stats import POSITIONS
from skybuilder.games.fly_by_night.worked_out import dice
from skybuilder.printing.kit import (
    FIT,
    Boxes,
    Changing,
    Clock,
    Content,
    Field,
    Fixed,
    Grid,
    Lines,
    Panel,
    Row,
    Sheet,
    Space,
    Stack,
    Table,
    Text,
    Tick,
    bold,
    muted,
)

_MOST_BOXES, _LONGEST_VOYAGE = 24, 12
_SIZE = 7.5
_ROOMY = 5  # Up to so many crew or forces, there are spare lines for more.
_REMINDERS = {
    "Travel": "Each rolls for one position; the best result stands. The captain gains 1 terror a failure.",
    "Progress": "3 on a success. On 4–5, investigate a discovery or gain 2. "
    "On a failure, 1 once past the hazard.",
    "Damage": "A hit adds 2 to a part or the hull. A part whose clock fills is useless until it is empty.",
    "Supplies": "Each takes 1 cargo. Spend one to find an item. At 0 the ship is stranded.",
    "Reputation": "A caper moves it by 1. At +3 a force does favours; at −3 it hunts you.",
}


def _part(fitting: Fitting | None) -> Row:
    about: Content = Lines(1)
    if fitting:
        about = Stack(
            described(fitting.part, _SIZE),
            Changing(Text(bold(fitting.condition.capitalize()), size=_SIZE)) if fitting.broken else None,
        )
    damage = min(fitting.damage, PART_CLOCK) if fitting else 0
    clock = Changing(*(Clock(filled, PART_CLOCK, size=18) for filled in (damage, 0)))
    return Row(clock, about, widths=[Fixed(20), 1], gap=4, middle=True)


def _store(title: str, has: int, room: int) -> Panel:
    def dozens(filled: int) -> Stack:
        starts = range(0, min(room, _MOST_BOXES), CAPACITY)
        return Stack(
            *(Boxes(max(0, min(CAPACITY, filled - start)), CAPACITY, size=9, group=6) for start in starts)
        )

    boxes = Changing(dozens(has), dozens(0))
    return Panel(
        title, boxes, note=Changing(f"{has} of {room}" if title == "Coin" else str(has)) if has else None
    )


def _force(standing: Standing | None) -> Stack:
    if standing is None:
        return Stack(Row(Lines(1), reputation_scale(None), widths=[1, Fixed(124)], gap=4))
    force = standing.force
    name = Text(bold(marked(force.name, force.origin)), size=8)
    scale = reputation_scale(standing.reputation)
    about = Text(bold(f"{regard(standing.reputation)} ".lstrip()), muted(force.text), size=7)
    return Stack(Row(name, scale, widths=[1, Fixed(124)], gap=4, middle=True), about, gap=0)


def _hand(who: Skyfarer | None, ship: Ship, campaign: CrewCampaign) -> list[Content]:
    """Their dice at each position, with a tick at the one that they hold."""
    if who is None:
        return ["", *(Tick(size=_SIZE) for _ in POSITIONS)]
    leader, pastime = captain(campaign), pastime_of(campaign, who)
    role = dotted("captain" if leader and leader.id == who.id else "", pastime or "")
    cells: list[Content] = [Text(bold(who.title), muted(f" {role}".rstrip()), size=_SIZE)]
    for post, action in POSITIONS.items():
        holds = campaign.world.posts.get(post) == who.id
        pool = f"{dice(who, action, ship, post)}d"
        cells.append(Tick(bold(pool) if holds else pool, holds, size=_SIZE))
    return cells


def _positions(ship: Ship, campaign: CrewCampaign) -> Table:
    crew: list[Skyfarer | None] = [*campaign.party()]
    crew += [None] * (_ROOMY - len(crew) if len(crew) < 2 else len(crew) < _ROOMY)
    heads = (
        Text(bold(post.title()), muted(f" {action.title()}"), size=7) for post, action in POSITIONS.items()
    )
    rows = [_hand(who, ship, campaign) for who in crew]
    widths: list[float | Fixed] = [1.75, 1.1, 1.05, 1.05, 1.1, 0.8, 1.1]
    return Table(["Crew's positions", *heads], rows, widths=widths, size=_SIZE)


def sheet(ship: Ship, campaign: CrewCampaign, portrait: Face | None, *, blank: bool = False) -> Sheet:
    hull = Changing(*(Clock(min(n, HULL_CLOCK), HULL_CLOCK, size=40) for n in (ship.damage, 0)))
    distance = Clock(0, _LONGEST_VOYAGE, size=40)  # It changes with every journey.
    stores = Row(
        Panel(
            "",
            hull,
            Text("Hull damage", size=_SIZE, bold=True, align="center"),
            frame="tint",
            padding=4,
            gap=1,
        ),
        _store("Supplies", ship.supplies, ship.cargo_space),
        _store("Coin", ship.coin, ship.coin_space),
        Panel(
            "",
            Row(
                distance,
                Stack(Text(bold("Voyage to"), size=_SIZE), Lines(2, spacing=15), gap=0),
                widths=[Fixed(42), 1],
                gap=3,
                middle=True,
            ),
            padding=4,
        ),
        widths=[Fixed(58), 1, 1, 0.95],
        gap=5,
    )
    slots = [*ship.fitted, *[None] * (PART_SLOTS - len(ship.fitted))]
    cargo = (
        Row(described(item, _SIZE), Text(f"{item.units} cargo", size=_SIZE), widths=[1, FIT])
        for item in ship.cargo
    )
    room = f"room for {ship.cargo_space}, with supplies"
    hold = Panel(
        "Hold",
        *cargo,
        *map(_part, ship.spares),
        Lines(0, grow=True, spacing=14),
        note=room if blank else Changing(f"{ship.load} of {ship.cargo_space}, with supplies", room),
    )
    jobs = [
        Text(bold(marked(job.name, job.origin)), muted(f" {figures(job)}. "), job.text, size=_SIZE)
        for job in campaign.world.jobs
    ]
    known = standings(campaign)
    spare = max(0, _ROOMY + 1 - len(known)) or len(known) % 2
    forces = Grid([*map(_force, known), *[_force(None)] * spare], 2, gap=14, row_gap=2)
    blocks = [
        stores,
        _positions(ship, campaign),
        Row(
            Panel(
                "Parts",
                *(block for slot in slots for block in (_part(slot), Space(0, grow=True))),
                frame="strong",
                gap=1,
            ),
            hold,
            widths=[5, 4],
        ),
        *([Panel("Jobs", *jobs, frame="open", gap=1)] if jobs and not blank else []),
        Panel("Indomitable Forces", forces, note="the crew's reputation", frame="open"),
    ]
    return framed(
        ship, "Ship's register", Field("Look") if blank else ship.look, portrait, blocks, _REMINDERS
    )
