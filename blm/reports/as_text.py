"""The report as plain text, to read in a terminal or paste into a message."""

from rich.cells import cell_len, set_cell_size

from blm.boards import labels
from blm.reports import words
from blm.reports.boxes import Box
from blm.reports.plain import PlainPage
from blm.reports.report import Report

_WIDTH = 80


def as_text(report: Report) -> str:
    page, say = PlainPage(_WIDTH), report.voice
    page.heading(report.title, "=")
    page.say(report.headline, *report.lead)
    if report.standings:
        _standings(page, report)
    if report.bracket:
        page.heading(say(words.PLAYOFFS))
        _boxes(page, report.bracket, report)
    if report.highlights:
        page.heading(say(words.HIGHLIGHTS))
        page.say(*(say(words.TITLED, title=title, text=text) for title, text in report.highlights))
    _managing(page, report)
    for stretch in report.stretches:
        page.heading(say(words.TITLED, title=say(words.BOX_SCORES), text=stretch.title))
        _boxes(page, stretch.boxes, report)
    if report.last_words:
        page.heading(say(words.LAST_WORDS))
        page.say(*report.last_words)
    if report.taken_back:
        page.heading(say(words.CORRECTIONS))
        page.say(*report.taken_back)
    return str(page)


def _standings(page: PlainPage, report: Report) -> None:
    say, names = report.voice, report.view.names
    ranked = list(enumerate(report.standings, start=1))
    page.heading(say(labels.STANDINGS))
    page.table(
        ["", say(labels.GM), *report.columns, ""],
        ([rank, names[it.seat], *it.figures, ", ".join(it.tags)] for rank, it in ranked),
        names=[1, len(report.columns) + 2],
    )
    if report.places:
        page.gap()
        page.say(*report.places)
    if report.view.standings.games:
        page.heading(say(labels.HEAD_TO_HEAD))
        page.say(say(words.HEAD_TO_HEAD_KEY))
        page.table(
            ["", say(labels.GM), *(str(rank) for rank, _ in ranked)],
            ([rank, names[it.seat], *(met or "." for met in it.against)] for rank, it in ranked),
            names=[1],
        )


def _managing(page: PlainPage, report: Report) -> None:
    managing = report.managing
    if managing.trades:
        page.heading(report.voice(words.TRADES))
        page.say(*managing.trades)
    if managing.teams:
        page.heading(managing.teams_title)
    for seat, lines in managing.teams:
        page.say(report.view.names[seat])
        page.say(*lines, indent=2)


def _boxes(page: PlainPage, boxes: list[Box], report: Report) -> None:
    names = report.view.names
    # One width for them all, so that the figures line up down the page.
    width = max(cell_len(text) for box in boxes for text in (box.title, *(names[seat] for seat in box.seats)))
    for box in boxes:
        if box is not boxes[0]:
            page.gap()
        page.table(
            [set_cell_size(box.title, width), *(column.heading for column in box.columns)],
            (
                [names[seat], *(column.figures[side] for column in box.columns)]
                for side, seat in enumerate(box.seats)
            ),
            names=[0],
        )
        page.say(*box.notes, indent=2)
