"""Planning an advance."""

from skybuilder.engine.action import on_record_in_campaign
from skybuilder.games.fractal.actions import FractalDraft
from skybuilder.games.fractal.actions.advancement import promotions
from skybuilder.games.fractal.growth import Growth
from skybuilder.games.fractal.model import Hero, PlannedAdvance
from skybuilder.games.fractal.planning import PLANNER


def plan_targets(then: Growth) -> dict[str, str]:
    """The names of the themes and extra tags that can still advance, by id."""
    themes = {grown.theme.id: grown.theme.title for grown in then.themes}
    return themes | {extra.id: extra.name for extra in then.extras if promotions(then, extra)}


@on_record_in_campaign("Plan an advance", players=True)
def plan_advance(draft: FractalDraft, hero: Hero, step: PlannedAdvance) -> None:
    """It may build on a tag or a theme that is itself only planned."""
    draft.quiet = True
    PLANNER.add(hero, step.model_copy(update={"name": step.name.strip()}), draft.campaign)
