"""Recognising a result, a roll or a deal that has been entered already, so that nothing counts twice."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from blm.core.actions import Action
from blm.core.events import Event
from blm.core.limits import MAX_SCORE
from blm.core.phrases import N_, Phrase
from blm.core.problems import Refusal
from blm.core.seats import Seat
from blm.core.voice import Sentence
from blm.game.dice import OvertimeRolled, PeriodScored
from blm.game.meetings import GameStarted
from blm.game.rink import GameEnded
from blm.game.turns import CardPlayed
from blm.night.moves import Result, Roll, Totals, Trade
from blm.night.night import Entry, Night
from blm.season.trades import Traded
from blm.table.commands import Order
from blm.table.questions import AreYouSure, Asking
from blm.table.scorebook import EnteredGame, Scorebook, Scorer

COUNTS_ONCE = N_("That has already been entered, and counts once.")


class Repeat(NamedTuple):
    question: AreYouSure
    is_anothers: bool
    """Somebody else made the first entry, so the second may have been typed before it could be seen."""
    agrees: bool = True
    """Whether the two entries are the same in every figure."""

    def in_place_of(self, refusal: Refusal, asking: Asking) -> Refusal:
        """That it is in already says more than whatever stands in the way of a second one."""
        if isinstance(refusal, AreYouSure):
            return refusal
        if not self.question.instead or (refusal.code == "night-over" and self.agrees):
            return Refusal("already-entered", COUNTS_ONCE)
        return self.question if asking.is_due(self.question) else refusal


class Repeats(NamedTuple):
    """Looks through the night for what this scorer may be entering again."""

    night: Night
    book: Scorebook
    scorer: Scorer

    def find(self, command: Order) -> Repeat | None:
        match command:
            case Result():
                return self._of_result(command)
            case Roll((_, _)) | Totals() if self.night.box:
                return self._of_roll(command)
            case Trade() if self.night.box:
                return self._of_deal(command)
        return None

    def games_like(self, result: Result) -> list[EnteredGame]:
        """The games that this result may be a second entry of, the likeliest first.

        Scores are mistyped and entered late, so any game between the two will do, until it is acknowledged.
        """
        if result.score[0] == result.score[1] or max(result.score) > MAX_SCORE:
            return []  # It is about to be refused.
        if self.scorer is not None and (self.scorer not in result.seats or not self.night.box):
            return []  # It is not this phone's to enter.
        theirs = self._games_between(result.seats)
        games = [it for it in theirs if not self.book.is_known_to(self.scorer, it)]
        if theirs and theirs[0] not in games and self._has_just_entered(theirs[0], result):
            games.append(theirs[0])
        return sorted(games, key=lambda it: not it.agrees_with(result))

    def _of_result(self, result: Result) -> Repeat | None:
        if not (games := self.games_like(result)):
            return None
        names, scorer = self.night.names, games[0].scorer
        listed = ", ".join(it.text(names) for it in games)
        if len(games) > 1:
            sentence = N_("These have been entered: {games}. Is yours another game?")
        elif scorer in (None, self.scorer):
            sentence = N_("This has been entered: {games}. Is yours another game?")
        else:
            sentence = N_("{gm} has entered this: {games}. Is yours another game?")
        code = "second-game" if scorer in (None, self.scorer) else "second-game-after"
        instead = [self._as_the_same_game(result, game) for game in games]
        question = AreYouSure(code, Sentence(sentence, gm=scorer, games=listed), instead=instead)
        is_anothers = self._games_between(result.seats)[0].scorer != self.scorer
        return Repeat(question, is_anothers, games[0].agrees_with(result))

    def _as_the_same_game(self, result: Result, game: EnteredGame) -> Action:
        names = self.night.names
        label = Sentence(N_("The same game: {game}"), game=game.text(names))
        note = N_("the score that you typed") if game.agrees_with(result) else N_("another score")
        return Action(label, ("same", game.id, *result.words(names.__getitem__)[1:]), note=note)

    def _games_between(self, seats: Sequence[Seat]) -> list[EnteredGame]:
        """The latest first."""
        return [it for it in self.book.games(self.night) if set(it.game.seats) == set(seats)][::-1]

    def _has_just_entered(self, game: EnteredGame, result: Result) -> bool:
        """One device may serve both coaches, and anyone may forget what they have sent."""
        same_score = game.agrees_with(result) or self.book.has_objected(self.scorer, game, result)
        return same_score and any(entry.id == game.id for entry, _ in self._lately(result.seats))

    def _of_deal(self, trade: Trade) -> Repeat | None:
        for entry, event in self._lately(trade.seats):
            if isinstance(event, Traded) and event.trade.is_same_deal(trade):
                return self._repeat(
                    "second-deal",
                    entry,
                    N_("This deal between {gm} and {other} has been entered. Is it a second deal?"),
                    N_("{gms} has entered this deal between {gm} and {other}. Is it a second deal?"),
                    gm=trade.first.seat,
                    other=trade.second.seat,
                )
        return None

    def _of_roll(self, roll: Roll | Totals) -> Repeat | None:
        """The same dice often come up twice running, so one person entering them twice is believed."""
        coach = next(iter(roll.concerns or ()), None) if self.scorer is None else self.scorer
        for entry, event in self._latest_first():
            match event:
                case GameStarted(_, seats) if coach in (None, *seats):
                    return None
                case CardPlayed(seat, _, opponent) if coach in (None, seat, opponent):
                    return None
                case GameEnded(game) if not game.periods and coach in (None, *game.seats):
                    return None
                case OvertimeRolled(seats, dice) if coach in (None, *seats):
                    same = isinstance(roll, Roll) and roll.dice == dice
                case PeriodScored(played) if coach in (None, *played.seats):
                    last = played.periods[-1]
                    if isinstance(roll, Roll):
                        same = roll.dice == (last.dice or last.goals)
                    else:
                        same = roll.home_first(played) == last.goals
                case _:
                    continue
            repeat = self._repeat(
                "second-roll",
                entry,
                N_("The host has just entered this. Did the same come up again?"),
                N_("{gms} has just entered this. Did the same come up again?"),
            )
            return repeat if same and repeat.is_anothers else None
        return None

    def _repeat(self, code: str, entry: Entry, plain: Phrase, naming: Phrase, **facts: object) -> Repeat:
        """The question names whoever came first, if that was somebody else on a phone."""
        first = self.book.scorers.get(entry.id)
        if first in (None, self.scorer):
            return Repeat(AreYouSure(code, Sentence(plain, **facts)), is_anothers=first != self.scorer)
        return Repeat(AreYouSure(f"{code}-after", Sentence(naming, gms=[first], **facts)), is_anothers=True)

    def _lately(self, seats: tuple[Seat, ...]) -> Iterator[tuple[Entry, Event]]:
        """Back to where each of these GMs has finished a game: what is older is not being entered late."""
        idle = set(seats)
        for entry, event in self._latest_first():
            yield entry, event
            if isinstance(event, GameEnded) and not (idle := idle - set(event.game.seats)):
                return

    def _latest_first(self) -> Iterator[tuple[Entry, Event]]:
        for position in reversed(range(len(self.night.log))):
            for event in reversed(self.night.events_of(position)):
                yield self.night.log[position], event
