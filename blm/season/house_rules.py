"""What our house rules add to a season: even rosters, prospects, income and pay for a loss.

These are rules 33, 39 and 40. With no flags, none of this comes into play.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from blm.core.chance import Chance
from blm.core.events import Event, Line, Tone
from blm.core.phrases import N_
from blm.core.players import (
    MIN_POWER,
    STARTERS,
    SUPERSTAR,
    Player,
    Position,
    Roster,
    find_player,
    in_order,
    line_up,
)
from blm.core.problems import Refusal
from blm.core.rules import Rules
from blm.core.seats import Seat
from blm.core.voice import Voice
from blm.game.components import Components, goods_text
from blm.game.turns import PileEmpty
from blm.season.market import powers_at

_POSITIONS = tuple(Position)
_EVEN_STARTERS = (9, 9, 10, 8, 7, 7)
AT_THE_DRAFT_PRICE = 9
"""The power of a prospect who costs what a blind draft would."""
_EVEN_ROOKIE, _SPARE = 8, 9
ABOUT_PROSPECTS = N_(
    "Each round, draft one of your three prospects or save your money. The further behind you are, the "
    "better they get."
)


def even_roster(seat: Seat, chance: Chance) -> Roster:
    """The same powers for everyone, at other positions: the best at one, which has a 9 to spare."""
    strong = Position(chance.pick("lot", seat, "".join(Position)))
    best, rest = _EVEN_STARTERS[: STARTERS[strong]], list(_EVEN_STARTERS[STARTERS[strong] :])
    roster = [Player(strong, power) for power in (*best, _SPARE)]
    for position in _POSITIONS:
        if position is not strong:
            for _ in range(STARTERS[position]):
                rest.remove(power := chance.pick("player", seat, rest))
                roster.append(Player(position, power, rookie=power == _EVEN_ROOKIE))
            roster.append(Player(position, MIN_POWER))
    return in_order(roster)


class Prospect(NamedTuple):
    """A face-up player, as he would fit one roster."""

    player: Player
    price: int
    adds: int
    """To the starters' power."""
    benches: Player | None
    """The starter whose spot he takes."""

    @classmethod
    def beside(cls, roster: Roster, player: Player, rules: Rules) -> "Prospect":
        last = _last_starter(roster, player.position)
        adds = max(0, player.power - last.power) if last else player.power
        return cls(player, price_of(player, rules), adds, last if adds else None)


def price_of(prospect: Player, rules: Rules) -> int:
    """Each point of power doubles it, and a first-round pick is half price."""
    return int(rules.draft_price * 2 ** (prospect.power - prospect.rookie - AT_THE_DRAFT_PRICE))


def draw_prospects(players: Roster, roster: Roster, wins_behind: int, seat: Seat, chance: Chance) -> Roster:
    """One at each position, good enough to start if the pile has any such.

    For each win behind the leader, one of them is a first-round pick: a rookie, and a point stronger.
    """
    first = chance.pick("lot", seat, range(len(_POSITIONS)))
    prospects = []
    for at, position in enumerate(_POSITIONS):
        powers, last = powers_at(players, position), _last_starter(roster, position)
        better = [it for it in powers if last is None or it > last.power] or [max(powers)]
        # A recorded power stands even if a fix has changed the roster since.
        power = chance.pick("player", seat, better, possible=powers)
        rookie = (at - first) % len(_POSITIONS) < wins_behind
        prospects.append(Player(position, min(power + rookie, SUPERSTAR), rookie))
    return tuple(prospects)


def find_prospect(shown: Roster, pick: Position | Player, seat: Seat) -> Player:
    """The one who is meant, of a GM's prospects this round. He may be named by his position alone."""
    if not shown:
        why = N_("{gm} has drafted this round. New prospects come with the next one.")
        raise Refusal("one-prospect-a-round", why, gm=seat)
    if isinstance(pick, Position):
        return next(it for it in shown if it.position is pick)
    if (prospect := find_player(shown, pick)) is None:
        why = N_("That is not one of this round's prospects for {gm}. Look again.")
        raise Refusal("not-a-prospect", why, gm=seat)
    return prospect


def console(components: Components, loser: Seat) -> list[Event]:
    """Give the loser of a season game their cards and, without the box, their pay."""
    rules = components.rules
    cards, money = components.draw(loser, rules.loss_cards), 0 if rules.box else rules.loss_pay
    components.pay(loser, -money)
    events: list[Event] = [Consoled(loser, cards, money)] if cards or money else []
    return [*events, PileEmpty(loser)] if rules.loss_cards and not cards else events


def pay_income(components: Components) -> list[Event]:
    if not (income := components.rules.income):
        return []
    for seat in components.seated:
        components.pay(seat, -income)
    return [IncomePaid(income)]


@dataclass(frozen=True, slots=True)
class Consoled(Event):
    """What the loser of a season game gets."""

    seat: Seat
    cards: int
    money: int

    def tell(self, say: Voice, rules: Rules) -> Iterator[Line]:
        gets = goods_text(self.cards, (), self.money, say)
        yield Line(say(N_("For the loss, {gm} gets {gets}."), gm=self.seat, gets=gets), Tone.DETAIL)


@dataclass(frozen=True, slots=True)
class IncomePaid(Event):
    money: int
    """To every GM."""

    def tell(self, say: Voice, rules: Rules) -> Iterator[Line]:
        yield Line(say(N_("Every GM is paid {money}k."), money=self.money), Tone.DETAIL)


def _last_starter(roster: Roster, position: Position) -> Player | None:
    """None while a spot at that position is empty."""
    line = [it for it in line_up(roster).starters if it.position is position]
    return line[-1] if len(line) == STARTERS[position] else None
