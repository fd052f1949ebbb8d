"""A night's set-up as plain data: the head of a scenario file, and what a saved night starts from."""

import secrets
from pathlib import Path
from typing import Annotated, Any, TypeVar

from blm.cards.deck import Hand
from blm.core.names import name_key
from blm.core.notation import join_words, read_level, seat_among
from blm.core.phrases import N_
from blm.core.players import Roster
from blm.core.problems import BadInput, Unreadable, located, one_of
from blm.core.rules import Mode
from blm.core.seats import GM, Level, Seat
from blm.files.checking import Schema, checked, read_by
from blm.files.players import roster_from
from blm.files.rulesets import ruleset_from, ruleset_table
from blm.files.teams import find_team
from blm.night.setup import Setup, same_name, seat_gms

T = TypeVar("T")


def seed_or_fresh(seed: int | None) -> int:
    """A fresh seed is far too long to be worked out from the dice."""
    return secrets.randbits(128) if seed is None else seed


def _seed_from(value: object) -> int:
    try:
        if isinstance(value, str) or type(value) is int:
            return int(str(value))
    except ValueError:
        pass
    raise BadInput("not-a-seed", N_("The seed is a whole number."))


def _hand_from(value: object) -> Hand:
    return tuple(map(name_key, value.split() if isinstance(value, str) else checked(list[str], value)))


class SetupTable(Schema):
    """It is checked with the folder in which its files are found. Its own tables go by GM's name."""

    mode: Annotated[Mode, read_by(lambda it: one_of(it, Mode))]
    gms: list[str]
    seed: Annotated[int, read_by(_seed_from)] = 0
    pile: Annotated[Hand, read_by(_hand_from)] = ()
    rules: Annotated[Any, read_by(ruleset_from, dict, with_context=True)] = None
    rosters: dict[str, Annotated[Roster, read_by(roster_from)]] = {}
    hands: dict[str, Annotated[Hand, read_by(_hand_from)]] = {}
    teams: dict[str, Annotated[str, read_by(lambda it: find_team(it).code, str)]] = {}
    bots: dict[str, Annotated[Level, read_by(read_level, str)]] = {}

    def setup(self) -> Setup:
        with located("gms"):
            names = [gm.name for gm in seat_gms(self.mode, tuple(map(GM, self.gms)))]
        rosters, hands, teams, bots = (
            _by_seat(key, getattr(self, key), names) for key in ("rosters", "hands", "teams", "bots")
        )
        gms = (
            GM(name, bots.get(seat), teams.get(seat, ""), rosters.get(seat, ()))
            for seat, name in enumerate(names)
        )
        return Setup(self.mode, tuple(gms), self.rules or ruleset_from({}), self.seed, self.pile, hands)


def setup_from(table: object, folder: Path = Path()) -> Setup:
    return checked(SetupTable, table, folder).setup()


def setup_table(setup: Setup) -> dict[str, Any]:
    """The inverse of `setup_from`. The seed is text, as it may not fit in 64 bits."""
    gms = setup.gms
    optional = {
        "pile": list(setup.pile),
        "teams": {gm.name: gm.team for gm in gms if gm.team},
        "bots": {gm.name: gm.bot.value for gm in gms if gm.bot},
        "rosters": {gm.name: join_words(gm.roster) for gm in gms if gm.roster},
        "hands": {gms[seat].name: list(hand) for seat, hand in setup.hands.items()},
    }
    return {
        "mode": setup.mode.value,
        "gms": [gm.name for gm in gms],
        "seed": str(setup.seed),
        **{key: value for key, value in optional.items() if value},
        "rules": ruleset_table(setup.ruleset),
    }


def _by_seat(key: str, by_name: dict[str, T], names: list[str]) -> dict[Seat, T]:
    values: dict[Seat, T] = {}
    with located(key):
        for name, value in by_name.items():
            try:
                seat = seat_among(names)(name)
            except Unreadable as flaw:
                raise flaw.as_a(BadInput) from None
            if seat in values:
                raise same_name(name, names[seat])
            values[seat] = value
    return values
