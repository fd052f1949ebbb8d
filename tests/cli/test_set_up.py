"""Set-up at a terminal: its defaults are the book's game, and "same as last time" is what it says."""

import json
import re
import tomllib

import pytest

from blm.core.rules import FLAGS
from tests.cli.newcomer import accept_the_defaults, play_to_the_cup
from tests.cli.pty import Laptop
from tests.saves.hosts import run

FOUR = "Ann", "Bob", "Cy", "Dan"


def deck_of(card):
    return f'[{card}]\neffect = "goals"\namount = 1\ncopies = 20\n'


def exported(tmp_path):
    """The rules of the last night, from its export."""
    path = tmp_path / "exported.toml"
    path.unlink(missing_ok=True)
    assert run("export", "--output", path).status == 0
    return tomllib.loads(path.read_text(encoding="utf-8")).get("rules", {})


def not_the_books(tmp_path):
    rules = exported(tmp_path)
    book = json.loads(json.dumps({flag: it.default for flag, it in FLAGS.items()}))
    return {flag: value for flag, value in rules.items() if flag in book and value != book[flag]}


def winner(game):
    return game["home"] if game["score"][0] > game["score"][1] else game["away"]


def flat(text):
    return " ".join(text.split())


def told(*arguments):
    return re.search(r"Tonight.*", run(*arguments).out)[0]


def test_a_newcomer_who_takes_every_default_plays_the_books_night_to_the_cup(tmp_path):
    with Laptop("league") as laptop:
        accept_the_defaults(laptop)
        assert laptop.shows("Tonight is the book's game.")
        play_to_the_cup(laptop)
    night = run("standings", "--json").json
    assert not_the_books(tmp_path) == {} and len(night["seeds"]) == 2 and night["champion"]
    final = [winner(game) for game in night["games"] if game["stage"] == "final"]
    assert final.count(night["champion"]) == 4


@pytest.mark.parametrize(
    ("arguments", "changed"),
    [
        ([*FOUR, "--four-team"], {"four_team": True}),
        ([*FOUR, "--season-cards"], {"season_cards": True}),
        ([*FOUR, "Eve"], {}),
        ([*FOUR, "Eve", "--preset", "book"], {}),
    ],
)
def test_a_flag_a_preset_or_a_crowd_brings_no_other_rule_along(tmp_path, arguments, changed):
    with Laptop("league", *arguments) as laptop:
        accept_the_defaults(laptop)
    assert not_the_books(tmp_path) == changed


def test_the_books_two_alternative_rules_are_offered_by_name_and_off(tmp_path):
    with Laptop("league", *FOUR, "--no-box") as laptop:
        laptop.answer("How many bots")
        laptop.answer("Which kind of night?")
        laptop.answer("alternative rule: cards may be played in the season? [no]", "yes")
        laptop.answer("alternative rule: four in the playoffs, with semi-finals? [no]", "yes")
        accept_the_defaults(laptop)
        assert "its alternative rules: cards in the season, four in the playoffs." in flat(laptop.everything)
    assert not_the_books(tmp_path) == {"season_cards": True, "four_team": True}


@pytest.mark.parametrize(
    ("flag", "value"),
    [(flag, it) for flag, it in FLAGS.items() if flag not in ("box", "side_by_side")],
    ids=lambda it: it if isinstance(it, str) else "",
)
def test_every_rule_that_is_not_the_books_is_told_before_the_first_game(flag, value):
    option = flag.replace("_", "-")
    if isinstance(value.default, bool):
        typed = [f"--no-{option}" if value.default else f"--{option}"]
    elif isinstance(value.default, tuple):
        typed = [f"--{option}", "2,3"]
    else:
        typed = [f"--{option}", "head-to-head" if flag == "tiebreak_goals" else 2]
    night = ["finals", "Ann", "Bob"] if flag == "hand" else ["league", *FOUR]
    night += ["--four-team"] if flag.startswith("semi") else []
    assert told(*night, *typed) != told(*night)


