"""Wrapped text made of runs in several styles. Strings are never read as markup."""

from __future__ import annotations

import re
from abc import abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from skybuilder.basics.frozen import frozen
from skybuilder.basics.words import shortened
from skybuilder.printing import fonts
from skybuilder.printing.boxes import EPSILON, Block, Box, PaintedBox
from skybuilder.printing.direction import assign_levels, has_right_to_left
from skybuilder.printing.paper import SMALLEST_TEXT
from skybuilder.printing.pen import Pen
from skybuilder.printing.piece import Piece
from skybuilder.printing.style import ACCENT, BODY_SIZE, INK, MUTED, Align, Footnote, Style
from skybuilder.printing.typesetter import Typesetter, clean
from skybuilder.printing.wrapping import Line, TextBox, Word, is_gap, paragraph, width_of

# Chinese and Japanese may break after any character, but not before closing punctuation.
_IDEOGRAPHS = "\u3041-\u30ff\u3400-\u9fff"
_BLANK = "___"  # Room to write a figure in, among words.
# One object for each style, which makes comparing them quick.
_shared_style = lru_cache(maxsize=1000)(Style)
_MOST_KEPT = 5000  # Wrapped texts.
_TOKEN = f"(\n)|( +)|([{_IDEOGRAPHS}][、。，！？：；」』）]*)|([^ \n{_IDEOGRAPHS}]+)"  # Slow to compile.
_TOKEN_WITHOUT_IDEOGRAPHS = "(\n)|( +)|()([^ \n]+)"


class Inline(Block):
    """Stands by itself as a block, or flows among the words of a Text."""

    @abstractmethod
    def parts(self, setter: Typesetter) -> Sequence[Run | Piece]: ...

    def layout(self, setter: Typesetter, width: float) -> Box:
        return Text(self).layout(setter, width)


@frozen
class Run(Inline):
    """Words in one style. Size and colour default to those of the Text around it."""

    text: str
    bold: bool = False
    italic: bool = False
    serif: bool = False
    colour: str | None = None
    size: float | None = None
    pill: bool = False
    footnote: Footnote | None = None  # Its sign follows the words.
    link: str = ""  # The key of an `Anchor` in the same PDF.
    struck: bool = False
    stressed: bool = False  # Its bold is a writer's emphasis, which the ink saver keeps.

    @property
    def words(self) -> str:
        return " ".join(clean(self.text).split()).strip(":·") if any(map(str.isalpha, self.text)) else ""

    def parts(self, setter: Typesetter) -> Sequence[Run | Piece]:
        return [self]


_plain_run = lru_cache(maxsize=4096)(Run)  # Shared, so that the next sheet finds its lines by identity.


def as_run(text: str | Run) -> Run:
    return _plain_run(text) if isinstance(text, str) else text


@lru_cache(maxsize=4096)
def bold(text: str | Run) -> Run:
    return replace(as_run(text), bold=True)


def italic(text: str | Run) -> Run:
    return replace(as_run(text), italic=True)


@lru_cache(maxsize=4096)
def muted(text: str | Run) -> Run:
    return replace(as_run(text), colour=MUTED)


@lru_cache(maxsize=4096)
def accent(text: str | Run) -> Run:
    return replace(as_run(text), colour=ACCENT)


@lru_cache(maxsize=4096)
def small(text: str | Run) -> Run:
    return replace(as_run(text), size=SMALLEST_TEXT)


@lru_cache(maxsize=4096)
def noted(text: str | Run, footnote: Footnote | None) -> Run:
    return replace(as_run(text), footnote=footnote)


def badge(text: str) -> Run:
    """A small outlined label, such as "Broken"."""
    return Run(text, colour=MUTED, size=SMALLEST_TEXT, pill=True)


