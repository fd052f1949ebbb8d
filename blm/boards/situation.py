"""Where a night stands, in sentences."""

from collections.abc import Sequence

from blm.boards import labels
from blm.cards.deck import FACE_DOWN
from blm.cards.effects import effect_text
from blm.cards.titles import card_title
from blm.core.phrases import N_, Plural
from blm.core.players import line_up, plus50
from blm.core.seats import AWAY, HOME, Pair
from blm.core.voice import Voice
from blm.game.game import PERIODS, BoxScore, Game, Period, game_title, outcome_text
from blm.game.rosters import power_text
from blm.night.agenda import Decision, Kind
from blm.night.moves import Trade
from blm.night.state import Phase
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
    parts = [voice(labels.PHASES[view.phase])]
    if view.phase is Phase.SEASON:
        if view.round:
            parts.append(voice(N_("round {number}"), number=view.round))
        parts.append(voice(N_("first to {wins} wins"), wins=view.rules.wins))
        if view.deadline:
            parts.append(voice(N_("trading closed")))
        else:
            deadline = Plural("trading stops at {n} win", "trading stops at {n} wins")
            parts.append(voice(deadline, n=view.rules.deadline_wins))
    elif view.champion is not None:
        parts.append(voice(N_("{gm} holds the Cup"), gm=view.champion))
    elif under_way := view.bracket.under_way:
        parts.append(voice(Plural("{n} win takes it", "first to {n} wins"), n=under_way[0].wins_needed))
    return " · ".join(parts)


def awaited_text(decision: Decision, voice: Voice) -> str:
    if decision.kind is Kind.GAME and not decision.game:
        return voice(N_("Play on the board, then enter the result"))
    return voice(_AWAITED[decision.kind], gm=decision.seats[0], other=decision.seats[-1])


def title(view: View, voice: Voice) -> str:
    """Of the game under way, or else of the night."""
    return game_headline(view.game, view, voice) if view.game else headline(view, voice)


def game_headline(game: Game, view: View, voice: Voice) -> str:
    series = view.bracket.series_of(game.seats[0])
    parts = [
        game_title(game.matchup.stage, series.next_game if series else 0, voice),
        period_text(game, voice),
    ]
    if series and any(series.wins):
        home, away = (series.wins[series.seats.index(seat)] for seat in game.seats)
        parts.append(
            voice(
                N_("series: {gm} {ours}, {other} {theirs}"),
                gm=game.seats[0],
                other=game.seats[1],
                ours=home,
                theirs=away,
            )
        )
    return " · ".join(parts)


def period_text(game: Game, voice: Voice) -> str:
    if game.regulation_over:
        return voice(N_("overtime"))
    return voice(N_("period {number}"), number=len(game.periods) + 1)


def live_text(game: Game, voice: Voice) -> str:
    (home, away), (ours, theirs) = game.seats, game.score
    phrase = N_("Under way: {gm} {ours}, {other} {theirs} ({period})")
    return voice(phrase, gm=home, other=away, ours=ours, theirs=theirs, period=period_text(game, voice))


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
        lines.append(tie_text(len(view.places.placings) + 1, view.places.tied, voice))
    return lines


def who_goes_through(view: View, voice: Voice) -> list[str]:
    """Each qualifying place with the step that decides it; during the season, as things stand."""
    if not view.standings.games:
        return []
    places = view.projected_places()
    lines = [voice(N_("If the season ended now:"))] if view.phase is Phase.SEASON else []
    lines += (placing_text(place, placing, voice) for place, placing in enumerate(places.placings, start=1))
    if places.tied and view.phase is Phase.SEASON:
        lines.append(tie_text(len(places.placings) + 1, places.tied, voice))
    return lines


def score_text(game: BoxScore, voice: Voice) -> str:
    """The winner first, then how it went by period."""
    text, side = outcome_text(game, voice), game.seats.index(game.winner)
    parts = [f"{period.goals[side]}–{period.goals[1 - side]}" for period in game.periods]
    if any(game.plus50):
        parts.append(voice(N_("power {ours}–{theirs}"), ours=game.plus50[side], theirs=game.plus50[1 - side]))
    return f"{text} ({', '.join(parts)})" if parts else text


def period_columns(periods: Sequence[Period]) -> list[tuple[str, Pair[str]]]:
    """Each period's heading and goals, with a dot for those still to come."""
    goals = [(str(it.goals[HOME]), str(it.goals[AWAY])) for it in periods] + [("·", "·")] * PERIODS
    return [(str(at + 1), goals[at]) for at in range(PERIODS)]


def live_columns(game: Game, voice: Voice) -> list[tuple[str, Pair[str]]]:
    """The periods, then plus-50: in brackets until it is added, after the third."""
    columns = period_columns(game.periods)
    if game.matchup.has_plus50:
        home, away = map(("{}" if game.regulation_over else "({})").format, game.plus50)
        columns.append((voice(labels.PLUS50), (home, away)))
    return columns


def laid_text(title: str, in_force: bool, voice: Voice) -> str:
    return title if in_force else voice(N_("{card} (cancelled)"), card=title)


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
