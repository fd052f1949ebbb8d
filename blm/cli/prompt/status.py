"""The live part of the screen, just above the cursor. It is redrawn in place and never scrolls away."""

from collections.abc import Iterator

from rich.console import RenderableType
from rich.rule import Rule
from rich.table import Table as Grid
from rich.text import Text

from blm.boards import situation
from blm.boards.explain import explain
from blm.cli.boards import Boards
from blm.cli.prompt.coaches import Privacy, hand_board
from blm.cli.prompt.guide import ENTER, Guide, Tip, TipRow
from blm.cli.shorthand.lines import REQUESTS
from blm.cli.terminal import Terminal
from blm.core.phrases import N_
from blm.core.problems import Problem
from blm.core.seats import Seat
from blm.core.voice import Voice
from blm.cup.series import series_text
from blm.game.rosters import Drafted
from blm.night.view import View
from blm.reports.highlights import highlights_of
from blm.season.front_office import BoughtOut
from blm.table.offers import offer_text
from blm.table.roles import HOST
from blm.table.snapshot import Snapshot
from blm.table.table import Table

_ANSWER = N_("{gm} answers:")
_ABOUT_A_ROSTER = ("player-not-held", "not-a-starter", "roster-full")
_CUP = r"""
 .-=======-.
(\         /)
  \       /
   '.   .'
     | |
   _/___\_
  [_______]
""".strip("\n")
_ROOMY = 60


def status_text(
    table: Table, terminal: Terminal, privacy: Privacy, notice: Text, in_the_office: Seat | None = None
) -> str:
    """With terminal colour codes. On a short screen the board gives way, never what to type."""
    snapshot, console = table.snapshot(HOST), terminal.console
    view = snapshot.view if snapshot.solo is None else table.snapshot(HOST, snapshot.solo).view
    voice = terminal.voice.naming(view.names)
    boards, game = Boards(view, voice, console), view.game or snapshot.hosts_game

    title = Text(boards.title(game), "bold cyan")
    # In a run of dealings each one's line says what changed, so the standings are not drawn again.
    dealing = not view.live and any(
        isinstance(it, Drafted | BoughtOut) and it.seat == in_the_office for it in table.recent_events(1)
    )
    overview = [] if dealing else boards.overview(game)
    board = _lines(
        terminal,
        Rule(title, align="left", style="cyan") if title.cell_len + 4 <= console.width else title,
        *(overview if view.champion is None else [trophy(view, voice, console.width)]),
        *(Text(line, "yellow") for line in situation.stakes(view, voice)),
    )
    rows = [
        *_phones(snapshot, voice),
        *_disputes(snapshot, voice),
        *_offers(snapshot, voice),
        *Guide(snapshot, voice).rows(in_the_office),
    ]
    guide = _lines(
        terminal,
        *_own_cards(view, voice, privacy, console.width),
        *_front_office(snapshot, boards, in_the_office),
        *(row if isinstance(row, Text) else row.flowed(console.width) for row in rows),
        *([notice] if notice else []),
    )
    room = max(1, console.height - 2)
    return "\n".join(["", *[*board[: max(3, room - len(guide))], *guide][-room:], ""])


def pause_text(terminal: Terminal, has_more: bool) -> str:
    """In place of the status, while it would push something unread off the screen."""
    tip = Tip(terminal.voice(ENTER), terminal.voice(N_("read on") if has_more else N_("carry on")))
    return "\n".join([*_lines(terminal, TipRow("", [tip]).flowed(terminal.console.width)), ""])


def refusal_text(problem: Problem, view: View, terminal: Terminal, in_the_office: Seat | None) -> Text:
    """With the roster that it is about, so that the next try needs no looking up."""
    text = Text(explain(problem, terminal.voice.naming(view.names)), "bold red")
    seat = problem.facts.get("gm")
    if problem.code in _ABOUT_A_ROSTER and isinstance(seat, int) and seat != in_the_office:
        return Text("\n").join([text, Boards(view, terminal.voice, terminal.console).line_up(seat)])
    return text


def _lines(terminal: Terminal, *parts: RenderableType) -> list[str]:
    with terminal.console.capture() as capture:
        terminal.show(*parts)
    return capture.get().splitlines()


def _own_cards(view: View, voice: Voice, privacy: Privacy, width: int) -> Iterator[RenderableType]:
    """One person among bots simply sees their hand."""
    if view.hand and not view.box and view.champion is None:
        if view.game:
            yield hand_board(view, privacy.numbers.of(view), voice, width, in_full=False)
        else:
            yield Text(situation.hand_text(view, voice))


def _front_office(snapshot: Snapshot, boards: Boards, in_the_office: Seat | None) -> Iterator[RenderableType]:
    own = [] if in_the_office is None else boards.prospects(in_the_office)
    if not own and snapshot.view.office_hour:
        yield from boards.all_prospects(snapshot.without_phones)
    if in_the_office is not None:
        yield boards.line_up(in_the_office)
        yield from own


def _phones(snapshot: Snapshot, voice: Voice) -> Iterator[Text]:
    """While people are scanning in, so that the host sees a wrong name tapped."""
    view, claimed, missing = snapshot.view, snapshot.claimed, snapshot.without_phones
    if claimed and not view.live and (missing or not view.games):
        lines = voice(N_("On phones: {gms}."), gms=sorted(claimed)), voice(N_("Not yet: {gms}."), gms=missing)
        yield Text(" ".join(lines if missing else lines[:1]), "dim")


def _disputes(snapshot: Snapshot, voice: Voice) -> Iterator[Text | TipRow]:
    for dispute in snapshot.disputes:
        yield Text(dispute.describe(voice), "bold yellow")
    if snapshot.disputes:
        yield TipRow(" ", [Tip(voice(REQUESTS["fix"]), voice(N_("say which is right")))])


def _offers(snapshot: Snapshot, voice: Voice) -> Iterator[Text | TipRow]:
    """Those that can be answered now."""
    offers = snapshot.offers
    for number, offer in enumerate(offers, start=1):
        if offer.closed:
            continue
        trade = offer.trade
        yield Text(offer_text(trade, voice), "bold magenta")
        yield from (Text(f"  {effect}") for effect in situation.offer_effects(trade, snapshot.view, voice))
        # With one offer on the table, there is no need to say which.
        which = f" {number}" if len(offers) > 1 else ""
        answers = [Tip(voice(REQUESTS[word]) + which) for word in ("accept", "decline")]
        answers.append(Tip(f"{voice(REQUESTS['counter'])}{which} …", voice(N_("with one term changed"))))
        yield TipRow(f"  {voice(_ANSWER, gm=trade.second.seat)}", answers)
        seller, buyer = trade.seats
        looks_here = buyer if offer.shown else seller
        if trade.first.cards and not snapshot.view.box and looks_here in snapshot.without_phones:
            does = voice(
                N_("{other} looks at the card that {gm} has shown")
                if offer.shown
                else N_("{gm} lets {other} see the card"),
                gm=seller,
                other=buyer,
            )
            yield TipRow(" ", [Tip(voice(REQUESTS["show"]) + which, does)])


def trophy(view: View, voice: Voice, width: int) -> Grid:
    final = view.bracket.final
    lines = [Text(series_text(final, voice), "bold yellow")] if final else []
    if width >= _ROOMY:
        lines += (Text.assemble((title, "bold"), " · ", text) for title, text in highlights_of(view, voice))
    grid = Grid.grid(padding=(0, 2))
    grid.add_column(no_wrap=True)
    grid.add_column(vertical="middle", overflow="fold")
    grid.add_row(Text(_CUP, "bold yellow"), Text("\n").join(lines))
    return grid
