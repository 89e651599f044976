"""Fractal's one roll, and the failure that a flaw forces."""

from skybuilder.basics.errors import NotPossible
from skybuilder.basics.words import shortened
from skybuilder.games.fractal.actions.flaws import accept_flaw, refuse_flaw, require_alive
from skybuilder.games.fractal.growth import growth, themes
from skybuilder.games.fractal.model import FULL_TRACK, ExtraTag, Foe, Hero, Theme
from skybuilder.games.fractal.play.consequences import (
    PROGRESS,
    acting_foe,
    harm,
    opponent,
    press,
    targets,
    tick_clock,
)
from skybuilder.games.fractal.play.owed import owed
from skybuilder.games.fractal.play.pool import MOODS, TAGS, Edge, choose_tags, count_tags, throw
from skybuilder.games.fractal.resolver import Result
from skybuilder.play.rules import TARGET
from skybuilder.play.script import Play, Roll, a_roll

FLAW_ANSWERS = {True: "Accept: +1 Grit, +1 xp", False: "Refuse: −1 Grit, +1 crack"}
VERDICTS = {
    Result.SUCCESS: ("Success", "It works, and the story turns their way."),
    Result.PARTIAL: ("Partial success", "It works, but brings a complication."),
    Result.FAILURE: ("Failure", "It does not work, and things get worse."),
}


def _announce(play: Play, result: Result) -> None:
    text, meaning = VERDICTS[result]
    play.say(text, MOODS[result], meaning, for_all=True)


def _follow(play: Play, hero: Hero, holder_id: str) -> None:
    for key, roll in owed(hero):
        if key == holder_id:
            play.follow_up(roll)


def mark_xp(play: Play, hero: Hero, used: list[Edge]) -> None:
    """Game System. Ruling: on whatever lent the roll a tag, or on any theme if nothing did."""
    every: list[Theme | ExtraTag] = [*themes(hero), *growth(hero).extras]
    open_to = {edge.holder for edge in used} or {theme.id for theme in themes(hero)}
    if holders := {each.id: each for each in every if each.id in open_to}:
        options = {key: f"{shortened(h.name, 28)} {h.xp}/{FULL_TRACK}" for key, h in holders.items()}
        chosen = play.choice("Where the xp goes", options, wait=True)
        holders[chosen].xp += 1
        _follow(play, hero, chosen)


def _flaw_prevails(play: Play, hero: Hero) -> bool:
    """Flaws. Ruling: the failure marks the flaw's xp and no other."""
    flaws = {theme.id: theme.flaw or theme.title for theme in themes(hero)}
    theme = growth(hero).theme(play.choice("Which flaw", flaws, wait=True)).theme
    answers = {True: FLAW_ANSWERS[True]}
    if not hero.grit:
        play.note("With no Grit to spend, it cannot be refused.")
    elif theme.cracks >= FULL_TRACK:
        play.note("A theme with three cracks cannot refuse its flaw.")
    else:
        answers = FLAW_ANSWERS
    if accepted := play.choice("The player's answer", answers):
        accept_flaw(hero, theme.id)
        play.say(f"Fails because of “{flaws[theme.id]}”", "bad")
    else:
        refuse_flaw(hero, theme.id)
        play.say(f"Masters the flaw “{flaws[theme.id]}”", "mixed")
    _follow(play, hero, theme.id)
    return accepted


@a_roll
def risk_roll(hero_id: str, tag_id: str = "") -> Roll:
    """Game System, with that tag ticked."""

    def script(play: Play) -> None:
        hero = play.get(Hero, hero_id)
        require_alive(hero)
        used, foe = choose_tags(play, hero), opponent(play, hero)
        result = throw(play, hero, used)
        play.fold(dice=False)
        _announce(play, result)
        if result is Result.FAILURE:
            mark_xp(play, hero, used)
        elif play.tick("The GM invokes a flaw", "to fail it") and _flaw_prevails(play, hero):
            result = Result.FAILURE
        if foe:
            press(play, foe, result)
        if result is not Result.SUCCESS:
            harm(play, hero, foe)
        tick_clock(play, aside=True, progress=PROGRESS.get(result, 1))
        _leave_to_gm(play, hero, foe, result)

    return Roll("Take a risk", script, hero_id, "rolls", ticked=((TAGS, tag_id),) if tag_id else ())


def _leave_to_gm(play: Play, hero: Hero, foe: Foe | None, result: Result) -> None:
    """A phone is offered no threat and no clock, so in a scene the GM gets those as a follow-up."""
    board = play.draft.campaign.board
    if play.draft.viewer.character and (scene := board.running):
        has_goal = any(each.encounter == scene.id and not each.is_threat for each in board.clocks)
        if result is not Result.SUCCESS or (has_goal and not foe):
            play.follow_up(aftermath_roll(hero.id, foe.id if foe else "", result, scene.id))


@a_roll
def aftermath_roll(hero_id: str, foe_id: str, result: Result, scene_id: str) -> Roll:
    """The GM's part of a risk that was taken on a phone. It lapses with its scene."""

    def script(play: Play) -> None:
        campaign, hero = play.draft.campaign, play.get(Hero, hero_id)
        if not (campaign.board.running and campaign.board.running.id == scene_id):
            raise NotPossible("That scene is over.")
        if result is not Result.SUCCESS:
            harm(play, hero, play.get(Foe, foe_id) if campaign.find(foe_id) else None)
        tick_clock(play, aside=True, progress=PROGRESS.get(result, 1))

    title = f"After the {VERDICTS[result][0].lower()}"
    return Roll(title, script, hero_id, "rolls", gm_only=True, gives_way=True)


@a_roll
def flaw_roll(hero_id: str) -> Roll:
    """Flaws, before any dice are thrown."""

    def script(play: Play) -> None:
        hero = play.get(Hero, hero_id)
        require_alive(hero)
        if _flaw_prevails(play, hero):
            harm(play, hero, foe := opponent(play, hero))
            tick_clock(play, aside=True)
            _leave_to_gm(play, hero, foe, Result.FAILURE)

    return Roll("Fail by a flaw", script, hero_id, "flaws")


@a_roll
def foe_roll(foe_id: str, tag_id: str = "") -> Roll:
    """Ruling: an NPC rolls its tags as a character does, without Grit or xp."""

    def script(play: Play) -> None:
        foe = acting_foe(play, foe_id)
        used = choose_tags(play, foe)
        others = {record.id: record.title for record in targets(play, foe_id)}
        target = play.choice(TARGET, {"": "Nobody"} | others, remember=f"foe:{foe_id}")
        result = throw(play, foe, used)
        _announce(play, result)
        if target:
            play.sign(foe, f"Take a risk against {others[target]}")
        if target and result is not Result.FAILURE:
            harm(play, play.draft.character(target), foe, "They suffer")
        if result is not Result.SUCCESS:
            harm(play, foe, None, "Its own setback")
        tick_clock(play)

    return Roll("Take a risk", script, foe_id, "npcs", ticked=((TAGS, tag_id),) if tag_id else ())


def _fortune(play: Play) -> None:
    """For whoever has no sheet."""
    used, lost = count_tags(play), play.number("Dice lost", 0, 0, 30, help="To wounds and negative tags")
    _announce(play, throw(play, None, used, lost))
    tick_clock(play)


@a_roll
def anyones_roll() -> Roll:
    return Roll("Roll for anyone", _fortune, topic="rolls")
