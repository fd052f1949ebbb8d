"""The French catalogue, and French as people type it."""

import io
import re
from collections import Counter
from string import Formatter

import pytest
from babel.messages.mofile import write_mo

from blm.boards import labels
from blm.boards.typed_moves import EXAMPLES, KEYWORDS, VERBS
from blm.cards.titles import TITLES
from blm.cli.main import chosen_language
from blm.cli.shorthand.lines import REMOVE, REQUESTS, Request, understand
from blm.cli.shorthand.vocabulary import card_named, find_term, spelling
from blm.core.names import loose_key
from blm.core.phrases import Plural
from blm.core.players import Position
from blm.core.seats import LEVELS
from blm.core.voice import Voice
from blm.files.setups import setup_from
from blm.files.sheets.layouts import read_heading
from blm.game.rosters import POSITIONS
from blm.night.night import Night
from tests.process import ROOT
from tools.messages import catalogue_path, forms, read_catalogue, source_messages

ENGLISH, FRENCH = Voice("en"), Voice("fr")
CATALOGUE = read_catalogue("fr")
MESSAGES = [message for message in CATALOGUE if message.id]
PAIRS = [(forms(message.id)[-1], french) for message in MESSAGES for french in forms(message.string)]
TYPED = ("move", "request", "bot", "answer")
NIGHT = Night(setup_from({"mode": "league", "gms": ["Ann", "Bob", "Dan", "Zoé"]}))


def meaning(line, voice=FRENCH):
    return understand(line, NIGHT.view(), voice.naming(NIGHT.names))


def placeholders(text):
    return {(name, spec) for _, name, spec, _ in Formatter().parse(text) if name is not None}


def test_every_message_of_the_source_is_translated():
    wanted = {(message.context, message.id) for message in source_messages() if message.id}
    done = {(it.context, it.id) for it in MESSAGES if all(forms(it.string)) and not it.fuzzy}
    assert wanted - done == set(), "run `make messages`, then translate these"
    assert done - wanted == set(), "run `make messages` to drop these"


def test_the_compiled_catalogue_is_up_to_date():
    compiled = io.BytesIO()
    write_mo(compiled, CATALOGUE)
    assert catalogue_path("fr").with_suffix(".mo").read_bytes() == compiled.getvalue(), "run `make messages`"


def test_placeholders_are_the_same():
    for message in MESSAGES:
        for english, french in zip(forms(message.id), forms(message.string), strict=True):
            assert placeholders(french) == placeholders(english), french


def test_commands_and_flags_are_left_as_they_are():
    fixed = re.compile(r"--[a-z][a-z0-9-]+|(?<=[:“«]\s)blm [a-z]+|(?<=“)blm [a-z]+")
    assert [fr for en, fr in PAIRS if sorted(fixed.findall(en)) != sorted(fixed.findall(fr))] == []


def test_no_sentence_was_left_in_english():
    small_words = re.compile(r"(?<![-{/])\b(the|is|are|and|of|with|your|this|that|not)\b(?![-}])", re.I)
    assert small_words.search(ENGLISH("Make this correction?"))
    assert [french for _, french in PAIRS if small_words.search(french)] == []


def test_no_name_follows_a_word_that_would_elide():
    """A name may start with a vowel, and "de Ann" is not French."""
    elides = re.compile(r"\b(de|que|le|la)\s\{(gms?|other|name|winner|loser|home|away|player)\}", re.I)
    assert [french for _, french in PAIRS if elides.search(french)] == []


def test_french_punctuation():
    loose = re.compile(r"[“”]|«(?!\xa0)|(?<!\xa0)»|(?<!\xa0):(\s|$)|\s[;!]")
    assert [french for _, french in PAIRS if loose.search(french)] == []


def test_a_windows_console_can_show_the_french():
    def beyond_its_code_page(text):
        return set(text) - set(text.encode("cp1252", "ignore").decode("cp1252"))

    assert [fr for en, fr in PAIRS if beyond_its_code_page(fr) - beyond_its_code_page(en)] == []


@pytest.mark.parametrize(
    ("n", "english", "french"),
    [(0, "0 cards", "0 carte"), (1, "1 card", "1 carte"), (2, "2 cards", "2 cartes"), (10**6, None, None)],
)
def test_zero_is_singular_in_french_only(n, english, french):
    assert ENGLISH(labels.CARD_COUNT, n=n) == (english or f"{n} cards")
    assert FRENCH(labels.CARD_COUNT, n=n) == (french or f"{n} cartes")


def test_a_negative_count_agrees_with_its_size():
    goals = Plural("{n:+} goal", "{n:+} goals")
    assert [FRENCH(goals, n=n) for n in (-2, -1)] == ["-2 buts", "-1 but"]


def test_column_headings_stay_short():
    headings = [it for it in MESSAGES if it.context == "column"]
    assert headings
    assert [it.string for it in headings if len(it.string) > len(it.id) + 2] == []


def test_a_typed_word_has_one_meaning_in_any_language():
    terms = [it for it in MESSAGES if it.context in TYPED]
    assert len(terms) > len(VERBS) + len(REQUESTS)
    assert all(it.string.isalpha() for it in terms)
    meanings = Counter(word for it in terms for word in {spelling(it.id), spelling(it.string)})
    assert [word for word, count in meanings.items() if count > 1] == []


def test_a_positions_letter_has_one_meaning_in_any_language():
    letters = [{ENGLISH.letter(position), FRENCH.letter(position)} for position in Position]
    assert letters == [{"G"}, {"D"}, {"F", "A"}]


