"""`blm rules` and `blm cards`: the rules and the deck in force, shown or written out for a table to edit."""

import textwrap
from collections.abc import Iterable
from dataclasses import MISSING, fields
from pathlib import Path
from typing import Annotated

import tomli_w
import typer
from rich.table import Table
from rich.text import Text

from blm.boards import rulebook
from blm.boards.rulebook import Provenance
from blm.cards.actions import KINDS
from blm.cards.deck import Deck
from blm.cards.effects import Moment, Starter, effect_text
from blm.cards.titles import card_title
from blm.cli.options import Json, RuleFlags
from blm.cli.output import write_new, writing_to
from blm.cli.terminal import Terminal
from blm.core.limits import MAX_DECK, MAX_EFFECTS, MIN_DECK
from blm.core.phrases import N_, Term
from blm.core.players import Position, Roster
from blm.core.rules import FLAGS, Mode
from blm.core.voice import Voice
from blm.files.decks import ACTION_KEYS, built_in_deck, deck_table
from blm.files.export import assignment
from blm.files.rulesets import ruleset_from, ruleset_table
from blm.night.setup import Ruleset

_DECK = (
    N_("Your deck. Each [heading] is one kind of card, under the id that you will type to play it."),
    N_("copies: how many there are. league_copies: how many in a league, if that differs."),
    N_("title: the name to show, in double quotes; it can be left out."),
    N_("A deck holds {low} to {high} cards. To check your changes: blm cards --deck deck.toml"),
    N_("The effects, with what each does when its amount is 2:"),
)
_COMPOSING = (
    N_("effects: up to {limit} effects in place of one. They act in order, and are cancelled together."),
    N_('position: "G", "D", "F" (or "A"), or "any" for the best starter of all.'),
    N_("stops: the only cards that a save can cancel. Left out, it cancels any."),
    N_("text: what a manual card says. The table reads it, and the host settles it with “adjust”."),
    N_("Three examples, to copy without the # signs:"),
)
_PLAYERS = (
    N_("Your player cards: G, D or F for the position, a power from 6 to 10, and r for a rookie."),
    N_("To name one, add a colon and the name, like this: F9r:Moose"),
    N_("The final alone needs at least 2 G, 4 D and 6 F."),
)
_RULES = (
    N_("The rules for a night. Edit this file, then play with --rules and its name."),
    N_("A line that starts with # is ignored. A rule that is left out is as in the book's game."),
)

_DECK_IS_OURS = N_(
    "Rookie mistake, Star power, Great save and injuries come from the book. The other cards are house "
    "cards: ours."
)

_STYLES = {Provenance.BOOK: "green", Provenance.RULING: "yellow", Provenance.HOUSE: "magenta"}
_EXAMPLES = """
[late-rally]
when = "trailing"
effects = [{{ effect = "goals", amount = 2 }}, {{ effect = "block", amount = 1 }}]
copies = 2

[video-review]
effect = "save"
stops = ["late-rally"]
copies = 1

[line-brawl]
effect = "manual"
text = "{text}"
copies = 1
"""


def rules(
    terminal: Terminal,
    flags: RuleFlags,
    write: Annotated[
        Path | None,
        typer.Option(
            "--write",
            metavar="FILE",
            help=N_("Write the rules in force as a rules file, to edit and use with --rules."),
        ),
    ] = None,
    json: Json = False,
) -> None:
    ruleset = flags.ruleset()
    if write is not None:
        write_rules(write, ruleset, terminal.voice)
        terminal.say(N_("Wrote {path}. Edit it, then play with --rules and its name."), path=write)
    elif json:
        terminal.json(ruleset_table(ruleset))
    else:
        show_rules(terminal, ruleset)


def cards(
    terminal: Terminal,
    flags: RuleFlags,
    write: Annotated[
        Path | None,
        typer.Option(
            "--write",
            metavar="FOLDER",
            help=N_("Write deck.toml and players.toml, with comments, into this folder."),
        ),
    ] = None,
    json: Json = False,
) -> None:
    ruleset = flags.ruleset()
    if write is not None:
        deck, players = write_components(write, ruleset, terminal.voice)
        terminal.say(
            N_("Wrote {deck} and {players}. Edit them, then play with --deck and --players."),
            deck=deck,
            players=players,
        )
    elif json:
        terminal.json(deck_table(ruleset.deck))
    else:
        show_deck(terminal, ruleset.deck)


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
        table.add_row(f"{number}." if number != last else "", mark, Text(text))
        last = number
    terminal.show(table)


