"""A page as HTML. Every text is escaped; only our own icons are not."""

from functools import cache, lru_cache
from hashlib import sha256
from math import cos, sin, tau

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from skybuilder.basics.line_icons import icon_svg
from skybuilder.phones.page import PhonePage
from skybuilder.play.odds import headline, percents
from skybuilder_resources import RESOURCES

WEB = RESOURCES / "web"


@cache
def _icon(name: str) -> Markup:
    drawing = " ".join(icon_svg(name).decode().split()).partition("<svg")[2].partition(">")[2]
    return Markup(f'<svg class="icon" viewBox="0 0 24 24" aria-hidden="true">{drawing}')


@lru_cache(maxsize=64)
def picture_name(picture: bytes) -> str:
    return sha256(picture).hexdigest()[:24]


def _segment(place: int, size: int) -> str:
    """The path of one slice of a clock whose radius is 1."""
    if size == 1:
        return "M0 -1A1 1 0 0 1 0 1A1 1 0 0 1 0 -1Z"
    start, end = (f"{sin(tau * n / size):.3f} {-cos(tau * n / size):.3f}" for n in (place, place + 1))
    return f"M0 0L{start}A1 1 0 0 1 {end}Z"


@cache
def _templates() -> Environment:
    templates = Environment(
        loader=FileSystemLoader(WEB),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    templates.globals.update(
        icon=_icon, picture_name=picture_name, segment=_segment, headline=headline, percents=percents, zip=zip
    )
    templates.globals["macro_of"] = _macro
    templates.filters["kind"] = lambda block: type(block).__name__
    return templates


@cache
def _macro(name: str) -> object:
    """One of `blocks.html`, for a template that it imports, or to pick one by name."""
    return getattr(_templates().get_template("blocks.html").module, name)


def body_html(page: PhonePage) -> str:
    """The part that changes, which the stream sends again."""
    return _templates().get_template("body.html").render(page=page)


def document_html(page: PhonePage, folder: str) -> str:
    return _templates().get_template("document.html").render(page=page, folder=folder)
