"""Fly By Night's kinds of content, and how tables and forms write them."""

import re
from collections.abc import Iterable

from skybuilder.basics.errors import NotPossible
from skybuilder.basics.words import count, dotted
from skybuilder.games.fly_by_night import content
from skybuilder.games.fly_by_night.content import Item, Playbook, figures
from skybuilder.games.fly_by_night.effect_kind import EFFECTS
from skybuilder.games.fly_by_night.model import DOTS_DRAWN, Level
from skybuilder.games.fly_by_night.notation import phrases, read_action, read_effects, show_effects
from skybuilder.games.fly_by_night.npc import NpcClock, ReadyMade, summarise
from skybuilder.games.fly_by_night.stats import Action, Stat
from skybuilder.model.base import Origin
from skybuilder.model.content import Entry
from skybuilder.packs.asks import WHOLE_ROW, Ask
from skybuilder.packs.kinds import Column, EntryKind, Number, npc_templates
from skybuilder.packs.notation import one_of, optional, plain, several, whole, yes_no

_AMOUNT = r"\+?([0-9]{1,3})(?: ?(?:dots?|d)\b)?"
_DOTS = (
    re.compile(rf"(?P<action>[a-z]+)[ :=(]*{_AMOUNT}\)?"),
    re.compile(rf"{_AMOUNT} ?(?:in )?(?P<action>[a-z]+)"),
)
_CLOCK = re.compile(r"(.+?)[ :]+\(?([0-9]{1,3})\)?(,? \(?damage\)?)?", re.I)
_STARTER = " (Starter)"


def _joined(phrases: Iterable[str]) -> str:
    text = "; ".join(phrases)
    return f"{text};" if "," in text and ";" not in text else text


def _list(
    heading: str, example: str, *synonyms: str, field: str = "", help: str = "", span: int = 0
) -> Column:
    def show(entry: Entry) -> str:
        return _joined(column.value_in(entry))

    column = Column(
        heading, phrases, example, synonyms, field=field, show=show, ask=Ask(help=help, span=span)
    )
    return column


def _dots(text: str) -> dict[Action, int]:
    dots: dict[Action, int] = {}
    for part in several(plain, r"[,;/|\n]| (?:and|&|·) ")(text):
        part = re.sub(r" ?[●•][●• ]*", lambda pips: f" {len(pips[0].replace(' ', ''))}", part).strip(" ○")
        if not (found := _DOTS[0].fullmatch(part) or _DOTS[1].fullmatch(part)):
            raise NotPossible("expected actions with their dots, such as Helm 2, Scramble 1")
        if (action := read_action(found["action"])) in dots:
            raise NotPossible(f"{action.title()} is there twice")
        dots[action] = whole(0, DOTS_DRAWN)(next(filter(str.isdigit, found.groups())))
    return {action: number for action, number in dots.items() if number}


def _harm(text: str) -> tuple[Level, Stat]:
    words = [word for word in re.findall(r"\w+", plain(text)) if word not in ("harm", "to")]
    if len(words) != 2:
        raise NotPossible("expected a level and a stat, such as Major Iron")
    level, stat = reversed(words) if words[0] in tuple(Stat) else words
    return one_of(Level)(level), one_of(Stat)(stat)


def _clocks(text: str) -> list[NpcClock]:
    clocks = []
    for place, phrase in enumerate(phrases(text)):
        if not (found := _CLOCK.fullmatch(phrase)):
            raise NotPossible("expected names with their segments, such as Beaten 6 (damage); Alarm 4")
        size = whole(1, 24)(found[2])
        clocks.append(NpcClock(id=f"c{place}", name=found[1], size=size, damage=bool(found[3])))
    return clocks


def _show_clocks(template: ReadyMade) -> str:
    return _joined(f"{each.name} {each.size}{' (damage)' * each.damage}" for each in template.npc.clocks)


def _loot(text: str) -> list[Item]:
    return [
        Item(
            id=f"i{place}",
            name=name.removesuffix(_STARTER),
            origin=Origin.STARTER if name.endswith(_STARTER) else Origin.YOURS,
        )
        for place, name in enumerate(phrases(text))
    ]


def _show_loot(template: ReadyMade) -> str:
    return _joined(item.name + _STARTER * (item.origin is Origin.STARTER) for item in template.npc.items)


def _effects(example: str) -> Column:
    synonyms = ("bonus", "modifier", "mechanics")
    return Column(
        "Effects",
        read_effects,
        example,
        synonyms,
        show=lambda entry: show_effects(entry.effects),
        ask=Ask(effects=EFFECTS),
    )


def _complications(example: str, field: str = "", help: str = "") -> Column:
    return _list("Complications", example, "moves", "gm moves", field=field, help=help)


def _with_complications(entry: content.Force | content.Discovery) -> str:
    return dotted(figures(entry), count(len(entry.complications), "complication"))


_PLAYBOOK = Column(
    "Playbook",
    str,
    "Sailor",
    ("class", "background"),
    field="playbook_id",
    refers=Playbook,
    ask=Ask(choices={"": "Any playbook"}),
)

