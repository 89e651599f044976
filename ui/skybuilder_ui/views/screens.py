"""The descriptor through which the window reaches a game's screens."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import KW_ONLY, dataclass
from typing import Any, Generic

from PySide6.QtWidgets import QWidget

from skybuilder.game import Step, T
from skybuilder.later import later
from skybuilder_ui.views.desk import AnyDesk
from skybuilder_ui.views.sheet import SheetView
from skybuilder_ui.views.step_page import StepPage
from skybuilder_ui.views.view import CampaignView, RecordView
from skybuilder_ui.widgets.marks import Glance


@dataclass(frozen=True, eq=False)
class RecordScreens(Generic[T]):
    type: type[T]
    sheet: Callable[[AnyDesk], SheetView[T]]
    pages: Mapping[str, Callable[[AnyDesk], StepPage[T]]]  # By the key of the step. Review is shared.
    so_far: Callable[[AnyDesk], RecordView[T]]  # The wizard's live summary, under the name.
    glance: Callable[[T, Any], Glance]  # Gets the campaign too.
    strip: Callable[[AnyDesk], RecordView[T]]  # What the GM watches, on the table.
    _: KW_ONLY
    start: Callable[[Any], object] | None = None  # Puts a draft into the world, for a kind that it holds.


def step_pages(
    steps: Iterable[Step[T]], module: str, package: str | None
) -> dict[str, Callable[[AnyDesk], StepPage[T]]]:
    """For a module that has `in_play_page` for the step "in-play", and so on. It is imported when needed."""
    return {step.key: later(module, f"{step.key.replace('-', '_')}_page", package) for step in steps}


def npc_screens(
    npc: type[T],
    sheet: Callable[[AnyDesk], SheetView[T]],
    strip: Callable[[AnyDesk], RecordView[T]],
) -> RecordScreens[T]:
    """An NPC has no wizard, and is only a name in the sidebar."""
    return RecordScreens(npc, sheet, {}, RecordView, lambda *_: Glance(), strip)


@dataclass(frozen=True, eq=False)
class Page:
    """A page of the game's own in the sidebar, such as its forces."""

    key: str
    title: str
    build: Callable[[AnyDesk], CampaignView]


@dataclass(frozen=True, eq=False)
class PartyAction:
    """An item of the Party menu, and a button on the Table page."""

    text: str
    run: Callable[[AnyDesk], object]
    shortcut: str = ""


@dataclass(frozen=True, eq=False)
class GameScreens:
    records: tuple[RecordScreens[Any], ...]  # Characters first.
    party_actions: tuple[PartyAction, ...]
    npcs: RecordScreens[Any]  # From `npc_screens`.
    _: KW_ONLY
    # Opens the form for any kind of entry: gets the entry, what saves it, and whether it is new.
    entry_form: Callable[[AnyDesk, QWidget, Any, Callable[[Any], object], bool], object]
    pages: tuple[Page, ...] = ()
    table_panels: tuple[Callable[[AnyDesk], CampaignView], ...] = ()  # For the Table page.
    # Dialogs for a game with steps of its own; their change calls `start_session` or `end_session` too.
    start_session: Callable[[AnyDesk], object] | None = None
    end_session: Callable[[AnyDesk], object] | None = None
    status: Callable[[Any], str] = lambda _: ""  # For the top bar, from the campaign: "Day 3, period 2".

    def of(self, record: object) -> RecordScreens[Any]:
        return next(screens for screens in (*self.records, self.npcs) if isinstance(record, screens.type))
