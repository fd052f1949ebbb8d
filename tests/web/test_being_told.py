"""Each GM is told what happened to them, on their own phone."""

import html
import re

import pytest
from playwright.sync_api import expect

from blm.cards.titles import card_title
from blm.core.voice import Voice
from blm.night.moves import Result
from blm.table.commands import Fix
from blm.table.roles import HOST, ROOM, SCRIPT, in_seat
from tests.season.test_roll_for_the_ice import LAST_GAME, TOLD, one_game_from_a_tie
from tests.tables import make, table_of, view_of
from tests.web.browsing import Phone
from tests.web.test_deals import first_answer
from tests.web.test_roles import routes_of


def words(page):
    return " ".join(html.unescape(re.sub(r"<[^>]+>", "", page)).split())


def text(phone):
    return words(phone.get("/play").text)


def notice(phone):
    found = re.search(r'<button[^>]+class="told".*?</button>', phone.get("/play").text, re.DOTALL)
    return words(found[0]) if found else ""


def offer(served, phone, line):
    return served.send(phone, line).raise_for_status().json()["offers"][-1]["id"]


def test_a_declined_offer_is_told_to_its_proposer_until_their_next_game(serve):
    served = serve(table_of("Ann", "Bob", "Cy"))
    ann, bob, cy = map(served.phone, ("Ann", "Bob", "Cy"))
    served.send(bob, f"decline {offer(served, ann, 'trade Ann 100k for Bob 200k')}")
    assert list(map(notice, (ann, bob, cy))) == ["Bob declines the offer from Ann.", "", ""]
    make(served.table, "result Bob 2 Cy 1")
    assert notice(ann)
    make(served.table, "result Ann 2 Cy 1")
    assert not notice(ann)


def test_a_bots_answer_comes_with_its_reason(serve):
    served = serve(table_of("Ann", "Bob*"))
    ann, best = served.phone("Ann"), max(served.table.view().gms[1].roster, key=lambda it: it.power)
    served.send(ann, f"trade Ann 10k for Bob {best}").raise_for_status()
    assert re.match(r"Bob declines the offer from Ann: “.+”", notice(ann))


def test_both_sides_hear_that_the_deadline_ended_an_offer(serve):
    served = serve(table_of("Ann", "Bob", "Cy", "Dan", wins=2))
    ann, bob = served.phone("Ann"), served.phone("Bob")
    offer(served, ann, "trade Ann 100k for Bob 200k")
    make(served.table, "result Cy 2 Dan 1")
    assert notice(ann) == notice(bob)
    assert notice(ann).startswith("The offer from Ann to Bob has lapsed. The trade deadline has passed")


def test_a_fix_says_which_game_what_it_became_and_whose_real_cards_change(serve):
    served = serve(table_of("Ann", "Bob", "Cy", box=True))
    ann, bob, cy = map(served.phone, ("Ann", "Bob", "Cy"))
    make(served.table, "result Ann 5 Bob 3")
    served.table.submit(Fix(1, Result((0, 1), (3, 5))), HOST)
    said = (
        "Game 1 has been corrected. It was: Ann beats Bob 5–3. It is now the result Ann 3, Bob 5. "
        "Ann hands back 1 card. Bob draws 1 card."
    )
    assert list(map(notice, (ann, bob, cy))) == [said, said, ""] and said in text(cy)


def test_the_card_just_won_is_named_to_its_winner_and_to_nobody_else_by_any_route(serve):
    served = serve(table_of("Ann", "Bob", "Cy", pile=["hat-trick"]))
    ann, bob = served.phone("Ann"), served.phone("Bob")
    make(served.table, "game Ann Bob", "roll 3 1", "roll 3 1", "roll 3 1")
    assert "Your new card, Hat trick" in text(ann)
    paths = [re.sub(r"\{\w+\}", "1", it[4:]) for it in routes_of(served) if re.match("GET (?!/api/deck)", it)]
    for client in (bob, served.room, served.host()):
        assert not [it for it in paths if re.search("hat.trick", first_answer(client, it), re.IGNORECASE)]


