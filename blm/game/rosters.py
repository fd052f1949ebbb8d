"""What happens to a roster, in a season and in the final alone, and what its power means."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import zip_longest

from blm.core.actions import Action, Blank, Place
from blm.core.events import Event, Line, Tone
from blm.core.limits import MAX_ROSTER
from blm.core.notation import join_words
from blm.core.phrases import N_, Plural, Term
from blm.core.players import (
    MIN_POWER,
    PAR,
    STARTERS,
    SUPERSTAR,
    Player,
    Position,
    Roster,
    line_up,
    plus50,
)
from blm.core.problems import Refusal
from blm.core.rules import Rules
from blm.core.seats import GM, Pair, Seat
from blm.core.voice import Label, Sentence, Voice

_STARTS_SHORT = N_("{gm} starts {spots} short. If that is a slip, enter the roster again.")

POSITIONS = {
    Position.GOALIE: Term("position", "Goalie"),
    Position.DEFENCE: Term("position", "Defenceman"),
    Position.FORWARD: Term("position", "Forward"),
}
DRAFT_A_PLAYER = N_("Draft a player")
ENTER_IT = Term("button", "Enter it")
_ANY_PLAYER = [
    Player(position, power, rookie)
    for position in STARTERS
    for power in range(SUPERSTAR, MIN_POWER - 1, -1)
    for rookie in (False, True)
]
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


def player_blank(label: Label, position: Position | None = None, chosen: Player | None = None) -> Blank:
    """Beside the box, any player that a card could show."""
    among = [it for it in _ANY_PLAYER if position in (None, it.position)] + ([chosen] if chosen else [])
    example = chosen or Player(position or Position.FORWARD, 8)
    choices = {join_words([it]): it for it in among}
    return Blank("choice", label, [example], join_words([chosen or ""]), choices)


def roster_form(seat: Seat, gm: GM) -> Action:
    """It starts from the roster as it stands. Any spot may be left empty, but for one forward's."""
    lineup, blanks = line_up(gm.roster), []
    for position, count in STARTERS.items():
        starters = [it for it in lineup.starters if it.position is position]
        for spot, starter in zip_longest(range(count), starters):
            required = position is Position.FORWARD and spot == 0
            blanks.append(player_blank(POSITIONS[position], position, starter)._replace(required=required))
    spots = max(MAX_ROSTER - len(blanks), len(lineup.reserves))
    for spot, reserve in zip_longest(range(spots), lineup.reserves):
        blank = player_blank(Sentence(N_("Reserve {number}"), number=spot + 1), chosen=reserve)
        blanks.append(blank._replace(example=(), required=False, folded_under=N_("Reserves")))
    return Action(
        ENTER_IT,
        ("roster", gm.name, *blanks),
        Place.OFFICE,
        (seat,),
        heading=N_("Enter my roster"),
        note=N_("Every first-round pick is a rookie."),
    )
