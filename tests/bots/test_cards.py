"""How each bot plays a card window."""

import gc
from collections import Counter
from random import Random

import pytest

from blm.bots import card_search
from blm.bots.bot import LADDER
from blm.bots.card_play import all_in, choose
from blm.bots.card_reading import Guess
from blm.bots.card_values import Meter, Node
from blm.core.chance import digest
from blm.core.rules import Mode
from blm.core.seats import GM, Level
from blm.files.decks import built_in_deck, deck_table
from blm.files.rulesets import ruleset_from
from blm.game.turns import CardPlayed
from blm.night.night import Night
from blm.night.setup import Setup
from blm.table.autoplay import Autoplay
from tests.bots.positions import ANN, BOB, choice, final, league, played, quiet_period
from tests.cards.decks import COMPOSED, card

THINKERS = [Level.STEADY, Level.EXPERT]
TO_THE_THIRD = quiet_period(2, 2) * 2
BIG_DECK = {
    f"{kind}-{number}": {"effect": kind, "amount": number % 9 + 1, "copies": 1}
    for kind in ("goals", "block", "momentum", "extra-die", "comeback", "power")
    for number in range(80)
} | {"stop": {"effect": "save", "copies": 15}, "wall": {"effect": "shutout", "copies": 5}}
ODD_DECKS = {
    "no saves": {"shot": {"effect": "goals", "amount": 1, "copies": 14}},
    "only saves": {"stop": {"effect": "save", "copies": 14}},
    "only shutouts": {"wall": {"effect": "shutout", "copies": 14}},
    "only injuries": {"hit": {"effect": "injury", "position": "G", "copies": 14}},
    "500 cards": BIG_DECK,
    "composed cards": COMPOSED,
    "only draws": {"call-up": card("draw 9", copies=14)},
    "only manual cards": {"brawl": card("manual Roll again.", copies=14)},
    "a card left out of leagues": {
        "shot": {"effect": "goals", "amount": 9, "copies": 14},
        "rare": {"effect": "per-rookie", "amount": 9, "copies": 3, "league_copies": 0},
    },
}


def test_random_picks_evenly_among_passing_and_distinct_playable_cards():
    night = final("power-play power-play power-play breakaway great-save", "shutout")
    picks = Counter(choice(Level.RANDOM, night, digest(str(number))) for number in range(3000))
    assert set(picks) == {"pass Ann", "play Ann power-play", "play Ann breakaway"}
    assert all(900 < count < 1100 for count in picks.values())


@pytest.mark.parametrize(
    ("hand", "moves", "expected"),
    [
        ("great-save", "pass Ann; play Bob hat-trick", "play Ann great-save"),
        ("great-save", "pass Ann; play Bob power-play", "pass Ann"),
        ("great-save", TO_THE_THIRD + "pass Ann; play Bob power-play", "play Ann great-save"),
        ("breakaway", "pass Ann; play Bob shutout", "pass Ann"),
        ("comeback", "", "pass Ann"),
        ("comeback", quiet_period(1, 3), "play Ann comeback"),
        ("shutout", "", "pass Ann"),
        ("shutout", "pass Ann; play Bob hat-trick", "play Ann shutout"),
        ("shutout", TO_THE_THIRD, "play Ann shutout"),
        ("power-play momentum", "", "play Ann momentum"),
        ("star-power", "", "pass Ann"),
        ("breakaway breakaway", "play Ann breakaway; pass Bob", "pass Ann"),
        ("breakaway breakaway", TO_THE_THIRD + "play Ann breakaway; pass Bob", "play Ann breakaway"),
    ],
)
def test_steady_s_rules_of_thumb(hand, moves, expected):
    assert choice(Level.STEADY, final(hand, "hat-trick power-play shutout", moves)) == expected


