"""The stand-alone final's blind draft (rule 15)."""

from dataclasses import dataclass

from blm.core.chance import Chance
from blm.core.players import STARTERS, Player, Position, Roster
from blm.core.seats import Seat

EXTRA_PICKS = 2
STARTING_POSITIONS = tuple(position for position, count in STARTERS.items() for _ in range(count))


@dataclass(slots=True)
class PlayerPiles:
    """Unlike the league's piles, these run out."""

    piles: dict[Position, list[Player]]

    @classmethod
    def of(cls, players: Roster) -> "PlayerPiles":
        piles: dict[Position, list[Player]] = {position: [] for position in STARTERS}
        for player in players:
            piles[player.position].append(player)
        return cls(piles)

    def copy(self) -> "PlayerPiles":
        return PlayerPiles({position: pile.copy() for position, pile in self.piles.items()})

    def has(self, position: Position) -> bool:
        return bool(self.piles[position])

    def draw(self, position: Position, seat: Seat, chance: Chance) -> Player:
        pile = self.piles[position]
        return pile.pop(chance.pick("player", seat, range(len(pile))))
