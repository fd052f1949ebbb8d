"""A season read from a spreadsheet, however it was kept."""

import zipfile
from pathlib import Path

import pytest

from blm.boards.explain import explain
from blm.core.problems import BadInput
from blm.core.rules import Mode
from blm.core.seats import GM
from blm.core.voice import Voice
from blm.files.rulesets import ruleset_from
from blm.files.sheets import read_sheet, sheet_record
from blm.night.log import Cause, NightRecord
from blm.night.setup import Setup
from blm.night.summary import summary

INPUTS = Path(__file__).parent / "inputs"
HEADER = "home,home goals,away,away goals\n"
GAMES = [("Ann", 7, "Benoît", 5), ("Chloé", 4, "Ann", 12), ("Benoît", 0, "Chloé", 3)]


def rows(form: str) -> str:
    """The three games, in a form that uses h and a for the names, x and y for the goals."""
    return "".join(form.format(n=n, h=h, x=x, a=a, y=y) + "\n" for n, (h, x, a, y) in enumerate(GAMES, 1))


PLAIN = rows("{h},{x},{a},{y}")


@pytest.fixture
def write(tmp_path):
    def write(text: str, encoding: str = "utf-8") -> Path:
        (path := tmp_path / "season.csv").write_bytes(text.encode(encoding))
        return path

    return write


def games_in(path: Path) -> list[tuple[str, int, str, int]]:
    return [(it.names[0], it.score[0], it.names[1], it.score[1]) for it in read_sheet(path).rows]


def record_of(path: Path, *names: str, **rules: object) -> NightRecord:
    sheet = read_sheet(path)
    return sheet_record(sheet, Setup(Mode.LEAGUE, tuple(map(GM, names or sheet.names)), ruleset_from(rules)))


def refusal(path: Path, *names: str) -> str:
    with pytest.raises(BadInput) as caught:
        record_of(path, *names)
    message = explain(caught.value, Voice())
    assert message.startswith(f"{path}: ")
    return message


@pytest.mark.parametrize(
    "name",
    [
        "clean.csv",
        "bom-one-score-column.csv",
        "excel-fr-cp1252.csv",
        "excel-unicode-text.txt",
        "typed-no-header.csv",
        "clock-read-as-score.txt",
        "ft-column.csv",
        "g-columns.csv",
        "ot-joins-the-name.txt",
        "period-score-in-brackets.csv",
        "round-lines.txt",
        "vs-joins-the-name.txt",
        "win-loss-column.csv",
        "workbook.xlsx",
    ],
)
def test_each_sample_holds_the_same_season(name):
    state = summary(record_of(INPUTS / name).replay().view())
    table = [(name, gm["wins"], gm["losses"], gm["goals_for"]) for name, gm in state["gms"].items()]
    assert table == [("Ann", 5, 1, 38), ("Benoît", 2, 3, 25), ("Chloé", 1, 4, 24)]
    assert (state["phase"], state["seeds"]) == ("final", ["Ann", "Benoît"])


def test_an_old_mac_file_gives_the_right_figures():
    gms = summary(record_of(INPUTS / "mac-roman.csv").replay().view())["gms"].values()
    assert [(gm["wins"], gm["losses"], gm["goals_for"]) for gm in gms] == [(5, 1, 38), (2, 3, 25), (1, 4, 24)]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-le", "cp1252"])
@pytest.mark.parametrize("name", ["Zoë", "ÉÈÀ", "D’Arcy", "Žan", "Cœur", "Ève ½"])
def test_the_shortest_file_keeps_its_accents(write, name, encoding):
    assert read_sheet(write(f"{name},1,Bob,0", encoding)).names == (name, "Bob")