def show_deck(terminal: Terminal, deck: Deck) -> None:
    voice = terminal.voice
    table = Table(box=None, pad_edge=False, header_style="dim")
    table.add_column(Text(voice(Term("column", "Card"))), overflow="fold")
    table.add_column(Text(voice(Term("column", "Copies"))), no_wrap=True)
    table.add_column(Text(voice(Term("column", "Effect"))), overflow="fold")
    for card in deck:
        name = Text().append(card_title(card, voice), "bold")
        # The id is what files use; at the prompt, the title will do in any language.
        if voice.lang == "en" or card.title:
            name.append(f"\n{card.id}", "dim")
        copies = (
            f"{card.copies} ({card.league_copies})" if card.league_copies != card.copies else str(card.copies)
        )
        table.add_row(name, copies, Text(effect_text(card.effect, voice)))
    terminal.show(table)
    terminal.say(
        N_("{cards} cards in the final alone, {league_cards} in a league (in brackets where it differs)."),
        cards=len(deck.stock(Mode.FINALS)),
        league_cards=len(deck.stock(Mode.LEAGUE)),
    )
    if deck == built_in_deck():
        terminal.say(_DECK_IS_OURS)


def write_rules(path: Path, ruleset: Ruleset, voice: Voice) -> None:
    write_new({path: _text(ruleset, voice)})


def _text(ruleset: Ruleset, voice: Voice) -> str:
    table, built_in = ruleset_table(ruleset), ruleset_from({})
    # Left as comments, so that the deadline still moves with `wins`, and set-up may still suit the phones.
    unset = {"deadline": ruleset.rules.deadline_wins} if "deadline" not in table else {}
    unset |= {} if ruleset.rules.side_by_side else {"side_by_side": True}
    lines = [*comment(map(voice, _RULES)), "", "[rules]"]
    for key, flag in FLAGS.items():
        line = f"# {assignment(key, unset[key])}" if key in unset else assignment(key, table[key])
        lines += ["", *comment([voice(flag.help)]), line]
    lines += [
        "",
        *comment([voice(N_("Your own players and cards, which “blm cards --write FOLDER” starts you on."))]),
    ]
    own = ruleset.players != built_in.players
    lines.append(assignment("players", table["players"]) if own else '# players = "players.toml"')
    if ruleset.deck == built_in.deck:
        lines.append('# deck = "deck.toml"')
    else:
        lines += ["", tomli_w.dumps({"rules": {"deck": table["deck"]}}).rstrip()]
    return "\n".join(lines) + "\n"


def write_components(folder: Path, ruleset: Ruleset, voice: Voice) -> list[Path]:
    texts = {
        folder / "deck.toml": _deck_text(ruleset.deck, voice),
        folder / "players.toml": _players_text(ruleset.players, voice),
    }
    with writing_to(folder):
        folder.mkdir(parents=True, exist_ok=True)
    write_new(texts)
    return list(texts)


def _deck_text(deck: Deck, voice: Voice) -> str:
    samples = {name: key.example for name, key in ACTION_KEYS.items()} | {
        "amount": 2,
        "position": Position.FORWARD,
        "text": voice(N_("Both coaches roll, and the higher scores a goal.")),
    }
    lines = comment(voice(phrase, low=MIN_DECK, high=MAX_DECK) for phrase in _DECK)
    for kind, action in KINDS.items():
        sample = {it.name: samples[it.name] for it in fields(action) if it.default is MISSING}
        lines.append(
            _entry(f"{kind} ({', '.join(sample)})" if sample else kind, action(**sample).describe(voice))
        )
    lines += [
        "#",
        *comment(
            [
                voice(
                    N_(
                        "when: a condition, without which the card does nothing; it can be left out. The "
                        "conditions:"
                    )
                )
            ]
        ),
    ]
    lines += (_entry(str(it), it.describe(voice)) for it in (*Moment, Starter(Position.GOALIE, 9)))
    lines += ["#", *comment(voice(phrase, limit=MAX_EFFECTS) for phrase in _COMPOSING)]
    lines += (f"#   {line}".rstrip() for line in _EXAMPLES.format(text=samples["text"]).splitlines())
    for card_id, table in deck_table(deck).items():
        card = deck[card_id]
        if card.league_copies == card.copies:
            del table["league_copies"]  # So that changing `copies` alone does what it seems to.
        lines += ["", f"# {card_title(card, voice)} - {effect_text(card.effect, voice)}"]
        lines.append(tomli_w.dumps({card_id: table}).rstrip())
    return "\n".join(lines) + "\n"


def _players_text(players: Roster, voice: Voice) -> str:
    head = "\n".join(comment(map(voice, _PLAYERS)))
    return f"{head}\n\n{tomli_w.dumps({'players': list(map(str, players))})}"


def _entry(label: str, meaning: str) -> str:
    return f"#   {label:<24}{meaning}"


def comment(sentences: Iterable[str]) -> list[str]:
    return [f"# {line}" for sentence in sentences for line in textwrap.wrap(sentence, 100)]
