"""Scenario, rules, deck and player files: as people save them, and as they get them wrong."""

import codecs
import json
import re

import pytest
from hypothesis import given

from blm.boards.explain import explain
from blm.core.problems import BadInput
from blm.core.rules import Mode, Rules
from blm.core.voice import Voice
from blm.files.decks import built_in_deck, deck_from, deck_table
from blm.files.rulesets import read_ruleset
from blm.files.scenarios import read_scenario
from blm.files.setups import setup_from, setup_table
from tests.cards.decks import any_deck
from tests.process import blm
from tests.saves.hosts import run

HEAD = 'mode = "league"\ngms = ["Ann", "Bob", "Cy"]\n'
CARD = '[slap-shot]\neffect = "goals"\namount = 2\ncopies = 14\n'
ONE = 'effect = "goals"\namount = 2'
READERS = {
    "scenario": read_scenario,
    "rules": lambda path: read_ruleset(path, {}),
    "deck": lambda path: read_ruleset(None, {"deck": path}),
    "players": lambda path: read_ruleset(None, {"players": path}),
}
SAMPLES = {
    "scenario": """title = "L’été"\nmode = "league"\ngms = ["Zoé", "Mary Jo"]
        moves = '''\ngame Zoé "Mary Jo"\n'''\n""",
    "rules": '# Chez Zoé\nwins = 3\ntiebreak_goals = "head-to-head"\n',
    "deck": CARD + 'title = "Lancer frappé d’enfer"\n',
    "players": 'players = ["G9:Zoé", "D8", "F7r"]\n',
}
SAVED_BY = {
    "Notepad with a byte-order mark": lambda text: codecs.BOM_UTF8 + text.replace("\n", "\r\n").encode(),
    "Notepad as Unicode": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "Notepad as ANSI": lambda text: text.replace("\n", "\r\n").encode("cp1252"),
    "PowerShell without a mark": lambda text: text.encode("utf-16-le"),
    "an old Mac": lambda text: text.replace("\n", "\r").encode(),
    "TextEdit with smart quotes": lambda text: re.sub(r'"(.*?)"', r"“\1”", text).encode(),
    "TextEdit with one end retyped": lambda text: re.sub(r'"(.*?)"', r'"\1”', text).encode(),
    "a web page": lambda text: text.replace(" = ", "\u00a0=\u00a0").encode(),
}
each_reader = pytest.mark.parametrize("kind", READERS)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "mine.toml"


def read(kind, path, content):
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return READERS[kind](path)


def complaint(kind, path, content=None):
    """What the user is told, after the name of the file."""
    with pytest.raises(BadInput) as caught:
        READERS[kind](path) if content is None else read(kind, path, content)
    place, _, message = explain(caught.value, Voice()).partition(": ")
    assert (place, "\n" in message) == (str(path), False)
    assert len(message) < 300
    return message


@each_reader
@pytest.mark.parametrize("editor", SAVED_BY)
def test_a_file_loads_like_a_clean_one_whatever_saved_it(kind, editor, path):
    assert read(kind, path, SAVED_BY[editor](SAMPLES[kind])) == read(kind, path, SAMPLES[kind])


def test_curled_quotes_are_straightened_only_when_they_have_to_be(path):
    assert read("scenario", path, HEAD + 'title = "The “big” one"').title == "The “big” one"
    assert read("scenario", path, HEAD + "moves = ‘’’\nundo\n’’’").lines == (("undo", False),)


def test_choices_may_have_capitals(path):
    text = HEAD.replace("league", "League") + 'rules.tiebreak_goals = "Head-to-head"'
    setup = read("scenario", path, text).setup
    assert (setup.mode, setup.ruleset.rules) == (Mode.LEAGUE, Rules(tiebreak_goals="head-to-head"))


@each_reader
def test_a_file_that_is_not_there(kind, path):
    assert "no such file" in complaint(kind, path)
    assert "folder" in complaint(kind, path.parent)
    path.with_name("mine.toml.txt").write_text("Notepad added an ending.")
    assert "mine.toml.txt" in complaint(kind, path)


