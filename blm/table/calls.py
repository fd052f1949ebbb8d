"""Watchers calling the winners of playoff games. Calls are saved beside the log, and change nothing in it."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from blm.core.phrases import N_
from blm.core.problems import Refusal
from blm.core.rules import Stage
from blm.core.seats import Pair, Seat
from blm.cup.series import Series
from blm.night.view import View

_NOTE = "calls"


class PlayoffGame(NamedTuple):
    """Named by its place in its series, which is known before it starts and kept through a fix."""

    stage: Stage
    seats: Pair[Seat]
    """In seating order, since a fix may swap the seeds."""
    number: int

    @classmethod
    def of(cls, series: Series, number: int) -> "PlayoffGame":
        return cls(series.stage, (min(series.seats), max(series.seats)), number)


class Tally(NamedTuple):
    seat: Seat
    right: int
    made: int


def open_games(view: View, caller: Seat | None = None) -> list[PlayoffGame]:
    """The next game of each series to face off, which it does with its first card or roll.

    So a game can be called all through the one before, and nobody has to wait for the callers.
    """
    games = []
    for series in view.bracket.series:
        if series.winner is None and caller in (None, *watchers(view, series.seats)):
            live = view.game_of(series.seats[0])
            number = series.next_game + bool(live and (live.played or live.periods))
            if number < 2 * series.wins_needed:
                games.append(PlayoffGame.of(series, number))
    return games


def watchers(view: View, playing: Pair[Seat]) -> list[Seat]:
    return [seat for seat in view.people if seat not in playing]


def results(view: View) -> Iterator[tuple[PlayoffGame, Seat]]:
    """Each playoff game that has been played, with its winner."""
    for series in view.bracket.series:
        games = (it for it in view.games if it.stage is series.stage and it.winner in series.seats)
        yield from ((PlayoffGame.of(series, number), it.winner) for number, it in enumerate(games, start=1))


class Calls(NamedTuple):
    """Only who called whom. The score is worked out from the night as it stands."""

    made: Mapping[tuple[PlayoffGame, Seat], Seat] = {}

    @classmethod
    def from_notes(cls, notes: Mapping[str, Any]) -> "Calls":
        return cls(
            {
                (PlayoffGame(Stage(stage), (one, other), number), caller): winner
                for stage, one, other, number, caller, winner in notes.get(_NOTE, ())
            }
        )

    def as_notes(self) -> dict[str, object]:
        made = self.made.items()
        return {_NOTE: [[it.stage, *it.seats, it.number, caller, winner] for (it, caller), winner in made]}

    def after(self, caller: Seat, winner: Seat, meant: tuple[Stage, int] | None, view: View) -> "Calls":
        """A call can be changed until the face-off."""
        series = view.bracket.series_of(winner)
        if series and caller in series.seats:
            raise Refusal("call-own-game", N_("You cannot call a game that you play in."))
        game = next((it for it in open_games(view, caller) if winner in it.seats), None)
        if meant and (game is None or meant != (game.stage, game.number)):
            raise Refusal("call-closed", N_("Calls for that game are closed: it has faced off."))
        if game is None:
            why = N_("There is no playoff game of {gm} to call just now.")
            raise Refusal("nothing-to-call", why, gm=winner)
        return Calls({**self.made, (game, caller): winner})

    def backers(self, game: PlayoffGame, winner: Seat, view: View) -> list[Seat]:
        return [seat for seat in range(len(view.gms)) if self.made.get((game, seat)) == winner]

    def tallies(self, view: View) -> list[Tally]:
        """The best first: most right, then fewest wrong. A call on a game never played counts for nothing."""
        right, made = Counter[Seat](), Counter[Seat]()
        for game, winner in results(view) if self.made else ():
            right.update(self.backers(game, winner, view))
            made.update(caller for side in game.seats for caller in self.backers(game, side, view))
        tallies = (Tally(seat, right[seat], count) for seat, count in made.items())
        return sorted(tallies, key=lambda it: (-it.right, it.made, it.seat))

    def best(self, view: View) -> list[Tally]:
        """All who share the lead, once anyone has called a game right."""
        tallies = self.tallies(view)
        return [it for it in tallies if it.right and it[1:] == tallies[0][1:]]


NO_CALLS = Calls()
