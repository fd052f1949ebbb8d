"""Cards into words. A card's text comes from its effect, so a custom deck explains itself."""

from blm.cards import effects
from blm.cards.deck import Card
from blm.core.players import Position
from blm.language.voice import N_, Phrase, Plural, Voice

TITLES = {
    "rookie-mistake": N_("Rookie mistake"),
    "star-power": N_("Star power"),
    "great-save": N_("Great save"),
    "injured-forward": N_("Injured forward"),
    "injured-defence": N_("Injured defence"),
    "injured-goalie": N_("Injured goalie"),
    "power-play": N_("Power play"),
    "breakaway": N_("Breakaway"),
    "hat-trick": N_("Hat trick"),
    "penalty-kill": N_("Penalty kill"),
    "shutout": N_("Shutout"),
    "odd-man-rush": N_("Odd-man rush"),
    "momentum": N_("Momentum"),
    "comeback": N_("Comeback"),
    "pep-talk": N_("Pep talk"),
}
_FROM_THE_BOX = N_("Card from the box")

_EFFECTS: dict[type[effects.Effect], Phrase] = {
    effects.Goals: Plural("+{n} goal this period", "+{n} goals this period"),
    effects.Block: Plural("{n} goal off the opponent this period", "{n} goals off the opponent this period"),
    effects.PerRookie: N_("+{n} this period for each rookie among the opponent's starters"),
    effects.PerSuperstar: N_("+{n} this period for each superstar among your starters"),
    effects.Comeback: N_("+{n} this period if you trail on the periods already scored"),
    effects.Momentum: N_("+{n} this period and in each later one"),
    effects.ExtraDie: Plural(
        "your die counts {n} extra time this period", "your die counts {n} extra times this period"
    ),
    effects.Power: N_("+{n} to your power for this game"),
    effects.Shutout: N_("the opponent scores 0 this period"),
    effects.Save: N_("cancels the opponent's last card"),
    effects.NamedInjury: N_("the opponent's {player} is out for the game"),
}
_INJURIES = {
    Position.GOALIE: N_("the opponent's goalie is out for the game"),
    Position.DEFENCE: N_("the opponent's best defenceman is out for the game"),
    Position.FORWARD: N_("the opponent's best forward is out for the game"),
}


def card_title(card: Card, voice: Voice) -> str:
    if card.title:
        return card.title
    if card.id in TITLES:
        return voice(TITLES[card.id])
    return card.id.replace("-", " ").capitalize() or voice(_FROM_THE_BOX)


def effect_text(effect: effects.Effect, voice: Voice) -> str:
    if isinstance(effect, effects.Injury):
        return voice(_INJURIES[effect.position])
    return voice(_EFFECTS[type(effect)], n=getattr(effect, "amount", 0), player=getattr(effect, "player", ""))
