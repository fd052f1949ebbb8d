"""What holds on any night, under any flags, whatever is tried. It looks behind the views to see."""

from collections import Counter
from dataclasses import replace
from itertools import chain, permutations
from random import Random

import pytest
from hypothesis import HealthCheck, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from blm.boards.explain import explain
from blm.cards.actions import Block, Draw, Goals, NamedInjury, Save
from blm.cards.deck import FACE_DOWN
from blm.core.players import Position
from blm.core.problems import Refusal
from blm.core.seats import Level
from blm.core.voice import Voice
from blm.files.players import roster_from
from blm.game.turns import CardsDrawn
from blm.night import moves as m
from blm.night.agenda import Kind
from blm.night.host_rulings import Unit
from blm.night.night import Night
from blm.night.state import Phase
from blm.night.view import view_of
from blm.season.house_rules import Consoled, IncomePaid
from blm.season.season import SeasonEnded
from tests.cards.decks import any_deck
from tests.night.script import league, views
from tests.tables import example_of

ROSTER = roster_from("G9 D10 D8r F10 F9r F8 F7")
SMALL_DECK = {
    "slap-shot": {"effect": "goals", "amount": 4, "copies": 5},
    "glove": {"effect": "save", "copies": 3},
    "post": {"effect": "save", "copies": 3},
    "hit": {"effect": "injury", "position": "D", "copies": 3},
}
FEW_PLAYERS = ["G6", "G10r", "D7", "D7", "D8", "D9:Moose", "F6", "F7", "F8", "F9", "F10", "F10r", "F10r"]
SWITCHES = ("season_cards", "season_plus50", "four_team", "semi_cards", "keep_hands", "side_by_side")
MANAGER = {"preset": "manager"}
HOUSE_NUMBERS = {"hand": 3, "redeal": [0, 9], "handover": [4, 0], "deadline": 2, "loss_cards": 3}
HOUSE_NUMBERS |= {"loss_pay": 300, "income": 50, "money": 0, "draft_price": 100, "buyout_price": 0}
HOUSE_NUMBERS |= {"odds": False}
RULE_CHANGES = [
    *(("wins", count) for count in (1, 2, 3, 4)),
    *((flag, count) for flag in ("series_wins", "semi_wins") for count in (1, 2, 4)),
    *((flag, value) for flag in ("four_team", "side_by_side") for value in (True, False)),
    *(("die", faces) for faces in ((0, 5), (1, 2, 3), (2, 2))),
    ("box", "true"),
]


def any_flags(luck):
    return {switch: luck.random() < 0.6 for switch in SWITCHES} | {
        "wins": luck.choice([2, 3, 3, 3, 5]),
        "series_wins": luck.randint(1, 4),
        "semi_wins": luck.randint(1, 4),
        "tiebreak_goals": luck.choice(["season", "head-to-head"]),
        "die": luck.choice([[1, 1, 2, 2, 3, 3], [0, 1], [0, 4, 9]]),
        **luck.choice([{}, {}, MANAGER, HOUSE_NUMBERS]),
        **luck.choice([{}, {}, {"deck": SMALL_DECK}, {"players": FEW_PLAYERS}]),
    }


