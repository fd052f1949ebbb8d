"""What happens to a roster, in a season and in the final alone, and what its power means."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from blm.core.events import Event, Line, Tone
from blm.core.phrases import N_, Plural
from blm.core.players import PAR, Player, Position, Roster, line_up, plus50
from blm.core.problems import Refusal
from blm.core.rules import Rules
from blm.core.seats import Pair, Seat
from blm.core.voice import Voice

_STARTS_SHORT = N_("{gm} starts {spots} short. If that is a slip, enter the roster again.")


_VACANT = {
    Position.GOALIE: Plural("{n} goalie", "{n} goalies"),
    Position.DEFENCE: Plural("{n} defenceman", "{n} defencemen"),
    Position.FORWARD: Plural("{n} forward", "{n} forwards"),
}


@dataclass(frozen=True, slots=True)
class Drafted(Event):
    seat: Seat
    player: Player
    power: Pair[int]
    """Starting power before and after."""

    def tell(self, say: Voice, rules: Rules) -> Iterator[Line]:
        before, after = self.power
        if before == after:
            yield Line(say(N_("{gm} drafts {player}, for the bench."), gm=self.seat, player=self.player))
        else:
            power = power_text(after, rules, say)
            yield Line(
                say(N_("{gm} drafts {player} ({power})."), gm=self.seat, player=self.player, power=power)
            )


@dataclass(frozen=True, slots=True)
class RosterSet(Event):
    seat: Seat
    roster: Roster

    def tell(self, say: Voice, rules: Rules) -> Iterator[Line]:
        players, power = say.players(self.roster), power_text(line_up(self.roster).power, rules, say)
        yield Line(say(N_("{gm} lines up {players} ({power})."), gm=self.seat, players=players, power=power))
        if vacant := vacancies_text(self.seat, self.roster, say):
            yield Line(vacant, Tone.SCORE)


def power_text(power: int, rules: Rules, say: Voice) -> str:
    """Starting power as what it means."""
    goals = plus50(power)
    if not goals:
        return say(N_("power {power}: no extra goal below {enough}"), power=power, enough=PAR + 1)
    if rules.season_plus50:
        phrase = Plural("power {power}: +{n} goal in every game", "power {power}: +{n} goals in every game")
    else:
        phrase = Plural(
            "power {power}: +{n} goal in every playoff game",
            "power {power}: +{n} goals in every playoff game",
        )
    return say(phrase, power=power, n=goals)


def vacancies_text(seat: Seat, roster: Roster, say: Voice, phrase: str = _STARTS_SHORT) -> str:
    """A starter's spot that a roster leaves empty is more often a slip than a short team."""
    vacant = Counter(line_up(roster).vacancies)
    spots = say.listing(say(_VACANT[position], n=count) for position, count in vacant.items())
    return say(phrase, gm=seat, spots=spots) if vacant else ""


def require_pile(pick: Position | Player) -> Position:
    """In a blind draft a GM names a pile, and never a player."""
    if isinstance(pick, Player):
        raise Refusal("draft-is-blind", N_("The draft is blind: name only a position, G, D or F."))
    return pick
