"""A GM's dealings with the league: drafts, buy-outs and, beside the box, a roster (rules 18 and 21)."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Self

from blm.cards.deck import Deck
from blm.core.actions import Action, Place, why_not
from blm.core.events import Event, Line
from blm.core.limits import MAX_ROSTER
from blm.core.notation import NameOf, SeatOf
from blm.core.phrases import N_, Term
from blm.core.players import (
    PLAYER_PATTERN,
    Parting,
    Player,
    Position,
    Roster,
    line_up,
    part_with,
    read_player,
)
from blm.core.problems import Refusal
from blm.core.rules import Mode, Rules
from blm.core.seats import Pair, Seat
from blm.core.voice import Label, Sentence, Voice
from blm.game.components import Components
from blm.game.move import Area, SeatMove, Verb, Words
from blm.game.rink import Rink
from blm.game.rosters import (
    DRAFT_A_PLAYER,
    ENTER_IT,
    POSITIONS,
    RosterSet,
    player_blank,
    power_text,
    require_pile,
    roster_form,
)
from blm.season.house_rules import find_prospect, price_of
from blm.season.market import blind_draft
from blm.season.season import Season

_ONE_PROSPECT = N_("Draft one prospect")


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
        season, components = _require_room_to_draft(rink, self.seat), rink.components
        _, price = self._terms(season)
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

    @classmethod
    def actions(cls, rink: Rink, seat: Seat) -> Iterator[Action]:
        components, season, rules = rink.components, rink.competition, rink.components.rules
        if rink.mode is not Mode.LEAGUE:
            return
        if components.box:
            words = "draft", components.name_of(seat), player_blank(N_("The player you drew"))
            closed = why_not(_require_room_to_draft, rink, seat)
            yield Action(ENTER_IT, words, Place.OFFICE, (seat,), DRAFT_A_PLAYER, closed=closed)
        elif isinstance(season, Season) and season.prospects and season.prospects[seat]:
            # By name, so that a late tap cannot take the next round's. The cheapest says why none can be had.
            for player in sorted(season.prospects[seat], key=lambda it: price_of(it, rules)):
                price = Sentence(N_("{money}k"), money=price_of(player, rules))
                yield cls(seat, player).offer(rink, player, Place.OFFICE, heading=_ONE_PROSPECT, note=price)
        else:
            heading = _ONE_PROSPECT if rules.prospects else _priced(DRAFT_A_PLAYER, rules.draft_price)
            for pile in Position:
                yield cls(seat, pile).offer(rink, POSITIONS[pile], Place.OFFICE, heading=heading)

    def question(self, rink: Rink) -> Label | None:
        pick, price = self._terms(_require_league_open(rink, self.seat))
        if rink.components.box or not price:
            return None
        if isinstance(pick, Player):
            asked = N_("Pay {price}k for this prospect: {player}? You may draft only one each round.")
            return Sentence(asked, price=price, player=pick)
        asked = N_("Pay {price}k to draft from this pile: {position}? You see the player only afterwards.")
        return Sentence(asked, price=price, position=POSITIONS[pick])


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

    @classmethod
    def actions(cls, rink: Rink, seat: Seat) -> Iterator[Action]:
        if rink.mode is not Mode.LEAGUE:
            return
        roster, rules = rink.components.gms[seat].roster, rink.components.rules
        heading = _priced(N_("Buy out a player"), 0 if rules.box else rules.buyout_price)
        bench = line_up(roster).reserves
        for player in dict.fromkeys(roster):
            note = None if player in bench else Term("player", "starter")
            yield cls(seat, player).offer(rink, player, Place.OFFICE, heading=heading, note=note, main=False)

    def question(self, rink: Rink) -> Label:
        rules = rink.components.rules
        if self.player in line_up(rink.components.gms[self.seat].roster).reserves:
            asked = Sentence(N_("Buy out {player}, from your bench?"), player=self.player)
        else:
            asked = Sentence(N_("Buy out {player}, who is one of your starters?"), player=self.player)
        if rules.box or not rules.buyout_price:
            return asked
        return Sentence(N_("{question} It costs {price}k."), question=asked, price=rules.buyout_price)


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

    @classmethod
    def actions(cls, rink: Rink, seat: Seat) -> Iterator[Action]:
        if rink.components.box and not why_not(rink.require_free, seat):
            yield roster_form(seat, rink.components.gms[seat])._replace(main=False)


def require_room(seat: Seat, size: int) -> None:
    if size > MAX_ROSTER:
        why = N_(
            "A roster holds at most {limit} players. {gm} has no room until one is bought out or traded."
        )
        raise Refusal("roster-full", why, gm=seat, limit=MAX_ROSTER)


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
        why = N_("Drafts and buy-outs are for the season and its tie-breaks, and the season is over.")
        raise Refusal("league-closed", why)
    rink.require_free(seat)
    return rink.competition


def _require_room_to_draft(rink: Rink, seat: Seat) -> Season:
    season = _require_league_open(rink, seat)
    require_room(seat, len(rink.components.gms[seat].roster) + 1)
    return season


def _priced(heading: str, price: int) -> Label:
    return Sentence(N_("{what} · {price}k"), what=Sentence(heading), price=price) if price else heading