def test_one_bad_row_gives_no_record_and_is_named_by_line_and_column():
    assert "line 6, column 4 (“away goals”): “five”" in refusal(INPUTS / "bad-row.csv")


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("both-sides.csv", "line 3: The games seem to be listed twice"),
        ("table-number.csv", "line 1: It is not clear which columns"),
        ("two-games-a-row.csv", "one game a row"),
    ],
)
def test_the_samples_that_cannot_be_read_for_sure_are_refused(name, cause):
    assert cause in refusal(INPUTS / name)


KEPT = {
    "pipes": "|home|goals|away|goals|\n|---|---|---|---|\n" + rows("| {h} | {x} | {a} | {y} |"),
    "sep line": "sep=~\n" + rows("{h}~{x}~{a}~{y}"),
    "lined up with spaces": "Home    Goals   Away   Goals\n" + rows("{h}    {x}   {a}   {y}"),
    "typed": "Friday night\n" + rows("{h} {x} {a} {y}"),
    "typed with a dash": rows("{h} {x} - {y} {a}"),
    **{
        f"jotted as {form}": "Friday January 9, 2026\n" + rows(form)
        for form in (
            "{n}. {h} {x} {a} {y}",
            "Game {n}: {h} {x}-{y} {a}",
            "- {h} {x}, {a} {y}",
            "result {h} {x} {a} {y}",
            "{h}: {x}, {a}: {y}",
            "{h} {x} - {a} {y}",
            "{h} vs {a} {x}-{y}",
            "{a} {y} @ {h} {x}",
            "{a} at {h} {y}-{x}",
            "{h} contre {a} : {x} à {y}",
            "{h} {x}-{y} {a} en prolongation",
            "{h} {x}-{y} (2-1, 3-2, 2-2) {a}.",
            "{h} ({x}) v {a} ({y})",
            "{h} vs {a} ({x}-{y})",
            "{h} {x}:{y} {a}",
            "7:1{n} {h} {x}-{y} {a}",
            "vendredi 9 janv. 19 h 30 - {h} {x} {a} {y}",
            "Jan 9 {h} {x} {a} {y} (table 2)",
            "Match no {n} : {h} {x}-{y} {a}, beau match",
            "{h} vs {a},{x}-{y},fun",
        )
    },
    "numbered with a sign": "#,Away,Home,Score (home-away)\n" + rows("{n},{a},{h},({x}-{y})"),
    "points beside goals": "Home,g,Pts,Away,g,Pts\n" + rows("{h},{x},2,{a},{y},0"),
    "a period beside the score": "Home,Away,Score (1st period),Score\n" + rows("{h},{a},0-0,{x}-{y}"),
    "marks around names": "GM,Opponent,GF,GA\n" + rows("{a} (OT),@ {h},{y},{x}"),
    "away first, merged": "Away,Score,,Home\n" + rows("{a},{y},{x},{h}"),
    "single spaces under wide headings": "Home   Goals   Away   Goals\n" + rows("{h} {x} {a} {y}"),
    "a fixture with a time": rows("{h} vs {a} {x}-{y}") + "Ann vs Chloé 7:10\n",
    "no header, winner first": "Ann,Ann,7,Benoît,5\nAnn,Chloé,4,Ann,12\nChloé,Benoît,0,Chloé,3\n",
    "away at home": rows("{a},{y},@,{h},{x}"),
    "every cell quoted": rows('"{h}", "{x}", "{a}", "{y}"'),
    "every row quoted": rows('"{h},{x},{a},{y}"'),
    "any order": "Buts visiteur;Équipe locale;Buts locaux;Équipe visiteuse\n" + rows("{y};{h};{x};{a}"),
    "run together": "HomeTeam,AWAY_TEAM,awaygoals,Goals (home)\n" + rows("{h},{a},{y},{x}"),
    "away first": "Visitor,Score,Home,Score\n" + rows("{a},{y},{h},{x}"),
    "numbered": "Player 1,Player 2,Score 2,Score 1\n" + rows("{h},{a},{y},{x}"),
    "lettered": "Équipe A;Buts A;Équipe B;Buts B\n" + rows("{h};{x};{a};{y}"),
    "opponent": "GM,Opponent,GA,GF\n" + rows("{h},{a},{y},{x}"),
    "renamed by a program": "Home,Goals,Away,Goals.1\n" + PLAIN,
    "one heading over two columns": "Home,Score,,Away\n" + rows("{h},{x},{y},{a}"),
    "look-alike columns": "Home,Home shots,Home goals,Away,Away goals,Total goals\n"
    + rows("{h},31,{x},{a},{y},9"),
    "total beside bare goals": "Home,Goals,Away,Goals,Total goals\n" + rows("{h},{x},{a},{y},9"),
    "score said to be away first": "Away,Home,Score (away-home)\n" + rows("{a},{h},{y}-{x}"),
    "score said to be home first": "Away,Home,Score (home-away)\n" + rows("{a},{h},{x}-{y}"),
    "double header": "Home,,Away,\nTeam,Goals,Team,Goals\n" + PLAIN,
    "unknown language": "Heim,Tore,Gast,Tore\n" + PLAIN,
    "title": "Ann's league night,,2026-01-09,\nSeason,2026\n\n" + HEADER + PLAIN,
    "title with figures": "Big League Manager night: 3 GMs, first to 5\n" + PLAIN,
    "standings on top": "GM,W,L,GF\nAnn,2,0,19\n\n" + HEADER + PLAIN,
    "rounds": rows("Round {n},,,\n" + HEADER + "{h},{x},{a},{y}\n,,,"),
    "total": HEADER + PLAIN + "Total,11,,20\n",
    "total in each column": HEADER + PLAIN + "Total,11,Total,20\n",
    "bare total": HEADER + PLAIN + ",11,,20\n",
    "footer": HEADER + PLAIN + "Games:,3\nChampion,Ann\n# Ann,1,Dan,0\n",
    "fixtures": HEADER + PLAIN + "Ann,,Chloé,\nBenoît,-,Ann,-\nTBD,?,TBD,?\n",
    "numbered fixtures": "Game,Week,Home,Away,Score\n" + rows("{n},1,{h},{a},{x}-{y}") + "4,2,Ann,Dan,\n",
    "fixtures, no header": PLAIN + "Ann,,Chloé,\n" * 5,
    "long note": "home,away,score,notes\n" + rows('{h},{a},{x}-{y},"close,\nlate goal"'),
    "sorted by something else": "Game #,Home,Away,Score\n"
    + "".join(reversed(rows("{n},{h},{a},{x}-{y}").splitlines(keepends=True))),
    "no header, extra columns": rows("{n},2026-01-09,{h},{a},{x},{y},good game"),
    "no header, weekday": rows("Friday,{h},vs,{a},{x}-{y}"),
    "no header, goals inside": rows("{h}\t{x}\t{y}\t{a}"),
    "decimal commas": rows("{h};{x},00;{a};{y},0"),
    "spreadsheet numbers": rows("{h},{x}.0,{a},'{y}"),
    "formula numbers": rows('{h},="{x}",{a},{y}E+00'),
    "invisible spaces": rows("\u200b{h}\u00a0,\u00a0{x},{a},{y}\u202f"),
    **{
        f"score {score}": "Domicile;Visiteur;Pointage\n" + rows("{h};{a};" + score)
        for score in ("{x} – {y}", "{x}:{y}", "{x} à {y}", "{x}-{y} OT", "{x}-{y} (prol.)", "'{x}-{y}")
    },
}


