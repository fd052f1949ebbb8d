"""Where a night stands, secrets and all. Nothing outside `blm.night` sees this: others get views."""

from dataclasses import dataclass, replace
from enum import StrEnum

from blm.cards.deck import FACE_DOWN, Hand, minus
from blm.cards.pile import Pile
from blm.core.chance import Chance
from blm.core.players import Roster, in_order
from blm.core.rules import Mode, Rules, Stage
from blm.core.seats import GM, Pair, Seat
from blm.cup.bracket import Bracket
from blm.cup.draft import PlayerPiles
from blm.game.boxscore import BoxScore
from blm.game.game import Game
from blm.night.setup import Setup
from blm.season.schedule import Schedule
from blm.season.standings import Record, Standings
from blm.season.ties import Places


class Phase(StrEnum):
    SETUP = "setup"
    SEASON = "season"
    TIEBREAK = "tiebreak"
    SEMIFINALS = "semifinals"
    FINAL = "final"
    OVER = "over"


STAGES = {
    Phase.SEASON: Stage.SEASON,
    Phase.TIEBREAK: Stage.TIEBREAK,
    Phase.SEMIFINALS: Stage.SEMIFINAL,
    Phase.FINAL: Stage.FINAL,
}
"""The kind of game played in each phase that has games."""

_NO_SCHEDULE, _NO_PLACES, _NO_BRACKET = Schedule(), Places(), Bracket()


@dataclass(slots=True, repr=False)
class State:
    setup: Setup
    rules: Rules
    chance: Chance
    phase: Phase
    gms: tuple[GM, ...]
    hands: list[Hand]
    pile: Pile
    standings: Standings
    schedule: Schedule = _NO_SCHEDULE
    places: Places = _NO_PLACES
    tiebreak: Pair[Seat] | None = None
    """The tie-break game proposed."""
    player_piles: PlayerPiles | None = None
    picks: tuple[Seat, ...] = ()
    """Whose extra picks remain in the stand-alone draft, in turn."""
    bracket: Bracket = _NO_BRACKET
    games: tuple[BoxScore, ...] = ()
    game: Game | None = None
    opening_hands: tuple[Hand, ...] = ()
    """The hands as the game under way began."""
    turn: Seat | None = None
    """Whose choice the night is waiting for, if it is anyone's in particular. The referee keeps it."""
    rosters_entered: frozenset[Seat] = frozenset()
    """With the box, the program knows a whole roster only once it has been told it."""

    @classmethod
    def before(cls, setup: Setup, chance: Chance) -> "State":
        """The table as it is laid, before anything is drawn."""
        rules, deck, _ = setup.ruleset
        stock = deck.stock(setup.mode)
        shuffled = (FACE_DOWN,) * len(stock) if rules.box else minus(stock, setup.set_aside) or ()
        return cls(
            setup,
            rules,
            chance,
            Phase.SEASON if setup.mode is Mode.LEAGUE else Phase.SETUP,
            gms=tuple([gm._replace(roster=in_order(gm.roster)) if gm.roster else gm for gm in setup.gms]),
            hands=[setup.hands.get(seat, ()) for seat in range(len(setup.gms))],
            pile=Pile(list(shuffled), on_top=list(setup.pile)),
            standings=Standings((Record(),) * len(setup.gms)),
            rosters_entered=frozenset([seat for seat, gm in enumerate(setup.gms) if gm.roster]),
        )

    def copy(self) -> "State":
        """Cheap, because every field that is not copied here is immutable."""
        return replace(
            self,
            chance=self.chance.copy(),
            hands=self.hands.copy(),
            pile=self.pile.copy(),
            player_piles=self.player_piles and self.player_piles.copy(),
        )

    @property
    def seated(self) -> list[Seat]:
        return [seat for seat, gm in enumerate(self.gms) if not gm.left]

    @property
    def deadline(self) -> bool:
        return self.standings.most_wins >= self.rules.deadline_wins

    def put(self, seat: Seat, gm: GM) -> None:
        self.gms = (*self.gms[:seat], gm, *self.gms[seat + 1 :])

    def sign(self, seat: Seat, roster: Roster, cost: int = 0) -> None:
        gm = self.gms[seat]
        self.put(seat, gm._replace(roster=in_order(roster), money=gm.money - cost))

    def draw(self, seat: Seat, count: int) -> int:
        """Draw into a hand, and say how many cards the pile could give."""
        cards = self.pile.draw(seat, count, self.chance)
        self.hands[seat] += cards
        return len(cards)

    def return_hand(self, seat: Seat) -> int:
        hand, self.hands[seat] = self.hands[seat], ()
        self.pile.put_under(hand)
        return len(hand)
