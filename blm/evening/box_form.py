"""The form on which an owner enters their box. A card's fields come from the keys of a deck file."""

import re
import secrets
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, fields, replace
from functools import partial
from typing import Any, NamedTuple, TypeVar

from blm.cards.actions import KINDS, CardAction
from blm.cards.deck import Card, CardId, Deck, id_for
from blm.cards.effects import Condition, Moment, Starter
from blm.cards.titles import card_title
from blm.core.flags import Count
from blm.core.limits import MAX_DECK, MAX_EFFECTS
from blm.core.notation import join_words, split_words
from blm.core.phrases import N_
from blm.core.players import MIN_POWER, STARTERS, SUPERSTAR, Position, Roster
from blm.core.problems import BadInput, Problem
from blm.core.rules import FLAGS
from blm.core.voice import Label, Verbatim, Voice
from blm.files.checking import Mistakes, all_of, mistakes_in
from blm.files.decks import ACTION_KEYS, cards_from, deck_from, deck_table
from blm.files.players import players_from, roster_from
from blm.night.setup import too_few_players

T = TypeVar("T")

_COMMA = re.compile(r"[,;](?=\s*[0-9])")
_COPIES = Count(0, MAX_DECK)
_CONDITIONS: list[Condition] = [
    *Moment,
    *(Starter(at, power) for at in Position for power in range(SUPERSTAR, MIN_POWER - 1, -1)),
]
_NEW_CARD = {"copies": "1", "effect-0": next(iter(KINDS))}
_LABELS = {
    "title": N_("Its name"),
    "copies": N_("How many"),
    "league_copies": N_("In a league, if it differs"),
    "when": N_("When it works"),
    "effect": N_("What it does"),
    **{name: key.label for name, key in ACTION_KEYS.items()},
}
_PLAYERS = {
    Position.GOALIE: N_("Goalies"),
    Position.DEFENCE: N_("Defencemen"),
    Position.FORWARD: N_("Forwards"),
}


class BoxContents(NamedTuple):
    """What a box holds. For a part that is None, the built-in one is used."""

    deck: Deck | None = None
    players: Roster | None = None
    die: tuple[int, ...] | None = None


class Field(NamedTuple):
    name: str
    label: Label
    value: str = ""
    widget: str = "text"
    """Or "number", "choice" or "ticks". Each tick is a field of its own, named by its choice."""
    choices: Mapping[str, Label] = {}


def _new_key() -> str:
    return secrets.token_hex(4)


