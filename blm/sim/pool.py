"""Sharing numbered trials among processes."""

import multiprocessing
import os
import signal
import threading
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ProcessPoolExecutor, wait
from contextlib import contextmanager
from itertools import islice, takewhile
from multiprocessing.synchronize import Event
from typing import Any, TypeVar

MAX_TRIALS = 100_000_000
MAX_JOBS = 61
"""As many as a process pool can wait on under Windows."""

K = TypeVar("K")
Progress = Callable[[int], None]
"""Told how many more trials are done."""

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
