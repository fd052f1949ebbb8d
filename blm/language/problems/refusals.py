"""Why a line is not a move, or a move is not allowed. Each names the cause and the way out."""

from blm.language.voice import N_, Phrase, Plural

UNREADABLE: dict[str, Phrase] = {
    "ambiguous": N_("“{word}” could be {choices}. Type a little more of it."),
    "bad-form": N_("Write it like this: {example}"),
    "bad-power": N_("“{word}”: a player's power runs from {low} to {high}."),
    "line-too-long": N_("A move is at most {limit} characters long."),
    "not-a-number": N_("“{word}” should be a whole number, such as 3."),
    "not-a-player": N_(
        "“{word}” is not a player. Write position and power, such as G9, D8 or F10r for a rookie."
    ),
    "not-an-item": N_("“{word}” cannot be traded. Name a card, a player such as F8, or money such as 300k."),
    "open-quote": N_("A double quote is opened and never closed."),
    "say-which-offer": N_("Say which offer, by its number."),
    "yes-or-no": N_("Answer yes or no."),
    "say-who": N_("Say who, by adding the name of a GM."),
    "unknown-card": N_("There is no card “{word}” in this deck."),
    "record-the-card": N_('If it is a real card, record it under its name: play {gm} named "{word}"'),
    "not-an-effect": N_(
        "“{word}” is not an effect. Type goals, such as +2 or -1, or an effect such as save or draw 1."
    ),
    "unknown-gm": N_("Nobody at this table is called “{word}”."),
    "unknown-move": N_("“{word}” is not a move."),
}

REFUSALS: dict[str, Phrase] = {
    "bad-score": N_("Goals run from 0 to {limit}."),
    "card-is-known": N_(
        "The deck already has a card “{word}”. Play that one, or give this one another name."
    ),
    "host-settles": N_("The host rolls, once the table has settled the card that {gm} played: “{text}”"),
    "box-only": N_("That move is for nights with the real box (--box)."),
    "box-rolls-its-own": N_("The real dice are on the table: type what they show, such as: roll 2 3"),
    "box-trades-face-down": N_("With the box a card is traded face down: write “card” for each one."),
    "cannot-afford": N_("That takes {price}k, and {gm} has {money}k."),
    "card-not-held": N_("{gm} does not hold that card."),
    "decider-under-way": N_(
        "{gm} and {other} are playing a game that could end the season. No other starts beside it."
    ),
    "decider-waits": N_("That game could end the season, so it waits until {gm} and {other} have finished."),
    "draft-is-blind": N_("The draft is blind: name only a position, G, D or F."),
    "draft-under-way": N_("The draft is not over: {gm} must draft or pass."),
    "empty-trade": N_("Somebody has to give something in a trade."),
    "game-under-way": N_("{gm} and {other} are in the middle of a game. Finish it first."),
    "hand-empty": N_("{gm} has no cards left, and can only pass."),
    "has-left": N_("{gm} has left the table."),
    "joining-closed": N_("A GM can join, or come back, only during a regular season."),
    "fix-in-the-way": N_(
        "{gm} has made no move since the last correction. Undo that first, or fix the result."
    ),
    "later-moves-depend": N_(
        "A later move depends on the last one at the table of {gm}. Undo that first, or fix the result."
    ),
    "league-closed": N_("Drafts and buy-outs with the league are for the season and its tie-breaks only."),
    "name-retired": N_("{gm} has left. To bring them back, type: rejoin {gm}. Or pick another name."),
    "name-taken": N_("{gm} is already at the table. Pick another name."),
    "name-the-card": N_("Without the box, say which card {gm} gives."),
    "name-the-draftee": N_("With the box, name the player who was drawn, such as F9r."),
    "night-over": N_("The Cup has been won, and the night is over. The host can still undo."),
    "no-draws": N_("A game never ends level: play overtime and enter the final score."),
    "no-game": N_("No game is under way. Start one first."),
    "no-such-game": N_("There is no game {number}. Type “games” to see their numbers."),
    "no-such-seat": N_("That seat is not at this table."),
    "no-such-series": N_("Those two have no series to play. Next up: {gm} and {other}."),
    "no-trades-in-final": N_("There are no trades in the stand-alone final."),
    "not-a-face": N_("The die can only show {choices}."),
    "not-a-starter": N_("{player} is not among the starters of {gm}."),
    "not-in-a-game": N_("{gm} is not in a game."),
    "not-your-turn": N_("It is the turn of {gm}."),
    "save-stops-others": N_("That save does not stop the opponent's last card, so it stays in hand."),
    "nothing-to-save": N_("A save needs a card to cancel: the opponent's last this period, still in force."),
    "nothing-to-undo": N_("There is nothing to take back."),
    "only-the-tied": N_("Only those who are tied play now: {gms}."),
    "others-play-first": N_("Other games of this round come first."),
    "past-deadline": N_("The trade deadline has passed: no more deals between GMs."),
    "player-not-held": N_("{gm} has no {player}."),
    "not-a-prospect": N_(
        "That is not one of this round's prospects for {gm}. Type a position, G, D or F, or look again."
    ),
    "one-prospect-a-round": N_("{gm} has drafted this round. New prospects come with the next one."),
    "position-exhausted": N_("The {position} pile is empty. Draft another position, or pass."),
    "roll-off-first": N_("First roll for first place."),
    "roster-full": N_("A roster holds at most {limit} players, and {gm} would have more."),
    "roster-needed": N_(
        "The roster of {gm} is needed first. Type it like this: roster {gm} G9 D10 D8 F10 F9r F8"
    ),
    "same-gm": N_("That takes two different GMs, and {gm} is named twice."),
    "say-which-game": N_("Several games are under way ({gms} at home). Say whose, by adding a name."),
    "seat-unchanged": N_("The seat of {gm} is already played that way."),
    "table-full": N_("The table is full: {limit} GMs at most."),
    "too-few-cards": Plural("{gm} holds only {n} card.", "{gm} holds only {n} cards."),
    "too-late-to-abandon": N_(
        "That game has had a roll or a draw, and must be finished. A bot can take a seat instead."
    ),
    "too-many-moves": N_("A night holds at most {limit} moves."),
    "too-many-seats": N_("A night seats at most {limit} GMs in all, counting those who left."),
    "two-must-remain": N_("Two GMs must stay until the playoffs. A bot can take the seat instead."),
    "window-closed": N_("No cards can be played now: the dice are next."),
    "window-open": N_("The dice wait until both coaches have passed. It is the turn of {gm}."),
}

