"""How the final opens when it is played alone: a roll for first place, then a blind draft (rule 15)."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from blm.core.actions import Action, Place
from blm.core.events import Event, Line, Tone
from blm.core.notation import NameOf
from blm.core.phrases import N_
from blm.core.players import STARTERS, Player, Position, Roster
from blm.core.problems import Refusal
from blm.core.rules import Rules, Stage
from blm.core.seats import Pair, Seat
from blm.core.voice import Label, Voice
from blm.cup.cup import HandsDealt
from blm.game.components import Components
from blm.game.dice import Roll, check_dice, roll_action
from blm.game.move import Move, SeatMove
from blm.game.rink import Competition, Rink, Seed, no_game, seeds_of
from blm.game.rosters import DRAFT_A_PLAYER, POSITIONS, Drafted, RosterSet, require_pile
from blm.game.turns import PASS, not_your_turn

EXTRA_PICKS = 2
STARTING_POSITIONS = tuple(position for position, count in STARTERS.items() for _ in range(count))


@dataclass(slots=True, repr=False)
class BlindDraft(Competition):
    """Stands where a season would, and like one it ends by giving its `seeds`. It has no games."""

    components: Components
    to_be_dealt: tuple[Seat, ...]
    """Who was given no hand at set-up."""
    undrafted: Roster
    """Unlike the league's piles, these run out."""
    order: tuple[Seat, ...] = ()
    """First place, then second, once the roll-off has decided."""
    picks: tuple[Seat, ...] = ()
    """Whose extra picks remain, in turn."""

    @property
    def stage(self) -> Stage:
        return Stage.FINAL

    @property
    def turn(self) -> Seat | None:
        return self.picks[0] if self.picks else None

    def seeds(self) -> tuple[Seed, ...]:
        return () if self.picks else seeds_of(self.order, self.components)

    def pile(self, position: Position) -> list[Player]:
        return [player for player in self.undrafted if player.position is position]

    def check_meeting(self, seats: Pair[Seat]) -> None:
        self.require_roll_off()
        raise _under_way(self.picks[0])

    def require_roll_off(self) -> None:
        if not self.order:
            raise Refusal("roll-off-first", N_("First roll for first place."))

    def require_turn(self, seat: Seat) -> None:
        if self.picks[0] != seat:
            raise not_your_turn(self.picks[0])

    def withdraw(self, seat: Seat) -> list[Event]:
        """The draft ends at once, with no deal, and the Cup finds a finalist gone."""
        self.picks = ()
        return []

    def begin(self, first: Seat) -> list[Event]:
        """Both draw their starters in turn. A roster given at set-up, or lying in the box, stands instead."""
        components, self.order = self.components, (first, 1 - first)
        drafting = [] if components.box else [it for it in self.order if not components.gms[it].roster]
        for position in STARTING_POSITIONS:
            for seat in drafting:
                self.draw(seat, position)
        lineups = [RosterSet(seat, components.gms[seat].roster) for seat in drafting]
        return [*lineups, *self.carry_on(self.order * EXTRA_PICKS if len(drafting) == 2 else ())]

    def draw(self, seat: Seat, position: Position) -> Drafted:
        pile = [at for at, player in enumerate(self.undrafted) if player.position is position]
        at = pile[self.components.chance.pick("player", seat, range(len(pile)))]
        player, self.undrafted = self.undrafted[at], self.undrafted[:at] + self.undrafted[at + 1 :]
        return self.components.enlist(seat, player)

    def carry_on(self, picks: tuple[Seat, ...]) -> list[Event]:
        """Go on to these picks or, with none left, deal the cards."""
        self.picks = picks
        if picks:
            return []
        components, (first, second) = self.components, self.order
        for seat in self.order:
            if seat in self.to_be_dealt:
                components.draw(seat, components.rules.hand)
        held = len(components.hands[first]), len(components.hands[second])
        return [HandsDealt((first, second), held, gathered=False)]


