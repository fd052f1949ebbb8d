"""A step: one person's order with all that follows it unasked, such as bots' turns and obvious passes."""

from collections.abc import Iterable, Mapping, Set
from dataclasses import dataclass, field

from blm.bots.bot import LADDER, Bot
from blm.core.actions import why_not
from blm.core.events import Event
from blm.core.phrases import N_, Plural
from blm.core.players import Roster
from blm.core.problems import Refusal
from blm.core.rules import Rules
from blm.core.seats import Pair, Seat
from blm.game.late_card import Reopen, Reopened
from blm.game.rink import GameAbandoned, GameEnded
from blm.game.turns import CardPlayed
from blm.night.agenda import Decision, Kind
from blm.night.moves import HandSeat, Move, Pass, Play, PlayUnlisted, Roll, StartGame, Totals, Trade
from blm.night.night import Night
from blm.night.state import Phase
from blm.season.extras import extra_price
from blm.season.schedule import RoundDrawn
from blm.table.commands import (
    Accept,
    ComeBack,
    NotReady,
    Order,
    PlayOn,
    PlayWithout,
    Ready,
    StopPassing,
    Wait,
)
from blm.table.offers import OfferDeclined, Offered, Offers, PriceAsked
from blm.table.pace import Pace, break_of, would_lose_a_purchase
from blm.table.roles import HOST, Authority
from blm.table.snapshot import Snapshot, about_being_ready
from blm.table.timers import PlayedWithout

_TURNS = (Kind.CARD, Kind.PICK)
_MOST_DEALS = 6
"""For one bot in one round."""

Subject = tuple[Pair[Seat], Roster, Roster]
"""What an offer is about: its two GMs, and the players that each would give."""


