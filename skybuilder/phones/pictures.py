"""Pictures as a browser gets them: a map's terrain as SVG, and large ones scaled down."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from html import escape
from io import BytesIO
from threading import Lock

from PIL import Image

from skybuilder.games import INFOS
from skybuilder.maps.art.outlines import outlines
from skybuilder.maps.art.palette import PLAYERS_FOG, Tone, rgba
from skybuilder.maps.art.shapes import Label, Line, Rgba, Shape
from skybuilder.maps.art.terrain import terrain
from skybuilder.maps.grids import every_space, extent
from skybuilder.model.maps import MOST_PIXELS, UNIT, Map
from skybuilder.play.rules import play_rules

LONGEST_SIDE = 2048  # Pixels.
RIM = UNIT // 4  # Around a map, for the walls on its edge.
_LIGHT_ENOUGH = 300_000  # Bytes. Such a picture is sent as it is.
_MOST_TEXTURED = 10_000  # Spaces. Each mark is an element that a phone must fetch and draw.
_DRAWING = Lock()  # Phones that want the same map wait for one drawing of it.


@lru_cache(maxsize=48)
def scaled_down(picture: bytes) -> bytes | None:
    """None if it is damaged."""
    try:
        with Image.open(BytesIO(picture), formats=["PNG", "JPEG"]) as image:
            if image.width * image.height > MOST_PIXELS:
                return None
            if len(picture) <= _LIGHT_ENOUGH and max(image.size) <= LONGEST_SIDE:
                return picture
            image.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
            encoded = BytesIO()
            if image.has_transparency_data:
                image.save(encoded, "PNG")
            else:
                image.convert("RGB").save(encoded, "JPEG", quality=80)
            return encoded.getvalue()
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        return None


def path_data(lines: Iterable[Line], closed: bool = True) -> str:
    ending = "Z" if closed else ""
    return "".join("M" + " ".join(f"{x:.0f} {y:.0f}" for x, y in line) + ending for line in lines if line)


def terrain_svgs(plan: Map, game_id: str, over_picture: bool) -> tuple[bytes, bytes]:
    """The players' map without its tokens, for the light theme and the dark. Each has a `RIM`."""
    with _DRAWING:
        return _terrain_svgs(plan.model_dump_json(exclude={"tokens"}), game_id, over_picture)


@lru_cache(maxsize=4)
def _terrain_svgs(stored: str, game_id: str, over_picture: bool) -> tuple[bytes, bytes]:
    plan = Map.model_validate_json(stored)
    width, height = (side + 2 * RIM for side in extent(plan))
    has_grid = not over_picture or play_rules(game_id).scale is not None
    is_small = plan.columns * plan.rows <= _MOST_TEXTURED
    fog = outlines(plan.grid, set(filter(plan.is_fogged, every_space(plan)))) if plan.fog else []

    def drawn(tone: Tone) -> bytes:
        shapes = terrain(
            plan, INFOS[game_id], tone, grid_lines=has_grid, over_picture=over_picture, textures=is_small
        )
        grey = rgba(PLAYERS_FOG[tone is Tone.DARK])
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{-RIM} {-RIM} {width} {height}" '
            'stroke-linecap="round" stroke-linejoin="round" text-anchor="middle" font-family="sans-serif" '
            f'font-weight="bold">{"".join(_elements([*shapes, Shape(fog, grey, grey, 30)]))}</svg>'
        ).encode()

    return drawn(Tone.LIGHT), drawn(Tone.DARK)


def _colour(colour: Rgba | None) -> str:
    return f"#{bytes(colour).hex()}" if colour else "none"


def _elements(shapes: Iterable[Shape | Label]) -> Iterator[str]:
    for number, shape in enumerate(shapes):
        fill = f'fill="{_colour(shape.fill)}"'
        if isinstance(shape, Label):
            place = f'x="{shape.at[0]:.0f}" y="{shape.at[1]:.0f}" dy=".35em"'
            yield f'<text {place} font-size="{shape.size:.0f}" {fill}>{escape(shape.text)}</text>'
            continue
        stroke = f' stroke="{_colour(shape.stroke)}" stroke-width="{shape.width:g}"' if shape.stroke else ""
        dash = f' stroke-dasharray="{" ".join(map(str, shape.dash))}"' if shape.dash else ""
        path = f'<path id="s{number}" d="{path_data(shape.lines, shape.closed)}" {fill}{stroke}{dash}/>'
        if list(shape.at) == [(0, 0)]:
            yield path
        else:
            yield f"<defs>{path}</defs>"
            yield from (f'<use href="#s{number}" x="{x:.0f}" y="{y:.0f}"/>' for x, y in shape.at)
