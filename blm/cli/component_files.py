"""Writing out the deck and the players for an owner of the box to edit."""

import textwrap
from collections.abc import Iterable
from dataclasses import MISSING, fields
from pathlib import Path

import tomli_w

from blm.cards.actions import KINDS
from blm.cards.deck import Deck
from blm.cards.effects import Moment, Starter, effect_text
from blm.cards.titles import card_title
from blm.cli.output import write_new, writing_to
from blm.cli.words import components
from blm.core.limits import MAX_DECK, MAX_EFFECTS, MIN_DECK
from blm.core.players import Position, Roster
from blm.core.voice import Voice
from blm.files.decks import deck_table
from blm.night.setup import Ruleset

_EXAMPLES = """
[late-rally]
when = "trailing"
effects = [{{ effect = "goals", amount = 2 }}, {{ effect = "block", amount = 1 }}]
copies = 2

[video-review]
effect = "save"
stops = ["late-rally"]
copies = 1

[line-brawl]
effect = "manual"
text = "{text}"
copies = 1
"""


def write_components(folder: Path, ruleset: Ruleset, voice: Voice) -> list[Path]:
    texts = {
        folder / "deck.toml": _deck_text(ruleset.deck, voice),
        folder / "players.toml": _players_text(ruleset.players, voice),
    }
    with writing_to(folder):
        folder.mkdir(parents=True, exist_ok=True)
    write_new(texts)
    return list(texts)


def _deck_text(deck: Deck, voice: Voice) -> str:
    samples = {"amount": 2, "position": Position.FORWARD, "text": voice(components.SAMPLE_TEXT)}
    lines = comment(voice(phrase, low=MIN_DECK, high=MAX_DECK) for phrase in components.DECK)
    for kind, action in KINDS.items():
        sample = {it.name: samples[it.name] for it in fields(action) if it.default is MISSING}
        lines.append(
            _entry(f"{kind} ({', '.join(sample)})" if sample else kind, action(**sample).describe(voice))
        )
    lines += ["#", *comment([voice(components.CONDITIONS)])]
    lines += (_entry(str(it), it.describe(voice)) for it in (*Moment, Starter(Position.GOALIE, 9)))
    lines += ["#", *comment(voice(phrase, limit=MAX_EFFECTS) for phrase in components.COMPOSING)]
    lines += (f"#   {line}".rstrip() for line in _EXAMPLES.format(text=samples["text"]).splitlines())
    for card_id, table in deck_table(deck).items():
        card = deck[card_id]
        if card.league_copies == card.copies:
            del table["league_copies"]  # So that changing `copies` alone does what it seems to.
        lines += ["", f"# {card_title(card, voice)} - {effect_text(card.effect, voice)}"]
        lines.append(tomli_w.dumps({card_id: table}).rstrip())
    return "\n".join(lines) + "\n"


def _players_text(players: Roster, voice: Voice) -> str:
    head = "\n".join(comment(map(voice, components.PLAYERS)))
    return f"{head}\n\n{tomli_w.dumps({'players': list(map(str, players))})}"


def _entry(label: str, meaning: str) -> str:
    return f"#   {label:<24}{meaning}"


def comment(sentences: Iterable[str]) -> list[str]:
    return [f"# {line}" for sentence in sentences for line in textwrap.wrap(sentence, 100)]
