"""Going ashore: jobs, sales, shore leave, care, supplies and repairs in one dialog."""

from skybuilder.basics.words import dotted
from skybuilder.engine.action import Request
from skybuilder.games.fly_by_night.actions.port_call import (
    PortCall,
    go_ashore,
)
from skybuilder.games.fly_by_night.content import Job
from skybuilder.games.fly_by_night.inventory import jobs_needing
from skybuilder.games.fly_by_night.model import CrewCampaign, awake
from skybuilder.games.fly_by_night.play.pools import rehearsal
from skybuilder.games.fly_by_night.play.upkeep import damaged
from skybuilder.games.fly_by_night.ports import whereabouts
from skybuilder.games.fly_by_night.ship import damage_clocks, damage_on
from skybuilder_ui.games.fly_by_night.desk import CrewDesk
from skybuilder_ui.games.fly_by_night.harm_dialogs import TreatmentForm
from skybuilder_ui.games.fly_by_night.shore_leave_dialog import LeaveForm
from skybuilder_ui.games.fly_by_night.voyage.errands import (
    Errand,
    Form,
    JobForm,
    RepairForm,
    SaleForm,
    SuppliesForm,
)
from skybuilder_ui.views.changes import ActionDialog
from skybuilder_ui.widgets.cards import Card
from skybuilder_ui.widgets.fields import Tick
from skybuilder_ui.widgets.text import Label, hint


def _blurb(desk: CrewDesk) -> str:
    ship = desk.campaign.world.launched
    coin = f"The ship has {ship.coin} coin, and a purse is spent first." if ship else ""
    return f"{coin} Care comes last, so shore leave makes room for its terror.".strip()


def _notes(campaign: CrewCampaign) -> dict[str, str]:
    """What stands beside each errand that a phone can affect, by its key."""
    notes: dict[str, str] = {}
    for who in campaign.party():
        notes |= {f"leave {who.id}": f"{who.terror} terror", f"care {who.id}": f"{len(who.harm)} harm"}
    if ship := campaign.world.launched:
        notes["supplies"] = f"{ship.supplies} aboard, room for {max(0, ship.cargo_space - ship.load)}"
        for item in ship.cargo:
            notes[f"sale {item.id}"] = "A job needs it" if jobs_needing(campaign.world, item) else ""
        notes |= {f"repair {key}": f"{damage_on(ship, key)} damage" for key in damage_clocks(ship)}
    return notes


def port_call_dialog(desk: CrewDesk) -> None:
    campaign = desk.campaign
    crew = awake(campaign)
    ship = campaign.world.launched if crew else None
    noted: dict[str, Label] = {}

    def errand(key: str, text: str, form: Form) -> Errand[Form]:
        made = Errand(text, "", form)
        noted[key] = made.note
        return made

    leave = {
        who.id: errand(f"leave {who.id}", f"Leave for {who.title}", LeaveForm(desk, who))
        for who in crew
        if who.terror
    }
    care = {
        who.id: errand(f"care {who.id}", f"Care for {who.title}", TreatmentForm(desk, who, None, rolls=False))
        for who in campaign.party()
        if who.harm
    }
    supplies, repairs, sales, offers = [], [], [], []
    jobs = {job.id: Tick(f"Finish {job.name}, for {job.pay} coin") for job in campaign.world.jobs if ship}
    if ship:
        for item in ship.cargo:
            sales.append(errand(f"sale {item.id}", f"Sell {item.name}", SaleForm(desk, item)))
        if desk.viewer.is_gm and (on_offer := [job for job in desk.content.all(Job) if job.id not in jobs]):
            offers.append(Errand("Take a job", f"{len(on_offer)} on offer", JobForm(on_offer)))
        supplies.append(errand("supplies", "Buy supplies", SuppliesForm(desk, ship)))
        for key, name in damaged(ship).items():
            repairs.append(errand(f"repair {key}", f"Repair {name}", RepairForm(desk, key, name)))

    def request() -> Request[None]:
        dialog.blurb.say(_blurb(desk))  # A phone may have spent coin.
        notes = _notes(desk.campaign)
        for key, label in noted.items():
            label.setText(notes.get(key, "No longer there"))
        play = rehearsal(desk.view)
        call = PortCall(
            finished_jobs=[key for key, tick in jobs.items() if tick.value],
            sales=[each.form.value(play) for each in sales if each.tick.value],
            new_job=next((each.form.value() for each in offers if each.tick.value), None),
            repairs=[each.form.value(play) for each in repairs if each.tick.value],
            supplies=next((each.form.value(play) for each in supplies if each.tick.value), None),
            leave={key: each.form.value for key, each in leave.items() if each.tick.value},
            care={key: one for key, each in care.items() if each.tick.value and (one := each.form.value)},
        )
        return go_ashore.request(call)

    dialog: ActionDialog[CrewDesk] = ActionDialog(
        desk, dotted("Go ashore", whereabouts(campaign)), request, _blurb(desk), width=920, aside=True
    )
    dialog.cancel.setText("Not now")
    if work := [*jobs.values(), *offers]:
        dialog.add(Card("Jobs", *work, icon="scroll-text"))
    if sales:
        dialog.add(Card("Cargo", *sales, icon="coins"))
    dialog.watch(*jobs.values(), *(part for each in offers for part in (each.tick, each.form)))
    dialog.watch(*(part for each in sales for part in (each.tick, each.form)))
    for title, icon, errands, nothing in (
        ("Shore leave", "beer", [*leave.values()], "Nobody who can go ashore has terror."),
        ("Care", "heart-pulse", [*care.values()], "Nobody is hurt."),
        ("Supplies", "package", supplies, "It takes a ship, and someone who can act."),
        ("Repairs", "wrench", repairs, "There is nothing that the crew can repair."),
    ):
        dialog.add(Card(title, *(errands or [hint(nothing)]), icon=icon))
        dialog.watch(*(part for each in errands for part in (each.tick, each.form)))
    dialog.open()
