from collections import Counter
from itertools import permutations

from blm.core.chance import Chance, digest

DIE = (1, 1, 2, 2, 3, 3)


def rolls(chance, seat, count=30):
    return [chance.roll(seat, DIE) for _ in range(count)]


def test_the_digest_is_blake2b_and_so_the_same_everywhere():
    assert digest("") == 0xE4A6A0577479B2B4


def test_the_seed_decides_the_dice():
    assert rolls(Chance("1"), 0) == rolls(Chance("1"), 0) != rolls(Chance("2"), 0)


def test_a_seats_dice_do_not_depend_on_what_else_was_drawn():
    busy = Chance("1")
    theirs = rolls(busy, 1)
    busy.pick("card", 0, "abc")
    assert rolls(busy, 0) == rolls(Chance("1"), 0) != theirs


def test_faces_and_lots_are_even():
    chance = Chance("even")
    assert all(1850 < count < 2150 for count in Counter(rolls(chance, 0, 6000)).values())
    lots = Counter(chance.lot([0, 1, 2]) for _ in range(3000))
    assert all(420 < lots[order] < 580 for order in permutations(range(3)))


def test_a_recorded_outcome_stands_unless_it_is_impossible():
    fresh = rolls(Chance("1"), 0, 4)
    chance = Chance("1")
    given = chance.begin({"die": [fresh[0] % 3 + 1, 7, "x"]})
    assert rolls(chance, 0, 4) == given["die"] == [fresh[0] % 3 + 1, *fresh[1:]]
