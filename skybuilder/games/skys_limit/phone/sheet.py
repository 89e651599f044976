"""What a turn needs: HP, MP, weapons and the usual rolls, over spells, abilities and languages."""

from collections.abc import Iterator

from skybuilder.basics.words import dotted
from skybuilder.games.skys_limit import arms, inventory, scores
from skybuilder.games.skys_limit.phone import powers, skills
from skybuilder.games.skys_limit.phone.gear import gear_icon
from skybuilder.games.skys_limit.phone.player import VoyagePlayer
from skybuilder.games.skys_limit.phone.vitals import recovery_card, trouble_card, vitals
from skybuilder.games.skys_limit.play.attacks import attacks
from skybuilder.games.skys_limit.vital_notes import armour_note
from skybuilder.games.skys_limit.worked_out import attack_with
from skybuilder.phones.blocks import Block, Card, Row
from skybuilder.phones.parts import problem_rows


def _attacks(player: VoyagePlayer, is_able: bool) -> tuple[list[Row], list[Row]]:
    """With what is ready, or failing that bare hands, and then the others."""
    who, rolls = player.who, attacks(player.who)
    ready: list[Row] = []
    others: list[Row] = []
    for name, held in arms.weapons(who).items():
        weapon = arms.weapon_of(who, player.campaign.rules, held)
        attack = attack_with(who, player.view.content, weapon)
        is_packed = held is not None and not inventory.ready(held)
        row = Row(
            name,
            dotted(weapon.damage, attack.reach, "packed" if is_packed else ""),
            rolls[name] if is_able else None,
            str(attack.target.under),
            gear_icon(weapon) if held else "hand-fist",
            origin=weapon.origin if held else None,
        )
        (others if is_packed or (ready and not held) else ready).append(row)
    return ready, others


def sheet_tab(player: VoyagePlayer) -> Iterator[Block | None]:
    who = player.who
    is_able = not scores.is_down(who, player.campaign.rules)
    ready, others = _attacks(player, is_able)
    yield vitals(player)  # First, so that no notice moves − and + from under a thumb.
    yield from problem_rows(
        player, {"languages": skills.second_language(player), "spells": powers.spellbook(player)}
    )
    yield trouble_card(player)
    yield from ready
    yield skills.skill_card(player, is_able)
    if who.spells:
        yield powers.spell_card(player, is_able)
    yield skills.stat_card(player, is_able)
    guard = Row(
        armour_note(who), f"Defends with {arms.defence_text(who, player.view.content)}", icon="shield"
    )
    yield Card("Attack and defence", [*others, guard])
    yield powers.ability_card(player, is_able)
    if not who.spells:
        yield powers.spell_card(player, is_able)
    yield skills.language_card(player, is_able)
    yield recovery_card(player)
