"""A map in words: its lengths, and its spaces for those who do not see them."""

from typing import Any

from skybuilder.maps.grids import neighbours
from skybuilder.maps.walls import barriers
from skybuilder.model.campaign import Campaign
from skybuilder.model.maps import MARKED, Ground, Layer, Map, Obstacle, Space
from skybuilder.play.rules import play_rules
from skybuilder.play.scene import Scene
from skybuilder.play.tokens import space_length

_SIDES = {
    8: ("north", "", "east", "", "south", "", "west", ""),
    6: ("north-east", "east", "south-east", "south-west", "west", "north-west"),
}


def place_words(space: Space) -> str:
    return f"column {space[0] + 1}, row {space[1] + 1}"


def describe(scene: Scene, space: Space) -> str:
    """'Mara, acting, rubble, difficult, wall to the north, column 3, row 9'."""
    plan, piece = scene.plan, scene.piece_at(space)
    ground, obstacle = Ground(plan.letter(Layer.GROUND, space)), Obstacle(plan.letter(Layer.OBSTACLES, space))
    is_smoky = plan.letter(Layer.SMOKE, space) == MARKED or any(space in each.spaces for each in plan.clouds)
    around, walls = neighbours(plan.grid, space), barriers(plan)
    sides = zip(_SIDES[len(around)], around, strict=True)
    parts = [
        piece.description if piece else "",
        "" if ground is Ground.BARE else ground.name.lower(),
        "difficult" if ground.is_difficult else "",
        "" if obstacle is Obstacle.NONE else f"{obstacle.name.lower()}, {obstacle.cover.lower()} cover",
        f"height {plan.height(space)}" if plan.height(space) else "",
        "smoke" if is_smoky else "",
        "under fog" if plan.is_fogged(space) else "",
        *(f"{what} to the {side}" for side, to in sides if side and (what := walls.between(space, to))),
        place_words(space),
    ]
    return ", ".join(filter(None, parts))


def length_words(campaign: Campaign[Any, Any, Any], plan: Map, spaces: int) -> str:
    """In the game's unit: '3 steps' or '4.5 m'. Nothing in a game that measures nothing."""
    scale = play_rules(campaign.game).scale
    return scale.words(spaces * (space_length(campaign, plan) or 1)) if scale else ""
