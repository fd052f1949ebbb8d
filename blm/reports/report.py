"""A night as a document, or as a recap of a few lines."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from blm.boards import labels
from blm.boards.badges import Badge
from blm.boards.night import NightBoards
from blm.boards.scoreboard import Scoreboard
from blm.boards.series import SeriesBoard
from blm.boards.standings import head_to_head
from blm.core.merges import Merges
from blm.core.phrases import N_, Plural, Term
from blm.core.players import Player
from blm.core.rules import STAGE_NAMES, Mode, Stage
from blm.core.seats import Seat
from blm.core.voice import Voice, printable
from blm.cup.cup import CUP_WON
from blm.game.rosters import Drafted
from blm.night.host_rulings import Adjusted, RuleChanged
from blm.night.log import NightRecord
from blm.night.seating import Rejoined
from blm.night.view import View
from blm.reports.charts import deadline_after, numbered_events, race_of
from blm.reports.document import (
    GAME_COUNT,
    TAGGED,
    TITLED,
    Boxes,
    Document,
    Grid,
    GridColumn,
    GridRow,
    Highlights,
    Holds,
    Paragraphs,
    Section,
    TeamSheets,
)
from blm.reports.highlights import highlights_of
from blm.reports.taken_back import taken_back
from blm.season.front_office import BoughtOut
from blm.season.trades import Traded
from blm.table.calls import Calls

_RECAP_LINES = 6


class NightReport:
    """It is written from the room's view and the public events, so it keeps the night's secrets."""

    def __init__(self, record: NightRecord, title: str, voice: Voice, merges: Merges, calls: Calls) -> None:
        self._record, self._title, self._merges = record, printable(title), merges
        self._night = record.replay()
        self._view = merged_view(self._night.view(), merges)
        self._boards = NightBoards(self._view, voice)
        self._say = self._boards.say
        self._events = list(numbered_events(self._night))
        self._highlights = highlights_of(self._view, self._say, calls)

    def document(self) -> Document:
        gms, champion = self._boards.gms, self._view.champion
        lead, sections = list(self._lead()), list(self._sections())
        crowned = None if champion is None else gms[champion]
        return Document(self._title, self._headline(), lead, sections, gms, crowned)

    def recap(self) -> str:
        """Six lines at most, to paste into the group's chat."""
        view, boards, say = self._view, self._boards, self._say
        lines = [self._title, self._headline()]
        lines += (it.text for it in ([boards.final] if boards.final else boards.bracket))
        if view.standings.games:
            table = ", ".join(f"{row.gm.name} {row.record}" for row in boards.standings.rows)
            lines.append(say(TITLED, title=say(STAGE_NAMES[Stage.SEASON]), text=table))
        room = _RECAP_LINES - 1 - len(lines)
        lines += (say(TITLED, title=title, text=text) for title, text in self._highlights[:room])
        counts, made = [say(GAME_COUNT, n=len(view.games))], Counter(type(it) for _, it in self._events)
        if made[Traded]:
            counts.append(say(Plural("{n} trade", "{n} trades"), n=made[Traded]))
        if made[Drafted]:
            counts.append(say(Plural("{n} player drafted", "{n} players drafted"), n=made[Drafted]))
        return "".join(f"{line}\n" for line in (*lines, " · ".join(counts)))

    def _headline(self) -> str:
        champion = self._view.champion
        return self._boards.headline if champion is None else self._say(CUP_WON, gm=champion)

    def _lead(self) -> Iterator[str]:
        if final := self._boards.final:
            yield final.text
        if self._view.champion is None:
            yield self._say(N_("This night is not over, so the cards in hand stay secret."))
        for old, new in zip(self._night.names, self._view.names, strict=True):
            if old != new:
                yield self._say(N_("{new} played this night as {old}."), old=old, new=new)

    def _sections(self) -> Iterator[Section]:
        view, boards, say = self._view, self._boards, self._say
        is_over = view.champion is not None
        if view.mode is Mode.LEAGUE:
            yield Section(say(labels.STANDINGS), [_standings(boards)])
        if race := race_of(view, say, deadline_after(self._night)):
            yield Section(say(Plural("The race to {n} win", "The race to {n} wins"), n=race.target), [race])
        if bracket := [_series_box(it, say) for it in boards.bracket]:
            style = "bracket of-four" if len(bracket) > 1 else "bracket"
            yield Section(say(N_("Playoffs")), [Boxes(style, bracket)])
        if self._highlights:
            yield Section(say(N_("Highlights")), [Highlights(self._highlights)])
        if view.standings.games:
            yield Section(say(labels.HEAD_TO_HEAD), [_meetings(boards)])
        if trades := list(self._trades()):
            yield Section(say(N_("Trades")), [Paragraphs(trades)])
        # With the box, rosters are often never entered.
        if teams := [(row.gm, lines) for row in boards.standings.rows if (lines := self._team(row.gm.seat))]:
            yield Section(say(N_("Final rosters") if is_over else N_("Rosters so far")), [TeamSheets(teams)])
        if stages := _box_scores(boards):
            yield Section(say(N_("Box scores")), stages)
        if rulings := list(self._rulings()):
            yield Section(say(N_("Rule changes and adjustments")), [Paragraphs(rulings)])
        if corrections := taken_back(self._record, say, self._merges, name_cards=is_over):
            yield Section(say(N_("Corrections")), [Paragraphs(corrections)])

    def _trades(self) -> Iterator[str]:
        say = self._say
        for games, event in self._events:
            if isinstance(event, Traded):
                first, second = event.trade.first, event.trade.second
                goods = {"gives": first.describe(say), "gets": second.describe(say)}
                if games:
                    phrase = N_("After game {number}, {gm} gave {gives}, and {other} gave {gets}.")
                else:
                    phrase = N_("Before the first game, {gm} gave {gives}, and {other} gave {gets}.")
                yield say(phrase, number=games, gm=first.seat, other=second.seat, **goods)

    def _team(self, seat: Seat) -> list[str]:
        """A GM's line-up, and what they did to it."""
        lineup, say = self._boards.lineup(seat), self._say
        dealings = [it for _, it in self._events if isinstance(it, Drafted | BoughtOut) and it.seat == seat]
        listed: dict[str, Sequence[Player]] = {
            N_("Starters: {players} (power {power})"): lineup.starters,
            N_("Reserves: {players}"): lineup.reserves,
            N_("Injured: {players}"): lineup.injured,
            N_("Drafted: {players}"): [it.player for it in dealings if isinstance(it, Drafted)],
            N_("Bought out: {players}"): [it.player for it in dealings if isinstance(it, BoughtOut)],
        }
        return [
            say(phrase, players=say.players(it), power=lineup.power) for phrase, it in listed.items() if it
        ]

    def _rulings(self) -> Iterator[str]:
        """What the host changed or adjusted, and who came back."""
        for games, event in self._events:
            if isinstance(event, Adjusted | RuleChanged | Rejoined):
                if games:
                    phrase = N_("After game {number} · {text}")
                else:
                    phrase = N_("Before the first result · {text}")
                for line in event.tell(self._say, self._view.rules):
                    yield self._say(phrase, number=games, text=line.text)