@each_reader
@pytest.mark.parametrize(
    ("content", "told"),
    [
        pytest.param(b"", "empty", id="empty"),
        pytest.param(codecs.BOM_UTF8 + b" \r\n", "empty", id="blank"),
        pytest.param(b"#" * (5 * 2**20 + 1), "5 MB", id="oversized"),
        pytest.param("a = " + "[" * 100_000, "nested", id="deep lists"),
        pytest.param("a = " + "{a = " * 100_000, "nested", id="deep tables"),
        pytest.param("a." * 100_000 + "a = 1", "nested", id="deep key"),
        pytest.param("[" + "a." * 20 + "a]", "nested", id="deep heading"),
        pytest.param("wins = " + "9" * 5000, "digits", id="long number"),
        pytest.param("wins = 0x" + "f" * 5000, "digits", id="long hexadecimal"),
        pytest.param(b"PK\x03\x04\x14\0\x06\0word/document.xml", "not a text file", id="Word"),
        pytest.param(r"{\rtf1\ansi wins = 3}", "Make Plain Text", id="rich text"),
        pytest.param("a = “x”\nb = [1,\n", "Line 2", id="unclosed"),
        pytest.param('a = "“x”"\nb = True\n', "Line 2", id="a capital"),
        pytest.param("a = 1\na = 2", "Line 2 repeats", id="repeat"),
        pytest.param(r'deck = "C:\Users\deck.toml"', "backslash", id="Windows path"),
    ],
)
def test_a_file_that_cannot_be_one_of_ours(kind, content, told, path):
    assert told in complaint(kind, path, content)


@pytest.mark.parametrize(
    ("right", "wrong", "told"),
    [
        ('"goals"', '"gaols"', "slap-shot: effect: “gaols” is not one of the choices"),
        ('"goals"', "goals", "slap-shot: Line 2 is not valid TOML"),
        ('"goals"', '"save"', "slap-shot: “amount” is not a known key"),
        ('"goals"\namount = 2', '"injury"\nposition = "C"', "slap-shot: position: “C” is not one of"),
        ("amount = 2", "amount = 0", "slap-shot: amount: This must be a whole number from 1 to 9, not 0."),
        (
            "amount = 2",
            'amount = "2"',
            'slap-shot: amount: This must be a whole number from 1 to 9, not "2".',
        ),
        ("amount = 2", "", "slap-shot: “amount” is missing."),
        ("copies", "copys", "slap-shot: “copys” is not a known key. Did you mean “copies”?"),
        ("14", "-1", "slap-shot: copies: This must be a whole number from 0 to 500"),
        ("14", "14\ntitle = 3", "slap-shot: title: 3 should be text"),
        ("14", "13", "A deck holds 14 to 500 cards"),
        ("14", "14\nleague_copies = 13", "A deck holds 14 to 500 cards"),
        ("14", '500\n[glove]\neffect = "save"\ncopies = 1', "A deck holds 14 to 500 cards"),
        ("14", '14\n[Slap-Shot]\neffect = "save"\ncopies = 1', "Slap-Shot: “Slap-Shot” and “slap-shot”"),
        ("slap-shot", '"slap shot"', "slap shot: A card's id is one word"),
        ("slap-shot", "F9", "F9: A card's id"),
        ("slap-shot", "card", "card: A card's id"),
        ("effect", "efects", "slap-shot: “efects” is not a known key. Did you mean “effects”?"),
        ("14", '14\nwhen = "losing"', "slap-shot: when: “losing” is not a condition. Choose trailing,"),
        ("14", '14\nwhen = "G11+"', "slap-shot: when: “G11+” is not a condition"),
        ("14", '14\nwhen = ["home", "tied"]', 'slap-shot: when: ["home", "tied"] should be text'),
        ("14", "14\neffects = []", "slap-shot: Give either “effect” or “effects”"),
        (ONE, "effects = []", "slap-shot: effects: List 1 to 6 effects, like this: [{ effect"),
        (ONE, 'effects = ["reroll"]', "slap-shot: effects: List 1 to 6 effects"),
        (ONE, f"effects = [{'{}, ' * 7}]", "slap-shot: effects: List 1 to 6 effects"),
        (
            ONE,
            'effects = [{effect = "reroll"}, {effect = "draw"}]',
            "slap-shot: effects: 2: “amount” is missing",
        ),
        (ONE, 'effects = [{effect = "reroll", when = "tied"}]', "slap-shot: effects: 1: A condition covers"),
        (
            ONE,
            'effects = [{effect = "save"}, {effect = "save"}]',
            "slap-shot: effects: A card holds one save",
        ),
        (ONE, 'effect = "save"\nstops = []', "slap-shot: stops: Name at least one card"),
        (ONE, 'effect = "save"\nstops = "slap-shot"', "slap-shot: stops: This should be a list"),
        (ONE, 'effect = "save"\nstops = ["slapshot"]', "slap-shot: stops: There is no card"),
        (ONE, 'effect = "manual"', "slap-shot: “text” is missing."),
        (ONE, 'effect = "manual"\ntext = " "', "slap-shot: text: A card's text is 1 to 300"),
        (ONE, 'effect = "manual"\ntext = "\\u001b[2J"', "slap-shot: text: A card's text is 1 to 300"),
    ],
)
def test_a_mistake_in_a_deck_is_named_by_card_and_field(right, wrong, told, path):
    assert complaint("deck", path, CARD.replace(right, wrong)).startswith(told)


