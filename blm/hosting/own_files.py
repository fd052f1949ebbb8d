"""The files that the host's own deck and players came from, so that a later night has them as they are."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from blm.files.rulesets import keys_set, read_ruleset
from blm.night.setup import Ruleset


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
