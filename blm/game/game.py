"""One game, from its face-off to its box score (rules 4, 10 and 11)."""

from collections.abc import Callable
from typing import NamedTuple, TypeVar

from blm.cards.actions import CardAction, Draw, Manual
from blm.cards.deck import Card
from blm.cards.window import (
    NEW_WINDOW,
    NO_WINDOW,
    Attack,
    Bench,
    Played,
    Resolution,
    Situation,
    Window,
    let_act,
    resolve,
    save_holds,
)
from blm.core.phrases import N_
from blm.core.players import Roster, line_up
from blm.core.rules import STAGE_NAMES, Rules, Stage
from blm.core.seats import AWAY, HOME, Pair, Seat, pair
from blm.core.voice import Voice

PERIODS = 3

A = TypeVar("A", bound=CardAction)
Die = tuple[int, ...]


class Period(NamedTuple):
    """A finished period. `blm.game.goals` tells from it how each side's goals were made."""

    dice: Pair[int] | None
    """Those that counted. None for a period entered by its totals."""
    goals: Pair[int]
    attacks: Pair[Attack]
    played: tuple[Played, ...]
    situation: Situation
    """What its cards acted on."""
    dropped: Pair[int | None] = (None, None)
    """The lower die of a re-roll, where the program rolled it."""


class BoxScore(NamedTuple):
    """A finished game."""

    stage: Stage
    seats: Pair[Seat]
    score: Pair[int]
    periods: tuple[Period, ...] = ()
    """Empty for a game entered by its result."""
    plus50: Pair[int] = (0, 0)
    overtime: bool = False
    overtime_dice: Pair[int] | None = None
    """The latest, which in a finished game decided it."""

    @property
    def winner(self) -> Seat:
        return self.seats[self.score[1] > self.score[0]]

    @property
    def loser(self) -> Seat:
        return self.seats[self.score[0] > self.score[1]]

    @property
    def overtime_goals(self) -> Pair[int]:
        """Rule 11: overtime is won by exactly one goal."""
        return pair(self.seats.index(self.winner), int(self.overtime), 0)

    def goals_of(self, seat: Seat) -> int:
        return self.score[self.seats.index(seat)]


class Matchup(NamedTuple):
    """The terms on which a game is played."""

    stage: Stage
    seats: Pair[Seat]
    die: Die
    has_cards: bool
    has_plus50: bool

    @property
    def opening_window(self) -> Window:
        return NEW_WINDOW if self.has_cards else NO_WINDOW


