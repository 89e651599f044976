"""The list of effects in an entry's form, built from the game's `EffectKind`."""

from collections.abc import Iterable
from typing import Generic

from PySide6.QtWidgets import QWidget

from skybuilder.packs.asks import WHOLE_ROW, EffectKind, M
from skybuilder_ui.widgets.buttons import Button, remove_button
from skybuilder_ui.widgets.cards import frame
from skybuilder_ui.widgets.fields import LineField
from skybuilder_ui.widgets.layout import column, row
from skybuilder_ui.widgets.model_form import Control, ModelForm, Offered
from skybuilder_ui.widgets.rows import Rows
from skybuilder_ui.widgets.showing import set_shown


class _EffectRow(ModelForm, Generic[M]):
    """The small controls in a line, and the wide ones under it. Only those that bear on the effect show."""

    def __init__(self, kind: EffectKind[M], effect: M, offered: Offered) -> None:
        super().__init__(kind.asks, kind.fields, kind.first_values(effect), offered, {})
        self._kind = kind
        # What a pack gave it, and the form has no control for, stays.
        self._unasked = {name: value for name, value in effect if name not in self._asked()}
        self._parts: dict[str, QWidget] = {}
        line = row()
        layout = column(line)
        for name, control in self.controls.items():
            if self.span(name) == WHOLE_ROW:
                self._parts[name] = self.labelled(name)
                layout.addWidget(self._parts[name])
            else:
                self._parts[name] = control
                line.addWidget(control, int(isinstance(control, LineField) or bool(self.asks[name].refers)))
        line.addStretch(0)
        self.setLayout(layout)
        self.edited.connect(self._show)
        self._show()

    def _asked(self) -> set[str]:
        return self._kind.asked({name: control.value for name, control in self.controls.items()})

    def _show(self) -> None:
        asked = self._asked()
        for name, part in self._parts.items():
            set_shown(part, name in asked)

    @property
    def value(self) -> M:
        model, asked = self._kind.model_for(self.read("type")), self._asked()
        kept = {name: value for name, value in self._unasked.items() if name in model.model_fields}
        effect = model.model_validate(kept | {name: self.read(name) for name in self.asks if name in asked})
        self._kind.check(effect)
        return effect


class EffectList(Control[list[M]]):
    def __init__(self, kind: EffectKind[M], effects: Iterable[M], offered: Offered) -> None:
        super().__init__()
        self._forms = [_EffectRow(kind, effect, offered) for effect in effects]
        self._rows: Rows[_EffectRow[M]] = Rows(self._card)
        self._rows.show_all(self._forms)

        def add() -> None:
            self._show([*self._forms, _EffectRow(kind, kind.blank, offered)])

        self.setLayout(column(self._rows, Button("Add an effect", add, "small"), gap=6))

    @property
    def value(self) -> list[M]:
        return [form.value for form in self._forms]

    def _show(self, forms: list[_EffectRow[M]]) -> None:
        self._forms = forms
        self._rows.show_all(forms)
        self.edited.emit(None)

    def _card(self, form: _EffectRow[M]) -> QWidget:
        form.edited.connect(self.edited.emit)
        remove = remove_button("effect", lambda: self._show([f for f in self._forms if f is not form]))
        return frame("card", row((form, 1), column(remove, None), gap=4, margin=8))
