"""Measures the app against its speed and memory targets, and prints the table of docs/performance.md."""

import os
import platform
import sys
from argparse import ArgumentParser
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from skybuilder.forecast.snapshot import has_fights
from skybuilder.games import INFOS
from tests.benchmarks.campaigns import Samples
from tests.benchmarks.notes import import_notes
from tests.benchmarks.pictures import edit_with_maps
from tests.benchmarks.processes import Processes

_LONG_RUNS = 1  # Of whatever takes many seconds, and so averages itself.


@dataclass(frozen=True)
class Row:
    title: str
    measure: Callable[[str], float]  # From a game's id.
    target: float  # In B, if the unit is "ms" or "MB".
    unit: str = "ms"
    by_game: bool = True
    suits: Callable[[str], bool] = lambda _: True  # Whether a game has it.


def rows(samples, processes):
    @cache
    def app(script, game, size, runs=None):
        return processes.campaign(script, samples.campaign(game, size), runs)

    @cache
    def export(game, number):
        runs = {100: 3, 1000: _LONG_RUNS}.get(number)
        return processes.export(samples.party(game, number), samples.party(game, 1), runs)["seconds"]

    def launch(size):
        return lambda game: app("sheet", game, size)["seconds"]

    def hand(figure, size):
        return lambda game: app("clicks", game, size, 3)[figure]

    @cache
    def fight(game):
        return processes.campaign("fight", samples.fight(game), 3)

    def on_map(figure):
        return lambda game: fight(game)[figure]

    @cache
    def phones(game):
        return processes.campaign("phones", samples.table(game), _LONG_RUNS)

    @cache
    def forecast(game):
        return processes.campaign("forecast", samples.skirmish(game), 3)

    def forecasting(title, figure, target):
        return Row(title, lambda game: forecast(game)[figure], target, suits=has_fights)

    def notebook(script, figure):
        return lambda game: processes.campaign(script, samples.notebook(game), 3)[figure]

    def library(_):
        return processes.library(samples.library())["seconds"]

    def growth(game):
        return 100 * app("evening", game, "usual", 1)["growth"]

    return {
        "library": Row("Launch to a library of 50 usual campaigns", library, 3.5, by_game=False),
        "sheet": Row("Launch to the first sheet, usual", launch("usual"), 5.5),
        "sheet-large": Row("Launch to the first sheet, large", launch("large"), 10),
        "sheet-pages": Row("Launch to the first sheet, 2,000 pages", notebook("sheet", "seconds"), 7),
        "click-pages": Row("Click to repainted sheet, 2,000 pages", notebook("clicks", "click"), 1 / 6),
        "keystroke": Row("A key in a 5,000-word page, 2,000 pages", notebook("writing", "key"), 1 / 6),
        "search": Row("A key of a search, 2,000 pages", notebook("search", "search"), 1 / 2),
        "click": Row("Click to repainted sheet, usual", hand("click", "usual"), 1 / 6),
        "click-large": Row("Click to repainted sheet, large", hand("click", "large"), 1 / 6),
        "switch": Row("Switching character, usual", hand("switch", "usual"), 1 / 2),
        "switch-large": Row("Switching character, large", hand("switch", "large"), 1 / 2),
        "start": Row(
            "Starting an encounter of 500, over 50",
            lambda game: app("start", game, "large", 1)["start"] / app("start", game, "usual", 3)["start"],
            10,
            "×",
        ),
        "map-open": Row("Opening a map", on_map("open"), 3),
        "map-drag": Row("A frame of dragging a token", on_map("drag"), 1 / 6),
        "map-pan": Row("A frame of panning", on_map("pan"), 1 / 6),
        "map-aim": Row("A frame of aiming", on_map("aim"), 1 / 6),
        "forecast-first": forecasting("A forecast's first estimate", "first", 10),
        "forecast": forecasting("A forecast of 1,000 fights", "whole", 60),
        "forecast-click": forecasting("Click to repainted card, while forecasting", "click", 1 / 6),
        "tap": Row("A tap, to 8 phones and the window", lambda game: phones(game)["tap"], 1),
        "click-phones": Row("Click to repainted sheet, 8 phones", lambda game: phones(game)["click"], 1 / 6),
        "crowd": Row(
            "Lost or doubled of 2,000 actions from 40 phones",
            lambda game: app("crowd", game, "usual", _LONG_RUNS)["wrong"],
            0,
            "",
        ),
        "export": Row("`export` of one character", lambda game: export(game, 1), 3),
        "export-100": Row("`export` of 100", lambda game: export(game, 100), 15),
        "export-1000": Row(
            "`export` of 1,000, over 100", lambda g: export(g, 1000) / export(g, 100), 11, "×"
        ),
        "import-notes": Row(
            "Importing 1,000 notes",
            lambda g: import_notes(samples.campaign(g, "usual"), processes.cpu),
            30,
            by_game=False,
        ),
        "pictures": Row(
            "An edit and its save with 200 MB of maps, over none",
            lambda game: edit_with_maps(samples.campaign(game, "usual")),
            1.2,
            "×",
        ),
        "memory": Row("Memory, usual campaign open", lambda g: app("sheet", g, "usual")["memory"], 3, "MB"),
        "growth": Row("Growth over 2,000 edits and 500 switches", growth, 10, "%"),
    }


