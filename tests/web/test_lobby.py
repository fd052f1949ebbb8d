import html
import time

import pytest

from blm.core.rules import FLAGS
from blm.evening import evening
from blm.files.rulesets import ruleset_from
from blm.saves.faults import FileFault
from blm.table.commands import Free
from blm.table.roles import HOST
from tests.tables import play_sensibly, table_of


def order(host, action, **fields):
    answer = host.post(f"/api/host/{action}", json=fields)
    assert answer.is_success, answer.text
    return answer.json()


def refusal(client, path, **fields):
    answer = client.post(f"/api/{path}", json=fields)
    assert answer.is_client_error and answer.json()["message"]
    return answer.json()["error"]


def seat(phone):
    return phone.get("/api/view").json().get("seat")


def names(served):
    return [gm.name for gm in served.evening.lobby.gms]


def to_the_cup(table):
    while table.view().champion is None:
        play_sensibly(table)


def short_final(served):
    host, phones = served.host(), [served.joined("Ann", "BOS"), served.joined("Bob")]
    order(host, "lobby/mode", mode="finals")
    order(host, "lobby/answer", question="length", answer="short")
    order(host, "start")
    return host, phones


def test_with_no_night_todays_routes_say_so(serve):
    room = serve().room
    answers = [room.get(f"/api/{it}") for it in ("view", "deck", "hint")]
    answers += [room.post("/api/claim", json={"seat": 0}), room.post("/api/move", json={"move": "", "at": 0})]
    assert {(it.status_code, it.json()["error"]) for it in answers} == {(409, "no-night")}


def test_those_in_the_lobby_sit_down_with_their_phones_teams_and_the_hosts_answers(serve):
    served = serve()
    host, ann = served.host(), served.joined("  Ann ", "Boston")
    order(host, "lobby/person", name="Cy")
    order(host, "lobby/bot", level="expert")
    bob = served.joined("Bob")
    order(host, "lobby/answer", question="preset", answer="quick")
    order(host, "start")
    view = served.table.view()
    assert [(gm.name, gm.bot, gm.team) for gm in view.gms] == [
        ("Ann", None, "BOS"),
        ("Cy", None, "MTL"),
        ("Zinc", "expert", "TOR"),
        ("Bob", None, "DET"),
    ]
    assert (view.rules.wins, seat(ann), seat(bob), seat(host)) == (3, "Ann", "Bob", None)
    assert (
        refusal(served.room, "lobby/join", name="Dan") == refusal(host, "host/start") == "night-has-started"
    )


def test_one_person_gets_bots_and_an_unplayable_night_is_refused_with_the_reason(serve):
    served = serve()
    host = served.host()
    assert refusal(host, "host/start") == "lobby-empty"
    served.joined("Ann")
    order(host, "lobby/answer", question="box", answer="yes")
    assert refusal(host, "host/start") == "gm-count"
    assert refusal(host, "host/lobby/bot", level="steady") == "box-has-no-bots"
    order(host, "lobby/answer", question="box", answer="no")
    order(host, "start")
    assert len(served.table.view().gms) == 4


@pytest.mark.parametrize(
    ("fields", "error"),
    [
        ({"name": "ANN"}, "name-in-lobby"),
        ({"name": " "}, "name-empty"),
        ({"name": "Ann\u200b"}, "name-looks-alike"),
        ({"name": "x" * 41}, "name-too-long"),
        ({"name": 'a"b'}, "name-has-symbols"),
        ({"name": "Bob", "team": "MTL"}, "team-taken"),
        ({"name": "Bob", "team": "Atlantis"}, "unknown-team"),
        ({"team": "TOR"}, "request-malformed"),
        ({"name": ["Bob"]}, "request-not-a-form"),
    ],
)
def test_a_name_or_a_team_that_will_not_do_is_refused(serve, fields, error):
    served = serve()
    served.joined("Ann", "MTL")
    assert refusal(served.room, "lobby/join", **fields) == error
    assert names(served) == ["Ann"]


