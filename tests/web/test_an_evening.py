"""Whole evenings in Chromium, from `blm serve` with no terminal attached to a rematch."""

import re
from contextlib import ExitStack
from itertools import count

import pytest
from playwright.sync_api import expect

from blm.core.short_names import short_names
from blm.night.moves import Result
from blm.table.roles import HOST
from tests.tables import make, table_of
from tests.web.browsing import PHONE, Phone, Screen, play_by_phone
from tests.web.hosting import Host
from tests.web.sight import serious_faults, unreadable

LONG_NAMES = [
    *("Elizabeth Thompson", "Christopher Schwarzenegger", "Marie-Ève Tremblay", "Marie-Ève Trembley"),
    *("Jean-François Bouchard", "Maximilian Oberhauser", "Marie-Ève Tremblay-Gagnon de la Chevrot"),
    *(
        "Alexandra Papadopoulos",
        "Guillaume Desrochers",
        "Wolfgang Wimmermann",
        "Anastasia Kowalczyk",
        "Zoé",
    ),
]


class HostsPage(Screen):
    def __init__(self, browser, link, **settings):
        super().__init__(browser, link, **{"viewport": {"width": 1280, "height": 720}} | settings)
        self.taps = 0
        self._goals = count(6)  # The same score twice would be asked about.

    def tap(self, name, within=None):
        """By the keyboard, which is never taken for half of a double tap."""
        self.taps += 1
        button = (within or self.page).get_by_role("button", name=name).first
        expect(button).to_be_enabled()
        with self.page.expect_response(lambda it: it.request.method == "POST") as sent:
            button.press("Enter")
        assert sent.value.ok or sent.value.json().get("doubt"), sent.value.text()

    def unfold(self, title):
        summary = self.page.locator("summary", has_text=title).first
        if summary.locator("..").get_attribute("open") is None:
            summary.click()
        return summary.locator("..")

    def score(self, form, winner, loser):
        for side, name, goals in [(0, winner, str(next(self._goals))), (1, loser, "5")]:
            form.locator("select").nth(side).select_option(label=name)
            form.get_by_label("Goals").nth(side).fill(goals)

    def enter_result(self, winner, loser):
        self.reaches(view_of(self)["revision"])
        form = self.page.locator(".box[data-key=result]")
        if form.locator("summary").count():
            self.unfold("Enter a result")
        self.score(form, winner, loser)
        self.tap("Enter it", form)
        expect(form.locator("[type=number]:valid")).to_have_count(0)


def view_of(screen):
    return screen.page.evaluate("fetch('/api/view').then((answer) => answer.json())")


def arrive(browser, url, name, town):
    """Three taps and a name."""
    phone = Phone(browser, url)
    phone.page.get_by_label("Your name").tap()
    phone.page.keyboard.type(name)
    phone.page.get_by_label(town).tap()
    phone.page.get_by_role("button", name="Join").tap()
    phone.sees(f"You are in, {name}")
    return phone


def all_reach(night, screens):
    for screen in screens:
        screen.page.wait_for_selector(f"body[data-scene^='night {night} '] [data-revision]", state="attached")


