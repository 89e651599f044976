"""Random legal play through fights, rests and sessions, checked against the rules in their plainest form."""

import re
from collections import Counter
from fractions import Fraction
from math import ceil

from skybuilder.app.catalogue import from_wire, to_wire
from skybuilder.games.nightsky.actions import figures, rests, things
from skybuilder.games.nightsky.content import BARE_HANDS, Attribute, Strike, Weapon
from skybuilder.games.nightsky.model import Foe, Guard
from skybuilder.games.nightsky.play.attacks import weapon_roll
from skybuilder.model.campaign import Status
from skybuilder.play import party
from skybuilder.play.steps import Question, Throw
from tests.games.nightsky import contract
from tests.support.mapped_fights import OnMaps
from tests.support.random_play import RandomPlay
from tests.support.rolls import plan, verdicts

STR, DEX, VIT = Attribute.STRENGTH, Attribute.DEXTERITY, Attribute.VITALITY
SLING = Weapon(id="any-sling", name="Any sling", ranged=Strike(metres=5, wound="bruise"))


def shift(draft, who, rng):
    figures.set_current(who, rng.choice([VIT, *Attribute]), rng.choice([0, 3, 9, 14, 20]))


def stand(draft, who, rng):
    who.stance = rng.choice([Guard.READY, Guard.OPEN, Guard.UNAWARE])


def arm(draft, who, rng):
    who.weapons = []
    things.take(who, draft.content.take(Weapon, "bow"), draft.rules)
    who.weapons[0].shots = rng.choice([1, 2, 12])


def rest(draft, rng):
    shares = {}
    for hero in draft.campaign.characters:
        values = {each: hero.best(each) + rng.choice([0, 0, 1]) for each in Attribute}
        shares[hero.id] = rests.Share(values=values, healed=[wound.id for wound in hero.wounds])
    rests.rest(draft, "A quiet week", shares)


def number(text):
    return int(text.replace("−", "-"))


def terms(part):
    """'Dexterity 13, range −4' gives each name with its number."""
    return [(name, number(amount)) for name, amount in re.findall(r"(.+?) ([+−]?\d+)(?:, |$)", part)]


def margin(throw):
    """By how much the die beat the sums that were shown, once their summary and odds are checked."""
    score, goal = (sum(amount for _, amount in terms(part)) for part in throw.forecast.parts)
    bonus, shown = re.search(r"d20(\S*) to beat (\S+):", throw.forecast.summary).groups()
    assert (number(bonus or "0"), number(shown)) == (score - 10, goal)
    passes = sum(face + score - 10 > goal for face in range(1, 21))
    assert sum(each.chance for each in throw.forecast.odds if each.mood != "bad") == Fraction(passes, 20)
    return throw.faces[0][0] + score - 10 - goal


