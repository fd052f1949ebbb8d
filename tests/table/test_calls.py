import pytest

from blm.core.problems import NotSaved, Refusal
from blm.core.rules import Stage
from blm.core.voice import Voice
from blm.night.moves import Result
from blm.reports import Format
from blm.saves.archive import Archive
from blm.saves.records import night_report
from blm.table.calls import open_games
from blm.table.commands import Call, Fix, read_order
from blm.table.roles import HOST, ROOM, in_seat
from blm.table.table import Table
from tests.tables import MemoryStorage, make, record_of

ANN, BOB, CY, DAN = range(4)
SEASON = ("result Bob 9 Cy 1", "result Ann 5 Dan 1", "result Ann 5 Dan 1")


def night(**rules):
    return record_of("Ann", "Bob", "Cy", "Dan", "Zed*", wins=2, **rules)


def final(storage=None, record=None, **rules):
    """Ann against Bob."""
    table = Table(record or night(**rules), storage)
    make(table, *SEASON)
    assert table.view().bracket.final.seats == (ANN, BOB)
    return table


def call(table, seat, order, at=None):
    table.submit(read_order(f"call {order}", table.view(), seat), in_seat(seat), at)


def refused(table, seat, order):
    with pytest.raises(Refusal) as refusal:
        call(table, seat, order)
    return refusal.value.code


def tallies(table):
    return table.snapshot(ROOM).calls.tallies(table.view())


def numbers(table):
    return [game.number for game in open_games(table.view())]


def test_the_best_caller_has_most_right_and_then_fewest_wrong():
    table = final()
    call(table, CY, "Bob")
    call(table, CY, "Ann")
    call(table, DAN, "Bob")
    assert tallies(table) == []
    make(table, "result Ann 5 Bob 3")
    assert tallies(table) == [(CY, 1, 1), (DAN, 0, 1)]
    call(table, DAN, "Bob final 2")
    make(table, "result Bob 5 Ann 3")
    assert table.snapshot(ROOM).calls.best(table.view()) == [(CY, 1, 1)]
    assert tallies(table) == [(CY, 1, 1), (DAN, 1, 2)]


def test_a_game_can_be_called_all_through_the_one_before_and_until_its_own_first_card_or_roll():
    table = final()
    make(table, "game Ann Bob")
    call(table, CY, "Ann final 1")
    while (turn := table.view().live[0].turn) is not None:
        make(table, f"pass {table.view().names[turn]}")
    assert numbers(table) == [1]
    make(table, "roll")
    assert numbers(table) == [2]
    assert refused(table, CY, "Bob final 1") == "call-closed"
    call(table, CY, "Bob final 2")
    assert list(table.snapshot(ROOM).calls.made.values()) == [ANN, BOB]


def test_no_game_is_offered_past_the_last_that_a_series_can_have():
    table = final(series_wins=1)
    make(table, "game Ann Bob")
    card = next(move for move in table.snapshot(in_seat(ANN)).view.options if hasattr(move, "card"))
    table.submit(card, in_seat(ANN))
    assert numbers(table) == []


def test_who_may_call_and_when():
    assert refused(Table(night()), CY, "Ann") == "nothing-to-call"
    table = final()
    assert refused(table, ANN, "Ann") == "call-own-game"
    assert refused(table, CY, "Dan") == "nothing-to-call"
    assert refused(table, CY, "Ann semifinal 1") == "call-closed"
    assert refused(table, 4, "Ann") == "seat-is-a-bots"
    for actor in (ROOM, in_seat(DAN)):
        with pytest.raises(Refusal, match="not-your-seat"):
            table.submit(Call(CY, ANN), actor)


def test_a_semi_finalist_calls_the_other_semi_final():
    table = Table(record_of("Ann", "Bob", "Cy", "Dan", wins=2, four_team=True))
    make(table, "result Bob 9 Cy 2", "result Ann 5 Dan 0", "result Ann 5 Dan 1")
    assert open_games(table.view(), ANN) == [(Stage.SEMIFINAL, (BOB, CY), 1)]


def test_a_call_changes_nothing_in_the_game_and_neither_is_nor_makes_a_stale_tap():
    table = final()
    before, seen = table.record(), table.snapshot(ROOM).revision
    call(table, CY, "Ann", at=0)
    assert table.record() == before
    make(table, "game Ann Bob", actor=in_seat(ANN), at=seen)


def test_calls_are_scored_afresh_after_an_undo_and_a_fix():
    table = final()
    call(table, CY, "Ann")
    make(table, "result Ann 5 Bob 3", "undo")
    assert tallies(table) == []
    make(table, "result Bob 5 Ann 3")
    assert tallies(table) == [(CY, 0, 1)]
    table.submit(Fix(4, Result((ANN, BOB), (5, 3))), HOST)
    assert tallies(table) == [(CY, 1, 1)]
    make(table, "undo", "undo")
    # With the season corrected, Cy is in the final, and the game that Cy called is never played.
    table.submit(Fix(1, Result((CY, BOB), (9, 1))), HOST)
    make(table, "result Ann 5 Cy 3")
    assert tallies(table) == []


def test_a_call_that_cannot_be_saved_is_not_made():
    storage = MemoryStorage()
    table = final(storage)

    def fail(notes):
        raise NotSaved("disk-full", "The disk is full.")

    storage.set_notes = fail
    with pytest.raises(NotSaved):
        call(table, CY, "Ann")
    assert not table.snapshot(ROOM).calls.made


@pytest.mark.parametrize("format", [Format.TEXT, Format.HTML, Format.RECAP])
def test_calls_survive_a_restart_and_the_report_names_the_best(tmp_path, format):
    archive, record = Archive(tmp_path / "nights.db"), night()
    table = final(archive.add(record), record)
    call(table, CY, "Ann")
    call(table, DAN, "Ann")
    opened = archive.open()
    make(Table(opened.record, opened.storage), "result Ann 5 Bob 3")
    assert "Cy and Dan, with 1 right out of 1" in night_report(archive, archive.open(), format, Voice())
