"""One phone's page, with its own cards and what each is worth."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from typing import NamedTuple

from blm.boards.calls import best_callers_text
from blm.boards.goals import suit_of
from blm.boards.hints import reason_lines, worth_text
from blm.boards.night import NightBoards
from blm.boards.play_by_play import commentary
from blm.bots.advice import Advice, card_worth, face_value
from blm.cards.deck import Card, CardId
from blm.cards.effects import effect_text
from blm.cards.titles import card_title
from blm.core.events import Tone
from blm.core.phrases import N_, Plural
from blm.core.seats import HOME, Seat
from blm.core.voice import Voice
from blm.game.game import Game, face_off
from blm.night.state import Phase
from blm.night.view import View
from blm.table.roles import ROOM, in_seat
from blm.table.snapshot import Snapshot
from blm.web.broadcast import NewsLine
from blm.web.drawing import render
from blm.web.phone.controls import Controls, calling_of, cue_of, fate_of
from blm.web.streams import Drawn
from blm.web.visitors import Visitor


@dataclass(frozen=True)
class PhoneChoices:
    """What a phone has open. Game and Team are always drawn, and League and News only on request."""

    view: str = "all"
    partner: Seat | None = None
    """In the trade being written."""
    result: int | None = None
    """The earlier game being read, from 1."""
    whole_night: bool = False


EVERY_VIEW = PhoneChoices()


def draw_phone(visitor: Visitor, opened: PhoneChoices = EVERY_VIEW) -> Drawn:
    served = visitor.served
    broadcast, scene = served.broadcast, f"night {served.number}"
    with served.table.locked():
        seat, boards = visitor.seat, served.boards(Voice(visitor.lang, in_full=True))
        if seat is None:
            return Drawn("phone", scene, _draw_seats(visitor, boards))
        page = _draw_seat(visitor, seat, boards, opened)
        if opened.view != "game":
            return Drawn("phone", scene, page)
        # With six games under way, ten phones of the twelve would only be drawn again as they were.
        edition = broadcast.edition_at_the_rink(seat)
        return Drawn("phone", scene, page, lambda: broadcast.unchanged_at(seat, edition))


def _draw_seats(visitor: Visitor, boards: NightBoards) -> str:
    table, asked = visitor.served.table, visitor.asked_for
    return render(
        "phone/join.html",
        **table.snapshot(ROOM)._asdict(),
        say=boards.say,
        boards=boards,
        visitor=visitor,
        waiting_for=asked if asked is not None and table.needs_the_hosts_yes(asked) else None,
    )


def _draw_seat(visitor: Visitor, seat: Seat, boards: NightBoards, opened: PhoneChoices) -> str:
    broadcast, seen, say = visitor.served.broadcast, visitor.served.table.snapshot(in_seat(seat)), boards.say
    view, controls = seen.view, Controls(seen, say)
    my_results = [number for number, game in enumerate(view.games, start=1) if seat in game.seats]
    sequel = broadcast.sequel(view.games[my_results[-1] - 1]) if my_results else ()
    return render(
        "phone/seat.html",
        **seen._asdict(),
        say=say,
        names=view.names,
        me=seat,
        visitor=visitor,
        opened=opened,
        boards=boards,
        my_results=my_results,
        sequel=commentary(sequel, view, say),
        roll_off=broadcast.roll_off() if view.phase is Phase.SETUP else None,
        news=lambda lines: _items(broadcast.play_by_play(say.lang, lines, in_full=True)),
        calling=calling_of(seen, say),
        best_callers=best_callers_text(seen.calls, view, say) if view.champion is not None else "",
        notice=visitor.served.notices.latest.get(seat),
        controls=controls,
        hand=hand_of(view, controls.plays, say),
        cue=cue_of(seen, controls, say),
        fate=fate_of(view, say),
        rival=_rival(view, seat),
    )


def _rival(view: View, seat: Seat) -> Seat | None:
    """Whose line-up this GM would want to see beside their own."""
    if pair := view.game_of(seat) or view.bracket.series_of(seat):
        return pair.seats[pair.seats[0] == seat]
    return 1 - seat if view.phase is Phase.SETUP else None


def _items(lines: list[NewsLine]) -> list[list[NewsLine]]:
    """Newest first, each line with the details that follow it."""
    items: list[list[NewsLine]] = []
    for it in lines:
        if it.line.tone is not Tone.DETAIL or not items:
            items.append([])
        items[-1].append(it)
    return items[::-1]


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
