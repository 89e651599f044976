"""Twin campaigns that differ only in secrets, and all that the players can get from one."""

import json
import re
from random import Random
from typing import get_args, get_origin

import pypdfium2

from skybuilder.app.new_campaigns import example_campaign
from skybuilder.app.offers import offers
from skybuilder.app.outlets import recap
from skybuilder.app.players_screen import PlayersScreen, ScreenChoice
from skybuilder.app.screen_text import screen_text
from skybuilder.app.search import TextSearch
from skybuilder.engine.table import view
from skybuilder.exports.discord import recap_parts, record_parts
from skybuilder.exports.obsidian import as_note
from skybuilder.exports.pdf import make_pdf
from skybuilder.exports.recap_formats import as_markdown
from skybuilder.exports.spreadsheet import as_csv
from skybuilder.journal.entry import Happening
from skybuilder.journal.search import JournalSearch
from skybuilder.model.base import Model
from skybuilder.model.board import Clock, Encounter
from skybuilder.model.campaign import Npc, ToPlayers
from skybuilder.model.content import NpcTemplate
from skybuilder.model.notebook import Audience, Page, Passage
from skybuilder.model.viewer import PLAYERS
from skybuilder.play import encounters
from skybuilder.play.caches import add_cache, random_finds
from skybuilder.play.rolling import Rolling
from skybuilder.play.rules import play_rules
from skybuilder.play.steps import Question
from skybuilder.printing.paper import Paper
from skybuilder.storage.sky_format import decode, encode
from tests.support.exports import character_file, order, write_ups
from tests.support.pdf import carried
from tests.support.random_play import answer_and_throw, any_answer

MARK = "ZZ"  # In every secret text of the second twin.


def outlets(table):
    """By name, everything that reaches the players."""
    seen = view(table, PLAYERS)
    ids = [record.id for record in seen.campaign.records()]
    told = recap(table, table.campaign.session)
    written = list(write_ups(table, ids))
    pdf = make_pdf([order(table, ids)], Paper.A4).pdf
    search = TextSearch(seen, JournalSearch(table.journal))
    return {
        "view": seen.campaign.model_dump_json(),
        "states": [seen.state(npc.id) for npc in seen.campaign.npcs],
        "journal": [entry.model_dump_json(exclude={"at"}) for entry in seen.latest_entries()],
        "recap": (as_markdown(told), recap_parts(told)),
        "sheets": [record_parts(each) for each in written],
        "markdown": as_note(written),
        "csv": as_csv(written).decode(),
        "pdf": _printed(pdf),
        "attachment": _without_stamps(carried(pdf)),
        "sent": [_without_stamps(character_file(table, each.id)) for each in seen.campaign.characters],
        "notebook": [page.model_dump_json() for page in seen.notebook.pages],
        "mentions": [seen.mentions(key) for key in (*ids, *(page.id for page in seen.notebook.pages))],
        "search": [search.find(words) for words in (MARK, "harbour", "stranger", "something")],
        "screen": _on_screen(table),
        "actions": [offer.title for key in ids for offer in offers(seen, key)],
    }


def _on_screen(table):
    """The players' screen as it follows play, and with each page and face that the players know."""
    seen, screen = view(table, PLAYERS), PlayersScreen(table)
    table.listeners.remove(screen.refresh)
    pages = [ScreenChoice("page", page.id) for page in seen.notebook.pages]
    faces = [ScreenChoice("portrait", npc.id) for npc in seen.campaign.npcs]
    shown = [screen.show(choice) or screen.content() for choice in (ScreenChoice(), *pages, *faces)]
    return [(repr(each), screen_text(each)) for each in shown]


def _printed(pdf):
    """Its words, read in one go, which is much quicker than letter by letter."""
    with pypdfium2.PdfDocument(pdf) as document:
        return [page.get_textpage().get_text_bounded() for page in document]


def _without_stamps(file):
    """Each sent file has an id of its own, and its versions have the time."""
    sent = json.loads(file)
    exchanges = {key: [each["digests"] for each in some] for key, some in sent["exchanges"].items()}
    return {**sent, "id": "", "exchanges": exchanges}


def _disguise(model, gate, rng, numbers):
    """Rewrites the secret texts within a model and, with `numbers`, a foe's secret figures."""
    plan = gate.plan(type(model))
    for name, value in vars(model).items():
        kind = type(model).model_fields[name].annotation
        if name in plan.secret and kind is str and name != "public_name":
            setattr(model, name, f"{MARK} {name}")
        elif name in plan.secret and (get_origin(kind), get_args(kind)) == (list, (str,)):
            setattr(model, name, [f"{MARK} {name}"])
        elif name not in plan.secret:
            for part in value if isinstance(value, list) else [value]:
                if isinstance(part, Model):
                    _disguise(part, gate, rng, numbers)
    if isinstance(model, Npc):
        if model.public_name or not model.is_known:
            model.name = f"{MARK} {rng.randrange(10**6)}x"
        if numbers:
            numbers(model, rng)


