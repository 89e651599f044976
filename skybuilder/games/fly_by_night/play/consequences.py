"""What a complication costs, and the ways to meet it (Resistance, Defending)."""

from collections.abc import Callable

from skybuilder.basics.errors import NotPossible
from skybuilder.basics.frozen import frozen
from skybuilder.basics.words import count, dotted, shortened
from skybuilder.games.fly_by_night.effects import Rule
from skybuilder.games.fly_by_night.inventory import ship_of
from skybuilder.games.fly_by_night.model import HULL_CLOCK, TERROR, Level, Skyfarer, awake
from skybuilder.games.fly_by_night.npc import Fate, Figure
from skybuilder.games.fly_by_night.play.clocks import foes, pick_clock
from skybuilder.games.fly_by_night.play.pools import Gatherer, actor
from skybuilder.games.fly_by_night.play.terror import calm, frighten
from skybuilder.games.fly_by_night.recovery import escalated, take_harm
from skybuilder.games.fly_by_night.resolver import readings, resistance_cost
from skybuilder.games.fly_by_night.scenes import discovery_in_play
from skybuilder.games.fly_by_night.ship import HIT, HULL, damage_clocks, fitting, take_damage
from skybuilder.games.fly_by_night.stats import RESISTS, Duty, Stat
from skybuilder.play.odds import percent
from skybuilder.play.rules import TARGET
from skybuilder.play.script import Play, Roll, a_roll

_STATS = {stat: stat.title() for stat in Stat}
LESSER = {Level.MAJOR: Level.MINOR, Level.DEADLY: Level.MAJOR}
_HURT = {Level.MINOR: "is hurt", Level.MAJOR: "is badly hurt", Level.DEADLY: "dies"}
_RESISTS = "\n".join(f"{stat.title()}: {RESISTS[stat]}" for stat in Stat)


@frozen
class Threat:
    """`land` gets whoever suffers it, and whether it was reduced."""

    land: Callable[[Skyfarer, bool], None] | None = None
    left: str = ""  # What remains of it once it is reduced, if anything does.
    stat: Stat | None = None  # What usually resists it.
    danger: Duty | None = None  # Only then are the parts that guard against it offered.
    name_it: Callable[[], object] = lambda: None  # Asks what it is called, which `land` then keeps.


def _lessened(amount: int, reduced: bool) -> int:
    return amount // 2 if reduced else amount


