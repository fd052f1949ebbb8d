"""The lobby's defaults, and what "Same as last time" and Rematch start."""

import html
import re

import pytest
from playwright.sync_api import expect

from tests.cli.test_set_up import deck_of, not_the_books
from tests.saves.hosts import run
from tests.web.browsing import Phone, Screen, play_by_phone
from tests.web.hosting import Host
from tests.web.test_an_evening import HostsPage, all_reach, arrive, view_of
from tests.web.test_lobby import order, refusal, seat, to_the_cup

FOUR = "Ann", "Bob", "Cy", "Dan"


def text_of(client, path):
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", client.get(path).text)).split())


def teams_shown(client, path="/host"):
    found = re.findall(r'aria-hidden="true">(\w+)</span><span><bdi>([^<]*)', client.get(path).text)
    return {name: team for team, name in found}


def four_in_the_lobby(served):
    return served.host(), {name: served.joined(name) for name in FOUR}


def revision(served):
    return served.room.get("/api/view").json()["revision"]


def playing(served):
    return list(served.room.get("/api/view").json()["gms"])


def test_newcomers_who_take_every_default_play_the_books_night_to_the_cup(browser, tmp_path):
    with Host("serve") as server:
        server.end_input()
        host, tv = HostsPage(browser, server.link), Screen(browser, server.url)
        phones = [arrive(browser, server.url, *it) for it in [("Ann", "Boston"), ("Bob", "Dallas")]]
        host.tap("Start the night")
        all_reach(1, [host, tv, *phones])
        for screen in (host, tv, *phones):
            screen.sees("Tonight is the book's game.")
        play_by_phone([it.hurry() for it in phones], until=lambda it: view_of(it)["champion"])
        host.sees("A rematch is for Ann and Bob: first to 5 wins, best of 7.")
    assert not_the_books(tmp_path) == {"side_by_side": True}


def test_five_gms_play_for_two_places_and_the_alternative_rules_are_offered_off(serve, db, tmp_path):
    served = serve(saves=db)
    host, _ = four_in_the_lobby(served)
    page = html.unescape(host.get("/host").text)
    for rule in ("cards may be played in the season", "four in the playoffs"):
        assert re.search(rf'alternative rule: {rule}.*?aria-pressed="true"><b>(\w+)', page, re.S)[1] == "no"
    served.joined("Eve")
    order(host, "start")
    assert not_the_books(tmp_path) == {"side_by_side": True}


def test_everyone_is_told_how_tonight_differs_in_the_lobby_and_until_the_first_game(serve):
    served = serve()
    host, phones = four_in_the_lobby(served)
    order(host, "lobby/answer", question="playoffs", answer="yes")
    order(host, "lobby/rule", flag="wins", value="3")
    line = "Tonight differs from the book: first to 3 wins, four in the playoffs."

    def told():
        pages = [(host, "/host"), (served.room, "/"), (phones["Ann"], "/play")]
        return [line in text_of(*page) for page in pages]

    assert all(told())
    order(host, "start")
    assert all(told())
    order(host, "move", move="result Ann 3 Bob 1", at=revision(served))
    assert not any(told())


@pytest.mark.parametrize(
    ("gms", "preset", "name"),
    [(4, "manager", "manager's night"), (6, "book", "book's game"), (8, "quick", "quick night")],
)
def test_the_estimate_of_a_nights_games_is_what_the_simulator_gives(serve, gms, preset, name):
    served = serve()
    for number in range(gms):
        served.joined(f"GM {number}")
    told = int(re.search(rf"{name}, about (\d+) games", text_of(served.host(), "/host"))[1])
    flags = "--gms", gms, "--preset", preset, "--nights", 60, "--seed", 1, "--jobs", 1
    simulated = run("simulate", *flags, "--json").json["games_per_night"]["mean"]["value"]
    assert told == pytest.approx(simulated, abs=1)