@dataclass(frozen=True)
class BoxForm:
    """Everything is held as it was typed, so that a mistake loses nothing. A change gives a new form."""

    cards: dict[CardId, Any] = field(default_factory=dict)
    """Those that are finished, as in a deck file."""
    card: dict[str, str] = field(default_factory=_NEW_CARD.copy)
    """The fields of the card in hand."""
    editing: CardId = ""
    """The finished card that the one in hand will replace."""
    others: dict[str, str] = field(default_factory=dict)
    """The fields of the die and the players."""
    key: str = "saved"
    """It changes whenever the fields are filled in afresh, so that typing from before then is known."""

    @classmethod
    def of(cls, contents: BoxContents) -> "BoxForm":
        die = " ".join(map(str, contents.die or ()))
        form = cls(deck_table(contents.deck or ()), others={"die": die}).with_players(contents.players or ())
        return replace(form, key=cls.key)

    def typed(self, posted: Mapping[str, str]) -> "BoxForm":
        """A field that another effect had shown keeps its value, in case that effect is chosen again."""
        others = {it.name: posted.get(it.name, it.value) for it in self.other_fields()}
        kept = {name: value for name, value in self.card.items() if ":" not in name}
        card = {name: it for name, it in posted.items() if name.partition("-")[0] in _LABELS}
        return replace(self, card=kept | card, others=others)

    def is_like(self, other: "BoxForm") -> bool:
        """Whether saving either would come to the same."""
        return (self.cards, self.others) == (other.cards, other.others)

    # The deck

    def finished(self) -> list[Card]:
        return cards_from(self.cards)

    @property
    def has_a_card_in_hand(self) -> bool:
        return bool(self.editing or self.card.get("title", "").strip())

    def with_cards(self, cards: dict[CardId, Any]) -> "BoxForm":
        return replace(self, cards=cards)

    def emptied_hand(self) -> "BoxForm":
        return replace(self, card=_NEW_CARD.copy(), editing="", key=_new_key())

    def taking_up(self, card: Card, say: Voice) -> "BoxForm":
        """A finished card, back in the fields."""
        table = self.cards[card.id]
        typed = {"title": card_title(card, say), "copies": str(card.copies), "when": table.get("when", "")}
        if card.league_copies != card.copies:
            typed["league_copies"] = str(card.league_copies)
        for slot, effect in enumerate(table.get("effects", [table])):
            for key in effect.keys() & {"effect", *ACTION_KEYS}:
                if isinstance(effect[key], list):
                    typed |= {f"{key}-{slot}:{it}": "on" for it in effect[key]}
                else:
                    typed[f"{key}-{slot}"] = str(effect[key])
        return replace(self, card=typed, editing=card.id, key=_new_key())

    def adding(self, say: Voice) -> "BoxForm":
        """With the card in hand among the finished ones."""
        title, copies = self.card.get("title", ""), self.card.get("copies", "")
        card_id = self.editing or id_for(title)
        table = self._effect_table() | {"title": title, "copies": _COPIES.read(copies)}
        if league_copies := self.card.get("league_copies", "").strip():
            table["league_copies"] = _COPIES.read(league_copies)
        _, cards = all_of(
            partial(_under, say(_LABELS["title"]), partial(self._check_title, title, say)),
            partial(self._read_with, card_id, table, say),
        )
        return self.with_cards(deck_table(cards)).emptied_hand()

    def without(self, card: Card, say: Voice) -> "BoxForm":
        for other in self.finished():
            save = other.effect.save
            if other.id != card.id and save and save.stops and save.can_stop(card.id):
                why = N_("“{name}” names this card. Change that one first.")
                raise BadInput("card-is-named", why, name=card_title(other, say))
        form = self.emptied_hand() if card.id == self.editing else self
        return form.with_cards({key: it for key, it in self.cards.items() if key != card.id})

    def preview(self, say: Voice) -> Card:
        """The card in hand, whatever its name and number."""
        card_id = self.editing or "in-hand"
        cards = self._read_with(card_id, self._effect_table() | {"copies": 1}, say)
        card = next(it for it in cards if it.id == card_id)
        return card._replace(title=self.card.get("title", "").strip() or "…")

    def card_fields(self) -> Iterator[Field]:
        yield self._field("title")
        yield self._field("copies", "number")
        yield self._field("league_copies", "number")
        slots = self._slots()
        for slot in slots:
            yield self._field(f"effect-{slot}", "choice", self._effects(slot))
            yield from self._action_fields(slot)
        if spare := [it for it in range(MAX_EFFECTS) if it not in slots]:
            yield Field(f"effect-{spare[0]}", N_("And also"), "", "choice", self._effects(spare[0]))
        conditions: dict[str, Label] = {str(it): it.describe for it in _CONDITIONS}
        yield self._field("when", "choice", {"": N_("always")} | conditions)

    def _field(self, name: str, widget: str = "text", choices: Mapping[str, Label] = {}) -> Field:
        return Field(name, _LABELS[name.partition("-")[0]], self.card.get(name, ""), widget, choices)

    def _effects(self, slot: int) -> dict[str, Label]:
        """Each is worded with what has been chosen beside it. Only the first effect cannot be left out."""
        chosen = {
            name: choice
            for name, key in ACTION_KEYS.items()
            for choice in key.choices
            if str(choice) == self.card.get(f"{name}-{slot}")
        }
        none: dict[str, Label] = {"": N_("nothing")} if slot else {}
        return none | {kind: _example(action, chosen).describe for kind, action in KINDS.items()}

    def _slots(self) -> list[int]:
        return [slot for slot in range(MAX_EFFECTS) if self.card.get(f"effect-{slot}") in KINDS]

    def _action_fields(self, slot: int) -> Iterator[Field]:
        action = KINDS[self.card[f"effect-{slot}"]]
        for it in fields(action):
            name, key = f"{it.name}-{slot}", ACTION_KEYS[it.name]
            if key.names_cards:
                cards = (card for card in self.finished() if card.id != self.editing)
                yield self._field(name, "ticks", {f"{name}:{c.id}": partial(card_title, c) for c in cards})
            elif key.choices:
                labels = {str(choice): _label(action, it.name, choice) for choice in key.choices}
                yield self._field(name, "choice", labels)._replace(
                    value=self.card.get(name, str(key.example))
                )
            else:
                yield self._field(name)

    def _effect_table(self) -> dict[str, Any]:
        effects = []
        for slot in self._slots():
            effect: dict[str, Any] = {"effect": self.card[f"effect-{slot}"]}
            for it in self._action_fields(slot):
                key = it.name.partition("-")[0]
                if it.widget != "ticks":
                    effect[key] = {str(c): c for c in ACTION_KEYS[key].choices}.get(it.value, it.value)
                elif ticked := [name.partition(":")[2] for name in it.choices if name in self.card]:
                    effect[key] = ticked
            effects.append(effect)
        return {"effects": effects} | ({"when": when} if (when := self.card.get("when")) else {})

    def _read_with(self, card_id: CardId, table: dict[str, Any], say: Voice) -> list[Card]:
        """Each mistake is placed under the label of its field."""
        try:
            return cards_from(self.cards | {card_id: table})
        except BadInput as problem:
            found = list(mistakes_in(problem))
            for mistake in found:
                mistake.places = tuple(say(_LABELS[it]) for it in mistake.places[1:] if it in _LABELS)
            raise Mistakes(found) from None

    def _check_title(self, title: str, say: Voice) -> None:
        if not title.strip():
            raise BadInput("card-needs-a-title", N_("Type the name that is printed on the card."))
        for card in self.finished():
            if card.id != self.editing and id_for(title) in (card.id, id_for(card_title(card, say))):
                why = N_("“{name}” is in the deck already. Change that card, or give this one another name.")
                raise BadInput("card-is-known", why, name=card_title(card, say))

    # The die and the players

    def other_fields(self) -> list[Field]:
        labels = {"die": N_("Every face of the die")} | {str(at): label for at, label in _PLAYERS.items()}
        return [Field(name, label, self.others.get(name, "")) for name, label in labels.items()]

    @property
    def has_players(self) -> bool:
        return any(self.others.get(it, "").strip() for it in Position)

    def with_players(self, players: Roster) -> "BoxForm":
        lines = {str(at): join_words(str(it)[1:] for it in players if it.position is at) for at in Position}
        return replace(self, others=self.others | lines, key=_new_key())

    def contents(self, say: Voice) -> BoxContents:
        """The whole box, or else all that is wrong with it."""
        if self.has_a_card_in_hand:
            raise BadInput("card-in-hand", N_("A card is half entered. Finish it or cancel it first."))
        deck, die, *lines = all_of(
            lambda: deck_from(self.cards) if self.cards else None,
            partial(_under, say(FLAGS["die"].label), self._die),
            *(partial(_under, say(label), partial(self._players_at, at)) for at, label in _PLAYERS.items()),
        )
        words = [str(player) for line in lines for player in line]
        return BoxContents(deck, players_from({"players": words}) if words else None, die)

    def _die(self) -> object:
        kind, text = FLAGS["die"].kind, self.others.get("die", "").strip()
        return kind.check(kind.read(text)) if text else None

    def _players_at(self, position: Position) -> Roster:
        if not self.has_players:
            return ()
        words = split_words(_COMMA.sub(" ", self.others.get(position, "")))
        if len(words) < (needed := 2 * STARTERS[position]):  # The final alone deals two teams.
            raise too_few_players(position, needed)
        return roster_from([position + word if word[:1].isdigit() else word for word in words])


def _example(action: type[CardAction], chosen: Mapping[str, object]) -> CardAction:
    return action(**{it.name: chosen.get(it.name, ACTION_KEYS[it.name].example) for it in fields(action)})


def _label(action: type[CardAction], key: str, choice: object) -> Label:
    """A number stands for itself; any other choice is told by what the card would then do."""
    return Verbatim(str(choice)) if isinstance(choice, int) else _example(action, {key: choice}).describe


def _under(label: str, read: Callable[[], T]) -> T:
    """Its mistakes are placed under that label alone."""
    try:
        return read()
    except Problem as problem:
        found = list(mistakes_in(problem))
        for mistake in found:
            mistake.places = (label,)
        raise Mistakes(found) from None
