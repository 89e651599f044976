"""What is saved: the crew, their ship, their reputation and the house rules."""

from collections.abc import Sequence
from enum import StrEnum
from typing import Annotated, ClassVar

from pydantic import Field, NonNegativeInt

from skybuilder.basics.errors import NotPossible
from skybuilder.basics.words import shortened, signed
from skybuilder.engine.draft import Draft
from skybuilder.games.fly_by_night.content import (
    Ability,
    Contact,
    Discovery,
    Dots,
    Force,
    Item,
    Job,
    Look,
    Obligation,
    Part,
    Playbook,
    Trauma,
)
from skybuilder.games.fly_by_night.effects import Procedure, Rule, procedures
from skybuilder.games.fly_by_night.stats import ACTIONS, Action, Duty, Stat
from skybuilder.model.base import Model, Origin, new_id
from skybuilder.model.campaign import Campaign, Character, Npc, Record, Status, World
from skybuilder.model.house_rules import HouseRules, Setting
from skybuilder.model.notebook import MOST_STANDING
from skybuilder.model.plans import PlanStep

FREE_DOTS, STARTING_CAP, ADVANCE_CAP, DOTS_DRAWN = 4, 2, 3, 4
ITEMS, LOOKS = 3, 2
TERROR = 8
STARTING_PARTS, PART_SLOTS, PART_CLOCK, HULL_CLOCK, CAPACITY = 2, 5, 4, 12, 12
MOST_REPUTATION = MOST_STANDING


class Rules(HouseRules):
    xp_clock: Annotated[
        int, Setting("XP clock", "The XP that an advance costs.", Origin.RULING, 2, 12, group="Crew")
    ] = 8
    retire_at: Annotated[
        int,
        Setting(
            "Traumas before retiring",
            "The sheet suggests retiring at this many. 0 never does.",
            Origin.RULING,
            0,
            8,
            group="Crew",
        ),
    ] = 4
    starting_coin: Annotated[
        int,
        Setting(
            "Starting coin",
            "Aboard a new ship, or in the purse of a new character who has no ship.",
            Origin.RULING,
            0,
            CAPACITY,
            group="Ship",
        ),
    ] = 2
    starting_supplies: Annotated[
        int, Setting("Starting supplies", "In a new ship's hold.", Origin.RULING, 0, CAPACITY, group="Ship")
    ] = 4
    travel_supplies: Annotated[
        int,
        Setting(
            "Supplies per travel roll", "What each travel roll uses up.", Origin.RULING, 0, 4, group="Ship"
        ),
    ] = 1
    supply_lot: Annotated[
        int,
        Setting(
            "Supplies per shopping roll",
            "The most that one price buys.",
            Origin.RULING,
            1,
            CAPACITY,
            group="Ship",
        ),
    ] = 4


class Level(StrEnum):
    MINOR = "minor"
    MAJOR = "major"
    DEADLY = "deadly"


class Harm(Model):
    stat: Stat
    level: Level
    text: str = ""

    @property
    def label(self) -> str:
        return f"{self.level.title()} {self.stat.title()}" + (f": {self.text}" if self.text else "")

    @property
    def cost(self) -> str:
        return "−1d" if self.level is Level.MINOR else "needs help"

    @property
    def in_words(self) -> str:
        return f"{self.level} {self.stat.title()} harm" + (
            f" ({shortened(self.text, 36)})" if self.text else ""
        )


class Advance(Model):
    """A dot or an ability. One copied in from paper has no price."""

    id: str = Field(default_factory=new_id)
    gain: Action | Ability
    price: NonNegativeInt = 0
    paid: NonNegativeInt = 0
    story: str = ""

    @property
    def label(self) -> str:
        return self.gain.name if isinstance(self.gain, Ability) else f"+1 {self.gain.title()}"

    @property
    def about(self) -> str:
        return self.story or (f"For {self.paid} XP." if self.price else "Copied in from paper.")


class PlannedAdvance(PlanStep):
    gain: Action | Ability
    rating: NonNegativeInt = 0  # What a dot would bring its action to.


class Boost(Model):
    """Dice from a setup, a drink or advice, kept until a roll uses them. With no `helps`, any roll can."""

    id: str = Field(default_factory=new_id)
    source: str
    dice: int = 1
    helps: list[Action | Stat] = []
    when: str = ""

    @property
    def label(self) -> str:
        return f"{self.source} {signed(self.dice)}d"

    def fits(self, rolled: Action | Stat | None) -> bool:
        """None is a roll of no action, such as Powerful Words. Helping every action is helping any roll."""
        return not self.helps or rolled in self.helps or set(self.helps) == set(Action)