def test_the_lobby_takes_twelve_names_and_the_host_can_remove_one(serve):
    served = serve()
    host, phones = served.host(), [served.joined(f"GM {letter}") for letter in "ABCDEFGHIJKL"]
    assert refusal(served.room, "lobby/join", name="Late") == "lobby-full"
    assert refusal(host, "host/lobby/bot", level="steady") == "lobby-full"
    order(host, "lobby/remove", name="GM A")
    served.joined("Late")
    order(host, "start")
    assert [seat(it) for it in phones[:2]] == [None, "GM B"]


def test_a_phone_is_one_person_and_may_take_a_name_that_has_no_phone(serve):
    served = serve()
    order(served.host(), "lobby/person", name="Cy")
    phone = served.joined("An", "BOS")
    phone.post("/api/lobby/join", json={"name": "Ann"}).raise_for_status()
    served.joined("cy")
    assert [(it.gm.name, it.gm.team, bool(it.phone)) for it in served.evening.lobby.members] == [
        ("cy", "MTL", True),
        ("Ann", "BOS", True),
    ]
    phone.post("/api/lobby/leave", json={}).raise_for_status()
    assert names(served) == ["cy"]


def test_names_stay_text(serve):
    served, name = serve(), "<img src=x onerror=f()>' {0} &lt;"
    phone = served.joined(name)
    for page in (phone.get("/play"), phone.get("/"), served.host().get("/host")):
        assert "<img src=x" not in page.text and name in html.unescape(page.text)


def test_a_restart_keeps_the_lobby_the_seats_and_the_hosts_role(serve, db):
    def restarted(*clients):
        served = serve(saves=db)
        served.evening.pick_up()
        for client in clients:
            client.base_url = served.url
        return served

    served = restarted()
    host, ann = served.host(), served.joined("Ann")
    order(host, "lobby/answer", question="preset", answer="quick")
    assert names(restarted(host, ann)) == ["Ann"]
    order(host, "start")
    assert restarted(host, ann).table.view().rules.wins == 3
    assert seat(ann) == "Ann" and host.get("/host").is_success


def test_on_another_day_the_lobby_offers_to_carry_on_or_to_play_the_same(serve, db, monkeypatch):
    host, (ann, bob) = short_final(serve(saves=db))
    monkeypatch.setattr(evening, "_AN_EVENING_SECONDS", -time.time())
    served = serve(saves=db)
    served.evening.pick_up()
    host.base_url = ann.base_url = bob.base_url = served.url
    assert all(it in host.get("/host").text for it in ("Carry on with night 1", "Same as last time"))
    order(host, "carry-on", night=1)
    assert (served.evening.night.number, seat(ann)) == (1, "Ann")
    order(host, "to-lobby", sure=True)
    order(host, "lobby/remove", name="Bob")
    new_phone = served.joined("Bob")
    order(host, "same-again", night=1)
    assert (served.evening.night.number, served.table.view().rules.series_wins) == (2, 2)
    assert [seat(it) for it in (ann, bob, new_phone)] == ["Ann", None, "Bob"]


def test_a_rematch_comes_after_the_cup_and_keeps_every_phone_in_its_seat(serve):
    served = serve()
    host, phones = short_final(served)
    assert refusal(host, "host/rematch") == "night-not-over"
    first = served.table
    to_the_cup(first)
    with phones[0].stream("GET", "/api/events/phone") as stream:
        scenes = (line for line in stream.iter_lines() if line.startswith("id: "))
        assert "night 1" in next(scenes)
        order(host, "rematch")
        assert "night 2" in next(scenes)
    view = served.table.view()
    assert (view.champion, view.rules, view.gms[0].team) == (None, first.view().rules, "BOS")
    assert list(map(seat, phones)) == ["Ann", "Bob"]
    assert served.table.record().setup.seed != first.record().setup.seed


