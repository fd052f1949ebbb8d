"""What was undone or corrected, as far as the whole table may know it."""

from collections import Counter

from blm.boards.typed_moves import move_text
from blm.cards.deck import Deck
from blm.core.merges import Merges
from blm.core.phrases import N_
from blm.core.voice import Voice
from blm.night.log import Cause, Log, NightRecord, TakenBack, summarise_undo
from blm.night.moves import (
    Adjust,
    Buyout,
    ChangeRule,
    Draft,
    Join,
    Leave,
    Move,
    Play,
    Rejoin,
    Result,
    SetRoster,
    Trade,
)
from blm.night.night import Night

_BETWEEN_GAMES = (Trade, Draft, Buyout, SetRoster, Join, Leave, Rejoin, Adjust, ChangeRule)


def taken_back(record: NightRecord, voice: Voice, merges: Merges, *, name_cards: bool) -> list[str]:
    """A card that was taken back is in its hand again, so it is named only with `name_cards`."""
    if not any(amendment.cause in (Cause.UNDO, Cause.FIX) for amendment in record.amendments):
        return []
    log, night, deck = Log(), Night(record.setup, record.opening), record.setup.ruleset.deck
    lines = []
    for amendment in record.amendments:
        cause, keep, entries = amendment
        standing = {entry.id for entry in entries}
        of_a_fix = cause is Cause.FIX or (cause is Cause.UNDO and log.last_undoable().cause is Cause.FIX)
        gms, gone = night.gms, [entry for entry in log.log[keep:] if entry.id not in standing]
        before = _happenings(night) if of_a_fix else Counter()
        log.add(amendment)
        log.restore(night, keep)
        # Those whose joining was taken back still need their names.
        speaker = voice.naming(merges.names(night.gms + gms[len(night.gms) :]))
        if of_a_fix:
            after = _happenings(night)
            old, new = _listed(before - after, deck, speaker), _listed(after - before, deck, speaker)
            if old or new:
                lines.append(speaker(_phrase(cause, old, new), old=old, new=new))
        elif gone:
            lines.append(_undone(summarise_undo(gone, night.view().ruleset), deck, speaker, name_cards))
    return lines


def _happenings(night: Night) -> Counter[Move]:
    """Each game by its result, and each move made between games."""
    results: list[Move] = [Result(game.seats, game.score) for game in night.view().games]
    return Counter(results + [it.move.public() for it in night.log if isinstance(it.move, _BETWEEN_GAMES)])


def _listed(moves: Counter[Move], deck: Deck, voice: Voice) -> str:
    return voice.listing(move_text(move, deck, voice) for move in moves.elements())


def _phrase(cause: Cause, old: str, new: str) -> str:
    if not new:
        return N_("Removed: {old}.")
    if not old:
        return N_("Put back: {new}.")
    return (
        N_("Corrected: {old} became {new}.")
        if cause is Cause.FIX
        else N_("Correction undone: {old} became {new}.")
    )


def _undone(undone: TakenBack, deck: Deck, voice: Voice, name_cards: bool) -> str:
    first = undone.move
    if isinstance(first, Play) and not name_cards:
        text = voice(N_("a card played by {gm}"), gm=first.seat)
    else:
        text = first.deed(voice, deck)
    return undone.text(voice, text)
