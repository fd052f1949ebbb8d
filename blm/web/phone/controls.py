"""A seat's actions, sorted into the parts of its phone."""

from typing import NamedTuple

from blm.boards import situation
from blm.cards.titles import card_title
from blm.core.actions import Action, Panel, Place, panels_of
from blm.core.phrases import N_
from blm.core.rules import Mode
from blm.core.voice import Voice
from blm.game.rosters import vacancies_text
from blm.language.problems.explain import explain_on_a_page
from blm.table.offers import Offer, offer_text
from blm.table.snapshot import Snapshot


class OpenOffer(NamedTuple):
    id: str
    text: str
    notes: list[str]
    buttons: list[Action]
    accept: Action | None
    """For the side that is asked."""
    cards_asked: int


class Controls:
    def __init__(self, seen: Snapshot, say: Voice) -> None:
        self._seen, self._say = seen, say
        view, seat = seen.view, seen.view.own_seat
        self.offers = [self._offer(offer) for offer in seen.offers if seat in offer.trade.seats]
        self.offer_to_answer = any(it.accept and not it.accept.closed for it in self.offers)
        self.steps = [it for it in self._in(Place.NEXT) if not (it.closed or it.blanks or it.heading)]
        """What moves the night on. These go under the thumb."""
        self.next_game = next(
            (it for it in self._in(Place.NEXT) if it.verb == "game" and seat in it.seats), None
        )
        self.may_start = bool(self.next_game and not self.next_game.closed)
        self.plays = {str(it.words[-1]): it for it in self._in(Place.HAND) if not it.heading}
        """By card."""
        self.dice = next((it for it in seen.by_verb("roll") if it.blanks), None)
        self.totals = next(iter(seen.by_verb("period")), None)
        self.drafts = {
            it.label: it for it in seen.by_verb("draft") if it.place is Place.OFFICE and not it.blanks
        }
        """By prospect, or by the name of a pile."""
        self.roster_is_due = seat in view.rosters_due and bool(seen.by_verb("roster"))

    @property
    def moment(self) -> str:
        """Changes whenever the same button or form would mean something else, so that it is drawn afresh."""
        view, seat = self._seen.view, self._seen.view.own_seat
        played = sum(seat in game.seats for game in view.games)
        if game := view.game_of(seat):
            return f"{played} {len(game.periods)} {game.overtime_rolls} {len(game.window.played)}"
        return f"{played} {len(view.picks)}"

    @property
    def may_be_hinted(self) -> bool:
        view = self._seen.view
        return view.rules.odds and not view.box and bool(self._seen.by_verb("pass"))

    @property
    def vacancies(self) -> str:
        """What a roster that was entered by hand lacks."""
        view, seat = self._seen.view, self._seen.view.own_seat
        return vacancies_text(seat, view.gms[seat].roster, self._say) if self._seen.by_verb("roster") else ""

    @property
    def in_the_game(self) -> list[Panel]:
        """Those that are open. Beside the box, a game that has begun also says who can call it off."""
        picks = [it for it in self._in(Place.NEXT) if it.heading and not it.blanks]
        return [it for it in panels_of([*picks, *self._in(Place.GAME)]) if it.open or self._seen.view.box]

    @property
    def beside_the_hand(self) -> list[Panel]:
        return panels_of(it for it in self._in(Place.HAND) if it.heading)

    @property
    def in_the_office(self) -> list[Panel]:
        """The final alone has no front office."""
        panels = panels_of(self._in(Place.OFFICE))
        return [it for it in panels if it.open or self._seen.view.mode is Mode.LEAGUE]

    def _in(self, place: Place) -> list[Action]:
        return [action for action in self._seen.actions if action.place is place]

    def _offer(self, offer: Offer) -> OpenOffer:
        view, say, trade = self._seen.view, self._say, offer.trade
        notes, actions = situation.offer_effects(trade, view, say), list(offer.actions(view.seat))
        if trade.second.seat == view.seat:
            *buttons, accept = actions
            notes += situation.shown_lines(trade, view, say)
            cards = 0 if view.box else len(trade.second.cards)
            return OpenOffer(offer.id, offer_text(trade, say), notes, buttons, accept, cards)
        if offer.can_be_shown:
            titles = (card_title(view.deck[card], say) for card in trade.first.cards)
            notes.append(say(N_("Only you know that this is: {cards}"), cards=say.listing(titles)))
        if offer.closed:
            notes.append(explain_on_a_page(offer.closed, say))
        return OpenOffer(offer.id, offer_text(trade, say), notes, actions, None, 0)