@pytest.mark.parametrize("kind", ["league", "box", "final"])
def test_an_evening_through_a_fix_a_late_arrival_a_kill_the_cup_and_a_rematch(browser, kind):
    towns = {"Ann": "Boston", "Bob": "Dallas"} | (
        {} if kind == "final" else {"Cy": "Ottawa", "Dan": "Toronto"}
    )
    with ExitStack() as running:
        server = running.enter_context(Host("serve"))
        server.end_input()
        host, tv = HostsPage(browser, server.link), Screen(browser, server.url)
        phones = {name: arrive(browser, server.url, name, town) for name, town in towns.items()}
        for name in phones:
            tv.sees(name)
        if kind == "box":
            host.tap("Yes", host.page.get_by_role("group", name="real box"))
        elif kind == "final":
            host.tap("The final alone")
        host.unfold("Every rule")
        for flag in ("wins", "series_wins"):  # For a short test.
            host.page.locator(f"#rule-{flag}").fill("2")
            host.page.keyboard.press("Enter")
        host.sees("2 set by you")
        host.tap("Start the night")
        all_reach(1, [host, tv, *phones.values()])
        assert host.taps <= 2 and "key=" not in host.page.url

        if kind == "league":
            play_by_phone([it.hurry() for it in phones.values()], until=lambda it: view_of(it)["live"])
            host.tap("Call off this game")
            host.tap("Yes", host.page.get_by_role("dialog"))
        elif kind == "final":
            while view_of(host)["phase"] == "setup":
                host.reaches(view_of(host)["revision"])
                host.tap(re.compile("^(Roll|Forward)"))
        host.enter_result("Bob", "Ann")
        host.unfold("Fix a result")
        game = host.unfold(re.compile(r"^1\. "))
        host.score(game, "Ann", "Bob")
        host.tap("See what changes")
        host.tap("Yes", host.page.get_by_role("dialog"))
        host.sees("Game 1 has been corrected")

        # The final alone has no room for a third, so there it is Bob who turns up with a new phone.
        late, name = Phone(browser, server.url), "Bob" if kind == "final" else "Eve"
        late.page.locator("a[href='/door']").tap()
        late.page.get_by_label("Your name").fill(name)
        late.page.get_by_role("button", name="Ask").tap()
        host.tap("Hand the seat over" if kind == "final" else "Let them in")
        phones[name] = late
        all_reach(1, [late])

        server.process.kill()
        server.process.wait()
        running.enter_context(Host("serve", port=server.port)).end_input()
        if kind != "final":
            host.enter_result("Bob", "Cy")
        while (view := view_of(host))["champion"] is None:
            host.enter_result("Ann", "Bob")
        assert view["champion"] == "Ann"

        reader = phones["Bob"].page
        phones["Bob"].open("game")
        reader.locator("a[href='/nights/1']").first.tap()
        reader.get_by_role("button", name="Copy the recap").tap()
        phones["Bob"].sees("Copied")
        reader.get_by_role("link", name="My seat").tap()

        host.tap("Rematch")
        all_reach(2, [host, tv, *phones.values()])
        assert [view_of(phone)["seat"] for phone in phones.values()] == list(phones)
        assert view_of(tv)["games"] == []
        assert [it.errors for it in (host, tv, *phones.values()) if it.errors] == []


def test_a_gm_with_no_phone_sees_their_hand_on_the_hosts_device_only_while_they_ask(browser, serve):
    table = table_of("Ann", "Bob", mode="finals", hands={0: "breakaway", 1: "shutout"})
    make(table, "roll 3 1", "pass Ann", "pass Bob", "game Ann Bob")
    served = serve(table)
    host = HostsPage(browser, served.hosts_link(), **PHONE)
    host.context.add_cookies([{"name": "blm_seats", "value": table.claim(1), "url": served.url}])
    assert "Breakaway" not in host.page.content()
    host.page.get_by_role("link", name="Ann only: show my hand").first.tap()
    host.sees("Breakaway")
    host.page.get_by_role("button", name="Pass", exact=True).tap()
    host.reaches(5)
    assert table.view().live[0].turn == 1 and "Shutout" not in host.page.content()
    host.page.get_by_role("link", name="hide my hand").tap()
    host.sees("The night is waiting for")
    host.page.go_back()
    host.sees("The night is waiting for")
    host.page.get_by_role("link", name="My seat").tap()
    host.sees("Shutout")


@pytest.mark.parametrize(
    ("lang", "width", "height"), [("en", 1280, 720), ("fr", 1280, 720), ("fr", 1920, 1080)]
)
def test_twelve_long_names_fit_the_lobby_on_a_tv(browser, serve, lang, width, height):
    served = serve(lang=lang)
    for name in LONG_NAMES:
        served.joined(name)
    tv = Screen(browser, served.url, viewport={"width": width, "height": height})
    for name in short_names(tuple(LONG_NAMES)):
        tv.sees(name)
    assert unreadable(tv.page) == serious_faults(tv.page) == []


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_the_hosts_pages_can_be_read_and_tapped_on_a_small_phone(browser, serve, lang):
    served, small = serve(), PHONE | {"viewport": {"width": 360, "height": 640}, "locale": lang}
    page = HostsPage(browser, served.hosts_link(), **small).page
    too_small = """[...document.querySelectorAll("a, button, input, select, summary")].filter((it) => {
        const { width, height } = it.getBoundingClientRect();
        return width && Math.min(width, height) < 43.5;
    }).map((it) => it.outerHTML)"""

    def faults(*paths):
        for path in paths:
            page.goto(served.url + path)
            page.evaluate("document.querySelectorAll('details').forEach((it) => (it.open = true))")
            page.evaluate(
                "document.querySelector('.foot')?.classList.remove('foot')"
            )  # It floats over the rest.
            yield from unreadable(page, scrolls=True) + serious_faults(page) + page.evaluate(too_small)

    for name in LONG_NAMES[:2]:
        served.joined(name)
    assert list(faults("host", "play")) == []
    page.goto("about:blank")  # Or it would load afresh as the night starts.
    served.evening.start()
    served.table.submit(Result((0, 1), (7, 5)), HOST)
    served.room.post("/api/knock", json={"name": LONG_NAMES[2]})
    assert list(faults("host", "door", "nights")) == []
