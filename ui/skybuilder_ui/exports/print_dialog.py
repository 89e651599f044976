"""The print window: choosing, seeing, and then saving one PDF or sending it to a printer."""

from __future__ import annotations

from collections.abc import Callable, Collection
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog

from skybuilder.basics.errors import FileError, NotPossible, SkybuilderError
from skybuilder.basics.words import count
from skybuilder.exports.pdf import printing
from skybuilder.printing.document import Document, Rendered
from skybuilder.storage.preferences import Preferences
from skybuilder_ui.exports.preview import PrintPreview
from skybuilder_ui.exports.print_choices import PrintChoices
from skybuilder_ui.exports.saving import ask_where, save
from skybuilder_ui.shaper import QtShaper
from skybuilder_ui.views.desk import AnyDesk
from skybuilder_ui.widgets.buttons import Button
from skybuilder_ui.widgets.dialog import Dialog, enter_typing
from skybuilder_ui.widgets.job_bar import JobBar
from skybuilder_ui.widgets.layout import row
from skybuilder_ui.widgets.text import Label

if TYPE_CHECKING:
    from PySide6.QtPrintSupport import QPrinter


class PrintDialog(Dialog):
    def __init__(
        self,
        desk: AnyDesk,
        ids: Collection[str],
        preferences: Preferences,
        choices: type[PrintChoices] = PrintChoices,
    ) -> None:
        super().__init__(desk.screen, "Print", width=980)
        self._desk, self._preferences = desk, preferences
        self._rendered: Rendered | None = None  # Never older than the choices.
        self._waiting: Callable[[Rendered], object] | None = None
        self._choices, self._preview = choices(self, desk, ids, preferences), PrintPreview()
        self._warnings, self.job = Label(role="danger", wrap=True), JobBar()
        self.job.setFixedWidth(400)
        self._again = Button("Show the preview", self._render, "link")
        self._outputs = (
            Button("Send to a printer…", self._ask_printer),
            Button("Save PDF…", self._ask_where, "primary"),
        )
        self.add(row(self._choices.what, (self._preview, 1), self._choices.how, gap=14))
        self.pinned.addWidget(self._warnings)
        self.pinned.setContentsMargins(20, 0, 20, 2)
        self._below.setStretch(0, 100)
        self.footer.insertWidget(0, self.job)
        self.footer.insertWidget(0, self._again)
        for button in self._outputs:
            self.footer.addWidget(button)
        self._choices.edited.connect(self._render)
        self.job.cancelled.connect(self._stopped)
        self.job.failed.connect(self._failed)
        self._render()

    def done(self, result: int) -> None:
        self.job.stop()
        super().done(result)

    def _render(self) -> None:
        choices, orders = self._choices, self._choices.orders()
        self._rendered = self._waiting = None
        choices.count_map_pages(orders[0])
        self._again.hide()
        self._warnings.say("")
        self.refusal.hide()
        self._has_any = any(order.size for order in orders)
        self._lock(False)
        if self._has_any:
            pencil, two_sided = choices.is_on("pencil"), choices.is_on("two_sided")
            document = Document(
                choices.paper.value, QtShaper(), pencil=pencil, two_sided=two_sided, style=choices.style
            )
            self.job.start("Laying out", printing(orders, document), self._ready)
        else:
            self.job.stop()
            self._preview.show_nothing("Tick something to print.")

    def _ready(self, rendered: Rendered) -> None:
        self._rendered = rendered
        self._preview.show_pdf(rendered)
        self._warnings.say("\n".join(rendered.warnings))
        waiting, self._waiting = self._waiting, None
        if waiting:
            self._lock(False)
            waiting(rendered)

    def _when_ready(self, then: Callable[[Rendered], object]) -> None:
        if self._rendered:
            then(self._rendered)
            return
        if not self.job.busy:
            self._render()
        self._waiting = then
        self._lock(True)

    def _lock(self, locked: bool) -> None:
        """While a file or a printer waits for the pages, they must stay what was asked for."""
        for side in (self._choices.what, self._choices.how):
            side.setEnabled(not locked)
        for button in self._outputs:
            button.setEnabled(not locked and self._has_any)

    def _stopped(self) -> None:
        self._waiting = None
        self._lock(False)
        if not self._rendered:
            self._preview.show_nothing("Stopped. Nothing was saved or printed.")
            self._again.show()
        else:  # Not every system can take back the pages of a job that has begun.
            self._warnings.say(
                "Printing stopped. Pages that had already gone to a printer may still come out."
            )

    def _failed(self, error: SkybuilderError) -> None:
        self._stopped()
        self._warnings.say("")
        self.refused(error)

    def _ask_where(self) -> None:
        def write(path: Path, rendered: Rendered) -> None:
            try:
                save(self._desk, self._preferences, path, rendered.pdf)
            except FileError as error:
                self.refused(error)
                return
            self._finish()
            if rendered.warnings:  # They may have come too late to be read in this window.
                self._desk.say(f"Done. {' '.join(rendered.warnings)}")

        def chosen(path: Path) -> None:
            self._when_ready(lambda rendered: write(path, rendered))

        enter_typing()
        ask_where(self, self._preferences, "Save PDF", self._choices.file_name(), "pdf", chosen)

    def _ask_printer(self) -> None:
        from PySide6.QtPrintSupport import QPrintDialog  # It looks for printers as it loads.

        from skybuilder_ui.exports.printer import new_printer

        def ask(_: Rendered) -> None:
            choices = self._choices
            try:
                printer = new_printer(
                    self._choices.file_name(), choices.paper.value, choices.is_on("two_sided")
                )
            except NotPossible as error:
                self.refused(error)
                return
            dialog = QPrintDialog(printer, self)
            dialog.setWindowTitle("Send to a printer")
            dialog.setMinMax(1, self._preview.pages)
            dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
            dialog.finished.connect(lambda accepted: self._fit_to(printer) if accepted else None)
            QDialog.open(dialog)  # Its own `open` insists on a slot's name.

        enter_typing()
        self._when_ready(ask)

    def _fit_to(self, printer: QPrinter) -> None:
        """Sends the pages, laid out anew if the printer's paper would not hold them at their full size."""
        from skybuilder_ui.exports.printer import paper_for

        chosen = self._choices.paper.value
        try:
            paper = paper_for(printer, chosen)
        except NotPossible as error:
            self.refused(error)
            return
        if paper is chosen:
            self._when_ready(lambda rendered: self._send(printer, rendered))
            return
        self._choices.paper.set_value(paper)
        self._render()
        news = f"The printer is set to {paper.label}, so the pages were laid out for {paper.label}."
        if printer.pageRanges().isEmpty():
            self._when_ready(lambda rendered: self._send(printer, rendered, news))
        else:
            self.refusal.explain(f"Nothing was printed. {news} Check their numbers, and send them again.")

    def _send(self, printer: QPrinter, rendered: Rendered, news: str = "") -> None:
        from skybuilder_ui.exports.printer import sending

        def sent(pages: int) -> None:
            where = printer.outputFileName() or printer.printerName()
            self._finish()
            told = (f"Sent {count(pages, 'page')} to {where}.", news, *rendered.warnings)
            self._desk.say(" ".join(filter(None, told)))

        self.refusal.hide()
        self._lock(True)
        work = sending(rendered.pdf, self._preview.pages, self._choices.paper.value, printer)
        self.job.start("Printing", work, sent)

    def _finish(self) -> None:
        self._preferences.paper = self._choices.paper.value
        self._preferences.print_style = self._choices.style
        self.accept()
