import pytest

from blm.core.names import loose_key, name_key, valid_name
from blm.core.problems import BadInput


@pytest.mark.parametrize("name", ["[/b]", "A:fire:B", "<b>x</b>", "=1+1", "李雷", "D’Arcy", "x" * 40])
def test_a_name_stays_as_typed(name):
    assert valid_name(name) == name


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("x" * 41, "name-too-long"),
        ("  ", "name-empty"),
        ("\u200b", "name-empty"),
        ('A "B"', "name-has-symbols"),
        ("A\x1b[2J", "name-has-symbols"),
        ("A\nB", "name-has-symbols"),
        ("A\u202eB", "name-has-symbols"),
    ],
)
def test_what_is_not_a_name(name, code):
    with pytest.raises(BadInput, match=code):
        valid_name(name)


def test_case_never_tells_names_apart_and_accents_do():
    assert name_key(" ZOE\u0301  B") == name_key("Zoé b") != name_key("Zoe b")
    assert loose_key("Zoé") == loose_key("zoe")
