"""All that one screen may know as of one moment, with the table's own actions beside the moves'."""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from blm.core.actions import Action, Place
from blm.core.phrases import N_, Term
from blm.core.problems import Refusal
from blm.core.seats import Pair, Seat
from blm.core.voice import Label, Sentence
from blm.game.game import Game
from blm.game.meetings import own_result_form
from blm.night.agenda import Decision, Kind, listed_moves
from blm.night.moves import Move
from blm.night.state import Phase
from blm.night.view import View
from blm.table.calls import Calls
from blm.table.offers import Offer
from blm.table.pace import break_of, is_a_dealing, stops_all_dealing
from blm.table.scorebook import Dispute


class HoldUp(NamedTuple):
    """The night has waited a while for one GM."""

    kept_waiting: frozenset[Seat]
    is_overdue: bool
    """Whether those who are kept waiting may now play on."""


class Snapshot(NamedTuple):
    revision: int
    view: View
    offers: tuple[Offer, ...]
    claimed: frozenset[Seat]
    """The seats that are on phones."""
    awaited: tuple[Decision, ...]
    """What the night is waiting for, from anyone."""
    solo: Seat | None
    """The one person among bots, whose hand need not be hidden."""
    calls: Calls
    disputes: tuple[Dispute, ...]
    """The games that have been entered with two scores, for the host to settle."""
    due: tuple[Seat, ...]
    """The people who have yet to say that they are ready."""
    ready: frozenset[Seat]
    unready: Mapping[Pair[Seat], tuple[Seat, ...]]
    """For each game that may start, whose Ready it waits for."""
    rolling: frozenset[Seat]
    """The coaches whose dice roll themselves."""
    hold_ups: Mapping[Seat, HoldUp]
    actions: tuple[Action, ...] = ()
    """What this actor is offered, or is not for a reason."""
    written_out: tuple[Action, ...] = ()
    """The moves' own actions, with no Ready and every roll."""
    passing: frozenset[Seat] = frozenset()
    """Who is passing until a card is played: of this seat alone or, for the host, of those with no phone."""

    def rolls_itself(self, game: Pair[Seat] | None) -> bool:
        """Whether that game's dice are next, and need nobody."""
        rolls = (it for it in self.awaited if it.kind is Kind.ROLL and it.default and not it.held)
        return any(it.game == game and self.rolling.issuperset(it.seats) for it in rolls)

    def next_game_of(self, seat: Seat) -> Pair[Seat] | None:
        return next((game for game in self.view.fixtures if seat in game), None)

    def waited_for(self, decision: Decision) -> list[Seat]:
        """The people whom that decision needs."""
        if self.rolls_itself(decision.game):
            return []
        unready = self.unready.get(decision.game) if decision.game else None
        return [seat for seat in unready or decision.seats if seat in self.view.people]

    def by_verb(self, *verbs: str, seat: Seat | None = None) -> list[Action]:
        """The actions that are open; with a seat, only its own."""
        found = (it for it in self.actions if it.verb in verbs and not it.closed)
        return [it for it in found if seat is None or it.seats[:1] == (seat,)]

    @property
    def moves(self) -> tuple[Move, ...]:
        """A seat's listed moves."""
        return listed_moves(self.written_out, self.view.own_seat, self.view.read)

    @property
    def without_phones(self) -> list[Seat]:
        return [seat for seat in self.view.people if seat not in self.claimed]

    @property
    def on_the_hosts_device(self) -> list[Seat]:
        """Whose page the host may open. Beside the box a page holds no secret, so anyone's."""
        return self.without_phones if not self.view.box else self.view.people

    @property
    def hosts_next(self) -> Decision | None:
        """The first thing awaited that is not for phones to tap. Beside the box, the host keeps score."""
        for decision in self.awaited:
            people = set(self._in_charge_of(decision))
            if decision.held or not (people and people <= self.claimed and not self.view.box):
                return decision
        return None

    @property
    def hosts_game(self) -> Game | None:
        """The game that waits for the host or, while all wait for phones, the first of those."""
        decision = self.hosts_next or next(iter(self.awaited), None)
        return self.view.game_of(decision.seats[0]) if decision else None

    @property
    def hosts_turn(self) -> Seat | None:
        """Who must play or pass in that game, or draft."""
        return game.turn if (game := self.hosts_game) else self.view.turn

    @property
    def games_at_the_keyboard(self) -> int:
        return sum(not self.claimed.issuperset(game.seats) for game in self.view.live)

    @property
    def awaited_on_phones(self) -> list[Seat]:
        """Whom the night waits for, if they are all on phones and so not the host's to hurry."""
        if self.hosts_next:
            return []
        return list(dict.fromkeys(seat for it in self.awaited for seat in self._in_charge_of(it)))

    @property
    def on_enter(self) -> Move | None:
        """None when the table has to say: real dice, a free choice of game, or which coach passes."""
        decision = self.hosts_next
        if decision is None:
            return None
        # Between two people each has a key, so that a double tap cannot pass for the other.
        coaches = decision.game or self.view.seeds
        shared = decision.kind in (Kind.CARD, Kind.PICK) and set(coaches) <= set(self.view.people)
        return None if shared else decision.default

    @property
    def readied_by_enter(self) -> list[Seat]:
        before_a_game = self.on_enter and self.hosts_next and self.hosts_next.kind is Kind.GAME
        return [seat for seat in self.due if before_a_game and seat not in self.claimed]

    def _in_charge_of(self, decision: Decision) -> list[Seat]:
        return self.waited_for(decision) or [seat for seat in decision.seats if seat in self.view.people]


