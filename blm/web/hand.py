"""A seat's own cards, each with what it is worth."""

from collections import Counter
from collections.abc import Collection
from typing import NamedTuple

from blm.bots.worth import worth
from blm.cards.deck import CardId
from blm.core.rules import Stage
from blm.core.seats import HOME, Seat
from blm.game.game import face_off
from blm.language.narration.cards import card_title, effect_text
from blm.language.narration.hints import worth_text
from blm.language.voice import Voice
from blm.night.moves import Move, Play
from blm.night.view import View
from blm.web import words


class HeldCard(NamedTuple):
    id: CardId
    copies: int
    title: str
    effect: str
    worth: str
    playable: bool


def hand_of(view: View, allowed: Collection[Move], voice: Voice) -> list[HeldCard]:
    """With the box a hand is only a count, so its holder picks from the whole deck when it is their turn."""
    if not view.handles.cards:
        held = {move.card: 1 for move in allowed if isinstance(move, Play)}
    else:
        # In the order that the game began with, so that no card moves from under a thumb.
        left = Counter(view.hand)
        held = {card: left[card] for card in view.opening_hand if left[card]}
    return [
        HeldCard(
            card,
            copies,
            card_title(view.deck[card], voice),
            effect_text(view.deck[card].effect, voice),
            worth_text(view, card, voice) or _worth_ahead(view, card, voice),
            Play(view.own_seat, card) in allowed,
        )
        for card, copies in held.items()
    ]


def _worth_ahead(view: View, card: CardId, voice: Voice) -> str:
    """Between windows: in a final against the likeliest rival, on today's rosters."""
    seat, rival = view.own_seat, _rival(view)
    if rival is None or view.champion is not None:
        return ""
    game = face_off(view.rules, Stage.FINAL, (seat, rival), (view.gms[seat].roster, view.gms[rival].roster))
    # A goal down, so that a comeback shows what it can do.
    value = worth(game._replace(score=(0, 1)), HOME, view.deck[card])
    if value is None:
        return ""
    goals = round(value.goals)
    return voice(words.WORTH_AGAINST if goals else words.NO_WORTH_AGAINST, n=goals, other=rival)


def _rival(view: View) -> Seat | None:
    seat = view.own_seat
    if series := view.bracket.series_of(seat):
        return series.opponent(seat)
    meetings = [view.game.seats] if view.game else view.fixtures
    rivals = [other for seats in meetings if seat in seats for other in seats] + view.ranking()
    return next((other for other in rivals if other != seat and other in view.seated), None)
