"""Set-up's questions about the rules. The terminal asks them in turn; the lobby shows them all at once.

A new question is a `Question` in one of the two lists at the end, and neither screen needs to change.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from math import comb
from typing import Any, NamedTuple

from blm.core.problems import one_of
from blm.core.rules import FLAGS, Mode, Rules
from blm.core.seats import Level
from blm.files.rulesets import preset_flags
from blm.hosting.plan import Plan
from blm.language.narration import labels
from blm.language.voice import N_, Plural, Voice

Flags = Mapping[str, Any]
YES, NO = "yes", "no"

YOU = N_("Coach")
BOT_LEVELS = {
    Level.RANDOM: N_("plays anything: a warm-up"),
    Level.STEADY: N_("sensible, and beatable"),
    Level.EXPERT: N_("works out the odds on the cards you may hold"),
}

_CROWD = 5
_PRESETS = {"book": N_("the book's game"), "manager": N_("manager's night"), "quick": N_("quick night")}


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


def in_brief(rules: Rules, mode: Mode, say: Voice) -> str:
    """A night's shape in a few words, for "same as last time"."""
    shape = [say(N_("with the box"))] * rules.box
    if mode is Mode.LEAGUE:
        shape += [say(_PRESETS["manager"])] * (rules.season_cards and rules.season_plus50)
        shape += [say(Plural("first to {n} win", "first to {n} wins"), n=rules.wins)]
        shape += [say(N_("four in the playoffs"))] * rules.four_team
    return ", ".join([*shape, say(N_("best of {games}"), games=2 * rules.series_wins - 1)])


def _yes_or_no(**flags: Any) -> Callable[[Plan, Voice], list[Option]]:
    """Yes sets these flags."""
    return lambda plan, say: [Option(YES, say(labels.YES), "", flags), Option(NO, say(labels.NO), "", {})]


def _lengths(plan: Plan, say: Voice) -> list[Option]:
    if plan.mode is Mode.LEAGUE:
        full = N_("first to 5 wins, then a best-of-seven final, as in the book")
        short = N_("first to 3 wins, then a best-of-three final")
    else:
        full, short = N_("best of seven, as in the book"), N_("best of three")
    return [
        Option("full", say(N_("full")), say(full), {}),
        Option("short", say(N_("short")), say(short), {"wins": 3, "series_wins": 2, "semi_wins": 2}),
    ]


def _presets(plan: Plan, say: Voice) -> list[Option]:
    """The one that is recommended comes first."""
    box, options = plan.ruleset.rules.box, []
    about = {
        "manager": N_("house rules: cards and power count in every game")
        if box
        else N_("house rules: even teams, a face-up draft, cards in every game"),
        "quick": N_("the same house rules, in half the games"),
        "book": N_("only dice count until the playoffs"),
    }
    for preset in sorted(about, key=lambda it: it != _recommended(plan)):
        flags, trial = preset_flags(preset), replace(plan)
        trial.choose(**flags)
        games = usual_games(trial.ruleset.rules, max(len(plan.gms), plan.fewest_gms))
        name = say(N_("{night}, about {games} games"), night=say(_PRESETS[preset]), games=games)
        options.append(Option(preset, name, say(about[preset]), flags))
    return options


def _recommended(plan: Plan) -> str:
    return "book" if plan.ruleset.rules.box else "manager"


def usual_games(rules: Rules, gms: int) -> int:
    """In the season and the final, reckoned as if every game were the toss of a coin."""

    def undecided(wins: int, games: int) -> float:
        """The chance that one GM has fewer wins than that."""
        return sum(comb(games, won) for won in range(wins)) / (1 << games)

    rounds = sum(undecided(rules.wins, played) ** gms for played in range(2 * rules.wins))
    final = sum(2 * undecided(rules.series_wins, played) - 1 for played in range(2 * rules.series_wins - 1))
    return round(rounds * (gms - 1) / 2 + 1 + final)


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
        default=_recommended,
        applies=lambda plan: plan.mode is Mode.LEAGUE,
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
    Question(
        "playoffs",
        N_("Four in the playoffs (best-of-3 semi-finals), so fewer sit out?"),
        decides=("four_team",),
        options=_yes_or_no(four_team=True, semi_wins=2),
        default=lambda plan: YES,
        applies=lambda plan: plan.mode is Mode.LEAGUE and len(plan.gms) >= _CROWD,
    ),
)
