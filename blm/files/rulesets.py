"""Rule flags with their deck and players, from a `[rules]` table."""

from contextlib import nullcontext
from dataclasses import asdict
from functools import cache, partial
from pathlib import Path
from typing import Annotated, Any

from pydantic import create_model

from blm.cards.deck import Deck
from blm.core.players import Roster
from blm.core.problems import located, one_of
from blm.core.rules import FLAGS, Rules
from blm.files.checking import Schema, all_of, checked, read_by
from blm.files.decks import built_in_deck, deck_from, deck_table
from blm.files.players import built_in_players, players_from
from blm.files.reading import Table, built_in, read_toml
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
    return dict(built_in(f"presets/{name}.toml")["rules"])


def _rules_in(path: Path) -> Table:
    file = read_toml(path)
    return checked(_RulesFile, file).rules if "rules" in file else file


class _RulesFile(Schema):
    rules: dict[str, Any]


@cache
def _rules_table() -> type[Schema]:
    keys = {key: read_by(flag.kind.check) for key, flag in FLAGS.items()}
    keys |= {"deck": read_by(_source), "players": read_by(_source)}
    keys["preset"] = read_by(lambda it: one_of(it, PRESETS))
    fields: dict[str, Any] = {key: (Annotated[Any, reader], None) for key, reader in keys.items()}
    return create_model("Rules", __base__=Schema, **fields)


def _source(value: object) -> object:
    """A deck or players written in place, or the name of their file."""
    return value if isinstance(value, dict | list | Path) else checked(str, value)


def _checked(table: Table, folder: Path) -> dict[str, Any]:
    """Each key by itself, so that a fault is laid at the door of the file or the flag that has it."""
    given = {
        key: it for key, it in table.items() if not (it is None and key in ("deadline", "deck", "players"))
    }
    readers = {
        key: partial(read, given[key], folder)
        for key, read in (("deck", _deck), ("players", _players))
        if isinstance(given.get(key), str | dict | list | Path)
    }
    flags, *components = all_of(lambda: checked(_rules_table(), given), *readers.values())
    return {key: it for key, it in flags if key in given} | dict(zip(readers, components, strict=True))


def _ruleset(values: dict[str, Any]) -> Ruleset:
    flags = preset_flags(values.pop("preset")) | values if "preset" in values else values
    deck = flags.pop("deck", None) or built_in_deck()
    players = flags.pop("players", None) or built_in_players()
    ruleset = Ruleset(Rules(**flags), deck, players)
    ruleset.check_deals()
    return ruleset


def _deck(source: Any, folder: Path) -> Deck:
    if not isinstance(source, str | Path):
        with located("deck"):
            return deck_from(checked(dict, source))
    with located(folder / source):
        return deck_from(read_toml(folder / source))


def _players(source: Any, folder: Path) -> Roster:
    if not isinstance(source, str | Path):
        return players_from({"players": source})
    with located(folder / source):
        return players_from(read_toml(folder / source))
