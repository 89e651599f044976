"""The descriptor through which shared code reaches a game."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Sequence
from dataclasses import KW_ONLY, field
from functools import cached_property
from random import Random
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar, get_args

from pydantic import create_model

from skybuilder.basics.face import Face
from skybuilder.basics.frozen import frozen
from skybuilder.basics.words import dotted
from skybuilder.engine.factions import Factions, standing_facts
from skybuilder.model.board import Board, Clock
from skybuilder.model.caches import Cache, Find
from skybuilder.model.campaign import C, Campaign, Character, Npc, R, Record, W
from skybuilder.model.content import Content, E, Entry, NpcTemplate, name_key
from skybuilder.model.facts import BECOMES, Fact, Voice
from skybuilder.model.game_info import GameInfo
from skybuilder.model.milestones import Mark
from skybuilder.model.problems import Problem, todo, unwaived
from skybuilder.model.section import Section
from skybuilder.model.who_sees import Secrecy
from skybuilder.model.word_lists import role_emblems

if TYPE_CHECKING:
    from skybuilder.engine.loadouts import Outfitter
    from skybuilder.engine.plans import Planner
    from skybuilder.printing.document import Sheet

T = TypeVar("T", bound=Record)
N = TypeVar("N", bound=Npc)
_Option = TypeVar("_Option")

REVIEW = "review"  # The last step of every wizard.
_CROWD = 10  # With this many people for each given name, none is likely to be left.


@frozen(eq=False)
class Chooser(Generic[W, R]):
    """What a random choice draws on. It leaves alone whatever the content on offer cannot supply."""

    rng: Random
    content: Content
    world: W
    rules: R
    names_taken: Collection[str]
    _: KW_ONLY
    log_dice: Callable[[str], None] = lambda _: None  # For dice that the rules call for, not for mere picks.
    company: Sequence[Record] = ()  # The latest of the players' other records, for a pick to differ from.

    def name(self, given: Sequence[str], family: Sequence[str] = ("",)) -> str:
        """A name that nobody in the campaign has, sharing neither of its parts while the lists last."""
        is_crowded = len(self.names_taken) > _CROWD * len(given)
        firsts = set() if is_crowded else {name.split(" ")[0] for name in self.names_taken}
        fresh = [name for name in given if name not in firsts] or given
        names = (f"{self.rng.choice(fresh)} {self.rng.choice(family)}".strip() for _ in range(50))
        kin = set() if is_crowded else {name.split(" ")[-1] for name in self.names_taken}
        if kin.issuperset(family) or len(family) == 1:
            kin = set()
        free = (name for name in names if name not in self.names_taken and name.split(" ")[-1] not in kin)
        return next(free, self.rng.choice(given))

    def some(self, options: Sequence[_Option], number: int) -> list[_Option]:
        """That many different ones, or as many as there are."""
        return self.rng.sample(options, max(0, min(number, len(options))))

    def others(self, kind: type[T]) -> list[T]:
        """The company's records of that type."""
        return [record for record in self.company if isinstance(record, kind)]

    def rarest(
        self, options: Iterable[_Option], used: Iterable[Hashable], key: Callable[[_Option], Hashable]
    ) -> list[_Option]:
        """All the options, shuffled, and then with those first whose key is least often among the `used`."""
        uses, shuffled = Counter(used), list(options)
        self.rng.shuffle(shuffled)
        return sorted(shuffled, key=lambda option: uses[key(option)])

    def unlike(self, entries: Iterable[E], held: Iterable[Entry | None], number: int = 1) -> list[E]:
        """That many different entries, or as many as there are, from among those that are least `held`."""
        used = (entry.name for entry in held if entry)
        return self.rarest(entries, used, lambda entry: entry.name)[: max(0, number)]

    def fresh(self, options: Sequence[str], used: Iterable[str]) -> str:
        """One of the options that have been used least."""
        uses = Counter(used)
        fewest = min(uses[option] for option in options)
        return self.rng.choice([option for option in options if uses[option] == fewest])

    def pronouns(self) -> str:
        return self.rng.choice(("she/her", "he/him", "they/them"))


