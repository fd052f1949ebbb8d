"""An owner's files: every mistake at once, an injury to any player, and A for a forward."""

import pytest

from blm.cards.actions import ANY, Injury
from blm.cards.effects import effect_text
from blm.core.players import Position, line_up
from blm.core.problems import BadInput
from blm.core.rules import Mode
from blm.core.seats import GM
from blm.core.voice import Voice
from blm.files.checking import mistakes_in
from blm.files.decks import deck_from, deck_table
from blm.files.players import players_from, roster_from
from blm.files.rulesets import ruleset_from
from blm.game.odds import outlook
from blm.game.turns import read_action
from blm.night.log import new_record
from blm.night.moves import Play
from blm.night.setup import Setup
from blm.table.commands import WakeBots
from blm.table.roles import HOST
from blm.table.table import Table
from tests.tables import make, table_of


def mistakes(read, table):
    with pytest.raises(BadInput) as caught:
        read(table)
    return [(*it.places, it.code) for it in mistakes_in(caught.value)]


def injuries(position, **more):
    return {"hit": {"effect": "injury", "position": position, "copies": 20, **more}}


def test_mistakes_of_the_whole_deck_come_with_those_of_its_cards():
    deck = {
        "shot": {"effect": "goals", "amount": 12, "copies": 2},
        "Shot": {"effect": "gaols", "copies": 1},
        "glove": {"effect": "save", "stops": ["slap"], "when": "raining", "copies": 1},
    }
    assert mistakes(deck_from, deck) == [
        ("Shot", "same-name"),
        ("shot", "amount", "not-in-range"),
        ("Shot", "effect", "not-a-choice"),
        ("glove", "when", "not-a-condition"),
        ("glove", "stops", "unknown-card"),
        ("deck-size",),
    ]


def test_a_size_that_cannot_be_told_is_not_guessed():
    assert mistakes(deck_from, injuries("F", copies="two")) == [("hit", "copies", "not-in-range")]


def test_a_rules_file_tells_of_its_flags_its_deck_and_its_players_together():
    rules = {"wins": 0, "deck": injuries("X"), "players": ["G11", "F9"]}
    assert mistakes(ruleset_from, rules) == [
        ("wins", "not-in-range"),
        ("deck", "hit", "position", "not-a-choice"),
        ("players", "1", "bad-power"),
        ("too-few-players",),
    ]


def test_a_is_a_forward():
    assert deck_from(injuries("A", when="a9+")) == deck_from(injuries("F", when="F9+"))
    assert players_from({"players": "G9 D8 A7r"}) == roster_from("G9 D8 F7r")
    assert read_action(["injury", "a"]) == Injury(Position.FORWARD)


def test_a_card_may_still_be_called_a9():
    assert deck_from({"a9": {"effect": "reroll", "copies": 20}}).ids == ("a9",)


@pytest.mark.parametrize(
    ("roster", "victim"),
    [("G10 D9 F9", "G10"), ("G9 D9 F9r F9", "F9"), ("G9 D9 F8", "D9"), ("G6 G7", "G7")],
)
def test_an_injury_to_any_position_takes_the_best_starter(roster, victim):
    assert str(Injury(ANY).victim(line_up(roster_from(roster)))) == victim


def test_an_injury_to_any_position_is_worded_and_written_back():
    deck = deck_from(injuries("Any"))
    assert effect_text(deck["hit"].effect, Voice()) == "the opponent's best player is out for the game"
    assert deck_table(deck)["hit"]["position"] == "any" and Injury(ANY).victim(line_up(())) is None


def test_the_odds_and_a_bot_see_what_it_is_worth():
    rules = {"deck": injuries("any"), "season_cards": True, "season_plus50": True}
    gms = GM("Ann"), GM("Bob", roster=roster_from("G10 D10 D10 F10 F10 F10"))
    table = Table(new_record(Setup(Mode.LEAGUE, gms, ruleset_from(rules), hands={0: ("hit",)})))
    make(table, "game Ann Bob")
    game = table.view().game_of(0)
    assert outlook(game.after_play(table.view().deck["hit"])).margin > outlook(game).margin
    final = table_of("Ann*", "Bob*", mode="finals", deck=injuries("any"))
    final.submit(WakeBots(), HOST)
    assert {Play(0, "hit"), Play(1, "hit")} & {it.move for it in final.record().replay().log}