def test_the_last_win_names_its_own_card_and_not_the_finalists_draw(serve):
    served = serve(table_of("Ann", "Bob", wins=2))
    ann = served.phone("Ann")
    make(served.table, "result Ann 2 Bob 1", "game Ann Bob", "roll 3 1", "roll 3 1", "roll 3 1")
    view = view_of(served.table, 0)
    assert len(view.hand) == 4
    assert re.findall("Your new card, ([^:]+)", text(ann)) == [card_title(view.deck[view.hand[1]], Voice())]


def test_a_card_that_i_have_shown_is_still_named_to_me(serve):
    served = serve(table_of("Ann", "Bob", hands={0: "hat-trick"}))
    ann = served.phone("Ann")
    served.send(ann, f"show {offer(served, ann, 'trade Ann hat-trick for Bob 300k')}")
    assert "You have shown Bob: Hat trick" in text(ann)


def test_a_call_stays_in_sight_once_its_game_starts_and_every_phone_names_the_best_caller(serve):
    table = table_of("Ann", "Bob", "Cy", wins=2, series_wins=1)
    make(table, "result Bob 2 Cy 1", "result Ann 2 Cy 1", "result Ann 2 Cy 1")
    served = serve(table)
    phones = list(map(served.phone, ("Ann", "Bob", "Cy")))
    served.send(phones[2], "call Bob").raise_for_status()
    make(table, "game Ann Bob", "pass Ann", "pass Bob", "roll 1 3")
    assert "you called Bob." in text(phones[2])
    make(table, *["pass Ann", "pass Bob", "roll 1 3"] * 2)
    assert table.view().champion == 1
    assert all("Best caller · Cy, with 1 right out of 1" in text(it) for it in phones)


def test_a_full_roster_keeps_its_prospects_with_the_way_to_make_room(serve):
    table = table_of("Ann", "Bob", prospects=True)
    spares = " ".join(map(str, table.view().gms[1].roster[-2:]))
    make(table, f"trade Ann 10k for Bob {spares}", actor=SCRIPT)
    between_games = serve(table).phone("Ann").get("/play").text.partition('data-key="team"')[0]
    assert between_games.count('class="rating"') == 3
    assert "no room until one is bought out" in between_games and "Draft, trade or buy out" in between_games


def test_in_overtime_a_phone_says_who_can_enter_another_face(serve):
    table = table_of("Ann", "Bob", box=True)
    make(table, "game Ann Bob", *["roll 1 1"] * 3)
    served = serve(table)
    assert "Another face? Ask the host" in text(served.phone("Ann"))
    table.submit(table.view().read("roll 4 1"), HOST, sure=True)
    assert table.view().games[0].winner == 0


def test_each_of_three_level_gms_sees_the_roll_and_what_it_means_for_them(serve):
    served = serve(one_game_from_a_tie())
    phones = {name: served.phone(name) for name in ("Bob", "Cy", "Dan")}
    make(served.table, LAST_GAME)
    out = served.table.view().places.ties[-1].sitting_out[0]
    for seat, phone in enumerate(phones.values(), start=1):
        fate = "You sit out the tie-break" if seat == out else "You must play a tie-break"
        assert re.search(f"{TOLD[0]} Bob [1-3 ]+Cy [1-3 ]+Dan [1-3 ]+{TOLD[-1]} {fate}", text(phone))
    assert all(line in words(served.room.get("/").text) for line in TOLD)


def test_whoever_sat_out_a_tie_break_between_bots_still_sees_why(serve):
    table = one_game_from_a_tie()
    make(table, LAST_GAME)
    tie = table.view().places.ties[-1]
    served, (home, away) = serve(table), (table.view().names[it] for it in tie.playing)
    phone = served.phone(table.view().names[tie.sitting_out[0]])
    make(table, f"result {home} 2 {away} 1")
    assert f"{TOLD[-1]} You are out of the playoffs" in text(phone)


# In a browser


