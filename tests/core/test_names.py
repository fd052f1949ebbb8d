import pytest

from blm.core.names import check_new_names, loose_key, name_key, valid_name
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


@pytest.mark.parametrize("twin", ["Ann\u200b", "A\u00adnn", "Ann\u3164", "ANN\ufe0f", "\u0410nn", "Ａnn"])
def test_a_new_name_may_not_look_like_another(twin):
    assert valid_name(twin)
    with pytest.raises(BadInput, match="name-looks-alike"):
        check_new_names(["Bob", twin], taken=["Ann"])


@pytest.mark.parametrize("blank", ["\u3164", "\u2800 \u2800", "\uffa0\u200b"])
def test_a_new_name_may_not_look_blank(blank):
    assert valid_name(blank)
    with pytest.raises(BadInput, match="name-empty"):
        check_new_names([blank])
