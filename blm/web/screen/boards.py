"""One game as the room is shown it: to come, under way or finished."""

from typing import NamedTuple

from blm.boards import labels, situation
from blm.bots.advice import home_chance
from blm.cards.effects import effect_text
from blm.cards.titles import card_title
from blm.cards.window import Window
from blm.core.players import Player
from blm.core.rules import STAGE_NAMES, Stage
from blm.core.seats import AWAY, HOME, Pair, Seat
from blm.core.voice import Voice
from blm.game.game import BoxScore, Game, Period, game_title
from blm.game.goals import source_text, sources
from blm.night.view import View
from blm.season.ties import PLACES
from blm.web.screen import words

_STEPS_IN_VIEW = 7


class Laid(NamedTuple):
    """A card of the period to be rolled."""

    place: int
    title: str
    effect: str
    in_force: bool


class Side(NamedTuple):
    seat: Seat
    goals: int | None = None
    die: int | None = None
    """The last roll."""
    sums: tuple[tuple[str, ...], ...] = ()
    """How each period's goals were made."""
    laid: tuple[Laid, ...] = ()
    starters: tuple[Player, ...] = ()
    """As the cards of the periods scored have left them, where power counts."""
    power: int = 0
    cards: int | None = None
    """In hand, in a game with cards."""
    adjusted: int = 0
    """Goals that the table has given in the period to be rolled."""


class Board(NamedTuple):
    state: str
    """`next`, `live` or `over`."""
    title: str
    clock: str
    sides: Pair[Side]
    periods: tuple[Period, ...] = ()
    columns: tuple[tuple[str, Pair[str]], ...] = ()
    rolls: int = 0
    lit: Seat | None = None
    """Whose turn it is, or who won."""
    stake: str = ""
    home_chance: float | None = None

    @property
    def seats(self) -> Pair[Seat]:
        return self.sides[HOME].seat, self.sides[AWAY].seat

    def line_score(self, voice: Voice) -> str:
        """The columns on one line, where there is no room for a table."""
        parts = []
        for heading, figures in self.columns:
            score = "–".join(figure.strip("()") for figure in figures)
            if heading == voice(labels.PLUS50):
                parts.append(voice(words.FOR_POWER, score=score))
            elif figures[HOME].isdigit():
                parts.append(score if heading.isdigit() else f"{heading} {score}")
        return " · ".join(parts)

    @property
    def is_all_dice(self) -> bool:
        steps = (len(made) for side in self.sides for made in side.sums)
        return max(steps, default=1) == 1 and all(it.cards is None and not it.adjusted for it in self.sides)

    @property
    def first_explained(self) -> int:
        """Earlier periods' sums give way to live cards, and to each other when they are long."""
        steps = max(sum(map(len, side.sums)) for side in self.sides)
        return len(self.periods) if steps > _STEPS_IN_VIEW or any(it.laid for it in self.sides) else 1


def next_board(seats: Pair[Seat], view: View, voice: Voice) -> Board:
    series = view.bracket.series_of(seats[0])
    title = game_title(series.stage, series.next_game, voice) if series else ""
    return Board("next", title, voice(words.UP_NEXT), (Side(seats[HOME]), Side(seats[AWAY])))


def live_board(game: Game, view: View, voice: Voice) -> Board:
    def side(at: int) -> Side:
        seat, bench = game.seats[at], game.benches[at]
        scored = _scored(game.box_score(), at, voice)
        return scored._replace(
            die=game.overtime_dice[at] if game.overtime_dice else scored.die,
            laid=_laid(game.window, game.seats, at, voice),
            starters=bench.lineup.starters if game.matchup.has_plus50 else (),
            power=bench.power,
            adjusted=game.adjusted[at],
            cards=view.cards[seat] if game.matchup.has_cards else None,
        )

    series = view.bracket.series_of(game.seats[0])
    return Board(
        "live",
        game_title(game.matchup.stage, series.next_game if series else 0, voice),
        situation.period_text(game, voice),
        (side(HOME), side(AWAY)),
        game.periods,
        tuple(situation.live_columns(game, voice)),
        len(game.periods) + game.overtime_rolls,
        game.turn,
        _stake(game, view, voice),
        home_chance(view, game),
    )


def finished_board(game: BoxScore, voice: Voice) -> Board:
    columns = situation.period_columns(game.periods) if game.periods else []
    for heading, (home, away) in ((labels.PLUS50, game.plus50), (labels.OVERTIME, game.overtime_goals)):
        if home or away:
            columns.append((voice(heading), (str(home), str(away))))
    sides = _scored(game, HOME, voice), _scored(game, AWAY, voice)
    title, clock = voice(STAGE_NAMES[game.stage]), voice(words.FULL_TIME)
    return Board("over", title, clock, sides, game.periods, tuple(columns), len(game.periods), game.winner)


def _scored(game: BoxScore, side: int, voice: Voice) -> Side:
    if not game.periods:
        return Side(game.seats[side], game.score[side])
    last = game.periods[-1]
    sums = tuple(tuple(source_text(step, voice) for step in sources(it, side)) for it in game.periods)
    die = last.dice[side] if last.dice and not game.overtime else None
    return Side(game.seats[side], game.score[side], die, sums)


def _laid(window: Window, seats: Pair[Seat], side: int, voice: Voice) -> tuple[Laid, ...]:
    laid_by = seats[side], seats[1 - side]
    return tuple(
        Laid(place, card_title(played.card, voice), effect_text(played.card.effect, voice, laid_by), in_force)
        for place, (played, in_force) in enumerate(zip(window.played, window.in_force(), strict=True))
        if played.side == side
    )


def _stake(game: Game, view: View, voice: Voice) -> str:
    if game.matchup.stage is Stage.TIEBREAK:
        return voice(words.FOR_THE_PLACE, place=voice(PLACES[len(view.places.placings) + 1]))
    if series := view.bracket.series_of(game.seats[0]):
        phrase = words.FOR_THE_CUP if series.stage is Stage.FINAL else words.FOR_THE_FINAL
        close = [seat for seat in game.seats if series.after_win(seat).winner is not None]
    else:
        phrase, close = words.FOR_THE_SEASON, [seat for seat in game.seats if seat in view.can_end_season]
    return voice(phrase, choices=[view.names[seat] for seat in close]) if close else ""
