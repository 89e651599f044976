"""Conditions, poisons and the like, as chips that a click ends."""

from PySide6.QtWidgets import QWidget

from skybuilder.basics.frozen import frozen
from skybuilder.basics.words import in_lines, listed
from skybuilder.games.skys_limit import wording
from skybuilder.games.skys_limit.actions import gear, health
from skybuilder.games.skys_limit.content import Condition
from skybuilder.games.skys_limit.model import Being, Lasting, Ongoing
from skybuilder_ui.games.skys_limit import launch
from skybuilder_ui.games.skys_limit.desk import B, VoyageDesk
from skybuilder_ui.views.view import RecordView
from skybuilder_ui.widgets.buttons import chip


@frozen
class Thrown:
    names: tuple[str, ...]


# A number is rounds without air, and a text is a knockout.
Trouble = Condition | Ongoing | Lasting | int | str | Thrown


def troubles(who: Being) -> list[Trouble]:
    airless = [who.airless.rounds] if who.airless else []
    return [
        *([wording.knockout(who)] if who.knocked_out else []),
        *airless,
        *who.conditions,
        *who.ongoing,
        *who.lasting,
        *([Thrown(tuple(each.item.name for each in who.thrown))] if who.thrown else []),
    ]


def trouble_chip(view: RecordView[B, VoyageDesk], trouble: Trouble) -> QWidget:
    def ends(text: str, among: health.TroubleList, about: str = "") -> QWidget:
        def end() -> None:
            place = getattr(view.subject, among).index(trouble)
            view.desk.send(health.end_trouble.request(view.record_id, among, place), view)

        return chip(f"× {text}", end, help=f"End {text}\n{about}".strip())

    if isinstance(trouble, Condition):
        figures = wording.figures(trouble, wording.skill_names(view.subject, view.desk.content))
        return ends(wording.condition_state(trouble), "conditions", in_lines(figures, trouble.text))
    if isinstance(trouble, Thrown):
        request = gear.pick_up_thrown.request(view.record_id)
        return chip(
            f"Pick up {len(trouble.names)} thrown",
            lambda: view.desk.send(request, view),
            help=listed(trouble.names),
        )
    if isinstance(trouble, Ongoing):
        return ends(wording.ongoing_name(trouble), "ongoing")
    if isinstance(trouble, Lasting):
        names = wording.skill_names(view.subject, view.desk.content)
        about = ", ".join(wording.effect_text(effect, names) for effect in trouble.effects)
        return ends(wording.lasting_name(trouble), "lasting", about)
    if isinstance(trouble, int):
        help = wording.ABOUT_NO_AIR
        return chip(
            f"No air: round {trouble}", lambda: view.desk.roll(launch.suffocate(view.subject)), help=help
        )
    return chip(
        f"× {trouble}",
        lambda: view.desk.send(health.end_knockout.request(view.record_id), view),
        help=f"End {trouble}",
    )
