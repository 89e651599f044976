"""The user's own choices, apart from any campaign."""

import json
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from typing import Literal, get_args

from skybuilder.basics.errors import FileError
from skybuilder.printing.paper import Paper, PrintStyle
from skybuilder.storage.home import Home
from skybuilder.storage.writing import write_safely

Look = Literal["system", "light", "dark"]


@dataclass
class Preferences:
    """No pydantic model, since the library opens without pydantic."""

    theme: Look = "system"
    paper: Paper | None = None  # By locale until the user has chosen.
    large_type: bool = False
    ink_saver: bool = False
    fillable: bool = False
    hide_gm: bool = False  # Kept, so that a restart in front of the players shows nothing.
    export_folder: str = ""
    text_size: int = 100  # Per cent.
    geometry: str = ""  # The window's, in Qt's own terms.
    open_campaign: str = ""  # The id of the one that was open when the app was left.
    players_display: str = ""  # The name of the one last chosen for the players' screen.
    dots_per_inch: dict[str, float] = field(default_factory=dict)  # As measured, by a display's name.
    pages: dict[str, str] = field(default_factory=dict)  # The last one in view, by campaign id.

    @property
    def print_style(self) -> PrintStyle:
        """As last used in the print window."""
        return PrintStyle(self.large_type, self.ink_saver, self.fillable)

    @print_style.setter
    def print_style(self, style: PrintStyle) -> None:
        self.large_type, self.ink_saver, self.fillable = style.large_type, style.ink_saver, style.fillable

    @classmethod
    def load(cls, home: Home) -> "Preferences":
        """A setting that is missing or damaged takes its default, and the others stand."""
        try:
            stored = dict(json.loads(home.preferences.read_bytes()))
        except (OSError, ValueError, TypeError, RecursionError):
            stored = {}
        loaded = cls()
        choices = {"theme": get_args(Look), "paper": tuple(Paper)}
        for name, default in asdict(loaded).items():
            value = stored.get(name)
            if name in choices:
                setattr(loaded, name, next((choice for choice in choices[name] if choice == value), default))
            elif type(value) is type(default):
                setattr(loaded, name, value)
        return loaded

    def save(self, home: Home) -> None:
        # A forgotten preference is no reason to interrupt anyone.
        with suppress(FileError):
            write_safely(home.preferences, json.dumps(asdict(self), indent=2).encode())
