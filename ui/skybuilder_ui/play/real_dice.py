"""Where real dice are given: a field for each pool, and a chip for each of the usual calls."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QWidget

from skybuilder.basics.calls import Shown
from skybuilder.basics.errors import NotPossible
from skybuilder.basics.needs import dice_name
from skybuilder.basics.words import dotted
from skybuilder.play.steps import Pool, Throw
from skybuilder_ui.widgets.announcing import announce
from skybuilder_ui.widgets.buttons import Button
from skybuilder_ui.widgets.dialog import ClickShield
from skybuilder_ui.widgets.fields import LineField
from skybuilder_ui.widgets.layout import Snug, boxed, column, grid, reveal
from skybuilder_ui.widgets.rows import Rows
from skybuilder_ui.widgets.text import Label, set_role, tip

_MOST_IN_VIEW = 12  # Pools. More than that scroll, or the roll's questions would have no room.
_TALLEST = 290
_SHORT_NAME = 7  # Letters of a pool's name that fit in its prompt.


def _accepted(pool: Pool) -> str:
    """All that its field takes, in a sentence."""
    wanted, examples = pool.need.wanted(pool.dice), pool.need.examples(pool.dice)
    faces = f"the {'faces' if pool.dice[1:] else 'face'} of {dice_name(pool.dice)}"
    calls = f", or the call: {wanted}" + (f" ({', '.join(examples)})" if examples else "") if wanted else ""
    return f"Type {faces}{calls}. Then press Enter."


class RealDice(QWidget):
    """For the pools of a throw that are still to be thrown. `given` gets them all, by their places.

    Until then `texts` holds what is typed, so that it outlasts a change of the odds.
    """

    def __init__(
        self, throw: Throw, texts: dict[str, str], given: Callable[[dict[int, Shown]], object]
    ) -> None:
        super().__init__()
        self._throw, self._texts, self._given = throw, texts, given
        wanted = [index for index, shown in enumerate(throw.faces) if shown is None]
        # One or two fields of the roller's own need no more than their prompts.
        self._named = len(throw.pools) > 2 or any(
            pool.whose or len(pool.name) > _SHORT_NAME for pool in throw.pools
        )
        self._fields = {index: self._field(index) for index in wanted}
        self._names = {i: Label(dotted(throw.pools[i].name, throw.pools[i].whose), "small") for i in wanted}
        self._current = wanted[0]  # The pool that the chips are for.
        self._chips: Rows[str] = Rows(self._chip, wrap=True, gap=3)
        self._fault = Label(role="danger", wrap=True)
        self._fault.hide()
        cells = (boxed(column(self._names[index], self._fields[index], gap=1)) for index in wanted)
        fields = grid((), 2, gap=4)
        for place, cell in enumerate(cells):
            fields.addWidget(
                cell, *divmod(place, 2), 1, 2 if place == len(wanted) - 1 and not place % 2 else 1
            )
        for name in self._names.values() if not self._named else ():
            name.hide()
        holder = Snug(fields, _TALLEST) if len(wanted) > _MOST_IN_VIEW else fields
        self.setLayout(column(holder, self._chips, self._fault, gap=4))
        self._turn_to(next(iter(self._empty()), wanted[0]))

    def _prompt(self, pool: Pool) -> str:
        """What its field takes, in the room that there is."""
        pools, dice, wanted = self._throw.pools, dice_name(pool.dice), pool.need.wanted(pool.dice)
        takes = wanted or ("every face" if pool.dice[1:] else "its face")
        if len(pools) == 1:
            return f"Your {dice}: {takes}" + (", or faces" if wanted else "")
        if self._named:
            return f"{dice}: {takes}"
        if pool.words:
            return f"{pool.name} die"
        return f"Your {dice}: {takes}" if pools[-1].words else f"{pool.name}: {takes}"

    def _field(self, index: int) -> LineField:
        pool = self._throw.pools[index]
        key = self._throw.typed_key(pool)
        field = LineField(f"{pool.name} dice", self._prompt(pool), self._texts.get(key, ""))
        field.setMinimumWidth(40)
        field.setProperty("tight", True)
        tip(field, dotted(pool.whose, _accepted(pool)))

        def edited(text: str) -> None:
            self._fault.hide()
            self._texts[key] = text
            if not text.strip():
                del self._texts[key]

        field.returnPressed.connect(self._enter)
        field.edited.connect(edited)
        field.installEventFilter(self)
        return field

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.FocusIn:
            self._turn_to(next(index for index, field in self._fields.items() if field is watched))
        return False

    def _turn_to(self, current: int) -> None:
        self._current, pool = current, self._throw.pools[current]
        self._chips.show_all(pool.need.examples(pool.dice))
        for index, name in self._names.items():
            set_role(name, "pointed" if index == current and self._chips.widgets else "small")

    def _chip(self, text: str) -> QWidget:
        chip = Button(text, partial(self._call, text), "chip", name=f"Call {text}")
        chip.setProperty("tight", True)
        return chip

    def _call(self, text: str) -> None:
        field = self._fields[self._current]
        field.selectAll()
        field.insert(text)
        if not self._empty():
            ClickShield(self.window())  # The second half of a double click would apply it unseen.
        self._enter()

    def _typed(self) -> dict[int, str]:
        return {index: field.value for index, field in self._fields.items() if field.value.strip()}

    def _empty(self) -> list[int]:
        return [index for index in self._fields if index not in self._typed()]

    @property
    def caret(self) -> tuple[str, int] | None:
        """The name of the pool that is being typed, and the place in its text."""
        typed = ((self._throw.pools[index].name, field) for index, field in self._fields.items())
        return next(((name, field.cursorPosition()) for name, field in typed if field.hasFocus()), None)

    def put_caret(self, pool: str, place: int) -> None:
        for index, field in self._fields.items():
            if self._throw.pools[index].name == pool and not field.hasFocus():
                field.setFocus()
                field.setCursorPosition(place)

    def begin_typing(self, text: str) -> None:
        field = self._fields[next(iter(self._empty()), max(self._fields))]
        field.setFocus()
        field.end(False)
        field.insert(text)

    def read(self, *, so_far: bool = False) -> dict[int, Shown] | None:
        """What is typed, as `Throw.read` gives it, or None after showing what is wrong with it."""
        try:
            return self._throw.read(self._typed(), so_far=so_far)
        except NotPossible as error:
            self._fault.say(str(error))
            announce(self, str(error))
            return None

    def _enter(self) -> None:
        if (known := self.read(so_far=True)) is None:
            return
        if empty := [index for index in self._empty() if index not in known]:
            self._fields[empty[0]].setFocus()
            self._turn_to(empty[0])
            reveal(self._fields[empty[0]])
        elif (shown := self.read()) is not None:
            self._given(shown)
