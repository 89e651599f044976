import pytest

from tests.games.skys_limit.scene import Scene


@pytest.fixture
def scene():
    return Scene()


@pytest.fixture
def fight(scene):
    scene.fight()
    return scene
