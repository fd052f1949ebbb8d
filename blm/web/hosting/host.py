"""The host's page: the way in, the night under way, and going from one night to the next.

During a night it is drawn from the host's actions, which name no secret card.
"""

from collections.abc import Iterable
from http import HTTPStatus
from typing import NamedTuple

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse, JSONResponse, RedirectResponse, StreamingResponse

from blm.boards import situation
from blm.boards.explain import explain_on_a_page
from blm.boards.night import NightBoards
from blm.boards.waiting import unready_text
from blm.core.actions import Action, Panel, Place, panels_of
from blm.core.phrases import N_
from blm.core.problems import Refusal
from blm.core.seats import Seat
from blm.core.voice import Voice
from blm.evening.evening import plan_like
from blm.night.agenda import Decision, Kind
from blm.table.fixes import consequences, fix_actions
from blm.table.roles import HOST
from blm.table.scorebook import Dispute
from blm.table.snapshot import Snapshot
from blm.table.table import Table
from blm.web import streams
from blm.web.guards import SAFE_HEADERS, Audience, not_the_host
from blm.web.hosting.forms import Posted, done, drawn
from blm.web.hosting.lobby import draw_lobby_host
from blm.web.streams import Drawn
from blm.web.visitors import Client, Requesting, Visitor, make_host

_LINES_OF_NEWS = 5
_ON_A_SEATS_PAGE = ("play", "trade", "roster")
"""These need a phone's layout, which the host can open for anyone who plays on their device."""
router = APIRouter()


class Pending(NamedTuple):
    """One thing that the night is waiting for, with what the host can do about it."""

    key: str
    score: str
    text: str
    panels: list[Panel]
    hands: list[Seat]
    """Those of its people who play on the host's device."""


class Disputed(NamedTuple):
    """A game that has been entered with two scores."""

    text: str
    keep: Action
    change: Action
    effects: list[str]
    """What else taking the second score would do."""


def draw_night_host(client: Client, visitor: Visitor) -> Drawn:
    served, night = visitor.served, client.site.evening.night
    with served.table.locked():
        seen, say = served.table.snapshot(HOST), visitor.voice
        boards = served.boards(say.naming(()))
        news = served.broadcast.play_by_play(say.lang, _LINES_OF_NEWS, in_full=True)
        disputes = [_disputed(it, served.table, say) for it in seen.disputes]
    view, latecomers = seen.view, night and night.latecomers
    knocks = [(it, latecomers.seat_named(it.name)) for it in latecomers.knocks] if latecomers else []
    actions = [it for it in seen.actions if it.verb not in _ON_A_SEATS_PAGE]
    personal = [it for it in actions if it.place is not Place.NEXT]
    return drawn(
        "night_host",
        f"night {served.number}",
        say,
        client=client,
        number=served.number,
        join_url=f"{served.url}play",
        seen=seen,
        view=view,
        boards=boards,
        knocks=knocks,
        disputes=disputes,
        news=news,
        rematch=view.champion is not None and plan_like(view, served.number, client.site.evening.archive),
        on_phones=[view.names[seat] for seat in view.people if seat in seen.claimed],
        pending=[_pending(it, seen, boards) for it in seen.awaited],
        fixes=panels_of(fix_actions(view)),
        for_the_table={it: _panels(a for a in actions if a.place is it and not a.seats) for it in Place},
        for_a_seat=[
            _panels(it for it in personal if it.seats[:1] == (seat,)) for seat in range(len(view.gms))
        ],
    )


def _panels(actions: Iterable[Action]) -> list[Panel]:
    """Those with no heading come last, and so share one row."""
    return panels_of(sorted(actions, key=lambda action: action.heading is None))


def _disputed(dispute: Dispute, table: Table, say: Voice) -> Disputed:
    keep, change = dispute.keep(say.names), dispute.change(say.names)
    try:
        effects = list(map(say, consequences(table.plan_fix(dispute.entered.number, dispute.result))))
    except Refusal as refusal:
        change, effects = change._replace(closed=refusal), []
    return Disputed(dispute.describe(say), keep, change, effects)


