"""Trades at a shared terminal: an offer first, with each side picking its own cards in private."""

from collections.abc import Callable

from blm.boards.explain import explain
from blm.cards.deck import FACE_DOWN
from blm.cli.boards import Boards
from blm.cli.prompt.asking import Asker
from blm.cli.prompt.coaches import Privacy
from blm.cli.shorthand.lines import Request, understand
from blm.cli.shorthand.vocabulary import find_seat, leading_seat, seat_named
from blm.cli.terminal import Terminal
from blm.core.limits import MAX_ROSTER
from blm.core.notation import join_words
from blm.core.phrases import N_
from blm.core.players import find_player, part_with
from blm.core.problems import Problem, Refusal, Unreadable
from blm.core.seats import Seat
from blm.night.moves import Goods, Trade
from blm.night.state import night_over
from blm.night.view import View
from blm.table.commands import Accept, Decline, Show
from blm.table.offers import Offer
from blm.table.roles import HOST
from blm.table.snapshot import Snapshot
from blm.table.table import Table

_CALLED_OFF = N_("No offer was made.")
_TRADE_AGAIN = N_("Try again, or leave both sides empty to call it off.")
_ONE_TERM = N_(
    "Say what changes: “counter 300k” for the money, “counter F7” for another player, “counter +F7” or "
    "“counter -card” for one more or one fewer. Put a name first to say who gives it."
)


class Trading:
    def __init__(
        self, table: Table, terminal: Terminal, asker: Asker, privacy: Privacy, enter: Callable[[Trade], None]
    ) -> None:
        self._table = table
        self._terminal = terminal
        self._asker = asker
        self._privacy = privacy
        self._enter = enter

    def propose(self, typed: Trade) -> None:
        if self._table.view().box:
            self._enter(typed)
            return
        trade = self._table.check(typed, HOST)
        gives = trade.first
        if FACE_DOWN in gives.cards:
            cards = self._privacy.pick_cards(gives.seat, len(gives.cards))
            if cards is None:
                self._terminal.say(_CALLED_OFF)
                return
            gives = gives._replace(cards=cards)
        self._enter(Trade(gives, trade.second))

    def compose(self) -> None:
        """Step by step, for someone who does not know the notation."""
        view = self._table.view()
        voice = self._terminal.voice.naming(view.names)
        _require_open(self._table.snapshot(HOST))
        proposer = self._privacy.solo()
        if proposer is None:
            proposer = self._ask_seat(voice(N_("Who makes the offer?")))
        if not view.box:
            self._privacy.own_view(proposer)
        others = [seat for seat in view.seated if seat != proposer]
        partner = others[0] if len(others) == 1 else self._ask_seat(voice(N_("To whom?")))
        self._terminal.show(Boards(view, voice, self._terminal.console).rosters([proposer, partner]))
        self._terminal.say(N_("List players, money and cards, such as F8 300k card; just Enter for nothing."))
        for seat in (proposer, partner):
            if len(view.gms[seat].roster) >= MAX_ROSTER:
                self._terminal.write(
                    voice(
                        N_("{gm} has a full roster, and can take a player only in return for one."), gm=seat
                    ),
                    "yellow",
                )
        if trade := self._ask_terms(proposer, partner):
            self.propose(trade)
        else:
            self._terminal.say(_CALLED_OFF)

    def accept(self, request: Request, seen: Snapshot) -> None:
        offer = self._meant(request, seen)
        asked = offer.trade.second
        cards = asked.cards
        if cards and not self._table.view().box:
            picked = self._privacy.pick_cards(asked.seat, len(cards))
            if picked is None:
                return
            cards = picked
        self._table.submit(Accept(offer.id, cards), HOST)

    def show(self, request: Request, seen: Snapshot) -> None:
        """A buyer on a phone sees the card there."""
        offer = self._meant(request, seen)
        if not offer.shown:
            self._table.submit(Show(offer.id), HOST)
        if (buyer := offer.trade.second.seat) not in seen.claimed:
            self._privacy.show_offer(buyer, offer.id)

    def decline(self, request: Request, seen: Snapshot) -> None:
        self._table.submit(Decline(self._meant(request, seen).id), HOST)

    def counter(self, request: Request, seen: Snapshot) -> None:
        """`counter 300k`. The offer's number and the giver's name may come before the term."""
        words, view = request.words, self._table.view()
        which, words = (words[:1], words[1:]) if len(words) > 1 and words[0].isdigit() else ((), words)
        offer = self._meant(request._replace(words=which), seen).trade.public()
        if not words:
            raise Unreadable("say-which-term", _ONE_TERM)
        named, words = (len(words) > 1 and leading_seat(words, view.names)) or (None, words)
        term = " ".join(words)
        sign = term[0] if term[0] in "+-" else ""
        item = self._read_goods(offer.second.seat, offer.first.seat, term.removeprefix(sign))
        self.propose(with_one_change(Trade(offer.second, offer.first), sign, item, named, view))

    def ask(self, request: Request) -> None:
        """`ask Zed F9` is an offer of nothing, which a bot answers with its price."""
        view = self._table.view()
        _require_open(self._table.snapshot(HOST))
        bot, items = (request.words and leading_seat(request.words, view.names)) or (None, ())
        if bot is None or not items or not view.gms[bot].bot:
            why = N_("Name a bot, then the player whose price you want, such as: ask Zed F9")
            raise Unreadable("ask-a-bot", why)
        asker = self._privacy.solo()
        if asker is None:
            asker = self._ask_seat(self._terminal.voice(N_("Who asks?")))
        self.propose(Trade(Goods(asker), self._read_goods(bot, asker, " ".join(items))))

    def _read_goods(self, seat: Seat, partner: Seat, items: str) -> Goods:
        view = self._table.view()
        giver, taker = (join_words([view.names[it]]) for it in (seat, partner))
        trade = understand(
            f"trade {giver} {items} for {taker}", view, self._terminal.voice.naming(view.names)
        )
        assert isinstance(trade, Trade)
        return trade.first

    def _meant(self, request: Request, seen: Snapshot) -> Offer:
        """The only offer, the one of that number, or the one to that GM."""
        view, offers = seen.view, seen.offers
        if not offers:
            raise Refusal("no-offer", N_("No offer is waiting for an answer."))
        word = " ".join(request.words)
        if word:
            seat = find_seat(word, view.names)
            offers = tuple(it for at, it in enumerate(offers, 1) if word == str(at) or seat in it.trade.seats)
        if len(offers) != 1:
            raise Unreadable("say-which-offer", N_("Say which offer, by its number."))
        return offers[0]

    def _ask_seat(self, question: str) -> Seat:
        return self._asker.required(question, lambda answer: seat_named(answer, self._table.view().names))

    def _ask_terms(self, proposer: Seat, partner: Seat) -> Trade | None:
        """Until the two sides fit together, so that the next Enter is not taken for a round's."""
        while True:
            trade = Trade(self._ask_goods(proposer, partner), self._ask_goods(partner, proposer))
            if trade.first.is_empty and trade.second.is_empty:
                return None
            try:
                return self._table.check(trade, HOST)
            except Refusal as refusal:
                voice = self._terminal.voice.naming(self._table.view().names)
                self._terminal.write(f"{explain(refusal, voice)} {voice(_TRADE_AGAIN)}", "bold red")

    def _ask_goods(self, seat: Seat, partner: Seat) -> Goods:
        """A card may be named here, so both the answer and what is wrong with it are erased."""
        view = self._table.view()
        voice = self._terminal.voice.naming(view.names)
        asked = question = voice(N_("{gm} gives:"), gm=seat)
        while True:
            items = self._asker.line(asked, erase=True)
            try:
                goods = self._read_goods(seat, partner, items)
                self._table.check_goods(goods)
            except Problem as problem:
                asked = f"{explain(problem, voice)} {question}"
            else:
                self._terminal.write(f"{question} {goods.describe(voice)}")
                return goods


