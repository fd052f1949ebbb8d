"""The prompt finishes its sentences."""

from blm.cards.effects import effect_text
from blm.core.voice import Voice
from tests.cli.keyboard import Sitting
from tests.tables import make, table_of


def test_a_hand_is_read_whole_at_80_columns():
    cards = "comeback momentum rookie-mistake injured-defence star-power pep-talk odd-man-rush"
    table = table_of("Ann", "Bob*", hands={0: cards}, season_cards=True)
    make(table, "game Ann Bob")
    status = Sitting(table, rows=24).status
    assert all(effect_text(table.view().deck[it].effect, Voice()) in status for it in cards.split())
    assert "Total" in status  # The score keeps its place above.


def test_a_gm_who_can_buy_nothing_is_told_so():
    table = table_of("Sam", "Bob*", money=50, prospects=True)
    assert "Sam has 50k, and nothing to buy for now." in Sitting(table).status
