"""The one line that says what the night is waiting for."""

from typing import NamedTuple

from blm.language.narration import situation
from blm.language.problems.explain import explain
from blm.language.voice import Voice
from blm.night.agenda import Kind
from blm.night.view import View
from blm.table.snapshot import Snapshot
from blm.web import words
from blm.web.controls import Controls


class Cue(NamedTuple):
    text: str
    yours: bool = False


_ROOM = {
    Kind.ROLL_OFF: words.TO_ROLL_OFF,
    Kind.PICK: words.TO_DRAFT,
    Kind.GAME: words.UP_NEXT,
    Kind.CARD: words.TO_PLAY,
    Kind.ROLL: words.TO_ROLL,
}
_MINE = {
    Kind.ROLL_OFF: words.TO_ROLL_OFF,
    Kind.PICK: words.YOUR_PICK,
    Kind.CARD: words.YOUR_TURN,
    Kind.ROLL: words.YOUR_ROLL,
}


def room_cue(seen: Snapshot, voice: Voice) -> str:
    if not seen.awaited:
        return situation.headline(seen.view, voice)
    if seen.awaited[0].held:
        return explain(seen.awaited[0].held, voice)
    kind, seats, game, *_ = seen.awaited[0]
    phrase = words.ON_THE_BOARD if kind is Kind.GAME and not game else _ROOM[kind]
    return voice(phrase, gm=seats[0], other=seats[-1])


def office_cue(view: View, voice: Voice) -> str:
    if not view.office_hour or not view.handles.players:
        return ""
    return voice(words.LEAGUE_OFFICE_HOUR if view.deadline else words.OFFICE_HOUR)


def seat_cue(seen: Snapshot, controls: Controls, voice: Voice) -> Cue:
    view = seen.view
    seat, game = view.own_seat, view.game
    gm = view.gms[seat]
    if view.champion == seat:
        return Cue(voice(words.YOU_WON), yours=True)
    if view.champion is None and (gm.left or gm.bot):
        return Cue(voice(words.YOU_LEFT if gm.left else words.BOT_PLAYS))
    for decision in seen.decisions(*_MINE):
        if decision.held:
            return Cue(explain(decision.held, voice))
        return Cue(voice(_MINE[decision.kind]), yours=True)
    if game and seat not in game.seats:
        return Cue(voice(words.WATCHING, gm=game.seats[0], other=game.seats[1]))
    if view.turn is not None:
        return Cue(voice(words.WAITING_FOR, gm=view.turn))
    if any(offer.mine_to_answer for offer in controls.offers):
        return Cue(voice(words.YOUR_ANSWER), yours=True)
    if controls.roster_is_due:
        return Cue(voice(words.YOUR_ROSTER), yours=True)
    if controls.my_game_is_next:
        return Cue(voice(words.YOUR_GAME), yours=True)
    return Cue(room_cue(seen, voice))