def test_a_rematch_gives_a_covered_seat_back_and_starts_the_rules_that_it_names(serve):
    served = serve()
    host, phones = four_in_the_lobby(served)
    order(host, "lobby/bot", level="random")
    order(host, "lobby/rule", flag="series_wins", value="1")
    order(host, "start")
    order(host, "move", move="rule wins 3", at=revision(served))
    order(host, "move", move="bot Dan", at=revision(served))
    to_the_cup(served.table)
    assert "is for Ann, Bob, Cy, Dan and Zinc: first to 5 wins, best of 1." in text_of(host, "/host")
    order(host, "rematch")
    view = served.table.view()
    assert [gm.bot for gm in view.gms] == [None, None, None, None, "random"]
    assert (view.rules.wins, seat(phones["Dan"])) == (5, "Dan")


def test_same_as_last_time_follows_who_was_renamed_and_who_left_in_the_lobby(serve):
    served = serve()
    host, phones = four_in_the_lobby(served)
    order(host, "start")
    order(host, "move", move="rule wins 3", at=revision(served))
    order(host, "to-lobby", sure=True)
    for name in ("Bobby", "Robert"):
        phones["Bob"].post("/api/lobby/join", json={"name": name}).raise_for_status()
    phones["Cy"].post("/api/lobby/leave", json={}).raise_for_status()
    assert "Same as last time Ann, Robert and Dan · first to 5 wins" in text_of(host, "/host")
    order(host, "same-again", night=1)
    assert playing(served) == ["Ann", "Robert", "Dan"] and served.table.view().rules.wins == 5
    assert [seat(it) for it in phones.values()] == ["Ann", "Robert", None, "Dan"]


def test_on_another_day_a_regular_is_known_by_their_phone_or_their_name_and_has_their_team(serve, db):
    served = serve(saves=db)
    host, bob = served.host(), served.joined("Bob", "BOS")
    for name, team in [("Chloé", "DAL"), ("Dan", "OTT"), ("Eve", "")]:
        served.joined(name, team)
    order(host, "start")
    served = serve(saves=db)
    host, bob.base_url = served.host(), served.url
    served.joined("Chloe")
    bob.post("/api/lobby/join", json={"name": "Robert"}).raise_for_status()
    served.joined("Eve").post("/api/lobby/leave", json={}).raise_for_status()
    order(host, "same-again", night=1)
    assert teams_shown(host) == {"Robert": "BOS", "Chloe": "DAL", "Dan": "OTT"} and seat(bob) == "Robert"


def test_each_new_night_takes_the_deck_file_as_it_is_now(browser, tmp_path):
    deck = tmp_path / "mine.toml"
    deck.write_text(deck_of("slap-shot"))
    with Host("serve", "--deck", deck) as server:
        server.end_input()
        host = HostsPage(browser, server.link)
        arrive(browser, server.url, "Ann", "Boston")
        for night, (card, button) in enumerate([("wrist-shot", "Start"), ("one-timer", "Same as last")], 1):
            deck.write_text(deck_of(card))
            host.tap(button)
            all_reach(night, [host])
            assert card in host.page.evaluate("fetch('/api/deck').then((answer) => answer.text())")
            host.tap("Put this night away")
            host.tap("Yes", host.page.get_by_role("dialog"))
            host.sees("Same as last time")


def test_everyone_keeps_their_team_as_others_come_and_go(serve):
    served = serve()
    host, phones = four_in_the_lobby(served)
    before = teams_shown(host)
    assert refusal(served.room, "lobby/join", name="Eve", team=before["Bob"]) == "team-taken"
    phones["Ann"].post("/api/lobby/leave", json={}).raise_for_status()
    del before["Ann"]
    assert teams_shown(host) == before and len(before) == 3
    order(host, "start")
    assert teams_shown(host) == before


def test_a_phone_is_told_when_the_team_that_it_had_ticked_is_taken(serve, browser):
    served = serve()
    phone = Phone(browser, served.url)
    phone.page.get_by_label("Your name").fill("Ann")
    phone.page.get_by_label("Boston").tap()
    served.joined("Bob", "BOS")
    expect(phone.page.get_by_label("Boston")).to_have_attribute("aria-disabled", "true")
    phone.button("Join").tap()
    phone.sees("BOS has already been picked")
    assert teams_shown(served.host()) == {"Bob": "BOS"}
