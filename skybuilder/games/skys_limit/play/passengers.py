"""Who rides along with whom in an encounter. The rulebook is silent, so all of it is a ruling."""

from skybuilder.basics.errors import NotPossible
from skybuilder.basics.words import count
from skybuilder.games.skys_limit.content import REACH, Band, Ride
from skybuilder.games.skys_limit.model import Being, Voyage, VoyageDraft
from skybuilder.games.skys_limit.play import ranges
from skybuilder.games.skys_limit.play.people import actor
from skybuilder.maps.grids import steps
from skybuilder.maps.paths import Gait, Routes
from skybuilder.model.campaign import Npc, Record
from skybuilder.model.maps import Token
from skybuilder.play import tokens
from skybuilder.play.script import Play, Roll, a_roll

_FURTHEST_SEAT = 6  # Steps from the driver's token.


def _seat(record_id: str) -> str:
    """The key under which an encounter remembers their driver."""
    return f"rides with:{record_id}"


def spare_seats(who: Being) -> int:
    """On the ride that they have under way."""
    return sum(max(0, p.item.seats - 1) for p in who.gear if p.under_way and isinstance(p.item, Ride))


def driver_of(who: Record, campaign: Voyage) -> Being | None:
    running = campaign.board.running
    if running is None or who.id in running.out or _seat(who.id) not in running.remembered:
        return None
    driver = campaign.find(str(running.remembered[_seat(who.id)]))
    return driver if isinstance(driver, Being) and spare_seats(driver) else None


def aboard(who: Record, campaign: Voyage) -> list[Record]:
    running = campaign.board.running
    there = (*campaign.party(), *campaign.foes(running.id)) if running else ()
    return [each for each in there if (driver := driver_of(each, campaign)) and driver.id == who.id]


def empty_seats(draft: VoyageDraft, driver_id: str) -> None:
    """For a new start, at which they stop being anyone's passenger too."""
    if running := draft.board.running:
        running.remembered = {
            key: value
            for key, value in running.remembered.items()
            if key != _seat(driver_id) and not (key.startswith(_seat("")) and value == driver_id)
        }


def _can_board(play: Play, who: Being, other: Record) -> bool:
    """A player takes on only companions in Melee range. Any more is the GM's to allow."""
    if not play.draft.viewer.character:
        return True
    plan = play.draft.campaign.map_in_play()
    line = plan and tokens.line_from(plan, who.id, other.id)
    is_near = not line or (not line.stopped_by and ranges.metres_along(play, line) <= REACH[Band.MELEE])
    return is_near and not isinstance(other, Npc)


@a_roll
def take_passengers(by: str) -> Roll:
    def script(play: Play) -> None:
        who, running = actor(play, by), play.draft.board.running
        if running is None or not (seats := spare_seats(who)):
            raise NotPossible("That takes a ride with a spare seat, under way in an encounter.")
        had = {each.id for each in aboard(who, play.draft.campaign)}
        there = sorted(play.present(without=[by]), key=lambda each: type(each) is not type(who))
        offered = {each.id: each.title for each in there if each.id in had or _can_board(play, who, each)}
        play.note(f"{count(seats, 'spare seat')}. Passengers move with {who.title} on the map (a ruling).")
        ticked = play.ticks("Who rides along", [("", offered)], had)
        if len(ticked) > seats:
            raise NotPossible(f"There is room for only {count(seats, 'passenger')}.")
        for key, name in offered.items():
            if key in ticked and key not in had:
                running.remembered[_seat(key)] = by
                play.say(f"{name} gets on", about=key)
            elif key in had and key not in ticked:
                del running.remembered[_seat(key)]
                play.say(f"{name} gets off", about=key)

    return Roll("Passengers", script, by, "vehicles")


def follow(draft: VoyageDraft, record_id: str) -> None:
    """After a move. A passenger who made it has got off, and a driver's take the nearest free spaces."""
    plan, running = draft.campaign.map_in_play(), draft.campaign.board.running
    who = draft.campaign.find(record_id)
    if not (plan and running and who):
        return
    if _seat(record_id) in running.remembered:
        del draft.board.encounter(running.id).remembered[_seat(record_id)]
    near = plan.tokens[record_id].at
    for passenger in aboard(who, draft.campaign):
        plan = draft.map(running.id)
        if token := plan.tokens.get(passenger.id):
            taken = tokens.taken_spaces(draft.campaign, plan, passenger.id)
            free = Routes(plan, Token(at=near, size=token.size), Gait(), (), taken).reach(_FURTHEST_SEAT)
            seats = [(cost, steps(plan.grid, token.at, at), at) for at, cost in free.items()]
            if seats:
                tokens.place(draft, running.id, passenger.id, min(seats)[2])


def placed(draft: VoyageDraft, record_id: str) -> None:
    """As after a move, except that a passenger who is put beside the driver has only changed seats."""
    plan, who = draft.campaign.map_in_play(), draft.campaign.find(record_id)
    driver = who and driver_of(who, draft.campaign)
    line = plan and driver and tokens.line_from(plan, record_id, driver.id)
    if not (line and line.steps <= 1):
        follow(draft, record_id)
