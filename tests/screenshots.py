"""Remakes the README's pictures from the real window: `python -m tests.screenshots`."""

import os
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event

from PIL import Image, ImageDraw
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from skybuilder.app.new_campaigns import example_campaign
from skybuilder.exports.pdf import make_pdf
from skybuilder.games import load_game
from skybuilder.printing.paper import Paper
from tests.support.browser import chromium, phone_page
from tests.support.driver import Driver
from tests.support.exports import order
from tests.support.inviting import invite, until
from tests.support.offscreen import PLATFORM

IMAGES = Path(__file__).parents[1] / "docs" / "images"


def shoot(app, name):
    if screen := app.window.campaign_screen:
        screen.autosave.flush()
    QTest.mouseMove(app.window.windowHandle(), app.window.rect().bottomLeft())
    QTest.qWait(150)
    app.shot(IMAGES / f"{name}.png")


def with_a_phone(app):
    """The window as it stands, and beside it the Scene tab of whoever acts."""
    link = invite(app).link(app.campaign.board.running.acting)

    def photograph():
        with chromium() as browser:
            page = phone_page(browser, link)
            page.get_by_role("button", name="Scene").tap()
            page.get_by_role("img", name="Map").wait_for()
            page.wait_for_timeout(1500)
            window_is_shot.wait(60)
            return page.screenshot()

    window_is_shot = Event()
    with ThreadPoolExecutor(1) as worker:
        taken = worker.submit(photograph)
        until(app.window.phones.invitation.connected)
        shoot(app, "fight")
        window_is_shot.set()
        until(taken.done, 90)
    window, phone = Image.open(IMAGES / "fight.png"), Image.open(BytesIO(taken.result()))
    gap, rim = 24, (window.height - phone.height) // 2
    both = Image.new("RGBA", (window.width + gap + phone.width + 2 * rim, window.height))
    both.paste(window)
    ImageDraw.Draw(both).rounded_rectangle((window.width + gap, 0, both.width, both.height), 34, "black")
    ImageDraw.Draw(glass := Image.new("L", phone.size)).rounded_rectangle((0, 0, *phone.size), 20, 255)
    both.paste(phone, (window.width + gap + rim, rim), glass)
    both.save(IMAGES / "fight.png", optimize=True)
    app.window.phones.invitation.stop()


def screens(app):
    app.menu("View", "Dark")
    app.click("Example: This Fragile Sky")
    app.go("Mara Okonkwo")
    app.click("Roll Finesse")
    shoot(app, "sheet")
    app.click("Close the roll")

    app.go("Encounters")
    app.click("Open The pump station")
    app.click("Start")
    app.click("Pick Mara Okonkwo")
    app.click("Apply" if app.all("Apply") else "Done")
    app.click("Pick Scav lookout 2")
    with_a_phone(app)
    app.keys("F5")
    players = app.window.campaign_screen.presenter.window
    players.resize(1280, 720)
    QTest.qWait(800)
    players.grab().save(str(IMAGES / "players-screen.png"))

    app.keys("Ctrl+L")
    app.menu("View", "Light")
    app.click("Example: Fractal")
    app.go(app.campaign.characters[0].title)
    shoot(app, "themes")

    app.keys("Ctrl+L")
    app.click("New character: Fly By Night")
    app.click("Sailor")
    app.go("Actions")
    app.mark("Study", 2)
    app.mark("Command", 1)
    app.mark("Study", 3)
    shoot(app, "wizard")


def printed(game_ids):
    import pypdfium2

    pages = []
    for game_id in game_ids:
        table = example_campaign(load_game(game_id))
        pdf = make_pdf([order(table, [table.campaign.characters[0].id])], Paper.A4).pdf
        pages.append(pypdfium2.PdfDocument(pdf)[0].render(scale=1.1).to_pil())
    gap, (width, height) = 14, pages[0].size
    spread = Image.new("RGB", (len(pages) * (width + gap) + gap, height + 2 * gap), "#c9c6bc")
    for index, page in enumerate(pages):
        spread.paste(page, (gap + index * (width + gap), gap))
    spread.save(IMAGES / "printed.png", optimize=True)


def main():
    with TemporaryDirectory() as home:
        os.environ.update(SKYBUILDER_HOME=home, QT_QPA_PLATFORM=PLATFORM)
        QApplication([])
        app = Driver()
        screens(app)
        app.finish()
        printed(["fragile-sky", "fly-by-night", "nightsky"])


if __name__ == "__main__":
    main()
