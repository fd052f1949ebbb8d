"""How a night's rules differ from the book's, in a line or two for every screen."""

from collections.abc import Iterator
from dataclasses import replace

from blm.core.phrases import N_, Phrase, Plural
from blm.core.rules import FLAGS, Mode, Rules
from blm.core.voice import Voice
from blm.files.decks import built_in_deck
from blm.files.players import built_in_players
from blm.files.rulesets import preset_flags
from blm.night.setup import Ruleset
from blm.night.view import View

NIGHTS = {"book": N_("the book's game"), "manager": N_("manager's night"), "quick": N_("quick night")}

_MONEY = ("money", "income", "loss_pay", "draft_price", "buyout_price")
_CHANGES: dict[str, Phrase] = {
    "wins": Plural("first to {n} win", "first to {n} wins"),
    "season_cards": N_("cards in the season"),
    "four_team": N_("four in the playoffs"),
    "semi_wins": N_("best-of-{games} semi-finals"),
    "series_wins": N_("a best-of-{games} final"),
    "semi_cards": N_("cards in the semi-finals"),
    "season_plus50": N_("plus-50 in the season"),
    "even_rosters": N_("even rosters"),
    "prospects": N_("a face-up draft"),
    "extras": N_("an extra to buy each round"),
    "loss_cards": Plural("{n} card for a loss", "{n} cards for a loss"),
    **dict.fromkeys(_MONEY, N_("other pay and prices")),
    "deadline": Plural("no trades after {n} win", "no trades after {n} wins"),
    "tiebreak_goals": N_("ties broken on head-to-head goals"),
    "handover": N_("finalists draw {n} and {second}"),
    "hand": N_("an opening hand of {n}"),
    "redeal": N_("redeals of {n} to the winner and {second} to the loser"),
    "keep_hands": N_("no redeals in the final"),
    "die": N_("a die of {written}"),
    "odds": N_("no odds or hints"),
}
"""What to say of a flag that is not at its default. `box` and `side_by_side` change no rule of play."""
OF_THE_FINAL_ALONE = {"series_wins", "hand", "redeal", "keep_hands", "die", "odds"}
ALTERNATIVES = {"season_cards", "four_team"}
_MANAGERS_NIGHT = N_(
    "Tonight is a manager's night, not the book's: cards and power count in every game, teams start even "
    "and draft face up, and losers draw more cards."
)
_MANAGERS_NIGHT_WITH_THE_BOX = N_(
    "Tonight is a manager's night, not the book's: cards and power count in every game, and losers draw more "
    "cards."
)


def before_play(view: View, say: Voice) -> str:
    """Tonight's rules, until the first game has been played."""
    return "" if view.games else against_the_book(view.ruleset, view.mode, say)


def against_the_book(ruleset: Ruleset, mode: Mode, say: Voice) -> str:
    rules = ruleset.rules
    managing = _managers_flags(rules, mode)
    flags = [flag for flag in _changed(rules, mode) if flag not in managing]
    changes = ", ".join(_worded(flags, rules, say))
    if managing:
        sentence = say(_MANAGERS_NIGHT_WITH_THE_BOX if rules.box else _MANAGERS_NIGHT)
        if flags:
            sentence += " " + say(N_("Also: {changes}."), changes=changes)
    elif not flags:
        sentence = say(N_("Tonight is the book's game."))
    elif ALTERNATIVES.issuperset(flags):
        phrase = Plural(
            "Tonight is the book's game, with its alternative rule: {changes}.",
            "Tonight is the book's game, with its alternative rules: {changes}.",
        )
        sentence = say(phrase, n=len(flags), changes=changes)
    else:
        sentence = say(N_("Tonight differs from the book: {changes}."), changes=changes)
    if own := _own_components(ruleset, say):
        sentence += " " + say(N_("It is played with {own}."), own=say.listing(own))
    return sentence


def in_brief(ruleset: Ruleset, mode: Mode, say: Voice) -> str:
    """A night's rules in a few words, for the button that starts it. Its length is always named."""
    rules, managing = ruleset.rules, _managers_flags(ruleset.rules, mode)
    words = [say(N_("with the box"))] if rules.box else []
    named = {"wins", "series_wins", *managing}
    if managing:
        words.append(say(NIGHTS["manager"]))
    if mode is Mode.LEAGUE:
        words.append(say(_CHANGES["wins"], n=rules.wins))
    words.append(say(N_("best of {games}"), games=2 * rules.series_wins - 1))
    words += _worded([flag for flag in _changed(rules, mode) if flag not in named], rules, say)
    return ", ".join(words + _own_components(ruleset, say))


def _managers_flags(rules: Rules, mode: Mode) -> set[str]:
    """The flags that the name "manager's night" stands for, if these rules have them all."""
    manager = preset_flags("manager")
    return set(manager) if mode is Mode.LEAGUE and replace(rules, **manager) == rules else set()


def _changed(rules: Rules, mode: Mode) -> list[str]:
    """The flags that are not the book's, leaving out those that have no part in such a night."""
    idle = {"hand"} if mode is Mode.LEAGUE else set(_CHANGES) - OF_THE_FINAL_ALONE
    if not rules.four_team:
        idle |= {"semi_wins", "semi_cards"}
    if rules.box:
        idle |= {"die", "even_rosters", "prospects", "extras", *_MONEY}
    if rules.keep_hands:
        idle.add("redeal")
    if rules.deadline_wins == rules.wins - 1:
        idle.add("deadline")
    return [flag for flag in _CHANGES if flag not in idle and getattr(rules, flag) != FLAGS[flag].default]


def _worded(flags: list[str], rules: Rules, say: Voice) -> Iterator[str]:
    """Flags that share a phrase are said once."""
    for phrase, flag in {_CHANGES[flag]: flag for flag in flags}.items():
        value = getattr(rules, flag)
        if isinstance(value, tuple):
            yield say(phrase, n=value[0], second=value[1], written="-".join(map(str, value)))
        elif isinstance(value, int):
            yield say(phrase, n=value, games=2 * value - 1)
        else:
            yield say(phrase)


def _own_components(ruleset: Ruleset, say: Voice) -> list[str]:
    own = []
    if ruleset.deck != built_in_deck():
        own.append(say(N_("the host's own deck")))
    if ruleset.players != built_in_players():
        own.append(say(N_("the host's own players")))
    return own
