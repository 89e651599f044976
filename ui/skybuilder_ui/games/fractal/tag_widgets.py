"""A tag that can be rolled, and the switch that favors one."""

from collections.abc import Callable

from skybuilder.games.fractal.play.pool import Edge
from skybuilder.games.fractal.prompts import FAVORED
from skybuilder_ui.widgets.buttons import TextLink, Toggle
from skybuilder_ui.widgets.text import Label, TextRole, tip


def _look(tag: Edge) -> tuple[str, TextRole]:
    return (f"★  {tag.name}", "accent") if tag.favored else (f"◇  {tag.name}", "body")


class TagLink(TextLink):
    """`roll` is given the tag's id."""

    def __init__(self, roll: Callable[[str], object], tag: Edge) -> None:
        super().__init__("", lambda: roll(self._id))
        self.take(tag)

    def take(self, tag: Edge) -> None:
        self._id = tag.id
        self.label.say(*_look(tag))
        self.setAccessibleName(f"Roll {tag.name}")
        tip(self, "Roll with this favored tag" if tag.favored else "Roll with this tag")


class FavorToggle(Toggle):
    def __init__(self, what: str, on_ask: Callable[[bool], object], on: bool) -> None:
        super().__init__("", on_ask)
        self.rename(f"Favor {what}", FAVORED)
        self.setFixedWidth(84)
        self.set_value(on)

    def set_value(self, value: bool) -> None:
        super().set_value(value)
        self.setText("★ Favored" if value else "☆ Favor")


def tag_line(tag: Edge) -> Label:
    """For where there is nothing to roll yet."""
    return Label(*_look(tag), wrap=True)
