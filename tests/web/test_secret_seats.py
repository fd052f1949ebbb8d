"""A seat that holds secret cards goes to a phone only with the host's yes, by whatever route."""

import re

import pytest
from playwright.sync_api import expect

from tests.cli.newcomer import accept_the_defaults
from tests.cli.pty import Laptop
from tests.process import blm
from tests.web.browsing import Phone, Screen
from tests.web.hosting import Host

GRAN = {"seat": 1}


@pytest.fixture
def night(serve):
    """Gran has no phone, and has won a card."""
    served = serve()
    served.hosts_page = served.host()
    for name in ("Ann", "Gran", "Cy"):
        order(served, "lobby/person", name=name)
    order(served, "start")
    order(served, "move", move="result Gran 3 Ann 1", at=revision(served))
    assert served.room.get("/api/view").json()["gms"]["Gran"]["cards"] == 1
    return served


def revision(served):
    return served.room.get("/api/view").json()["revision"]


def order(served, path, **fields):
    served.hosts_page.post(f"/api/host/{path}", json=fields).raise_for_status()


def answer_the_knock(served, path):
    order(served, path, knock=re.search(r'"knock": "(\w+)"', served.hosts_page.get("/host").text)[1])


def hand_seen_by(client):
    return client.get("/api/view").json().get("hand")


def test_a_tap_on_her_seat_is_refused_and_asks_the_host_and_tells_the_room(browser, night):
    guest, tv = Phone(browser, night.url), Screen(browser, night.url)
    host = Screen(browser, night.hosts_link())
    with guest.page.expect_response("**/api/claim") as answer:
        guest.tap(guest.page.locator("[data-claim='1']"))
    assert answer.value.status == 403 and "hand" not in answer.value.json()["view"]
    guest.sees("Waiting for the host's yes")
    tv.sees("A phone asks the host for the seat of Gran")
    host.page.get_by_role("button", name="Hand the seat over").click()
    expect(guest.page.locator("h1")).to_have_text("Gran")
    expect(guest.page.locator("#notice")).to_be_hidden()
    tv.sees("A phone has taken the seat of Gran")
    assert "free Gran" not in tv.text + host.text + guest.text


def test_a_phone_that_the_host_turns_away_sees_nothing(night):
    guest = night.client()
    for _ in range(2):
        assert guest.post("/api/claim", json=GRAN).status_code == 403
    answer_the_knock(night, "turn-away")
    assert hand_seen_by(guest) is None and '"knock"' not in night.hosts_page.get("/host").text


def test_a_seat_with_no_card_is_given_at_once_and_the_room_is_told(night):
    assert night.client().post("/api/claim", json={"seat": 2}).is_success
    assert "A phone has taken the seat of Cy" in night.room.get("/").text


def test_a_seat_that_is_being_shown_a_card_holds_a_secret_too(night):
    order(night, "move", move="free Gran", at=0)
    gran = night.phone("Gran")
    offer = night.send(gran, f"trade Gran {hand_seen_by(gran)[0]} for Cy 100k").json()["offers"][0]
    night.send(gran, f"show {offer['id']}").raise_for_status()
    assert night.client().post("/api/claim", json={"seat": 2}).status_code == 403


def test_freeing_a_seat_is_a_yes_to_one_phone_and_to_that_seat_alone(night):
    order(night, "move", move="result Ann 2 Cy 1", at=revision(night))
    order(night, "move", move="free Gran", at=0)
    assert night.client().post("/api/claim", json={"seat": 0}).status_code == 403
    assert len(hand_seen_by(night.phone("Gran"))) == 1
    assert night.client().post("/api/claim", json=GRAN).status_code == 409


def test_her_name_in_the_lobby_does_not_bring_her_hand_when_the_night_carries_on(night):
    order(night, "to-lobby", sure=True)
    guest, cy = night.joined("Gran"), night.joined("Cy")
    order(night, "carry-on", night=1)
    assert (hand_seen_by(guest), hand_seen_by(cy)) == (None, [])
    answer_the_knock(night, "let-in")
    assert len(hand_seen_by(guest)) == 1


def test_beside_the_box_no_seat_holds_a_secret(browser):
    with Host("league", "Ann", "Gran", "--box") as host:
        host.type("result Gran 3 Ann 1")
        host.says("Gran beats Ann")
        assert "1 card" in Phone(browser, host.url, "Gran").text


def test_a_yes_given_in_another_program_counts(serve):
    guest = serve().client()
    with Host("league", "Ann", "Gran") as host:
        host.type("result Gran 3 Ann 1")
        host.says("Gran beats Ann")
        assert guest.post(f"{host.url}api/claim", json=GRAN).status_code == 403
        blm("resume", input="free Gran\n")
        assert guest.post(f"{host.url}api/claim", json=GRAN).is_success


def test_at_the_prompt_the_host_is_asked_and_told_how_to_say_yes(serve):
    guest = serve().client()
    with Laptop("league", "Ann", "Gran", "--phones", "--host", "127.0.0.1", "--port", 0, rows=50) as laptop:
        accept_the_defaults(laptop)
        claim = re.search(r"http://127\.0\.0\.1:\d+/", laptop.everything)[0] + "api/claim"
        laptop.enter("result Gran 3 Ann 1")
        assert guest.post(claim, json=GRAN).status_code == 403
        laptop.wait_for("To say yes, type “free Gran”")
        laptop.enter("free Gran")
        laptop.wait_for("free for another phone")
        assert guest.post(claim, json=GRAN).is_success
        laptop.wait_for("A phone has taken the seat of Gran")