def _pending(decision: Decision, seen: Snapshot, boards: NightBoards) -> Pending:
    view, say, pair = seen.view, boards.say, decision.game
    game, involved = view.game_of(pair[0]) if pair else None, set(pair or decision.seats)
    involved.update(seen.waited_for(decision))
    actions = [it for it in seen.actions if it.place is Place.NEXT and it.seats and set(it.seats) <= involved]
    text = situation.awaited_text(decision, say)
    if decision.held:
        text = explain_on_a_page(decision.held, say)
    elif not game and actions and actions[0].closed:
        text = f"{text}. {explain_on_a_page(actions[0].closed, say)}"
    elif pair and seen.claimed and (unready := unready_text(seen, say, pair)):
        text = f"{text}. {unready}"
    score = boards.game_of(game.seats).score_line(say) if game else ""
    has_a_choice = decision.kind in (Kind.CARD, Kind.PICK) or (decision.kind is Kind.GAME and pair)
    choosing = dict.fromkeys([*decision.seats, *seen.waited_for(decision)]) if has_a_choice else ()
    hands = [it for it in choosing if it in seen.on_the_hosts_device]
    return Pending(f"{pair} {game and len(game.periods)}", score, text, panels_of(actions), hands)


@router.get("/host/enter", tags=[Audience.ROOM])
def enter(client: Requesting, key: str = "") -> Response:
    """The link is spent for a key in a cookie, so it is of no use to anyone who has seen it."""
    keys = client.site.evening.keys
    has_the_link = keys.spend(key)
    if client.is_host:
        held: str | None = client.host_key
    else:
        held = keys.issue() if has_the_link else keys.take_up(client.phones)
    if held is None:
        raise not_the_host()
    response = RedirectResponse("/host", HTTPStatus.SEE_OTHER, SAFE_HEADERS)
    make_host(held, response)
    return response


@router.get("/host", tags=[Audience.HOST])
def host_page(client: Requesting) -> HTMLResponse:
    return streams.page(client, _draw(client))


@router.get("/api/host/events", tags=[Audience.HOST])
async def host_events(request: Request, client: Requesting) -> StreamingResponse:
    return streams.stream(request, client, _draw)


def _draw(client: Client) -> Drawn:
    if not client.is_host:  # The key was cancelled under an open stream.
        return Drawn("hosting", "shut out", "")
    if visitor := client.visit():
        return draw_night_host(client, visitor)
    return draw_lobby_host(client)


# The host's devices


@router.post("/api/host/invite", tags=[Audience.HOST])
def invite_phone(client: Requesting, form: Posted) -> JSONResponse:
    evening, name = client.site.evening, form.text("name")
    if not (phone := evening.phone_of(name)):
        raise Refusal("has-no-phone", N_("{name} is not on a phone."), name=name)
    evening.keys.invite(phone)
    client.site.wake()
    return done(
        Voice(client.lang)(N_("The phone of {name} now shows the way to the host's page."), name=name)
    )


@router.post("/api/host/only-here", tags=[Audience.HOST])
def host_only_here(client: Requesting, form: Posted) -> JSONResponse:
    response = done(Voice(client.lang)(N_("Other devices and earlier links no longer open the host's page.")))
    make_host(client.site.evening.keys.issue(alone=True), response)
    client.site.wake()
    return response


# From night to night


@router.post("/api/host/start", tags=[Audience.HOST])
def start(client: Requesting, form: Posted) -> JSONResponse:
    client.site.evening.start()
    return done()


@router.post("/api/host/same-again", tags=[Audience.HOST])
def same_again(client: Requesting, form: Posted) -> JSONResponse:
    client.site.evening.same_again(form.number("night"))
    return done()


@router.post("/api/host/carry-on", tags=[Audience.HOST])
def carry_on(client: Requesting, form: Posted) -> JSONResponse:
    client.site.evening.carry_on(form.number("night"))
    return done(go="/host")


@router.post("/api/host/rematch", tags=[Audience.HOST])
def rematch(client: Requesting, form: Posted) -> JSONResponse:
    client.site.evening.rematch()
    return done()


@router.post("/api/host/to-lobby", tags=[Audience.HOST])
def to_lobby(client: Requesting, form: Posted) -> JSONResponse:
    evening = client.site.evening
    if evening.require_night().table.view().champion is None:
        form.require_yes(
            N_("Go back to the lobby? This night stays saved, and you can carry on with it later.")
        )
    evening.back_to_lobby()
    return done()
