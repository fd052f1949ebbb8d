"""Bargaining and the round's extra, on a phone."""

from blm.core.players import line_up
from blm.table.roles import ROOM
from tests.tables import table_of
from tests.web.browsing import Phone


def test_i_ask_a_price_counter_it_take_the_bots_counter_and_buy_a_card(browser, serve):
    table = table_of("Ann", "Zed*", preset="manager")
    [spare] = [it for it in line_up(table.view().gms[1].roster).reserves if it.power == 9]
    ann = Phone(browser, serve(table).url, "Ann").hurry()
    ann.open("team")
    ann.tap("Zed")
    ann.page.get_by_label("What do you want for").select_option(str(spare))
    ann.tap("Ask the price")
    ann.sees("Zed offers Ann")
    [asked] = table.snapshot(ROOM).offers
    price = asked.trade.second.money

    ann.page.get_by_text("Counter: change a term").click()
    counter = ann.page.locator("details .trade")
    counter.get_by_role("group", name="I give").get_by_label("Money").fill(str(price - 10))
    counter.get_by_role("button", name="Send the offer").click()
    ann.page.locator(f'[data-key="{asked.id}"]').wait_for(state="detached")
    [countered] = table.snapshot(ROOM).offers
    assert countered.trade == asked.trade

    ann.move("Accept", sure=True)
    ann.move("A secret card", sure=True)
    view = table.view()
    assert spare in view.gms[0].roster
    assert (view.cards[0], view.gms[0].money) == (1, 800 - price - 100)
