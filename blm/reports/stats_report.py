"""The records of a winter, or of all time, as a document."""

from collections.abc import Iterator, Sequence

from blm.boards import labels
from blm.core.limits import MAX_GMS
from blm.core.phrases import N_, Phrase, Plural, Term
from blm.core.voice import Voice
from blm.reports.charts import points_race
from blm.reports.document import (
    GAME_COUNT,
    TAGGED,
    Document,
    Grid,
    GridColumn,
    GridRow,
    Highlights,
    Holds,
    Paragraphs,
    Section,
)
from blm.reports.highlights import tell_feats
from blm.reports.stats import Apart, Career, Points, Statistics

_APART_SHOWN = 10
_SPANS = {
    (False, False): N_("All time"),
    (True, False): N_("Since {since}"),
    (False, True): N_("Until {until}"),
    (True, True): N_("From {since} to {until}"),
}
NO_NIGHTS = N_("No games have been saved yet.")
_CUPS, _NIGHTS = Term("column", "Cups"), Term("column", "Nights")


def stats_report(totals: Statistics, say: Voice, *, narrow: bool = False) -> Document:
    """On a narrow screen the lesser figures give way, so that the names can still be read."""
    since, until = totals.span
    title = say(_SPANS[bool(since), bool(until)], since=since, until=until)
    if not totals.nights:
        nothing = N_("No games were played between those dates.") if since or until else NO_NIGHTS
        return Document(title, "", [say(nothing)], [])
    counts = [
        say(Plural("{n} night", "{n} nights"), n=totals.nights),
        say(GAME_COUNT, n=totals.games),
        say(Plural("{n} Cup won", "{n} Cups won"), n=totals.finished),
    ]
    return Document(title, "", [" · ".join(counts)], list(_sections(totals, say, narrow)))


def _sections(totals: Statistics, say: Voice, narrow: bool) -> Iterator[Section]:
    winter = totals.winter
    if race := points_race(winter):
        table = Plural("The table, after {n} league night", "The table, after {n} league nights")
        yield Section(say(table, n=len(winter.days)), [_table(totals, say, narrow)])
        yield Section(say(N_("The race")), [race])
    for title, nights in (
        (N_("Finals played alone (no points)"), winter.finals_alone),
        (N_("Nights with one person (no points)"), winter.solo_nights),
        (N_("Nights left before the playoffs (no points)"), winter.unfinished),
    ):
        if nights:
            yield Section(say(title), [Paragraphs(list(_apart(nights, say)))])
    figures = [labels.WINS, labels.LOSSES]
    if not narrow:
        figures += [labels.GOALS_FOR, labels.GOALS_AGAINST]
    yield Section(say(N_("Every night counted")), [_careers(totals, figures, say)])
    if records := tell_feats(totals.records, say):
        yield Section(say(N_("Records")), [Highlights(records)])
    yield Section(say(labels.HEAD_TO_HEAD), [_head_to_head(totals, MAX_GMS // 2 if narrow else MAX_GMS, say)])


def _table(totals: Statistics, say: Voice, narrow: bool) -> Grid:
    figures = (Term("column", "Points"), _NIGHTS, _CUPS, labels.WINS, labels.LOSSES)
    columns = [GridColumn("", Holds.RANK), *_columns([labels.GM], figures, say)]
    shown = 5 if narrow else None
    rows = [
        GridRow((rank, it.name, it.points, len(it.earned), it.cups, it.wins, it.losses)[:shown])
        for rank, it in totals.winter.table()
    ]
    points = {it.name.lower(): it.value for it in Points}
    scale = N_(
        "A league night gives {cup} points for the Cup, {final} for reaching the final, {semifinal} for a "
        "semi-final, or {played} for playing."
    )
    key = [say(scale, **points), say(N_("GMs level on points are ranked by Cups, then by season wins."))]
    return Grid("grid ranked", columns[:shown], rows, key)


def _apart(nights: Sequence[Apart], say: Voice) -> Iterator[str]:
    for number, day, gms, champion in reversed(nights[-_APART_SHOWN:]):
        if champion:
            phrase = N_("Night {number}, {date}: {names}. {gm} won the Cup.")
        else:
            phrase = N_("Night {number}, {date}: {names}. Not finished.")
        yield say(phrase, number=number, date=day, names=say.listing(gms), gm=champion)
    if (more := len(nights) - _APART_SHOWN) > 0:
        yield say(Plural("And {n} earlier night.", "And {n} earlier nights."), n=more)


def _careers(totals: Statistics, figures: Sequence[Phrase], say: Voice) -> Grid:
    columns = _columns([labels.GM], [_CUPS, Term("column", "Finals"), _NIGHTS, *figures], say)
    rows = [
        GridRow([_name(it, say), it.cups, it.finals, it.nights, *it.season[: len(figures)]])
        for it in totals.ranking()
    ]
    return Grid("grid", columns, rows, [say(N_("Wins, losses and goals are those of the regular seasons."))])


def _head_to_head(totals: Statistics, most: int, say: Voice) -> Grid:
    """One square table of those who have played the most nights, however many pairs have met."""
    everyone = totals.ranking()
    regulars = sorted(everyone, key=lambda it: (it.bot, -it.nights))[:most]
    names = [_name(it, say) for it in everyone if it in regulars]
    wins = {}
    for gm, opponent, record in totals.rivalries():
        pair = _name(gm, say), _name(opponent, say)
        wins[pair], wins[pair[::-1]] = record.wins, record.losses
    columns = [GridColumn("", Holds.RANK), *_columns([labels.GM], [], say)]
    columns += (GridColumn(str(rank)) for rank in range(1, len(names) + 1))
    rows = [
        GridRow([rank, name, *(wins.get((name, other), "·") for other in names)])
        for rank, name in enumerate(names, start=1)
    ]
    key = [say(N_("The games that each row's GM has won against each column's, playoffs too."))]
    if len(everyone) > most:
        key.append(say(N_("These are the {most} who have played the most nights."), most=most))
    return Grid("meetings", columns, rows, key)


def _columns(names: Sequence[Phrase], figures: Sequence[Phrase], say: Voice) -> list[GridColumn]:
    return [*(GridColumn(say(it), Holds.NAME) for it in names), *(GridColumn(say(it)) for it in figures)]


def _name(career: Career, say: Voice) -> str:
    return say(TAGGED, name=career.name, tag=say(labels.BOT)) if career.bot else career.name
