"""A seat's own cards, each with what it is worth, and the hint."""

from collections import Counter
from collections.abc import Collection
from typing import NamedTuple

from blm.boards.goals import suit_of
from blm.boards.hints import reason_lines, worth_text
from blm.bots.advice import Advice, card_worth, face_value
from blm.cards.deck import Card, CardId
from blm.cards.effects import effect_text
from blm.cards.titles import card_title
from blm.core.phrases import N_, Plural
from blm.core.seats import HOME
from blm.core.voice import Voice
from blm.game.game import Game, face_off
from blm.night.view import View
from blm.table.snapshot import Snapshot


class HeldCard(NamedTuple):
    id: CardId
    copies: int
    title: str
    effect: str
    suit: str
    figure: str = ""
    """Its worth in goals, for the card's face."""
    worth: str = ""


def hand_of(view: View, playable: Collection[CardId], voice: Voice) -> list[HeldCard]:
    """With the box a hand is only a count, so its holder picks from the whole deck when it is their turn."""
    if not view.box:
        # In the order that the game began with, so that no card moves from under a thumb.
        left = Counter(view.hand)
        held = {card: left[card] for card in (*view.opening_hand, *view.hand) if left[card]}
    else:
        held = dict.fromkeys(playable, 1)
    hand = []
    for card, copies in ((view.deck[it], copies) for it, copies in held.items()):
        goals, text = _value(view, card, voice)
        face = card_title(card, voice), effect_text(card.effect, voice), suit_of(card)
        hand.append(HeldCard(card.id, copies, *face, f"{goals:+d}" if goals else "", text))
    return hand


def advice_text(advice: Advice, seen: Snapshot, voice: Voice) -> str:
    """The hint, naming the button and not the move."""
    suggestion = []
    for action in seen.actions:
        if advice.move and action.line == seen.view.write(advice.move):
            choice = (
                f"{voice(action.heading)} ({voice(action.label)})" if action.heading else voice(action.label)
            )
            suggestion.append(voice(N_("Suggested: {choice}."), choice=choice))
    return " ".join(suggestion + reason_lines(advice, voice))


def _value(view: View, card: Card, voice: Voice) -> tuple[int, str]:
    seat = view.own_seat
    game = view.game_of(seat)
    if game and game.matchup.has_cards:
        return _value_now(view, game, card, voice) if game.window.is_open else (0, "")
    if series := view.bracket.series_of(seat):
        rival = series.opponent(seat)
        game = face_off(
            view.rules, series.stage, (seat, rival), (view.gms[seat].roster, view.gms[rival].roster)
        )
        # A goal down, so that a comeback shows what it can do.
        if value := card_worth(view, game._replace(score=(0, 1)), HOME, card):
            goals = round(value.goals)
            return goals, voice(
                Plural("about {n:+} goal against {other}", "about {n:+} goals against {other}")
                if goals
                else N_("no gain against {other} for now"),
                n=goals,
                other=rival,
            )
    elif not view.bracket.series and (goals := round(face_value(view, card) or 0)):
        return goals, voice(
            Plural("about {n:+} goal in a playoff game", "about {n:+} goals in a playoff game"), n=goals
        )
    return 0, ""


def _value_now(view: View, game: Game, card: Card, voice: Voice) -> tuple[int, str]:
    value = card_worth(view, game, game.seats.index(view.own_seat), card)
    text = worth_text(view, card.id, voice)
    return (
        (round(value.goals), voice(N_("If no other card is played: {worth}"), worth=text))
        if value
        else (0, text)
    )
