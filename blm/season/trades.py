"""Trades between GMs, which are refused once the deadline has fallen (rule 18)."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from blm.cards.deck import FACE_DOWN, Deck, Hand, minus
from blm.core.actions import Action, Blank, Place, why_not
from blm.core.events import Event, Line, Tone
from blm.core.names import name_key
from blm.core.notation import MONEY_PATTERN, NameOf, SeatOf
from blm.core.phrases import N_, Term
from blm.core.players import PLAYER_PATTERN, Roster, in_order, read_player
from blm.core.problems import Refusal, Unreadable
from blm.core.rules import Mode, Rules
from blm.core.seats import Pair, Seat
from blm.core.voice import Verbatim, Voice
from blm.game.components import Components, goods_text
from blm.game.move import Area, Move, Verb, Words
from blm.game.rink import Rink
from blm.season.front_office import require_room, split_roster
from blm.season.season import Season


class Goods(NamedTuple):
    """What one side of a trade gives."""

    seat: Seat
    cards: Hand = ()
    players: Roster = ()
    money: int = 0

    @property
    def is_empty(self) -> bool:
        return not (self.cards or self.players or self.money)

    def face_down(self) -> "Goods":
        return self._replace(cards=(FACE_DOWN,) * len(self.cards))

    def describe(self, say: Voice) -> str:
        """With its cards face down."""
        return goods_text(len(self.cards), self.players, self.money, say)

    def check(self, components: Components) -> None:
        """That this side has what it would give, its cards by their number alone."""
        split_roster(components, self.seat, self.players)
        components.require_money(self.seat, self.money)
        components.require_card_count(self.seat, len(self.cards))


@dataclass(frozen=True, slots=True)
class Trade(Move):
    """A deal between two GMs. As an offer, the first side proposes, and the other's cards are face down."""

    verbs = (
        Verb(
            Term("move", "trade"),
            N_("trade Ann card F9r for Bob D10 300k"),
            N_("make an offer; “trade” alone asks step by step"),
        ),
    )
    area = Area.OFFICE
    first: Goods
    second: Goods

    @classmethod
    def read(cls, words: Words, seat_of: SeatOf) -> Self | None:
        for at in range(2, len(words) - 1):
            if words[at].lower() == "for":
                return cls(_read_goods(words[1:at], seat_of), _read_goods(words[at + 1 :], seat_of))
        return None

    def words(self, name: NameOf) -> Sequence[object]:
        return "trade", *_goods_words(self.first, name), "for", *_goods_words(self.second, name)

    @property
    def seats(self) -> Pair[Seat]:
        return self.first.seat, self.second.seat

    @property
    def concerns(self) -> Pair[Seat]:
        return self.seats

    def public(self) -> Self:
        return replace(self, first=self.first.face_down(), second=self.second.face_down())

    def is_same_deal(self, other: "Trade") -> bool:
        """As far as the table can see, whichever side is named first."""

        def terms(trade: Trade) -> object:
            sides = trade.first, trade.second
            return {(it.seat, len(it.cards), in_order(it.players), it.money) for it in sides}

        return terms(self) == terms(other)

    def accepted_with(self, cards: Hand) -> "Trade":
        return Trade(self.first, self.second._replace(cards=cards))

    def check_terms(self, rink: Rink) -> None:
        """All that the whole table can see of it, so that no refusal here tells of a hand."""
        sides = self.first, self.second
        require_trading(rink, self.seats, giving_cards=[it.seat for it in sides if it.cards])
        if all(goods.is_empty for goods in sides):
            raise Refusal("empty-trade", N_("Somebody has to give something in a trade."))
        for gives, gets in (sides, sides[::-1]):
            gives.check(rink.components)
            roster = rink.components.gms[gives.seat].roster
            require_room(gives.seat, len(roster) - len(gives.players) + len(gets.players))

    def check_offer(self, rink: Rink) -> None:
        """Looks in no hand but the proposer's."""
        self.check_terms(rink)
        rink.components.require_cards(self.first.seat, self.first.cards)

    def check(self, rink: Rink) -> None:
        self.check_offer(rink)
        rink.components.require_cards(self.second.seat, self.second.cards)

    def change(self, rink: Rink) -> list[Event]:
        components, sides = rink.components, (self.first, self.second)
        rosters = [split_roster(components, goods.seat, goods.players) for goods in sides]
        for side, gives in enumerate(sides):
            seat, gets = gives.seat, sides[1 - side]
            components.sign(seat, rosters[side].kept + rosters[1 - side].gone)
            components.pay(seat, gives.money - gets.money)
            components.hands[seat] = (minus(components.hands[seat], gives.cards) or ()) + gets.cards
        return [Traded(self.public())]

    def deed(self, say: Voice, deck: Deck) -> str:
        return say(N_("the trade between {gm} and {other}"), gm=self.first.seat, other=self.second.seat)

    @classmethod
    def actions(cls, rink: Rink, seat: Seat) -> Iterator[Action]:
        components, heading = rink.components, N_("Offer a trade")
        gives = Blank("text", N_("I give"), components.gms[seat].roster[-1:])
        gets = Blank("text", N_("I get"), ["300k"])
        for other in components.seated:
            if other != seat:
                name, closed = components.name_of(other), why_not(require_trading, rink, (seat, other))
                words = "trade", components.name_of(seat), gives, "for", name, gets
                yield Action(Verbatim(name), words, Place.OFFICE, (seat, other), heading, closed=closed)


@dataclass(frozen=True, slots=True)
class Traded(Event):
    trade: Trade
    """In its public form."""

    def tell(self, say: Voice, rules: Rules) -> Iterator[Line]:
        first, second = self.trade.first, self.trade.second
        phrase = N_("Trade: {gm} gives {gives}, and {other} gives {gets}.")
        gives, gets = first.describe(say), second.describe(say)
        yield Line(say(phrase, gm=first.seat, other=second.seat, gives=gives, gets=gets), Tone.SCORE)


def require_trading(rink: Rink, seats: Pair[Seat], giving_cards: Sequence[Seat] = ()) -> None:
    """That these two may deal just now, on whatever terms."""
    if rink.mode is Mode.FINALS:
        raise Refusal("no-trades-in-final", N_("There are no trades in the stand-alone final."))
    if not isinstance(rink.competition, Season) or rink.competition.deadline:
        refusal = Refusal("past-deadline", N_("The trade deadline has passed: no more deals between GMs."))
        if giving_cards:
            giver = giving_cards[0]
            note = N_("If it was made in time, the host can move the card.")
            take = rink.components.recount(giver, -1)._replace(note=note)
            give = rink.components.recount(seats[giver == seats[0]], +1)
            raise rink.components.with_way_out(refusal, take, give)
        raise refusal
    rink.require_free(*seats)


def _read_goods(words: Sequence[str], seat_of: SeatOf) -> Goods:
    gm, *items = words
    cards, players, money = [], [], 0
    for item in items:
        if amount := MONEY_PATTERN.fullmatch(item):
            money += int(amount[1].replace(",", ""))
        elif PLAYER_PATTERN.fullmatch(item):
            players.append(read_player(item))
        elif item[:1].isalpha():
            cards.append(name_key(item))
        else:
            why = N_("“{word}” cannot be traded. Name a card, a player such as F8, or money such as 300k.")
            raise Unreadable("not-an-item", why, word=item)
    return Goods(seat_of(gm), tuple(cards), tuple(players), money)


def _goods_words(goods: Goods, name: NameOf) -> Sequence[object]:
    return name(goods.seat), *goods.cards, *goods.players, *([f"{goods.money}k"] if goods.money else [])
