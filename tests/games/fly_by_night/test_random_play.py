"""Random legal play through voyages, fights, shore leave and sessions."""

from collections import Counter
from dataclasses import replace

from skybuilder.app.catalogue import from_wire, to_wire
from skybuilder.engine.creation import random_character
from skybuilder.games.fly_by_night import forces, journey, recovery
from skybuilder.games.fly_by_night import ship as ships
from skybuilder.games.fly_by_night.actions.crew import mark_terror
from skybuilder.games.fly_by_night.actions.forces import merge_forces
from skybuilder.games.fly_by_night.actions.items import find_in_pockets, find_in_supplies, stow
from skybuilder.games.fly_by_night.actions.voyage import fill_positions
from skybuilder.games.fly_by_night.advancement import advance
from skybuilder.games.fly_by_night.content import Ability, Force, Item, Part, Trauma
from skybuilder.games.fly_by_night.effects import Procedure, Rule
from skybuilder.games.fly_by_night.model import Fitting, Journey, Level, Pastime
from skybuilder.games.fly_by_night.npc import Fate, Figure
from skybuilder.games.fly_by_night.play.actions import action_roll
from skybuilder.games.fly_by_night.play.group import group_roll
from skybuilder.games.fly_by_night.play.shopping import shopping_roll
from skybuilder.games.fly_by_night.play.travel import travel_roll
from skybuilder.games.fly_by_night.play.upkeep import repair_roll
from skybuilder.games.fly_by_night.stats import Stat
from skybuilder.model.campaign import Status
from skybuilder.play.party import end_session
from skybuilder.play.steps import Question, Throw
from tests.support.random_play import RandomPlay

NAMES = ("The Choir", "the choir", "THE  CHOIR", "The Circus", "TheCircus", "the empire")
STRIKES = (("brutal-blows", "Brawl", "Brutal Blows"), ("devilish-strikes", "Skulk", "Devilish Strikes"))
SEGMENTS = {"critical": 5, "success": 3, "complication": 2, "failure": 0}


def some(draft, kind, rng):
    return rng.choice(draft.content.all(kind)).clone()


def outcome(throw, pools):
    """The best of those pools, read from the faces alone."""
    ranks = []
    for pool, faces in list(zip(throw.pools, throw.faces, strict=True))[:pools]:
        keeps_lower = pool.lit((1, 6)) == [0]
        face = min(faces) if keeps_lower else max(faces)
        ranks.append((face > 3) + (face > 5) + (not keeps_lower and faces.count(6) > 1))
    return ["failure", "complication", "success", "critical"][max(ranks)], ranks.count(0)


def leaning(roll, defaults):
    """The same roll with other defaults, by how a label ends, since chance seldom finds rare answers."""

    def lean(label, usual):
        return next((value for ending, value in defaults.items() if label.endswith(ending)), usual)

    def script(play):
        choice, tick = play.choice, play.tick
        play.choice = lambda label, among, default=None, **rest: choice(
            label, among, lean(label, default), **rest
        )
        play.tick = lambda label, *note, default=False, **rest: tick(
            label, *note, default=lean(label, default), **rest
        )
        roll.script(play)

    return replace(roll, script=script)


def type_force(draft, who, rng):
    force = forces.adopt_force(draft, Force(name=rng.choice(NAMES), inhuman=True))
    rng.choice([who, *(ability for ability in who.abilities if ability.reputation)]).force = force
    forces.record_standings(draft.campaign)


def merge_two(draft, who, rng):
    pair = rng.choices(forces.standings(draft.campaign), k=2)
    merge_forces(draft, pair[0].force.id, pair[1].force.id, forces.merged_reputation(*pair))


def restock(draft, who, rng):
    ship = draft.world.ship
    ship.coin, ship.damage = rng.randint(6, 12), min(ship.damage, 6)
    ship.supplies = max(0, min(rng.randint(1, 12), ship.cargo_space - ship.load + ship.supplies))


def wreck(draft, who, rng):
    """Never the parts that give room, whose loss is flagged and not refused."""
    ship = draft.world.ship
    ships.take_damage(ship, rng.choice([ships.HULL, *(f.id for f in ship.parts[2:])]), rng.choice([2, 4]))


