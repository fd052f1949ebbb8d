"""Deals between phones: made once, put right after the deadline, and shown to the buyer alone."""

import re

from playwright.sync_api import expect

from blm.table.commands import Show, read_order
from blm.table.roles import ROOM, in_seat
from tests.tables import make, table_of
from tests.web.browsing import Phone
from tests.web.test_roles import routes_of


def first_answer(client, path):
    """Of a stream, its first event."""
    with client.stream("GET", path, follow_redirects=True) as answer:
        if answer.headers.get("content-type", "").startswith("text/event-stream"):
            return next((line for line in answer.iter_lines() if line.startswith("data: ")), "")
        return answer.read().decode(errors="replace")


def test_a_shown_card_reaches_the_buyer_and_nobody_else_by_any_route(serve):
    served = serve(table_of("Ann", "Bob", "Cy", hands={0: "hat-trick"}))
    ann, bob, cy = map(served.phone, ("Ann", "Bob", "Cy"))
    # The deck names every card, whoever holds it.
    paths = [re.sub(r"\{\w+\}", "1", it[4:]) for it in routes_of(served) if re.match("GET (?!/api/deck)", it)]

    def telling(client):
        return {path for path in paths if re.search("hat.trick", first_answer(client, path), re.IGNORECASE)}

    offer = served.send(ann, "trade Ann hat-trick for Bob 300k").json()["offers"][0]["id"]
    refused = served.send(bob, f"show {offer}")
    assert (refused.status_code, "hat-trick" in refused.text, telling(bob)) == (403, False, set())
    served.send(ann, f"show {offer}").raise_for_status()
    assert telling(bob) >= {"/api/view", "/play", "/api/events/phone"}
    assert [telling(client) for client in (cy, served.room, served.host())] == [set()] * 3
    served.send(bob, f"decline {offer}").raise_for_status()
    assert telling(bob) == set()


def test_the_same_deal_sent_from_both_phones_is_made_once(browser, serve):
    table = table_of("Ann", "Bob", box=True)
    make(table, "adjust Ann +2 cards")
    bob = Phone(browser, serve(table).url, "Bob").hurry()
    bob.open("team")
    bob.tap("Ann")
    bob.page.get_by_role("group", name="I get").get_by_label("Secret cards").select_option(label="1")
    make(table, "trade Ann card for Bob", actor=in_seat(0))
    bob.sees("Ann offers Bob")
    bob.tap("Send the offer")
    expect(bob.page.get_by_role("dialog")).to_contain_text("Ann has already offered you this very deal")
    bob.move("Yes")
    assert (table.view().cards, table.snapshot(ROOM).offers) == ((1, 1), ())


def test_a_deal_that_another_tables_win_cut_off_is_put_right_for_all_to_see(browser, serve):
    table = table_of("Ann", "Bob", "Cy", "Dan", box=True, wins=3)
    make(table, "result Ann 2 Bob 1", "result Cy 2 Dan 1")
    make(table, "trade Ann card for Bob 300k", actor=in_seat(0))
    bob = Phone(browser, serve(table).url, "Bob")
    make(table, "result Cy 3 Dan 1", "adjust Ann -1 card", "adjust Bob +1 card")
    bob.open("game")
    bob.sees("The offer from Ann to Bob has lapsed")
    bob.sees("Adjusted: Bob takes 1 card from the pile")
    expect(bob.page.locator(".masthead")).to_contain_text("1 card")


def test_an_offer_s_id_is_never_read_as_a_score():
    view = table_of("Showtime", "Bob").view()
    assert read_order("show 7b5", view, 0) == Show("7b5")
