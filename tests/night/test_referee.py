import pytest

from blm.cards.deck import FACE_DOWN
from blm.core.problems import Refusal
from blm.files.players import roster_from
from blm.game.turns import PileEmpty
from blm.night.moves import Leave, Result
from blm.season.season import CardEarned, DeadlineFell
from tests.night.script import ANN, BOB, CY, EVEN, QUIET_PERIOD, final, league, only, play, refusal, wins

ONE_KIND = {"slap-shot": {"effect": "goals", "amount": 1, "copies": 14}}
TWELVE = " ".join(["F6"] * 12)
IN_A_GAME = "result Ann 5 Bob 4; game Ann Bob; "


@pytest.mark.parametrize(
    ("box", "moves", "code"),
    [
        (False, "result Ann 5 Bob 5", "no-draws"),
        (False, "result Ann 100 Bob 5", "bad-score"),
        (False, "result Ann 5 ann 4", "same-gm"),
        (False, "leave Cy; game Cy Ann", "has-left"),
        (False, "pass Ann", "no-game"),
        (False, "roll", "no-game"),
        (False, IN_A_GAME + "result Bob 5 Cy 4", "game-under-way"),
        (False, IN_A_GAME + "game Bob Cy", "game-under-way"),
        (False, IN_A_GAME + "buyout Cy F8", "game-under-way"),
        (False, IN_A_GAME + "trade Cy 1k for Bob", "game-under-way"),
        (False, IN_A_GAME + "roll", "window-open"),
        (False, IN_A_GAME + "pass Bob", "not-your-turn"),
        (False, IN_A_GAME + "pass Ann; pass Bob; pass Ann", "window-closed"),
        (False, IN_A_GAME + "pass Ann; pass Bob; roll 1 4", "not-a-face"),
        (False, IN_A_GAME + "pass Ann; play Bob shutout", "hand-empty"),
        (False, IN_A_GAME + "play Ann slap-shot", "unknown-card"),
        (False, IN_A_GAME + "play Ann +1", "box-only"),
        (False, "roster Ann G9", "box-only"),
        (False, "draft Ann F9", "draft-is-blind"),
        (False, "trade Ann for Bob", "empty-trade"),
        (False, "trade Ann F8 F8 F8 F8 for Bob", "player-not-held"),
        (False, "trade Ann for Bob 2601k", "cannot-afford"),
        (False, "result Ann 5 Bob 4; trade Ann card for Bob", "name-the-card"),
        (False, "leave Cy; join cy", "name-retired"),
        (False, "rename Cy bob", "name-taken"),
        (False, "human Cy", "seat-unchanged"),
        (True, "bot Cy", "box-has-no-bots"),
        (True, "draft Ann F", "name-the-draftee"),
        (True, "trade Ann card for Bob", "too-few-cards"),
        (True, "result Ann 5 Bob 4; trade Ann shutout for Bob", "box-trades-face-down"),
        (True, f"roster Ann {TWELVE} G9", "roster-full"),
        (True, f"roster Ann {TWELVE}; trade Ann F6 for Bob F8 F8", "roster-full"),
        (True, "join Dan; buyout Dan F8", "roster-needed"),
        (True, "join Dan; trade Ann F8 for Dan; game Dan Ann", "roster-needed"),
        (True, IN_A_GAME + "roster Cy G9", "game-under-way"),
        (True, IN_A_GAME + "play Ann great-save", "nothing-to-save"),
        (True, IN_A_GAME + "play Ann injure F9", "not-a-starter"),
        (True, IN_A_GAME + "pass Ann; pass Bob; roll", "box-rolls-its-own"),
    ],
)
def test_a_refusal_has_its_code_and_changes_nothing(box, moves, code):
    night = league(rosters=dict.fromkeys(["Ann", "Bob", "Cy"], EVEN), season_cards=True, box=box)
    *before, last = moves.split(";")
    for line in before:
        play(night, line)
    assert refusal(night, last) == code


