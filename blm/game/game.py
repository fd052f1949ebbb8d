"""A game under way (rules 4, 10 and 11)."""

from typing import NamedTuple

from blm.cards.deck import Card
from blm.cards.scoring import Bench, Resolution, resolve
from blm.cards.window import NEW_WINDOW, NO_WINDOW, Played, Window
from blm.core.players import Roster, line_up
from blm.core.rules import Rules, Stage
from blm.core.seats import Pair, Seat
from blm.game.boxscore import BoxScore, Period

PERIODS = 3


class Matchup(NamedTuple):
    """What stays the same all game."""

    stage: Stage
    seats: Pair[Seat]
    die: tuple[int, ...]
    has_cards: bool
    has_plus50: bool


class Game(NamedTuple):
    """Only what lies face up on the table, as a value: each step gives a new game.

    So a view can hand it out whole, and a bot can look ahead on it with hands that it supposes.
    """

    matchup: Matchup
    benches: Pair[Bench]
    window: Window
    score: Pair[int] = (0, 0)
    periods: tuple[Period, ...] = ()
    overtime_rolls: int = 0
    overtime_dice: Pair[int] | None = None
    """The latest."""

    @property
    def seats(self) -> Pair[Seat]:
        return self.matchup.seats

    @property
    def turn(self) -> Seat | None:
        """Who must play or pass; None when the dice are next."""
        window = self.window
        return self.matchup.seats[window.turn] if window.is_open else None

    @property
    def regulation_over(self) -> bool:
        return len(self.periods) == PERIODS

    @property
    def is_over(self) -> bool:
        return self.regulation_over and self.score[0] != self.score[1]

    @property
    def plus50(self) -> Pair[int]:
        """The goals that power is worth, on the cards of the periods already scored."""
        return _plus50(self.matchup, self.benches)

    @property
    def played(self) -> tuple[Played, ...]:
        """Every card played so far, cancelled or not."""
        return (*[played for period in self.periods for played in period.played], *self.window.played)

    def pending(self) -> Resolution:
        """What the window would come to if it closed now."""
        return resolve(self.window, self.benches, self.score)

    def after_play(self, card: Card) -> "Game":
        return Game(self.matchup, self.benches, self.window.after_play(card), self.score, self.periods)

    def after_pass(self) -> "Game":
        return Game(self.matchup, self.benches, self.window.after_pass(), self.score, self.periods)

    def after_roll(self, dice: Pair[int]) -> "Game":
        return self._after_overtime(dice) if self.regulation_over else self._after_period(dice)

    def box_score(self) -> BoxScore:
        stage = self.matchup.stage
        return BoxScore(stage, self.seats, self.score, self.periods, self.plus50, self.overtime_rolls > 0)

    def _after_period(self, dice: Pair[int]) -> "Game":
        attacks, benches, impacts = self.pending()
        goals = attacks[0].score(dice[0]), attacks[1].score(dice[1])
        momentum = self.benches[0].momentum, self.benches[1].momentum
        periods = (*self.periods, Period(dice, goals, attacks, momentum, self.window.played, impacts))
        score = _add(self.score, goals)
        if len(periods) < PERIODS:
            return Game(self.matchup, benches, _new_window(self.matchup), score, periods)
        return Game(self.matchup, benches, NO_WINDOW, _add(score, _plus50(self.matchup, benches)), periods)

    def _after_overtime(self, dice: Pair[int]) -> "Game":
        goal = int(dice[0] > dice[1]), int(dice[1] > dice[0])
        score = _add(self.score, goal)
        return self._replace(score=score, overtime_rolls=self.overtime_rolls + 1, overtime_dice=dice)


def face_off(rules: Rules, stage: Stage, seats: Pair[Seat], rosters: Pair[Roster]) -> Game:
    matchup = Matchup(stage, seats, rules.die, rules.cards_in(stage), rules.plus50_in(stage))
    return Game(matchup, (Bench(line_up(rosters[0])), Bench(line_up(rosters[1]))), _new_window(matchup))


def _new_window(matchup: Matchup) -> Window:
    return NEW_WINDOW if matchup.has_cards else NO_WINDOW


def _plus50(matchup: Matchup, benches: Pair[Bench]) -> Pair[int]:
    return (benches[0].plus50, benches[1].plus50) if matchup.has_plus50 else (0, 0)


def _add(score: Pair[int], goals: Pair[int]) -> Pair[int]:
    return score[0] + goals[0], score[1] + goals[1]
