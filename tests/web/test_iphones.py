"""An evening on two phones in WebKit, with the program's own clock rolling the dice."""

import os
import sys
from contextlib import ExitStack

import httpx
import pytest

from tests.web import hosting
from tests.web.webkit import iphone, until, webkit_path

# A night that is started from the lobby takes no seed.
SEEDED = """
import runpy
import blm.evening.evening

blm.evening.evening.seed_or_fresh = lambda seed: 1
runpy.run_module("blm", run_name="__main__")
"""


@pytest.fixture
def iphones(tmp_path):
    if not webkit_path():
        (pytest.fail if os.environ.get("BLM_NEEDS_BROWSER") else pytest.skip)("WebKit is not installed.")
    with iphone(tmp_path / "Ann") as ann, iphone(tmp_path / "Bob") as bob:
        yield {"Ann": ann, "Bob": bob}


class Host:
    """The host's taps, as requests."""

    def __init__(self, client):
        self._client = client

    @property
    def view(self):
        return self._client.get("/api/view").json()

    def tap(self, path, **fields):
        answer = self._client.post(f"/api/host/{path}", json=fields)
        assert answer.is_success, answer.text

    def make(self, move):
        self.tap("move", move=move, at=self.view["revision"], sure=True)


def all_see(phones, text):
    for phone in phones.values():
        phone.sees(text)
        assert phone.faults() == []


def join(phones, url):
    for (name, phone), town in zip(phones.items(), ("Boston", "Dallas"), strict=True):
        phone.go(f"{url}play")
        phone.watch_for_errors()
        phone.type("[name=name]", name)
        phone.tap(town, "label")
        phone.tap("Join")
        phone.sees(f"You are in, {name}")
    all_see(phones, "Who is here: 2")


def trade(ann, bob):
    ann.open("team")
    ann.tap("Bob", "[data-pick^=partner]")
    ann.type(".trade [type=number]", "300")
    ann.tap("Goalie", ".trade fieldset:last-of-type label")
    assert ann.faults() == []
    ann.tap("Send the offer")
    bob.open("team")
    bob.tap("Accept")
    bob.tap(selector="dialog .main")


def take_a_turn(phones, host, with_a_card=False):
    """Gives False once the game is over."""
    view = until(lambda: (it := host.view) and (it["champion"] or (it["game"] and it["turn"])) and it)
    if view["champion"]:
        return False
    phone = phones[view["turn"]]
    phone.reaches(view["revision"])
    if with_a_card:
        phone.tap(selector=".card.playable")
        assert phone.faults() == []
    phone.tap(selector=f".thumb [data-move^={'play' if with_a_card else 'pass'}]")
    until(lambda: host.view["revision"] > view["revision"], lambda: phone.text)
    return True


def test_a_lobby_a_trade_a_game_with_cards_a_restart_and_a_rematch(iphones, monkeypatch):
    monkeypatch.setattr(hosting, "BLM", (sys.executable, "-c", SEEDED))
    ann, bob = iphones.values()
    with ExitStack() as running:
        server = running.enter_context(hosting.Host("serve"))
        client = running.enter_context(httpx.Client(base_url=server.url, trust_env=False, timeout=60))
        client.get(server.link)
        host = Host(client)

        join(iphones, server.url)
        host.tap("lobby/rule", flag="wins", value="2")
        host.tap("lobby/rule", flag="series_wins", value="1")
        host.tap("start")
        for name, phone in iphones.items():
            phone.find(".seat h1", name)
            phone.watch_for_errors()

        trade(ann, bob)
        for phone in iphones.values():
            phone.open("news")
        all_see(iphones, "Trade: Ann gives 300k")

        for goals in (5, 6):
            host.make(f"result Ann {goals} Bob 1")
        for phone in iphones.values():
            phone.reaches(host.view["revision"])
            phone.open("game")
            phone.tap("Ready")
        for _ in iphones:
            take_a_turn(iphones, host, with_a_card=True)
        assert {it["gm"] for it in host.view["game"]["window"]} == set(iphones)

        server.process.kill()
        all_see(iphones, "Offline")
        running.enter_context(hosting.Host("serve", port=server.port))
        until(lambda: not (ann.shown("#offline") or bob.shown("#offline")))
        while take_a_turn(iphones, host):
            pass
        all_see(iphones, f"{host.view['champion']} wins the series")

        ann.open("game")
        ann.tap(selector="a[href='/nights/1']")
        ann.sees("Copy the recap")
        ann.back()
        ann.find("#live:not(.behind) .seat")
        assert not ann.shown("#offline")
        ann.watch_for_errors()

        host.tap("rematch")
        for name, phone in iphones.items():
            phone.find("[data-scene^='night 2 '] .seat h1", name)
        all_see(iphones, "Ready")
