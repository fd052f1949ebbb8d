import pytest

from blm.night import night as night_module
from tests.night.script import ANN, QUIET_PERIOD, Undoable, final, league, play, refusal, views, wins


@pytest.mark.parametrize("seed", range(5))
def test_undo_does_not_re_roll(seed):
    night = Undoable(final(seed=seed, hands={"Ann": ["pep-talk"]}, die=list(range(10))))
    play(night, f"game Ann Bob; {QUIET_PERIOD}")
    dice = night.view().live[0].periods[0].dice
    play(night, "undo; roll")
    assert night.view().live[0].periods[0].dice == dice
    play(night, "undo; undo; undo; play Ann pep-talk; pass Bob; pass Ann; roll")
    assert night.view().live[0].periods[0].dice == dice


@pytest.mark.parametrize("seed", range(5))
def test_undo_does_not_redraw_whatever_is_done_in_between(seed):
    night = Undoable(league(seed=seed))
    play(night, "result Ann 5 Bob 4; draft Ann F")
    drawn = night.view(ANN).hand, night.view().gms[ANN].roster
    play(night, "undo; undo; draft Cy F; draft Ann F; result Ann 9 Cy 0")
    assert (night.view(ANN).hand, night.view().gms[ANN].roster) == drawn


def test_undoing_the_fifth_win_reopens_the_season():
    night = Undoable(league())
    wins(night, "Bob>Cy Bob>Cy Cy>Bob Ann>Bob Ann>Bob Ann>Bob Ann>Bob")
    before = views(night)
    wins(night, "Ann>Bob")
    assert night.view().phase == "final"
    play(night, "undo")
    assert (night.view().phase, night.view().seeds, views(night)) == ("season", (), before)


def test_undoing_the_first_fourth_win_reopens_trading():
    night = Undoable(league())
    wins(night, "Ann>Bob " * 4 + "Cy>Bob " * 4)
    for _ in range(5):
        assert refusal(night, "trade Bob 100k for Cy") == "past-deadline"
        play(night, "undo")
    play(night, "trade Bob 100k for Cy")
    assert [gm.money for gm in night.view().gms] == [2600, 2500, 2700]


def test_undo_retraces_a_long_night_step_by_step():
    night = Undoable(league(wins=20, season_cards=True))
    steps = []
    for line in 5 * f"game Ann Bob; {f'{QUIET_PERIOD} 2 1; ' * 3} result Cy 5 Bob 4".split(";"):
        steps.append(views(night))
        play(night, line)
    while steps:
        play(night, "undo; rename Ann Anna; undo")
        assert views(night) == steps.pop()
    assert refusal(night, "undo") == "nothing-to-undo"


def test_the_id_of_a_move_taken_back_is_not_used_again():
    night = Undoable(league())
    play(night, "draft Ann F; draft Bob F; undo; draft Cy F")
    assert [entry.id for entry in night.log] == [1, 3]


def test_a_full_night_takes_no_more_moves_but_can_be_undone(monkeypatch):
    monkeypatch.setattr(night_module, "MAX_MOVES", 2)
    night = Undoable(league())
    wins(night, "Ann>Bob Ann>Bob")
    assert refusal(night, "draft Ann F") == "too-many-moves"
    play(night, "undo; draft Ann F")
    assert len(night.view().gms[ANN].roster) == 11
