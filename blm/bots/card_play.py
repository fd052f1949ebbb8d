"""Choosing a card: `steady`'s rules of thumb, and the search by which `expert` improves on them."""

from bisect import insort
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import groupby, islice
from math import ceil, fsum, inf, sqrt
from operator import attrgetter
from random import Random
from typing import NamedTuple

from blm.bots.card_values import FaceValues, Meter, Node, face_values, weakest_first
from blm.cards.actions import Manual
from blm.cards.deck import Card
from blm.cards.effects import Effect
from blm.core.rules import Stage
from blm.core.seats import Pair, Seat, pair
from blm.game.game import PERIODS, Game, face_off
from blm.night.view import View

_BIG_CARD = 4 / 3
"""The size of a big card, as a multiple of the deck's average card."""
_SMALL_CARD = 0.6
_BEST_USE = 0.3
"""The win chance that a card adds when it is kept for just the right moment."""


class Plan(NamedTuple):
    """How one coach values their cards in one game."""

    big: float
    """The goals that are worth a save or a shutout while more cards may follow."""
    price: float
    """The win chance that a card must add to be spent. Zero when unplayed cards will be lost."""
    values: FaceValues
    draws: bool
    """Whether a card can be drawn at all."""
    baits: int = 0
    """How many small cards to keep for the last period, when a coach will spend a save on anything."""

    def waits(self, game: Game) -> bool:
        """Whether it is too early to spend: only in the last period is it plain what a card can turn."""
        return self.price > 0 and not self.draws and len(game.periods) < PERIODS - 1


def all_in(view: View) -> Plan:
    """The plan for a game after which unplayed cards are gathered."""
    return _plan(view, 0.0)


def plan_for(view: View, game: Game, seat: Seat) -> Plan:
    """A seat's plan, from public facts only, so that it can be worked out for the opponent too."""
    later = _later_games(view, game.matchup.stage, seat)
    return _plan(view, _BEST_USE * later / (later + view.cards[seat]) if later else 0.0)


def _plan(view: View, price: float) -> Plan:
    values = face_values(view.deck, view.rules.die)
    return Plan(_BIG_CARD * values.average, price, values, draws=view.deck.has_draws and view.pile > 0)


def choose(node: Node, hand: Sequence[Card], their_cards: int, plan: Plan) -> Card | None:
    """The card to play, or None to pass. The hand is given weakest first."""
    if plan.price:
        return _spend_sparingly(node, hand, plan)
    game, traits = node.game, plan.values.traits
    periods_left = PERIODS - len(game.periods)
    # A card drawn in the last period comes too late.
    gain = partial(_gain_with_draws, node, plan) if plan.draws and periods_left > 1 else node.gain
    saves: list[Card] = []
    shutouts: list[Card] = []
    others: list[Card] = []
    lying_low = False
    for card in hand:
        its = traits[card.id]
        (saves if card.effect.save else shutouts if its.silences else others).append(card)
        # With a card in hand that needs a deficit, the first period is not worth winning.
        lying_low |= its.needs_deficit and periods_left == PERIODS
    for save in _distinct(saves):
        last_call = periods_left == 1 or len(saves) > their_cards or traits[save.id].fleeting
        if game.window.allows(save) and _is_time(
            gain(save), plan.big * plan.values.reach[save.id], last_call
        ):
            return save
    room = _room(node, plan) if their_cards and periods_left > 1 else inf
    for card in _in_order_of_play(others, plan, periods_left) if their_cards else reversed(others):
        its = traits[card.id]
        most = room if its.exposed else inf
        if (its.early or not lying_low) and most > 0 and 0 < gain(card) <= most:
            return card
    for shutout in _distinct(shutouts):
        last_call, die = len(shutouts) >= periods_left or traits[shutout.id].fleeting, game.matchup.die
        if _is_time(gain(shutout), sum(die) / len(die) + plan.big, last_call):
            return shutout
    return None


