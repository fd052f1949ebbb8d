"""The one line that says what the night is waiting for."""

from typing import NamedTuple

from blm.language.narration import situation
from blm.language.voice import Voice
from blm.night.state import Phase
from blm.night.view import View
from blm.web import words
from blm.web.controls import Controls


class Cue(NamedTuple):
    text: str
    yours: bool = False


def room_cue(view: View, voice: Voice) -> str:
    if view.phase is Phase.OVER:
        return situation.headline(view, voice)
    if view.turn is not None:
        return voice(words.TO_PLAY if view.game else words.TO_DRAFT, gm=view.turn)
    if view.game:
        return voice(words.TO_ROLL)
    if view.fixtures:
        return voice(words.UP_NEXT, gm=view.fixtures[0][0], other=view.fixtures[0][1])
    return voice(words.TO_ROLL_OFF if view.phase is Phase.SETUP else words.ON_THE_BOARD)


def office_cue(view: View, voice: Voice) -> str:
    if not view.office_hour or view.rules.box:
        return ""
    return voice(words.LEAGUE_OFFICE_HOUR if view.deadline else words.OFFICE_HOUR)


def seat_cue(view: View, controls: Controls, voice: Voice) -> Cue:
    seat, game = view.own_seat, view.game
    gm = view.gms[seat]
    if view.champion == seat:
        return Cue(voice(words.YOU_WON), yours=True)
    if view.champion is None and (gm.left or gm.bot):
        return Cue(voice(words.YOU_LEFT if gm.left else words.BOT_PLAYS))
    if view.turn == seat:
        return Cue(voice(words.YOUR_TURN if game else words.YOUR_PICK), yours=True)
    if game and seat not in game.seats:
        return Cue(voice(words.WATCHING, gm=game.seats[0], other=game.seats[1]))
    if view.turn is not None:
        return Cue(voice(words.WAITING_FOR, gm=view.turn))
    if game or view.phase is Phase.SETUP:
        return Cue(voice(words.YOUR_ROLL if game else words.TO_ROLL_OFF), yours=True)
    if any(offer.mine_to_answer for offer in controls.offers):
        return Cue(voice(words.YOUR_ANSWER), yours=True)
    if controls.roster_is_due:
        return Cue(voice(words.YOUR_ROSTER), yours=True)
    if controls.my_game_is_next:
        return Cue(voice(words.YOUR_GAME), yours=True)
    return Cue(room_cue(view, voice))
