"""Where the evening ends, in the window and without one."""

from skybuilder.games.nightsky.content import Attribute
from skybuilder.games.nightsky.resolver import defence_now

# Attributes, defence, wounds, and each weapon's shots and whether it is broken.
EXPECTED = {
    "Wren": ([12, 13, 9, 9, 8], 13, ["Sprain"], [(11, True)]),
    "Juno": ([15, 10, 14, 8, 10], 11, [], [(0, False)]),
    "Wrecker": ([9, 9, 0, 10, 10], 9, ["Pierce", "Gash", "Bruise"], []),
}


def numbers(campaign):
    return {
        who.name: (
            [who.current(attribute) for attribute in Attribute],
            defence_now(who),
            [wound.name for wound in who.wounds],
            [(weapon.shots, weapon.broken) for weapon in who.weapons],
        )
        for who in (*campaign.characters, *campaign.npcs)
    }
