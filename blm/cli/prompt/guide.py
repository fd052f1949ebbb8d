"""What can be done now: a few lines under the board, and the longer answer to `help`."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from rich.table import Table as Grid
from rich.text import Text

from blm.boards import labels
from blm.boards.explain import explain
from blm.boards.typed_moves import KEYWORDS, VERBS, move_text, words_text
from blm.cards.titles import card_title
from blm.cli.prompt.coaches import LOOK, WAIT, coach_keys
from blm.cli.shorthand.lines import REQUESTS
from blm.cli.terminal import Terminal
from blm.core.actions import Action, panels_of
from blm.core.notation import join_words
from blm.core.phrases import N_, Phrase, Plural, Term
from blm.core.players import Position, line_up
from blm.core.seats import Seat
from blm.core.voice import Voice
from blm.night import moves
from blm.night.agenda import Decision, Kind
from blm.night.moves import Move
from blm.season.extras import extra_price
from blm.table.snapshot import Snapshot

ENTER = Term("key", "Enter")
NAME = Term("placeholder", "NAME")
CARD_NAME = Term("placeholder", "CARD")
NAME_CARD = N_("a card played, by either coach")
_SEPARATOR = Text(" · ", "dim")
_PILES = {
    Position.GOALIE: N_("a goalie"),
    Position.DEFENCE: N_("a defenceman"),
    Position.FORWARD: N_("a forward"),
}
_REQUESTS_HELP = {
    "standings": N_("the table, head to head, who goes through"),
    "games": N_("every result so far"),
    "fix": N_("correct an earlier result"),
    "office": N_("rosters and money"),
    "ask": N_("a bot's price for a player"),
    "hand": N_("see your cards, in private"),
    "hint": N_("the suggested move and why, in private"),
    "rules": N_("tonight's rules"),
    "cards": N_("what each card does"),
    "report": N_("write the night as a page to send round"),
    "phones": N_("the code for phones to scan"),
    "host": N_("a link to the host's page, in private"),
    "free": N_("free a seat for another phone"),
    "quit": N_("stop for now"),
}


class Tip(NamedTuple):
    typed: str
    does: str = ""


class TipRow(NamedTuple):
    lead: str
    tips: list[Tip]

    def flowed(self, width: int) -> Text:
        """Broken between tips rather than inside one."""
        lines = [Text.assemble((self.lead, "bold"))]
        for at, (typed, does) in enumerate(self.tips):
            tip = Text.assemble((f"[{typed}]", "bold green"), f" {does}" if does else "")
            joint = _SEPARATOR if at else Text(" " if self.lead else "")
            if lines[-1] and lines[-1].cell_len + joint.cell_len + tip.cell_len > width:
                lines.append(tip)
            else:
                lines[-1] += joint + tip
        return Text("\n").join(lines)


class Guide:
    """Words the host's agenda as things to type."""

    def __init__(self, seen: Snapshot, voice: Voice) -> None:
        self._seen, self._view, self._solo = seen, seen.view, seen.solo
        self._voice = voice.naming(seen.view.names)

    def rows(self, in_the_office: Seat | None) -> Iterator[TipRow]:
        seen, view, help = self._seen, self._view, Tip(self._word("help"))
        decision = seen.hosts_next
        if in_the_office is not None:
            dealings, money = list(self._dealings(in_the_office)), view.gms[in_the_office].money
            has = (
                N_("{gm} has {money}k:") if dealings else N_("{gm} has {money}k, and nothing to buy for now.")
            )
            yield TipRow(self._voice(has, gm=in_the_office, money=money), dealings)
            for draft in panels_of(
                it for it in seen.actions if it.verb == "draft" and in_the_office in it.seats
            ):
                # The list of prospects says by itself which are too dear.
                if draft.closed and view.prospects_of(in_the_office) and draft.closed.code != "cannot-afford":
                    yield TipRow(explain(draft.closed, self._voice), [])
        idle = view.live and any(seen.by_verb("draft", seat=seat) for seat in seen.without_phones)
        if not view.box and (idle or (view.office_hour and view.people and decision)):
            yield TipRow(self._voice(N_("Front office:")), list(self._office()))
        for seat, key in coach_keys(view, seen.hosts_game).items():
            if seat in seen.passing:
                lead = self._voice(N_("{gm} is passing until a card is played."), gm=seat)
                yield TipRow(lead, [self._tip(f"{key}{WAIT}", N_("stop passing"))])
        for waiting in seen.awaited:
            if waiting.held:
                yield TipRow(explain(waiting.held, self._voice), [])
        if not seen.awaited:
            closing = {"report": N_("a page to send round"), "quit": N_("finish"), "undo": N_("take back")}
            yield TipRow("", [self._tip(self._word(name), does) for name, does in closing.items()])
        elif decision is None:
            defaults = [self._typed(it.default) for it in seen.awaited[:1] if it.default]
            lead = self._voice(N_("Waiting for a phone ({gms})."), gms=seen.awaited_on_phones)
            yield TipRow(lead, [*(self._tip(typed, N_("do it for them")) for typed in defaults), help])
        elif view.box:
            # One game under way, and one to come, show how all of them are typed.
            kinds = {it.kind is Kind.GAME: it for it in reversed(seen.awaited)}
            tips = [tip for it in reversed(kinds.values()) for tip in self._beside_the_box(it)]
            yield TipRow("", [*tips, Tip(self._word("undo")), help])
        elif decision.kind is Kind.CARD:
            yield TipRow(
                self._voice(N_("{gm}, type one and press Enter:"), gm=decision.seats[0]),
                [*self._in_window(decision.seats[0]), help],
            )
        elif decision.kind is Kind.PICK:
            lead = self._voice(
                Plural("{gm} may draft {n} more, for free:", "{gm} may draft {n} more, for free:"),
                gm=decision.seats[0],
                n=view.picks.count(decision.seats[0]),
            )
            yield TipRow(lead, [*self._drafting(decision.seats[0]), help])
        else:
            yield TipRow("", [Tip(self._voice(ENTER), self._on_enter(decision)), help])

    def moves(self) -> Iterator[Tip]:
        """What may be typed now. Cards are left to the coaches' keys."""
        if (turn := self._seen.hosts_next) and turn.kind is Kind.CARD:
            tips = (self._in_window if not self._view.box else self._real_cards)(turn.seats[0])
            yield from (tip for tip in tips if tip.does)
        for verb, action in self.examples().items():
            yield self._tip(words_text(action.example, self._voice), moves.VERBS[verb].help)

    def examples(self) -> dict[str, Action]:
        """One open action of each verb: the last, so that nobody is shown buying out their star."""
        last = {action.verb: action for action in self._seen.by_verb(*moves.VERBS)}
        return {verb: last[verb] for verb in moves.VERBS if verb in last and verb != "play"}

    def requests(self) -> Iterator[Tip]:
        cards = not self._view.box
        offered = {"hand": cards, "hint": cards and self._view.rules.odds, "ask": self._may_ask}
        for name, about in _REQUESTS_HELP.items():
            if offered.get(name, True):
                named = name == "free" or (name in ("hand", "hint") and self._solo is None)
                word = self._word(name)
                yield self._tip(f"{word} {self._voice(NAME)}" if named else word, about)

    @property
    def _may_trade(self) -> bool:
        return bool(self._seen.by_verb("trade"))

    @property
    def _may_ask(self) -> bool:
        return any(self._view.gms[it.seats[1]].bot for it in self._seen.by_verb("trade"))

    def _on_enter(self, decision: Decision) -> str:
        if decision.game is None:
            return self._voice(N_("roll for first place"))
        game = self._view.game_of(decision.game[0])
        if game is None:
            return self._voice(N_("play on: {gm} hosts {other}"), gm=decision.game[0], other=decision.game[1])
        return self._voice(
            N_("roll overtime") if game.regulation_over else N_("roll period {number}"),
            number=len(game.periods) + 1,
        )

    def _in_window(self, seat: Seat) -> Iterator[Tip]:
        key = coach_keys(self._view, self._seen.hosts_game).get(seat, "")
        if self._solo is None:
            yield self._tip(f"{key}{LOOK}" if key else self._word("hand"), N_("see your hand"))
        yield self._tip(f"{key}1, {key}2…", N_("play a card"))
        yield self._tip(key or self._voice(ENTER), N_("pass"))
        yield self._tip(f"{key}{WAIT}", N_("pass until a card is played"))
        if self._view.rules.odds:
            yield Tip(self._word("hint"))

    def _drafting(self, seat: Seat) -> Iterator[Tip]:
        key = coach_keys(self._view, self._seen.hosts_game).get(seat, "")
        for position, pile in _PILES.items():
            typed = key + self._voice.letter(position).lower()
            on_enter = self._seen.on_enter == moves.Draft(seat, position)
            yield self._tip(f"{typed}, {self._voice(ENTER)}" if on_enter else typed, pile)
        yield self._tip(key or self._word("pass"), N_("draft no more"))

    def _dealings(self, seat: Seat) -> Iterator[Tip]:
        options = [
            self._view.read(it.line) for it in self._seen.by_verb("draft", "buyout", "spend", seat=seat)
        ]
        lineup = line_up(self._view.gms[seat].roster)
        if piles := [pile for pile in Position if moves.Draft(seat, pile) in options]:
            letters = ", ".join(self._voice.letter(pile).lower() for pile in piles)
            yield self._tip(letters, N_("draft, {price}k"), price=self._view.rules.draft_price)
        elif piles := [
            it.player.position
            for it in self._view.prospects_of(seat)
            if moves.Draft(seat, it.player) in options
        ]:
            yield self._tip(
                ", ".join(self._voice.letter(pile).lower() for pile in piles), N_("draft that prospect")
            )
        extras = [it for it in options if isinstance(it, moves.Spend)]
        training, price = [it for it in extras if it.reserve], extra_price(self._view.rules)
        if moves.Spend(seat) in extras:
            yield self._tip(self._typed(moves.Spend(seat)), N_("a secret card, {price}k"), price=price)
        if training:
            yield self._tip(self._typed(training[0]), N_("train that reserve, {price}k"), price=price)
        weakest = min(lineup.reserves or lineup.starters, key=lambda player: player.power, default=None)
        if weakest and moves.Buyout(seat, weakest) in options:
            price = self._view.rules.buyout_price
            if self._view.prospects:
                yield self._tip(self._typed(moves.Buyout(seat, weakest)), labels.AMOUNT, money=price)
            else:
                yield self._tip(self._voice.player(weakest), N_("buy out that player, {price}k"), price=price)

    def _office(self) -> Iterator[Tip]:
        view, name = self._view, self._voice(NAME)
        if self._solo is None and self._seen.by_verb("draft", "buyout"):
            yield self._tip(name, N_("to draft"))
        if self._may_trade:
            yield Tip(self._word("trade"))
        if self._may_ask:
            yield self._tip(f"{self._word('ask')} …", N_("a bot's price"))
        if self._solo is None and any(view.cards):
            yield Tip(f"{self._word('hand')} {name}")
        yield self._tip(self._word("office"), N_("rosters"))
        if self._solo is not None and view.rules.odds:
            yield Tip(self._word("hint"))

    def _beside_the_box(self, decision: Decision) -> Iterator[Tip]:
        view = self._view
        home, away = (decision.game or decision.seats)[:2]
        if decision.kind is Kind.CARD:
            card = join_words([view.names[decision.seats[0]], self._voice(CARD_NAME)])
            yield self._tip(card, NAME_CARD)
        if decision.kind is not Kind.GAME:
            dice = f"{min(view.rules.die)} {max(view.rules.die)}"
            if len(view.live) > 1:
                dice = f"{join_words([self._word('roll'), view.names[home]])} {dice}"
            yield self._tip(dice, N_("the dice: {gm}, then {other}"), gm=home, other=away)
        else:
            yield self._tip(f"{view.names[home]} 7-5 {view.names[away]}", N_("a result; initials will do"))
            if view.bracket.series and not view.live:
                yield self._tip(self._voice(ENTER), N_("score it period by period"))
            elif view.games:
                words = ["trade", "standings", "fix"] if self._may_trade else ["standings", "fix"]
                yield from (Tip(self._word(word)) for word in words)

    def _real_cards(self, seat: Seat) -> Iterator[Tip]:
        view, voice = self._view, self._voice
        name = join_words([view.names[seat]])
        yield self._tip(f"{name} {card_title(next(iter(view.deck)), voice).lower()}", NAME_CARD)
        injury = f"{voice(KEYWORDS['injure'])} {voice.letter(Position.FORWARD)}8"
        yield self._tip(f"{name} +2 | -1 | {injury}", N_("a real card that our deck lacks"))
        yield self._tip(
            f"{name} {voice(KEYWORDS['named'])} {voice(CARD_NAME)} +2",
            N_("the same, kept under its name for the rest of the night"),
        )

    def _typed(self, move: Move) -> str:
        return move_text(move, self._view.deck, self._voice)

    def _word(self, name: str) -> str:
        return self._voice(VERBS.get(name) or REQUESTS[name])

    def _tip(self, typed: str, does: Phrase, **facts: object) -> Tip:
        return Tip(typed, self._voice(does, **facts))


def show_help(guide: Guide, terminal: Terminal) -> None:
    _show_tips(N_("Moves you can make now"), guide.moves(), terminal)
    _show_tips(N_("At any time"), guide.requests(), terminal)
    terminal.write(
        terminal.voice(
            N_("The first letters of any word or name will do. Tab completes. Everything is saved as you go.")
        ),
        "dim",
    )


def _show_tips(heading: Phrase, tips: Iterable[Tip], terminal: Terminal) -> None:
    grid = Grid.grid(padding=(0, 2))
    grid.add_column(overflow="fold")
    grid.add_column(overflow="fold")
    for typed, does in tips:
        grid.add_row(Text(typed, "green"), Text(does))
    terminal.show("", Text(terminal.voice(heading), "bold"), grid)
