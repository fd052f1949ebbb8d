"""The boards: standings, scoreboard, series, rosters and games. Each fits the width it is given."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rich.cells import cell_len
from rich.console import Console, Group, RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from blm.boards import labels, situation
from blm.bots.advice import home_chance
from blm.cards.titles import card_title
from blm.cli.words import prompt
from blm.core.players import line_up, plus50
from blm.core.rules import STAGE_NAMES, Mode
from blm.core.seats import Seat
from blm.core.voice import Voice
from blm.cup.series import Series
from blm.files.teams import teams_of
from blm.game.game import Game
from blm.game.rosters import power_text
from blm.night.view import View

_GAP = 2
_ROOMY = 72
_MOST_PIPS = 7


class Column(NamedTuple):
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
        self._view = view
        self._voice = voice.naming(view.names)
        self._width = console.width
        self._pips = "#." if console.options.ascii_only else "●○"

    def standings(self) -> Table:
        view, voice = self._view, self._voice
        seats = view.ranking()
        records = [view.standings.records[seat] for seat in seats]
        columns = [
            Column(voice(labels.WINS), [str(it.wins) for it in records], "bold"),
            Column(voice(labels.LOSSES), [str(it.losses) for it in records], spare=2),
            Column(voice(labels.PLAYED), [str(it.played) for it in records]),
            Column(voice(labels.GOALS_FOR), [str(it.goals_for) for it in records], spare=3),
            Column(voice(labels.GOALS_AGAINST), [str(it.goals_against) for it in records], spare=4),
            Column(voice(labels.CARDS), [str(view.cards[seat]) for seat in seats]),
        ]
        if view.rules.wins <= _MOST_PIPS:
            columns.insert(
                0, Column("", [self._race(it.wins, view.rules.wins) for it in records], "yellow", 5)
            )
        if not view.box:
            money = [voice(labels.AMOUNT, money=view.gms[seat].money) for seat in seats]
            columns.append(Column(voice(labels.MONEY), money, spare=2))
        if any(gm.roster for gm in view.gms):
            columns.append(self._power_column(seats))
        return self._grid(voice(labels.GM), seats, columns)

    def head_to_head(self) -> Table:
        """Each row's wins and losses against each column."""
        seats, names = self._view.ranking(), self._view.names
        columns = []
        for rank, other in enumerate(seats):
            records = [self._view.standings.head_to_head((seat, other)) for seat in seats]
            cells = [f"{it.wins}-{it.losses}" if it.played else "·" for it in records]
            columns.append(Column(names[other][: 3 if len(seats) > 6 else 6], cells, spare=rank))
        return self._grid(self._voice(labels.HEAD_TO_HEAD), seats, columns)

    def scoreboard(self, game: Game) -> Table:
        voice = self._voice
        columns = [Column(*column) for column in situation.live_columns(game, voice)]
        columns.append(Column(voice(labels.TOTAL), list(map(str, game.score)), "bold"))
        if game.matchup.has_cards:
            columns.append(
                Column(voice(labels.CARDS), [str(self._view.cards[seat]) for seat in game.seats], spare=1)
            )
        # While cards may still be played, the odds are those of the dice alone.
        odds = labels.ON_DICE if game.matchup.has_cards and self._width >= _ROOMY else labels.TO_WIN
        if (chance := home_chance(self._view, game)) is not None:
            columns.append(Column(voice(odds), situation.chances(chance, voice), spare=2))
        return self._grid("", game.seats, columns)

    def on_the_table(self, game: Game) -> Iterator[Text]:
        """The cards of the open window, a line for each side."""
        cards = list(zip(game.window.played, game.window.in_force(), strict=True))
        for side, seat in enumerate(game.seats):
            titles = [
                situation.laid_text(card_title(played.card, self._voice), in_force, self._voice)
                for played, in_force in cards
                if played.side == side
            ]
            if titles:
                yield Text(self._voice(labels.PLAYED_BY, gm=seat, cards=", ".join(titles)), "magenta")

    def series(self, series: Series) -> Table:
        columns = [
            Column("", [self._race(wins, series.wins_needed) for wins in series.wins], "yellow", 1),
            Column(self._voice(labels.WINS), list(map(str, series.wins)), "bold"),
            Column(self._voice(labels.CARDS), [str(self._view.cards[seat]) for seat in series.seats]),
        ]
        if all(self._view.gms[seat].roster for seat in series.seats):
            columns.append(self._power_column(series.seats))
        return self._grid(self._voice(STAGE_NAMES[series.stage]), series.seats, columns)

    def rosters(self, seats: Sequence[Seat]) -> RenderableType:
        view, voice = self._view, self._voice
        lines: list[RenderableType] = []
        for seat in seats:
            gm = view.gms[seat]
            facts = [power_text(line_up(gm.roster).power, view.rules, voice)] if gm.roster else []
            if view.mode is Mode.LEAGUE and not view.box:
                facts.append(voice(labels.AMOUNT, money=gm.money))
            lines.append(Text(" · ").join([self._name(seat), *map(Text, facts)]))
            if gm.roster:
                lines.append(Padding(self.line_up(seat), (0, 0, 0, 4), expand=False))
        return Group(*lines)

    def line_up(self, seat: Seat) -> Text:
        voice, lineup = self._voice, line_up(self._view.gms[seat].roster)
        text = Text(voice(labels.STARTING, players=voice.players(lineup.starters)))
        if lineup.reserves:
            text.append(f" · {voice(labels.BENCH, players=voice.players(lineup.reserves))}", "dim")
        return text

    def prospects(self, seat: Seat) -> list[RenderableType]:
        """One GM's, in full."""
        voice, money = self._voice, self._view.gms[seat].money
        table = Table.grid(padding=(0, _GAP))
        for justify in ("left", "right", "left"):
            table.add_column(justify=justify)
        for it in self._view.prospects_of(seat):
            notes = [situation.prospect_text(it, voice)]
            notes += [voice(prompt.FIRST_ROUND_PICK)] * it.player.rookie + [voice(prompt.TOO_DEAR)] * (
                it.price > money
            )
            cells = (
                Text(voice.player(it.player), "bold"),
                Text(voice(labels.AMOUNT, money=it.price)),
                Text(" · ".join(notes)),
            )
            table.add_row(*cells, style="dim" if it.price > money else "")
        return [Text(voice(prompt.PROSPECTS), "dim"), table] if table.rows else []

    def all_prospects(self, seats: Sequence[Seat]) -> list[RenderableType]:
        """A line for each GM who has yet to draft, so that all can choose at once."""
        view, voice = self._view, self._voice
        table = Table.grid(padding=(0, _GAP))
        table.add_column(max_width=self._width // 4, no_wrap=True, overflow="ellipsis")
        for seat in seats:
            cells = [
                Text(
                    f"{voice.player(it.player)} (+{it.adds}) {voice(labels.AMOUNT, money=it.price)}",
                    "dim" if it.price > view.gms[seat].money else "",
                )
                for it in view.prospects_of(seat)
            ]
            if cells:
                table.add_row(Text(view.names[seat], "bold"), *cells)
        return [Text(voice(prompt.PROSPECTS), "dim"), table] if table.rows else []

    def games(self) -> Table:
        """Numbered, as `fix` wants them."""
        table = Table.grid(padding=(0, 1))
        table.add_column(justify="right")
        for number, game in enumerate(self._view.games, start=1):
            stage = Text(self._voice(STAGE_NAMES[game.stage]), "dim")
            table.add_row(str(number), stage, Text(situation.score_text(game, self._voice)))
        return table

    def overview(self) -> list[RenderableType]:
        """The board that matters most just now."""
        view = self._view
        others = [Text(situation.live_text(game, self._voice)) for game in view.live if game != view.game]
        if view.game:
            return [self.scoreboard(view.game), *self.on_the_table(view.game), *others]
        return [*others, *self._between_games()]

    def _between_games(self) -> list[RenderableType]:
        view = self._view
        if view.bracket.series:
            return [
                self.series(it)
                for it in ([view.bracket.final] if view.bracket.final else view.bracket.series)
            ]
        return [self.standings() if view.mode is Mode.LEAGUE else self.rosters(view.seated)]

    def _power_column(self, seats: Sequence[Seat]) -> Column:
        rosters = [self._view.gms[seat].roster for seat in seats]
        goals = [plus50(line_up(roster).power) if roster else None for roster in rosters]
        if self._width < _ROOMY:
            return Column(self._voice(labels.PLUS50), ["" if n is None else f"+{n}" for n in goals], spare=1)
        everywhere = situation.power_counts_in_season(self._view)
        heading = self._voice(labels.IN_EVERY_GAME if everywhere else labels.IN_EVERY_PLAYOFF_GAME)
        return Column(
            heading, ["" if n is None else self._voice(labels.EXTRA_GOALS, n=n) for n in goals], spare=1
        )

    def _race(self, wins: int, target: int) -> str:
        return self._pips[0] * wins + self._pips[1] * (target - wins)

    def _name(self, seat: Seat) -> Text:
        gm, team = self._view.gms[seat], teams_of(self._view.gms)[seat]
        name = Text()
        if self._width >= _ROOMY:
            name.append(team.code, f"bold {team.ink} on {team.colour}").append(" ")
        name.append(gm.name, "dim" if gm.left else "bold")
        if gm.left or gm.bot:
            name.append(f" ({self._voice(labels.LEFT if gm.left else labels.BOT)})", "dim")
        return name

    def _grid(self, heading: str, seats: Sequence[Seat], columns: list[Column]) -> Table:
        """Names give way before figures do: a long name is cut, never the wins."""
        names = [self._name(seat) for seat in seats]
        wanted = max(cell_len(heading), *(name.cell_len for name in names))

        def room() -> int:
            return self._width - sum(column.width + _GAP for column in columns)

        while room() < min(wanted, self._width // 4) and any(column.spare for column in columns):
            columns.remove(max(columns, key=lambda column: column.spare))
        table = Table(box=None, padding=(0, 0, 0, _GAP), pad_edge=False, header_style="dim")
        table.add_column(Text(heading), width=max(1, min(wanted, room())), no_wrap=True, overflow="ellipsis")
        for column in columns:
            table.add_column(Text(column.heading), justify="right", no_wrap=True, style=column.style)
        for row, name in enumerate(names):
            table.add_row(name, *(Text(column.cells[row]) for column in columns))
        return table
