"""Reading the Starter tables, adding one to the notebook, and rolling on any table from anywhere."""

from PySide6.QtWidgets import QWidget

from skybuilder.app import sending
from skybuilder.app.actions.pages import add_starter_table
from skybuilder.model.base import Origin
from skybuilder.notebook.starter_tables import StarterRow, tables_on_offer
from skybuilder.play.page_rolls import roll_on_table
from skybuilder_ui.text_size import fix_width
from skybuilder_ui.views.desk import AnyDesk
from skybuilder_ui.widgets.buttons import Button, Segments
from skybuilder_ui.widgets.dialog import Dialog
from skybuilder_ui.widgets.layout import boxed, column, row
from skybuilder_ui.widgets.origins import meaning_of
from skybuilder_ui.widgets.rows import Rows
from skybuilder_ui.widgets.text import Label, hint

TITLE = "Starter tables"


def roll_on(desk: AnyDesk, page_id: str) -> None:
    desk.roll(roll_on_table(page_id, page_id))


def add_and_roll(desk: AnyDesk, topic: str) -> None:
    desk.send(add_starter_table.request(topic), desk.screen, lambda page_id: roll_on(desk, page_id))


def _line(numbered: tuple[int, StarterRow]) -> QWidget:
    number, (name, text, truth) = numbered
    face, head = Label(str(number), "muted"), Label(name, "strong", wrap=True)
    fix_width(face, 24)
    fix_width(head, 180)
    secret = [Label(f"GM only: {truth}", "muted", wrap=True)] if truth else []
    return boxed(row(face, head, (column(Label(text, wrap=True), *secret, gap=0), 1)))


def starter_tables_dialog(desk: AnyDesk) -> None:
    """Starter content is on."""
    tables = {table.topic: table for table in tables_on_offer(desk.campaign)}
    topics = Segments({topic: topic.capitalize() for topic in tables}, next(iter(tables)), "Table")
    title, purpose = Label(role="heading"), hint()
    lines: Rows[tuple[int, StarterRow]] = Rows(_line, gap=6)

    def show() -> None:
        table = tables[topics.value]
        title.say(table.title)
        purpose.say(table.purpose + " It is in your notebook already." * bool(table.page_in(desk.campaign)))
        lines.show_all(enumerate(table.rows, 1))

    def add() -> str:
        return sending.send(desk.table, add_starter_table.request(topics.value))

    def add_and_open() -> None:
        desk.page_wanted.emit("notebook", add())

    blurb = f"Each becomes a page to edit, GM only until you reveal it. {meaning_of(Origin.STARTER)}"
    dialog = Dialog(desk.screen, TITLE, blurb, confirm="Add and open", on_confirm=add_and_open, width=900)
    roll = Button("Add and roll", lambda: dialog.submit(lambda: roll_on(desk, add())), icon="dices")
    dialog.footer.insertWidget(0, roll)
    dialog.add(row(topics, None), column(title, purpose, gap=2), lines)
    topics.picked.connect(lambda _: show())
    show()
    dialog.open()
