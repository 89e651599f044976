"""How an arriving character differs from the one in the campaign, section by section."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import takewhile
from operator import eq

from skybuilder.engine.draft import AnyDraft
from skybuilder.engine.sections import copy_sections, sections_of
from skybuilder.engine.table import AnyTable
from skybuilder.exchange.arrival import Arrival, known
from skybuilder.exports.rules import export_rules
from skybuilder.model.campaign import Character
from skybuilder.model.facts import Difference, Fact, compare
from skybuilder.model.problems import Problem, Severity, Waiver
from skybuilder.model.section import Section
from skybuilder.model.versions import Changed

_SHORT = 60  # A difference shows this much of a text.
_CONTEXT = 12  # Letters shown ahead of the place where two long texts part.


@dataclass(frozen=True)
class ChangedPart:
    """A section that differs. `differences` is what taking it would do, and is empty for mere details."""

    section: Section
    changed: Changed
    differences: tuple[Difference, ...]
    joined: tuple[Difference, ...] | None = None  # What joining the two would do, if they add up.

    @property
    def taken(self) -> bool | None:
        """By default. None where the user must choose."""
        if self.joined is not None:
            return True
        return {Changed.THERE: True, Changed.HERE: False}.get(self.changed)


@dataclass(frozen=True)
class Outcome:
    """What the campaign would have to live with."""

    new_waivers: tuple[Waiver, ...]
    problems: tuple[Problem, ...]


class Comparison:
    def __init__(self, table: AnyTable, arrival: Arrival) -> None:
        campaign, version = table.campaign, arrival.version
        self._table, self._arrival = table, arrival
        self.ours = known(campaign, arrival.character.id)
        self.in_trash = self.ours is not None and self.ours in campaign.trash
        self._history = arrival.history(campaign)
        self.stale = self._history.stale
        self.parts = list(self._parts(self.ours)) if self.ours else []
        rules = (campaign.rules, arrival.table.campaign.rules)
        here, there = ([Fact(s.label, s.show(getattr(r, n))) for n, s in r.settings().items()] for r in rules)
        self.rules = compare(here, there)
        # The campaign's house rules win, also where the campaign is the sender.
        self.takes_rules = (
            bool(self.rules and campaign.solo and version and not version.solo) and not self.stale
        )

    def _parts(self, ours: Character) -> Iterator[ChangedPart]:
        game, campaign, theirs = self._table.game, self._table.campaign, self._arrival.character
        as_sent = ours.clone()  # It left without its ties to whoever stayed behind.
        company = {record.id: record.title for record in self._arrival.table.campaign.records()}
        export_rules(campaign.game).cut_ties(as_sent, company)
        for section in sections_of(game):
            here, there = section.digest(as_sent), section.digest(theirs)
            if here != there:
                told = self._taking(section, ours, theirs)
                changed = self._history.who_changed(section.digest_in, here, there)
                joined = self._joined(section, as_sent) if changed is Changed.BOTH else None
                both = self._taking(section, ours, joined) if joined else None
                yield ChangedPart(section, changed, (*told, *_texts(section, ours, theirs, told)), both)

    def _taking(self, section: Section, ours: Character, source: Character) -> tuple[Difference, ...]:
        game, campaign, mixed = self._table.game, self._table.campaign, ours.clone()
        copy_sections([section], source, mixed)
        return compare(game.facts(ours, campaign), game.facts(mixed, campaign))

    def _joined(self, section: Section, ours: Character) -> Character | None:
        """With the changes of both, if they are to goods, or all that one side did was to award."""
        if section.goods is not None:
            return self._arrival.joined(self._table.campaign, section, ours)
        theirs = self._arrival.character
        if (joining := section.joining(ours, theirs)) is None:
            return None
        is_here = joining.awarded is ours
        here, there = map(section.digest, (joining.before, theirs) if is_here else (ours, joining.before))
        spender = self._history.who_changed(section.digest_in, here, there)
        return joining.joined if spender is (Changed.THERE if is_here else Changed.HERE) else None

    def outcome(self, action: Callable[[AnyDraft], Character]) -> Outcome:
        made: list[Character] = []
        campaign = self._table.preview(lambda draft: made.append(action(draft))).campaign
        had = self.ours.waivers if self.ours else []
        problems = self._table.game.problems(made[0], campaign)
        return Outcome(
            tuple(waiver for waiver in made[0].waivers if waiver not in had),
            tuple(problem for problem in problems if problem.severity is not Severity.NOTICE),
        )


def _texts(
    section: Section, ours: Character, theirs: Character, told: tuple[Difference, ...]
) -> Iterator[Difference]:
    """Notes, stories and the like, which are not among a game's facts."""
    for name in section.fields:
        before, after = getattr(ours, name), getattr(theirs, name)
        label = name.replace("_", " ").capitalize()
        if type(before) is not str or before == after or any(each.label == label for each in told):
            continue
        if name == "portrait":
            yield Difference(label, "this one" if before else "", "a new one" if after else "")
        elif name == "draft_step":
            if ours.is_draft != theirs.is_draft:
                was, now = ("unfinished" if step else "finished" for step in (before, after))
                yield Difference("Creation", was, now)
        elif not name.endswith("_by"):  # Those hold ids.
            alike = sum(takewhile(bool, map(eq, before, after)))
            cut = max(0, alike - _CONTEXT) if max(len(before), len(after)) > _SHORT else 0
            was, now = ("…" * bool(cut) + text[cut:] for text in (before, after))
            yield Difference(label, was, now)
