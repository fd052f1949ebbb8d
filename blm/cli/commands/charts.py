"""The simulator's findings as figures and bar charts, with a column for each set of rules."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import repeat
from typing import NamedTuple

from rich.cells import cell_len
from rich.text import Text

from blm.boards import labels
from blm.cards.deck import Deck
from blm.cards.titles import card_title
from blm.cli.terminal import Terminal
from blm.core.phrases import N_, Plural
from blm.core.voice import Voice, printable
from blm.season.ties import PLACES
from blm.sim.nights import BIG_LEAD, Findings, Row, Topic
from blm.sim.sampling import Estimate

# By the names that topics and rows have in the JSON.
_TOPICS = {
    "games_per_night": N_("Games in a night"),
    "night_lengths": N_("Nights, by their number of games"),
    "managing": N_("How much there is to do"),
    "purchases": N_("What GMs buy from the league"),
    "cup_by_opening_roster": N_("Who wins the Cup, by opening roster"),
    "second_place": N_("Ties for second place"),
    "cup_by_seed": N_("Who wins the Cup, by place in the season"),
    "cup_by_seat": N_("Who wins the Cup, by seat"),
    "cup_by_power_lead": N_("How often the stronger finalist wins the Cup"),
    "semifinal_games": N_("Length of a semi-final"),
    "final_games": N_("Length of the final"),
    "overtime": N_("Games that go to overtime"),
    "card_worth": N_("What each card adds to the chance of winning a game"),
}
_CARD_METHOD = N_(
    "Each night's finalists play the same game twice, with the same dice and the smaller hand of the "
    "redeal each: once as dealt, and once with that card added to one hand."
)
_NAMED_ROWS = {
    "median": N_("a usual night"),
    "long": N_("a long night (1 in 10)"),
    "mean": N_("on average"),
    "season": N_("in the season"),
    "playoffs": N_("in the playoffs"),
    "in-a-game": N_("season spent in a game"),
    "drafts-that-improve": N_("drafts that add power"),
    "two-things-to-buy": N_("rounds with two things to buy"),
    "players": N_("players"),
    "cards": N_("secret cards"),
    "training": N_("training"),
    "no-card": N_("GMs with no card to play"),
    "weakest": N_("the weakest"),
    "strongest": N_("the strongest"),
    "tied": N_("nights with a tie"),
    "head-to-head": N_("settled head to head"),
    "goals": N_("settled on goals"),
    "game": N_("two play one game"),
    "play-on": N_("three or more play on"),
}

Column = Sequence[Estimate | None]
"""One set of rules' figures, row by row; None where it has no such row."""

_COLUMNS = {"A": "cyan", "B": "magenta"}
_GAP = "  "
_USUAL_LABEL = 22
_USUAL_VALUE = len("100%")
_SHORTEST_BAR = 4
_LONGEST_BAR = 30

_RANGE = N_("({low}–{high})")
_RANGE_FROM_BELOW_ZERO = N_("({low} to {high})")
_DECIMAL = N_("{whole}.{tenths}")


def show_findings(terminal: Terminal, found: Sequence[Findings], decks: Sequence[Deck]) -> None:
    for topic in Topic:
        rows = list(dict.fromkeys(row for findings in found for row in findings[topic]))
        if not rows:
            continue
        if all(isinstance(row, int) for row in rows):
            rows.sort()
        terminal.write("")
        terminal.write(terminal.voice(_TOPICS[topic]), "bold cyan")
        names = [_label(topic, row, decks, terminal.voice) for row in rows]
        for line in _chart(terminal, topic, names, [[it[topic].get(row) for row in rows] for it in found]):
            line.rstrip()
            terminal.show(line)
    terminal.write(terminal.voice(_CARD_METHOD), "dim")


