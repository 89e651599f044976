"""A recap as Markdown, and as a sheet to print."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from skybuilder.basics.text_direction import left_to_right
from skybuilder.basics.words import dotted
from skybuilder.exports.markdown import inline, strong
from skybuilder.exports.recap import Episode, Moment, Recap, summed_up
from skybuilder.model.facts import Changes

if TYPE_CHECKING:
    from skybuilder.printing.kit import Content, Sheet

_NOTHING = "Nothing was written down in this session."
_CHANGES = "What changed"


def _subtitle(recap: Recap) -> str:
    day = recap.began and recap.began.astimezone()
    return dotted(recap.game, f"{day.day} {day:%B %Y}" if day else "")


def _titled(recap: Recap) -> Iterator[tuple[str, Episode]]:
    for index, scene in enumerate(recap.scenes):
        yield scene.title or ("Rolls afterwards" if index else "Rolls"), scene


def _sentence(moment: Moment) -> str:
    return f"{moment.aimed} — {moment.outcome}" if moment.outcome else moment.aimed


def _ours(sentence: str) -> str:
    """As Markdown that runs from the left, whatever script the names in it have."""
    return inline(left_to_right(sentence))


def _name(who: str) -> str:
    return strong(left_to_right(who))


def _bullet(moment: Moment) -> str:
    words = f"{_name(moment.who)}: {_ours(_sentence(moment))}" if moment.who else _ours(_sentence(moment))
    return f"- {words} *({_ours(moment.dice)})*" if moment.dice else f"- {words}"


def _total(changes: Changes) -> str:
    who, words, items = summed_up(changes)
    return f"- {_name(who)} {_ours(words)}".rstrip() + "".join(f"\n  - {_ours(item)}" for item in items)


def as_markdown(recap: Recap) -> str:
    blocks = [f"# {_ours(recap.campaign)}: {_ours(recap.title)}", f"*{inline(_subtitle(recap))}*"]
    blocks.append(recap.text.strip() or _NOTHING)
    for title, scene in _titled(recap):
        blocks.append(f"## {inline(title)}")
        if scene.moments:
            blocks.append("\n".join(map(_bullet, scene.moments)))
        if scene.ending:
            blocks.append(f"*{_ours(scene.ending)}*")
    if recap.changes:
        blocks += [f"## {_CHANGES}", "\n".join(map(_total, recap.changes))]
    return "\n\n".join(blocks) + "\n"


def as_sheet(recap: Recap, accent: str) -> Sheet:
    from skybuilder.exports.page_blocks import Prose
    from skybuilder.printing import kit  # ReportLab is slow to import.

    def told(moment: Moment) -> Content:
        who = (kit.bold(moment.who), ": ") if moment.who else ()
        dice = (" ", kit.muted(kit.small(f"({moment.dice})"))) if moment.dice else ()
        return kit.Text(*who, _sentence(moment), *dice, size=9.5, left_to_right=True)

    def total(changes: Changes) -> Content:
        who, words, items = summed_up(changes)
        lines = (kit.Text(f"• {item}", size=9.5, left_to_right=True) for item in items)
        return kit.Stack(kit.Text(kit.bold(who), " ", words, size=9.5, left_to_right=True), *lines, gap=1)

    title = recap.title
    blocks: list[Content] = [kit.TitleBlock(title, _subtitle(recap), kicker=recap.campaign)]
    blocks.append(kit.Stack(*Prose(recap.seen, size=10.5).blocks(recap.source.strip() or _NOTHING), gap=6))
    for heading, scene in _titled(recap):
        ending = kit.Text(kit.muted(scene.ending), italic=True) if scene.ending else None
        blocks.append(kit.Stack(kit.Heading(heading), *map(told, scene.moments), ending, gap=5))
    if recap.changes:
        blocks.append(kit.Stack(kit.Heading(_CHANGES), *map(total, recap.changes), gap=5))
    return kit.Sheet(name=f"{recap.campaign}: {title}", game=recap.game, accent=accent, blocks=blocks)
