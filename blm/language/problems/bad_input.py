"""What is wrong with a file, a flag or a set-up."""

from blm.core.phrases import N_, Phrase

BAD_FILES: dict[str, Phrase] = {
    "not-a-choice": N_("“{value}” is not one of the choices: {choices}."),
    "too-many-kinds": N_("A deck holds at most {limit} cards."),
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
    "same-name": N_("“{name}” and “{taken}” are the same name, as capitals do not count. Change one."),
    "team-needs-name": N_("Say whose team it is, like this: --team Ann=MTL"),
    "team-taken": N_("{word} has already been picked. Choose another team."),
    "too-few-players": N_("There are too few players at position {position}: at least {needed} are needed."),
}

FAILED_SCENARIOS: dict[str, Phrase] = {}

BAD_SIMULATIONS: dict[str, Phrase] = {
    "bad-versus": N_("Give rule flags here, together in one pair of quotes: “--four-team --semi-wins 2”."),
}
