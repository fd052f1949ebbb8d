"""The play-by-play: a stretch of events put in order, and cut down to what is news."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby

from blm.boards.situation import score_text
from blm.core.events import Event, Line, Tone
from blm.core.phrases import N_
from blm.core.rules import Rules, Stage
from blm.core.seats import Seat
from blm.core.voice import Voice
from blm.game.dice import OvertimeRolled, PeriodScored
from blm.game.game import BoxScore, Game
from blm.game.goals import explain_period
from blm.game.meetings import GameStarted
from blm.game.rink import GameAbandoned, GameEnded
from blm.game.rosters import Drafted, power_text
from blm.game.turns import CardPlayed, CardsDrawn, Passed
from blm.night.view import View
from blm.season.front_office import BoughtOut
from blm.season.season import CardEarned


@dataclass(frozen=True)
class Spree(Event):
    """One GM's dealings with the league in a row, as a bot makes them."""

    dealings: tuple[Drafted | BoughtOut, ...]

    def tell(self, say: Voice, rules: Rules) -> Iterator[Line]:
        signed = say.players(it.player for it in self.dealings if isinstance(it, Drafted))
        gone = say.players(it.player for it in self.dealings if isinstance(it, BoughtOut))
        last = self.dealings[-1]
        if gone:
            phrase = N_("{gm} drafts {player}, buys out {gone} ({power}).")
        else:
            phrase = N_("{gm} drafts {player} ({power}).")
        power = power_text(last.power[1], rules, say)
        yield Line(say(phrase, gm=last.seat, player=signed, gone=gone, power=power))


def commentary(events: Iterable[Event], view: View, voice: Voice) -> list[Line]:
    say = voice if voice.names else voice.naming(view.names)
    lines: list[Line] = []
    opened: int | None = None  # Where the lines of a game begin, if it has been seen from its start.
    last: Event | None = None
    for event in _with_sprees(_game_by_game(events)):
        if isinstance(event, GameEnded) and opened is not None and _score_says_enough(event.game, view):
            lines[opened:] = _in_brief(event.game, say)
        elif isinstance(event, CardEarned) and isinstance(last, GameEnded):
            at = max(at for at, line in enumerate(lines) if line.tone is Tone.SCORE)
            lines[at] = Line(voice(N_("{score} and earns a secret card."), score=lines[at].text), Tone.SCORE)
        else:
            # Passes that the dice have already followed are no news, nor with the box those before a card.
            if isinstance(event, PeriodScored | CardsDrawn) or (view.box and isinstance(event, CardPlayed)):
                while lines and lines[-1].tone is Tone.ASIDE:
                    lines.pop()
            if seat_in_play(event) is None:
                opened = len(lines) if isinstance(event, GameStarted) else None
            lines += event.tell(say, view.rules)
        last = event
    return lines


def _in_brief(game: BoxScore, say: Voice) -> Iterator[Line]:
    yield Line(score_text(game, say), Tone.SCORE)
    for number, period in enumerate(game.periods, start=1):
        for text in explain_period(period, game.seats, say):
            yield Line(say(N_("Period {number} · {goals}"), number=number, goals=text), Tone.DETAIL)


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


def seat_in_play(event: Event) -> Seat | None:
    """For a pass, a card, a draw or a roll, one of that game's coaches."""
    match event:
        case (
            Passed(seat)
            | CardPlayed(seat)
            | CardsDrawn(seat)
            | PeriodScored(Game(seats=(seat, _)))
            | OvertimeRolled((seat, _))
        ):
            return seat
    return None
