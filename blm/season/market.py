"""The league's players, for a night without the box (rules 21, 39 and 40). Money is in thousands."""

from typing import NamedTuple

from blm.core.chance import Chance
from blm.core.players import MIN_POWER, STARTERS, SUPERSTAR, Player, Position, Roster, in_order, line_up
from blm.core.rules import Rules
from blm.core.seats import Seat

_POSITIONS = tuple(Position)
_OPENING_POSITIONS = tuple(map(Position, "GGDDDFFFFF"))
_FIRST_ROUND_PICKS = 2
_FIRST_ROUND_POWERS = (8, 9, 10)
_EVEN_STARTERS = (9, 9, 10, 8, 7, 7)
_EVEN_ROOKIE, _SPARE = 8, 9
AT_THE_DRAFT_PRICE = 9
"""The power of a prospect who costs what a blind draft would."""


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
        adds = line_up((*roster, player)).power - line_up(roster).power
        return cls(
            player, price_of(player, rules), adds, _last_starter(roster, player.position) if adds else None
        )


def price_of(prospect: Player, rules: Rules) -> int:
    """Each point of power doubles it, and a first-round pick is half price."""
    return int(rules.draft_price * 2 ** (prospect.power - prospect.rookie - AT_THE_DRAFT_PRICE))


def powers_at(players: Roster, position: Position) -> list[int]:
    """What a blind draft can bring, each as likely as the others."""
    return [player.power for player in players if player.position is position]


def blind_draft(players: Roster, position: Position, seat: Seat, chance: Chance) -> Player:
    """The league's piles never run out: a draft copies a player's power, and is no rookie."""
    return Player(position, chance.pick("player", seat, powers_at(players, position)))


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


def opening_roster(players: Roster, seat: Seat, chance: Chance) -> Roster:
    spots = list(range(len(_OPENING_POSITIONS)))
    roster = []
    for _ in range(_FIRST_ROUND_PICKS):
        spot = chance.pick("lot", seat, spots)
        spots.remove(spot)
        power = chance.pick("player", seat, _FIRST_ROUND_POWERS)
        roster.append(Player(_OPENING_POSITIONS[spot], power, rookie=True))
    roster += [blind_draft(players, _OPENING_POSITIONS[spot], seat, chance) for spot in spots]
    return in_order(roster)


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


def _last_starter(roster: Roster, position: Position) -> Player | None:
    """None while a spot at that position is empty."""
    line = [it for it in line_up(roster).starters if it.position is position]
    return line[-1] if len(line) == STARTERS[position] else None
