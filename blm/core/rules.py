"""The rule flags. Each one's option, key, keyword, check, help and form field come from its line here."""

from dataclasses import dataclass, fields, replace
from enum import StrEnum
from typing import Any

from blm.core.flags import Choice, Count, Counts, Faces, Flag, Money, Switch, flag
from blm.core.phrases import N_
from blm.core.problems import BadInput, located


class Mode(StrEnum):
    LEAGUE = "league"
    FINALS = "finals"


class Stage(StrEnum):
    SEASON = "season"
    TIEBREAK = "tiebreak"
    SEMIFINAL = "semifinal"
    FINAL = "final"

    @property
    def is_playoff(self) -> bool:
        return self in _PLAYOFFS


_PLAYOFFS = (Stage.SEMIFINAL, Stage.FINAL)
STAGE_NAMES = {
    Stage.SEASON: N_("Season"),
    Stage.TIEBREAK: N_("Tie-break"),
    Stage.SEMIFINAL: N_("Semi-final"),
    Stage.FINAL: N_("Cup final"),
}


class TiebreakGoals(StrEnum):
    SEASON = "season"
    HEAD_TO_HEAD = "head-to-head"


_CARDS = Count(0, 20)


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    """Every default is the book's game."""

    season_cards: bool = flag(
        False, Switch(), N_("Cards in the season"), N_("Cards may be played in season games.")
    )
    four_team: bool = flag(False, Switch(), N_("Four in the playoffs"), N_("Four GMs reach the playoffs."))
    box: bool = flag(
        False, Switch(), N_("The real box"), N_("The real dice, cards and money are on the table.")
    )
    wins: int = flag(
        5, Count(2, 20), N_("Wins in the season"), N_("Wins that end the season, 2 to 20; 5 if left out.")
    )
    series_wins: int = flag(
        4, Count(1, 4), N_("Wins in the final"), N_("Wins that take the final, 1 to 4; 4 if left out.")
    )
    semi_wins: int = flag(
        4, Count(1, 4), N_("Wins in a semi-final"), N_("Wins that take a semi-final, 1 to 4; 4 if left out.")
    )
    semi_cards: bool = flag(
        False, Switch(), N_("Cards in semi-finals"), N_("Held cards may be spent in semi-finals.")
    )
    keep_hands: bool = flag(
        False, Switch(), N_("Keep hands"), N_("No redeal between the games of the final.")
    )
    season_plus50: bool = flag(
        False, Switch(), N_("Plus-50 in the season"), N_("Power above 50 scores in season games too.")
    )
    tiebreak_goals: str = flag(
        "season",
        Choice(
            {
                TiebreakGoals.SEASON: N_("The whole season's"),
                TiebreakGoals.HEAD_TO_HEAD: N_("Their games together"),
            }
        ),
        N_("Goals that break a tie"),
        N_("Which goals break a two-way tie: season or head-to-head."),
    )
    die: tuple[int, ...] = flag(
        (1, 1, 2, 2, 3, 3), Faces(), N_("The die"), N_("The die's faces; 1,1,2,2,3,3 if left out.")
    )
    side_by_side: bool = flag(
        False, Switch(), N_("Games side by side"), N_("Several games may be under way at once.")
    )
    hand: int = flag(
        7, _CARDS, N_("Opening hand"), N_("The opening hand of the final alone, 0 to 20; 7 if left out.")
    )
    redeal: tuple[int, int] = flag(
        (7, 6),
        Counts(_CARDS),
        N_("Redeal: winner, loser"),
        N_("Cards for the winner, then the loser, of a game in the final; 7,6 if left out."),
    )
    handover: tuple[int, int] = flag(
        (2, 1),
        Counts(_CARDS),
        N_("Cards for first, second"),
        N_("Cards for first, then second place, on reaching the final; 2,1 if left out."),
    )
    deadline: int | None = flag(
        None,
        Count(1, 20),
        N_("Trade deadline"),
        N_("Wins that close trading; one short of the season's end if left out."),
    )
    loss_cards: int = flag(
        0,
        Count(0, 3),
        N_("Cards for a loss"),
        N_("Cards for the loser of a season game, 0 to 3; none if left out."),
    )
    loss_pay: int = flag(
        0,
        Money(),
        N_("Pay for a loss"),
        N_("Thousands paid to the loser of a season game; none if left out."),
    )
    money: int = flag(
        2600, Money(), N_("Opening money"), N_("Each GM's opening money, in thousands; 2600 if left out.")
    )
    income: int = flag(
        0,
        Money(),
        N_("Income each round"),
        N_("Thousands paid to every GM after each round; none if left out."),
    )
    draft_price: int = flag(
        500,
        Money(),
        N_("Price of a draft"),
        N_("A blind draft, or a prospect of power 9, in thousands; 500 if left out."),
    )
    buyout_price: int = flag(
        200, Money(), N_("Price of a buy-out"), N_("A buy-out, in thousands; 200 if left out.")
    )
    even_rosters: bool = flag(
        False,
        Switch(),
        N_("Even rosters"),
        N_("Every GM starts at power 50, strong at one position and weak at another."),
    )
    prospects: bool = flag(
        False,
        Switch(),
        N_("Face-up prospects"),
        N_("No blind draft: each round, each GM may draft one of three face-up prospects."),
    )
    extras: bool = flag(
        False,
        Switch(),
        N_("An extra each round"),
        N_("Each round, a quarter of the draft price buys a secret card or trains a reserve."),
    )
    odds: bool = flag(
        True,
        Switch(),
        N_("Odds and hints"),
        N_("Show win chances, what cards are worth, and hints; on if left out."),
    )

    def __post_init__(self) -> None:
        for name, declared in FLAGS.items():
            if (value := getattr(self, name)) is not declared.default:
                with located(name):
                    object.__setattr__(self, name, declared.kind.check(value))
        if self.deadline is not None and self.deadline > self.wins:
            with located("deadline"):
                why = N_(
                    "The season ends at {wins} wins, so the deadline is from 1 to {wins}, not {deadline}."
                )
                raise BadInput("deadline-after-the-end", why, deadline=self.deadline, wins=self.wins)

    @property
    def deadline_wins(self) -> int:
        """Rule 18: unless it is set, trading stops one win short of the season's end."""
        return self.deadline or self.wins - 1

    def changed(self, flag: str, value: Any, as_set_up: "Rules") -> "Rules":
        """Rule 34: a deadline that was set stays there, for as long as the season reaches it."""
        deadline = min(as_set_up.deadline, value) if flag == "wins" and as_set_up.deadline else self.deadline
        return replace(self, **{"deadline": deadline, flag: value})

    def cards_in(self, stage: Stage) -> bool:
        if stage is Stage.FINAL:
            return True
        return self.semi_cards if stage is Stage.SEMIFINAL else self.season_cards

    def plus50_in(self, stage: Stage) -> bool:
        return stage.is_playoff or self.season_plus50


FLAGS: dict[str, Flag] = {field.name: field.metadata[Flag] for field in fields(Rules)}
