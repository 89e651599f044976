"""Twin campaigns that differ only in secrets give the same pages, whatever is pressed."""

import re
from itertools import count
from random import Random

import pytest

from skybuilder.games import INFOS, load_game
from skybuilder.phones.blocks import Field, Stepper, Track
from skybuilder.play.deeds import deeds, usual_attack
from skybuilder.play.rules import TARGET
from skybuilder.play.steps import Question
from skybuilder_ui.web.server import SCREEN
from tests.games.fragile_sky.test_secrets import all_figures
from tests.games.nightsky.test_secrets import other_figures
from tests.games.skys_limit.test_secrets import figures
from tests.support.mapped_fights import map_the_twins
from tests.support.phones import Thumb
from tests.support.random_play import any_answer
from tests.support.secrets import MARK, twins
from tests.support.serving import Visitor, serving


def without_new_ids(html):
    return re.sub(r"(?:\b|(?<=\\n))(k[0-9a-f]{12}|[0-9a-f]{16})\b", "id", html)


def any_value(block, rng):
    if isinstance(block, Field):
        return any_answer(block.question, rng)
    if isinstance(block, Track):
        return rng.randint(0, min(block.size, 3))
    return rng.choice([-1, 1]) if isinstance(block, Stepper) else None


def pressable(thumb):
    return [each for each in thumb.in_reach() if "press" in vars(type(each)) and getattr(each, "does", True)]


def turn_to(thumb, number, ids):
    while layer := thumb.phone.page().layer:
        thumb.phone.press(str(next(ids)), layer.close.key)
    tabs = thumb.phone.page().tabs
    thumb.phone.press(str(next(ids)), tabs[number % len(tabs)].key)


@pytest.mark.parametrize("game", INFOS)
def test_whatever_is_pressed_both_twins_show_the_same(game, seed=1, presses=150):
    thumbs = [Thumb(table) for table in twins(load_game(game), seed)]
    rng, ids, places = Random(seed), count(), set()
    for press in range(presses):
        for thumb in thumbs if press % 15 == 0 else ():  # Chance alone may never leave a long form.
            turn_to(thumb, press // 15, ids)
        first, second = (without_new_ids(thumb.html) for thumb in thumbs)
        assert MARK not in second and first == second
        assert thumbs[0].phone.page().pictures() == thumbs[1].phone.page().pictures()
        page, controls = thumbs[0].phone.page(), pressable(thumbs[0])
        places.add(page.place)
        leaves = not page.layer and rng.random() < 0.3
        tabs = {each.key for each in page.tabs}
        place = rng.choice([n for n, each in enumerate(controls) if each.key in tabs or not leaves])
        luck = rng.random()
        for thumb in thumbs:  # What was added in play has another id in each twin.
            block = pressable(thumb)[place]
            thumb.phone.press(str(next(ids)), block.key, any_value(block, Random(luck)))
    assert len(places) == len(page.tabs)


@pytest.mark.parametrize("game", INFOS)
def test_every_response_is_the_same_for_both_twins(game):
    seen = []
    for table in twins(load_game(game), 2):
        with serving(table) as (server, _):
            phone, screen = (Visitor(server.link(key)) for key in (table.campaign.party()[0].id, SCREEN))
            answers = [phone.first, screen.first, phone.ask("style.css"), phone.ask("page.js")]
            for tab in ("Scene", "Notebook"):
                answers += [phone.press(phone.control(tab)), phone.ask()]
                names = re.findall(r"pictures/[\w.]+", answers[-1].text)
                answers += [phone.ask(name) for name in names]
            with screen.stream() as events:
                streamed = next(events)
        bodies = [re.sub(rb'<base href=".*?">', b"", each.body) for each in answers]
        seen.append((bodies, [each.status for each in answers], streamed))
    assert seen[0] == seen[1] and set(seen[0][1]) == {200, 204}


@pytest.mark.parametrize(
    ("game", "figures"), [("fragile-sky", all_figures), ("skys-limit", figures), ("nightsky", other_figures)]
)
def test_what_a_player_changes_in_an_attack_is_told_alike_in_both_twins(game, figures):
    told = []
    for table in map_the_twins(*twins(load_game(game), 3, figures=figures), 3):
        thumb, rng = Thumb(table), Random(1)
        thumb.phone.start(usual_attack(deeds(table, thumb.phone.viewer, thumb.id)))
        rolling, changes = thumb.phone.rolling, []
        rolling.aim_at(thumb.room.view.campaign.npcs[-1].id)
        for _ in range(12):
            asked = rng.choice([s for s in rolling.steps if isinstance(s, Question) and s.label != TARGET])
            rolling.answer(asked.key, any_answer(asked, rng))
            changes.append(rolling.players_changes)
        told.append(changes)
    assert told[0] == told[1] and any(told[0]) and MARK not in str(told)
