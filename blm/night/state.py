"""Where a night stands, secrets and all. Nothing outside `blm.night` sees this: others get views."""

from dataclasses import dataclass, replace
from enum import StrEnum

from blm.cards.deck import Hand, minus
from blm.cards.pile import Pile
from blm.components.base import Components
from blm.components.box import RealBox
from blm.components.dealt import Dealt
from blm.core.chance import Chance
from blm.core.events import Event
from blm.core.players import in_order
from blm.core.problems import Refusal
from blm.core.rules import Mode, Rules, Stage
from blm.core.seats import Pair, Seat
from blm.cup.playoffs import Playoffs
from blm.game.boxscore import BoxScore
from blm.game.events import CardsDrawn, GameAbandoned, GameEnded
from blm.game.game import Game
from blm.night.setup import Setup
from blm.season.season import Season
from blm.season.standings import Record, Standings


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
_OF_THE_SEASON = (Phase.SEASON, Phase.TIEBREAK)


@dataclass(slots=True, repr=False)
class Stint:
    """One coach's part in a game."""

    seats: Pair[Seat]
    opening_hand: Hand
    """As the game began, then the cards drawn in it."""
    drawn: int = 0


@dataclass(slots=True, repr=False)
class State:
    """The season and the playoffs joined, with the games that are played for them."""

    mode: Mode
    components: Components
    season: Season
    playoffs: Playoffs
    phase: Phase
    live: dict[Pair[Seat], Game]
    """The games under way, oldest first."""
    stints: dict[Seat, Stint]
    """Each seat's latest."""
    rules_as_set_up: Rules
    games: tuple[BoxScore, ...] = ()

    @classmethod
    def before(cls, setup: Setup, chance: Chance) -> "State":
        """The table as it is laid, before anything is drawn."""
        (rules, deck, players), seats = setup.ruleset, range(len(setup.gms))
        components = (RealBox if rules.box else Dealt)(
            rules,
            deck,
            players,
            chance,
            gms=tuple([gm._replace(roster=in_order(gm.roster)) if gm.roster else gm for gm in setup.gms]),
            hands=[setup.hands.get(seat, ()) for seat in seats],
            pile=Pile([], on_top=list(setup.pile)),
            whole_rosters=frozenset([seat for seat in seats if setup.gms[seat].roster]),
        )
        components.lay_out(minus(deck.stock(setup.mode), setup.set_aside) or ())
        alone = setup.mode is Mode.FINALS
        season = Season(components, Standings((Record(),) * len(seats)))
        playoffs = Playoffs(
            components, tuple([it for it in seats if it not in setup.hands]) if alone else None
        )
        phase = Phase.SETUP if alone else Phase.SEASON
        return cls(setup.mode, components, season, playoffs, phase, {}, {}, rules)

    def copy(self) -> "State":
        """Cheap, because all that is not copied here is immutable."""
        components = self.components.copy()
        return replace(
            self,
            components=components,
            season=self.season.copy(components),
            playoffs=self.playoffs.copy(components),
            live=self.live.copy(),
            stints={seat: replace(stint) for seat, stint in self.stints.items()},
        )

    @property
    def in_season(self) -> bool:
        return self.phase in _OF_THE_SEASON

    @property
    def competition(self) -> Season | Playoffs:
        """The part of the night that games now count for."""
        return self.season if self.in_season else self.playoffs

    @property
    def on_offer(self) -> tuple[Pair[Seat], ...]:
        """The proposed games that may start now."""
        return self.competition.on_offer(self.live)

    @property
    def fixtures(self) -> tuple[Pair[Seat], ...]:
        """The games proposed and not yet started, next first."""
        if self.live and not self.competition.side_by_side:
            return ()
        return tuple(
            [it for it in self.competition.fixtures if it not in self.live and it[::-1] not in self.live]
        )

    @property
    def office_hour(self) -> bool:
        return not self.live and self.in_season and self.season.office_hour

    @property
    def rosters_count(self) -> bool:
        """Whether a game that starts now needs to know who is on the ice."""
        rules, stage = self.components.rules, STAGES.get(self.phase)
        return stage is not None and (rules.cards_in(stage) or rules.plus50_in(stage))

    @property
    def rosters_due(self) -> tuple[Seat, ...]:
        """Beside the box, who must give a roster before their next game can be scored by periods."""
        components = self.components
        if components.handles.players or not self.rosters_count:
            return ()
        playing = [seat for game in self.competition.fixtures for seat in game]
        if self.in_season:
            playing = list(self.season.places.tied or components.seated)
        return tuple([seat for seat in playing if seat not in components.whole_rosters])

    def game_of(self, seat: Seat | None) -> Game | None:
        return self.live.get(self.stints[seat].seats) if seat in self.stints else None

    def game_seen_by(self, seat: Seat | None) -> Game | None:
        """That seat's own game, or else the oldest."""
        return self.game_of(seat) or next(iter(self.live.values()), None)

    def turn_in(self, game: Game | None) -> Seat | None:
        """Who must play or pass in that game; with none, who must draft or pass."""
        return game.turn if game else picks[0] if (picks := self.playoffs.draft.picks) else None

    def finish(self, game: BoxScore) -> list[Event]:
        self.games += (game,)
        # Rule 31: only with the box can the season end on games that are still under way.
        cut_short = list(self.live.values()) if self.live and self.season.could_end([game.winner]) else []
        return self.after([GameEnded(game), *map(self.abandon, cut_short), *self.competition.record(game)])

    def abandon(self, game: Game) -> Event:
        """Rule 32: played cards go back to their hands, drawn cards to the pile, and nothing is recorded."""
        del self.live[game.seats]
        for played in game.played:
            self.components.hands[game.seats[played.side]] += (self.components.as_held(played.card.id),)
        for seat in game.seats:
            # Only beside the box is a game abandoned after a draw, so any of its face-down cards will do.
            hand, drawn = self.components.hands[seat], self.stints[seat].drawn
            self.components.pile.put_under(hand[:drawn])
            self.components.hands[seat] = hand[drawn:]
        return GameAbandoned(game.seats)

    def draw_in_game(self, seat: Seat, count: int) -> Event:
        held = len(self.components.hands[seat])
        drawn = self.components.draw(seat, count)
        self.stints[seat].opening_hand += self.components.hands[seat][held:]
        self.stints[seat].drawn += drawn
        return CardsDrawn(seat, drawn)

    def after(self, events: list[Event]) -> list[Event]:
        """Follow up what the season or the playoffs just did: hand over the seeds, and name the phase."""
        if self.in_season:
            if not (seeds := self.season.seeds):
                self.phase = Phase.TIEBREAK if self.season.places.tied else Phase.SEASON
                return events
            events += self.playoffs.open(seeds)
        bracket = self.playoffs.bracket
        if final := bracket.final:
            self.phase = Phase.FINAL if final.winner is None else Phase.OVER
        elif bracket.series:
            self.phase = Phase.SEMIFINALS
        return events

    def require_seated(self, *seats: Seat) -> None:
        gms = self.components.gms
        for seat in seats:
            if not 0 <= seat < len(gms):
                raise Refusal("no-such-seat")
            if gms[seat].left:
                raise Refusal("has-left", gm=seat)
        if len(set(seats)) < len(seats):
            raise Refusal("same-gm", gm=seats[0])

    def require_off_the_ice(self, *seats: Seat) -> None:
        """That no game stands in the way of something that these GMs would do between games."""
        for home, away in self.live:
            if home in seats or away in seats or not self.competition.side_by_side:
                raise Refusal("game-under-way", gm=home, other=away)

    def require_game_of(self, seat: Seat) -> Game:
        if (game := self.game_of(seat)) is None:
            raise Refusal("not-in-a-game", gm=seat)
        return game