def test_every_mistake_in_a_deck_is_told_at_once_in_either_language(path):
    path.write_text(
        """[slap-shot]\neffect = "goals"\namount = 0\ncopys = 3\nwhen = "losing"
        [glove]\neffects = [{effect = "save", stops = ["slapshot"]}, {effect = "draw"}]\ncopies = -1"""
    )
    places = {
        "slap-shot: when",
        "slap-shot: amount",
        "slap-shot",
        "glove: effects: 1: stops",
        "glove: effects: 2",
        "glove: copies",
    }
    english, french = (run("cards", "--deck", path, "--lang", lang) for lang in ("en", "fr"))
    for done in (english, french):
        lines = done.err.replace("\u00a0:", ":").splitlines()
        assert (done.status, len(lines)) == (2, len(places))
        assert all(any(line.startswith(f"{path}: {place}: ") for line in lines) for place in places)
    assert "is missing" in english.err and "is missing" not in french.err


@pytest.mark.parametrize(
    ("kind", "content", "count"),
    [
        ("rules", "wins = 0\nbox = 3\nfourteam = true", 3),
        ("players", 'players = ["G11", "D8", "C9"]', 2),
        ("scenario", HEAD + "sed = 1\nrules.wins = 0\nrules.die = 1\nexpect.gms.Ann.win = 1", 4),
    ],
)
def test_other_files_tell_every_mistake_too(kind, content, count, path):
    with pytest.raises(BadInput) as caught:
        read(kind, path, content)
    assert [it.startswith(f"{path}: ") for it in explain(caught.value, Voice()).split("\n")] == [True] * count


@given(any_deck)
def test_any_deck_reads_back_as_it_is_saved(table):
    deck = deck_from(table)
    assert deck_from(json.loads(json.dumps(deck_table(deck)))) == deck


@pytest.mark.parametrize(
    ("kind", "content", "told"),
    [
        (
            "players",
            'players = ["G11", "D9", "F9"]',
            "players: 1: “G11”: a player's power runs from 6 to 10.",
        ),
        ("players", 'players = ["C9"]', "players: 1: “C9” is not a player."),
        ("players", "players = []", "players: List from 1 to 500 players."),
        ("players", 'players = ["G9", "D9"]', "There are too few players at position F"),
        ("rules", "four-team = true", "Did you mean “four_team”?"),
        ("rules", 'box = "true"', 'box: This must be true or false, not "true".'),
        ("rules", "wins = 0", "wins: This must be a whole number from 2 to 20, not 0."),
        ("rules", "wins = true", "not true."),
        ("rules", "[rules]\nsemi_wins = 5", "semi_wins: This must be a whole number from 1 to 4"),
        ("rules", "die = [2, 2]", "die: The die needs at least two different faces"),
        ("rules", "die = [1, 10]", "die: This must be a whole number from 0 to 9"),
        ("rules", 'die = "1,2"', "die = [1, 2, 3]"),
        ("rules", 'tiebreak_goals = "all"', "season or head-to-head"),
        ("rules", "deck = 3", "deck: 3 should be text"),
        ("scenario", 'gms = ["Ann", "Bob"]', "“mode” is missing."),
        ("scenario", HEAD + "sed = 1", "Did you mean “seed”?"),
        ("scenario", HEAD + "seed = 1.5", "seed: The seed is a whole number."),
        ("scenario", HEAD.replace("Bob", "ANN"), "“ANN” and “Ann” are the same name"),
        ("scenario", HEAD.replace('"Cy"', str(list("abcdefghijk"))[1:-1]), "2 to 12 GMs, not 13"),
        ("scenario", HEAD.replace("league", "finals"), "exactly two coaches, not 3"),
        ("scenario", 'mode = "finals"\ngms = ["A", "B"]\nrules.players = ["G9", "D9", "F9"]', "at least 2"),
        ("scenario", HEAD + "rules.four_team = true", "at least four GMs, not 3"),
        ("scenario", HEAD + 'pile = ["hattrick"]', "Did you mean “hat-trick”?"),
        ("scenario", HEAD + 'pile = ["hat-trick"]\nhands.Ann = ["hat-trick"]', "placed 2 times"),
        ("scenario", HEAD + 'pile = ["shutout"]\nrules.box = true', "cannot be set"),
        ("scenario", HEAD + 'bots.Ann = "steady"\nrules.box = true', "bots cannot play"),
        ("scenario", HEAD + 'rosters.Ann = "G11"', "rosters: Ann: 1: “G11”"),
        ("scenario", HEAD + f'rosters.Ann = "{"F8 " * 13}"', "at most 12 players"),
        ("scenario", HEAD + 'rosters.Anne = "G9"', "Did you mean “Ann”?"),
        ("scenario", HEAD + "expect.gms.Ann.win = 1", "expect: gms: Ann: “win” is not a known key."),
        ("scenario", HEAD + "chance.first = {}", "chance: "),
        pytest.param("scenario", HEAD + "moves = '''" + "undo\n" * 50_001 + "'''", "50000 moves", id="moves"),
    ],
)
def test_other_mistakes_name_their_place_and_cause(kind, content, told, path):
    assert told in complaint(kind, path, content)


