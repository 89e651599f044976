"""The players' account of a game session: its page, and the rolls that may follow it."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from datetime import datetime

from skybuilder.basics.frozen import frozen
from skybuilder.basics.text_direction import directed
from skybuilder.engine.view import AnyView
from skybuilder.exports.markdown import inline
from skybuilder.exports.recap_page import drafted_text
from skybuilder.journal.entry import Happening, JournalEntry, session_title
from skybuilder.journal.narration import account, itemised, sentence, worth_telling
from skybuilder.model.facts import Changes, come_and_gone, net
from skybuilder.model.notebook import Page
from skybuilder.notebook.links import with_links_as

_LONGEST_TOTAL = 180
_PICTURE = re.compile(r"!\[((?:\\.|[^\[\]\\\n])*)\]\(picture:[^()\n]*\)")


@frozen
class Moment:
    """A roll, or a change worth telling."""

    who: str
    what: str
    outcome: str = ""
    dice: str = ""
    purpose: str = ""

    @property
    def aimed(self) -> str:
        """What was done, and what for."""
        return f"{self.what} (for: {self.purpose})" if self.purpose else self.what


@dataclass
class Episode:
    """An encounter, or without a title, the time between two."""

    title: str = ""
    moments: list[Moment] = field(default_factory=list)
    ending: str = ""

    def add(self, moment: Moment) -> None:
        """Three shots in a row from one bow are one line."""
        last = self.moments[-1] if self.moments else None
        if last and last.dice and moment.dice and (last.who, last.aimed) == (moment.who, moment.aimed):
            outcomes, dice = f"{last.outcome}; then {moment.outcome}", f"{last.dice}; {moment.dice}"
            self.moments[-1] = replace(last, outcome=outcomes, dice=dice)
        else:
            self.moments.append(moment)


@frozen
class Recap:
    campaign: str
    game: str
    title: str
    began: datetime | None
    source: str  # The page's Markdown.
    seen: AnyView = field(compare=False, repr=False)  # The players', for its links and pictures.
    scenes: list[Episode] = field(default_factory=list)
    changes: list[Changes] = field(default_factory=list)

    @property
    def text(self) -> str:
        """The `source`, with words in place of links and pictures."""
        words = self.seen.notebook.words
        return with_links_as(_PICTURE.sub(r"\1", self.source), lambda link: inline(directed(words(link))))


def summed_up(changes: Changes) -> tuple[str, str, list[str]]:
    """Whose totals they are, and the words that follow the name or, past a sentence's length, a list."""
    words = account(changes).lstrip()
    return (
        (changes.title, "", itemised(changes)) if len(words) > _LONGEST_TOTAL else (changes.title, words, [])
    )


def recap_from(seen: AnyView, session: int, page: Page | None, *, rolls: bool) -> Recap:
    """`page` is the players' version of the session's page. Without one, the text is a fresh draft."""
    entries, campaign = seen.session_entries(session), seen.campaign
    told = Recap(
        campaign.title,
        seen.game.info.title,
        page.name if page else session_title(session),
        entries[0].at if entries else None,
        page.text if page else drafted_text(seen, session),
        seen,
    )
    if not rolls:
        return told
    history = [changes for entry in entries for changes in entry.changes]
    changes = []
    for record in campaign.records():
        own = [each for each in history if each.id == record.id]
        changes.append(Changes(record.id, record.title, come_and_gone(own) + net(own)))
    in_view = {fact.label for fact in seen.game.campaign_facts(campaign)}
    shared = net(each for each in history if not each.id)
    # Amounts add up. A state, such as where the ship is bound, is for the page to tell.
    amounts = tuple(d for d in shared if d.label in in_view and not isinstance(d.after, str))
    changes.append(Changes("", "Meanwhile:", amounts))
    scenes = _scenes(entries, {record.id for record in campaign.records()})
    return replace(told, scenes=scenes, changes=worth_telling(changes))


def _scenes(entries: Iterable[JournalEntry], party: set[str]) -> list[Episode]:
    scenes = [Episode()]
    for entry in entries:
        if entry.kind is Happening.ENCOUNTER_BEGINS:
            if entry.throws:  # A roll led into it.
                scenes[-1].add(_moment(entry, party))
            scenes.append(Episode(entry.scene))
        elif entry.kind is Happening.ENCOUNTER_ENDS:
            scenes[-1].title = entry.scene  # It may have been renamed, or carried over.
            scenes[-1].ending = " · ".join(entry.told)
            scenes.append(Episode())
        elif _in_the_story(entry, party):
            scenes[-1].add(_moment(entry, party))
    return [scene for scene in scenes if scene.ending or scene.moments]


def _in_the_story(entry: JournalEntry, party: set[str]) -> bool:
    """A box that was ticked shows in the totals alone. A party's rest or a gift is part of the story."""
    if entry.kind is Happening.ROLL:
        return entry.applied
    if entry.kind is Happening.CHANGE:
        return bool(entry.told) or (len(entry.changes) > 1 and not party.isdisjoint(entry.about))
    return entry.kind in (Happening.WAIVER, Happening.SESSION) and bool(entry.told)


def _moment(entry: JournalEntry, party: set[str]) -> Moment:
    who, said = entry.who, [line.rstrip(".") for line in entry.verdicts]
    felt = [each for each in entry.changes if each.id in party]
    if felt and not said:
        who = "" if entry.kind is Happening.CHANGE else who
    else:  # What a roll did to someone else is part of the story. The rest is in the totals.
        is_signed_roll = entry.kind is Happening.ROLL and entry.who
        felt = [each for each in felt if is_signed_roll and each.id not in entry.about[:1]]
    if entry.kind is Happening.ROLL:
        felt += (each for each in entry.changes if each.id and each.id not in party)
    said += (sentence(each, totals=False) for each in felt)
    dice = "; ".join(filter(None, (thrown.faces for thrown in entry.throws if thrown.used)))
    return Moment(who, entry.text, ". ".join(said), dice, entry.purpose)
