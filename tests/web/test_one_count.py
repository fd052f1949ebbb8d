"""A game that both coaches enter counts once: on the phones, on the host's page and at the prompt."""

import html
import random

import pytest
from playwright.sync_api import expect

from blm.saves.archive import Archive
from blm.table.table import Table
from tests.cli.keyboard import Sitting
from tests.tables import MemoryStorage, make, record_of, table_of
from tests.web.browsing import Phone
from tests.web.test_hosts_page import HostsPage, answers

NAMES = ("Ann", "Bob", "Cy", "Dan")


class Coach:
    """Sends what a phone's page sends."""

    def __init__(self, served, name):
        self.client = served.phone(name)

    @property
    def view(self):
        return self.client.get("/api/view").json()

    def send(self, move, **more):
        return self.client.post("/api/move", json={"move": move, "at": self.view["revision"]} | more).json()

    def enter(self, move):
        return self.send(move, ask=True)

    def enter_again(self, move, game):
        """Enter it, and answer that it is the game that is shown with that score."""
        (same,) = (line for label, line in same_games(self.enter(move)).items() if game in label)
        answer = self.send(same)
        assert "error" not in answer
        return answer["message"]


def same_games(asked):
    """The line that each game in a question would send, by its label."""
    return {label: it["move"] for label, it in answers(asked) if "move" in it}


def box(*names, **rules):
    return table_of(*names or NAMES, box=True, side_by_side=True, **rules)


def coaches(served, *names):
    return [Coach(served, name) for name in names]


def games(table):
    view = table.view()
    return [
        f"{view.names[it.winner]} {max(it.score)}–{min(it.score)} {view.names[it.loser]}" for it in view.games
    ]


def text(page):
    return html.unescape(page.html)


def reopened(record, storage):
    return Table(record._replace(amendments=tuple(storage.amendments)), storage)


def test_two_games_entered_late_by_the_other_coach_count_once_each(serve):
    served = serve(box())
    bob, cy = coaches(served, "Bob", "Cy")
    bob.enter("result Bob 5 Cy 3")
    bob.enter("result Bob 2 Cy 4")
    make(served.table, "result Bob 1 Ann 2", "result Cy 1 Dan 2")
    assert "Bob 5–3 Cy, Cy 4–2 Bob" in cy.enter("result Cy 3 Bob 5")["message"]
    assert "counts once" in cy.enter_again("result Cy 3 Bob 5", "Bob 5–3 Cy")
    assert cy.enter("result Cy 4 Bob 2")["message"].startswith("Bob has entered this: Cy 4–2 Bob.")
    cy.enter_again("result Cy 4 Bob 2", "Cy 4–2 Bob")
    assert len(games(served.table)) == 4 and served.table.view().cards == (1, 1, 1, 1)
    assert "two scores" not in text(HostsPage(served))
    assert "error" not in cy.enter("result Cy 6 Bob 1")


@pytest.mark.parametrize("slip", ["result Ann 4 Bob 7", "result Ann 6 Bob 4"])
def test_the_first_score_stands_and_the_host_takes_the_second_with_one_tap(serve, slip):
    served = serve(box())
    (ann, bob), page = coaches(served, "Ann", "Bob"), HostsPage(served)
    bob.enter("result Bob 6 Ann 4")
    assert "The first entry stands" in ann.enter_again(slip, "Bob 6–4 Ann")
    assert "error" not in bob.enter("result Bob 3 Cy 1")
    hers = "Bob 7–4 Ann" if "7" in slip else "Ann 6–4 Bob"
    assert f"Bob 6–4 Ann stands (entered by Bob), against {hers} (Ann)" in text(page)
    assert "question" not in page.tap(f"Change to {hers}")
    assert games(served.table) == [hers, "Bob 3–1 Cy"] and "two scores" not in text(page)


