"""The host's page during a night. It is drawn from the host's agenda, which holds no secret card."""

from dataclasses import replace
from typing import NamedTuple, TypeVar

from fastapi import APIRouter
from fastapi.responses import JSONResponse

from blm.core.limits import MAX_ADJUSTED_MONEY, MAX_SCORE
from blm.core.phrases import N_
from blm.core.players import Player, Position
from blm.core.problems import Refusal
from blm.core.seats import LEVELS, Level, Pair, Seat
from blm.core.voice import Voice
from blm.files.teams import teams_of
from blm.hosting.evening import plan_like
from blm.language.narration import fixes, labels, situation
from blm.language.problems.explain import explain
from blm.night import moves
from blm.night.agenda import Decision, Kind
from blm.night.host_rulings import Unit
from blm.night.live import TakenBack
from blm.night.moves import Move
from blm.table.claims import digest
from blm.table.commands import Command, Decline, Fix, Free, LetStand, PlayOn, SameGame
from blm.table.doubts import Doubt
from blm.table.roles import HOST
from blm.table.scorebook import Dispute, result_text
from blm.table.snapshot import Snapshot
from blm.table.table import Table
from blm.web import words as shared
from blm.web.guards import Role
from blm.web.hosting import words
from blm.web.hosting.forms import Form, Posted, done, doubted, drawn, question
from blm.web.hosting.rule_fields import read_rule, rule_fields
from blm.web.live import Drawn
from blm.web.phone.words import PlainVoice
from blm.web.visitors import Asking, Client, Visiting, Visitor

router = APIRouter(prefix="/api/host")

M = TypeVar("M")
_LINES_OF_NEWS = 5


class Button(NamedTuple):
    label: str
    move: str


class Pending(NamedTuple):
    """One thing that the night is waiting for, with what the host can do about it."""

    key: str
    score: str
    text: str
    buttons: list[Button]
    dice_for: Pair[Seat] | None
    takes_totals: bool
    hands: list[Seat]
    """Those of its people who play on the host's device."""


class SeatControls(NamedTuple):
    buttons: list[Button]
    bots: list[Button]
    drafts: list[Button]
    adjustments: list[Button]
    """Each holds a move of one unit, up or down, to be multiplied."""


class Disputed(NamedTuple):
    """A game that has been entered with two scores, and what taking the second would do."""

    id: int
    text: str
    first: str
    second: str
    preview: list[str]
    fix: dict[str, int | str]
    """The fields that make the correction as previewed. Empty if it cannot be made."""


def draw_night_host(client: Client, visitor: Visitor) -> Drawn:
    venue, night = visitor.venue, client.site.evening.night
    with venue.table.still():
        seen, say = venue.table.snapshot(HOST), _voice(visitor)
        news = venue.broadcast.play_by_play(visitor.lang, _LINES_OF_NEWS, PlainVoice)
        disputes = [_disputed(it, venue.table, say) for it in seen.disputes]
    view, latecomers = seen.view, night and night.latecomers
    knocks = [(it, latecomers.seat_named(it.name)) for it in latecomers.knocks] if latecomers else []
    return drawn(
        "night_host",
        f"night {venue.number}",
        say,
        client=client,
        number=venue.number,
        join_url=f"{venue.url}play",
        seen=seen,
        view=view,
        teams=teams_of(view.gms),
        knocks=knocks,
        disputes=disputes,
        fixes=fixes,
        news=news,
        rematch=view.champion is not None and plan_like(view, venue.number, client.site.evening.archive),
        pending=[_pending(it, seen, say) for it in seen.awaited],
        seats=[_seat_controls(seat, seen, say) for seat in range(len(view.gms))],
        rules=rule_fields(view.rules, (it.flag for it in _forms(seen, Kind.RULE, moves.ChangeRule))),
    )


def _disputed(dispute: Dispute, table: Table, say: Voice) -> Disputed:
    entered, result = dispute.entered, dispute.result
    fields: dict[str, int | str] = {}
    try:
        preview = list(fixes.preview(table.plan_fix(entered.number, result)[1], say, fixes.as_a_deed))
        fields |= {"game": entered.number, "preview": digest("\n".join(preview))}
        for side, seat, goals in zip(("home", "away"), result.seats, result.score, strict=True):
            fields |= {side: seat, f"{side}_goals": goals}
    except Refusal as refusal:
        preview = [explain(refusal, say)]
    text, second = fixes.dispute_text(dispute, say), result_text(result, say.names)
    return Disputed(entered.id, text, entered.text(say.names), second, preview, fields)