def seats_actions(seen: Snapshot, seat: Seat) -> Iterator[Action]:
    view = seen.view
    if seat not in view.people:
        if view.gms[seat].stand_in and not view.gms[seat].left and seen.awaited:
            yield Action(N_("Take my seat back"), ("back",), Place.NEXT)
        return
    yield from _about_passing(seen, seat)
    yield from about_being_ready(seen, seat)
    yield from _playing_on_without(seen, seat)
    has_played = any(seat in game.seats for game in view.games)
    has_a_form = any(it.verb == "result" and not it.closed for it in seen.written_out)
    if view.box and has_played and not (view.game_of(seat) or has_a_form):
        # With no game to play, a result can only be a second entry, which the table then asks about.
        form = own_result_form(seat, view.names, view.games, int(not seat), chosen=False)
        yield form._replace(heading=N_("Is a score of yours wrong?"), main=False)
    yield from _at_the_tables_pace(seen, seen.written_out)


def hosts_actions(seen: Snapshot) -> Iterator[Action]:
    view = seen.view
    yield from _at_the_tables_pace(seen, seen.written_out)
    for seat in seen.due:
        label = Sentence(N_("Ready for {gm}"), gm=seat)
        yield Action(label, _ready(seat, view), Place.NEXT, (seat,), main=False)
    decision = seen.hosts_next
    if decision and seen.on_enter and seen.without_phones and not seen.rolls_itself(decision.game):
        yield Action(N_("Play on until someone has a choice"), ("play-on",), Place.NEXT)
    for seat in sorted(seen.claimed):
        yield Action(N_("Free the seat for another phone"), ("free", view.names[seat]), seats=(seat,))
    if seen.revision:
        for seat in view.people if view.rules.side_by_side else ():
            yield Action(N_("Undo their last move"), ("undo", view.names[seat]), seats=(seat,))
        yield Action(N_("Undo the last move"), ("undo",), Place.GAME)


def _at_the_tables_pace(seen: Snapshot, actions: Iterable[Action]) -> Iterator[Action]:
    """Ready takes the place of a game's start and ends a GM's dealing, and dice that roll need no button."""
    view = seen.view
    # At one keyboard nobody can be overtaken, so the league stays open for as long as the rules have it.
    has_closing_time = not view.box and (view.seat is not None or bool(seen.claimed))
    needless = ("roll",) if view.seat is None else ("roll", "abandon")
    for action in actions:
        game = view.game_of(action.seats[0]) if action.seats else None
        if action.verb == "game" and not view.box:
            if view.seat is None:
                yield action._replace(main=False)
            elif seen.unready.get((action.seats[0], action.seats[-1])) == ():
                yield action  # An undo can leave a game that waits for nobody.
        elif action.verb in needless and game and seen.rolls_itself(game.seats):
            continue
        elif is_a_dealing(action) and has_closing_time and action.seats[0] not in seen.due:
            yield action._replace(closed=action.closed or _dealing_is_over(view))
        else:
            yield action


def _dealing_is_over(view: View) -> Refusal:
    if view.phase is Phase.SEASON:
        why = N_("The league deals with a GM up to their Ready, and again when the next round is drawn.")
    else:
        why = N_("The league deals only with a GM who is still in the race, up to their Ready.")
    return Refusal("past-ready", why)


def _about_passing(seen: Snapshot, seat: Seat) -> Iterator[Action]:
    if seat in seen.passing:
        note = N_("You are passing until a card is played")
        yield Action(N_("Stop passing"), ("stop-passing",), Place.NEXT, note=note, main=False)
    elif any(it.kind is Kind.CARD and seat in it.seats for it in seen.awaited):
        yield Action(N_("Pass until a card is played"), ("wait",), Place.NEXT, main=False)


def about_being_ready(seen: Snapshot, seat: Seat) -> Iterator[Action]:
    view = seen.view
    is_too_late = not view.fixtures or any(stops_all_dealing(game.seats, view) for game in view.live)
    if seat in seen.due:
        note: Label = N_("to sit this one out")
        if game := seen.next_game_of(seat):
            note = Sentence(N_("to play {other}"), other=game[game[0] == seat])
        yield Action(Term("button", "Ready"), _ready(seat, view), Place.NEXT, note=note)
    elif seat in seen.ready and not is_too_late:
        yield Action(N_("I am not ready after all"), ("not-ready",), Place.NEXT, main=False)


def _playing_on_without(seen: Snapshot, seat: Seat) -> Iterator[Action]:
    for late, hold_up in seen.hold_ups.items():
        if hold_up.is_overdue and seat in hold_up.kept_waiting:
            label = Sentence(N_("Play on without {gm}"), gm=late)
            yield Action(label, ("without", seen.view.names[late]), Place.NEXT)


def _ready(seat: Seat, view: View) -> tuple[str, ...]:
    return "ready", view.names[seat], break_of(seat, view)
