"""The live part of the screen, just above the cursor. It is redrawn in place and never scrolls away."""

from collections.abc import Iterator

from rich.console import RenderableType
from rich.rule import Rule
from rich.text import Text

from blm.cli.boards import Boards
from blm.cli.prompt.guide import Guide, Row, Tip
from blm.cli.prompt.hands import hand_board
from blm.cli.prompt.privacy import Privacy
from blm.cli.terminal import Terminal
from blm.night.view import View
from blm.table.table import Snapshot, Table
from blm.text import prompt, situation
from blm.text.shorthand import REQUESTS
from blm.text.voice import Voice

_SEPARATOR = Text(" · ", "dim")


def status_text(table: Table, terminal: Terminal, privacy: Privacy, notice: Text) -> str:
    """With terminal colour codes. On a short screen the board gives way, never what to type."""
    solo = privacy.solo()
    snapshot = table.snapshot(solo)
    view, console = snapshot.view, terminal.console
    voice = terminal.voice.naming(view.names)

    def lines(*parts: RenderableType) -> list[str]:
        with console.capture() as capture:
            terminal.show(*parts)
        return capture.get().splitlines()

    title = Text(_title(view, voice), "bold cyan")
    fits = title.cell_len + 4 <= console.width
    board = lines(
        Rule(title, align="left", style="cyan") if fits else title, *Boards(view, voice, console).overview()
    )
    board += lines(*(Text(line, "yellow") for line in situation.stakes(view, voice)))
    rows = [*_offers(snapshot, voice), *Guide(view, voice, solo).rows()]
    guide = lines(
        *_own_cards(view, voice, privacy, console.width), *(_flowed(row, console.width) for row in rows)
    )
    guide += lines(notice) if notice else []
    room = max(1, console.height - 2)
    return "\n".join(["", *[*board[: max(3, room - len(guide))], *guide][-room:], ""])


def _title(view: View, voice: Voice) -> str:
    if view.game is None:
        return situation.headline(view, voice)
    return situation.game_headline(view.game, view, voice)


def _own_cards(view: View, voice: Voice, privacy: Privacy, width: int) -> Iterator[RenderableType]:
    """One person among bots simply sees their hand."""
    if view.hand and not view.rules.box and view.champion is None:
        if view.game:
            yield hand_board(view, privacy.numbers.of(view), voice, width, in_full=False)
        else:
            yield Text(situation.hand_text(view, voice))


def _offers(snapshot: Snapshot, voice: Voice) -> Iterator[Row]:
    for offer in snapshot.offers:
        trade = offer.trade
        yield Row(situation.offer_text(trade, voice), [])
        yield from (
            Row("", [Tip("", effect)]) for effect in situation.offer_effects(trade, snapshot.view, voice)
        )
        # With one offer on the table, there is no need to say which.
        which = f" {snapshot.offers.index(offer) + 1}" * (len(snapshot.offers) > 1)
        accept, decline = (voice(REQUESTS[word]) + which for word in ("accept", "decline"))
        yield Row("", [Tip(accept, ""), Tip(decline, voice(prompt.ANSWER, gm=trade.second.seat))])


def _flowed(row: Row, width: int) -> Text:
    """A row of tips, broken between tips rather than inside one."""
    lines = [Text.assemble((row.lead, "bold"))]
    for at, (typed, does) in enumerate(row.tips):
        tip = Text.assemble((f"[{typed}]" * bool(typed), "bold green"), f" {does}" * bool(does))
        joint = _SEPARATOR if at else Text(" " * bool(row.lead))
        if lines[-1] and lines[-1].cell_len + joint.cell_len + tip.cell_len > width:
            lines.append(tip)
        else:
            lines[-1] += joint + tip
    return Text("\n").join(lines)
