import os
import sys

import pytest
from hypothesis import settings

from skybuilder_resources import RESOURCES
from tests.support.offscreen import PLATFORM

# The plain offscreen platform has a screen of 800 × 800. Another platform, such as xcb, is left as asked for.
if os.environ.get("QT_QPA_PLATFORM", "offscreen") == "offscreen":
    os.environ["QT_QPA_PLATFORM"] = PLATFORM
    if sys.platform == "win32":  # There it looks for fonts in one folder, which Qt's wheel lacks.
        os.environ.setdefault("QT_QPA_FONTDIR", str(RESOURCES / "fonts"))

os.environ["SKYBUILDER_ADDRESS"] = "127.0.0.1"  # Invite players then offers no other network.

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")
pytest.register_assert_rewrite(*(f"tests.support.{name}" for name in ("driver", "pdf", "rolls", "wire")))


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("SKYBUILDER_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("SKYBUILDER_ADDRESS", "127.0.0.1")  # No test listens anywhere else.
    return tmp_path / "home"


@pytest.fixture
def app(qapp, home):
    """The real window on an empty library, driven by clicks and keys. What it sends must survive as JSON."""
    from tests.support.driver import Driver
    from tests.support.wire import every_request_checked

    with every_request_checked():
        driver = Driver()
        yield driver
        driver.finish()
