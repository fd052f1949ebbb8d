"""Calls into words."""

from blm.core.phrases import N_, Plural
from blm.core.voice import Voice
from blm.game.game import game_title
from blm.night.view import View
from blm.table.calls import Calls, PlayoffGame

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
