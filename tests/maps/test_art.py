from random import Random

import pytest

from skybuilder.games import INFOS
from skybuilder.maps import editing
from skybuilder.maps.art.outlines import outlines
from skybuilder.maps.art.palette import Tone
from skybuilder.maps.art.patch import Part
from skybuilder.maps.art.shapes import Label, Shape
from skybuilder.maps.art.terrain import terrain
from skybuilder.maps.grids import corners, every_space
from skybuilder.model.maps import BLANK, LETTERS, Grid, Layer, Map

grids = pytest.mark.parametrize("grid", Grid)


def jumble(grid, seed=1):
    rng = Random(seed)
    layers = {each: "".join(rng.choices(LETTERS[each] + BLANK * 4, k=400)) for each in Layer}
    return Map(grid=grid, columns=20, rows=20, **layers)


def area(line):
    return (
        sum(x * to_y - to_x * y for (x, y), (to_x, to_y) in zip(line, [*line[1:], line[0]], strict=True)) / 2
    )


def marks(drawn, low, high):
    """Each corner and label within a square, with its colours."""
    found = {each for each in drawn if isinstance(each, Label) and low < min(each.at) <= max(each.at) < high}
    for each in (each for each in drawn if isinstance(each, Shape)):
        spots = ((x + a, y + b) for a, b in each.at for line in each.lines for x, y in line)
        found |= {(spot, each.fill, each.stroke) for spot in spots if low < min(spot) <= max(spot) < high}
    return found


@grids
def test_outlines_enclose_just_their_spaces(grid):
    rng = Random(2)
    for _ in range(20):
        spaces = {each for each in every_space(Map(columns=8, rows=8)) if rng.random() < 0.55}
        assert sum(map(area, outlines(grid, spaces))) == len(spaces) * area(corners(grid, (0, 0)))


@grids
def test_a_part_looks_as_it_does_in_the_whole(grid):
    plan = jumble(grid)
    whole = marks(terrain(plan, INFOS["fractal"], Tone.DARK), 7000, 11_000)
    part = terrain(plan, INFOS["fractal"], Tone.DARK, Part.covering(grid, 7000, 7000, 11_000, 11_000))
    assert marks(part, 7000, 11_000) == whole and len(whole) > 100
    assert not marks(part, 16_000, 17_000)


@pytest.mark.parametrize("game", ["fragile-sky", "nightsky"])
def test_everything_that_counts_has_its_own_pattern_without_colour(game):
    samples = [{}, {"smoke": "#."}, {"heights": "1."}]
    samples += [{"ground": f"{letter}."} for letter in LETTERS[Layer.GROUND] if letter.isupper()]
    samples += [{"obstacles": f"{letter}."} for letter in LETTERS[Layer.OBSTACLES][1:]]
    drawn = [terrain(Map(columns=2, rows=1, **each), INFOS[game], Tone.INK_SAVER) for each in samples]
    shapes = [[each for each in sample if isinstance(each, Shape)] for sample in drawn]
    assert len({str([each.lines for each in sample]) for sample in shapes}) == len(samples)
    colors = {color for sample in shapes for each in sample for color in (each.fill, each.stroke) if color}
    assert all(red == green == blue for red, green, blue, _ in colors)


def test_markings_leave_a_picture_visible():
    plan = jumble(Grid.SQUARES)
    fills = (
        e
        for e in terrain(plan, INFOS["fractal"], Tone.LIGHT, over_picture=True)
        if isinstance(e, Shape) and e.fill
    )
    broad = [each.fill[3] for each in fills if any(abs(area(line)) > 500_000 for line in each.lines)]
    assert broad and max(broad) < 90


def test_neighbouring_spaces_make_one_vehicle():
    plan = Map(columns=6, rows=4)
    editing.paint(plan, Layer.OBSTACLES, "M", [(x, y) for x in range(1, 5) for y in (1, 2)])
    bare = terrain(Map(columns=6, rows=4), INFOS["fragile-sky"], Tone.DARK)
    added = [each for each in terrain(plan, INFOS["fragile-sky"], Tone.DARK) if each not in bare]
    assert all(len(each.at) == 1 for each in added) and added[0].at == [(3000, 2000)]
