"""How the final opens when it is played alone: a roll for first place, then a blind draft (rule 15)."""

from typing import NamedTuple

from blm.components.base import Components
from blm.components.events import Drafted, RosterSet
from blm.core.events import Event
from blm.core.players import STARTERS, Player, Position, line_up
from blm.core.problems import Refusal
from blm.core.seats import Pair, Seat
from blm.cup.events import RolledOff

Piles = dict[Position, list[Player]]
EXTRA_PICKS = 2
STARTING_POSITIONS = tuple(position for position, count in STARTERS.items() for _ in range(count))


def roll_off(components: Components, typed: Pair[int] | None) -> list[RolledOff]:
    """The higher roll takes first place. Rolling for the coaches, we roll until one does."""
    rolls, roll, die = [], components.chance.roll, components.rules.die
    while True:
        dice = typed or (roll(0, die), roll(1, die))
        rolls.append(RolledOff(dice, None if dice[0] == dice[1] else int(dice[1] > dice[0])))
        if typed or dice[0] != dice[1]:
            return rolls


class BlindDraft(NamedTuple):
    piles: Piles
    """Unlike the league's piles, these run out."""
    picks: tuple[Seat, ...]
    """Whose extra picks remain, in turn."""

    def check_pick(self, position: Position) -> None:
        if not self.piles[position]:
            raise Refusal("position-exhausted", position=position)

    def after_pick(self, components: Components, position: Position) -> tuple["BlindDraft", Event]:
        seat, piles = self.picks[0], self.piles | {position: self.piles[position].copy()}
        before = components.gms[seat].roster
        player = _draw(components, piles[position], seat)
        components.sign(seat, (*before, player))
        power = line_up(before).power, line_up(components.gms[seat].roster).power
        return BlindDraft(piles, self.picks[1:]), Drafted(seat, player, power)

    def without(self, seat: Seat) -> "BlindDraft":
        return BlindDraft(self.piles, tuple(other for other in self.picks if other != seat))


NO_DRAFT = BlindDraft({}, ())


def draw_starters(components: Components, seeds: Pair[Seat]) -> tuple[BlindDraft, list[Event]]:
    """A roster given at set-up stands in place of the draft."""
    piles: Piles = {position: [] for position in STARTERS}
    for player in components.players:
        piles[player.position].append(player)
    drawn: dict[Seat, list[Player]] = {seat: [] for seat in seeds if not components.gms[seat].roster}
    for position in STARTING_POSITIONS:
        for seat, players in drawn.items():
            players.append(_draw(components, piles[position], seat))
    for seat, players in drawn.items():
        components.sign(seat, tuple(players))
    picks = seeds * EXTRA_PICKS if len(drawn) == len(seeds) else ()
    return BlindDraft(piles, picks), [RosterSet(seat, components.gms[seat].roster) for seat in drawn]


def _draw(components: Components, pile: list[Player], seat: Seat) -> Player:
    return pile.pop(components.chance.pick("player", seat, range(len(pile))))
