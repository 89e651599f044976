"""The map under real fingers, and real dice, in Chromium."""

import pytest
from playwright.sync_api import expect

from skybuilder.games import load_game
from tests.support.browser import chromium, phone_page
from tests.support.phone_fights import fight
from tests.support.serving import serving

_ON_SCREEN = """(svg, [x, y]) => {
    const at = new DOMPoint(x, y).matrixTransform(svg.getScreenCTM());
    return [at.x, at.y];
}"""


def slide(page, *fingers):
    """Each finger is a start and an end."""
    session = page.context.new_cdp_session(page)
    for kind, share in (("touchStart", 0), ("touchMove", 0.5), ("touchMove", 1)):
        points = [
            {"id": n, "x": x + (to_x - x) * share, "y": y + (to_y - y) * share}
            for n, ((x, y), (to_x, to_y)) in enumerate(fingers)
        ]
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def test_a_pinch_and_a_pan_outlast_a_move_which_fetches_no_terrain():
    table = fight(load_game("fragile-sky"))
    own = table.campaign.party()[0].id
    with serving(table) as (server, _), chromium() as browser:
        page, fetched = phone_page(browser, server.link(own)), []
        page.on("response", lambda response: "/pictures/" in response.url and fetched.append(response))
        page.get_by_role("button", name="Scene").tap()
        svg = page.get_by_role("img", name="Map")
        box, zoom = svg.bounding_box(), page.get_by_role("button", name="Zoom in").bounding_box()
        assert box["x"] + box["width"] <= zoom["x"]
        x, y = svg.evaluate(_ON_SCREEN, [4500, 3500])
        slide(page, ((x - 30, y), (x - 60, y)), ((x + 30, y), (x + 60, y)))
        slide(page, ((x, y), (x + 40, y)))
        in_view = svg.get_attribute("viewBox")
        assert float(in_view.split()[2]) == pytest.approx(6500, rel=0.05)
        assert svg.evaluate(_ON_SCREEN, [4500, 3500]) == pytest.approx(
            [x + 40, y], abs=12
        )  # The map's edge stops it.
        expect(page.get_by_role("button", name="Move here")).to_have_count(0)
        page.touchscreen.tap(x + 40, y)
        expect(page.get_by_role("button", name="Move here")).to_be_visible()
        page.touchscreen.tap(x + 40, y)
        expect(page.get_by_role("button", name="Undo Move")).to_be_visible()
        assert table.campaign.map_in_play().tokens[own].at == (4, 3)
        assert svg.get_attribute("viewBox") == in_view
        assert [each.headers["content-type"] for each in fetched] == ["image/svg+xml"] * 2


def test_enter_gives_real_dice_once():
    table = fight(load_game("nightsky"))
    with serving(table) as (server, _), chromium() as browser:
        page, presses = phone_page(browser, server.link(table.campaign.party()[0].id)), []
        page.get_by_role("button", name="Presence").first.tap()
        page.get_by_role("button", name="I rolled…").tap()
        page.locator("footer input").fill("15")
        page.on("request", lambda request: request.post_data and presses.append(request.post_data_json))
        page.keyboard.press("Enter")
        expect(page.get_by_text("against 10").first).to_be_visible()
        page.wait_for_function("() => queue.length === 0")
        assert [each["value"] for each in presses].count(None) == 1