@pytest.mark.parametrize("text", KEPT.values(), ids=KEPT)
def test_a_season_as_people_keep_it(write, text):
    assert games_in(write(text)) == GAMES


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"])
@pytest.mark.parametrize("ending", ["\r\n", "\r"])
def test_encodings_and_line_endings(write, encoding, ending):
    assert games_in(write((HEADER + PLAIN).replace("\n", ending), encoding)) == GAMES


def test_a_jotted_line_keeps_a_name_that_looks_like_a_label_and_a_minus_sign(write):
    assert games_in(write("Game 7 Result 5\nResult 3 Game 1\n")) == [
        ("Game", 7, "Result", 5),
        ("Result", 3, "Game", 1),
    ]
    assert "“-3” is not a number of goals" in refusal(write("Ann -3 Bob 5\nAnn 3 Bob 5\n"))


def test_a_game_told_in_a_sentence_is_not_passed_over(write):
    assert "line 2" in refusal(write("Ann 7 Bob 5\nBob beat Ann 3-1\nAnn 2 Bob 1\n"))


def test_a_winner_may_be_named_again_after_the_score(write):
    assert games_in(write("Ann,Bob,7-5,Ann\nBob,Ann,6-2,Bob")) == [("Ann", 7, "Bob", 5), ("Bob", 6, "Ann", 2)]


