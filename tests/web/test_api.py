import json
import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from blm.core.problems import located
from blm.saves.faults import FileFault
from blm.table.commands import Free
from blm.table.roles import HOST, ROOM
from blm.table.table import Table
from tests.tables import MemoryStorage, make, record_of, table_of, view_of

HANDS = {0: "breakaway great-save", 1: "shutout hat-trick"}


@pytest.fixture
def final(serve):
    """Game 1 is under way, and Ann is to play."""
    table = table_of("Ann", "Bob", mode="finals", hands=HANDS)
    make(table, "roll 3 1", "pass Ann", "pass Bob", "game Ann Bob")
    return serve(table)


@pytest.fixture
def league(serve):
    return serve(table_of("Ann", "Bob", "Cy", "Dan", hands=HANDS))


def test_the_public_view_is_the_contracts_json_with_the_game_under_way(final):
    make(final.table, "play Ann breakaway")
    view = final.room.get("/api/view").json()
    assert (view["phase"], view["turn"], view["gms"]["Ann"]["cards"]) == ("final", "Bob", 1)
    assert view["game"]["window"] == [{"gm": "Ann", "card": "breakaway", "in_force": True}]
    assert not {"hand", "moves", "seat"} & set(view)


def test_credentials_add_the_seats_hand_and_exactly_its_moves(final):
    ann, bob = (final.phone(name).get("/api/view").json() for name in ("Ann", "Bob"))
    assert (ann["hand"], ann["moves"]) == (["breakaway", "great-save"], ["pass Ann", "play Ann breakaway"])
    assert (bob["hand"], bob["moves"]) == (["shutout", "hat-trick"], [])


def test_credentials_work_as_a_bearer_token_and_the_cookie_is_hidden_from_scripts(final):
    claimed = final.client().post("/api/claim", json={"seat": 0})
    assert "HttpOnly" in claimed.headers["set-cookie"]
    script = final.client(headers={"Authorization": f"Bearer {claimed.json()['token']}"})
    assert final.send(script, "pass Ann").json()["turn"] == "Bob"


def test_the_deck_has_a_route_of_its_own(final):
    assert final.room.get("/api/deck").json()["breakaway"]["amount"] == 2


@pytest.mark.parametrize("headers", [{}, {"Cookie": "blm_seats=guess"}, {"Authorization": "Bearer guess"}])
def test_no_move_and_no_hint_without_credentials(final, headers):
    final.phone("Ann")
    stranger = final.client(headers=headers)
    assert final.send(stranger, "pass Ann").status_code == stranger.get("/api/hint").status_code == 401
    assert final.table.view().live[0].turn == 0


@pytest.mark.parametrize(
    "move",
    [
        *("draft Bob F", "buyout Bob F6", "trade Bob 100k for Cy", "wait Bob", "pass Bob"),
        *(
            "undo",
            "fix 1 remove",
            "join Eve",
            "leave Ann",
            "rename Bob Rob",
            "bot Ann",
            "free Bob",
        ),
        *("result Ann 9 Bob 0", "roll 3 1"),
    ],
)
def test_a_phone_makes_only_its_own_moves_and_types_no_dice(league, move):
    make(league.table, "result Cy 1 Dan 0")
    assert league.send(league.phone("Ann"), move).status_code == 403
    assert league.table.snapshot(ROOM).revision == 1


def test_a_seat_goes_to_one_phone_until_the_host_frees_it(league):
    old, new = league.phone("Ann"), league.client()
    assert new.post("/api/claim", json={"seat": 0}).json()["error"] == "seat-claimed"
    assert old.post("/api/claim", json={"seat": 1}).json()["error"] == "one-seat-a-phone"
    league.table.submit(Free(0), HOST)
    assert new.post("/api/claim", json={"seat": 0}).is_success
    assert "hand" not in old.get("/api/view").json()
    assert league.send(old, "draft Ann F").status_code == 401


