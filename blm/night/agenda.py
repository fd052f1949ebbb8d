"""What the night is waiting for, and what else each GM may do. Screens, Enter and bots all read this."""

from collections.abc import Iterable, Iterator, Sequence
from enum import StrEnum, auto
from itertools import chain, count
from typing import NamedTuple

from blm.cards.actions import Block, Goals, NamedInjury
from blm.core.phrases import N_
from blm.core.players import Position, line_up, read_player
from blm.core.problems import Refusal
from blm.core.rules import Mode
from blm.core.seats import GM, Level, Pair, Seat
from blm.game.game import Game
from blm.game.turns import turn_options
from blm.night import moves
from blm.night.host_rulings import CHANGEABLE, Unit
from blm.night.moves import Goods, Move
from blm.night.state import Phase, State
from blm.season.house_rules import price_of
from blm.season.trades import require_trading

# Sample terms, for forms.
_SCORE = (7, 5)
_PERIOD = (4, 0)
_STARTERS = tuple(map(read_player, ("G9", "D10", "D8", "F10", "F9r", "F8")))
_PRICE = 300
_NEWCOMER = "Fred"
_REAL_CARD = "Line change"
_IMPROVISED_GOALS = (1, 2, 3, 4)


class Kind(StrEnum):
    # The night waits for these.
    ROLL_OFF = auto()
    PICK = auto()
    GAME = auto()
    CARD = auto()
    ROLL = auto()
    # These are there for whoever wants them.
    BOTS_GAME = auto()
    """A game between two bots waits only for people to finish their dealing: any of them may say so."""
    RESULT = auto()
    ABANDON = auto()
    DRAFT = auto()
    BUYOUT = auto()
    TRADE = auto()
    ROSTER = auto()
    SEATING = auto()
    ADJUST = auto()
    RULE = auto()


class Decision(NamedTuple):
    kind: Kind
    seats: tuple[Seat, ...]
    """Any one of them may take it. With none, it is the host's."""
    game: Pair[Seat] | None = None
    """Under way or proposed, home first."""
    default: Move | None = None
    """What happens if nobody wants anything else."""
    options: tuple[Move, ...] = ()
    forms: tuple[Move, ...] = ()
    """Moves with free terms, such as scores, typed dice and rosters: each filled in with a legal sample."""
    other: Seat | None = None
    """The partner in a trade."""
    closed: Refusal | None = None
    """Why it cannot be taken just now."""
    held: Refusal | None = None
    """Why, at a live table, it is for now the host's to take and not these seats'."""


Agenda = tuple[Decision, ...]


def awaited(state: State) -> Agenda:
    """Public, and without options: games under way come first, oldest first, then those that may start."""
    if state.phase is Phase.OVER:
        return ()
    if state.phase is Phase.SETUP:
        if (picker := state.turn_in(None)) is not None:
            return (Decision(Kind.PICK, (picker,), default=_free_pick(state, picker)),)
        return (Decision(Kind.ROLL_OFF, (0, 1), default=moves.Roll() if not state.components.box else None),)
    agenda = [_in_game(state, game) for game in state.rink.live.values()]
    # Beside the box a season's games are played on the board, and only playoffs are refereed as a rule.
    refereed = not state.components.box or not state.in_season
    agenda += [
        Decision(Kind.GAME, it, it, moves.StartGame(it) if refereed else None) for it in state.rink.on_offer
    ]
    if state.in_season and not state.season.fixtures and (state.season.side_by_side or not state.rink.live):
        idle = [
            seat
            for seat in state.season.places.tied or state.components.seated
            if not state.rink.game_of(seat)
        ]
        agenda += [Decision(Kind.GAME, tuple(idle))] * (len(idle) > 1)
    return tuple(agenda)


def options(state: State, seat: Seat) -> tuple[Move, ...]:
    """A seat's legal moves, except those with free terms."""
    return tuple(move for decision in _listed(state, seat) for move in decision.options)


def options_on_turn(state: State, seat: Seat) -> tuple[Move, ...]:
    """What a seat may do if a card window, or the draft of the final alone, is waiting for it."""
    game = state.rink.game_of(seat)
    if state.turn_in(game) != seat:
        return ()
    if game:
        return turn_options(state.rink, game, seat)
    return _allowed(state, [moves.Pass(seat), *(moves.Draft(seat, pile) for pile in Position)])[0]


def agenda_of(state: State, seat: Seat) -> Agenda:
    """All that one seat may decide, or may not for a reason. It names that seat's cards."""
    if state.phase is Phase.OVER:
        return ()
    decisions = _decisions(state, seat)
    return tuple([it._replace(options=(), forms=(), closed=it.held) if it.held else it for it in decisions])


