"""An NPC, character or ship of any game as a quarter-page card."""

from collections.abc import Iterator, Sequence
from math import ceil

from skybuilder.basics.face import Face
from skybuilder.exports.rules import Line, RulesSection
from skybuilder.exports.sheet_parts import closing, marked
from skybuilder.exports.write_up import AnyCampaign, write_up
from skybuilder.games import INFOS
from skybuilder.model.campaign import Record
from skybuilder.printing import kit
from skybuilder.printing.kit import Changing, Content, Row, Text, bold, muted

_SIZE = 7.5
_MOST_BOXES = 12
_LONGEST_FIGURE = 8  # Letters. A longer value is set as a line of text.
_LONGEST_LABEL = 16
_LETTERS_ACROSS = 62
_SHORT_TRACK = 9  # Boxes. Two such tracks share a row.


def card(record: Record, campaign: AnyCampaign, portrait: Face | None) -> kit.Sheet:
    about, info = write_up(record, campaign), INFOS[campaign.game]
    blocks: list[Content] = [
        kit.TitleBlock(marked(record.title, about.origin), about.printed_subtitle, portrait, size=14),
        *_numbers([(name, str(value)) for name, value in about.numbers]),
        *_tracks([*about.tracks, *about.to_mark]),
        *(_section(section) for section in about.sections if section.on_card),
        closing(record, size=_SIZE),
    ]
    return kit.Sheet(record.title, info.title, info.ink, blocks, per_page=4)


def _numbers(numbers: Sequence[tuple[str, str]]) -> Iterator[Content]:
    def letters(pair: tuple[str, str]) -> float:
        return max(len(pair[0]), 2 * len(pair[1]), 4) + 1.5

    def figure(name: str, value: str) -> Content:
        return kit.BigNumber(value, Text(muted(name), size=7, align="center"), size=13)

    short = [pair for pair in numbers if len(pair[1]) <= _LONGEST_FIGURE and len(pair[0]) <= _LONGEST_LABEL]
    figures, widths = [figure(*pair) for pair in short], list(map(letters, short))
    if sum(widths) > _LETTERS_ACROSS:
        rows = ceil(len(short) / (_LETTERS_ACROSS // max(widths)))
        yield kit.Panel("", kit.Grid(figures, ceil(len(short) / rows), gap=1), frame="tint", padding=3)
    elif short:
        yield kit.Panel("", Row(*figures, widths=widths, gap=1), frame="tint", padding=3)
    yield from (_line_text(Line(*pair)) for pair in numbers if pair not in short)


def _tracks(tracks: Sequence[tuple[str, int, int]]) -> Iterator[Content]:
    counters = [each for each in tracks if not _as_boxes(*each[1:])]
    boxes = [each for each in tracks if each not in counters]
    if len(boxes) == 2 and all(most <= _SHORT_TRACK and len(name) <= 6 for name, _, most in boxes):
        yield Row(*(track(*each, label=26) for each in boxes), widths=[most + 3 for *_, most in boxes])
    else:
        yield kit.Stack(*(track(*each) for each in boxes), gap=2)
    if counters:
        yield kit.Grid([track(*each) for each in counters], min(3, len(counters)), row_gap=0)


def _as_boxes(now: int, most: int) -> bool:
    return 0 < most <= _MOST_BOXES and 0 <= now <= most


def track(name: str, now: int, most: int, label: float = 58) -> Content:
    """Boxes to mark, or where there would be too many, a figure on a rule."""
    if not _as_boxes(now, most):
        return kit.Field(f"{name} (of {most})" if most else name, Changing(str(now) if now or most else None))

    def boxes(filled: int) -> kit.Boxes:
        return kit.Boxes(filled, most, size=8)

    marks = Changing(boxes(now), boxes(0))
    return Row(Text(bold(name), size=_SIZE), marks, widths=[kit.Fixed(label), 1], gap=3, middle=True)


def _name(line: Line) -> kit.Run:
    return marked(line.name, line.origin)


def short_track(name: str, now: int, most: int) -> Content:
    def boxes(filled: int) -> Text:
        caption = f"{name} {filled} " if filled > most else f"{name} "
        return Text(muted(caption), kit.Boxes(min(filled, most), most, size=6.5), size=7)

    return Changing(boxes(now), boxes(0))


def _line_text(line: Line) -> Content:
    if not line.tracks:
        return Text(bold(_name(line)), f" {line.figures}".rstrip(), size=_SIZE)
    marks = [short_track(*each) for each in line.tracks]
    head = Row(Text(bold(_name(line)), size=_SIZE), *marks, widths=[1, *(kit.FIT for _ in marks)], gap=7)
    return kit.Stack(head, Text(line.figures, size=_SIZE) if line.figures else None, kit.Space(2), gap=0)


def section_text(section: RulesSection, *, headed: bool = True) -> Content:
    """Bare names run on after the title, which saves a line for each."""
    lines = list(section.lines)
    if any(line.figures or line.tracks for line in lines):
        return kit.Stack(kit.Heading(section.title) if headed else None, *map(_line_text, lines), gap=1)
    names = [part for line in lines for part in (", ", _name(line))][1:]
    return Text(bold(kit.accent(section.title)), " ", *names, size=_SIZE) if lines else None


def _section(section: RulesSection) -> Content:
    if not section.changing:
        return section_text(section)
    ruled = kit.Field(bold(kit.accent(section.title)))
    return Changing(section_text(section) or ruled, ruled)
