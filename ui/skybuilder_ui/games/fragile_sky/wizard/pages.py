"""The wizard's pages."""

from skybuilder.basics.words import dotted, listed
from skybuilder.games.fragile_sky.actions import choices
from skybuilder.games.fragile_sky.content import (
    STANDARD_AMMO,
    Ammo,
    Fault,
    Item,
    Skill,
    Trait,
    Tree,
    Weapon,
    offered,
)
from skybuilder.games.fragile_sky.effects import Approach
from skybuilder.games.fragile_sky.model import FEWEST_FAULTS, STARTING_TRAITS, Survivor
from skybuilder.games.fragile_sky.wording import USES
from skybuilder_ui.games.fragile_sky.advances import Advances
from skybuilder_ui.games.fragile_sky.desk import SkyDesk
from skybuilder_ui.games.fragile_sky.entries import by_approach
from skybuilder_ui.games.fragile_sky.gear import SlotEditor
from skybuilder_ui.games.fragile_sky.vitals import Vitals
from skybuilder_ui.games.fragile_sky.wizard.entry_picker import EntryPicker
from skybuilder_ui.views.identity import Identity
from skybuilder_ui.views.step_page import Progress, StepPage, so_many
from skybuilder_ui.widgets.buttons import Segments
from skybuilder_ui.widgets.cards import Card
from skybuilder_ui.widgets.fields import LineField, TextArea
from skybuilder_ui.widgets.layout import row
from skybuilder_ui.widgets.text import Label, hint

Page = StepPage[Survivor, SkyDesk]


def name_page(desk: SkyDesk) -> Page:
    page: Page = StepPage(
        desk, "Who are you?", "An ordinary person on Catalina, a planet broken by the skyfall."
    )
    story = TextArea("Story", "Where were you when the sky fell? Who did you lose? Why this squad?", lines=7)
    page.add(
        page.embed(Identity(desk)),
        Card(
            "Story",
            page.typed(story, lambda s: s.story, choices.type_story),
            hint("It prints under your name."),
        ),
    )
    return page


def traits_page(desk: SkyDesk) -> Page:
    def progress(survivor: Survivor) -> Progress:
        return so_many(len(survivor.starting_traits), STARTING_TRAITS, "chosen")

    def blank(name: str) -> Trait:
        return Trait(name=name, approach=min(Approach, key=page.subject.score))

    blurb = "Take four, at most two in one approach. Each adds a die; odds are for a normal check."
    page = StepPage(desk, "Choose your traits", blurb, progress)
    EntryPicker(
        page,
        "Traits",
        Trait,
        offer=lambda: by_approach(offered(desk.content, Trait)),
        blank=blank,
        group=lambda trait: f"{trait.approach.label} · {USES[trait.approach]}",
    )
    return page


def faults_page(desk: SkyDesk) -> Page:
    def progress(survivor: Survivor) -> Progress:
        chosen = len(survivor.faults)
        if chosen > FEWEST_FAULTS:
            return f"{chosen} chosen", chosen, FEWEST_FAULTS
        return so_many(chosen, FEWEST_FAULTS, "chosen")

    blurb = "Two or more things that make you hard to live with. They carry no numbers, and stay for good."
    page = StepPage(desk, "Own up to your faults", blurb, progress)
    EntryPicker(
        page,
        "Faults",
        Fault,
        offer=lambda: offered(desk.content, Fault),
        blank=lambda name: Fault(name=name),
        columns=4,
    )
    return page


def skill_page(desk: SkyDesk) -> Page:
    def tree(skill: Skill) -> str:
        about = desk.content.named(Tree, skill.tree)
        return dotted(skill.tree, about.text.rstrip(".") if about else "")

    page: Page = StepPage(
        desk, "Pick a skill", "One tier I skill, which opens its tree's tier II. +1D is one more die to roll."
    )
    EntryPicker(
        page,
        "Skills",
        Skill,
        offer=lambda: [skill for skill in offered(desk.content, Skill) if skill.tier == 1],
        blank=lambda name: Skill(name=name, tree=""),
        group=tree,
        columns=2,
    )
    return page


def gun_page(desk: SkyDesk) -> Page:
    blurb = "Any common gun. You roll the approach that it names, and lose dice beyond its range in steps."
    page: Page = StepPage(desk, "Take a gun", blurb)
    kinds: dict[Ammo | None, str] = {ammo: ammo.label for ammo in STANDARD_AMMO}
    ammo = page.showing(Segments(kinds, None, "Starting ammo"), lambda s: s.kit.ammo)
    ammo.picked.connect(lambda kind: desk.send(choices.choose_ammo.request(page.record_id, kind), ammo))
    page.add(
        row(
            Label("Your 3 ammo", "caps"), ammo, (hint("It follows the gun, unless you change it."), 1), gap=12
        )
    )
    EntryPicker(
        page,
        "Guns",
        Weapon,
        offer=lambda: [weapon for weapon in offered(desk.content, Weapon) if weapon.ammo],
        blank=lambda name: Weapon(name=name, ammo=Ammo.M, range=10, slots=2),
        group=lambda gun: "Common" if gun.common else "Rare: only if the GM allows it",
        columns=2,
    )
    return page


def gear_page(desk: SkyDesk) -> Page:
    def items(issue: str) -> list[Item]:
        return [item for item in offered(desk.content, Item) if item.issue == issue]

    standard = listed(item.name.lower() for item in items("standard"))
    page: Page = StepPage(
        desk, "Pack your bag", f"Everyone has a {standard}. Add a memento and one more item."
    )
    memento = LineField("Memento", "A photograph, a key, a ring…")
    page.typed(memento, lambda s: s.kit.memento, choices.choose_memento)
    page.add(
        Card("Memento", memento, hint("Something you would go back for. It takes no slot.")),
        Label("One more item", "caps"),
    )
    EntryPicker(
        page,
        "Items",
        Item,
        offer=lambda: items("optional"),
        blank=lambda name: Item(name=name),
    )
    return page


def in_play_page(desk: SkyDesk) -> Page:
    blurb = "Skip this for a new character. For one on paper, copy in the levels, harm and gear."
    page: Page = StepPage(desk, "Already in play?", blurb)
    page.add(page.embed(Advances(desk)), page.embed(Vitals(desk)), page.embed(SlotEditor(desk)))
    return page


PAGES = {
    "name": name_page,
    "traits": traits_page,
    "faults": faults_page,
    "skill": skill_page,
    "gun": gun_page,
    "gear": gear_page,
    "in-play": in_play_page,
}