def test_no_value_in_any_place_gets_past_as_a_crash(path):
    places = """title mode gms seed pile moves chance chance.1 chance.1.die rules rules.die rules.deck
        rules.deck.x rules.deck.x.effect rules.players rules.tiebreak_goals rosters rosters.Ann hands.Ann
        teams.Ann bots.Ann expect.gms expect.gms.Ann expect.games"""
    for place in places.split():
        for value in ("true", "-1", "nan", "2020-01-01", '"\\u0000"', "[[1]]", "[{}]", "{ a = [] }"):
            head = re.sub(f"(?m)^{place} = .*", "", HEAD)
            try:
                read("scenario", path, f"{head}{place} = {value}")
            except BadInput as flaw:
                assert explain(flaw, Voice()).startswith(str(path))


@pytest.mark.parametrize(
    "arguments",
    [
        "run missing.toml",
        "rules --rules .",
        "cards --deck missing.toml",
        "demo --players missing.toml",
        "league Ann ann",
        "league a b c d e f g h i j k l m",
        "league Ann Bob Cy --four-team",
        "league Ann Bob --wins 0",
        "finals Ann Bob --die 2,2",
    ],
)
def test_bad_input_is_exit_2_and_one_message(arguments, tmp_path, db):
    done = blm(*arguments.split(), cwd=tmp_path, COLUMNS="200")
    assert (done.returncode, done.stdout, len(done.stderr.splitlines()), db.exists()) == (2, "", 1, False)


def test_flags_win_over_the_file_and_a_deck_is_found_beside_it(path):
    path.with_name("deck.toml").write_text(CARD)
    path.write_text('[rules]\nwins = 3\nbox = true\nfour_team = true\ndeck = "deck.toml"')
    rules, deck, _ = read_ruleset(path, {"wins": 4, "box": False})
    assert (rules, deck.ids) == (Rules(wins=4, four_team=True), ("slap-shot",))


def test_a_flag_with_nothing_to_act_on_is_accepted():
    rules = {"four_team": True, "semi_wins": 1, "wins": 9}
    assert setup_from({"mode": "finals", "gms": ["Ann", "Bob"], "rules": rules}).mode is Mode.FINALS


def test_a_set_up_needs_no_other_file_once_written_out(path):
    deck = path.with_name("deck.toml")
    deck.write_text(SAMPLES["deck"], encoding="utf-8")
    text = f"""{HEAD}seed = {2**100}\npile = ["slap-shot"]\nhands.Bob = []\nteams.Cy = "mtl"
        bots.Ann = "expert"\nrosters.Ann = ["F9r:Big Moose"]\nrules.deck = 'deck.toml'"""
    setup = read("scenario", path, text).setup
    deck.unlink()
    assert setup_from(json.loads(json.dumps(setup_table(setup)))) == setup


def test_the_built_in_deck_has_36_cards_and_32_in_a_league():
    deck = built_in_deck()
    assert (len(deck.stock(Mode.FINALS)), len(deck.stock(Mode.LEAGUE))) == (36, 32)
    fewer = {card.id: card.league_copies for card in deck if card.league_copies != card.copies}
    assert fewer == {"great-save": 5, "power-play": 4, "penalty-kill": 2, "momentum": 1}
