"""Takes files in one after another, and finds each character their place."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtWidgets import QApplication

from skybuilder.app import sending
from skybuilder.app.actions.arrivals import receive_changes
from skybuilder.basics.errors import NotPossible, SkybuilderError
from skybuilder.basics.words import count, listed
from skybuilder.exchange.arrival import Arrival, known
from skybuilder.exchange.comparison import Comparison
from skybuilder.exchange.reading import Delivery, read_file
from skybuilder.exchange.shipment import Clash, Shipment
from skybuilder.model.base import new_id
from skybuilder.storage.json_file import read_json
from skybuilder.storage.listing import Listing
from skybuilder.storage.picture_formats import VTT_SUFFIXES
from skybuilder_ui.exchange.places import ask_place, describe
from skybuilder_ui.exchange.review import Review
from skybuilder_ui.exchange.unpacking import Unpacking
from skybuilder_ui.widgets.dialog import Dialog
from skybuilder_ui.widgets.text import Label
from skybuilder_ui.widgets.toast import Toast

if TYPE_CHECKING:
    from skybuilder_ui.shell.base_window import BaseWindow
    from skybuilder_ui.views.desk import AnyDesk

Job = Callable[[], object]


class Inbox(QObject):
    """A job may open one dialog, and the next waits for it. Cancel skips that character only."""

    def __init__(self, window: BaseWindow) -> None:
        super().__init__(window)
        self._window, self._library = window, window.library
        self._jobs: deque[Job] = deque()
        self._faults: list[str] = []
        self._news: list[str] = []
        self._added: list[Path] = []

    def receive(self, paths: Iterable[Path]) -> None:
        self._jobs += (partial(self._read, path) for path in paths)
        self._work()

    def move(self, path: Path) -> None:
        """A single character of the library, into a campaign."""
        self._jobs.append(partial(self._ask_where_to_move, path))
        self._work()

    def _first(self, *jobs: Job) -> None:
        self._jobs.extendleft(reversed(jobs))

    def _work(self) -> None:
        while self._jobs or self._faults or self._news or self._added:
            if QApplication.activeModalWidget():
                QTimer.singleShot(200, self, self._work)
                return
            try:
                dialog = self._jobs.popleft()() if self._jobs else self._report()
            except SkybuilderError as error:
                self._faults.append(str(error))
                continue
            if isinstance(dialog, Dialog):
                dialog.finished.connect(self._work, Qt.ConnectionType.QueuedConnection)
                dialog.open()
                return

    def _report(self) -> Dialog | None:
        window, faults, news, added = self._window, self._faults, self._news, self._added
        self._faults, self._news, self._added = [], [], []
        if window.campaign_screen is None:
            window.library_screen.reload()
        if len(added) == 1 and not faults and (self._desk is None or self._desk.campaign.solo):
            window.open_file(added[0])
        if len(faults) > 1 or (faults and news):
            dialog = Dialog(window, "Not everything could be opened", " ".join(news), width=560)
            dialog.add(*(Label(fault, "danger", wrap=True) for fault in faults))
            return dialog
        if faults or news:
            Toast(window, " ".join(faults or news))
        return None

    @property
    def _desk(self) -> AnyDesk | None:
        screen = self._window.campaign_screen
        return screen.desk if screen else None

    def _enter(self, path: Path) -> AnyDesk:
        self._window.open_file(path)
        screen = self._window.campaign_screen
        if screen is None or screen.file.path != path:
            raise NotPossible(f"{path.name} could not be opened, so nothing was added to it.")
        return screen.desk

    def _leave(self) -> None:
        self._window.show_library()
        if self._window.campaign_screen:
            raise NotPossible("The open campaign is not saved, so nothing was added.")

    def _read(self, path: Path) -> Dialog | None:
        if path.is_dir():
            return self._read_notes(path)
        if self._library.holds(path):
            self._window.open_file(path)
        elif path.suffix.lower() in VTT_SUFFIXES:
            return self._read_map(path)
        elif path.suffix.lower() == ".json" and "entries" in read_json(path)[0]:
            from skybuilder_ui.packs.installing import install

            return install(self._window, path, self._desk, lambda words: self._news.append(words))
        else:
            self._first(*(partial(self._sort, path, held) for held in read_file(path)))
            if path.suffix.lower() == ".pdf":
                return self._warn_of_filling(path)
        return None

    def _read_notes(self, folder: Path) -> Dialog:
        from skybuilder_ui.notebook.vault_dialogs import VaultImportDialog

        if self._desk is None or self._desk.campaign.solo:
            raise NotPossible(f"{folder.name} is a folder. To import its notes, first open their campaign.")
        return VaultImportDialog(self._desk, folder)

    def _read_map(self, path: Path) -> Dialog:
        from skybuilder.app.importing import add_map  # It loads Pillow.
        from skybuilder.storage.universal_vtt import VttMap, read_vtt
        from skybuilder_ui.maps.reading import ReadingDialog

        screen = self._window.campaign_screen
        if screen is None:
            raise NotPossible(f"{path.name} is a map. Open the campaign that it is for, and then the map.")
        if not screen.desk.viewer.is_gm:
            raise NotPossible("A map is for the GM to prepare. Show GM material, and then open it again.")

        def add(found: VttMap) -> None:
            table = screen.file.table
            encounter_id = add_map(table, found)
            screen.go("encounters", encounter_id)
            name = table.campaign.board.encounter(encounter_id).name
            self._news.append(f"Added the encounter “{name}”, with a map of {found.summary}.")

        return ReadingDialog(
            self._window,
            path.name,
            partial(read_vtt, path),
            lambda found: self._first(partial(add, found)),
            lambda error: self._faults.append(str(error)),
        )

    def _warn_of_filling(self, path: Path) -> Dialog | None:
        from skybuilder.exchange.filled_in import filled_in  # It loads PDFium.
        from skybuilder_ui.exchange.filled_in import FilledInNotice

        if (found := filled_in(path)) is None:
            return None
        self._news.append(f"Nothing that was filled in on {found.source} was taken in.")
        return FilledInNotice(self._window, found)

    def _sort(self, path: Path, held: Delivery | Shipment | Path) -> Dialog | None:
        if isinstance(held, Shipment):
            return self._unpack(held)
        if isinstance(held, Path):
            self._show_copy(self._library.receive(path), path.name)
            return None
        arrivals, campaign = held.arrivals, held.table.campaign
        strangers = not any(self._joins(each) or self._homes(each) for each in arrivals)
        if campaign.solo or not strangers:
            whole = path if held.table.journal or campaign.npcs or not arrivals[0].version else None
            whole = whole if path.suffix.lower() != ".pdf" else None
            self._first(*(partial(self._place, each, whole) for each in arrivals))
            if not whole and (left := [record.title for record in campaign.world.records()]):
                self._news.append(f"Only characters were looked at, not {listed(left)}.")
        else:  # A printed party that nobody here knows, or a ship alone.
            campaign = campaign.model_copy(update={"id": new_id(), "received": held.seen})
            held.table.game.arrive(campaign)
            held.table.campaign = campaign
            self._show_copy(self._library.copy_of(held.seen) or self._library.add(held.table), held.source)
        return None

    def _show_copy(self, own: Path, source: str) -> None:
        self._enter(own)
        self._news.append(f"This is your library's copy of {source}. The original stays as it is.")

    def _unpack(self, shipment: Shipment) -> Dialog | None:
        def unpack(choices: dict[str, Clash]) -> None:
            self._leave()
            self._show_copy(shipment.unpack(self._library, choices), shipment.source)

        if own := self._library.copy_of(shipment.seen):
            self._show_copy(own, shipment.source)
        elif shipment.packs:
            return Unpacking(self._window, shipment, lambda choices: self._first(partial(unpack, choices)))
        else:
            unpack({})
        return None

    def _joins(self, arrival: Arrival) -> bool:
        """Whether the open campaign is a place for them."""
        desk = self._desk
        if desk is None or arrival.misfit(desk.campaign):
            return False
        return not desk.campaign.solo or known(desk.campaign, arrival.character.id) is not None

    def _homes(self, arrival: Arrival) -> list[Listing]:
        """The other files of the library that have this character."""
        screen, game = self._window.campaign_screen, arrival.table.campaign.game
        return [
            listing
            for listing in self._library.listings()
            if arrival.character.id in listing.ids and listing.game == game
            if not (screen and screen.file.path == listing.path)
        ]

    def _place(self, arrival: Arrival, whole: Path | None) -> Dialog | None:
        """`whole` is a file to copy into the library as it is, since it holds more than the character."""
        screen, name = self._window.campaign_screen, arrival.character.title
        joins, shelf = self._joins(arrival), self._library.folder
        if screen and joins and known(screen.desk.campaign, arrival.character.id):
            return self._review(screen.desk, arrival)
        homes, misfit = self._homes(arrival), ""
        if screen and not screen.desk.campaign.solo:
            misfit = arrival.misfit(screen.desk.campaign)

        def go(place: Path) -> Dialog | None:
            if place != shelf:
                return self._review(self._enter(place), arrival)
            self._added.append(self._library.receive(whole) if whole else self._library.add(arrival.alone()))
            self._news.append(f"{name} is in your library.")
            return None

        places = [(listing.path, describe(listing)) for listing in homes]
        if screen and joins and not homes:
            review = Review(screen.desk, arrival)
            review.offer("Keep in the library instead", lambda: self._first(partial(go, shelf)))
            return review
        if screen and joins:
            places.insert(0, (screen.file.path, f"{screen.desk.campaign.title} · open now, as a newcomer"))
        places = places or [(shelf, "Your library, as a single character")]
        if len(places) == 1 and not misfit:
            return go(places[0][0])
        there = f"{name} is already in {count(len(homes), 'other file')} of your library." if homes else ""
        blurb = f"{misfit} {there}".strip()
        return ask_place(
            self._window, f"Where does {name} go?", blurb, places, lambda p: self._first(partial(go, p))
        )

    def _review(self, desk: AnyDesk, arrival: Arrival) -> Dialog | None:
        self._window.save_now()  # Whatever is still being typed is part of "mine".
        review = Review(desk, arrival)
        found: Comparison = review.comparison
        if found.ours is None or found.parts or found.in_trash or found.takes_rules:
            return review
        review.deleteLater()
        sending.send(desk.table, receive_changes.request(review.parcel, []))  # The next exchange starts here.
        desk.page_wanted.emit(found.ours.id, "")
        self._news.append(f"{found.ours.title} is the same here as in {arrival.source}.")
        return None

    def _ask_where_to_move(self, path: Path) -> Dialog:
        if not self._window.save_now():
            raise NotPossible("The latest edits are not saved, so nothing was moved.")
        table = self._library.open(path).table
        campaign = table.campaign
        found = [each for each in self._library.listings() if each.game == campaign.game and not each.solo]
        if not found:
            raise NotPossible(f"Your library has no {table.game.info.title} campaign yet. Start one first.")
        places = [(listing.path, describe(listing)) for listing in found]
        title = f"Move {campaign.title} into a campaign"
        return ask_place(
            self._window, title, "", places, lambda to: self._first(partial(self._move, path, to))
        )

    def _move(self, source: Path, destination: Path) -> Dialog:
        screen = self._window.campaign_screen
        file = screen.file if screen and screen.file.path == source else None
        desk = self._enter(destination)
        source = file.path if file else source  # Closing a file can rename it.
        arrival = Arrival.moving(self._library.open(source).table, "the library")
        name = arrival.character.title

        def finish() -> None:
            if not self._window.save_now():
                raise NotPossible(f"{desk.campaign.title} is not saved, so {name} also stays in the library.")
            self._library.discard(source)
            self._news.append(f"{name} has moved here. The old file is in the library's trash.")

        note = "Their own file then goes to the library's trash, with its journal and anything in its stash."
        review = Review(desk, arrival, note, moving=True)
        review.accepted.connect(lambda: self._first(finish))
        return review