def _in_order_of_play(cards: list[Card], plan: Plan, periods_left: int) -> list[Card]:
    """Strongest first, but for the baits: they are held back, and then lead the last period."""
    if not plan.baits:
        return cards[::-1]
    if periods_left == 1:
        return cards
    values = plan.values
    small = [it for it in cards if values.of[it.id] <= _SMALL_CARD * values.average]
    rest = cards.copy()
    for bait in [it for it in small if not values.traits[it.id].early][: plan.baits]:
        rest.remove(bait)
    return rest[::-1]


def _distinct(cards: list[Card]) -> list[Card]:
    """The cards, without those that only repeat the effect of the one before."""
    if len(cards) < 2:
        return cards
    return [next(alike) for _, alike in groupby(cards, attrgetter("effect"))]


def _gain_with_draws(node: Node, plan: Plan, card: Card) -> float:
    return node.gain(card) + plan.values.average * node.draws(card)


def _room(node: Node, plan: Plan) -> float:
    """The goals that may still be added this period: more would make too good a target for a shutout."""
    staked = node.staked()
    return ceil(plan.big) - staked if staked > 0 else inf


def _is_time(gain: float, target: float, last_call: bool) -> bool:
    return gain > 0 and (last_call or gain >= target)


def _spend_sparingly(node: Node, hand: Sequence[Card], plan: Plan) -> Card | None:
    """Wait for the last period, when it is plain whether a card can turn the game."""
    window = node.game.window
    if plan.draws:
        # A card that replaces itself costs nothing.
        for card in reversed(hand):
            if window.allows(card) and node.draws(card) > 0:
                return card
    if len(node.game.periods) < PERIODS - 1:
        return None
    chances = {card: node.after(card).chance(window.turn) for card in hand if window.allows(card)}
    as_it_stands = node.chance(window.turn)
    worth_it = [card for card in chances if chances[card] - as_it_stands >= plan.price]
    return max(worth_it, key=lambda card: (chances[card], -node.gain(card)), default=None)


def _later_games(view: View, stage: Stage, seat: Seat) -> int:
    """About how many more games the cards now in hand could serve in."""
    rules = view.rules
    in_final = rules.series_wins if rules.keep_hands else 1
    if stage is Stage.SEASON:
        return rules.wins - 1 - view.standings.records[seat].wins + in_final
    series = view.bracket.series_of(seat)
    if series is None or (stage is Stage.FINAL and not rules.keep_hands):
        return 0  # A tie-break may be the last game of the night; in the final, hands are gathered.
    side = series.seats.index(seat)
    to_win, to_lose = (series.wins_needed - series.wins[it] for it in (side, 1 - side))
    if to_lose == 1:
        return 0
    return to_win + to_lose - 2 + (in_final if stage is Stage.SEMIFINAL else 0)


Dice = Sequence[Pair[int]]
"""The supposed rolls of each period but the last, whose exact odds stand in for its roll."""


def suppose_dice(die: Sequence[int], luck: Random) -> Dice:
    return [(luck.choice(die), luck.choice(die)) for _ in range(PERIODS - 1)]


def play_out(
    node: Node, hands: Pair[list[Card]], plans: Sequence[Plan], dice: Dice, pile: Iterable[Card] = ()
) -> Node:
    """The position before the last roll. Cards leave and join the hands, which are given weakest first."""
    pile = iter(pile)
    while True:
        game = node.game
        if (window := game.window).is_open:
            ours, theirs = hands[window.turn], hands[1 - window.turn]
            card = choose(node, ours, len(theirs), plans[window.turn]) if ours else None
            if card:
                ours.remove(card)
            node = node.after(card)
            continue
        if plans[0].draws:
            for seat, count in game.draws():
                for card in islice(pile, count):
                    insort(hands[game.seats.index(seat)], card, key=lambda it: plans[0].values.of[it.id])
        if (period := len(game.periods)) >= len(dice):
            return node
        node = node.after_roll(_kept(node, dice[period], dice[period - 1]))


def _kept(node: Node, dice: Pair[int], spare: Pair[int]) -> Pair[int]:
    """The dice that count. A re-roll borrows the other period's die, which is as fair as a new one."""
    home, away = node.outlook.periods[0]
    best = max(dice[0], spare[0]), max(dice[1], spare[1])
    return best[0] if home.reroll else dice[0], best[1] if away.reroll else dice[1]


