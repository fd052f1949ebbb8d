"""The things that a card can do, each with its sentence. A new one is a class here.

Deck files take their keys from its fields. Odds, bots and the account of a period learn the rest by trial.
"""

from dataclasses import dataclass
from typing import ClassVar, Final, Literal, NamedTuple

from blm.cards.titles import CardName, card_title
from blm.core.phrases import N_, Phrase, Plural
from blm.core.players import LETTERS, Lineup, Player, Position, find_player
from blm.core.problems import one_of
from blm.core.seats import Pair, Seat
from blm.core.voice import Voice


@dataclass(slots=True)
class Side:
    """One team's working sheet while the cards of a window act on it."""

    lineup: Lineup
    momentum: int = 0
    boost: int = 0
    goals: int = 0
    lead: int = 0
    """On the periods already scored."""
    at_home: bool = True
    last_period: bool = False
    dice: int = 1
    shut_out: bool = False
    reroll: bool = False


class Wording(NamedTuple):
    """What a card says, in the hand and on the table."""

    held: Phrase
    """As the card would be printed, to whoever holds it."""
    laid: Phrase | None = None
    """To the whole table, naming its player `gm` and the opponent `other`, if the first will not do."""

    def describe(self, say: Voice, laid_by: Pair[Seat] | None, /, **facts: object) -> str:
        if laid_by and self.laid:
            return say(self.laid, gm=laid_by[0], other=laid_by[1], **facts)
        return say(self.held, **facts)


KINDS: dict[str, type["CardAction"]] = {}
"""The actions that a deck file can name."""


@dataclass(frozen=True)
class CardAction:
    """One thing that a card does."""

    kind: ClassVar[str]
    wording: ClassVar[Wording]
    remark: ClassVar[Phrase | None] = None
    """For the account of a period, where the goals alone would say too little."""
    against: ClassVar[bool] = False
    """Whether it falls on the opponent."""

    def __init_subclass__(cls, kind: str = "") -> None:
        if kind:
            cls.kind, KINDS[kind] = kind, cls

    def act(self, us: Side, them: Side) -> None:
        """Change the period's figures, if this action has any bearing on them."""

    def describe(self, say: Voice, laid_by: Pair[Seat] | None = None) -> str:
        """To the card's holder. Once it is on the table, give its player and the opponent."""
        return self.wording.describe(say, laid_by, **self._facts)

    def account(self, say: Voice, card: str, goals: int, lineup: Lineup) -> str:
        """What it came to in a period, for the side that it fell on."""
        return say(self.remark, card=card, **self._facts) if self.remark else f"{card} {goals:+d}"

    @property
    def _facts(self) -> dict[str, object]:
        """Its fields, for a sentence. The amount is `n`, which chooses a plural."""
        return {"n" if name == "amount" else name: value for name, value in vars(self).items()}


@dataclass(frozen=True)
class Goals(CardAction, kind="goals"):
    wording = Wording(Plural("+{n} goal this period", "+{n} goals this period"))
    amount: int

    def act(self, us: Side, them: Side) -> None:
        us.goals += self.amount


@dataclass(frozen=True)
class Block(CardAction, kind="block"):
    wording = Wording(
        Plural("{n} goal off the opponent this period", "{n} goals off the opponent this period"),
        Plural("{n} goal off {other} this period", "{n} goals off {other} this period"),
    )
    against = True
    amount: int

    def act(self, us: Side, them: Side) -> None:
        them.goals -= self.amount


