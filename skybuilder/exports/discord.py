"""Text for Discord, in which nothing that a user wrote can format, link or ping."""

import re
from collections.abc import Iterable, Iterator

from skybuilder.basics.origin import Origin
from skybuilder.basics.words import dotted
from skybuilder.engine.view import AnyView
from skybuilder.exports.markdown_lines import lines_of
from skybuilder.exports.recap import Moment, Recap, summed_up
from skybuilder.exports.rules import Line
from skybuilder.exports.write_up import WriteUp
from skybuilder.journal.entry import JournalEntry
from skybuilder.journal.narration import sentence

LIMIT = 2000
_BREAK = "\u200b"
_MARKS = re.compile(r"[\\*_~`|<>#\[\]]|:(?=\S)|^[-+]")
_NUMBERED = re.compile(r"^\d+(?=\.(?: |$))")
# A backslash hides a mention or an address, but Discord still acts on it. A zero-width space parts it.
_LIVE = re.compile(r"@|:(?=/)|\.(?=[^\W\d_]{2})")
_UNSEEN = re.compile("[\x00-\x08\x0e-\x1f\x7f\u202a-\u202e\u2066-\u2069]")
_PIECES = re.compile(r"(.{1,300})( |$)|(.{300})")  # However it is escaped, a piece fits a part.

# A line is pieces that each stand alone, with what joins each to the one before.
Pieces = list[tuple[str, str]]


def _words(text: str, mark: str = "", lead: str = " ") -> Pieces:
    pieces = []
    for whole, space, cut in _PIECES.findall(" ".join(_UNSEEN.sub("", text).split())):
        escaped = _NUMBERED.sub(r"\g<0>\\", _MARKS.sub(r"\\\g<0>", whole or cut))
        safe = _LIVE.sub(rf"\g<0>{_BREAK}", escaped)
        pieces.append((lead, f"{mark}{safe}{mark}"))
        lead = space or _BREAK
    return pieces


def _bold(text: str) -> Pieces:
    return _words(text, "**")


def _heading(text: str) -> Pieces:
    return _words(text, "__", "\n\n")


def _paragraphs(text: str) -> Iterator[Pieces]:
    return (_words(line) for line in text.splitlines())


def _length(text: str) -> int:
    """In UTF-16 units, the stricter of the two ways in which a client may count."""
    return len(text.encode("utf-16-le")) // 2


def _parts(lines: Iterable[Pieces]) -> list[str]:
    """Parts end between lines and not after a heading, unless a line is longer than a part."""
    runs: list[Pieces] = []
    after_heading = False
    for line in filter(None, lines):
        is_heading = line[0][0] == "\n\n"
        pieces = line if is_heading else [("\n", line[0][1]), *line[1:]]
        if after_heading:
            runs[-1] = runs[-1] + pieces
        else:
            runs.append(pieces)
        after_heading = is_heading
    parts: list[str] = []
    for run in runs:
        whole = run[0][1] + "".join(lead + text for lead, text in run[1:])
        for lead, text in [(run[0][0], whole)] if _length(whole) <= LIMIT else run:
            if parts and _length(parts[-1] + lead + text) <= LIMIT:
                parts[-1] += lead + text
            else:
                parts.append(text)
    return parts


def record_parts(about: WriteUp) -> list[str]:
    def entry(line: Line) -> Pieces:
        return _bold(line.name) + _words(f"{line.origin.sign} {dotted(line.figures, line.text)}")

    origins = {line.origin for section in about.all_sections for line in section.lines}
    signs = [f"{each.sign} {each.badge}" for each in (Origin.STARTER, Origin.RULING) if each in origins]
    legend = f"({dotted(*signs)}: by Skybuilder, not the author)" if signs else ""
    lines = [_bold(about.record.title), _words(dotted(about.game, about.subtitle)), _words(legend)]
    figures = [_words(name, lead=" · ") + _bold(value) for name, value in about.figures]
    lines.append([piece for figure in figures for piece in figure])
    for section in about.all_sections:
        lines += [_heading(section.title), *map(entry, section.lines)]
    for title, text in about.all_prose:
        lines += [_heading(title), *_paragraphs(text)]
    return _parts(lines)


def roll_parts(seen: AnyView, entry: JournalEntry) -> list[str]:
    """The dice and the verdict, and what they did to the players' sheets. A foe's numbers stay behind."""
    entry = entry.public or entry
    who, what = entry.who, entry.text
    party = {record.id for record in seen.campaign.records()}
    changes = (sentence(each) for each in entry.changes if each.id in party)
    head = _bold(who) + _words(what, lead=" · ") if who else _bold(what)
    return _parts([head, *map(_words, (entry.aim, *entry.told, *changes))])


def recap_parts(recap: Recap) -> list[str]:
    def told(moment: Moment) -> Pieces:
        return _bold(moment.who) + _words(
            dotted(moment.aimed, moment.outcome, moment.dice and f"({moment.dice})")
        )

    lines = [_bold(f"{recap.campaign}: {recap.title}"), _words(recap.game)]
    for line in lines_of(recap.text):
        if line.is_heading:
            lines.append(_heading(line.text))
        elif line.bullet:
            lines.append(_words(line.bullet) + _words(line.text))
        else:
            lines += _paragraphs(line.text)
    for index, scene in enumerate(recap.scenes):
        lines.append(_heading(scene.title or ("Rolls afterwards" if index else "Rolls")))
        lines += map(told, scene.moments)
        lines.append(_words(scene.ending))
    if recap.changes:
        lines.append(_heading("What changed"))
    for who, words, items in map(summed_up, recap.changes):
        lines += [_bold(who) + _words(words, lead=" "), *(_words(item, lead="- ") for item in items)]
    return _parts(lines)
