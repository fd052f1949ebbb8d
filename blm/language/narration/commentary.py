"""The play-by-play: a stretch of events put in order, and cut down to what is news."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from blm.components.events import Drafted
from blm.core.events import Event
from blm.core.rules import Stage
from blm.core.seats import Seat
from blm.game.boxscore import BoxScore
from blm.game.events import (
    CardPlayed,
    CardsDrawn,
    GameAbandoned,
    GameEnded,
    GameStarted,
    PeriodScored,
    seat_in_play,
)
from blm.language.narration.announcer import Announcer, Line, Spree, Tone
from blm.language.voice import N_, Voice
from blm.night.moves.office import BoughtOut
from blm.night.view import View
from blm.season.events import (
    CardEarned,
)


def commentary(events: Iterable[Event], view: View, voice: Voice) -> list[Line]:
    announcer = Announcer(view, voice if voice.names else voice.naming(view.names))
    lines: list[Line] = []
    opened: int | None = None  # Where the lines of a game begin, if it has been seen from its start.
    last: Event | None = None
    for event in _with_sprees(_game_by_game(events)):
        if isinstance(event, GameEnded) and opened is not None and _score_says_enough(event.game, view):
            lines[opened:] = announcer.in_brief(event.game)
        elif isinstance(event, CardEarned) and isinstance(last, GameEnded):
            at = max(at for at, line in enumerate(lines) if line.tone is Tone.SCORE)
            lines[at] = Line(voice(N_("{score} and earns a secret card."), score=lines[at].text), Tone.SCORE)
        else:
            # Passes that the dice have already followed are no news, nor with the box those before a card.
            if isinstance(event, PeriodScored | CardsDrawn) or (
                not view.handles.cards and isinstance(event, CardPlayed)
            ):
                while lines and lines[-1].tone is Tone.ASIDE:
                    lines.pop()
            if seat_in_play(event) is None:
                opened = len(lines) if isinstance(event, GameStarted) else None
            lines += announcer.lines(event)
        last = event
    return lines


def _game_by_game(events: Iterable[Event]) -> list[Event]:
    """Games that were played side by side, start to finish, are each told in one piece as they end."""
    events, places = list(events), list[int]()
    started: dict[Seat, list[int]] = {}
    for at, event in enumerate(events):
        places.append(at)
        match event:
            case GameStarted(_, seats):
                started[seats[0]] = started[seats[1]] = [at]
            case _ if (seat := seat_in_play(event)) is not None:
                started.get(seat, []).append(at)
            case GameAbandoned((seat, _)):
                started.get(seat, []).clear()
            case GameEnded(game):
                for earlier in started.get(game.winner, ()):
                    places[earlier] = at
                started.get(game.winner, []).clear()
    return [events[at] for at in sorted(range(len(events)), key=places.__getitem__)]


def _with_sprees(events: Iterable[Event]) -> Iterator[Event]:
    for _, group in groupby(events, lambda it: it.seat if isinstance(it, Drafted | BoughtOut) else None):
        run = tuple(group)
        dealings = tuple(it for it in run if isinstance(it, Drafted | BoughtOut))
        drafts = any(isinstance(it, Drafted) for it in dealings)
        yield from [Spree(dealings)] if drafts and len(dealings) > 1 else run


def _score_says_enough(game: BoxScore, view: View) -> bool:
    """Of a game that went by in one go: a season game with no card, or bots' while people wait."""
    if view.people and all(view.gms[seat].bot for seat in game.seats if seat < len(view.gms)):
        return True
    return game.stage is Stage.SEASON and not any(period.played for period in game.periods)
