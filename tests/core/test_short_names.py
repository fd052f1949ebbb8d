import pytest
from hypothesis import given
from hypothesis import strategies as st
from rich.cells import cell_len

from blm.core.names import name_key
from blm.core.short_names import short_names


@pytest.mark.parametrize(
    "expected",
    [
        {"Ann": "Ann", "Jean-François": "Jean-François", "Elizabeth Thompson": "Elizabeth T"},
        {"Charles de La Rochefoucauld": "Charles L", "Wolfeschlegelsteinhausen": "Wolfeschlege…"},
        {"Marie-Ève Tremblay-Gagnon": "Marie…Gagnon", "Marie-Ève Tremblay-Gauthier": "Mari…Gauthier"},
        {"Elizabeth Thompson": "Eliz…Thompson", "Elizabeth Tan": "Elizabeth Tan"},
        {"Elizabeth Thompson": "Eliz…Thompson", "Elizabeth T.": "Elizabeth T."},
        {"Featherstonehaugh": "Featherst… 1", "Featherstonehaughs": "Featherst… 2"},
    ],
)
def test_a_long_name_keeps_what_tells_it_from_the_others(expected):
    assert short_names(tuple(expected)) == tuple(expected.values())


WORDS = st.sampled_from(
    ["Marie-Ève", "Marie", "Tremblay", "Trembley", "T", "de", "1", "W" * 12, "王" * 8, "-"]
)
NAMES = st.lists(st.lists(WORDS, min_size=1, max_size=4).map(" ".join), max_size=12, unique=True)


@given(NAMES, st.integers(8, 20))
def test_every_name_fits_and_no_two_come_out_alike(names, room):
    shown = short_names(tuple(names), room)
    assert len(set(map(name_key, shown))) == len(names)
    assert all(0 < cell_len(it) <= room for it in shown)
