"""A GM's dealings with the league: drafts, buy-outs and, beside the box, a roster (rules 18 and 21)."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Self

from blm.cards.deck import Deck
from blm.core.events import Event, Line
from blm.core.limits import MAX_ROSTER
from blm.core.notation import NameOf, SeatOf
from blm.core.phrases import N_, Term
from blm.core.players import PLAYER_PATTERN, Parting, Player, Position, Roster, part_with, read_player
from blm.core.problems import Refusal
from blm.core.rules import Rules
from blm.core.seats import Pair, Seat
from blm.core.voice import Voice
from blm.game.components import Components
from blm.game.move import Area, SeatMove, Verb, Words
from blm.game.rink import Rink
from blm.game.rosters import RosterSet, power_text, require_pile
from blm.season.house_rules import find_prospect, price_of
from blm.season.market import blind_draft
from blm.season.season import Season


@dataclass(frozen=True, slots=True)
class Draft(SeatMove):
    """Taking a player from the league, for a price."""

    verbs = (Verb(Term("move", "draft"), N_("draft Ann F"), N_("draft a player")),)
    area = Area.OFFICE
    pick: Position | Player
    """A pile to draw from, or a prospect; with the box, the player who was drawn."""

    @classmethod
    def read(cls, words: Words, seat_of: SeatOf) -> Self | None:
        match words:
            case [_, gm, pile] if pile.upper() in tuple(Position):
                return cls(seat_of(gm), Position(pile.upper()))
            case [_, gm, player] if PLAYER_PATTERN.fullmatch(player):
                return cls(seat_of(gm), read_player(player))
        return None

    def words(self, name: NameOf) -> Sequence[object]:
        return "draft", name(self.seat), self.pick

    def check(self, rink: Rink) -> None:
        season, components = _require_league_open(rink, self.seat), rink.components
        _, price = self._terms(season)
        require_room(self.seat, len(components.gms[self.seat].roster) + 1)
        components.require_money(self.seat, price)
        if components.box and isinstance(self.pick, Position):
            raise Refusal("name-the-draftee", N_("With the box, name the player who was drawn, such as F9r."))
        if not components.box and not season.prospects:
            require_pile(self.pick)

    def change(self, rink: Rink) -> list[Event]:
        season, components = _require_league_open(rink, self.seat), rink.components
        pick, price = self._terms(season)
        if isinstance(pick, Position):
            pick = blind_draft(components.players, pick, self.seat, components.chance)
        components.pay(self.seat, price)
        season.withdraw_prospects(self.seat)
        return [components.enlist(self.seat, pick)]

    def _terms(self, season: Season) -> tuple[Position | Player, int]:
        """What it takes, and the price."""
        rules = season.components.rules
        if not season.prospects:
            return self.pick, rules.draft_price
        prospect = find_prospect(season.prospects[self.seat], self.pick, self.seat)
        return prospect, price_of(prospect, rules)

    def deed(self, say: Voice, deck: Deck) -> str:
        return say(N_("{gm}'s draft pick"), gm=self.seat)


@dataclass(frozen=True, slots=True)
class Buyout(SeatMove):
    """Paying to let a player go."""

    verbs = (Verb(Term("move", "buyout"), N_("buyout Ann F6"), N_("let a player go")),)
    area = Area.OFFICE
    player: Player

    @classmethod
    def read(cls, words: Words, seat_of: SeatOf) -> Self | None:
        return cls(seat_of(words[1]), read_player(words[2])) if len(words) == 3 else None

    def words(self, name: NameOf) -> Sequence[object]:
        return "buyout", name(self.seat), self.player

    def check(self, rink: Rink) -> None:
        _require_league_open(rink, self.seat)
        split_roster(rink.components, self.seat, (self.player,))
        rink.components.require_money(self.seat, rink.components.rules.buyout_price)

    def change(self, rink: Rink) -> list[Event]:
        components, before = rink.components, rink.components.power(self.seat)
        kept, (gone,), _ = split_roster(components, self.seat, (self.player,))
        components.sign(self.seat, kept)
        components.pay(self.seat, components.rules.buyout_price)
        return [BoughtOut(self.seat, gone, (before, components.power(self.seat)))]

    def deed(self, say: Voice, deck: Deck) -> str:
        return say(N_("{gm}'s buy-out of {player}"), gm=self.seat, player=self.player)


@dataclass(frozen=True, slots=True)
class BoughtOut(Event):
    seat: Seat
    player: Player
    power: Pair[int]

    def tell(self, say: Voice, rules: Rules) -> Iterator[Line]:
        power = power_text(self.power[1], rules, say)
        yield Line(
            say(N_("{gm} buys out {player} ({power})."), gm=self.seat, player=self.player, power=power)
        )


@dataclass(frozen=True, slots=True)
class SetRoster(SeatMove):
    """Beside the box, telling the program a whole roster. It is a correction, and ignores the deadline."""

    verbs = (Verb(Term("move", "roster"), N_("roster Ann G9 D10 D8 F10 F9r F8"), N_("set a roster")),)
    area = Area.OFFICE
    roster: Roster

    @classmethod
    def read(cls, words: Words, seat_of: SeatOf) -> Self | None:
        return cls(seat_of(words[1]), tuple(map(read_player, words[2:]))) if len(words) > 2 else None

    def words(self, name: NameOf) -> Sequence[object]:
        return "roster", name(self.seat), *self.roster

    def check(self, rink: Rink) -> None:
        rink.components.require_box()
        rink.require_free(self.seat)
        require_room(self.seat, len(self.roster))

    def change(self, rink: Rink) -> list[Event]:
        rink.components.sign(self.seat, self.roster)
        rink.components.whole_rosters |= {self.seat}
        return [RosterSet(self.seat, rink.components.gms[self.seat].roster)]

    def deed(self, say: Voice, deck: Deck) -> str:
        return say(N_("{gm}'s roster"), gm=self.seat)


def require_room(seat: Seat, size: int) -> None:
    if size > MAX_ROSTER:
        raise Refusal("roster-full", gm=seat, limit=MAX_ROSTER)


def split_roster(components: Components, seat: Seat, wanted: Roster) -> Parting:
    """A roster split into those who stay and those who go, provided that it has them all."""
    parting = part_with(components.gms[seat].roster, wanted)
    if parting.missing:
        components.require_roster(seat)
        raise Refusal("player-not-held", N_("{gm} has no {player}."), gm=seat, player=parting.missing[0])
    return parting


def _require_league_open(rink: Rink, seat: Seat) -> Season:
    """Dealings with the league go on past the deadline, until the seeds are settled."""
    if not isinstance(rink.competition, Season):
        why = N_("Drafts and buy-outs with the league are for the season and its tie-breaks only.")
        raise Refusal("league-closed", why)
    rink.require_free(seat)
    return rink.competition