def _pending(decision: Decision, seen: Snapshot, say: Voice) -> Pending:
    view, (kind, seats, pair, default, *_) = seen.view, decision
    game = view.game_of(pair[0]) if pair else None
    same = [it for it in seen.decisions(kind) if (it.seats, it.game) == (seats, pair)]
    offered = [it for each in same for it in each.options] if kind is Kind.PICK else [default]
    if game:
        offered += [it for each in seen.decisions(Kind.ABANDON, seat=game.seats[0]) for it in each.forms]
    closed = next((it.closed for it in same if it.closed), None)
    text = situation.awaited_text(decision, say)
    due = [seat for seat in pair or () if seat in view.rosters_due and not game]
    if due:
        text = f"{text}. {say(words.ROSTER_NEEDED, gm=due[0])}"
    elif decision.held:
        text = explain(decision.held, say)
    score = game and say(
        words.SCORE,
        gm=game.seats[0],
        other=game.seats[1],
        ours=game.score[0],
        theirs=game.score[1],
        period=situation.period_text(game, say),
    )
    return Pending(
        f"{pair} {game and len(game.periods)}",
        score or "",
        text,
        [Button(_label(move, say), view.write(move)) for move in offered if move and not closed],
        (seats[0], seats[1]) if kind in (Kind.ROLL, Kind.ROLL_OFF) and not default else None,
        any(isinstance(form, moves.Totals) for each in same for form in each.forms),
        [it for it in seats if it in seen.on_the_hosts_device and kind not in (Kind.ROLL, Kind.ROLL_OFF)]
        if pair or kind is Kind.PICK
        else [],
    )


