"""The style sheet: a game's look as variables, in both themes, and then the kit's rules."""

from functools import cache

from skybuilder.basics.face import COLOURS
from skybuilder_ui.games import LOOKS
from skybuilder_ui.looks import scheme
from skybuilder_ui.web.rendering import WEB


@cache
def style_sheet(game_id: str) -> str:
    look = LOOKS[game_id]

    def variables(dark: bool) -> str:
        colours = {name: value for name, value in vars(scheme(dark, look)).items() if name != "is_dark"}
        named = "".join(f"--{name.replace('_', '-')}:{value};" for name, value in colours.items())
        faces = (f".{name}{{--own:{each.bright if dark else each.deep}}}" for name, each in COLOURS.items())
        return f":root{{{named}}}{''.join(faces)}"

    case, scale = "uppercase" if look.capitals else "none", look.game.title_scale
    shape = f":root{{--radius:{look.radius}px;--titles:{case};--title-scale:{scale}}}"
    themes = f"{variables(False)}@media(prefers-color-scheme:dark){{{variables(True)}}}"
    kit = (path.read_text(encoding="utf-8") for path in sorted(WEB.glob("*.css")))
    return "\n".join((shape, themes, *kit))


@cache
def title_font(game_id: str) -> bytes:
    return (WEB / LOOKS[game_id].game.title_font).with_suffix(".woff2").read_bytes()


@cache
def script() -> str:
    return "\n".join(path.read_text(encoding="utf-8") for path in sorted(WEB.glob("*.js")))