@pytest.mark.parametrize("seat", [-1, 2, 3, 10**30])
def test_only_a_persons_seat_can_be_claimed(serve, seat):
    served = serve(table_of("Ann", "Bob", "Zinc*"))
    assert served.room.post("/api/claim", json={"seat": seat}).is_client_error


def test_a_phone_keeps_its_seat_at_an_earlier_night(serve):
    first, second = serve(table_of("Ann", "Bob")), serve(table_of("Cy", "Ann"))
    phone = first.phone("Ann")
    phone.post(f"{second.url}api/claim", json={"seat": 1}).raise_for_status()
    assert [phone.get(f"{it.url}api/view").json()["seat"] for it in (first, second)] == ["Ann", "Ann"]


def test_the_same_pass_sent_twice_counts_once(serve):
    table = table_of("Ann", "Zinc*", mode="finals", hands={0: "breakaway", 1: "hat-trick"})
    make(table, "roll 3 1", "pass Ann", "game Ann Zinc")
    served = serve(table)
    ann, at = served.phone("Ann"), table.snapshot(ROOM).revision
    first, second = served.send(ann, "pass Ann", at), served.send(ann, "pass Ann", at)
    assert first.json()["turn"] == "Ann"
    assert (second.status_code, second.json()["error"]) == (409, "stale")
    assert second.json()["view"] == first.json()


def test_of_moves_sent_at_once_each_counts_once_or_gets_the_reason_and_a_fresh_view(league):
    phones = {name: league.phone(name) for name in league.table.view().names}
    with ThreadPoolExecutor() as pool:
        answers = list(pool.map(lambda name: league.send(phones[name], f"draft {name} F", 0), [*phones] * 2))
    assert sorted(answer.status_code for answer in answers) == [200] * 4 + [409] * 4
    assert [len(gm.roster) for gm in league.table.view().gms] == [11] * 4
    assert all(it.json()["message"] and it.json()["view"]["revision"] for it in answers if it.is_error)


def test_a_trade_from_a_phone_moves_nothing_until_the_other_side_accepts(league):
    ann, bob, cy = map(league.phone, ("Ann", "Bob", "Cy"))
    (offer,) = league.send(ann, "trade Bob shutout for Ann breakaway").json()["offers"]
    assert offer["trade"] == "trade Ann breakaway for Bob card"
    assert bob.get("/api/view").json()["offers"][0]["trade"] == "trade Ann card for Bob card"
    assert [league.send(it, f"accept {offer['id']} shutout").status_code for it in (ann, cy)] == [403, 403]
    assert view_of(league.table, 0).hand == ("breakaway", "great-save")
    assert league.send(bob, f"accept {offer['id']} hat-trick").json()["hand"] == ["shutout", "breakaway"]


def test_with_the_box_a_gm_enters_their_own_score_only(serve):
    served = serve(table_of("Ann", "Bob", "Cy", box=True))
    ann = served.phone("Ann")
    assert served.send(ann, "result Bob 7 Cy 5").status_code == 403
    assert served.send(ann, "result Bob 7 Ann 5").json()["gms"]["Bob"]["wins"] == 1


def test_a_move_that_could_not_be_saved_is_not_made_and_no_path_is_told(serve):
    storage = MemoryStorage()
    served = serve(Table(record_of("Ann", "Bob"), storage))
    ann = served.phone("Ann")

    def full(*_):
        with located("private-folder"):
            raise FileFault("disk-full")

    storage.append = full
    answer = served.send(ann, "draft Ann F")
    assert (answer.status_code, answer.json()["view"]["revision"]) == (503, 0)
    assert "disk is full" in answer.text and "private-folder" not in answer.text


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "http://elsewhere.example"},
        {"Origin": "null"},
        {"Origin": "http://127.0.0.1:1"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Content-Type": "text/plain"},
        {"Host": "elsewhere.example", "Origin": "http://elsewhere.example"},
    ],
)
def test_another_sites_page_cannot_move_or_take_a_seat(league, headers):
    ann = league.phone("Ann")
    headers = {"Cookie": f"blm_seats={ann.cookies['blm_seats']}"} | headers
    moved = ann.post("/api/move", json={"move": "draft Ann F", "at": 0}, headers=headers)
    claimed = league.room.post("/api/claim", json={"seat": 1}, headers=headers | {"Cookie": ""})
    assert {moved.status_code, claimed.status_code} <= {403, 415}
    assert league.table.snapshot(ROOM)[:4:3] == (0, {0})


