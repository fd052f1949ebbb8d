"""Deck files: one table for each kind of card."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import MISSING, fields
from functools import cache, partial
from typing import Annotated, Any, NamedTuple

from pydantic import PlainValidator, create_model

from blm.cards.actions import ANY, KINDS, TARGETS, CardAction, Save, read_target
from blm.cards.deck import Card, CardId, Deck, check_deck_size, is_card_id, too_many_kinds, unknown_card
from blm.cards.effects import Effect, read_condition
from blm.cards.titles import CardName
from blm.core.limits import MAX_AMOUNT, MAX_CARD_TEXT, MAX_DECK, MAX_EFFECTS, MAX_NAME
from blm.core.names import is_control, name_key, tidy, valid_name
from blm.core.phrases import N_
from blm.core.problems import BadInput, located, one_of, whole_number
from blm.files.checking import Schema, all_of, checked, read_by
from blm.files.reading import Table, built_in
from blm.night.setup import same_name

Names = Mapping[CardId, CardName]


@cache
def built_in_deck() -> Deck:
    return deck_from(built_in("deck.toml"))


def deck_from(table: Table) -> Deck:
    if len(table) > MAX_DECK:
        raise too_many_kinds()
    cards, _ = all_of(lambda: cards_from(table), lambda: _check_size(table))
    return Deck(cards)


def cards_from(table: Table) -> list[Card]:
    """The cards of a deck file, whether or not they make a whole deck."""
    # Names first, since a save may speak of a card further down.
    names: dict[CardId, CardName] = {}
    for heading, entry in table.items():
        title = entry.get("title", "") if isinstance(entry, dict) else ""
        names.setdefault(name_key(heading), CardName(name_key(heading), tidy(str(title))))
    _, cards = all_of(lambda: _check_headings(table), lambda: checked(_Cards, table, names))
    return [card._replace(id=card_id) for card_id, card in cards.items()]


def deck_table(cards: Iterable[Card]) -> dict[str, Any]:
    """The inverse of `deck_from`."""
    return {card.id: _card_table(card) for card in cards}


def _check_headings(table: Table) -> None:
    seen: dict[CardId, str] = {}

    def check(heading: str) -> None:
        if seen.setdefault(name_key(heading), heading) != heading:
            with located(heading):
                raise same_name(heading, name_key(heading))

    all_of(*(partial(check, heading) for heading in table))


def _check_size(table: Table) -> None:
    """The size is known as soon as every card's copies can be read, whatever else is wrong."""
    try:
        cards = checked(dict[str, _Counts], table).values()
    except BadInput:
        return
    check_deck_size(sum(it.copies for it in cards))
    check_deck_size(sum(it.copies if it.league_copies is None else it.league_copies for it in cards))


def _card_id(heading: str) -> CardId:
    if not is_card_id(name_key(heading)):
        why = N_("A card's id is one word of up to {limit} letters, digits and dashes, such as slap-shot.")
        raise BadInput("bad-card-id", why, limit=MAX_NAME)
    return name_key(heading)


def _card_from(entry: Table, names: Names) -> Card:
    """All but its id, which is its heading."""
    if "effects" not in entry:
        card = checked(_schema(entry, _CardTable), entry, names)
        actions: tuple[CardAction, ...] = (_action_in(card),)
    elif "effect" in entry:
        raise BadInput("effect-and-effects", N_("Give either “effect” or “effects”, not both."))
    else:
        card = checked(_CardTable, entry, names)
        actions = card.effects
    league_copies = card.league_copies if "league_copies" in entry else card.copies
    return Card("", Effect(actions, card.when), card.copies, league_copies, card.title)


def _actions_from(entries: object, names: Names) -> tuple[CardAction, ...]:
    if not isinstance(entries, list) or set(map(type, entries)) != {dict} or len(entries) > MAX_EFFECTS:
        why = N_(
            "List 1 to {limit} effects, like this: "
            '[{{ effect = "goals", amount = 2 }}, {{ effect = "reroll" }}]'
        )
        raise BadInput("not-effects", why, limit=MAX_EFFECTS)
    actions = checked(_Actions, entries, names)
    if sum(isinstance(action, Save) for action in actions) > 1:
        why = N_("A card holds one save at most. List all that it stops under one “stops”.")
        raise BadInput("two-saves", why)
    return tuple(actions)


