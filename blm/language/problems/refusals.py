"""Why a line is not a move, or a move is not allowed. Each names the cause and the way out."""

from blm.core.phrases import N_, Phrase, Plural

UNREADABLE: dict[str, Phrase] = {
    "ambiguous": N_("“{word}” could be {choices}. Type a little more of it."),
    "bad-form": N_("Write it like this: {example}"),
    "say-which-offer": N_("Say which offer, by its number."),
    "yes-or-no": N_("Answer yes or no."),
    "say-who": N_("Say who, by adding the name of a GM."),
    "unknown-card": N_("There is no card “{word}” in this deck."),
    "unknown-gm": N_("Nobody at this table is called “{word}”."),
    "unknown-move": N_("“{word}” is not a move."),
}

REFUSALS: dict[str, Phrase] = {
    "has-left": N_("{gm} has left the table."),
    "fix-in-the-way": N_(
        "{gm} has made no move since the last correction. Undo that first, or fix the result."
    ),
    "night-over": N_("The Cup has been won, and the night is over. The host can still undo."),
    "no-game": N_("No game is under way. Start one first."),
    "no-such-seat": N_("That seat is not at this table."),
    "nothing-to-undo": N_("There is nothing to take back."),
    "gm-count": N_("A league seats {low} to {high} GMs, not {count}."),
    "roster-full": N_("A roster holds at most {limit} players, and {gm} would have more."),
    "say-which-game": N_("Several games are under way ({gms} at home). Say whose, by adding a name."),
    "too-many-moves": N_("A night holds at most {limit} moves."),
}


AT_THE_TABLE: dict[str, Phrase] = {
    "another-program": N_(
        "That move was not made: another program had moved this night on. Check, then try again."
    ),
    "call-closed": N_("Calls for that game are closed: it has faced off."),
    "call-own-game": N_("You cannot call a game that you play in."),
    "nothing-to-call": N_("There is no playoff game of {gm} to call just now."),
    "host-abandons": N_("This game has begun, so only the host can call it off."),
    "host-only": N_("Only the host can do that."),
    "no-private-screen": N_("This terminal has no second screen to keep a hand secret on. Type “phones”."),
    "not-in-a-lesson": N_("That is for a real night."),
    "hands-are-on-the-table": N_("With the box, hands are real cards: the program only counts them."),
    "needs-a-terminal": N_("That is for the prompt. From a pipe, each line is a move."),
    "no-offer": N_("No offer is waiting for an answer."),
    "not-next-game": N_("The next game is {gm} against {other}."),
    "not-your-game": N_("That is not your game."),
    "not-your-seat": N_("You can only move for your own seat."),
    "nothing-to-show": N_("There is no card in that offer to show."),
    "nothing-usual": N_("Enter alone does nothing here: pick one of the moves shown."),
    "number-not-playable": N_("That number cannot be played now. Look at your hand."),
    "offer-gone": N_("That offer no longer stands."),
    "phone-types-no-dice": N_("Without the box, the program rolls the dice and keeps the score."),
    "pick-cards": Plural("Pick {n} card to give.", "Pick {n} cards to give."),
    "seat-claimed": N_("Another phone holds the seat of {gm}. The host can free it."),
    "seat-is-a-bots": N_("A bot plays for {gm}, and makes its own moves."),
    "stale": N_("The game had moved on, so that move was not made. Look again."),
}

AT_THE_PROMPT: dict[str, Phrase] = {
    "dice-home-first": N_("Dice are typed home first, and {gm} is home. Like this: roll {gm} 2 3"),
    "names-not-a-count": N_("Type the names, such as: Ann, Bob, Cy"),
    "no-move-after-name": N_(
        "“{word}” is not a move. For a result, type: {gm} 7-5 {other}. For a deal: trade. For the rest: help"
    ),
    "six-powers": N_(
        "Powers alone stand for all six starters, and that is {count}. Or add letters: G9 D10 F8"
    ),
    "waiting-for-phones": N_("That is for them to tap on their phone ({gms})."),
    "nothing-to-fix": N_("No game has been played yet, so there is none to correct."),
    "use-your-key": N_("Two coaches share this keyboard, so each has a key. {gm} types: {keys}"),
}