def merged_view(view: View, merges: Merges) -> View:
    """With each person under the name that the records know them by."""
    names = zip(view.gms, merges.names(view.gms), strict=True)
    return view._replace(gms=tuple(gm._replace(name=name) for gm, name in names))


def _standings(boards: NightBoards) -> Grid:
    say, standings = boards.say, boards.standings
    stats = standings.columns("played", "wins", "losses", "goals_for", "goals_against")
    rows = []
    for rank, row in enumerate(standings.rows, start=1):
        gm = boards.view.gms[row.gm.seat]
        tags = {Term("tag", "through"): row.is_through, labels.BOT: not gm.is_a_person, labels.LEFT: gm.left}
        cells = [rank, gm.name, *(row.cells[it.stat] for it in stats)]
        mark = "through" if row.is_through else ""
        rows.append(GridRow(cells, row.gm, [say(tag) for tag, applies in tags.items() if applies], mark))
    columns = [*_rank_and_name(say), *(GridColumn(it.heading) for it in stats)]
    notes = [*boards.who_goes_through, *boards.stakes]
    key = N_("GP games played, W wins, L losses, GF goals for, GA goals against.")
    return Grid("standings", columns, rows, [say(key)], notes)


def _meetings(boards: NightBoards) -> Grid:
    ranked = list(enumerate((row.gm for row in boards.standings.rows), start=1))
    columns = [*_rank_and_name(boards.say), *(GridColumn(str(rank), gm=gm) for rank, gm in ranked)]
    rows = [
        GridRow([rank, gm.name, *met], gm)
        for (rank, gm), met in zip(ranked, head_to_head(boards.view), strict=True)
    ]
    key = N_("Season wins and losses of each row's GM against each column's.")
    return Grid("meetings", columns, rows, [boards.say(key)])


def _rank_and_name(say: Voice) -> list[GridColumn]:
    return [GridColumn("", Holds.RANK), GridColumn(say(labels.GM), Holds.NAME)]


def _series_box(board: SeriesBoard, say: Voice) -> Grid:
    headings = [*(str(at + 1) for at in range(len(board.games))), say(labels.WINS)]
    sides = [
        (it.gm, [*(game.goals[at] for game in board.games), it.wins]) for at, it in enumerate(board.sides)
    ]
    return _box(board.title, headings, sides, board.series.winner, [board.text])


def _box_scores(boards: NightBoards) -> list[Boxes]:
    """The last stage first. Playoff games are numbered within their series, and the rest as for `fix`."""
    say, met = boards.say, Counter[tuple[Stage, frozenset[Seat]]]()
    stages: defaultdict[Stage, list[Grid]] = defaultdict(list)
    games = [*(boards.finished(it.number) for it in boards.results), *boards.live]
    for number, board in enumerate(games, start=1):
        series = board.stage, frozenset(board.seats)
        met[series] += 1
        title = say(N_("Game {number}"), number=met[series] if board.stage.is_playoff else number)
        if board.winner is None:
            title = say(TAGGED, name=title, tag=say(N_("under way")))
        headings = [*(it.heading for it in board.columns), say(labels.TOTAL)]
        sides = [
            (it.gm, [*(column.cells[at] for column in board.columns), it.goals])
            for at, it in enumerate(board.sides)
        ]
        stages[board.stage].append(
            _box(title, headings, sides, board.winner, list(_cards_played(board, say)))
        )
    return [Boxes("boxes", stages[it], say(STAGE_NAMES[it])) for it in reversed(stages)]


def _box(
    title: str,
    headings: Sequence[str],
    sides: Sequence[tuple[Badge, Sequence[object]]],
    winner: Seat | None,
    notes: Sequence[str],
) -> Grid:
    rows = [GridRow([gm.name, *cells], gm, mark="won" if gm.seat == winner else "") for gm, cells in sides]
    return Grid("", [GridColumn(title, Holds.NAME), *map(GridColumn, headings)], rows, notes=notes)


def _cards_played(board: Scoreboard, say: Voice) -> Iterator[str]:
    for number, cards in enumerate([*(it.cards for it in board.periods), board.laid], start=1):
        for seat in board.seats:
            if titles := ", ".join(it.text for it in cards if it.seat == seat):
                yield say(N_("Period {number}, {gm}: {cards}"), number=number, gm=seat, cards=titles)
