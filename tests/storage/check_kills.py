"""Kills the real app 200 times. It takes some minutes and needs fork, so it runs only when named:

python packaging/run.py test tests/storage/check_kills.py -n 0
"""

import os
import signal
import subprocess
import sys
import time
from random import Random

from skybuilder.games import load_game
from skybuilder.model.notebook import Page, Passage
from skybuilder.storage.campaign_file import CampaignFile
from skybuilder.storage.home import Home
from skybuilder.storage.library import Library
from tests.support.arranging import arranging
from tests.support.phone_fights import fight

KILLS = int(os.environ.get("KILLS", 200))


def assert_whole(path):
    table = CampaignFile(path).table
    assert all(table.pictures.read(key) for key in table.campaign.picture_keys()), path
    return table.campaign


def test_every_file_opens_with_all_its_pictures_after_each_kill():
    table, library, rng = fight(load_game("fragile-sky")), Library(Home.locate()), Random(1)
    with arranging(table) as campaign:
        campaign.pages = [Page(title="Sketches", passages=[Passage(text="0")])]
    path, checked, harms = library.add(table), set(), set()
    command = [sys.executable, "-m", "tests.storage.killed_app", path]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "bufsize": 0}
    with subprocess.Popen(command, **pipes) as starter:
        for _ in range(KILLS):
            starter.stdin.write(b"\n")
            child, saved = int(starter.stdout.readline()), int(starter.stdout.readline())
            time.sleep(rng.uniform(0, 0.4))
            os.kill(child, signal.SIGKILL)
            while not (line := starter.stdout.readline()).startswith(b"ended"):
                saved = int(line)
            assert line == b"ended -9\n" and not library.home.log.exists()
            campaign = assert_whole(path)
            assert int(campaign.pages[0].text.split()[0]) >= saved
            assert list(library.folder.glob("*.sky")) == [path]
            harms.add(campaign.party()[0].harm)
            for backup in library.backups.of(campaign.id):
                if backup.path not in checked:
                    assert backup.is_whole() and assert_whole(backup.path)
                    checked.add(backup.path)
    assert len(assert_whole(path).picture_keys()) == 2
    assert all(assert_whole(backup.path) for backup in library.backups.of(campaign.id))
    assert len(harms) > 1, "The phone never got a press in."
    assert list(library.home.root.rglob(".*.tmp")), "No kill fell inside a write."
