"""A player's two picks, which wait for the GM to end the session."""

from collections.abc import Iterator
from functools import partial

from skybuilder.games.fractal.actions.sessions import choose_picks, possible_picks, standing_picks
from skybuilder.games.fractal.growth import growth
from skybuilder.games.fractal.model import FULL_TRACK, SESSION_OPTIONS, Hero, Outcome, Reflection
from skybuilder.games.fractal.phone.player import FractalPlayer
from skybuilder.phones.blocks import Block, Button, Card, Panel, Row, Text
from skybuilder.phones.form import Form

_WORDS = {
    Outcome.THEME_XP: ("Mark xp on", "sparkles"),
    Outcome.EXTRA_XP: ("Mark xp on", "sparkles"),
    Outcome.MEND: ("Remove a crack from", "heart-pulse"),
    Outcome.CRACK: ("Add a crack to", "heart-crack"),
}


def _row(hero: Hero, pick: Reflection) -> Row:
    now, (verb, icon) = growth(hero), _WORDS[pick.outcome]
    if pick.outcome is Outcome.EXTRA_XP:
        extra = now.extra(pick.target)
        name, marks = extra.name, extra.xp
    else:
        theme = now.theme(pick.target).theme
        name, marks = theme.title, theme.xp if pick.outcome is Outcome.THEME_XP else theme.cracks
    return Row(f"{verb} “{name}”", f"Now {marks} of {FULL_TRACK}", icon=icon, id=pick.target)


def _choosing(hero: Hero, form: Form) -> Iterator[Block]:
    made = standing_picks(hero)
    for pick in possible_picks(hero):
        row = _row(hero, pick)
        row.does = choose_picks.request(hero.id, [*made, pick])
        yield row


def picks_card(player: FractalPlayer) -> Card | None:
    hero = player.who
    if not (player.campaign.in_session and hero.in_play):
        return None
    made = standing_picks(hero)
    rows = [_row(hero, pick) for pick in made]
    for place, row in enumerate(rows):
        rest = [*made[:place], *made[place + 1 :]]
        row.buttons = [Button("Take back", choose_picks.request(hero.id, rest), style="quiet")]
    panel = Panel("What changed tonight?", partial(_choosing, hero))
    more = Button("Pick…", panel, "plus") if len(made) < SESSION_OPTIONS else None
    about = Text("Your picks are marked when the GM ends the session.", "muted")
    return Card("End of session", [*rows, about, more], note=f"{len(made)} of {SESSION_OPTIONS} picks")
