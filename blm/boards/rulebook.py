"""The rules in force, in our own words, each marked by where it comes from."""

from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from blm.cards.actions import Draw, Manual, Reroll
from blm.core.limits import MAX_GMS, MAX_ROSTER, MIN_GMS
from blm.core.phrases import N_, Term
from blm.core.rules import FLAGS, Mode, Rules, TiebreakGoals
from blm.core.voice import Voice
from blm.night.setup import Ruleset
from blm.season.extras import extra_price


class Provenance(StrEnum):
    BOOK = "book"
    RULING = "ruling"
    HOUSE = "house"


class Clause(NamedTuple):
    number: int
    source: Provenance
    text: str


SOURCES = {
    Provenance.BOOK: Term("source", "book"),
    Provenance.RULING: Term("source", "ruling"),
    Provenance.HOUSE: Term("source", "house"),
}
KEY = N_(
    "book: the printed rulebook says so. ruling: it is silent or unclear, so we decided. house: ours, not "
    "the book's."
)
SECTIONS = {
    1: N_("Players"),
    4: N_("One game"),
    13: N_("The final"),
    16: N_("The regular season"),
    23: N_("Ties"),
    27: N_("From season to final"),
    30: N_("Games side by side"),
    33: N_("House numbers"),
    34: N_("The table's last word"),
    38: N_("More cards"),
    39: N_("The manager's night"),
}
BOOK, RULING, HOUSE = Provenance


def clauses(ruleset: Ruleset, voice: Voice) -> list[Clause]:
    rules, deck, players = ruleset
    figures = {
        "players": voice.players(players),
        "faces": ", ".join(map(str, rules.die)),
        "cards": len(deck.stock(Mode.FINALS)),
        "league_cards": len(deck.stock(Mode.LEAGUE)),
        "wins": rules.wins,
        "deadline": rules.deadline_wins,
        "series_wins": rules.series_wins,
        "semi_wins": rules.semi_wins,
        "money": rules.money,
        "draft": rules.draft_price,
        "buyout": rules.buyout_price,
        "hand": rules.hand,
        "winner": rules.redeal[0],
        "loser": rules.redeal[1],
        "first": rules.handover[0],
        "second": rules.handover[1],
        "loss_cards": rules.loss_cards,
        "loss_pay": rules.loss_pay,
        "income": rules.income,
        "extra": extra_price(rules),
        "roster": MAX_ROSTER,
        "low": MIN_GMS,
        "high": MAX_GMS,
    }
    parts = (
        part(ruleset)
        for part in (
            _game,
            _final,
            _season,
            _playoffs,
            _side_by_side,
            _numbers,
            _last_word,
            _more_cards,
            _managing,
        )
    )
    return [
        Clause(number, source, voice(phrase, **figures)) for part in parts for number, source, phrase in part
    ]


_Wording = Iterator[tuple[int, Provenance, str]]


def _source(rules: Rules, *flags: str) -> Provenance:
    """The book's, for as long as its figures stand."""
    return BOOK if all(getattr(rules, it) == FLAGS[it].default for it in flags) else HOUSE


def _game(ruleset: Ruleset) -> _Wording:
    yield (
        1,
        BOOK,
        N_(
            "Goalies, defencemen and forwards have a power from 6 to 10. Tens are superstars; some "
            "players are rookies. Everyone sees every roster."
        ),
    )
    yield 2, BOOK, N_("Your strongest goalie, two defencemen and three forwards start.")
    yield (
        2,
        RULING,
        N_("At equal power the veteran starts before the rookie. A spot with nobody for it stays empty."),
    )
    yield 3, HOUSE, N_("The player cards (r for a rookie): {players}.")
    yield 4, BOOK, N_("A game has three periods. In each, both coaches roll a die and score what it shows.")
    yield 4, HOUSE, N_("The die's faces: {faces}.")
    yield (
        5,
        BOOK,
        N_(
            "Cards come before each roll. Starting with the home side, take turns to play one or pass, "
            "until two passes come in a row."
        ),
    )
    yield (
        6,
        RULING,
        N_(
            "A save cancels the last card that the opponent played this period, if it still stands. "
            "Saving a save brings the first card back."
        ),
    )
    yield 7, RULING, N_("Cards act once both coaches have passed, in the order they were played.")
    yield 8, BOOK, N_("An injury lasts the game. A reserve at that position steps in, if there is one.")
    yield 8, RULING, N_("An injury card hits the opponent's best starter at its position.")
    yield 8, RULING, N_("For any position, that is the highest power: a forward first, then a defenceman.")
    yield (
        9,
        RULING,
        N_(
            "A period's goals are the die plus the cards, and never below 0. A shutout beats every other "
            "card."
        ),
    )
    yield (
        10,
        BOOK,
        N_("Plus-50: a playoff game ends with one more goal for each point of starting power above 50."),
    )
    if ruleset.rules.season_plus50:
        yield 10, HOUSE, N_("Tonight plus-50 counts in season and tie-break games too.")
    yield 11, BOOK, N_("A level game goes to overtime, with no cards.")
    yield 11, RULING, N_("In overtime both roll until the dice differ, and the higher wins by one goal.")
    yield 12, BOOK, N_("Cards played in a season game go to the bottom of the pile.")
    yield 12, RULING, N_("The same goes for any game, before anyone draws.")
    yield (
        12,
        HOUSE,
        N_(
            "The deck has {cards} cards, or {league_cards} in a league. The book describes only rookie "
            "mistakes, star power, saves and injuries."
        ),
    )


