"""A character, ship or NPC of any game, in words."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from skybuilder.basics.words import dotted
from skybuilder.exports.intentions import loadout_lines, plan_lines
from skybuilder.exports.rules import Line, Profile, RulesSection, export_rules, standing
from skybuilder.exports.selection import Selection
from skybuilder.games import load_game
from skybuilder.model.base import Origin
from skybuilder.model.campaign import Campaign, Character, Npc, Record
from skybuilder.play.rules import StatBlock, play_rules

AnyCampaign = Campaign[Any, Any, Any]


@dataclass(frozen=True)
class WriteUp:
    record: Record
    campaign: AnyCampaign
    summary: str
    numbers: list[tuple[str, int | str]]
    tracks: list[tuple[str, int, int]]
    sections: list[RulesSection]
    prose: list[tuple[str, str]]
    to_mark: tuple[tuple[str, int, int], ...] = ()  # Further tracks, for paper.

    @property
    def game(self) -> str:
        return load_game(self.campaign.game).info.title

    @property
    def pronouns(self) -> str:
        return self.record.pronouns if isinstance(self.record, Character) else ""

    @property
    def origin(self) -> Origin:
        return self.record.origin if isinstance(self.record, Npc) else Origin.RULEBOOK

    @property
    def printed_subtitle(self) -> str:
        """Without the origin, which on paper is a sign after the name."""
        return dotted(standing(self.record), self.pronouns, self.summary)

    @property
    def subtitle(self) -> str:
        return dotted(self.printed_subtitle, self.origin.badge)

    @property
    def figures(self) -> list[tuple[str, str]]:
        """Numbers and tracks alike: ("Harm", "2 of 9")."""
        tracks = ((name, f"{now} of {most}" if most else str(now)) for name, now, most in self.tracks)
        return [*((name, str(value)) for name, value in self.numbers), *tracks]

    @property
    def all_sections(self) -> list[RulesSection]:
        """With the waivers, which on paper are part of a sheet's closing."""
        waivers = [Line(waiver.text, text=waiver.why) for waiver in self.record.waivers]
        return [
            section for section in (*self.sections, RulesSection("The GM allows", waivers)) if section.lines
        ]

    @property
    def all_prose(self) -> list[tuple[str, str]]:
        notes = (("Notes", self.record.notes), ("GM notes", self.record.gm_notes))
        return [(title, text) for title, text in (*self.prose, *notes) if text.strip()]


def write_up(record: Record, campaign: AnyCampaign) -> WriteUp:
    """It tells all that the record holds, so take both from a `Selection`."""
    block = StatBlock()
    if isinstance(record, Npc):
        # The roster's summary would repeat the figures that follow.
        block = play_rules(campaign.game).npcs.block(record, campaign)
        profile, summary = _npc_profile(record, block), block.concept.strip()
    else:
        profile = export_rules(campaign.game).profile(record, campaign)
        summary = load_game(campaign.game).kind_of(record).summarise(record)
    intentions = {"Saved loadouts": loadout_lines(record), "Plan": plan_lines(record, campaign)}
    sections = [
        *profile.sections,
        *(RulesSection(t, lines, on_card=False) for t, lines in intentions.items() if lines),
    ]
    return WriteUp(
        record,
        campaign,
        summary,
        list(profile.numbers),
        list(profile.tracks),
        [replace(section, lines=list(section.lines)) for section in sections],
        [(title, text) for title, text in profile.prose if text.strip()],
        block.to_mark,
    )


def write_ups(selection: Selection) -> Iterator[WriteUp]:
    yield from (write_up(record, selection.players.campaign) for record in selection.records())
    yield from (write_up(npc, selection.asker.campaign) for npc in selection.npcs())


def _npc_profile(npc: Npc, block: StatBlock) -> Profile:
    sections = [RulesSection(title, [Line(*pair) for pair in lines]) for title, lines in block.sections]
    manner = {
        "Power": npc.strength,
        "Behaviour": npc.behaviour,
        "Look": npc.look,
        "Motive": npc.motive,
        "Quirk": npc.quirk,
        "Filed under": ", ".join(npc.tags),
    }
    sections.append(RulesSection("Who they are", [Line(name, text) for name, text in manner.items() if text]))
    return Profile(block.numbers, block.tracks, sections)
