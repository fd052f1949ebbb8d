"""Changing or removing an earlier result, and finding out what else that changes."""

from collections.abc import Sequence
from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from blm.core.chance import Outcome
from blm.core.events import Event
from blm.core.phrases import N_
from blm.core.problems import Refusal
from blm.core.seats import Pair, Seat
from blm.game.game import BoxScore
from blm.game.meetings import GameStarted
from blm.game.rink import GameEnded
from blm.night.log import Amendment, Cause, MoveGroup, groups_of
from blm.night.moves import Move, Play, PlayUnlisted, Result, Roll, StartGame
from blm.night.night import Entry, Night
from blm.night.view import View

_Drawn = list[tuple[Seat, Outcome]]
"""The cards that a move drew, each with who got it."""
_FRESH = ""
"""No card has this id, so chance draws one in its place."""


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


class _Fate(Enum):
    """Of a group that cannot be replayed as it was."""

    SCORE_ONLY = auto()
    DROPPED = auto()


def plan_correction(night: Night, number: int, result: Result | None) -> Correction:
    """Replace the night's game of that number (from 1) with `result`, or remove it."""
    before = night.view()
    if not 1 <= number <= len(before.games):
        why = N_("There is no game {number}. They are numbered in the order played, from 1.")
        raise Refusal("no-such-game", why, number=number)
    groups = groups_of(night)
    finished = [it for at, it in enumerate(groups) if it.game and it.positions[-1] == at]
    rerun = _Rerun(night, groups, finished[number - 1], result)
    trial = rerun.run()

    dropped: list[Move] = []
    score_only: list[Result] = []
    for group, fate in sorted(rerun.fates.items(), key=lambda it: it[0].positions[-1]):
        if group.game is None:
            dropped.append(night.log[group.positions[0]].move.public())
        elif group is not rerun.target:
            (score_only if fate is _Fate.SCORE_ONLY else dropped).append(_score_of(group.game))
    keep = min(group.positions[0] for group in rerun.fates)
    amendment = Amendment(Cause.FIX, keep, tuple(trial.log[keep:]))
    return Correction(number, result, before, trial.view(), tuple(dropped), tuple(score_only), amendment)


class _Rerun:
    """The night again, with one game corrected. What no longer fits keeps only its score, or is dropped."""

    def __init__(
        self, night: Night, groups: list[MoveGroup], target: MoveGroup, result: Result | None
    ) -> None:
        self.target = target
        self.fates = {target: _Fate.SCORE_ONLY if result else _Fate.DROPPED}
        self._night, self._groups, self._result = night, groups, result
        self._namings = {it.move.card.id: it.move for it in night.log if isinstance(it.move, PlayUnlisted)}
        self._trial = Night(night.setup, night.opening)
        self._trial.skip(night.chance.skipped)
        self._seen = _cards_drawn(night)

    def run(self) -> Night:
        lengths: list[int] = []  # Of the trial's log, before each entry of the night's.
        while (position := len(lengths)) < len(self._groups):
            lengths.append(len(self._trial.log))
            if misfit := self._misfit_at(position):
                keeps_score = misfit.game and misfit not in self.fates
                self.fates[misfit] = _Fate.SCORE_ONLY if keeps_score else _Fate.DROPPED
                self._trial.rewind(lengths[misfit.positions[0]])
                del lengths[misfit.positions[0] :]
        return self._trial

    def _misfit_at(self, position: int) -> MoveGroup | None:
        """Replay one entry. Gives the group that has to give way, if it is refused or ends otherwise."""
        group, entry = self._groups[position], self._night.log[position]
        is_last, fate = position == group.positions[-1], self.fates.get(group)
        if fate is _Fate.DROPPED or (fate and not is_last):
            return None
        if fate and group.game:
            entry = entry._replace(
                move=self._result if group is self.target and self._result else _score_of(group.game)
            )
        elif isinstance(entry.move, Roll) and group.seats and len(self._trial.view().live) > 1:
            entry = entry._replace(move=Roll(entry.move.dice, group.seats[0]))
        elif isinstance(entry.move, Play) and (naming := self._namings.get(entry.move.card)):
            # The game in which the card was named may have kept only its score.
            entry = entry._replace(move=replace(naming, seat=entry.move.seat))
        try:
            _replay(self._trial, entry, self._seen[position])
        except Refusal as refusal:
            if refusal.code in ("game-under-way", "decider-waits") and group.game and fate:
                return self._game_in_the_way(position, refusal.facts["gm"])
            if group is self.target:
                raise
            return group
        if _started(self._trial.events_of(-1)) not in ([], _started(self._night.events_of(position))):
            return group  # Home ice has changed sides, and its dice and turns would too.
        ended = [_outcome(it.game) for it in self._trial.events_of(-1) if isinstance(it, GameEnded)]
        expected = [_outcome(group.game)] if group.game and is_last else []
        return None if group is self.target or ended == expected else group

    def _game_in_the_way(self, position: int, seat: object) -> MoveGroup:
        starts = (at for at in range(position, -1, -1) if isinstance(self._night.log[at].move, StartGame))
        games = (self._groups[at] for at in starts)
        return next(it for it in games if seat in (it.seats or ()) and it not in self.fates)


def _score_of(game: BoxScore) -> Result:
    return Result(game.seats, game.score)


def _started(events: Sequence[Event]) -> list[Pair[Seat]]:
    return [event.seats for event in events if isinstance(event, GameStarted)]


def _cards_drawn(night: Night) -> list[_Drawn]:
    """By each entry of the log."""
    if night.box:
        return [[]] * len(night.log)
    again, drawn = Night(night.setup, night.opening), []
    for entry in night.log:
        again.replay([entry])
        drawn.append(list(zip(again.chance.drawers, entry.outcomes.get("card", ()), strict=False)))
    return drawn


def _replay(trial: Night, entry: Entry, seen: _Drawn) -> None:
    """A card that one GM has seen must not go to another: each keeps their own, and any more are fresh."""

    def draw_again(cards: Sequence[Outcome]) -> None:
        trial.rewind(len(trial.log) - 1)
        trial.replay([entry._replace(outcomes={**entry.outcomes, "card": cards})])

    trial.replay([entry])
    drawers = trial.chance.drawers
    if not seen or drawers == tuple(seat for seat, _ in seen):
        return
    own = {seat: iter([card for drawer, card in seen if drawer == seat]) for seat in drawers}
    kept = [next(own[seat], _FRESH) for seat in drawers]
    draw_again(kept)
    # A fresh draw that came early may have taken the very card that the other GM keeps: they swap back.
    cards = list(trial.log[-1].outcomes.get("card", ()))
    for at, card in enumerate(kept[: len(cards)]):
        taken = (it for it in range(at) if cards[it] == card != kept[it])
        if cards[at] != card and (early := next(taken, None)) is not None:
            cards[early], cards[at] = cards[at], card
    draw_again(cards)


def _outcome(game: BoxScore) -> object:
    # A tie-break or a playoff game cannot turn into a season game, nor the other way round.
    return game.stage, sorted(zip(game.seats, game.score, strict=True))