@frozen(eq=False)
class Step(Generic[T]):
    """One step of creation. Its key is the `where` of the problems that it mends.

    `fill` completes the step at random and keeps what is already chosen; `clear` empties it. A step with
    neither, such as one for advances already earned on paper, is optional.
    """

    key: str
    title: str
    summary: Callable[[T], str]
    fill: Callable[[T, Chooser[Any, Any]], None] | None = None
    clear: Callable[[T], None] | None = None
    in_full: Callable[[T], str] | None = None  # Where there is room for more than the `summary`.

    def details(self, record: T) -> str:
        return (self.in_full or self.summary)(record)


def clear_name(record: Record) -> None:
    """The `clear` of a step that draws only a name."""
    record.name = ""


class Opening(NamedTuple):
    """The three sentences with which a wizard opens."""

    game: str
    roll: str
    result: str


@frozen(eq=False)
class Kind(Generic[T]):
    """How a game builds, checks, describes and prints one kind of record. Callables get its campaign."""

    type: type[T]
    new: Callable[[Any, Content], T]
    steps: tuple[Step[T], ...]
    check: Callable[[T, Any], Iterable[Problem]]
    facts: Callable[[T, Any], Iterable[Fact]]
    summarise: Callable[[T], str]  # "Level 2 · Stubborn, Scarred"
    sheet: Callable[[T, Any, Face | None], Sheet] | None
    _: KW_ONLY
    role: Callable[[T], str] = lambda _: ""  # A key of the game's `emblems.json`, such as a playbook's name.
    opening: Callable[[Any], Opening] | None = None  # It gets the house rules.
    finish: Callable[[T, Any], None] | None = None  # Runs once, when creation ends.
    pocket: Callable[[T, Any, Face | None], Sheet] | None = None  # In place of the usual card.


def npc_kind(
    npc: type[N], facts: Callable[[N, Any], Iterable[Fact]], summarise: Callable[[N], str]
) -> Kind[N]:
    """An NPC has no wizard and no limits, and prints as a card made from its stat block."""
    return Kind(
        npc,
        lambda *_: npc(),
        (),
        lambda *_: (),
        facts,
        lambda who: dotted(who.strength, summarise(who)),
        None,
    )


