"""Parting a note into its properties, what it says in the open, and what it keeps for the GM."""

import re
from collections.abc import Iterator

from skybuilder.model.notebook import Audience, Passage
from skybuilder.notebook.blocks import SECRET_CALLOUT
from skybuilder.notebook.obsidian import GM_TITLE, without_code

_PROPERTIES = re.compile(r"\s*---[ \t]*\n(.*?)^(?:---|\.\.\.)[ \t]*(?:\n|\Z)", re.DOTALL | re.MULTILINE)
_KEY = re.compile(r"^\S.*:", re.MULTILINE)
_COMMENT_ENDS = {"%%": "%%", "<!--": "-->"}
_COMMENT_OR_GAP = re.compile(r"%%|<!--|\n(?=[ \t]*\n)")
_CALLOUT = re.compile(r"((?:[ \t>]|[-*+] |\d+[.)] )*+)\[!([^\]\n]+)\][+-]?(.*)")
_SECRET_TITLE = re.compile(r"\W*(for the )?([gd]m|secrets?|spoilers?)\b", re.IGNORECASE)
_QUOTE_MARK = re.compile(r"[ \t]*> ?")
_STARTS_BLOCK = re.compile(r" {0,3}(#{1,6} |[-*+] |1[.)] |```|~~~|---)")

_Part = tuple[str, Audience]


def split_properties(note: str) -> tuple[str, str]:
    """The YAML between the dashes at its top, and the rest."""
    found = _PROPERTIES.match(note)
    if found and (_KEY.search(found[1]) or not found[1].strip()):
        return found[1].strip("\n"), note[found.end() :]
    return "", note


def passages_of(body: str) -> list[Passage]:
    """Comments, and callouts that are marked as secret, become the GM's passages."""
    passages: list[Passage] = []
    for text, audience in _part_comments(body):
        for words, whose in _part_callouts(text) if audience is Audience.ALL else [(text, audience)]:
            if words.strip():
                passages.append(Passage(text=words.lstrip("\n").rstrip(), audience=whose))
    return passages


def is_secret_callout(kind: str, title: str) -> bool:
    return bool(SECRET_CALLOUT.search(kind) or _SECRET_TITLE.match(title))


def _part_comments(text: str) -> Iterator[_Part]:
    """A comment within a paragraph, list or table comes after it, so that it stays whole."""
    told: list[str] = []
    comments: list[_Part] = []
    done = at = 0
    plain = without_code(text) if "%%" in text or "<!--" in text else ""
    while found := _COMMENT_OR_GAP.search(plain, at):
        start, at = found.span()
        if closer := _COMMENT_ENDS.get(found[0]):
            end = text.find(closer, at)
            end = len(text) if end < 0 else end  # One that is never closed hides all the rest.
            comments.append((text[at:end].strip(), Audience.GM))
            told.append(text[done:start])
            done = at = end + len(closer)
            starts_line = start == 0 or text[start - 1] == "\n"
            if (starts_line and text.startswith("\n", at)) or text[start - 1 : start] == text[
                at : at + 1
            ] == " ":
                done += 1
        elif comments:
            yield "".join([*told, text[done:start]]), Audience.ALL
            yield from comments
            told, comments, done = [], [], max(start, done)
    yield "".join([*told, text[done:]]), Audience.ALL
    yield from comments


def _part_callouts(text: str) -> Iterator[_Part]:
    if "[!" not in text:
        yield text, Audience.ALL
        return
    plain, done, start = without_code(text), 0, 0
    lines, number = text.split("\n"), 0
    while number < len(lines):
        found = _CALLOUT.match(lines[number])
        is_callout = found and ">" in found[1] and plain[start + found.end(1)] == "["
        if found and is_callout and is_secret_callout(found[2], found[3]):
            yield "\n".join(lines[done:number]), Audience.ALL
            inside, title = list(_quoted(lines, number + 1, found[1].count(">"))), found[3].strip()
            title = title or ("" if found[2].casefold() == "gm" else found[2].capitalize())
            heading = [] if title in ("", GM_TITLE) else [title if "*" in title else f"**{title}**", ""]
            yield "\n".join([*heading, *inside]), Audience.GM
            done = after = number + 1 + len(inside)
        else:
            after = number + 1
        start += sum(len(line) + 1 for line in lines[number:after])
        number = after
    yield "\n".join(lines[done:]), Audience.ALL


def _quoted(lines: list[str], first: int, depth: int) -> Iterator[str]:
    """The rest of a quote, without its marks. A line that lacks them may still go on with its paragraph."""
    in_paragraph = True
    for number in range(first, len(lines)):
        line, marks = lines[number], 0
        while marks < depth and (mark := _QUOTE_MARK.match(line)):
            line, marks = line[mark.end() :], marks + 1
        if marks < depth and not (in_paragraph and line.strip() and not _STARTS_BLOCK.match(line)):
            return
        in_paragraph = bool(line.strip())
        yield line
