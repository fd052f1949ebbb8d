"""Who entered what beside the box, so that a result, a roll or a deal entered by both sides counts once.

The scorebook is saved beside the log under the ids of its entries, which outlast a fix and are never reused.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from blm.core.actions import Action
from blm.core.events import Event
from blm.core.limits import MAX_SCORE
from blm.core.phrases import N_, Phrase
from blm.core.problems import Refusal
from blm.core.seats import Seat
from blm.core.voice import Sentence, Voice
from blm.game.dice import OvertimeRolled, PeriodScored
from blm.game.game import BoxScore
from blm.game.meetings import GameStarted
from blm.game.rink import GameEnded
from blm.game.turns import CardPlayed
from blm.night.moves import Pass, Result, Roll, Totals, Trade
from blm.night.night import Entry, Night
from blm.season.trades import Traded
from blm.table.questions import AreYouSure, Asking

_NOTE = "scorebook"

Scorer = Seat | None
"""Somebody who enters things: a coach on a phone, or with None the host."""


class EnteredGame(NamedTuple):
    id: int
    """Of the log's entry that ended it."""
    number: int
    """In the night, from 1."""
    game: BoxScore
    scorer: Scorer

    @property
    def result(self) -> Result:
        return Result(self.game.seats, self.game.score)

    def agrees_with(self, result: Result) -> bool:
        return _goals(self.result) == _goals(result)

    def text(self, names: Sequence[str]) -> str:
        return result_text(self.result, names)


class Objection(NamedTuple):
    """A second entry of a game, with another score than the first."""

    game_id: int
    scorer: Scorer
    first: Result
    second: Result


class Dispute(NamedTuple):
    """An objection that waits for the host, with the game as it stands."""

    entered: EnteredGame
    scorer: Scorer
    result: Result

    def describe(self, say: Voice) -> str:
        def name(scorer: Scorer) -> str:
            return say(N_("the host")) if scorer is None else say.names[scorer]

        return say(
            N_(
                "Game {number} has two scores. {first} stands (entered by {one}), "
                "against {second} ({another})."
            ),
            number=self.entered.number,
            first=self.entered.text(say.names),
            one=name(self.entered.scorer),
            second=result_text(self.result, say.names),
            another=name(self.scorer),
        )

    def keep(self, names: Sequence[str]) -> Action:
        label = Sentence(N_("Keep {game}"), game=self.entered.text(names))
        return Action(label, ("let-stand", self.entered.id))

    def change(self, names: Sequence[str]) -> Action:
        label = Sentence(N_("Change to {game}"), game=result_text(self.result, names))
        return Action(label, ("fix", self.entered.number, *self.result.words(names.__getitem__)[1:]))


class Scorebook(NamedTuple):
    scorers: Mapping[int, Seat] = {}
    """By the id of a log's entry. Any other entry counts as the host's."""
    acknowledged: tuple[tuple[int, Scorer], ...] = ()
    """A game's id, and somebody who has said that it is the one that they were entering."""
    objections: tuple[Objection, ...] = ()

    @classmethod
    def from_notes(cls, notes: Mapping[str, Any]) -> "Scorebook":
        scorers, acknowledged, objections = notes.get(_NOTE, ((), (), ()))
        return cls(
            dict(scorers),
            tuple((game_id, scorer) for game_id, scorer in acknowledged),
            tuple(
                Objection(game_id, scorer, _result(*first), _result(*second))
                for game_id, scorer, first, second in objections
            ),
        )

    def as_notes(self) -> dict[str, object]:
        objections = [
            [it.game_id, it.scorer, _figures(it.first), _figures(it.second)] for it in self.objections
        ]
        return {_NOTE: [list(self.scorers.items()), self.acknowledged, objections]}

    def games(self, night: Night) -> Iterator[EnteredGame]:
        """Those that stand, oldest first."""
        number = 0
        for position, entry in enumerate(night.log):
            for event in night.events_of(position):
                if isinstance(event, GameEnded):
                    number += 1
                    yield EnteredGame(entry.id, number, event.game, self.scorers.get(entry.id))

    def is_known_to(self, scorer: Scorer, entered: EnteredGame) -> bool:
        return entered.scorer == scorer or (entered.id, scorer) in self.acknowledged

    def has_objected(self, scorer: Scorer, entered: EnteredGame, result: Result) -> bool:
        mine = (it for it in self.objections if (it.game_id, it.scorer) == (entered.id, scorer))
        return any(_goals(it.second) == _goals(result) for it in mine)

    def disputes(self, night: Night) -> tuple[Dispute, ...]:
        """A dispute ends when its game is changed or taken back."""
        games = {it.id: it for it in self.games(night)} if self.objections else {}
        return tuple(
            Dispute(games[it.game_id], it.scorer, it.second)
            for it in self.objections
            if it.game_id in games and games[it.game_id].agrees_with(it.first)
        )

    def after_moves(self, entries: Iterable[Entry], scorer: Scorer) -> "Scorebook":
        if scorer is None:
            return self
        made = {entry.id: scorer for entry in entries if not isinstance(entry.move, Pass)}
        return self._replace(scorers={**self.scorers, **made})

    def after_same_game(self, entered: EnteredGame, scorer: Scorer, result: Result) -> "Scorebook":
        """The first entry stands. If the second differs, it is kept for the host."""
        objections = [it for it in self.objections if (it.game_id, it.scorer) != (entered.id, scorer)]
        if not entered.agrees_with(result):
            objections.append(Objection(entered.id, scorer, entered.result, result))
        known = () if self.is_known_to(scorer, entered) else ((entered.id, scorer),)
        return Scorebook(self.scorers, self.acknowledged + known, tuple(objections))

    def letting_stand(self, game_id: int) -> "Scorebook":
        return self._replace(objections=tuple(it for it in self.objections if it.game_id != game_id))


def result_text(result: Result, names: Sequence[str]) -> str:
    """The winner first, so that two entries of one game are easy to compare."""
    (loser, fewer), (winner, more) = sorted(_goals(result).items(), key=lambda side: side[1])
    return f"{names[winner]} {more}–{fewer} {names[loser]}"


def _goals(result: Result) -> dict[Seat, int]:
    return dict(zip(result.seats, result.score, strict=True))


def _figures(result: Result) -> list[int]:
    return [*result.seats, *result.score]


def _result(home: Seat, away: Seat, scored: int, allowed: int) -> Result:
    return Result((home, away), (scored, allowed))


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

    def find(self, command: object) -> Repeat | None:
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
