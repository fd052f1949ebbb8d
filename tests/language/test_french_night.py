"""Whole nights in French, as a process: no English on the screen, and no French in the records."""

import html
import json
import re

import pytest

from blm.evening.set_up import with_bots
from tests.cli.pty import Laptop
from tests.language.french import not_french
from tests.process import ROOT, blm

GMS = ["Zoé", "Éric", "Anne", "Luc"]
FLAGS = ("--box", "--wins", 3, "--series-wins", 1, "--seed", 1)
MOVES = {
    "result Zoé 7 Éric 5": "résultat Zoé 7 Éric 5",
    "trade Zoé card for Luc 300k": "echanger zoe carte contre luc 300k$",
    "result Éric 3 Luc 1": "eric 3 à 1 luc",
    "result Zoé 4 Anne 2": "zoe bat anne 4-2",
    "join Hélène": "inscrire Hélène",
    "leave Hélène": "retirer helene",
    "draft Anne F9r": "repêcher Anne A9r",
    "undo": "annuler",
    "result Luc 5 Anne 1": "LUC 5-1 ANNE",
    "fix 1 Zoé 8 Éric 5": "corriger 1 zoé 8 éric 5",
    "result Zoé 3 Luc 2": "resultat zoe 3 luc 2",
    "roster Zoé G9 D10 D8 F10 F9r F8": "formation zoe G9 D10 D8 A10 A9r A8",
    "roster Éric G9 D9 D8 F10 F9r F8": "formation eric G9 D9 D8 A10 A9r A8",
    "game Zoé Éric": "match zoé contre éric",
    "play Zoé breakaway": "jouer zoé échappée",
    "play Éric great-save": "jouer eric bel arret",
    "play Zoé injure F10": "jouer zoe blesser A10",
    "play Éric rookie-mistake": "jouer éric faute commise par une recrue",
}
PERIOD = {"pass Zoé": "passer zoé", "pass Éric": "passer éric", "roll 3 1": "lancer 3 1"}
ENGLISH, FRENCH = ("\n".join([*of(MOVES), *[*of(PERIOD)] * 3]) for of in (dict.keys, dict.values))


def said(*arguments, input="", **environment):
    done = blm(*arguments, input=input, **{"LANG": "fr_CA.UTF-8"} | environment)
    assert done.returncode == int("pas été jouée" in done.stderr), done.stderr
    return done.stdout + done.stderr


def test_the_check_finds_english():
    assert not_french("Zoé bat Luc 3–2 in overtime", GMS) == {"in", "overtime"}
    assert {"beats", "wins", "the", "plays"} <= not_french(said("demo", "--seed", 1, "--lang", "en"))


def test_a_night_of_bots_shows_no_english():
    seats = [word for name in GMS for word in ("--bot", name)]
    screen = said("demo", "--gms", 4, *seats, "--seed", 1, "--four-team", "--season-cards", "--semi-cards")
    assert "remporte la Coupe" in screen
    assert not_french(screen, GMS) == set()


@pytest.mark.parametrize(
    "command",
    [
        "rules --four-team --season-cards",
        "cards",
        "simulate --nights 4 --jobs 1 --seed 1 --four-team",
        "duel steady random --games 4 --jobs 1 --seed 1",
    ],
)
def test_other_commands_show_no_english(command):
    assert not_french(said(*command.split())) == set()


def test_a_piped_night_and_its_records_show_no_english():
    screens = [said("league", *GMS, *FLAGS, input=f"{FRENCH}\nxyz\npasser Luc")]
    assert "Zoé remporte la Coupe" in screens[0]
    screens += [said(command) for command in ("standings", "report", "stats", "nights")]
    page = said("report", "--format", "html")
    assert '<html lang="fr"' in page
    screens.append(html.unescape(re.sub(r"(?s)<style.*?</style>|<[^>]*>", " ", page)))
    assert not_french("\n".join(screens), [*GMS, "Hélène"]) == {"xyz"}


def test_a_night_at_the_prompt_shows_no_english():
    bots = [word for name in GMS[1:] for word in ("--bot", name)]
    flags = (*bots, "--no-phones", "--seed", 3, "--wins", 2, "--series-wins", 1, "--lang", "fr")
    with Laptop("league", "Zoé", *flags, "--season-cards", rows=120) as laptop:
        while not laptop.shows("Ronde 1"):
            laptop.enter()
        laptop.enter(
            "aide", "règles", "cartes", "bureau", "repêcher zoé a", "classement", "matchs", "annuler"
        )
        for _ in range(200):
            if laptop.shows("remporte la Coupe"):
                break
            laptop.enter("conseil" if laptop.keystrokes % 5 == 0 else "")
        laptop.enter("matchs", "classement", "quitter")
        assert laptop.exit_status() == 0
    assert "remporte la Coupe" in laptop.everything
    newcomer = with_bots([], 1)[0].name  # The help suggests a name for one.
    assert not_french(laptop.everything, [*GMS, newcomer]) == set()


def test_saves_scenarios_and_json_are_the_same_in_any_language(tmp_path):
    records = []
    for lang, moves in (("en", ENGLISH), ("fr", FRENCH)):
        place = ("--lang", lang, "--db", tmp_path / f"{lang}.db")
        state = blm("league", *GMS, *FLAGS, "--json", *place, input=moves).stdout
        assert json.loads(state)["champion"] == "Zoé"
        scenario = re.sub(r"\d{4}-\d\d-\d\d", "", blm("export", *place).stdout)
        records.append((state, scenario, blm("report", "--format", "csv", *place).stdout))
    assert records[0] == records[1]
    assert "play Zoé breakaway" in records[1][1]


def test_scenarios_run_the_same_in_any_language(tmp_path):
    wrong = tmp_path / "wrong.toml"
    wrong.write_text('mode = "league"\ngms = ["Ann", "Bob"]\nmoves = "pass Ann"\n')
    files = (*sorted((ROOT / "scenarios").glob("*.toml")), wrong)
    english, french = (blm("run", *files, "--json", "--lang", lang) for lang in ("en", "fr"))
    assert french.stdout == english.stdout
    assert "error" in json.loads(french.stdout.splitlines()[-1])
    assert "a échoué" in french.stderr