@pytest.mark.parametrize(
    ("hand", "moves", "expected"),
    [
        ("rally", "", "pass Ann"),
        ("rally", quiet_period(1, 3), "play Ann rally"),
        ("rally opener", "", "play Ann opener"),
        ("trap", quiet_period(3, 1), "play Ann trap"),
        ("empty-net", quiet_period(2, 2), "pass Ann"),
        ("empty-net", TO_THE_THIRD, "play Ann empty-net"),
        ("road-trip wall brawl", TO_THE_THIRD, "pass Ann"),
        ("second-try", "", "play Ann second-try"),
        ("call-up", "", "play Ann call-up"),
        ("call-up", TO_THE_THIRD, "pass Ann"),
        ("glove review", "pass Ann; play Bob blast", "play Ann review"),
        ("glove counter", "pass Ann; play Bob blast", "play Ann glove"),
        ("glove review", "pass Ann; play Bob call-up", "play Ann glove"),
    ],
)
def test_steady_with_composed_cards(hand, moves, expected):
    assert choice(Level.STEADY, final(hand, "blast call-up shot shot", moves, deck=COMPOSED)) == expected


def test_the_expert_counts_on_what_it_will_draw_and_makes_no_feint_with_a_manual_card():
    assert choice(Level.EXPERT, final("call-up", "", quiet_period(2, 2), deck=COMPOSED)) == "play Ann call-up"
    night = final("brawl blast", "glove", TO_THE_THIRD, deck=COMPOSED)
    assert choice(Level.EXPERT, night) == "play Ann blast"


@pytest.mark.parametrize("level", THINKERS)
def test_a_card_is_spent_if_it_would_be_gathered_and_kept_if_hands_must_last(level):
    nearly_won = quiet_period(3, 1) + quiet_period(2, 2)
    assert choice(level, final("power-play", "", nearly_won)) == "play Ann power-play"
    assert choice(level, final("power-play", "", nearly_won, keep_hands=True)) == "pass Ann"
    last_game = final("power-play", "", nearly_won, keep_hands=True, series_wins=1)
    assert choice(level, last_game) == "play Ann power-play"


def test_the_expert_sees_past_the_rule_of_thumb():
    # Bob can hold nothing but saves, and one only: the small card draws it, and the big one stands.
    deck = {
        "small": {"effect": "goals", "amount": 1, "copies": 1},
        "big": {"effect": "goals", "amount": 3, "copies": 1},
        "stop": {"effect": "save", "copies": 12},
    }
    night = final("small big", "stop", TO_THE_THIRD, deck=deck)
    assert choice(Level.STEADY, night) == "play Ann big"
    assert choice(Level.EXPERT, night) == "play Ann small"


@pytest.mark.parametrize("level", list(Level))
@pytest.mark.parametrize("moves", ["", quiet_period(1, 2), TO_THE_THIRD + "pass Ann; play Bob power-play"])
def test_a_bot_never_peeks(level, moves):
    ours = "great-save breakaway shutout momentum comeback"
    theirs = (
        "great-save great-save shutout",
        "hat-trick pep-talk comeback",
        "penalty-kill momentum breakaway",
    )
    nights = [final(ours, f"power-play {hand}", moves, seed=seed) for seed, hand in enumerate(theirs)]
    assert len({night.view(BOB).hand for night in nights}) == len(nights)
    assert len({choice(level, night, seed=7) for night in nights}) == 1


def supposed_hands(night):
    view = night.view(ANN)
    guess = Guess(view, view.game, all_in(view), Meter(), Random(0))
    return [[card.id for card in guess.hand()] for _ in range(400)]


def test_supposed_hands_hold_only_cards_that_have_not_been_seen():
    night = final("shutout shutout", "hat-trick comeback pep-talk", "pass Ann; play Bob hat-trick")
    hands = supposed_hands(night)
    assert {len(hand) for hand in hands} == {2}
    seen = {card for hand in hands for card in hand}
    assert len(seen) > 10
    assert not seen & {"shutout", "hat-trick"}


def test_a_card_that_would_have_been_played_is_supposed_less_often():
    def momentum(moves):
        return sum("momentum" in hand for hand in supposed_hands(final("shutout", "comeback " * 2, moves)))

    assert momentum(TO_THE_THIRD) < momentum("") / 3


def test_a_big_card_that_was_let_stand_tells_of_no_save():
    def saves(card):
        hands = supposed_hands(final(f"{card} shutout", "comeback " * 2, f"play Ann {card}; pass Bob"))
        return sum("great-save" in hand for hand in hands)

    assert saves("hat-trick") < saves("power-play") / 3