_UNLIKELY = 0.03
"""The weight of a card whose holder would have played otherwise. People have plans of their own."""
_READING_WORK = 3_000
"""The work allowed for going over the opponent's turns, the latest first."""
_CARDS_PER_WORK = 6


class Turn(NamedTuple):
    game: Game
    card: Card | None
    """What was played there; None for a pass."""


class Guess:
    """The cards that a seat has not seen, each with how likely it is to be in the opponent's hand."""

    def __init__(self, view: View, game: Game, their_plan: Plan, meter: Meter) -> None:
        them = 1 - game.seats.index(view.own_seat)
        unseen = Counter(view.deck.stock(view.mode))
        unseen.subtract([*view.hand, *(played.card.id for played in game.played)])
        self._meter = meter
        self._size = view.cards[game.seats[them]]
        self._cards = weakest_first(view, unseen.elements())
        likely = _consistent_effects(
            view, game, {card.effect: card for card in self._cards}, their_plan, meter
        )
        self._weights = [1.0 if card.effect in likely else _UNLIKELY for card in self._cards]

    def hand(self, luck: Random) -> list[Card]:
        """One hand that they could hold, weakest first."""
        self._meter.work += len(self._cards) // _CARDS_PER_WORK
        # Efraimidis and Spirakis: the earliest of these times are a weighted draw without replacement.
        times = [luck.expovariate(weight) for weight in self._weights]
        drawn = sorted(range(len(times)), key=times.__getitem__)[: self._size]
        return [self._cards[at] for at in sorted(drawn)]

    def pile(self, their_hand: list[Card], luck: Random) -> list[Card]:
        """The other cards not seen, in one order that they could be drawn in."""
        self._meter.work += len(self._cards) // _CARDS_PER_WORK
        rest = self._cards.copy()
        for card in their_hand:
            rest.remove(card)
        return luck.sample(rest, len(rest))


