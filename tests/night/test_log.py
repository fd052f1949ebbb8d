import pytest

from blm.core.problems import Refusal
from blm.night.corrections import plan_correction
from blm.night.log import Amendment, Cause, Log, NightRecord
from tests.night.script import league, play, views


class Evening:
    def __init__(self):
        self.night, self.ledger = league(), Log()

    def play(self, moves, cause=Cause.MOVE):
        keep = len(self.night.log)
        play(self.night, moves)
        self.ledger.add(Amendment(cause, keep, tuple(self.night.log[keep:])))

    def amend(self, amendment):
        self.ledger.add(amendment)
        self.ledger.restore(self.night, amendment.keep)

    def undo(self):
        self.amend(self.ledger.last_undoable()._replace(cause=Cause.UNDO))

    def reopened(self):
        return NightRecord(self.night.setup, self.night.opening, tuple(self.ledger.amendments)).replay()


def test_undo_goes_back_through_the_last_human_move_and_the_revision_still_rises():
    evening = Evening()
    evening.play("draft Cy F", Cause.BOTS)
    before = views(evening.night)
    evening.play("result Ann 5 Bob 4; draft Cy D")
    evening.play("result Cy 5 Bob 4", Cause.BOTS)
    evening.undo()
    assert (views(evening.night), evening.ledger.revision) == (before, 4)
    with pytest.raises(Refusal, match="nothing-to-undo"):
        evening.undo()


def test_a_fix_can_be_undone_and_then_the_moves_before_it():
    evening, steps = Evening(), []
    for line in ("result Ann 5 Bob 4", "result Cy 5 Bob 4"):
        steps.append(views(evening.night))
        evening.play(line)
    steps.append(views(evening.night))
    evening.amend(plan_correction(evening.night, 1, None).amendment)
    assert evening.night.view().cards == (0, 0, 1)
    while steps:
        evening.undo()
        assert views(evening.night) == views(evening.reopened()) == steps.pop()


def test_a_reopened_night_goes_on_as_the_unbroken_one():
    evening = Evening()
    evening.play("result Ann 5 Bob 4; result Cy 5 Bob 4")
    evening.amend(plan_correction(evening.night, 1, None).amendment)
    evening.play("draft Ann F")
    evening.undo()
    reopened = evening.reopened()
    for night in (evening.night, reopened):
        play(night, "draft Bob F; result Bob 5 Ann 4; game Ann Bob; roll; roll")
    assert (views(reopened), reopened.log) == (views(evening.night), evening.night.log)
    assert [entry.id for entry in reopened.log] == [2, 4, 5, 6, 7, 8]
