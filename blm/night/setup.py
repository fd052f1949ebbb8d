"""All that is decided before the first move."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from blm.cards.deck import Deck, Hand, unknown_card
from blm.core.limits import MAX_GMS, MAX_ROSTER, MIN_DECK, MIN_GMS
from blm.core.names import name_key, valid_name
from blm.core.phrases import N_
from blm.core.players import STARTERS, Position, Roster
from blm.core.problems import BadInput, located
from blm.core.rules import Mode, Rules
from blm.core.seats import GM, Seat


class Ruleset(NamedTuple):
    """The rule flags with the components that they are played with."""

    rules: Rules
    deck: Deck
    players: Roster

    def check_deals(self, modes: Iterable[Mode] = Mode) -> None:
        """That the deck holds the hands which the rules deal, in one of these modes at least."""
        rules = self.rules
        deals = (
            ("hand", 2 * rules.hand, [Mode.FINALS]),
            ("handover", sum(rules.handover), [Mode.LEAGUE]),
            ("redeal", sum(rules.redeal), modes),
        )
        for flag, count, among in deals:
            if count > MIN_DECK and count > (size := max(len(self.deck.stock(it)) for it in among)):
                with located(flag):
                    why = N_(
                        "That deals {count} cards between two coaches, and the deck has {size}. Deal fewer, "
                        "or use a larger deck."
                    )
                    raise BadInput("deck-too-small", why, count=count, size=size)


@dataclass(frozen=True, slots=True)
class Setup:
    """A set-up that exists can be played: it is checked as it is made."""

    mode: Mode
    gms: tuple[GM, ...]
    """In seating order. A GM given a roster here is not dealt one."""
    ruleset: Ruleset
    seed: int = field(default=0, repr=False)
    pile: Hand = field(default=(), repr=False)
    """Cards on top of the opening pile, top first."""
    hands: Mapping[Seat, Hand] = field(default_factory=dict, repr=False)

    def __post_init__(self) -> None:
        gms = seat_gms(self.mode, self.gms)
        object.__setattr__(self, "gms", gms)
        rules = self.ruleset.rules
        if rules.four_team and self.mode is Mode.LEAGUE and len(gms) < 4:
            raise four_team_needs_four(len(gms))
        if rules.box and any(gm.bot for gm in gms):
            raise box_has_no_bots()
        self.ruleset.check_deals([self.mode])
        if self.pile or self.hands:
            self._check_cards()
        self._check_players()

    @property
    def set_aside(self) -> Hand:
        """The cards that the set-up places, and that are therefore not shuffled."""
        return self.pile + tuple(card for hand in self.hands.values() for card in hand)

    def _check_cards(self) -> None:
        rules, deck, _ = self.ruleset
        if rules.box:
            why = N_("With the box the cards are on the table, so “pile” and “hands” cannot be set.")
            raise BadInput("box-has-no-deal", why)
        for card, count in Counter(self.set_aside).items():
            if card not in deck:
                raise unknown_card(card, deck.ids).as_a(BadInput)
            if count > (copies := deck[card].copies_in(self.mode)):
                why = N_("“{word}” is placed {count} times, and the deck has only {copies}.")
                raise BadInput("too-many-copies", why, word=card, count=count, copies=copies)

    def _check_players(self) -> None:
        if self.mode is Mode.FINALS:
            stock = [player.position for player in self.ruleset.players]
            for position, starters in STARTERS.items():
                if stock.count(position) < 2 * starters:
                    raise too_few_players(position, 2 * starters)
        for gm in self.gms:
            if len(gm.roster) > MAX_ROSTER:
                why = N_("A roster holds at most {limit} players, and {gm} would have more.")
                raise BadInput("roster-full", why, gm=gm.name, limit=MAX_ROSTER)


def seat_gms(mode: Mode, gms: tuple[GM, ...]) -> tuple[GM, ...]:
    """The GMs with their names tidied, provided that they can sit together."""
    if mode is Mode.FINALS and len(gms) != 2:
        why = N_("The final is for exactly two coaches, not {count}.")
        raise BadInput("final-needs-two", why, count=len(gms))
    check_gm_count(len(gms))
    seated: dict[str, GM] = {}
    for gm in gms:
        name = valid_name(gm.name)
        if twin := seated.get(name_key(name)):
            raise same_name(name, twin.name)
        seated[name_key(name)] = gm if gm.name == name else gm._replace(name=name)
    return tuple(seated.values())


def four_team_needs_four(count: int) -> BadInput:
    why = N_("A four-team playoff needs at least four GMs, not {count}.")
    return BadInput("four-team-needs-four", why, count=count)


def check_gm_count(count: int) -> None:
    if not MIN_GMS <= count <= MAX_GMS:
        why = N_("A league seats {low} to {high} GMs, not {count}.")
        raise BadInput("gm-count", why, count=count, low=MIN_GMS, high=MAX_GMS)


def same_name(name: str, taken: str) -> BadInput:
    why = N_("“{name}” and “{taken}” are the same name, as capitals do not count. Change one.")
    return BadInput("same-name", why, name=name, taken=taken)


def too_few_players(position: Position, needed: int) -> BadInput:
    why = N_("There are too few players at position {position}: at least {needed} are needed.")
    return BadInput("too-few-players", why, position=position, needed=needed)


def box_has_no_bots() -> BadInput:
    why = N_("With the real box nothing is random, so bots cannot play. Leave out --box or the bots.")
    on_a_page = N_(
        "With the real box nothing is random, so bots cannot play. Play without the box, or without bots."
    )
    return BadInput("box-has-no-bots", why, on_a_page)