@dataclass
class Autoplay:
    """Drives a night for one stretch, gathering what happened. Bots get views, never the night."""

    night: Night
    attended: bool = False
    """People are at the table: wait for them at each office hour, and pass their empty hands."""
    guests: Mapping[Seat, Bot] = field(default_factory=dict)
    """Bots that play their seats in place of the built-in ones."""
    waiting: set[Seat] = field(default_factory=set)
    """Who has asked to pass until a card is played."""
    pitched: set[Subject] = field(default_factory=set)
    """What bots have offered to people tonight. None of it is offered twice, at any price."""
    pace: Pace = field(default_factory=Pace)
    on_pages: Set[Seat] = frozenset()
    """Who is watching on a page. With anyone, games start on Ready, and their own dice wait for a beat."""
    events: list[Event] = field(default_factory=list)
    offers: list[Trade] = field(default_factory=list)
    """What has been proposed to people."""

    def make(self, move: Move) -> None:
        for event in self.night.apply(move):
            self.events.append(event)
            self.pace = self.pace.after(event)
            if isinstance(event, GameEnded):
                self.waiting -= set(event.game.seats)
            elif isinstance(event, GameAbandoned | Reopened):
                self.waiting -= set(event.seats)
            elif isinstance(event, CardPlayed):
                self.waiting -= {event.seat, event.opponent}
        if any(map(self._opens_the_office, self.night.events_of(-1))) and self.night.office_hour:
            self._hold_office_hour()

    def keep_score(self, move: Move) -> None:
        """Beside the box the host is only told of rolls and cards, which imply the passes before them."""
        if isinstance(move, Play | PlayUnlisted) and self.night.allows(Reopen(move.seat)):
            self.make(Reopen(move.seat))
        view = self.night.view()
        if isinstance(move, Roll):
            game, player = view.game_of(move.seat) or (view.live[0] if len(view.live) == 1 else None), None
        elif isinstance(move, Totals):
            game, player = view.game_of(move.seats[0]), None
        elif (
            isinstance(move, Play | PlayUnlisted)
            and (game := view.game_of(move.seat))
            and not game.window.passes
        ):
            player = move.seat
        else:
            game = None
        while game and (turn := game.turn) is not None and turn != player:
            self.make(Pass(turn))
            game = game.after_pass()
        self.make(move)

    def carry_on(self) -> None:
        """Make every move that needs no person. Games start first, so that they run side by side."""
        if not self.night.log and self.night.office_hour:
            self._hold_office_hour()
        while move := self._next_unasked():
            self.make(move)
            if isinstance(move, StartGame) and self.attended:
                self.keep_rolling(move.seats[0])

    def take_default(self, decision: Decision) -> None:
        """From a start or a roll that is made this way, that game's dice roll themselves."""
        assert decision.default
        self.make(decision.default)
        if decision.kind in (Kind.GAME, Kind.ROLL):
            self.keep_rolling(decision.seats[0])

    def keep_rolling(self, seat: Seat | None) -> None:
        view = self.night.view()
        if (game := view.game_of(seat)) and not view.box:
            self.pace = self.pace.with_rolling(game.seats)

    def get_ready(self, seats: Iterable[Seat]) -> None:
        for seat in set(seats).intersection(self.pace.due(self.night)):
            self.pace = self.pace.with_ready(seat, self.night.view())

    def play_on(self) -> None:
        """At the keyboard, go on with the round for as long as nobody has anything to decide."""
        while True:
            self.carry_on()
            decision = next(iter(self.night.awaited()), None)
            if not (decision and decision.default) or self._worth_a_pause(decision):
                return
            self.take_default(decision)

    def propose(self, offer: Trade, *, is_a_counter: bool = False) -> bool:
        """Make an offer that has been checked, and say if it was taken. A bot answers at once."""
        partner, public = offer.second.seat, offer.public()
        if (bot := self._bot(partner)) is None:
            self.events.append(Offered(public, is_a_counter))
            self.offers.append(offer)
            return False
        view = self.night.view(partner)
        objection, counter = bot.answer(view, public)
        if objection is None:
            self.events.append(Offered(public, is_a_counter))
            self.make(offer.accepted_with(bot.cards_to_give(view, len(offer.second.cards))))
            return True
        is_a_question = offer.first.is_empty and bool(offer.second.players or offer.second.cards)
        if is_a_question:
            self.events.append(PriceAsked(public, counter is not None))
        else:
            self.events += [Offered(public, is_a_counter), OfferDeclined(offer.seats, objection.value)]
        if counter and not self._bot(offer.first.seat):
            gives = counter.first._replace(cards=bot.cards_to_give(view, len(counter.first.cards)))
            self.propose(Trade(gives, counter.second), is_a_counter=not is_a_question)
        return False

    def _bot(self, seat: Seat) -> Bot | None:
        level = self.night.gms[seat].bot
        return None if level is None else self.guests.get(seat) or LADDER[level]

    def _bots_move(self, seat: Seat) -> Move | None:
        bot = self._bot(seat)
        return bot.move(self.night.view(seat), self.night.seed_for(seat)) if bot else None

    def _next_unasked(self) -> Move | None:
        # Most moves are a bot's turn in the oldest game, and the agenda need not be drawn up to see that.
        if (seat := self.night.turn) is not None and (move := self._bots_move(seat)):
            return move
        for decision in sorted(self.night.awaited(), key=lambda it: it.kind is not Kind.GAME):
            if move := self._unasked(decision):
                return move
        return None

    def _unasked(self, decision: Decision) -> Move | None:
        night, seat = self.night, decision.seats[0]
        if decision.kind in _TURNS:
            if move := self._bots_move(seat):
                return move
            # Only an empty hand: passing a hand of unplayable saves would give it away.
            empty = self.attended and decision.kind is Kind.CARD and not night.view().cards[seat]
            return decision.default if empty or seat in self.waiting else None
        if decision.kind is Kind.GAME and decision.game and self.on_pages and self.pace.said_ready:
            return None if self.pace.awaited_by(decision.game, night) else decision.default
        if not all(map(self._bot, decision.seats)):
            rolls_now = seat in self.pace.rolling and self.on_pages.isdisjoint(decision.seats)
            return decision.default if rolls_now and not decision.held else None
        return None if self.attended and night.office_hour and self._still_dealing() else decision.default

    def _still_dealing(self) -> list[Seat]:
        """Where nobody ever says Ready, as when a program writes out its moves, that is everyone."""
        return self.pace.due(self.night) if self.pace.said_ready else self.night.view().people

    def _worth_a_pause(self, decision: Decision) -> bool:
        view = self.night.view()
        if decision.kind is not Kind.GAME:
            return decision.kind is not Kind.ROLL or decision.held is not None
        if view.phase is not Phase.SEASON or (view.office_hour and self._still_dealing()):
            return True
        return any(would_lose_a_purchase(seat, self.night) for seat in self.pace.due(self.night))

    def _opens_the_office(self, event: Event) -> bool:
        """A departure can end a round too, and prospects do not keep until the next."""
        if isinstance(event, RoundDrawn):
            return self.night.setup.ruleset.rules.prospects
        return isinstance(event, GameEnded)

    def _hold_office_hour(self) -> None:
        room = self.night.view()
        # First call on the other teams' reserves is worth Cups, so it goes by lot.
        first = self.night.seed_for(room.seated[0]) % len(room.seated)
        bots = {seat: bot for seat in room.seated[first:] + room.seated[:first] if (bot := self._bot(seat))}
        may_offer = not room.deadline and not room.round_under_way
        for seat, bot in bots.items():
            if may_offer:
                self._let_trade(bot, seat)
            self._let_buy(bot, seat)
            # People take time to answer, so a bot comes to them once its own spending is done.
            offer = self._best_offer(bot, seat) if may_offer and room.people else None
            if offer and offer.second.seat in room.people:
                self.pitched.add(_subject(offer))
                self.propose(offer)

    def _let_trade(self, bot: Bot, seat: Seat) -> None:
        """Let a bot deal with other bots, for as long as its best deal is with one and they accept."""
        for _ in range(_MOST_DEALS):
            offer = self._best_offer(bot, seat)
            if not (offer and self._bot(offer.second.seat) and self.propose(offer)):
                return

    def _let_buy(self, bot: Bot, seat: Seat) -> None:
        night = self.night
        # Late in a season most bots are broke, and asking them would be time wasted.
        while night.gms[seat].money >= _least_price(night.setup.ruleset.rules):
            move = bot.deal(night.view(seat), night.seed_for(seat))
            if not (move and night.allows(move)):
                return
            self.make(move)

    def _best_offer(self, bot: Bot, seat: Seat) -> Trade | None:
        """The first of a bot's offers that is legal and would not nag."""
        busy = {it for offer in self.offers for it in offer.seats}
        for offer in bot.offers(self.night.view(seat), self.night.seed_for(seat)):
            is_new = offer.second.seat not in busy and _subject(offer) not in self.pitched
            if is_new and offer.first.seat == seat and not why_not(self.night.check_offer, offer):
                return offer
        return None