def hosts_agenda(state: State) -> Agenda:
    """Every person's decisions without their secret cards, and the host's own."""
    if state.phase is Phase.OVER:
        return ()
    gms, secret = state.components.gms, not state.components.box
    theirs = [it for seat in state.components.seated if not gms[seat].bot for it in _decisions(state, seat)]
    public = [it._replace(options=it.options[:1]) if it.kind is Kind.CARD and secret else it for it in theirs]
    if not state.components.box:  # A score is the host's to enter, where the program could roll it.
        public += [_result(state, seat) for seat in state.components.seated]
    own = {Kind.SEATING: _seating(state), Kind.ADJUST: _adjustments(state), Kind.RULE: _rule_changes(state)}
    return (*public, *(Decision(kind, (), forms=_allowed(state, forms)[0]) for kind, forms in own.items()))


def hold_on(game: Game, gms: Sequence[GM]) -> Refusal | None:
    """Rule 38: a manual card holds the roll for the host, unless there is nobody in the game to read it."""
    if game.window.is_open or all(gms[seat].bot for seat in game.seats):
        return None
    for played, manual in game.to_settle():
        why = N_("The host rolls, once the table has settled the card that {gm} played: “{text}”")
        return Refusal("host-settles", why, gm=game.seats[played.side], text=manual.text)
    return None


def _decisions(state: State, seat: Seat) -> Agenda:
    return (*(_with_forms(state, it, seat) for it in _listed(state, seat)), *_unlisted(state, seat))


def _free_pick(state: State, seat: Seat) -> Move:
    """A pick costs nothing, so it is never given up by default: it goes where the starters are weakest."""
    starters = line_up(state.components.gms[seat].roster).starters
    piles = [
        it.position
        for it in sorted(starters, key=lambda it: it.power)
        if state.draft and state.draft.pile(it.position)
    ]
    return moves.Draft(seat, piles[0]) if piles else moves.Pass(seat)


def _in_game(state: State, game: Game) -> Decision:
    if (turn := game.turn) is not None:
        return Decision(Kind.CARD, (turn,), game.seats, moves.Pass(turn))
    return Decision(
        Kind.ROLL,
        game.seats,
        game.seats,
        _roll(state, game.seats[0]) if not state.components.box else None,
        held=hold_on(game, state.components.gms) if state.components.deck.has_manual_cards else None,
    )


def _roll(state: State, seat: Seat, dice: Pair[int] | None = None) -> Move:
    return moves.Roll(dice, seat if state.rink.live and state.components.rules.side_by_side else None)


def _listed(state: State, seat: Seat) -> Iterator[Decision]:
    for decision in awaited(state):
        if seat in decision.seats:
            found, closed = _options_for(state, decision, seat)
            yield decision._replace(options=found, closed=closed)
    if state.rink.mode is Mode.LEAGUE and state.phase is not Phase.OVER:
        yield _draft(state, seat)
        if roster := state.components.gms[seat].roster:
            # Every player costs the same: one check answers for them all.
            closed = _refusal(state, moves.Buyout(seat, roster[0]))
            buyouts = (
                () if closed else tuple([moves.Buyout(seat, player) for player in dict.fromkeys(roster)])
            )
            yield Decision(Kind.BUYOUT, (seat,), options=buyouts, closed=closed)


def _draft(state: State, seat: Seat) -> Decision:
    if shown := state.season.prospects and state.season.prospects[seat]:
        # By name, so that a late tap cannot take the next round's. The cheapest says why none can be had.
        by_price = sorted(shown, key=lambda it: price_of(it, state.components.rules))
        drafts, closed = _allowed(state, [moves.Draft(seat, it) for it in by_price])
        return Decision(Kind.DRAFT, (seat,), options=drafts, closed=closed)
    blind = not state.components.box
    closed = _refusal(state, moves.Draft(seat, Position.FORWARD if blind else _STARTERS[-1]))
    drafts = tuple([moves.Draft(seat, pile) for pile in Position]) if blind and not closed else ()
    return Decision(Kind.DRAFT, (seat,), options=drafts, closed=closed)


def _options_for(state: State, decision: Decision, seat: Seat) -> tuple[tuple[Move, ...], Refusal | None]:
    match decision.kind:
        case Kind.CARD | Kind.PICK:
            return options_on_turn(state, seat), None
        case Kind.GAME:
            games = [decision.game] if decision.game else [(seat, it) for it in decision.seats if it != seat]
            return _allowed(state, map(moves.StartGame, games))
        case Kind.ROLL if decision.default:
            return (_roll(state, seat),), None
    return (decision.default,) if decision.default else (), None