def _half(amount: int, noun: str, plural: str = "") -> str:
    return count(amount // 2, noun, plural) if amount > 1 else ""


def _harm(play: Play, source: Figure | None, stat: Stat) -> Threat:
    """It starts from the source's usual harm, unless that would show players a secret figure.

    It then waits for the harm, so that hiding GM material never changes a result by itself.
    """
    usual = source if source and play.may_offer(source) else None
    if unknown := source is not usual:
        play.note("While GM material is hidden, set the harm yourself.")
    levels = {each: each.title() for each in Level}
    level = play.choice("Level", levels, usual.level if usual else None, wait=unknown)
    hurt = play.choice("Harm to", _STATS, usual.stat if usual else None if unknown else stat, wait=unknown)
    text = ""

    def name_it() -> None:
        nonlocal text
        text = play.text("What it is", "Cracked ribs, shaken…")

    def land(who: Skyfarer, reduced: bool) -> None:
        dealt = LESSER[level] if reduced else level
        taken = escalated(who, hurt, dealt)
        held = "minor and major" if (dealt, taken) == (Level.MINOR, Level.DEADLY) else dealt
        rises = "" if taken is dealt else f"{hurt.title()} already has {held} harm, so this becomes {taken}."
        play.show(f"{who.title} {_HURT[taken]}", "bad", rises)
        take_harm(who, hurt, dealt, text)
        if taken is Level.DEADLY:  # The dead choose no trauma.
            play.draft.log(dotted(f"Deadly harm to {hurt.title()}", text))
            play.follow_ups[:] = [roll for roll in play.follow_ups if roll.by != who.id]

    return Threat(land, f"{LESSER[level]} harm" if level in LESSER else "", hurt, name_it=name_it)


def _ship_damage(play: Play) -> Threat:
    ship = ship_of(play.draft)
    names = {
        key: name for key, name in damage_clocks(ship).items() if key == HULL or fitting(ship, key).fitted
    }
    clock = play.choice("What is hit", names)

    def land(_: Skyfarer, reduced: bool) -> None:
        take_damage(ship, clock, _lessened(HIT, reduced))
        if clock == HULL and ship.damage >= HULL_CLOCK:
            play.say("The hull has failed", "bad", "She cannot move, or keep anyone alive.", for_all=True)

    return Threat(land, _half(HIT, "damage"), Stat.IRON, Duty.DAMAGE)


def _threat(play: Play, source: Figure | None, kind: str, stat: Stat) -> Threat:
    kinds = {"story": "Story only", "harm": "Harm", "terror": "Terror", "clock": "A clock"}
    if play.draft.campaign.world.launched:
        kinds |= {"ship": "Ship damage", "supplies": "Supplies"}
    kind = play.choice("The consequence", kinds, kind)
    if kind == "harm":
        return _harm(play, source, stat)
    if kind == "ship":
        return _ship_damage(play)
    if kind == "terror":
        ticks = play.number("Terror gained", 2, 1, TERROR)
        left = _half(ticks, "terror", "terror")
        return Threat(lambda who, less: frighten(play, who, _lessened(ticks, less)), left, Stat.HEARTS)
    if kind == "supplies":
        ship, lost = ship_of(play.draft), play.number("Supplies lost", 1, 1, 24)
        return Threat(
            lambda _, less: setattr(ship, "supplies", max(0, ship.supplies - _lessened(lost, less))),
            _half(lost, "supply", "supplies"),
            danger=Duty.FUEL if lost >= ship.supplies else None,
        )
    if kind == "clock" and (target := pick_clock(play, own=source, needed=True)):
        segments = play.number("Segments", 1, 1, 12, help="One, or as many as a fortune roll gives.")
        left = _half(segments, "segment")
        return Threat(lambda _, reduced: target.move(play, _lessened(segments, reduced)), left, stat)
    return Threat(stat=stat)


def _resist(play: Play, who: Skyfarer, threat: Threat, stat: Stat | None = None) -> None:
    stats = {each: f"{each.title()} {who.stat_dice(each)}d" for each in Stat}
    stat = stat or play.choice(
        "Resist with", stats, threat.stat or max(Stat, key=who.stat_dice), help=_RESISTS
    )
    hand = Gatherer(play, who, threat.danger).resistance(stat)
    room = TERROR - who.terror
    if risk := sum(odds for reading, odds in readings(hand.size).items() if resistance_cost(reading) >= room):
        hand.hints.append(f"{percent(risk)} to pass out")
    cost = resistance_cost(hand.throw(play, ("Terror gained", resistance_cost), outcomes=False).reading)
    meaning = "The consequence is reduced, or avoided if the Narrator says so."
    if threat.land and not threat.left:
        meaning = "Reduced, it comes to nothing."
    if cost < 0:
        play.say(f"Critical: {who.title} resists, and takes heart", "good", meaning, for_all=True)
        calm(play, who, 1)
    else:
        play.draft.log(f"{who.title} resists")
        play.show(f"{who.title} resists, for {cost or 'no'} terror", "mixed" if cost else "good", meaning)
        frighten(play, who, cost)
    fates = {"reduced": f"Reduced to {threat.left}", "avoided": "Avoided"}
    if threat.land and threat.left and play.choice("It is", fates) == "reduced":
        threat.land(who, True)


def _defend(play: Play, defender: Skyfarer, defended: Skyfarer, threat: Threat) -> None:
    play.draft.log(f"{defender.title} defends {defended.title}")
    for who in (defender, defended):
        for name, rule in Gatherer(play, who).procedures(Rule.COMRADES):
            if cleared := min(rule.amount, who.terror):
                play.say(f"{name}: {who.title} clears {cleared} terror", "good")
                calm(play, who, cleared)
    _resist(play, defender, threat)


@a_roll
def resist_roll(by: str, stat: Stat | None = None) -> Roll:
    def script(play: Play) -> None:
        who, threat = actor(play, by), _threat(play, None, "story", stat or Stat.HEARTS)
        threat.name_it()
        _resist(play, who, threat, stat)

    return Roll(dotted("Resist", stat.title() if stat else ""), script, by, "resistance")


@a_roll
def fuel_roll() -> Roll:
    """Supplies. A ruling: resisting an empty bunker saves the last supply."""

    def script(play: Play) -> None:
        ship, crew = ship_of(play.draft), awake(play.draft.campaign)
        if ship.supplies:
            raise NotPossible("There are still supplies aboard.")
        crew = sorted(crew, key=lambda each: each.terror)  # The calmest is the least likely to pass out.
        options = {each.id: f"{each.title}, terror {each.terror}" for each in crew if play.speaks_for(each)}
        who = play.get(Skyfarer, play.choice("Who resists", options))
        _resist(play, who, Threat(danger=Duty.FUEL))
        play.say("The last supply is eked out", "good")
        ship.supplies = 1

    return Roll("Resist running out of fuel", script, topic="ship", enforce=True)


@a_roll
def defend_roll(by: str) -> Roll:
    def script(play: Play) -> None:
        defender = actor(play, by)
        mates = [who for who in play.draft.campaign.party() if who.id != by]
        defended = play.get(Skyfarer, play.pick("Whom", mates))
        threat = _threat(play, None, "story", Stat.IRON)
        threat.name_it()
        _defend(play, defender, defended, threat)

    return Roll("Defend a crewmate", script, by, "resistance")


def _victim(play: Play, label: str, victim_id: str = "") -> Skyfarer:
    crew = {who.id: who.title for who in play.present() if isinstance(who, Skyfarer) and play.speaks_for(who)}
    victim = play.get(Skyfarer, victim_id or play.choice(label, crew))
    victim.require_alive()
    return victim


def _source(play: Play, foe_id: str) -> Figure | None:
    """Whom it comes from. A ruling: the foe that a roll was against strikes back even as it falls."""
    options = {foe.id: foe.title for foe in foes(play) if foe.fate is Fate.AT_LARGE}
    if isinstance(struck := play.draft.campaign.find(foe_id), Figure):
        options |= play.on_offer({foe_id: struck.title})
    chosen = play.choice("From", {"": "Nobody"} | options, foe_id) if options else ""
    return play.get(Figure, chosen) if chosen else None


def _complicate(play: Play, source: Figure | None) -> None:
    """Offers the source's complications and the discovery's. Players read only the one that is chosen."""
    moves = list(source.complications) if source and play.may_offer(source) else []
    options = {move: shortened(move, 40) for move in moves}
    if play.draft.viewer.is_gm and (discovery := discovery_in_play(play.draft.campaign)):
        options |= {f"{discovery.name}: {move}": shortened(move, 40) for move in discovery.complications}
    if options and (move := play.choice("Complication", {"": "None"} | options)):
        play.say(move, "bad")


def _meet(play: Play, victim: Skyfarer, source: Figure | None, kind: str) -> None:
    threat = _threat(play, source, kind, Stat.IRON)
    responses = {"": "Take it"} | ({} if victim.down else {victim.id: "Resist"})
    mates = (who for who in awake(play.draft.campaign) if who.id != victim.id and play.speaks_for(who))
    responses |= {who.id: f"{who.title} defends" for who in mates}
    answer = play.choice("Response", responses)
    threat.name_it()
    if answer == victim.id:
        _resist(play, victim, threat)
    elif answer:
        _defend(play, play.get(Skyfarer, answer), victim, threat)
    elif threat.land:
        threat.land(victim, False)


@a_roll
def consequence_roll(
    victim_id: str = "", kind: str = "harm", cause: str = "", source_id: str = "", foe_id: str = ""
) -> Roll:
    """`cause` opens its entry. Players do not read that while `source_id`, a force's, is a secret.

    Without a cause, it starts from the harm and complications of the foe with `foe_id`.
    """

    def script(play: Play) -> None:
        if cause:
            play.draft.quiet = True  # Without its cause, there may be nothing to tell.
            play.say(cause, "bad", about=source_id)
        victim, foe = _victim(play, "Who faces it", victim_id), None
        if not cause:
            foe = _source(play, foe_id)
            _complicate(play, foe)
        _meet(play, victim, foe, kind)

    return Roll("Ship damage" if kind == "ship" else "Face a consequence", script, victim_id, "consequences")


@a_roll
def complication_roll(by: str, move: str = "") -> Roll:
    """An NPC does not roll to act. It brings a complication, which the crew takes or resists."""

    def script(play: Play) -> None:
        figure = play.get(Figure, by)
        if figure.fate is not Fate.AT_LARGE:
            raise NotPossible(f"{figure.title} is {figure.fate}. Only an NPC at large brings complications.")
        victim = _victim(play, TARGET)
        if move:
            play.say(move, "bad")
        else:
            _complicate(play, figure)
        _meet(play, victim, figure, "harm")

    return Roll("Complication", script, by, "consequences")
