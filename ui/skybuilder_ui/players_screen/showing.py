""" "Show to players", for a page, one of its pictures or someone's face."""

from typing import Any

from skybuilder.app.actions import pages, secrets
from skybuilder.app.players_screen import ScreenChoice
from skybuilder.basics.words import shortened
from skybuilder.engine.action import Request
from skybuilder.model.campaign import Npc
from skybuilder.model.notebook import Audience, Page
from skybuilder_ui.players_screen.presenter import Presenter
from skybuilder_ui.widgets.dialog import Dialog


def show_to_players(presenter: Presenter, target_id: str, picture: str = "") -> None:
    """What is secret is revealed first, once the GM has read what that gives away."""
    desk = presenter.desk
    record = desk.campaign.find(target_id)
    page = None if record else desk.view.notebook.page(target_id)
    choice = ScreenChoice("page" if page else "portrait", target_id, picture)
    steps, told = _to_reveal_page(page, picture) if page else ([], "")
    if isinstance(record, Npc) and not record.is_known:
        steps = [secrets.reveal.request([record.id])]
        name = shortened(record.name_for_players.strip() or record.title, 60)
        told = f"The players will know this face, by the name “{name}”. Your notes stay secret."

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


def _to_reveal_page(page: Page, picture: str) -> tuple[list[Request[Any]], str]:
    steps: list[Request[Any]] = []
    told: list[str] = []
    holders = [each for each in page.passages if picture and picture in Page(passages=[each]).picture_keys()]
    if holders and all(each.audience is Audience.GM for each in holders):
        steps.append(pages.set_passage_known.request(page.id, holders[0].id, True))
        told.append(
            "This picture is in a GM-only passage. The players will be able to read all of that passage."
        )
    if not page.is_known:
        steps.append(pages.set_page_known.request(page.id, True))
        rest = "other GM-only passages" if told else "GM-only passages"
        told.append(f"The players will be able to read “{shortened(page.name, 60)}”, apart from its {rest}.")
    return steps, " ".join(told)