def test_winner_and_loser_columns(write):
    won = [("Ann", 7, "Bob", 5), ("Bob", 6, "Ann", 2)]
    assert games_in(write("Perdant;Gagnant;Score\nBob;Ann;5-7\nAnn;Bob;6-2\n")) == won
    assert games_in(write("Winner,Loser,Loser goals,Winner goals\nAnn,Bob,5,7\nBob,Ann,2,6\n")) == won


def test_a_name_keeps_the_spelling_it_first_had(write):
    text = "Marie-Ève,1,Benoît,0\nBENOIT,1,marie eve.,0\nBenoÃ®t,1,Marie-E\u0300ve,0\n"
    assert read_sheet(write(text)).names == ("Marie-Ève", "Benoît")


def test_names_that_look_like_something_else(write):
    games = [("Home", 7, "Away", 5), ("Total", 2, "Home", 1), ("7", 3, "Away", 4), ("Away", 2, "#1 Fan", 1)]
    assert games_in(write(HEADER + "".join(",".join(map(str, game)) + "\n" for game in games))) == games


@pytest.mark.parametrize("form", ["{h} {x} {a} {y}", "{h} {x}-{y} {a}", "{h};{a};{x};{y}"])
@pytest.mark.parametrize("name", ["Jan", "Sam", "A", "V", "So Yeon", "Mon Oncle", "76ers", "#1 Fan", "P.K."])
def test_a_name_that_looks_like_a_date_or_a_mark_is_a_name(write, form, name):
    assert read_sheet(write(rows(form).replace("Chloé", name))).names == ("Ann", "Benoît", name)


@pytest.mark.parametrize(
    "text",
    [
        "GM,Opponent,Result\nAnn,Bob,W 7-5\nAnn,Bob,L 6-2\nAnn,Bob,L 1-3",
        "GM,Opponent,Result,Score\nAnn,Bob,W,7-5\nAnn,Bob,L,6-2\nAnn,Bob,L,1-3",
        "GM,Opponent,Won?,Score\nAnn,Bob,yes,7-5\nAnn,Bob,no,6-2\nAnn,Bob,no,1-3",
        "DG;Adversaire;V/D;Pointage\nAnn;Bob;V;7-5\nAnn;Bob;D;6-2\nAnn;Bob;D;1-3",
        "DG;Adversaire;Lieu;Pointage\nAnn;Bob;D;7-5\nAnn;Bob;V;2-6\nAnn;Bob;D;1-3",
    ],
)
def test_a_loss_may_be_written_with_the_higher_score_first(write, text):
    assert [row.score for row in read_sheet(write(text)).rows] == [(7, 5), (2, 6), (1, 3)]


def test_what_is_passed_over_is_named(write):
    sheet = read_sheet(write("Friday\nHome,Away,Score,Notes\n" + rows("{h},{a},{x}-{y},fun") + "Ann,Chloé,,"))
    assert (sheet.lines_passed_over, sheet.columns_passed_over, sheet.doubts) == ((1, 6), ("Notes",), ())


