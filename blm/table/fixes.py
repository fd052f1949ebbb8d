"""Fixing an earlier result: the forms for it, and what a correction would change, shown before it is made."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from blm.core.actions import Action, Place
from blm.core.events import Event, Line, Tone
from blm.core.phrases import N_, Plural, Term
from blm.core.rules import STAGE_NAMES, Rules
from blm.core.seats import Seat
from blm.core.voice import Label, Sentence, Voice
from blm.cup.series import series_text
from blm.game.game import outcome_text
from blm.game.meetings import gm_blank, goals_blank
from blm.night.corrections import Correction
from blm.night.moves import Move
from blm.night.state import PHASES
from blm.night.view import View
from blm.table.questions import AreYouSure

_LISTED_AT_MOST = 12


def fix_actions(view: View) -> Iterator[Action]:
    """For each game, the latest first: its result, ready to be changed, and its removal."""
    for number, game in reversed(list(enumerate(view.games, start=1))):
        among = [view.names[seat] for seat in game.seats] if game.stage.is_playoff else view.names
        words: list[object] = ["fix", number]
        for label, seat, goals in zip((N_("This GM"), N_("against")), game.seats, game.score, strict=True):
            words.append(gm_blank(label, among, view.names[seat], chosen=True))
            words.append(goals_blank(Term("field", "Goals"), goals)._replace(value=goals))
        heading = Sentence(
            N_("{number}. {gm} {ours}–{theirs} {other} ({stage})"),
            number=number,
            gm=game.seats[0],
            other=game.seats[1],
            ours=game.score[0],
            theirs=game.score[1],
            stage=Sentence(STAGE_NAMES[game.stage]),
        )
        yield Action(N_("See what changes"), words, Place.GAME, heading=heading, main=False)
        yield Action(
            N_("Remove this game"), ("fix", number, "remove"), Place.GAME, heading=heading, main=False
        )


def about_fixing(correction: Correction) -> AreYouSure:
    game, number = correction.before.games[correction.number - 1], correction.number
    if correction.result:
        what = N_("Game {number} ({old}) becomes: {new}")
        new: Label = _deed(correction.result, correction.before)
    else:
        what, new = N_("Game {number} ({old}) is removed."), ""
    change = Sentence(what, number=number, old=partial(outcome_text, game), new=new)
    return AreYouSure("make-this-fix", N_("Make this correction?"), [change, *consequences(correction)])


def consequences(correction: Correction) -> Iterator[Label]:
    """What changes besides the game itself."""
    before, after = correction.before, correction.after
    yield from _figures(before, after)
    if before.deadline != after.deadline:
        yield N_("The trade deadline falls.") if after.deadline else N_("Trading opens again.")
    if before.seeds != after.seeds:
        yield _seeds(before, after)
    was_at = {(series.stage, series.seats): series for series in before.bracket.series}
    for series in after.bracket.series:
        if was_at.get((series.stage, series.seats), series) != series:
            yield Sentence(N_("Now: {series}"), series=partial(series_text, series))
    if before.champion not in (None, after.champion):
        yield Sentence(N_("{gm} no longer holds the Cup."), gm=before.champion)
    if before.phase is not after.phase:
        yield Sentence(N_("The night moves to: {phase}."), phase=Sentence(PHASES[after.phase]))
    for result in correction.score_only:
        yield Sentence(N_("Only its score is kept: {move}"), move=_deed(result, before))
    for move in correction.dropped[:_LISTED_AT_MOST]:
        yield Sentence(N_("No longer stands: {move}"), move=_deed(move, before))
    if (more := len(correction.dropped) - _LISTED_AT_MOST) > 0:
        rest = Plural("And {n} more move no longer stands.", "And {n} more moves no longer stand.")
        yield Sentence(rest, n=more)


def _deed(move: Move, view: View) -> Label:
    return partial(move.deed, deck=view.deck)


def _seeds(before: View, after: View) -> Label:
    def names(view: View) -> Label:
        return lambda say: say.listing(view.names[seat] for seat in view.seeds)

    if not after.seeds:
        return N_("The seeds are open again.")
    phrase = N_("The seeds change from {old} to {new}.") if before.seeds else N_("The seeds are now: {new}.")
    return Sentence(phrase, old=names(before), new=names(after))


def _figures(before: View, after: View) -> Iterator[Label]:
    for seat in range(min(len(before.gms), len(after.gms))):
        old, new = before.standings.records[seat].wins, after.standings.records[seat].wins
        if old != new:
            yield Sentence(N_("{gm}: wins go from {old} to {new}."), gm=seat, old=old, new=new)
        old, new = before.cards[seat], after.cards[seat]
        if old != new:
            yield Sentence(N_("{gm}: cards go from {old} to {new}."), gm=seat, old=old, new=new)


@dataclass(frozen=True, slots=True)
class Corrected(Event):
    number: int
    """The game's number in the night, from 1."""
    lines: tuple[Label, ...] = ()
    """Which game it was, what it became and what that asks of the table."""
    seats: tuple[Seat, ...] = ()
    """Those who played it, and those whose cards it changes."""

    @classmethod
    def of(cls, correction: Correction) -> "Corrected":
        before, after, number = correction.before, correction.after, correction.number
        game = before.games[number - 1]
        gains = {
            seat: new - old for seat, (old, new) in enumerate(zip(before.cards, after.cards, strict=False))
        }
        seats = {*game.seats, *(seat for seat in gains if gains[seat])}
        lines: list[Label] = [Sentence(N_("It was: {old}."), old=partial(outcome_text, game))]
        if correction.result:
            seats.update(correction.result.seats)
            lines.append(Sentence(N_("It is now {new}."), new=_deed(correction.result, before)))
        else:
            lines.append(N_("It no longer counts."))
        if after.box:
            lines += (_real_cards(seat, gain) for seat, gain in gains.items() if gain)
        return cls(number, tuple(lines), tuple(sorted(seats)))

    def tell(self, say: Voice, rules: Rules) -> Iterator[Line]:
        first = say(N_("Game {number} has been corrected."), number=self.number)
        yield Line(" ".join([first, *map(say, self.lines)]), Tone.SCORE)


def _real_cards(seat: Seat, gain: int) -> Label:
    if gain > 0:
        return Sentence(Plural("{gm} draws {n} card.", "{gm} draws {n} cards."), gm=seat, n=gain)
    return Sentence(Plural("{gm} hands back {n} card.", "{gm} hands back {n} cards."), gm=seat, n=-gain)
