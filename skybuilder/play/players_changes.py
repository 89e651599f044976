"""What a player has changed in a roll, in words. The GM does not see a phone's tray."""

from collections.abc import Iterable, Mapping

from skybuilder.play.rules import TARGET
from skybuilder.play.script import Answers
from skybuilder.play.steps import Answer, Question, Step


def _words(asked: Question, answer: Answer | None) -> str:
    if isinstance(answer, bool):
        return "yes" if answer else "no"
    keys = str("" if answer is None else answer).split("\n")
    return ", ".join(dict(asked.options).get(key, key) for key in keys) or "nothing"


def changed_since(earlier: Mapping[str, Question], answers: Answers) -> str:
    changed = (each for key, each in earlier.items() if answers.given.get(key) != each.value)
    return "; ".join(f"{each.label} (was {_words(each, each.value)})" for each in changed)


def _is_set(asked: Question) -> bool:
    """Whom they aim at is theirs to choose, and is told with the roll."""
    if asked.kind == "choice":
        return asked.label != TARGET and asked.value != asked.usual
    return asked.usual is not None and asked.value != asked.usual


def set_by_hand(steps: Iterable[Step]) -> str:
    """Such as the difficulty, cover or dice. What overrules the map or the count comes first."""

    def told(asked: Question) -> str:
        if asked.kind == "tick":
            return asked.label if asked.value else f"{asked.label} (no)"
        was = "" if asked.usual is None else f", was {_words(asked, asked.usual)}"
        return f"{asked.label} ({_words(asked, asked.value)}{was})"

    changed = [step for step in steps if isinstance(step, Question) and _is_set(step)]
    return "; ".join(map(told, sorted(changed, key=lambda each: not each.source)))
