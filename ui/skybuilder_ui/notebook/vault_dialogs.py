"""Importing a folder of Markdown into the notebook, and exporting the notebook as an Obsidian vault."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QFileDialog, QWidget

from skybuilder.app.vaults import add_vault, exporting_vault
from skybuilder.basics.errors import NotPossible, SkybuilderError
from skybuilder.basics.words import count
from skybuilder.exchange.vault.reading import Vault, reading_vault
from skybuilder.storage.writing import file_stem
from skybuilder_ui.exports.saving import suggested_path
from skybuilder_ui.views.desk import AnyDesk
from skybuilder_ui.widgets.buttons import Button
from skybuilder_ui.widgets.cards import frame
from skybuilder_ui.widgets.dialog import Dialog
from skybuilder_ui.widgets.fields import Tick
from skybuilder_ui.widgets.job_bar import JobBar
from skybuilder_ui.widgets.layout import boxed, column, row
from skybuilder_ui.widgets.text import Label, hint


def _ask_folder(parent: QWidget, title: str, then: Callable[[Path], object], start: str = "") -> None:
    dialog = QFileDialog(parent.window(), title, start)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setFileMode(QFileDialog.FileMode.Directory)
    dialog.setOption(QFileDialog.Option.ShowDirsOnly)
    dialog.accepted.connect(lambda: then(Path(dialog.selectedFiles()[0])))
    dialog.open()


def ask_for_notes(desk: AnyDesk) -> None:
    _ask_folder(
        desk.screen, "Choose a folder of notes", lambda folder: VaultImportDialog(desk, folder).open()
    )


class VaultImportDialog(Dialog):
    """It starts at once. The campaign changes only when all is read, so Cancel changes nothing."""

    def __init__(self, desk: AnyDesk, folder: Path) -> None:
        if not desk.viewer.is_gm:
            raise NotPossible("Notes are for the GM to import. Show GM material, and then try again.")
        super().__init__(desk.screen, "Importing notes", str(folder), width=600)
        self._desk, self._job = desk, JobBar()
        self._job.failed.connect(self.refused)
        self._job.cancelled.connect(self.reject)
        self.finished.connect(self._job.stop)
        self.add(self._job)
        self.cancel.parentWidget().hide()  # The bar has its own Cancel.
        self._job.start("Reading the notes…", reading_vault(folder), self._add)

    def refused(self, error: SkybuilderError) -> None:
        super().refused(error)
        self.cancel.parentWidget().show()

    def _add(self, vault: Vault) -> None:
        try:
            result = add_vault(self._desk.table, vault)
        except SkybuilderError as error:
            self.refused(error)
            return
        self.add(Label(f"{result.summary.capitalize()}.", "strong", wrap=True))
        if changed := [*result.added, *result.updated]:
            self.add(hint("Only you see them until you reveal them. One Undo takes the whole import back."))
            self._desk.page_wanted.emit("notebook", changed[0].id)
        if details := result.details():
            lines = (Label(line, wrap=True) for line in details)
            self.add(frame("inset", column(*lines, gap=8, margin=(12, 10))))
        self.cancel.parentWidget().show()
        self.cancel.setFocus()


class ExportDialog(Dialog):
    def __init__(self, desk: AnyDesk, export_folder: str) -> None:
        blurb = "A folder of Markdown notes and pictures, with links that work in Obsidian."
        super().__init__(desk.screen, "Export the notebook for Obsidian", blurb, width=580)
        self._desk, self._job = desk, JobBar()
        self._around = suggested_path("", "md", export_folder).absolute().parent
        self._chosen: Path | None = None
        self._gm_parts = Tick("Include the GM's pages and passages")
        self._gm_parts.edited.connect(self._describe)
        self._holds, self._place, self._result = hint(), Label(wrap=True), Label(wrap=True)
        self._choices = boxed(
            column(
                row(self._gm_parts, None),
                self._holds,
                frame("inset", row((self._place, 1), Button("Choose…", self._browse), margin=(12, 8))),
                hint("A new or empty folder, or an earlier export in which nothing was edited or added."),
                gap=10,
            )
        )
        self.add(self._choices, self._result)
        self._export = Button("Export", self._start, "primary")
        self._show = Button("Show folder", self._show_folder, "primary")
        self.footer.insertWidget(0, self._job, 100)
        self.footer.addWidget(self._export)
        self.footer.addWidget(self._show)
        self._gm_parts.setVisible(desk.viewer.is_gm)
        self._show.hide()
        self._result.hide()
        self._job.failed.connect(self.refused)
        self._job.failed.connect(self._unlock)
        self._job.cancelled.connect(self._unlock)
        self.finished.connect(self._job.stop)
        self._describe()

    @property
    def _folder(self) -> Path:
        """The two vaults have different names, so that the GM's never lands in the one that is shared."""
        whose = "GM's" if self._gm_parts.value else "players'"
        return self._chosen or self._around / f"{file_stem(self._desk.campaign.title)} {whose} notebook"

    def _describe(self, _: object = None) -> None:
        pages = self._desk.view.notebook.pages
        if self._gm_parts.value:
            self._holds.setText(f"{count(len(pages), 'page')}, with every secret. Keep it from the players.")
        else:
            known = count(sum(page.is_known for page in pages), "page")
            self._holds.setText(f"{known} that the players know, with nothing of the GM's.")
        self._place.setText(str(self._folder))
        self.refusal.hide()

    def _browse(self) -> None:
        def use(folder: Path) -> None:
            self._chosen = folder
            self._describe()

        _ask_folder(self, "Choose a folder", use, str(self._chosen or self._around))

    def _unlock(self, _: object = None) -> None:
        self._choices.setEnabled(True)
        self._export.setEnabled(True)

    def _start(self) -> None:
        self.refusal.hide()
        self.cancel.setFocus()
        self._choices.setEnabled(False)
        self._export.setEnabled(False)
        work = exporting_vault(self._desk.table, self._folder, gm_notes=self._gm_parts.value)
        self._job.start("Writing", work, self._finish)

    def _finish(self, written: str) -> None:
        self._choices.hide()
        self._export.hide()
        self._show.show()
        self._result.say(f"Wrote {written} to {self._folder}. In Obsidian, open that folder as a vault.")

    def _show_folder(self) -> None:
        QDesktopServices.openUrl(QUrl.fromLocalFile(self._folder))