def any_move(night, luck):
    """A move of any kind, near enough to the night to be allowed now and then."""
    room = night.view()
    seats = range(len(room.gms))
    likely = luck.choice(room.live).seats if room.live and luck.random() < 0.6 else room.places.tied or seats
    one, other = luck.sample(likely, 2) if luck.random() < 0.8 else luck.choices(seats, k=2)

    def player(seat):
        return luck.choice(room.gms[seat].roster + ROSTER[:1])

    def card(seat):
        return luck.choice([*night.view(seat).hand, luck.choice([*room.deck.ids, FACE_DOWN, "no-such-card"])])

    def goods(seat):
        cards, players = (
            tuple(draw(seat) for _ in range(luck.choice([0, 0, 0, 1, 1, 2]))) for draw in (card, player)
        )
        return m.Goods(seat, cards, players, luck.choice([0, 0, 300, 2500]))

    name = luck.choice(["GM0", "gm1", "Mary Jo", "for", "7", "F8", "Zoé"])
    return luck.choice(
        [
            m.Result((one, other), (luck.choice([0, 5, 99]), luck.choice([4, 5, 100]))),
            m.StartGame((one, other)),
            m.Play(one, card(one)),
            m.PlayUnlisted(one, "", luck.choice([Goals(2), Block(1), NamedInjury(player(other))])),
            m.PlayUnlisted(
                one, luck.choice(["Icing", "card", "5 on 3"]), luck.choice([None, Draw(1), Save()])
            ),
            m.Pass(one),
            m.Roll(luck.choice([None, (luck.randint(0, 4), luck.choice(room.rules.die))])),
            m.Roll(luck.choice([None, (room.rules.die[0],) * 2]), one),
            m.Abandon(one) if luck.random() < 0.3 else m.StartGame((one, other)),
            m.Trade(goods(one), goods(other)),
            m.Trade(goods(one), m.Goods(other)),
            m.Trade(*(m.Goods(seat, night.view(seat).hand[:1], money=100) for seat in (one, other))),
            m.Draft(one, luck.choice([*Position, player(other)])),
            m.Buyout(one, player(one)),
            m.Reopen(one),
            m.Spend(one, luck.choice([None, player(one)])),
            m.SetRoster(one, ROSTER * luck.randint(1, 2)),
            m.Join(name),
            m.Leave(one) if luck.random() < 0.3 else m.Pass(other),
            m.Rename(one, name),
            m.HandSeat(one, luck.choice([None, *Level])),
            m.Rejoin(luck.choice([seat for seat in seats if room.gms[seat].left] or [one])),
            m.Totals((one, other), (luck.choice([0, 3, 100]), luck.choice([0, 3]))),
            m.Adjust(one, luck.choice([-3, -1, 0, 1, 2, 40, 3000]), luck.choice(list(Unit))),
            m.ChangeRule(*luck.choice(RULE_CHANGES)),
        ]
    )


FREE_TERMS = ("trade", "join", "rename")
"""An example may name money that is not there, or a name that is taken."""


def next_move(night, luck, *, quickly):
    """A move that brings the Cup nearer, found from the agenda."""
    room = night.view()
    decision = luck.choice(
        [it for it in night.awaited() if not (quickly and room.live and it.kind is Kind.GAME)]
    )
    if decision.kind is not Kind.GAME:
        open_now = [it for it in night.actions(decision.seats[0]) if not it.closed]
        own = [it for it in open_now if it.place in ("next", "hand")]
        move = example_of(luck.choice([it for it in own if it.main or it.verb == "pass"]), room)
        return (
            replace(move, dice=tuple(luck.choices(room.rules.die, k=2)))
            if getattr(move, "dice", None)
            else move
        )
    seats = decision.game or tuple(luck.sample(decision.seats, 2))
    if quickly and room.phase is Phase.SEASON and night.setup.seed % 3:
        # Seat 0 runs away with it, and otherwise whoever is behind wins: this breeds ties.
        ranked = sorted(seats, key=lambda seat: (seat > 0, room.standings.records[seat].wins))
        return m.Result(tuple(ranked), (5, 4))
    if quickly:
        return m.Result(seats, luck.choice([(5, 4), (4, 5)]))
    refused = answer(night.check, m.StartGame(seats))
    return m.SetRoster(refused[1]["gm"], ROSTER) if refused else m.StartGame(seats)


def answer(ask, move):
    try:
        return ask(move)
    except Refusal as refusal:
        return refusal.code, refusal.facts


def everything(night):
    state = night._state.copy()
    state.components.chance = state.components.chance._counts
    return {"state": state, "log": [entry[1:] for entry in night.log]}


def with_other_secrets(night, known):
    """The same night but for every card in the pile and in the hands of seats that are not `known`."""
    ids = night.setup.ruleset.deck.ids
    instead = dict(zip(ids, ids[1:] + ids[:1], strict=True)) | {FACE_DOWN: FACE_DOWN}

    def swapped(hands):
        return {
            seat: hand if seat in known else tuple(map(instead.get, hand)) for seat, hand in hands.items()
        }

    twin = night.copy()
    state = twin._state
    components, pile = state.components, state.components.pile
    components.hands = list(swapped(dict(enumerate(components.hands))).values())
    state.rink.opening_hands = swapped(state.rink.opening_hands)
    for part in (pile.on_top, pile.shuffled, pile.under):
        part[:] = map(instead.get, part)
    return twin


def hands_used_by(move):
    match move:
        case m.Trade():
            return move.seats
        case m.Play(seat):
            return (seat,)
    return ()


