"""All that happens without being asked: bots' turns, their games and their front office."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from blm.bots.bot import Bot
from blm.bots.ladder import LADDER
from blm.core.problems import Refusal
from blm.core.seats import Seat
from blm.night.events import Event, GameEnded, OfferDeclined, Offered
from blm.night.moves import Move, Pass, Roll, StartGame, Trade
from blm.night.night import Night
from blm.night.view import View
from blm.season.market import BUYOUT_PRICE


@dataclass
class Autopilot:
    """Drives a night for one stretch, gathering what happened. Bots get views, never the night."""

    night: Night
    attended: bool = False
    """People are at the table: wait for them at each office hour, and pass their empty hands."""
    guests: Mapping[Seat, Bot] = field(default_factory=dict)
    """Bots that play their seats in place of the built-in ones."""
    events: list[Event] = field(default_factory=list)
    offers: list[Trade] = field(default_factory=list)
    """What bots have proposed to people."""

    def make(self, move: Move) -> None:
        events = self.night.apply(move)
        self.events += events
        if any(isinstance(event, GameEnded) for event in events):
            self._hold_office_hour()

    def carry_on(self) -> None:
        """Make every move that needs no person."""
        while move := self._unasked():
            self.make(move)

    def propose(self, offer: Trade) -> bool:
        """Make an offer that has been checked. A bot answers at once; False if a person must."""
        self.events.append(Offered(offer.public()))
        partner = offer.second.seat
        view = self.night.view(partner)
        bot = self._bot(view, partner)
        if bot is None:
            return False
        cards = bot.answer(view, offer.public(), self.night.seed_for(partner))
        if cards is None or len(cards) != len(offer.second.cards):
            self.events.append(OfferDeclined(offer.seats))
        else:
            self.make(offer.accepted_with(cards))
        return True

    def _bot(self, view: View, seat: Seat) -> Bot | None:
        level = view.gms[seat].bot
        return None if level is None else self.guests.get(seat) or LADDER[level]

    def _unasked(self) -> Move | None:
        turn = self.night.turn
        view = self.night.view(turn)
        if turn is not None:
            if bot := self._bot(view, turn):
                return bot.move(view, self.night.seed_for(turn))
            # Only an empty hand: passing a hand of unplayable saves would give it away.
            return Pass(turn) if self.attended and view.game and not view.hand else None
        people = view.people
        if view.game:
            return None if any(seat in people for seat in view.game.seats) else Roll()
        if not view.fixtures:
            return Roll() if not people and view.champion is None else None
        if self.attended and people and view.office_hour:
            return None
        return next((StartGame(game) for game in view.upcoming if not set(game) & set(people)), None)

    def _hold_office_hour(self) -> None:
        room = self.night.view()
        if not room.office_hour:
            return
        # Starting from a different seat each round, so that no seat always has first call.
        first = room.round % len(room.seated)
        may_offer = not room.deadline and not room.round_under_way
        for seat in room.seated[first:] + room.seated[:first]:
            # Late in a season most bots are broke, and listing their options would be time wasted.
            if (bot := self._bot(room, seat)) and (may_offer or room.gms[seat].money >= BUYOUT_PRICE):
                view = self.night.view(seat)
                while move := bot.deal(view, self.night.seed_for(seat)):
                    self.make(move)
                    view = self.night.view(seat)
                if may_offer:
                    self._let_offer(bot, view, seat)

    def _let_offer(self, bot: Bot, view: View, seat: Seat) -> None:
        offer = bot.offer(view, self.night.seed_for(seat))
        if offer is None or offer.first.seat != seat:
            return
        try:
            self.night.check_offer(offer)
        except Refusal:
            return
        if not self.propose(offer):
            self.offers.append(offer)
