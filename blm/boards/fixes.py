"""What a correction would change, shown before it is made."""

from collections.abc import Callable, Iterator

from blm.boards import labels
from blm.boards.situation import score_text
from blm.boards.typed_moves import move_text
from blm.cards.deck import Deck
from blm.core.phrases import N_, Plural, Term
from blm.core.voice import Voice
from blm.cup.series import series_text
from blm.night.corrections import Correction
from blm.night.moves import Move
from blm.night.view import View
from blm.table.scorebook import Dispute, Scorer, result_text

REMOVE = Term("request", "remove")
CONFIRM = N_("Make this correction?")
LEFT_ALONE = N_("Nothing was changed.")
KEEP_SCORE = N_("Keep {game}")
CHANGE_SCORE = N_("Change to {game}")
_LISTED_AT_MOST = 12


def dispute_text(dispute: Dispute, voice: Voice) -> str:
    def name(scorer: Scorer) -> str:
        return voice(N_("the host")) if scorer is None else voice.names[scorer]

    return voice(
        N_("Game {number} has two scores. {first} stands (entered by {one}), against {second} ({another})."),
        number=dispute.entered.number,
        first=dispute.entered.text(voice.names),
        one=name(dispute.entered.scorer),
        second=result_text(dispute.result, voice.names),
        another=name(dispute.scorer),
    )


def as_a_deed(move: Move, deck: Deck, say: Voice) -> str:
    return move.deed(say, deck)


def preview(
    correction: Correction, voice: Voice, tell: Callable[[Move, Deck, Voice], str] = move_text
) -> Iterator[str]:
    """`tell` puts a move into words."""
    before = correction.before
    voice = voice.naming(before.names)
    was = score_text(before.games[correction.number - 1], voice)
    if correction.result:
        now = tell(correction.result, before.deck, voice)
        yield voice(N_("Game {number} ({old}) becomes: {new}"), number=correction.number, old=was, new=now)
    else:
        yield voice(N_("Game {number} ({old}) is removed."), number=correction.number, old=was)
    yield from consequences(correction, voice, tell)


def consequences(
    correction: Correction, voice: Voice, tell: Callable[[Move, Deck, Voice], str] = move_text
) -> Iterator[str]:
    """What changes besides the game itself."""
    before, after = correction.before, correction.after
    yield from _figures(before, after, voice)
    if before.deadline != after.deadline:
        yield voice(N_("The trade deadline falls.") if after.deadline else N_("Trading opens again."))
    if before.seeds != after.seeds:
        yield _seeds(before, after, voice)
    was_at = {(series.stage, series.seats): series for series in before.bracket.series}
    for series in after.bracket.series:
        if was_at.get((series.stage, series.seats), series) != series:
            yield voice(N_("Now: {series}"), series=series_text(series, voice))
    if before.champion not in (None, after.champion):
        yield voice(N_("{gm} no longer holds the Cup."), gm=before.champion)
    if before.phase is not after.phase:
        yield voice(N_("The night moves to: {phase}."), phase=voice(labels.PHASES[after.phase]))
    for result in correction.score_only:
        yield voice(N_("Only its score is kept: {move}"), move=tell(result, before.deck, voice))
    for move in correction.dropped[:_LISTED_AT_MOST]:
        yield voice(N_("No longer stands: {move}"), move=tell(move, before.deck, voice))
    if (more := len(correction.dropped) - _LISTED_AT_MOST) > 0:
        yield voice(
            Plural("And {n} more move no longer stands.", "And {n} more moves no longer stand."), n=more
        )


def _seeds(before: View, after: View, voice: Voice) -> str:
    old, new = (voice.listing(view.names[seat] for seat in view.seeds) for view in (before, after))
    if not new:
        return voice(N_("The seeds are open again."))
    return voice(
        N_("The seeds change from {old} to {new}.") if old else N_("The seeds are now: {new}."),
        old=old,
        new=new,
    )


def _figures(before: View, after: View, voice: Voice) -> Iterator[str]:
    for seat in range(min(len(before.gms), len(after.gms))):
        old, new = before.standings.records[seat].wins, after.standings.records[seat].wins
        if old != new:
            yield voice(N_("{gm}: wins go from {old} to {new}."), gm=seat, old=old, new=new)
        if before.cards[seat] != after.cards[seat]:
            yield voice(
                N_("{gm}: cards go from {old} to {new}."),
                gm=seat,
                old=before.cards[seat],
                new=after.cards[seat],
            )