@pytest.mark.parametrize("terms", [VERBS | REQUESTS, KEYWORDS, LEVELS, POSITIONS])
def test_typed_words_with_or_without_accents(terms):
    for key, term in terms.items():
        word = FRENCH(term)
        for typed in (word, word.upper(), loose_key(word), ENGLISH(term)):
            assert find_term(typed, terms, FRENCH) == find_term(typed, terms, ENGLISH) == key


@pytest.mark.parametrize("card", TITLES)
def test_card_names_with_or_without_accents(card):
    title = FRENCH(TITLES[card])
    for typed in (title, title.upper(), loose_key(title), loose_key(title).replace(" ", "-"), title[:-1]):
        assert card_named(typed, NIGHT.view().deck, FRENCH) == card
        assert meaning(f"jouer Ann {typed}") == NIGHT.read(f"play Ann {card}")


def test_the_rulebooks_card_titles():
    assert FRENCH(TITLES["great-save"]) == "Bel arrêt"
    assert FRENCH(TITLES["rookie-mistake"]) == "Faute commise par une recrue"


@pytest.mark.parametrize(
    ("typed", "move"),
    [
        ("résultat Zoé 7 Ann 5", "result Zoé 7 Ann 5"),
        ("zoé bat ann 7 à 5", "result Zoé 7 Ann 5"),
        ("match Zoé contre Bob", "game Zoé Bob"),
        ("jouer Zoé bel arrêt", "play Zoé great-save"),
        ("Zoé joue échappée", "play Zoé breakaway"),
        ("jouer Zoé blesser A8", "play Zoé injure F8"),
        ("repêcher Zoé attaquant", "draft Zoé F"),
        ("repêcher Zoé défenseur", "draft Zoé D"),
        ("repêcher Zoé a9r", "draft Zoé F9r"),
        ("échanger Zoé tour du chapeau A9 contre Bob 300k$", "trade Zoé hat-trick F9 for Bob 300k"),
        ("échanger Zoé carte contre Bob élan", "trade Zoé card for Bob momentum"),
        ("inscrire Jean François", 'join "Jean François"'),
        ("robot Zoé hasard", "bot Zoé random"),
    ],
)
def test_moves_with_or_without_accents(typed, move):
    assert meaning(typed) == NIGHT.read(move)
    if not typed.startswith("inscrire"):
        assert meaning(loose_key(typed)) == meaning(typed.upper()) == NIGHT.read(move)


@pytest.mark.parametrize("verb", VERBS)
def test_each_example_is_the_english_move(verb):
    french, english = re.split(r", ou\s: ", FRENCH(EXAMPLES[verb])), EXAMPLES[verb].split(", or: ")
    assert list(map(meaning, french)) == list(map(NIGHT.read, english))


def test_the_example_of_a_correction():
    changed, removed = map(meaning, re.split(r", ou\s: ", FRENCH(EXAMPLES["fix"])))
    assert changed == Request("fix", ["3", "Ann", "7", "Bob", "5"])
    assert removed == Request("fix", ["3", FRENCH(REMOVE)])


def test_a_move_at_the_end_of_a_message_is_the_english_move():
    ending = re.compile(rf": (({'|'.join(VERBS)}) [^.,]*[0-9])$")
    examples = [(found[1], french) for english, french in PAIRS if (found := ending.search(english))]
    assert examples
    for english, french in examples:
        typed = french.rpartition(": ")[2]
        assert typed.split()[0] in map(FRENCH, VERBS.values())
        assert meaning(typed.format(gm="Ann")) == meaning(english.format(gm="Ann"), ENGLISH)


def test_a_quoted_word_to_type_is_quoted_in_french():
    words = VERBS | REQUESTS | KEYWORDS
    quoted = [(word, fr) for en, fr in PAIRS for word in re.findall("“(.+?)”", en) if word in words]
    assert quoted
    assert [french for word, french in quoted if f"«\xa0{FRENCH(words[word])}\xa0»" not in french] == []


def test_suggested_headings_mean_the_same_columns():
    pairs = [pair for pair in PAIRS if re.search(r"[Hh]ead .*“(home|score)", pair[0])]
    assert pairs
    for english, french in pairs:
        ours, theirs = re.findall("«\xa0([^{]+?)\xa0»", french), re.findall("“([^{]+?)”", english)
        assert list(map(read_heading, ours)) == list(map(read_heading, theirs))
        assert all(map(read_heading, ours))


def test_the_quick_start_gives_every_word_and_its_examples_parse():
    page = (ROOT / "docs" / "demarrage.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| (`.+?`) \|", page, re.MULTILINE)
    orders = {line: meaning(line) for row in rows for line in re.findall("`(.+?)`", row)}
    assert {line.split()[0] for line in orders} >= set(map(FRENCH, (VERBS | REQUESTS).values()))


@pytest.mark.parametrize(
    ("environment", "arguments", "lang"),
    [
        ({"LANG": "fr_CA.UTF-8"}, [], "fr"),
        ({"LANG": "fr_CA.UTF-8"}, ["demo", "--lang", "en"], "en"),
        ({"LANG": "fr_CA.UTF-8", "LC_ALL": "en_CA.UTF-8"}, [], "en"),
        ({"LANG": "en_CA.UTF-8", "LC_MESSAGES": "fr_FR"}, [], "fr"),
        ({"LANG": "de_DE.UTF-8", "LANGUAGE": "de:fr:en"}, [], "fr"),
        ({"LANG": "de_DE.UTF-8"}, [], "en"),
        ({"LANG": "C"}, ["--lang=fr", "demo"], "fr"),
    ],
)
def test_the_language_defaults_from_the_locale(monkeypatch, environment, arguments, lang):
    for variable, value in environment.items():
        monkeypatch.setenv(variable, value)
    assert chosen_language(arguments) == lang
