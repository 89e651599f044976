""" "Show to players", for a page, one of its pictures or someone's face."""

from typing import Any

from skybuilder.app.players_screen import ScreenChoice
from skybuilder.app.showing import to_show_face, to_show_page
from skybuilder.engine.action import Request
from skybuilder_ui.players_screen.presenter import Presenter
from skybuilder_ui.widgets.dialog import Dialog


def show_to_players(presenter: Presenter, target_id: str, picture: str = "") -> None:
    """What is secret is revealed first, once the GM has read what that gives away."""
    desk = presenter.desk
    record = desk.campaign.find(target_id)
    page = None if record else desk.view.notebook.page(target_id)
    choice = ScreenChoice("page" if page else "portrait", target_id, picture)
    steps, told = to_show_page(page, picture) if page else to_show_face(record)

    def go_on(left: list[Request[Any]]) -> None:
        if left:
            desk.send(left[0], desk.screen, lambda _: go_on(left[1:]))
            return
        presenter.show(choice)
        if presenter.window.is_open:
            desk.say(
                "It is on the players’ screen.", ("Back to play", lambda: presenter.show(ScreenChoice()))
            )
        else:
            desk.say(
                "It is ready on the players’ screen, whose window is closed.", ("Open it", presenter.open)
            )

    if not steps:
        go_on([])
        return
    blurb = f"{told} Undo hides it again, and takes it off their screen."
    confirm = "Reveal and show"
    Dialog(
        desk.screen, "Reveal it to show it", blurb, confirm=confirm, on_confirm=lambda: go_on(steps)
    ).open()