def _consistent_effects(
    view: View, game: Game, cards: dict[Effect, Card], plan: Plan, meter: Meter
) -> set[Effect]:
    """The effects which, held all along, would have changed none of the opponent's choices."""
    our_cards = len(view.hand)
    rank = {card.id: at for at, card in enumerate(weakest_first(view, (it.id for it in view.deck)))}
    shown: list[Card] = []
    for past, played in reversed(list(_turns(view, game))):
        if past.turn == view.seat:
            our_cards += played is not None
        elif meter.work < _READING_WORK:
            shown += [played] if played else []
            node = Node(past, meter)
            meter.work += len(cards) * (2 + len(shown) // 2)  # Putting each hand in order.
            hands = {it: sorted([cards[it], *shown], key=lambda card: rank[card.id]) for it in cards}
            choices = {it: choose(node, hands[it], our_cards, plan) for it in cards}
            fitting = [it for it in cards if _effect(choices[it]) == _effect(played)]
            # A choice that no card explains says nothing of the hand.
            cards = {effect: cards[effect] for effect in fitting} or cards
    return set(cards)


def _effect(card: Card | None) -> Effect | None:
    return card.effect if card else None


def _turns(view: View, game: Game) -> Iterator[Turn]:
    """Every turn of the game so far. Passes are not on record, but the cards show where they fell."""
    home, away = (view.gms[seat].roster for seat in game.seats)
    past = face_off(view.rules, game.matchup.stage, game.seats, (home, away))
    for period in (*game.periods, None):
        for played in (period or game.window).played:
            if past.window.turn != played.side:
                yield Turn(past, None)
                past = past.after_pass()
            yield Turn(past, played.card)
            past = past.after_play(played.card)
        while past.window.is_open if period else past.window.passes < game.window.passes:
            yield Turn(past, None)
            past = past.after_pass()
        if period:
            past = past.after_totals(period.goals)


WORK = 17_000
"""The work allowed for one decision, as a `Meter` counts it."""
_MOST_DEALS = (90, 60, 24)
"""By period: the less of a game is left, the less two deals can differ."""
_MOST_CARDS = 10
"""Of a larger hand only the strongest are looked at, which bounds the length of a play-out."""
_FEWEST_DEALS = 3
_MARGIN_OF_ERROR = 0.5
"""The standard errors by which a move must beat the rule of thumb, so that noise does not decide."""
_LEAST_EDGE = 0.001


class Search:
    """Supposes many hands for the opponent, and plays each of our own moves out against them all."""

    def __init__(self, view: View, game: Game, plan: Plan, luck: Random) -> None:
        self._root = Node(game)
        self.meter = self._root.meter
        self._side = game.window.turn
        self._hand = weakest_first(view, view.hand)
        self._plans = pair(self._side, plan, plan_for(view, game, game.seats[1 - self._side]))
        self._guess = Guess(view, game, self._plans[1 - self._side], self.meter)
        self._luck = luck

    def improve_on(self, usual: Card | None) -> Card | None:
        """Successive halving: every move meets the same deals, and the worse half drops out each round."""
        self._hand = [it for it in self._hand[:-_MOST_CARDS] if it == usual][:1] + self._hand[-_MOST_CARDS:]
        edges: dict[Card | None, list[float]] = {move: [] for move in self._alternatives_to(usual)}
        if not edges:
            return usual
        rounds, deals = (len(edges) - 1).bit_length() + 1, 0
        most_deals = _MOST_DEALS[len(self._root.game.periods)]
        for number in range(1, rounds + 1):
            while self.meter.work < WORK * number / rounds and deals < most_deals * number / rounds:
                self._try_a_deal(usual, edges)
                deals += 1
            ranked = sorted(edges, key=lambda move: -fsum(edges[move]))
            edges = {move: edges[move] for move in ranked[: (len(ranked) + 1) // 2]}
        [(best, its_edges)] = edges.items()
        return best if _is_convincing(its_edges) else usual

    def _alternatives_to(self, usual: Card | None) -> list[Card | None]:
        """Cards with the same effect are the same move, whatever a deck calls them."""
        window = self._root.game.window
        # A bot cannot read a manual card, so it will not stop the table with one as a mere feint.
        by_effect = {it.effect: it for it in self._hand if window.allows(it) and not _only_manual(it)}
        if usual is None:
            return list(by_effect.values())
        return [None, *(card for card in by_effect.values() if card.effect != usual.effect)]

    def _try_a_deal(self, usual: Card | None, edges: dict[Card | None, list[float]]) -> None:
        """Note how much better than the usual move each other move does, while there is work to spare."""
        their_hand = self._guess.hand(self._luck)[-_MOST_CARDS:]
        dice = suppose_dice(self._root.game.matchup.die, self._luck)
        pile = self._guess.pile(their_hand, self._luck) if self._plans[0].draws else []
        par = self._value(usual, their_hand, dice, pile)
        for move, its_edges in edges.items():
            if self.meter.work < WORK:
                its_edges.append(self._value(move, their_hand, dice, pile) - par)

    def _value(self, move: Card | None, their_hand: list[Card], dice: Dice, pile: list[Card]) -> float:
        """Our win chance in one deal, plus what the cards that we still hold are worth to later games."""
        hand = self._hand.copy()
        if move:
            hand.remove(move)
        hands = pair(self._side, hand, their_hand.copy())
        end = play_out(self._root.after(move), hands, self._plans, dice, pile)
        if any(plan.price for plan in self._plans):
            return end.chance(self._side) + self._plans[self._side].price * len(hand)
        # Cards that will all be spent hardly depend on the dice, so the dice need not add their noise.
        return end.chance_since(self._root, self._side)


def _only_manual(card: Card) -> bool:
    return all(isinstance(action, Manual) for action in card.effect.actions)


def _is_convincing(edges: list[float]) -> bool:
    if len(edges) < _FEWEST_DEALS:
        return False
    mean = fsum(edges) / len(edges)
    error = sqrt(fsum((edge - mean) ** 2 for edge in edges)) / len(edges)
    return mean - _MARGIN_OF_ERROR * error > _LEAST_EDGE
