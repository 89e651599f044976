"""Given the same choices and dice, the real rolls and turns end a fight exactly as the forecast does."""

from random import Random

import pytest

from skybuilder.app.actions.maps import set_map
from skybuilder.games.fragile_sky import content as sky
from skybuilder.games.fragile_sky import inventory as sky_inventory
from skybuilder.games.fragile_sky import model as sky_model
from skybuilder.games.fragile_sky import vitals
from skybuilder.games.fragile_sky.play import ammo
from skybuilder.games.fragile_sky.play.attacks import attack
from skybuilder.games.fragile_sky.play.grenade import MARK, throw_grenade
from skybuilder.games.fragile_sky.play.wounds import stay_conscious
from skybuilder.games.nightsky import content as night
from skybuilder.games.nightsky.actions.things import take
from skybuilder.games.nightsky.play.attacks import attack_roll
from skybuilder.games.nightsky.resolver import total
from skybuilder.games.skys_limit import arms, body, inventory, scores
from skybuilder.games.skys_limit import content as limit
from skybuilder.games.skys_limit.model import Dose
from skybuilder.games.skys_limit.play.attacks import attacks
from skybuilder.games.skys_limit.play.spells import as_a_blast, as_a_weapon, cast
from skybuilder.games.skys_limit.resolver import Grade, resolve
from skybuilder.maps.starters import starter_maps
from skybuilder.model.maps import Obstacle
from skybuilder.play import budget
from skybuilder.play.foes import hold_back, keep_in_roster
from skybuilder.play.rolling import Rolling
from skybuilder.play.rules import TARGET
from skybuilder.play.steps import space_key
from tests.forecast.fights import FIGHTING_GAMES, prepared, under_way
from tests.forecast.replays import Replay, hitting_faces


