"""A step is one person's command with all that follows it unasked. It is saved, and undone, whole."""

from blm.core.problems import Refusal
from blm.night.moves import Move, Pass, Trade
from blm.table.autoplay import Autoplay
from blm.table.commands import Accept, Order, PlayOn, Wait
from blm.table.offers import Offers
from blm.table.roles import HOST, Authority
from blm.table.snapshot import Snapshot


def set_off(command: Order, authority: Authority, play: Autoplay, offers: Offers, room: Snapshot) -> None:
    """Make the first moves of a step: those that the command itself asks for."""
    view = authority.view
    match command:
        case Trade(first, second) if not authority.speaks_for_both(command):
            # Cards asked for are only counted: their holder will choose them.
            offer = Trade(first, second.face_down())
            play.night.check_offer(offer)
            play.propose(offer)
        case Accept(offer_id, cards):
            trade = offers.find(offer_id).trade
            asked = trade.second
            authority.require_hand(asked.seat)
            if not view.box and len(cards) != len(asked.cards):
                raise Refusal("pick-cards", n=len(asked.cards))
            play.make(trade.accepted_with(cards) if not view.box else trade)
        case Wait(seat):
            play.make(Pass(seat))
            if view.game_of(seat):
                play.waiting.add(seat)
        case PlayOn():
            if room.awaited_on_phones:
                raise Refusal("waiting-for-phones", gms=room.awaited_on_phones)
            if room.on_enter is None:
                raise Refusal("nothing-usual")
            play.make(room.on_enter)
            if not isinstance(room.on_enter, Pass):
                play.play_on(room.claimed)
        case Move():
            (play.keep_score if authority.actor == HOST and view.box else play.make)(command)
