"""Rule flags with their deck and players, from a `[rules]` table."""

from contextlib import nullcontext
from dataclasses import asdict
from functools import cache
from pathlib import Path
from typing import Any

from blm.cards.deck import Deck
from blm.core.players import Roster
from blm.core.problems import BadInput, located, one_of
from blm.core.rules import FLAGS, Rules
from blm.files.decks import built_in_deck, deck_from, deck_table
from blm.files.players import built_in_players, players_from
from blm.files.reading import Table, as_table, as_text, built_in, read_toml
from blm.night.setup import Ruleset

PRESETS = ("book", "manager", "quick")
RULE_KEYS = (*FLAGS, "deck", "players", "preset")


def ruleset_from(table: Table, folder: Path = Path()) -> Ruleset:
    """`deck` and `players` are either written in place, or name a file found from `folder`."""
    return _ruleset(_checked(table, folder))


def ruleset_table(ruleset: Ruleset) -> dict[str, Any]:
    """The inverse of `ruleset_from`, with the components copied in so that it needs no other file."""
    rules, deck, players = ruleset
    flags = {
        key: list(it) if isinstance(it, tuple) else it for key, it in asdict(rules).items() if it is not None
    }
    return flags | {"players": list(map(str, players)), "deck": deck_table(deck)}


def read_ruleset(path: Path | None, flags: Table) -> Ruleset:
    """A `--rules` file, if any, under the flags that were given."""
    if path is None:
        return ruleset_from(flags)
    with located(path):
        table = _rules_in(path)
        from_file = _checked({key: table[key] for key in table if key not in flags}, path.parent)
    from_flags = _checked(flags, Path())
    with located(path) if not from_flags else nullcontext():
        return _ruleset(from_file | from_flags)


def keys_set(path: Path | None, flags: Table) -> set[str]:
    """What a rules file, the flags and their preset have a word on, given that they can be read."""
    table = {**(_rules_in(path) if path else {}), **flags}
    return {*table, *preset_flags(table.get("preset", "book"))}


def preset_flags(name: object) -> dict[str, Any]:
    """A preset is an ordinary rules file that ships with the program."""
    return dict(_preset(one_of(name, PRESETS)))


@cache
def _preset(name: str) -> Table:
    return as_table(built_in(f"presets/{name}.toml")["rules"])


def _rules_in(path: Path) -> Table:
    file = read_toml(path)
    return as_table(as_table(file, ["rules"])["rules"]) if "rules" in file else file


def _checked(table: Table, folder: Path) -> dict[str, Any]:
    """Each key by itself, so that a fault is laid at the door of the file or the flag that has it."""
    checked: dict[str, Any] = {}
    for key, value in as_table(table, RULE_KEYS).items():
        if key == "deck":
            checked[key] = _deck(value, folder)
        elif key == "players":
            checked[key] = _players(value, folder)
        elif not (key == "deadline" and value is None):
            with located(key):
                checked[key] = one_of(value, PRESETS) if key == "preset" else FLAGS[key].kind.check(value)
    return checked


def _ruleset(checked: dict[str, Any]) -> Ruleset:
    flags = preset_flags(checked.pop("preset")) | checked if "preset" in checked else checked
    deck, players = (
        flags.pop("deck", None) or built_in_deck(),
        flags.pop("players", None) or built_in_players(),
    )
    ruleset = Ruleset(Rules(**flags), deck, players)
    ruleset.check_deals()
    return ruleset


def _deck(source: object, folder: Path) -> Deck:
    if source is None:
        return built_in_deck()
    if isinstance(source, dict):
        with located("deck"):
            return deck_from(source)
    path = _path("deck", source, folder)
    with located(path):
        return deck_from(read_toml(path))


def _players(source: object, folder: Path) -> Roster:
    if source is None:
        return built_in_players()
    if isinstance(source, list):
        return players_from({"players": source})
    path = _path("players", source, folder)
    with located(path):
        return players_from(read_toml(path))


def _path(key: str, source: object, folder: Path) -> Path:
    with located(key):
        if not isinstance(source, Path) and "\0" in as_text(source):
            raise BadInput("file-missing")
    return folder / str(source)
