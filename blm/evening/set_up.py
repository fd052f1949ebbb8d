"""Setting up a night: its plan, the questions that lead to one, and how long it would take."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace
from functools import cache
from itertools import count
from math import inf
from pathlib import Path
from random import Random
from statistics import fmean
from typing import Any, NamedTuple

from blm.boards import labels, tonight
from blm.boards.tonight import NIGHTS
from blm.core.limits import MAX_GMS, MIN_GMS
from blm.core.names import check_new_names, name_key
from blm.core.phrases import N_
from blm.core.problems import BadInput, one_of
from blm.core.rules import FLAGS, Mode, Rules
from blm.core.seats import GM, Level, Seat
from blm.core.voice import Voice
from blm.files.rulesets import keys_set, preset_flags, read_ruleset
from blm.files.teams import find_team, teams_of
from blm.night.setup import Ruleset, Setup, seat_gms
from blm.night.view import View
from blm.season.schedule import round_robin

_NIGHTS = 200
_TIE_BREAKS = 0.2
_STRONGER_TEAM = 0.8
"""How often the stronger of two dealt rosters wins a playoff game."""
_TRAILING_TEAM = 0.59
"""How often the GM who is behind wins, where the rules help them to catch up."""
_BOTS_FOR_ONE_PERSON = {Mode.LEAGUE: 3, Mode.FINALS: 1}
# The same in English and French, and each with its own initial for quick typing.
_BOT_NAMES = (
    "Zinc",
    "Quartz",
    "Yeti",
    "Xenon",
    "Volt",
    "Turbo",
    "Onyx",
    "Neon",
    "Wapiti",
    "Ultra",
    "Kilo",
    "Igloo",
)
Flags = Mapping[str, Any]
YES, NO = "yes", "no"

YOU = N_("Coach")
BOT_LEVELS = {
    Level.RANDOM: N_("plays anything: a warm-up"),
    Level.STEADY: N_("sensible, and beatable"),
    Level.EXPERT: N_("works out the odds on the cards you may hold"),
}


@cache
def usual_games(rules: Rules, gms: int) -> int:
    luck = Random(0)
    series = [rules.semi_wins, rules.semi_wins, rules.series_wins] if rules.four_team else [rules.series_wins]
    nights = (
        _season(rules, gms, luck) + sum(_series(rules, wins, luck) for wins in series) for _ in range(_NIGHTS)
    )
    return round(fmean(nights) + _TIE_BREAKS)


def _season(rules: Rules, gms: int, luck: Random) -> int:
    wins, turns = [0] * gms, count()
    trailing_wins = _TRAILING_TEAM if rules.prospects else 0.5
    while True:
        games = round_robin(range(gms), next(turns))
        # Rule 20: the games that could end the season come last.
        for game in sorted(games, key=lambda seats: any(wins[it] == rules.wins - 1 for it in seats)):
            behind, ahead = sorted(game, key=wins.__getitem__)
            winner = behind if luck.random() < trailing_wins else ahead
            wins[winner] += 1
            if wins[winner] == rules.wins:
                return sum(wins)


def _series(rules: Rules, needed: int, luck: Random) -> int:
    first = second = 0
    while needed not in (first, second):
        if rules.even_rosters:
            first_wins = _TRAILING_TEAM if first < second else 1 - _TRAILING_TEAM
        else:
            first_wins = _STRONGER_TEAM
        if luck.random() < first_wins:
            first += 1
        else:
            second += 1
    return first + second


@dataclass(frozen=True)
class OwnFiles:
    """Absolute paths. They are noted in the saves file and not in the night, so no export carries them."""

    deck: str | None = None
    players: str | None = None
    rules: str | None = None
    """A rules file that names a deck or players, or holds them."""

    @classmethod
    def given(cls, deck: Path | None, players: Path | None, rules: Path | None = None) -> "OwnFiles":
        """A pipe cannot be read again, so it is left out."""
        deck_at, players_at, rules_at = (
            str(it.resolve()) if it and it.is_file() else None for it in (deck, players, rules)
        )
        overruled = {key for key, path in (("deck", deck), ("players", players)) if path}
        from_rules = keys_set(rules, {}) & {"deck", "players"} - overruled if rules_at else set()
        return cls(deck_at, players_at, rules_at if from_rules else None)

    @classmethod
    def of_night(cls, number: int, file_notes: Mapping[str, Any]) -> "OwnFiles":
        return cls(**file_notes.get(f"files {number}", {}))

    def noted_for(self, number: int) -> dict[str, object]:
        return {f"files {number}": asdict(self)} if self.paths else {}

    @property
    def paths(self) -> list[Path]:
        return [Path(it) for it in asdict(self).values() if it]

    @property
    def gone(self) -> list[str]:
        """The names of those that are no longer where they were."""
        return [path.name for path in self.paths if not path.is_file()]

    def read_into(self, ruleset: Ruleset) -> Ruleset:
        """The same rules, with the deck and players as the files have them now, unless a file is gone."""
        if self.gone or not self.paths:
            return ruleset
        rules = Path(self.rules) if self.rules else None
        named = {key: Path(path) for key, path in (("deck", self.deck), ("players", self.players)) if path}
        now, supplied = read_ruleset(rules, named), keys_set(rules, named)
        return Ruleset(
            ruleset.rules,
            now.deck if "deck" in supplied else ruleset.deck,
            now.players if "players" in supplied else ruleset.players,
        )


class SavedBox(NamedTuple):
    """What an owner has saved in My box. Only the die is taken from its rules."""

    ruleset: Ruleset
    files: OwnFiles
    has_a_die: bool


@dataclass
class Plan:
    mode: Mode
    gms: list[GM]
    ruleset: Ruleset
    settled: set[str] = field(default_factory=set)
    """The rule flags that the host has already chosen."""
    files: OwnFiles = field(default_factory=OwnFiles)
    my_box: SavedBox | None = None
    """On offer, or in use if `uses_my_box`."""
    uses_my_box: bool = False

    @classmethod
    def like(cls, last: View) -> "Plan":
        """Those who finished that night, under its rules. A night cut short is no habit, but a die is."""
        ruleset = last.ruleset._replace(rules=replace(last.rules_as_set_up, die=last.rules.die))
        return cls(last.mode, list(regulars_of(last).values()), ruleset)

    def in_brief(self, say: Voice) -> str:
        """The rules that it will start, in a few words."""
        rules = tonight.in_brief(self.ruleset, self.mode, say)
        if gone := self.files.gone:
            phrase = N_("{rules}; from the saved copy, as {files} cannot be found")
            return say(phrase, rules=rules, files=say.listing(gone))
        return rules

    def reread_files(self) -> None:
        self.ruleset = self.files.read_into(self.ruleset)

    @property
    def people(self) -> list[GM]:
        return [gm for gm in self.gms if not gm.bot]

    @property
    def seats(self) -> int:
        return MAX_GMS if self.mode is Mode.LEAGUE else MIN_GMS

    @property
    def fewest_gms(self) -> int:
        return 4 if self.mode is Mode.LEAGUE and self.ruleset.rules.four_team else MIN_GMS

    @property
    def missing(self) -> int:
        return max(0, self.fewest_gms - len(self.gms))

    @property
    def takes_bots(self) -> bool:
        return not self.ruleset.rules.box

    @property
    def usual_bots(self) -> int:
        if not self.takes_bots:
            return 0
        return _BOTS_FOR_ONE_PERSON[self.mode] if len(self.gms) == 1 else self.missing

    @property
    def expected_gms(self) -> int:
        """With the bots that would make up the numbers."""
        return len(self.gms) + self.usual_bots

    def is_open(self, *flags: str) -> bool:
        return self.settled.isdisjoint(flags)

    def choose(self, **flags: Any) -> None:
        """Set the rule flags that the host left open."""
        chosen = {flag: value for flag, value in flags.items() if flag not in self.settled}
        if chosen.get("wins", inf) < (self.ruleset.rules.deadline or 0):
            del chosen["wins"]  # The deadline that the host set must still fall within the season.
        self.ruleset = self.ruleset._replace(rules=replace(self.ruleset.rules, **chosen))

    def use_my_box(self) -> None:
        if box := self.my_box:
            self.ruleset, self.files = box.ruleset._replace(rules=self.ruleset.rules), box.files
            self.uses_my_box = True
            if box.has_a_die:
                self.choose(die=box.ruleset.rules.die)

    @property
    def has_other_files(self) -> bool:
        """Whether its deck or players come from a file that is not My box's."""
        return not set(self.files.paths) <= set(self.my_box.files.paths if self.my_box else ())

    @property
    def die_is_known(self) -> bool:
        return self.uses_my_box and self.my_box is not None and self.my_box.has_a_die

    def suit(self, *, phones: bool) -> None:
        """With phones or the box each table has what it needs to play, so none need wait for another."""
        if self.mode is Mode.LEAGUE and (phones or self.ruleset.rules.box):
            self.choose(side_by_side=True)

    def pick_team(self, seat: Seat, word: str) -> None:
        self.gms[seat] = self.gms[seat]._replace(team=free_team(word, self.gms))

    def fill_with_bots(self) -> None:
        self.gms = with_bots(self.gms, self.usual_bots)

    def setup(self, seed: int) -> Setup:
        check_new_names(gm.name for gm in self.gms)
        return Setup(self.mode, seat_gms(self.mode, tuple(self.gms)), self.ruleset, seed)


