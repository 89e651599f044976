"""The jobs that the crew has in hand."""

from PySide6.QtWidgets import QWidget

from skybuilder.games.fly_by_night.actions.jobs import finish_job, give_up_job, rewrite_job, take_job
from skybuilder.games.fly_by_night.content import Job
from skybuilder_ui.games.fly_by_night.desk import CrewDesk
from skybuilder_ui.games.fly_by_night.entries import entry_row
from skybuilder_ui.games.fly_by_night.entry_form import write_entry
from skybuilder_ui.views.view import CampaignView
from skybuilder_ui.widgets.buttons import Button, MenuItem, MenuItems, more_button
from skybuilder_ui.widgets.cards import Card
from skybuilder_ui.widgets.layout import boxed, column
from skybuilder_ui.widgets.secret_mark import LOCK
from skybuilder_ui.widgets.text import Label, hint


def job_dialog(desk: CrewDesk) -> None:
    from skybuilder_ui.games.fly_by_night.pickers import DialogPicker, pick_dialog

    picker = DialogPicker(desk, Job)
    blurb = "Its cargo is loaded now, and its pay comes when it is finished. Only you see its twist."
    pick_dialog(desk, "Take a job", blurb, picker, take_job.request)


class JobsPanel(CampaignView[CrewDesk]):
    def __init__(self, desk: CrewDesk) -> None:
        super().__init__(desk)
        take = Button("Take a job…", lambda: job_dialog(desk), "small", icon="plus")
        jobs = self.rows(lambda _: [(job, desk.viewer.is_gm) for job in desk.campaign.world.jobs], self._job)
        none = self.only_if(hint("The crew has no work in hand."), lambda _: not desk.campaign.world.jobs)
        corner = (self.only_if(take, lambda _: desk.viewer.is_gm),)
        self.setLayout(column(Card("Jobs", jobs, none, corner=corner)))

    def _job(self, seen: tuple[Job, bool]) -> QWidget:
        (job, is_gm), desk = seen, self.desk
        if not is_gm:
            return entry_row(job)

        def rewrite(new: Job) -> None:
            desk.send(rewrite_job.request(new), self)

        def menu() -> MenuItems:
            yield MenuItem("Edit…", lambda: write_entry(desk, self, job, rewrite))
            yield MenuItem("Give it up", lambda: desk.send(give_up_job.request(job.id), self))

        finish = Button("Finish", role="small", name=f"Finish {job.name}")
        finish.clicked.connect(lambda: desk.send(finish_job.request(job.id), finish))
        twist = (
            [Card("Twist", Label(job.twist, wrap=True), role="confidential", icon=LOCK)] if job.twist else []
        )
        return boxed(column(entry_row(job, finish, more_button(job.name, menu)), *twist, gap=4))

    def commands(self) -> MenuItems:
        yield MenuItem("Take a job…", lambda: job_dialog(self.desk), self.desk.viewer.is_gm)
