"""Sharing trials among processes."""

import multiprocessing
from collections import Counter

import pytest

from blm.sim.sampling import MAX_TRIALS, tally


def once(number):
    return Counter({number: 1})


def unlucky(number):
    return Counter({number: 1 // (number - 13)})


@pytest.mark.parametrize("jobs", [1, 2, 5])
@pytest.mark.parametrize("count", [1, 23])
def test_every_trial_runs_once_and_is_reported(jobs, count):
    done = []
    assert tally(once, count, 4, jobs, done.append) == Counter(range(count))
    assert sum(done) == count


def test_a_worker_s_fault_is_raised_and_leaves_no_process():
    before = set(multiprocessing.active_children())
    with pytest.raises(ZeroDivisionError):
        tally(unlucky, 100, 4, 2)
    assert set(multiprocessing.active_children()) <= before


def test_batches_are_handed_out_as_they_are_needed():
    def interrupt(done):
        raise KeyboardInterrupt

    # Queueing them all first would take minutes, and gigabytes.
    with pytest.raises(KeyboardInterrupt):
        tally(once, MAX_TRIALS, 1, 2, interrupt)
