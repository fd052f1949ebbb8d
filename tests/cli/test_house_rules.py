"""House rules without code: flags, presets, rules files, and the manager's night at the prompt."""

import json
import tomllib

import pytest

from blm.cli.options import RuleFlags
from blm.core.rules import FLAGS, Mode, Stage
from blm.core.seats import GM
from blm.core.voice import Voice
from blm.evening.set_up import ABOUT_THE_NIGHT, Plan, still_to_ask
from blm.files.rulesets import PRESETS, read_ruleset, ruleset_from
from blm.files.setups import setup_table
from blm.night import moves
from blm.night.moves import Goods
from blm.table.commands import WakeBots
from blm.table.roles import HOST
from tests.cli.keyboard import Sitting
from tests.process import ROOT
from tests.saves.hosts import run
from tests.tables import make, record_of, table_of

OWN_BOX = ROOT / "scenarios" / "own-box"


def rules(*flags):
    return json.loads(run("rules", "--json", *flags).out)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("rules --hand 21", "hand: This must be a whole number from 0 to 20, not 21."),
        ("rules --redeal 7", "Give two numbers from 0 to 20"),
        ("rules --handover 1,21", "from 0 to 20, not 21"),
        ("rules --deadline 6", "the deadline is from 1 to 5, not 6"),
        ("rules --preset quick --deadline 4", "the deadline is from 1 to 3, not 4"),
        ("rules --loss-cards 4", "from 0 to 3, not 4"),
        ("rules --money=-1", "money: This must be a whole number from 0"),
        ("rules --preset fast", "“fast” is not one of the choices: book, manager or quick."),
        ("finals Ann Bob --hand 19", "That deals 38 cards between two coaches, and the deck has 36."),
        ("league Ann Bob --redeal 17,17", "That deals 34 cards between two coaches, and the deck has 32."),
        ("demo --handover 20,20", "That deals 40 cards"),
        ("simulate --bot lazy", "expert, idle, miser, eager"),
    ],
)
def test_a_figure_that_cannot_be_played_is_refused(line, message):
    done = run(*line.split())
    assert done.status == 2 and message in " ".join(done.err.split())


@pytest.mark.parametrize(
    "flags",
    [
        "--hand 0 --redeal 0,0 --handover 0,0 --deadline 5 --money 0",
        "--redeal 16,16 --handover 16,16 --loss-cards 3 --deadline 1",
        "--draft-price 0 --buyout-price 0",
        "--preset manager --draft-price 0 --buyout-price 0 --income 0 --four-team",
        "--preset quick --money 99000k --no-odds --side-by-side --gms 11",
    ],
)
def test_bots_finish_a_night_at_the_edges_of_every_figure(flags):
    assert json.loads(run("demo", "--json", "--seed", "1", *flags.split()).out)["champion"]


def test_a_file_wins_over_a_preset_and_a_flag_over_both(tmp_path):
    path = tmp_path / "ours.toml"
    path.write_text("income = 7\nmoney = 8\ndeadline = 6\n")
    found = rules("--preset", "quick", "--rules", path, "--money", "9", "--wins", "6", "--no-prospects")
    wanted = {"income": 7, "money": 9, "deadline": 6, "prospects": False, "even_rosters": True}
    assert {key: found[key] for key in wanted} == wanted
    assert rules("--preset", "book") == rules()


@pytest.mark.parametrize("preset", PRESETS)
def test_a_preset_is_an_ordinary_rules_file_and_is_saved_as_its_rules(preset):
    assert rules("--preset", preset) == rules("--rules", ROOT / f"blm/data/presets/{preset}.toml")
    assert setup_table(record_of("Ann", "Bob", preset=preset).setup)["rules"] == rules("--preset", preset)


@pytest.mark.parametrize("lang", ["en", "fr"])
@pytest.mark.parametrize(
    "flags",
    [
        (),
        ("--preset", "manager", "--deadline", "2", "--side-by-side", "--no-odds"),
        ("--deck", OWN_BOX / "deck.toml", "--players", OWN_BOX / "players.toml"),
    ],
)
def test_written_rules_read_back(flags, lang, tmp_path):
    path = tmp_path / "ours.toml"
    assert run("rules", "--lang", lang, "--write", path, *flags).status == 0
    assert rules("--rules", path) == rules(*flags)
    assert all(f"{flag} = " in path.read_text(encoding="utf-8") for flag in FLAGS)


def test_written_rules_leave_the_deadline_to_move_and_are_never_written_over(tmp_path):
    path = tmp_path / "ours.toml"
    run("rules", "--write", path)
    assert read_ruleset(path, {"wins": 3}).rules.deadline_wins == 2
    assert run("rules", "--write", path, "--wins", "9").status == 2
    assert tomllib.loads(path.read_text(encoding="utf-8"))["rules"]["wins"] == 5
    assert run("rules", "--write", tmp_path).status == run("rules", "--write", path / "x").status == 2


def plan_of(gms=6, **given):
    flags = RuleFlags(**given)
    return Plan(Mode.LEAGUE, [GM(str(it)) for it in range(gms)], flags.ruleset(), flags.settled())


@pytest.mark.parametrize(("text", "expected"), [("wins = 4", True), ("side_by_side = false", False)])
@pytest.mark.parametrize("preset", [None, *PRESETS])
def test_phones_play_side_by_side_unless_a_file_says_otherwise(preset, text, expected, tmp_path):
    (tmp_path / "ours.toml").write_text(text)
    plan = plan_of(preset=preset, rules=tmp_path / "ours.toml")
    plan.suit(phones=True)
    assert plan.ruleset.rules.side_by_side is expected