def _action_from(entry: Table, names: Names) -> CardAction:
    if "when" in entry:
        why = N_("A condition covers the whole card. Put “when” on a line of its own.")
        raise BadInput("condition-on-one-effect", why)
    return _action_in(checked(_schema(entry, Schema), entry, names))


def _action_in(table: Any) -> CardAction:
    kind = KINDS[table.effect]
    return kind(**{field.name: getattr(table, field.name) for field in fields(kind)})


def _card_text(written: str) -> str:
    text = tidy(written)
    if not 0 < len(text) <= MAX_CARD_TEXT or any(map(is_control, text)):
        why = N_("A card's text is 1 to {limit} characters long, without control characters.")
        raise BadInput("bad-card-text", why, limit=MAX_CARD_TEXT)
    return text


def _cards_named(words: list[str], names: Names) -> tuple[CardName, ...]:
    if not words:
        why = N_("Name at least one card, or leave “stops” out for a save that stops any.")
        raise BadInput("stops-nothing", why)
    for word in words:
        if name_key(word) not in names:
            raise unknown_card(word, tuple(names)).as_a(BadInput)
    return tuple(dict.fromkeys(names[name_key(word)] for word in words))


_Copies = Annotated[int, read_by(lambda it: whole_number(it, 0, MAX_DECK))]
_Actions = list[Annotated[CardAction, read_by(_action_from, with_context=True)]]
_Cards = dict[
    Annotated[CardId, read_by(_card_id, str)],
    Annotated[Card, read_by(_card_from, dict, with_context=True)],
]


class ActionKey(NamedTuple):
    """A key that an action can have: how a file's value is checked, and how a form asks for it."""

    check: PlainValidator
    label: str
    example: object
    choices: Sequence[object] = ()
    """With none it is typed, unless it names cards."""
    names_cards: bool = False


ACTION_KEYS = {
    "amount": ActionKey(
        read_by(lambda it: whole_number(it, 1, MAX_AMOUNT)), N_("By how much"), 1, range(1, MAX_AMOUNT + 1)
    ),
    "position": ActionKey(read_by(read_target), N_("Who is hurt"), ANY, TARGETS),
    "text": ActionKey(read_by(_card_text, str), N_("What the card says"), "…"),
    "stops": ActionKey(
        read_by(_cards_named, list[str], with_context=True),
        N_("Only against these cards"),
        (),
        names_cards=True,
    ),
}
"""By the names of the actions' fields."""


class _Counts(Schema, extra="ignore"):
    copies: _Copies
    league_copies: _Copies | None = None


class _CardTable(Schema):
    """The keys of a card. One with a single effect has that effect's keys too, in place of `effects`."""

    title: Annotated[str, read_by(lambda it: it and valid_name(it), str)] = ""
    when: Annotated[Any, read_by(lambda it: read_condition(tidy(it)), str)] = None
    effects: Annotated[Any, read_by(_actions_from, with_context=True)] = ()
    copies: _Copies
    league_copies: _Copies = 0


def _schema(entry: Table, base: type[Schema]) -> Any:
    """`base`, with the keys of the effect that this table names."""
    effect = str(entry.get("effect")).lower()
    return _schema_for(effect if effect in KINDS else "", base)


@cache
def _schema_for(effect: str, base: type[Schema]) -> type[Schema]:
    """If the effect is not known, any effect's keys may be there."""
    defaults = {it.name: it.default for it in fields(KINDS[effect])} if effect else dict.fromkeys(ACTION_KEYS)
    keys: dict[str, Any] = {
        key: (Annotated[Any, ACTION_KEYS[key].check], ... if it is MISSING else it)
        for key, it in defaults.items()
    }
    named = Annotated[str, read_by(lambda it: one_of(it, KINDS))]
    return create_model("Effect", __base__=base, effect=(named, ...), **keys)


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