class Voyage(RandomPlay):
    game_id = "fly-by-night"
    acts = (
        lambda d, c, r: find_in_supplies(d, c, some(d, Item, r)),
        lambda d, c, r: find_in_pockets(d, c, some(d, Item, r)),
        lambda d, c, r: recovery.shore_leave(d, c, [r.randint(1, 6)]),
    )
    befalls = (
        lambda d, c, r: recovery.gain_terror(c, r.randint(1, 6)),
        lambda d, c, r: recovery.take_harm(c, r.choice(list(Stat)), r.choice([Level.MINOR, Level.MAJOR])),
        lambda d, c, r: c.harm and recovery.clear_harm(c, c.harm[0], *recovery.soothers(d.campaign, c)[:1]),
        lambda d, c, r: c.traumas_owed and recovery.take_trauma(c, Trauma(name=f"Scar {r.random()}")),
        lambda d, c, r: c.items and stow(d, c, c.items[0].id),
        lambda d, c, r: journey.set_pastime(d.world, c.id, r.choice([None, *Pastime])),
        restock,
        wreck,
    )
    befalls_foes = (
        lambda d, f, r: f.clocks and f.set_clock(r.choice(f.clocks).id, r.randint(0, 12)),
        lambda d, f, r: f.clocks and f.remove_clock(r.choice(f.clocks).id),
    )
    rests = (
        lambda d, r: [recovery.shore_leave(d, c, [r.randint(1, 6)]) for c in d.party() if not c.down],
        lambda d, r: [recovery.clear_harm(c, c.harm[0]) for c in d.party() if c.harm],
    )
    # A broken hold or safe keeps what it held. `check` holds that nothing is loaded past the limit.
    kept_and_flagged = ("cargo", "coin")

    def __init__(self, seed):
        super().__init__(seed)
        with self.table.change("Outfit", enforce=False) as draft:
            for who in draft.party():
                self._teach(draft, who)
            parts = [
                part for part in draft.content.all(Part) if part.id not in ("expanded-hold", "ship-safe")
            ]
            ship = draft.world.ship
            ship.parts[2:] = [Fitting(part=part.clone()) for part in self.rng.sample(parts, 3)]
            if seed % 2:  # In place of the Expanded Hold.
                ship.parts[1] = Fitting(part=draft.content.take(Part, "sanctum"))
            forces.record_standings(draft.campaign)

    def _teach(self, draft, who):
        """Half of the abilities that change a procedure, and a few others."""
        for ability in draft.content.all(Ability):
            odds = 0.5 if any(isinstance(effect, Procedure) for effect in ability.effects) else 0.1
            if self.rng.random() < odds and ability.id not in [held.id for held in who.abilities]:
                advance(who, ability.model_copy(update={"playbook_id": ""}, deep=True), 0)

    def steps(self):
        own = {self.travel: 3, self.together: 4, self.shop: 2, self.repair: 2, self.slip: 1}
        own |= {self.retype: 2, self.hit: 2, self.fell: 1.5, self.strike: 3}
        return super().steps() | own | ({self.sign_on: 5} if len(self.campaign.party()) < 3 else {})

    def travel(self):
        def ready(draft):
            voyage = draft.world.journey
            if voyage.arrived:
                draft.world.journey = Journey(destination="Port", distance=self.rng.randint(4, 12))
            elif voyage.sighting:
                journey.move_on(draft)
            fill_positions(draft)

        self.change("travel", ready)
        self.play(leaning(travel_roll(), {"celestial text": self.rng.random() < 0.5}))

    def together(self):
        clocks = [f"{foe.id}/{clock.id}" for foe in self.foes() for clock in foe.clocks if clock.damage]
        action = self.rng.choice(["study", "brawl", "skulk", "tinker"])
        defaults = {"Action": action, "Clock": self.rng.choice(["", *clocks]), "celestial text": True}
        self.play(leaning(group_roll(), defaults))

    def strike(self):
        if (foes := self.foes()) and (crew := self.campaign.party()):
            roll = action_roll(self.rng.choice(crew).id)
            self.play(leaning(roll, {"Target": self.rng.choice(foes).id}))

    def shop(self):
        self.play(leaning(shopping_roll(), {"Looking for": "supplies"}))

    def repair(self):
        clock = self.rng.choice(self.campaign.world.ship.parts[2:]).id
        handy = [who.id for who in self.campaign.party() if who.procedure(Rule.SCAVENGE)]
        self.change("befall", lambda draft: ships.take_damage(draft.world.ship, clock, 4))
        self.play(leaning(repair_roll(self.rng.choice([*handy, ""]), "Scavenge"), {"What to repair": clock}))

    def retype(self):
        self._move("befall", (type_force, type_force, merge_two), self.campaign.party())

    def hit(self):
        """A patched part, where there is one."""
        if patched := [each.id for each in self.campaign.world.ship.parts[2:] if each.patched]:
            self.change("befall", lambda draft: ships.take_damage(draft.world.ship, patched[0]))
            self.seen["patch hit"] += 1

    def fell(self):
        """A foe goes down, and the Narrator tries to use it all the same."""
        if foes := self.foes():
            key, fate = self.rng.choice(foes).id, self.rng.choice([Fate.DEAD, Fate.AT_MERCY])
            self.change("befall", lambda draft: setattr(draft.record(key), "fate", fate))
            self.play(self.rng.choice(self.rules.rolls(self.campaign.find(key), self.campaign)))

    def slip(self):
        who = self.rng.choice(self.campaign.characters)
        self.change("slip", lambda d: mark_terror(d.character(who.id), self.rng.randrange(8)))

    def sign_on(self):
        self.change("sign_on", lambda draft: self._teach(draft, random_character(draft, self.rng)))

    def end_session(self):
        before = self.campaign
        with self.table.change("End session", enforce=False) as draft:
            end_session(draft)
        self._went_through("end_session", before, "")

    def is_down(self, record, campaign):
        if isinstance(record, Figure):
            return record.fate is not Fate.AT_LARGE
        return getattr(record, "status", None) is Status.DEAD or getattr(record, "traumas_owed", 0) > 0

    def rolls_while_down(self, roll):
        who = self.campaign.find(roll.by)
        if isinstance(who, Figure):
            return roll.title == "Fortune" and who.fate is not Fate.DEAD
        return who.status is not Status.DEAD and roll.title in ("Choose a trauma", "Face a consequence")

    def check(self, step, before):
        campaign, ship, was = self.campaign, self.campaign.world.ship, before.world.ship
        for who in campaign.characters:
            old = before.find(who.id) or who
            assert who.terror < 8 and who.traumas_owed <= old.traumas_owed + 1
            assert who.status is not Status.DEAD or not who.boosts
            if old.status is Status.DEAD and step != "slip":
                assert (who.harm, who.terror, who.xp, who.items) == (old.harm, old.terror, old.xp, old.items)
            if step == "slip":
                assert who.xp == old.xp
            if step == "end_session":
                assert {boost.source for boost in who.boosts} <= {"Words of Wisdom"}
        for part, old in zip(ship.parts, was.parts, strict=False):
            assert not part.patched or (part.broken and part.damage <= old.damage and step != "end_session")
        for rule, now, then, room in (
            ("cargo", ship.load, was.load, ship.cargo_space),
            ("coin", ship.coin, was.coin, ship.coin_space),
        ):
            waived = max((waiver.value for waiver in ship.waivers if waiver.rule == rule), default=0)
            assert now <= then or now <= room + waived, rule
        for foe in campaign.npcs:
            full = [clock.filled >= clock.size for clock in foe.clocks if clock.damage]
            assert foe.fate is not Fate.BEATEN or (full and all(full))
        known = forces.standings(campaign)
        assert len({"".join(each.force.name.lower().split()) for each in known}) == len(known)
        assert all(abs(each.reputation) <= 3 for each in known)

    def check_roll(self, rolling, before):
        steps, title = rolling.steps, rolling.roll.title
        for roll in (rolling.roll, *rolling.follow_ups):
            again = from_wire(self.game_id, to_wire(roll.request))
            assert again.action(**again.arguments).title == roll.title
        asked = {step.label: step for step in steps if isinstance(step, Question)}
        throws = [step for step in steps if isinstance(step, Throw)]
        late = steps[steps.index(throws[0]) :] if throws else []
        assert not any(isinstance(step, Throw) for step in late[1:]) or asked["Haggle"].value
        assert self.campaign.world.ship.supplies <= before.world.ship.supplies + before.rules.supply_lot
        assert "How many" not in asked or asked["How many"].bounds == (1, before.rules.supply_lot)
        if title in ("Group action", "Travel"):
            self._check_group(title, asked, throws[0], before)
        if throws and throws[0].forecast.spread_of == "Segments" and title != "Fortune":
            self._check_clock(asked, throws[0], 1, before)
        who = before.find(rolling.roll.by)
        if throws and throws[0].pools[0].name == "Powerful Words":
            assert "Setup" in asked or all(boost.source != "Setup" for boost in who.boosts)

    def _check_group(self, title, asked, throw, before):
        """Only the waking roll, each is offered their abilities, and the terror is as shown."""
        names, travel = [pool.name for pool in throw.pools], title == "Travel"
        at = {post.title(): before.find(key) for post, key in before.world.posts.items()}
        at = at if travel else {who.title: who for who in before.characters}
        members = [at[name] for name in names if name in at]
        leader = next(who for who in before.characters if throw.forecast.summary == f"Led by {who.title}")
        assert not any(self.is_down(who, before) for who in (leader, *members))
        result, failures = outcome(throw, len(members))
        due = Counter({leader.id: failures})
        for who, parts in zip(members, throw.forecast.parts, strict=False):
            text = next(
                (
                    q
                    for label, q in asked.items()
                    if label.startswith(who.title[:19]) and "celestial" in label
                ),
                None,
            )
            reads = ": Study " in parts and any(held.id == "forbidden-study" for held in who.abilities)
            assert bool(text) == reads
            foe_id, _, clock_id = (asked["Clock"].value if "Clock" in asked else "").partition("/")
            if foe_id and before.find(foe_id).clock(clock_id).damage:
                for key, action, name in STRIKES:
                    strikes = f": {action} " in parts and any(held.id == key for held in who.abilities)
                    assert strikes == any(each.startswith(who.title[:19]) and name in each for each in asked)
            if text and text.value:
                due[who.id] += {"failure": 1, "complication": 2}.get(result, 3)
                self.seen["text read in a group"] += 1
        assert due[leader.id] in throw.forecast.spread
        if "Patient" not in asked and "Whose terror" not in asked:
            for who in before.characters:
                total = who.terror + due[who.id]
                assert self.campaign.find(who.id).terror == (total if total < 8 else 0)
        if not travel:
            self._check_clock(asked, throw, len(members), before)

    def _check_clock(self, asked, throw, pools, before):
        """A foe's damage clock moves by the outcome and by every extra tick that was chosen."""
        foe_id, _, clock_id = (asked["Clock"].value if "Clock" in asked else "").partition("/")
        result, _ = outcome(throw, pools)
        if not foe_id or result == "failure" or not (old := before.find(foe_id).clock(clock_id)).damage:
            return
        extra = sum(q.value == "tick" or (q.note == "+1 tick" and q.value) for q in asked.values())
        moved = SEGMENTS[result] + extra
        assert pools > 1 or moved in throw.forecast.spread
        assert self.campaign.find(foe_id).clock(clock_id).filled == min(old.size, old.filled + moved)
        self.seen["damage dealt"] += 1


SEEDS, MOST_SEEDS, STEPS = 3, 12, 150


def test_random_play_keeps_the_rules():
    reached = (
        "refused while down",
        "patch hit",
        "text read in a group",
        "damage dealt",
        "rest",
        "end_session",
    )
    seen = Counter()
    for seed in range(MOST_SEEDS):  # New content changes what a seed comes to.
        seen += Voyage(seed).run(STEPS)
        if seed + 1 >= SEEDS and all(seen[name] for name in reached):
            break
    assert [name for name in reached if not seen[name]] == []