def test_no_malformed_request_gets_a_500(league):
    ann = league.phone("Ann")
    bodies = [b"", b"{", b"[]", b"null", b"\xff\xfe", b"[" * 8000, b'{"move": "\\ud800", "at": 0}']
    orders = [{}, {"move": "draft Ann F"}, {"move": 3, "at": 0}]
    orders += [{"move": "draft Ann F", "at": at} for at in (None, "0", 0.0, False, -1, 10**400)]
    lines = [
        "",
        " ",
        '"',
        "\0",
        "x" * 1001,
        "play",
        "play Ann",
        "roll 9 9",
        "trade",
        "trade Ann for",
        "accept",
    ]
    lines += ["accept 0", "decline", "decline 0", "wait", "game Ann Ann", "draft Ann F99", "{0}", "٣ ٣", "²"]
    lines += [f"result Ann {'9' * 900} Bob 1", "trade Ann 99999999999k for Bob", "trade Ann for Ann"]
    orders += [{"move": line, "at": 0} for line in lines]
    for body in bodies + [json.dumps(order).encode() for order in orders]:
        answer = ann.post("/api/move", content=body, headers={"Content-Type": "application/json"})
        assert answer.is_client_error and answer.json()["message"], body
    for path in (
        "/static/missing.js",
        "/static/..%2Fapi.py",
        "/api/events/phone?partner=x",
        "/docs",
        "/api/move",
    ):
        assert ann.get(path).is_client_error, path
    assert ann.get("/play", headers={"Host": "[", "Accept-Language": ";q=,;"}).is_client_error
    assert league.table.snapshot(ROOM).revision == 0


@pytest.mark.parametrize("announced", [True, False])
def test_an_oversized_request_is_refused_with_the_limit(league, announced):
    body = json.dumps({"move": "draft Ann F", "at": 0, "padding": "x" * 17_000}).encode()
    answer = league.phone("Ann").post(
        "/api/move", content=body if announced else iter([body]), headers={"Content-Type": "application/json"}
    )
    assert answer.status_code == 413 and "16 kB" in answer.json()["message"]


@pytest.mark.parametrize("odds", [True, False])
def test_no_route_gives_odds_worths_or_hints_while_they_are_off(serve, odds):
    table = table_of("Ann", "Bob", mode="finals", hands=HANDS, odds=odds)
    make(table, "roll 3 1", "pass Ann", "pass Bob", "game Ann Bob")
    served = serve(table)
    ann = served.phone("Ann")
    shown = {
        "Suggested" in ann.get("/api/hint").text,
        ann.get("/api/view").json()["game"]["win_chance"] is not None,
    }
    shown |= {bool(re.search(r"\d%[ <]", page.text)) for page in (ann.get("/play"), served.room.get("/"))}
    assert shown == {odds}


def test_prospects_are_public_and_their_drafts_are_among_the_moves(serve):
    served = serve(table_of("Ann", "Bob", preset="manager", money=5000))
    shown = served.room.get("/api/view").json()["prospects"]["Ann"]
    ann = served.phone("Ann")
    drafts = {move for move in ann.get("/api/view").json()["moves"] if move.startswith("draft")}
    assert drafts == {f"draft Ann {it['player']}" for it in shown} and len(drafts) == 3
    assert served.send(ann, min(drafts)).json()["prospects"]["Ann"] == []
