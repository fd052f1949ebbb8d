"""What the night wants of one GM, and what has become of their hopes."""

from typing import NamedTuple

from blm.core.voice import Voice
from blm.cup.series import series_text
from blm.language.narration import situation
from blm.night.agenda import Kind
from blm.night.state import Phase
from blm.night.view import View
from blm.table.snapshot import Snapshot
from blm.web.phone import words
from blm.web.phone.controls import Controls


class Cue(NamedTuple):
    text: str
    wants: str = ""
    """The view where this GM has something to do."""


class Fate(NamedTuple):
    heading: str
    reasons: list[str]
    alive: bool


def cue_of(seen: Snapshot, controls: Controls, voice: Voice) -> Cue:
    view = seen.view
    seat = view.own_seat
    gm, game = view.gms[seat], view.game_of(seat)
    if view.champion is not None:
        return Cue(voice(words.YOU_WON) if view.champion == seat else situation.headline(view, voice))
    if gm.left or gm.bot:
        return Cue(voice(words.YOU_LEFT if gm.left else words.BOT_PLAYS))
    for kind, phrase in (
        (Kind.CARD, words.YOUR_TURN),
        (Kind.ROLL, words.YOUR_ROLL if not view.box else words.YOUR_DICE),
        (Kind.ROLL_OFF, words.TO_ROLL_OFF),
        (Kind.PICK, words.YOUR_PICK),
    ):
        if held := controls.closed(kind):
            return Cue(held)
        if controls.has(kind):
            return Cue(voice(phrase), "game")
    if game or (view.phase is Phase.SETUP and view.turn is not None):
        return Cue(voice(words.WAITING_FOR, gm=view.turn))
    if controls.roster_is_due:
        return Cue(voice(words.YOUR_ROSTER), "team")
    if controls.offer_to_answer:
        return Cue(voice(words.YOUR_ANSWER), "team")
    if controls.my_next_games():
        return Cue(voice(words.YOUR_GAME), "game")
    if controls.result_opponents() and not view.bracket.series:
        return Cue(voice(words.YOUR_RESULT))
    for waiting in seen.decisions(Kind.GAME):
        if waiting.game and waiting.closed:
            next_game = voice(words.NEXT_AGAINST, other=waiting.game[waiting.game[0] == seat])
            return Cue(f"{next_game} {words.why_closed(waiting.closed, voice)}")
    return Cue(_elsewhere(view, voice))


def fate_of(view: View, voice: Voice) -> Fate | None:
    """Once the season has ended. Good news gives way to the games that follow; bad news stays."""
    seat, bracket = view.own_seat, view.bracket
    if lost := [it for it in bracket.series if seat in it.seats and it.winner not in (None, seat)]:
        reasons = [series_text(lost[0], voice)]
        return None if lost[0] is bracket.final else Fate(voice(words.KNOCKED_OUT), reasons, alive=False)
    places = view.places
    if not (places.placings or places.tied) or view.gms[seat].left:
        return None
    placings = situation.who_goes_through(view, voice)
    if seat in places.tied:
        return Fate(voice(words.TIE_BREAK), placings + situation.stakes(view, voice), alive=True)
    if seat in places.seeds:
        series = bracket.series_of(seat)
        if bracket.champion is not None or (series and any(series.wins)):
            return None
        phrase = words.IN_THE_FINAL if series and series is bracket.final else words.THROUGH
        return Fate(voice(phrase), placings, alive=True)
    if view.phase is Phase.TIEBREAK:  # A later place may yet be theirs.
        return Fate(situation.headline(view, voice), placings + situation.stakes(view, voice), alive=True)
    record = voice(words.MY_RECORD, n=view.standings.records[seat].wins)
    return Fate(voice(words.MISSED_OUT), [*placings, record], alive=False)


def _elsewhere(view: View, voice: Voice) -> str:
    if len(view.live) > 1:
        return voice(words.GAMES_ON, n=len(view.live))
    for phrase, games in ((words.WATCHING, [it.seats for it in view.live]), (words.UP_NEXT, view.fixtures)):
        if games:
            return voice(phrase, gm=games[0][0], other=games[0][1])
    return situation.headline(view, voice)