class Text(Block):
    """`left_to_right` is for a sentence of ours, however much of it is names in a right-to-left script."""

    def __init__(
        self,
        *parts: str | Inline | None,
        size: float = BODY_SIZE,
        colour: str = INK,
        bold: bool = False,
        italic: bool = False,
        serif: bool = False,
        align: Align = "left",
        left_to_right: bool = False,
    ) -> None:
        self._parts = [_plain_run(part) if isinstance(part, str) else part for part in parts if part]
        self._style = _shared_style(size, colour, bold, italic, serif)
        self._align, self._left_to_right = align, left_to_right

    @property
    def words(self) -> str:
        return self._opening if all(isinstance(part, Run) for part in self._parts) else ""

    @property
    def _opening(self) -> str:
        said = next((part.words for part in self._parts if part.words), "")
        return shortened(said, 40)

    @property
    def is_empty(self) -> bool:
        return not self._parts

    @property
    def is_bold(self) -> bool:
        return self._style.bold or any(isinstance(part, Run) and part.bold for part in self._parts[:1])

    def as_field(self, setter: Typesetter, width: float) -> Box | None:
        """A text field that holds it, if it is one plain run that a field can show on one line."""
        from skybuilder.printing.form import PADDING, field_text, field_width

        runs = [part for part in self._parts if isinstance(part, Run) and not part.footnote]
        if len(self._parts) > 1 or len(runs) != len(self._parts):
            return None
        value, size = field_text(clean(runs[0].text) if runs else ""), self._style.size
        if value is None:
            return None
        seen = setter.text_size(size)
        needed = field_width(value, seen) + 2 * PADDING
        if value and needed > width + EPSILON:
            return None
        about, align = setter.about(), self._align
        box = PaintedBox(
            seen * 1.3,
            lambda pen, _: pen.write_in(0, -1, width, seen * 1.3 + 2, about, value, size=size, align=align),
        )
        box.wanted, box.needed = max(needed, 2.5 * seen), needed
        return box

    def layout(self, setter: Typesetter, width: float) -> TextBox:
        runs = [part for part in self._parts if type(part) is Run]
        if setter.fillable or len(runs) < len(self._parts):
            return TextBox(setter, self._lines(setter, width), width, self._align)
        # Most words on a sheet are on the next one too.
        key = (*self._parts, self._style, width, self._left_to_right, setter.titles, setter.large_type)
        if (lines := setter.wrapped.get(key)) is None:
            if len(setter.wrapped) > _MOST_KEPT:
                setter.wrapped.clear()
            lines = setter.wrapped[key] = self._lines(setter, width)
        for run in runs:
            if run.footnote:
                setter.footnotes.add(run.footnote)
        return TextBox(setter, lines, width, self._align)

    def _lines(self, setter: Typesetter, width: float) -> list[Line]:
        labels = setter.labels
        if setter.fillable:
            setter.labels = (*labels, self._opening)
        parts = [part for inline in self._parts for part in inline.parts(setter)]
        setter.labels = labels
        mixed = any(has_right_to_left(part.text) for part in parts)
        lines: list[Line] = []
        for words in self._paragraphs(setter, parts, width, mixed):
            if mixed:
                assign_levels([piece for word in words for piece in word], self._left_to_right)
            for line in paragraph(setter, words, width, blank=self._style.size * 0.7):
                # Blank lines in a row count as one, so that they can never fill a page.
                if line.pieces or (lines and lines[-1].pieces):
                    lines.append(line)
        if lines and not lines[-1].pieces:
            lines.pop()
        return lines

    def continued(self, setter: Typesetter, width: float) -> TextBox:
        """The first line and "continued", for repeating a heading that is printed whole elsewhere."""
        quiet = _shared_style(SMALLEST_TEXT, MUTED)
        known = setter.known_words(quiet)
        lines = self.layout(setter, width - width_of(_measured(setter, "…  continued", quiet, known))).lines
        tail = _measured(setter, f"{'…' * (len(lines) > 1)}{'  ' * bool(lines)}continued", quiet, known)
        return TextBox(setter, [Line([*(lines[0].pieces if lines else []), *tail], 0)], width, "left")

    def _paragraphs(
        self, setter: Typesetter, parts: Sequence[Run | Piece], width: float, mixed: bool
    ) -> Iterator[list[Word]]:
        words: list[Word] = []
        # Whether the next run continues the last word, as a colon does after a bold name.
        joined = False
        for part in parts:
            if isinstance(part, Piece):
                words.append([part])
                joined = False
                continue
            style = self._style_of(part, setter)
            if part.pill:
                words += _pill(setter, part.text, style, width, mixed)
                joined = False
                continue
            # Text in two directions has its pieces' levels set, and so cannot share them.
            known = None if mixed else setter.known_words(style)
            text = clean(part.text)
            token = _TOKEN_WITHOUT_IDEOGRAPHS if max(text, default="") < _IDEOGRAPHS[0] else _TOKEN
            for newline, spaces, ideograph, word in re.findall(token, text):
                if newline:
                    yield words
                    words = []
                elif spaces:
                    words.append(_measured(setter, " ", style, known))
                elif word == _BLANK and setter.fillable:
                    words.append([_blank(setter, style)])
                elif pieces := _measured(setter, ideograph or word, style, known):
                    if joined and word and words and not is_gap(words[-1][-1]):
                        words[-1] = words[-1] + pieces
                    else:
                        words.append(pieces)
                joined = bool(word)
            if part.footnote:
                sign = _sign(setter, part.footnote, style)
                if joined and words:
                    words[-1] = words[-1] + sign
                else:
                    words.append(sign)
                joined = True
        yield words

    def _style_of(self, run: Run, setter: Typesetter) -> Style:
        own = self._style
        # A badge looks the same in a heading as in a sentence.
        inherit = not run.pill
        size = run.size or own.size
        # What its size sets apart needs no heavy type as well.
        light = setter.ink_saver and size > BODY_SIZE and not run.stressed
        return _shared_style(
            setter.text_size(size),
            run.colour or own.colour,
            (run.bold or (own.bold and inherit)) and not light,
            run.italic or (own.italic and inherit),
            run.serif or (own.serif and inherit),
            None,
            run.link,
            run.struck,
        )


