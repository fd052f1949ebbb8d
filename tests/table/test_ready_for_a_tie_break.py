"""Before a tie-break, only those who are still in the race are waited for."""

from blm.table.roles import ROOM
from tests.tables import make, table_of


def test_with_too_few_left_for_semi_finals_the_third_is_not_waited_for():
    table = table_of("Ann", "Bob", "Cy", "Dan", four_team=True, wins=2)
    make(table, "result Ann 3 Cy 1", "result Bob 3 Cy 1", "result Dan 3 Cy 1", "result Dan 3 Cy 1")
    make(table, "leave Dan")
    seen = table.snapshot(ROOM)
    assert seen.view.places.tied == seen.due == (0, 1)