class AnyNight(RuleBasedStateMachine):
    def __init__(self, mode, box, met):
        super().__init__()
        self.mode, self.box, self.met = mode, box, met
        self.night = None

    @initialize(seed=st.integers(), deck=any_deck)
    def sit_down(self, seed, deck):
        luck = Random(seed)
        flags = any_flags(luck) | luck.choice([{}, {"deck": deck}])
        count = 2 if self.mode == "finals" else max(luck.choice([2, 3, 4, 5, 6, 12]), 4 * flags["four_team"])
        gms = " ".join(f"GM{seat}" for seat in range(count))
        self.night = league(gms, mode=self.mode, seed=seed, box=self.box, **flags)
        if not self.box and luck.random() < 0.5:  # So that there are secrets from the first move.
            setup = self.night.setup
            top, *cards = luck.sample(setup.ruleset.deck.stock(setup.mode), 14)
            hands = {seat: tuple(cards[seat::count]) for seat in range(count)}
            self.night = Night(replace(setup, pile=(top,), hands=hands))

    @property
    def phase(self):
        return self.night.view().phase

    def attempt(self, move):
        night, phase, before = self.night, self.phase, everything(self.night)
        assert night.read(night.write(move)) == move
        if isinstance(move, m.Trade):
            twin = with_other_secrets(night, known=move.seats[:1])
            assert answer(twin.check_offer, move) == answer(night.check_offer, move)
        twin = with_other_secrets(night, known=hands_used_by(move))
        try:
            events = night.apply(move)
        except Refusal as refusal:
            assert everything(night) == before
            assert answer(twin.apply, move) == (refusal.code, refusal.facts)
            assert explain(refusal, Voice(names=night.names))
            self.met.add("refusal")
            return False
        assert (twin.apply(move), twin.view()) == (events, night.view())

        after = everything(night)
        night.rewind(len(night.log) - 1)
        assert everything(night) == before
        if isinstance(move, m.Trade):
            for told in (events[0].trade, move.public()):
                assert {*told.first.cards, *told.second.cards} <= {FACE_DOWN}
        assert (night.apply(move), everything(night)) == (events, after)

        assert night.view() == view_of(night._state, None)
        self.cards_are_conserved()
        self.nobody_is_in_two_games_and_a_decider_is_played_alone()
        self.met.update([type(move), (phase, type(move)), *map(type, events)])
        if isinstance(move, m.Draft) and night.view().prospects:
            self.met.add("prospect")
        return True

    @rule(stirring=st.integers(), moves=st.sampled_from([12, 3, 30]))
    def play_on(self, stirring, moves):
        """Stray moves among good ones, up to the next phase. Ties are rare, so they are played in full."""
        luck, phase = Random(f"{stirring} {self.night.seed_for(0)}"), self.phase
        for _ in range(moves):
            for _ in range(2):
                self.attempt(any_move(self.night, luck))
            if self.phase is not phase or phase is Phase.OVER:
                break
            quickly = phase is not Phase.TIEBREAK and luck.random() < (0.9 if phase is Phase.SEASON else 0.5)
            assert self.attempt(next_move(self.night, luck, quickly=quickly))

    @precondition(lambda self: self.night.log)
    @rule(count=st.sampled_from([1, 2, 3, 20]))
    def take_back(self, count):
        self.night.rewind(max(0, len(self.night.log) - count))

    @invariant()
    def cards_are_conserved(self):
        state = self.night._state
        stock = state.components.deck.stock(state.rink.mode)
        played = [it.card.id for game in state.rink.live.values() for it in game.played]
        found = [*state.components.pile, *(card for hand in state.components.hands for card in hand)]
        if self.box:
            assert found == [FACE_DOWN] * (len(stock) - len(played))
        else:
            assert sorted(found + played) == sorted(stock)

    @invariant()
    def nobody_has_more_or_less_than_they_may(self):
        room = self.night.view()
        assert len(room.seated) <= 12
        for gm, cards in zip(room.gms, room.cards, strict=True):
            assert gm.money >= 0
            assert len(gm.roster) <= 12
            assert not (gm.left and cards)

    @invariant()
    def no_view_holds_another_seats_secret(self):
        for view in views(self.night):
            assert with_other_secrets(self.night, known=[view.seat]).view(view.seat) == view

    @invariant()
    def options_are_what_the_checks_allow(self):
        room, *seats = views(self.night)

        def allowed(moves):
            return {move for move in moves if answer(self.night.check, move) is None}

        for view in seats:
            seat = view.seat
            expected = allowed(
                [
                    m.Pass(seat),
                    *(m.Play(seat, card) for card in room.deck.ids),
                    *(m.Draft(seat, pick) for pick in (room.prospects[seat] if room.prospects else Position)),
                    *(m.Buyout(seat, player) for player in room.gms[seat].roster),
                    *(m.Spend(seat, player) for player in (None, *room.gms[seat].roster)),
                    *(
                        [m.Roll(None, seat if room.rules.side_by_side else None)]
                        if room.game_of(seat)
                        else []
                    ),
                    *([] if room.live else [m.Roll()]),
                ]
            )
            # Where games are proposed, only those are listed; a season lists its next.
            proposed = room.upcoming
            if not room.rules.side_by_side:
                assert proposed == (room.fixtures[:1] if room.phase is Phase.SEASON else room.fixtures)
            free = self.box and not proposed and not room.bracket.seeds
            games = [pair for pair in permutations(room.seated, 2) if pair[0] == seat] if free else proposed
            expected |= allowed(m.StartGame(pair) for pair in games if seat in pair)
            assert Counter(self.night.options(seat)) == Counter(expected)
            assert view.options == (self.night.options(seat) if view.turn == seat else ())

    @invariant()
    def nobody_is_in_two_games_and_a_decider_is_played_alone(self):
        room = self.night.view()
        playing = [seat for game in room.live for seat in game.seats]
        assert len(playing) == len(set(playing))
        if len(room.live) > 1:
            self.met.add((room.phase, "side by side"))
            assert room.rules.side_by_side
            assert self.box or set(playing).isdisjoint(room.can_end_season)

    @invariant()
    def every_move_on_the_agenda_is_accepted_and_something_is_awaited(self):
        night = self.night
        assert bool(night.awaited()) == (self.phase is not Phase.OVER)
        for action in chain(*(night.actions(seat) for seat in (None, *night.view().seated[:4]))):
            if not action.closed and not (action.blanks and action.verb in FREE_TERMS):
                refused = answer(night.check, example_of(action, night.view()))
                # Whether a result has to wait depends on who won, which its form leaves blank.
                assert not refused or (action.verb, refused[0]) == ("result", "decider-waits"), action.words

    def teardown(self):
        if self.night is None:
            return
        night, luck = self.night, Random(0)
        for _ in range(1000):
            if self.phase is not Phase.OVER:
                night.apply(next_move(night, luck, quickly=True))
        assert night.view().champion in night.view().seated
        assert sum(isinstance(it, SeasonEnded) for it in night.history()) == (self.mode == "league")

        under_another_seed = Night(replace(night.setup, seed=-1), night.opening)
        under_another_seed.replay(night.log)
        assert everything(under_another_seed) == everything(night)


