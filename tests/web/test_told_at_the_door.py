"""The host sees who asks and who holds what, and whoever asks hears the answer."""

import re

from playwright.sync_api import expect

from tests.tables import make, table_of
from tests.web.browsing import PHONE, Screen
from tests.web.test_lobby import order

NO = "The host said no to a seat for"


def turn_away(served):
    order(served.host(), "turn-away", knock=served.evening.night.latecomers.knocks[0].id)


def test_a_late_arrival_who_is_refused_is_told_until_they_ask_again(serve):
    served = serve(table_of("Ann", "Bob"))
    eve = served.client()
    eve.post("/api/knock", json={"name": "Eve"}).raise_for_status()
    assert NO not in eve.get("/door").text
    turn_away(served)
    assert f"{NO} Eve" in eve.get("/door").text and f"{NO} Eve" in eve.get("/play").text
    assert NO not in served.room.get("/door").text
    eve.post("/api/knock", json={"name": "Eve"}).raise_for_status()
    assert NO not in eve.get("/door").text + eve.get("/play").text


def test_a_request_is_in_sight_however_far_the_host_has_scrolled(browser, serve):
    served = serve(table_of("Ann", "Bob", "Cy", "Dan", "Fay", "Gus"))
    host = Screen(browser, served.hosts_link(), **PHONE).page
    host.get_by_role("button", name="Put this night away").scroll_into_view_if_needed()
    assert host.evaluate("scrollY") > 300
    served.client().post("/api/knock", json={"name": "Eve"}).raise_for_status()
    expect(host.get_by_role("button", name="Let them in")).to_be_in_viewport(ratio=1)


def test_the_host_sees_how_many_cards_each_gm_holds(serve):
    served = serve(table_of("Ann", "Bob", box=True))
    make(served.table, "adjust Bob +2 cards")
    assert re.findall(r"0–0 · (\d cards)", served.host().get("/host").text) == ["0 cards", "2 cards"]
