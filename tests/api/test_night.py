import gc
import json
import pickle
import random
from types import FunctionType, ModuleType

import pytest

import blm
from blm.core.chance import Chance
from blm.night.setup import Setup
from blm.night.state import State
from tests import process


def face_off(*gms, **more):
    """A final at its first card window, with the draft passed."""
    night = blm.finals(*gms, seed=7, **more)
    while not night.view().game:
        night.apply(night.moves[0])
    return night


def seen(view):
    return view.summary(), view.gms, view.game, view.turn, view.hand, view.moves, view.chances


def all_seen(night):
    return [seen(night.view(gm)) for gm in (None, *night.view().gms)], night.play_by_play()


def eager(view):
    return view.moves[-1]


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(
    "rules", [{}, {"season_cards": True, "four_team": True, "semi_cards": True, "die": [0, 1, 4]}]
)
def test_listed_moves_always_lead_to_the_cup(seed, rules):
    bots = {"Zed": "random", "Mine": eager}
    night = blm.league("Ann", "Mary Jo", "for", bots=bots, seed=seed, wins=3, series_wins=2, **rules)
    luck = random.Random(seed)
    while night.moves:
        night.apply(luck.choice(night.moves))
    assert night.view().phase == "over"
    assert night.view().champion in night.view().gms


def test_bots_alone_play_the_night_that_the_command_does():
    flags = ("--gms", 2, "--bot", "Ann", "--bot", "Bob=random", "--seed", 5, "--wins", 3, "--json")
    night = blm.league(bots={"Ann": "steady", "Bob": "random"}, seed=5, wins=3)
    assert night.view().summary() == json.loads(process.blm("demo", *flags).stdout)


def test_unseeded_nights_differ():
    rosters = {blm.league("Ann", "Bob").view().gms["Ann"].roster for _ in range(5)}
    assert len(rosters) > 1


def test_a_move_says_what_it_plays_whatever_the_name():
    night = face_off("Mary Jo", "play")
    for _ in range(2):
        view = night.view(night.view().turn)
        passing, *plays = view.moves
        assert (passing.verb, passing.card) == ("pass", None)
        assert {(move.verb, move.card) for move in plays} == {
            ("play", card) for card in view.hand if card != "great-save"
        }
        night.apply(passing)


def test_the_game_under_way():
    night = blm.finals("Ann", "Bob", box=True)
    for move in (
        *("roll 1 3", "roster Ann G10 D10 D9 F9 F9 F9", "roster Bob G8 D8 D8 F8 F8 F8", "game Ann Bob"),
        *("pass Bob", "pass Ann", "roll 3 1", "play Bob breakaway", "play Ann great-save"),
    ):
        night.apply(move)
    view = night.view("Ann")
    game = view.game
    assert (game.stage, game.home, game.away, game.period, game.score) == ("final", "Bob", "Ann", 2, (3, 1))
    assert game.played == (("Bob", "breakaway", False), ("Ann", "great-save", True))
    # Bob is four down after plus-50: only 3-1 twice levels it, and overtime is even.
    assert game.win_chance == pytest.approx((1 / 81 / 2, 1 - 1 / 81 / 2))
    assert (view.turn, view.hand, view.chances) == ("Bob", ("card",) * 6, {})
    roster = ("G10", "D10", "D9", "F9", "F9", "F9")
    assert view.gms["Ann"] == blm.GM(roster=roster, power=56, money=0, cards=6, bot=False, left=False)


def test_each_moves_chance_is_the_games_once_it_is_made():
    night = face_off("Ann", "Bob")
    for side in (0, 1):
        view = night.view(night.view().turn)
        assert tuple(view.chances) == view.moves
        for move, chance in view.chances.items():
            night.apply(move)
            assert night.view().game.win_chance[side] == pytest.approx(chance)
            night.apply("undo")
        night.apply(view.moves[-1])


def test_a_view_never_changes():
    night = face_off("Ann", "Bob")
    view = night.view(night.view().turn)
    before = seen(view)
    view.summary()["gms"].clear()
    night.apply(view.moves[-1])
    assert seen(view) == before != seen(night.view(view.gm))


def reachable(root):
    found, waiting = {}, [root]
    while waiting:
        value = waiting.pop()
        if id(value) not in found and not isinstance(value, type | ModuleType | FunctionType):
            found[id(value)] = value
            waiting += gc.get_referents(value)
    return list(found.values())


def test_no_secret_can_be_reached_from_a_view():
    given = []
    night = face_off("Ann", bots={"Mine": lambda view: given.append(view) or view.moves[0]})
    night.apply("pass Ann")
    hands = {gm: night.view(gm).hand for gm in ("Ann", "Mine")}

    def secrets_in(root):
        values = reachable(root)
        whole_night = any(isinstance(value, State | Setup | Chance) for value in values)
        return {gm for gm, hand in hands.items() if hand in values}, whole_night

    assert secrets_in(night) == ({"Ann", "Mine"}, True)
    assert secrets_in(night.view("Ann")) == ({"Ann"}, False)
    assert secrets_in(given) == ({"Mine"}, False)
    assert secrets_in(night.view()) == (set(), False)