@pytest.mark.parametrize("move", [Leave(-1), Leave(3), Result((0, 1), (-3, 2)), Result((0, 1), ("abc", 2))])
def test_moves_that_no_line_could_spell_are_refused_too(move):
    with pytest.raises(Refusal):
        league().apply(move)


def test_a_trade_moves_cards_players_and_money_both_ways():
    night = league(rosters={"Ann": "G9 F9r:Moose", "Bob": "D10"}, hands={"Ann": ["shutout", "breakaway"]})
    (traded,) = play(night, "trade Ann breakaway F9r 100k for Bob D10 400k")
    ann, bob, _ = night.view().gms
    assert (ann.roster, ann.money, night.view(ANN).hand) == (roster_from("G9 D10"), 2900, ("shutout",))
    assert (bob.roster, bob.money, night.view(BOB).hand) == (roster_from("F9r:Moose"), 2300, ("breakaway",))
    assert traded.trade.first.cards == (FACE_DOWN,)


def test_an_offer_does_not_outlive_its_card_or_the_deadline():
    night = league(hands={"Ann": ["shutout", "breakaway"]}, wins=2)
    play(night, "trade Ann shutout for Cy")
    assert refusal(night, "trade Ann shutout for Bob 100k") == "card-not-held"
    wins(night, "Bob>Cy")
    assert refusal(night, "trade Ann breakaway for Bob 100k") == "past-deadline"


def test_the_deadline_is_announced_once():
    assert only(DeadlineFell, wins(league(wins=3), "Ann>Bob Ann>Bob Cy>Bob Cy>Bob")) == [DeadlineFell(ANN, 2)]


def test_the_league_deals_with_everyone_until_the_seeds_are_settled():
    night = league(wins=2)
    wins(night, "Ann>Bob Ann>Cy")
    play(night, "draft Ann F; draft Bob G; result Bob 5 Cy 4")
    assert [gm.money for gm in night.view().gms] == [2100, 2100, 2600]
    assert refusal(night, "draft Ann F") == "league-closed"


def test_an_empty_pile_is_announced_and_played_cards_refill_it_before_the_winner_draws():
    night = league(deck=ONE_KIND, hands={"Ann": ["slap-shot"] * 14}, season_cards=True)
    assert only(PileEmpty, wins(night, "Cy>Bob")) == [PileEmpty(CY)]
    play(night, "game Bob Ann; pass Bob; play Ann slap-shot; pass Bob; pass Ann; roll 3 1")
    events = play(night, "pass Bob; pass Ann; roll 3 1; pass Bob; pass Ann; roll 3 1")
    assert (only(CardEarned, events), night.view().cards) == ([CardEarned(BOB)], (13, 1, 0))


def test_the_pile_is_shuffled_before_the_finalists_draw():
    def drawn(seed):
        night = league(seed=seed, wins=2, pile=["comeback", "shutout", "shutout", "hat-trick"])
        wins(night, "Bob>Cy Ann>Cy Ann>Cy")
        assert night.view(ANN).hand[:2] == ("shutout", "shutout")
        return night.view(ANN).hand[2]

    assert len(set(map(drawn, range(10)))) > 3


def test_played_cards_are_shuffled_into_the_next_deal():
    night = final(deck=ONE_KIND)
    play(night, f"game Ann Bob; play Ann slap-shot; play Bob slap-shot{f'; {QUIET_PERIOD} 1 2' * 3}")
    assert (night.view().cards, night.view().pile) == ((6, 7), 1)


def test_twelve_sit_at_once_and_a_hundred_in_a_night():
    night = league(" ".join(f"GM{seat}" for seat in range(12)), box=True)
    assert refusal(night, "join Ann") == "table-full"
    for seat in range(12, 100):
        play(night, f"leave GM{seat - 1}; join GM{seat}")
    play(night, "leave GM0")
    assert refusal(night, "join Ann") == "too-many-seats"
