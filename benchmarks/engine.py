"""Random finals games beside RLCard's Uno, on one core: python benchmarks/engine.py [SECONDS].

Needs the `bench` extra. Both sides are timed whole, with the set-up of every game, and both
build the deciding player's view and legal moves for every decision. Ours counts only plays and
passes in card windows: the draft, the deal and the dice take time but count for nothing.
"""

import argparse
import random
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import count
from time import process_time

import rlcard

from blm.core.seats import Level
from blm.files.rulesets import ruleset_from
from blm.sim.duel import one_game_final, play_game

_TURN = 0.1
"""Seconds. The two take short turns, so that a busy machine slows both alike."""


def finals_games() -> Iterator[int]:
    """The decisions in each game, made through `Night.view`, the `random` bot and `Night.apply`."""
    setup = one_game_final((Level.RANDOM, Level.RANDOM), ruleset_from({}), seed=0)
    for seed in count():
        _, decisions = play_game(replace(setup, seed=seed))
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


def race(entrants: list[Callable[[], Iterator[int]]], seconds: float) -> list[float]:
    """Decisions a second of CPU time, for each entrant."""
    games = [entrant() for entrant in entrants]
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


def main() -> None:
    parser = argparse.ArgumentParser(description="Random finals games beside RLCard's Uno.")
    parser.add_argument("seconds", nargs="?", type=float, default=5.0, help="CPU time for each engine")
    ours, theirs = race([finals_games, uno_games], max(_TURN, parser.parse_args().seconds))
    print(f"blm finals  {ours:8,.0f} decisions a second")
    print(f"RLCard Uno  {theirs:8,.0f} decisions a second")
    print(f"ratio       {ours / theirs:8.2f}")


if __name__ == "__main__":
    main()
