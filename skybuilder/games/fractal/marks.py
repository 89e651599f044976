"""What holds of a character or a foe, for the recap."""

from collections.abc import Iterator

from skybuilder.basics.words import listed
from skybuilder.games.fractal.growth import growth
from skybuilder.games.fractal.model import FULL_TRACK, Advance, Foe, Hero
from skybuilder.model.campaign import Record
from skybuilder.model.milestones import Mark, Matter


def _growing(advance: Advance) -> str:
    if advance.theme:
        return f"took up the theme “{advance.theme.title}”"
    if advance.tag:
        return f"gained the tag “{advance.tag.name}”"
    return f"grew ({advance.summary})"


def marks(who: Record, _: object) -> Iterator[Mark]:
    if isinstance(who, Foe) and who.is_overcome:
        yield Mark(Matter.FALL, "overcome", "was overcome", "rallied")
    if not isinstance(who, Hero):
        return
    wounds = {each.id: f"“{each.name}”" for each in who.hindrances if each.effect.is_wound}
    for key, name in wounds.items():
        yield Mark(Matter.FALL, key, f"suffered {name}", f"recovered from {name}")
    if wounds:
        yield Mark(Matter.FALL, "wounded", owed=f"still has {listed(wounds.values())}")
    yield from (Mark(Matter.ADVANCE, each.id, _growing(each)) for each in who.advances)
    for theme in (grown.theme for grown in growth(who).themes):
        if theme.cracks >= FULL_TRACK:
            owed = f"has “{theme.title}” to replace"
            yield Mark(Matter.FALL, f"cracked:{theme.id}", f"saw “{theme.title}” crack", owed=owed)
        elif theme.xp >= FULL_TRACK:
            yield Mark(Matter.ADVANCE, f"ready:{theme.id}", owed=f"has “{theme.title}” ready to evolve")
