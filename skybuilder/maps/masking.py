"""A map's picture with nothing of what lies under the fog."""

from functools import lru_cache
from io import BytesIO
from itertools import product
from math import ceil, floor
from re import escape, finditer

from PIL import Image, ImageChops, ImageDraw, ImageFilter, JpegImagePlugin

from skybuilder.maps.grids import corners, extent
from skybuilder.model.maps import MARKED, MOST_PIXELS, UNIT, Grid, Map

FOG = (24, 26, 32)
_BLOCK = 8  # A JPEG is coded in squares of this many pixels, each of which colours all of itself.
_TILE = 32 * _BLOCK  # Only tiles at the edge of the fog need mending.
_Frame = tuple[int, int, int, int]  # Left, top, width and height, on the map.


def fogged_picture(data: bytes, plan: Map) -> bytes | None:
    """The map's stored picture, at the same size, with `FOG` over its fogged spaces and beyond its grid.

    The bytes depend on no pixel there, not even through the scaling and compression that the picture was
    stored with. They are the same object while nothing changes. None if the picture cannot be decoded.
    """
    if not (plan.fog and (at := plan.picture)):
        return data
    return _fogged(data, (at.left, at.top, at.width, at.height), plan.grid, plan.columns, plan.fog)


@lru_cache(maxsize=2)
def _fogged(data: bytes, frame: _Frame, grid: Grid, columns: int, fog: str) -> bytes | None:
    if (decoded := _decoded(data)) is None:
        return None
    whole, reach = decoded
    clear = _clear_pixels(whole.size, frame, Map(grid=grid, columns=columns, rows=len(fog) // columns), fog)
    shown = Image.new("RGB", whole.size, FOG)
    if reach:
        _paste_clean_blocks(shown, whole, clear, reach)
    else:
        shown.paste(whole, mask=clear)
    encoded = BytesIO()
    shown.save(encoded, "JPEG" if reach else "PNG", quality=88, compress_level=1)
    return encoded.getvalue()


@lru_cache(maxsize=1)
def _decoded(data: bytes) -> tuple[Image.Image, int] | None:
    """With how many pixels away, before its blocks are counted, one part may have coloured another."""
    try:
        image = Image.open(BytesIO(data), formats=["PNG", "JPEG"])
        if image.width * image.height > MOST_PIXELS:
            return None
        # A stored JPEG may have been scaled down. Only one from elsewhere shares colours between blocks.
        reach = 0 if image.format == "PNG" else 1 if JpegImagePlugin.get_sampling(image) == 0 else 3 * _BLOCK
        image.load()
        return image if image.mode == "RGB" else image.convert("RGB"), reach
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        return None


def _clear_pixels(size: tuple[int, int], frame: _Frame, shape: Map, fog: str) -> Image.Image:
    """White where a pixel lies wholly within uncovered spaces."""
    left, top, width, height = frame
    clear = Image.new("1", size)
    pen = ImageDraw.Draw(clear)

    def pixel(x: int, y: int) -> tuple[float, float]:
        return (x - left) * size[0] / width, (y - top) * size[1] / height

    def within(x: int, y: int) -> tuple[int, int]:  # Pillow counts in 32 bits.
        return max(-1, min(size[0], x)), max(-1, min(size[1], y))

    (x, y), (to_x, to_y) = pixel(0, 0), pixel(*extent(shape))
    if ceil(x) < floor(to_x) and ceil(y) < floor(to_y):
        pen.rectangle((within(ceil(x), ceil(y)), within(floor(to_x) - 1, floor(to_y) - 1)), fill=1)
    for row in range(-1, shape.rows + 1):
        marks = fog[row * shape.columns : (row + 1) * shape.columns] if 0 <= row < shape.rows else ""
        for run in finditer(f"{escape(MARKED)}+", MARKED + (marks or MARKED * shape.columns) + MARKED):
            first, end = run.start() - 1, run.end() - 1
            if shape.grid is Grid.SQUARES:
                (x, y), (to_x, to_y) = pixel(first * UNIT, row * UNIT), pixel(end * UNIT, (row + 1) * UNIT)
                pen.rectangle((within(floor(x), floor(y)), within(ceil(to_x) - 1, ceil(to_y) - 1)), fill=0)
                continue
            for column in range(first, end):
                points = [pixel(*corner) for corner in corners(shape.grid, (column, row))]
                for across, down in product((-1, 1), repeat=2):  # Also the pixels that its edges cut.
                    pen.polygon([(x + across, y + down) for x, y in points], fill=0)
    return clear


def _paste_clean_blocks(shown: Image.Image, whole: Image.Image, clear: Image.Image, reach: int) -> None:
    """Blocks that the fog may have coloured are made up from their clean neighbours, so no rim shows."""
    clean = _clean_blocks(clear, reach)
    means, near = whole.reduce(_BLOCK), Image.new("RGB", clean.size, FOG)
    for offset in sorted(product(range(-2, 3), repeat=2), key=lambda to: -abs(to[0]) - abs(to[1])):
        near.paste(means, (offset[0], offset[1]), clean)
    for left, top in product(range(0, whole.width, _TILE), range(0, whole.height, _TILE)):
        right, bottom = min(left + _TILE, whole.width), min(top + _TILE, whole.height)
        tile = left, top, right, bottom
        blocks = left // _BLOCK, top // _BLOCK, ceil(right / _BLOCK), ceil(bottom / _BLOCK)
        if not ImageChops.invert(kept := clean.crop(blocks)).getbbox():
            shown.paste(whole.crop(tile), tile)
        elif (uncovered := clear.crop(tile)).getbbox():
            size, cut = (kept.width * _BLOCK, kept.height * _BLOCK), (0, 0, *uncovered.size)
            mended = near.crop(blocks).resize(size, Image.Resampling.NEAREST).crop(cut)
            mended.paste(whole.crop(tile), mask=kept.resize(size).crop(cut))
            shown.paste(mended, tile, uncovered)


def _clean_blocks(clear: Image.Image, reach: int) -> Image.Image:
    """A pixel for each block, white if no fog lies within reach of it."""
    fogged = ImageChops.invert(clear.convert("L"))
    # One fogged pixel is 4 in the mean of its block.
    touched = fogged.reduce(_BLOCK)
    if reach > 1:
        touched = touched.filter(ImageFilter.MaxFilter(1 + 2 * reach // _BLOCK))
    else:
        for across, down in product((-1, 1), repeat=2):
            moved = fogged.crop((across, down, clear.width + across, clear.height + down))
            touched = ImageChops.lighter(touched, moved.reduce(_BLOCK))
    return touched.point(lambda share: 0 if share else 255).convert("1")
