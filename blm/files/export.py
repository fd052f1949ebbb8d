"""A night as a scenario file, which replays to the same state without the seed's help."""

from collections.abc import Iterator, Mapping
from typing import Any

import tomli_w

from blm.files.scenarios import Playthrough
from blm.files.setups import setup_table
from blm.game.rink import GameEnded
from blm.night.moves import Join, Rename, write_move
from blm.night.night import Night

_LINE = 100
_TOML_INTEGERS = range(-(2**63), 2**63)


def scenario_text(night: Night, title: str) -> str:
    """This names every card drawn, so for an unfinished night it tells all."""
    setup = setup_table(night.setup)
    if night.setup.seed in _TOML_INTEGERS:
        setup["seed"] = night.setup.seed
    tables = {key: setup.pop(key) for key in list(setup) if isinstance(setup[key], dict)}
    tables["rules.deck"] = tables["rules"].pop("deck")

    drawn = enumerate([night.opening, *(entry.outcomes for entry in night.log)])
    tables["chance"] = {str(number): outcomes for number, outcomes in drawn if outcomes}

    state = Playthrough(night, [], []).summary()
    gms = state.pop("gms")
    # TOML has no word for "nobody", so a champion is expected only once there is one.
    tables["expect"] = {key: value for key, value in state.items() if value is not None}
    tables["expect.gms"] = gms

    head = _assignments({"title": title, **setup})
    sections = (f"[{name}]\n{_assignments(table)}" for name, table in tables.items() if table)
    return "\n".join([head, _moves(night), *sections])


def _moves(night: Night) -> str:
    text = "".join(_move_lines(night)).rstrip("\n") + "\n"
    if "'''" in text:
        return tomli_w.dumps({"moves": text}, multiline_strings=True)
    return f"moves = '''\n{text}'''\n"


def _move_lines(night: Night) -> Iterator[str]:
    """Each move under the names in force when it was made, with a gap after a game played out."""
    names = [gm.name for gm in night.setup.gms]
    for position, (_, move, _) in enumerate(night.log):
        yield write_move(move, names.__getitem__) + "\n"
        if isinstance(move, Join):
            names.append(move.name)
        elif isinstance(move, Rename):
            names[move.seat] = move.name
        elif any(isinstance(it, GameEnded) and it.game.periods for it in night.events_of(position)):
            yield "\n"


def _assignments(table: Mapping[str, Any]) -> str:
    """One line for each key, where tomli_w would give one to every goal of every period."""
    lines = []
    for key, value in table.items():
        line = assignment(key, value)
        if isinstance(value, list) and len(line) > _LINE and isinstance(value[0], dict):
            line = "\n".join([f"{_key(key)} = [", *(f"  {_inline(item)}," for item in value), "]"])
        lines.append(f"{line}\n")
    return "".join(lines)


def assignment(key: str, value: object) -> str:
    return f"{_key(key)} = {_inline(value)}"


def _key(key: str) -> str:
    return tomli_w.dumps({key: 0}).removesuffix(" = 0\n")


def _inline(value: object) -> str:
    if isinstance(value, Mapping):
        return f"{{ {', '.join(assignment(*item) for item in value.items())} }}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(_inline, value))}]"
    return tomli_w.dumps({"it": value}).removeprefix("it = ").removesuffix("\n")
