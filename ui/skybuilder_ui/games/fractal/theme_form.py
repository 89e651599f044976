"""Writing a whole theme in a dialog, with questions and examples to hand."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from skybuilder.games.fractal.content import Category, ThemeIdea
from skybuilder.games.fractal.creation import relabel, theme_from
from skybuilder.games.fractal.model import Tag, Theme
from skybuilder.games.fractal.prompts import FAVORED, NAME_PROMPT, PROMPTS
from skybuilder.model.content import Content
from skybuilder_ui.games.fractal.tag_widgets import FavorToggle
from skybuilder_ui.widgets.buttons import Segments
from skybuilder_ui.widgets.fields import Choice, LineField, captioned
from skybuilder_ui.widgets.layout import boxed, column, grid, row
from skybuilder_ui.widgets.origins import bearing, sign_of, with_sign
from skybuilder_ui.widgets.text import Label, hint

CATEGORIES = {category: category.title() for category in Category}


def tag_question(category: Category, index: int) -> str:
    questions = PROMPTS[category].tags
    return questions[index] if index < len(questions) else "What else does it let you do?"


class ThemeForm(QWidget):
    """Starts from `theme`, with a field for each of its tags. With `first_fixed`, the first tag must stay.

    With `favoring`, one of the tags is favored.
    An example for a pack has `more_flaws`, and its setting `beside` the name.
    """

    edited = Signal(object)

    def __init__(
        self,
        content: Content,
        theme: Theme,
        *,
        examples: bool,
        first_fixed: bool = False,
        favoring: bool = False,
        more_flaws: Sequence[str] = (),
        beside: QWidget | None = None,
    ) -> None:
        super().__init__()
        self._content, self._start = content, theme
        self._category = Segments(CATEGORIES, theme.category, "Category")
        self._question = hint()
        self._example: Choice[str] = Choice("Example", {})
        self._name = LineField("Theme name", NAME_PROMPT, theme.name)
        self._text = LineField("About it", "A line of story. Optional.", theme.text)
        self._flaw = LineField("Flaw", value=theme.flaw)
        self._more_flaws = [
            LineField(f"Flaw {n}", "Another to choose from", flaw) for n, flaw in enumerate(more_flaws, 2)
        ]
        self._tags = [LineField(f"Tag {n}", value=tag.name) for n, tag in enumerate(theme.tags, 1)]
        self._free = self._tags[first_fixed:]
        if first_fixed:
            self._tags[0].setReadOnly(True)
        self._category.picked.connect(self._prompt)
        self._category.picked.connect(self.edited.emit)
        self._example.edited.connect(self._take_example)
        for field in (self._name, self._text, self._flaw, *self._tags):
            field.edited.connect(self.edited.emit)
        names = row((captioned("Theme name", self._name), 1), gap=10)
        if examples:
            names.addWidget(captioned("Or start from an example", self._example), 1)
        if beside:
            names.addWidget(beside, 1)
        self._stars = [
            FavorToggle(f"tag {index + 1}", partial(self._favor, index), index == 0)
            for index in range(len(self._tags) if favoring else 0)
        ]
        starred = [boxed(row((field, 1), star)) for field, star in zip(self._tags, self._stars, strict=False)]
        tags = boxed(grid(starred or self._tags, 2 if len(self._tags) > 3 else 1, 5))
        self.setLayout(
            column(
                column(Label("Category", "strong"), self._category, self._question, gap=4),
                names,
                self._text,
                captioned(
                    "Tags",
                    tags,
                    FAVORED if favoring else "The extra tag stays as the first." if first_fixed else "",
                ),
                captioned(
                    "Flaws" if more_flaws else "Flaw", boxed(column(self._flaw, *self._more_flaws, gap=5))
                ),
            )
        )
        self._prompt(theme.category)

    @property
    def theme(self) -> Theme:
        start = self._start
        theme = Theme(
            name=self._name.value.strip(),
            text=self._text.value.strip(),
            category=self._category.value,
            tags=[Tag(name=field.value.strip()) for field in self._tags],
            flaw=self._flaw.value.strip(),
            origin=start.origin,
            pack=start.pack,
            example=start.example,
        )
        for tag, star in zip(theme.tags, self._stars, strict=False):
            tag.favored = star.isChecked()
        relabel(theme)
        return theme

    @property
    def flaws(self) -> list[str]:
        return [flaw for field in (self._flaw, *self._more_flaws) if (flaw := field.value.strip())]

    def _favor(self, chosen: int, _: bool) -> None:
        for index, star in enumerate(self._stars):
            star.set_value(index == chosen)
        self.edited.emit(None)

    def _prompt(self, category: Category) -> None:
        prompts = PROMPTS[category]
        self._question.setText(f"{prompts.meaning} {prompts.theme}")
        self._flaw.setPlaceholderText(prompts.flaw)
        for index, field in enumerate(self._tags):
            field.setPlaceholderText(tag_question(category, index))
        ideas = sorted(self._content.all(ThemeIdea), key=lambda idea: not idea.tags)
        ideas = [idea for idea in ideas if idea.category is category]
        self._example.set_options({"": "Choose…"} | {i.id: with_sign(i.name, i.origin) for i in ideas})
        bearing(self._example, next((idea.origin for idea in ideas if sign_of(idea.origin)), None))

    def _take_example(self, key: str) -> None:
        if idea := self._content.find(ThemeIdea, key):
            self._start = theme = theme_from(idea, len(self._free))
            self._name.set_value(theme.name)
            self._text.set_value(theme.text)
            self._flaw.set_value(theme.flaw or self._flaw.value)
            for field, tag in zip(self._free, theme.tags, strict=False):
                field.set_value(tag.name)
            self.edited.emit(None)
