"""Users' Markdown on a page. It becomes text, our own links and our own pictures, and nothing else."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from skybuilder.app.screenful import Handout
from skybuilder.notebook import blocks as markdown
from skybuilder.notebook.spans import Span
from skybuilder.phones.blocks import Block, Button
from skybuilder.phones.pictures import scaled_down


@dataclass
class Prose(Block):
    """Its template is in `scene.html`."""

    parts: Sequence[markdown.Block]
    originals: Mapping[str, bytes | None]  # Its pictures, by key.
    links: Mapping[str, Button] = field(default_factory=dict)  # By the text of their spans.
    words: Callable[[str], str] = str  # What any other span shows.

    @classmethod
    def of(cls, handout: Handout) -> "Prose":
        return cls(handout.blocks, handout.pictures)

    def inner(self) -> Iterable[Block]:
        return self.links.values()

    @cached_property
    def scaled(self) -> dict[str, bytes | None]:
        return {key: picture and scaled_down(picture) for key, picture in self.originals.items()}

    def pictures(self) -> Iterable[bytes]:
        return filter(None, self.scaled.values())


def spans_in(parts: Iterable[markdown.Block]) -> Iterator[Span]:
    for part in parts:
        yield from part.spans
        yield from (span for row in part.rows for cell in row for span in cell)