class Skyfarer(Character):
    playbook: Playbook | None = None
    answer: str = ""
    dots: Dots = {}  # The free dots of creation.
    ability: Ability | None = None
    contact: Contact | None = None
    looks: list[Look] = []
    items: list[Item] = []
    force: Force | None = None
    obligation: Obligation | None = None
    advances: list[Advance] = []
    plan: list[PlannedAdvance] = []
    harm: list[Harm] = []
    terror: NonNegativeInt = 0
    traumas: list[Trauma] = []
    traumas_owed: NonNegativeInt = 0
    xp: NonNegativeInt = 0  # All that is unspent: each full clock's worth is an advance owed.
    purse: NonNegativeInt = 0
    boosts: list[Boost] = []

    @property
    def title(self) -> str:
        return self.name.strip() or f"Unnamed {self.playbook.name if self.playbook else self.noun}"

    @property
    def down(self) -> str:
        """Why they cannot act, or nothing. A ruling: whoever passes out wakes once their trauma is chosen."""
        if self.status is Status.DEAD:
            return f"{self.title} is dead."
        return f"{self.title} has passed out. Choose their trauma to wake them." if self.traumas_owed else ""

    def require_awake(self) -> None:
        if self.down:
            raise NotPossible(self.down)

    def require_alive(self) -> None:
        if self.status is Status.DEAD:
            raise NotPossible(self.down)

    @property
    def abilities(self) -> list[Ability]:
        gains = (self.ability, *(advance.gain for advance in self.advances))
        return [gain for gain in gains if isinstance(gain, Ability)]

    @property
    def personal_items(self) -> list[Item]:
        return [item for item in self.items if item.personal]

    @property
    def dots_left(self) -> int:
        return FREE_DOTS - sum(self.dots.values())

    def playbook_dots(self, action: Action) -> int:
        return self.playbook.dots.get(action, 0) if self.playbook else 0

    def starting_rating(self, action: Action) -> int:
        return self.playbook_dots(action) + self.dots.get(action, 0)

    def rating(self, action: Action) -> int:
        return self.starting_rating(action) + sum(advance.gain is action for advance in self.advances)

    def stat_dice(self, stat: Stat) -> int:
        """Resistance: a die for each of the stat's actions that has a dot."""
        return sum(self.rating(action) > 0 for action in ACTIONS[stat])

    def harm_in(self, stat: Stat, level: Level) -> Harm | None:
        return next((harm for harm in self.harm if (harm.stat, harm.level) == (stat, level)), None)

    def procedure(self, rule: Rule) -> Procedure | None:
        return next((p for ability in self.abilities for p in procedures(ability.effects, rule)), None)

    def may_take(self, entry: Ability | Contact) -> bool:
        return self.playbook is None or self.playbook.opens(entry)


class Fitting(Model):
    """One part aboard, in a slot or in the hold. `original` marks one chosen at creation."""

    id: str = Field(default_factory=new_id)
    part: Part
    fitted: bool = True
    original: bool = False
    damage: NonNegativeInt = 0
    wrecked: bool = False  # Its clock has filled, and has not been emptied since.
    patched: bool = False  # A temporary repair keeps it working, though it is broken.

    @property
    def broken(self) -> bool:
        return self.damage >= PART_CLOCK or (self.wrecked and self.damage > 0)

    @property
    def out_of_action(self) -> bool:
        return self.broken and not self.patched

    @property
    def condition(self) -> str:
        """'out of action', 'patched', or nothing for one that is sound."""
        if not self.broken:
            return ""
        return "patched" if self.patched else "out of action"


class Ship(Record):
    noun: ClassVar[str] = "ship"

    look: str = ""
    parts: list[Fitting] = []
    cargo: list[Item] = []
    supplies: NonNegativeInt = 0
    coin: NonNegativeInt = 0
    damage: NonNegativeInt = 0

    @property
    def fitted(self) -> list[Fitting]:
        return [fitting for fitting in self.parts if fitting.fitted]

    @property
    def spares(self) -> list[Fitting]:
        return [fitting for fitting in self.parts if not fitting.fitted]

    @property
    def original_parts(self) -> list[Part]:
        return [fitting.part for fitting in self.parts if fitting.original]

    @property
    def load(self) -> int:
        return self.supplies + len(self.spares) + sum(item.units for item in self.cargo)

    @property
    def cargo_space(self) -> int:
        return self._space(Rule.CARGO_SPACE)

    @property
    def coin_space(self) -> int:
        return self._space(Rule.COIN_SPACE)

    @property
    def working(self) -> list[Part]:
        return [fitting.part for fitting in self.fitted if not fitting.out_of_action]

    def procedure(self, rule: Rule) -> Procedure | None:
        return next((p for part in self.working for p in procedures(part.effects, rule)), None)

    def _space(self, rule: Rule) -> int:
        working = (effect for part in self.working for effect in part.effects)
        return CAPACITY * max((effect.amount for effect in procedures(working, rule)), default=1)


