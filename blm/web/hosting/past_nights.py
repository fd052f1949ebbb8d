"""Past nights and the records: everyone reads them, and the host tidies them."""

import re
from datetime import date
from http import HTTPStatus
from pathlib import Path
from tempfile import TemporaryDirectory

from fastapi import APIRouter, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import HTMLResponse, JSONResponse

from blm.boards.explain import explain_on_a_page
from blm.core.limits import MAX_UPLOAD_BYTES
from blm.core.phrases import N_
from blm.core.problems import Problem
from blm.core.voice import Sentence, Voice
from blm.evening.evening import night_not_over
from blm.files.export import scenario_text
from blm.reports import Format, StatsFormat, render_stats
from blm.reports.dates import read_span
from blm.saves import people
from blm.saves.archive import Archive, Undeleted, night_under_way
from blm.saves.faults import FileFault
from blm.saves.importing import import_file
from blm.saves.records import listings, night_report, night_title, totals
from blm.web import streams
from blm.web.drawing import dialog
from blm.web.guards import SAFE_HEADERS, Audience, Rejected, read_body
from blm.web.hosting.forms import Posted, attachment, done, drawn
from blm.web.streams import Drawn
from blm.web.visitors import Client, Requesting

router = APIRouter()
_PICKED = re.compile(r"\d{4}-\d\d-\d\d")
"""A date as the form's own fields send it."""

# A report is one file, with its styles inside it.
_REPORT_HEADERS = SAFE_HEADERS | {
    "Content-Security-Policy": f"{SAFE_HEADERS['Content-Security-Policy']}; style-src 'self' 'unsafe-inline'"
}


@router.get("/nights", tags=[Audience.ROOM])
def past_nights(client: Requesting) -> HTMLResponse:
    return streams.page(client, _draw(client))


@router.get("/nights/{number}", tags=[Audience.ROOM])
def report(client: Requesting, number: int, download: bool = False) -> Response:
    archive, say = client.site.evening.archive, Voice(client.lang)
    night = archive.open(number)
    page = night_report(archive, night, Format.HTML, say)
    if download:
        return attachment(page, f"night-{number}.html")
    return _with_tools(page, client, recap=night_report(archive, night, Format.RECAP, say), span=None)


@router.get("/records", tags=[Audience.ROOM])
def records(client: Requesting, since: str = "", until: str = "", download: bool = False) -> Response:
    if _PICKED.fullmatch(since) and _PICKED.fullmatch(until):
        since, until = sorted([since, until])  # The page's heading then says which way they were read.
    span = read_span(since or None, until or None, date.today())
    page = render_stats(StatsFormat.HTML, totals(client.site.evening.archive, span), Voice(client.lang))
    return attachment(page, "records.html") if download else _with_tools(page, client, recap="", span=span)


def _draw(client: Client) -> Drawn:
    say, damage = Voice(client.lang), list[Problem]()
    archive = Archive(client.site.evening.archive.path, warn=damage.append)
    is_damaged = client.is_host and archive.backups.is_needed()
    try:
        facts = {"nights": listings(archive)} | (_hosts_facts(archive) if client.is_host else {})
    except FileFault:
        if not is_damaged:
            raise
        return drawn("damaged", "past nights", say, client=client)
    return drawn(
        "past_nights",
        "past nights",
        say,
        client=client,
        under_way=client.site.evening.night,
        is_damaged=is_damaged,
        damage=list(dict.fromkeys(explain_on_a_page(it, say) for it in damage)),
        **facts,
    )


def _hosts_facts(archive: Archive) -> dict[str, object]:
    known = people.People.of(archive)
    return {
        "deleted": listings(archive, deleted=True),
        "people": sorted(known.names, key=str.casefold),
        "merges": known.merges().made,
        "MERGED": people.MERGED,
    }


def _with_tools(page: str, client: Client, **facts: object) -> HTMLResponse:
    """The very page that can be sent round, under a bar with the way back."""
    tools = drawn("report_tools", "", Voice(client.lang), client=client, **facts).content
    return HTMLResponse(page.replace("<body>", f"<body>{tools}", 1), headers=_REPORT_HEADERS)


# Tidying


@router.get("/host/nights/{number}/export", tags=[Audience.HOST])
def export(client: Requesting, number: int) -> Response:
    night = client.site.evening.archive.open(number)
    if night.view.champion is None:  # It would give away every hand.
        raise night_not_over()
    title = night_title(night.listing, Voice())
    return attachment(scenario_text(night.record.replay(), title), f"night-{number}.toml")


@router.post("/api/host/nights/delete", tags=[Audience.HOST])
def delete(client: Requesting, form: Posted) -> JSONResponse:
    number, say = form.number("night"), Voice(client.lang)
    if number == _on_the_table(client):
        raise night_under_way()
    form.require_yes(
        Sentence(N_("Take night {number} out of the list and the records?"), number=number),
        N_("You can restore it from this page."),
    )
    client.site.evening.delete(number)
    return _tidied(client, say(N_("Night {number} is out of the list and the records."), number=number))


@router.post("/api/host/nights/restore", tags=[Audience.HOST])
def restore(client: Requesting, form: Posted) -> JSONResponse:
    """With no night, the file is restored from its backup."""
    restored = client.site.evening.restore(form.number("night") if "night" in form.fields else None)
    say = Voice(client.lang)
    if isinstance(restored, Undeleted):
        return _tidied(client, " ".join(restored.lines(say)))
    title, lines = say(N_("Restored")), list(restored.lines(say))
    return _tidied(client, "", question=dialog(say, [title, *lines]))


@router.post("/api/host/nights/merge", tags=[Audience.HOST])
def merge(client: Requesting, form: Posted) -> JSONResponse:
    merged = people.merge(client.site.evening.archive, form.text("old"), form.text("new"))
    return _tidied(client, Voice(client.lang)(people.MERGED, **merged._asdict()))


@router.post("/api/host/nights/unmerge", tags=[Audience.HOST])
def unmerge(client: Requesting, form: Posted) -> JSONResponse:
    undone = people.unmerge(client.site.evening.archive, form.text("old"))
    return _tidied(client, Voice(client.lang)(people.SEPARATED, **undone._asdict()))


@router.post("/api/host/nights/import", tags=[Audience.HOST])
async def import_nights(request: Request, client: Requesting, replace: bool = False) -> JSONResponse:
    too_long = Rejected(
        HTTPStatus.REQUEST_ENTITY_TOO_LARGE,
        "upload-too-long",
        N_("A file sent from the browser is at most {limit} MB. Ask its host for one night at a time."),
        limit=MAX_UPLOAD_BYTES // 2**20,
    )
    data = await read_body(request, "application/octet-stream", MAX_UPLOAD_BYTES, too_long)
    return await run_in_threadpool(_import, client, data, replace)


def _import(client: Client, data: bytes, replace: bool) -> JSONResponse:
    archive, say = client.site.evening.archive, Voice(client.lang)
    with TemporaryDirectory() as folder:
        path = Path(folder, "upload")
        path.write_bytes(data)
        imported = import_file(archive, path, replace=replace, in_use=_on_the_table(client))
    *lines, total = imported.lines(people.merges_in(archive), say)
    said = drawn("imported", "", say, title=total, lines=lines, differs=imported.differs).content
    return _tidied(client, "", question=said)


def _on_the_table(client: Client) -> int | None:
    night = client.site.evening.night
    return night.number if night else None


def _tidied(client: Client, message: str, **more: object) -> JSONResponse:
    client.site.wake()  # The lobby's "same as last time" may be another night now.
    return done(message, content=_draw(client).content, **more)
