"""The exact odds, against rolling every face of the real game."""

from collections import Counter
from fractions import Fraction
from itertools import product
from math import prod

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from blm.core.players import read_player
from blm.core.rules import Rules, Stage
from blm.files.decks import built_in_deck, deck_from
from blm.game.game import face_off
from blm.game.goals import sources
from blm.game.odds import outlook, win_chance
from tests.cards.decks import COMPOSED, any_deck

DECK = built_in_deck()
PAR_TEAM = "G8 D8 D8 F9 F9 F8"
TEAMS = (PAR_TEAM, "G10 G6 D10 D9r D7 F10 F9r F8", "G9r D9 D8r F10 F9 F7 F7", "D6 F6")


def start(home=PAR_TEAM, away=PAR_TEAM, stage=Stage.FINAL, **rules):
    rosters = [tuple(map(read_player, team.split())) for team in (home, away)]
    return face_off(Rules(**rules), stage, (0, 1), rosters)


def rolls(game):
    """Every way that the dice can fall, with a second die for each side that throws one."""
    faces, throwers = Counter(game.matchup.die), []
    game.after_throw(lambda seat, die: throwers.append(seat) or die[0])
    outcomes, odds = {}, Counter()
    for thrown in product(faces, repeat=len(throwers)):
        dice = iter(thrown)
        after = game.after_throw(lambda seat, die, dice=dice: next(dice))
        outcomes[after.score] = after
        odds[after.score] += Fraction(prod(faces[it] for it in thrown), faces.total() ** len(thrown))
    return [(after, odds[score]) for score, after in outcomes.items()]


def brute_chance(game):
    if game.is_over:
        return Fraction(game.score[0] > game.score[1])
    if not game.regulation_over:
        return sum(odds * brute_chance(after) for after, odds in rolls(game))
    # Overtime is rolled again until it is decided.
    decided = [(after, odds) for after, odds in rolls(game) if after.is_over]
    return sum(odds * brute_chance(after) for after, odds in decided) / sum(odds for _, odds in decided)


def brute_margin(game):
    if game.regulation_over:
        return game.score[0] - game.score[1]
    return sum(odds * brute_margin(after) for after, odds in rolls(game))


@st.composite
def positions(draw):
    die = draw(st.lists(st.integers(0, 9), min_size=2, max_size=6).filter(lambda it: len(set(it)) > 1))
    teams = draw(st.sampled_from(TEAMS)), draw(st.sampled_from(TEAMS))
    stage = draw(st.sampled_from([Stage.SEASON, Stage.FINAL]))
    game = start(*teams, stage, die=tuple(die), season_cards=True, season_plus50=draw(st.booleans()))
    # Brute force over three periods is quick only with a few different faces.
    scored = draw(st.integers(0 if len(set(die)) < 4 else 1, 2))
    deck = draw(st.just(DECK) | (st.just(COMPOSED) | any_deck).map(deck_from))
    for period in range(scored + 1):
        game = game.after_adjusting(draw(st.integers(0, 1)), draw(st.sampled_from([0, 0, -3, 2])))
        for card in draw(st.lists(st.sampled_from(list(deck)), max_size=6)):
            if game.window.allows(card):
                game = game.after_play(card)
        if period < scored:
            game = game.after_roll((draw(st.sampled_from(die)), draw(st.sampled_from(die))))
    return game


@settings(max_examples=200)
@given(positions())
def test_any_position_agrees_with_brute_force(game):
    assert win_chance(game) == pytest.approx(float(brute_chance(game)), abs=1e-12)
    assert outlook(game).margin == pytest.approx(float(brute_margin(game)), abs=1e-9)


@settings(max_examples=100)
@given(positions())
def test_the_steps_of_any_period_add_up_with_no_rest_but_the_floor(game):
    for period in game.after_roll((1, 2)).periods:
        for side, goals in enumerate(period.goals):
            steps = [it.goals for it in sources(period, side) if it.origin != "floor"]
            assert max(0, sum(steps)) == sum(it.goals for it in sources(period, side)) == goals


def test_a_reroll_in_the_last_period_of_a_level_game():
    # The higher of two dice is 1, 2 or 3 in one, three and five ways out of nine.
    game = start().after_roll((1, 1)).after_roll((1, 1)).after_play(deck_from(COMPOSED)["second-try"])
    assert win_chance(game) == pytest.approx((1 * 1 + 3 * 3 + 5 * 5) / 54)


@pytest.mark.parametrize("card", [card.id for card in DECK if card.id not in DECK.saves])
def test_each_card_counts_while_pending_and_once_scored(card):
    before = start(TEAMS[1], TEAMS[1]).after_roll((1, 2))
    pending = before.after_play(DECK[card])
    assert win_chance(pending) > win_chance(before)
    for game in (pending, pending.after_roll((2, 2))):
        assert win_chance(game) == pytest.approx(float(brute_chance(game)))


def test_a_saved_card_counts_for_nothing():
    assert win_chance(start().after_play(DECK["hat-trick"]).after_play(DECK["great-save"])) == 0.5


def test_one_goal_up_before_the_last_period():
    # Of nine rolls, six keep the lead, and two tie it for an even overtime.
    assert win_chance(start().after_roll((2, 1)).after_roll((1, 1))) == pytest.approx(7 / 9)


def test_power_counts_only_where_plus_50_does():
    assert win_chance(start(TEAMS[1], stage=Stage.SEASON)) == 0.5
    assert win_chance(start(TEAMS[1], stage=Stage.SEASON, season_plus50=True)) > 0.99


def test_overtime_is_even_until_it_is_decided():
    game = start().after_roll((1, 1)).after_roll((2, 2)).after_roll((3, 3))
    assert win_chance(game) == win_chance(game.after_roll((2, 2))) == 0.5
    assert (win_chance(game.after_roll((3, 1))), win_chance(game.after_roll((1, 3)))) == (1, 0)