def test_tonights_rules_are_told_as_far_as_they_matter_and_only_until_a_game_is_played():
    assert told("league", *FOUR, "--wins", 3, "--loss-cards", 1, "--semi-wins", 2) == (
        "Tonight differs from the book: first to 3 wins, 1 card for a loss."
    )
    assert told("finals", "Ann", "Bob", "--wins", 3) == "Tonight is the book's game."
    assert told("league", *FOUR, "--box", "--side-by-side", "--money", 5) == "Tonight is the book's game."
    quick = told("league", *FOUR, "--preset", "quick")
    assert quick.startswith("Tonight is a manager's night, not the book's: cards and power count")
    assert quick.endswith("Also: first to 3 wins, a best-of-3 final.")
    run("resume", moves=["result Ann 3 Bob 1"])
    assert "Tonight" not in run("resume").out


@pytest.mark.parametrize("how", ["--side-by-side", "--no-side-by-side"])
def test_a_game_that_could_end_the_season_is_proposed_after_the_rounds_others(how):
    for seed in range(6):
        bots = [word for name in FOUR for word in ("--bot", name)]
        games = run("league", *bots, how, "--seed", seed, "--json").json["games"]
        season = [game for game in games if game["stage"] == "season"]
        last_round = (len(season) - 1) // 2 * 2
        winners = [winner(game) for game in season[:last_round]]
        resting = [name for name in FOUR if name not in (season[-1]["home"], season[-1]["away"])]
        # A round is cut short only where its other game could have ended the season too.
        assert len(season) % 2 == 0 or any(winners.count(name) == 4 for name in resting)


@pytest.mark.parametrize("named_in", ["the flag", "a rules file"])
def test_same_as_last_time_takes_the_deck_file_as_it_is_now(tmp_path, named_in):
    deck, rules = tmp_path / "mine.toml", tmp_path / "rules.toml"
    deck.write_text(deck_of("slap-shot"))
    rules.write_text('deck = "mine.toml"\n')
    run("league", *FOUR, *(["--deck", deck] if named_in == "the flag" else ["--rules", rules]))
    for card in ("wrist-shot", "one-timer"):
        deck.write_text(deck_of(card))
        with Laptop("league") as laptop:
            laptop.answer("Carry on with it?", "no")
            laptop.answer("the host's own deck)?")
            accept_the_defaults(laptop)
        assert list(exported(tmp_path)["deck"]) == [card]
    assert "mine.toml" not in (tmp_path / "exported.toml").read_text()


def test_same_as_last_time_refuses_a_broken_deck_file_and_says_when_one_is_gone(tmp_path):
    deck = tmp_path / "mine.toml"
    deck.write_text(deck_of("slap-shot"))
    run("league", *FOUR, "--deck", deck)
    deck.write_text("[slap-shot")
    with Laptop("league") as laptop:
        laptop.answer("Carry on with it?", "no")
        laptop.answer("Same as last time")
        assert laptop.exit_status() != 0 and "mine.toml" in laptop.screen.replace("\n", "")
    deck.unlink()
    with Laptop("league") as laptop:
        laptop.answer("Night 1 is unfinished", "no")
        laptop.answer("from the saved copy, as mine.toml cannot be found")
        accept_the_defaults(laptop)
    assert list(exported(tmp_path)["deck"]) == ["slap-shot"]


def test_same_as_last_time_has_the_people_and_the_rules_that_it_names(tmp_path):
    moves = ["rule wins 3", "rename Bob Robert", "leave Cy", "bot Dan"]
    run("league", *FOUR, "--loss-cards", 1, moves=moves)
    with Laptop("league") as laptop:
        laptop.answer("Carry on with it?", "no")
        laptop.answer("(Ann, Robert and Dan; first to 5 wins, best of 7, 1 card for a loss)?")
        accept_the_defaults(laptop)
    assert not_the_books(tmp_path) == {"loss_cards": 1}
    assert "bot" not in (tmp_path / "exported.toml").read_text()
