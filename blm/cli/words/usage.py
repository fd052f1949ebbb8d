"""What `--help` says."""

from blm.core.phrases import N_, Term

PROGRAM = N_("Runs a Big League Manager night. New here? Type: blm serve")
MORE = N_("Each command has its own help, such as: blm league --help")

THE_EVENING = N_("Playing a night")
THE_RECORDS = N_("Saved nights")
THE_SIMULATOR = N_("The simulator, for trying rules and bots")

PLACEHOLDERS = {
    term.phrase: term
    for term in (
        Term("placeholder", "ADDRESS"),
        Term("placeholder", "BOT"),
        Term("placeholder", "COMMAND"),
        Term("placeholder", "FILE"),
        Term("placeholder", "FLAGS"),
        Term("placeholder", "FOLDER"),
        Term("placeholder", "GM"),
        Term("placeholder", "KIND"),
        Term("placeholder", "LEVEL"),
        Term("placeholder", "NAME"),
        Term("placeholder", "NEW"),
        Term("placeholder", "NIGHT"),
        Term("placeholder", "OLD"),
        Term("placeholder", "WHICH"),
    )
}

SERVE = N_("Host the night from the browser: a lobby, phones and a shared screen.")
LEAGUE = N_("Play a whole night: season, tie-breaks, playoffs and the Cup.")
FINALS = N_("Play the Cup final alone, against a friend or a bot.")
RESUME = N_("Carry on with a saved night, from the very move.")
LEARN = N_("Learn cards and saves in one guided period.")
DEMO = N_("Watch bots play a whole night. Nothing is saved.")
RUN = N_("Play scenario files and check what they expect.")
RULES = N_("Show the rules in force, each marked book, ruling or house.")
CARDS = N_("Show the deck in force, or write it out for editing.")
NIGHTS = N_("List the saved nights.")
STANDINGS = N_("Show the table, the ties and who goes through.")
REPORT = N_("Write the record of a night.")
EXPORT = N_("Write a night as a scenario file.")
STATS = N_("Show the winter's table, Cups, records and head-to-head.")
DELETE = N_("Take a night out of the list and the records.")
RESTORE = N_("Restore a deleted night, or with no number a damaged saves file.")
MERGE = N_("Count two names as one person in the records.")
IMPORT = N_("Add the nights of another saves file, or an exported night.")
SIMULATE = N_("See what a set of rules does to the evening.")
DUEL = N_("Pit two bots against each other over many games.")

GMS = N_("The GMs' names. Asked for if left out.")
COACHES = N_("The two coaches' names. Asked for if left out.")
NIGHT = N_("A number from “blm nights”. The latest if left out.")
WHICH_NIGHT = N_("The night's number.")
OLD_NAME = N_("The name to stop showing. With no names, the merges are listed.")
NEW_NAME = N_("The name to show in its place.")
SOURCE = N_("A saves file, or a file from “blm export”. It is left as it is.")
NIGHT_OR_SHEET = N_("A night's number, or a text, CSV, .xlsx or .ods file. The latest night if left out.")
FILES = N_("Scenario files.")

VERSION = N_("Show the version.")
LANG = N_("The language: en or fr. The system's if left out.")
DB = N_("The file that holds saved nights.")
JSON = N_("Print JSON, for other programs.")
SEED = N_("The same seed gives the same dice and cards.")
BOT = N_("Add a seat for a bot: random, steady (the default) or expert.")
TEAM = N_("Give a GM a team's colours, such as Ann=MTL.")
HOW_MANY_GMS = N_("How many GMs play; six if left out.")
RESULTS = N_("Start from the results in this spreadsheet.")
FORMAT = N_("text, json, csv, html for a page, or recap for the group's chat. Else by the file's ending.")
STATS_FORMAT = N_("text, json, or html for a page with a chart. Else by the file's ending.")
SINCE = N_("Count nights from this day, month or year, such as 2026-10-01 or October.")
UNTIL = N_("Count nights up to the end of this day, month or year.")
DELETED = N_("List the deleted nights instead.")
UNDO_MERGE = N_("Take back the merge of that name.")
SHEET = N_("The sheet to read, in a workbook where several hold games.")
OUTPUT = N_("Write to this file. One of that name is kept beside it, marked “old”.")
WRITE = N_("Write deck.toml and players.toml, with comments, into this folder.")
PHONES = N_("Put hands on phones and the scoreboard on a shared screen.")
HOST = N_("The address to serve phones on. All of this machine's if left out.")
BROWSER = N_("Open the host's page in this machine's browser, or only print its link.")
PORT = N_("The port to serve phones on; 8050 if left out.")

PRESET = N_("A named set of rules: book, manager or quick. A rules file wins over it, and a flag over both.")
WRITE_RULES = N_("Write the rules in force as a rules file, to edit and use with --rules.")
RULE_FLAGS = N_("Rule flags")
RULES_FILE = N_("A file of rule flags. Flags given here win over it.")
DECK = N_("A file with your own cards.")
PLAYERS = N_("A file with your own player cards.")
