"""Where a night stands, in sentences."""

from collections.abc import Iterator

from blm.boards import labels
from blm.cards.deck import FACE_DOWN
from blm.cards.effects import effect_text
from blm.cards.titles import card_title
from blm.core.phrases import N_, Plural
from blm.core.players import line_up, plus50
from blm.core.voice import Voice
from blm.game.game import BoxScore, Game, outcome_text
from blm.game.rosters import power_text
from blm.night.agenda import Decision, Kind
from blm.night.moves import Trade
from blm.night.state import PHASES, Phase
from blm.night.view import View
from blm.season.house_rules import Prospect
from blm.season.ties import placing_text, tie_text

_AWAITED = {
    Kind.ROLL_OFF: N_("Roll for first place"),
    Kind.PICK: N_("{gm} to draft or pass"),
    Kind.GAME: N_("Up next: {gm} hosts {other}"),
    Kind.CARD: N_("{gm} to play a card or pass"),
    Kind.ROLL: N_("The dice are next"),
}


def headline(view: View, voice: Voice) -> str:
    """The phase, and the one fact that matters most in it."""
    return " · ".join([voice(PHASES[view.phase]), *terms_of_the_phase(view, voice)])


def terms_of_the_phase(view: View, voice: Voice) -> Iterator[str]:
    if view.phase is Phase.SEASON:
        if view.round:
            yield voice(N_("round {number}"), number=view.round)
        yield voice(N_("first to {wins} wins"), wins=view.rules.wins)
        if view.deadline:
            yield voice(N_("trading closed"))
        else:
            deadline = Plural("trading stops at {n} win", "trading stops at {n} wins")
            yield voice(deadline, n=view.rules.deadline_wins)
    elif view.champion is not None:
        yield voice(N_("{gm} holds the Cup"), gm=view.champion)
    elif under_way := view.bracket.under_way:
        yield voice(Plural("{n} win takes it", "first to {n} wins"), n=under_way[0].wins_needed)


def awaited_text(decision: Decision, voice: Voice) -> str:
    if decision.kind is Kind.GAME and not decision.game:
        return voice(N_("Play on the board, then enter the result"))
    return voice(_AWAITED[decision.kind], gm=decision.seats[0], other=decision.seats[-1])


def period_text(game: Game, voice: Voice) -> str:
    if game.regulation_over:
        return voice(N_("overtime"))
    return voice(N_("period {number}"), number=len(game.periods) + 1)


def hand_text(view: View, voice: Voice) -> str:
    titles = ", ".join(card_title(view.deck[card], voice) for card in view.hand)
    return voice(N_("Your hand: {cards}"), cards=titles)


def stakes(view: View, voice: Voice) -> list[str]:
    """Who can end the season or bring the deadline, or who must play off."""
    lines = []
    if view.can_end_season:
        lines.append(voice(N_("One win from ending the season: {gms}."), gms=view.can_end_season))
    if view.can_bring_deadline:
        lines.append(
            voice(N_("One win from bringing the trade deadline: {gms}."), gms=view.can_bring_deadline)
        )
    if view.places.tied:
        tie = view.places.ties[-1]
        lines.append(tie.at_stake(voice))
        if tie.sitting_out:
            lines += [*tie.rolls(voice), *tie.outcome(voice)]
    return lines


def who_goes_through(view: View, voice: Voice) -> list[str]:
    """Each qualifying place with the step that decides it; during the season, as things stand."""
    if not view.standings.games:
        return []
    places = view.projected_places()
    lines = [voice(N_("If the season ended now:"))] if view.phase is Phase.SEASON else []
    lines += (placing_text(place, placing, voice) for place, placing in enumerate(places.placings, start=1))
    if places.tied and view.phase is Phase.SEASON:
        lines.append(tie_text(len(places.placings) + 1, places.tied, voice, by_roll=not view.box))
    return lines


def cards_won_text(view: View, voice: Voice) -> list[str]:
    """For a seat's own eyes: the cards that its latest season game brought it."""
    phrase = N_("Your new card, {card}: {effect}.")
    cards = (view.deck[it] for it in view.won if it != FACE_DOWN)
    return [voice(phrase, card=card_title(it, voice), effect=effect_text(it.effect, voice)) for it in cards]


def score_text(game: BoxScore, voice: Voice) -> str:
    """The winner first, then how it went by period."""
    text, side = outcome_text(game, voice), game.seats.index(game.winner)
    parts = [f"{period.goals[side]}–{period.goals[1 - side]}" for period in game.periods]
    if any(game.plus50):
        parts.append(voice(N_("power {ours}–{theirs}"), ours=game.plus50[side], theirs=game.plus50[1 - side]))
    return f"{text} ({', '.join(parts)})" if parts else text


def chances(home: float, voice: Voice) -> list[str]:
    """Each side's chance, home first. Only a certainty is shown as 0 or 100."""
    percent = round(100 * home)
    if 1e-9 < home < 1 - 1e-9:
        percent = min(99, max(1, percent))
    return [voice(labels.PERCENT, percent=share) for share in (percent, 100 - percent)]


def power_counts_in_season(view: View) -> bool:
    return view.rules.season_plus50 and view.phase in (Phase.SEASON, Phase.TIEBREAK)


def shown_lines(trade: Trade, view: View, voice: Voice) -> list[str]:
    """Rule 37, from an offer as its buyer sees it: nothing, unless the seller has shown its cards."""
    cards = [view.deck[card] for card in trade.first.cards if card != FACE_DOWN]
    phrase = N_("{gm} shows you {card}: {effect}.")
    return [
        voice(
            phrase, gm=trade.first.seat, card=card_title(card, voice), effect=effect_text(card.effect, voice)
        )
        for card in cards
    ]


def offer_effects(trade: Trade, view: View, voice: Voice) -> list[str]:
    """What a trade of players would do to each side's starters."""
    if not (trade.first.players or trade.second.players):
        return []
    return [
        voice(
            N_("{gm} would have {after} (now +{before})."),
            gm=seat,
            before=plus50(line_up(view.gms[seat].roster).power),
            after=power_text(line_up(roster).power, view.rules, voice),
        )
        for seat, roster in zip(trade.seats, view.rosters_after(trade), strict=True)
    ]


def prospect_text(prospect: Prospect, voice: Voice) -> str:
    """What drafting him would do for the team."""
    if not prospect.adds:
        return voice(N_("for the bench"))
    if prospect.benches is None:
        return voice(N_("+{adds} power, in an empty spot"), adds=prospect.adds)
    return voice(N_("+{adds} power, in place of {player}"), adds=prospect.adds, player=prospect.benches)
