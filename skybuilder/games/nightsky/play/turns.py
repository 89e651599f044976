"""Turn order, and what starts and ends with a turn."""

from collections.abc import Iterator
from typing import TypeVar

from skybuilder.basics.dice import MOST_DICE
from skybuilder.basics.words import dotted, numeral, signed
from skybuilder.engine.draft import AnyDraft
from skybuilder.games.nightsky.actions.figures import has_to_stand_down, stand_down
from skybuilder.games.nightsky.content import Attribute
from skybuilder.games.nightsky.model import Figure, Foe, Guard, Night
from skybuilder.games.nightsky.play.trials import attribute_roll, effects, gear, summed
from skybuilder.games.nightsky.resolver import GUARDS, burdens, total
from skybuilder.games.nightsky.wording import at_zero, die
from skybuilder.maps.paths import Path
from skybuilder.model.campaign import Record
from skybuilder.play.rules import Allowance, Turns
from skybuilder.play.script import Play, Roll
from skybuilder.play.steps import Forecast, Pool
from skybuilder.play.tokens import space_length

F = TypeVar("F", bound=Record)

_DEX = Attribute.DEXTERITY
_NEARLY_GONE = 5  # Vitality: what a gash takes.
_SAFE_DROP = 2  # Metres.


def _order(play: Play, present: list[Record]) -> list[str]:
    """Nerves and steel: a dexterity test, highest first. Ties go to higher dexterity."""
    if not play.draft.rules.combat:
        play.note("The combat rules are off, so the order stands. Change it with ••• beside a name.")
        return [record.id for record in present]
    able = [who for who in present if isinstance(who, Figure) and who.current(_DEX)]
    scores = [_score(play, who) for who in able]
    rolling = {who.id for who in able}
    last = [record.id for record in present if record.id not in rolling]
    if not able:
        return last
    totals: dict[str, int] = {}
    for start in range(0, len(able), MOST_DICE):  # A crowd takes several throws.
        some = list(zip(able, scores, strict=True))[start : start + MOST_DICE]
        parts = tuple(_named(play, who, die(n)) for who, n in some)
        forecast = Forecast("A dexterity test each, highest first", parts)
        faces = play.throw(*(Pool(who.title, (20,)) for who, _ in some), forecast=forecast, for_all=True)
        totals |= {who.id: total(face, n) for (who, n), (face,) in zip(some, faces, strict=True)}
    able.sort(key=lambda who: (totals[who.id], who.current(_DEX)), reverse=True)
    play.draft.log(dotted(*(_named(play, who, numeral(totals[who.id])) for who in able)))
    return [*(who.id for who in able), *last]


def _named(play: Play, who: Figure, figure: str) -> str:
    """In brackets, since a foe's name ends in a number too. Beside the die, a total would tell dexterity."""
    return who.title if play.veils(who) else f"{who.title} ({figure})"


def _score(play: Play, who: Figure) -> int:
    whose = f"{who.title}: "
    wounds = effects(play, who, burdens(who), _DEX, default=True, whose=whose)
    carried = effects(play, who, gear(who), _DEX, default=False, whose=whose)
    return who.current(_DEX) + summed([*wounds, *carried])


def _start(draft: AnyDraft, record_id: str) -> None:
    """An attacker's guard comes back up when their turn comes round."""
    who = draft.record(record_id)
    if isinstance(who, Figure):
        who.exposure = Guard.READY


def _end(draft: AnyDraft, record_ids: list[str]) -> None:
    """Also for whoever has died, left or gone to the trash since, and so has no place in the order."""
    campaign, running = draft.campaign, draft.campaign.board.running
    lowered = [hero.id for hero in campaign.characters if has_to_stand_down(hero)]
    for who in map(draft.record, (*record_ids, *lowered)):
        if isinstance(who, Figure):
            stand_down(who)
    campaign.trash = list(map(_on_guard, campaign.trash))
    campaign.npc_trash = [
        _on_guard(foe) if running and running.holds(foe) else foe for foe in campaign.npc_trash
    ]


def end_session(draft: AnyDraft) -> None:
    """Ruling: the characters' defence penalties end with it, unless a fight is left running."""
    if not draft.campaign.board.running:
        _end(draft, [])


def _on_guard(who: F) -> F:
    """A copy that has stood down, or the record itself if it need not."""
    if isinstance(who, Figure) and has_to_stand_down(who):
        who = who.clone()
        stand_down(who)
    return who


def _reminders(who: Figure, campaign: Night) -> Iterator[str | Roll]:
    if campaign.rules.combat and who.stance is not Guard.READY:
        yield f"{who.stance.capitalize()}: {signed(GUARDS[who.stance])} defence"
    yield from (at_zero(attribute) for attribute in Attribute if who.is_spent(attribute))
    if hindrances := [f"{w.name}: {dotted(*map(str, w.effects))}" for w in who.wounds if w.effects]:
        yield dotted(*hindrances)
    yield from (f"{w.name} has no {w.ammunition} left" for w in who.weapons if w.ammunition and not w.shots)
    if isinstance(who, Foe) and who.behaviour.strip() and not who.is_dead:
        yield who.behaviour


def _warnings(who: Figure, _: Night) -> Iterator[str]:
    left = who.current(Attribute.VITALITY)
    if not who.is_dead and left < who.best(Attribute.VITALITY) and left <= _NEARLY_GONE:
        yield f"{who.title} has {left} vitality left, and dies at 0"


def _moved(draft: AnyDraft, record_id: str, path: Path) -> Iterator[Roll]:
    """Ruling: the rules have none for falls, so a long drop is a test of dexterity, which covers leaping."""
    plan = draft.campaign.map_in_play()
    if plan and path.fall * (space_length(draft.campaign, plan) or 1) > _SAFE_DROP:
        yield attribute_roll(record_id, _DEX)


TURNS = Turns(
    _order,
    each_round=lambda campaign: campaign.rules.combat,
    start=_start,
    reminders=_reminders,
    is_down=lambda who, _: who.is_dead,
    end=_end,
    allowance=lambda *_: Allowance(movement=None, actions=1),  # The one action is a ruling.
    moved=_moved,
    warnings=_warnings,
)
