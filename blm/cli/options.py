"""Options that several commands share, in groups. A command asks for a group by its type."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, fields, make_dataclass
from pathlib import Path
from typing import Annotated, Any

import typer

from blm.boards.tonight import ALTERNATIVES, OF_THE_FINAL_ALONE
from blm.cli.shorthand.vocabulary import whole_term
from blm.core.flags import Count, Counts, Flag, Switch
from blm.core.names import valid_name
from blm.core.notation import read_level, seat_among
from blm.core.phrases import N_
from blm.core.problems import BadInput, located
from blm.core.rules import FLAGS
from blm.core.seats import GM, LEVELS, Level
from blm.evening.set_up import OwnFiles, free_team
from blm.files.rulesets import RULE_KEYS, keys_set, read_ruleset
from blm.night.setup import Ruleset

HOW_MANY_GMS = N_("How many GMs play; six if left out.")
OWN_DECK = N_("A file with your own cards.")
OWN_PLAYERS = N_("A file with your own player cards.")

Json = Annotated[bool, typer.Option("--json", help=N_("Print JSON, for other programs."))]
Seed = Annotated[
    int | None, typer.Option("--seed", metavar="N", help=N_("The same seed gives the same dice and cards."))
]
HostAddress = Annotated[
    str | None,
    typer.Option(
        "--host",
        metavar="ADDRESS",
        help=N_("The address to serve phones on. All of this machine's if left out."),
    ),
]
Port = Annotated[
    int | None, typer.Option("--port", metavar="N", help=N_("The port to serve phones on; 8050 if left out."))
]
NightNumber = Annotated[
    str | None,
    typer.Argument(
        metavar="NIGHT", help=N_("A number from “blm nights”. The latest if left out."), show_default=False
    ),
]


# The headings of the rule flags in `--help`, in its order.
_HEADINGS = _ALTERNATIVES, _YOUR_BOX, _HOUSE_RULES, _HOUSE_NUMBERS = (
    N_("The book's alternative rules"),
    N_("Your box"),
    N_("House rules"),
    N_("House numbers"),
)
_EVERY_FLAG = {*RULE_KEYS, "rules"}
_OF_A_LEAGUE = _EVERY_FLAG - {"hand"}
_OF_BOTS = _OF_A_LEAGUE - {"box", "odds"}
_FLAGS_OF = {
    "league": _OF_A_LEAGUE,
    "finals": {*OF_THE_FINAL_ALONE, "box", "deck", "players", "rules"},
    "demo": _OF_BOTS,
    "simulate": _OF_BOTS,
    "duel": {"die", "hand", "deck", "players", "rules"},
    "cards": {"deck", "players", "rules"},
    "standings": {"four_team", "wins", "series_wins", "semi_wins", "tiebreak_goals", "preset", "rules"},
}
"""The rule flags that bear on each command. It takes the others too, so one line of flags will do for all."""


def _heading(name: str) -> str:
    if name in ALTERNATIVES:
        return _ALTERNATIVES
    if name in ("box", "die", "deck", "players"):
        return _YOUR_BOX
    return _HOUSE_NUMBERS if name in FLAGS and isinstance(FLAGS[name].kind, Count | Counts) else _HOUSE_RULES


def _flag(name: str, help: str, metavar: str | None = None) -> Any:
    option = "--" + name.replace("_", "-")
    spelling = option if metavar else f"{option}/--no-{option[2:]}"
    return typer.Option(
        spelling, help=help, metavar=metavar, show_default=False, rich_help_panel=_heading(name)
    )


def _declared(name: str, declared: Flag) -> tuple[str, Any, None]:
    if isinstance(declared.kind, Switch):
        return name, Annotated[bool | None, _flag(name, declared.help)], None
    return name, Annotated[str | None, _flag(name, declared.help, declared.kind.placeholder)], None


_Declared: Any = make_dataclass("_Declared", [_declared(*it) for it in FLAGS.items()], frozen=True)


@dataclass(frozen=True)
class RuleFlags(_Declared):  # type: ignore[misc]
    """None means not given, and so left to the rules file, to set-up's questions or to the default."""

    preset: Annotated[
        str | None,
        _flag(
            "preset",
            N_(
                "A named set of rules: book, manager or quick. A rules file wins over it, and a flag over "
                "both."
            ),
            "WHICH",
        ),
    ] = None
    deck: Annotated[Path | None, _flag("deck", OWN_DECK, "FILE")] = None
    players: Annotated[Path | None, _flag("players", OWN_PLAYERS, "FILE")] = None
    rules: Annotated[
        Path | None, _flag("rules", N_("A file of rule flags. Flags given here win over it."), "FILE")
    ] = None

    @staticmethod
    def listed_for(command: str) -> list[str]:
        """What that command's help shows, in order."""
        shown = [it.name for it in fields(RuleFlags) if it.name in _FLAGS_OF.get(command, _EVERY_FLAG)]
        return sorted(shown, key=lambda name: _HEADINGS.index(_heading(name)))

    def given(self) -> dict[str, Any]:
        """The flags that were typed, as the keys of a `[rules]` table."""
        typed = {key: value for key, value in asdict(self).items() if value is not None and key != "rules"}
        return {
            key: FLAGS[key].kind.read(value) if key in FLAGS and isinstance(value, str) else value
            for key, value in typed.items()
        }

    def settled(self) -> set[str]:
        """What set-up must leave alone. A rules file settles every flag but what suits phones or the box."""
        unsaid = set(RULE_KEYS) - {"side_by_side"} if self.rules else set()
        return unsaid | keys_set(self.rules, self.given())

    def files(self) -> OwnFiles:
        return OwnFiles.given(self.deck, self.players, self.rules)

    def ruleset(self, **overruled: object) -> Ruleset:
        return read_ruleset(self.rules, self.given() | overruled)


@dataclass(frozen=True)
class Seating:
    bot: Annotated[
        list[str] | None,
        typer.Option(
            "--bot",
            metavar="NAME[=LEVEL]",
            help=N_("Add a seat for a bot: random, steady (the default) or expert."),
        ),
    ] = None
    team: Annotated[
        list[str] | None,
        typer.Option("--team", metavar="NAME=MTL", help=N_("Give a GM a team's colours, such as Ann=MTL.")),
    ] = None

    def bots(self) -> list[GM]:
        bots = []
        for word in self.bot or ():
            name, _, level = word.rpartition("=")
            with located("--bot"):
                if name:
                    bots.append(GM(valid_name(name), whole_term(level, LEVELS) or read_level(level)))
                else:
                    bots.append(GM(valid_name(word), Level.STEADY))
        return bots

    def with_teams(self, gms: Sequence[GM]) -> tuple[GM, ...]:
        seated = list(gms)
        for word in self.team or ():
            name, _, code = word.rpartition("=")
            with located("--team"):
                if not name:
                    raise BadInput("team-needs-name", N_("Say whose team it is, like this: --team Ann=MTL"))
                seat, team = seat_among([gm.name for gm in gms])(name), free_team(code, seated)
            seated[seat] = seated[seat]._replace(team=team)
        return tuple(seated)


@dataclass(frozen=True)
class Phones:
    phones: Annotated[
        bool | None,
        typer.Option(
            "--phones/--no-phones",
            help=N_("Put hands on phones and the scoreboard on a shared screen."),
            show_default=False,
        ),
    ] = None
    host: HostAddress = None
    port: Port = None
