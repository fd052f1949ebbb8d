"""What is wrong with a command line, or with where its output goes."""

from blm.core.phrases import N_, Phrase

BAD_COMMANDS: dict[str, Phrase] = {
    "bad-command-line": N_("{reason} See: {command} --help"),
    "extra-word": N_("“{word}” has no place here. See: {command} --help"),
    "flag-needs-number": N_("{word} takes a whole number, such as 3."),
    "flag-needs-value": N_("{word} needs a value after it. See: {command} --help"),
    "flag-takes-no-value": N_("{word} takes no value. See: {command} --help"),
    "missing-argument": N_("{word} is missing. See: {command} --help"),
    "output-failed": N_("The output could not be written: the disk is full. Send it somewhere else."),
    "output-no-folder": N_("There is no such folder. Check its name, or make it first."),
    "output-not-office": N_(
        "blm writes no {word} files. Name a .html, which a browser can print, or a .csv for a spreadsheet."
    ),
    "output-over-saves": N_("That is a saves file, or another database. Name another file."),
    "output-unwritable": N_("This file cannot be written. Close it in any other program, or name another."),
    "unknown-command": N_("There is no command “{word}”; “blm --help” lists them."),
    "unknown-flag": N_("There is no flag {word} here."),
}
