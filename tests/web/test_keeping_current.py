"""A page follows the evening whatever is lost on the way, and shows nothing old as if it were current."""

import pytest
from playwright.sync_api import expect

from tests.tables import make, table_of
from tests.web.browsing import Phone, Screen


def lose_reloads(screen, how, times=None):
    lost = []

    def lose(route):
        lost.append(route)
        if how != "unanswered":
            route.abort(how)

    screen.page.route(screen.page.url, lose, times=times)
    return lost


def stop_drawing(phone):
    """From now on, a stream that the page opens gets no answer."""
    phone.page.route("**/api/events/*", lambda route: None)


def test_every_page_follows_a_rematch_though_no_reload_would_get_through(browser, serve):
    served = serve()
    host = served.host()
    for name in ("Ann", "Bob"):
        host.post("/api/host/lobby/person", json={"name": name}).raise_for_status()
    for flag in ("wins", "series_wins"):
        host.post("/api/host/lobby/rule", json={"flag": flag, "value": "2"}).raise_for_status()
    host.post("/api/host/start", json={}).raise_for_status()
    ann = Phone(browser, served.url, "Ann")
    screens = [ann, Screen(browser, served.url), Screen(browser, served.hosts_link())]
    while served.table.view().champion is None:
        make(served.table, "result Ann 3 Bob 1")
    ann.sees("The Cup is yours")
    ann.open("league")
    for screen in screens:
        lose_reloads(screen, "connectionreset")
    host.post("/api/host/rematch", json={}).raise_for_status()
    for screen in screens:
        expect(screen.page.locator("body[data-scene^='night 2 '] [data-revision]")).to_be_attached()
        assert "wins the Cup" not in screen.text and not screen.errors
    expect(ann.page.locator("[data-pick='view=league']")).to_have_attribute("aria-pressed", "false")
    ann.move(ann.usual_button())


@pytest.mark.parametrize("how", ["unanswered", "aborted"])
def test_a_phone_leaves_the_lobby_though_its_first_reload_is_lost(browser, serve, how):
    served = serve()
    served.joined("Ann"), served.joined("Bob")
    phone = Phone(browser, served.url)
    lost = lose_reloads(phone, how, times=1)
    served.host().post("/api/host/start", json={}).raise_for_status()
    phone.sees("Tap your name")
    assert len(lost) == 1


def test_the_team_view_is_current_the_moment_that_it_is_opened(browser, serve):
    table = table_of("Ann", "Bob", mode="finals", hands={0: "breakaway", 1: "injured-goalie"})
    make(table, "roll 3 1", "pass Ann", "pass Bob", "game Ann Bob", "pass Ann")
    ann = Phone(browser, serve(table).url, "Ann")
    ann.open("league")
    make(table, "play Bob injured-goalie")
    ann.sees("Your turn")
    stop_drawing(ann)
    ann.open("team")
    assert "injured" in ann.page.locator(".view[data-key=team] [data-key=line-up]").inner_text()


@pytest.mark.parametrize("view", ["league", "news"])
def test_a_view_that_is_drawn_on_request_is_never_shown_as_it_was(browser, serve, view):
    table = table_of("Ann", "Bob", "Cy")
    make(table, "result Bob 7 Cy 5")
    ann = Phone(browser, serve(table).url, "Ann")
    ann.open(view)
    ann.sees("7–5")
    ann.open("game")
    make(table, "undo")
    ann.reaches(2)
    stop_drawing(ann)
    ann.page.locator(f"[data-pick='view={view}']").tap()
    assert "7–5" not in ann.text


def test_a_page_kept_for_the_back_button_lets_go_of_its_stream_and_is_dimmed_until_it_catches_up(
    browser, serve
):
    table = table_of("Ann", "Bob", "Cy")
    ann = Phone(browser, serve(table).url, "Ann")
    # Chromium keeps no page that is sent as no-store. WebKit does, and fires these two.
    fire = "(name) => dispatchEvent(new PageTransitionEvent(name, {persisted: true}))"
    with ann.page.expect_event("requestfailed", lambda it: "/api/events" in it.url):
        ann.page.evaluate(fire, "pagehide")
    ann.page.evaluate(f"() => {{ dispatchEvent(new Event('offline')); ({fire})('pagehide') }}")
    assert ann.page.locator("#offline").is_hidden()
    make(table, "result Bob 7 Cy 5")
    expect(ann.page.locator("#live")).to_have_css("opacity", "0.4")
    ann.page.evaluate(fire, "pageshow")
    ann.sees("7–5")
    expect(ann.page.locator("#live")).to_have_css("opacity", "1")
    expect(ann.page.locator("#offline")).to_be_hidden()


def test_back_and_forward_never_show_a_borrowed_hand_again(browser, serve):
    served = serve(table_of("Ann", "Eve", hands={1: "shutout"}))
    host = Screen(browser, served.hosts_link())
    host.page.get_by_role("link", name="Eve only: show my hand").first.click()
    host.page.locator("[data-pick='view=team']").click()
    host.sees("Shutout")
    host.page.go_back(wait_until="commit")
    host.sees("At the table")
    with host.page.expect_request("**/play?for=1"):
        host.page.evaluate("history.forward()")
    host.page.wait_for_function("() => location.pathname === '/host' && !navigation.canGoForward")
    host.sees("At the table")
    assert "Shutout" not in host.page.content()


@pytest.mark.parametrize("file", ["screen.js", "morph.js"])
def test_a_page_that_lost_one_of_its_files_loads_again_and_follows_the_night(browser, serve, file):
    served = serve(table_of("Ann", "Bob", box=True))
    screen = Screen(browser, served.url)
    screen.page.route(f"**/static/{file}", lambda route: route.abort("connectionreset"), times=1)
    screen.page.reload()
    for revision in (1, 2):
        make(served.table, "result Ann 3 Bob 1")
        screen.reaches(revision)
    expect(screen.page.locator("#offline")).to_be_hidden()
    assert not screen.errors


def test_a_tap_before_the_script_has_come_is_not_lost(browser, serve):
    served, on_the_way = serve(), []
    served.joined("Ann")
    page = Screen(browser, served.hosts_link()).page
    page.route("**/static/hosting.js", lambda route: on_the_way.append(route), times=1)
    with page.expect_request("**/static/hosting.js"):
        page.reload(wait_until="commit")
    page.get_by_role("button", name="Start").press("Enter")
    assert served.evening.night is None
    on_the_way[0].continue_()
    expect(page.locator("body[data-scene^='night 1 ']")).to_be_attached()
