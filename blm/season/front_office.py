"""The front office: deals between GMs, and dealings with the league (rules 18 and 21)."""

from typing import NamedTuple

from blm.cards.deck import FACE_DOWN, Hand, minus
from blm.components.base import Components
from blm.core.limits import MAX_ROSTER
from blm.core.players import Player, Position, Roster, part_with
from blm.core.problems import Refusal
from blm.core.seats import Pair, Seat
from blm.season.market import blind_draft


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


def check_goods(components: Components, goods: Goods) -> None:
    """That one side has what it would give, its cards by their number alone."""
    _part_with(components, goods.seat, goods.players)
    components.require_money(goods.seat, goods.money)
    if len(goods.cards) > (held := len(components.hands[goods.seat])):
        refusal = Refusal("too-few-cards", gm=goods.seat, n=held)
        raise components.with_way_out(refusal, Refusal("recount", gm=goods.seat))


def check_terms(components: Components, sides: Pair[Goods]) -> None:
    """All that the whole table can see of a trade, so that no refusal here tells of a hand."""
    if all(goods.is_empty for goods in sides):
        raise Refusal("empty-trade")
    for gives, gets in (sides, sides[::-1]):
        check_goods(components, gives)
        roster = components.gms[gives.seat].roster
        require_room(gives.seat, len(roster) - len(gives.players) + len(gets.players))


def trade(components: Components, sides: Pair[Goods]) -> None:
    kept, sent = zip(*(_part_with(components, goods.seat, goods.players) for goods in sides), strict=True)
    for side, gives in enumerate(sides):
        seat, gets = gives.seat, sides[1 - side]
        components.sign(seat, kept[side] + sent[1 - side])
        components.pay(seat, gives.money - gets.money)
        components.hands[seat] = (minus(components.hands[seat], gives.cards) or ()) + gets.cards


def check_draft(components: Components, seat: Seat, price: int) -> None:
    require_room(seat, len(components.gms[seat].roster) + 1)
    components.require_money(seat, price)


def draft(components: Components, seat: Seat, pick: Position | Player, price: int) -> Player:
    if isinstance(pick, Position):
        pick = blind_draft(components.players, pick, seat, components.chance)
    components.sign(seat, (*components.gms[seat].roster, pick))
    components.pay(seat, price)
    return pick


def check_buyout(components: Components, seat: Seat, player: Player) -> None:
    _part_with(components, seat, (player,))
    components.require_money(seat, components.rules.buyout_price)


def buy_out(components: Components, seat: Seat, player: Player) -> Player:
    kept, (gone,) = _part_with(components, seat, (player,))
    components.sign(seat, kept)
    components.pay(seat, components.rules.buyout_price)
    return gone


def require_room(seat: Seat, size: int) -> None:
    if size > MAX_ROSTER:
        raise Refusal("roster-full", gm=seat, limit=MAX_ROSTER)


def _part_with(components: Components, seat: Seat, wanted: Roster) -> Pair[Roster]:
    """A roster split into those who stay and those who go."""
    kept, gone, missing = part_with(components.gms[seat].roster, wanted)
    if missing:
        components.require_roster(seat)
        raise Refusal("player-not-held", gm=seat, player=missing[0])
    return kept, gone
