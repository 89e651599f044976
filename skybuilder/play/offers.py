"""What play offers to a viewer: rolls, reminders, decisions and loot. The GM can run a fight in full view."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from skybuilder.engine.last_seen import is_out_of_sight
from skybuilder.engine.table import AnyTable
from skybuilder.model.board import Stage
from skybuilder.model.campaign import Campaign, Npc
from skybuilder.model.viewer import GM, PLAYERS, Viewer
from skybuilder.play import encounters
from skybuilder.play.rolling import Rolling
from skybuilder.play.rules import Decision, Good, play_rules
from skybuilder.play.script import Answers, Roll, ids_in
from skybuilder.play.steps import Question


def _source(table: AnyTable, viewer: Viewer, record_id: str) -> Campaign[Any, Any, Any]:
    """The state from which to read what a record can do. A known NPC has its figures and its public name."""
    if viewer.is_gm:
        return table.campaign
    known = table.gate.known(table.campaign)
    return known.masked_as_last_seen() if isinstance(known.shown.find(record_id), Npc) else known.shown


def is_offered(table: AnyTable, viewer: Viewer, roll: Roll, answers: Answers | None = None) -> bool:
    """Whether the viewer may see a roll that was made, and perhaps answered, while the GM was alone."""
    if viewer.is_gm:
        return True
    given = answers.given.values() if answers else ()
    texts = [roll.by, *(roll.request.ids() if roll.request else ()), *map(str, given)]
    ids = (each for text in texts for line in text.split("\n") for each in ids_in(line))
    masked = (npc for npc in table.campaign.npcs if npc.is_known and npc.name_for_players != npc.name)
    return (
        not roll.gm_only
        and table.gate.known(table.campaign).secret_ids.isdisjoint(ids)
        and not any(npc.title in roll.title for npc in masked)
    )


def may_carry_on(table: AnyTable, viewer: Viewer, roll: Roll, answers: Answers) -> bool:
    """Whether the viewer may see a roll under way, and it still holds every answer that the GM gave."""
    if viewer.is_gm:
        return True
    if not is_offered(table, viewer, roll, answers):
        return False

    def answered(asked: Viewer) -> set[tuple[str, object]]:
        steps = Rolling(table, roll, answers, viewer=asked).steps
        questions = (step for step in steps if isinstance(step, Question))
        return {(each.key, each.value) for each in questions if each.value and each.key in answers.given}

    return not answers.given or answered(GM) <= answered(viewer)


def opened(roll: Roll, campaign: Campaign[Any, Any, Any]) -> Roll:
    """A title from a stat block is no secret once that is revealed."""
    who = campaign.find(roll.by) if roll.gm_only else None
    return replace(roll, gm_only=False) if isinstance(who, Npc) and who.figures_revealed else roll


def rolls(table: AnyTable, viewer: Viewer, record_id: str = "") -> list[Roll]:
    """All that a record can roll, or with no id, the table."""
    campaign = _source(table, viewer, record_id)
    rules = play_rules(campaign.game)
    every = list(rules.rolls(campaign.find(record_id), campaign))
    if rules.party_check and not record_id and len(campaign.party()) > 1:
        every.append(rules.party_check())
    return [roll for each in every if is_offered(table, viewer, roll := opened(each, campaign))]


def follow_ups(rolling: Rolling) -> list[Roll]:
    """Those of a roll that is about to be applied. Any that the players would not have got are `gm_only`."""
    table, roll, answers = rolling.table, rolling.roll, rolling.answers
    if not (rolling.follow_ups and rolling.viewer.is_gm):
        return rolling.follow_ups
    in_the_open = is_offered(table, PLAYERS, roll, answers)
    theirs = Rolling(table, roll, answers, viewer=PLAYERS).follow_ups if in_the_open else []
    public = {(each.by, each.title) for each in theirs}
    return [f if (f.by, f.title) in public else replace(f, gm_only=True) for f in rolling.follow_ups]


def reminders(table: AnyTable, viewer: Viewer, record_id: str) -> list[str | Roll]:
    """For the record's turn. Players get those of a foe only with its figures."""
    campaign = table.campaign if viewer.is_gm else table.gate.known(table.campaign).shown
    turns, who = play_rules(campaign.game).turns, campaign.find(record_id)
    if not (turns and who) or (isinstance(who, Npc) and not (viewer.is_gm or who.figures_revealed)):
        return []
    return list(turns.reminders(who, campaign))


def order_due(table: AnyTable) -> Roll | None:
    """The roll that must come before the running encounter's next turn, if there is one."""
    return encounters.order_roll(next_round=True) if encounters.needs_order(table.campaign) else None


def decisions(table: AnyTable, viewer: Viewer, also: str = "") -> list[Decision]:
    """`encounters.decisions`, about those that the viewer knows and under the names that they know."""
    if viewer.is_gm:
        return encounters.decisions(table.campaign, also)
    known = table.gate.known(table.campaign)
    every = encounters.decisions(known.masked(table.campaign), also)
    return [decision for decision in every if not known.is_unseen(decision.about)]


def is_beaten(campaign: Campaign[Any, Any, Any], foe: Npc) -> bool:
    rules = play_rules(campaign.game)
    return rules.turns.is_down(foe, campaign) if rules.turns else rules.goods.is_beaten(foe)


def may_loot(table: AnyTable, viewer: Viewer, foe_id: str) -> bool:
    """Looting shows what a foe carries, so in the players' sight it waits until the foe is down or out."""
    campaign = table.campaign
    foe = campaign.find(foe_id)
    if viewer.is_gm or not isinstance(foe, Npc) or foe.figures_revealed:
        return True
    if is_out_of_sight(campaign, foe):
        return False
    encounter = campaign.encounter_of(foe)
    if encounter is None:  # A named NPC can be searched after a fight, like anyone in it.
        over = (each for each in campaign.board.encounters if each.stage is Stage.OVER)
        encounter = next((e for e in over if e.holds(foe) and foe.id not in e.unseen), None)
    if encounter and (encounter.stage is Stage.OVER or foe.id in encounter.out):
        return True
    return is_beaten(campaign, foe)


def goods(table: AnyTable, viewer: Viewer, holder_id: str) -> Iterable[Good]:
    """What a record or the stash can hand over."""
    campaign = _source(table, viewer, holder_id)
    held = play_rules(campaign.game).goods.held
    return held(campaign, holder_id) if may_loot(table, viewer, holder_id) else ()
