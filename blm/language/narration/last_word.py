"""What the host changed or adjusted, in sentences for the table and for the report."""

from blm.language.voice import N_, Phrase, Plural, Voice
from blm.night.moves.last_word import Adjusted, RuleChanged, Unit
from blm.night.moves.seating import Rejoined

LastWord = Adjusted | RuleChanged | Rejoined

_GAINS: dict[Unit, Phrase] = {
    Unit.CARD: Plural(
        "Adjusted: {gm} takes {n} card from the pile.", "Adjusted: {gm} takes {n} cards from the pile."
    ),
    Unit.GOAL: Plural(
        "Adjusted: {gm} gains {n} goal this period.", "Adjusted: {gm} gains {n} goals this period."
    ),
    Unit.MONEY: N_("Adjusted: {gm} gains {n}k."),
}
_LOSSES: dict[Unit, Phrase] = {
    Unit.CARD: Plural(
        "Adjusted: {gm} returns {n} card to the pile.", "Adjusted: {gm} returns {n} cards to the pile."
    ),
    Unit.GOAL: Plural(
        "Adjusted: {gm} loses {n} goal this period.", "Adjusted: {gm} loses {n} goals this period."
    ),
    Unit.MONEY: N_("Adjusted: {gm} loses {n}k."),
}
_COUNTS = {
    "wins": Plural("New rule: the season ends at {n} win.", "New rule: the season ends at {n} wins."),
    "series_wins": Plural("New rule: {n} win takes the final.", "New rule: {n} wins take the final."),
    "semi_wins": Plural("New rule: {n} win takes a semi-final.", "New rule: {n} wins take a semi-final."),
}
_SWITCHES = {
    ("four_team", True): N_("New rule: four GMs reach the playoffs."),
    ("four_team", False): N_("New rule: two GMs reach the playoffs."),
    ("side_by_side", True): N_("New rule: several games may be under way at once."),
    ("side_by_side", False): N_("New rule: one game at a time."),
}


def last_word_text(event: LastWord, voice: Voice) -> str:
    if isinstance(event, Rejoined):
        return voice(N_("{gm} is back at the table."), gm=event.seat)
    if isinstance(event, Adjusted):
        it = event.adjustment
        return voice((_GAINS if it.amount > 0 else _LOSSES)[it.unit], gm=it.seat, n=abs(it.amount))
    value = getattr(event.rules, event.flag)
    if event.flag == "die":
        return voice(N_("New rule: the die's faces are {faces}."), faces=voice.listing(value))
    return voice(_COUNTS.get(event.flag) or _SWITCHES[event.flag, value], n=value)
