"""The steps of Character Creation, and themes drawn from examples."""

from collections import Counter
from collections.abc import Callable, Iterable

from skybuilder.basics.words import count, dotted
from skybuilder.engine.game import Chooser, Opening, Step, clear_name
from skybuilder.games.fractal.content import ANY_SETTING, Category, FlawIdea, ThemeIdea
from skybuilder.games.fractal.growth import Grown
from skybuilder.games.fractal.model import NEW_THEME_TAGS, ExtraTag, Hero, Rules, Tag, Theme
from skybuilder.games.fractal.names import names
from skybuilder.model.base import Origin, by_id
from skybuilder.model.campaign import World
from skybuilder.model.content import Content, name_key


def opening(rules: Rules) -> Opening:
    return Opening(
        f"Your character is {count(rules.starting_themes, 'theme')} with tags and flaws, in any story that "
        "the table cares to tell.",
        "Roll one d6, plus one for each tag that helps and for a Grit that you spend, and keep the highest.",
        "A 6 succeeds, a 4 or 5 succeeds in part with a complication, and 1 to 3 fails but marks xp.",
    )


def theme_from(idea: ThemeIdea, tags: int) -> Theme:
    return Theme(
        name=idea.name,
        text=idea.text,
        origin=idea.origin,
        pack=idea.pack,
        example=idea.clone(),
        category=idea.category,
        tags=[Tag(name=name) for name in idea.tags[:tags]],
        flaw=next(iter(idea.flaws), ""),
    )


def starting_theme(hero: Hero, theme_id: str) -> Theme:
    return by_id(hero.starting_themes, theme_id, "That theme has been taken back.")


def write_tag(theme: Theme, index: int, name: str) -> None:
    theme.tags += [Tag() for _ in range(index + 1 - len(theme.tags))]
    theme.tags[index].name = name


def append_tag(theme: Theme, name: str) -> None:
    """Into the first blank, if there is one."""
    blanks = (index for index, tag in enumerate(theme.tags) if not tag.name.strip())
    write_tag(theme, next(blanks, len(theme.tags)), name)


def spare_tags(idea: ThemeIdea | None, held: Iterable[Tag]) -> list[str]:
    """The example's tags that are not among those held."""
    names = {tag.name.strip().casefold() for tag in held}
    return [name for name in idea.tags if name.casefold() not in names] if idea else []


def tags_to_gain(grown: Grown) -> list[str]:
    """A theme that has shed its example's badge is offered no more of its words."""
    idea = grown.theme.example
    return spare_tags(idea, grown.tags) if idea and idea.origin is grown.theme.origin else []


def relabel(theme: Theme) -> None:
    """A theme wears its example's badge for as long as any of the example's words are left in it."""
    if idea := theme.example:
        theme.origin, theme.pack = (idea.origin, idea.pack) if theme.borrows else (Origin.YOURS, "")


def inspiration(theme: Theme, content: Content) -> ThemeIdea | None:
    """Where a theme's ideas come from: its own example, or if that has none, one for any setting."""
    if theme.example and (theme.example.tags or theme.example.flaws):
        return theme.example
    general = (i for i in content.all(ThemeIdea) if (i.category, i.setting) == (theme.category, ANY_SETTING))
    return next(general, None)


def _examples(chooser: Chooser[World, Rules]) -> list[ThemeIdea]:
    return [idea for idea in chooser.content.all(ThemeIdea) if idea.suits(chooser.rules.setting)]


def _settings(themes: Iterable[Theme]) -> set[str]:
    return {name_key(theme.example.setting) for theme in themes if theme.example} - {name_key(ANY_SETTING)}


def _borrow(
    theme: Theme, chooser: Chooser[World, Rules], serves: Callable[[ThemeIdea], object]
) -> ThemeIdea | None:
    """The theme's own example if that serves, else another of its category, whose badge it takes."""
    idea = theme.example
    if not (idea and serves(idea)):
        fitting = [i for i in _examples(chooser) if i.category is theme.category and serves(i)]
        if not fitting:
            return None
        idea = chooser.rng.choice([i for i in fitting if i.setting == ANY_SETTING] or fitting).clone()
    theme.example, theme.origin, theme.pack = idea, idea.origin, idea.pack
    return idea