@frozen(kw_only=True)
class Game(Generic[C, W, R]):
    info: GameInfo
    character: Kind[C]
    world: type[W]
    rules: type[R]
    entry: Any  # The union of its kinds of content, discriminated by `kind`.
    example: Callable[[Any], None]  # Plays the example campaign on to an empty `Table`.
    npc: Kind[Any]  # Made by `npc_kind`.
    secrecy: Secrecy
    gear: Any = None  # The union of the kinds of entry that a cache can hold.
    other_kinds: tuple[Kind[Any], ...] = ()  # Of the records that its world holds.
    world_facts: Callable[[Campaign[C, W, R]], Iterable[Fact]] = lambda _: ()
    # For the recap. An NPC's marks may tell no more than the state in which players see it.
    marks: Callable[[Record, Campaign[C, W, R]], Iterable[Mark]] = lambda *_: ()
    world_marks: Callable[[Campaign[C, W, R]], Iterable[Mark]] = lambda _: ()  # Of the players' campaign.
    # Ties that the game's own rules give an NPC: a character's id, and what the NPC is to them.
    ties: Callable[[Npc, Campaign[C, W, R]], Iterable[tuple[str, str]]] = lambda *_: ()
    # Runs on a character or NPC that has changed, to copy in the entries that its own refer to.
    keep_links: Callable[[Any, Content], None] | None = None
    planner: Planner[C, Any] | None = None  # For a game with rules of advancement.
    outfitter: Outfitter[C] | None = None  # For a game with places for gear.
    sections: tuple[Section, ...] = ()  # Of a character, beside those that all games have.
    arrive: Callable[[Campaign[C, W, R]], None] = lambda _: None  # Runs once finished characters have come.
    factions: Factions[Any] = field(default_factory=Factions)

    @cached_property
    def cache_type(self) -> type[Cache]:
        gear: Any = ((self.gear or Entry) | None, None)
        find = create_model("Find", __base__=Find, gear=gear)
        return create_model("Cache", __base__=Cache, finds=(list[find], []))

    @cached_property
    def campaign_type(self) -> type[Campaign[C, W, R]]:
        self._build_shared_models()
        base = Campaign[self.character.type, self.world, self.rules]  # type: ignore[name-defined]
        npcs: Any = (list[self.npc.type], [])  # type: ignore[name-defined]
        caches: Any = (list[self.cache_type], [])  # type: ignore[name-defined]
        lists = dict.fromkeys(("npcs", "npc_trash", "foes_as_entered", "last_seen"), npcs)
        return create_model("Campaign", __base__=base, **lists, caches=caches, cache_trash=caches)

    def _build_shared_models(self) -> None:
        """pydantic builds a model again within each that holds it, unless it has been built by itself."""
        for union in get_args(self.entry)[:1]:
            for kind in get_args(union):
                if isinstance(kind, type) and issubclass(kind, Entry) and not issubclass(kind, NpcTemplate):
                    kind.model_rebuild()
        for part in (self.character.type, self.world, self.rules, Board):
            part.model_rebuild()

    def new_campaign(self, name: str = "", *, solo: bool = False) -> Campaign[C, W, R]:
        return self.campaign_type(
            game=self.info.id, name=name, solo=solo, world=self.world(), rules=self.rules()
        )

    def kind_of(self, record: Record) -> Kind[Any]:
        return next(
            kind for kind in (self.character, self.npc, *self.other_kinds) if isinstance(record, kind.type)
        )

    def role_emblem(self, record: Record) -> str:
        """The one that the record has while none is chosen, or nothing. It is the same for every viewer."""
        if isinstance(record, Npc):
            return record.emblem_for_players
        role = self.kind_of(record).role(record)
        return role and role_emblems(self.info.id).get(name_key(role), "")

    def findings(self, record: Record, campaign: Campaign[C, W, R]) -> list[Problem]:
        """Every problem, waived or not."""
        found = list(self.kind_of(record).check(record, campaign))
        if record.is_draft and not found:
            return [todo("finish", "Review and finish", REVIEW)]
        return found

    def problems(self, record: Record, campaign: Campaign[C, W, R]) -> list[Problem]:
        return unwaived(self.findings(record, campaign), record.waivers)

    def facts(self, record: Record, campaign: Campaign[C, W, R]) -> list[Fact]:
        facts = [Fact("Name", record.name, voice=("has a new name", "has no name"))]
        facts += self.kind_of(record).facts(record, campaign)
        if isinstance(record, Character):  # After the game's, so that a death follows its cause.
            facts += [Fact("Pronouns", record.pronouns), Fact("Status", record.status.value, voice=BECOMES)]
            facts += self._intentions(record)
        return [*facts, Fact("Waivers", tuple(waiver.text for waiver in record.waivers), minor=True)]

    def _intentions(self, who: Any) -> Iterator[Fact]:
        """The plan and the saved loadouts, which previews and the review of a returned character show."""
        if self.planner and (steps := self.planner.steps(who)):
            yield Fact("Plan", tuple(self.planner.label(who, step) for step in steps), minor=True)
        for loadout in who.loadouts if self.outfitter else ():
            things = (
                each.name if each.units == 1 else f"{each.name} ×{each.units}" for each in loadout.placements
            )
            yield Fact(f"Loadout “{loadout.name}”", tuple(things) or ("nothing at hand",), minor=True)

    def campaign_facts(self, campaign: Campaign[C, W, R]) -> list[Fact]:
        rules = campaign.rules
        return [
            Fact("Campaign", campaign.name),
            *(Fact(s.label, s.show(getattr(rules, name))) for name, s in rules.settings().items()),
            *self.world_facts(campaign),
            *standing_facts(campaign),
            *(
                Fact(label, clock.filled, clock.size, _ticks(label))
                for label, clock in _labelled(campaign.board)
            ),
        ]


def _ticks(clock: str) -> Voice:
    return f"{clock} moves on by {{}}", f"{clock} goes back by {{}}"


def _labelled(board: Board) -> Iterable[tuple[str, Clock]]:
    uses: Counter[str] = Counter()
    for clock in board.clocks:
        uses[clock.name] += 1
        yield f"Clock “{clock.name}”" + (f" ({uses[clock.name]})" if uses[clock.name] > 1 else ""), clock


AnyGame = Game[Any, Any, Any]
# What a campaign has on offer. Whoever opens one supplies it, such as `storage.packs.campaign_content`.
ContentSource = Callable[[AnyGame, Campaign[Any, Any, Any]], Content]