@pytest.mark.parametrize(
    ("last", "doubt"),
    [
        ("Ann Marie,1,Chloé,0", "“Ann Marie” and “Ann” are counted as two GMs"),
        ("Benoît,1,Benoti,0", "“Benoti” and “Benoît” are counted as two GMs"),
        ("Pizza,12,Beer,8", "line 4: This is counted as a game"),
        ("Chloé,3,Benoît,0", "line 4: This game is the same as the one before"),
    ],
)
def test_a_likely_slip_is_read_with_a_warning(write, last, doubt):
    sheet = read_sheet(write(PLAIN + last))
    assert len(sheet.rows) == 4 and [doubt in explain(it, Voice()) for it in sheet.doubts] == [True]


def test_brackets_stay_in_a_name_only_to_tell_two_gms_apart(write):
    assert read_sheet(write("Al (M) 7-5 Al (T)\nAl (M) 1-0 Dan (forfeit)")).names == (
        "Al (M)",
        "Al (T)",
        "Dan",
    )


@pytest.mark.parametrize("top", ["", HEADER])
def test_a_team_keeps_its_year_and_every_word(write, top):
    names = ("Otters 1977", "Otters 1984", "Overtime Heroes", "Friday Heroes")
    assert read_sheet(write(top + "{},1,{},0\n{},1,{},0".format(*names))).names == names


def test_names_in_our_own_csv_are_read_as_they_stand(write):
    names = ("Ann", "Ann\u3164", "\u3164", "Ann (OT)", "Ann again", "vs Bob")
    games = (f"{at},season,{names[at]},1,{names[at + 1]},0,no\n" for at in (0, 2, 4))
    text = "game,stage,home,home goals,away,away goals,overtime\n" + "".join(games)
    assert read_sheet(write(text)).names == names


def test_a_gm_who_never_played_is_not_taken_for_a_game(write):
    text = "home,away,score,no games\nAnn,Bob,7-5,Dan\n,,,R2 D2"
    assert read_sheet(write(text)).names == ("Ann", "Bob", "Dan", "R2 D2")


