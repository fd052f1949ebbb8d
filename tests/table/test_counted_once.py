"""Two people enter the same thing: the second is asked, and it counts once unless they say otherwise."""

import pytest

from blm.boards.explain import explain
from blm.core.problems import Refusal
from blm.core.voice import Voice
from blm.night.log import Stale
from blm.table.commands import Accept
from blm.table.questions import AreYouSure
from blm.table.roles import HOST, ROOM, Forbidden, in_seat
from tests.tables import make, move_of, table_of

ANN, BOB, CY, DAN = map(in_seat, range(4))


@pytest.fixture
def table():
    return table_of("Ann", "Bob", "Cy", "Dan", box=True, side_by_side=True)


def now(table):
    return table.snapshot(ROOM).revision


def send(table, line, actor, at=None):
    table.submit(move_of(table, line), actor, at, ask=True)


def answer_to(table, line, actor, at=None, kind=AreYouSure):
    """It must change nothing."""
    before = table.snapshot(ROOM)
    with pytest.raises(kind) as raised:
        send(table, line, actor, at)
    assert table.snapshot(ROOM) == before
    return explain(raised.value, Voice(names=table.view().names))


def say_yes(table, line, actor, at=None):
    table.submit(move_of(table, line), actor, at, sure=True)


@pytest.mark.parametrize("second", [BOB, HOST])
@pytest.mark.parametrize("at", [0, 1], ids=["typed before the first arrived", "typed after"])
def test_a_result_entered_again_is_asked_about_and_a_rematch_counts_once(table, second, at):
    send(table, "result Ann 7 Bob 5", ANN, 0)
    question = answer_to(table, "result Bob 5 Ann 7", second, at)
    assert question == "Ann has entered this: Ann 7–5 Bob. Is yours another game?"
    say_yes(table, "result Bob 5 Ann 7", second, at)
    with pytest.raises(Stale):
        say_yes(table, "result Bob 5 Ann 7", second, at)
    assert len(table.view().games) == 2


def test_ones_own_result_is_recognised_until_both_gms_have_played_again(table):
    make(table, "result Ann 7 Bob 5", "result Ann 3 Cy 1")
    assert "another game" in answer_to(table, "result Bob 5 Ann 7", HOST)
    make(table, "result Bob 3 Dan 1")
    send(table, "result Bob 5 Ann 7", HOST)
    send(table, "result Bob 7 Ann 5", HOST)
    assert len(table.view().games) == 5


def test_a_game_scored_by_periods_is_recognised_by_its_result(table):
    make(table, "game Ann Bob", *["roll 2 1"] * 3)
    assert "Ann 6–3 Bob" in answer_to(table, "result Bob 3 Ann 6", BOB)


def test_what_was_undone_is_not_held_against_the_next_entry(table):
    send(table, "result Ann 7 Bob 5", ANN)
    make(table, "undo")
    send(table, "result Bob 5 Ann 7", BOB)
    assert len(table.view().games) == 1


def test_a_plain_request_is_never_asked(table):
    make(table, "result Ann 7 Bob 5", "result Ann 7 Bob 5", actor=ANN)
    with pytest.raises(Stale):
        make(table, "result Bob 5 Ann 7", actor=BOB, at=0)
    assert len(table.view().games) == 2


def test_the_second_entry_of_the_last_game_is_told_that_it_is_in():
    table = table_of("Ann", "Bob", mode="finals", box=True, series_wins=1)
    make(table, "roll 3 1")
    send(table, "result Ann 7 Bob 5", ANN)
    assert "already been entered" in answer_to(table, "result Bob 5 Ann 7", BOB, 1, Refusal)


@pytest.mark.parametrize("again", ["roll 2 3", "period Bob 3 Ann 2"])
def test_one_periods_dice_count_once(table, again):
    make(table, "game Ann Bob", "game Cy Dan")
    seen = now(table)
    send(table, "roll 2 3", ANN, seen)
    send(table, "roll 2 3", CY, seen)
    for at in (seen, now(table)):
        assert answer_to(table, again, BOB, at).startswith("Ann has just entered this.")
    answer_to(table, "roll 3 3", BOB, seen, Stale)
    say_yes(table, again, BOB, now(table))
    assert [game.score for game in table.view().live] == [(4, 6), (2, 3)]


