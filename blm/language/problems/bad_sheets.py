"""What is wrong with a spreadsheet, and how to put it right."""

from blm.core.phrases import N_, Phrase

_WHERE: dict[str, Phrase] = {
    "sheet-cell": N_("line {number}, column {column}: {cause}"),
    "sheet-headed-cell": N_("line {number}, column {column} (“{name}”): {cause}"),
    "sheet-line": N_("line {number}: {cause}"),
}

_FILES: dict[str, Phrase] = {
    "sheet-is-a-workbook": N_(
        "This workbook is damaged, locked, or neither .xlsx nor .ods. Open it, save it as CSV, and give "
        "that file."
    ),
    "sheet-unpacks-too-big": N_(
        "Unpacked, this workbook is over the limit of {limit} MB. Save the sheet of games as CSV, and give "
        "that file."
    ),
    "sheet-which-tab": N_("Which sheet holds the night's games? Name it with --sheet: {choices}."),
    "sheet-needs-a-league": N_("A sheet of results starts a league, not a stand-alone final."),
    "sheet-no-games": N_("No finished game was found. Write one game a row, such as: Ann,7,Bob,5"),
    "sheet-open-quote": N_("line {number}: A double quote is opened and never closed. Remove it."),
    "sheet-too-long": N_(
        "This file is over the limit of {limit} rows or {columns} columns. Keep one night's games in it."
    ),
}

_COLUMNS: dict[str, Phrase] = {
    "sheet-both-sides": N_(
        "The games seem to be listed twice, once from each side. Keep one row for each game."
    ),
    "sheet-cross-table": N_(
        "This is a cross-table, which hides the order of the games. Write one game a row, such as: "
        "Ann,7,Bob,5"
    ),
    "sheet-game-above-header": N_("This game is above the headings. Move them to the top."),
    "sheet-needs-header": N_(
        "It is not clear which columns hold the names and the goals. Keep one game a row. "
        "Add a first row of headings, such as: home, home goals, away, away goals"
    ),
    "sheet-no-goal-columns": N_(
        "The goals of both sides are needed. Head their columns “home goals” and “away goals”, "
        "or a single one “score”."
    ),
    "sheet-no-name-columns": N_("Two columns of names are needed. Head them “home” and “away”."),
    "sheet-other-table": N_("Another table starts here. Keep only the games in this file."),
    "sheet-repeated-heading": N_(
        "The same thing could be in column {choices}. Keep one, and rename the rest."
    ),
    "sheet-unclear-goals": N_(
        "Several columns could hold the goals. Head the right ones “home goals” and “away goals”."
    ),
    "sheet-whose-score": N_(
        "It is not clear whose goals come first under “{name}”. "
        "Head that column “score (home-away)” or “score (away-home)”."
    ),
}

_ROWS: dict[str, Phrase] = {
    "sheet-draw": N_(
        "A game never ends {goals}–{goals}. Write the score after overtime, or none if it is still to play."
    ),
    "sheet-extra-cells": N_("This row has more numbers than there are headings. Look for a stray comma."),
    "sheet-night-over": N_(
        "The season ended when {name} reached {wins} wins, and the Cup was won before {home} met {away}. "
        "If your season was longer, say so with --wins; otherwise remove this row."
    ),
    "sheet-no-goals": N_("The goals are missing. Fill them in, or remove the row."),
    "sheet-no-name": N_("A name is missing. Fill it in, or remove the row."),
    "sheet-not-a-game": N_(
        "“{value}” may be a game, but cannot be read for sure. Write one game a row, all in one form, "
        "such as “Ann 7 Bob 5”. If it is no game, start the line with # and a space."
    ),
    "sheet-not-a-score": N_("“{value}” is not a score. Write it like 7-5, with goals from 0 to {limit}."),
    "sheet-not-goals": N_("“{value}” is not a number of goals. Write a whole number from 0 to {limit}."),
    "sheet-other-stage": N_(
        "This game is marked as part of another stage than the one the night has reached. "
        "Give the rules that you played by, such as --wins or --four-team."
    ),
    "sheet-same-gm": N_("{name} is on both sides of this game. Correct one of the names."),
    "sheet-same-or-not": N_(
        "“{name}” may or may not be {value}. Write the name alone or, if this is another GM, put an "
        "apostrophe before it."
    ),
    "sheet-score-is-a-date": N_(
        "“{value}” looks like a score that the spreadsheet turned into a date or a time. "
        "Format the column as text and type the scores again, or give each side's goals a column."
    ),
    "sheet-season-over": N_(
        "The season ended when {name} reached {wins} wins, and {home} against {away} is no tie-break or "
        "playoff game. Give the rules that you played by, such as --wins or --four-team, or remove this row."
    ),
    "sheet-stray-word": N_(
        "“{word}” is neither a name nor a score. Write one game a row, all in one form, "
        "such as “Ann 7 Bob 5”. If it is no game, start the line with # and a space."
    ),
    "sheet-too-many-gms": N_("With “{name}” there are more than {limit} GMs. Look for a misspelt name."),
    "sheet-two-games": N_("This row seems to hold a second game. Write one game a row."),
    "sheet-which-gm": N_("“{name}” could be {choices}. Write it with the same accents."),
    "sheet-winner-lost": N_("{name} is given as the winner, but has fewer goals. Correct one or the other."),
}

_DOUBTS: dict[str, Phrase] = {
    "sheet-alike": N_("“{name}” and “{value}” are counted as two GMs. If they are one, spell them alike."),
    "sheet-strangers": N_("This is counted as a game, though “{name}” and “{value}” play no other."),
    "sheet-twice": N_("This game is the same as the one before it. Both are counted."),
}

BAD_SHEETS = _WHERE | _FILES | _COLUMNS | _ROWS | _DOUBTS
