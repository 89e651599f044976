"""The descriptor through which shared code reaches a game's rules of play."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, field
from fractions import Fraction
from functools import cache
from typing import Any

from skybuilder.basics.calls import Shown, best_of
from skybuilder.basics.frozen import frozen
from skybuilder.basics.needs import Best, Need
from skybuilder.engine.action import Request
from skybuilder.engine.draft import AnyDraft
from skybuilder.engine.game import Chooser
from skybuilder.games import game_module
from skybuilder.maps.paths import Gait, Path
from skybuilder.model.campaign import Npc, Record
from skybuilder.model.content import Content, Entry
from skybuilder.play.script import Play, Roll

TARGET = "Target"  # The label under which an attack picks whom it is against.
STASH = "stash"  # Stands for a record's id wherever goods change hands.
Outcomes = dict[str, str]  # How decisions were made: an outcome's key, by the id of whoever it is about.


@frozen
class BasicRoll:
    """The roll behind `skybuilder roll`. Each callable gets the options by name, after any faces."""

    options: Mapping[str, tuple[int, int]]  # Each one's lowest and highest value.
    dice: Callable[..., Sequence[int]]
    outcome: Callable[..., str]
    odds: Callable[..., Mapping[str, Fraction]]  # Names every outcome, even one that cannot happen.
    _: KW_ONLY
    optional: Mapping[str, int] = field(default_factory=dict)  # The defaults of options that have one.


@frozen
class Decision:
    """What the table must settle about one combatant before the fight can be over."""

    about: Record
    plight: str  # "Mara is dying"
    outcomes: Mapping[str, str]  # Each one's key, and the words on its button.
    carry_out: Callable[[AnyDraft, str], object]  # Gets the key of the outcome that was chosen.
    refusal: str  # For whatever is tried before it is settled.
    roll: Roll | None = None  # One that may settle it instead.


@frozen
class Scale:
    """What a game measures a map in."""

    space: float = 1  # The usual length of a space.
    in_metres: bool = False  # Otherwise in steps. A map may then have a length of its own.

    def words(self, length: float) -> str:
        return f"{length:g} m" if self.in_metres else f"{length:g} step{'' if length == 1 else 's'}"


@frozen
class Allowance:
    """What the rules give someone in a turn, as they stand now."""

    movement: float | None = None  # In the game's unit. None where it sets no limit.
    actions: int = 1
    gait: Gait = field(default_factory=Gait)
    action_name: str = "action"


@frozen
class Deed:
    """Something that a combatant can do now: a roll to plan, or a request to send."""

    label: str  # Short: "Rifle · 3".
    icon: str  # Lucide's name.
    does: Roll | Request[Any]
    _: KW_ONLY
    help: str = ""
    is_main: bool = False  # It has a button of its own. The rest are under More.
    is_attack: bool = False  # Its roll picks a `TARGET`. The first such is what a click on someone plans.
    asks: str = ""  # A prompt for a text, which takes the place of the request's last argument.
    veiled: str = ""  # Its label in the players' sight, for a foe with secret figures. Else they lack it.


@frozen
class Turns:
    """A game's turn order. `order` is the script that finds it, and returns the ids, first to last."""

    order: Callable[[Play, list[Record]], list[str]]
    _: KW_ONLY
    each_round: Callable[[Any], bool] = lambda _: False  # From the campaign: is it found anew each round?
    start: Callable[[AnyDraft, str], object] = lambda *_: None  # What happens by itself as a turn starts.
    # As play moves on from a turn, and past one that is not taken. Going back and on again repeats these.
    finish: Callable[[AnyDraft, str], object] = lambda *_: None
    skip: Callable[[AnyDraft, str], object] = lambda *_: None
    reminders: Callable[[Any, Any], Iterable[str | Roll]] = lambda *_: ()  # From the record and campaign.
    owed: Callable[[Any, Any], Iterable[Roll]] = lambda *_: ()  # Likewise. Only the GM moves on past these.
    is_down: Callable[[Any, Any], bool] = lambda *_: False  # Likewise. Their turn is skipped.
    end: Callable[[AnyDraft, list[str]], object] = lambda *_: None  # When the encounter ends.
    decision: Callable[[Any], Decision | None] = lambda _: None  # From the record. It holds up that end.
    allowance: Callable[[Any, Any], Allowance] = lambda *_: Allowance()  # From the record and campaign.
    objection: Callable[[Any, Any, Path], str] = lambda *_: ""  # Why they may not take a path, if so.
    moved: Callable[[AnyDraft, str, Path], Iterable[Roll]] = lambda *_: ()  # Returns the rolls that follow.
    placed: Callable[[AnyDraft, str], object] = lambda *_: None  # After the GM puts their token elsewhere.
    stirs: Callable[[AnyDraft, str], object] = lambda *_: None  # As they spend movement, on a map or not.
    # Whether `order` is given secret foes too, and asks and says nothing of them. Otherwise they act last.
    orders_unseen: bool = False
    warnings: Callable[[Any, Any], Iterable[str]] = lambda *_: ()  # What to watch for on others' turns.


@frozen
class Good:
    """Something that can change hands; `amount` of it, if it comes in numbers."""

    key: str
    name: str
    detail: str = ""
    amount: int = 1
    counted: bool = False  # Its name is a plural, so even one shows its number.
    _: KW_ONLY
    entry: Entry | None = field(default=None, compare=False)  # Without one, it is a supply such as coin.
    is_sound: bool = True  # Otherwise it is broken or spoiled.

    @property
    def label(self) -> str:
        return f"{self.name} ×{self.amount}" if self.amount > 1 or self.counted else self.name


