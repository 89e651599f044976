"""The start and end of a game session."""

from functools import partial

from skybuilder.engine.action import Request
from skybuilder.games.fractal.actions.sessions import begin_session, reflect_and_end
from skybuilder.games.fractal.model import Hero
from skybuilder.model.campaign import Status
from skybuilder_ui.games.fractal.desk import FractalDesk
from skybuilder_ui.games.fractal.session_picks import SessionPicks
from skybuilder_ui.views.changes import ActionDialog
from skybuilder_ui.views.party_picker import PartyPicker
from skybuilder_ui.widgets.text import Label


def start_dialog(desk: FractalDesk) -> None:
    who: PartyPicker[Hero, Label] = PartyPicker(
        desk, options=lambda hero: Label(f"{hero.grit} Grit now", "muted")
    )

    title = f"Start session {desk.campaign.session + 1}"
    blurb = "Everyone begins with 2 Grit, whatever was left."
    if any(hero.status is Status.ABSENT for hero in desk.campaign.characters):
        blurb += " Even those skipped as absent get theirs, in case they come late."
    dialog = ActionDialog(desk, title, lambda: begin_session.request(who.present), blurb, confirm="Start")
    dialog.add(who)
    dialog.watch(who)
    dialog.open()


def end_dialog(desk: FractalDesk) -> None:
    from skybuilder_ui.notebook.faction_offers import FactionOffers  # The first sheet does not wait for it.

    who, offers = PartyPicker(desk, options=partial(SessionPicks, desk), below=True), FactionOffers(desk)

    def request() -> Request[None]:
        return offers.around(reflect_and_end.request({key: who.options[key].value for key in who.present}))

    blurb = "How did tonight change them? Each has two picks: click to mark xp, or to add or remove a crack."
    if not desk.campaign.solo:
        blurb += " Players with phones pick on their Story tab, and you see it here."
    title = f"End session {desk.campaign.session}"
    dialog = ActionDialog(desk, title, request, blurb, confirm="End session", width=1080, aside=True)
    dialog.add(who)
    dialog.watch(who, *who.options.values())
    offers.join(dialog)
    dialog.open()
