"""What a seat can do, sorted into the parts of its phone, and what the night wants of it."""

from typing import NamedTuple

from blm.boards import situation
from blm.boards.calls import question_text, standing_calls
from blm.boards.explain import explain_on_a_page
from blm.boards.waiting import hold_up_text, unready_text
from blm.cards.titles import card_title
from blm.core.actions import Action, Blank, Panel, Place, panels_of
from blm.core.notation import join_words
from blm.core.phrases import N_, Plural
from blm.core.players import part_with
from blm.core.problems import Refusal
from blm.core.rules import Mode
from blm.core.seats import Seat
from blm.core.voice import Label, Voice
from blm.cup.series import series_text
from blm.game.rosters import vacancies_text
from blm.night.agenda import Kind
from blm.night.moves import Goods, Trade
from blm.night.state import Phase
from blm.night.view import View
from blm.season.ties import TieToPlay
from blm.table.calls import open_games
from blm.table.offers import Offer, offer_text
from blm.table.snapshot import Snapshot

_YOURS = {
    Kind.CARD: N_("Your turn: play a card or pass"),
    Kind.ROLL: N_("Roll the dice"),
    Kind.ROLL_OFF: N_("Roll for first place"),
    Kind.PICK: N_("Your turn: draft a player or pass"),
}
_MY_SCORE = N_("Your calls: {right} right out of {made}.")
_HOW = N_("Tap a name. You can change your call until the first card or roll.")


class OpenOffer(NamedTuple):
    id: str
    text: str
    notes: list[str]
    buttons: list[Action]
    accept: Action | None
    """For the side that is asked."""
    cards_asked: int
    counter: Trade | None = None
    """The same terms from this side, as the start of a counter-offer."""


class Controls:
    def __init__(self, seen: Snapshot, say: Voice) -> None:
        self._seen, self._say = seen, say
        view, seat = seen.view, seen.view.own_seat
        self.offers = [self._offer(offer) for offer in seen.offers if seat in offer.trade.seats]
        self.offer_to_answer = any(it.accept and not it.accept.closed for it in self.offers)
        self.steps = [it for it in self._in(Place.NEXT) if not (it.closed or it.blanks or it.heading)]
        """What moves the night on. These go under the thumb."""
        self.start = next((it for it in self._in(Place.NEXT) if it.verb == "game" and seat in it.seats), None)
        """Beside the box, where there is no Ready."""
        is_up = seat in seen.due or seat in seen.ready or (self.start and not self.start.closed)
        self.next_game = seen.next_game_of(seat) if is_up else None
        self.plays = {str(it.words[-1]): it for it in self._in(Place.HAND) if not it.heading}
        """By card."""
        self.dice = next((it for it in seen.by_verb("roll") if it.blanks), None)
        self.totals = next(iter(seen.by_verb("period")), None)
        self.drafts = {
            it.label: it for it in seen.by_verb("draft") if it.place is Place.OFFICE and not it.blanks
        }
        """By prospect, or by the name of a pile."""
        self.may_spend = bool(seen.by_verb("spend"))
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
    def no_room(self) -> Refusal | None:
        """Why this round's prospects must wait, if it is only that the roster is full."""
        reasons = (it.closed for it in self._in(Place.OFFICE) if it.verb == "draft" and it.closed)
        return next((it for it in reasons if it.code == "roster-full"), None)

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

    def blank_trade(self, partner: Seat) -> Trade:
        return Trade(Goods(self._seen.view.own_seat), Goods(partner))

    def price_check(self, bot: Seat) -> Action:
        """An offer of nothing, which a bot answers with its price."""
        view = self._seen.view
        choices: dict[str, Label] = {join_words([it]): it for it in view.gms[bot].roster}
        player = Blank("choice", N_("What do you want for…"), choices=choices)
        words = "trade", view.names[view.own_seat], "for", view.names[bot], player
        return Action(N_("Ask the price"), words, Place.OFFICE)

    def _turned_round(self, offer: Trade) -> Trade:
        """With players as the rosters have them, and my first cards standing in for those asked of me."""
        view = self._seen.view
        theirs, mine = (
            it.face_down()._replace(players=part_with(view.gms[it.seat].roster, it.players).gone)
            for it in (offer.first, offer.second)
        )
        return Trade(mine._replace(cards=view.hand[: len(mine.cards)]), theirs)

    def _in(self, place: Place) -> list[Action]:
        return [action for action in self._seen.actions if action.place is place]

    def _offer(self, offer: Offer) -> OpenOffer:
        view, say, trade = self._seen.view, self._say, offer.trade
        notes, actions = situation.offer_effects(trade, view, say), list(offer.actions(view.seat))
        if trade.second.seat == view.seat:
            *buttons, accept = actions
            notes += situation.shown_lines(trade, view, say)
            counter = None if accept.closed else self._turned_round(trade)
            cards = 0 if view.box else len(trade.second.cards)
            return OpenOffer(offer.id, offer_text(trade, say), notes, buttons, accept, cards, counter)
        if offer.can_be_shown or offer.shown:
            titles = say.listing(card_title(view.deck[card], say) for card in trade.first.cards)
            shown, secret = N_("You have shown {gm}: {cards}"), N_("Only you know that this is: {cards}")
            notes.append(say(shown if offer.shown else secret, gm=trade.second.seat, cards=titles))
        if offer.closed:
            notes.append(explain_on_a_page(offer.closed, say))
        return OpenOffer(offer.id, offer_text(trade, say), notes, actions, None, 0)


