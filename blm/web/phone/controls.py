"""What one phone may do just now. Every control is here because its seat's agenda offers it."""

from collections.abc import Iterator
from typing import NamedTuple, TypeVar

from blm.cards import actions
from blm.cards.titles import card_title
from blm.core.players import Position, line_up
from blm.core.seats import Seat
from blm.core.voice import Voice
from blm.game.turns import action_words
from blm.language.narration import labels, situation
from blm.night import moves
from blm.night.agenda import Kind
from blm.night.moves import Move
from blm.season.house_rules import Prospect
from blm.table.events import offer_text
from blm.table.offers import Offer
from blm.table.snapshot import Snapshot
from blm.web.phone import words

M = TypeVar("M")

_CARD_EFFECTS = (
    *(kind(goals) for kind in (actions.Goals, actions.Block) for goals in (1, 2, 3, 4)),
    *(actions.Save(), actions.Shutout(), actions.Reroll(), actions.Draw(1)),
    *map(actions.Injury, Position),
)


class Button(NamedTuple):
    label: str
    move: str
    question: str = ""
    """Asked first, of what cannot be taken back."""
    note: str = ""
    main: bool = True


class Dealing(NamedTuple):
    """One of the front office's counters: its buttons, or in their place why it is closed."""

    buttons: list[Button]
    closed: str
    price: int = 0


class OpenOffer(NamedTuple):
    id: str
    text: str
    notes: list[str]
    mine_to_answer: bool
    cards_asked: int
    closed: str
    can_be_shown: bool


