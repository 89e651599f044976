from random import Random

import pytest

from skybuilder.app.new_campaigns import random_campaign
from skybuilder.games import load_game
from skybuilder.games.fragile_sky.effects import Approach
from skybuilder.games.fragile_sky.play.checks import check
from tests.support.arranging import arranging
from tests.support.inviting import invite, thumb_of


def two_survivors():
    table = random_campaign(load_game("fragile-sky"), "Dust Road", 2, Random(3))
    with arranging(table) as campaign:
        for who, name in zip(campaign.characters, ("Ada", "Bo"), strict=True):
            who.name, who.notes = name, ""
    return table


@pytest.fixture
def party(app):
    app.open(two_survivors())
    return app.campaign.characters


@pytest.fixture
def invitation(app, party):
    return invite(app)


@pytest.fixture
def ada(invitation, party):
    return thumb_of(invitation, party[0].id)


@pytest.fixture
def bo(invitation, party):
    return thumb_of(invitation, party[1].id)


def throw_grit(thumb):
    thumb.phone.start(check(thumb.id, Approach.GRIT))
    thumb.press("Roll")
