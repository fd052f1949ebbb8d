"""A night's report and the winter's table, with merged names counted as one."""

from typing import TYPE_CHECKING

from blm.core.merges import Merges
from blm.core.phrases import N_
from blm.core.voice import Voice
from blm.night.outline import Outline
from blm.reports import Format, render
from blm.reports.dates import ALL_DAYS, Span
from blm.reports.stats import Dated, Statistics, totals_of
from blm.saves.people import merges_in
from blm.table.calls import Calls

if TYPE_CHECKING:
    from blm.saves.archive import Archive, Listing, Opened


def night_title(listing: "Listing", voice: Voice) -> str:
    return voice(N_("Night {number}, {date}"), number=listing.number, date=f"{listing.started:%Y-%m-%d}")


def night_report(archive: "Archive", night: "Opened", format: Format, voice: Voice) -> str:
    title, calls = night_title(night.listing, voice), Calls.from_notes(night.notes)
    return render(format, night.record, title, voice, merges_in(archive), calls)


def listings(archive: "Archive", *, deleted: bool = False) -> list["Listing"]:
    """The saved nights, the one played last first, under the names that the records use."""
    merges = merges_in(archive)
    nights = {
        it.number: _merged(night, merges) for it, night in archive.outlines(deleted=deleted, quietly=True)
    }
    listed = []
    for listing in archive.listings(deleted=deleted):
        if night := nights.get(listing.number):
            champion = None if night.champion is None else night.names[night.champion]
            listing = listing._replace(gms=night.names, champion=champion)
        listed.append(listing)
    return listed


def totals(archive: "Archive", span: Span = ALL_DAYS) -> Statistics:
    """For `blm.reports.render_stats`."""
    merges = merges_in(archive)
    nights = (Dated(it.number, it.started.date(), _merged(night, merges)) for it, night in archive.outlines())
    return totals_of(nights, span)


def _merged(night: Outline, merges: Merges) -> Outline:
    if not merges.made:
        return night
    names = zip(night.gms, merges.names(night.gms), strict=True)
    return night._replace(gms=tuple(gm._replace(name=name) for gm, name in names))
