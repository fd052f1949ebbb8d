"""What a card is worth, and the move to make, in words."""

from blm.boards.situation import chances
from blm.boards.typed_moves import move_text
from blm.bots.advice import Advice, Reason, Worth, advise, card_worth
from blm.cards.actions import Manual
from blm.cards.deck import CardId
from blm.core.phrases import N_, Plural
from blm.core.voice import Voice
from blm.night.moves import Trade
from blm.night.view import View

_REASONS = {
    Reason.NOTHING_TO_DECIDE: N_("You have nothing to decide right now."),
    Reason.ODDS_OFF: N_("Odds and hints are off tonight: the call is yours."),
    Reason.BEST_PROSPECT: N_("Of your prospects, he does most for the money."),
    Reason.KEEP_THE_MONEY: N_("Your money should buy more in a later round."),
    Reason.KEEP_FOR_THE_FINAL: N_("Your cards should do more in the final than in this game."),
    Reason.CARD_FOR_THE_RACE: N_("A card does most for the games that decide your place."),
    Reason.CARD_FOR_THE_FINAL: N_("A card to carry into the final does most for the money."),
    Reason.BEST_TRAINING: N_(
        "Training him does most for the money: as a starter, now or later, or as cover."
    ),
    Reason.GOOD_TRADE: N_("{gm} would give you {gets} for {gives}, and you would gain by it."),
    Reason.REAL_BOX: N_("Your cards and money are on the real table, so there is no move to suggest."),
    Reason.GAINS: N_("If it stands: {worth}."),
    Reason.DRAWS_OUT: N_("It adds nothing by itself, but it makes your opponent answer first."),
    Reason.NOTHING_HELPS: N_("No card of yours would raise your chances right now."),
    Reason.BETTER_LATER: N_("Your cards should do more for you later."),
    Reason.BEST_PILE: N_("That pile is the likeliest to strengthen your team."),
    Reason.MAKES_ROOM: N_("Your roster is full. This makes room to draft a better player."),
    Reason.NO_BETTER_PLAYER: N_("No draft within your reach is likely to strengthen your team."),
}


def worth_text(view: View, card_id: CardId, voice: Voice, *, brief: bool = False) -> str:
    """What a card in the viewer's hand would do now. Empty when no window is open to them."""
    game = view.game
    if not (game and game.window.is_open and card_id in view.deck):
        return ""
    if view.seat is None or view.seat not in game.seats:
        return ""
    card = view.deck[card_id]
    side = game.seats.index(view.seat)
    if not game.window._replace(turn=side).allows(card):
        return voice(N_("nothing to cancel"))
    if card.effect.has(Manual):
        return voice(N_("the table settles it"))
    value = card_worth(view, game, side, card)
    return _worth_text(value, voice, brief=brief) if value else ""


def hint_lines(view: View, voice: Voice) -> list[str]:
    """The suggested move and why, for that seat's eyes only."""
    return advice_lines(advise(view), view, voice.naming(view.names))


def advice_lines(advice: Advice, view: View, voice: Voice) -> list[str]:
    lines = []
    if advice.move:
        lines.append(voice(N_("Suggested move: {move}"), move=move_text(advice.move, view.deck, voice)))
    return lines + reason_lines(advice, voice)


def reason_lines(advice: Advice, voice: Voice) -> list[str]:
    facts: dict[str, object] = {"worth": advice.worth and _worth_text(advice.worth, voice)}
    if isinstance(trade := advice.move, Trade):
        gives, gets = trade.first, trade.second
        facts = {"gm": gets.seat, "gives": gives.describe(voice), "gets": gets.describe(voice)}
    lines = [voice(_REASONS[advice.reason], **facts)]
    if advice.chance is not None:
        phrase = N_("If no more cards are played, your win chance is {chance}.")
        lines.append(voice(phrase, chance=chances(advice.chance, voice)[0]))
    return lines


def _worth_text(value: Worth, voice: Voice, *, brief: bool = False) -> str:
    goals = round(value.goals)
    before, after = chances(value.before, voice)[0], chances(value.after, voice)[0]
    if not (goals or value.cards) and before == after:
        return voice(N_("no gain right now"))
    parts = [voice(Plural("{n:+} goal", "{n:+} goals"), n=goals)] if goals else []
    if value.cards:
        parts.append(voice(Plural("{n:+} card", "{n:+} cards"), n=value.cards))
    if before != after:
        in_words = voice(N_("win chance {before} → {after}"), before=before, after=after)
        parts.append(f"{before} → {after}" if brief else in_words)
    return " · ".join(parts)
