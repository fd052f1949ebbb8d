"""Who entered what beside the box, and who has agreed to it, so that a game entered by both counts once.

It is saved beside the log under the ids of the log's entries, which outlast a fix and are never reused.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from blm.core.actions import Action
from blm.core.phrases import N_
from blm.core.seats import Seat
from blm.core.voice import Sentence, Voice
from blm.game.game import BoxScore
from blm.game.rink import GameEnded
from blm.night.moves import Pass, Result
from blm.night.night import Entry, Night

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
