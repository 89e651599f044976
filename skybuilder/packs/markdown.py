"""The tables of a Markdown note, with each cell as the text that a reader sees."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from itertools import pairwise

from markdown_it import MarkdownIt
from markdown_it.rules_block.table import escapedSplit
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from markdown_it.utils import EnvType

from skybuilder.basics.progress import STRIDE, Steps
from skybuilder.packs.grids import CellGrid

_FRONT_MATTER = re.compile(r"\A---[ \t]*\n(?=[^\n|]*:).*?\n(?:---|\.\.\.)[ \t]*$", re.DOTALL | re.MULTILINE)
# The marks pair up in their order. A comment within a line is left for its cell, where it may be code.
_COMMENT = re.compile(r"^%%.*?%%|(?P<inline>%%[^\n]*?%%)|%%[^|\n]*\n.*?%%", re.DOTALL | re.MULTILINE)
_HTML_COMMENT = re.compile(r"<!--.*?(?:-->|\Z)", re.DOTALL)
_WIKI_LINK = re.compile(r"(!?)\[\[([^\[\]\n]+)\]\]")
_ASIDE = re.compile(r"==(\S[^=]*)==|%%[^%]*%%|\[\^[^\[\]\s]+\]")  # A highlight, a comment, a footnote.
_MARKUP = re.compile(r"[\\`*_~\[<&=%]")
_BREAK = re.compile(r"<(?:/?br|/p|/li|/div)\b", re.IGNORECASE)
_STYLE = re.compile(  # Anything else in angle brackets, such as <target>, is the writer's own text.
    r"<!--|</?(?:a|b|big|center|code|del|div|em|font|i|img|ins|kbd|li|mark|nobr|ol|p|s|small|span|strong|sub"
    r"|sup|u|ul)[\s/>]",
    re.IGNORECASE,
)
_RULE = re.compile(r"[\s|:]*--[\s|:-]*")


@dataclass
class _Table:
    title: str
    lines: dict[int, str] = field(default_factory=dict)  # By their number in the note.


def read_markdown(text: str, source: str) -> Steps[list[CellGrid]]:
    """A grid for each table, named after the heading above it. Rows have the numbers of their lines."""
    text = _COMMENT.sub(lambda found: found["inline"] or _blank(found), _FRONT_MATTER.sub(_blank, text))
    text = _WIKI_LINK.sub(lambda link: re.sub(r"\\?\|", r"\\|", link[0]), text)  # Its bar parts no cells.
    links: EnvType = {}
    tables = _tables(text, links)
    grids, seen, lines = [], Counter[str](), text.count("\n") + 1
    for table in tables:
        title = table.title or "Untitled"
        seen[title] += 1
        grid = CellGrid(source, title if seen[title] == 1 else f"{title} {seen[title]}", part="table")
        for done, (number, line) in enumerate(table.lines.items(), 1):
            grid.fill([[_shown(cell, links) for cell in _cells(line)]], number)
            if not done % STRIDE:
                yield number / lines
        grids.append(grid)
    return [grid for grid in grids if grid.rows]


def _blank(found: re.Match[str]) -> str:
    """As many empty lines, so that those below keep their numbers."""
    return "\n" * found[0].count("\n")


def _tables(text: str, links: EnvType, first: int = 1) -> list[_Table]:
    """Code blocks are searched only if there is no table outside them, as in an answer from a chat."""
    tokens = _parser().parse(text, links)
    # The parser takes a footnote of one word for the address of a link.
    links["references"] = {k: v for k, v in links.get("references", {}).items() if not k.startswith("^")}
    tables: list[_Table] = []
    for title, number, line, headed in _rows(tokens, text.split("\n"), links):
        last = tables[-1] if tables and tables[-1].title == title else None
        if not last or (headed and _cells(line) != _cells(next(iter(last.lines.values())))):
            tables.append(last := _Table(title))
        last.lines[first + number] = line
    return tables or [
        table
        for code in tokens
        if code.map and code.type in ("fence", "code_block")
        for table in _tables(code.content, links, first + code.map[0] + (1 if code.type == "fence" else 0))
    ]


def _rows(tokens: list[Token], lines: list[str], links: EnvType) -> Iterator[tuple[str, int, str, bool]]:
    """Each row's section, place and text, and whether it is a row of headings.

    Markdown takes rows after a gap for a paragraph, rows straight under a tag for HTML, and prose straight
    after a table for a row. Their writer meant none of that, so the bars decide.
    """
    title = ""
    for before, token in pairwise([Token("start", "", 0), *tokens]):
        if before.type == "heading_open":
            title = _shown(token.content, links)
        elif token.map and token.type == "tr_open":
            line = re.sub(r"^[>\s]*(?:(?:[-*+]|\d+\.) +(?=\|))?", "", lines[token.map[0]])
            if len(escapedSplit(line)) > 1:
                yield title, token.map[0], line, before.type == "thead_open"
        elif token.map and (before.type == "paragraph_open" or token.type == "html_block"):
            is_html = token.type == "html_block"
            content = _HTML_COMMENT.sub(_blank, token.content) if is_html else token.content
            block = [*map(str.strip, content.split("\n")), ""]
            for number, (line, below) in enumerate(pairwise(block), token.map[0]):
                if line.startswith("|") and not _RULE.fullmatch(line):
                    yield title, number, line, is_html and bool(_RULE.fullmatch(below))


def _cells(line: str) -> list[str]:
    """All of them: the parser's own tokens drop those beyond the last heading, which should be a fault."""
    cells = [cell.strip() for cell in escapedSplit(line.strip().removeprefix("|"))]
    return cells if cells[-1] else cells[:-1]


def _shown(cell: str, links: EnvType) -> str:
    if not _MARKUP.search(cell):
        return cell
    tokens: list[Token] = []
    _parser().inline.parse(cell, _parser(), links, tokens)
    return "".join(map(_text, tokens))


def _text(token: Token) -> str:
    match token.type:
        case "text":
            return _ASIDE.sub(r"\1", token.content)
        case "html_inline" if _BREAK.match(token.content):
            return "\n"
        case "html_inline" if _STYLE.match(token.content):
            return ""
        case "image":
            return ""
    return token.content


def _wiki_link(state: StateInline, silent: bool) -> bool:
    """`[[note|words]]` shows its words, `[[folder/note#heading]]` its last part, and `![[file]]` nothing."""
    if not (found := _WIKI_LINK.match(state.src, state.pos, state.posMax)):
        return False
    if not silent and not found[1]:
        target, _, words = found[2].replace("\\|", "|").partition("|")
        state.push("wiki_link", "", 0).content = words or re.split("[/#]", target.partition("#^")[0])[-1]
    state.pos = found.end()
    return True


@cache
def _parser() -> MarkdownIt:
    parser = MarkdownIt("commonmark").enable(["table", "strikethrough"])
    parser.core.ruler.disable("inline")  # Only headings and cells are read that closely, by `_shown`.
    parser.inline.ruler.before("link", "wiki_link", _wiki_link)
    return parser