JOTTED = rows("{h} {x}-{y} {a}")
REFUSED = [
    (JOTTED + "Ann lost 7-5 to Chloé", "line 4: “lost” is neither a name nor a score"),
    (JOTTED + "Ann bat Chloé", "line 4: “bat” is neither"),
    (JOTTED + "Ann edges 7-5 Chloé", "line 4: “Ann edges” may or may not be Ann"),
    (JOTTED + "Ann 7-5 Chloé (close)", "line 4: “Chloé (close)” may or may not be Chloé"),
    (rows("Kitchen {h} {x}-{y} {a}"), "“Kitchen Benoît” may or may not be Benoît"),
    (JOTTED + "Fri Chloé 6-4 Benoît", "line 4: “Fri Chloé” may or may not be Chloé"),
    ("Fri Ann vs Bob 7-5 Ann\nFri Bob vs Ann 6-4 Bob", "line 1: It is not clear"),
    (HEADER + PLAIN + "Chloé 2-1,6,Ann,4", "line 5: “Chloé 2-1” may or may not be Chloé"),
    ("home,score,time,away\nAnn,7-5,7:12 [1-0, 2-2],Bob", "“2-2]” is neither a name nor a score"),
    (JOTTED + "Ann 7 Chloé", "line 4: “Ann 7 Chloé” may be a game"),
    (JOTTED + "Dan 7 Eve 1", "line 4: “Dan 7 Eve 1” may be a game"),
    (JOTTED + "Ann 7-5 Chloé, Benoît 1-0 Ann", "line 4"),
    (rows("{h},{a},Kitchen,{x},{y}"), "line 1: It is not clear which columns"),
    (rows("{h},{x},x,{y},{a}"), "line 1: It is not clear which columns"),
    (HEADER + rows("{h},{x},{a},{y},,Ann,1,Chloé,0"), "line 2: This row seems to hold a second game"),
    (HEADER + PLAIN + "Ann,,Chloé,,7,5", "line 5"),
    ("home,away,score\nAnn,Bob,18:25", "“18:25” looks like a score that"),
    ("Ann,Bob,7-5,W\nBob,Ann,6-2,L", "line 2, column 4: Ann is given as the winner"),
    ("home,away,W/L,score\nAnn,Bob,L,7-5", "Bob is given as the winner"),
    (",Ann,Bob,Cy\nAnn,x,7-5,6-5\nBob,5-4,x,8-3\nCy,1-2,6-4,x", "line 1: This is a cross-table"),
    (",Ann,Bob,Cy\nAnn,,7-5,6-5\nBob,5-4,,8-3\nCy,1-2,6-4,", "one game a row"),
    (rows("{x},{h},{y},{a}"), "line 1: “7 Ann 5 Benoît” may be a game"),
    (HEADER + PLAIN + "\u0410nn,1,Dan,0", "line 5: “\u0410nn” cannot be told from “Ann”"),
    (HEADER + PLAIN + "\u3164,1,Dan,0", "line 5"),
    ("Ann Bob 7 5\nBob Ann 5 4 again\nAnn Bob 6 5", "line 1: “Ann Bob 7 5” may be a game"),
    ("Ann,7-5,Bob\nBob [1-0, 2-2],5-4,Ann\nAnn,1-0,Bob\nBob,1-0,Ann", "line 2"),
    ("Ann W 7-5 Bob Fri\nBob W 2-1 Ann Fri\nAnn W 3-0 Bob Fri", "line 1: It is not clear"),
    ("Home   Away   HT   Score\nAnn   vs   Bob   2-1   7-5", "line 2, column 2 (“Away”): A name is missing"),
    (PLAIN + "," * 100 + "x", "100 columns"),
    (HEADER + PLAIN + "Ann,-3,Dan,1", "line 5, column 2 (“home goals”): “-3” is not"),
    (HEADER + PLAIN + "Ann,7.5,Dan,1", "“7.5” is not"),
    (HEADER + PLAIN + "Ann,100,Dan,1", "from 0 to 99"),
    (HEADER + PLAIN + "Ann,####,Dan,####", "“####” is not"),
    (HEADER + PLAIN + "Dan,7,Eve,", "line 5, column 4 (“away goals”): The goals are missing"),
    (HEADER + PLAIN + ",7,Dan,1", "line 5, column 1 (“home”): A name is missing"),
    (HEADER + PLAIN + ",7,,1", "line 5, column 1"),
    (HEADER + PLAIN + "Ann;7;Dan;1", "line 5"),
    (HEADER + PLAIN + "Dan;7;Eve;1", "line 5"),
    (HEADER + PLAIN + ",,,,Ann,7,Dan,1", "line 5"),
    (HEADER + "Dan,six,Eve,two\n" + PLAIN, "line 2, column 2"),
    (HEADER + PLAIN + "x" * 41 + ",7,Dan,1", "at most 40 characters"),
    ("Ann,seven,Chloé,five\n" + PLAIN, "line 1, column 2: “seven”"),
    ("sep=;\n\nAnn;7;Bob;5\nAnn;7;Bob;x\n", "line 4, column 4"),
    ("home,away,home goals,away goals\nAnn,Bob,7,0,5,0", "line 2: This row has more numbers"),
    ('home,away,score,notes\nAnn,Bob,7-5,"oops\nAnn,Bob,6-5,\n', "line 2: A double quote"),
    ("home,away,score\nAnn,Bob,05-juil", "line 2, column 3 (“score”): “05-juil” looks like a score that"),
    ("home,away,score\nAnn,Bob,7/5/2026", "turned into a date"),
    ("home,away,score\nAnn,Bob,46208", "turned into a date"),
    ("Ann,Bob,Jul-05\nBob,Ann,4-Jun", "line 1, column 3: “Jul-05” looks like"),
    ("home,away,score\nAnn,Bob,7", "“7” is not a score"),
    ("away,home,score\nAnn,Bob,7-5", "line 1: It is not clear whose goals come first"),
    ("home,home,away,score\nAnn,Dan,Bob,7-5", "column 1 or 2"),
    ("winner,loser\nAnn,Bob", "The goals of both sides are needed"),
    ("home,away,score,winner\nAnn,Bob,7-5,bob", "line 2, column 4 (“winner”): bob is given as the winner"),
    (rows("{h} beat {a} {x}-{y}"), "line 1: “beat” is neither"),
    (rows("{h}-{a} {x}-{y}"), "line 1: “Ann-Benoît 7-5” may be a game"),
    ("Ann Bob 7 5\nBob Ann 5 4 again", "line 1"),
    ("winner,goals,loser,goals\nAnn,5,Bob,7", "Ann is given as the winner"),
    (rows("{h},{a},{x},{y},2,1"), "Add a first row of headings"),
    (HEADER + PLAIN + "\nGM,W,L,GF,GA\nAnn,2,0,19,9", "line 6: Another table starts here"),
    ("Ann,1,Chloé,0\n" + HEADER + PLAIN, "line 1: This game is above the headings"),
    (HEADER, "No finished game"),
    ("Dear diary", "No finished game"),
    ("".join(f"A{n},1,B{n},0\n" for n in range(7)), "line 7: With “A6” there are more than 12 GMs"),
    ("Ann,1,Bob,0\n" * 10_001, "limit of 10000 rows"),
    ("x" * (5 * 2**20 + 1), "limit of 5 MB"),
    (HEADER + "Ann,4,Bob,4", "line 2: A game never ends 4–4"),
    (HEADER + PLAIN + "Ann,4,ann,3", "line 5: Ann is on both sides"),
    (PLAIN + "Ann,1,Chloé,0\n" * 3 + "Ann,1,Benoît,0", "line 7: The season ended when Ann reached 5 wins"),
    ("Ann,1,Bob,0\n" * 10, "line 10: The season ended when Ann reached 5 wins, and the Cup was won"),
    ("stage,home,away,score\n" + "season,Ann,Bob,1-0\n" * 6, "--wins"),
    ("stage,home,away,score\nFinale,Ann,Bob,1-0\n", "another stage"),
]


