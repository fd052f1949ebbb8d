"""The game that the room is looking at: the one under way, or else the last that a person played."""

from collections.abc import Iterator
from typing import NamedTuple

from blm.cards.window import Window
from blm.core.seats import AWAY, HOME, Pair, Seat
from blm.game.boxscore import BoxScore
from blm.game.game import Game
from blm.game.odds import win_chance
from blm.language.narration import labels, situation
from blm.language.narration.cards import card_title
from blm.language.voice import Voice
from blm.night.view import View
from blm.web import words


class Laid(NamedTuple):
    """A card on the table."""

    key: str
    title: str
    in_force: bool
    pending: bool


class Column(NamedTuple):
    heading: str
    figures: Pair[str]


class Scoreboard(NamedTuple):
    key: str
    title: str
    seats: Pair[Seat]
    score: Pair[int]
    winner: Seat | None
    columns: list[Column]
    laid: Pair[list[Laid]]
    dice: Pair[int] | None
    """The last roll."""
    rolls: int
    has_cards: bool
    home_chance: float | None = None
    chances: tuple[str, ...] = ()


def scoreboard_of(view: View, voice: Voice) -> Scoreboard | None:
    if view.game:
        return _under_way(view.game, view, voice)
    if not view.games:
        return None
    # Bots may play straight after a person's last roll, and must not sweep it off the screen.
    people, numbers = set(view.people), range(len(view.games), 0, -1)
    number = next((it for it in numbers if people & set(view.games[it - 1].seats)), numbers[0])
    return _finished(view.games[number - 1], number, voice)


def _under_way(game: Game, view: View, voice: Voice) -> Scoreboard:
    home_chance = win_chance(game)
    return Scoreboard(
        f"game-{len(view.games) + 1}",
        situation.game_headline(game, view, voice),
        game.seats,
        game.score,
        None,
        [Column(*column) for column in situation.live_columns(game, voice)],
        _laid(game.box_score(), game.window, voice),
        game.overtime_dice or (game.periods[-1].dice if game.periods else None),
        len(game.periods) + game.overtime_rolls,
        game.matchup.has_cards,
        home_chance,
        tuple(situation.chances(home_chance, voice)),
    )


def _finished(game: BoxScore, number: int, voice: Voice) -> Scoreboard:
    columns = [Column(*column) for column in situation.period_columns(game.periods)] if game.periods else []
    if any(game.plus50):
        columns.append(Column(voice(labels.PLUS50), _written(game.plus50)))
    if game.overtime:
        columns.append(Column(voice(labels.OVERTIME), _written(game.overtime_goals)))
    return Scoreboard(
        f"game-{number}",
        f"{voice(labels.STAGES[game.stage])} · {voice(words.FULL_TIME)}",
        game.seats,
        game.score,
        game.winner,
        columns,
        _laid(game, Window(), voice),
        game.periods[-1].dice if game.periods and not game.overtime else None,
        len(game.periods),
        has_cards=False,
    )


def _written(figures: Pair[int]) -> Pair[str]:
    return str(figures[HOME]), str(figures[AWAY])


def _laid(game: BoxScore, open_window: Window, voice: Voice) -> Pair[list[Laid]]:
    windows = [*(Window(period.played) for period in game.periods), open_window]

    def by(side: int) -> Iterator[Laid]:
        for period, window in enumerate(windows, start=1):
            for place, (played, in_force) in enumerate(zip(window.played, window.in_force(), strict=True)):
                if played.side == side:
                    title = situation.laid_text(card_title(played.card, voice), in_force, voice)
                    yield Laid(f"{period}-{place}", title, in_force, period == len(windows))

    return list(by(HOME)), list(by(AWAY))
