"""Where a period's goals came from."""

from blm.cards import effects
from blm.cards.effects import Impact
from blm.cards.window import Played
from blm.core.seats import Pair, Seat
from blm.game.boxscore import Period
from blm.language.narration.cards import card_title
from blm.language.voice import N_, Phrase, Plural, Voice

_COUNTED = {
    effects.PerRookie: Plural("{card} {goals:+d} ({n} rookie)", "{card} {goals:+d} ({n} rookies)"),
    effects.PerSuperstar: Plural("{card} {goals:+d} ({n} superstar)", "{card} {goals:+d} ({n} superstars)"),
}
_AGAINST_THE_OPPONENT = (effects.Block, effects.Shutout, effects.Injury, effects.NamedInjury)


def explain_period(period: Period, seats: Pair[Seat], voice: Voice) -> list[str]:
    """A line for each side that a card touched, adding up to its goals."""
    lines = []
    for side, seat in enumerate(seats):
        parts = [voice(N_("earlier momentum {goals:+d}"), goals=period.momentum[side])] * bool(
            period.momentum[side]
        )
        for played, impact in zip(period.played, period.impacts, strict=True):
            touched = (
                1 - played.side if isinstance(played.card.effect, _AGAINST_THE_OPPONENT) else played.side
            )
            if impact and touched == side and not isinstance(played.card.effect, effects.Save):
                parts.append(_part(played, impact, voice))
        if parts:
            phrase = N_("{gm} scores {goals}: rolled {die}, {cards}.")
            lines.append(
                voice(
                    phrase, gm=seat, goals=period.goals[side], die=period.dice[side], cards=", ".join(parts)
                )
            )
    return lines


def _part(played: Played, impact: Impact, voice: Voice) -> str:
    card, effect = card_title(played.card, voice), played.card.effect
    match effect:
        case effects.PerRookie(amount) | effects.PerSuperstar(amount):
            return voice(_COUNTED[type(effect)], card=card, goals=impact.goals, n=impact.goals // amount)
        case effects.Comeback() if not impact.goals:
            return voice(N_("{card} +0 (not trailing)"), card=card)
        case effects.ExtraDie(amount):
            phrase: Phrase = Plural("{card} (+{n} die)", "{card} (+{n} dice)")
            return voice(phrase, card=card, n=amount)
        case effects.Power(amount):
            return voice(N_("{card} (power {amount:+d})"), card=card, amount=amount)
        case effects.Shutout():
            return voice(N_("{card} (no goals at all)"), card=card)
        case effects.Injury() | effects.NamedInjury():
            if impact.injured is None:
                phrase = N_("{card} (nobody there)")
            elif impact.stand_in:
                phrase = N_("{card} ({player} is out, {reserve} steps in)")
            else:
                phrase = N_("{card} ({player} is out, with nobody to step in)")
            return voice(phrase, card=card, player=impact.injured, reserve=impact.stand_in)
    return f"{card} {impact.goals:+d}"
