"""Chromium in front of a real `caiwen serve`."""

import io
import os
import re
import shutil
import subprocess
import sys
from contextlib import contextmanager

import pytest

_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
DESKTOP = {"viewport": {"width": 1280, "height": 860}}
PHONE = {"viewport": {"width": 360, "height": 740}, "is_mobile": True, "has_touch": True}


def _missing(what):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{what} is not installed")


@contextmanager
def chromium():
    """CAIWEN_TEST_CHROMIUM names the program, if it is not on PATH."""
    names = [os.environ.get("CAIWEN_TEST_CHROMIUM") or "chromium", "chromium-browser", "google-chrome"]
    program = next(filter(None, map(shutil.which, names)), None) or _missing("Chromium")
    try:
        from playwright.sync_api import sync_playwright
    except ImportError:
        _missing("Playwright")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=_QUIET)
        yield browser
        browser.close()


def expect(locator):
    """Playwright is imported late, since the quick tests are collected without it."""
    from playwright.sync_api import expect

    expect.set_options(timeout=30_000)
    return expect(locator)


@contextmanager
def serving(home, *options, **variables):
    """Yields the server's URL."""
    command = [sys.executable, "-m", "caiwen", "serve", "--port", "0", *map(str, options)]
    environment = os.environ | {"CAIWEN_HOME": str(home)} | variables
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield re.search(r"http://[\d.:]+", server.stdout.readline())[0]
        finally:
            server.kill()


class Visit:
    """One user's tab, with every request and complaint that it made."""

    def __init__(self, browser, url, **options):
        self.url, self.requests, self.errors = url, [], []
        self.context = browser.new_context(**{"locale": "en-US"} | DESKTOP | options)
        self.page = self.context.new_page()
        self.page.on("request", lambda request: self.requests.append(request.url))
        self.page.on("console", lambda line: line.type in ("error", "warning") and self.errors.append(line.text))
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("dialog", lambda dialog: (self.errors.append(f"a script ran: {dialog.message}"), dialog.dismiss()))
        self.page.goto(url)
        self.field, self.turns = self.page.locator("#question"), self.page.locator(".turn:not(.waiting)")

    def button(self, name, within=None):
        return (within or self.page).get_by_role("button", name=name, exact=True)

    def answered(self, action):
        """The turn that the action brings."""
        turn = self.turns.nth(self.turns.count())
        action()
        turn.wait_for()
        return turn

    def ask(self, question):
        self.field.fill(question)
        return self.answered(lambda: self.field.press("Enter"))

    def download(self, label, turn):
        with self.page.expect_download() as download:
            turn.get_by_role("button", name=label).click()
        return download.value

    def tab_to(self, text, key="Tab"):
        for _ in range(80):
            self.page.keyboard.press(key)
            if self.page.locator("button:focus-visible", has_text=text).count():
                return
        pytest.fail(f"{key} never reaches {text}")

    def drop(self, path):
        devtools = self.context.new_cdp_session(self.page)
        data = {"items": [], "files": [str(path)], "dragOperationsMask": 1}
        for step in ("dragEnter", "dragOver", "drop"):
            devtools.send("Input.dispatchDragEvent", {"type": step, "x": 600, "y": 400, "data": data})

    def colours_in(self, element):
        from PIL import Image

        return len(Image.open(io.BytesIO(element.screenshot())).getcolors(2**24))

    def sideways_scroll(self):
        boxes = self.page.locator("html, #scroller, dialog .content")
        return boxes.evaluate_all("boxes => Math.max(...boxes.map((box) => box.scrollWidth - box.clientWidth))")

    def allow(self, failure):
        """Chromium logs each failed request. The test caused these."""
        self.errors[:] = [each for each in self.errors if not (each.startswith("Failed to load") and failure in each)]

    def elsewhere(self):
        return [each for each in self.requests if not each.removeprefix("blob:").startswith(f"{self.url}/")]