def test_the_dice_of_a_tie_are_shown_only_after_what_they_decide(browser, serve):
    served = serve(one_game_from_a_tie())
    page = Phone(browser, served.url, "Bob", reduced_motion="no-preference").page
    make(served.table, LAST_GAME)
    expect(page.locator(".tie:visible")).to_contain_text(TOLD[0])
    opacities = """(at) => {
        document.getAnimations().forEach((it) => { it.pause(); it.currentTime = at; });
        const parts = [".tie > p", ".tie .dice", ".tie .outcome", ".tie + h2"];
        return parts.map((it) => Number(getComputedStyle(document.querySelector(it)).opacity));
    }"""
    assert [page.evaluate(opacities, at) for at in (1000, 5700, 6500)] == [
        [1, 0, 0, 0],
        [1, 1, 0, 0],
        [1] * 4,
    ]


def test_a_tie_is_in_sight_under_the_game_that_made_it_in_a_managers_night(browser, serve):
    served = serve(one_game_from_a_tie(prospects=True))
    page = Phone(browser, served.url, "Bob", locale="fr").page
    make(served.table, "game Ann Bob", *["roll 3 1"] * 3)
    expect(page.locator(".verdict .tie")).to_be_in_viewport(ratio=1)
    expect(page.locator("[data-go=team]:visible")).to_be_in_viewport(ratio=1)


def test_an_answer_is_seen_from_any_view_and_can_be_tapped_away(browser, serve):
    served = serve(table_of("Ann", "Bob"))
    ann, bob = Phone(browser, served.url, "Ann"), served.phone("Bob")
    ann.open("league")
    make(served.table, "trade Ann 100k for Bob 200k", actor=in_seat(0))
    served.send(bob, f"decline {served.table.snapshot(ROOM).offers[0].id}")
    strip = ann.page.locator(".told")
    expect(strip).to_be_in_viewport(ratio=1)
    strip.tap()
    ann.open("game")
    expect(strip).to_be_hidden()


def test_a_tap_on_a_silent_line_shows_that_it_is_sending(browser, serve):
    ann = Phone(browser, serve(table_of("Ann", "Bob")).url, "Ann").hurry()
    held, sending = [], ann.page.locator("#sending")
    ann.page.route("**/api/move*", lambda route: held.append(route))
    expect(sending).to_be_hidden()
    ann.tap(ann.page.locator(".thumb [data-move]:visible").first)
    expect(sending).to_be_visible()
    held[0].continue_()
    expect(sending).to_be_hidden()


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_a_hint_leaves_the_card_that_it_answers_in_sight(browser, serve, lang):
    hand = "great-save shutout comeback momentum power-play breakaway"
    table = table_of("Ann", "Bob", hands={0: "hat-trick", 1: hand}, wins=2, series_wins=1)
    make(table, *["result Ann 2 Bob 1"] * 2, "game Ann Bob", "play Ann hat-trick")
    bob = Phone(browser, serve(table).url, "Bob", locale=lang).hurry()
    bob.tap(bob.page.locator(".thumb [data-hint]"))
    hint = bob.page.locator("#notice")
    expect(hint).to_be_visible()
    box = hint.bounding_box()
    for card in (bob.page.locator(".story .played"), bob.page.locator(".hand [aria-pressed=true]")):
        expect(card).to_be_in_viewport(ratio=0.9)
        assert card.bounding_box()["y"] >= box["y"] + box["height"]


def test_the_form_for_a_card_that_is_not_listed_opens_in_sight(browser, serve):
    table = table_of("Ann", "Bob", box=True, season_cards=True)
    make(table, "adjust Ann +1 card", *(f"roster {it} G9 D8 D7 F9 F8 F7" for it in ("Ann", "Bob")))
    make(table, "game Ann Bob")
    page = Phone(browser, serve(table).url, "Ann").page
    page.get_by_text("A card that is not listed").tap()
    expect(page.locator(".tray details[open] input:visible").first).to_be_in_viewport(ratio=1)
