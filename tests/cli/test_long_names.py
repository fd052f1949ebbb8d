import pytest

from tests.process import blm

TWINS = "Marie-Ève Tremblay-Gagnon de la Chevrot", "Marie-Ève Tremblay-Gagnon de la Gauthier"


@pytest.mark.parametrize("columns", ["60", "80"])
def test_names_that_the_standings_have_no_room_for_are_shortened_and_not_alike(monkeypatch, columns):
    monkeypatch.setenv("COLUMNS", columns)
    shown = blm("league", *TWINS, "Bo", "--preset", "manager", input="standings\n").stdout
    assert "Marie…Chevrot" in shown and "Mari…Gauthier" in shown
