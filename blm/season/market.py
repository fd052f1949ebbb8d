"""The league's players, for a night without the box (rule 21)."""

from blm.core.chance import Chance
from blm.core.players import Player, Position, Roster, in_order
from blm.core.seats import Seat

_OPENING_POSITIONS = tuple(map(Position, "GGDDDFFFFF"))
_FIRST_ROUND_PICKS = 2
_FIRST_ROUND_POWERS = (8, 9, 10)


def powers_at(players: Roster, position: Position) -> list[int]:
    """What a blind draft can bring, each as likely as the others."""
    return [player.power for player in players if player.position is position]


def blind_draft(players: Roster, position: Position, seat: Seat, chance: Chance) -> Player:
    """The league's piles never run out: a draft copies a player's power, and is no rookie."""
    return Player(position, chance.pick("player", seat, powers_at(players, position)))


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
