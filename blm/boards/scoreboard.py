"""One game as every screen shows it: to come, under way or finished."""

from enum import StrEnum
from typing import NamedTuple

from blm.boards import labels
from blm.boards.badges import Badge
from blm.boards.goals import OVERTIME, PERIOD, Chapter, GamePart, LaidCard, chapters_of, laid_cards
from blm.boards.lineups import LineupBoard, lineup_board
from blm.boards.situation import chances, period_text, power_counts_in_season
from blm.bots.advice import home_chance
from blm.core.phrases import N_, Term
from blm.core.rules import STAGE_NAMES, Stage
from blm.core.seats import AWAY, HOME, Pair, Seat
from blm.core.voice import Voice
from blm.game.game import PERIODS, BoxScore, Game, game_title
from blm.night.view import View
from blm.season.ties import PLACES

_ENDS = Term("side", "home"), Term("side", "away")


class Progress(StrEnum):
    NEXT = "next"
    LIVE = "live"
    OVER = "over"


class ScoreColumn(NamedTuple):
    """One column of the line score."""

    part: GamePart
    heading: str
    goals: Pair[int] | None
    """None for a period still to be played."""
    counted: bool = True
    """Goals for power are known from the start, but added only after the third period."""

    @property
    def cells(self) -> Pair[str]:
        if self.goals is None:
            return "·", "·"
        home, away = self.goals
        return (str(home), str(away)) if self.counted else (f"({home})", f"({away})")


class Contender(NamedTuple):
    """One side of a scoreboard."""

    gm: Badge
    end: str
    """Says home or away."""
    goals: int | None = None
    die: int | None = None
    """Its last roll."""
    cards: int | None = None
    """In hand, if they may yet be played."""
    lineup: LineupBoard | None = None
    """Where power counts."""
    plus50_to_come: int = 0
    momentum: int = 0
    adjusted: int = 0
    """Goals that the table has given in the period to be rolled."""
    laid: tuple[LaidCard, ...] = ()


class Odds(NamedTuple):
    """Each side's chance of winning, if no more cards are played."""

    chances: Pair[float]
    percents: list[str]
    cards_may_follow: bool


class Scoreboard(NamedTuple):
    state: Progress
    stage: Stage
    title: str
    clock: str
    sides: Pair[Contender]
    columns: tuple[ScoreColumn, ...] = ()
    chapters: tuple[Chapter, ...] = ()
    rolls: int = 0
    winner: Seat | None = None
    number: int = 0
    """Of a finished game, as `fix` takes it."""
    turn: Seat | None = None
    laid: tuple[LaidCard, ...] = ()
    """The cards of the period to be rolled, in order."""
    next_chapter: str = ""
    next_step: str = ""
    stake: str = ""
    odds: Odds | None = None

    @property
    def seats(self) -> Pair[Seat]:
        return self.sides[HOME].gm.seat, self.sides[AWAY].gm.seat

    @property
    def periods(self) -> list[Chapter]:
        return [it for it in self.chapters if it.part is GamePart.PERIOD]

    def side_of(self, seat: Seat) -> Contender:
        return self.sides[self.seats.index(seat)]

    def odds_line(self, viewer: Seat | None, say: Voice) -> str:
        """The viewer's own chance, or else the favourite's, with the condition on which it holds."""
        if not self.odds:
            return ""
        if viewer is not None and viewer in self.seats:
            side = self.seats.index(viewer)
            plain = N_("Your chance of winning: {chance}")
            with_cards = N_("Your chance if no more cards are played: {chance}")
        else:
            side = HOME if self.odds.chances[HOME] >= 0.5 else AWAY
            plain = N_("Chance that {gm} wins: {chance}")
            with_cards = N_("Chance that {gm} wins if no more cards are played: {chance}")
        phrase = with_cards if self.odds.cards_may_follow else plain
        return say(phrase, gm=self.seats[side], chance=self.odds.percents[side])

    def score_line(self, say: Voice) -> str:
        """The score of a game under way, and how far it has got."""
        home, away = self.sides
        return say(
            N_("{gm} {ours}, {other} {theirs} ({period})"),
            gm=home.gm.seat,
            ours=home.goals,
            other=away.gm.seat,
            theirs=away.goals,
            period=self.clock,
        )

    def columns_line(self, say: Voice) -> str:
        """The columns on one line, where there is no room for a table."""
        parts = []
        for part, heading, goals, _ in self.columns:
            if goals:
                score = f"{goals[HOME]}–{goals[AWAY]}"
                if part is GamePart.POWER:
                    parts.append(say(N_("{score} for power"), score=score))
                else:
                    parts.append(score if part is GamePart.PERIOD else f"{heading} {score}")
        return " · ".join(parts)


