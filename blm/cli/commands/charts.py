"""The simulator's findings as bar charts, with a column for each set of rules."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import repeat

from rich.cells import cell_len
from rich.text import Text

from blm.cards.deck import Deck
from blm.cards.titles import card_title
from blm.cli.terminal import Terminal
from blm.cli.words import simulation
from blm.core.voice import Voice, printable
from blm.season.ties import PLACES
from blm.sim.nights import BIG_LEAD, Findings, Row, Topic
from blm.sim.sampling import Estimate

Column = Sequence[Estimate | None]
"""One set of rules' figures, row by row; None where it has no such row."""

_COLUMNS = {"A": "cyan", "B": "magenta"}
_GAP = "  "
_USUAL_LABEL = 22
_USUAL_VALUE = len("100%")
_SHORTEST_BAR = 4
_LONGEST_BAR = 30


def show_findings(terminal: Terminal, found: Sequence[Findings], decks: Sequence[Deck]) -> None:
    for topic in Topic:
        rows = list(dict.fromkeys(row for findings in found for row in findings[topic]))
        if not rows:
            continue
        if all(isinstance(row, int) for row in rows):
            rows.sort()
        terminal.write("")
        terminal.write(terminal.voice(simulation.TOPICS[topic]), "bold cyan")
        names = [_label(topic, row, decks, terminal.voice) for row in rows]
        for line in _chart(terminal, topic, names, [[it[topic].get(row) for row in rows] for it in found]):
            line.rstrip()
            terminal.show(line)
    terminal.write(terminal.voice(simulation.CARD_METHOD), "dim")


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
    say = simulation.amount_figure if topic is Topic.GAMES else simulation.share_figure
    figures = [say(it, voice) if it else simulation.Figure("–", "") for it in column]
    width = max(_USUAL_VALUE, *(len(it.value) for it in figures))
    return [Text.assemble(it.value.rjust(width), " ", (it.range, "dim")) for it in figures]


def _padded(text: Text, width: int) -> Text:
    return text + " " * (width - text.cell_len)


def _label(topic: Topic, row: Row, decks: Sequence[Deck], voice: Voice) -> str:
    match topic, row:
        case Topic.CARDS, str(card):
            return printable(card_title(next(deck[card] for deck in decks if card in deck), voice))
        case _, str(name):
            return voice(simulation.NAMED_ROWS[name])
        case Topic.SEED, int(place):
            return voice(PLACES[place])
        case Topic.SEAT, _:
            return voice(simulation.SEAT, number=row)
        case Topic.POWER, _:
            return voice(simulation.BIG_LEAD if row == BIG_LEAD else simulation.LEAD, number=row)
    low, high = row if isinstance(row, tuple) else (row, row)
    return (
        voice(simulation.GAME_COUNT, n=low)
        if low == high
        else voice(simulation.GAME_SPAN, low=low, high=high)
    )