def _final(ruleset: Ruleset) -> _Wording:
    rules = ruleset.rules
    yield 13, _source(rules, "series_wins"), N_("Wins needed for the Cup: {series_wins}.")
    yield 13, BOOK, N_("The better seed hosts games 1, 2, 5 and 7.")
    if rules.keep_hands:
        yield 14, HOUSE, N_("Nothing is redealt between games: hands must last the series.")
    else:
        yield (
            14,
            _source(rules, "redeal"),
            N_("Between games every card is shuffled back. The winner draws {winner} and the loser {loser}."),
        )
        yield 14, RULING, N_("Nothing is dealt after the deciding game.")
    yield (
        15,
        _source(rules, "hand"),
        N_(
            "For the final alone: the higher roll is first. Each draws six starters blind, up to two more "
            "players, and a hand of {hand}. Nobody trades."
        ),
    )
    yield 15, RULING, N_("Equal rolls are rolled again.")


def _season(ruleset: Ruleset) -> _Wording:
    rules = ruleset.rules
    yield 16, BOOK, N_("Each season win earns a secret card.")
    yield 16, RULING, N_("When the pile is empty, a win earns none.")
    if rules.season_cards:
        yield 17, BOOK, N_("Alternative rule in force: cards may be played in season games.")
    else:
        yield 17, BOOK, N_("No cards are played during the season.")
    yield (
        17,
        HOUSE,
        N_(
            "Season games use the final's periods and overtime. With the box, play them on the board and "
            "enter the result."
        ),
    )
    yield (
        18,
        BOOK if rules.deadline_wins == Rules().deadline_wins else HOUSE,
        N_(
            "GMs may trade and sell until someone's wins reach {deadline}. After that they deal only with "
            "the league."
        ),
    )
    yield (
        18,
        RULING,
        N_("Nobody deals during a game, and the league closes once the playoff places are settled."),
    )
    yield (
        19,
        _source(rules, "wins"),
        N_("The first to {wins} wins ends the season in first place. The others rank by wins."),
    )
    yield 20, RULING, N_("Any two GMs may play at any time. Without the box, a round robin is drawn by lot.")
    if rules.box:
        yield (
            21,
            HOUSE,
            N_(
                "The money is on the table, so amounts are only notes. A roster holds up to {roster} players."
            ),
        )
    else:
        yield (
            21,
            HOUSE,
            N_(
                "Each GM starts with {money}k. A buy-out costs {buyout}k, and a roster holds up to {roster} "
                "players."
            ),
        )
        if not rules.even_rosters:
            yield 21, HOUSE, N_("Each GM is dealt ten players, two of them rookies.")
        if not rules.prospects:
            yield 21, HOUSE, N_("A blind draft costs {draft}k.")
    yield (
        22,
        RULING,
        N_(
            "A league has {low} to {high} GMs. Newcomers may join during the season. Whoever leaves keeps "
            "their results, returns their cards and forfeits any series."
        ),
    )


def _playoffs(ruleset: Ruleset) -> _Wording:
    rules = ruleset.rules
    yield 23, BOOK, N_("Two tied for a place: wins against each other decide, then goals, then one game.")
    if rules.tiebreak_goals == TiebreakGoals.SEASON:
        yield 23, RULING, N_("The goals are all those scored in the season.")
    else:
        yield 23, RULING, N_("The goals are only those scored against each other.")
    yield 24, BOOK, N_("Three or more tied: the first of them to win another game takes the place.")
    yield 24, RULING, N_("Only the tied play. Without the box they all roll, and the two highest meet.")
    yield 25, RULING, N_("A tie-break game is played like a season game, but adds no win, goal or card.")
    yield (
        26,
        RULING,
        N_(
            "Places are settled from the top, starting afresh for each. Ties below the last place are "
            "left alone."
        ),
    )
    if rules.four_team:
        yield (
            27,
            BOOK,
            N_("Alternative rule in force: first meets fourth and second meets third in semi-finals."),
        )
        yield (
            27,
            RULING,
            N_(
                "Wins needed in a semi-final: {semi_wins}. With fewer than four GMs left, the top two "
                "play the final."
            ),
        )
        if rules.semi_cards:
            yield 27, HOUSE, N_("Held cards may be spent in the semi-finals.")
        else:
            yield 27, RULING, N_("No cards are played in the semi-finals.")
    else:
        yield 27, BOOK, N_("The top two play the final.")
    yield (
        28,
        _source(rules, "handover"),
        N_("Only the finalists keep their cards. The better seed draws {first} more and the other {second}."),
    )
    yield 28, RULING, N_("The pile is shuffled before they draw.")
    yield 29, BOOK, N_("The finalists bring their season rosters, and play game 1 with the cards they hold.")