@pytest.mark.parametrize("box", [False, True])
def test_set_up_offers_the_books_game_first_and_says_whose_rules_the_others_are(box):
    plan = plan_of(box=box)
    question = next(it for it in ABOUT_THE_NIGHT if it.key == "preset")
    lines = {it.key: f"{it.name} {it.about}" for it in question.options(plan, Voice())}
    assert question.default(plan) == next(iter(lines)) == "book"
    assert {key for key in lines if "house rules" in lines[key]} == {"manager", "quick"}
    assert "the book's" in lines["book"] and all(" games" in line for line in lines.values())


def test_on_a_managers_night_with_four_in_the_playoffs_cards_count_in_every_game():
    answers = {"preset": "manager", "playoffs": "yes"}
    plan = plan_of()
    for question in still_to_ask(ABOUT_THE_NIGHT, plan):
        question.answer(plan, answers.get(question.key, question.default(plan)))
    assert plan.ruleset == ruleset_from({"preset": "manager", "four_team": True})
    assert all(map(plan.ruleset.rules.cards_in, Stage))


def test_bots_use_the_first_office_hour_of_a_managers_night_once():
    table = table_of("Ann", "Zed*", "Yeti*", "Xenon*", preset="manager")
    table.submit(WakeBots(), HOST)
    view = table.view()
    assert not view.games and not all(view.prospects[1:]) and view.prospects[0]
    table.submit(WakeBots(), HOST)
    assert table.view() == view


def test_the_prompt_shows_prospects_and_a_bare_player_never_buys_out():
    table = table_of("Ann", "Zed*", preset="manager", money=5000)
    forward = table.view().prospects_of(0)[-1]
    sitting = Sitting(table, str(forward.player), str(forward.player), "F6", "F9")
    assert f"{forward.player} {forward.price}k +{forward.adds} power, in place of" in " ".join(
        sitting.prompts[0].split()
    )
    assert len(table.view().gms[0].roster) == 10 and "Ann has drafted this round" in sitting.status


def test_everyone_at_one_keyboard_sees_their_prospects_at_once():
    table = table_of("Ann", "Bob", "Cy", preset="manager")
    status = Sitting(table).status
    for seat, name in enumerate(table.view().names):
        goalie = table.view().prospects_of(seat)[0]
        assert f"{name} {goalie.player} (+{goalie.adds}) {goalie.price}k" in status


def test_enter_takes_a_free_pick_and_the_prompt_counts_them():
    table = table_of("Ann", "Zed*", mode="finals")
    make(table, "roll 3 1")
    sitting = Sitting(table, "", "")
    assert "Ann may draft 2 more" in sitting.prompts[0] and "Ann may draft 1 more" in sitting.prompts[1]
    assert len(table.view().gms[0].roster) == 8


def test_a_full_roster_is_named_at_once_and_the_trade_goes_on():
    table = table_of("Ann", "Bob")
    make(table, "draft Bob F", "draft Bob F")
    ours, theirs = (gm.roster[0] for gm in table.view().gms)
    sitting = Sitting(table, "trade", "Ann", str(ours), "", str(ours), str(theirs))
    said = " ".join(sitting.printed.split())
    assert said.index("Bob has a full roster") < said.index("Ann gives") < said.index("Try again")
    (offer,) = table.snapshot(HOST).offers
    assert offer.trade == moves.Trade(Goods(0, players=(ours,)), Goods(1, players=(theirs,)))
    assert not table.view().games


def test_a_run_of_drafts_draws_the_standings_once():
    prompts = Sitting(table_of("Ann", "Zed*"), "f", "d").prompts
    assert [" GP " in it for it in prompts] == [True, False, False]


def test_a_game_that_was_watched_tells_its_periods_once():
    printed = Sitting(table_of("Ann", "Bob"), "game Ann Bob", "3 1", "3 2", "2 2").printed
    assert "Period 1: Ann 3, Bob 1." in printed and "Ann beats Bob 8–5" in printed
    assert "3–1" not in printed


@pytest.mark.parametrize("odds", [True, False])
def test_the_prompt_shows_odds_worths_and_hints_only_while_they_are_on(odds):
    table = table_of("Ann", "Zed*", hands={0: "breakaway"}, season_cards=True, odds=odds)
    sitting = Sitting(table, "game Ann Zed", "hint", "hand")
    shown = sitting.printed + sitting.status
    assert "Breakaway" in shown
    assert {"%" in shown, "win chance" in shown, "Suggested" in shown, "[hint]" in shown} == {odds}


def test_a_managers_night_is_resumed_corrected_exported_and_replayed(tmp_path):
    line = "league", "Ann", "Bob", "--bot", "Zed", "--bot", "Yeti", "--preset", "manager", "--seed", 4
    assert run(*line, moves=["draft Ann F", "result Ann 5 Bob 4", "draft Bob D"]).status == 0
    night = run("resume", "--json", moves=["fix 1 Ann 6 Bob 4", "undo", "result Bob 5 Ann 4"]).json
    exported = run("export").out
    assert "draft Zed " in exported and "preset" not in exported
    (tmp_path / "night.toml").write_text(exported, encoding="utf-8")
    assert run("run", "--json", tmp_path / "night.toml").json["games"] == night["games"]
