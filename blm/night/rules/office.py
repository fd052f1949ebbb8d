"""The front office: trades, drafts, buy-outs and rosters (rules 18 and 21)."""

from blm.cards.deck import FACE_DOWN, minus
from blm.core.limits import MAX_ROSTER
from blm.core.players import Player, Roster, line_up, part_with
from blm.core.problems import Refusal
from blm.core.rules import Mode
from blm.core.seats import Pair, Seat
from blm.night.events import BoughtOut, Drafted, Event, RosterSet, Traded
from blm.night.moves import Buyout, Draft, Goods, SetRoster, Trade
from blm.night.rules import opening
from blm.night.rules.checks import require_no_game, require_seated
from blm.night.state import Phase, State
from blm.season.market import BUYOUT_PRICE, DRAFT_PRICE, blind_draft


def check_market(state: State) -> None:
    if state.setup.mode is Mode.FINALS:
        raise Refusal("no-trades-in-final")
    if state.deadline:
        raise Refusal("past-deadline")
    require_no_game(state)


def check_terms(state: State, move: Trade) -> None:
    """All that the whole table can see of a trade, so that no refusal here tells of a hand."""
    check_market(state)
    require_seated(state, *move.seats)
    if move.first.is_empty and move.second.is_empty:
        raise Refusal("empty-trade")
    for gives, gets in ((move.first, move.second), (move.second, move.first)):
        check_goods(state, gives)
        _require_room(gives.seat, len(state.gms[gives.seat].roster) - len(gives.players) + len(gets.players))


def check_goods(state: State, goods: Goods) -> None:
    """That one side has what it would give, its cards by their number alone."""
    _part_with(state, goods.seat, goods.players)
    _require_money(state, goods.seat, goods.money)
    if len(goods.cards) > (held := len(state.hands[goods.seat])):
        raise Refusal("too-few-cards", gm=goods.seat, n=held)


def check_cards(state: State, goods: Goods) -> None:
    if state.rules.box:
        if set(goods.cards) - {FACE_DOWN}:
            raise Refusal("box-trades-face-down")
    elif FACE_DOWN in goods.cards:
        raise Refusal("name-the-card", gm=goods.seat)
    elif minus(state.hands[goods.seat], goods.cards) is None:
        raise Refusal("card-not-held", gm=goods.seat)


def check_trade(state: State, move: Trade) -> None:
    check_terms(state, move)
    check_cards(state, move.first)
    check_cards(state, move.second)


def trade(state: State, move: Trade) -> list[Event]:
    sides = move.first, move.second
    kept, sent = zip(*(_part_with(state, goods.seat, goods.players) for goods in sides), strict=True)
    for side, gives in enumerate(sides):
        gets = sides[1 - side]
        state.sign(gives.seat, kept[side] + sent[1 - side], _cost(state, gives.money - gets.money))
        state.hands[gives.seat] = (minus(state.hands[gives.seat], gives.cards) or ()) + gets.cards
    return [Traded(move.public())]


def check_draft(state: State, move: Draft) -> None:
    if state.rules.box or state.phase is not Phase.SETUP:
        _require_league_open(state, move.seat)
        _require_room(move.seat, len(state.gms[move.seat].roster) + 1)
        _require_money(state, move.seat, DRAFT_PRICE)
    if isinstance(move.pick, Player):
        if not state.rules.box:
            raise Refusal("draft-is-blind")
    elif state.rules.box:
        raise Refusal("name-the-draftee")
    elif state.phase is Phase.SETUP:
        opening.check_pick(state, move.seat, move.pick)


def draft(state: State, move: Draft) -> list[Event]:
    if isinstance(move.pick, Player):
        player = move.pick
    elif state.phase is Phase.SETUP:
        return opening.pick(state, move.seat, move.pick)
    else:
        player = blind_draft(state.setup.ruleset.players, move.pick, move.seat, state.chance)
    power = _deal_with_league(state, move.seat, (*state.gms[move.seat].roster, player), DRAFT_PRICE)
    return [Drafted(move.seat, player, power)]


def check_buyout(state: State, move: Buyout) -> None:
    _require_league_open(state, move.seat)
    _part_with(state, move.seat, (move.player,))
    _require_money(state, move.seat, BUYOUT_PRICE)


def buyout(state: State, move: Buyout) -> list[Event]:
    kept, (player,) = _part_with(state, move.seat, (move.player,))
    return [BoughtOut(move.seat, player, _deal_with_league(state, move.seat, kept, BUYOUT_PRICE))]


def check_roster(state: State, move: SetRoster) -> None:
    if not state.rules.box:
        raise Refusal("box-only")
    require_no_game(state)
    require_seated(state, move.seat)
    _require_room(move.seat, len(move.roster))


def set_roster(state: State, move: SetRoster) -> list[Event]:
    state.sign(move.seat, move.roster)
    state.rosters_entered |= {move.seat}
    return [RosterSet(move.seat, state.gms[move.seat].roster)]


def _deal_with_league(state: State, seat: Seat, roster: Roster, price: int) -> Pair[int]:
    """Sign the new roster, and give the starting power before and after."""
    before = line_up(state.gms[seat].roster).power
    state.sign(seat, roster, _cost(state, price))
    return before, line_up(state.gms[seat].roster).power


def _part_with(state: State, seat: Seat, wanted: Roster) -> Pair[Roster]:
    """A roster split into those who stay and those who go."""
    kept, gone, missing = part_with(state.gms[seat].roster, wanted)
    if missing and state.rules.box and seat not in state.rosters_entered:
        raise Refusal("roster-needed", gm=seat)
    if missing:
        raise Refusal("player-not-held", gm=seat, player=missing[0])
    return kept, gone


def _cost(state: State, amount: int) -> int:
    """With the box the money is on the table, and an amount is only a note."""
    return 0 if state.rules.box else amount


def _require_money(state: State, seat: Seat, amount: int) -> None:
    money = state.gms[seat].money
    if not 0 <= _cost(state, amount) <= money:
        raise Refusal("cannot-afford", gm=seat, price=amount, money=money)


def _require_room(seat: Seat, size: int) -> None:
    if size > MAX_ROSTER:
        raise Refusal("roster-full", gm=seat, limit=MAX_ROSTER)


def _require_league_open(state: State, seat: Seat) -> None:
    if state.phase not in (Phase.SEASON, Phase.TIEBREAK):
        raise Refusal("league-closed")
    require_no_game(state)
    require_seated(state, seat)