@dataclass(frozen=True, slots=True)
class RollOff(Roll):
    """What `roll` means before the draft. The higher roll takes first place."""

    def check(self, rink: Rink) -> None:
        if (turn := _draft_at(rink).turn) is not None:
            raise _under_way(turn)
        check_dice(self.dice, rink.components)

    def change(self, rink: Rink) -> list[Event]:
        roll, die = rink.components.chance.roll, rink.components.rules.die
        events: list[Event] = []
        while True:
            dice = self.dice or (roll(0, die), roll(1, die))
            if dice[0] != dice[1]:
                first = int(dice[1] > dice[0])
                return [*events, RolledOff(dice, first), *_draft_at(rink).begin(first)]
            events.append(RolledOff(dice, None))
            if self.dice:  # Those who typed their dice roll again for themselves.
                return events

    @classmethod
    def actions(cls, rink: Rink, seat: Seat) -> list[Action]:
        return cls.hosts_actions(rink)

    @classmethod
    def hosts_actions(cls, rink: Rink) -> list[Action]:
        return [] if _draft_at(rink).order else [roll_action(rink.components, (0, 1), cls())]


@dataclass(frozen=True, slots=True)
class RolledOff(Event):
    dice: Pair[int]
    first: Seat | None
    """None when the rolls are equal."""

    def tell(self, say: Voice, rules: Rules) -> Iterator[Line]:
        ours, theirs = self.dice
        yield Line(
            say(N_("{gm} rolls {ours}, {other} rolls {theirs}."), gm=0, other=1, ours=ours, theirs=theirs)
        )
        if self.first is None:
            yield Line(say(N_("Equal rolls are rolled again.")), Tone.DETAIL)
        else:
            yield Line(say(N_("{gm} takes first place and home ice."), gm=self.first), Tone.SCORE)


@dataclass(frozen=True, slots=True)
class Pick(SeatMove):
    """What `draft` means in the final alone: one of the two extra players, for nothing."""

    pile: Position | Player

    def words(self, name: NameOf) -> Sequence[object]:
        return "draft", name(self.seat), self.pile

    def check(self, rink: Rink) -> None:
        draft, position = _draft_at(rink), require_pile(self.pile)
        draft.require_roll_off()
        draft.require_turn(self.seat)
        if not draft.pile(position):
            why = N_("The {position} pile is empty. Draft another position, or pass.")
            raise Refusal("position-exhausted", why, position=position)

    def change(self, rink: Rink) -> list[Event]:
        draft = _draft_at(rink)
        return [draft.draw(self.seat, require_pile(self.pile)), *draft.carry_on(draft.picks[1:])]

    @classmethod
    def actions(cls, rink: Rink, seat: Seat) -> Iterator[Action]:
        if _draft_at(rink).turn == seat:
            for pile in Position:
                yield cls(seat, pile).offer(rink, POSITIONS[pile], Place.NEXT, heading=DRAFT_A_PLAYER)


@dataclass(frozen=True, slots=True)
class StopDrafting(SeatMove):
    """What `pass` means in the draft: giving up the picks that remain."""

    def words(self, name: NameOf) -> Sequence[object]:
        return "pass", name(self.seat)

    def check(self, rink: Rink) -> None:
        if not (draft := _draft_at(rink)).picks:
            raise no_game()
        draft.require_turn(self.seat)

    def change(self, rink: Rink) -> list[Event]:
        draft = _draft_at(rink)
        return [DraftPassed(self.seat), *draft.carry_on(tuple(it for it in draft.picks if it != self.seat))]

    @classmethod
    def actions(cls, rink: Rink, seat: Seat) -> Iterator[Action]:
        if _draft_at(rink).turn == seat:
            yield cls(seat).offer(rink, PASS, Place.NEXT, main=False)

    def question(self, rink: Rink) -> Label:
        return N_("Give up your free draft picks?")


DRAFT_MOVES: tuple[type[Move], ...] = (RollOff, StopDrafting, Pick)


@dataclass(frozen=True, slots=True)
class DraftPassed(Event):
    seat: Seat

    def tell(self, say: Voice, rules: Rules) -> Iterator[Line]:
        yield Line(say(N_("{gm} drafts no more."), gm=self.seat))


def _draft_at(rink: Rink) -> BlindDraft:
    assert isinstance(rink.competition, BlindDraft)
    return rink.competition


def _under_way(turn: Seat) -> Refusal:
    return Refusal("draft-under-way", N_("The draft is not over: {gm} must draft or pass."), gm=turn)
