"""The rule flags. Each one's option, key, keyword, check, help and form field come from its line here."""

from dataclasses import dataclass, fields
from enum import StrEnum

from blm.core.flags import Choice, Count, Faces, Flag, Switch, flag
from blm.core.phrases import N_
from blm.core.problems import located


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


class TiebreakGoals(StrEnum):
    SEASON = "season"
    HEAD_TO_HEAD = "head-to-head"


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    """Every default is the book's game."""

    season_cards: bool = flag(False, Switch(), N_("Cards may be played in season games."))
    four_team: bool = flag(False, Switch(), N_("Four GMs reach the playoffs."))
    box: bool = flag(False, Switch(), N_("The real dice, cards and money are on the table."))
    wins: int = flag(5, Count(2, 20), N_("Wins that end the season, 2 to 20; 5 if left out."))
    series_wins: int = flag(4, Count(1, 4), N_("Wins that take the final, 1 to 4; 4 if left out."))
    semi_wins: int = flag(4, Count(1, 4), N_("Wins that take a semi-final, 1 to 4; 4 if left out."))
    semi_cards: bool = flag(False, Switch(), N_("Held cards may be spent in semi-finals."))
    keep_hands: bool = flag(False, Switch(), N_("No redeal between the games of the final."))
    season_plus50: bool = flag(False, Switch(), N_("Power above 50 scores in season games too."))
    tiebreak_goals: str = flag(
        "season", Choice(tuple(TiebreakGoals)), N_("Which goals break a two-way tie: season or head-to-head.")
    )
    die: tuple[int, ...] = flag((1, 1, 2, 2, 3, 3), Faces(), N_("The die's faces; 1,1,2,2,3,3 if left out."))
    side_by_side: bool = flag(False, Switch(), N_("Several games may be under way at once."))

    def __post_init__(self) -> None:
        for name, declared in FLAGS.items():
            if (value := getattr(self, name)) is not declared.default:
                with located(name):
                    object.__setattr__(self, name, declared.kind.check(value))

    @property
    def deadline_wins(self) -> int:
        """Rule 18: trading stops one win short of the season's end."""
        return self.wins - 1

    def cards_in(self, stage: Stage) -> bool:
        if stage is Stage.FINAL:
            return True
        return self.semi_cards if stage is Stage.SEMIFINAL else self.season_cards

    def plus50_in(self, stage: Stage) -> bool:
        return stage.is_playoff or self.season_plus50


FLAGS: dict[str, Flag] = {field.name: field.metadata[Flag] for field in fields(Rules)}
