"""Deck files: one table for each kind of card."""

from collections.abc import Mapping
from dataclasses import MISSING, fields
from functools import cache
from typing import Any

from blm.cards.actions import KINDS, CardAction, Save
from blm.cards.deck import Card, CardId, Deck, is_card_id
from blm.cards.effects import Effect, read_condition
from blm.cards.titles import CardName
from blm.core.limits import MAX_AMOUNT, MAX_CARD_TEXT, MAX_DECK, MAX_EFFECTS, MAX_NAME
from blm.core.names import is_control, name_key, tidy, valid_name
from blm.core.players import Position
from blm.core.problems import BadInput, located, one_of, whole_number
from blm.files.reading import Table, as_table, as_text, as_texts, built_in, required

Names = Mapping[CardId, CardName]

_CARD_KEYS = ("when", "copies", "league_copies", "title")


@cache
def built_in_deck() -> Deck:
    return deck_from(built_in("deck.toml"))


def deck_from(table: Table) -> Deck:
    if len(table) > MAX_DECK:
        raise BadInput("too-many-kinds", limit=MAX_DECK)
    # Names first, since a save may speak of a card further down.
    names: dict[CardId, CardName] = {}
    for heading, entry in table.items():
        with located(heading):
            name = _name_from(name_key(heading), as_table(entry))
            if names.setdefault(name.id, name) is not name:
                raise BadInput("same-name", name=heading, taken=name.id)
    cards = []
    for heading, entry in table.items():
        with located(heading):
            cards.append(_card_from(names[name_key(heading)], entry, names))
    return Deck(cards)


def deck_table(deck: Deck) -> dict[str, Any]:
    """The inverse of `deck_from`."""
    return {card.id: _card_table(card) for card in deck}


def _name_from(card_id: str, entry: Table) -> CardName:
    if not is_card_id(card_id):
        raise BadInput("bad-card-id", limit=MAX_NAME)
    with located("title"):
        title = as_text(entry.get("title", ""))
        return CardName(card_id, title and valid_name(title))


def _card_from(name: CardName, entry: Table, names: Names) -> Card:
    if "effects" not in entry:
        actions: tuple[CardAction, ...] = (_action_from(entry, names, beside=(*_CARD_KEYS, "effects")),)
    elif "effect" in entry:
        raise BadInput("effect-and-effects")
    else:
        as_table(entry, ["effects", *_CARD_KEYS])
        with located("effects"):
            actions = _actions_from(entry["effects"], names)
    required(entry, "copies")
    values = {
        key: _field(key, entry[key], names) for key in ("when", "copies", "league_copies") if key in entry
    }
    copies = values["copies"]
    effect = Effect(actions, values.get("when"))
    return Card(name.id, effect, copies, values.get("league_copies", copies), name.title)


def _actions_from(entries: object, names: Names) -> tuple[CardAction, ...]:
    if not (
        isinstance(entries, list) and 1 <= len(entries) <= MAX_EFFECTS and set(map(type, entries)) == {dict}
    ):
        raise BadInput("not-effects", limit=MAX_EFFECTS)
    actions = []
    for number, entry in enumerate(entries, start=1):
        with located(number):
            if "when" in entry:
                raise BadInput("condition-on-one-effect")
            actions.append(_action_from(entry, names))
    if sum(isinstance(action, Save) for action in actions) > 1:
        raise BadInput("two-saves")
    return tuple(actions)


def _action_from(entry: Table, names: Names, beside: tuple[str, ...] = ()) -> CardAction:
    if "effect" not in entry:
        # A misspelt key says more than a missing one.
        as_table(
            entry, ["effect", *beside, *{it.name: None for kind in KINDS.values() for it in fields(kind)}]
        )
    word = required(entry, "effect")
    with located("effect"):
        kind = KINDS[one_of(word, KINDS)]
    keys = [field.name for field in fields(kind)]
    as_table(entry, ["effect", *keys, *beside])
    for field in fields(kind):
        if field.default is MISSING:
            required(entry, field.name)
    return kind(**{key: _field(key, entry[key], names) for key in keys if key in entry})


def _field(key: str, value: object, names: Names) -> Any:
    with located(key):
        match key:
            case "amount":
                return whole_number(value, 1, MAX_AMOUNT)
            case "position":
                return one_of(value, Position)
            case "when":
                return read_condition(tidy(as_text(value)))
            case "text":
                return _card_text(as_text(value))
            case "stops":
                return _cards_named(as_texts(value), names)
        return whole_number(value, 0, MAX_DECK)


def _card_text(written: str) -> str:
    text = tidy(written)
    if not 0 < len(text) <= MAX_CARD_TEXT or any(map(is_control, text)):
        raise BadInput("bad-card-text", limit=MAX_CARD_TEXT)
    return text


def _cards_named(words: tuple[str, ...], names: Names) -> tuple[CardName, ...]:
    if not words:
        raise BadInput("stops-nothing")
    for word in words:
        if name_key(word) not in names:
            raise BadInput("unknown-card", word=word, known=tuple(names))
    return tuple(dict.fromkeys(names[name_key(word)] for word in words))


def _card_table(card: Card) -> dict[str, Any]:
    table: dict[str, Any] = {"title": card.title} if card.title else {}
    if card.effect.when:
        table["when"] = str(card.effect.when)
    effects = [_action_table(action) for action in card.effect.actions]
    table |= effects[0] if len(effects) == 1 else {"effects": effects}
    return table | {"copies": card.copies, "league_copies": card.league_copies}


def _action_table(action: CardAction) -> dict[str, Any]:
    table: dict[str, Any] = {"effect": action.kind}
    for key, value in vars(action).items():
        if not isinstance(value, tuple):
            table[key] = value if isinstance(value, int) else str(value)
        elif value:
            table[key] = [name.id for name in value]
    return table
