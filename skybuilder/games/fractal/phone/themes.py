"""A theme as a card, with its flaw to answer and its words to change."""

from collections.abc import Iterator, Sequence
from functools import partial

from skybuilder.engine.action import Request
from skybuilder.games.fractal.actions import tracks
from skybuilder.games.fractal.actions.flaws import invoke_flaw
from skybuilder.games.fractal.actions.writing import reword_theme
from skybuilder.games.fractal.content import Category
from skybuilder.games.fractal.creation import relabel
from skybuilder.games.fractal.growth import Grown
from skybuilder.games.fractal.model import FULL_TRACK, ExtraTag, Hero, Tag, Theme
from skybuilder.games.fractal.phone.player import FractalPlayer
from skybuilder.games.fractal.play.risks import FLAW_ANSWERS, risk_roll
from skybuilder.games.fractal.prompts import NAME_PROMPT, PROMPTS
from skybuilder.phones.blocks import Block, Button, Buttons, Card, Panel, Row, Text, Track
from skybuilder.phones.form import Form

_MOST_DOTS = 5


def xp_track(hero: Hero, holder: Theme | ExtraTag) -> Track:
    """Xp carries over, so there may be more dots than three."""
    shown = min(holder.xp, _MOST_DOTS)
    size = max(FULL_TRACK, shown)
    return Track("XP", shown, size, lambda n: tracks.change_xp.request(hero.id, holder.id, n - shown), "dots")


def written_theme(form: Form, start: Theme, tags: Sequence[Tag] = (), fixed: int = 0) -> Theme:
    """Asks for each of its words. It begins with `tags`, or else its own. The first `fixed` stay."""
    begun = [tag.name for tag in tags or start.tags]
    name = form.text("Theme name", start.name, NAME_PROMPT)
    category = form.choice("Category", {each: each.title() for each in Category}, start.category)
    text, prompts = form.text("Description", start.text, "Optional", 2), PROMPTS[category]
    hints = [*prompts.tags, *[""] * len(begun)]
    names = [tag if n < fixed else form.text(f"Tag {n + 1}", tag, hints[n]) for n, tag in enumerate(begun)]
    theme = Theme(
        name=name,
        text=text,
        category=category,
        tags=[Tag(name=each) for each in names],
        flaw=form.text("Flaw", start.flaw, prompts.flaw),
        origin=start.origin,
        pack=start.pack,
        example=start.example,
    )
    relabel(theme)
    return theme


def _rewording(player: FractalPlayer, grown: Grown, form: Form) -> list[Block]:
    form.is_edit = True
    typed = written_theme(form, grown.theme, grown.tags)
    return player.confirm("Save", reword_theme.request(player.who.id, grown.theme.id, typed))


def _answering(player: FractalPlayer, theme: Theme, form: Form) -> Iterator[Block]:
    accepted = form.choice("Your answer", FLAW_ANSWERS)
    story = form.text("What happens", placeholder="For the journal. Optional.")
    yield Text("It is the GM who invokes a flaw, so they confirm your answer.", "muted")
    request = invoke_flaw.request(player.who.id, theme.id, accepted, story)
    yield from player.confirm("Accept" if accepted else "Refuse", request)


def theme_card(player: FractalPlayer, grown: Grown) -> Card:
    hero, theme = player.who, grown.theme
    named = zip(grown.tags, grown.tag_names, strict=True)
    cracks = min(theme.cracks, FULL_TRACK)

    def crack(marks: int) -> Request[None]:
        return tracks.change_cracks.request(hero.id, theme.id, marks - cracks)

    blocks = [
        Text(theme.title, "title"),
        Text(theme.text, "muted") if theme.text else None,
        Buttons([Button(name, risk_roll(hero.id, tag.id), id=tag.id) for tag, name in named]),
        Row(theme.flaw, "Flaw", Panel(theme.flaw, partial(_answering, player, theme)), icon="triangle-alert"),
        xp_track(hero, theme),
        Track("Cracks", cracks, FULL_TRACK, crack, "dots", "bad"),
    ]
    reword = Button("Reword…", Panel("Reword the theme", partial(_rewording, player, grown)), style="quiet")
    is_due = max(theme.xp, theme.cracks) >= FULL_TRACK
    return Card(theme.category.title(), blocks, reword, theme.origin.badge, is_due, id=theme.id)
