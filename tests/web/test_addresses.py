import re
from types import SimpleNamespace

import ifaddr
import psutil
import pytest
from ifaddr import IP, Adapter

from blm.web.addresses import usable_addresses
from tests.tables import table_of


def adapters(**addresses):
    return [Adapter(name, name, [IP(address, 24, name)]) for name, address in addresses.items()]


@pytest.fixture(autouse=True)
def states(monkeypatch):
    """By adapter, in place of this machine's own."""
    states = {}
    monkeypatch.setattr(psutil, "net_if_stats", lambda: states)
    return states


def test_an_adapter_that_is_down_comes_last(states):
    found = adapters(wlan0="192.168.0.9", eth0="10.0.0.7")
    assert usable_addresses(found) == ["192.168.0.9", "10.0.0.7"]
    states.update(wlan0=SimpleNamespace(isup=False), eth0=SimpleNamespace(isup=True))
    assert usable_addresses(found) == ["10.0.0.7", "192.168.0.9"]


def test_the_real_network_comes_before_any_virtual_adapter():
    found = adapters(docker0="172.17.0.1", vboxnet0="192.168.56.1", lo="127.0.0.1", eth0="10.0.0.7")
    assert usable_addresses(found) == ["10.0.0.7", "192.168.56.1", "172.17.0.1"]


def test_windows_names_its_adapters_in_words():
    found = adapters(**{"vEthernet (WSL)": "192.168.80.1", "Ethernet": "192.168.0.9", "Wi-Fi": "10.0.0.4"})
    assert usable_addresses(found) == ["10.0.0.4", "192.168.0.9", "192.168.80.1"]


def test_with_no_network_only_this_machine_is_left():
    found = adapters(lo="127.0.0.1", eth0="169.254.3.4", eth1=("fe80::1", 0, 2))
    assert usable_addresses(found) == ["127.0.0.1"]


def test_the_address_that_a_hotspot_keeps_to_this_machine_is_never_offered():
    assert usable_addresses(adapters(wlan0="192.0.0.2", en5="172.20.10.3")) == ["172.20.10.3"]
    assert usable_addresses(adapters(wlan0="192.0.0.2")) == ["127.0.0.1"]


def test_the_lobby_tells_the_host_when_phones_cannot_reach_it(serve):
    served = serve()
    assert "cannot reach" in served.host().get("/host").text


def test_the_shared_screen_follows_the_host_to_another_network(serve, monkeypatch):
    served = serve(table_of("Ann", "Bob"))
    code = served.room.get("/join.svg").text
    with served.room.stream("GET", "/api/events") as stream:
        scenes = (line for line in stream.iter_lines() if line.startswith("id: "))
        assert served.url in next(scenes)
        # Only what the server says of itself changes: it still listens on loopback alone.
        monkeypatch.setattr(served.server, "_only_address", None)
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters(wlan0="172.20.10.3"))
        assert "172.20.10.3" in next(scenes)
    assert "172.20.10.3" in served.room.get("/").text and served.room.get("/join.svg").text != code


@pytest.fixture
def with_two_networks(monkeypatch):
    """Only what the server says of itself changes: it still listens on loopback alone."""

    def connect(served):
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters(wlan0="192.168.0.9", eth0="10.0.0.7"))
        monkeypatch.setattr(served.server, "_only_address", None)
        with served.room.stream("GET", "/api/events") as stream:
            next(line for line in stream.iter_lines() if "192.168.0.9" in line)

    return connect


@pytest.mark.parametrize("table", [None, table_of("Ann", "Bob")], ids=["lobby", "night"])
def test_the_host_chooses_the_address_in_the_code(serve, with_two_networks, table):
    served = serve(table)
    host = served.host()
    with_two_networks(served)
    code, other = served.room.get("/join.svg").text, served.server.urls[1]
    assert "Try the address 10.0.0.7" in host.get("/host").text
    assert host.post("/api/host/address", json={"url": "http://elsewhere.example/"}).is_client_error
    assert served.room.get("/join.svg").text == code
    host.post("/api/host/address", json={"url": other}).raise_for_status()
    assert "10.0.0.7" in served.room.get("/").text and served.room.get("/join.svg").text != code
    assert "Try the address 192.168.0.9" in host.get("/host").text and served.server.urls[0] == other


def test_the_firewall_is_explained_until_a_phone_has_joined(serve, with_two_networks):
    served = serve()
    host = served.host()
    with_two_networks(served)
    assert re.search(r'(?s)"connecting" open>.*on public networks', host.get("/host").text)
    served.joined("Ann")
    assert 'data-key="connecting">' in host.get("/host").text
