"""Launches that meet in one home, each a process of its own."""

import os
import stat
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest

from skybuilder.storage.home import Home
from skybuilder_ui import single_copy
from skybuilder_ui.single_copy import SingleCopy

LAUNCH = """
import sys
from pathlib import Path
from PySide6.QtCore import QCoreApplication
from skybuilder.storage.home import Home
from skybuilder_ui import single_copy
single_copy.PATIENCE_SECONDS = 60
app, single = QCoreApplication(), single_copy.SingleCopy(Home.locate())
print("ready", flush=True)
sys.stdin.readline()
handed = single.hand_over(Path(sys.argv[1]))
print("handed" if handed else "first", flush=True)
if not handed:
    single.listen(lambda path: print(ascii(path and path.name), flush=True))
    app.exec()
"""


@pytest.fixture
def launch(qapp, monkeypatch):
    """Starts one process for each name, and lets them all go at the same moment."""
    monkeypatch.setattr(single_copy, "PATIENCE_SECONDS", 60)
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}

    def start(*names):
        copies = []
        for name in names:
            copies.append(
                stack.enter_context(subprocess.Popen([sys.executable, "-c", LAUNCH, name], **pipes))
            )
            stack.callback(copies[-1].kill)
        assert {said(copy) for copy in copies} == {"ready"}
        for copy in copies:
            print(file=copy.stdin, flush=True)
        return copies

    with ExitStack() as stack:
        yield start
    assert not hand_over(None)  # Which clears away the socket of the copy that was killed.


def said(copy):
    return copy.stdout.readline().strip()


def hand_over(file):
    single = SingleCopy(Home.locate())
    try:
        return single.hand_over(file)
    finally:
        single.release()


def socket_file():
    return Path(Home.locate().running_address.read_text())


def test_of_launches_at_one_moment_one_stays_and_gets_the_files_of_the_rest(launch):
    names = ["a.sky", "b.sky", "c.sky"]
    copies = launch(*names)
    roles = [said(copy) for copy in copies]
    assert sorted(roles) == ["first", "handed", "handed"]
    first = copies[roles.index("first")]
    assert {said(first), said(first)} == {ascii(name) for name in names if name != first.args[-1]}


def test_any_name_or_none_reaches_a_copy_whose_home_has_a_long_path(launch, monkeypatch, tmp_path):
    monkeypatch.setenv("SKYBUILDER_HOME", str(tmp_path / ("long" * 30) / "Łucja"))
    (first,) = launch("a.sky")
    assert said(first) == "first"
    for name in ("Łucja\n李明.sky", "undecodable \udcff.sky", None):
        assert hand_over(name and Path(name))
        assert said(first) == ascii(name)


def test_after_a_crash_the_next_launch_takes_over_with_a_socket_for_this_user_alone(launch):
    (crashing,) = launch("a.sky")
    assert said(crashing) == "first" and hand_over(None)
    stale = socket_file()
    crashing.kill()
    crashing.wait()
    is_a_file = os.name == "posix"  # On Windows it is a named pipe, which goes with its process.
    assert not is_a_file or stale.is_socket()
    (second,) = launch("b.sky")
    assert said(second) == "first" and hand_over(Path("c.sky")) and said(second) == "'c.sky'"
    assert not stale.exists()
    assert not is_a_file or stat.S_IMODE(socket_file().stat().st_mode) & 0o077 == 0


def test_a_copy_that_hangs_blocks_nobody_and_later_opens_nothing(qtbot, home, monkeypatch):
    monkeypatch.setattr(single_copy, "PATIENCE_SECONDS", 0.2)
    hanging, opened = SingleCopy(Home(home)), []
    assert not hanging.hand_over(None)
    hanging.listen(opened.append)
    qtbot.wait(300)
    assert not Home(home).running_address.exists()  # Nobody has asked it to listen.
    assert not hand_over(home / "any.sky")
    qtbot.waitUntil(lambda: bool(Home(home).running_address.read_text()))
    address = socket_file()
    assert not hand_over(home / "any.sky")  # No events are handled meanwhile.
    qtbot.wait(50)
    hanging.release()
    assert opened == [] and list(home.iterdir()) == [] and not address.exists()


def test_a_damaged_note_of_the_address_costs_no_file(qapp, home):
    home.mkdir()
    (kept := home / "skybuilder-notes").write_text("Mine")
    for note in (bytes(kept), b"\0\xff", b""):
        Home(home).running_address.write_bytes(note)
        assert not hand_over(None)
        assert list(home.iterdir()) == [kept]