class Standing(Model):
    """`gifts` is what each character's abilities really added, so that it can be taken back."""

    force: Force
    reputation: int = 0
    gifts: dict[str, int] = {}

    @property
    def id(self) -> str:
        return self.force.id


class SecretStanding(Standing):
    """One that only the GM knows of. No character is tied to it, even one who names the same force."""

    @property
    def id(self) -> str:
        return f"secret-{self.force.id}"


class ContactLink(Model):
    """It holds for as long as the character has that contact."""

    contact: str
    npc: str


class Meeting(StrEnum):
    SPIED = "spied"
    INVESTIGATING = "investigating"
    HAZARD = "hazard"


class Sighting(Model):
    discovery: Discovery
    meeting: Meeting
    scene: str = ""  # The id of the encounter that was opened for it.


LONGEST_VOYAGE = 24
Segments = Annotated[int, Field(ge=1, le=LONGEST_VOYAGE)]
Across = Annotated[int, Field(ge=0, le=100)]  # Hundredths of the chart's width or height.


class Port(Model):
    """Where a place lies on the chart. Its id is that of its page, which has its name and who knows it."""

    id: str
    x: Across = 50
    y: Across = 50


class Route(Model):
    """Between two ports, either way."""

    start: str
    end: str
    length: Segments = 8
    planned: Discovery | None = None


class Waypoint(Model):
    port: str
    at: int  # The progress at which the ship is there. Below 0 for one that lay astern at the outset.


class Journey(Model):
    destination: str  # For a port, the players' last name for it. `ports.destination` has the present one.
    port: str = ""  # Empty for a destination that was typed.
    waypoints: list[Waypoint] = []
    planned: Discovery | None = None
    distance: int = Field(default=8, ge=0, le=LONGEST_VOYAGE)  # 0 if the ship was put in port by hand.
    progress: NonNegativeInt = 0
    sighting: Sighting | None = None  # The discovery that holds the ship up.
    met: list[str] = []

    @property
    def arrived(self) -> bool:
        return self.progress >= self.distance


class Pastime(StrEnum):
    ART = "art"
    COMFORT = "comfort"


class Skies(World):
    ship: Ship | None = None
    laid_up: list[Ship] = []  # Those that the crew has given up.
    standings: list[Standing] = []
    secret_standings: list[SecretStanding] = []
    shelved_forces: dict[str, Standing] = {}  # By the id of a page that was deleted, or changed its kind.
    contacts: dict[str, ContactLink] = {}  # By character. It stays here when they are sent elsewhere.
    journey: Journey | None = None
    ports: list[Port] = []
    routes: list[Route] = []
    jobs: list[Job] = []  # Those in hand.
    captain: str = ""
    posts: dict[Duty, str] = {}  # The id of whoever holds each position.
    pastimes: dict[str, Pastime] = {}
    stash: list[Item] = []  # What the crew shares while it has no ship.
    stash_coin: NonNegativeInt = 0

    @property
    def launched(self) -> Ship | None:
        return self.ship if self.ship and not self.ship.is_draft else None

    def records(self) -> Sequence[Record]:
        return [self.ship] if self.ship else []

    def shelved(self) -> list[Ship]:
        return self.laid_up


CrewCampaign = Campaign[Skyfarer, Skies, Rules]
CrewDraft = Draft[Skyfarer, Skies, Rules]


def awake(campaign: CrewCampaign) -> list[Skyfarer]:
    """Those of the party who can act. To read only."""
    return [who for who in campaign.party() if not who.down]


def contact_npc(campaign: CrewCampaign, who: Skyfarer) -> Npc | None:
    """Who their contact is, if the campaign's viewer knows."""
    link = campaign.world.contacts.get(who.id)
    if not (link and who.contact and link.contact == who.contact.id):
        return None
    return next((npc for npc in campaign.npcs if npc.id == link.npc), None)


def contact_ties(npc: Npc, campaign: CrewCampaign) -> list[tuple[str, str]]:
    """The id of each character whose contact they are, and what that contact is called."""
    return [
        (who.id, f"Their contact, {who.contact.name}")
        for who in campaign.characters
        if who.contact and (linked := contact_npc(campaign, who)) and linked.id == npc.id
    ]


def named_contact(campaign: CrewCampaign, who: Skyfarer) -> Contact | None:
    """To print: "Inspector Vane (An Unwavering Official)"."""
    contact, npc = who.contact, contact_npc(campaign, who)
    if contact is None or npc is None or npc.title == contact.name:
        return contact
    return contact.model_copy(update={"name": f"{npc.title} ({contact.name})"})
