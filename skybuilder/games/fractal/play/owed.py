"""The advances that a roll can bring due, settled in the tray."""

from collections.abc import Iterator
from typing import Literal

from skybuilder.basics.errors import NotPossible
from skybuilder.basics.words import shortened
from skybuilder.games.fractal.actions import advancement
from skybuilder.games.fractal.content import Category
from skybuilder.games.fractal.creation import blank_theme_around, tags_to_gain
from skybuilder.games.fractal.growth import growth
from skybuilder.games.fractal.model import FULL_TRACK, NEW_THEME_TAGS, Gain, Hero, Tag, Theme
from skybuilder.games.fractal.planning import PLANNER
from skybuilder.games.fractal.prompts import FAVORED, NAME_PROMPT, PROMPTS
from skybuilder.model.base import Origin
from skybuilder.play.script import Play, Roll, a_roll

Due = Literal["Evolve", "Replace", "Promote"]

WAYS = {
    Gain.NEW_TAG: "Write a new tag",
    Gain.SWAP: "Swap a tag",
    Gain.FAVOR: "Favor a tag",
    Gain.PROMOTE: "Make it a theme",
    Gain.FAVOR_EXTRA: "Mark it as favored",
}
PLANNED_WAYS = {**WAYS, Gain.REPLACE: "Replace it, once it cracks"}


def _way(play: Play, ways: tuple[Gain, ...]) -> Gain:
    return play.choice("Advance", {way: WAYS[way] for way in ways}) if len(ways) > 1 else ways[0]


def _evolve(play: Play, hero: Hero, theme_id: str) -> None:
    grown = growth(hero).theme(theme_id)
    way = _way(play, advancement.evolutions(grown))
    tags = {tag.id: name for tag, name in zip(grown.tags, grown.tag_names, strict=True)}
    if way is Gain.FAVOR:
        tags = {key: name for key, name in tags.items() if key not in grown.favored}
    old = "" if way is Gain.NEW_TAG else play.choice("Which tag", tags, wait=True)
    if way is Gain.FAVOR:
        play.note(FAVORED)
        advancement.favor_tag(hero, theme_id, old)
        return
    ideas = {name: name for name in tags_to_gain(grown)}
    source = "Starter ideas" if grown.theme.origin is Origin.STARTER else "Ideas"
    name = play.choice(source, {"": "Write your own"} | ideas) if ideas else ""
    name = name or play.text("New tag", "What has the story taught you?", needed=True)
    if old:
        advancement.evolve_by_swap(play.draft, hero, theme_id, old, name)
    else:
        advancement.add_tag(hero, theme_id, name)


def _new_theme(play: Play, likely: Category, *kept: str) -> Theme:
    category = play.choice("Category", {each: each.title() for each in Category}, likely)
    prompts, tags = PROMPTS[category], list(kept)
    play.note(prompts.meaning)
    name = play.text("Theme name", NAME_PROMPT, needed=True)
    for index in range(len(kept), NEW_THEME_TAGS):
        tags.append(play.text(f"Tag {index + 1}", prompts.tags[index], needed=True))
    flaw = play.text("Flaw", prompts.flaw, needed=True)
    return Theme(name=name, category=category, tags=[Tag(name=tag) for tag in tags], flaw=flaw)


def _replace(play: Play, hero: Hero, theme_id: str) -> None:
    theme = _new_theme(play, growth(hero).theme(theme_id).theme.category)
    names = {index: shortened(tag.name, 28) or f"Tag {index + 1}" for index, tag in enumerate(theme.tags)}
    theme.tags[play.choice("Favored tag", names)].favored = True
    advancement.replace_theme(hero, theme_id, theme)


def _promote(play: Play, hero: Hero, extra_id: str) -> None:
    now = growth(hero)
    extra = now.extra(extra_id)
    if _way(play, advancement.promotions(now, extra)[::-1]) is Gain.FAVOR_EXTRA:
        play.note(FAVORED)
        advancement.favor_extra(hero, extra_id)
    else:
        play.note(f"{shortened(extra.name, 40)} is its first tag.")
        blank = blank_theme_around(extra)
        theme = _new_theme(play, blank.category, extra.name)
        theme.origin = blank.origin
        advancement.promote_extra(hero, extra_id, theme)


def _follows_plan(play: Play, hero: Hero, target: str, verb: Due) -> bool:
    """Offers the step that is planned for this, and takes it unless the player has thought again."""
    campaign = play.draft.campaign
    for step in hero.plan:
        is_due = (step.target, step.gain is Gain.REPLACE) == (target, verb == "Replace")
        if is_due and PLANNER.is_open(hero, step, campaign):
            play.note(f"Planned: {PLANNER.label(hero, step)}")
            if play.choice("The plan", {"follow": "As planned", "leave": "Something else"}) == "leave":
                return False
            PLANNER.take(hero, step, campaign)
            return True
    return False


_SETTLE = {"Evolve": _evolve, "Replace": _replace, "Promote": _promote}


@a_roll
def advance_roll(hero_id: str, verb: Due, name: str, target: str) -> Roll:
    """Settles what is due for the theme or extra tag of that name, whose id is `target`."""

    def script(play: Play) -> None:
        hero = play.get(Hero, hero_id)
        if (target, verb) not in ((key, due) for key, due, _ in _due(hero)):
            raise NotPossible("That advance is no longer due.")
        if not _follows_plan(play, hero, target, verb):
            _SETTLE[verb](play, hero, target)

    return Roll(f"{verb} {shortened(name, 40)}", script, hero_id, "advances", enforce=True)


def owed(hero: Hero) -> Iterator[tuple[str, Roll]]:
    """Theme Evolution, and Extras Tags. Each comes after the id of what has a full track."""
    for target, verb, name in _due(hero):
        yield target, advance_roll(hero.id, verb, name, target)


def _due(hero: Hero) -> Iterator[tuple[str, Due, str]]:
    """For whatever has a full track: its id, what is due, and its name."""
    now = growth(hero)
    for theme in (grown.theme for grown in now.themes):
        if max(theme.cracks, theme.xp) >= FULL_TRACK:
            verb: Due = "Replace" if theme.cracks >= FULL_TRACK else "Evolve"
            yield theme.id, verb, theme.title
    for extra in now.extras:
        if extra.xp >= FULL_TRACK and advancement.promotions(now, extra):
            yield extra.id, "Promote", extra.name
