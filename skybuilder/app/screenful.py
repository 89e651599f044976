"""What the players' screen shows, as plain data made from the players' view."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import dropwhile, islice

from skybuilder.basics.face import Face
from skybuilder.basics.words import dotted, first_name, shortened
from skybuilder.engine.view import AnyView
from skybuilder.journal.entry import Happening, JournalEntry, ThrownPool
from skybuilder.model.board import Clock
from skybuilder.model.campaign import Character, Npc, Record
from skybuilder.model.maps import Space
from skybuilder.notebook.blocks import Block, read_blocks
from skybuilder.notebook.links import with_links_as
from skybuilder.notebook.spans import Span, Spans
from skybuilder.play import tokens
from skybuilder.play.at_a_glance import Gauge, Voyage, at_a_glance
from skybuilder.play.lineup import Entrant, up_next
from skybuilder.play.party_check import is_tally
from skybuilder.play.scene import Scene, conditions_of, scene_of

_ENTRIES_BACK = 40  # A roll that lies further back is no longer news.
_NEW_SCENE = (Happening.SESSION, Happening.ENCOUNTER_BEGINS, Happening.ENCOUNTER_ENDS)
_MOST_LETTERS = 40_000  # Of a page.

LONGEST_TITLE = 60  # Of an encounter. A browser would wrap a longer one over all else.


@dataclass(frozen=True)
class Person:
    """A character, a ship or an NPC."""

    id: str
    name: str
    short_name: str  # A character's first name, where no other has it.
    face: Face
    summary: str = ""  # "Level 2 · Stubborn, Scarred". An NPC has none.
    gauges: tuple[Gauge, ...] = ()  # The chief one first.
    conditions: tuple[str, ...] = ()
    glance: str = ""  # In a word or three: "5 of 9", "hurt", "down".
    is_acting: bool = False
    is_down: bool = False  # Or out of the fight.


@dataclass(frozen=True)
class Fight:
    id: str
    title: str
    round: int  # 0 without a turn order.
    order: tuple[Person, ...]
    up_next: str = ""  # An id.
    scene: Scene | None = None
    reach: frozenset[Space] = frozenset()  # Where whoever acts can still go, if their figures are known.

    @property
    def acting(self) -> Person | None:
        return next((each for each in self.order if each.is_acting), None)

    @property
    def following(self) -> Person | None:
        return next((each for each in self.order if each.id == self.up_next), None)


@dataclass(frozen=True)
class LastRoll:
    who: str
    title: str
    purpose: str
    pools: tuple[ThrownPool, ...]
    verdicts: tuple[str, ...]
    effects: tuple[str, ...]
    outcome: str = ""  # The verdict that followed the dice.

    @property
    def details(self) -> tuple[str, ...]:
        """What came after the outcome."""
        later = self.verdicts[self.verdicts.index(self.outcome) + 1 :] if self.outcome else ()
        return (*later, *self.effects)


@dataclass(frozen=True)
class Handout:
    """A page. Links are already words, and a span that is a picture has its key in `pictures`."""

    id: str
    title: str  # Empty for one picture of it, on its own.
    blocks: tuple[Block, ...]
    pictures: Mapping[str, bytes | None]  # None while one is missing.


@dataclass(frozen=True)
class Screenful:
    """Its subject is the first that it has of `handout`, `portrait`, `fight`, `voyage` and `party`."""

    game_id: str
    title: str = ""
    subtitle: str = ""
    is_blank: bool = False  # Then it holds nothing else.
    party: tuple[Person, ...] = ()
    clocks: tuple[Clock, ...] = ()
    last_roll: LastRoll | None = None
    fight: Fight | None = None
    voyage: Voyage | None = None
    handout: Handout | None = None
    portrait: Person | None = None

    @property
    def subject(self) -> str:
        """In words, for the GM."""
        if self.is_blank:
            return "Nothing"
        if self.handout:
            return self.handout.title or "A picture"
        if self.portrait:
            return self.portrait.name
        return self.fight.title if self.fight else self.voyage.title if self.voyage else "The party"


def person(seen: AnyView, who: Record, sidelined: str = "") -> Person:
    rules, is_npc = at_a_glance(seen.campaign.game), isinstance(who, Npc)
    gauges = rules.gauges(who, seen.campaign) if seen.has_figures(who) else rules.open_gauges(who)
    conditions = conditions_of(seen, who)
    state = seen.state(who.id).removeprefix("hurt and ") if is_npc else ""
    reading = f"{gauges[0].name} {gauges[0].reading}" if gauges else ""
    if is_npc:
        glance = state if sidelined == "Down" else sidelined.lower() or state
    else:
        glance = conditions[0].lower() if conditions else sidelined.lower() or reading
    summary = "" if is_npc else seen.game.kind_of(who).summarise(who)
    face, is_down = seen.face(who), bool(sidelined)
    return Person(
        who.id, who.title, who.title, face, summary, tuple(gauges), conditions, glance, False, is_down
    )


def _people(seen: AnyView, entrants: Sequence[Entrant], acting: str = "") -> tuple[Person, ...]:
    first_names = Counter(first_name(each.record.title) for each in entrants)

    def one(who: Record, sidelined: str) -> Person:
        first = first_name(who.title)
        is_short = isinstance(who, Character) and first_names[first] == 1 and len(first) > 2
        name = first if is_short else who.title
        return replace(person(seen, who, sidelined), short_name=name, is_acting=who.id == acting)

    return tuple(one(each.record, each.sidelined) for each in entrants)


def the_party(seen: AnyView) -> Screenful:
    campaign = seen.campaign
    session = f"Session {campaign.session}" if campaign.in_session else ""
    return Screenful(
        campaign.game,
        campaign.title,
        dotted(session or seen.game.info.title, at_a_glance(campaign.game).status(campaign)),
        party=_people(seen, [Entrant(each) for each in campaign.at_the_table()]),
        clocks=tuple(campaign.board.clocks_in_play()),
        last_roll=last_roll(seen),
    )


def roll_of(entry: JournalEntry) -> LastRoll | None:
    pools = tuple(pool for thrown in entry.throws if thrown.used for pool in thrown.pools)
    if not pools:
        return None
    after = dropwhile(lambda each: isinstance(each, str), entry.said)
    outcome = next((each for each in after if isinstance(each, str)), next(reversed(entry.verdicts), ""))
    verdicts = tuple(sorted(entry.verdicts, key=lambda each: not is_tally(each)))  # A party's tally leads.
    outcome = next(filter(is_tally, verdicts), outcome)
    return LastRoll(entry.who, entry.text, entry.purpose, pools, verdicts, entry.effects, outcome)


def last_roll(seen: AnyView) -> LastRoll | None:
    """Since the session or the encounter began or ended."""
    for entry in islice(seen.latest_entries(), _ENTRIES_BACK):
        if (roll := roll_of(entry)) or entry.kind in _NEW_SCENE:
            return roll
    return None


def the_fight(seen: AnyView, entrants: Sequence[Entrant]) -> Fight:
    """`entrants` are the players' `lineup` of the running encounter."""
    running, plan = seen.campaign.board.running, seen.campaign.map_in_play()
    assert running is not None
    following = up_next(entrants, running)
    return Fight(
        running.id,
        shortened(running.title, LONGEST_TITLE),
        running.round,
        _people(seen, entrants, running.in_focus),
        following.id if following else "",
        scene_of(seen, plan, entrants) if plan else None,
        _reach(seen, running.acting),
    )


