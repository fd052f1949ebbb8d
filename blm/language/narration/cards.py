"""Cards into words. A card's text comes from its effect, so a custom deck explains itself."""

from typing import NamedTuple

from blm.cards import actions
from blm.cards.actions import Action, CardName
from blm.cards.deck import Card
from blm.cards.effects import Condition, Effect, Moment, Starter
from blm.core.players import Position
from blm.core.seats import Pair, Seat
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


class Sentence(NamedTuple):
    held: Phrase
    """As the card would be printed, to whoever holds it."""
    laid: Phrase | None = None
    """To the whole table, naming its player `gm` and the opponent `other`, if the first will not do."""


_ACTIONS: dict[type[Action], Sentence] = {
    actions.Goals: Sentence(Plural("+{n} goal this period", "+{n} goals this period")),
    actions.Block: Sentence(
        Plural("{n} goal off the opponent this period", "{n} goals off the opponent this period"),
        Plural("{n} goal off {other} this period", "{n} goals off {other} this period"),
    ),
    actions.PerRookie: Sentence(
        N_("+{n} this period for each rookie among the opponent's starters"),
        N_("+{n} this period for each rookie who starts for {other}"),
    ),
    actions.PerSuperstar: Sentence(
        N_("+{n} this period for each superstar among your starters"),
        N_("+{n} this period for each superstar who starts for {gm}"),
    ),
    actions.Comeback: Sentence(
        N_("+{n} this period if you trail on the periods already scored"),
        N_("+{n} this period if {gm} trails on the periods already scored"),
    ),
    actions.Momentum: Sentence(N_("+{n} this period and in each later one")),
    actions.ExtraDie: Sentence(
        Plural("your die counts {n} extra time this period", "your die counts {n} extra times this period"),
        Plural(
            "{gm}'s die counts {n} extra time this period", "{gm}'s die counts {n} extra times this period"
        ),
    ),
    actions.Reroll: Sentence(
        N_("you roll twice this period and keep the higher die"),
        N_("{gm} rolls twice this period and keeps the higher die"),
    ),
    actions.Power: Sentence(N_("+{n} to your power for this game"), N_("+{n} to {gm}'s power for this game")),
    actions.Shutout: Sentence(N_("the opponent scores 0 this period"), N_("{other} scores 0 this period")),
    actions.NamedInjury: Sentence(
        N_("the opponent's {player} is out for the game"), N_("{other}'s {player} is out for the game")
    ),
    actions.Save: Sentence(N_("cancels the opponent's last card"), N_("cancels {other}'s last card")),
    actions.Draw: Sentence(
        Plural("you draw {n} card before the roll", "you draw {n} cards before the roll"),
        Plural("{gm} draws {n} card before the roll", "{gm} draws {n} cards before the roll"),
    ),
    actions.Manual: Sentence(N_("“{text}” (the table settles it)")),
}
_INJURIES = {
    Position.GOALIE: Sentence(
        N_("the opponent's goalie is out for the game"), N_("{other}'s goalie is out for the game")
    ),
    Position.DEFENCE: Sentence(
        N_("the opponent's best defenceman is out for the game"),
        N_("{other}'s best defenceman is out for the game"),
    ),
    Position.FORWARD: Sentence(
        N_("the opponent's best forward is out for the game"),
        N_("{other}'s best forward is out for the game"),
    ),
}
_CHOOSY_SAVE = Sentence(
    N_("cancels the opponent's last card if it is {choices}"),
    N_("cancels {other}'s last card if it is {choices}"),
)
_MOMENTS = {
    Moment.TRAILING: Sentence(N_("if you are trailing"), N_("if {gm} is trailing")),
    Moment.LEADING: Sentence(N_("if you are leading"), N_("if {gm} is leading")),
    Moment.TIED: Sentence(N_("if the score is level")),
    Moment.HOME: Sentence(N_("if you are at home"), N_("if {gm} is at home")),
    Moment.AWAY: Sentence(N_("if you are the visitor"), N_("if {gm} is the visitor")),
    Moment.LAST_PERIOD: Sentence(N_("if this is the last period")),
}
_STARTER = Sentence(
    N_("if a {position}{power} or better starts for you"),
    N_("if a {position}{power} or better starts for {gm}"),
)


def card_title(card: Card | CardName, voice: Voice) -> str:
    if card.title:
        return card.title
    if card.id in TITLES:
        return voice(TITLES[card.id])
    return card.id.replace("-", " ").capitalize() or voice(_FROM_THE_BOX)


def effect_text(effect: Effect, voice: Voice, laid_by: Pair[Seat] | None = None) -> str:
    """To the card's holder. Once it is on the table give its player and the opponent, who are then named."""
    text = voice.listing(action_text(action, voice, laid_by) for action in effect.actions)
    return f"{condition_text(effect.when, voice, laid_by)}, {text}" if effect.when else text


def action_text(action: Action, voice: Voice, laid_by: Pair[Seat] | None = None) -> str:
    match action:
        case actions.Injury(position):
            return _say(_INJURIES[position], voice, laid_by)
        case actions.Save(stops) if stops:
            return _say(_CHOOSY_SAVE, voice, laid_by, choices=[card_title(card, voice) for card in stops])
    return _say(_ACTIONS[type(action)], voice, laid_by, **action_facts(action))


def condition_text(when: Condition, voice: Voice, laid_by: Pair[Seat] | None = None) -> str:
    if isinstance(when, Starter):
        return _say(_STARTER, voice, laid_by, position=when.position, power=when.power)
    return _say(_MOMENTS[when], voice, laid_by)


def action_facts(action: Action) -> dict[str, object]:
    """Its fields, for a sentence. The amount is `n`, which chooses a plural."""
    return {"n" if name == "amount" else name: value for name, value in vars(action).items()}


def _say(sentence: Sentence, voice: Voice, laid_by: Pair[Seat] | None, /, **facts: object) -> str:
    if laid_by and sentence.laid:
        return voice(sentence.laid, gm=laid_by[0], other=laid_by[1], **facts)
    return voice(sentence.held, **facts)
