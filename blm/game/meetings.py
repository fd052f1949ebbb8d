"""The moves that put two GMs on the ice, or take them off: a game, a result, or abandoning."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Self

from blm.cards.deck import Deck
from blm.core.events import Event, Line, Tone
from blm.core.limits import MAX_SCORE
from blm.core.notation import NameOf, SeatOf, read_number
from blm.core.phrases import N_, Term
from blm.core.problems import Refusal
from blm.core.rules import Rules, Stage
from blm.core.seats import Pair, Seat
from blm.core.voice import Voice
from blm.game.game import BoxScore, game_title
from blm.game.move import Area, Move, SeatMove, Verb, Words
from blm.game.rink import Rink, game_under_way


@dataclass(frozen=True, slots=True)
class Meeting(Move):
    """A move that puts two GMs on the ice."""

    area = Area.ICE
    seats: Pair[Seat]

    @property
    def concerns(self) -> Pair[Seat]:
        return self.seats

    def check_meeting(self, rink: Rink) -> None:
        rink.require_free(*self.seats)
        rink.competition.check_meeting(self.seats)


@dataclass(frozen=True, slots=True)
class Result(Meeting):
    """A whole game, by its final score."""

    verbs = (Verb(Term("move", "result"), N_("result Ann 7 Bob 5"), N_("enter a finished game")),)
    score: Pair[int]

    @classmethod
    def read(cls, words: Words, seat_of: SeatOf) -> Self | None:
        match words:
            case [_, home, scored, away, allowed]:
                return cls((seat_of(home), seat_of(away)), (read_number(scored), read_number(allowed)))
        return None

    def words(self, name: NameOf) -> Sequence[object]:
        return "result", name(self.seats[0]), self.score[0], name(self.seats[1]), self.score[1]

    def check(self, rink: Rink) -> None:
        if (game := rink.game_of(self.seats[0])) and set(game.seats) == set(self.seats):
            why = N_("To enter only its score, the host first calls it off: abandon {gm}")
            way_out = Refusal("abandon-for-a-result", why, gm=game.seats[0])
            raise rink.components.with_way_out(game_under_way(game.seats), way_out)
        self.check_meeting(rink)
        require_goals(self.score)
        if self.score[0] == self.score[1]:
            raise Refusal("no-draws", N_("A game never ends level: play overtime and enter the final score."))
        rink.competition.check_result(self.seats[self.score[1] > self.score[0]], rink.live)

    def change(self, rink: Rink) -> list[Event]:
        seats = rink.competition.home_first(self.seats)
        score = self.score if seats == self.seats else self.score[::-1]
        return rink.finish(BoxScore(rink.competition.stage, seats, score))

    def deed(self, say: Voice, deck: Deck) -> str:
        (home, away), (ours, theirs) = self.seats, self.score
        return say(
            N_("the result {gm} {ours}, {other} {theirs}"), gm=home, other=away, ours=ours, theirs=theirs
        )


@dataclass(frozen=True, slots=True)
class StartGame(Meeting):
    """A game, to be played period by period."""

    verbs = (Verb(Term("move", "game"), N_("game Ann Bob"), N_("play a game period by period")),)

    @classmethod
    def read(cls, words: Words, seat_of: SeatOf) -> Self | None:
        return cls((seat_of(words[1]), seat_of(words[2]))) if len(words) == 3 else None

    def words(self, name: NameOf) -> Sequence[object]:
        return "game", *map(name, self.seats)

    def check(self, rink: Rink) -> None:
        self.check_meeting(rink)
        rink.competition.check_start(self.seats, rink.live)
        if rink.rosters_count:
            for seat in self.seats:
                rink.components.require_roster(seat)

    def change(self, rink: Rink) -> list[Event]:
        competition = rink.competition
        seats = competition.home_first(self.seats)
        rink.start(seats)
        return [GameStarted(competition.stage, seats, competition.game_number(seats))]

    def deed(self, say: Voice, deck: Deck) -> str:
        return say(
            N_("the start of the game between {gm} and {other}"), gm=self.seats[0], other=self.seats[1]
        )


@dataclass(frozen=True, slots=True)
class GameStarted(Event):
    stage: Stage
    seats: Pair[Seat]
    number: int
    """Its place in its series, or 0 outside the playoffs."""

    def tell(self, say: Voice, rules: Rules) -> Iterator[Line]:
        title, (home, away) = game_title(self.stage, self.number, say), self.seats
        yield Line(say(N_("{title}: {gm} hosts {other}"), title=title, gm=home, other=away), Tone.HEADING)


@dataclass(frozen=True, slots=True)
class Abandon(SeatMove):
    """Calling off that seat's game, so that it does not count (rule 32)."""

    verbs = (Verb(Term("move", "abandon"), N_("abandon Ann"), N_("call off a game under way")),)
    area = Area.ICE

    def check(self, rink: Rink) -> None:
        game = rink.require_game_of(self.seat)
        drawn = any(rink.drawn[seat] for seat in game.seats)
        if not rink.components.box and (game.periods or drawn):
            why = N_(
                "That game has had a roll or a draw, and must be finished. A bot can take a seat instead."
            )
            raise Refusal("too-late-to-abandon", why)

    def change(self, rink: Rink) -> list[Event]:
        return [rink.abandon(rink.require_game_of(self.seat))]

    def deed(self, say: Voice, deck: Deck) -> str:
        return say(N_("calling off {gm}'s game"), gm=self.seat)


def require_goals(score: Pair[int]) -> None:
    if not all(type(goals) is int and 0 <= goals <= MAX_SCORE for goals in score):
        raise Refusal("bad-score", N_("Goals run from 0 to {limit}."), limit=MAX_SCORE)