def regulars_of(night: View) -> dict[Seat, GM]:
    """Those who stayed, in their colours. A person whom a bot was covering for plays again."""
    teams = teams_of(night.gms)
    return {
        seat: GM(gm.name, None if gm.is_a_person else gm.bot, teams[seat].code)
        for seat, gm in enumerate(night.gms)
        if not gm.left
    }


def with_bots(gms: Sequence[GM], count: int, level: Level = Level.STEADY) -> list[GM]:
    """With so many more bots, under names that nobody has."""
    taken = {name_key(gm.name) for gm in gms}
    free = [name for name in _BOT_NAMES if name_key(name) not in taken]
    return [*gms, *(GM(name, level) for name in free[: max(0, count)])]


def free_team(word: str, gms: Sequence[GM]) -> str:
    """The code of the team that is meant, provided that none of these GMs has it."""
    code = find_team(word).code
    if any(gm.team == code for gm in gms):
        raise BadInput("team-taken", N_("{word} has already been picked. Choose another team."), word=code)
    return code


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
    if_yes: Callable[[Plan], None] | None = None
    """What a yes does that no flag can."""

    def answer(self, plan: Plan, answer: str) -> None:
        plan.choose(**self.flags_for(plan, answer))
        if self.if_yes and answer.lower() == YES:
            self.if_yes(plan)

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

ABOUT_MY_BOX = Question(
    "my-box",
    N_("Play with what you saved in My box?"),
    decides=("deck", "players"),
    options=_yes_or_no(),
    default=lambda plan: YES,
    applies=lambda plan: plan.my_box is not None,
    if_yes=Plan.use_my_box,
)

ABOUT_THE_NIGHT = (
    ABOUT_MY_BOX,
    Question(
        "die",
        N_("What are the faces of your die? List every one."),
        decides=("die",),
        options=lambda plan, say: [],
        default=lambda plan: ",".join(map(str, plan.ruleset.rules.die)),
        applies=lambda plan: plan.ruleset.rules.box and not plan.die_is_known,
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
