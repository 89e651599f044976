"""What a rest does for one survivor. Rulebook: The rest, Regaining spark, The long rest."""

from skybuilder.basics.errors import NotPossible
from skybuilder.games.fragile_sky.effects import Does
from skybuilder.games.fragile_sky.inventory import drop_gear
from skybuilder.games.fragile_sky.model import Belonging, Survivor
from skybuilder.games.fragile_sky.vitals import set_harm, stand_down, still_dying, wake


def medical_kits(survivor: Survivor) -> list[tuple[Belonging, int]]:
    """Each with the harm that it leaves."""
    return [
        (held, effect.amount)
        for held in survivor.belongings
        for effect in held.gear.effects
        if effect.type is Does.REST and not held.broken
    ]


def useful_kit(survivor: Survivor) -> tuple[Belonging, int] | None:
    """The plainest kit that would help, so that a rest spares the better ones."""
    return max(
        (kit for kit in medical_kits(survivor) if kit[1] < survivor.harm), key=lambda k: k[1], default=None
    )


def uses_kit_unasked(survivor: Survivor) -> bool:
    """Whether a rest spends a kit by default: if one helps, unless it is their only one and clears 1 harm."""
    kit = useful_kit(survivor)
    return kit is not None and (survivor.harm - kit[1] > 1 or len(medical_kits(survivor)) > 1)


def rest(survivor: Survivor, *, takes_part: bool, use_kit: bool | None = None, bonus: bool = False) -> None:
    """The rest. A kit that would clear nothing is kept, and so is that of someone unconscious."""
    _require_stable(survivor)
    if use_kit is None:
        use_kit = uses_kit_unasked(survivor)
    if use_kit and not survivor.unconscious and (kit := useful_kit(survivor)):
        drop_gear(survivor, kit[0].id)
        set_harm(survivor, kit[1])
    _end_rest(survivor, takes_part, bonus)


def long_rest(survivor: Survivor, *, takes_part: bool, bonus: bool = False) -> None:
    """Clears all harm. It is refused for the dying and the dead, as `rest` is."""
    _require_stable(survivor)
    set_harm(survivor, 0)
    _end_rest(survivor, takes_part, bonus)


def _require_stable(survivor: Survivor) -> None:
    if survivor.dead:
        raise NotPossible(f"{survivor.title} is dead.")
    if survivor.dying:
        raise NotPossible(still_dying(survivor))


def _end_rest(survivor: Survivor, takes_part: bool, bonus: bool) -> None:
    """Regaining spark. Whoever was unconscious for it gains none, and wakes as it ends."""
    if survivor.unconscious:
        survivor.spark = min(survivor.spark, 1)
    else:
        survivor.spark = 1 + takes_part
        survivor.bonus_spark |= bonus
    stand_down(survivor)
    survivor.stabilized = False
    wake(survivor)
