"""This game's part of the GM's page: forces, contacts, jobs and discoveries."""

from skybuilder.basics.words import dotted
from skybuilder.exports.back_page import listing
from skybuilder.exports.sheet_parts import marked
from skybuilder.games.fly_by_night.content import Discovery, Force, figures
from skybuilder.games.fly_by_night.forces import every_standing, forces_of, regard, standing_with
from skybuilder.games.fly_by_night.model import (
    CrewCampaign,
    SecretStanding,
    Skyfarer,
    Standing,
    named_contact,
)
from skybuilder.games.fly_by_night.ports import whereabouts
from skybuilder.games.fly_by_night.sheet_frame import reputation_scale
from skybuilder.model.base import Origin
from skybuilder.model.content import Content
from skybuilder.printing import kit
from skybuilder.printing.kit import Panel, Text, bold, muted

_SIZE = 7.5


def gm_panels(campaign: CrewCampaign, content: Content) -> list[kit.Content]:
    """The players' view has no secret forces and no discoveries, so their page has none either."""
    known, journey = every_standing(campaign), campaign.world.journey
    forces = kit.Table(
        ["Force", "Complications", "Reputation"],
        [_force(standing, known, campaign) for standing in known],
        widths=[2, 3, kit.Fixed(126)],
        size=_SIZE,
    )
    contacts = [
        Text(
            bold(marked(contact.name, contact.origin)),
            muted(f" ({who.title}) "),
            contact.text,
            size=_SIZE,
        )
        for who in campaign.party()
        if (contact := named_contact(campaign, who))
    ]
    jobs = [
        Text(
            bold(marked(job.name, job.origin)),
            muted(f" {figures(job)}. "),
            f"Twist: {job.twist}" if job.twist else job.text,
            size=_SIZE,
        )
        for job in campaign.world.jobs
    ]
    ahead = [journey.sighting.discovery] if journey and journey.sighting else []
    # The Starter ones would not fit the page.
    listed = (each for each in content.all(Discovery) if each.origin is not Origin.STARTER)
    found = [*ahead, *(each for each in listed if not ahead or each.id != ahead[0].id)]
    discoveries = [
        Text(
            bold(marked(each.name, each.origin)),
            muted(" (at hand)" * (each in ahead)),
            f" {_moves(each)}",
            size=_SIZE,
        )
        for each in found
    ]
    course = whereabouts(campaign) or None
    if journey and not journey.arrived:
        course = f"{course}: {journey.progress} of {journey.distance}"
    return [
        Panel("Indomitable Forces", forces, frame="open") if known else None,
        listing("Contacts", contacts),
        listing("Jobs in hand", jobs),
        listing("Discoveries and their complications", discoveries, note=course),
    ]


def _moves(entry: Force | Discovery) -> str:
    return "; ".join(entry.complications) or entry.text


def _force(standing: Standing, known: list[Standing], campaign: CrewCampaign) -> list[kit.Content]:
    def is_tied(who: Skyfarer) -> bool:
        return any(standing_with(force, known) is standing for force in forces_of(who))

    force, secret = standing.force, isinstance(standing, SecretStanding)
    ties = () if secret else (who.title for who in campaign.party() if is_tied(who))
    about = dotted("secret" * secret, regard(standing.reputation), ", ".join(ties))
    name = Text(bold(marked(force.name, force.origin)), " ", muted(about), size=_SIZE)
    return [name, _moves(force), reputation_scale(standing.reputation)]