class NightSkyPlay(OnMaps, RandomPlay):
    game_id = "nightsky"
    befalls = (shift, shift, stand, arm, contract.take, contract.drop, contract.hand_over, contract.reroll)
    befalls_foes = (shift, shift, stand, arm)
    rests = (rest,)

    def is_down(self, record, campaign):
        return record.current(VIT) == 0 or getattr(record, "status", None) is Status.DEAD

    def steps(self):
        return super().steps() | {self.attack: 10, self.mark_status: 0.8}

    def play(self, roll, step="roll"):
        assert from_wire(self.game_id, to_wire(roll.request)).arguments == roll.request.arguments
        return super().play(roll, step)

    def attack(self):
        who = self.rng.choice([*self.campaign.characters, *self.foes()])
        self.play(weapon_roll(who, self.rng.choice(who.weapons or [BARE_HANDS])))

    def mark_status(self):
        hero = self.rng.choice(self.campaign.characters)
        status = self.rng.choice([Status.ABSENT, Status.DEAD]) if hero.in_play else Status.ACTIVE
        if hero.current(VIT):
            self.change("mark_status", lambda draft: party.set_status(draft, hero.id, status))

    def check(self, step, before):
        now, fight = self.campaign, self.campaign.board.running
        began = self._turn_that_began(before)
        if began:
            assert not self.is_down(now.find(began), now) and began not in fight.out
        for who in (*now.characters, *now.npcs):
            old = before.find(who.id) or who
            if not fight or who.id == began:
                assert who.exposure is Guard.READY, f"{who.title}'s attack still costs defence"
                self.seen["exposure lifted"] += old.exposure is not Guard.READY
            elif step != "roll":
                assert who.exposure is old.exposure
            assert fight or not any(weapon.thrown for weapon in who.weapons)
            if isinstance(who, Foe):
                continue
            if step == "end_fight" or (step in ("rest", "end_session") and not fight):
                assert not who.conditions(), f"{who.title}'s guard outlasts it"
            if step == "rest":
                assert all(0 <= who.current(a) - old.best(a) <= 1 for a in Attribute), "Healed twice"
            assert who.current(VIT) or who.status is Status.DEAD
            growth = [[hero.best(each) - hero.rolled(each) for each in Attribute] for hero in (old, who)]
            assert step == "rest" or growth[0] == growth[1], "Only a rest gives growth"

    def _turn_that_began(self, before):
        fight, earlier = self.campaign.board.running, before.board.running
        if fight and earlier and fight.acting not in earlier.begun.get(fight.round, []):
            return fight.acting if fight.acting in fight.begun.get(fight.round, []) else None
        return None

    def check_roll(self, rolling, before):
        who = before.find(rolling.roll.by)
        throws = {step.pools[0].name: step for step in rolling.steps if isinstance(step, Throw)}
        stray = throws.pop("Stray shot", None)
        if throws.pop("Who is hit", None) or stray:
            assert margin(throws["Attack"]) <= 0 and (margin(stray) > 0) == ("hits" in str(verdicts(rolling)))
            self.seen["stray shot"] += 1
        for throw in throws.values() if who else ():
            name, value = terms(throw.forecast.parts[0])[0]
            assert value == who.current(Attribute(name.lower())) > 0, f"{who.title} tests {name} at {value}"
        if "Test" in throws:
            by = margin(throws["Test"])
            result = "Greater" if by > 5 else "Success" if by > 0 else "Failure" if by > -5 else "Worse"
            assert verdicts(rolling)[0].startswith(result)
        if "Attack" in throws and rolling.roll.request.arguments["weapon_id"]:
            self._check_attack(rolling, before, who, throws)

    def _check_attack(self, rolling, before, who, throws):
        now, fight = self.campaign, before.board.running
        answers = {step.label: step.value for step in rolling.steps if isinstance(step, Question)}
        score = terms(throws["Attack"].forecast.parts[0])
        shot, hit, after = score[0][0] == "Dexterity", margin(throws["Attack"]) > 0, now.find(who.id)
        weapon = next((w for w in who.weapons if rolling.roll.title.endswith(f"· {w.name}")), BARE_HANDS)
        metres, target = answers["Distance, m"], before.find(answers["Target"])
        if shot:
            assert dict(score).get("range", 0) == -2 * (metres // weapon.ranged.metres)
        else:
            assert metres <= weapon.melee.metres
        spent = sum(w.shots for w in who.weapons) - sum(w.shots for w in after.weapons)
        assert spent == int(shot and bool(weapon.ammunition))
        broke = sum(w.broken for w in after.weapons) - sum(w.broken for w in who.weapons)
        assert ("Breaking" in throws) == bool(hit and not shot and weapon.break_target)
        assert broke == int("Breaking" in throws and margin(throws["Breaking"]) <= 0)
        reckless = "Presence" in throws and margin(throws["Presence"]) > 0
        assert (("reckless", 2) in score) == reckless
        if fight and who.id in fight.out:
            assert not (isinstance(who, Foe) or target), f"{who.title} fights on from outside"
        elif fight and getattr(who, "in_play", True):
            worst = reckless or who.exposure is Guard.RECKLESS
            assert after.exposure is (Guard.RECKLESS if worst else Guard.ATTACKED)
        if target:
            assert not self.is_down(target, before)
            dealt = [wound.name.lower() for wound in now.find(target.id).wounds[len(target.wounds) :]]
            strike = weapon.ranged if shot else weapon.melee
            worse = margin(throws["Attack"]) >= 5 and strike.worse
            assert dealt == ([(worse or strike.wound).lower()] if hit else [])
            self.seen["hit" if hit else "miss"] += 1
        if target and (apart := self.measured(before, who.id, target.id)):
            if not any(key.startswith("Distance") for key in rolling.answers.given):
                assert metres == (ceil(apart[0] * apart[1]) if apart[0] > 1 else 1)
                self.seen["measured"] += 1
        elif target and fight and not before.map_in_play():
            self._check_memory(who, target, metres, answers["Their cover"] if shot else None)

    def _check_memory(self, who, target, metres, cover):
        """The blow back starts from the same distance, and anyone's next shot from the same cover."""
        if back := self._offered(target.id, who.id):
            assert back["Distance, m"] == metres
            self.seen["distance kept"] += 1
        other = self.rng.choice([*self.campaign.characters, *self.foes()])
        if cover and (shot := self._offered(other.id, target.id)) and "Their cover" in shot:
            assert shot["Their cover"] == cover
            self.seen["cover kept"] += other.id != who.id

    def _offered(self, by, target):
        """What the tray would fill in for a shot, if that one can be aimed at."""
        table = type(self.table)(self.table.game, self.campaign, self.table.content_source)
        with table.change("Arm") as draft:
            things.keep_thing(draft.record(by), SLING.clone())
        roll = weapon_roll(table.campaign.find(by), SLING)
        steps = plan(table, roll).steps
        if steps and target in dict(steps[0].options):
            steps = plan(table, roll, {"Target": target}).steps
            return {step.label: step.value for step in steps if isinstance(step, Question)}
        return None


def test_random_play():
    seen = sum((NightSkyPlay(seed).run(200) for seed in (0, 1, 2, 3, 4, 14, 15)), Counter())
    wanted = ("hit", "miss", "refused while down", "exposure lifted", "distance kept", "cover kept")
    wanted += ("walk", "fell", "measured", "stray shot")
    assert [name for name in (*wanted, "rest", "end_fight", "end_session", "restart") if not seen[name]] == []
