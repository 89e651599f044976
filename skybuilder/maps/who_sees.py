"""What the players get of a map: nothing under the fog but their own tokens, and no hidden foe's."""

from collections.abc import Mapping
from functools import partial

from skybuilder.maps import fog
from skybuilder.model.base import Model
from skybuilder.model.maps import Cloud, Door, Layer, Map, Picture, Token
from skybuilder.model.who_sees import Knowledge, WhoSees


def _layer(layer: Layer, plan: Map, _: Knowledge) -> str:
    return fog.clear_layer(plan, layer)


def _tokens(plan: Map, known: Knowledge) -> dict[str, Token]:
    party = {character.id for character in known.campaign.characters}
    seen = filter(known.campaign.is_seen, known.campaign.foes(plan.encounter))
    foes = {foe.id for foe in seen if known.knows(foe.id)}
    return {
        owner: token
        for owner, token in plan.tokens.items()
        if owner in party or (owner in foes and not fog.is_token_fogged(plan, token))
    }


MAPS: Mapping[type[Model], WhoSees] = {
    Map: WhoSees(
        "id encounter origin grid columns rows metres picture fog",
        gm="name party_starts foe_starts",
        rules={
            **{layer.value: partial(_layer, layer) for layer in Layer if layer is not Layer.FOG},
            "walls": lambda plan, _: fog.clear_walls(plan),
            "doors": lambda plan, _: fog.clear_doors(plan),
            "clouds": lambda plan, _: fog.clear_clouds(plan),
            "tokens": _tokens,
        },
    ),
    Picture: WhoSees("left top width height", gm="key"),
    Door: WhoSees("at is_open"),
    Token: WhoSees("at size"),
    Cloud: WhoSees("spaces last_round"),
}