class Cue(NamedTuple):
    text: str
    wants: str = ""
    """The view where this GM has something to do."""


class PlayoffHopes(NamedTuple):
    heading: str
    reasons: list[str]
    alive: bool
    tie: TieToPlay | None = None
    """The roll to be shown first."""


def cue_of(seen: Snapshot, controls: Controls, voice: Voice) -> Cue:
    cue, seat = _usual_cue(seen, controls, voice), seen.view.own_seat
    if seat in seen.hold_ups:
        return Cue(" ".join([voice(N_("The table is waiting for you.")), cue.text]), "game")
    if any(seat in it.kept_waiting for it in seen.hold_ups.values()):
        return Cue(hold_up_text(seen, voice), cue.wants)
    return cue


def _usual_cue(seen: Snapshot, controls: Controls, voice: Voice) -> Cue:
    view = seen.view
    seat = view.own_seat
    gm = view.gms[seat]
    if view.champion is not None:
        return Cue(
            voice(N_("The Cup is yours!")) if view.champion == seat else situation.headline(view, voice)
        )
    if gm.left or gm.bot:
        return Cue(voice(N_("You have left the table") if gm.left else N_("A bot is playing for you")))
    for decision in seen.awaited:
        if seat in decision.seats and decision.kind is not Kind.GAME:
            if decision.held:
                return Cue(explain_on_a_page(decision.held, voice))
            if seen.rolls_itself(decision.game):
                return Cue(voice(N_("The dice are rolling…")))
            real_dice = view.box and decision.kind is Kind.ROLL
            return Cue(
                voice(N_("Roll the real dice, and enter them") if real_dice else _YOURS[decision.kind]),
                "game",
            )
        if seat in (decision.game or view.seeds) and decision.kind in (Kind.CARD, Kind.PICK):
            return Cue(voice(N_("Waiting for {gm}"), gm=decision.seats[0]))
    if controls.roster_is_due:
        return Cue(voice(N_("Enter your roster for the next game")), "team")
    if controls.offer_to_answer:
        return Cue(voice(N_("An offer is waiting for you")), "team")
    if seat in seen.due:
        dealing = seen.by_verb("draft", "spend")
        return Cue(voice(N_("Do any dealing, then tap Ready") if dealing else N_("Tap Ready")), "game")
    if seat in seen.ready and (unready := unready_text(seen, voice, controls.next_game)):
        return Cue(unready)
    if controls.start and not controls.start.closed:
        return Cue(voice(N_("Your game is next")), "game")
    if any(it.main for it in seen.by_verb("result")) and not view.bracket.series:
        return Cue(voice(N_("Play on the board, then enter the result")))
    if (start := controls.start) and start.closed:
        next_game = voice(N_("Your next game is against {other}."), other=start.seats[start.seats[0] == seat])
        return Cue(f"{next_game} {explain_on_a_page(start.closed, voice)}")
    if controls.next_game:
        return Cue(voice(N_("Your game starts by itself, after the others of this round")))
    return Cue(_elsewhere(view, voice))


