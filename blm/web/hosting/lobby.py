"""The lobby: on the shared screen, on a friend's phone, and on the host's page."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from fastapi import APIRouter
from fastapi.responses import JSONResponse

from blm.boards import tonight
from blm.boards.explain import explain
from blm.core.flags import Choice, Count, FlagKind, Switch
from blm.core.limits import MAX_GMS
from blm.core.phrases import N_
from blm.core.problems import BadInput, one_of
from blm.core.rules import FLAGS, Mode, Rules
from blm.core.seats import LEVELS, Level
from blm.core.voice import Voice
from blm.evening.evening import plan_to_start
from blm.evening.lobby import Lobby
from blm.evening.set_up import BOT_LEVELS, Plan
from blm.files.teams import all_teams, teams_of
from blm.saves.archive import Opened
from blm.table.claims import digest, new_token
from blm.web.addresses import LOOPBACK
from blm.web.guards import Audience
from blm.web.hosting.forms import Form, Posted, done, drawn
from blm.web.streams import Drawn
from blm.web.visitors import Client, Requesting

router = APIRouter(prefix="/api")
_MODES = {
    "league": (N_("a league night"), N_("a season, then the playoffs and the Cup")),
    "finals": (N_("the final alone"), N_("two coaches draft their teams and play for the Cup")),
}


def draw_lobby_screen(client: Client) -> Drawn:
    facts = _facts(client)
    say = Voice(client.lang, shortens=True).naming([gm.name for gm in facts["lobby"].gms])
    return drawn("lobby_screen", "lobby", say, **facts)


def draw_lobby_phone(client: Client) -> Drawn:
    facts = _facts(client)
    me = facts["lobby"].on(client.phones)
    teams = sorted(all_teams().values(), key=lambda team: team.town)
    return drawn("lobby_phone", "lobby", Voice(client.lang), me=me, all_teams=teams, **facts)


def draw_lobby_host(client: Client) -> Drawn:
    say, facts = Voice(client.lang), _facts(client)
    try:
        bots, obstacle = len(plan_to_start(facts["lobby"]).gms) - len(facts["lobby"].members), ""
    except BadInput as problem:
        bots, obstacle = 0, explain(problem, say)
    last = client.site.evening.last_night()
    # The box is left to its question, on which the later ones hang.
    rules = rule_fields(facts["plan"].ruleset.rules, (flag for flag in FLAGS if flag != "box"))
    again = last and _same_again(client, last)
    return drawn(
        "lobby_host", "lobby", say, bots=bots, obstacle=obstacle, last=last, again=again, rules=rules, **facts
    )


def _facts(client: Client) -> dict[str, Any]:
    lobby = client.site.evening.lobby
    plan = lobby.plan()
    return {
        "client": client,
        "lobby": lobby,
        "plan": plan,
        "teams": teams_of(lobby.gms),
        "join_url": f"{client.site.url}play",
        "no_network": urlsplit(client.site.url).hostname in (LOOPBACK, "::1", "localhost"),
        "tonight": tonight.against_the_book(plan.ruleset, plan.mode, Voice(client.lang)),
        "BOT_LEVELS": BOT_LEVELS,
        "MODES": _MODES,
        "LEVELS": LEVELS,
        "MAX_GMS": MAX_GMS,
    }


def _same_again(client: Client, last: Opened) -> Plan | None:
    """What "Same as last time" would start, unless those who are here could not play it."""
    evening = client.site.evening
    try:
        plan, _ = evening.again(last, evening.lobby)
        plan.setup(seed=0)
    except BadInput:
        return None
    return plan


# A friend's phone


@router.post("/lobby/join", tags=[Audience.ROOM])
def join(client: Requesting, form: Posted) -> JSONResponse:
    token, response, name = new_token(), done(), form.name()
    regular = client.site.evening.regular(name, client.phones)

    def enter(lobby: Lobby) -> Lobby:
        member = lobby.on(client.phones)
        if not member:
            client.remember(token, response)
        phone = member.phone if member else digest(token)
        return lobby.with_person(name, form.text("team", ""), phone, regular)

    client.site.evening.change_lobby(enter)
    return response


@router.post("/lobby/leave", tags=[Audience.ROOM])
def leave(client: Requesting, form: Posted) -> JSONResponse:
    return _change(client, lambda it: it.without(me.gm.name) if (me := it.on(client.phones)) else it)


# The host


@router.post("/host/address", tags=[Audience.HOST])
def choose_address(client: Requesting, form: Posted) -> JSONResponse:
    client.site.choose(one_of(form.text("url"), client.site.urls))
    return done()


@router.post("/host/lobby/person", tags=[Audience.HOST])
def add_person(client: Requesting, form: Posted) -> JSONResponse:
    regular = client.site.evening.regular(form.name())
    return _change(client, lambda lobby: lobby.with_person(form.name(), regular=regular))


@router.post("/host/lobby/bot", tags=[Audience.HOST])
def add_bot(client: Requesting, form: Posted) -> JSONResponse:
    return _change(client, lambda lobby: lobby.with_bot(one_of(form.text("level"), Level)))


@router.post("/host/lobby/remove", tags=[Audience.HOST])
def remove(client: Requesting, form: Posted) -> JSONResponse:
    return _change(client, lambda lobby: lobby.without(form.text("name")))


@router.post("/host/lobby/mode", tags=[Audience.HOST])
def choose_mode(client: Requesting, form: Posted) -> JSONResponse:
    return _change(client, lambda lobby: replace(lobby, mode=one_of(form.text("mode"), Mode)))


@router.post("/host/lobby/answer", tags=[Audience.HOST])
def answer(client: Requesting, form: Posted) -> JSONResponse:
    return _change(client, lambda lobby: lobby.answering(form.text("question"), form.text("answer")))


@router.post("/host/lobby/rule", tags=[Audience.HOST])
def set_rule(client: Requesting, form: Posted) -> JSONResponse:
    return _change(client, lambda lobby: lobby.with_rule(*read_rule(form)))


@router.post("/host/lobby/reset-rules", tags=[Audience.HOST])
def reset_rules(client: Requesting, form: Posted) -> JSONResponse:
    return _change(client, lambda lobby: replace(lobby, rules={}))


@router.post("/host/lobby/built-in-cards", tags=[Audience.HOST])
def use_built_in_cards(client: Requesting, form: Posted) -> JSONResponse:
    return _change(client, lambda lobby: lobby.choosing_my_box(False))


def _change(client: Client, change: Callable[[Lobby], Lobby]) -> JSONResponse:
    client.site.evening.change_lobby(change)
    return done()


class RuleField(NamedTuple):
    flag: str
    label: str
    help: str
    widget: str
    kind: FlagKind
    value: str
    """As it would be typed."""


_WIDGETS = {Switch: "switch", Count: "number", Choice: "choice"}


def rule_fields(rules: Rules, flags: Iterable[str]) -> list[RuleField]:
    fields = []
    for flag in flags:
        declared = FLAGS[flag]
        kind = declared.kind
        widget = next((name for of, name in _WIDGETS.items() if isinstance(kind, of)), "text")
        fields.append(
            RuleField(flag, declared.label, declared.help, widget, kind, kind.write(getattr(rules, flag)))
        )
    return fields


def read_rule(form: Form) -> tuple[str, object]:
    """An emptied field goes back to the default."""
    flag, text = one_of(form.text("flag"), FLAGS), form.text("value").strip()
    kind = FLAGS[flag].kind
    return flag, kind.check(kind.read(text)) if text else FLAGS[flag].default
