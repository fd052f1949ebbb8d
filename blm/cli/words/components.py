"""The comments in the deck and player files that `blm cards --write` gives an owner to edit."""

from blm.core.phrases import N_

DECK = (
    N_("Your deck. Each [heading] is one kind of card, under the id that you will type to play it."),
    N_("copies: how many there are. league_copies: how many in a league, if that differs."),
    N_("title: the name to show, in double quotes; it can be left out."),
    N_("A deck holds {low} to {high} cards. To check your changes: blm cards --deck deck.toml"),
    N_("The effects, with what each does when its amount is 2:"),
)
CONDITIONS = N_("when: a condition, without which the card does nothing; it can be left out. The conditions:")
COMPOSING = (
    N_("effects: up to {limit} effects in place of one. They act in order, and are cancelled together."),
    N_("stops: the only cards that a save can cancel. Left out, it cancels any."),
    N_("text: what a manual card says. The table reads it, and the host settles it with “adjust”."),
    N_("Three examples, to copy without the # signs:"),
)
SAMPLE_TEXT = N_("Both coaches roll, and the higher scores a goal.")
PLAYERS = (
    N_("Your player cards: G, D or F for the position, a power from 6 to 10, and r for a rookie."),
    N_("To name one, add a colon and the name, like this: F9r:Moose"),
    N_("The final alone needs at least 2 G, 4 D and 6 F."),
)

RULES = (
    N_("The rules for a night. Edit this file, then play with --rules and its name."),
    N_("A line that starts with # is ignored. A rule that is left out is as in the book's game."),
)
OWN_COMPONENTS = N_("Your own players and cards, which “blm cards --write FOLDER” starts you on.")
