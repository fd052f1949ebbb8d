"""Trades, drafts, buy-outs and rosters: how they are written, and when they may be made."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from blm.cards.deck import Hand
from blm.components.events import Drafted, RosterSet
from blm.core.events import Event
from blm.core.names import name_key
from blm.core.players import PLAYER_PATTERN, Player, Position, Roster, in_order, line_up, read_player
from blm.core.problems import Refusal, Unreadable
from blm.core.rules import Mode
from blm.core.seats import Pair, Seat
from blm.night.moves.base import Area, Move, SeatMove, Words
from blm.night.moves.turns import require_turn
from blm.night.notation import MONEY_PATTERN, NameOf, SeatOf
from blm.night.state import Phase, State
from blm.season import front_office
from blm.season.front_office import Goods


@dataclass(frozen=True, slots=True)
class Trade(Move):
    """As an offer, the first side proposes and the second side's cards are still face down."""

    verbs = ("trade",)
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

    def check_terms(self, state: State) -> None:
        """Looks in nobody's hand."""
        if state.season.deadline and (
            giver := next((it for it in (self.first, self.second) if it.cards), None)
        ):
            taker = self.seats[giver is self.first]
            way_out = Refusal("dealt-in-time", gm=giver.seat, other=taker)
            raise state.components.with_way_out(Refusal("past-deadline"), way_out)
        require_market(state, self.seats)
        front_office.check_terms(state.components, (self.first, self.second))

    def check_offer(self, state: State) -> None:
        """Looks in no hand but the proposer's."""
        self.check_terms(state)
        state.components.require_cards(self.first.seat, self.first.cards)

    def check(self, state: State) -> None:
        self.check_offer(state)
        state.components.require_cards(self.second.seat, self.second.cards)

    def change(self, state: State) -> list[Event]:
        front_office.trade(state.components, (self.first, self.second))
        return [Traded(self.public())]


@dataclass(frozen=True, slots=True)
class Traded(Event):
    trade: Trade
    """In its public form."""


@dataclass(frozen=True, slots=True)
class Draft(SeatMove):
    verbs = ("draft",)
    area = Area.OFFICE
    pick: Position | Player
    """A pile to draw from, or a prospect; with the box, the player who was drawn."""

    @classmethod
    def read(cls, words: Words, seat_of: SeatOf) -> Self | None:
        match words:
            case [_, gm, pile] if pile.upper() in tuple(Position):
                return cls(seat_of(gm), Position(pile.upper()))
            case [_, gm, player] if PLAYER_PATTERN.fullmatch(player):
                return cls(seat_of(gm), read_player(player))
        return None

    def words(self, name: NameOf) -> Sequence[object]:
        return "draft", name(self.seat), self.pick

    def check(self, state: State) -> None:
        blind = state.components.handles.players
        for_the_final = blind and state.phase is Phase.SETUP
        if not for_the_final:
            _require_league_open(state, self.seat)
            state.season.check_draft(self.seat, self.pick)
        if isinstance(self.pick, Player):
            if blind and not state.season.prospects:
                raise Refusal("draft-is-blind")
        elif not blind:
            raise Refusal("name-the-draftee")
        elif for_the_final:
            if not state.playoffs.draft.picks:
                raise Refusal("roll-off-first")
            require_turn(state, self.seat)
            state.playoffs.draft.check_pick(self.pick)

    def change(self, state: State) -> list[Event]:
        if state.phase is Phase.SETUP and isinstance(self.pick, Position):
            return state.after(state.playoffs.pick(self.pick))
        before = _power(state, self.seat)
        player = state.season.draft(self.seat, self.pick)
        return [Drafted(self.seat, player, (before, _power(state, self.seat)))]


@dataclass(frozen=True, slots=True)
class Buyout(SeatMove):
    verbs = ("buyout",)
    area = Area.OFFICE
    player: Player

    @classmethod
    def read(cls, words: Words, seat_of: SeatOf) -> Self | None:
        return cls(seat_of(words[1]), read_player(words[2])) if len(words) == 3 else None

    def words(self, name: NameOf) -> Sequence[object]:
        return "buyout", name(self.seat), self.player

    def check(self, state: State) -> None:
        _require_league_open(state, self.seat)
        front_office.check_buyout(state.components, self.seat, self.player)

    def change(self, state: State) -> list[Event]:
        before = _power(state, self.seat)
        player = front_office.buy_out(state.components, self.seat, self.player)
        return [BoughtOut(self.seat, player, (before, _power(state, self.seat)))]


@dataclass(frozen=True, slots=True)
class BoughtOut(Event):
    seat: Seat
    player: Player
    power: Pair[int]


@dataclass(frozen=True, slots=True)
class SetRoster(SeatMove):
    verbs = ("roster",)
    area = Area.OFFICE
    roster: Roster

    @classmethod
    def read(cls, words: Words, seat_of: SeatOf) -> Self | None:
        return cls(seat_of(words[1]), tuple(map(read_player, words[2:]))) if len(words) > 2 else None

    def words(self, name: NameOf) -> Sequence[object]:
        return "roster", name(self.seat), *self.roster

    def check(self, state: State) -> None:
        if state.components.handles.players:
            raise Refusal("box-only")
        state.require_off_the_ice(self.seat)
        state.require_seated(self.seat)
        front_office.require_room(self.seat, len(self.roster))

    def change(self, state: State) -> list[Event]:
        state.components.sign(self.seat, self.roster)
        state.components.whole_rosters |= {self.seat}
        return [RosterSet(self.seat, state.components.gms[self.seat].roster)]


def require_market(state: State, seats: Pair[Seat]) -> None:
    """That these two may deal just now, on whatever terms."""
    if state.mode is Mode.FINALS:
        raise Refusal("no-trades-in-final")
    if state.season.deadline:
        raise Refusal("past-deadline")
    state.require_off_the_ice(*seats)
    state.require_seated(*seats)


def _require_league_open(state: State, seat: Seat) -> None:
    if not state.in_season:
        raise Refusal("league-closed")
    state.require_off_the_ice(seat)
    state.require_seated(seat)


def _power(state: State, seat: Seat) -> int:
    return line_up(state.components.gms[seat].roster).power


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
            raise Unreadable("not-an-item", word=item)
    return Goods(seat_of(gm), tuple(cards), tuple(players), money)


def _goods_words(goods: Goods, name: NameOf) -> Sequence[object]:
    return name(goods.seat), *goods.cards, *goods.players, *([f"{goods.money}k"] if goods.money else [])
