"""What one seat, or the whole room, may know. A field is secret until it is added here."""

from typing import NamedTuple

from blm.cards.deck import Deck, Hand
from blm.core.notation import seat_among
from blm.core.players import Roster, in_order, part_with
from blm.core.rules import Mode, Rules
from blm.core.seats import GM, Pair, Seat, people, seated
from blm.cup.series import Bracket
from blm.game.game import BoxScore, Game
from blm.night.agenda import options_on_turn
from blm.night.moves import Move, Trade, read_move, write_move
from blm.night.setup import Ruleset
from blm.night.state import Phase, State
from blm.season.extras import Spend, trainees
from blm.season.house_rules import Prospect
from blm.season.standings import Standings
from blm.season.ties import Places, fill_places


class View(NamedTuple):
    """An immutable snapshot, with no way back to the night it was taken from."""

    mode: Mode
    rules: Rules
    deck: Deck
    players: Roster
    phase: Phase
    gms: tuple[GM, ...]
    standings: Standings
    deadline: bool
    round: int
    round_under_way: bool
    prospects: tuple[Roster, ...]
    """This round's, by seat. Empty unless the season shows prospects: see `prospects_of`."""
    extra_bought: frozenset[Seat]
    """Who has had this round's extra: see `extras_of`."""
    places: Places
    picks: tuple[Seat, ...]
    """In the final alone, whose free picks remain, in turn."""
    bracket: Bracket
    games: tuple[BoxScore, ...]
    fixtures: tuple[Pair[Seat], ...]
    """The games proposed, next first."""
    upcoming: tuple[Pair[Seat], ...]
    """Those of them that may start now."""
    office_hour: bool
    rosters_due: tuple[Seat, ...]
    """Beside the box, who must give a roster before their next game can be scored by periods."""
    rules_as_set_up: Rules
    """`rules` are those in force, which the host may have changed since."""

    cards: tuple[int, ...]
    """The size of each seat's hand."""
    pile: int
    live: tuple[Game, ...]
    """The games under way, oldest first."""
    game: Game | None
    """The viewer's own. The room has none."""
    turn: Seat | None
    """Who must play or pass in that game or, in the final alone, draft."""

    seat: Seat | None = None
    """Whose view this is. The room's view has none, and nothing below."""
    hand: Hand = ()
    """In the order drawn. With the box, every card is face down."""
    opening_hand: Hand = ()
    """The hand as the game under way began, then the cards drawn in it."""
    won: Hand = ()
    """The cards that this seat's latest season game brought it."""
    options: tuple[Move, ...] = ()
    """On this seat's turn in a card window or the draft, its legal moves. The agenda has all the rest."""

    @property
    def box(self) -> bool:
        """Whether the dice, cards, players and money are the real ones, which the program is only told of."""
        return self.rules.box

    @property
    def own_seat(self) -> Seat:
        """For those who are only ever given a seat's view, as bots are."""
        assert self.seat is not None
        return self.seat

    @property
    def ruleset(self) -> Ruleset:
        return Ruleset(self.rules, self.deck, self.players)

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(gm.name for gm in self.gms)

    @property
    def seated(self) -> list[Seat]:
        return seated(self.gms)

    @property
    def people(self) -> list[Seat]:
        return people(self.gms)

    @property
    def seeds(self) -> tuple[Seat, ...]:
        return self.bracket.seeds or self.places.seeds

    @property
    def champion(self) -> Seat | None:
        return self.bracket.champion

    @property
    def can_end_season(self) -> list[Seat]:
        """Who would end the season with their next win."""
        return self._one_win_from(self.rules.wins)

    @property
    def can_bring_deadline(self) -> list[Seat]:
        return [] if self.deadline else self._one_win_from(self.rules.deadline_wins)

    def game_of(self, seat: Seat | None) -> Game | None:
        return next((game for game in self.live if seat in game.seats), None)

    def prospects_of(self, seat: Seat) -> list[Prospect]:
        """Each with his price and what he adds. The agenda says which can be drafted now, or why none can."""
        shown = self.prospects[seat] if self.prospects and not self.gms[seat].left else ()
        return [Prospect.beside(self.gms[seat].roster, player, self.rules) for player in shown]

    def extras_of(self, seat: Seat) -> list[Spend]:
        """The extras that a GM could still buy this round, given the money."""
        in_season = self.phase in (Phase.SEASON, Phase.TIEBREAK)
        if not (self.rules.extras and in_season) or self.box or seat in self.extra_bought:
            return []
        training = [Spend(seat, reserve) for reserve in trainees(self.gms[seat].roster)]
        return [Spend(seat), *training] if self.pile else training

    def read(self, line: str) -> Move:
        return read_move(line, seat_among(self.names))

    def write(self, move: Move) -> str:
        return write_move(move, self.names.__getitem__)

    def projected_places(self) -> Places:
        """Who goes through; during the season, who would if it ended now."""
        if self.phase is Phase.SEASON:
            return fill_places(self.standings, self.rules, self.seated)
        return self.places

    def ranking(self) -> list[Seat]:
        """Everyone who ever sat, in the table's order: those with a place first, then by wins."""
        seeds, records = self.seeds or self.projected_places().seeds, self.standings.records
        rest = [seat for seat in range(len(self.gms)) if seat not in seeds]
        rest.sort(key=lambda seat: (self.gms[seat].left, -records[seat].wins, -records[seat].goals_for))
        return [*seeds, *rest]

    def rosters_after(self, trade: Trade) -> Pair[Roster]:
        """Each side's roster if the trade were made."""
        first, second = (
            part_with(self.gms[goods.seat].roster, goods.players) for goods in (trade.first, trade.second)
        )
        return in_order(first.kept + second.gone), in_order(second.kept + first.gone)

    def _one_win_from(self, wins: int) -> list[Seat]:
        if self.phase is not Phase.SEASON:
            return []
        return [seat for seat in self.seated if self.standings.records[seat].wins == wins - 1]


def view_of(state: State, seat: Seat | None) -> View:
    rink, components, season = state.rink, state.components, state.season
    game, hand = rink.game_of(seat), () if seat is None else components.hands[seat]
    return View(
        mode=rink.mode,
        rules=components.rules,
        deck=components.deck,
        players=components.players,
        phase=state.phase,
        gms=components.gms,
        standings=season.standings,
        deadline=season.deadline,
        round=season.schedule.round,
        round_under_way=season.schedule.under_way,
        prospects=season.prospects if state.in_season else (),
        extra_bought=season.extra_bought,
        places=season.places,
        picks=state.draft.picks if state.draft else (),
        bracket=state.bracket,
        games=rink.games,
        fixtures=rink.fixtures,
        upcoming=rink.on_offer,
        office_hour=state.office_hour,
        rosters_due=state.rosters_due,
        rules_as_set_up=rink.rules_as_set_up,
        cards=tuple(map(len, components.hands)),
        pile=len(components.pile),
        live=tuple(rink.live.values()),
        game=game,
        turn=state.turn_in(game),
        seat=seat,
        hand=hand,
        opening_hand=rink.opening_hands[seat] if seat is not None and rink.game_of(seat) else hand,
        won=() if seat is None else season.won.get(seat, ()),
        options=() if seat is None else options_on_turn(state, seat),
    )