class FragileSky(Replay):
    DEEDS = ("attack", "brace", "reload", "throw")
    TAKEN = ("Invoke a trait",)

    @staticmethod
    def vary(who, draft, rng):
        content = draft.content
        weapon = rng.choice(content.all(sky.Weapon))
        grenade = rng.choice([each for each in content.all(sky.Grenade) if each.harm])
        who.harm = rng.randrange(who.most_harm // 2)
        if rng.random() < 0.3:
            vitals.inflict(who, rng.choice([sky.PRONE, sky.SUPPRESSED, sky.STUNNED]), content)
        if not isinstance(who, sky_model.Survivor):
            who.equip(weapon, 1)
            who.equip(grenade)
            return
        who.advances = [
            sky_model.Advance(gain=each.clone()) for each in rng.sample(content.all(sky.Skill), 8)
        ]
        who.belongings = [sky_model.Belonging(gear=weapon.clone(), place=sky_model.Place.WEAPON)]
        who.belongings.append(sky_model.Belonging(gear=grenade.clone(), place=sky_model.Place.ITEM))
        who.rounds = []
        for place in (sky_model.Place.AMMO, sky_model.Place.PACK) if weapon.ammo else ():
            sky_inventory.set_ammo(who, weapon.ammo, place, rng.randint(0, 2))

    def is_up(self, who):
        return not who.helpless

    def begin(self, key):
        if self.record(key).check_due:
            self.roll(stay_conscious(key))

    def _stance(self, key, stance):
        with self.table.change("Stance", enforce=False) as draft:
            vitals.set_stance(draft.record(key), stance, True)
            budget.spend_action(draft, draft.record(key))

    def go(self, key, walk):
        if walk.cost > budget.left(self.table.campaign, self.record(key)).movement:
            self._stance(key, sky_model.Stance.SPRINTING)
        super().go(key, walk)

    def brace(self, key):
        self._stance(key, sky_model.Stance.BRACED)

    def reload(self, key):
        self.roll(ammo.reload(key))

    def attack(self, key, shot, target):
        self.roll(attack(key, shot.belonging_id, shot.weapon.name), {TARGET: target.original.id})

    def throw(self, key, lob, target):
        """The map says who is caught. Whoever is down already is spared by hand."""
        mark = self.table.campaign.maps[0].tokens[target.original.id].at
        down = [who for each in self.everyone if (who := self.record(each.original.id)).helpless]
        spared = {label: False for who in down for label in (who.title, f"{who.title} is caught")}
        answers = {MARK: space_key(mark), "Change who is caught": True, **spared}
        self.roll(throw_grenade(key, lob.belonging_id, lob.grenade.name), answers)

    def compare(self, combatant, real):
        def state(who):
            return who.harm, who.helpless, [who.loaded(each) for each in sky.Ammo], getattr(who, "spark", 0)

        assert state(combatant.record) == state(real)


class SkysLimit(Replay):
    DEEDS = ("attack", "burst")

    @staticmethod
    def vary(who, draft, rng):
        content = draft.content
        for weapon in rng.sample(content.all(limit.Weapon), 2):
            inventory.add(who, weapon, rng.randint(1, 2))
        for held in who.gear:
            if isinstance(held.item, limit.Weapon):
                held.item.accuracy = rng.randint(-9, 9)
            if inventory.takes_poison(held.item) and held.count == 1 and rng.random() < 0.5:
                held.dose = Dose(poison=rng.choice(content.all(limit.Poison)).clone(), severity=9)
        who.spells = [rng.choice([each for each in content.all(limit.Spell) if as_a_weapon(each)]).clone()]
        who.spells.append(next(filter(as_a_blast, content.all(limit.Spell))).clone())
        who.start |= {spell.skill: 70 for spell in who.spells}
        who.damage = scores.max_hp(who, draft.rules) // 2
        if rng.random() < 0.4:
            body.afflict(
                who, draft.rules, limit.Condition(name="Winded", penalty=10, turns=rng.randint(0, 2))
            )

    def is_up(self, who):
        return not scores.is_down(who, self.table.campaign.rules)

    def noted(self, who, name, given):
        return (*given, who.form.arms.index(given[0].arm)) if name == "attack" else given

    def burst(self, key, arm, target, caught):
        spot = self.table.campaign.maps[0].tokens[target.original.id].at
        rolling = Rolling(self.table, cast(key, arm.spell))
        rolling.answer(rolling.awaited.key, space_key(spot))
        found = next(step.value for step in rolling.steps if getattr(step, "label", "") == f"{TARGET}s")
        up = [each for each in found.split() if each != key and self.is_up(self.record(each))]
        assert up == [each.original.id for each in caught]
        self.roll(cast(key, arm.spell), {"Spot": space_key(spot), f"{TARGET}s": "\n".join(up)})

    def attack(self, key, swing, target, place):
        spell = swing.arm.spell
        roll = cast(key, spell) if spell else list(attacks(self.record(key)).values())[place]
        hitting = [face for face in range(1, 101) if resolve(face, swing.under).grade is not Grade.FAILURE]
        assert hitting_faces(self.roll(roll, {TARGET: target.original.id})) == hitting

    def compare(self, combatant, real):
        rules = self.table.campaign.rules
        assert (combatant.hp, combatant.mp) == (scores.hp(real, rules), scores.mp(real, rules))
        assert list(arms.weapons(combatant.record)) == list(arms.weapons(real))


class NightSky(Replay):
    @staticmethod
    def vary(who, draft, rng):
        content = draft.content
        who.weapons = []
        take(who, rng.choice(content.all(night.Weapon)), draft.rules)
        take(who, rng.choice([each for each in content.all(night.Item) if each.armour]), draft.rules)
        who.weapons[0].shots = min(who.weapons[0].shots, 2)

    def is_up(self, who):
        return not who.is_dead and any(
            map(who.current, (night.Attribute.STRENGTH, night.Attribute.DEXTERITY))
        )

    def noted(self, who, name, given):
        return (*given, given[1].to_beat(given[0])) if name == "attack" else given

    def attack(self, key, attempt, target, goal):
        original = next(each.original for each in self.everyone if each.original.id == key)
        weapon = [*original.weapons, night.BARE_HANDS][attempt.arm[0]]
        how = "melee" if attempt.arm[1] is night.Attribute.STRENGTH else "ranged"
        answers = {TARGET: target.original.id, "How": how, "Others are near them": False}
        hitting = [face for face in range(1, 21) if total(face, attempt.score) > goal]
        assert hitting_faces(self.roll(attack_roll(key, weapon.id, weapon.name), answers)) == hitting

    def compare(self, combatant, real):
        assert list(map(combatant.record.current, night.Attribute)) == list(
            map(real.current, night.Attribute)
        )
        assert combatant.shots[:-1] == [each.shots for each in real.weapons]


REPLAYS = {"fragile-sky": FragileSky, "skys-limit": SkysLimit, "nightsky": NightSky}


def replayed(game_id, seed):
    """By the seed: on a map, under way, with a reserve or a named foe. Returns the names of what was done."""
    rng, kind = Random(seed), REPLAYS[game_id]
    table = prepared(game_id, seed, party=2, foes=2, tier=rng.randrange(3))
    with table.change("Vary", enforce=False) as draft:
        for who in (*draft.campaign.characters, *draft.campaign.npcs):
            kind.vary(draft.record(who.id), draft, rng)
        if seed % 4 in (1, 2):
            hold_back(draft, draft.board.encounters[0], draft.campaign.npcs[0].id, rng.randint(3, 4))
        if seed % 4 in (0, 1):
            keep_in_roster(draft, draft.campaign.npcs[1].id, "Villain")
        if seed % 2:
            plan = rng.choice(starter_maps(game_id)).plan
            plan.obstacles = "".join(rng.choices(list(Obstacle), k=plan.columns * plan.rows))
            set_map(draft, draft.board.encounters[0].id, plan)
    if seed % 3 == 2:
        under_way(table, rng, turns=rng.randint(1, 5))
    return kind(table, seed).check()


@pytest.mark.parametrize("game_id", FIGHTING_GAMES)
def test_the_real_rolls_end_each_fight_as_the_forecast_does(game_id):
    done = set().union(*(replayed(game_id, seed) for seed in range(4)))
    assert {"go", "Attack", "Turn order"} | {"throw", "burst"} & set(REPLAYS[game_id].DEEDS) <= done
