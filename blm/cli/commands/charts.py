"""The simulator's findings as bar charts, with a column for each set of rules."""

from collections.abc import Sequence
from string import ascii_uppercase

from rich.cells import cell_len
from rich.table import Table
from rich.text import Text

from blm.cards.deck import Deck
from blm.cli.terminal import Terminal
from blm.sim.estimates import Estimate
from blm.sim.findings import Findings, Row, Topic
from blm.sim.nights import BIG_LEAD
from blm.text import labels, simulation
from blm.text.cards import card_title
from blm.text.voice import Voice, printable

_COLOURS = ("cyan", "magenta")
_GAP = 2
_SHORTEST_LABEL = 8
_LONGEST_LABEL = 24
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
        terminal.show(_chart(terminal, topic, names, [[it[topic].get(row) for row in rows] for it in found]))
    terminal.write(terminal.voice(simulation.CARD_METHOD), "dim")


def _chart(terminal: Terminal, topic: Topic, names: list[str], columns: list[list[Estimate | None]]) -> Table:
    """When room is short the bars go first, then the labels fold: the figures always stay whole."""
    say = simulation.amount_text if topic is Topic.GAMES else simulation.share_text
    figures = [[say(it, terminal.voice) if it else "–" for it in column] for column in columns]
    figure_width = max(cell_len(figure) for column in figures for figure in column)
    room = terminal.console.width - len(columns) * (figure_width + _GAP)
    label_width = max(_SHORTEST_LABEL, min(_LONGEST_LABEL, room))
    bar_width = min(_LONGEST_BAR, (room - label_width) // len(columns) - 1)
    block = "#" if terminal.console.options.ascii_only else "█"
    tallest = max(it.value for column in columns for it in column if it) or 1

    def cell(estimate: Estimate | None, figure: str, colour: str) -> Text:
        if topic is Topic.GAMES or bar_width < _SHORTEST_BAR:
            return Text(figure)
        bar = block * round(bar_width * estimate.value / tallest) if estimate else ""
        return Text.assemble(figure.rjust(figure_width), " ", (bar.ljust(bar_width), colour))

    table = Table(box=None, pad_edge=False, show_header=len(columns) > 1)
    table.add_column(width=label_width, overflow="fold")
    for letter, colour, _ in zip(ascii_uppercase, _COLOURS, columns, strict=False):
        table.add_column(Text(letter, colour), no_wrap=True)
    for at, name in enumerate(names):
        cells = (
            cell(it[at], said[at], colour)
            for it, said, colour in zip(columns, figures, _COLOURS, strict=False)
        )
        table.add_row(Text(name), *cells)
    return table


def _label(topic: Topic, row: Row, decks: Sequence[Deck], voice: Voice) -> str:
    match topic, row:
        case Topic.CARDS, str(card):
            return printable(card_title(next(deck[card] for deck in decks if card in deck), voice))
        case _, str(name):
            return voice(simulation.NAMED_ROWS[name])
        case Topic.SEED, int(place):
            return voice(labels.PLACES[place])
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