PLAYING = {"refusal", CardsDrawn, m.Result, m.StartGame, m.Pass, m.Roll, m.Rename, (Phase.FINAL, m.Play)}
PLAYING |= {m.Adjust, m.ChangeRule}
LEAGUE = {
    m.Rejoin,
    m.Trade,
    m.Draft,
    m.Buyout,
    m.Join,
    m.Leave,
    m.Abandon,
    (Phase.SEASON, "side by side"),
} | {(phase, move) for phase in (Phase.TIEBREAK, Phase.SEMIFINALS) for move in (m.StartGame, m.Roll)}
BOX = {m.Totals, m.PlayUnlisted, m.SetRoster}


@pytest.mark.parametrize(
    ("mode", "box", "nights", "must_meet"),
    [
        ("league", False, 30, PLAYING | LEAGUE | {m.HandSeat, Consoled, IncomePaid, "prospect"}),
        ("league", True, 30, PLAYING | LEAGUE | BOX),
        ("finals", False, 15, PLAYING | {m.HandSeat, (Phase.SETUP, m.Draft), (Phase.SETUP, m.Pass)}),
        ("finals", True, 15, PLAYING | BOX),
    ],
    ids=["league", "league with the box", "final", "final with the box"],
)
def test_any_night(mode, box, nights, must_meet):
    """Batch after batch, until the nights have been everywhere that they should."""
    met = set()
    effort = settings(max_examples=nights, stateful_step_count=14, suppress_health_check=list(HealthCheck))
    for batch in range(6):
        run_state_machine_as_test(seed(batch)(lambda: AnyNight(mode, box, met)), settings=effort)
        if must_meet <= met:
            break
    assert must_meet - met == set()
