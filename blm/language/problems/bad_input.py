"""What is wrong with a file, a flag or a set-up."""

from blm.core.phrases import N_, Phrase

BAD_FILES: dict[str, Phrase] = {
    "bad-card-id": N_(
        "A card's id is one word of up to {limit} letters, digits and dashes, such as slap-shot."
    ),
    "bad-card-text": N_("A card's text is 1 to {limit} characters long, without control characters."),
    "bad-chance": N_("This is not as “blm export” wrote it. Remove it, or export again."),
    "condition-on-one-effect": N_("A condition covers the whole card. Put “when” on a line of its own."),
    "effect-and-effects": N_("Give either “effect” or “effects”, not both."),
    "file-empty": N_("This file is empty."),
    "file-missing": N_("There is no such file. Check its name and its folder."),
    "file-renamed": N_(
        "There is no such file, but there is {word}: the editor added an ending. Name that one."
    ),
    "file-too-big": N_("This file is over the limit of {limit} MB."),
    "file-unreadable": N_("This file cannot be read. Check its name, and that you may open it."),
    "is-a-folder": N_("This is a folder. Name a file inside it."),
    "nested-too-deep": N_("This file is nested far too deeply to be one of ours."),
    "not-a-choice": N_("“{value}” is not one of the choices: {choices}."),
    "not-a-seed": N_("The seed is a whole number."),
    "not-effects": N_(
        'List 1 to {limit} effects, like this: [{{ effect = "goals", amount = 2 }}, {{ effect = "reroll" }}]'
    ),
    "not-text": N_("This is not a text file. Save it as plain text, or a spreadsheet as CSV."),
    "not-toml": N_(
        "Line {line} is not valid TOML. Check its quotes, commas and brackets, or the line before: {word}"
    ),
    "number-too-long": N_("A number in this file is over the limit of {limit} digits."),
    "player-count": N_("List from 1 to {limit} players."),
    "rich-text": N_(
        "This was saved as rich text. In TextEdit, choose Format > Make Plain Text and save again."
    ),
    "stops-nothing": N_("Name at least one card, or leave “stops” out for a save that stops any."),
    "toml-backslash": N_("Line {line} has a backslash. Write / instead: {word}"),
    "toml-repeat": N_("Line {line} repeats an earlier key or heading. Remove or rename one: {word}"),
    "too-many-kinds": N_("A deck holds at most {limit} cards."),
    "two-saves": N_("A card holds one save at most. List all that it stops under one “stops”."),
}

BAD_SETUPS: dict[str, Phrase] = {
    "box-has-no-bots": N_(
        "With the real box nothing is random, so bots cannot play. Leave out --box or the bots."
    ),
    "four-team-needs-four": N_("A four-team playoff needs at least four GMs, not {count}."),
    "gm-count": N_("A league seats {low} to {high} GMs, not {count}."),
    "night-keeps-its-rules": N_("A saved night keeps its own rules. Rule flags go with a spreadsheet only."),
    "pick-a-team": N_("Choose {choices}."),
    "lesson-needs-a-terminal": N_("The guided period needs a terminal, not a pipe."),
    "web-extra-missing": N_(
        "The pages need the web extra. In the blm folder, run “make serve”, or: pip install '.[web]'"
    ),
    "same-name": N_("“{name}” and “{taken}” are the same name, as capitals do not count. Change one."),
    "team-needs-name": N_("Say whose team it is, like this: --team Ann=MTL"),
    "team-taken": N_("{word} has already been picked. Choose another team."),
    "too-few-players": N_("There are too few players at position {position}: at least {needed} are needed."),
    "unknown-team": N_("There is no team “{word}”. Choose {choices}."),
}

FAILED_SCENARIOS: dict[str, Phrase] = {
    "expected-games": N_("expect.games: {expected} listed, but {actual} finished."),
    "expected-otherwise": N_("{path}: expected {expected}, but found {actual}."),
    "move-allowed": N_("Move {number}, “{line}”, is marked to fail, but it is allowed."),
    "move-failed": N_("Move {number}, “{line}”, failed. {cause}"),
}

BAD_SIMULATIONS: dict[str, Phrase] = {
    "bad-versus": N_("Give rule flags here, together in one pair of quotes: “--four-team --semi-wins 2”."),
}
