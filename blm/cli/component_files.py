"""Writing out the deck and the players for an owner of the box to edit."""

import textwrap
from collections.abc import Iterable
from dataclasses import fields
from pathlib import Path

import tomli_w

from blm.cards.deck import Deck
from blm.cards.effects import KINDS
from blm.cli.words import components
from blm.core.limits import MAX_DECK, MIN_DECK
from blm.core.players import Position, Roster
from blm.core.problems import BadInput, located
from blm.files.decks import deck_table
from blm.language.narration.cards import card_title, effect_text
from blm.language.voice import Voice
from blm.night.setup import Ruleset

_SAMPLES = {"amount": 2, "position": Position.FORWARD}


def write_components(folder: Path, ruleset: Ruleset, voice: Voice) -> list[Path]:
    """Never over a file that is there: it may be an evening's typing."""
    texts = {
        folder / "deck.toml": _deck_text(ruleset.deck, voice),
        folder / "players.toml": _players_text(ruleset.players, voice),
    }
    with located(folder):
        try:
            for path in texts:
                if path.exists():
                    raise BadInput("file-exists", word=path.name)
            folder.mkdir(parents=True, exist_ok=True)
            for path, text in texts.items():
                path.write_text(text, encoding="utf-8")
        except OSError:
            raise BadInput("folder-unwritable") from None
    return list(texts)


def _deck_text(deck: Deck, voice: Voice) -> str:
    lines = _comment(voice(phrase, low=MIN_DECK, high=MAX_DECK) for phrase in components.DECK)
    for kind, effect in KINDS.items():
        sample = {field.name: _SAMPLES[field.name] for field in fields(effect)}
        label = f"{kind} ({', '.join(sample)})" if sample else kind
        lines.append(f"#   {label:<24}{effect_text(effect(**sample), voice)}")
    for card_id, table in deck_table(deck).items():
        card = deck[card_id]
        if card.league_copies == card.copies:
            del table["league_copies"]  # So that changing `copies` alone does what it seems to.
        lines += ["", f"# {card_title(card, voice)} - {effect_text(card.effect, voice)}"]
        lines.append(tomli_w.dumps({card_id: table}).rstrip())
    return "\n".join(lines) + "\n"


def _players_text(players: Roster, voice: Voice) -> str:
    comment = "\n".join(_comment(map(voice, components.PLAYERS)))
    return f"{comment}\n\n{tomli_w.dumps({'players': list(map(str, players))})}"


def _comment(sentences: Iterable[str]) -> list[str]:
    return [f"# {line}" for sentence in sentences for line in textwrap.wrap(sentence, 100)]