def _reach(seen: AnyView, record_id: str) -> frozenset[Space]:
    campaign = seen.campaign
    who, plan = campaign.find(record_id), campaign.map_in_play()
    if not (who and plan and seen.has_figures(who) and tokens.is_counted(campaign, plan, record_id)):
        return frozenset()
    steps = tokens.steps_left(campaign, plan, who)
    return frozenset(tokens.routes(campaign, plan, who).reach(steps) if steps else ())


def handout(seen: AnyView, page_id: str, picture: str = "") -> Handout | None:
    """None unless the viewer knows the page, and the picture with that key if one is asked for."""
    notebook = seen.notebook
    page = next((each for each in notebook.pages if each.id == page_id), None)
    if page is None or (picture and picture not in page.picture_keys()):
        return None
    if picture:
        alone = Block(spans=(Span(f"![](picture:{picture})", is_object=True),))
        return Handout(page.id, "", (alone,), {picture: seen.page_picture(picture)})

    def worded(spans: Spans) -> Spans:
        return tuple(
            each if each.picture else Span(with_links_as(each.text, notebook.words), each.marks)
            for each in spans
        )

    text = (
        page.text if len(page.text) <= _MOST_LETTERS else page.text[:_MOST_LETTERS].rpartition(" ")[0] + "…"
    )
    blocks = tuple(
        replace(
            each,
            spans=worded(each.spans),
            rows=tuple(tuple(map(worded, row)) for row in each.rows),
            source=None,
            serial=0,
            follows=-1,
        )
        for each in read_blocks(text)[0]
    )
    return Handout(page.id, page.name, blocks, {key: seen.page_picture(key) for key in page.picture_keys()})
