"""The moves that put two GMs on the ice, or take them off: a game, a result, or abandoning."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Self

from blm.cards.deck import Deck
from blm.core.actions import Action, Blank, Place, why_not
from blm.core.events import Event, Line, Tone
from blm.core.limits import MAX_SCORE
from blm.core.notation import NameOf, SeatOf, join_words, read_number
from blm.core.phrases import N_, Term
from blm.core.problems import Refusal
from blm.core.rules import Rules, Stage
from blm.core.seats import Pair, Seat
from blm.core.voice import Label, Sentence, Verbatim, Voice
from blm.game.game import BoxScore, game_title, outcome_text
from blm.game.move import Area, Move, SeatMove, Verb, Words
from blm.game.rink import Rink, game_under_way
from blm.game.rosters import ENTER_IT

_CALL_OFF = N_("Call off this game")
_BY_PERIODS = N_("Score it period by period")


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

    @classmethod
    def free_rivals(cls, rink: Rink, seat: Seat) -> list[Seat]:
        return [it for it in rink.rivals_of(seat) if not why_not(rink.require_free, seat, it)]

    @classmethod
    def can_be_made(cls, rink: Rink, seats: Pair[Seat]) -> bool:
        """Of two GMs who are free to meet."""
        return True

    @classmethod
    def sides(cls, rink: Rink) -> Pair[Blank] | None:
        """For the host to say who meets, if any two can. The choices stay put while other tables play on."""
        components = rink.components
        free = ((seat, other) for seat in components.seated for other in cls.free_rivals(rink, seat))
        if not (example := next((pair for pair in free if cls.can_be_made(rink, pair)), None)):
            return None
        among = [components.name_of(seat) for seat in components.seated if rink.rivals_of(seat)]
        home, away = among if len(among) == 2 else map(components.name_of, example)
        return (
            gm_blank(N_("This GM"), among, home, chosen=len(among) == 2),
            gm_blank(N_("against"), among, away, chosen=len(among) == 2),
        )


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
            note = N_("To enter only its score, the host first calls it off.")
            way_out = Abandon(game.seats[0]).offer(rink, _CALL_OFF, Place.GAME, note=note)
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

    @classmethod
    def actions(cls, rink: Rink, seat: Seat) -> Iterator[Action]:
        """Only beside the box: where the program could roll a game, its score is the host's to enter."""
        components = rink.components
        if components.box and (free := cls.free_rivals(rink, seat)):
            names, chosen = [gm.name for gm in components.gms], len(rink.rivals_of(seat)) == 1
            yield own_result_form(seat, names, rink.games, free[0], chosen=chosen)

    @classmethod
    def hosts_actions(cls, rink: Rink) -> Iterator[Action]:
        if sides := cls.sides(rink):
            goals = Term("field", "Goals")
            words = "result", sides[0], goals_blank(goals, 7), sides[1], goals_blank(goals, 5)
            yield Action(ENTER_IT, words, Place.GAME, heading=N_("Enter a result"), main=rink.components.box)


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

    @classmethod
    def actions(cls, rink: Rink, seat: Seat) -> Iterator[Action]:
        if rink.game_of(seat):
            return
        own = [it for it in rink.on_offer if seat in it] or [it for it in rink.fixtures if seat in it][:1]
        starts = [cls(game)._for_a_coach(rink, seat) for game in own]
        yield from starts
        bots = [game for game in rink.on_offer if set(game).isdisjoint(rink.components.people)]
        if bots and all(start.closed for start in starts):
            # Their game waits only for people to finish their dealing, and any of them may say so.
            label = Sentence(N_("Let {gm} and {other} play"), gm=bots[0][0], other=bots[0][1])
            yield cls(bots[0]).offer(rink, label, Place.NEXT)
        if not rink.competition.fixtures:  # The board, and not the program, decides who meets.
            for other in cls.free_rivals(rink, seat):
                name = Verbatim(rink.components.name_of(other))
                yield cls((seat, other)).offer(rink, name, Place.GAME, heading=_BY_PERIODS, main=False)

    @classmethod
    def hosts_actions(cls, rink: Rink) -> Iterator[Action]:
        label = _BY_PERIODS if rink.components.box else N_("Start this game")
        yield from (cls(game).offer(rink, label, Place.NEXT) for game in rink.on_offer)
        if not rink.competition.fixtures and (sides := cls.sides(rink)):
            yield Action(N_("Start this game"), ("game", *sides), Place.GAME, heading=_BY_PERIODS, main=False)

    @classmethod
    def can_be_made(cls, rink: Rink, seats: Pair[Seat]) -> bool:
        return not why_not(cls(seats).check, rink)

    def _for_a_coach(self, rink: Rink, seat: Seat) -> Action:
        mine = Sentence(N_("Start my game against {other}"), other=self.seats[self.seats[0] == seat])
        start = self.offer(rink, _BY_PERIODS if rink.components.box else mine, Place.NEXT)
        if start.closed or self.seats in rink.on_offer:
            return start
        return start._replace(
            closed=Refusal("others-play-first", N_("Other games of this round come first."))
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
    is_listed = False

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

    @classmethod
    def actions(cls, rink: Rink, seat: Seat) -> Iterator[Action]:
        if rink.game_of(seat):
            # Either coach starts a game, so the other may have been about to draft.
            could_draft = rink.competition.keeps_a_draft_for(seat)
            label = N_("Not drafted yet? Call off this game") if could_draft else _CALL_OFF
            yield cls(seat).offer(rink, label, Place.GAME, main=False)

    @classmethod
    def hosts_actions(cls, rink: Rink) -> Iterator[Action]:
        for seats in rink.live:
            yield cls(seats[0]).offer(rink, _CALL_OFF, Place.NEXT, main=False)._replace(seats=seats)

    def question(self, rink: Rink) -> Label:
        home, away = rink.require_game_of(self.seat).seats
        return Sentence(
            N_("Call off the game between {gm} and {other}? It will not count."), gm=home, other=away
        )


def gm_blank(label: Label, among: Iterable[str], example: str, *, chosen: bool) -> Blank:
    choices = {join_words([name]): Verbatim(name) for name in among}
    return Blank("choice", label, [example], join_words([example]) if chosen else "", choices)


def goals_blank(label: Label, example: int) -> Blank:
    return Blank("number", label, [example], high=MAX_SCORE)


def own_result_form(
    seat: Seat, names: Sequence[str], games: Sequence[BoxScore], rival: Seat, *, chosen: bool
) -> Action:
    """Every other GM is always listed, so that goals half entered never pass to another opponent."""
    others = [name for other, name in enumerate(names) if other != seat]
    opponent = gm_blank(N_("Opponent"), others, names[rival], chosen=chosen)
    words = "result", names[seat], goals_blank(N_("My goals"), 7), opponent, goals_blank(N_("Their goals"), 5)
    last = next((game for game in reversed(games) if seat in game.seats), None)
    note = Sentence(N_("Already entered: {result}"), result=partial(outcome_text, last)) if last else None
    return Action(ENTER_IT, words, Place.GAME, (seat,), N_("Enter my result"), note)


def require_goals(score: Pair[int]) -> None:
    if not all(type(goals) is int and 0 <= goals <= MAX_SCORE for goals in score):
        raise Refusal("bad-score", N_("Goals run from 0 to {limit}."), limit=MAX_SCORE)
