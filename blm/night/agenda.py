"""What the night is waiting for, and what each GM may do. Each move offers its own actions."""

from collections.abc import Callable, Iterable, Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from blm.core.actions import Action, why_not
from blm.core.phrases import N_
from blm.core.players import Position, line_up
from blm.core.problems import Refusal
from blm.core.seats import GM, Pair, Seat
from blm.cup.draft import DRAFT_MOVES
from blm.game.game import Game
from blm.night.moves import KINDS, Draft, Move, Pass, Play, Roll, StartGame
from blm.night.state import Phase, State


class Kind(StrEnum):
    ROLL_OFF = auto()
    PICK = auto()
    GAME = auto()
    CARD = auto()
    ROLL = auto()


class Decision(NamedTuple):
    """One thing that the night is waiting for."""

    kind: Kind
    seats: tuple[Seat, ...]
    """Any one of them may take it."""
    game: Pair[Seat] | None = None
    """Under way or proposed, home first."""
    default: Move | None = None
    """What happens if nobody wants anything else."""
    held: Refusal | None = None
    """Why, at a live table, it is for now the host's to take and not these seats'."""


def awaited(state: State) -> tuple[Decision, ...]:
    """It is public. Games under way come first, oldest first, then those that may start."""
    rink, box = state.rink, state.components.box
    if state.phase is Phase.OVER:
        return ()
    if state.phase is Phase.SETUP:
        if (picker := state.turn_in(None)) is not None:
            return (Decision(Kind.PICK, (picker,), default=_free_pick(state, picker)),)
        return (Decision(Kind.ROLL_OFF, (0, 1), default=None if box else Roll()),)
    decisions = [_in_game(state, game) for game in rink.live.values()]
    # Beside the box a season's games are played on the board, and only playoffs are refereed as a rule.
    refereed = not box or not state.in_season
    decisions += [Decision(Kind.GAME, it, it, StartGame(it) if refereed else None) for it in rink.on_offer]
    if state.in_season and not state.season.fixtures and (state.season.side_by_side or not rink.live):
        idle = [
            seat for seat in state.season.places.tied or state.components.seated if not rink.game_of(seat)
        ]
        if len(idle) > 1:
            decisions.append(Decision(Kind.GAME, tuple(idle)))
    return tuple(decisions)


def actions_of(state: State, seat: Seat | None) -> tuple[Action, ...]:
    """A seat's, which name its cards; or with no seat the host's, which name none."""
    if state.phase is Phase.OVER:
        return ()
    kinds = (*DRAFT_MOVES, *KINDS) if state.drafting else KINDS
    offered = (it.hosts_actions(state.rink) if seat is None else it.actions(state.rink, seat) for it in kinds)
    return tuple(action for actions in offered for action in actions)


def listed_moves(actions: Iterable[Action], seat: Seat, read: Callable[[str], Move]) -> tuple[Move, ...]:
    """What the JSON and the Python API list: a seat's own ways to play on, of those with no free terms."""
    whole = (read(it.line) for it in actions if seat in it.seats and not (it.closed or it.blanks))
    return tuple(move for move in whole if move.is_listed)


def options_on_turn(state: State, seat: Seat) -> tuple[Move, ...]:
    """What a seat may do if a card window, or the draft of the final alone, is waiting for it."""
    game = state.rink.game_of(seat)
    if state.turn_in(game) != seat:
        return ()
    if game:
        return Pass(seat), *Play.allowed(state.rink, seat)
    drafts = (Draft(seat, pile) for pile in Position)
    return Pass(seat), *(draft for draft in drafts if not why_not(state.check, draft))


def hold_on(game: Game, gms: Sequence[GM]) -> Refusal | None:
    """Rule 38: a manual card holds the roll for the host, unless there is nobody in the game to read it."""
    if game.window.is_open or all(gms[seat].bot for seat in game.seats):
        return None
    for played, manual in game.to_settle():
        why = N_("The host rolls, once the table has settled the card that {gm} played: “{text}”")
        return Refusal("host-settles", why, gm=game.seats[played.side], text=manual.text)
    return None


def _free_pick(state: State, seat: Seat) -> Move:
    """A pick costs nothing, so it is never given up by default: it goes where the starters are weakest."""
    starters = line_up(state.components.gms[seat].roster).starters
    piles = [
        it.position
        for it in sorted(starters, key=lambda it: it.power)
        if state.draft and state.draft.pile(it.position)
    ]
    return Draft(seat, piles[0]) if piles else Pass(seat)


def _in_game(state: State, game: Game) -> Decision:
    components = state.components
    if (turn := game.turn) is not None:
        return Decision(Kind.CARD, (turn,), game.seats, Pass(turn))
    return Decision(
        Kind.ROLL,
        game.seats,
        game.seats,
        None if components.box else Roll.in_game_of(state.rink, game.seats[0]),
        held=hold_on(game, components.gms) if components.deck.has_manual_cards else None,
    )
