"""Asking a price, countering, and buying the round's extra, at the prompt."""

from dataclasses import replace

import pytest

from blm.files.players import roster_from
from blm.table.roles import ROOM
from blm.table.table import Table
from tests.cli.keyboard import Sitting
from tests.tables import make, record_of

ROSTERS = "G9 G6 D10 D9 D9 F8r F7 F7 F6", "G8r G6 D7 D7 D6 F10 F9 F9 F9"


def table_with(rival):
    record = record_of("Ann", rival, hands={0: "shutout", 1: "breakaway"}, preset="manager")
    gms = tuple(gm._replace(roster=roster_from(it)) for gm, it in zip(record.setup.gms, ROSTERS, strict=True))
    return Table(record._replace(setup=replace(record.setup, gms=gms)))


def open_offers(table):
    return [table.view().write(it.trade) for it in table.snapshot(ROOM).offers]


def said(sitting):
    return " ".join(f"{sitting.printed} {sitting.prompts[-1]}".split())


def test_a_bot_names_its_price_refuses_less_and_holds_to_it():
    table = table_with("Zed*")
    make(table, "spend Ann F6")
    Sitting(table, "ask Zed F9")
    [asked] = table.snapshot(ROOM).offers
    sitting = Sitting(table, "counter -10k")
    assert "Zed declines the offer from Ann: “That does next to nothing for me.”" in said(sitting)
    assert "Zed counters" in said(sitting)
    assert [it.trade for it in table.snapshot(ROOM).offers] == [asked.trade]
    Sitting(table, "accept")
    assert table.view().gms[0].money == 700 - asked.trade.second.money


@pytest.mark.parametrize(
    ("term", "counter"),
    [
        ("150k", "Ann D9 150k for Bob F9"),
        ("+50k", "Ann D9 250k for Bob F9"),
        ("Bob 50k", "Ann D9 for Bob F9 50k"),
        ("D10", "Ann D10 200k for Bob F9"),
        ("F10", "Ann D9 200k for Bob F10"),
        ("+F10", "Ann D9 200k for Bob F9 F10"),
        ("-D9", "Ann 200k for Bob F9"),
        ("Bob G6", "Ann D9 200k for Bob F9 G6"),
        ("Bob +card", "Ann D9 200k for Bob card F9"),
    ],
)
def test_a_counter_changes_one_term_and_takes_the_offers_place(term, counter):
    table = table_with("Bob")
    Sitting(table, "trade Bob F9 for Ann D9 200k", f"counter {term}")
    assert open_offers(table) == [f"trade {counter}"]


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("counter", "Say what changes"),
        ("counter F7 F6 100k", "Say what changes"),
        ("counter G6", "Whose G6?"),
        ("counter 900k", "Ann has 800k"),
        ("ask Bob F9", "Name a bot"),
        ("ask", "Name a bot"),
    ],
)
def test_a_line_that_is_not_clear_leaves_the_offer_standing(line, why):
    table = table_with("Bob")
    assert why in said(Sitting(table, "trade Bob F9 for Ann D9 200k", line))
    assert open_offers(table) == ["trade Bob F9 for Ann D9 200k"]


def test_a_bots_price_lapses_once_i_make_another_deal():
    table = Table(record_of("Ann", "Zed*", "Yeti*", preset="manager"))
    make(table, "spend Ann card")
    worst = table.view().gms[1].roster[-1]
    Sitting(table, f"ask Zed {worst}")
    assert any(it.startswith("trade Zed") for it in open_offers(table))
    make(table, "trade Ann 200k for Yeti")
    assert open_offers(table) == []


def test_alone_among_bots_i_need_not_give_my_name_to_spend():
    table = table_with("Zed*")
    Sitting(table, "spend card")
    assert (table.view().cards[0], table.view().gms[0].money) == (2, 700)
