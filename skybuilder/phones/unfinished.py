"""What a player had typed in a panel or a roll that closed before it acted."""

from collections.abc import Iterator

from skybuilder.phones.blocks import Block, Button, Text
from skybuilder.phones.form import Form
from skybuilder.play.rolling import Rolling
from skybuilder.play.script import Answers, Roll
from skybuilder.play.steps import Answer, Question


class Unfinished:
    """A layer covers the sheet, so a player closes it to look something up, and expects to carry on."""

    def __init__(self) -> None:
        self._panels: dict[str, dict[str, Answer]] = {}  # By the key of the control that opens each.
        self._rolls: dict[tuple[str, str], Answers] = {}  # By the roller and the title.
        self._lost: list[str] = []

    def leave_panel(self, key: str, form: Form) -> None:
        """New writing is kept. Leaving still cancels a change to a text that was there."""
        if form.begun:
            self._panels[key] = dict(form.begun)

    def reopen_panel(self, key: str) -> dict[str, Answer]:
        return self._panels.pop(key, {})

    def lose_panel(self, form: Form) -> None:
        """What it was about has gone, so its texts are shown for copying."""
        self._lost += (f"{label}: {text}" for label, text in form.written.items())

    def leave_roll(self, rolling: Rolling) -> None:
        """One in which nothing was thrown."""
        if any(isinstance(each, Question) and each.kind == "text" and each.value for each in rolling.steps):
            self._rolls[rolling.roll.by, rolling.roll.title] = Answers(rolling.answers.given)

    def reopen_roll(self, roll: Roll) -> Answers | None:
        return self._rolls.pop((roll.by, roll.title), None)

    def notices(self) -> Iterator[Block]:
        if self._lost:
            yield Text("Not saved, as what you were editing has changed or gone:", "mixed")
            yield from map(Text, self._lost)
            yield Button("Discard the text", self._lost.clear, style="quiet")