def test_the_host_keeps_the_first_score_or_takes_the_game_back(serve):
    served = serve(box())
    (ann, bob), page = coaches(served, "Ann", "Bob"), HostsPage(served)
    for end_it in (lambda: page.agree(page.tap("Undo the last move")), lambda: page.tap("Keep Bob 6–4 Ann")):
        bob.enter("result Bob 6 Ann 4")
        ann.enter_again("result Ann 4 Bob 7", "Bob 6–4 Ann")
        end_it()
        assert "two scores" not in text(page)
    assert games(served.table) == ["Bob 6–4 Ann"]


@pytest.mark.parametrize(
    ("rules", "before"),
    [
        ({"wins": 2}, ["Bob 2 Cy 1", "Ann 2 Dan 1"]),
        ({"wins": 2, "four_team": True, "semi_wins": 1}, ["Bob 9 Cy 3", "Cy 3 Dan 2", "Bob 9 Ann 1"]),
        ({"wins": 2, "series_wins": 1}, ["Bob 2 Cy 1", "Ann 2 Dan 1", "Bob 2 Cy 0"]),
    ],
    ids=["the season", "a semi-final", "the final"],
)
def test_a_game_that_ended_something_is_still_asked_about(serve, rules, before):
    served = serve(box(**rules))
    (ann, bob), page = coaches(served, "Ann", "Bob"), HostsPage(served)
    make(served.table, *(f"result {it}" for it in before))
    typed_at = ann.view["revision"]
    assert "error" not in bob.send("result Bob 5 Ann 2")
    label, same = next(iter(same_games(ann.send("result Ann 5 Bob 2", ask=True, at=typed_at)).items()))
    assert "Bob 5–2 Ann" in label
    ann.send(same, at=typed_at)
    assert len(games(served.table)) == len(before) + 1
    page.tap("Change to Ann 5–2 Bob")
    assert games(served.table)[len(before) :] == ["Ann 5–2 Bob"]


def test_the_hosts_page_is_one_of_the_two_who_enter(serve):
    served = serve(box())
    (bob,), page = coaches(served, "Bob"), HostsPage(served)
    page.send("result Ann 4 Bob 6")
    bob.enter_again("result Bob 7 Ann 4", "Bob 6–4 Ann")
    assert "Bob 6–4 Ann stands (entered by the host)" in text(page)
    bob.enter("result Bob 1 Ann 2")
    page.answer(page.send("result Ann 3 Bob 1"), "The same game: Ann 2–1 Bob")
    assert "Ann 3–1 Bob (the host)" in text(page)
    assert games(served.table) == ["Bob 6–4 Ann", "Ann 2–1 Bob"]


@pytest.mark.parametrize(("answer", "stands"), [("1", "Bob 6–4 Ann"), ("2", "Bob 7–4 Ann")])
def test_the_prompt_is_asked_and_is_shown_the_dispute(serve, answer, stands):
    served = serve(box())
    (bob,) = coaches(served, "Bob")
    bob.enter("result Bob 6 Ann 4")
    bob.enter("result Bob 1 Ann 2")
    sitting = Sitting(served.table, "ann 4-7 bob", "no", "2")
    assert "Ann 2–1 Bob, Bob 6–4 Ann" in sitting.prompts[1] and "Game 1 has two scores" in sitting.status
    assert "two scores" not in Sitting(served.table, "fix", answer).status
    assert games(served.table) == [stands, "Ann 2–1 Bob"]


def test_questions_answers_and_disputes_outlast_a_restart(serve, tmp_path):
    def restart():
        served = serve(saves=tmp_path / "saves.db")
        served.host().post("/api/host/carry-on", json={"night": 1}).raise_for_status()
        for coach in (ann, bob):
            coach.client.base_url = served.url
        return served

    record = record_of(*NAMES, box=True)
    served = serve(Table(record, Archive(tmp_path / "saves.db").add(record)))
    ann, bob = coaches(served, "Ann", "Bob")
    bob.enter("result Bob 6 Ann 4")
    restart()
    assert ann.enter("result Ann 4 Bob 7")["message"].startswith("Bob has entered")
    ann.enter_again("result Ann 4 Bob 7", "Bob 6–4 Ann")
    assert "two scores" in text(HostsPage(restart()))
    assert "error" not in ann.enter("result Ann 2 Bob 1")


