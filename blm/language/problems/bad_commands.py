"""What is wrong with a command line, or with where its output goes."""

from blm.core.phrases import Phrase

BAD_COMMANDS: dict[str, Phrase] = {}
