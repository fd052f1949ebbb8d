"""The comments in the deck and player files that `blm cards --write` gives an owner to edit."""

from blm.language.voice import N_

DECK = (
    N_("Your deck. Each [heading] is one kind of card, under the id that you will type to play it."),
    N_("copies: how many there are. league_copies: how many in a league, if that differs."),
    N_("title: the name to show, in double quotes; it can be left out."),
    N_("A deck holds {low} to {high} cards. To check your changes: blm cards --deck deck.toml"),
    N_("The effects, with what each does when its amount is 2:"),
)
PLAYERS = (
    N_("Your player cards: G, D or F for the position, a power from 6 to 10, and r for a rookie."),
    N_("To name one, add a colon and the name, like this: F9r:Moose"),
    N_("The final alone needs at least 2 G, 4 D and 6 F."),
)
