"""The questions of a panel. Like a roll's script, a panel asks and has its answer in the same line."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import replace
from typing import TypeVar

from skybuilder.basics.errors import NotPossible
from skybuilder.model.edits import clash_words, joined_text
from skybuilder.packs.asks import DESCRIPTION
from skybuilder.play.steps import Answer, Question

K = TypeVar("K", bound=Hashable)
Moved = Callable[[int, int, int], int]  # What an answer becomes, from it and its old and new defaults.


class Form:
    """Its fields stand at the top of the panel, in the order asked. Labels tell them apart, or a `key`."""

    def __init__(self, answers: dict[str, Answer], last: "Form | None" = None) -> None:
        """`last` is the same panel's, as it was built before."""
        self._answers, self._given = answers, dict(answers)
        # With the answers as they were, a default can only have moved by someone else's doing.
        self._firsts: dict[str, Answer | None] = {}
        self._earlier = last._firsts if last and last._given == answers else {}
        self._clashes: dict[str, str] = last._clashes if last else {}
        self.is_edit = False  # Its defaults are what is stored. A panel sets this before it asks.
        self.asked: list[tuple[Question, int]] = []  # Each with the lines that a text takes.
        self.written: dict[str, str] = {}  # The texts that the player has typed or changed, by their labels.
        self.begun: dict[str, str] = {}  # Those of them that started empty.

    @property
    def clashes(self) -> list[str]:
        """What the player's answers would replace, of another's changes since the panel opened."""
        return [
            self._clashes[question.key]
            for question, _ in self.asked
            if question.key in self._clashes and question.value != self._firsts[question.key]
        ]

    def _follow(self, question: Question, moved: Moved | None) -> None:
        """Brings an answer up to date, if what it was made from has changed."""
        key, now = question.key, question.value
        was, mine = self._earlier.get(key, now), self._answers.get(key)
        self._firsts[key] = now
        if mine is None or was == now:
            return
        if moved and isinstance(mine, int) and isinstance(was, int) and isinstance(now, int):
            self._answers[key] = moved(mine, was, now)
        elif not self.is_edit:
            return
        elif mine == was:
            del self._answers[key]
        elif key == DESCRIPTION.label and (both := joined_text(str(was), str(mine), str(now))) is not None:
            self._answers[key] = both
        else:
            shown = None if question.kind == "ticks" else dict(question.options).get(str(now), now)
            self._clashes[key] = clash_words(question.label, shown)
        self._given = dict(self._answers)

    def _ask(self, question: Question, lines: int = 1, moved: Moved | None = None) -> Answer | None:
        self._follow(question, moved)
        value = self._answers.get(question.key, question.value)
        if question.kind == "choice" and value not in dict(question.options):
            value = question.value
        elif question.kind == "number" and isinstance(value, int):
            value = max(question.bounds[0], min(question.bounds[1], value))
        self.asked.append((replace(question, value=value), lines))
        return value

    def tick(self, label: str, default: bool = False, note: str = "", *, key: str = "") -> bool:
        return bool(self._ask(Question(key or label, label, "tick", default, note)))

    def text(self, label: str, default: str = "", placeholder: str = "", lines: int = 1) -> str:
        text = str(self._ask(Question(label, label, "text", default, help=placeholder), lines))
        if text.strip() not in ("", default.strip()):
            self.written[label] = text
            self.begun |= {} if default else {label: text}
        return text.strip()

    def search(self, label: str = "Search", placeholder: str = "") -> str:
        """A text that is not worth keeping once its panel has closed."""
        return str(self._ask(Question(label, label, "text", "", help=placeholder))).strip()

    def number(
        self,
        label: str,
        default: int,
        low: int,
        high: int,
        *,
        key: str = "",
        presets: Iterable[int] = (),
        moved: Moved | None = None,
    ) -> int:
        options = tuple((str(each), str(each)) for each in presets)
        question = Question(key or label, label, "number", default, options=options, bounds=(low, high))
        return int(self._ask(question, moved=moved) or 0)

    def choice(self, label: str, options: Mapping[K, str], default: K | None = None) -> K:
        """Without a default it is the first option."""
        if not options:
            raise NotPossible(f"{label}: there is nothing to choose from.")
        by_text = {str(option): option for option in options}
        first = str(default) if default in options else next(iter(by_text))
        shown = tuple((str(option), text) for option, text in options.items())
        return by_text[str(self._ask(Question(label, label, "choice", first, options=shown)))]

    def ticks(self, label: str, options: Mapping[K, str], default: Iterable[K] = ()) -> list[K]:
        """Any number of the options, in the order in which they were ticked."""
        by_text = {str(option): option for option in options}
        shown = tuple((str(option), text) for option, text in options.items())
        first, groups = "\n".join(map(str, default)), (("", tuple(by_text)),)
        ticked = str(self._ask(Question(label, label, "ticks", first, options=shown, groups=groups)))
        return [by_text[each] for each in dict.fromkeys(ticked.split("\n")) if each in by_text]
