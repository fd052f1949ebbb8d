"""How a night opens: the league's rosters, or the stand-alone roll-off and draft (rules 15 and 21)."""

from blm.core.players import Player, Position, line_up
from blm.core.problems import Refusal
from blm.core.rules import Mode
from blm.core.seats import Pair, Seat
from blm.cup.bracket import draw_bracket
from blm.cup.draft import EXTRA_PICKS, STARTING_POSITIONS, PlayerPiles
from blm.night.events import Drafted, DraftPassed, Event, RolledOff, RosterSet
from blm.night.rules import phases
from blm.night.rules.checks import require_turn
from blm.night.state import State
from blm.season.market import OPENING_MONEY, opening_roster


def open_night(state: State) -> list[Event]:
    if state.setup.mode is Mode.FINALS:
        return []
    for seat in state.seated:
        found_franchise(state, seat)
    return phases.keep_schedule(state)


def found_franchise(state: State, seat: Seat) -> None:
    """With the box, the players and the money are on the table instead."""
    if not state.rules.box:
        gm = state.gms[seat]
        roster = gm.roster or opening_roster(state.setup.ruleset.players, seat, state.chance)
        state.put(seat, gm._replace(roster=roster, money=OPENING_MONEY))


def roll_off(state: State, typed: Pair[int] | None) -> list[Event]:
    """The higher roll takes first place. Rolling for the coaches, we roll until one does."""
    events: list[Event] = []
    while True:
        dice = typed or (state.chance.roll(0, state.rules.die), state.chance.roll(1, state.rules.die))
        if dice[0] != dice[1]:
            break
        events.append(RolledOff(dice, None))
        if typed:
            return events
    seeds = (0, 1) if dice[0] > dice[1] else (1, 0)
    state.bracket = draw_bracket(seeds, state.rules)
    events.append(RolledOff(dice, seeds[0]))
    if not state.rules.box:
        events += _draw_starters(state, seeds)
    return events + _after_pick(state)


def check_pick(state: State, seat: Seat, position: Position) -> None:
    if not state.picks:
        raise Refusal("roll-off-first")
    require_turn(state, seat)
    if not (state.player_piles and state.player_piles.has(position)):
        raise Refusal("position-exhausted", position=position)


def pick(state: State, seat: Seat, position: Position) -> list[Event]:
    before = state.gms[seat].roster
    player = _draw(state, seat, position)
    state.sign(seat, (*before, player))
    state.picks = state.picks[1:]
    power = line_up(before).power, line_up(state.gms[seat].roster).power
    return [Drafted(seat, player, power), *_after_pick(state)]


def give_up_picks(state: State, seat: Seat) -> list[Event]:
    state.picks = tuple(other for other in state.picks if other != seat)
    return [DraftPassed(seat), *_after_pick(state)]


def _draw_starters(state: State, seeds: Pair[Seat]) -> list[Event]:
    state.player_piles = PlayerPiles.of(state.setup.ruleset.players)
    drawn: dict[Seat, list[Player]] = {seat: [] for seat in seeds if not state.gms[seat].roster}
    for position in STARTING_POSITIONS:
        for seat, players in drawn.items():
            players.append(_draw(state, seat, position))
    for seat, players in drawn.items():
        state.sign(seat, tuple(players))
    if len(drawn) == len(seeds):  # A roster given at set-up stands in place of the draft.
        state.picks = seeds * EXTRA_PICKS
    return [RosterSet(seat, state.gms[seat].roster) for seat in drawn]


def _draw(state: State, seat: Seat, position: Position) -> Player:
    assert state.player_piles is not None
    return state.player_piles.draw(position, seat, state.chance)


def _after_pick(state: State) -> list[Event]:
    return [] if state.picks else phases.advance_playoffs(state)