class Game(NamedTuple):
    """A game under way: only what lies face up on the table, as a value. Each step gives a new game.

    So a view can hand it out whole, and a bot can look ahead on it with hands that it supposes.
    """

    window: Window
    matchup: Matchup
    benches: Pair[Bench]
    score: Pair[int] = (0, 0)
    periods: tuple[Period, ...] = ()
    adjusted: Pair[int] = (0, 0)
    """Goals that the table has given or taken in the period to be rolled (rule 35)."""
    overtime_rolls: int = 0
    overtime_dice: Pair[int] | None = None
    """The latest."""

    @property
    def seats(self) -> Pair[Seat]:
        return self.matchup.seats

    @property
    def turn(self) -> Seat | None:
        """Who must play or pass; None when the dice are next."""
        return self.matchup.seats[self.window.turn] if self.window.is_open else None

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

    @property
    def situation(self) -> Situation:
        lead = self.score[0] - self.score[1]
        return Situation(self.benches, lead, len(self.periods) == PERIODS - 1, self.adjusted)

    def pending(self) -> Resolution:
        """What the window would come to if it closed now."""
        return resolve(self.window, self.situation)

    def draws(self) -> list[tuple[Seat, int]]:
        """Who draws how many cards if the window closes now, in order."""
        return [(self.seats[played.side], draw.amount) for played, draw in self._acting(Draw)]

    def to_settle(self) -> list[tuple[Played, Manual]]:
        """The manual cards in force, which the table settles before the roll."""
        return self._acting(Manual)

    def after_play(self, card: Card) -> "Game":
        window = self.window.after_play(card)
        if card.effect.when and card.effect.save and not save_holds(window, self.situation):
            window = self.window.after_play(card, in_vain=True)
        return self.with_window(window)

    def after_pass(self) -> "Game":
        return self.with_window(self.window.after_pass())

    def after_roll(self, dice: Pair[int]) -> "Game":
        """With the dice that count: of a re-roll, the one kept."""
        if self.regulation_over:
            return self._after_overtime(dice)
        situation = self.situation
        return self._after_dice(situation, resolve(self.window, situation), dice)

    def after_throw(self, throw: Callable[[Seat, Die], int]) -> "Game":
        """With dice from `throw`: one for each side, home first, then one more for each re-roll."""
        (home, away), die = self.seats, self.matchup.die
        dice = throw(home, die), throw(away, die)
        if self.regulation_over:
            return self._after_overtime(dice)
        situation = self.situation
        resolution = resolve(self.window, situation)
        dropped: Pair[int | None] = None, None
        for side in HOME, AWAY:
            if resolution.attacks[side].reroll:
                low, high = sorted((dice[side], throw(self.seats[side], die)))
                dice, dropped = pair(side, high, dice[1 - side]), pair(side, low, dropped[1 - side])
        return self._after_dice(situation, resolution, dice, dropped)

    def after_totals(self, goals: Pair[int]) -> "Game":
        """A period of regulation time as the table scored it. What its cards leave behind still lasts."""
        assert not self.regulation_over
        attacks, benches = self.pending()
        return self._after_period(Period(None, goals, attacks, self.window.played, self.situation), benches)

    def after_adjusting(self, seat: Seat, goals: int) -> "Game":
        """Rule 35: goals in the period to be rolled, which take no turn and cannot be cancelled."""
        assert not self.regulation_over
        return self._replace(adjusted=_add(self.adjusted, pair(self.seats.index(seat), goals, 0)))

    def with_window(self, window: Window) -> "Game":
        return Game(window, *self[1:])

    def with_die(self, die: Die) -> "Game":
        """Rule 34: for the rolls to come."""
        return self._replace(matchup=self.matchup._replace(die=die))

    def box_score(self) -> BoxScore:
        stage, dice = self.matchup.stage, self.overtime_dice
        return BoxScore(stage, self.seats, self.score, self.periods, self.plus50, dice is not None, dice)

    def _acting(self, kind: type[A]) -> list[tuple[Played, A]]:
        """The actions of one kind that act if the window closes now."""
        acts: list[tuple[Played, A]] = []

        def note(played: Played, action: CardAction | None) -> None:
            if isinstance(action, kind):
                acts.append((played, action))

        let_act(self.window, self.situation.sides(), note)
        return acts

    def _after_dice(
        self,
        situation: Situation,
        resolution: Resolution,
        dice: Pair[int],
        dropped: Pair[int | None] = (None, None),
    ) -> "Game":
        attacks, benches = resolution
        goals = attacks[0].score(dice[0]), attacks[1].score(dice[1])
        period = Period(dice, goals, attacks, self.window.played, situation, dropped)
        return self._after_period(period, benches)

    def _after_period(self, period: Period, benches: Pair[Bench]) -> "Game":
        periods, score = (*self.periods, period), _add(self.score, period.goals)
        if len(periods) < PERIODS:
            return Game(self.matchup.opening_window, self.matchup, benches, score, periods)
        score = _add(score, _plus50(self.matchup, benches))
        return Game(NO_WINDOW, self.matchup, benches, score, periods)

    def _after_overtime(self, dice: Pair[int]) -> "Game":
        goal = int(dice[0] > dice[1]), int(dice[1] > dice[0])
        score = _add(self.score, goal)
        return self._replace(score=score, overtime_rolls=self.overtime_rolls + 1, overtime_dice=dice)


def face_off(rules: Rules, stage: Stage, seats: Pair[Seat], rosters: Pair[Roster]) -> Game:
    matchup = Matchup(stage, seats, rules.die, rules.cards_in(stage), rules.plus50_in(stage))
    return Game(matchup.opening_window, matchup, (Bench(line_up(rosters[0])), Bench(line_up(rosters[1]))))


def _plus50(matchup: Matchup, benches: Pair[Bench]) -> Pair[int]:
    return (benches[0].plus50, benches[1].plus50) if matchup.has_plus50 else (0, 0)


def _add(score: Pair[int], goals: Pair[int]) -> Pair[int]:
    return score[0] + goals[0], score[1] + goals[1]


def game_title(stage: Stage, number: int, say: Voice) -> str:
    name = say(STAGE_NAMES[stage])
    return say(N_("{stage}, game {number}"), stage=name, number=number) if number else name


def outcome_text(game: BoxScore, say: Voice) -> str:
    side = game.seats.index(game.winner)
    if game.overtime:
        phrase = N_("{gm} beats {other} {ours}–{theirs} in overtime")
    else:
        phrase = N_("{gm} beats {other} {ours}–{theirs}")
    return say(phrase, gm=game.winner, other=game.loser, ours=game.score[side], theirs=game.score[1 - side])
