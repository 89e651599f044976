"""The form for each kind of content, on a sheet and in a pack alike."""

from collections.abc import Callable
from dataclasses import replace
from typing import Generic

from PySide6.QtWidgets import QWidget

from skybuilder.games.fractal import INFO
from skybuilder.games.fractal.actions.advancement import require_distinct
from skybuilder.games.fractal.content import ExtraIdea, FlawIdea, NegativeTag, ThemeIdea, Wound
from skybuilder.games.fractal.model import MOST_TAGS, Tag, Theme
from skybuilder.model.content import Content, E, Entry
from skybuilder.packs.asks import NAME, Ask
from skybuilder_ui.games.fractal.desk import FractalDesk
from skybuilder_ui.games.fractal.theme_form import ThemeForm
from skybuilder_ui.views.entries import kind_of, noun_of
from skybuilder_ui.views.entry_form import open_form, rewritten
from skybuilder_ui.widgets.dialog import required
from skybuilder_ui.widgets.fields import LineField, captioned
from skybuilder_ui.widgets.model_form import ModelForm

_NOTE = Ask("Note", field="text", placeholder="When does it matter? Optional.")
BLURBS: dict[type[Entry], str] = {
    ThemeIdea: "A new theme starts with the first tags and the first flaw. The rest are offered as ideas.",
    FlawIdea: "Trouble that suits any theme. The wizard offers it beside an example's own flaws.",
    ExtraIdea: "An ally, a possession, a memory or a gift outside any theme. It adds a die like any tag.",
    Wound: "Bodily harm. How bad a given blow is depends on the setting that you agreed on.",
    NegativeTag: "A hindrance. It takes a die from the rolls that it hampers, or rules an action out.",
}


class EntryForm(ModelForm, Generic[E]):
    """For every kind but themes: a name and a note in one line, over a hindrance's effect."""

    def __init__(self, entry: E) -> None:
        asks = (
            replace(NAME, placeholder="Write your own", span=1),
            _NOTE,
            *kind_of(INFO.id, type(entry)).asks,
        )
        super().__init__(asks, type(entry).model_fields, dict(entry), {}, {})
        layout = self.in_columns(2)
        layout.setColumnStretch(0, 2)
        layout.setColumnStretch(1, 3)
        self.setLayout(layout)
        self.show_entry(entry)

    def show_entry(self, entry: E) -> None:
        self._start = entry
        self.show_values(dict(entry))

    def written(self) -> E:
        """An entry that is changed becomes the user's own."""
        return rewritten(self._start, self)


def _example_form(content: Content, idea: ThemeIdea) -> tuple[QWidget, Callable[[], Entry]]:
    tags = [Tag(name=name) for name in idea.tags + [""] * (MOST_TAGS - len(idea.tags))]
    flaw, *more = idea.flaws + [""] * (2 - len(idea.flaws))
    theme = Theme(name=idea.name, text=idea.text, category=idea.category, tags=tags, flaw=flaw)
    setting = LineField("Setting", "Fantasy, Space… Optional.", idea.setting)
    form = ThemeForm(content, theme, examples=False, more_flaws=more, beside=captioned("Setting", setting))

    def written() -> Entry:
        typed, new = form.theme, idea.clone()
        new.name, new.text, new.category = required(typed.name), typed.text, typed.category
        new.setting, new.flaws = setting.value.strip(), form.flaws
        new.tags = [tag.name for tag in typed.written_tags]
        require_distinct(new.tags)
        return new

    return form, written


def write_entry(
    desk: FractalDesk, near: QWidget, entry: Entry, save: Callable[[Entry], object], new: bool
) -> None:
    if isinstance(entry, ThemeIdea):
        form, written = _example_form(desk.content, entry)
    else:
        form = fields = EntryForm(entry)
        written = fields.written
    open_form(near, noun_of(desk, type(entry)), new, lambda: save(written()), form, BLURBS[type(entry)], 680)