def test_a_change_that_could_not_be_saved_is_told_and_not_made(serve, monkeypatch):
    served = serve()
    host = served.host()
    served.joined("Ann")

    def full(*_):
        raise FileFault("disk-full")

    monkeypatch.setattr(served.evening.archive, "set_notes", full)
    monkeypatch.setattr(served.evening.archive, "add", full)
    for answer in (
        served.room.post("/api/lobby/join", json={"name": "Bob"}),
        host.post("/api/host/start", json={}),
    ):
        assert answer.status_code == 503 and "disk is full" in answer.json()["message"]
    assert names(served) == ["Ann"] and served.evening.night is None


@pytest.mark.parametrize("writes", range(4))
def test_a_disk_that_fills_during_the_start_leaves_no_night_or_the_one_under_way(serve, monkeypatch, writes):
    served = serve()
    host, ann, archive = served.host(), served.joined("Ann"), served.evening.archive
    served.joined("Bob")
    writing, room = archive.database.writing, iter(range(writes))

    def until_full(**how):
        if next(room, None) is None:
            raise FileFault("disk-full")
        return writing(**how)

    monkeypatch.setattr(archive.database, "writing", until_full)
    host.post("/api/host/start", json={})
    assert (len(archive.listings()), seat(ann)) == ((1, "Ann") if writes else (0, None))


def test_taking_a_freed_seat_again_and_again_costs_no_earlier_nights_seat(serve):
    first, second = serve(table_of("Ann", "Bob")), serve(table_of("Cy", "Ann"))
    phone = first.phone("Ann")
    for _ in range(25):
        second.table.submit(Free(1), HOST)
        phone.post(f"{second.url}api/claim", json={"seat": 1}).raise_for_status()
    assert [phone.get(f"{it.url}api/view").json()["seat"] for it in (first, second)] == ["Ann", "Ann"]


def test_every_rule_can_be_set_and_wins_over_the_answers_until_its_question_is_answered(serve):
    served = serve()
    host = served.host()

    def rules():
        return served.evening.lobby.plan().ruleset.rules

    page = host.get("/host").text
    assert [flag for flag in FLAGS if f'"rule-{flag}"' not in page] == ["box"]
    for flag, value in [("wins", "7"), ("die", "0, 1 4"), ("keep_hands", "true"), ("side_by_side", "false")]:
        order(host, "lobby/rule", flag=flag, value=value)
    assert (rules().wins, rules().die) == (7, (0, 1, 4)) and rules().keep_hands and not rules().side_by_side
    assert refusal(host, "host/lobby/rule", flag="wins", value="1") == "not-in-range"
    assert refusal(host, "host/lobby/rule", flag="deck", value="/x") == "not-a-choice"
    order(host, "lobby/answer", question="preset", answer="quick")
    assert (rules().wins, rules().keep_hands) == (3, True)
    order(host, "lobby/reset-rules")
    assert (rules().keep_hands, rules().side_by_side) == (False, True)


def test_an_owners_cards_outlast_a_restart_and_a_night_until_the_host_puts_them_away(serve, db):
    own = ruleset_from({"deck": {"slap-shot": {"effect": "goals", "amount": 1, "copies": 20}}})
    serve(saves=db).evening.use(own)
    served = serve(saves=db)
    host, _ = short_final(served)
    assert served.table.view().deck.ids == own.deck.ids
    order(host, "to-lobby", sure=True)
    assert "your own cards" in host.get("/host").text
    order(host, "lobby/built-in-cards")
    order(host, "start")
    assert "breakaway" in served.table.view().deck


def test_a_rules_choices_are_offered_in_the_hosts_language(serve):
    page = serve().host().get("/host", headers={"Accept-Language": "fr"}).text
    assert '<option value="head-to-head">Leurs matchs entre eux<' in page
