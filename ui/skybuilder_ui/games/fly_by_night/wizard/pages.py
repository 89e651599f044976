"""The pages of the character wizard, other than Actions."""

from skybuilder.games.fly_by_night.content import (
    Ability,
    Contact,
    Force,
    Item,
    Obligation,
    Playbook,
    on_offer,
)
from skybuilder.games.fly_by_night.creation import set_playbook
from skybuilder.games.fly_by_night.inventory import take_out
from skybuilder.games.fly_by_night.model import ITEMS, LOOKS, TERROR, Skyfarer
from skybuilder_ui.games.fly_by_night.abilities import Abilities, brings_someone
from skybuilder_ui.games.fly_by_night.advance_dialog import advance_dialog
from skybuilder_ui.games.fly_by_night.advances import Advances
from skybuilder_ui.games.fly_by_night.desk import CrewDesk
from skybuilder_ui.games.fly_by_night.gear import Possessions
from skybuilder_ui.games.fly_by_night.pickers import RecordPicker, entry_row, one_of
from skybuilder_ui.games.fly_by_night.stat_cards import Stats
from skybuilder_ui.games.fly_by_night.story import question
from skybuilder_ui.games.fly_by_night.tracks import counter
from skybuilder_ui.games.fly_by_night.traumas import trauma_card
from skybuilder_ui.games.fly_by_night.wizard.looks import Looks
from skybuilder_ui.packs.sheet_panel import PackPanel
from skybuilder_ui.views.identity import Identity
from skybuilder_ui.views.step_page import Progress, StepPage
from skybuilder_ui.widgets.buttons import Button
from skybuilder_ui.widgets.cards import Card, frame
from skybuilder_ui.widgets.fields import captioned
from skybuilder_ui.widgets.layout import boxed, column, row
from skybuilder_ui.widgets.text import Label


def playbook_page(desk: CrewDesk) -> StepPage[Skyfarer]:
    page: StepPage[Skyfarer] = StepPage(
        desk,
        "Choose a playbook",
        "Who you were before the sky. It gives your first dots, and your abilities and contacts.",
    )

    def opened(who: Skyfarer) -> list[Ability]:
        book = who.playbook
        return [each for each in on_offer(desk.content, Ability, book) if book.opens(each)] if book else []

    preview = Card(
        "Its abilities: you start with one",
        page.rows(opened, lambda each: boxed(column(entry_row(each), None)), columns=2, gap=10),
    )
    page.add(page.embed(one_of(desk, Playbook, "playbook", put=set_playbook)), page.only_if(preview, opened))
    return page


def ability_page(desk: CrewDesk) -> StepPage[Skyfarer]:
    page: StepPage[Skyfarer] = StepPage(
        desk, "Choose a special ability", "Take one from your playbook. Advances can bring you the others."
    )
    page.add(page.embed(one_of(desk, Ability, "ability", 2)))
    grants = Card("What it brings", page.embed(Abilities(desk, only_grants=True)))
    page.add(page.only_if(grants, lambda who: any(map(brings_someone, who.abilities))))
    return page


def contact_page(desk: CrewDesk) -> StepPage[Skyfarer]:
    page: StepPage[Skyfarer] = StepPage(
        desk, "Choose a contact", "Someone in port who will open the door to you."
    )
    page.add(page.embed(one_of(desk, Contact, "contact", 2)))
    return page


def _packed(who: Skyfarer) -> Progress:
    items, looks = len(who.personal_items), len(who.looks)
    return f"{looks} of {LOOKS} looks, {items} of {ITEMS} items", items + looks, ITEMS + LOOKS


def items_page(desk: CrewDesk) -> StepPage[Skyfarer]:
    page: StepPage[Skyfarer] = StepPage(
        desk, "Pack your bag", "Two words for how you look, and three personal items. Anything goes.", _packed
    )
    items = RecordPicker(
        desk,
        Item,
        lambda who: who.personal_items,
        lambda who, item: who.items.append(item.model_copy(update={"personal": True})),
        lambda who, item: take_out(who.items, item.id),
    )
    packs = page.embed(PackPanel(desk))
    page.add(
        page.embed(Looks(desk)),
        row(Label("Personal items", "heading"), None, packs.notice),
        page.embed(items),
        packs,
    )
    return page


def force_page(desk: CrewDesk) -> StepPage[Skyfarer]:
    page: StepPage[Skyfarer] = StepPage(
        desk,
        "What binds you?",
        "Each of the crew has an obligation to an Indomitable Force, one of the great powers of the sky.",
    )
    page.add(
        Label("Your obligation", "heading"),
        page.embed(one_of(desk, Obligation, "obligation")),
        Label("The force that you owe it to", "heading"),
        page.embed(one_of(desk, Force, "force")),
    )
    return page


def name_page(desk: CrewDesk) -> StepPage[Skyfarer]:
    page: StepPage[Skyfarer] = StepPage(
        desk, "Sign the ship's book", "A name, pronouns and a little of your past."
    )
    page.add(page.embed(Identity(desk)), Card("Your playbook asks", *question(page)))
    return page


def in_play_page(desk: CrewDesk) -> StepPage[Skyfarer]:
    page: StepPage[Skyfarer] = StepPage(
        desk,
        "Already in play?",
        "Copy in what a paper sheet has gained since creation. A new character skips this.",
    )
    numbers = (
        captioned(name, counter(page, name, field, most))
        for name, field, most in (
            ("Terror", "terror", TERROR - 1),
            ("XP", "xp", 99),
            ("Purse", "purse", 99),
            ("Traumas owed", "traumas_owed", 8),
        )
    )
    earned = Button("Add an advance…", lambda: advance_dialog(desk, page.record_id, paid=False), "small")
    page.add(
        frame("card", row(*numbers, None, gap=28, margin=12)),
        row(
            (page.embed(Advances(desk, earned)), 1),
            (trauma_card(page), 1),
            gap=10,
        ),
        page.embed(Stats(desk)),
        page.embed(Possessions(desk)),
        Card("Special abilities", page.embed(Abilities(desk))),
    )
    return page
