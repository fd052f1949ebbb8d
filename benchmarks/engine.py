"""Random finals games beside RLCard's Uno, on one core: python benchmarks/engine.py [SECONDS].

Needs the `bench` extra. Both sides are timed whole, with the set-up of every game, and both
build the deciding player's view and legal moves for every decision. Ours counts only plays and
passes in card windows: the draft, the deal and the dice take time but count for nothing.
"""

import argparse
import json
import os
import random
import subprocess
import sys
from collections.abc import Iterator
from itertools import count
from time import process_time

import rlcard

from blm.core.rules import Mode
from blm.core.seats import GM, Level
from blm.files.rulesets import ruleset_from
from blm.night.setup import Setup
from blm.sim.duel import dealt_final, play_final

_TURN = 0.1
"""Seconds. They take short turns, so that a busy machine slows all alike."""


def finals(series_wins: int) -> Iterator[int]:
    """The decisions in each final, made through `Night.view`, the `random` bot and `Night.apply`."""
    gms, levels = (GM("Ann"), GM("Bob")), (Level.RANDOM, Level.RANDOM)
    ruleset = ruleset_from({"series_wins": series_wins})
    for seed in count():
        _, decisions = play_final(dealt_final(Setup(Mode.FINALS, gms, ruleset, seed)), levels)
        yield decisions


def uno_games() -> Iterator[int]:
    env, luck = rlcard.make("uno", config={"seed": 0}), random.Random(0)
    while True:
        state, _ = env.reset()
        decisions = 0
        while not env.is_over():
            state, _ = env.step(luck.choice(list(state["legal_actions"])))
            decisions += 1
        yield decisions


def race(games: list[Iterator[int]], seconds: float) -> list[float]:
    """Decisions a second of CPU time, for each stream of games."""
    for game in games:
        next(game)  # Loading is not playing.
    decisions, spent = [0] * len(games), [0.0] * len(games)
    while min(spent) < seconds:
        for at, game in enumerate(games):
            start = process_time()
            while (elapsed := process_time() - start) < _TURN:
                decisions[at] += next(game)
            spent[at] += elapsed
    return [made / time for made, time in zip(decisions, spent, strict=True)]


def whole_process(games: int) -> tuple[float, float]:
    """Decisions a second of CPU time for `blm duel`, start-up included, and for Uno as it ran."""
    command = [sys.executable, "-m", "blm", "duel", "random", "random", "--jobs", "1", "--json"]
    if hasattr(os, "sched_setaffinity"):  # On one core, both meet the same interruptions.
        os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    uno, decisions, before = uno_games(), 0, os.times()
    next(uno)
    with subprocess.Popen([*command, "--games", str(games)], stdout=subprocess.PIPE) as duel:
        start = process_time()
        while duel.poll() is None:
            decisions += next(uno)
        spent, result = process_time() - start, json.loads(duel.communicate()[0])
    after = os.times()
    theirs = after.children_user + after.children_system - before.children_user - before.children_system
    return result["decisions"] / theirs, decisions / spent


def main() -> None:
    parser = argparse.ArgumentParser(description="Random finals games beside RLCard's Uno.")
    parser.add_argument("seconds", nargs="?", type=float, default=5.0, help="CPU time for each line")
    parser.add_argument("--games", type=int, default=20_000, help="for the whole process")
    arguments = parser.parse_args()
    entrants = {
        "RLCard Uno": uno_games(),
        "blm, best-of-seven finals": finals(series_wins=4),
        "blm, a new night each game": finals(series_wins=1),
    }
    speeds = race(list(entrants.values()), max(_TURN, arguments.seconds))
    for name, speed in zip(entrants, speeds, strict=True):
        print(f"{name:28}{speed:8,.0f} decisions a second, ratio {speed / speeds[0]:.2f}")
    ours, uno = whole_process(arguments.games)
    print(f"{'blm duel, whole process':28}{ours:8,.0f} decisions a second, ratio {ours / uno:.2f}")


if __name__ == "__main__":
    main()
