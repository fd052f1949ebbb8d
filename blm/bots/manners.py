"""What sort of card this is, found by trying it out, so that a bot need know no action by name."""

from functools import lru_cache
from typing import NamedTuple

from blm.cards.actions import Draw, Side
from blm.cards.effects import Effect, Moment
from blm.core.players import Lineup, Position, line_up, read_player

MIDDLING_TEAM = tuple(map(read_player, ("G9", "D9", "D8r", "F10", "F9", "F8r")))
_LINEUP = line_up(MIDDLING_TEAM)
_CONDITION_IS_MET = 2 / 3
"""At some time in a game, about."""
_ON_THE_SCORE = (Moment.TRAILING, Moment.LEADING, Moment.TIED)


class Manner(NamedTuple):
    early: bool
    """Best played at once: it lasts the game, brings more cards, or needs the level score of the start."""
    exposed: bool
    """It only adds to this period's goals, which a shutout would waste, and it could wait."""
    fleeting: bool
    """It turns on the score, so its moment may not come again."""
    needs_deficit: bool
    silences: bool
    """It keeps the opponent from scoring."""
    per_superstar: int
    per_rookie: int
    injures: frozenset[Position]
    share: float
    """Of its worth, how much is left once its condition is allowed for."""


@lru_cache(maxsize=1024)
def manner_of(effect: Effect) -> Manner:
    behind, level, ahead = (_tried(effect, lead=lead) for lead in (-1, 0, 1))
    untouched = Side(_LINEUP), Side(_LINEUP)
    us, them = next((it for it in (level, behind, ahead) if it != untouched), untouched)
    lasts = any((side.lineup, side.momentum, side.boost) != (_LINEUP, 0, 0) for side in (us, them))
    fleeting = effect.when in _ON_THE_SCORE or not behind == level == ahead
    early = lasts or effect.has(Draw) or effect.when is Moment.TIED
    starred = _tried(effect, ours=_LINEUP._replace(superstars=_LINEUP.superstars + 1))
    greener = _tried(effect, theirs=_LINEUP._replace(rookies=_LINEUP.rookies + 1))
    return Manner(
        early=early,
        exposed=us != untouched[0] and not (early or fleeting),
        fleeting=fleeting,
        needs_deficit=effect.when is Moment.TRAILING or behind[0].goals > level[0].goals,
        silences=them.shut_out,
        per_superstar=starred[0].goals - level[0].goals,
        per_rookie=greener[0].goals - level[0].goals,
        injures=frozenset(it.position for it in MIDDLING_TEAM if it not in them.lineup.starters),
        share=_CONDITION_IS_MET if effect.when else 1,
    )


def _tried(
    effect: Effect, lead: int = 0, ours: Lineup = _LINEUP, theirs: Lineup = _LINEUP
) -> tuple[Side, Side]:
    """What its actions leave of two plain sides, whatever its condition."""
    us, them = Side(ours, lead=lead), Side(theirs, lead=-lead)
    for action in effect.actions:
        action.act(us, them)
    us.lead = them.lead = 0  # So that trials at different scores can be compared.
    return us, them
