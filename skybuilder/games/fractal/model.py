"""A Fractal character and NPC, the stash, and the house rules."""

from enum import StrEnum, auto
from typing import Annotated

from pydantic import Field, NonNegativeInt

from skybuilder.games.fractal.content import (
    Category,
    ExtraIdea,
    FlawIdea,
    Hindrance,
    NegativeTag,
    ThemeIdea,
    Wound,
    link,
    settings_on_offer,
)
from skybuilder.model.base import Model, Origin, new_id
from skybuilder.model.campaign import Campaign, Character, Npc, World
from skybuilder.model.content import Entry, NpcTemplate
from skybuilder.model.house_rules import HouseRules, Setting
from skybuilder.model.plans import PlanStep

MOST_THEMES = 4
MOST_TAGS = 6
MOST_EXTRAS = 6
FULL_TRACK = 3  # Of xp, and of cracks.
NEW_THEME_TAGS = 3  # For a theme gained in play.
SESSION_GRIT = 2
SESSION_OPTIONS = 2
LONGEST_TRACK = 24
MOST_MARKS = 999

_WORDS = set(Entry.model_fields) - {"id"}

Marks = Annotated[int, Field(ge=0, le=MOST_MARKS)]
TrackLength = Annotated[int, Field(ge=1, le=LONGEST_TRACK)]


class Tag(Model):
    id: str = Field(default_factory=new_id)
    name: str = ""
    favored: bool = False


class Theme(Entry):
    """As first written. `growth.themes` gives it with the tags that it has gained since."""

    category: Category
    tags: list[Tag] = []
    flaw: str = ""
    xp: Marks = 0
    cracks: Marks = 0
    example: ThemeIdea | None = None  # The one that it draws on, as that was when taken.

    @property
    def borrows(self) -> bool:
        """Whether any of its example's words are left in it."""
        idea, words = self.example, {self.name, self.text, self.flaw, *(tag.name for tag in self.tags)} - {""}
        return bool(idea and words & {idea.name, idea.text, *idea.tags, *idea.flaws})

    @property
    def title(self) -> str:
        return self.name.strip() or f"Unnamed {self.category.value}"

    @property
    def written_tags(self) -> list[Tag]:
        """The wizard keeps a blank tag for each field that is still empty."""
        return [tag for tag in self.tags if tag.name.strip()]


class ExtraTag(Entry):
    xp: Marks = 0
    given_up: bool = False  # Kept only while an advance refers to it.
    source: str = ""  # The id of the pack's entry, which outlasts a change of name.

    @classmethod
    def of(cls, idea: Entry) -> "ExtraTag":
        return cls(**idea.model_dump(include=_WORDS), source=link(idea))

    def offered(self) -> ExtraIdea:
        return ExtraIdea(**self.model_dump(include=_WORDS), id=self.source or self.id)


def follow(held: ExtraTag | Hindrance, source: Entry) -> None:
    """For an extra tag or a hindrance, which keeps its id and its marks."""
    for name, value in source:
        if name not in ("id", "kind"):
            setattr(held, name, value)
    held.source = link(source)


class Gain(StrEnum):
    NEW_TAG = "new-tag"
    SWAP = "swap"
    FAVOR = "favor"
    REPLACE = "replace"
    PROMOTE = "promote"
    FAVOR_EXTRA = "favor-extra"


class Advance(Model):
    id: str = Field(default_factory=new_id)
    gain: Gain
    target: str  # The id of the theme or extra tag that paid for it.
    summary: str
    paid: Marks = 0  # Cracks for a replacement, else xp.
    copied: bool = False  # Earned on paper, so nothing was due here.
    old_tag: str = ""  # The id of the tag that is swapped out or favored.
    tag: Tag | None = None
    theme: Theme | None = None


class PlannedAdvance(PlanStep):
    gain: Gain
    target: str  # The id of the theme or extra tag that is to pay for it.
    target_name: str  # For when that is gone, or is itself only planned.
    name: str = ""  # Of the new tag.
    old_tag: Tag | None = None  # The one to swap out or favor.
    theme: Theme | None = None


class Outcome(StrEnum):
    THEME_XP = auto()
    EXTRA_XP = auto()
    MEND = auto()
    CRACK = auto()


class Reflection(Model):
    """One end-of-session option, and the theme or extra tag that it is for."""

    outcome: Outcome
    target: str


class Hero(Character):
    concept: str = ""
    story: str = ""
    starting_themes: list[Theme] = []
    advances: list[Advance] = []
    plan: list[PlannedAdvance] = []
    picks: list[Reflection] = []  # Made on a phone, and waiting for the session's end.
    extras: list[ExtraTag] = []
    hindrances: list[Hindrance] = []
    grit: Marks = SESSION_GRIT
    tokens: dict[str, NonNegativeInt] = {}  # By the name of the currency.


class Foe(Npc):
    """Ours: the rulebook gives NPCs no rules."""

    concept: str = ""
    knacks: list[Tag] = []  # Its tags in the game's sense; `tags` are for the roster's search.
    threats: list[Hindrance] = []  # What it inflicts.
    track: TrackLength = 4
    marked: Marks = 0
    hindrances: list[Hindrance] = []
    extras: list[ExtraTag] = []  # What can be taken from it.
    tokens: dict[str, NonNegativeInt] = {}

    @property
    def is_overcome(self) -> bool:
        return self.marked >= self.track


class FoeTemplate(NpcTemplate):
    npc: Foe


class Stash(World):
    extras: list[ExtraTag] = []
    tokens: dict[str, NonNegativeInt] = {}


Figure = Hero | Foe
Holder = Hero | Foe | Stash
AnyEntry = Annotated[
    ThemeIdea | FlawIdea | ExtraIdea | Wound | NegativeTag | FoeTemplate, Field(discriminator="kind")
]


class Rules(HouseRules):
    setting: Annotated[
        str,
        Setting(
            "Setting",
            "Pick one or name your own. Starter examples for other settings are then left out.",
            Origin.RULING,
            high=60,
            group="Campaign",
            suggestions=settings_on_offer,
        ),
    ] = ""
    pitch: Annotated[
        str,
        Setting(
            "Pitch",
            "What the story is about, in a few sentences. Players read it as their wizard opens.",
            Origin.RULING,
            high=1000,
            group="Campaign",
        ),
    ] = ""
    starting_themes: Annotated[
        int,
        Setting(
            "Starting themes",
            "Fewer for beginners, more for veterans.",
            Origin.RULEBOOK,
            1,
            MOST_THEMES,
            group="Creation",
        ),
    ] = 3
    starting_tags: Annotated[
        int,
        Setting("Starting tags", "For each starting theme.", Origin.RULEBOOK, 1, MOST_TAGS, group="Creation"),
    ] = 3
    currencies: Annotated[
        list[str],
        Setting(
            "Extra currencies",
            "Tokens that every sheet counts beside Grit, such as Mana, Clues or Strings.",
            Origin.RULEBOOK,
            group="Play",
        ),
    ] = []
    worst_wound_only: Annotated[
        bool,
        Setting(
            "Only the worst wound counts",
            "Otherwise the dice lost to several wounds add up.",
            Origin.RULING,
            group="Play",
        ),
    ] = False
    grit_per_roll: Annotated[
        int,
        Setting("Grit per roll", "The most that one roll may take.", Origin.RULING, 1, 9, group="Play"),
    ] = 1


FractalCampaign = Campaign[Hero, Stash, Rules]