def test_a_hand_is_read_as_a_whole():
    # Bob let the first period go. He would have played a breakaway there, unless he was lying low.
    hands = supposed_hands(final("shutout", "comeback breakaway power-play", quiet_period(2, 2)))
    with_goals = [hand for hand in hands if {"breakaway", "power-play"} & set(hand)]
    assert len(with_goals) > len(hands) / 4
    assert sum("comeback" in hand for hand in with_goals) > 0.8 * len(with_goals)


def test_the_expert_keeps_its_shutout_while_more_cards_may_come():
    def by_rule(level, bobs):
        night = final("shutout", f"hat-trick {bobs}", quiet_period(2, 2) + "pass Ann; play Bob hat-trick")
        view = night.view(ANN)
        tactics = LADDER[level].tactics(view, view.game)
        return bool(choose(Node(view.game), [view.deck["shutout"]], view.cards[BOB], tactics))

    assert by_rule(Level.STEADY, "power-play " * 4) and by_rule(Level.EXPERT, "")
    assert not by_rule(Level.EXPERT, "power-play " * 4)


@pytest.mark.parametrize("hand_size", [7, 60])
@pytest.mark.parametrize("die", [[1, 2, 3], [face % 10 for face in range(100)]], ids=["3 faces", "100 faces"])
def test_the_expert_stops_at_its_measure_of_work(hand_size, die):
    cards = list(BIG_DECK)
    Random(0).shuffle(cards)
    night = final(" ".join(cards[:hand_size]), " ".join(cards[-hand_size:]), deck=BIG_DECK, die=die)
    view = night.view(ANN)
    search = card_search.Search(view, view.game, all_in(view), Random(0))
    search.improve_on(None)
    assert card_search.WORK <= search.meter.work < 1.2 * card_search.WORK


def test_a_large_hand_whose_best_cards_are_all_unplayable_is_passed():
    deck = {
        "idle": {"effect": "comeback", "amount": 1, "copies": 1},
        "shot": {"effect": "goals", "amount": 3, "copies": 2},
        "stop": {"effect": "save", "copies": 12},
    }
    assert choice(Level.EXPERT, final("idle" + " stop" * 12, "shot", deck=deck)) == "pass Ann"


def test_the_expert_leaves_the_garbage_collector_on(hasty):
    choice(Level.EXPERT, final("breakaway", "shutout"))
    assert gc.isenabled()


@pytest.mark.parametrize("level", THINKERS)
def test_cards_are_read_by_their_effects_and_not_their_names(level):
    table = deck_table(built_in_deck())
    table["hat-trick"], table["great-save"] = table["great-save"], table["hat-trick"]
    night = final("hat-trick", "great-save", TO_THE_THIRD + "pass Ann; play Bob great-save", deck=table)
    assert choice(level, night) == "play Ann hat-trick"


@pytest.mark.parametrize("name", ODD_DECKS)
@pytest.mark.parametrize("mode", list(Mode))
def test_every_bot_finishes_a_night_with_an_odd_deck(name, mode, hasty):
    levels = list(Level) if mode is Mode.LEAGUE else THINKERS
    rules = {"deck": ODD_DECKS[name], "wins": 3, "series_wins": 2, "season_cards": True, "die": [0, 0, 9]}
    pilot = Autoplay(Night(Setup(mode, tuple(GM(str(it), it) for it in levels), ruleset_from(rules))))
    pilot.carry_on()
    assert pilot.night.view().champion is not None
    if name == "only saves":
        assert not any(isinstance(event, CardPlayed) for event in pilot.events)


def test_a_season_card_is_kept_until_it_can_turn_a_game():
    night = league("", "", hands={ANN: "hat-trick"}, season_cards=True)
    assert choice(Level.STEADY, played(night, "game Ann Bob")) == "pass Ann"
    played(night, quiet_period(1, 2) + quiet_period(2, 2))
    assert choice(Level.STEADY, night) == "play Ann hat-trick"


@pytest.mark.parametrize("level", list(Level))
def test_a_bot_keeps_no_state(level, hasty):
    view = final("great-save breakaway shutout momentum", "hat-trick comeback").view(ANN)
    first = [LADDER[level].move(view, seed) for seed in range(6)]
    assert [LADDER[level].move(view, seed) for seed in reversed(range(6))] == first[::-1]