def test_a_yes_does_not_cover_a_game_entered_since_the_question(serve):
    served = serve(box())
    ann, bob = coaches(served, "Ann", "Bob")
    bob.enter("result Bob 6 Ann 4")
    assert len(same_games(ann.enter("result Ann 2 Bob 1"))) == 1
    bob.enter("result Bob 1 Ann 2")
    assert len(same_games(ann.send("result Ann 2 Bob 1", sure=True))) == 2
    assert len(games(served.table)) == 2


def test_a_plain_request_is_not_asked_and_only_a_games_coaches_may_dispute_it(serve):
    served = serve(box())
    ann, bob, cy = coaches(served, "Ann", "Bob", "Cy")
    bob.enter("result Bob 6 Ann 4")
    game_id = same_games(ann.enter("result Ann 4 Bob 6"))["The same game: Bob 6–4 Ann"].split()[1]
    assert cy.send(f"same {game_id} Ann 6 Bob 4")["error"] == "not-your-game"
    assert cy.send(f"same {game_id} Cy 6 Bob 4")["error"] == "stale"
    assert ann.enter("result Ann 4 Bob 4")["error"] == "no-draws"
    ann.send("result Ann 4 Bob 6")
    assert games(served.table) == ["Bob 6–4 Ann"] * 2


@pytest.mark.parametrize("seed", range(8))
def test_games_entered_by_both_late_in_any_order_and_with_slips_count_once(serve, seed):
    chance, served = random.Random(seed), serve(box(wins=9))
    seated = dict(zip(NAMES[:3], coaches(served, *NAMES[:3]), strict=True))
    scores = [(3, 1), (1, 3), (2, 1), (2, 5)]  # So few that true rematches often end alike.
    played = [(chance.sample(sorted(seated), 2), chance.choice(scores)) for _ in range(7)]
    entries = [(number, name) for number, (pair, _) in enumerate(played) for name in pair]
    chance.shuffle(entries)
    first_entries = {}

    def enter(name, pair, goals, is_in):
        """`is_in` is the score under which this very game was entered, if it was."""
        move, coach = f"result {pair[0]} {goals[0]} {pair[1]} {goals[1]}", seated[name]
        answer = coach.enter(move)
        if is_in:
            answer = coach.send(next(line for label, line in same_games(answer).items() if is_in in label))
        elif answer.get("doubt"):
            answer = coach.send(move, sure=True)
        assert "error" not in answer

    for number, name in entries:
        pair, goals = played[number]
        enter(name, pair, chance.choice([goals, goals, chance.choice(scores)]), first_entries.get(number))
        first_entries.setdefault(number, games(served.table)[-1])
    assert games(served.table) == list(first_entries.values()) and len(first_entries) == len(played)
    pair, goals = played[-1]
    enter(pair[0], pair, goals, None)
    assert len(games(served.table)) == len(played) + 1


def test_offers_and_calls_are_kept_in_step_between_two_programs(serve):
    record, storage = record_of(*NAMES, wins=2), MemoryStorage()
    served, prompt = serve(Table(record, storage)), Table(record, storage)
    ann, cy, dan = coaches(served, "Ann", "Cy", "Dan")
    money = prompt.view().gms[0].money
    ann.send("trade Ann 100k for Bob")

    def withdraw_first(line):
        ann.send(f"decline {ann.view['offers'][0]['id']}")
        return line

    sitting = Sitting(prompt, lambda: withdraw_first("accept"))
    assert "100k" in sitting.prompts[0] and "no longer stands" in sitting.status
    assert prompt.view().gms[0].money == money

    ann.send("trade Ann 200k for Dan")
    make(prompt, "trade Bob 50k for Cy")
    served.table.catch_up()
    assert len(ann.view["offers"]) == 2

    make(prompt, "result Ann 2 Cy 1", "result Bob 2 Dan 1", "result Ann 2 Dan 1")
    other = serve(reopened(record, storage))
    dan.client.base_url = other.url
    served.table.catch_up()
    assert "error" not in cy.send("call Ann") and "error" not in dan.send("call Bob")
    assert len(storage.notes()["calls"]) == 2