def with_one_change(trade: Trade, sign: str, item: Goods, giver: Seat | None, view: View) -> Trade:
    """A sign adds the item or drops it. With none, it takes the place of the money, or of his like."""
    if len(item.players) + len(item.cards) > 1 or (item.money and (item.players or item.cards)):
        raise Unreadable("say-which-term", _ONE_TERM)
    sides = {it.seat: it for it in (trade.first, trade.second)}
    if giver not in sides:
        giver = _likely_giver(trade, sign, item, view)
    gives = sides[giver]
    if item.players:
        kept = part_with(gives.players, item.players).kept if sign == "-" else gives.players
        if not sign:
            kept = tuple(it for it in kept if it.position is not item.players[0].position)
        sides[giver] = gives._replace(players=kept if sign == "-" else kept + item.players)
    elif item.cards:
        sides[giver] = gives._replace(cards=gives.cards[1:] if sign == "-" else gives.cards + item.cards)
    else:
        money = gives.money + int(f"{sign}{item.money}") if sign else item.money
        sides = {seat: it._replace(money=max(0, money) if seat == giver else 0) for seat, it in sides.items()}
    return Trade(*sides.values())


def _likely_giver(trade: Trade, sign: str, item: Goods, view: View) -> Seat:
    """The only side that has that player; else the side that already gives such a thing; else our own."""
    ours, theirs = trade.first, trade.second
    if not item.players:
        is_theirs = (theirs.cards and not ours.cards) if item.cards else theirs.money
        return theirs.seat if is_theirs else ours.seat
    pools = {it.seat: it.players if sign == "-" else view.gms[it.seat].roster for it in (ours, theirs)}
    holders = [seat for seat, pool in pools.items() if find_player(pool, item.players[0])]
    if len(holders) != 1:
        why = N_("Whose {player}? Put the name first, such as: counter {gm} {player}")
        raise Unreadable("say-whose", why, player=item.players[0], gm=ours.seat)
    return holders[0]


def _require_open(seen: Snapshot) -> None:
    """Before any question is asked."""
    if not seen.by_verb("trade"):
        reasons = (it.closed for it in seen.actions if it.verb == "trade" and it.closed)
        raise next(reasons, night_over())
