"""The watchers' calls on playoff games: the question, how the room is split, and who called best."""

from collections.abc import Iterator
from typing import NamedTuple

from blm.core.phrases import N_, Plural
from blm.core.seats import Pair
from blm.core.voice import Voice
from blm.cup.series import Series
from blm.game.game import game_title
from blm.night.view import View
from blm.table.calls import Calls, PlayoffGame, open_games, watchers
from blm.table.snapshot import Snapshot

BEST_CALLER = N_("Best caller")
_RIGHT_OF = Plural("{gms}, with {n} right out of {made}", "{gms}, with {n} right out of {made}")


def best_callers_text(calls: Calls, view: View, voice: Voice) -> str:
    """Empty until somebody has called a game right."""
    best = calls.best(view)
    return voice(_RIGHT_OF, gms=[it.seat for it in best], n=best[0].right, made=best[0].made) if best else ""


def question_text(game: PlayoffGame, view: View, voice: Voice) -> str:
    series = view.bracket.series_of(game.seats[0])
    assert series is not None
    may_not_come = game.number > series.next_game and max(series.wins) + 1 == series.wins_needed
    phrase = N_("{title}, if it is needed: who wins?") if may_not_come else N_("{title}: who wins?")
    return voice(phrase, title=game_title(game.stage, game.number, voice))


def standing_calls(seen: Snapshot, voice: Voice) -> Iterator[str]:
    """A seat's own calls on the games that have faced off."""
    view = seen.view
    for series in view.bracket.under_way:
        game = PlayoffGame.of(series, series.next_game)
        called = seen.calls.made.get((game, view.own_seat))
        if called is not None and game not in open_games(view):
            title = game_title(game.stage, game.number, voice)
            yield voice(N_("{title}: you called {gm}."), title=title, gm=called)


class CallSplit(NamedTuple):
    """How the room has called one game."""

    title: str
    calls: Pair[int]
    """In the order of the series' seats."""

    @property
    def share(self) -> float | None:
        """The higher seed's, once anyone has called."""
        return self.calls[0] / sum(self.calls) if any(self.calls) else None


def splits_of(series: Series, seen: Snapshot, voice: Voice) -> Iterator[CallSplit]:
    """For the game that has faced off, if anyone called it, and for the one that can be called."""
    view = seen.view
    for number in (series.next_game, series.next_game + 1):
        game = PlayoffGame.of(series, number)
        first, second = (len(seen.calls.backers(game, seat, view)) for seat in series.seats)
        if game in open_games(view) and not seen.claimed.isdisjoint(watchers(view, series.seats)):
            yield CallSplit(voice(N_("Game {number}: call it on your phone"), number=number), (first, second))
        elif first or second:
            yield CallSplit(voice(N_("Game {number}: the room's calls"), number=number), (first, second))
