"""The numbers on paper are those that the tray offers."""

from random import Random

from skybuilder.app.new_campaigns import random_campaign
from skybuilder.games.skys_limit.content import Ability, Effect, EffectType, Gear, Weapon
from skybuilder.games.skys_limit.game import GAME
from skybuilder.games.skys_limit.model import Place, Possession
from skybuilder.games.skys_limit.play.attacks import weapon_attack
from skybuilder.games.skys_limit.worked_out import attack_with
from skybuilder.storage.packs import built_in_content
from tests.support.arranging import arranging
from tests.support.rolls import last_throw, plan

_AT = "Distance in metres"


def test_every_weapon_has_the_trays_number_half_and_loss():
    table, content = random_campaign(GAME, "Range", 1, Random(3)), built_in_content(GAME)
    for weapon in content.all(Weapon):
        helps = [Effect(type=EffectType.SKILL_BONUS, amount=5, skill=weapon.skill)]
        with arranging(table) as campaign:
            (who,) = campaign.characters
            who.abilities = [
                Ability(name="Always", effects=helps),
                Ability(name="Daily", uses=1, effects=helps),
            ]
            who.gear = [
                Possession(id="it", item=weapon.clone(), place=Place.HANDS),
                Possession(item=Gear(name="Sight", effects=helps)),
            ]
        attack, roll = attack_with(who, content, weapon), weapon_attack(who.id, "it", weapon.name)
        assert attack.target.helps[:2] == [("Always", 5), ("Sight", 5)]
        summary = last_throw(plan(table, roll)).forecast.summary
        assert summary.startswith(f"Under {attack.target.under}, half {attack.target.half}")
        plain = {"Their defence": 0}
        most = max(
            last_throw(plan(table, roll, plain | {_AT: 0} if attack.losses else plain)).forecast.spread
        )
        for metres, lost in attack.losses.items():
            assert max(last_throw(plan(table, roll, plain | {_AT: metres})).forecast.spread) == most - lost
