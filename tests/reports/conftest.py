import pytest

from blm.core.rules import Mode
from blm.core.seats import GM, Level
from blm.files.players import roster_from
from blm.files.rulesets import ruleset_from
from blm.night.corrections import plan_correction
from blm.night.log import Amendment, Cause, Log, NightRecord
from blm.night.night import Night
from blm.night.setup import Setup
from blm.table.autoplay import Autoplay


@pytest.fixture
def record_of():
    """A night's record from lines of moves, `undo` and `fix N [result ...]`; with `bots`, played out."""

    def record_of(
        names, *lines, mode=Mode.LEAGUE, bots=False, seed=7, hands=None, roster=None, **rules
    ) -> NightRecord:
        players = roster_from(roster) if roster else ()
        gms = tuple(GM(name, Level.RANDOM if bots else None, roster=players) for name in names)
        night, ledger = Night(Setup(mode, gms, ruleset_from(rules), seed, hands=hands or {})), Log()
        for line in lines:
            ledger.add(amendment := _amendment(line, night, ledger))
            ledger.restore(night, amendment.keep)
        if bots:
            Autoplay(night).carry_on()
            ledger.add(Amendment(Cause.BOTS, 0, tuple(night.log)))
        return NightRecord(night.setup, night.opening, tuple(ledger.amendments))

    return record_of


def _amendment(line: str, night: Night, ledger: Log) -> Amendment:
    if line == "undo":
        return ledger.last_undoable()._replace(cause=Cause.UNDO)
    if line.startswith("fix"):
        _, number, *result = line.split(maxsplit=2)
        return plan_correction(night, int(number), night.read(*result) if result else None).amendment
    night.apply(night.read(line))
    return Amendment(Cause.MOVE, len(night.log) - 1, (night.log[-1],))
