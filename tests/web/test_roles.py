"""Every route, with every role. A new route fails here until it is listed."""

import re

import pytest

from blm.web.app import create_app
from blm.web.site import Site
from tests.tables import table_of

FOR_THE_ROOM = {
    *("GET /", "GET /play", "GET /join.svg", "GET /static/{name}", "GET /api/view", "GET /api/deck"),
    *("GET /static/teams.css", "GET /api/events", "GET /api/events/phone", "POST /api/claim"),
    *("POST /api/lobby/join", "POST /api/lobby/leave", "GET /host/enter"),
    *("GET /door", "GET /api/events/door", "POST /api/knock"),
    *("GET /nights", "GET /nights/{number}", "GET /records"),
}
FOR_A_SEAT = {"GET /api/hint", "POST /api/move"}
ELSEWHERE = ({"Origin": "http://elsewhere.example"}, {"Origin": "null"}, {"Sec-Fetch-Site": "cross-site"})


def routes_of(served):
    """Each route, with the roles that it declares."""
    paths = create_app(Site(served.evening, "en", served.url)).openapi()["paths"]
    return {f"{verb.upper()} {path}": it.get("tags") for path in paths for verb, it in paths[path].items()}


def status(client, route, **headers):
    verb, path = re.sub(r"\{\w+\}", "1", route).split()
    with client.stream(verb, path, json={} if verb == "POST" else None, headers=headers) as answer:
        return answer.status_code


def role_for(route):
    if route in FOR_THE_ROOM or route in FOR_A_SEAT:
        return "room" if route in FOR_THE_ROOM else "seat"
    assert re.match(r"\w+ (/api)?/host\b", route), f"Say here whom {route} is for."
    return "host"


def test_every_route_declares_the_role_that_it_is_meant_for(serve):
    routes = routes_of(serve())
    assert routes == {route: [role_for(route)] for route in routes}
    assert set(routes) >= FOR_THE_ROOM | FOR_A_SEAT


@pytest.mark.parametrize("under_way", [False, True])
def test_every_route_turns_away_every_role_but_its_own(serve, under_way):
    served = serve(table_of("Ann", "Bob") if under_way else None)
    seat, host = served.phone("Ann") if under_way else served.joined("Ann"), served.host()
    token = seat.cookies["blm_seats"].partition(":")[2]
    as_host = [{"Cookie": f"blm_host={token}"}, {"Authorization": f"Bearer {token}"}, {"Cookie": "blm_host="}]
    others = [served.room, seat, *(served.client(headers=it) for it in as_host)]
    for route in routes_of(served):
        match role_for(route):
            case "host":
                assert {status(it, route) for it in others} == {403}, route
            case "seat" if under_way:
                assert status(served.room, route) == status(host, route) == 401, route
                assert status(seat, route) not in (401, 403, 500), route
            case "seat":
                assert {status(it, route) for it in (served.room, seat, host)} == {409}, route
            case "room":
                assert all(status(it, route) < 500 for it in (served.room, seat, host)), route
    # The host goes last, since some of these change the night.
    for route in routes_of(served):
        assert role_for(route) != "host" or status(host, route) not in (401, 403, 500), route


def test_another_sites_page_can_use_no_route_of_the_hosts_and_post_to_none(serve):
    served = serve(table_of("Ann", "Bob"))
    host = served.host()
    for route in routes_of(served):
        if route.startswith(("POST", "GET /api/host")):
            assert {status(host, route, **it) for it in ELSEWHERE} == {403}, route
        if route.startswith("POST /api/host"):
            assert status(host, route, **{"Content-Type": "text/plain"}) == 415, route
        assert status(host, route, Host="elsewhere.example") == 403, route


def test_the_hosts_key_leaves_the_address_and_is_in_no_page_and_no_save(serve):
    served = serve()
    link = served.hosts_link()
    key, host = link.partition("=")[2], served.client()
    entered = host.get(link)
    assert len(key) >= 32 and entered.headers["location"] == "/host"
    assert "HttpOnly" in entered.headers["set-cookie"]
    assert all(key not in host.get(path).text for path in ("/", "/play", "/host", "/join.svg"))
    assert key.encode() not in served.evening.archive.path.read_bytes()
    assert served.room.get(f"/host/enter?key={key[:-1]}").status_code == 403


def test_the_host_can_make_their_own_phone_a_host_once_and_take_that_back(serve):
    served = serve()
    laptop, ann, bob = served.host(), served.joined("Ann"), served.joined("Bob")
    token = ann.cookies["blm_seats"]
    assert "/host/enter" not in ann.get("/play").text
    laptop.post("/api/host/invite", json={"name": "Ann"}).raise_for_status()
    assert "/host/enter" in ann.get("/play").text and "/host/enter" not in bob.get("/play").text
    assert bob.get("/host/enter").status_code == 403
    assert ann.get("/host/enter", follow_redirects=True).is_success
    assert served.client(cookies={"blm_seats": token}).get("/host/enter").status_code == 403
    laptop.post("/api/host/only-here", json={}).raise_for_status()
    assert [it.get("/host").status_code for it in (laptop, ann)] == [200, 403]


def test_only_the_host_can_borrow_a_seat_and_only_one_that_has_no_phone(serve):
    served = serve(table_of("Ann", "Bob", "Zinc*", hands={0: "breakaway", 1: "shutout", 2: "hat-trick"}))
    host, bob = served.host(), served.phone("Bob")
    hands = [host.get(f"/api/view?for={seat}").json().get("hand") for seat in range(4)]
    assert hands == [["breakaway"], None, None, None]
    assert "hand" not in host.get("/api/view").json() | served.room.get("/api/view?for=0").json()
    assert bob.get("/api/view?for=0").json()["hand"] == ["shutout"]
