"""Where a period's goals came from, in words."""

from blm.cards import actions
from blm.cards.actions import Action
from blm.core.players import Lineup
from blm.core.seats import Pair, Seat
from blm.game.boxscore import Period
from blm.game.goals import Origin, Source, sources
from blm.language.narration.cards import action_facts, card_title
from blm.language.voice import N_, Phrase, Plural, Voice

_ORIGINS = {
    Origin.DIE: N_("rolled {goals}"),
    Origin.MOMENTUM: N_("earlier momentum {goals:+d}"),
    Origin.ADJUSTED: N_("the table's ruling {goals:+d}"),
    Origin.FLOOR: N_("never below 0"),
    Origin.TOTALS: N_("entered as a total"),
}
_COUNTED: dict[type[Action], Phrase] = {
    actions.PerRookie: Plural("{card} {goals:+d} ({n} rookie)", "{card} {goals:+d} ({n} rookies)"),
    actions.PerSuperstar: Plural("{card} {goals:+d} ({n} superstar)", "{card} {goals:+d} ({n} superstars)"),
}
_REMARKS: dict[type[Action], Phrase] = {
    actions.ExtraDie: Plural("{card} (+{n} die)", "{card} (+{n} dice)"),
    actions.Reroll: N_("{card} (the higher of two rolls)"),
    actions.Power: N_("{card} (power {n:+d})"),
    actions.Shutout: N_("{card} (no goals at all)"),
    actions.Draw: N_("{card} (a draw)"),
    actions.Manual: N_("{card} (settled by the table)"),
}
"""For actions of which the goals alone would say too little."""


def explain_period(period: Period, seats: Pair[Seat], voice: Voice) -> list[str]:
    """A line for each side that more than its die touched, adding up to its goals."""
    lines = []
    for side, seat in enumerate(seats):
        die, *steps = sources(period, side)
        if parts := [source_text(step, voice) for step in steps if step.origin is not Origin.FLOOR]:
            phrase = N_("{gm} scores {goals}: rolled {die}, {cards}.")
            rolled = die.goals if (low := period.dropped[side]) is None else voice.listing((low, die.goals))
            lines.append(voice(phrase, gm=seat, goals=period.goals[side], die=rolled, cards=", ".join(parts)))
    return lines


def source_text(source: Source, voice: Voice) -> str:
    origin, goals, played, action, lineup = source
    if played is None:
        return voice(_ORIGINS[origin], goals=goals)
    card = card_title(played.card, voice)
    match action:
        case None:
            return voice(N_("{card} (its condition is not met)"), card=card)
        case actions.PerRookie(amount) | actions.PerSuperstar(amount):
            return voice(_COUNTED[type(action)], card=card, goals=goals, n=goals // amount)
        case actions.Comeback() if not goals:
            return voice(N_("{card} +0 (not trailing)"), card=card)
        case actions.Hit() if lineup:
            return _injury_text(card, action, lineup, voice)
    if remark := _REMARKS.get(type(action)):
        return voice(remark, card=card, **action_facts(action))
    return f"{card} {goals:+d}"


def _injury_text(card: str, hit: actions.Hit, lineup: Lineup, voice: Voice) -> str:
    victim = hit.victim(lineup)
    if victim is None:
        return voice(N_("{card} (nobody there)"), card=card)
    reserve = next((it for it in lineup.reserves if it.position is victim.position), None)
    if reserve:
        return voice(
            N_("{card} ({player} is out, {reserve} steps in)"), card=card, player=victim, reserve=reserve
        )
    return voice(N_("{card} ({player} is out, with nobody to step in)"), card=card, player=victim)
