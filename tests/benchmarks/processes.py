"""Starts fresh processes and times them from outside."""

import json
import os
import resource
import shutil
import subprocess
import sys
import time
from pathlib import Path
from statistics import median

from skybuilder.storage.home import Home
from skybuilder.storage.library import Library

ROOT = Path(__file__).parents[2]
_COMMAND = "import sys; from skybuilder_ui.cli import main; sys.exit(main())"  # What an install runs.
_TICK = 1 / os.sysconf("SC_CLK_TCK")


def _stolen_seconds():
    """The eighth figure of the first line is the time that the host has withheld since boot."""
    return int(Path("/proc/stat").read_text().split()[8]) * _TICK


class Processes:
    def __init__(self, folder, runs, cpu, tries):
        self._most_tries = tries
        self._home, self._runs, self.cpu = Home(folder / "home"), runs, cpu
        self._environment = os.environ | {
            "QT_QPA_PLATFORM": "offscreen:configfile=tests/support/screen.json",
            "PYTHONPATH": os.pathsep.join(str(ROOT / part) for part in (".", "ui", "resources")),
            # An installed app has its bytecode. Here, a first run that is not counted writes it.
            "PYTHONPYCACHEPREFIX": str(folder / "bytecode"),
            "PYTHONDONTWRITEBYTECODE": "",
            "BENCHMARK_CPU": "1" if cpu else "",
        }
        self.bare_runs, self.disturbed = [], 0

    def _start(self, home, *words, errors=subprocess.PIPE):
        environment = self._environment | {"SKYBUILDER_HOME": str(home)}
        command = [sys.executable, *words]
        return subprocess.Popen(command, cwd=ROOT, env=environment, stdout=subprocess.PIPE, stderr=errors)

    def _undisturbed(self, measure):
        """A virtual machine's host takes the processors away at times, which says nothing of the app.

        A run that lost more than a hundredth of its time so is made again. Which run counts never
        depends on its figures.
        """
        tries = []
        while len(tries) < self._most_tries:
            start, before = time.perf_counter(), _stolen_seconds()
            figures = measure()
            lost, seconds = _stolen_seconds() - before, time.perf_counter() - start
            if lost <= max(_TICK * 1.5, seconds / 100):
                return figures
            tries.append((lost, figures))
            self.disturbed += 1
        return min(tries, key=lambda each: each[0])[1]

    def _probe(self, home, *words):
        probe = Path(__file__).with_name("probe.py")
        # Qt's offscreen platform writes notices. A pipe would fill up, and a disk would hold up the clicks.
        with os.fdopen(os.memfd_create("errors"), "w+") as said:
            start = time.perf_counter()
            with self._start(home, "-P", probe, *words, errors=said) as process:
                cpu = process.stdout.readline()
                seconds = time.perf_counter() - start
                figures = process.stdout.read()
            said.seek(0)
            errors = said.read()
        if (log := Home(home).log).exists():
            errors += log.read_text()
            log.unlink()  # In a kept folder it would fail the next run too.
        if process.returncode or not figures or "Traceback" in errors:
            raise RuntimeError(f"{words} failed.\n{errors}")
        return json.loads(figures) | {"seconds": float(cpu) if self.cpu else seconds}

    def _medians(self, measure, warm_up, runs):
        """A bare window opens before each run, so that B meets the same machine as the rest."""
        self._probe(self._home.root, "bare")
        warm_up()
        results = []
        for _ in range(min(runs or self._runs, self._runs)):
            self.bare_runs.append(self._undisturbed(lambda: self._probe(self._home.root, "bare")))
            results.append(self._undisturbed(measure))
        return {key: median(result[key] for result in results) for key in results[0]}

    def library(self, home):
        def measure():
            return self._probe(home, "library")

        return self._medians(measure, measure, None)

    def campaign(self, script, sample, runs=None):
        """Each run gets a new copy, in a library that has listed it."""
        shutil.rmtree(self._home.root, ignore_errors=True)
        library = Library(self._home)
        path = library.folder / sample.name

        def measure(script=script):
            shutil.copy2(sample, path)
            self._home.preferences.unlink(missing_ok=True)
            Library(self._home).listings()
            return self._probe(self._home.root, script, path)

        warm_up = {"fight": "fight", "forecast": "forecast", "phones": "encounter"}.get(script, "sheet")
        return self._medians(measure, lambda: measure(warm_up), runs)

    def export(self, sample, small, runs=None):
        """An export of the `small` sample writes the bytecode."""

        def measure(sample=sample):
            start, before = time.perf_counter(), resource.getrusage(resource.RUSAGE_CHILDREN)
            words = ("-c", _COMMAND, "export", sample, "-o", sample.with_name("export.pdf"))
            with self._start(self._home.root, *words) as process:
                errors = process.communicate()[1].decode()
            seconds, after = time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN)
            if process.returncode:
                raise RuntimeError(errors)
            return {"seconds": sum(after[:2]) - sum(before[:2]) if self.cpu else seconds}

        return self._medians(measure, lambda: measure(small), runs)