def _seat_controls(seat: Seat, seen: Snapshot, say: Voice) -> SeatControls:
    write = seen.view.write
    seating = [it for it in seen.forms(Kind.SEATING) if it.concerns == (seat,)]
    may_go_to_a_bot = any(isinstance(it, moves.HandSeat) and it.bot for it in seating)
    taps = (moves.Leave(seat), moves.Rejoin(seat), moves.HandSeat(seat, None))
    adjustments = []
    for it in _forms(seen, Kind.ADJUST, moves.Adjust):
        if it.seat == seat:
            # The agenda lists the losing of cards apart, since only the box allows it.
            signs = (it.amount // abs(it.amount),) if it.unit is Unit.CARD else (1, -1)
            for sign in signs:
                adjustments.append(
                    Button(say(words.ADJUSTMENTS[it.unit, sign]), write(replace(it, amount=sign)))
                )
    return SeatControls(
        [Button(_label(it, say), write(it)) for it in taps if it in seating],
        [Button(say(LEVELS[it]), write(moves.HandSeat(seat, it))) for it in Level if may_go_to_a_bot],
        [Button(_label(it, say), write(it)) for it in seen.options(Kind.DRAFT, seat=seat)],
        adjustments,
    )


def _forms(seen: Snapshot, kind: Kind, of: type[M]) -> list[M]:
    return [it for it in seen.forms(kind) if isinstance(it, of)]


def _label(move: Move, say: Voice) -> str:
    match move:
        case moves.Pass(seat):
            return say(words.PASS_FOR, gm=seat)
        case moves.Draft(_, Position() as pile):
            return say(labels.POSITIONS[pile])
        case moves.Draft(_, Player() as player):
            return say.player(player)
        case moves.Roll():
            return say(shared.ROLL)
        case moves.StartGame():
            return say(words.START_GAME)
        case moves.Abandon():
            return say(words.ABANDON)
        case moves.Leave():
            return say(words.LEAVES)
        case moves.Rejoin():
            return say(words.REJOINS)
        case moves.HandSeat():
            return say(words.FROM_THE_BOT)
    raise NotImplementedError(move)


# What the host asks for


@router.post("/move", tags=[Role.HOST])
def move(visitor: Visiting, form: Posted) -> JSONResponse:
    """A button that holds its whole move."""
    move, say = visitor.venue.table.view().read(form.text("move")), _voice(visitor)
    if not form.is_confirmed and isinstance(move, moves.Abandon):
        visitor.venue.table.check(move, HOST)
        return question(form, say, say(words.SURE_ABANDON, gm=move.seat))
    return _submit(visitor, form, move)


@router.post("/play-on", tags=[Role.HOST])
def play_on(visitor: Visiting, form: Posted) -> JSONResponse:
    return _submit(visitor, form, PlayOn())


@router.post("/result", tags=[Role.HOST])
def result(visitor: Visiting, form: Posted) -> JSONResponse:
    entered = _result(visitor, form)
    if "same" in form.fields:
        return _submit(visitor, form, SameGame(form.number("same"), entered), N_("That game counts once."))
    return _submit(visitor, form, entered, words.RESULT_IS_IN)


@router.post("/let-stand", tags=[Role.HOST])
def let_stand(visitor: Visiting, form: Posted) -> JSONResponse:
    return _submit(visitor, form, LetStand(form.number("game")))


@router.post("/dice", tags=[Role.HOST])
def dice(visitor: Visiting, form: Posted) -> JSONResponse:
    view, seat = visitor.venue.table.view(), _seat(visitor, form)
    named = seat if view.live and view.rules.side_by_side else None
    return _submit(visitor, form, moves.Roll(_pair(form, "die"), named))


@router.post("/totals", tags=[Role.HOST])
def totals(visitor: Visiting, form: Posted) -> JSONResponse:
    period = _result(visitor, form)
    return _submit(visitor, form, moves.Totals(period.seats, period.score))


@router.post("/adjust", tags=[Role.HOST])
def adjust(visitor: Visiting, form: Posted) -> JSONResponse:
    one = visitor.venue.table.view().read(form.text("move"))
    if not isinstance(one, moves.Adjust):
        raise Refusal("adjusts-nothing")
    amount = one.amount * form.number("times", 1, MAX_ADJUSTED_MONEY)
    return _submit(visitor, form, replace(one, amount=amount), words.ADJUSTED)


@router.post("/rule", tags=[Role.HOST])
def change_rule(visitor: Visiting, form: Posted) -> JSONResponse:
    return _submit(visitor, form, moves.ChangeRule(*read_rule(form)), words.RULE_CHANGED)


@router.post("/join", tags=[Role.HOST])
def join(client: Asking, visitor: Visiting, form: Posted) -> JSONResponse:
    return _submit(visitor, form, client.site.evening.sitting().latecomers.arrival(form.name()))


@router.post("/rename", tags=[Role.HOST])
def rename(visitor: Visiting, form: Posted) -> JSONResponse:
    return _submit(visitor, form, moves.Rename(_seat(visitor, form), form.name()))


@router.post("/free", tags=[Role.HOST])
def free(visitor: Visiting, form: Posted) -> JSONResponse:
    seat = _seat(visitor, form)
    visitor.venue.table.submit(Free(seat), HOST)
    return done(_voice(visitor)(words.FREED, gm=seat))


@router.post("/decline", tags=[Role.HOST])
def decline(visitor: Visiting, form: Posted) -> JSONResponse:
    return _submit(visitor, form, Decline(form.text("offer")))


@router.post("/undo", tags=[Role.HOST])
def undo(visitor: Visiting, form: Posted) -> JSONResponse:
    """It always asks, since the last move may be one that the host has not seen."""
    table, say = visitor.venue.table, _voice(visitor)
    seat = _seat(visitor, form) if "seat" in form.fields else None
    if form.is_confirmed:
        return _submit(visitor, form, moves.Undo(seat))
    with table.still():
        last, seen = table.undoable(seat), table.snapshot(HOST)
    what = last.move.deed(say, seen.view.deck) if isinstance(last, TakenBack) else say(words.LAST_FIX)
    return question(form, say, say(words.SURE_UNDO), [what], at=seen.revision)


@router.post("/fix", tags=[Role.HOST])
def fix(visitor: Visiting, form: Posted) -> JSONResponse:
    """Made only if it still does what its preview said."""
    table, say = visitor.venue.table, _voice(visitor)
    wanted = None if "remove" in form.fields else _result(visitor, form)
    with table.still():
        revision, correction = table.plan_fix(form.number("game"), wanted)
        preview = list(fixes.preview(correction, say, fixes.as_a_deed))
        if form.text("preview", "") != (shown := digest("\n".join(preview))):
            return question(form, say, say(fixes.CONFIRM), preview, preview=shown)
        table.submit(Fix(correction), HOST, revision)
    return done(say(words.FIXED, number=correction.number))


def _submit(visitor: Visitor, form: Form, command: Command, success: str = "") -> JSONResponse:
    say = _voice(visitor)
    try:
        sure = form.is_confirmed
        visitor.venue.table.submit(command, HOST, form.number("at"), ask=not sure, sure=sure)
    except Doubt as doubt:
        return doubted(form, say, doubt)
    return done(success and say(success))


def _voice(visitor: Visitor) -> Voice:
    return PlainVoice(visitor.lang, visitor.venue.table.view().names)


def _seat(visitor: Visitor, form: Form, field: str = "seat") -> Seat:
    seat = form.number(field)
    if seat >= len(visitor.venue.table.view().gms):
        raise Refusal("no-such-seat")
    return seat


def _pair(form: Form, field: str) -> Pair[int]:
    return form.number(f"home_{field}", 0, MAX_SCORE), form.number(f"away_{field}", 0, MAX_SCORE)


def _result(visitor: Visitor, form: Form) -> moves.Result:
    return moves.Result((_seat(visitor, form, "home"), _seat(visitor, form, "away")), _pair(form, "goals"))
