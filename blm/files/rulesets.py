"""Rule flags with their deck and players, from a `[rules]` table."""

from dataclasses import asdict
from pathlib import Path
from typing import Any

from blm.cards.deck import Deck
from blm.core.players import Roster
from blm.core.problems import BadInput, located
from blm.core.rules import FLAGS, Rules
from blm.files.decks import built_in_deck, deck_from, deck_table
from blm.files.players import built_in_players, players_from
from blm.files.reading import Table, as_table, as_text, read_toml
from blm.night.setup import Ruleset

RULE_KEYS = (*FLAGS, "deck", "players")


def ruleset_from(table: Table, folder: Path = Path()) -> Ruleset:
    """`deck` and `players` are either written in place, or name a file found from `folder`."""
    flags = dict(as_table(table, RULE_KEYS))
    deck, players = flags.pop("deck", None), flags.pop("players", None)
    return Ruleset(Rules(**flags), _deck(deck, folder), _players(players, folder))


def ruleset_table(ruleset: Ruleset) -> dict[str, Any]:
    """The inverse of `ruleset_from`, with the components copied in so that it needs no other file."""
    rules, deck, players = ruleset
    flags = {key: list(it) if isinstance(it, tuple) else it for key, it in asdict(rules).items()}
    return flags | {"players": list(map(str, players)), "deck": deck_table(deck)}


def read_ruleset(path: Path | None, flags: Table) -> Ruleset:
    """A `--rules` file, if any, under the flags that were given."""
    if path is None:
        return ruleset_from(flags)
    with located(path):
        file = read_toml(path)
        table = as_table(as_table(file, ["rules"])["rules"]) if "rules" in file else file
        from_file = ruleset_from({key: table[key] for key in table if key not in flags}, path.parent)
    return ruleset_from({**ruleset_table(from_file), **flags})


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
