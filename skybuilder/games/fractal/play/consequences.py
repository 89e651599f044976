"""What a result does to those in the scene, and to its clocks."""

from dataclasses import replace

from skybuilder.basics.errors import NotPossible
from skybuilder.basics.words import count, shortened
from skybuilder.games.fractal.actions.foes import mark_track
from skybuilder.games.fractal.actions.hindrances import suffer
from skybuilder.games.fractal.content import Effect, Hindrance
from skybuilder.games.fractal.model import LONGEST_TRACK, Figure, Foe
from skybuilder.games.fractal.resolver import Result
from skybuilder.model.base import by_id
from skybuilder.model.campaign import Record
from skybuilder.play.rules import TARGET
from skybuilder.play.script import Play, Roll, a_roll

PROGRESS = {Result.SUCCESS: 2, Result.PARTIAL: 1}


def acting_foe(play: Play, foe_id: str) -> Foe:
    """The foe that rolls or inflicts a threat. Ruling: one that is overcome or out does neither."""
    foe, running = play.get(Foe, foe_id), play.draft.campaign.board.running
    if foe.is_overcome:
        raise NotPossible(f"{foe.title} is overcome. Clear a box of their track first.")
    if running and foe_id in running.out:
        raise NotPossible(f"{foe.title} is out of the encounter. Bring them back in first.")
    return foe


def opponent(play: Play, who: Figure) -> Foe | None:
    """One of the running encounter's foes, if the roll is against any."""
    foes = {r.id: r.title for r in targets(play, who.id) if isinstance(r, Foe)}
    if not foes or not (chosen := play.choice(TARGET, foes | {"": "Nobody"}, "", remember=f"foe:{who.id}")):
        return None
    return play.get(Foe, chosen)


def press(play: Play, foe: Foe, result: Result) -> None:
    """Ruling: a success marks two of a foe's track and a partial one."""
    if result not in PROGRESS:
        return
    # Stopping at the end of their track would tell the players how long it is.
    marks = PROGRESS[result]
    if not play.draft.viewer.character:  # Any other number is the GM's call.
        marks = play.number("Mark on their track", marks, 0, LONGEST_TRACK, help="Ruling")
    if marks:
        # Where the track may be read, the journal has the marks from that.
        tell = play.say if play.veils(foe) else play.show
        tell(f"Marks {count(marks, 'box', 'boxes')} against {foe.title}", "good")
    mark_track(play.draft, foe, foe.marked + marks)
    if foe.is_overcome:
        play.show(f"{foe.title} is overcome", "good")


def _hindrance(play: Play, wound: bool) -> Hindrance:
    ideas = {e.id: e for e in play.draft.content.all(Hindrance) if e.effect.is_wound is wound}
    noun = "wound" if wound else "negative tag"
    options = {"": "Write your own"} | {key: idea.label for key, idea in ideas.items()}
    if ideas and (key := play.choice(f"Which {noun}", options)):
        return ideas[key]
    effects = {e: e.title() if wound else e.label.capitalize() for e in Effect if e.is_wound is wound}
    effect = play.choice("Severity" if wound else "Effect", effects)
    unnamed = "Hurt" if wound else "Hindered"
    return Hindrance(name=play.text(f"Name the {noun}", unnamed) or unnamed, effect=effect)


def targets(play: Play, actor_id: str) -> list[Record]:
    """Whoever else is in the scene and not overcome, the party first."""
    others = (r for r in play.present(without=[actor_id]) if not (isinstance(r, Foe) and r.is_overcome))
    return sorted(others, key=lambda record: isinstance(record, Foe))


def harm(play: Play, who: Figure, foe: Foe | None, label: str = "Consequence") -> None:
    """Negative Tags, and Wounds: the GM's call. A foe's threats stay out of the players' sight."""
    threats = {threat.id: threat for threat in foe.threats} if foe and play.may_offer(foe) else {}
    options = {"": "In the story"} | {key: shortened(threat.name, 30) for key, threat in threats.items()}
    if chosen := play.choice(label, options | {"wound": "A wound", "tag": "A negative tag"}, pauses=True):
        suffer(who, threats.get(chosen) or _hindrance(play, chosen == "wound"))


def tick_clock(play: Play, *, aside: bool = False, progress: int = 1) -> None:
    """A clock ticked `aside` is not what the roll is about, so a secret one leaves the rest in the open.

    Clocks are the GM's to tick, so a phone is not asked.
    `progress` is proposed for a scene's clock that is no threat.
    """
    if not play.draft.viewer.character and (clock := play.clock()):
        usual = min(progress, clock.size) if clock.encounter and not clock.is_threat else 1
        clock.tick(play.number("Segments", usual, -clock.size, clock.size))
        if aside:
            play.draft.named.discard(clock.id)
        if clock.filled == clock.size:
            play.say(f"{clock.name} is full", about=clock.id)


@a_roll
def inflict_roll(foe_id: str, threat_id: str, name: str) -> Roll:
    """A foe makes good on its threat of that id and name, with no dice."""

    def script(play: Play) -> None:
        foe = acting_foe(play, foe_id)
        threat = by_id(foe.threats, threat_id, "That is no longer among its threats.")
        kind = threat.effect.label if threat.effect.is_wound else f"negative tag, {threat.effect.label}"
        if not play.veils(foe):
            play.note(f"A {kind}. {threat.text}".strip())
        suffer(play.draft.character(play.pick(TARGET, targets(play, foe_id))), threat)

    return Roll(f"Inflict “{shortened(name, 40)}”", script, foe_id, "npcs")


def threat_roll(foe: Foe, threat: Hindrance) -> Roll:
    """Its title names the threat, so it is for the GM until the foe's figures are revealed."""
    return replace(inflict_roll(foe.id, threat.id, threat.name), gm_only=not foe.figures_revealed)
