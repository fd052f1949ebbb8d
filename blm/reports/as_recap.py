"""The night in six lines at most, to paste into the group's chat."""

from blm.core.rules import STAGE_NAMES, Stage
from blm.reports import words
from blm.reports.report import Report

_LINES = 6


def as_recap(report: Report) -> str:
    say, view = report.voice, report.view
    records = view.standings.records
    table = ", ".join(
        f"{view.names[it.seat]} {records[it.seat].wins}–{records[it.seat].losses}" for it in report.standings
    )
    counts = {
        words.GAME_COUNT: len(view.games),
        words.TRADE_COUNT: len(report.managing.trades),
        words.DRAFT_COUNT: report.managing.drafts,
    }
    lines = [report.title, report.headline]
    # The final's series, or until there is one, both semi-finals.
    lines += [box.notes[0] for box in report.bracket[2:] or report.bracket]
    if view.standings.games:
        lines.append(say(words.TITLED, title=say(STAGE_NAMES[Stage.SEASON]), text=table))
    highlights = [say(words.TITLED, title=title, text=text) for title, text in report.highlights]
    lines += highlights[: _LINES - 1 - len(lines)]
    lines.append(" · ".join(say(it, n=n) for it, n in counts.items() if n or it is words.GAME_COUNT))
    return "".join(f"{line}\n" for line in lines)
