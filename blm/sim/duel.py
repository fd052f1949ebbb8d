"""Two bots over single finals games."""

from collections import Counter
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from blm.bots.bot import LADDER
from blm.core.chance import digest
from blm.core.rules import Mode
from blm.core.seats import GM, Level, Pair, Seat
from blm.cup.cup import CupWon
from blm.game.rink import GameEnded
from blm.night.moves import Pass, Roll, StartGame
from blm.night.night import Night
from blm.night.setup import Ruleset, Setup
from blm.sim.sampling import Estimate, Progress, mean, tally

_WINS, _DECISIONS = "wins", "decisions"
_FACE_OFF, _ROLL = StartGame((0, 1)), Roll()


class Duel(NamedTuple):
    games: int
    wins: Pair[int]
    decisions: int
    """Plays and passes."""
    win_rate: Estimate
    """The first bot's."""


def dealt_final(setup: Setup) -> Night:
    """A stand-alone final with six players a side, at its first face-off."""
    night = Night(setup)
    night.apply(_ROLL)
    while (seat := night.turn) is not None:
        night.apply(Pass(seat))
    night.apply(_FACE_OFF)
    return night


def play_final(night: Night, levels: Pair[Level]) -> tuple[Seat, int]:
    """Play on to the Cup, and give the winner, and the plays and passes it took."""
    bots, decisions = [LADDER[level] for level in levels], 0
    while True:
        while (seat := night.turn) is not None:
            night.apply(bots[seat].move(night.view(seat), night.seed_for(seat)))
            decisions += 1
        events = night.apply(_ROLL)
        if isinstance(events[-1], CupWon):
            return events[-1].seat, decisions
        if GameEnded in map(type, events):
            night.apply(_FACE_OFF)


def deals_in(games: int) -> int:
    return (games + 1) // 2


def run_duel(
    levels: Pair[Level], ruleset: Ruleset, games: int, seed: int, jobs: int, progress: Progress | None = None
) -> Duel:
    """Each deal is played twice with the sides swapped, so that its luck cancels. Progress counts deals."""
    # Seated as bots, so that the set-up refuses rules that bots cannot play by.
    gms = tuple(GM(str(seat), level) for seat, level in enumerate(levels))
    one_game = ruleset._replace(rules=replace(ruleset.rules, series_wins=1))
    trial = partial(_play_deal, Setup(Mode.FINALS, gms, one_game, seed), levels, games)
    counts = tally(trial, deals_in(games), 1 if Level.EXPERT in levels else 50, jobs, progress)
    # The two games of a deal are not independent, so the deal is what is sampled.
    halves = Counter({key: count for key, count in counts.items() if isinstance(key, int)})
    wins = counts[_WINS]
    spread = mean(halves, bounds=(0, 2)).scaled(1 / 2)
    rate = Estimate(wins / games, min(spread.low, wins / games), max(spread.high, wins / games))
    return Duel(games, (wins, games - wins), counts[_DECISIONS], rate)


def _play_deal(setup: Setup, levels: Pair[Level], games: int, number: int) -> Counter[int | str]:
    """Counts decisions, the first bot's wins, and the deal under how many halves of it that bot won."""
    dealt = dealt_final(replace(setup, seed=digest(f"{setup.seed} deal {number}")))
    seatings = [(dealt, levels), (dealt.copy(), levels[::-1])][: games - 2 * number]
    counts: Counter[int | str] = Counter()
    for our_seat, (night, seating) in enumerate(seatings):
        winner, decisions = play_final(night, seating)
        counts[_WINS] += winner == our_seat
        counts[_DECISIONS] += decisions
    counts[2 * counts[_WINS] // len(seatings)] = 1
    return counts