@pytest.mark.parametrize(
    ("rules", "more", "said"),
    [
        ({}, [], "so Ann wins the Cup and the night is over"),
        ({"four_team": True}, [], "forfeit their semi-final, and Cy goes through"),
        ({"four_team": True, "semi_wins": 1}, ["result Bob 2 Cy 1"], "the other semi-final decides the Cup"),
    ],
)
def test_the_question_before_somebody_leaves_says_what_will_happen(serve, rules, more, said):
    served = serve(box(wins=2, **rules))
    make(served.table, "result Ann 3 Cy 2", "result Bob 2 Dan 0", "result Ann 2 Dan 0", *more)
    page = HostsPage(served)
    asked = page.send("leave Bob")
    assert said in asked["question"]
    assert said in " ".join(Sitting(served.table, "leave bob", "").prompts[1].split())
    assert not served.table.view().gms[1].left
    page.agree(asked)
    assert served.table.view().gms[1].left


def fill_in(phone, ours, opponent, theirs):
    phone.page.get_by_label("My goals").fill(ours)
    phone.page.get_by_label("Opponent").select_option(label=opponent)
    phone.page.get_by_label("Their goals").fill(theirs)


def test_a_phone_is_shown_each_game_and_told_what_came_of_its_answer(browser, serve):
    served = serve(box())
    (bob,), cy = coaches(served, "Bob"), Phone(browser, served.url, "Cy").hurry()
    bob.enter("result Bob 5 Cy 3")
    cy.reaches(bob.enter("result Bob 2 Cy 4")["revision"])
    fill_in(cy, "3", "Bob", "6")
    cy.tap("Enter it")
    expect(cy.button("The same game: Cy 4–2 Bob")).to_be_visible()
    cy.move("The same game: Bob 5–3 Cy")
    cy.sees("The first entry stands")
    expect(cy.page.get_by_label("My goals")).to_have_value("")
    assert games(served.table) == ["Bob 5–3 Cy", "Cy 4–2 Bob"] and not cy.errors


def test_a_gm_who_is_out_can_still_dispute_the_last_game(browser, serve):
    served = serve(box(wins=2))
    (bob,), cy = coaches(served, "Bob"), Phone(browser, served.url, "Cy").hurry()
    make(served.table, "result Bob 2 Dan 1", "result Ann 2 Dan 1")
    cy.reaches(bob.enter("result Bob 5 Cy 2")["revision"])
    cy.tap(cy.page.get_by_text("Is a score of yours wrong?"))
    fill_in(cy, "5", "Bob", "2")
    cy.tap("Enter it")
    cy.move("The same game: Bob 5–2 Cy")
    assert "Cy 5–2 Bob (Cy)" in text(HostsPage(served))


def test_the_result_form_never_changes_its_opponent(browser, serve):
    served = serve(box("Bob", "Cy", "Dan", "Eve"))
    bob = Phone(browser, served.url, "Bob").hurry()
    fill_in(bob, "5", "Cy", "3")
    make(served.table, "game Cy Dan")
    bob.reaches(1)
    expect(bob.page.get_by_label("Opponent")).to_have_value("Cy")
    make(served.table, "abandon Cy")
    bob.reaches(2)
    bob.move("Enter it")
    assert games(served.table) == ["Bob 5–3 Cy"]


def test_the_form_goes_back_to_dice_after_a_period_by_its_totals(browser, serve):
    served = serve(box())
    make(served.table, "game Ann Bob")
    ann = Phone(browser, served.url, "Ann").hurry()
    ann.tap("Enter goals instead")
    ann.sees("its die and every card, added up")
    assert "Roll the real dice" not in ann.text
    for name, goals in (("Ann", "4"), ("Bob", "0")):
        ann.page.get_by_role("spinbutton", name=name).fill(goals)
    ann.move("Enter it")
    ann.sees("Enter the dice: period 2")
    expect(ann.page.get_by_role("spinbutton", name="Ann")).to_be_hidden()
