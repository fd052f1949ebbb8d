"""Real Chromium, with a context of its own for each phone and for the shared screen."""

import os
import shutil
from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
TV = {"viewport": {"width": 1920, "height": 1080}}

expect.set_options(timeout=30_000)


def chromium_path():
    names = (os.environ.get("BLM_BROWSER", "chromium"), "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, names)), None)


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium_path(), args=["--no-proxy-server"])
        yield browser
        browser.close()


class Screen:
    def __init__(self, browser, url, **settings):
        self.context = browser.new_context(**TV | {"reduced_motion": "reduce"} | settings)
        self.page = self.context.new_page()
        self.errors = []
        self.page.on("pageerror", self.errors.append)
        self.page.on(
            "console", lambda line: "Content Security" in line.text and self.errors.append(line.text)
        )
        self.page.goto(url)

    @property
    def text(self):
        return self.page.locator("#live").inner_text()

    @property
    def revision(self):
        return int(self.page.locator("[data-revision]").get_attribute("data-revision"))

    def sees(self, text):
        expect(self.page.locator("body")).to_contain_text(text, use_inner_text=True, ignore_case=True)

    def reaches(self, revision):
        expect(self.page.locator("[data-revision]")).to_have_attribute("data-revision", str(revision))


class Phone(Screen):
    def __init__(self, browser, url, name=None, **settings):
        super().__init__(browser, f"{url}play", **PHONE | settings)
        self.name = name
        if name:
            self.tap(self.page.locator("[data-claim]", has=self.page.get_by_text(name, exact=True)))
            expect(self.page.locator("h1")).to_have_text(name)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def tap(self, target):
        """As a person would: not within the same instant as the last tap."""
        self.page.locator("body:not(.busy)").wait_for()
        (self.button(target) if isinstance(target, str) else target).tap()

    def move(self, target):
        """Tap, and give the revision that the move made."""
        with self.page.expect_response("**/api/move") as sent:
            self.tap(target)
        assert sent.value.ok, sent.value.text()
        revision = sent.value.json()["revision"]
        self.reaches(revision)
        return revision

    def usual_button(self):
        """A card if one can be played, or else whatever moves the night on."""
        for selector in (".card button", ".thumb button:not(.quiet)"):
            if self.page.locator(selector).count():
                return self.page.locator(selector).first
        return None


def play_by_phone(phones, until):
    """Each phone in turn does the usual thing, until the condition holds."""
    revision = max(phone.revision for phone in phones)
    for turn in range(2000):
        phone = phones[turn % len(phones)]
        phone.reaches(revision)
        if until(phone):
            return revision
        if button := phone.usual_button():
            revision = phone.move(button)
    raise AssertionError("The night went nowhere.")