LAST_WORD: dict[str, Phrase] = {
    "adjusts-nothing": N_("That would change nothing. Give an amount, such as +1 or -2."),
    "adjusts-too-much": N_("An adjustment comes to {limit} at most."),
    "already-reached": Plural(
        "{gm} already has {n} win, so it has to be more than that.",
        "{gm} already has {n} wins, so it has to be more than that.",
    ),
    "another-game": N_("The game under way there is {gm} against {other}."),
    "cards-are-dealt": N_("Without the box, a card cannot be taken out of a secret hand. Undo instead."),
    "has-not-left": N_("{gm} has not left the table."),
    "money-is-on-the-table": N_(
        "With the box, the money is on the table, and the program does not count it."
    ),
    "overtime-is-dice": N_("In overtime only the dice count: the higher roll wins."),
    "pile-too-small": Plural("The pile holds only {n} card.", "The pile holds only {n} cards."),
    "rule-is-fixed": N_("“{word}” is not a rule that can change during a night. Try {choices}."),
    "rule-of-the-season": N_("That rule can change only while a regular season is being played."),
    "series-decided": N_("{gm} has already won such a series, so its length can no longer change."),
}

WAYS_OUT: dict[str, Phrase] = {
    "abandon-for-a-result": N_("To enter only its score, the host first calls it off: abandon {gm}"),
    "change-the-die": N_(
        "If yours differs, enter the period by its totals, or have the host list its faces: "
        "rule die 0,1,2,3,4"
    ),
    "dealt-in-time": N_(
        "If it was made in time, the host types: adjust {gm} -1 card, then: adjust {other} +1 card"
    ),
    "recount": N_("If that count is wrong, the host types: adjust {gm} +1 card"),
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
    "plays-on-a-phone": N_("{gm} does that on their own phone. To bring the seat back here: free {gm}"),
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
