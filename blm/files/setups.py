"""A night's set-up as plain data: the head of a scenario file, and what a saved night starts from."""

import secrets
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from blm.cards.deck import Hand
from blm.core.names import name_key
from blm.core.notation import join_words, read_level, seat_among
from blm.core.problems import BadInput, Unreadable, located, one_of
from blm.core.rules import Mode
from blm.core.seats import GM, Seat
from blm.files.players import roster_from
from blm.files.reading import Table, as_table, as_text, as_texts, required
from blm.files.rulesets import ruleset_from, ruleset_table
from blm.files.teams import find_team
from blm.night.setup import Setup, seat_gms

SETUP_KEYS = ("mode", "gms", "seed", "pile", "rules", "rosters", "hands", "teams", "bots")
T = TypeVar("T")


def seed_or_fresh(seed: int | None) -> int:
    """A fresh seed is far too long to be worked out from the dice."""
    return secrets.randbits(128) if seed is None else seed


def setup_from(table: Table, folder: Path = Path()) -> Setup:
    mode, names = required(table, "mode"), required(table, "gms")
    with located("mode"):
        mode = one_of(mode, Mode)
    with located("gms"):
        names = [gm.name for gm in seat_gms(mode, tuple(map(GM, as_texts(names))))]
    with located("rules"):
        ruleset = ruleset_from(table.get("rules", {}), folder)
    with located("pile"):
        pile = _hand_from(table.get("pile", []))
    with located("seed"):
        seed = _seed_from(table.get("seed", 0))
    rosters = _by_seat(table, "rosters", names, roster_from)
    teams = _by_seat(table, "teams", names, lambda word: find_team(as_text(word)).code)
    bots = _by_seat(table, "bots", names, lambda word: read_level(as_text(word)))
    gms = (
        GM(name, bots.get(seat), teams.get(seat, ""), rosters.get(seat, ()))
        for seat, name in enumerate(names)
    )
    return Setup(mode, tuple(gms), ruleset, seed, pile, _by_seat(table, "hands", names, _hand_from))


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


def _seed_from(value: object) -> int:
    try:
        if isinstance(value, str) or type(value) is int:
            return int(str(value))
    except ValueError:
        pass
    raise BadInput("not-a-seed")


def _hand_from(value: object) -> Hand:
    return tuple(map(name_key, value.split() if isinstance(value, str) else as_texts(value)))


def _by_seat(table: Table, key: str, names: list[str], read: Callable[[object], T]) -> dict[Seat, T]:
    values: dict[Seat, T] = {}
    with located(key):
        for name, value in as_table(table.get(key, {})).items():
            try:
                seat = seat_among(names)(name)
            except Unreadable as flaw:
                raise flaw.as_a(BadInput) from None
            if seat in values:
                raise BadInput("same-name", name=name, taken=names[seat])
            with located(name):
                values[seat] = read(value)
    return values
