"""Changing or removing an earlier result, and finding out what else that changes."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from blm.core.events import Event
from blm.core.problems import Refusal
from blm.core.seats import Seat
from blm.cup.events import HandedOver, HandsDealt
from blm.game.boxscore import BoxScore
from blm.game.events import GameEnded
from blm.night.log import Amendment, Cause
from blm.night.moves import HandSeat, Move, Rename, Result, StartGame
from blm.night.night import Entry, Night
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


class _Passage(NamedTuple):
    """Entries that stand or fall together: one whole game, or one move between games."""

    entries: Sequence[Entry]
    game: BoxScore | None
    drawers: Sequence[Seat]
    """Who drew each of the cards that followed its last move."""

    @property
    def asides(self) -> list[Entry]:
        """What was done during the game but is no part of it, and so outlives it."""
        return [entry for entry in self.entries[1:] if isinstance(entry.move, Rename | HandSeat)]

    def as_result(self, result: Result) -> Entry:
        """The game entered by a score instead, with what chance gave its last move."""
        return self.entries[-1]._replace(move=result)


def plan_correction(night: Night, number: int, result: Result | None) -> Correction:
    """Replace the night's game of that number (from 1) with `result`, or remove it."""
    before = night.view()
    if not 1 <= number <= len(before.games):
        raise Refusal("no-such-game", number=number)
    if before.games[number - 1].stage.is_playoff:
        raise Refusal("playoff-not-fixable")
    passages = list(_passages(night))
    at = [index for index, passage in enumerate(passages) if passage.game][number - 1]
    keep = sum(len(passage.entries) for passage in passages[:at])

    trial = Night(night.setup, night.opening)
    trial.corrections = night.corrections + 1
    trial.replay(night.log[:keep])
    trial.replay(passages[at].asides)
    if result:
        _replay(trial, [passages[at].as_result(result)], passages[at].drawers)

    dropped: list[Move] = []
    score_only: list[Result] = []
    for passage in passages[at + 1 :]:
        if _stands(trial, passage):
            continue
        for aside in passage.asides:
            if not _stands(trial, _Passage([aside], None, ())):
                dropped.append(aside.move)
        if passage.game is None:
            dropped.append(passage.entries[0].move.public())
            continue
        score = Result(passage.game.seats, passage.game.score)
        stands = _stands(trial, passage._replace(entries=[passage.as_result(score)]))
        (score_only if stands else dropped).append(score)
    amendment = Amendment(Cause.FIX, keep, tuple(trial.log[keep:]))
    return Correction(number, result, before, trial.view(), tuple(dropped), tuple(score_only), amendment)


def _passages(night: Night) -> Iterator[_Passage]:
    entries: list[Entry] = []
    for position, entry in enumerate(night.log):
        entries.append(entry)
        game = next((it.game for it in night.events_of(position) if isinstance(it, GameEnded)), None)
        if game or not isinstance(entries[0].move, StartGame):
            yield _Passage(entries, game, _drawers(night.events_of(position)))
            entries = []
    if entries:
        yield _Passage(entries, None, ())


def _drawers(events: Sequence[Event]) -> list[Seat]:
    drawers = []
    for event in events:
        match event:
            case CardEarned(seat):
                drawers.append(seat)
            case HandedOver(seats, _, counts) | HandsDealt(seats, counts):
                drawers += [seats[0]] * counts[0] + [seats[1]] * counts[1]
    return drawers


def _replay(trial: Night, entries: Sequence[Entry], drawers: Sequence[Seat]) -> None:
    """A card that one GM has seen must not go to another: from where the drawers differ, draw afresh."""
    trial.replay(entries)
    last, position = entries[-1], len(trial.log) - 1
    pairs = zip(drawers, _drawers(trial.events_of(position)), strict=False)
    differs = next((at for at, (was, now) in enumerate(pairs) if was != now), None)
    if differs is not None and "card" in last.outcomes:
        trial.rewind(position)
        trial.replay([last._replace(outcomes={**last.outcomes, "card": last.outcomes["card"][:differs]})])


def _stands(trial: Night, passage: _Passage) -> bool:
    """Replay a passage, and keep it only if it is still allowed and ends as it did."""
    length, games, game = len(trial.log), len(trial.view().games), passage.game
    try:
        _replay(trial, passage.entries, passage.drawers)
    except Refusal:
        stands = False
    else:
        stands = list(map(_outcome, trial.view().games[games:])) == ([_outcome(game)] if game else [])
    if not stands:
        trial.rewind(length)
    return stands


def _outcome(game: BoxScore) -> object:
    # A tie-break or a playoff game cannot turn into a season game, nor the other way round.
    return game.stage, sorted(zip(game.seats, game.score, strict=True))
