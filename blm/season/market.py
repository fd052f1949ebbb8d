"""The league's players, for a night without the box (rules 21, 39 and 40). Money is in thousands."""

from typing import NamedTuple

from blm.core.chance import Chance
from blm.core.players import MIN_POWER, PAR, STARTERS, SUPERSTAR, Player, Position, Roster, in_order, line_up
from blm.core.rules import Rules
from blm.core.seats import Seat

_POSITIONS = tuple(Position)
_POWERS = range(MIN_POWER, SUPERSTAR + 1)
_OPENING_POSITIONS = tuple(map(Position, "GGDDDFFFFF"))
_FIRST_ROUND_PICKS = 2
_FIRST_ROUND_POWERS = (8, 9, 10)
_SHAPES = ("GDF", "GFD", "DGF", "DFG", "FGD", "FDG")
_STRONG_TO_WEAK = (range(9, 11), range(7, 10), range(6, 8))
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
    """Starters who total 50 and a reserve at each position: strong at one, so there is a player to spare."""
    shape = map(Position, chance.pick("lot", seat, _SHAPES))
    roster = [
        Player(position, chance.pick("player", seat, powers))
        for position, powers in zip(shape, _STRONG_TO_WEAK, strict=True)
        for _ in range(STARTERS[position] + 1)
    ]
    while gap := PAR - line_up(in_order(roster)).power:
        step = 1 if gap > 0 else -1
        at = chance.pick("lot", seat, [at for at, it in enumerate(roster) if it.power + step in _POWERS])
        roster[at] = roster[at]._replace(power=roster[at].power + step)
    at = chance.pick("lot", seat, range(len(roster)))
    roster[at] = roster[at]._replace(rookie=True)
    return in_order(roster)


def _last_starter(roster: Roster, position: Position) -> Player | None:
    """None while a spot at that position is empty."""
    line = [it for it in line_up(roster).starters if it.position is position]
    return line[-1] if len(line) == STARTERS[position] else None
