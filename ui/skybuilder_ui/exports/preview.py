"""A PDF's pages to leaf through."""

from bisect import bisect_right

from PySide6.QtWidgets import QComboBox, QWidget

from skybuilder.printing.document import Rendered
from skybuilder_ui.exports.page_picture import PagePicture
from skybuilder_ui.widgets.buttons import Button
from skybuilder_ui.widgets.fields import Choice
from skybuilder_ui.widgets.layout import column, row
from skybuilder_ui.widgets.text import Label


class PrintPreview(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._rendered: Rendered | None = None
        self._index = 0
        self._picture, self._place = PagePicture(), Label(role="muted")
        self._before = Button("‹", lambda: self._turn_to(self._index - 1), "small", name="Previous page")
        self._after = Button("›", lambda: self._turn_to(self._index + 1), "small", name="Next page")
        self._sheet: Choice[int] = Choice("Go to", {})
        self._sheet.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self._sheet.setFixedWidth(190)
        self._sheet.edited.connect(self._go_to)
        pager = row(None, self._sheet, self._before, self._place, self._after, None)
        self.setLayout(column((self._picture, 1), pager))

    @property
    def pages(self) -> int:
        return self._picture.pages

    def show_pdf(self, rendered: Rendered) -> None:
        """It turns to whatever has just been added."""
        known = {label for label, _ in self._rendered.contents} if self._rendered else set()
        self._rendered = rendered
        self._sheet.set_options({place: label for place, (label, _) in enumerate(rendered.contents)})
        self._turn_to(next((page for label, page in rendered.contents if label not in known), self._index))

    def show_nothing(self, why: str) -> None:
        self._rendered = None
        self._picture.show_page(None)
        self._place.setText(why)
        for control in (self._sheet, self._before, self._after):
            control.hide()

    def _go_to(self, place: int) -> None:
        assert self._rendered is not None
        self._turn_to(self._rendered.contents[place][1])
        self._sheet.set_value(place)

    def _turn_to(self, index: int) -> None:
        assert self._rendered is not None
        self._picture.show_page(self._rendered.pdf, index)
        self._index = min(index, self.pages - 1)
        starts = [page for _, page in self._rendered.contents]
        on_page = self._index in starts
        self._sheet.set_value(starts.index(self._index) if on_page else bisect_right(starts, self._index) - 1)
        self._place.setText(f"Page {self._index + 1} of {self.pages}")
        self._sheet.setVisible(len(starts) > 1)
        for button, possible in (
            (self._before, self._index > 0),
            (self._after, self._index + 1 < self.pages),
        ):
            button.show()
            button.setEnabled(possible)