def _fill_themes(hero: Hero, chooser: Chooser[World, Rules]) -> None:
    """Spreads over the categories, keeps to one setting and avoids the party's themes, where it can."""

    def is_full(idea: ThemeIdea) -> bool:
        return len(idea.tags) >= chooser.rules.starting_tags and bool(idea.flaws)

    for theme in hero.starting_themes:
        if not theme.name.strip() and (idea := _borrow(theme, chooser, is_full)):
            theme.name = idea.name
    ideas = _examples(chooser)
    partys = [theme for other in chooser.others(Hero) for theme in other.starting_themes]
    uses, shared = Counter(theme.name for theme in partys), _settings(partys)
    chooser.rng.shuffle(ideas)
    while len(hero.starting_themes) < chooser.rules.starting_themes:
        taken = [theme.example for theme in hero.starting_themes if theme.example]
        names = {theme.name for theme in hero.starting_themes} | {idea.name for idea in taken}
        categories = {theme.category for theme in hero.starting_themes}
        # A campaign's setting has narrowed the examples already.
        own = set() if chooser.rules.setting.strip() else _settings(hero.starting_themes)
        ranked = [
            (
                not is_full(idea),
                idea.category in categories,
                bool(own) and idea.setting != ANY_SETTING and name_key(idea.setting) not in own,
                uses[idea.name],
                not chooser.rules.setting.strip() and name_key(idea.setting) not in (own or shared),
                idea.setting == ANY_SETTING,
                index,
            )
            for index, idea in enumerate(ideas)
            if idea.name not in names
        ]
        if not ranked:
            return
        hero.starting_themes.append(theme_from(ideas[min(ranked)[-1]], chooser.rules.starting_tags))


def _fill_tags_of(theme: Theme, chooser: Chooser[World, Rules]) -> None:
    missing = chooser.rules.starting_tags - len(theme.written_tags)
    if missing > 0:
        idea = _borrow(theme, chooser, lambda idea: len(spare_tags(idea, theme.tags)) >= missing)
        for name in chooser.rng.sample(spare_tags(idea, theme.tags), missing) if idea else ():
            append_tag(theme, name)


def _fill_tags(hero: Hero, chooser: Chooser[World, Rules]) -> None:
    for theme in hero.starting_themes:
        _fill_tags_of(theme, chooser)


def _fill_flaws(hero: Hero, chooser: Chooser[World, Rules]) -> None:
    for theme in hero.starting_themes:
        if not theme.flaw.strip():
            idea = _borrow(theme, chooser, lambda idea: idea.flaws)
            flaws = idea.flaws if idea else [flaw.name for flaw in chooser.content.all(FlawIdea)]
            held = {other.flaw for other in hero.starting_themes}
            theme.flaw = chooser.rng.choice([flaw for flaw in flaws if flaw not in held] or flaws or [""])


def _fill_name(hero: Hero, chooser: Chooser[World, Rules]) -> None:
    if not hero.name.strip():
        hero.name = chooser.name(names().given, names().family)
        hero.pronouns = hero.pronouns or chooser.pronouns()


def _clear_tags(hero: Hero) -> None:
    # The tags keep their ids, which advances may refer to.
    for theme in hero.starting_themes:
        for tag in theme.tags:
            tag.name = ""


def _clear_flaws(hero: Hero) -> None:
    for theme in hero.starting_themes:
        theme.flaw = ""


def _tally(number: int, noun: str) -> str:
    return count(number, noun) if number else ""


def tags_written(hero: Hero) -> int:
    return sum(len(theme.written_tags) for theme in hero.starting_themes)


def flaws_written(hero: Hero) -> int:
    return sum(bool(theme.flaw.strip()) for theme in hero.starting_themes)


def _all_tags(hero: Hero) -> str:
    return dotted(*(tag.name for theme in hero.starting_themes for tag in theme.written_tags))


def _all_flaws(hero: Hero) -> str:
    return dotted(*(theme.flaw.strip() for theme in hero.starting_themes))


STEPS: tuple[Step[Hero], ...] = (
    Step(
        "themes",
        "Themes",
        lambda hero: ", ".join(theme.category.title() for theme in hero.starting_themes),
        _fill_themes,
        lambda hero: hero.starting_themes.clear(),
    ),
    Step("tags", "Tags", lambda hero: _tally(tags_written(hero), "tag"), _fill_tags, _clear_tags, _all_tags),
    Step(
        "flaws",
        "Flaws",
        lambda hero: _tally(flaws_written(hero), "flaw"),
        _fill_flaws,
        _clear_flaws,
        _all_flaws,
    ),
    Step("name", "Name", lambda hero: hero.name, _fill_name, clear_name),
    Step("in-play", "Already in play", lambda hero: _tally(len(hero.advances), "advance") or "Optional"),
)


def blank_theme(category: Category) -> Theme:
    """To be written in play, as in the place of one that has cracked."""
    return Theme(name="", category=category, tags=[Tag() for _ in range(NEW_THEME_TAGS)])


def blank_theme_around(extra: ExtraTag) -> Theme:
    """For an extra tag that becomes a theme. It is the first tag, so a Starter one makes a Starter theme."""
    theme = blank_theme(Category.ASSET)
    theme.tags[0].name = extra.name
    if extra.origin is Origin.STARTER:
        theme.origin = extra.origin
    return theme
