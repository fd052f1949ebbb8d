"""Set-up's questions about the rules. The terminal asks them in turn; the lobby shows them all at once.

A new question is a `Question` in one of the two lists at the end, and neither screen needs to change.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from blm.boards import labels
from blm.boards.tonight import NIGHTS
from blm.core.phrases import N_
from blm.core.problems import one_of
from blm.core.rules import FLAGS, Mode
from blm.core.seats import Level
from blm.core.voice import Voice
from blm.files.rulesets import preset_flags
from blm.hosting.estimate import usual_games
from blm.hosting.plan import Plan

Flags = Mapping[str, Any]
YES, NO = "yes", "no"

YOU = N_("Coach")
BOT_LEVELS = {
    Level.RANDOM: N_("plays anything: a warm-up"),
    Level.STEADY: N_("sensible, and beatable"),
    Level.EXPERT: N_("works out the odds on the cards you may hold"),
}


class Option(NamedTuple):
    key: str
    name: str
    about: str
    flags: Flags


@dataclass(frozen=True)
class Question:
    key: str
    text: str
    decides: tuple[str, ...]
    """It is not asked once the host has settled any of these flags."""
    options: Callable[[Plan, Voice], Sequence[Option]]
    default: Callable[[Plan], str]
    applies: Callable[[Plan], bool] = lambda plan: True
    read: Callable[[str], Flags] | None = None
    """For a question that also takes a typed answer: the flags that the text comes to."""

    def answer(self, plan: Plan, answer: str) -> None:
        plan.choose(**self.flags_for(plan, answer))

    def flags_for(self, plan: Plan, answer: str) -> Flags:
        """An answer is an option's key, or else typed text."""
        flags = {option.key: option.flags for option in self.options(plan, Voice())}
        typed = self.read if answer not in flags else None
        return typed(answer) if typed else flags[one_of(answer, flags)]


def still_to_ask(questions: Sequence[Question], plan: Plan) -> Iterator[Question]:
    """One at a time, since an answer decides which of the later ones apply."""
    return (it for it in questions if plan.is_open(*it.decides) and it.applies(plan))


def _yes_or_no(**flags: Any) -> Callable[[Plan, Voice], list[Option]]:
    """Yes sets these flags."""
    return lambda plan, say: [Option(YES, say(labels.YES), "", flags), Option(NO, say(labels.NO), "", {})]


def _playoffs(plan: Plan, say: Voice) -> list[Option]:
    """Semi-finals make the night longer than its kind said."""
    return [
        option._replace(about=say(N_("about {games} games"), games=_games(plan, option.flags)))
        for option in _yes_or_no(four_team=True)(plan, say)
    ]


def _lengths(plan: Plan, say: Voice) -> list[Option]:
    flags = {"series_wins": 2}
    if plan.mode is Mode.LEAGUE:
        full = N_("first to 5 wins, then a best-of-seven final, as in the book")
        short = N_("first to 3 wins, then best-of-three playoffs")
        flags |= {"wins": 3, "semi_wins": 2}
    else:
        full, short = N_("best of seven, as in the book"), N_("best of three")
    return [
        Option("full", _with_estimate(N_("full"), plan, {}, say), say(full), {}),
        Option("short", _with_estimate(N_("short"), plan, flags, say), say(short), flags),
    ]


def _presets(plan: Plan, say: Voice) -> list[Option]:
    about = {
        "book": N_("as printed: cards and power count in the playoffs"),
        "manager": N_("house rules: cards and power count in every game")
        if plan.ruleset.rules.box
        else N_("house rules with more to decide: even teams, a face-up draft, cards in every game"),
        "quick": N_("the same house rules, in half the games"),
    }
    options = []
    for preset, line in about.items():
        flags = preset_flags(preset)
        options.append(Option(preset, _with_estimate(NIGHTS[preset], plan, flags, say), say(line), flags))
    return options


def _with_estimate(name: str, plan: Plan, flags: Flags, say: Voice) -> str:
    """An option's name, with the length of the night that it would give."""
    if plan.mode is Mode.FINALS:
        return say(name)
    return say(N_("{night}, about {games} games"), night=say(name), games=_games(plan, flags))


def _games(plan: Plan, flags: Flags) -> int:
    trial = replace(plan)
    trial.choose(**flags)
    return usual_games(trial.ruleset.rules, max(plan.expected_gms, plan.fewest_gms))


ABOUT_THE_TABLE = (
    Question(
        "box",
        N_("Is the real box on the table, with its own dice and cards?"),
        decides=("box",),
        options=_yes_or_no(box=True),
        default=lambda plan: NO,
        applies=lambda plan: plan.people == plan.gms,
    ),
)
"""These come before any bots are added, as they decide whether there can be bots."""

ABOUT_THE_NIGHT = (
    Question(
        "die",
        N_("What are the faces of your die? List every one."),
        decides=("die",),
        options=lambda plan, say: [],
        default=lambda plan: ",".join(map(str, plan.ruleset.rules.die)),
        applies=lambda plan: plan.ruleset.rules.box,
        read=lambda text: {"die": FLAGS["die"].kind.read(text)},
    ),
    Question(
        "preset",
        N_("Which kind of night?"),
        decides=("preset", "season_cards", "season_plus50"),
        options=_presets,
        default=lambda plan: "book",
        applies=lambda plan: plan.mode is Mode.LEAGUE,
    ),
    Question(
        "season_cards",
        N_("The book's alternative rule: cards may be played in the season?"),
        decides=("season_cards",),
        options=_yes_or_no(season_cards=True),
        default=lambda plan: NO,
        applies=lambda plan: plan.mode is Mode.LEAGUE and not plan.ruleset.rules.season_cards,
    ),
    Question(
        "playoffs",
        N_("The book's alternative rule: four in the playoffs, with semi-finals?"),
        decides=("four_team",),
        options=_playoffs,
        default=lambda plan: NO,
        applies=lambda plan: plan.mode is Mode.LEAGUE and plan.expected_gms >= 4,
    ),
    Question(
        "length",
        N_("How long a night?"),
        decides=("preset", "wins", "series_wins", "deadline"),
        options=_lengths,
        default=lambda plan: "full",
        # The manager's night has its own short form.
        applies=lambda plan: plan.mode is Mode.FINALS or not plan.ruleset.rules.prospects,
    ),
)
