"""The rink: where a night's games are played, whichever part of the rulebook they count for."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from blm.cards.deck import Hand
from blm.core.actions import why_not
from blm.core.events import Event, Line, Tone
from blm.core.phrases import N_
from blm.core.players import Roster
from blm.core.problems import Refusal
from blm.core.rules import Mode, Rules, Stage
from blm.core.seats import Pair, Seat
from blm.core.voice import Voice
from blm.game.components import Components
from blm.game.game import BoxScore, Game, face_off, outcome_text


class Competition:
    """What games count for just now: the season, the draft before a final alone, or the Cup."""

    __slots__ = ()

    @property
    def stage(self) -> Stage:
        """The kind of game that comes next."""
        raise NotImplementedError

    @property
    def fixtures(self) -> tuple[Pair[Seat], ...]:
        """The games proposed, next first."""
        return ()

    @property
    def side_by_side(self) -> bool:
        """Whether several games may be under way at once (rule 30)."""
        return False

    def on_offer(self, live: Collection[Pair[Seat]]) -> tuple[Pair[Seat], ...]:
        """The proposed games that may start beside those under way."""
        return ()

    def check_meeting(self, seats: Pair[Seat]) -> None:
        """That these two may play each other."""

    def check_start(self, seats: Pair[Seat], live: Collection[Pair[Seat]]) -> None:
        """That their game may start beside those under way."""

    def check_result(self, winner: Seat, live: Collection[Pair[Seat]]) -> None:
        """That this win may be entered while those games are under way."""

    def home_first(self, seats: Pair[Seat]) -> Pair[Seat]:
        """Unless a series says otherwise, the first named is home."""
        return seats

    def game_number(self, seats: Pair[Seat]) -> int:
        """The place of their next game in its series, or 0 outside one."""
        return 0

    def could_end(self, seats: Iterable[Seat]) -> bool:
        """Whether a win for any of these GMs would end it for everyone, games under way included."""
        return False

    def keeps_a_draft_for(self, seat: Seat) -> bool:
        """Whether that GM can afford a prospect who will be gone when the round ends."""
        return False

    def record(self, game: BoxScore) -> list[Event]:
        """Count a finished game."""
        raise NotImplementedError

    def withdraw(self, seat: Seat) -> list[Event]:
        """Carry on without a GM who has left (rule 22)."""
        raise NotImplementedError


class Seed(NamedTuple):
    """A GM who has qualified, with all that they bring to the playoffs (rule 29)."""

    seat: Seat
    roster: Roster
    hand: Hand


@dataclass(slots=True, repr=False)
class Rink:
    """The components, the games under way and what they count for. Every move is made on one."""

    mode: Mode
    components: Components
    competition: Competition
    rules_as_set_up: Rules
    live: dict[Pair[Seat], Game] = field(default_factory=dict)
    """The games under way, oldest first."""
    opening_hands: dict[Seat, Hand] = field(default_factory=dict)
    """Each coach's hand as their latest game began, then the cards that came to it in that game."""
    drawn: dict[Seat, int] = field(default_factory=dict)
    """How many cards each coach has drawn by a card's effect, in their latest game."""
    games: tuple[BoxScore, ...] = ()

    def copy(self, components: Components, competition: Competition) -> "Rink":
        return replace(
            self,
            components=components,
            competition=competition,
            live=self.live.copy(),
            opening_hands=self.opening_hands.copy(),
            drawn=self.drawn.copy(),
        )

    @property
    def on_offer(self) -> tuple[Pair[Seat], ...]:
        """The proposed games that may start now."""
        return self.competition.on_offer(self.live)

    @property
    def fixtures(self) -> tuple[Pair[Seat], ...]:
        """The games proposed and not yet started, next first."""
        if self.live and not self.competition.side_by_side:
            return ()
        proposed = self.competition.fixtures
        return tuple(it for it in proposed if it not in self.live and it[::-1] not in self.live)

    @property
    def rosters_count(self) -> bool:
        """Whether a game that starts now needs to know who is on the ice."""
        rules, stage = self.components.rules, self.competition.stage
        return rules.cards_in(stage) or rules.plus50_in(stage)

    def game_of(self, seat: Seat | None) -> Game | None:
        for seats, game in self.live.items():
            if seat in seats:
                return game
        return None

    def turn_of(self, seat: Seat) -> Game | None:
        """That seat's game, if it is waiting for them to play a card or pass."""
        game = self.game_of(seat)
        return game if game and game.turn == seat else None

    def require_game_of(self, seat: Seat) -> Game:
        if (game := self.game_of(seat)) is None:
            raise Refusal("not-in-a-game", N_("{gm} is not in a game."), gm=seat)
        return game

    def require_free(self, *seats: Seat) -> None:
        """That these GMs are at the table, and that no game stands in the way of what they would do."""
        for game in self.live:
            if not self.competition.side_by_side or not set(game).isdisjoint(seats):
                raise game_under_way(game)
        self.components.require_seated(*seats)

    def rivals_of(self, seat: Seat) -> list[Seat]:
        """Whom that GM may play in this part of the night, whether or not either is busy just now."""
        others = [other for other in self.components.seated if other != seat]
        return [other for other in others if not why_not(self.competition.check_meeting, (seat, other))]

    def start(self, seats: Pair[Seat]) -> None:
        components, (home, away) = self.components, seats
        rosters = components.gms[home].roster, components.gms[away].roster
        self.live[seats] = face_off(components.rules, self.competition.stage, seats, rosters)
        for seat in seats:
            self.opening_hands[seat], self.drawn[seat] = components.hands[seat], 0

    def draw(self, seat: Seat, count: int) -> int:
        """Draw into a hand that may be in a game, and say how many cards the pile could give."""
        held = len(self.components.hands[seat])
        drawn = self.components.draw(seat, count)
        if self.game_of(seat):
            self.opening_hands[seat] += self.components.hands[seat][held:]
        return drawn

    def finish(self, game: BoxScore) -> list[Event]:
        self.games += (game,)
        # Rule 31: only with the box can the season end on games that are still under way.
        cut_short = list(self.live.values()) if self.competition.could_end([game.winner]) else []
        return [GameEnded(game), *map(self.abandon, cut_short), *self.competition.record(game)]

    def abandon(self, game: Game) -> Event:
        """Rule 32: played cards go back to their hands, drawn cards to the pile, and nothing is recorded."""
        components = self.components
        del self.live[game.seats]
        for played in game.played:
            components.hands[game.seats[played.side]] += (components.as_held(played.card.id),)
        for seat in game.seats:
            # Only beside the box is a game abandoned after a draw, so any of its face-down cards will do.
            hand, drawn = components.hands[seat], self.drawn[seat]
            components.pile.put_under(hand[:drawn])
            components.hands[seat] = hand[drawn:]
        return GameAbandoned(game.seats)


def seeds_of(seats: Iterable[Seat], components: Components) -> tuple[Seed, ...]:
    return tuple(Seed(seat, components.gms[seat].roster, components.hands[seat]) for seat in seats)


def no_game() -> Refusal:
    return Refusal("no-game", N_("No game is under way. Start one first."))


def game_under_way(seats: Pair[Seat]) -> Refusal:
    why = N_("Not until {gm} and {other} finish their game.")
    return Refusal("game-under-way", why, gm=seats[0], other=seats[1])


@dataclass(frozen=True, slots=True)
class GameEnded(Event):
    game: BoxScore

    def tell(self, say: Voice, rules: Rules) -> Iterator[Line]:
        yield Line(outcome_text(self.game, say), Tone.SCORE)


@dataclass(frozen=True, slots=True)
class GameAbandoned(Event):
    seats: Pair[Seat]

    def tell(self, say: Voice, rules: Rules) -> Iterator[Line]:
        phrase = N_("The game between {gm} and {other} is called off, and does not count.")
        yield Line(say(phrase, gm=self.seats[0], other=self.seats[1]), Tone.SCORE)
