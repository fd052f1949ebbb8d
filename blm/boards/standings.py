"""The season's table, as every screen shows it."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from blm.boards import labels
from blm.boards.badges import Badge
from blm.boards.situation import power_counts_in_season
from blm.core.phrases import N_, Term
from blm.core.players import line_up, plus50
from blm.core.seats import Seat
from blm.core.voice import Voice
from blm.night.view import View
from blm.season.standings import Record


class Stat(StrEnum):
    """What a column of the standings counts."""

    PLAYED = "played"
    WINS = "wins"
    LOSSES = "losses"
    GOALS_FOR = "goals_for"
    GOALS_AGAINST = "goals_against"
    CARDS = "cards"
    MONEY = "money"
    PLUS50 = "plus50"


_HEADINGS = {
    Stat.PLAYED: Term("column", "GP"),
    Stat.WINS: labels.WINS,
    Stat.LOSSES: labels.LOSSES,
    Stat.GOALS_FOR: labels.GOALS_FOR,
    Stat.GOALS_AGAINST: labels.GOALS_AGAINST,
    Stat.CARDS: labels.CARDS,
    Stat.MONEY: Term("column", "Money"),
    Stat.PLUS50: labels.PLUS50,
}


class StatColumn(NamedTuple):
    stat: Stat
    heading: str


class Standing(NamedTuple):
    """One GM's row."""

    gm: Badge
    cells: dict[Stat, str]
    record: str
    """Wins and losses."""
    plus50: int | None
    """What the whole roster is worth, if there is one, whatever befalls it in one game."""
    is_through: bool
    is_marked: bool


class StandingsBoard(NamedTuple):
    rows: list[Standing]
    """Everyone who ever sat, best first."""
    headings: dict[Stat, str]
    """Of the columns that tonight has."""
    mark: str
    """Why some rows are marked, if any is."""
    plus50_key: str
    """What that column means, if there is one."""

    def columns(self, *wanted: str) -> list[StatColumn]:
        """In the order asked for, leaving out those that tonight lacks."""
        return [StatColumn(stat, self.headings[stat]) for stat in map(Stat, wanted) if stat in self.headings]

    def row_of(self, seat: Seat) -> Standing:
        return next(row for row in self.rows if row.gm.seat == seat)


def standings_board(badges: Sequence[Badge], view: View, say: Voice) -> StandingsBoard:
    marked, why = _marked(view)
    rows = []
    for seat in view.ranking():
        gm, record = view.gms[seat], view.standings.records[seat]
        goals = plus50(line_up(gm.roster).power) if gm.roster else None
        cells = {
            Stat.PLAYED: str(record.played),
            Stat.WINS: str(record.wins),
            Stat.LOSSES: str(record.losses),
            Stat.GOALS_FOR: str(record.goals_for),
            Stat.GOALS_AGAINST: str(record.goals_against),
            Stat.CARDS: str(view.cards[seat]),
            Stat.MONEY: say.money(gm.money),
            Stat.PLUS50: "" if goals is None else f"+{goals}",
        }
        rows.append(
            Standing(badges[seat], cells, record_text(record), goals, seat in view.seeds, seat in marked)
        )
    headings = {stat: say(heading) for stat, heading in _HEADINGS.items()}
    if view.box:
        del headings[Stat.MONEY]
    if not any(gm.roster for gm in view.gms):
        del headings[Stat.PLUS50]
        key = ""
    elif power_counts_in_season(view):
        key = say(N_("+50: the goals that a roster adds in every game."))
    else:
        key = say(N_("+50: the goals that a roster adds in every playoff game."))
    return StandingsBoard(rows, headings, say(why) if marked else "", key)


def head_to_head(view: View) -> list[list[str]]:
    """Each GM's wins and losses against each, with rows and columns in the table's order."""
    seats = view.ranking()
    meetings = ([view.standings.head_to_head((seat, other)) for other in seats] for seat in seats)
    return [[record_text(met) if met.played else "·" for met in row] for row in meetings]


def record_text(record: Record) -> str:
    return f"{record.wins}–{record.losses}"


def _marked(view: View) -> tuple[Sequence[Seat], str]:
    if view.places.tied:
        return view.places.tied, N_("Level for a playoff place")
    if view.can_end_season:
        return view.can_end_season, N_("One win from ending the season")
    return view.can_bring_deadline, N_("One win from bringing the deadline")
