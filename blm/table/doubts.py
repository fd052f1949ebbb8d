"""What the prompt and the pages ask about before it is done. Pipes and plain requests are never asked."""

from collections.abc import Sequence
from typing import NamedTuple

from blm.core.events import Event
from blm.core.phrases import N_, Phrase
from blm.core.problems import Refusal
from blm.core.seats import Seat
from blm.game.rink import GameAbandoned
from blm.night.live import TakenBack
from blm.night.moves import ChangeRule, Roll
from blm.night.view import View
from blm.season.season import SeasonEnded
from blm.table.commands import Command

SAME_GAME = N_("The same game: {game}")


class Twin(NamedTuple):
    """A game that is in already, and that a result may be a second entry of."""

    id: int
    text: str
    agrees: bool
    """Whether the two scores are the same."""

    @property
    def outcome(self) -> Phrase:
        """What to tell whoever says that it is the same game."""
        if self.agrees:
            return N_("That has already been entered, and counts once.")
        return N_("The first entry stands for now. The host is shown both scores.")


class Doubt(Refusal):
    """A question for the sender. Nothing has changed, and the command is taken if sent again as `sure`."""

    twins: tuple[Twin, ...] = ()
    """If it asks whether a result is another game: those that it may be instead, each a `SameGame`."""


def doubt_undo(last: Event, view: View) -> None:
    """Side by side, the last move may be another table's than the one that the host has in mind."""
    if view.rules.side_by_side and isinstance(last, TakenBack) and (seats := last.move.concerns):
        raise Doubt("undo-whose", N_("The last move was made for {gms}. Take it back?"), gms=seats)


def die_for(move: Command, view: View) -> ChangeRule | None:
    """Beside the box, the change that lets a roll stand: it is our die that is wrong, never the table's."""
    if not view.box or not isinstance(move, Roll) or set(die := view.rules.die) >= set(move.dice or ()):
        return None
    return ChangeRule("die", tuple(sorted([*die, *set(move.dice or ()) - set(die)])))


def doubt_die(change: ChangeRule, view: View) -> Doubt:
    lacking = sorted(set(change.value) - set(view.rules.die))
    question = N_("Tonight's die ({faces}) has no {choices}. Add to the die, and enter this roll?")
    return Doubt("add-to-the-die", question, choices=lacking, faces=",".join(map(str, view.rules.die)))


def doubt_outcome(events: Sequence[Event]) -> Doubt | None:
    """A result that ends the season cuts short the games under way (rule 31)."""
    cut_short = [seat for event in events if isinstance(event, GameAbandoned) for seat in event.seats]
    if cut_short and any(isinstance(event, SeasonEnded) for event in events):
        question = N_("This ends the season, and the games under way ({gms}) will not count. Enter it now?")
        return Doubt("ends-the-season", question, gms=cut_short)
    return None


def doubt_leaving(seat: Seat, before: View, after: View) -> Doubt:
    """Says what a departure brings about (rule 22), from the night as it would then stand."""
    series, facts = before.bracket.series_of(seat), dict[str, object]()
    if after.champion is not None:
        question = N_("Is {gm} leaving? They forfeit, so {other} wins the Cup and the night is over.")
        facts["other"] = after.champion
    elif series:
        question = N_("Is {gm} leaving? They forfeit their semi-final, and {other} goes through.")
        facts["other"] = series.seats[series.seats[0] == seat]
    elif not before.bracket.final and any(it.winner == seat for it in before.bracket.series):
        question = N_("Is {gm} leaving? They forfeit the final, so the other semi-final decides the Cup.")
    elif after.bracket.seeds and not before.bracket.seeds:
        question = N_("Is {gm} leaving? That settles the playoff places, which go to {gms}.")
        facts["gms"] = after.bracket.seeds
    else:
        question = N_("Is {gm} leaving? Their results stand, and their cards go back to the pile.")
    return Doubt("is-leaving", question, gm=seat, **facts)


def raise_any(*doubts: Doubt | None) -> None:
    """As one question, since one yes answers them all."""
    if not (found := [doubt for doubt in doubts if doubt]):
        return
    whole = found[0]
    for doubt in found[1:]:
        whole = Doubt("two-doubts", N_("{first} Also: {second}"), first=whole, second=doubt)
    whole.twins = found[0].twins
    raise whole