@pytest.mark.parametrize(("text", "cause"), REFUSED, ids=[cause for _, cause in REFUSED])
def test_what_cannot_be_read_for_sure_is_refused_with_its_cause(write, text, cause):
    assert cause in refusal(write(text))


@pytest.mark.parametrize("name", ["season.xlsx", "renamed.csv"])
def test_a_workbook_is_called_one(tmp_path, name):
    with zipfile.ZipFile(tmp_path / name, "w") as workbook:
        workbook.writestr("xl/workbook.xml", "<workbook/>")
    assert "save it as CSV" in refusal(tmp_path / name)


def test_rows_become_moves_for_the_gms_at_the_table(write):
    record = record_of(write(HEADER + PLAIN), "Dan", "chloe", "BENOIT", "Ann")
    assert [(it.cause, it.keep, len(it.entries)) for it in record.amendments] == [
        (Cause.MOVE, keep, 1) for keep in range(3)
    ]
    assert [game.seats for game in record.replay().view().games] == [(3, 2), (1, 3), (2, 1)]


def test_a_name_that_fits_no_gm_or_two_is_refused(write):
    assert "line 1: Nobody at this table is called “Bob”" in refusal(write("Ann,1,Bob,0"), "Ann", "Dan")
    assert "could be René or Renè" in refusal(write("Ann,1,Rene,0"), "Ann", "René", "Renè")


def test_a_longer_season_needs_its_rule(write):
    view = record_of(write("Ann,1,Bob,0\n" * 10), wins=10).replay().view()
    assert view.standings.records[0].wins == 10
