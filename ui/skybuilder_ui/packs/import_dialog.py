"""From a pasted or opened table to entries in a pack."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence, QShortcut

from skybuilder.basics.errors import NotPossible, SkybuilderError
from skybuilder.basics.progress import Steps
from skybuilder.basics.words import count, dotted, listed, shortened
from skybuilder.model.content import Content, Entry, Pack
from skybuilder.packs.encodings import ENCODINGS, WrongEncoding
from skybuilder.packs.grids import HEAD_ROWS, CellGrid
from skybuilder.packs.headings import fit_of, likeliest_kind, likeliest_sheet, unread_sheets, write_template
from skybuilder.packs.importing import Reading
from skybuilder.packs.kinds import Column, EntryKind
from skybuilder.packs.sources import SUFFIXES, file_grids, text_grids
from skybuilder.storage.packs import MY_CONTENT, built_in_content, own_packs
from skybuilder_ui.exports.saving import suggested_path
from skybuilder_ui.packs.column_matches import ColumnMatches, known_heading
from skybuilder_ui.packs.editing import store
from skybuilder_ui.packs.installing import entry_count
from skybuilder_ui.packs.pack_choice import PackChoice
from skybuilder_ui.packs.preview import ImportPreview
from skybuilder_ui.views.desk import AnyDesk
from skybuilder_ui.widgets.buttons import ENTER, Button
from skybuilder_ui.widgets.cards import Card
from skybuilder_ui.widgets.dialog import Dialog, ask_file
from skybuilder_ui.widgets.fields import Choice, Stepper
from skybuilder_ui.widgets.job_bar import JobBar
from skybuilder_ui.widgets.layout import boxed, column, row
from skybuilder_ui.widgets.rows import Rows
from skybuilder_ui.widgets.text import Label, hint, tip

_TABLES = f"Tables (*{' *'.join(SUFFIXES)});;All files (*)"
_INTRO = (
    "It may come from a web page, a spreadsheet or a note, or from a CSV, TSV, Markdown or xlsx file. These "
    "are the known headings, each with an example; you can match others by hand. Nothing is saved until you "
    "have seen it."
)


class ImportDialog(Dialog):
    def __init__(
        self,
        desk: AnyDesk,
        kinds: Sequence[EntryKind],
        kind: EntryKind,
        pack_id: str,
        then: Callable[[EntryKind], object],
    ) -> None:
        super().__init__(desk.screen, "Import a table", confirm="Import", on_confirm=self._import, width=1240)
        self._desk, self._kinds, self._then = desk, {each.key: each for each in kinds}, then
        self._grids: list[CellGrid] = []
        self._path = Path()  # The file whose encoding is shown.
        self._tried = Path(), ""  # The file last opened, and the encoding chosen for it.
        self._kind_chosen = self._saving = self._undecoded = False
        self.reading: Reading | None = None
        self._kind = Choice("Kind", {each.key: each.label for each in kinds}, kind.key)
        self._sheet: Choice[int] = Choice("Sheet", {})
        self._encoding = Choice("Encoding", ENCODINGS)
        self._read_as = boxed(row(Label("Encoding", "muted"), self._encoding, gap=6))
        self._head = Stepper("Headings in row", 0, 4 * HEAD_ROWS)
        self._pack = PackChoice(desk, pack_id or MY_CONTENT)
        self._matches = ColumnMatches(self._change)
        self._preview = ImportPreview()
        self._guide: Rows[Column] = Rows(known_heading, wrap=True, gap=4)
        self._preview.setMinimumHeight(270)
        self._tally, self._notes = Label(role="strong"), hint()
        self._fault = Label(role="danger", wrap=True)
        self._mend = boxed(
            row(
                (self._fault, 1),
                Button("Go to it", self._go_to_fault, "small"),
                Button("Leave out faulty rows", self._leave_out, "small"),
            )
        )
        self._job = JobBar()
        self._job.cancelled.connect(self._cancelled)
        self._job.failed.connect(self._failed)
        self.finished.connect(self._job.stop)
        # A shortcut, because a drop-down with the focus would keep the key to itself.
        QShortcut(QKeySequence.StandardKey.Paste, self).activated.connect(self._paste)
        self._lay_out()
        self._kind.edited.connect(self._choose_kind)
        self._sheet.edited.connect(lambda _: self._work(self._read()))
        self._encoding.edited.connect(lambda _: self._open(self._path, self._encoding.value))
        self._head.edited.connect(lambda number: self._change(lambda reading: reading.head_at(number)))
        self._pack.choice.edited.connect(lambda _: self._change(self._retarget))
        self._preview.edited.connect(self._sum_up)
        self._show()

    def _lay_out(self) -> None:
        keys = QKeySequence(QKeySequence.StandardKey.Paste).toString(QKeySequence.SequenceFormat.NativeText)
        paste = Button("Paste", self._paste, help=keys)
        browse = Button("Open a file…", lambda: ask_file(self, "Open a table", _TABLES, self._open))
        template = Button("Save an empty template…", self._template, "link")
        legend = hint("Double-click a cell to fix it. A value in (brackets) is not from the table.")
        legend.setWordWrap(False)
        heads = row(Label("Headings in row", "muted"), self._head, gap=6)
        self._table = boxed(
            column(
                self._matches,
                self._preview,
                row(self._tally, None, legend, heads, gap=14),
                self._mend,
                self._notes,
            )
        )
        self._start = Card(
            "Copy a table with its headings, then paste it here",
            Label(_INTRO, "muted", wrap=True),
            self._guide,
        )
        top = row(
            Label("Kind", "strong"), self._kind, paste, browse, self._sheet, self._read_as, None, template
        )
        self.add(top, self._job, self._start, self._table)
        self.footer.insertWidget(0, self._pack)
        self._read_as.hide()
        self._sheet.setMaximumWidth(260)
        tip(self._encoding, "If letters in the preview look wrong, choose another")

    @property
    def kind(self) -> EntryKind:
        return self._kinds[self._kind.value]

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not (event.key() in ENTER and self._preview.isAncestorOf(self.focusWidget())):
            super().keyPressEvent(event)  # In the preview, Enter only ends a fix.

    @property
    def _in_view(self) -> Reading | None:
        return None if self._job.busy or self._undecoded else self.reading

    def _work(self, steps: Steps[Any], save: Callable[[Any], object] | None = None) -> None:
        """A short table is done before its first pause, and shows no progress. `save` gets the result."""

        def done(result: Any) -> None:
            self._show()
            if save:
                save(result)

        self._job.stop()
        self.refusal.hide()
        self._saving = save is not None
        try:
            next(steps)
        except StopIteration as end:
            done(end.value)
        except SkybuilderError as error:
            self._failed(error)
        else:
            self._job.start("Saving the entries…" if save else "Reading the table…", steps, done)
            self._show()

    def _failed(self, error: SkybuilderError) -> None:
        if isinstance(error, WrongEncoding):
            self._show_encoding(*self._tried)
            self._read_as.show()
            self._undecoded = True
            if not self._tried[1]:  # After a wrong choice, the fixes wait for a better one.
                self._grids, self.reading = [], None
        self.refused(error)
        self._show()

    def _cancelled(self) -> None:
        """A table that was being saved comes back with its fixes."""
        if not self._saving:
            self._grids, self.reading = [], None
        self._show()

    def _paste(self) -> None:
        def steps() -> Steps[None]:
            text, fit = QGuiApplication.clipboard().text(), fit_of(*self._kinds.values())
            yield from self._take((yield from text_grids(text, "The pasted text", fit)))

        self._work(steps())

    def _open(self, path: Path, encoding: str = "") -> None:
        def steps() -> Steps[None]:
            fit = fit_of(*self._kinds.values())
            yield from self._take((yield from file_grids(path, fit, encoding)), path, again=bool(encoding))

        self._tried = path, encoding
        self._work(steps())

    def _take(self, grids: list[CellGrid], path: Path = Path(), *, again: bool = False) -> Steps[None]:
        """A file that is read `again`, in another encoding, stays at the table that was in view."""
        if not grids[0].rows:
            raise NotPossible(f"{grids[0].source} is empty. Copy a table, or open one.")
        self._show_encoding(path, grids[0].encoding)
        self._read_as.setVisible(bool(grids[0].encoding))
        self._undecoded = False
        same, self._grids = again and len(grids) == len(self._grids), grids
        self._sheet.set_options({n: f"{grid.part.title()}: {grid.sheet}" for n, grid in enumerate(grids)})
        if same and (earlier := self.reading):
            yield from self._read(earlier)
            return
        if not self._kind_chosen:
            kinds = (self.kind, *self._kinds.values())
            self._kind.set_value(likeliest_kind(kinds, grids).key)
        yield from self._read_likeliest()

    def _show_encoding(self, path: Path, encoding: str) -> None:
        self._path = path
        self._encoding.set_value(encoding)

    def _choose_kind(self) -> None:
        self._kind_chosen = True
        self._work(self._read_likeliest()) if self._grids else self._show()

    def _read_likeliest(self) -> Steps[None]:
        self._sheet.set_value(self._grids.index(likeliest_sheet(self.kind, self._grids)))
        yield from self._read()

    def _read(self, earlier: Reading | None = None) -> Steps[None]:
        game, grid, self.reading = self._desk.table.game, self._grids[self._sheet.value], None
        self.reading = Reading(
            self.kind, grid, built_in_content(game), self._desk.content, self._pack.entries()
        )
        if earlier:
            self.reading.carry_on(earlier)
        yield from self.reading.steps()

    def _change(self, change: Callable[[Reading], object]) -> None:
        def steps(reading: Reading) -> Steps[None]:
            change(reading)
            yield from reading.steps()

        if self.reading:
            self._work(steps(self.reading))

    def _retarget(self, reading: Reading) -> None:
        reading.existing = Content(self._pack.entries())
        reading.read()

    def _show(self) -> None:
        reading, columns = self._in_view, self.kind.columns
        self._start.setVisible(reading is None and not self._job.busy)
        self._table.setVisible(reading is not None)
        self._sheet.setVisible(len(self._grids) > 1 and not self._undecoded)
        self._guide.show_all(columns)
        self._preview.show_reading(reading)
        if reading:
            self._head.set_value(reading.head)
            self._matches.show_reading(reading, columns)
            folder, notes = own_packs(self._desk.table.game), reading.notes()
            notes += unread_sheets(self.kind, self._grids, reading.grid)
            if hidden := folder.overruled(self._pack.choice.value, reading.entries()):
                names = shortened(listed(entry.name for entry in hidden), 120)
                notes.append(f"My content has its own {names}, which will stay on offer until deleted there.")
            self._notes.say(" ".join(notes))
        self._sum_up()

    def _sum_up(self) -> None:
        reading = self._in_view
        self.confirm.setEnabled(bool(reading and reading.rows))
        if reading:
            faulty, out = reading.faulty(), sum(row.number in reading.left_out for row in reading.rows)
            ready = f"{len(reading.entries()):,} ready"
            self._tally.setText(
                dotted(ready, f"{len(faulty):,} to fix" if faulty else "", f"{out:,} left out" if out else "")
            )
            self._mend.setVisible(bool(faulty))
            unmatched = (
                f"Choose the column for {listed(reading.missing())} above." if reading.missing() else ""
            )
            self._fault.setText(unmatched or (faulty[0].complaints()[0] if faulty else ""))

    def _go_to_fault(self) -> None:
        if self.reading:
            self._preview.go_to_fault(self.reading.faulty()[0])

    def _leave_out(self) -> None:
        if self.reading:
            self.reading.left_out.update(row.number for row in self.reading.faulty())
            self.refusal.hide()
            self._show()

    def _template(self) -> None:
        kind, files = self.kind, "Workbook (*.xlsx);;CSV (*.csv)"
        suggested = suggested_path(kind.label, "xlsx")

        def write(path: Path) -> None:
            try:
                write_template(kind, path)
            except SkybuilderError as error:
                self.refused(error)

        ask_file(self, "Save a template", files, write, suggested)

    def submit(self, action: Callable[[], object] | None = None) -> None:
        """The dialog stays open while a long table is made ready, and nothing is written until it is."""
        if action:
            super().submit(action)
        elif self.isVisible():
            try:
                self._import()
            except SkybuilderError as error:
                self.refused(error)

    def _import(self) -> None:
        self._preview.enter_typing()
        assert self.reading is not None
        if faulty := self.reading.faulty():
            self._go_to_fault()
            raise NotPossible(f"Nothing was imported. Fix or leave out {count(len(faulty), 'row')} first.")
        if not (entries := self.reading.entries()):
            raise NotPossible("Every row is left out.")
        pack = self._pack.pack()
        steps = own_packs(self._desk.table.game).read_back(pack, entries)
        self._work(steps, lambda ready: self.submit(lambda: self._store(pack, ready)))

    def _store(self, pack: Pack[Entry], entries: list[Entry]) -> None:
        done = f"Imported {entry_count(len(entries))} into {pack.name}."
        store(self._desk, pack, entries, done, as_read=True)
        self._then(self.kind)
