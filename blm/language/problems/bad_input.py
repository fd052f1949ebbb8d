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
    "gm-count": N_("A league seats {low} to {high} GMs, not {count}."),
}

FAILED_SCENARIOS: dict[str, Phrase] = {}

BAD_SIMULATIONS: dict[str, Phrase] = {}