def _measured(setter: Typesetter, word: str, style: Style, known: dict[str, Word] | None) -> Word:
    """A word or a space, measured once if there is a place to keep it."""
    if known and (pieces := known.get(word)):
        return pieces
    pieces = (
        [_space(setter, style)] if word == " " else setter.pieces(word, style, by_direction=known is None)
    )
    if known is not None:
        known[word] = pieces
    return pieces


def _space(setter: Typesetter, style: Style) -> Piece:
    space = setter.piece(" ", style, fonts.face(style, setter.titles))
    space.ascent = space.descent = 0
    return space


def _blank(setter: Typesetter, style: Style) -> Piece:
    size, about = style.size, setter.about()

    def paint(pen: Pen) -> None:
        pen.line(0, size * 1.2, size * 2.2, size * 1.2, stroke=style.colour, weight=0.4)
        pen.write_in(0, -1, size * 2.2, size * 1.3 + 1, about, size=size, align="center")

    return Piece(size * 2.2, size, size * 0.3, paint=paint)


def _sign(setter: Typesetter, footnote: Footnote, beside: Style) -> Word:
    setter.footnotes.add(footnote)
    return setter.pieces(footnote.sign, _shared_style(beside.size, ACCENT, bold=True, footnote=footnote))


def _pill(setter: Typesetter, text: str, style: Style, width: float, mixed: bool) -> list[Word]:
    """An outlined run, kept on one line if it fits on one."""
    words: list[Word] = []
    for word in clean(text).split():
        if pieces := setter.pieces(word, style, by_direction=mixed):
            words += [[_space(setter, style)], pieces]
    if not words:
        return []
    del words[0]
    words[0].insert(0, Piece(style.size * 0.55, 1, style=style))
    words[-1].append(Piece(style.size * 0.55, 1, style=style))
    pieces = [piece for word in words for piece in word]
    token = object()
    for piece in pieces:
        piece.pill = token
        if not is_gap(piece):
            piece.ascent = max(piece.ascent, style.size * 1.08 + 1)
            piece.descent = max(piece.descent, style.size * 0.38 + 1)
    return [pieces] if width_of(pieces) <= width else words