@dataclass(frozen=True)
class PerRookie(CardAction, kind="per-rookie"):
    wording = Wording(
        N_("+{n} this period for each rookie among the opponent's starters"),
        N_("+{n} this period for each rookie who starts for {other}"),
    )
    amount: int

    def act(self, us: Side, them: Side) -> None:
        us.goals += self.amount * them.lineup.rookies

    def account(self, say: Voice, card: str, goals: int, lineup: Lineup) -> str:
        phrase = Plural("{card} {goals:+d} ({n} rookie)", "{card} {goals:+d} ({n} rookies)")
        return say(phrase, card=card, goals=goals, n=goals // self.amount)


@dataclass(frozen=True)
class PerSuperstar(CardAction, kind="per-superstar"):
    wording = Wording(
        N_("+{n} this period for each superstar among your starters"),
        N_("+{n} this period for each superstar who starts for {gm}"),
    )
    amount: int

    def act(self, us: Side, them: Side) -> None:
        us.goals += self.amount * us.lineup.superstars

    def account(self, say: Voice, card: str, goals: int, lineup: Lineup) -> str:
        phrase = Plural("{card} {goals:+d} ({n} superstar)", "{card} {goals:+d} ({n} superstars)")
        return say(phrase, card=card, goals=goals, n=goals // self.amount)


@dataclass(frozen=True)
class Comeback(CardAction, kind="comeback"):
    wording = Wording(
        N_("+{n} this period if you trail on the periods already scored"),
        N_("+{n} this period if {gm} trails on the periods already scored"),
    )
    amount: int

    def act(self, us: Side, them: Side) -> None:
        if us.lead < 0:
            us.goals += self.amount

    def account(self, say: Voice, card: str, goals: int, lineup: Lineup) -> str:
        if not goals:
            return say(N_("{card} +0 (not trailing)"), card=card)
        return super().account(say, card, goals, lineup)


@dataclass(frozen=True)
class Momentum(CardAction, kind="momentum"):
    wording = Wording(N_("+{n} this period and in each later one"))
    amount: int

    def act(self, us: Side, them: Side) -> None:
        us.momentum += self.amount
        us.goals += self.amount


@dataclass(frozen=True)
class ExtraDie(CardAction, kind="extra-die"):
    wording = Wording(
        Plural("your die counts {n} extra time this period", "your die counts {n} extra times this period"),
        Plural(
            "{gm}'s die counts {n} extra time this period", "{gm}'s die counts {n} extra times this period"
        ),
    )
    amount: int

    def act(self, us: Side, them: Side) -> None:
        us.dice += self.amount


@dataclass(frozen=True)
class Reroll(CardAction, kind="reroll"):
    wording = Wording(
        N_("you roll twice this period and keep the higher die"),
        N_("{gm} rolls twice this period and keeps the higher die"),
    )
    remark = N_("{card} (the higher of two rolls)")

    def act(self, us: Side, them: Side) -> None:
        us.reroll = True


@dataclass(frozen=True)
class Power(CardAction, kind="power"):
    wording = Wording(N_("+{n} to your power for this game"), N_("+{n} to {gm}'s power for this game"))
    remark = N_("{card} (power {n:+d})")
    amount: int

    def act(self, us: Side, them: Side) -> None:
        us.boost += self.amount


@dataclass(frozen=True)
class Shutout(CardAction, kind="shutout"):
    wording = Wording(N_("the opponent scores 0 this period"), N_("{other} scores 0 this period"))
    remark = N_("{card} (no goals at all)")
    against = True

    def act(self, us: Side, them: Side) -> None:
        them.shut_out = True


@dataclass(frozen=True)
class Hit(CardAction):
    """An action that puts a starter out for the game (rule 8)."""

    against = True

    def victim(self, lineup: Lineup) -> Player | None:
        raise NotImplementedError

    def act(self, us: Side, them: Side) -> None:
        if victim := self.victim(them.lineup):
            them.lineup = them.lineup.after_injury(victim)

    def account(self, say: Voice, card: str, goals: int, lineup: Lineup) -> str:
        victim = self.victim(lineup)
        if victim is None:
            return say(N_("{card} (nobody there)"), card=card)
        if reserve := next((it for it in lineup.reserves if it.position is victim.position), None):
            phrase = N_("{card} ({player} is out, {reserve} steps in)")
            return say(phrase, card=card, player=victim, reserve=reserve)
        return say(N_("{card} ({player} is out, with nobody to step in)"), card=card, player=victim)


ANY: Final = "any"
Target = Position | Literal["any"]
"""Where an injury falls."""
_INJURIES: dict[Target, Wording] = {
    Position.GOALIE: Wording(
        N_("the opponent's goalie is out for the game"), N_("{other}'s goalie is out for the game")
    ),
    Position.DEFENCE: Wording(
        N_("the opponent's best defenceman is out for the game"),
        N_("{other}'s best defenceman is out for the game"),
    ),
    Position.FORWARD: Wording(
        N_("the opponent's best forward is out for the game"),
        N_("{other}'s best forward is out for the game"),
    ),
    ANY: Wording(
        N_("the opponent's best player is out for the game"),
        N_("{other}'s best player is out for the game"),
    ),
}
TARGETS = tuple(_INJURIES)


def read_target(word: object) -> Target:
    return LETTERS.get(one_of(word, (*LETTERS, ANY)), ANY)


@dataclass(frozen=True)
class Injury(Hit, kind="injury"):
    position: Target

    def victim(self, lineup: Lineup) -> Player | None:
        return lineup.first_at(self.position) if isinstance(self.position, Position) else lineup.best()

    def describe(self, say: Voice, laid_by: Pair[Seat] | None = None) -> str:
        return _INJURIES[self.position].describe(say, laid_by)


@dataclass(frozen=True)
class NamedInjury(Hit):
    """An injury to one player, for a real card that our deck lacks. No deck file can name it."""

    wording = Wording(
        N_("the opponent's {player} is out for the game"), N_("{other}'s {player} is out for the game")
    )
    player: Player

    def victim(self, lineup: Lineup) -> Player | None:
        return find_player(lineup.starters, self.player)


@dataclass(frozen=True)
class Save(CardAction, kind="save"):
    """A save does its work in the window, which leaves its target out of the cards in force."""

    wording = Wording(N_("cancels the opponent's last card"), N_("cancels {other}'s last card"))
    stops: tuple[CardName, ...] = ()
    """The only cards that it cancels; any, if none is named."""

    def can_stop(self, card: str) -> bool:
        return not self.stops or any(name.id == card for name in self.stops)

    def describe(self, say: Voice, laid_by: Pair[Seat] | None = None) -> str:
        if not self.stops:
            return super().describe(say, laid_by)
        choosy = Wording(
            N_("cancels the opponent's last card if it is {choices}"),
            N_("cancels {other}'s last card if it is {choices}"),
        )
        return choosy.describe(say, laid_by, choices=[card_title(card, say) for card in self.stops])


@dataclass(frozen=True)
class Draw(CardAction, kind="draw"):
    """The rink deals these cards as the window closes."""

    wording = Wording(
        Plural("you draw {n} card before the roll", "you draw {n} cards before the roll"),
        Plural("{gm} draws {n} card before the roll", "{gm} draws {n} cards before the roll"),
    )
    remark = N_("{card} (a draw)")
    amount: int


@dataclass(frozen=True)
class Manual(CardAction, kind="manual"):
    """The table reads the card and settles it (rule 35)."""

    wording = Wording(N_("“{text}” (the table settles it)"))
    remark = N_("{card} (settled by the table)")
    text: str
