"""Rule 38, the table's own goals, and the account of how a period's goals were made."""

import pytest

from blm.cards.effects import effect_text
from blm.core.rules import Rules, Stage
from blm.core.voice import Voice
from blm.files.decks import built_in_deck, deck_from, deck_table
from blm.files.players import roster_from
from blm.game.game import face_off
from blm.game.goals import explain_period, sources
from blm.game.odds import win_chance
from tests.cards.decks import COMPOSED, card

MORE = {"ambush": card("injury F", "per-rookie 1"), "parry": card("save", "injury F", when="F10+")}
DECK = deck_from(deck_table(built_in_deck()) | COMPOSED | MORE)
ANN, BOB = 4, 2
VOICE = Voice(names={ANN: "Ann", BOB: "Bob"})


def start(home="G9 G6 D8 D8 F8 F8 F8", away="G8 D8 D8 F10 F8 F8 F7r"):
    return face_off(Rules(), Stage.FINAL, (ANN, BOB), (roster_from(home), roster_from(away)))


def laid(turns, game=None):
    game = game or start()
    for name in turns.split():
        assert name == "-" or game.window.allows(DECK[name])
        game = game.after_pass() if name == "-" else game.after_play(DECK[name])
    return game


@pytest.mark.parametrize(
    ("turns", "goals"),
    [
        ("wall", (2, 1)),
        ("- wall", (2, 2)),
        ("wall hit", (2, 1)),
        ("- hit wall", (2, 2)),
        ("- hit glove - wall", (2, 1)),
        ("ambush", (3, 2)),
        ("ambush glove", (2, 2)),
        ("- blast counter", (3, 2)),
        ("- blast counter glove", (2, 5)),
        ("- hit counter", (3, 2)),
        ("- hit - blast counter", (2, 5)),
        ("- hit - blast counter - glove", (2, 2)),
        ("blast counter", (5, 2)),
        ("ambush parry", (2, 2)),
    ],
)
def test_a_condition_is_judged_at_its_place_and_effects_stand_or_fall_together(turns, goals):
    assert laid(turns).after_roll((2, 2)).score == goals


def test_a_choosy_save_looks_only_at_the_last_card():
    assert laid("blast").window.allows(DECK["review"])
    assert not laid("blast - shot").window.allows(DECK["review"])


def test_any_number_of_rerolls_is_two_dice_and_the_kept_one_counts_again():
    throws = iter([(ANN, 1), (BOB, 2), (ANN, 3)])

    def throw(seat, die):
        thrower, face = next(throws)
        assert seat == thrower
        return face

    [period] = laid("second-try - second-try - odd-man-rush").after_throw(throw).periods
    assert (period.dice, period.dropped, period.goals) == ((3, 2), (1, None), (6, 2))
    assert explain_period(period, (ANN, BOB), VOICE)[0].startswith("Ann scores 6: rolled 1 and 3, Second try")


def test_only_cards_in_force_draw_or_wait_for_the_table():
    game = laid("call-up call-up glove brawl brawl glove - call-up")
    assert game.draws() == [(ANN, 2), (BOB, 2)]
    assert [it.side for it, _ in game.to_settle()] == [1]
    assert game.after_roll((1, 1)).draws() == game.after_roll((1, 1)).to_settle() == []


def test_adjusted_goals_take_no_turn_last_one_period_and_obey_rule_9():
    game = start().after_adjusting(BOB, 3).after_adjusting(BOB, -1).after_adjusting(ANN, -5)
    assert (game.turn, game.window.save_target()) == (ANN, None)
    assert win_chance(game) < win_chance(start())
    assert laid("shot -", game).after_roll((2, 2)).after_roll((1, 1)).score == (1, 5)
    assert laid("shutout", game).after_roll((2, 2)).score == (0, 0)


def test_totals_are_taken_whole_and_what_lasts_still_lasts():
    game = laid("momentum shutout").after_adjusting(ANN, 2).after_totals((7, 0))
    assert (game.score, game.periods[0].dice) == ((7, 0), None)
    assert game.after_roll((1, 1)).score == (9, 1)
    assert explain_period(game.periods[0], (ANN, BOB), VOICE) == []


def test_a_new_die_changes_the_odds_and_nothing_scored():
    game = start().after_roll((3, 1)).after_roll((3, 1))
    wider = game.with_die((0, 9))
    assert (win_chance(game), win_chance(wider), wider.periods) == (1, 0.75, game.periods)


def test_the_steps_of_a_period():
    game = laid("momentum").after_roll((1, 1)).after_adjusting(ANN, -1).after_adjusting(BOB, -4)
    [_, period] = laid("odd-man-rush shutout rally shot blast", game).after_roll((2, 1)).periods

    def steps(side):
        return [(it.played.card.id if it.played else it.origin, it.goals) for it in sources(period, side)]

    assert steps(0) == [
        ("die", 2),
        ("momentum", 1),
        ("odd-man-rush", 2),
        ("shutout", -7),
        ("rally", 0),
        ("blast", 3),
        ("adjusted", -1),
    ]
    assert steps(1) == [("die", 1), ("shot", 1), ("adjusted", -4), ("floor", 2)]
    assert "Rally (its condition is not met)" in explain_period(period, (ANN, BOB), VOICE)[0]


@pytest.mark.parametrize(
    ("name", "lang", "held", "on_the_table"),
    [
        (
            "rally",
            "en",
            "if you are trailing, +2 goals this period and 1 goal off the opponent this period",
            "if Ann is trailing, +2 goals this period and 1 goal off Bob this period",
        ),
        (
            "review",
            "en",
            "cancels the opponent's last card if it is Blast or Hit",
            "cancels Bob's last card if it is Blast or Hit",
        ),
        (
            "parry",
            "fr",
            "si vous avez un partant A10 ou mieux, annule la dernière carte de l'adversaire"
            " et le meilleur attaquant adverse quitte le match",
            "si Ann a un partant A10 ou mieux, annule la dernière carte jouée par Bob"
            " et Bob perd son meilleur attaquant pour le match",
        ),
    ],
)
def test_a_cards_text_comes_from_its_effects(name, lang, held, on_the_table):
    voice, effect = Voice(lang, VOICE.names), DECK[name].effect
    assert (effect_text(effect, voice), effect_text(effect, voice, (ANN, BOB))) == (held, on_the_table)


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_a_card_on_the_table_speaks_to_nobody_as_you(lang):
    texts = [effect_text(it.effect, Voice(lang, VOICE.names), (ANN, BOB)) for it in DECK]
    words = ("you", "opponent", "vous", "votre", "vos ", "advers")
    assert [text for text in texts if any(word in text for word in words)] == []