def twins(game, seed, *, secrets=None, figures=None):
    """Two campaigns in mid-fight, against foes under public names. The second has other and more secrets.

    `secrets(draft, rng)` adds the game's own to it, with `MARK` in their texts. `figures(foe, rng)` gives
    one of its NPCs other figures, which must leave its state as it is.
    """
    rng, first = Random(seed), example_campaign(game)
    with first.change("A fight", enforce=False) as draft:
        draft.board.encounters.append(fight := Encounter(name="The fight"))
        for letter, template in zip("AB", rng.sample(draft.content.all(NpcTemplate), 2), strict=True):
            foe = template.make()
            foe.public_name = f"Stranger {letter}"
            encounters.enter(draft, fight.id, foe)
        encounters.start(draft, fight.id)
        hero = draft.campaign.characters[0].id
        told = Passage(text=f"[[@{hero}]] met [[@{foe.id}]] here.")
        draft.add_pages([harbour := Page(title="The harbour", passages=[told], is_known=True)])
    second = decode(json.loads(encode(first)), "Twin")
    with second.change("Secrets", enforce=False) as draft:
        templates = draft.content.all(NpcTemplate)
        lurker, reserve, stranger = (rng.choice(templates).make() for _ in range(3))
        draft.board.running.out.append(reserve.id)
        for npc in (lurker, reserve):
            draft.add_npc(npc).encounter = fight.id
        lurker.to_players = ToPlayers.HIDDEN
        draft.board.encounters.insert(0, ambush := Encounter(name=f"{MARK} ambush"))
        encounters.enter(draft, ambush.id, stranger)
        draft.board.clocks[:0] = [
            Clock(name=f"{MARK} plan", secret=True),
            Clock(name=f"{MARK} fuse", encounter=ambush.id),
        ]
        for encounter_id in ("", fight.id):
            hoard = random_finds(draft.campaign, draft.content, Random(seed), 3)
            add_cache(draft, f"{MARK} hoard", hoard, encounter_id, f"{MARK} trap")
        plot = f"{MARK} harbour stranger [[@{hero}]] [[@{harbour.id}]] [[@{lurker.id}]]"
        draft.add_pages(
            [lair := Page(title=f"{MARK} harbour", passages=[Passage(text=plot)], is_pinned=True)]
        )
        known = draft.page(harbour.id)
        known.tags = [MARK]
        known.passages = [
            Passage(text=plot, audience=Audience.GM),
            *known.passages,
            Passage(text=f"- [[@{lair.id}]]"),
        ]
        if secrets:
            secrets(draft, rng)
        records = [draft.record(each.id) for each in (*draft.campaign.records(), *draft.campaign.npcs)]
        for model in (draft.board, draft.world, *records):
            _disguise(model, second.gate, rng, figures)
    with second.change("A note") as draft:
        draft.note(f"{MARK} note", private=True)
    return first, second


def players_rolls(table):
    rules, campaign = play_rules(table.campaign.game), table.campaign
    return [roll for who in (None, *campaign.at_the_table()) for roll in rules.rolls(who, campaign)]


def shown(rolling):
    return rolling.steps, rolling.changes, rolling.fault, [roll.title for roll in rolling.follow_ups]


def assert_plans_alike(first, second, seed):
    """Whatever is chosen before any dice are thrown, the players' tray is the same for both twins."""
    rng = Random(seed)
    for rolls in zip(players_rolls(first), players_rolls(second), strict=True):
        one, other = (
            Rolling(t, roll, viewer=PLAYERS) for t, roll in zip((first, second), rolls, strict=True)
        )
        for _ in range(8):
            assert (one.roll.title, shown(one)) == (other.roll.title, shown(other))
            questions = [step for step in one.steps if isinstance(step, Question)]
            if question := one.awaited or (questions and rng.choice(questions)):
                answer = any_answer(question, rng)
                one.answer(question.key, answer)
                other.answer(question.key, answer)


def assert_play_alike(first, second, seed, rolls=25):
    """The same rolls, made in the players' sight with the same dice, leave every outlet the same."""
    rng = Random(seed)
    for _ in range(rolls):
        number, dice, seen = rng.randrange(len(players_rolls(first))), rng.random(), []
        for table in (first, second):
            rolling = Rolling(table, players_rolls(table)[number], viewer=PLAYERS)
            answer_and_throw(rolling, Random(dice))
            seen.append(shown(rolling))
            rolling.apply(allow="") if rolling.complete else rolling.set_aside()
        assert seen[0] == seen[1]
    assert _without_new_ids(outlets(first)) == _without_new_ids(outlets(second))


def _without_new_ids(found):
    """Each twin draws its own for whatever a roll creates."""
    return {name: re.sub(r"\b[0-9a-f]{16}\b", "id", str(value)) for name, value in found.items()}


def assert_nothing_leaks(table, seed, rolls=60):
    """The GM rolls anything for anyone, secrets included, and no secret text reaches the players."""
    rng, rules = Random(seed), play_rules(table.campaign.game)
    for _ in range(rolls):
        campaign = table.campaign
        who = rng.choice([None, *campaign.at_the_table(), *campaign.foes(campaign.board.running.id)])
        pending = [encounters.order_roll(next_round=True)] if rules.turns else []
        pending = [rng.choice(options)] if (options := [*pending, *rules.rolls(who, campaign)]) else []
        for roll in pending:
            rolling = Rolling(table, roll)
            answer_and_throw(rolling, rng)
            rolling.apply(allow="") if rolling.complete else rolling.set_aside()
            pending += rolling.follow_ups[: 4 - len(pending)] if len(pending) < 4 else []
            assert MARK not in view(table, PLAYERS).undo_name
    public = sum(entry.kind is Happening.ROLL for entry in view(table, PLAYERS).latest_entries())
    assert public > rolls / 6
    for name, text in outlets(table).items():
        assert MARK not in str(text), f"{name}: {str(text).partition(MARK)[0][-200:]}{MARK}"
