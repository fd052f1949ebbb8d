"""Deck files: one table for each kind of card."""

import re
from dataclasses import fields
from functools import cache
from typing import Any

from blm.cards.deck import FACE_DOWN, Card, Deck
from blm.cards.effects import KINDS
from blm.core.limits import MAX_DECK, MAX_NAME
from blm.core.names import name_key, valid_name
from blm.core.players import PLAYER_PATTERN, Position
from blm.core.problems import BadInput, located, one_of, whole_number
from blm.files.reading import Table, as_table, as_text, built_in, required

MAX_AMOUNT = 9
_ID = re.compile(rf"[^\W\d_][\w-]{{0,{MAX_NAME - 1}}}")
# A trade could not tell these from a card.
_RESERVED = (FACE_DOWN, "for", "injure")


@cache
def built_in_deck() -> Deck:
    return deck_from(built_in("deck.toml"))


def deck_from(table: Table) -> Deck:
    if len(table) > MAX_DECK:
        raise BadInput("too-many-kinds", limit=MAX_DECK)
    cards: dict[str, Card] = {}
    for name, entry in table.items():
        with located(name):
            card = _card_from(name_key(name), as_table(entry))
            if card.id in cards:
                raise BadInput("same-name", name=name, taken=card.id)
            cards[card.id] = card
    return Deck(cards.values())


def deck_table(deck: Deck) -> dict[str, Any]:
    """The inverse of `deck_from`."""
    return {card.id: _card_table(card) for card in deck}


def _card_from(card_id: str, entry: Table) -> Card:
    if not _ID.fullmatch(card_id) or card_id in _RESERVED or PLAYER_PATTERN.fullmatch(card_id):
        raise BadInput("bad-card-id", limit=MAX_NAME)
    kind = required(entry, "effect")
    with located("effect"):
        effect = KINDS[one_of(kind, KINDS)]
    parameters = [field.name for field in fields(effect)]
    as_table(entry, ["effect", *parameters, "copies", "league_copies", "title"])
    for key in (*parameters, "copies"):
        required(entry, key)
    values = {key: _field(key, value) for key, value in entry.items() if key != "effect"}
    return Card(
        card_id,
        effect(*(values[key] for key in parameters)),
        values["copies"],
        values.get("league_copies", values["copies"]),
        values.get("title", ""),
    )


def _field(key: str, value: object) -> Any:
    with located(key):
        if key == "title":
            return as_text(value) and valid_name(as_text(value))
        if key == "position":
            return one_of(value, Position)
        return whole_number(value, 1, MAX_AMOUNT) if key == "amount" else whole_number(value, 0, MAX_DECK)


def _card_table(card: Card) -> dict[str, Any]:
    table: dict[str, Any] = {"title": card.title} if card.title else {}
    table["effect"] = card.effect.kind
    for field in fields(card.effect):
        value = getattr(card.effect, field.name)
        table[field.name] = value if isinstance(value, int) else str(value)
    return table | {"copies": card.copies, "league_copies": card.league_copies}