def fate_of(view: View, voice: Voice) -> PlayoffHopes | None:
    """Once the season has ended. Good news gives way to the games that follow; bad news stays."""
    seat, bracket = view.own_seat, view.bracket
    if lost := [it for it in bracket.series if seat in it.seats and it.winner not in (None, seat)]:
        reasons = [series_text(lost[0], voice)]
        return (
            None
            if lost[0] is bracket.final
            else PlayoffHopes(voice(N_("You are knocked out")), reasons, alive=False)
        )
    places = view.places
    if not (places.placings or places.tied) or view.gms[seat].left:
        return None
    placings = situation.who_goes_through(view, voice)
    tie = places.ties[-1] if places.tied and places.ties[-1].sitting_out else None
    placings += [] if tie else situation.stakes(view, voice)
    if seat in places.tied:
        sits_out = tie and seat in tie.sitting_out
        heading = N_("You sit out the tie-break") if sits_out else N_("You must play a tie-break")
        return PlayoffHopes(voice(heading), placings, alive=not sits_out, tie=tie)
    if seat in places.seeds:
        series = bracket.series_of(seat)
        if bracket.champion is not None or (series and any(series.wins)):
            return None
        phrase = (
            N_("You are in the Cup final")
            if series and series is bracket.final
            else N_("You are in the playoffs")
        )
        return PlayoffHopes(voice(phrase), placings, alive=True, tie=tie)
    if view.phase is Phase.TIEBREAK:  # A later place may yet be theirs.
        return PlayoffHopes(situation.headline(view, voice), placings, alive=True, tie=tie)
    record = voice(
        Plural("You finished the season with {n} win.", "You finished the season with {n} wins."),
        n=view.standings.records[seat].wins,
    )
    # Bots play their tie-break at once, so whoever the roll left out may be seeing it only now.
    tie = next((it for it in reversed(places.ties) if seat in it.sitting_out), None)
    return PlayoffHopes(voice(N_("You are out of the playoffs")), [*placings, record], alive=False, tie=tie)


def _elsewhere(view: View, voice: Voice) -> str:
    if len(view.live) > 1:
        return voice(Plural("{n} game is under way", "{n} games are under way"), n=len(view.live))
    for phrase, games in (
        (N_("{gm} and {other} are playing"), [it.seats for it in view.live]),
        (N_("Up next: {gm} hosts {other}"), view.fixtures),
    ):
        if games:
            return voice(phrase, gm=games[0][0], other=games[0][1])
    return situation.headline(view, voice)


class Candidate(NamedTuple):
    name: str
    order: str
    chosen: bool


class Ballot(NamedTuple):
    key: str
    question: str
    candidates: list[Candidate]


class Calling(NamedTuple):
    ballots: list[Ballot]
    note: str

    @property
    def wants_me(self) -> bool:
        return not all(any(it.chosen for it in ballot.candidates) for ballot in self.ballots)


def calling_of(seen: Snapshot, voice: Voice) -> Calling:
    """From a seat's snapshot."""
    view, me, ballots = seen.view, seen.view.own_seat, []
    for game in open_games(view, me):
        called = seen.calls.made.get((game, me))
        candidates = [
            Candidate(name, join_words(["call", name, game.stage, str(game.number)]), seat == called)
            for seat in game.seats
            for name in [view.names[seat]]
        ]
        key = f"{game.stage}-{game.seats[0]}-{game.number}"
        ballots.append(Ballot(key, question_text(game, view, voice), candidates))
    mine = next((it for it in seen.calls.tallies(view) if it.seat == me), None)
    note = voice(_MY_SCORE, right=mine.right, made=mine.made) if mine else voice(_HOW) if ballots else ""
    return Calling(ballots, " ".join([*standing_calls(seen, voice), note]).strip())
