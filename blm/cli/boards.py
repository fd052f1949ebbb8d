"""The boards laid out for the terminal. Each fits the width that it is given."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rich.cells import cell_len
from rich.console import Console, Group, RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from blm.boards import labels, situation
from blm.boards.badges import Badge
from blm.boards.night import NightBoards
from blm.boards.scoreboard import Scoreboard
from blm.boards.series import SeriesBoard
from blm.boards.standings import Standing, Stat, head_to_head
from blm.core.phrases import N_, Plural, Term
from blm.core.rules import STAGE_NAMES, Mode
from blm.core.seats import HOME, Seat
from blm.core.short_names import USUAL_ROOM, short_names
from blm.core.voice import Voice
from blm.game.game import Game
from blm.night.view import View

_PROSPECTS = N_("Prospects: one each, this round")
_GAP = 2
_ROOMY = 72
_MOST_PIPS = 7
_SPARE = {Stat.PLUS50: 1, Stat.LOSSES: 2, Stat.MONEY: 2, Stat.GOALS_FOR: 3, Stat.GOALS_AGAINST: 4}


class TerminalColumn(NamedTuple):
    heading: str
    cells: Sequence[str]
    style: str = ""
    spare: int = 0
    """When room is short, columns go from the highest `spare` down; 0 always stays."""

    @property
    def width(self) -> int:
        return max(map(cell_len, [self.heading, *self.cells]))


class Boards:
    def __init__(self, view: View, voice: Voice, console: Console) -> None:
        self._boards = NightBoards(view, voice)
        self._view, self._voice = view, self._boards.say
        self._width = console.width
        self._pips = "#." if console.options.ascii_only else "●○"

    def title(self, game: Game | None) -> str:
        """Of that game, or else of the night."""
        if not game:
            return self._boards.headline
        board = self._boards.game_of(game.seats)
        parts = [board.title, board.clock]
        if (series := self._boards.series_between(board.seats)) and series.games:
            wins = {side.gm.seat: side.wins for side in series.sides}
            (home, away), phrase = board.seats, N_("series: {gm} {ours}, {other} {theirs}")
            parts.append(self._voice(phrase, gm=home, other=away, ours=wins[home], theirs=wins[away]))
        return " · ".join(parts)

    def standings(self) -> Table:
        rows, target = self._boards.standings.rows, self._view.rules.wins
        columns = self._stats(
            rows, "wins", "losses", "played", "goals_for", "goals_against", "cards", "money", "plus50"
        )
        if target <= _MOST_PIPS:
            pips = [self._race(int(row.cells[Stat.WINS]), target) for row in rows]
            columns.insert(0, TerminalColumn("", pips, "yellow", spare=5))
        return self._grid(self._voice(labels.GM), [row.gm for row in rows], columns)

    def head_to_head(self) -> Table:
        """Each row's wins and losses against each column."""
        gms, meetings = [row.gm for row in self._boards.standings.rows], head_to_head(self._view)
        columns = [
            TerminalColumn(gm.name[: 3 if len(gms) > 6 else 6], [row[rank] for row in meetings], spare=rank)
            for rank, gm in enumerate(gms)
        ]
        return self._grid(self._voice(labels.HEAD_TO_HEAD), gms, columns)

    def scoreboard(self, board: Scoreboard) -> Table:
        voice, sides = self._voice, board.sides
        columns = [TerminalColumn(it.heading, it.cells) for it in board.columns]
        columns.append(TerminalColumn(voice(labels.TOTAL), [str(it.goals) for it in sides], "bold"))
        if sides[HOME].cards is not None:
            columns.append(TerminalColumn(voice(labels.CARDS), [str(it.cards) for it in sides], spare=1))
        if odds := board.odds:
            on_dice = odds.cards_may_follow and self._width >= _ROOMY
            heading = Term("column", "Odds on dice") if on_dice else Term("column", "To win")
            columns.append(TerminalColumn(voice(heading), odds.percents, spare=2))
        return self._grid("", [it.gm for it in sides], columns)

    def on_the_table(self, board: Scoreboard) -> Iterator[Text]:
        """The cards of the open window, a line for each side."""
        for side in board.sides:
            if cards := ", ".join(it.text for it in side.laid):
                line = self._voice(N_("Played by {gm}: {cards}"), gm=side.gm.seat, cards=cards)
                yield Text(line, "magenta")

    def series(self, board: SeriesBoard) -> Table:
        sides, rows = board.sides, [self._boards.standings.row_of(seat) for seat in board.seats]
        columns = [
            TerminalColumn("", [self._race(it.wins, board.series.wins_needed) for it in sides], "yellow", 1),
            TerminalColumn(self._voice(labels.WINS), [str(it.wins) for it in sides], "bold"),
            *self._stats(rows, "cards"),
        ]
        if all(row.plus50 is not None for row in rows):
            columns += self._stats(rows, "plus50")
        return self._grid(board.title, [it.gm for it in sides], columns)

    def bracket(self) -> list[Table]:
        return [self.series(it) for it in self._boards.bracket]

    def rosters(self, seats: Sequence[Seat]) -> RenderableType:
        lines: list[RenderableType] = []
        for seat in seats:
            lineup = self._boards.lineup(seat)
            facts = [lineup.worth] if lineup.has_players else []
            if self._view.mode is Mode.LEAGUE and not self._view.box:
                facts.append(self._voice.money(self._view.gms[seat].money))
            lines.append(Text(" · ").join([self._name(self._boards.gms[seat]), *map(Text, facts)]))
            if lineup.has_players:
                lines.append(Padding(self.line_up(seat), (0, 0, 0, 4), expand=False))
        return Group(*lines)

    def line_up(self, seat: Seat) -> Text:
        voice, lineup = self._voice, self._boards.lineup(seat)
        text = Text(voice(N_("Starters: {players}"), players=voice.players(lineup.starters)))
        for line in lineup.off_the_ice(voice):
            text.append(f" · {line}", "dim")
        return text

    def prospects(self, seat: Seat) -> list[RenderableType]:
        """One GM's, in full."""
        voice, money = self._voice, self._view.gms[seat].money
        table = Table.grid(padding=(0, _GAP))
        for justify in ("left", "right", "left"):
            table.add_column(justify=justify)
        for it in self._view.prospects_of(seat):
            notes = [situation.prospect_text(it, voice)]
            if it.player.rookie:
                notes.append(voice(N_("first-round pick")))
            if it.price > money:
                notes.append(voice(N_("too dear")))
            cells = (
                Text(voice.player(it.player), "bold"),
                Text(voice.money(it.price)),
                Text(" · ".join(notes)),
            )
            table.add_row(*cells, style="dim" if it.price > money else "")
        return [Text(voice(_PROSPECTS), "dim"), table] if table.rows else []

    def all_prospects(self, seats: Sequence[Seat]) -> list[RenderableType]:
        """A line for each GM who has yet to draft, so that all can choose at once."""
        view, voice = self._view, self._voice
        table = Table.grid(padding=(0, _GAP))
        table.add_column(no_wrap=True)
        names = self._names_within(self._width // 4)
        for seat in seats:
            cells = [
                Text(
                    f"{voice.player(it.player)} (+{it.adds}) {voice.money(it.price)}",
                    "dim" if it.price > view.gms[seat].money else "",
                )
                for it in view.prospects_of(seat)
            ]
            if cells:
                table.add_row(Text(names[seat], "bold"), *cells)
        return [Text(voice(_PROSPECTS), "dim"), table] if table.rows else []

    def games(self) -> Table:
        """Numbered, as `fix` wants them."""
        table = Table.grid(padding=(0, 1))
        table.add_column(justify="right")
        for number, game in enumerate(self._view.games, start=1):
            stage = Text(self._voice(STAGE_NAMES[game.stage]), "dim")
            table.add_row(str(number), stage, Text(situation.score_text(game, self._voice)))
        return table

    def overview(self, game: Game | None) -> list[RenderableType]:
        """That game, or with none the board that matters most just now."""
        boards, own = self._boards, game and self._boards.game_of(game.seats)
        others = [
            Text(self._voice(N_("Under way: {score}"), score=it.score_line(self._voice)))
            for it in boards.live
            if it is not own
        ]
        if own:
            return [self.scoreboard(own), *self.on_the_table(own), *others]
        if boards.bracket:
            return [*others, *([self.series(boards.final)] if boards.final else self.bracket())]
        is_league = self._view.mode is Mode.LEAGUE
        return [*others, self.standings() if is_league else self.rosters(self._view.seated)]

    def _stats(self, rows: Sequence[Standing], *wanted: str) -> list[TerminalColumn]:
        columns = []
        for stat, heading in self._boards.standings.columns(*wanted):
            cells = [row.cells[stat] for row in rows]
            if stat is Stat.PLUS50 and self._width >= _ROOMY:
                heading, cells = self._power_in_words(rows)
            columns.append(
                TerminalColumn(heading, cells, "bold" if stat is Stat.WINS else "", _SPARE.get(stat, 0))
            )
        return columns

    def _power_in_words(self, rows: Sequence[Standing]) -> tuple[str, list[str]]:
        if situation.power_counts_in_season(self._view):
            heading = Term("column", "Power adds")
        else:
            heading = Term("column", "Power adds in playoffs")
        goals = Plural("+{n} goal", "+{n} goals")
        return self._voice(heading), [
            "" if it.plus50 is None else self._voice(goals, n=it.plus50) for it in rows
        ]

    def _race(self, wins: int, target: int) -> str:
        return self._pips[0] * wins + self._pips[1] * (target - wins)

    def _name(self, gm: Badge) -> Text:
        name = Text()
        if self._width >= _ROOMY:
            name.append(gm.team.code, f"bold {gm.team.ink} on {gm.team.colour}").append(" ")
        name.append(gm.name, "dim" if gm.has_left else "bold")
        if gm.tag:
            name.append(f" ({gm.tag})", "dim")
        return name

    def _names_within(self, room: int) -> Sequence[str]:
        """By seat: all in full if they fit, and otherwise as the shared screen has them."""
        names = self._view.names
        return names if max(map(cell_len, names)) <= room else short_names(names, min(room, USUAL_ROOM))

    def _grid(self, heading: str, gms: Sequence[Badge], columns: list[TerminalColumn]) -> Table:
        """Names give way before figures do: a long name is shortened, never the wins."""
        names = [self._name(gm) for gm in gms]
        wanted = max(cell_len(heading), *(name.cell_len for name in names))

        def room() -> int:
            return self._width - sum(column.width + _GAP for column in columns)

        while room() < min(wanted, self._width // 4) and any(column.spare for column in columns):
            columns.remove(max(columns, key=lambda column: column.spare))
        if room() < wanted:
            beside = max(self._name(gm._replace(name="")).cell_len for gm in gms)
            short = self._names_within(room() - beside)
            names = [self._name(gm._replace(name=short[gm.seat])) for gm in gms]
        table = Table(box=None, padding=(0, 0, 0, _GAP), pad_edge=False, header_style="dim")
        table.add_column(Text(heading), width=max(1, min(wanted, room())), no_wrap=True, overflow="ellipsis")
        for column in columns:
            table.add_column(Text(column.heading), justify="right", no_wrap=True, style=column.style)
        for row, name in enumerate(names):
            table.add_row(name, *(Text(column.cells[row]) for column in columns))
        return table
