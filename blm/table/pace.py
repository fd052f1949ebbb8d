"""The pace of a night on the pages: one Ready between games, and dice that roll themselves.

Both are kept beside the log and change no rule, so `game` and `roll` written out still act at once.
"""

from collections.abc import Iterable, Iterator, Mapping, Set
from typing import Any, NamedTuple

from blm.core.actions import Action, Place
from blm.core.events import Event
from blm.core.phrases import N_
from blm.core.seats import Pair, Seat
from blm.core.voice import Sentence
from blm.game.meetings import GameStarted
from blm.game.rink import GameAbandoned, GameEnded
from blm.night.night import Night
from blm.night.state import Phase
from blm.night.view import View
from blm.season.schedule import RoundDrawn
from blm.season.ties import playoff_places
from blm.table.questions import AreYouSure

_NOTE = "pace"
_NOT_READY = ""


class Pace(NamedTuple):
    said_ready: Mapping[Seat, str] = {}
    """The break in which each GM last said so. It is empty for as long as nobody has."""
    rolling: frozenset[Seat] = frozenset()
    """The coaches whose dice roll themselves."""

    @classmethod
    def from_notes(cls, notes: Mapping[str, Any]) -> "Pace":
        said_ready, rolling = notes.get(_NOTE, ((), ()))
        return cls(dict(said_ready), frozenset(rolling))

    def as_notes(self) -> dict[str, object]:
        return {_NOTE: [[list(it) for it in self.said_ready.items()], sorted(self.rolling)]}

    def is_ready(self, seat: Seat, view: View) -> bool:
        return self.said_ready.get(seat) == break_of(seat, view)

    def with_ready(self, seat: Seat, view: View) -> "Pace":
        return self._replace(said_ready={**self.said_ready, seat: break_of(seat, view)})

    def with_rolling(self, seats: Pair[Seat]) -> "Pace":
        return self._replace(rolling=self.rolling.union(seats))

    def without(self, seats: Set[Seat]) -> "Pace":
        """Nothing more happens unasked for those GMs."""
        said_ready = {seat: _NOT_READY if seat in seats else said for seat, said in self.said_ready.items()}
        return Pace(said_ready, self.rolling - seats)

    def after(self, event: Event) -> "Pace":
        match event:
            case GameStarted(_, seats) | GameAbandoned(seats):
                return self.without(set(seats))
            case GameEnded(game):
                return self.without(set(game.seats))
        return self

    def after_rewrite(self, touched: Set[Seat], view: View) -> "Pace":
        """What was taken back must not happen again before anyone can act."""
        return self.without(touched | {seat for seat in self.said_ready if not self._stands(seat, view)})

    def due(self, night: Night) -> list[Seat]:
        """The people who are between games, and have yet to say that they are ready."""
        view = night.view()
        if view.box or not view.fixtures:
            return []
        expected = {seat for game in view.fixtures for seat in game} | _sitting_out(night)
        between_games = [seat for seat in view.people if seat in expected and not view.game_of(seat)]
        return [seat for seat in between_games if not self.is_ready(seat, view)]

    def awaited_by(self, game: Pair[Seat], night: Night) -> list[Seat]:
        """Whose Ready that game is waiting for."""
        view = night.view()
        # Bots play a game in an instant, so they let people deal with them first.
        bots_go_first = view.office_hour and set(game).isdisjoint(view.people)
        is_the_last = view.phase is Phase.SEASON and len(view.fixtures) == 1
        for_everyone = bots_go_first or is_the_last or stops_all_dealing(game, view)
        return [seat for seat in self.due(night) if for_everyone or seat in game]

    def _stands(self, seat: Seat, view: View) -> bool:
        return seat < len(view.gms) and self.is_ready(seat, view)


def break_of(seat: Seat, view: View) -> str:
    """Names that GM's present break between games, so that a late Ready cannot count for the next."""
    played = sum(seat in game.seats for game in view.games)
    return f"{view.round}.{len(view.places.placings)}.{played}"


def stops_all_dealing(game: Pair[Seat], view: View) -> bool:
    """Whether nobody can draft while that game is under way, or perhaps ever after it."""
    if view.phase is not Phase.SEASON:
        return view.phase is Phase.TIEBREAK
    return not view.rules.side_by_side or not set(game).isdisjoint(view.can_end_season)


def is_a_dealing(action: Action) -> bool:
    """With the league, such as a draft. A GM is offered these up to their Ready."""
    return action.place is Place.OFFICE and action.verb not in ("trade", "roster")


def would_lose_a_purchase(seat: Seat, night: Night) -> bool:
    """Whether that GM could buy something now that will be gone with this round."""
    verbs = ("draft", "spend") if night.view().prospects else ("spend",)
    return any(it.verb in verbs and not it.closed for it in night.actions(seat))


def about_passing_up(getting_ready: Iterable[Seat], night: Night) -> AreYouSure | None:
    seats = [seat for seat in getting_ready if would_lose_a_purchase(seat, night)]
    question = N_("Still able to buy this round: {gms}. What is on offer will be gone. Play on?")
    return AreYouSure("passes-up-a-draft", Sentence(question, gms=seats)) if seats else None


def _sitting_out(night: Night) -> set[Seat]:
    """Those with no game, whose dealing the end of this round or of this tie-break would cut short."""
    view = night.view()
    if view.phase is Phase.SEASON:
        return set(view.seated).difference(_played_this_round(night))
    if view.phase is not Phase.TIEBREAK:
        return set()
    wins = {seat: view.standings.records[seat].wins for seat in view.seated}
    qualifying = sorted(wins.values(), reverse=True)[: playoff_places(view.rules, view.seated)]
    return {seat for seat in wins if wins[seat] >= qualifying[-1]}


def _played_this_round(night: Night) -> Iterator[Seat]:
    for position in reversed(range(len(night.log))):
        for event in reversed(night.events_of(position)):
            if isinstance(event, RoundDrawn):
                return
            if isinstance(event, GameEnded):
                yield from event.game.seats
