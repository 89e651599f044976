"""Taking a job, and being paid for it or giving it up. The rulebook has no procedure for these."""

from skybuilder.basics.errors import NotPossible
from skybuilder.engine.action import on_campaign
from skybuilder.games.fly_by_night.content import Job
from skybuilder.games.fly_by_night.inventory import item_called, jobs_needing, ship_of
from skybuilder.games.fly_by_night.model import CrewCampaign, CrewDraft, Skies
from skybuilder.model.base import by_id


def _in_hand(world: Skies, job_id: str) -> Job:
    return by_id(world.jobs, job_id, "The crew no longer has that job.")


def _each_job(_: object, campaign: CrewCampaign) -> list[tuple[str]]:
    return [(job.id,) for job in campaign.world.jobs]


@on_campaign("Take a job")
def take_job(draft: CrewDraft, job: Job) -> None:
    """Its cargo goes into the hold."""
    ship = ship_of(draft)
    if any(each.id == job.id for each in draft.world.jobs):
        raise NotPossible("The crew has that job already.")
    draft.world.jobs.append(job.clone())
    draft.log(f"The crew takes on {job.name}")
    if job.cargo:
        ship.cargo.append(item_called(draft.content, job.cargo, job.origin))


@on_campaign("Edit a job", enforce=False)
def rewrite_job(draft: CrewDraft, job: Job) -> None:
    """The hold stays as it is."""
    jobs, draft.quiet = draft.world.jobs, True
    jobs[jobs.index(_in_hand(draft.world, job.id))] = job.clone()


@on_campaign(
    lambda campaign, job_id: f"Finish {_in_hand(campaign.world, job_id).name}",
    enforce=False,
    offers=_each_job,
)
def finish_job(draft: CrewDraft, job_id: str) -> None:
    """Hands over its cargo for its pay. Coin beyond the ship's capacity is flagged and kept."""
    job, ship = _in_hand(draft.world, job_id), ship_of(draft)
    if job.cargo:
        aboard = [item for item in ship.cargo if job in jobs_needing(draft.world, item)]
        if not aboard:
            raise NotPossible(f"The hold has no {job.cargo}. Load it, edit the job, or give the job up.")
        ship.cargo.remove(aboard[0])
    ship.coin += job.pay
    draft.world.jobs.remove(job)
    draft.log(f"The crew finishes {job.name}")


@on_campaign(
    lambda campaign, job_id: f"Give up {_in_hand(campaign.world, job_id).name}",
    enforce=False,
    offers=_each_job,
)
def give_up_job(draft: CrewDraft, job_id: str) -> None:
    """Its cargo stays aboard."""
    draft.world.jobs.remove(job := _in_hand(draft.world, job_id))
    draft.log(f"The crew gives up {job.name}")
