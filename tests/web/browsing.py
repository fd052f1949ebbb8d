"""Real Chromium, with a context of its own for each phone and for the shared screen."""

import os
import shutil
from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
TV = {"viewport": {"width": 1920, "height": 1080}}

expect.set_options(timeout=30_000)


def chromium_path():
    # The headless shell draws no window around each page, which takes most of a full browser's time.
    first = os.environ.get("BLM_BROWSER", "chromium-headless-shell")
    names = (first, "chromium", "chromium-browser", "google-chrome")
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
            expect(self.page.locator("h1")).to_have_attribute("title", name)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def tap(self, target):
        """As a person would: not within the same instant as the last tap."""
        self.page.locator("body:not(.busy)").wait_for()
        (self.button(target) if isinstance(target, str) else target).tap()

    def open(self, view):
        self.page.locator(f"[data-pick='view={view}']").tap()
        expect(self.page.locator(f".view[data-key={view}][aria-busy]")).to_have_count(0)

    def move(self, target, sure=False):
        """Tap, say yes if `sure`, and give the revision that the move made."""
        if sure:
            self.tap(target)
            target = self.page.locator("dialog .main")
            target.wait_for()
        elif isinstance(target, str):
            # An answer's button comes with the response to the last tap, which is not the one to read.
            self.button(target).wait_for()
        with self.page.expect_response("**/api/move*") as sent:
            self.tap(target)
        assert sent.value.ok, sent.value.text()
        revision = sent.value.json()["revision"]
        self.reaches(revision)
        if (line := sent.value.request.post_data_json["move"]).startswith("ready"):
            expect(self.page.locator(f"[data-move='{line}']")).to_have_count(0)
        return revision

    def roll(self):
        """Where the clock stands still, roll the dice that are waiting for their beat. Gives the revision."""
        return self.page.evaluate(_ROLL)

    def play(self, card):
        self.tap(card)
        return self.move(f"Play {card}")

    def hurry(self):
        """For whole nights: buttons settle at once."""
        self.page.evaluate("""() => {
            const slowly = setTimeout;
            window.setTimeout = (action, delay) => slowly(action, delay < 1000 ? 0 : delay);
        }""")
        return self

    def usual_button(self):
        """A card if one can be played, or else whatever moves the night on."""
        return self.page.evaluate_handle(_USUAL_BUTTON).as_element()


_USUAL_BUTTON = """() => {
    const shown = (selector) => [...document.querySelectorAll(selector)].find((it) => it.offsetParent);
    if (shown("[data-move-on]")) {
        document.querySelector("[data-pick='view=game']").click();
    }
    if (!shown(".card[aria-pressed=true]")) shown(".card.playable")?.click();
    const freePick = shown("[data-key=between-games] [data-move^=draft]:not(.quiet)");
    return shown(".thumb [data-move]:not(.quiet)") ?? freePick ?? null;
}"""


_ROLL = """async () => {
    const view = await (await fetch("/api/view")).json();
    const move = view.moves.find((it) => it.startsWith("roll"));
    if (!move) return view.revision;
    const body = JSON.stringify({ move, at: view.revision });
    const headers = { "Content-Type": "application/json" };
    return (await (await fetch("/api/move", { method: "POST", headers, body })).json()).revision;
}"""


def play_by_phone(phones, until):
    """Each phone in turn does the usual thing, until the condition holds."""
    revision = max(phone.revision for phone in phones)
    for turn in range(2000):
        phone = phones[turn % len(phones)]
        phone.reaches(revision)
        if until(phone):
            return revision
        button = phone.usual_button()
        revision = phone.move(button) if button else phone.roll()
    raise AssertionError("The night went nowhere.")
