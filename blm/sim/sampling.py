"""Running many numbered trials across processes, and estimating figures from them."""

import multiprocessing
import os
import signal
import threading
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ProcessPoolExecutor, wait
from contextlib import contextmanager
from itertools import islice, takewhile
from math import ceil, sqrt
from multiprocessing.synchronize import Event
from typing import Any, NamedTuple, TypeVar

_Z = 1.96


class Estimate(NamedTuple):
    """A figure with its 95% confidence interval."""

    value: float
    low: float
    high: float

    def scaled(self, factor: float) -> "Estimate":
        return Estimate(self.value * factor, self.low * factor, self.high * factor)


def share(count: int, total: int) -> Estimate:
    """A share, with Wilson's interval, which holds for small samples and rare events too."""
    centre = (count + _Z**2 / 2) / (total + _Z**2)
    reach = _Z * sqrt(count * (total - count) / total + _Z**2 / 4) / (total + _Z**2)
    value = count / total
    return Estimate(value, max(0.0, min(value, centre - reach)), min(1.0, max(value, centre + reach)))


def mean(sample: Counter[int], bounds: tuple[int, int] | None = None) -> Estimate:
    """The mean. A value added at each of the `bounds` keeps a small sample from looking certain."""
    value = _average(sample)
    padded = sample + Counter(bounds or ())
    size, centre = padded.total(), _average(padded)
    variance = sum(count * (it - centre) ** 2 for it, count in sorted(padded.items())) / max(1, size - 1)
    reach = _Z * sqrt(variance / sample.total())
    return Estimate(value, max(value - reach, min(padded)), min(value + reach, max(padded)))


def quantile(sample: Counter[int], fraction: float) -> Estimate:
    """The value that this fraction of the sample does not pass. The interval comes from ranks alone."""
    size = sample.total()
    rank, reach = size * fraction, _Z * sqrt(size * fraction * (1 - fraction))
    return Estimate(*(_at_rank(sample, ceil(it)) for it in (rank, rank - reach, rank + reach)))


def _average(sample: Counter[int]) -> float:
    return sum(value * count for value, count in sample.items()) / sample.total()


def _at_rank(sample: Counter[int], rank: int) -> int:
    for value in sorted(sample):
        rank -= sample[value]
        if rank <= 0:
            return value
    return max(sample)


MAX_TRIALS = 100_000_000
MAX_JOBS = 61
"""As many as a process pool can wait on under Windows."""

K = TypeVar("K")
Progress = Callable[[int], None]
"""A callback that is told how many more trials are done."""

_assignment: tuple[Callable[[int], Counter[Any]], Event]
"""A worker's trial, and the sign to stop. Sent once: a new copy of the deck would slow every cache."""


def all_cores() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, MAX_JOBS)


def tally(
    trial: Callable[[int], Counter[K]], count: int, batch: int, jobs: int, progress: Progress | None = None
) -> Counter[K]:
    """Add up the trials numbered below `count`.

    Whole numbers add up the same in any order, so the answer is the same for any `jobs`.
    """
    starts = range(0, count, batch)
    batches = (range(start, min(start + batch, count)) for start in starts)
    total: Counter[K] = Counter()
    with _results(trial, batches, min(jobs, len(starts))) as results:
        for size, counts in results:
            total.update(counts)
            if progress:
                progress(size)
    return total


@contextmanager
def _results(
    trial: Callable[[int], Counter[K]], batches: Iterator[range], jobs: int
) -> Iterator[Iterator[tuple[int, Counter[K]]]]:
    if jobs <= 1:
        yield ((len(batch), _run(trial, batch)) for batch in batches)
        return
    stop = multiprocessing.Event()
    pool = ProcessPoolExecutor(jobs, initializer=_start_worker, initargs=(trial, stop))

    def as_they_come() -> Iterator[tuple[int, Counter[K]]]:
        # Only a few batches wait at a time, which keeps memory flat.
        waiting: set[Future[tuple[int, Counter[K]]]] = set()
        while True:
            with _ctrl_c_held():
                waiting |= {pool.submit(_work_on, it) for it in islice(batches, 2 * jobs - len(waiting))}
            if not waiting:
                return
            done, waiting = wait(waiting, return_when=FIRST_COMPLETED)
            yield from (future.result() for future in done)

    try:
        yield as_they_come()
    finally:
        with _ctrl_c_held():
            stop.set()
            pool.shutdown(cancel_futures=True)


def _run(trial: Callable[[int], Counter[K]], batch: Iterable[int]) -> Counter[K]:
    counts: Counter[K] = Counter()
    for number in batch:
        counts.update(trial(number))
    return counts


@contextmanager
def _ctrl_c_held() -> Iterator[None]:
    """A worker started in here inherits the hold, so that Ctrl-C cannot catch it half loaded."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _work_on(batch: range) -> tuple[int, Counter[Any]]:
    trial, stop = _assignment
    return len(batch), _run(trial, takewhile(lambda _: not stop.is_set(), batch))


def _start_worker(trial: Callable[[int], Counter[Any]], stop: Event) -> None:
    global _assignment
    _assignment = trial, stop
    # Ctrl-C reaches every process on the terminal, and only the parent should answer it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_leave_with_parent, daemon=True).start()


def _leave_with_parent() -> None:
    """Left alone, the workers of a parent that was killed would wait for work for ever."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
