"""Changing or removing an earlier result, and finding out what else that changes."""

from collections.abc import Sequence
from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from blm.core.events import Event
from blm.core.problems import Refusal
from blm.core.seats import Seat
from blm.cup.events import HandedOver, HandsDealt
from blm.game.boxscore import BoxScore
from blm.game.events import CardsDrawn, GameEnded
from blm.night.log import Amendment, Cause
from blm.night.moves import Move, NameCard, Play, Result, Roll, StartGame
from blm.night.night import Entry, Night
from blm.night.passages import Passage, passages_of
from blm.night.view import View
from blm.season.events import CardEarned


class Correction(NamedTuple):
    """A correction worked out but not yet made. All but its amendment is public."""

    number: int
    result: Result | None
    before: View
    after: View
    dropped: tuple[Move, ...]
    """Later moves that no longer stand. A dropped game is given by its result."""
    score_only: tuple[Result, ...]
    """Later games whose cards or dice no longer fit, and which keep only their scores."""
    amendment: Amendment

    def is_like(self, other: "Correction") -> bool:
        """Whether it changes the same game, with the same consequences."""

        def gist(it: Correction) -> object:
            return it.before.games[: it.number], it.dropped, it.score_only, it.after.seeds, it.after.phase

        return gist(self) == gist(other) and self.before.phase is other.before.phase


class _Fate(Enum):
    """Of a passage that cannot be replayed as it was."""

    SCORE_ONLY = auto()
    DROPPED = auto()


def plan_correction(night: Night, number: int, result: Result | None) -> Correction:
    """Replace the night's game of that number (from 1) with `result`, or remove it."""
    before = night.view()
    if not 1 <= number <= len(before.games):
        raise Refusal("no-such-game", number=number)
    if before.games[number - 1].stage.is_playoff:
        raise Refusal("playoff-not-fixable")
    passages = passages_of(night)
    finished = [it for at, it in enumerate(passages) if it.game and it.positions[-1] == at]
    rerun = _Rerun(night, passages, finished[number - 1], result)
    trial = rerun.run()

    dropped: list[Move] = []
    score_only: list[Result] = []
    for passage, fate in sorted(rerun.fates.items(), key=lambda it: it[0].positions[-1]):
        if passage.game is None:
            dropped.append(night.log[passage.positions[0]].move.public())
        elif passage is not rerun.target:
            (score_only if fate is _Fate.SCORE_ONLY else dropped).append(_score_of(passage.game))
    keep = min(passage.positions[0] for passage in rerun.fates)
    amendment = Amendment(Cause.FIX, keep, tuple(trial.log[keep:]))
    return Correction(number, result, before, trial.view(), tuple(dropped), tuple(score_only), amendment)


class _Rerun:
    """The night again, with one game corrected. What no longer fits keeps only its score, or is dropped."""

    def __init__(self, night: Night, passages: list[Passage], target: Passage, result: Result | None) -> None:
        self.target = target
        self.fates = {target: _Fate.SCORE_ONLY if result else _Fate.DROPPED}
        self._night, self._passages, self._result = night, passages, result
        self._namings = {it.move.card.id: it.move for it in night.log if isinstance(it.move, NameCard)}
        self._trial = Night(night.setup, night.opening)
        self._trial.skip(night.chance.skipped)

    def run(self) -> Night:
        lengths: list[int] = []  # Of the trial's log, before each entry of the night's.
        while (position := len(lengths)) < len(self._passages):
            lengths.append(len(self._trial.log))
            if misfit := self._misfit_at(position):
                keeps_score = misfit.game and misfit not in self.fates
                self.fates[misfit] = _Fate.SCORE_ONLY if keeps_score else _Fate.DROPPED
                self._trial.rewind(lengths[misfit.positions[0]])
                del lengths[misfit.positions[0] :]
        return self._trial

    def _misfit_at(self, position: int) -> Passage | None:
        """Replay one entry. Gives the passage that has to give way, if it is refused or ends otherwise."""
        passage, entry = self._passages[position], self._night.log[position]
        is_last, fate = position == passage.positions[-1], self.fates.get(passage)
        if fate is _Fate.DROPPED or (fate and not is_last):
            return None
        if fate and passage.game:
            entry = entry._replace(
                move=self._result if passage is self.target and self._result else _score_of(passage.game)
            )
        elif isinstance(entry.move, Roll) and passage.seats and len(self._trial.view().live) > 1:
            entry = entry._replace(move=Roll(entry.move.dice, passage.seats[0]))
        elif isinstance(entry.move, Play) and (naming := self._namings.get(entry.move.card)):
            # The game in which the card was named may have kept only its score.
            entry = entry._replace(move=replace(naming, seat=entry.move.seat))
        try:
            _replay(self._trial, entry, _drawers(self._night.events_of(position)))
        except Refusal as refusal:
            if refusal.code in ("game-under-way", "decider-waits") and passage.game and fate:
                return self._game_in_the_way(position, refusal.facts["gm"])
            if passage is self.target:
                raise
            return passage
        ended = [_outcome(it.game) for it in self._trial.events_of(-1) if isinstance(it, GameEnded)]
        expected = [_outcome(passage.game)] if passage.game and is_last else []
        return None if passage is self.target or ended == expected else passage

    def _game_in_the_way(self, position: int, seat: object) -> Passage:
        starts = (at for at in range(position, -1, -1) if isinstance(self._night.log[at].move, StartGame))
        games = (self._passages[at] for at in starts)
        return next(it for it in games if seat in (it.seats or ()) and it not in self.fates)


def _score_of(game: BoxScore) -> Result:
    return Result(game.seats, game.score)


def _drawers(events: Sequence[Event]) -> list[Seat]:
    drawers = []
    for event in events:
        match event:
            case CardEarned(seat):
                drawers.append(seat)
            case CardsDrawn(seat, count):
                drawers += [seat] * count
            case HandedOver(seats, _, counts) | HandsDealt(seats, counts):
                drawers += [seats[0]] * counts[0] + [seats[1]] * counts[1]
    return drawers


def _replay(trial: Night, entry: Entry, drawers: Sequence[Seat]) -> None:
    """A card that one GM has seen must not go to another: from where the drawers differ, draw afresh."""
    trial.replay([entry])
    pairs = zip(drawers, _drawers(trial.events_of(-1)), strict=False)
    differs = next((at for at, (was, now) in enumerate(pairs) if was != now), None)
    if differs is not None and "card" in entry.outcomes:
        trial.rewind(len(trial.log) - 1)
        trial.replay([entry._replace(outcomes={**entry.outcomes, "card": entry.outcomes["card"][:differs]})])


def _outcome(game: BoxScore) -> object:
    # A tie-break or a playoff game cannot turn into a season game, nor the other way round.
    return game.stage, sorted(zip(game.seats, game.score, strict=True))