def _with_forms(state: State, decision: Decision, seat: Seat) -> Decision:
    """Beside the box, the table tells the program what its own components gave."""
    die = state.components.rules.die
    forms: list[Move] = []
    if decision.kind in (Kind.ROLL, Kind.ROLL_OFF) and state.components.box:
        forms = [_roll(state, seat, (min(die), max(die)))]
        if decision.game:
            forms.append(moves.Totals(decision.game, _PERIOD))
    elif decision.kind is Kind.DRAFT and state.components.box:
        forms = [moves.Draft(seat, _STARTERS[-1])]
    elif decision.kind is Kind.CARD and decision.game and state.components.box:
        game = state.rink.live[decision.game]
        starters = dict.fromkeys(game.pending().benches[1 - game.window.turn].lineup.starters)
        forms = [
            moves.PlayUnlisted(seat, "", kind(goals))
            for kind in (Goals, Block)
            for goals in _IMPROVISED_GOALS
        ]
        forms += [moves.PlayUnlisted(seat, "", NamedInjury(player)) for player in starters]
        forms.append(moves.PlayUnlisted(seat, _REAL_CARD))
    return decision._replace(forms=_allowed(state, forms)[0])


def _unlisted(state: State, seat: Seat) -> Iterator[Decision]:
    components = state.components
    others = [other for other in components.seated if other != seat]
    next_game = next((game for game in state.rink.fixtures if seat in game), None)
    if next_game and not state.rink.game_of(seat) and not any(seat in game for game in state.rink.on_offer):
        reason = _refusal(state, moves.StartGame(next_game)) or Refusal(
            "others-play-first", N_("Other games of this round come first.")
        )
        yield Decision(Kind.GAME, next_game, next_game, closed=reason)
    for game in state.rink.on_offer:
        if all(components.gms[it].bot for it in game):
            yield Decision(Kind.BOTS_GAME, (seat,), game, options=(moves.StartGame(game),))
    if game_under_way := state.rink.game_of(seat):
        forms, closed = _allowed(state, [moves.Abandon(seat)])
        yield Decision(Kind.ABANDON, (seat,), game_under_way.seats, forms=forms, closed=closed)
    if components.box:
        yield _result(state, seat)
    yield from (_trade(state, seat, other) for other in others)
    if components.box:
        rosters, closed = _allowed(state, [moves.SetRoster(seat, _STARTERS)])
        yield Decision(Kind.ROSTER, (seat,), forms=rosters, closed=closed)


def _result(state: State, seat: Seat) -> Decision:
    others = (other for other in state.components.seated if other != seat)
    results, closed = _allowed(state, (moves.Result((seat, other), _SCORE) for other in others))
    return Decision(Kind.RESULT, (seat,), forms=results, closed=closed)


def _trade(state: State, seat: Seat, other: Seat) -> Decision:
    try:
        require_trading(state.rink, (seat, other))
    except Refusal as refusal:
        return Decision(Kind.TRADE, (seat,), other=other, closed=refusal.with_traceback(None))
    sale = moves.Trade(
        Goods(seat, players=state.components.gms[seat].roster[-1:]), Goods(other, money=_PRICE)
    )
    return Decision(Kind.TRADE, (seat,), other=other, forms=_allowed(state, [sale])[0])


def _seating(state: State) -> Iterator[Move]:
    gms = state.components.gms
    taken = {gm.name.casefold() for gm in gms}
    names = chain([_NEWCOMER], (f"{_NEWCOMER}{number}" for number in count(2)))
    newcomer = next(name for name in names if name.casefold() not in taken)
    yield moves.Join(newcomer)
    yield from (moves.Rejoin(seat) for seat, gm in enumerate(gms) if gm.left)
    for seat in reversed(state.components.seated):
        yield moves.Rename(seat, newcomer)
        yield moves.Leave(seat)
        yield moves.HandSeat(seat, None if gms[seat].bot else Level.STEADY)


def _adjustments(state: State) -> Iterator[Move]:
    for seat in state.components.seated:
        for amount, unit in ((1, Unit.GOAL), (1, Unit.CARD), (-1, Unit.CARD), (_PRICE, Unit.MONEY)):
            yield moves.Adjust(seat, amount, unit)


def _rule_changes(state: State) -> Iterator[Move]:
    """Each rule that means anything tonight, as it stands."""
    rules = state.components.rules
    for flag in CHANGEABLE if state.rink.mode is Mode.LEAGUE else ("series_wins", "die"):
        if flag != "semi_wins" or (rules.four_team and state.phase is not Phase.FINAL):
            yield moves.ChangeRule(flag, getattr(rules, flag))


def _allowed(state: State, candidates: Iterable[Move]) -> tuple[tuple[Move, ...], Refusal | None]:
    """Those that pass their checks; if none does, why the first did not."""
    refusals = {move: _refusal(state, move) for move in candidates}
    allowed = tuple([move for move, refusal in refusals.items() if refusal is None])
    return allowed, None if allowed else next(iter(refusals.values()), None)


def _refusal(state: State, move: Move) -> Refusal | None:
    try:
        state.check(move)
    except Refusal as refusal:
        return refusal.with_traceback(None)  # Which would lead back to the state.
    return None
