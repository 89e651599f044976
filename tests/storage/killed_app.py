"""The real app, editing pictures and pages while a phone marks harm, until it is killed.

Run as `killed_app.py FILE`, it starts one for each line that it reads, as a fork, which spares the imports.
Each prints its process id, and then the number of each edit once that is saved.
"""

import os
import sys
from contextlib import suppress
from importlib import import_module
from io import BytesIO
from itertools import count
from random import randrange
from threading import Thread

from PIL import Image
from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QApplication

from skybuilder.app.actions.maps import set_map_picture
from skybuilder.app.actions.pages import type_page
from skybuilder.app.sending import send
from skybuilder.model.maps import UNIT, Picture
from skybuilder.model.notebook import Passage
from skybuilder.phones.page import PhonePage
from skybuilder.storage import campaign_file
from skybuilder_ui import cli
from skybuilder_ui.shell import autosave
from skybuilder_ui.shell.window import Window
from skybuilder_ui.web.rendering import body_html
from tests.support.serving import Visitor

# Saves and backups follow one another without a pause, so that most kills fall inside one.
autosave.DELAY_MS, campaign_file.BACKUP_SECONDS = 1, 0


def number_in(campaign):
    return int(campaign.pages[0].text.split()[0])


def _new_picture(table):
    Image.frombytes("L", (96, 96), os.urandom(96 * 96)).save(png := BytesIO(), "PNG")
    return table.pictures.add(png.getvalue())


def _mark_harm(link):
    phone = Visitor(link)
    box = phone.control("Harm 1")
    for _ in range(2000):
        phone.press(box | {"value": randrange(8)})


def _edit(app):
    (window,) = (each for each in app.topLevelWidgets() if isinstance(each, Window))
    while not window.campaign_screen:
        app.processEvents()
    screen, loop, timer = window.campaign_screen, QEventLoop(), QTimer()
    table = screen.desk.table
    window.invite()
    link = window.phones.invitation.link(table.campaign.party()[0].id)
    Thread(target=_mark_harm, args=[link], daemon=True).start()
    numbers, save = count(number_in(table.campaign) + 1), screen.file.save

    def save_and_tell(snapshot):
        rival = save(snapshot)
        os.write(1, b"%d\n" % number_in(snapshot.campaign))
        return rival

    def edit():
        plan, text = table.campaign.maps[0], f"{next(numbers)} ![A sketch](picture:{_new_picture(table)})"
        send(table, type_page.request(table.campaign.pages[0].id, [Passage(text=text)]))
        picture = Picture(key=_new_picture(table), width=plan.columns * UNIT, height=plan.rows * UNIT)
        send(table, set_map_picture.request(plan.encounter, picture, plan.grid, plan.columns, plan.rows))

    screen.file.save = save_and_tell
    timer.timeout.connect(edit)
    table.listeners.append(lambda: timer.isActive() or timer.start(15))  # From the phone's first press.
    QTimer.singleShot(120_000, loop.quit)
    return loop.exec()


if __name__ == "__main__":
    for module in ("app", "inviting.phones", "games.fragile_sky.screens", "play.encounters_page"):
        import_module(f"skybuilder_ui.{module}")
    body_html(PhonePage("fragile-sky", ""))  # Compiles the templates.
    QApplication.exec = _edit
    for _ in sys.stdin:
        if not (child := os.fork()):
            os.write(1, b"%d\n" % os.getpid())
            with suppress(SystemExit):
                cli.main(sys.argv[1:])
            os._exit(1)
        os.write(1, b"ended %d\n" % os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]))
