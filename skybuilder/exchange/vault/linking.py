"""Turning a note's links and pictures into the notebook's."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from urllib.parse import unquote

from skybuilder.model.notebook import Page
from skybuilder.notebook.links import Link
from skybuilder.notebook.obsidian import is_table_row, name_key, without_code

NOTE_SUFFIXES = (".md", ".markdown")

_ANY_LINK = re.compile(
    r"(?P<embed>!?)(?:\[\[(?P<wiki>[^\[\]\n]+)\]\]"
    r"|\[(?P<words>[^\[\]\n]*)\]\((?:<(?P<angled>[^<>\n]+)>|(?P<bare>(?:[^()\n\"]|\([^()\n]*\))++))"
    r"(?: *\"(?P<tip>[^\"\n]*)\")?\))"
    r"|<img\b[^<>]*?\bsrc=[\"'](?P<src>[^\"'<>\n]+)[\"'][^<>]*>"
)
_ALT = re.compile(r"\balt=\"([^\"\[\]\n]*)\"")
_ADDRESS = re.compile(r"[a-z][\w+.-]*:|//", re.IGNORECASE)
_SIZE = re.compile(r"(?:^|\\?\|)\d+(?:x\d+)?$")


class FilesByName:
    """Finds a vault's files by what a link calls them. It looks in a list, and never on the disk."""

    def __init__(self, names: Iterable[str], aliases: Mapping[str, str]) -> None:
        self._aliases = {name_key(alias): name for alias, name in aliases.items()}
        self._exact: set[str] = set()
        self._by_ending: dict[str, list[str]] = defaultdict(list)
        self._by_path: dict[str, str] = {}
        for name in sorted(names, key=lambda name: (len(name), name)):
            self._exact.add(name)
            self._by_path.setdefault(name_key(name), name)
            parts = name_key(name).split("/")
            for first in range(len(parts)):
                self._by_ending["/".join(parts[first:])].append(name)

    def find(self, wanted: str, source: str, *, beside_first: bool = False) -> str | None:
        """As Obsidian does: a whole path, then the nearest under the note's folder, then the shortest."""
        folder = posixpath.dirname(source)
        for name in (*(wanted + suffix for suffix in NOTE_SUFFIXES), wanted):
            beside = posixpath.normpath(posixpath.join(folder, name))
            is_relative = name.startswith(("./", "../"))
            paths = [beside] if is_relative else [name.lstrip("/"), beside][:: -1 if beside_first else 1]
            for path in paths:
                if found := path if path in self._exact else self._by_path.get(name_key(path)):
                    return found
            if matches := self._by_ending.get(name_key(name)):
                return next((each for each in matches if each.startswith(f"{folder}/")), matches[0])
        return None

    def by_alias(self, wanted: str) -> str | None:
        return self._aliases.get(name_key(wanted))


@dataclass
class Linker:
    """For one note. Whatever leads nowhere in the vault stays as it was typed."""

    source: str
    names: FilesByName
    pages: Mapping[str, Page]  # By their notes' paths.
    picture: Callable[[str], str | None]  # From a file's path, its key if it is a picture.
    unresolved: list[str] = field(default_factory=list)

    def linked(self, text: str) -> str:
        if "[" not in text and "<img" not in text:
            return text
        parts, done = [], 0
        for place in _ANY_LINK.finditer(without_code(text)):
            if found := _ANY_LINK.fullmatch(text, *place.span()):
                # Unescaped, a link to a missing note called "@name" would pass for one of ours.
                parts += [text[done : found.start()], self._ours(found) or found[0].replace("[[@", "[[\\@")]
                done = found.end()
        return "".join([*parts, text[done:]])

    def _ours(self, found: re.Match[str]) -> str | None:
        is_embed = bool(found["embed"] or found["src"])
        if wiki := found["wiki"]:
            address, _, label = wiki.partition("|")
            wanted, _, heading = address.removesuffix("\\").partition("#")
        else:
            address = (found["angled"] or found["bare"] or found["src"]).strip()
            if _ADDRESS.match(address):
                return None
            wanted, _, heading = map(unquote, address.partition("#"))
            words = _ALT.findall(found[0]) if found["src"] else [found["words"], found["tip"]]
            label = " ".join(filter(None, words))
        wanted, label = wanted.strip().replace("\\", "/"), label.strip()
        name = self.names.find(wanted, self.source, beside_first=not wiki) if wanted else self.source
        if not name and (name := self.names.by_alias(wanted)):
            label = label or wanted
        if name and (page := self.pages.get(name)):
            heading = " ".join(re.sub(r"[\[\]|\\]", " ", heading).split())
            label = (
                ""
                if label == (f"{page.title} › {heading}" if heading else page.title)
                else re.sub(r"[\[\]]", "", label)
            )
            link = str(Link(page.id, heading, label.replace("\\|", "|"), is_embed))
            line = found.string.rfind("\n", max(0, found.start() - 5000), found.start()) + 1
            return link.replace("|", "\\|") if "\\|" in found[0] or is_table_row(found.string, line) else link
        if name and is_embed and (key := self.picture(name)):
            return f"![{_SIZE.sub('', label)}](picture:{key})"
        if not name:
            self.unresolved.append(wanted)
        return None