def test_undo_goes_back_through_the_bots_moves_and_redo_repeats_them():
    night = blm.league("Ann", bots={"Bob": "steady", "Cy": "steady", "Mine": eager}, seed=2)
    with pytest.raises(blm.IllegalMove, match="nothing to take back"):
        night.apply("undo")
    for _ in range(12):
        before, move = all_seen(night), night.moves[0]
        night.apply(move)
        after = all_seen(night)
        night.apply("undo")
        assert all_seen(night) == before
        night.apply(move)
        assert all_seen(night) == after != before


@pytest.mark.parametrize(
    "answer", [None, "roll", "undo", "pass Ann", "leave Ann", "play Mine slap-shot", '"']
)
def test_a_bot_makes_only_its_own_listed_moves(answer):
    answers = []
    night = face_off("Ann", bots={"Mine": lambda view: answers.pop() if answers else view.moves[0]})
    before = all_seen(night)
    answers.append(answer)
    with pytest.raises(blm.IllegalMove, match="pass Mine") as caught:
        night.apply(night.moves[-1])
    assert caught.value.code == "not-a-choice"
    assert all_seen(night) == before


def test_a_bots_own_exception_comes_through_and_changes_nothing():
    night = face_off(
        "Ann", bots={"Mine": lambda view: view.moves[99 if view.game and view.game.played else 0]}
    )
    before = all_seen(night)
    with pytest.raises(IndexError):
        night.apply(night.moves[-1])
    assert all_seen(night) == before


def test_a_seat_handed_to_another_bot_is_no_longer_the_functions():
    asked = []
    night = face_off("Ann", bots={"Mine": lambda view: asked.append(view) or view.moves[0]})
    asked.clear()
    night.apply("bot Mine random")
    night.apply(night.moves[-1])
    assert not asked
    night.apply("undo")
    night.apply("undo")
    night.apply(night.moves[-1])
    assert asked


@pytest.mark.parametrize(
    ("gms", "more", "code", "words"),
    [
        (["Ann"], {}, "gm-count", "2 to 12"),
        (["Ann", "ann"], {}, "same-name", "same name"),
        (["Ann"], {"bots": {"Ann": "steady"}}, "same-name", "same name"),
        (["Ann"], {"bots": {"Zed": "clever"}}, "unknown-bot", "expert"),
        (["Ann", "Bob"], {"win": 3}, "unknown-key", "“wins”"),
        (["Ann", "Bob"], {"wins": 0}, "not-in-range", "2 to 20"),
        (["Ann", "Bob"], {"lang": "xx"}, "not-a-choice", "en or fr"),
        (["Ann", "Bob"], {"deck": "absent.toml"}, "file-missing", "absent.toml"),
        (["Ann", "Bob"], {"seed": 1.5}, "not-a-seed", "whole number"),
        (["Ann"], {"bots": {"Mine": eager}, "box": True}, "box-has-no-bots", "box"),
    ],
)
def test_a_bad_setup(gms, more, code, words):
    with pytest.raises(blm.BadSetup, match=words) as caught:
        blm.league(*gms, **more)
    assert caught.value.code == code


@pytest.mark.parametrize(
    ("move", "kind", "code"),
    [
        ("", blm.UnreadableMove, "unknown-move"),
        ("pass Anne", blm.UnreadableMove, "unknown-gm"),
        ("pass", blm.UnreadableMove, "bad-form"),
        ("pass Ann", blm.IllegalMove, "not-your-turn"),
        ("play Bob slap-shot", blm.IllegalMove, "unknown-card"),
        ("roll", blm.IllegalMove, "window-open"),
    ],
)
def test_a_bad_move_changes_nothing(move, kind, code):
    night = face_off("Ann", "Bob")
    before = all_seen(night)
    with pytest.raises(kind) as caught:
        night.apply(move)
    assert caught.value.code == code
    assert all_seen(night) == before


def test_an_error_speaks_with_the_names_in_force_and_crosses_processes():
    night = blm.league("Ann", "Bob", lang="fr")
    night.apply("rename Ann Ève")
    with pytest.raises(blm.Error) as caught:
        night.apply("game Ève Ève")
    error = pickle.loads(pickle.dumps(caught.value))
    assert (type(error), error.code) == (blm.IllegalMove, "same-gm")
    assert str(error) == "Il faut deux DG, et Ève figure deux fois."


def test_a_deck_of_ones_own(tmp_path):
    deck = tmp_path / "deck.toml"
    deck.write_text('[slap-shot]\neffect = "goals"\namount = 1\ncopies = 14\n')
    assert face_off("Ann", "Bob", deck=deck).view("Ann").hand == ("slap-shot",) * 7
