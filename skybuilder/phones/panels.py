"""The panels that are open on one phone, each over the last."""

from dataclasses import dataclass
from functools import partial

from skybuilder.basics.errors import SkybuilderError
from skybuilder.phones.blocks import Block, Button, Field, Panel, Text, keyed
from skybuilder.phones.form import Form
from skybuilder.phones.page import Layer
from skybuilder.phones.unfinished import Unfinished
from skybuilder.play.steps import Answer


@dataclass
class _Open:
    key: str  # Of the control that opened the panel, by which each page finds it again.
    stays: bool
    answers: dict[str, Answer]
    form: Form  # As it was last built.


class OpenPanels:
    def __init__(self, unfinished: Unfinished) -> None:
        self._open: list[_Open] = []
        self._unfinished = unfinished

    def open(self, key: str, panel: Panel) -> None:
        answers = self._unfinished.reopen_panel(key)
        self._open.append(_Open(key, panel.stays, answers, Form(answers)))

    def layer(self, controls: dict[str, Block]) -> Layer | None:
        """The topmost. One whose control has gone, such as that of gear given away, closes."""
        layer = None
        for depth, opened in enumerate(self._open):
            panel = getattr(controls.get(opened.key), "does", None)
            if not isinstance(panel, Panel):
                for each in self._open[depth:]:
                    self._unfinished.lose_panel(each.form)
                del self._open[depth:]
                break
            form = opened.form = Form(opened.answers, opened.form)
            try:
                rest = list(filter(None, panel.build(form)))
            except SkybuilderError as error:
                rest = [Text(str(error), "bad")]
            if clashes := " ".join(form.clashes):
                for block in rest:
                    block.id += clashes  # So that no press is taken from before the warning was shown.
                rest.insert(0, Text(f"{clashes} Saving puts yours in its place.", "mixed"))
            close = Button("Back", self._back, "chevron-left", "quiet")
            fields = (Field(q, partial(opened.answers.__setitem__, q.key), lines) for q, lines in form.asked)
            layer = Layer(panel.title, [*fields, *rest], close)
            controls = {each.key: each for each in keyed((close, *layer.blocks), opened.key)}
        return layer

    @property
    def is_editing(self) -> bool:
        return bool(self._open) and self._open[-1].form.is_edit

    def _back(self) -> None:
        opened = self._open.pop()
        self._unfinished.leave_panel(opened.key, opened.form)

    def leave_all(self) -> None:
        while self._open:
            self._back()

    def finish(self) -> None:
        """After a request, they close as far as one that stays."""
        while self._open and not self._open[-1].stays:
            self._open.pop()