@frozen
class Goods:
    """A holder is a record's id, or `STASH`. `move` gets the giver, the taker, a key and an amount."""

    held: Callable[[Any, str], Iterable[Good]]
    move: Callable[[AnyDraft, str, str, str, int], object]
    _: KW_ONLY
    stash: Callable[[Any], str] = lambda _: "Party stash"  # What it is called, from the campaign.
    is_beaten: Callable[[Any], bool] = lambda _: False  # For a game without `Turns`: is this NPC down?


@frozen
class Ware:
    """Something that can be put into a cache or the stash."""

    thing: Entry | str  # Gear, or the name of a supply.
    group: str
    _: KW_ONLY
    # The rest is for a random cache.
    usual: tuple[int, int] = (1, 1)  # The fewest and the most.
    weight: int = 1  # How likely it is within its group.
    comes_with: str = ""  # The name of another ware, such as its ammo.

    @property
    def name(self) -> str:
        return self.thing if isinstance(self.thing, str) else self.thing.name


@frozen
class Fit:
    """How a good would suit a character, or the stash."""

    why: str = ""  # "finesse 3, has 2 ammo M"
    can_use: bool = True
    has_room: bool = True
    need: float = 0  # The greatest is proposed. With none, it is as well in the stash.


@frozen
class LootRules:
    """New things, and who should have them. By default a game has no caches, and loot goes to the stash."""

    wares: Callable[[Any, Content], Iterable[Ware]] = lambda *_: ()  # From the campaign.
    detail: Callable[[Any, Any], str] = lambda *_: ""  # From the campaign and gear, as `Goods.held` words it.
    give: Callable[[AnyDraft, str, Good], object] = lambda *_: None  # To a holder, from nobody.
    # For a holder, changing nothing. It gets the names of all else in the pool too, such as ammo for a gun.
    fit: Callable[[AnyDraft, str, Good, Collection[str]], Fit] = lambda *_: Fit()


_Sections = tuple[tuple[str, tuple[tuple[str, str], ...]], ...]  # A title over (name, text) lines.


@frozen
class StatBlock:
    """An NPC in short, for cards, lists and text."""

    numbers: tuple[tuple[str, str], ...] = ()  # ("Grit", "3")
    tracks: tuple[tuple[str, int, int], ...] = ()  # Name, filled, and in all.
    sections: _Sections = ()
    concept: str = ""  # Who they are, where the figures do not tell.
    to_mark: tuple[tuple[str, int, int], ...] = ()  # Tracks that only paper needs, as a number tells as much.


def titled(sections: Mapping[str, Sequence[tuple[str, str]]]) -> _Sections:
    """A stat block's sections, without the empty ones."""
    return tuple((title, tuple(lines)) for title, lines in sections.items() if lines)


@frozen
class Role:
    """A kind of NPC that the generator makes, with the words that suit it."""

    label: str
    name: Callable[[Chooser[Any, Any]], str]
    looks: Sequence[str]
    motives: Sequence[str]
    quirks: Sequence[str]


BOSS = "Boss"  # A strength beyond the generator's. Alone, it is a fair fight for four, or a little worse.


@frozen
class NpcRules:
    block: Callable[[Any, Any], StatBlock]  # From the NPC and the campaign.
    roles: Mapping[str, Role]
    strengths: Mapping[str, str]  # Weakest first.
    build: Callable[[str, str, Chooser[Any, Any]], Npc]  # Numbers, gear and behaviour, by role and strength.
    passers_by: Sequence[str] = ()  # The roles that one might meet in the street. By default, any.


@frozen
class PlanRoll:
    """How far a faction's plan gets between sessions. Each callable takes the size of the pool first."""

    name: str
    about: str  # How it reads.
    segments: Callable[[int, Shown], int]
    _: KW_ONLY
    standings: str = "Move a standing if the party helped or crossed that faction."
    has_pool: bool = False  # Whether the GM chooses how many dice.
    dice: Callable[[int], Sequence[int]] = lambda _: [6]
    need: Callable[[int], Need] = lambda _: Best()


STARTER_PLAN_ROLL = PlanRoll(
    "Starter roll",
    "The rulebook has no roll for plans, so this is a Starter roll: "
    "on one die, 3 to 5 marks a segment and 6 marks two.",
    lambda _, shown: best_of(shown) // 3,
)


@frozen
class PlayRules:
    basic: BasicRoll
    # All that a record can roll, or with None, the table: from the record and the campaign.
    rolls: Callable[[Any, Any], Iterable[Roll]]
    goods: Goods
    npcs: NpcRules
    watch: Callable[[Any, Any], Mapping[str, str]]  # A character's numbers for the GM's page and CSV.
    _: KW_ONLY
    loot: LootRules = field(default_factory=LootRules)
    turns: Turns | None = None
    scale: Scale | None = None  # Without one, a map is a picture with tokens and fog.
    # From a combatant and the campaign, in an encounter. By default, their `rolls`. Out of turn, for one who
    # holds an action, these are what they can react with.
    deeds: Callable[[Any, Any], Iterable[Deed]] | None = None
    # Ends what depends on someone, as they are deleted, taken out of the fight or taken out of play.
    leave: Callable[[AnyDraft, str], object] = lambda *_: None
    end_session: Callable[[AnyDraft], object] = lambda _: None  # It may refuse, with `NotPossible`.
    plan_roll: PlanRoll = STARTER_PLAN_ROLL
    party_check: Callable[[], Roll] | None = None  # One roll that each of the party makes.


@cache
def play_rules(game_id: str) -> PlayRules:
    rules: PlayRules = game_module(game_id, "play.rules").PLAY
    return rules
