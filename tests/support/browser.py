"""Headless Chromium, the size of a phone."""

import shutil
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

_OFFLINE = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-sync"]


@contextmanager
def chromium():
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    assert program, "These checks need Chromium on the PATH."
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=_OFFLINE)
        try:
            yield browser
        finally:
            browser.close()


def phone_page(browser, link, theme="dark"):
    size = {"width": 360, "height": 740}
    context = browser.new_context(viewport=size, is_mobile=True, has_touch=True, color_scheme=theme)
    page = context.new_page()
    page.goto(link)
    return page