def _side_by_side(ruleset: Ruleset) -> _Wording:
    rules = ruleset.rules
    if not rules.side_by_side:
        yield 30, HOUSE, N_("Tonight games are played one at a time.")
    else:
        yield (
            30,
            HOUSE,
            N_(
                "Season games and semi-finals may be played at once, tie-breaks one at a time. Whoever is "
                "not in a game may deal."
            ),
        )
        if rules.box:
            yield (
                31,
                RULING,
                N_("The season ends on the deciding win, and games still under way are abandoned."),
            )
        else:
            yield (
                31,
                RULING,
                N_("A game that could end the season is played alone, after the round's other games."),
            )
    yield 32, RULING, N_("An abandoned game does not count, and its cards go back where they came from.")
    if not rules.box:
        yield (
            32,
            RULING,
            N_(
                "A game cannot be abandoned once it has had a roll or a draw. A bot can take the seat "
                "instead."
            ),
        )


def _numbers(ruleset: Ruleset) -> _Wording:
    rules = ruleset.rules
    yield 33, HOUSE, N_("Hands, prices and the deadline can all be set: “blm rules --write FILE” lists them.")
    if rules.loss_cards:
        yield 33, HOUSE, N_("The loser of a season game draws {loss_cards}, after the winner.")
    if rules.loss_pay and not rules.box:
        yield 33, HOUSE, N_("The loser of a season game is paid {loss_pay}k.")
    if rules.income and not rules.box:
        yield 33, HOUSE, N_("After each round, every GM is paid {income}k.")
    if not rules.odds:
        yield 33, HOUSE, N_("Odds and hints are off tonight: the call is yours.")


_OF_ACTIONS = {
    Reroll: N_(
        "A re-roll keeps the higher of two dice, however many are played. Type the die that you kept."
    ),
    Draw: N_("A card's draw comes once both coaches have passed, before the roll."),
    Manual: N_("The table settles a manual card itself. Until it has, only the host can roll."),
}


def _last_word(ruleset: Ruleset) -> _Wording:
    yield (
        34,
        RULING,
        N_(
            "The host may change the die at any time. Between games, the host may also change the wins that "
            "end the season or a series, the number in the playoffs, and whether games go side by side. "
            "No change may decide what has been played, or lift the deadline."
        ),
    )
    if ruleset.rules.box:
        yield 35, RULING, N_("The host may give or take cards, and goals in the period to be rolled.")
    else:
        yield (
            35,
            RULING,
            N_("The host may give cards, and give or take money, and goals in the period to be rolled."),
        )
    yield (
        35,
        RULING,
        N_("Everyone is told. Such goals take no turn and cannot be saved, but a shutout stops them."),
    )
    yield 36, RULING, N_("A GM who left may come back during the season, with all but their cards.")
    yield (
        37,
        BOOK,
        N_("In a league, every first-round pick is a rookie. A seller may show a card to the buyer."),
    )
    yield 37, RULING, N_("The seller chooses whether to, and nobody else sees it.")


def _more_cards(ruleset: Ruleset) -> _Wording:
    """As much of rule 38 as tonight's deck uses."""
    effects = [card.effect for card in ruleset.deck]
    if any(len(effect.actions) > 1 for effect in effects):
        yield 38, HOUSE, N_("The effects of one card act in order, and are cancelled together.")
    if any(effect.when for effect in effects):
        yield (
            38,
            HOUSE,
            N_("A condition is judged when its card comes to act. If it fails, the card does nothing."),
        )
    if any(effect.save and effect.save.stops for effect in effects):
        yield 38, HOUSE, N_("A save that names cards cannot be played against any other.")
    for kind, phrase in _OF_ACTIONS.items():
        if any(effect.has(kind) for effect in effects):
            yield 38, HOUSE, phrase


def _managing(ruleset: Ruleset) -> _Wording:
    rules = ruleset.rules
    if rules.even_rosters and not rules.box:
        yield (
            39,
            HOUSE,
            N_(
                "Every team starts at power 50, with three reserves: strong at one position, and weak at "
                "another."
            ),
        )
    if rules.prospects and not rules.box:
        yield (
            40,
            HOUSE,
            N_(
                "Each round you are shown three prospects, one at each position, and may draft one. There "
                "is no blind draft."
            ),
        )
        yield (
            40,
            HOUSE,
            N_("A 9 costs {draft}k. Each point more doubles the price, and each point less halves it."),
        )
        yield (
            40,
            HOUSE,
            N_(
                "For each win that you are behind the leader, one prospect is a first-round pick: a rookie, "
                "a point stronger, at half price."
            ),
        )
    if rules.extras and not rules.box:
        yield (
            41,
            HOUSE,
            N_("Once a round, {extra}k buys a secret card, or a point of power for a reserve, up to 9."),
        )
