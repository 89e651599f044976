"""Campaigns that have been played for years, and the homes that hold them."""

from contextlib import suppress
from datetime import UTC, datetime, timedelta
from functools import cache
from io import BytesIO
from itertools import cycle
from random import Random

from PIL import Image

from skybuilder.app.new_campaigns import example_campaign, random_campaign
from skybuilder.basics.errors import SkybuilderError
from skybuilder.engine.creation import random_character
from skybuilder.engine.draft import Draft
from skybuilder.engine.table import Table
from skybuilder.games import INFOS, load_game
from skybuilder.journal.book import Journal
from skybuilder.model.base import new_id
from skybuilder.model.board import Encounter
from skybuilder.model.campaign import Status
from skybuilder.model.content import NpcTemplate
from skybuilder.model.notebook import Audience, Page, PageKind, Passage
from skybuilder.play import encounters
from skybuilder.play.generator import Batch
from skybuilder.play.rolling import Rolling
from skybuilder.play.rules import play_rules
from skybuilder.storage.home import Home
from skybuilder.storage.library import Library
from skybuilder.storage.packs import campaign_content
from skybuilder.storage.portrait import CROPPED_SIDE
from skybuilder.storage.sky_format import encode
from tests.benchmarks.maps import four_against_six, on_a_map
from tests.support.arranging import arranging
from tests.support.campaigns import contract_of, play
from tests.support.mapped_fights import lay_map
from tests.support.phone_fights import give_order

SIZES = {"usual": 1, "large": 10}
CHARACTERS, ENTRIES, NPCS, PORTRAITS = 50, 5000, 20, 10  # Of a usual campaign.
CAMPAIGNS, PAGES = 50, 2000
_ENTRIES_A_SESSION = 100


def _portrait(rng):
    """Blurred noise, which makes a JPEG of a photograph's size."""
    noise, jpeg = Image.frombytes("RGB", (90, 90), rng.randbytes(90 * 90 * 3)), BytesIO()
    noise.resize((CROPPED_SIDE, CROPPED_SIDE)).save(jpeg, "JPEG", quality=85)
    return jpeg.getvalue()


def _roll(table, rng):
    who = rng.choice(table.campaign.characters)
    if not (rolls := list(play_rules(table.campaign.game).rolls(who, table.campaign))):
        return
    rolling = Rolling(table, rng.choice(rolls))
    while not rolling.fault and (throw := rolling.waiting_throw):
        rolling.throw(throw, {}, rng)
    if rolling.complete:
        with suppress(SkybuilderError), table.change(rolling.roll.title) as draft:
            rolling.play(draft)


@cache
def _evenings(game_id):
    """A usual party after real moves and rolls, with their entries."""
    game, rng = load_game(game_id), Random(1)
    table = random_campaign(game, game.info.title, CHARACTERS, rng)
    _prepare(table, NPCS, rng)
    table.journal = Journal()
    for seed in range(50):
        play(table, contract_of(game), seed, moves=3)
        _roll(table, rng)
    return table


def _prepare(table, npcs, rng):
    batch = Batch(table, play_rules(table.campaign.game).npcs, rng)
    batch.resize(npcs)
    with table.change("Prepare", enforce=False) as draft:
        for candidate in batch.candidates:
            draft.add_npc(candidate.npc)