def _chart(terminal: Terminal, topic: Topic, names: list[str], columns: Sequence[Column]) -> Iterator[Text]:
    """Side by side if the bars fit, and else one under the other. The figures always stay whole."""
    figures = [_figures(topic, column, terminal.voice) for column in columns]
    figure_width = max(it.cell_len for column in figures for it in column)
    least = figure_width + (0 if topic is Topic.GAMES else 1 + _SHORTEST_BAR)
    width, count = terminal.console.width, len(columns)
    longest = max(map(cell_len, names))
    # The usual width first, so that charts line up with each other where there is room.
    fitting = [
        it for it in (max(longest, _USUAL_LABEL), longest) if it + count * (len(_GAP) + least) <= width
    ]
    letters = [Text(letter, colour) for letter, colour in _COLUMNS.items()] if count > 1 else [Text()]
    cell_width = (width - fitting[0]) // count - len(_GAP) if fitting else width - len(f"{_GAP}A ")
    cell_width = min(cell_width, figure_width + 1 + _LONGEST_BAR)
    room = 0 if topic is Topic.GAMES else cell_width - figure_width - 1
    tallest = max(it.value for column in columns for it in column if it)
    block = "#" if terminal.console.options.ascii_only else "█"

    def cells(row: int) -> Iterator[Text]:
        for column, said, colour in zip(columns, figures, _COLUMNS.values(), strict=False):
            estimate = column[row]
            length = round(room * estimate.value / tallest) if estimate and min(room, tallest) > 0 else 0
            yield Text.assemble(_padded(said[row], figure_width), " ", (block * length, colour))

    def across(label: str, parts: Iterable[Text]) -> Text:
        return Text(_GAP).join([_padded(Text(label), fitting[0]), *(_padded(it, cell_width) for it in parts)])

    if fitting and count > 1:
        yield across("", letters)
    for row, name in enumerate(names):
        if fitting:
            yield across(name, cells(row))
        else:
            yield Text(name)
            yield from (
                Text.assemble(_GAP, *it) for it in zip(letters, repeat(" "), cells(row), strict=False)
            )


def _figures(topic: Topic, column: Column, voice: Voice) -> list[Text]:
    say = amount_figure if topic is Topic.GAMES else share_figure
    figures = [say(it, voice) if it else Figure("–", "") for it in column]
    width = max(_USUAL_VALUE, *(len(it.value) for it in figures))
    return [Text.assemble(it.value.rjust(width), " ", (it.range, "dim")) for it in figures]


def _padded(text: Text, width: int) -> Text:
    return text + " " * (width - text.cell_len)


def _label(topic: Topic, row: Row, decks: Sequence[Deck], voice: Voice) -> str:
    match topic, row:
        case Topic.CARDS, str(card):
            return printable(card_title(next(deck[card] for deck in decks if card in deck), voice))
        case _, str(name):
            return voice(_NAMED_ROWS[name])
        case Topic.SEED, int(place):
            return voice(PLACES[place])
        case Topic.SEAT, _:
            return voice(N_("seat {number}"), number=row)
        case Topic.POWER, _:
            return voice(
                N_("{number} or more ahead") if row == BIG_LEAD else N_("{number} ahead in power"), number=row
            )
    low, high = row if isinstance(row, tuple) else (row, row)
    return (
        voice(Plural("{n} game", "{n} games"), n=low)
        if low == high
        else voice(N_("{low} to {high} games"), low=low, high=high)
    )


class Figure(NamedTuple):
    """In two parts, so that a column of them can line up."""

    value: str
    range: str


def share_figure(estimate: tuple[float, float, float], voice: Voice, *, tenths: bool = False) -> Figure:
    value, low, high = (_number(100 * it, tenths, voice) for it in estimate)
    phrase = _RANGE_FROM_BELOW_ZERO if low.startswith("-") else _RANGE
    return Figure(voice(labels.PERCENT, percent=value), voice(phrase, low=low, high=high))


def amount_figure(estimate: tuple[float, float, float], voice: Voice) -> Figure:
    tenths = any(it != round(it) for it in estimate)
    value, low, high = (_number(it, tenths, voice) for it in estimate)
    return Figure(value, voice(_RANGE, low=low, high=high))


def _number(value: float, tenths: bool, voice: Voice) -> str:
    if not tenths:
        return str(round(value))
    whole, tenth = f"{value:.1f}".split(".")
    return voice(_DECIMAL, whole=whole, tenths=tenth)