class Controls:
    def __init__(self, snapshot: Snapshot, voice: Voice) -> None:
        self._seen, self._say, self._view = snapshot, voice, snapshot.view
        self._seat = snapshot.view.own_seat
        self.offers = [self._offer(offer) for offer in snapshot.offers if self._seat in offer.trade.seats]

    def has(self, *kinds: Kind) -> bool:
        return bool(self._seen.decisions(*kinds))

    def has_form(self, *kinds: Kind) -> bool:
        return bool(self._seen.forms(*kinds))

    def closed(self, *kinds: Kind) -> str:
        reasons = (it.closed for it in self._seen.decisions(*kinds) if it.closed)
        return words.why_closed(next(reasons, None), self._say)

    # On the ice

    def next_steps(self) -> Iterator[Button]:
        """What moves the night on. These go under the thumb."""
        view, say = self._view, self._say
        for passing in self._options(moves.Pass, Kind.CARD):
            yield Button(say(words.WAIT), "wait", main=False)
            yield self._button(say(words.PASS), passing)
        for passing in self._options(moves.Pass, Kind.PICK):
            yield self._button(say(words.PASS), passing, say(words.SURE_TO_STOP_DRAFTING))._replace(
                main=False
            )
        for roll in self._options(moves.Roll, Kind.ROLL, Kind.ROLL_OFF):
            yield self._button(say(words.ROLL), roll)
        for start in self.my_next_games():
            label = say(words.START if not view.box else words.BY_PERIODS, other=self._other(start))
            yield self._button(label, start)
        for start in self._options(moves.StartGame, Kind.BOTS_GAME)[: not self.my_next_games()]:
            yield self._button(say(words.START_BOTS, gm=start.seats[0], other=start.seats[1]), start)

    def my_next_games(self) -> list[moves.StartGame]:
        return [it for it in self._options(moves.StartGame, Kind.GAME) if it.seats in self._view.fixtures]

    def plays(self) -> dict[str, str]:
        """The move that plays each card, of those that may be played."""
        return {it.card: self._view.write(it) for it in self._options(moves.Play, Kind.CARD)}

    def call_off(self) -> list[Button]:
        """Either coach starts a game, so the other may have been about to draft."""
        money = self._view.gms[self._seat].money
        could_draft = any(it.price <= money for it in self._view.prospects_of(self._seat))
        label = self._say(words.CALL_OFF_TO_DRAFT if could_draft else words.CALL_OFF)
        question = self._say(words.SURE_TO_CALL_OFF)
        return [
            self._button(label, it, question)._replace(main=False) for it in self._seen.forms(Kind.ABANDON)
        ]

    # In the front office

    def drafts(self) -> Dealing:
        say, buttons = self._say, []
        price = self._view.rules.draft_price if self.has(Kind.DRAFT) and not self._view.box else 0
        for draft in self._options(moves.Draft, Kind.DRAFT, Kind.PICK):
            if isinstance(draft.pick, Position):
                position = say(labels.POSITIONS[draft.pick])
                question = say(words.SURE_TO_DRAFT, price=price, position=position) if price else ""
                buttons.append(self._button(position, draft, question))
        return Dealing(buttons, self.closed(Kind.DRAFT), 0 if self._view.prospects else price)

    def prospects(self) -> list[tuple[Prospect, Button | None]]:
        """This round's, each with his button if he can be drafted now."""
        drafts = {it.pick: it for it in self._options(moves.Draft, Kind.DRAFT)}

        def button(prospect: Prospect, draft: Move) -> Button:
            question = self._say(words.SURE_OF_PROSPECT, price=prospect.price, player=prospect.player)
            return self._button(self._say(labels.AMOUNT, money=prospect.price), draft, question)

        return [
            (it, button(it, drafts[it.player]) if it.player in drafts else None)
            for it in self._view.prospects_of(self._seat)
        ]

    @property
    def may_draft(self) -> bool:
        return bool(self._seen.options(Kind.DRAFT))

    def buyouts(self) -> Dealing:
        say, buttons = self._say, []
        price = self._view.rules.buyout_price if not self._view.box else 0
        bench = line_up(self._view.gms[self._seat].roster).reserves
        for buyout in self._options(moves.Buyout, Kind.BUYOUT):
            starts = buyout.player not in bench
            question = say(
                words.SURE_TO_BUY_OUT_STARTER if starts else words.SURE_TO_BUY_OUT, player=buyout.player
            )
            if price:
                question += f" {say(words.IT_COSTS, price=price)}"
            button = self._button(say.player(buyout.player), buyout, question)
            buttons.append(button._replace(note=say(words.STARTER) if starts else ""))
        return Dealing(buttons, self.closed(Kind.BUYOUT), price)

    def trade_partners(self) -> list[Seat]:
        return [it.other for it in self._seen.decisions(Kind.TRADE) if it.other is not None and not it.closed]

    def why_no_trade(self) -> list[str]:
        closed = (words.why_closed(it.closed, self._say) for it in self._seen.decisions(Kind.TRADE))
        return list(filter(None, dict.fromkeys(closed)))

    @property
    def offer_to_answer(self) -> bool:
        return any(offer.mine_to_answer and not offer.closed for offer in self.offers)

    # Beside the real box

    def result_opponents(self) -> list[Seat]:
        return [it.seats[1] for it in self._seen.forms(Kind.RESULT) if isinstance(it, moves.Result)]

    def usual_opponent(self) -> Seat | None:
        """The only GM whom this one can meet, whoever is busy just now."""
        view, series = self._view, self._view.bracket.series_of(self._seat)
        others = set(series.seats if series else view.places.tied or view.seated) - {self._seat}
        return others.pop() if len(others) == 1 else None

    def free_games(self) -> list[Button]:
        """Where the board, and not the program, decides who meets."""
        starts = (
            it for it in self._options(moves.StartGame, Kind.GAME) if it.seats not in self._view.fixtures
        )
        return [self._button(self._view.names[self._other(start)], start) for start in starts]

    def improvised(self) -> list[Button]:
        cards = [it for it in self._seen.forms(Kind.CARD) if isinstance(it, moves.PlayUnlisted)]
        return [self._button(it.action.describe(self._say), it) for it in cards if it.action]

    @property
    def roster_is_due(self) -> bool:
        return self._seat in self._view.rosters_due and self.has_form(Kind.ROSTER)

    @property
    def may_enter_totals(self) -> bool:
        return any(isinstance(it, moves.Totals) for it in self._seen.forms(Kind.ROLL))

    def card_effects(self) -> list[tuple[str, str]]:
        """What a card played under its own name may do: in words, and as its move ends."""
        return [(it.describe(self._say), " ".join(map(str, action_words(it)))) for it in _CARD_EFFECTS]

    def _options(self, move: type[M], *kinds: Kind) -> list[M]:
        return [it for it in self._seen.options(*kinds) if isinstance(it, move)]

    def _other(self, start: moves.StartGame) -> Seat:
        return start.seats[start.seats[0] == self._seat]

    def _button(self, label: str, move: Move, question: str = "") -> Button:
        return Button(label, self._view.write(move), question)

    def _offer(self, offer: Offer) -> OpenOffer:
        view, say, trade = self._view, self._say, offer.trade
        notes, asked = situation.offer_effects(trade, view, say), trade.second.seat == self._seat
        if offer.can_be_shown and not asked:
            titles = (card_title(view.deck[card], say) for card in trade.first.cards)
            notes.append(say(words.YOU_OFFER, cards=say.listing(titles)))
        notes += situation.shown_lines(trade, view, say) if asked else []
        cards = len(trade.second.cards) if asked and not view.box else 0
        text, closed = offer_text(trade, say), words.why_closed(offer.closed, say)
        return OpenOffer(offer.id, text, notes, asked, cards, closed, offer.can_be_shown and not asked)
