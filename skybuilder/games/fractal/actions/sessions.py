"""The start and end of a game session."""

from collections.abc import Iterator, Sequence

from skybuilder.basics.errors import NotPossible
from skybuilder.engine.action import on_campaign, on_record_in_campaign
from skybuilder.games.fractal.actions import FractalDraft
from skybuilder.games.fractal.actions.flaws import crack
from skybuilder.games.fractal.growth import growth
from skybuilder.games.fractal.model import (
    SESSION_GRIT,
    SESSION_OPTIONS,
    Hero,
    Outcome,
    Reflection,
)
from skybuilder.model.campaign import Status
from skybuilder.play.party import end_session, start_session


def reset_grit(hero: Hero) -> None:
    """Grit: every session starts with two, however many were left."""
    hero.grit = SESSION_GRIT


@on_campaign(lambda campaign, present: f"Start session {campaign.session + 1}")
def begin_session(draft: FractalDraft, present: list[str]) -> None:
    """Starts a game session and resets the Grit of those present, and of the absent, who may come late."""
    start_session(draft)
    _clear_picks(draft)
    absent = [hero.id for hero in draft.campaign.characters if hero.status is Status.ABSENT]
    for hero_id in (*present, *absent):
        hero = draft.character(hero_id)
        if hero.grit != SESSION_GRIT:
            draft.log(f"{hero.title} starts afresh with {SESSION_GRIT} Grit (had {hero.grit})")
        reset_grit(hero)
    draft.says_all = True  # Grit that lapses is not spent.


def reflect(hero: Hero, chosen: Sequence[Reflection]) -> None:
    """End of Session. The same option may be taken twice."""
    if len(chosen) > SESSION_OPTIONS:
        raise NotPossible("A player takes two options at most.")
    now = growth(hero)
    for option in chosen:
        if option.outcome is Outcome.EXTRA_XP:
            now.extra(option.target).xp += 1
            continue
        theme = now.theme(option.target).theme
        if option.outcome is Outcome.THEME_XP:
            theme.xp += 1
        elif option.outcome is Outcome.CRACK:
            crack(theme)
        elif theme.cracks:
            theme.cracks -= 1
        else:
            raise NotPossible(f"{theme.title} has no crack left to remove.")


def _can_take(hero: Hero, chosen: Sequence[Reflection]) -> bool:
    try:
        reflect(hero.clone(), chosen)
    except NotPossible:
        return False
    return True


def standing_picks(hero: Hero) -> list[Reflection]:
    """Those that the player has made, without any that play has since ruled out."""
    kept: list[Reflection] = []
    for pick in hero.picks:
        if _can_take(hero, [*kept, pick]):
            kept.append(pick)
    return kept


def possible_picks(hero: Hero) -> Iterator[Reflection]:
    """What can follow those. A crack is not both added and removed."""
    now, made = growth(hero), standing_picks(hero)
    theme_ids = [grown.theme.id for grown in now.themes]
    opposites = {Outcome.MEND: Outcome.CRACK, Outcome.CRACK: Outcome.MEND}
    for outcome in Outcome:
        for key in [extra.id for extra in now.extras] if outcome is Outcome.EXTRA_XP else theme_ids:
            pick = Reflection(outcome=outcome, target=key)
            undoes = any(each.target == key and each.outcome is opposites.get(outcome) for each in made)
            if not undoes and _can_take(hero, [*made, pick]):
                yield pick


@on_record_in_campaign("Pick for the end of the session", players=True)
def choose_picks(draft: FractalDraft, hero: Hero, chosen: list[Reflection]) -> None:
    """Nothing is marked yet: the dialog that ends the session starts from them."""
    if not draft.campaign.in_session:
        raise NotPossible("No session is running.")
    reflect(hero.clone(), chosen)
    draft.quiet, hero.picks = True, [pick.clone() for pick in chosen]


def _clear_picks(draft: FractalDraft) -> None:
    for hero_id in [hero.id for hero in draft.campaign.characters if hero.picks]:
        draft.character(hero_id).picks = []


@on_campaign(lambda campaign, picks: f"End session {campaign.session}")
def reflect_and_end(draft: FractalDraft, picks: dict[str, list[Reflection]]) -> None:
    """Ends the game session, with each present character's options by their id."""
    end_session(draft)
    _clear_picks(draft)
    for hero_id, chosen in picks.items():
        reflect(draft.character(hero_id), chosen)