def report(results, bare):
    """Prints the table, and says whether every target held."""
    seconds, memory = (median(run[key] for run in bare) for key in ("seconds", "memory"))
    print(f"B is {seconds * 1000:.0f} ms and {memory:.0f} MB.", end=" ")
    machine = f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores"
    print(f"{machine}, Python {platform.python_version()}.")
    print("\n| Measure | Worst game | Figure | In B | Target | Result |\n|---|---|---|---|---|---|")
    held = []
    for row, game, value in results:
        if base := {"ms": seconds, "MB": memory}.get(row.unit):
            figure = f"{value * 1000 if row.unit == 'ms' else value:,.0f} {row.unit}"
            cells = (figure, f"{value / base:.2f}", f"≤ {row.target:.3g} B")
        else:
            cells = (f"{value:.1f}{row.unit}" if row.unit else str(value), "", f"≤ {row.target}{row.unit}")
        held.append(value / (base or 1) <= row.target)
        title = INFOS[game].title if row.by_game else "All five"
        print("|", " | ".join((row.title, title, *cells, "held" if held[-1] else "**missed**")), "|")
    return all(held)


def main():
    parser = ArgumentParser(prog="python -m tests.benchmarks", description=__doc__)
    parser.add_argument("--row", nargs="+", choices=list(rows(None, None)), help="only these rows")
    parser.add_argument(
        "--game", nargs="+", choices=list(INFOS), default=list(INFOS), help="only these games"
    )
    parser.add_argument(
        "--runs", type=int, choices=range(1, 100), default=5, metavar="N", help="5 by default"
    )
    parser.add_argument(
        "--tries",
        type=int,
        choices=range(1, 10),
        default=4,
        metavar="N",
        help="of a disturbed run; 4 by default",
    )
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="keep the samples here, for the next run")
    parser.add_argument("--cpu", action="store_true", help="count processor time, to tune on a busy machine")
    arguments = parser.parse_args()
    with TemporaryDirectory() as temporary:
        folder = (arguments.keep or Path(temporary)).absolute()
        folder.mkdir(parents=True, exist_ok=True)
        os.environ["SKYBUILDER_HOME"] = str(folder / "home")  # The user's own packs stay out of the samples.
        processes, results = Processes(folder, arguments.runs, arguments.cpu, arguments.tries), []
        for key, row in rows(Samples(folder), processes).items():
            games = list(filter(row.suits, arguments.game))
            if games and key in (arguments.row or [key]):
                values = {game: row.measure(game) for game in games[: None if row.by_game else 1]}
                print(f"{key}:", *(f"{game} {value:.4g}" for game, value in values.items()), file=sys.stderr)
                results.append((row, *max(values.items(), key=lambda pair: pair[1])))
    if processes.disturbed:
        print(f"The host disturbed {processes.disturbed} runs.", file=sys.stderr)
    if arguments.cpu:
        print("Processor time, which leaves out all waiting.", end=" ")
    return 0 if report(results, processes.bare_runs) else 1


if __name__ == "__main__":
    sys.exit(main())
