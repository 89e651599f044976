"""What players do not get of an open text, because it links to something that they do not know."""

import re
from collections.abc import Container, Sequence
from functools import partial
from itertools import groupby

from skybuilder.notebook.links import Link, with_links_as

_GAP = "\0"
_GAP_IN_A_LIST = re.compile(r"(?<=\]\]), \0(?=[,.;]| and | or |$)|\0, (?=\[\[@)", re.MULTILINE)
_LINE_MARKS = re.compile(r"(?:[ \t>]|[-*+] |[0-9]+[.)] |#+ |\[[ xX]\] )*")
_SENTENCE = re.compile(r"\||(?:\[\[@[^\]]*\]\]|\\.|[^|])+?(?:[.!?。]+[\"'”’)*_]*(?: +|$)|(?=\|)|$)")
_ONLY_GAPS = re.compile(r"^(?=.*\0)(?:[ \t>*+,;.\-\0]|[0-9]+[.)]|\[[ xX]\])*(?:\n|$)", re.MULTILINE)


def takes_its_sentence(link: Link, known_ids: Container[str]) -> bool:
    """A link to a secret leaves its label as plain words. One with none takes its sentence along."""
    return link.target not in known_ids and (link.is_embed or not link.label)


def _words(known_ids: Container[str], link: Link) -> str:
    if takes_its_sentence(link, known_ids):
        return _GAP
    return str(link) if link.target in known_ids else link.label


def in_the_open(text: str, known_ids: Container[str]) -> str:
    """The Markdown that is left for players."""
    if "[[@" not in text:
        return text
    lines = _GAP_IN_A_LIST.sub("", with_links_as(text, partial(_words, known_ids))).split("\n")
    told = _ONLY_GAPS.sub("", "\n".join(map(_without_gaps, lines)))
    return re.sub(r"\n{3,}", "\n\n", told) if any(_GAP in line for line in lines) else told


def _without_gaps(line: str) -> str:
    """Any word in a gap's place would tell of a secret. A line with no sentence left is one gap."""
    if _GAP not in line:
        return line
    start = marks.end() if (marks := _LINE_MARKS.match(line)) else 0
    kept = "".join(each for each in _SENTENCE.findall(line, start) if _GAP not in each).rstrip()
    return line[:start] + kept if kept.strip("| ") else _GAP


def left_out(parts: Sequence[str], known_ids: Container[str]) -> set[int]:
    """The places of the parts that `in_the_open` drops. Each is a letter of a block, or a whole link."""
    told = (with_links_as(part, partial(_words, known_ids)) if part[1:] else part for part in parts)
    letters = [(letter, place) for place, words in enumerate(told) for letter in words]
    listed = _GAP_IN_A_LIST.finditer("".join(letter for letter, _ in letters))
    gone = {letters[at][1] for found in listed for at in range(*found.span())}
    rest = (each for each in letters if each[1] not in gone)
    for line in [list(run) for _, run in groupby(rest, lambda each: each[0] == "\n")]:
        for found in _SENTENCE.finditer("".join(letter for letter, _ in line)):
            if _GAP in found[0]:
                gone.update(place for _, place in line[found.start() : found.end()])
    return gone