def _least_price(rules: Rules) -> int:
    """The least for which the league sells anything worth having: a quarter of a draft buys a 7."""
    return extra_price(rules) if rules.prospects or rules.extras else rules.draft_price


def _subject(offer: Trade) -> Subject:
    return offer.seats, offer.first.players, offer.second.players


def set_off(command: Order, authority: Authority, play: Autoplay, offers: Offers, room: Snapshot) -> None:
    """Make the first moves of a step: those that the command itself asks for."""
    view = authority.view
    match command:
        case Trade(first, second) if not authority.speaks_for_both(command):
            # Cards asked for are only counted: their holder will choose them.
            offer = Trade(first, second.face_down())
            play.night.check_offer(offer)
            play.propose(offer, is_a_counter=bool(offers.countered_by(offer)) and not offers.mirror_of(offer))
        case Accept(offer_id, cards):
            trade = offers.find(offer_id).trade
            asked = trade.second
            authority.require_hand(asked.seat)
            if not view.box and len(cards) != len(asked.cards):
                pick = Plural("Pick {n} card to give.", "Pick {n} cards to give.")
                raise Refusal("pick-cards", pick, n=len(asked.cards))
            play.make(trade.accepted_with(cards) if not view.box else trade)
        case Wait(seat):
            play.make(Pass(seat))
            if view.game_of(seat):
                play.waiting.add(seat)
        case StopPassing(seat):
            play.waiting.discard(seat)
        case Ready(seat, during) if during in (None, break_of(seat, view)):
            play.get_ready([seat])
        case NotReady(seat):
            if not any(it.verb == NotReady.verb for it in about_being_ready(room, seat)):
                raise Refusal("too-late-to-wait", N_("It is too late to take that back: play has begun."))
            play.pace = play.pace.without({seat})
        case PlayWithout(seat):
            play.events.append(PlayedWithout(seat))
            _go_on(next(it for it in room.awaited if seat in room.waited_for(it)), [seat], play)
        case ComeBack(seat) if view.gms[seat].stand_in:
            play.make(HandSeat(seat, None))
        case PlayOn():
            if room.awaited_on_phones:
                why = N_("That is for them to tap on their phone ({gms}).")
                raise Refusal("waiting-for-phones", why, gms=room.awaited_on_phones)
            if not (room.hosts_next and room.on_enter):
                why = N_("Enter alone does nothing here: pick one of the moves shown.")
                raise Refusal("nothing-usual", why)
            _go_on(room.hosts_next, room.without_phones, play)
            if not (play.on_pages or isinstance(room.on_enter, Pass)):
                play.play_on()
        case Move():
            (play.keep_score if authority.actor == HOST and view.box else play.make)(command)


def _go_on(decision: Decision, for_seats: Iterable[Seat], play: Autoplay) -> None:
    """Take a decision's default. Before a game, that is to be ready, and it may still wait for others."""
    if decision.kind is Kind.GAME and decision.game:
        play.get_ready(for_seats)
        if play.on_pages and play.pace.awaited_by(decision.game, play.night):
            return
    play.take_default(decision)
