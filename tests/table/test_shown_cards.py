"""Rule 37: only the buyer sees an offered card, and only if the seller chooses."""

import pytest

from blm.core.problems import Refusal
from blm.table.commands import Show
from blm.table.roles import HOST, ROOM, Forbidden, in_seat
from blm.table.table import Table
from tests.tables import MemoryStorage, make, put_on_phones, record_of, table_of

ANN, BOB, CY = map(in_seat, range(3))
EVERYONE = (ANN, BOB, CY, HOST, ROOM)


@pytest.fixture
def storage():
    return MemoryStorage()


@pytest.fixture
def table(storage):
    table = Table(record_of("Ann", "Bob", "Cy", hands={0: "shutout breakaway"}), storage)
    make(table, "trade Ann shutout for Bob 300k", actor=ANN)
    return table


def show(table, actor):
    table.submit(Show(table.snapshot(ROOM).offers[0].id), actor)


def who_knows(table):
    return [actor for actor in EVERYONE if "shutout" in repr(table.snapshot(actor).offers)]


def test_a_shown_card_reaches_the_buyer_alone_and_is_still_shown_after_a_restart(table, storage):
    news = []
    table.subscribe(lambda update: news.extend(update.events))
    assert who_knows(table) == [ANN]
    show(table, ANN)
    assert who_knows(table) == who_knows(Table(table.record(), storage)) == [ANN, BOB]
    assert len(news) == 1 and "shutout" not in repr(news)


def test_only_the_seller_chooses(table):
    put_on_phones(table, 0)
    for actor in (BOB, CY, HOST, ROOM):
        with pytest.raises(Forbidden):
            show(table, actor)
    assert who_knows(table) == [ANN]


def test_the_next_offer_starts_face_down(table):
    make(table, "trade Ann breakaway for Bob 300k", actor=ANN)
    show(table, ANN)
    make(table, "trade Ann shutout for Bob 300k", actor=ANN)
    assert who_knows(table) == [ANN]


@pytest.mark.parametrize(("box", "code"), [(False, "nothing-to-show"), (True, "hands-are-on-the-table")])
def test_there_has_to_be_a_card_that_the_program_knows(box, code):
    table = table_of("Ann", "Bob", box=box)
    make(table, "trade Ann 100k for Bob", actor=ANN)
    with pytest.raises(Refusal, match=code):
        show(table, ANN)
