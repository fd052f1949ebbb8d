"""What is wrong with a command line, or with where its output goes."""

from blm.core.phrases import N_, Phrase

BAD_COMMANDS: dict[str, Phrase] = {
    "output-failed": N_("The output could not be written: the disk is full. Send it somewhere else."),
    "output-no-folder": N_("There is no such folder. Check its name, or make it first."),
    "output-not-office": N_(
        "blm writes no {word} files. Name a .html, which a browser can print, or a .csv for a spreadsheet."
    ),
    "output-over-saves": N_("That is a saves file, or another database. Name another file."),
    "output-unwritable": N_("This file cannot be written. Close it in any other program, or name another."),
}
