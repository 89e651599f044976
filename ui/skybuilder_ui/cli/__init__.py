"""The command line. With no command, it opens the window.

Each command's module has `describe(parser)` and `run(arguments)`, and imports the core only as it runs.
"""

import atexit
import builtins
import gc
import io
import os
import sys
from argparse import ArgumentParser
from collections.abc import Sequence
from importlib import import_module
from itertools import filterfalse
from pathlib import Path

from skybuilder.basics.collector import bulk_loading
from skybuilder.basics.errors import FileError, SkybuilderError
from skybuilder.basics.memory import ran_out, too_little
from skybuilder_ui.cli.output import fail

_COMMANDS = {  # With its module, which the window starts without.
    "new": "new",
    "check": "check",
    "export": "export",
    "blank": "blank",
    "import": "importing",
    "pack": "pack",
    "roll": "roll",
    "forecast": "forecast",
    "serve": "serve",
}
_INTERRUPTED = 130


def _import_qt() -> None:
    """PySide hooks `import` for its `__feature__`, which we never use, and reads each module's source."""
    import PySide6.QtCore  # noqa: F401

    builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)


def _open_window(files: Sequence[Path]) -> int:
    from skybuilder_ui.qt_libraries import advice

    if file := next(filterfalse(os.path.isfile, files), None):  # Path.is_file raises on too long a name.
        raise FileError(f"{file} is neither a file nor a command. `skybuilder --help` lists the commands.")
    if trouble := advice(window=True):
        print(trouble, file=sys.stderr)
        return 2
    with bulk_loading():
        _import_qt()
        from skybuilder_ui.app import run

    return run(*files)


def _parser(first_word: str) -> ArgumentParser:
    """If that names a command, the others are left unread."""
    parser = ArgumentParser(
        prog="skybuilder",
        usage="skybuilder [FILE ...]\n       skybuilder COMMAND ...",
        description="With no command, opens the app, and in it each FILE that is given.",
    )
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True, prog="skybuilder")
    for name in [first_word] if first_word in _COMMANDS else _COMMANDS:
        module = import_module(f"{__name__}.{_COMMANDS[name]}")
        command = commands.add_parser(
            name, help=module.HELP, description=f"skybuilder {name}: {module.HELP}."
        )
        module.describe(command)
        command.set_defaults(run=module.run)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")  # It would search every installed package.
    words = list(sys.argv[1:] if argv is None else argv)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # A name that the terminal cannot show is no fault.
    try:
        if not words or (words[0] not in _COMMANDS and not any(word.startswith("-") for word in words)):
            return _open_window(list(map(Path, words)))
        arguments = _parser(words[0]).parse_args(words)
        if argv is None and words[0] != "serve":
            # The process ends with the command. Searching for cycles, now and on exit, is mostly wasted.
            gc.set_threshold(200_000)
            atexit.register(gc.freeze)
        status: int = arguments.run(arguments)
        print(end="", flush=True)
        return status
    except SkybuilderError as error:
        return fail(error)
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        # The reader, such as `head`, has had enough. Python would complain again as it flushes on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 2
    except BaseException as error:
        if not ran_out(error):
            raise
    return fail(FileError(too_little("finish")))  # Out here, what filled the memory has been let go.