def next_board(gms: Pair[Badge], view: View, say: Voice) -> Scoreboard:
    series = view.bracket.series_of(gms[HOME].seat)

    def side(at: int) -> Contender:
        seat = gms[at].seat
        plus50 = lineup_board(seat, view, say).plus50 if series or power_counts_in_season(view) else 0
        return Contender(gms[at], say(_ENDS[at]), cards=view.cards[seat], plus50_to_come=plus50)

    title = game_title(series.stage, series.next_game, say) if series else ""
    stage = series.stage if series else Stage.TIEBREAK if view.places.tied else Stage.SEASON
    return Scoreboard(Progress.NEXT, stage, title, say(N_("Up next")), (side(HOME), side(AWAY)))


def live_board(game: Game, gms: Pair[Badge], view: View, say: Voice) -> Scoreboard:
    has_plus50, in_regulation = game.matchup.has_plus50, not game.regulation_over
    chapters = chapters_of(game.box_score(), say, game.overtime_rolls)
    laid = laid_cards(game.window, game.seats, say)
    lineups = [lineup_board(seat, view, say) for seat in game.seats]

    def side(at: int) -> Contender:
        seat, lineup = game.seats[at], lineups[at]
        return Contender(
            gms[at],
            say(_ENDS[at]),
            game.score[at],
            _last_die(chapters, at),
            cards=view.cards[seat] if game.matchup.has_cards and in_regulation else None,
            lineup=lineup if has_plus50 else None,
            plus50_to_come=lineup.plus50 if has_plus50 and in_regulation else 0,
            momentum=lineup.momentum if in_regulation else 0,
            adjusted=game.adjusted[at],
            laid=tuple(it for it in laid if it.seat == seat),
        )

    sides, columns = (side(HOME), side(AWAY)), _period_columns(game)
    if has_plus50:
        plus50 = lineups[HOME].plus50, lineups[AWAY].plus50
        columns.append(ScoreColumn(GamePart.POWER, say(labels.PLUS50), plus50, game.regulation_over))
    series = view.bracket.series_of(game.seats[HOME])
    return Scoreboard(
        Progress.LIVE,
        game.matchup.stage,
        game_title(game.matchup.stage, series.next_game if series else 0, say),
        period_text(game, say),
        sides,
        tuple(columns),
        chapters,
        rolls=len(game.periods) + game.overtime_rolls,
        turn=game.turn,
        laid=laid,
        next_chapter=say(PERIOD if in_regulation else OVERTIME, number=len(game.periods) + 1),
        next_step=_next_step(game, say),
        stake=_stake(game, view, say),
        odds=_odds(game, sides, view, say),
    )


def finished_board(game: BoxScore, number: int, gms: Pair[Badge], say: Voice) -> Scoreboard:
    chapters = chapters_of(game, say)
    home, away = (
        Contender(gms[at], say(_ENDS[at]), game.score[at], _last_die(chapters, at)) for at in (HOME, AWAY)
    )
    columns = _period_columns(game) if game.periods else []
    if any(game.plus50):
        columns.append(ScoreColumn(GamePart.POWER, say(labels.PLUS50), game.plus50))
    if game.overtime:
        columns.append(ScoreColumn(GamePart.OVERTIME, say(Term("column", "OT")), game.overtime_goals))
    return Scoreboard(
        Progress.OVER,
        game.stage,
        say(STAGE_NAMES[game.stage]),
        say(Term("clock", "final score")),
        (home, away),
        tuple(columns),
        chapters,
        rolls=len(game.periods),
        winner=game.winner,
        number=number,
    )


def _period_columns(game: Game | BoxScore) -> list[ScoreColumn]:
    goals = (period.goals for period in game.periods)
    return [ScoreColumn(GamePart.PERIOD, str(at + 1), next(goals, None)) for at in range(PERIODS)]


def _last_die(chapters: tuple[Chapter, ...], side: int) -> int | None:
    return next((it.sums[side].die for it in reversed(chapters) if it.part is not GamePart.POWER), None)


def _odds(game: Game, sides: Pair[Contender], view: View, say: Voice) -> Odds | None:
    home = home_chance(view, game)
    return None if home is None else Odds((home, 1 - home), chances(home, say), any(it.cards for it in sides))


def _next_step(game: Game, say: Voice) -> str:
    window = game.window
    if game.regulation_over:
        return say(N_("No cards: the higher roll wins."))
    if not window.is_open:
        return say(N_("The dice are next"))
    if window.passes:
        return say(N_("{gm} passes."), gm=game.seats[1 - window.turn])
    return "" if window.played else say(N_("No card has been played yet."))


def _stake(game: Game, view: View, say: Voice) -> str:
    if game.matchup.stage is Stage.TIEBREAK:
        return say(N_("The winner takes {place}"), place=say(PLACES[len(view.places.placings) + 1]))
    if series := view.bracket.series_of(game.seats[HOME]):
        close = [seat for seat in game.seats if series.after_win(seat).winner is not None]
        if series.stage is Stage.FINAL:
            phrase = N_("A win gives {choices} the Cup")
        else:
            phrase = N_("A win puts {choices} in the final")
    else:
        close = [seat for seat in game.seats if seat in view.can_end_season]
        phrase = N_("A win for {choices} ends the season")
    return say(phrase, choices=[say.names[seat] for seat in close]) if close else ""
