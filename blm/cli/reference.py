"""Printing the rules and the deck, for their commands and for the prompt."""

from rich.table import Table
from rich.text import Text

from blm.boards import rulebook
from blm.boards.rulebook import Source
from blm.cards.deck import Deck
from blm.cards.effects import effect_text
from blm.cards.titles import card_title
from blm.cli.terminal import Terminal
from blm.cli.words import notices
from blm.core.rules import Mode
from blm.files.decks import built_in_deck
from blm.night.setup import Ruleset

_STYLES = {Source.BOOK: "green", Source.RULING: "yellow", Source.HOUSE: "magenta"}


def show_rules(terminal: Terminal, ruleset: Ruleset) -> None:
    voice = terminal.voice
    terminal.write(voice(rulebook.KEY), "dim")
    table = Table.grid(padding=(0, 1))
    table.add_column(justify="right")
    last = 0
    for number, source, text in rulebook.clauses(ruleset, voice):
        if number != last and number in rulebook.SECTIONS:
            table.add_row()
            table.add_row("", "", Text(voice(rulebook.SECTIONS[number]), "bold cyan"))
        mark = Text(voice(rulebook.SOURCES[source]), _STYLES[source])
        table.add_row(f"{number}." * (number != last), mark, Text(text))
        last = number
    terminal.show(table)


def show_deck(terminal: Terminal, deck: Deck) -> None:
    voice = terminal.voice
    table = Table(box=None, pad_edge=False, header_style="dim")
    table.add_column(Text(voice(notices.CARD)), overflow="fold")
    table.add_column(Text(voice(notices.COPIES)), no_wrap=True)
    table.add_column(Text(voice(notices.EFFECT)), overflow="fold")
    for card in deck:
        title = card_title(card, voice)
        # The id is what files use; at the prompt, the title will do in any language.
        name = Text.assemble(
            (title, "bold"), (f"\n{card.id}" * (voice.lang == "en" or bool(card.title)), "dim")
        )
        copies = (
            f"{card.copies} ({card.league_copies})" if card.league_copies != card.copies else str(card.copies)
        )
        table.add_row(name, copies, Text(effect_text(card.effect, voice)))
    terminal.show(table)
    terminal.say(
        notices.DECK_SIZE, cards=len(deck.stock(Mode.FINALS)), league_cards=len(deck.stock(Mode.LEAGUE))
    )
    if deck == built_in_deck():
        terminal.say(notices.DECK_IS_OURS)
