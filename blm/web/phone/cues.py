"""What the night wants of one GM, and what has become of their hopes."""

from typing import NamedTuple

from blm.boards import situation
from blm.core.phrases import N_, Plural
from blm.core.voice import Voice
from blm.cup.series import series_text
from blm.language.problems.explain import explain_on_a_page
from blm.night.agenda import Kind
from blm.night.state import Phase
from blm.night.view import View
from blm.table.snapshot import Snapshot
from blm.web.phone.controls import Controls

_YOURS = {
    Kind.CARD: N_("Your turn: play a card or pass"),
    Kind.ROLL: N_("Roll the dice"),
    Kind.ROLL_OFF: N_("Roll for first place"),
    Kind.PICK: N_("Your turn: draft a player or pass"),
}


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
    gm = view.gms[seat]
    if view.champion is not None:
        return Cue(
            voice(N_("The Cup is yours!")) if view.champion == seat else situation.headline(view, voice)
        )
    if gm.left or gm.bot:
        return Cue(voice(N_("You have left the table") if gm.left else N_("A bot is playing for you")))
    for decision in seen.awaited:
        if seat in decision.seats and decision.kind is not Kind.GAME:
            if decision.held:
                return Cue(explain_on_a_page(decision.held, voice))
            real_dice = view.box and decision.kind is Kind.ROLL
            return Cue(
                voice(N_("Roll the real dice, and enter them") if real_dice else _YOURS[decision.kind]),
                "game",
            )
        if seat in (decision.game or view.seeds) and decision.kind in (Kind.CARD, Kind.PICK):
            return Cue(voice(N_("Waiting for {gm}"), gm=decision.seats[0]))
    if controls.roster_is_due:
        return Cue(voice(N_("Enter your roster for the next game")), "team")
    if controls.offer_to_answer:
        return Cue(voice(N_("An offer is waiting for you")), "team")
    if controls.may_start:
        return Cue(voice(N_("Your game is next")), "game")
    if any(it.main for it in seen.by_verb("result")) and not view.bracket.series:
        return Cue(voice(N_("Play on the board, then enter the result")))
    if (start := controls.next_game) and start.closed:
        next_game = voice(N_("Your next game is against {other}."), other=start.seats[start.seats[0] == seat])
        return Cue(f"{next_game} {explain_on_a_page(start.closed, voice)}")
    return Cue(_elsewhere(view, voice))


def fate_of(view: View, voice: Voice) -> Fate | None:
    """Once the season has ended. Good news gives way to the games that follow; bad news stays."""
    seat, bracket = view.own_seat, view.bracket
    if lost := [it for it in bracket.series if seat in it.seats and it.winner not in (None, seat)]:
        reasons = [series_text(lost[0], voice)]
        return (
            None if lost[0] is bracket.final else Fate(voice(N_("You are knocked out")), reasons, alive=False)
        )
    places = view.places
    if not (places.placings or places.tied) or view.gms[seat].left:
        return None
    placings = situation.who_goes_through(view, voice)
    if seat in places.tied:
        return Fate(
            voice(N_("You must play a tie-break")), placings + situation.stakes(view, voice), alive=True
        )
    if seat in places.seeds:
        series = bracket.series_of(seat)
        if bracket.champion is not None or (series and any(series.wins)):
            return None
        phrase = (
            N_("You are in the Cup final")
            if series and series is bracket.final
            else N_("You are in the playoffs")
        )
        return Fate(voice(phrase), placings, alive=True)
    if view.phase is Phase.TIEBREAK:  # A later place may yet be theirs.
        return Fate(situation.headline(view, voice), placings + situation.stakes(view, voice), alive=True)
    record = voice(
        Plural("You finished the season with {n} win.", "You finished the season with {n} wins."),
        n=view.standings.records[seat].wins,
    )
    return Fate(voice(N_("You are out of the playoffs")), [*placings, record], alive=False)


def _elsewhere(view: View, voice: Voice) -> str:
    if len(view.live) > 1:
        return voice(Plural("{n} game is under way", "{n} games are under way"), n=len(view.live))
    for phrase, games in (
        (N_("{gm} and {other} are playing"), [it.seats for it in view.live]),
        (N_("Up next: {gm} hosts {other}"), view.fixtures),
    ):
        if games:
            return voice(phrase, gm=games[0][0], other=games[0][1])
    return situation.headline(view, voice)
