"""What deserves the room's attention. Each follows from the view, and is shown once, when it is new."""

from collections.abc import Iterator
from typing import NamedTuple

from blm.boards import labels
from blm.boards.badges import Badge
from blm.boards.night import NightBoards
from blm.boards.scoreboard import Scoreboard
from blm.bots.advice import swings
from blm.core.phrases import N_
from blm.core.rules import Mode
from blm.core.seats import HOME
from blm.core.voice import Voice
from blm.game.game import Game
from blm.night.state import Phase

_BIG_SWING = 2.5
"""In goals, on average over the rest of the game."""


class Spotlight(NamedTuple):
    """A moment that deserves the room's attention. It is shown once, when it is new."""

    key: str
    title: str
    lines: list[str]
    gm: Badge | None = None
    """Whose colours it wears. With none it concerns everyone, and takes the whole screen."""


def spotlights_of(boards: NightBoards) -> Iterator[Spotlight]:
    for game in boards.view.live:
        yield from _in_game(game, boards.game_of(game.seats), boards.say)
    yield from _of_the_night(boards)


def _in_game(game: Game, board: Scoreboard, say: Voice) -> Iterator[Spotlight]:
    home, away = game.seats
    if game.regulation_over:
        phrase = N_("{gm} and {other} are level at {goals}. The higher roll wins.")
        level = say(phrase, gm=home, other=away, goals=game.score[HOME])
        yield Spotlight(f"overtime-{home}", say(N_("Overtime!")), [level], board.sides[HOME].gm)
    for card, played, swing in zip(board.laid, game.window.played, swings(game), strict=True):
        if played.target is not None:
            saved, phrase = board.laid[played.target], N_("{gm} cancels {card}, played by {other}")
            line = say(phrase, gm=card.seat, other=saved.seat, card=saved.title)
        elif swing >= _BIG_SWING or played in dict(game.to_settle()):
            line = say(N_("{gm}: {effect}"), gm=card.seat, effect=card.effect)
        else:
            continue
        key = f"card-{home}-{len(game.periods)}-{card.place}"
        yield Spotlight(key, card.title, [line], board.side_of(card.seat).gm)


def _of_the_night(boards: NightBoards) -> Iterator[Spotlight]:
    view, say = boards.view, boards.say
    phase, title = view.phase, say(labels.PHASES[view.phase])
    if phase is Phase.SEASON and view.deadline:
        line = say(N_("No more deals between GMs. Drafts and buy-outs go on."))
        yield Spotlight("deadline", say(N_("Trade deadline!")), [line])
    elif phase is Phase.TIEBREAK:
        yield Spotlight(f"tie-{len(view.places.placings)}", title, boards.stakes)
    elif phase in (Phase.SEMIFINALS, Phase.FINAL) and view.mode is Mode.LEAGUE:
        pairs = (it.seats for it in ([boards.final] if boards.final else boards.bracket))
        lines = [say(N_("{gm} against {other}"), gm=gm, other=other) for gm, other in pairs]
        yield Spotlight(phase, title, lines)
