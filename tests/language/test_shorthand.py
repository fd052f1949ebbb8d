import pytest

from blm.boards.explain import explain
from blm.cli.shorthand.lines import Request, understand
from blm.core.problems import Unreadable
from blm.core.voice import Voice
from blm.night.moves import StartGame, write_move
from blm.table.roles import HOST
from tests.tables import table_of

NAMES = "Ann", "Bob", "Chloé", "Jean Luc", "Quinn", "R2D2", "7"
VOICE = Voice(names=NAMES)


def meaning(line, view=None):
    order = understand(line, view or table_of(*NAMES, box=True).view(), VOICE)
    return (
        " ".join([order.name, *order.words])
        if isinstance(order, Request)
        else write_move(order, NAMES.__getitem__)
    )


@pytest.mark.parametrize(
    "line",
    [
        "ann 7 bob 5",
        "Ann 7-5 Bob",
        "ANN 7 - 5 BOB",
        "ann 7–5 bob",
        "Ann 7, Bob 5",
        "ann 7:5 bob",
        "ann bob 7-5",
        "ann vs bob 7 5",
        "Ann beat Bob 7-5",
        "Ann beats Bob 5-7",
        "a 7 b 5",
        "a7 b5",
        "a7b5",
        "ann bat bob 7 a 5",
        "a7-5b",
        "res a 7 b 5",
    ],
)
def test_a_score_as_people_type_it(line):
    assert meaning(line) == "result Ann 7 Bob 5"


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("chloe 3 jean luc 10", 'result Chloé 3 "Jean Luc" 10'),
        ("r2d2 3 bob 1", "result R2D2 3 Bob 1"),
        ("result 7 3 Bob 1", "result 7 3 Bob 1"),
        ("23", "roll 2 3"),
        ("game a vs b", "game Ann Bob"),
        ("dr ann forward", "draft Ann F"),
        ("ann drafts f9r", "draft Ann F9r"),
        ("Jean Luc leaves", 'leave "Jean Luc"'),
        ("bob passes", "pass Bob"),
        ("play ann Great Save", "play Ann great-save"),
        ("play ann save", "play Ann great-save"),
        ("play ann bel arret", "play Ann great-save"),
        ("tr a card, f8 for b 300", "trade Ann card F8 for Bob 300k"),
        ("roster ann 9 10 8 10 9r 8 f7", "roster Ann G9 D10 D8 F10 F9r F8 F7"),
        ("join Mary Jo", 'join "Mary Jo"'),
        ("u", "undo"),
        ("st", "standings"),
        ("?", "help"),
        ("y", "accept"),
        ("no", "decline"),
        ("ann", "office Ann"),
        ("q", "quit"),
    ],
)
def test_shorthand(line, meant):
    assert meaning(line) == meant


@pytest.mark.parametrize(
    ("line", "meant"),
    [("bob breakaway", "play Bob breakaway"), ("b hat", "play Bob hat-trick"), ("ann -1", "play Ann -1")],
)
def test_with_the_box_a_name_and_a_card_are_enough(line, meant):
    table = table_of(*NAMES, box=True)
    table.submit(StartGame((0, 1)), HOST)
    assert meaning(line, table.view()) == meant


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("ann 7 bbo 5", "Did you mean “Bob”?"),
        ("q 7 bbo 5", "Did you mean “Bob”?"),
        ("reslt Ann 7 Bob 5", "Did you mean “result”?"),
        ("result Ann -3 Bob 5", "“-3” should be a whole number"),
        ("ann 7 bob -5", "Write it like this"),
        ("ann 7 bob", "Write it like this"),
        ("ann 7.5 bob 5", "Nobody"),
        ("play ann brakeaway", "Did you mean “breakaway”?"),
        ("play ann inj", "Injured defence, Injured forward or Injured goalie"),
        ("quit bob", "leave Dan"),
        ("ro", "roll or roster"),
    ],
)
def test_a_line_that_is_not_understood_says_why(line, reason):
    with pytest.raises(Unreadable) as caught:
        meaning(line)
    assert reason in explain(caught.value, VOICE)


def test_a_whole_name_is_not_taken_for_the_start_of_a_verb():
    view = table_of("Ann", "Bob").view()
    assert understand("ann", view, Voice("fr")) == Request("office", ["Ann"])