KINDS = (
    EntryKind(
        Playbook,
        "playbook",
        ("Stoker", "You have kept worse fires than this one."),
        (
            Column(
                "Dots",
                _dots,
                "Tinker 2, Brawl 1",
                ("action dots", "starting dots", "actions", "starting actions", "action ratings"),
                required=True,
                show=figures,
                ask=Ask(caption=False),
            ),
            Column(
                "Question",
                optional,
                "What did you burn to get here?",
                ("prompt", "asks"),
                ask=Ask(placeholder="What does it ask of its player?", span=WHOLE_ROW),
            ),
            _list(
                "Abilities", "Steel; Full Steam", "special abilities", "ability", "special ability", span=1
            ),
            _list("Contacts", "A Coal Merchant; A Union Clerk", "friends", span=1),
        ),
        detail=figures,
        inherits=("question", "abilities", "contacts"),
    ),
    EntryKind(
        content.Ability,
        "ability",
        ("Dead Reckoning", "You always know roughly where you are."),
        (_PLAYBOOK, _effects("+1d Helm or Study when flying blind")),
        detail=figures,
        plural="abilities",
        inherits=("playbook_id", "effects"),
    ),
    EntryKind(
        content.Contact,
        "contact",
        ("A Harbour Pilot", "Knows every wreck by name."),
        (_PLAYBOOK,),
        inherits=("playbook_id",),
    ),
    EntryKind(
        content.Part,
        "ship part",
        ("Storm Vanes", "They sing before a gale."),
        (_effects("+1d resistance against weather"),),
        detail=figures,
        inherits=("effects",),
    ),
    EntryKind(
        content.Force,
        "force",
        ("The Lamplighters", "They mean to relight every dead star."),
        (
            Column(
                "Non-human",
                yes_no,
                "no",
                ("inhuman",),
                field="inhuman",
                ask=Ask(help="Only a non-human force can be a Patron."),
            ),
            _complications("Demand a tithe of oil; Shine a light on a secret"),
        ),
        detail=_with_complications,
        inherits=("inhuman", "complications"),
    ),
    EntryKind(
        content.Discovery,
        "discovery",
        ("Drifting Chapel", "Its bell rings with nobody at the rope."),
        (
            _complications(
                "Toll for one of the crew; Bar the doors", help="A click on one brings it on the crew."
            ),
        ),
        detail=_with_complications,
        plural="discoveries",
        inherits=("complications",),
    ),
    EntryKind(
        content.ReadyPort,
        "port",
        ("Gallows Siding", "Six platforms, and a rope over each."),
        (
            Column(
                "Trade",
                optional,
                "Sells rope; wants lawyers",
                ("market", "goods"),
                ask=Ask(placeholder="What it sells, and what it wants", span=WHOLE_ROW),
            ),
            Column(
                "Secret",
                optional,
                "The hangman is the mayor.",
                ("secrets", "gm only"),
                ask=Ask(help="It becomes a GM-only passage of the port's page.", span=WHOLE_ROW),
            ),
        ),
        detail=figures,
    ),
    EntryKind(
        content.Job,
        "job",
        ("The Bishop's Porter", "Get it to the palace before the feast."),
        (
            Column("Pay", Number(0, 99, "coin", "coins"), "3", ("coin", "reward", "fee")),
            Column(
                "Cargo",
                optional,
                "Cask of porter",
                ("freight", "load"),
                ask=Ask(help="An item, which is loaded when the crew takes the job."),
            ),
            Column(
                "Twist",
                optional,
                "The bishop is in the cask.",
                ("catch", "secret", "complication"),
                ask=Ask(help="The players never see it.", span=WHOLE_ROW),
            ),
        ),
        detail=figures,
    ),
    EntryKind(content.Trauma, "trauma", ("Sleepless", "You keep every watch.")),
    EntryKind(content.Obligation, "obligation", ("To Repay", "They have not forgotten the sum.")),
    EntryKind(
        Item,
        "item",
        ("Cask of porter", "Travels badly."),
        (
            Column(
                "Cargo",
                Number(0, 99, "units", "unit", "cargo"),
                "2",
                ("units", "size", "load"),
                field="units",
                ask=Ask("Cargo units", "The room that it takes in the hold."),
            ),
            Column("Alcohol", yes_no, "yes", ("drink", "alcoholic")),
            Column(
                "Freight",
                yes_no,
                "yes",
                ("bulk",),
                ask=Ask(help="Freight is offered for the hold, and never as a personal item."),
            ),
        ),
        detail=lambda item: dotted(f"{item.units} cargo", figures(item)),
    ),
    EntryKind(content.Look, "look", ("Soot-streaked", "It never quite washes out.")),
    npc_templates(
        ReadyMade,
        ("Customs officer", "Has a form for that."),
        Column("Fortune dice", whole(0, 20, "d", "dice", "die"), "2d", ("dice", "fortune"), field="npc.dice"),
        Column(
            "Harm", _harm, "Minor Veils", ("damage",), field="npc.level npc.stat", show=lambda t: t.npc.harm
        ),
        Column("Clocks", _clocks, "Beaten 4 (damage); Search 6", field="npc.clocks", show=_show_clocks),
        _complications("Impound the cargo; Ask for papers", "npc.complications"),
        Column(
            "Carries", _loot, "Seal of office", ("items", "loot", "gear"), field="npc.items", show=_show_loot
        ),
        Column("Coin", whole(0, 999, "coin", "coins"), "2", ("money",), field="npc.coin"),
        *(Column(word, optional, field=f"npc.{word.lower()}") for word in ("Look", "Motive", "Quirk")),
        detail=summarise,
    ),
)
