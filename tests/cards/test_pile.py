from blm.cards.deck import Pile
from blm.core.chance import Chance


def test_the_top_comes_first_and_what_went_under_last():
    pile = Pile(["c", "d"], on_top=["b", "a"])
    pile.put_under(["f", "e"])
    drawn = pile.draw(0, 9, Chance(""))
    assert (drawn[:2], sorted(drawn[2:4]), drawn[4:]) == (("b", "a"), ["c", "d"], ("f", "e"))
    assert pile.draw(0, 1, Chance("")) == ()


def test_a_shuffle_can_bring_any_card_to_the_top():
    def top(seed):
        pile = Pile(["b"], on_top=["a"], under=["c"])
        pile.shuffle()
        return pile.draw(0, 1, Chance(str(seed)))[0]

    assert set(map(top, range(30))) == {"a", "b", "c"}


def test_a_recorded_card_is_drawn_from_wherever_it_lies():
    pile, chance = Pile(["b"], on_top=["a"], under=["c"]), Chance("")
    chance.begin({"card": ["c", "b", "gone"]})
    assert pile.draw(0, 3, chance) == ("c", "b", "a")
