"""All the boards of a night as it stands. A screen starts here."""

from functools import cache, cached_property
from typing import NamedTuple

from blm.boards import situation, tonight
from blm.boards.badges import Badge, badges_of, face_to_face
from blm.boards.lineups import LineupBoard, lineup_board
from blm.boards.scoreboard import Scoreboard, finished_board, live_board, next_board
from blm.boards.series import SeriesBoard, series_board
from blm.boards.standings import StandingsBoard, standings_board
from blm.core.rules import STAGE_NAMES
from blm.core.seats import Pair, Seat
from blm.core.voice import Voice
from blm.game.game import outcome_text
from blm.night.view import View


class ResultLine(NamedTuple):
    """A finished game in a list of them."""

    number: int
    stage: str
    outcome: str


class NightBoards:
    """One view's boards in one voice. Each is built once, when it is first asked for."""

    def __init__(self, view: View, voice: Voice) -> None:
        self.view = view
        self.say = voice.naming(view.names)
        self.gms = badges_of(view, self.say)
        self.game_of = cache(self._game_of)
        self.finished = cache(self._finished)
        self.to_come = cache(self._to_come)
        self.lineup = cache(self._lineup)

    # Games

    @property
    def live(self) -> list[Scoreboard]:
        """The games under way, oldest first."""
        return [self.game_of(game.seats) for game in self.view.live]

    @property
    def fixtures(self) -> list[Scoreboard]:
        return [self.to_come(seats) for seats in self.view.fixtures]

    @cached_property
    def results(self) -> list[ResultLine]:
        return [
            ResultLine(number, self.say(STAGE_NAMES[game.stage]), outcome_text(game, self.say))
            for number, game in enumerate(self.view.games, start=1)
        ]

    @cached_property
    def latest_result(self) -> int:
        """The number of the game to leave on show, or 0 before there is one.

        Bots may play straight after a person's last roll, and must not sweep it off the screen.
        """
        games, people = self.view.games, set(self.view.people)
        for number in range(len(games), 0, -1):
            game = games[number - 1]
            if game.stage is games[-1].stage and people.intersection(game.seats):
                return number
        return len(games)

    def _game_of(self, seats: Pair[Seat]) -> Scoreboard:
        game = next(it for it in self.view.live if it.seats == seats)
        return live_board(game, self._pair(seats), self.view, self.say)

    def _finished(self, number: int) -> Scoreboard:
        game = self.view.games[number - 1]
        return finished_board(game, number, self._pair(game.seats), self.say)

    def _to_come(self, seats: Pair[Seat]) -> Scoreboard:
        return next_board(self._pair(seats), self.view, self.say)

    def _pair(self, seats: Pair[Seat]) -> Pair[Badge]:
        return face_to_face(self.gms, seats)

    # Teams, the table and the playoffs

    def _lineup(self, seat: Seat) -> LineupBoard:
        return lineup_board(seat, self.view, self.say)

    @cached_property
    def standings(self) -> StandingsBoard:
        return standings_board(self.gms, self.view, self.say)

    @cached_property
    def bracket(self) -> list[SeriesBoard]:
        """The semi-finals, if any, then the final once it is known."""
        return [
            series_board(it, self._pair(it.seats), self.view, self.say) for it in self.view.bracket.series
        ]

    @property
    def final(self) -> SeriesBoard | None:
        return next((it for it in self.bracket if it.is_final), None)

    def series_between(self, seats: Pair[Seat]) -> SeriesBoard | None:
        return next((it for it in self.bracket if set(it.seats) == set(seats)), None)

    # Where the night stands

    @cached_property
    def headline(self) -> str:
        return situation.headline(self.view, self.say)

    @cached_property
    def stakes(self) -> list[str]:
        return situation.stakes(self.view, self.say)

    @cached_property
    def who_goes_through(self) -> list[str]:
        return situation.who_goes_through(self.view, self.say)

    @cached_property
    def tonight(self) -> str:
        """The rules in force, until the first game has been played."""
        return tonight.before_play(self.view, self.say)
