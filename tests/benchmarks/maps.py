"""Fights on maps."""

from io import BytesIO
from random import Random

from PIL import Image

from skybuilder.app.actions import encounters, maps
from skybuilder.app.new_campaigns import example_campaign, random_campaign
from skybuilder.app.sending import send
from skybuilder.maps.walls import as_walls
from skybuilder.model.maps import UNIT, Door, Map, Picture, Token
from skybuilder.play.generator import Batch
from skybuilder.play.rules import play_rules
from skybuilder.storage.picture_reading import read_large_picture
from tests.forecast.fights import prepared
from tests.support.arranging import arranging

PARTY, FOES = 6, 34


def _picture(columns, rows, pixels, rng):
    """Blurred noise, as it is stored once it has been taken in."""
    noise, jpeg = (
        Image.frombytes("RGB", (columns * 8, rows * 8), rng.randbytes(columns * rows * 192)),
        BytesIO(),
    )
    noise.resize((columns * pixels, rows * pixels)).save(jpeg, "JPEG", quality=85)
    return read_large_picture(jpeg.getvalue()).data


def _walls(columns, rows, number, rng):
    """Crooked runs of ten short segments, as those of a cave are traced."""
    for _ in range(number // 10):
        x, y = rng.randrange(columns * UNIT), rng.randrange(rows * UNIT)
        across, down = rng.choice(((300, 0), (0, 300)))
        for _ in range(10):
            start, x, y = (x, y), x + across + rng.randint(-90, 90), y + down + rng.randint(-90, 90)
            yield (*start, x, y)


def four_against_six(game):
    """New characters and generated foes, prepared on the map of the game's example."""
    table, plan = prepared(game.info.id, 1, party=4, foes=6), example_campaign(game).campaign.maps[0]
    send(table, maps.set_map.request(table.campaign.board.encounters[0].id, plan))
    return table


def on_a_map(game, columns=60, rows=40, segments=2000, pixels=70):
    """A prepared encounter with forty tokens, on a picture with walls, doors, rough ground, cover and fog."""
    rng = Random(1)
    table = random_campaign(game, game.info.title, PARTY, rng)
    batch = Batch(table, play_rules(game.info.id).npcs, rng)
    batch.resize(1)
    with table.change("Prepare", enforce=False) as draft:
        draft.add_npc(batch.candidates[0].npc)
    original = [table.campaign.npcs[0].id]
    fight = send(table, encounters.prepare_with_foes.request("Caves", original, FOES // 2))
    send(table, encounters.add_foes.request(fight, original, FOES // 2))

    def layer(letters):
        return "".join(rng.choices(letters, k=columns * rows))

    key = table.pictures.add(_picture(columns, rows, pixels, rng))
    plan = Map(
        columns=columns,
        rows=rows,
        picture=Picture(key=key, width=columns * UNIT, height=rows * UNIT),
        walls=as_walls(_walls(columns, rows, segments, rng)),
        doors=[Door(at=(n * 3 * UNIT, n * UNIT, n * 3 * UNIT, (n + 1) * UNIT)) for n in range(20)],
        ground=layer("R" + "." * 19),
        obstacles=layer("cO" + "." * 48),
        fog=("." * (columns - 10) + "#" * 10) * rows,
    )
    send(table, maps.set_map.request(fight, plan))
    with arranging(table) as campaign:
        everyone = [*campaign.characters, *campaign.foes(fight)]
        assert len(everyone) == PARTY + FOES
        middle = [(columns // 2 + x, rows // 2 + y) for x in range(-18, 18, 2) for y in range(-10, 10, 2)]
        places = rng.sample(middle, len(everyone))
        campaign.maps[0].tokens = {who.id: Token(at=at) for who, at in zip(everyone, places, strict=True)}
    return table