def played(game, scale):
    """Its journal repeats, under new dates, the entries of real moves and rolls and of the game's example."""
    rng, usual = Random(scale), _evenings(game.info.id)
    draft = Draft(game, usual.campaign.clone(), campaign_content)
    for _ in range(CHARACTERS * (scale - 1)):
        random_character(draft, rng)
    draft.settle()
    table = Table(game, draft.campaign, campaign_content)
    if scale > 1:
        _prepare(table, NPCS * (scale - 1), rng)
    with arranging(table) as campaign:
        for character in campaign.characters[:: CHARACTERS // PORTRAITS]:
            character.portrait = table.keep_portrait(_portrait(rng))
    real, start = cycle([*example_campaign(game).journal, *usual.journal]), datetime(2020, 1, 1, tzinfo=UTC)
    table.journal = Journal()
    for number in range(ENTRIES * scale):
        session, minutes = divmod(number, _ENTRIES_A_SESSION)
        at = start + timedelta(days=session, minutes=minutes)
        table.journal.append(next(real).model_copy(update={"at": at, "session": session + 1}))
    with arranging(table) as campaign:
        campaign.session = table.journal[-1].session
    return table


def at_the_table(game):
    """A usual campaign on an evening when eight have come, in a fight with six foes on a drawn map."""
    table = played(game, 1)
    with table.change("A fight", enforce=False) as draft:
        for who in draft.party()[8:]:
            who.status = Status.ABSENT
        draft.board.encounters.append(fight := Encounter(name="The fight"))
        encounters.add_foes(draft, fight.id, draft.content.all(NpcTemplate)[0].make(), 6)
        encounters.start(draft, fight.id)
    ids = [each.id for each in (*table.campaign.party(), *table.campaign.foes(fight.id))]
    lay_map(table, {key: (2 + place // 7 * 6, 1 + place % 7) for place, key in enumerate(ids)})
    give_order(table, ids)
    return table


def with_notebook(game):
    """A usual campaign with pages of 300 words and six links. Half are known; a third have a secret."""
    table, rng = played(game, 1), Random(1)
    words = ["".join(rng.choices("aeioulmnrstdé", k=rng.randint(2, 9))) for _ in range(5000)]
    ids = [new_id() for _ in range(PAGES)]
    targets = [*ids, *(each.id for each in table.campaign.characters)]

    def paragraph():
        return f"{' '.join(rng.choices(words, k=48))} **{rng.choice(words)}** [[@{rng.choice(targets)}]]."

    def page(number, key):
        last = Passage(text=paragraph(), audience=Audience.ALL if number % 3 else Audience.GM)
        return Page(
            id=key,
            kind=rng.choice([PageKind.PLACE, PageKind.HANDOUT, PageKind.PLAIN]),
            title=" ".join(rng.choices(words, k=3)).title(),
            passages=[Passage(text="\n\n".join(paragraph() for _ in range(5))), last],
            is_known=bool(number % 2),
        )

    with arranging(table) as campaign:
        campaign.pages = [page(*each) for each in enumerate(ids)]
    return table


class Samples:
    """Each is made when first asked for, and kept in the folder."""

    def __init__(self, folder):
        self.folder = folder

    def _kept(self, name, make):
        if not (path := self.folder / f"{name}.sky").exists():
            path.write_bytes(encode(make()))
        return path

    def campaign(self, game_id, size):
        return self._kept(f"{game_id}-{size}", lambda: played(load_game(game_id), SIZES[size]))

    def notebook(self, game_id):
        return self._kept(f"{game_id}-notebook", lambda: with_notebook(load_game(game_id)))

    def fight(self, game_id):
        return self._kept(f"{game_id}-map", lambda: on_a_map(load_game(game_id)))

    def skirmish(self, game_id):
        return self._kept(f"{game_id}-skirmish", lambda: four_against_six(load_game(game_id)))

    def table(self, game_id):
        return self._kept(f"{game_id}-table", lambda: at_the_table(load_game(game_id)))

    def party(self, game_id, number):
        """As `skybuilder new` makes it."""
        game = load_game(game_id)
        return self._kept(f"{game_id}-{number}", lambda: random_campaign(game, "Party", number, Random(1)))

    def library(self):
        """A home with usual campaigns of all the games, which the app has seen before."""
        home = Home(self.folder / "library-home")
        if not home.index.exists():
            library = Library(home)
            tables = [library.open(self.campaign(game_id, "usual")).table for game_id in INFOS]
            for _, table in zip(range(CAMPAIGNS), cycle(tables)):
                with arranging(table) as campaign:
                    campaign.id = new_id()
                library.add(table)
            library.listings()
        return home.root