def test_one_person_may_enter_the_same_dice_all_game_and_the_other_is_told_of_the_last(table):
    make(table, "game Ann Bob", "game Cy Dan")
    for _ in range(3):
        send(table, "roll 2 3", ANN)
    assert "already been entered" in answer_to(table, "roll 2 3", BOB, kind=Refusal)


def test_a_new_game_may_open_with_the_dice_that_closed_the_last(table):
    make(table, "game Ann Bob", *["roll 2 3"] * 3, "game Ann Bob", actor=ANN)
    send(table, "roll 2 3", BOB)
    assert table.view().live[0].score == (2, 3)


def test_the_same_deal_offered_by_both_sides_is_made_once(table):
    make(table, "adjust Ann +2 cards")
    make(table, "trade Ann card for Bob 300k", actor=ANN)
    make(table, "trade Bob 300k for Ann card", actor=BOB)
    hers, his = table.snapshot(ROOM).offers
    table.submit(Accept(hers.id), BOB)
    with pytest.raises(Refusal, match="offer-gone"):
        table.submit(Accept(his.id), ANN)
    assert table.view().cards[:2] == (1, 1)


def test_a_mirror_offer_is_asked_about_and_a_yes_closes_the_deal():
    table = table_of("Ann", "Bob", hands={0: "shutout breakaway"})
    send(table, "trade Bob 300k for Ann card", BOB)
    assert answer_to(table, "trade Ann breakaway for Bob 300k", ANN).startswith("Bob has already offered")
    say_yes(table, "trade Ann breakaway for Bob 300k", ANN)
    assert (table.snapshot(BOB).view.hand, table.snapshot(ROOM).offers) == (("breakaway",), ())


def test_a_counter_offer_is_no_mirror_and_replaces_the_offer():
    table = table_of("Ann", "Bob", hands={0: "shutout"})
    send(table, "trade Bob 300k for Ann card", BOB)
    send(table, "trade Ann shutout for Bob 500k", ANN)
    assert [it.trade.second.money for it in table.snapshot(ROOM).offers] == [500]


@pytest.mark.parametrize("second", [BOB, HOST])
def test_a_deal_entered_again_is_asked_about(table, second):
    make(table, "adjust Ann +2 cards", "trade Ann card for Bob 300k")
    assert "Is it a second deal?" in answer_to(table, "trade Bob 300k for Ann card", second)


def test_a_roll_off_the_die_is_offered_to_the_host_as_a_change_to_the_die(table):
    make(table, "game Ann Bob")
    assert "rule die" in answer_to(table, "roll 4 0", ANN, kind=Refusal)
    with pytest.raises(Refusal, match="not-a-face"):
        say_yes(table, "roll 4 0", ANN)
    assert "(1,1,2,2,3,3) has no 0 or 4" in answer_to(table, "roll 4 0", HOST)
    say_yes(table, "roll 4 0", HOST)
    assert (table.view().live[0].score, table.view().rules.die) == ((4, 0), (0, 1, 1, 2, 2, 3, 3, 4))
    make(table, "undo")
    assert (table.view().live[0].score, table.view().rules.die) == ((0, 0), (1, 1, 2, 2, 3, 3))


@pytest.mark.parametrize("line", ["rule wins 3", "adjust Ann +1 card", "adjust Ann +1 goal", "rejoin Dan"])
def test_a_phone_has_no_last_word(table, line):
    make(table, "leave Dan", "game Ann Bob")
    for actor in (ANN, DAN, ROOM):
        assert answer_to(table, line, actor, kind=Forbidden) == "Only the host can do that."


def test_a_phone_enters_the_totals_of_its_own_game_alone(table):
    make(table, "game Ann Bob")
    answer_to(table, "period Ann 4 Bob 0", CY, kind=Forbidden)
    send(table, "period Bob 0 Ann 4", BOB)
    assert table.view().live[0].score == (4, 0)
