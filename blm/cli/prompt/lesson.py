"""One guided period, played at the real prompt on the real engine."""

from blm.bots.bot import Bot
from blm.cards.titles import card_title
from blm.cli.prompt.session import Session
from blm.cli.terminal import Terminal
from blm.core.phrases import N_
from blm.core.rules import Mode
from blm.core.seats import GM
from blm.core.voice import Voice
from blm.evening.set_up import YOU, with_bots
from blm.files.players import roster_from
from blm.files.rulesets import ruleset_from
from blm.night.log import new_record
from blm.night.moves import Move, Pass, Play, Roll, StartGame, Undo
from blm.night.setup import Setup
from blm.night.view import View
from blm.table.roles import HOST
from blm.table.table import Table

_PUPIL, _TEACHER = 0, 1
_HANDS = {_PUPIL: ("breakaway", "great-save", "power-play"), _TEACHER: ("great-save", "penalty-kill")}


class _Teacher(Bot):
    """Saves the first card it can, so that there is a save to learn from."""

    def move(self, view: View, seed: int) -> Move:
        save = Play(_TEACHER, "great-save")
        return save if save in view.options else Pass(_TEACHER)


def teach(terminal: Terminal) -> None:
    roster = roster_from("G9 D9 D8 F10 F9 F8")
    gms = tuple(gm._replace(roster=roster) for gm in with_bots([GM(terminal.voice(YOU))], 1))
    table = Table(
        new_record(Setup(Mode.FINALS, gms, ruleset_from({}), hands=_HANDS)), guests={_TEACHER: _Teacher()}
    )
    table.submit(Roll((3, 1)), HOST)
    table.submit(StartGame((_PUPIL, _TEACHER)), HOST)
    terminal.say(N_("A guided period against a bot. Nothing here is saved."))

    def coach(room: View) -> str | None:
        if any(game.turn is None and not game.played for game in room.live):
            table.submit(Undo(), HOST)  # A stray Enter must not pass the whole lesson by.
        return _advice(table.snapshot(HOST, _PUPIL).view, terminal.voice)

    Session(table, terminal, {}, coach).run()
    if _advice(table.snapshot(HOST, _PUPIL).view, terminal.voice) is None:
        terminal.write(
            terminal.voice(
                N_(
                    "That is a period; a game has three. In the playoffs, each point of power above 50 then "
                    "adds a goal. You are ready."
                )
            ),
            "yellow",
        )


def _advice(view: View, voice: Voice) -> str | None:
    game = view.game
    if game is None or game.periods:
        return None
    if game.turn is None:
        return voice(
            N_("Now the dice. Your goals are your die plus the cards still in force. Press Enter to roll.")
        )
    if not game.window.played:
        return voice(
            N_(
                "Before the dice, coaches take turns to play a card or pass. Type 1, then Enter, to play "
                "your {card}."
            ),
            card=card_title(view.deck[_HANDS[_PUPIL][0]], voice),
        )
    return voice(
        N_("The bot's save cancelled your card. But a save can be saved too: type 2 to bring your card back.")
        if Play(_PUPIL, "great-save") in view.options
        else N_(
            "Two passes in a row end the cards for this period. Keep your other cards for later: press Enter"
            " to pass."
        )
    )
