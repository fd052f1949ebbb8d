"""The one way to ask “are you sure?”. Pages and the prompt are asked; pipes and plain requests never are."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from blm.cards.titles import card_title
from blm.core.actions import Action
from blm.core.events import Event
from blm.core.phrases import N_, Plural
from blm.core.problems import Refusal
from blm.core.seats import Seat
from blm.core.voice import Label, Sentence, Voice
from blm.files.decks import built_in_deck
from blm.game.dice import die_with
from blm.game.rink import GameAbandoned
from blm.night.log import TakenBack
from blm.night.moves import ChangeRule, Play, Roll
from blm.night.view import View
from blm.season.season import SeasonEnded


class AreYouSure(Refusal):
    """A question for the sender. Nothing has changed, and the order is taken if sent again as `sure`."""

    def __init__(
        self, code: str, question: Label, details: Sequence[Label] = (), instead: Sequence[Action] = ()
    ) -> None:
        super().__init__(code, question)
        self.question = question
        self.details = details
        self.instead = instead
        """The answers that are neither yes nor no: each game that a result may be a second entry of."""

    def lines(self, say: Voice) -> list[str]:
        return [say(it) for it in (self.question, *self.details)]


class Asking(NamedTuple):
    """Whether an order's sender can be asked a question, or has just said yes to one."""

    ask: bool = False
    sure: bool = False
    tapped: bool = False
    """The order came from a button, which may have been touched by mistake."""
    answered: Sequence[str] | None = None
    """The question that the sender last saw about this order. A yes covers no other."""
    say: Voice = Voice()

    @property
    def has_a_person(self) -> bool:
        return self.ask or self.sure

    def is_due(self, question: AreYouSure) -> bool:
        return self.ask or (self.sure and self.answered not in (None, question.lines(self.say)))

    def put(self, *questions: AreYouSure | None) -> None:
        """Raise them as one, since one yes answers them all."""
        if not (found := [it for it in questions if it]):
            return
        whole = found[0]
        for also in found[1:]:
            both = Sentence(N_("{first} Also: {second}"), first=whole.question, second=also.question)
            whole = AreYouSure("two-doubts", both, whole.details, whole.instead)
        if self.is_due(whole):
            raise whole


NOT_ASKING = Asking()


def about_undoing(last: Event, view: View) -> AreYouSure:
    """It names the last move, which may be one that the host has not seen."""
    if not isinstance(last, TakenBack):
        return AreYouSure("undo-whose", N_("Take back the last correction?"))
    question = N_("The last move was {deed}. Take it back, with whatever followed from it?")
    return AreYouSure("undo-whose", Sentence(question, deed=partial(last.move.deed, deck=view.deck)))


def die_for(order: object, view: View) -> ChangeRule | None:
    """Beside the box, the change that lets a roll stand: it is our die that is wrong, never the table's."""
    if not (view.box and isinstance(order, Roll) and order.dice) or set(order.dice) <= set(view.rules.die):
        return None
    return ChangeRule("die", die_with(view.rules.die, order.dice))


def about_the_die(change: ChangeRule, view: View) -> AreYouSure:
    lacking, faces = sorted(set(change.value) - set(view.rules.die)), ",".join(map(str, view.rules.die))
    question = N_("Tonight's die ({faces}) has no {choices}. Add to the die, and enter this roll?")
    return AreYouSure("add-to-the-die", Sentence(question, choices=lacking, faces=faces))


def about_the_copies(order: object, view: View) -> AreYouSure | None:
    """Beside the box, a card that an owner's deck has no copy left of: each is out until its game ends."""
    if not (view.box and isinstance(order, Play)):
        return None
    if [it for it in view.deck if not it.is_uncounted] == list(built_in_deck()):  # Our counts are guesses.
        return None
    card = view.deck[order.card]
    played = sum(it.card.id == card.id for game in view.live for it in game.played)
    copies = card.copies_in(view.mode)
    if card.is_uncounted or played < copies:
        return None
    question = Plural(
        "Your deck holds {n} copy of {card}, and this would make {count} on the table. Play it anyway?",
        "Your deck holds {n} copies of {card}, and this would make {count} on the table. Play it anyway?",
    )
    title = partial(card_title, card)
    return AreYouSure("more-than-the-deck", Sentence(question, n=copies, card=title, count=played + 1))


def about_the_outcome(events: Sequence[Event]) -> AreYouSure | None:
    """A result that ends the season cuts short the games under way (rule 31)."""
    cut_short = [seat for event in events if isinstance(event, GameAbandoned) for seat in event.seats]
    if cut_short and any(isinstance(event, SeasonEnded) for event in events):
        question = N_("This ends the season, and the games under way ({gms}) will not count. Enter it now?")
        return AreYouSure("ends-the-season", Sentence(question, gms=cut_short))
    return None


def about_leaving(seat: Seat, before: View, after: View) -> AreYouSure:
    """Says what a departure brings about (rule 22), from the night as it would then stand."""
    series, facts = before.bracket.series_of(seat), dict[str, object]()
    if after.champion is not None:
        question = N_("Is {gm} leaving? They forfeit, so {other} wins the Cup and the night is over.")
        facts["other"] = after.champion
    elif series:
        question = N_("Is {gm} leaving? They forfeit their semi-final, and {other} goes through.")
        facts["other"] = series.opponent(seat)
    elif not before.bracket.final and any(it.winner == seat for it in before.bracket.series):
        question = N_("Is {gm} leaving? They forfeit the final, so the other semi-final decides the Cup.")
    elif after.bracket.seeds and not before.bracket.seeds:
        question = N_("Is {gm} leaving? That settles the playoff places, which go to {gms}.")
        facts["gms"] = after.bracket.seeds
    else:
        question = N_("Is {gm} leaving? Their results stand, and their cards go back to the pile.")
    return AreYouSure("is-leaving", Sentence(question, gm=seat, **facts))
