"""Where a night stands, secrets and all. Nothing outside `blm.night` sees this: others get views."""

from dataclasses import dataclass, replace
from enum import StrEnum

from blm.cards.deck import Pile, minus
from blm.core.chance import Chance
from blm.core.events import Event
from blm.core.phrases import N_
from blm.core.players import in_order
from blm.core.problems import Refusal
from blm.core.rules import Mode, Stage
from blm.core.seats import Seat
from blm.core.voice import Label
from blm.cup.cup import Cup
from blm.cup.draft import BlindDraft, Pick, RollOff, StopDrafting
from blm.cup.series import Bracket
from blm.game.components import Components, Dealt, RealBox
from blm.game.game import Game
from blm.game.rink import Rink
from blm.night.moves import Draft, Move, Pass, Roll
from blm.night.setup import Setup
from blm.season.season import Season
from blm.season.standings import Record, Standings


class Phase(StrEnum):
    SETUP = "setup"
    SEASON = "season"
    TIEBREAK = "tiebreak"
    SEMIFINALS = "semifinals"
    FINAL = "final"
    OVER = "over"


PHASES = {
    Phase.SETUP: N_("Roll-off and draft"),
    Phase.SEASON: N_("Regular season"),
    Phase.TIEBREAK: N_("Tie-break"),
    Phase.SEMIFINALS: N_("Semi-finals"),
    Phase.FINAL: N_("Cup final"),
    Phase.OVER: N_("The night is over"),
}
_PHASE_OF = {
    Stage.SEASON: Phase.SEASON,
    Stage.TIEBREAK: Phase.TIEBREAK,
    Stage.SEMIFINAL: Phase.SEMIFINALS,
    Stage.FINAL: Phase.FINAL,
}


@dataclass(slots=True, repr=False)
class State:
    """The rulebook's parts joined: a season or a draft, and then the Cup, in turn on one rink."""

    rink: Rink
    season: Season
    """In the final alone it never opens."""
    draft: BlindDraft | None
    """Only in the final alone."""
    cup: Cup | None = None

    @classmethod
    def before(cls, setup: Setup, chance: Chance) -> "State":
        """The table as it is laid, before anything is drawn."""
        (rules, deck, players), seats = setup.ruleset, range(len(setup.gms))
        components = (RealBox if rules.box else Dealt)(
            rules,
            deck,
            players,
            chance,
            gms=tuple(gm._replace(roster=in_order(gm.roster)) for gm in setup.gms),
            hands=[setup.hands.get(seat, ()) for seat in seats],
            pile=Pile([], on_top=list(setup.pile)),
            whole_rosters=frozenset(seat for seat in seats if setup.gms[seat].roster),
        )
        components.lay_out(minus(deck.stock(setup.mode), setup.set_aside) or ())
        season, draft = Season(components, Standings((Record(),) * len(seats))), None
        if setup.mode is Mode.FINALS:
            draft = BlindDraft(components, tuple(it for it in seats if it not in setup.hands), players)
        return cls(Rink(setup.mode, components, draft or season, rules), season, draft)

    def copy(self) -> "State":
        """Cheap, because all that is not copied here is immutable."""
        components = self.components.copy()
        season = replace(self.season, components=components)
        draft = replace(self.draft, components=components) if self.draft else None
        cup = replace(self.cup, components=components) if self.cup else None
        return State(self.rink.copy(components, cup or draft or season), season, draft, cup)

    @property
    def components(self) -> Components:
        return self.rink.components

    @property
    def phase(self) -> Phase:
        if self.cup and self.cup.bracket.champion is not None:
            return Phase.OVER
        return Phase.SETUP if self.drafting else _PHASE_OF[self.rink.competition.stage]

    @property
    def in_season(self) -> bool:
        return self.rink.competition is self.season

    @property
    def drafting(self) -> BlindDraft | None:
        """The draft of the final alone, for as long as it is under way."""
        return None if self.cup else self.draft

    @property
    def bracket(self) -> Bracket:
        if self.cup:
            return self.cup.bracket
        return Bracket(self.draft.order if self.draft else ())

    @property
    def office_hour(self) -> bool:
        return not self.rink.live and self.in_season and self.season.office_hour

    @property
    def rosters_due(self) -> tuple[Seat, ...]:
        """Beside the box, who must give a roster before their next game can be scored by periods."""
        components = self.components
        if not (components.box and self.rink.rosters_count):
            return ()
        playing = [seat for game in self.rink.competition.fixtures for seat in game]
        if self.in_season:
            playing = list(self.season.places.tied or components.seated)
        return tuple(seat for seat in playing if seat not in components.whole_rosters)

    def turn_in(self, game: Game | None) -> Seat | None:
        """Who must play or pass in that game; with none, who must draft or pass."""
        if game:
            return game.turn
        return self.draft.turn if self.draft else None

    def check(self, move: Move) -> None:
        if self.cup and self.cup.bracket.champion is not None:
            raise night_over()
        self._meaning(move).check(self.rink)

    def question(self, move: Move) -> Label | None:
        return self._meaning(move).question(self.rink)

    def apply(self, move: Move) -> list[Event]:
        """Make a move that has been checked."""
        return self._meaning(move).change(self.rink) + self._hand_over()

    def _hand_over(self) -> list[Event]:
        """Open the Cup as soon as the season, or the draft, gives its seeds."""
        if self.cup or not (seeds := (self.draft or self.season).seeds()):
            return []
        self.cup = (Cup.from_draft if self.draft else Cup.after_season)(seeds, self.components)
        self.rink.competition = self.cup
        return self.cup.open()

    def _meaning(self, move: Move) -> Move:
        """The draft of the final alone has moves of its own, which are written with three familiar verbs."""
        if self.drafting:
            match move:
                case Roll(dice):
                    return RollOff(dice)
                case Pass(seat):
                    return StopDrafting(seat)
                case Draft(seat, pile) if not self.components.box:
                    return Pick(seat, pile)
        return move


def night_over() -> Refusal:
    return Refusal("night-over", N_("The Cup has been won, and the night is over. The host can still undo."))
