"""Moves in a reader's own language: as they would be typed, and in plain words."""

from blm.cards.actions import CardName
from blm.cards.deck import Deck
from blm.core.players import Player, Position
from blm.core.seats import Level
from blm.language.narration import labels
from blm.language.narration.cards import card_title
from blm.language.voice import N_, Plural, Term, Voice
from blm.night import moves
from blm.night.moves import Goods, Move
from blm.night.moves.base import SeatMove
from blm.night.notation import join_words

VERBS = {
    term.phrase: term
    for term in (
        Term("move", "result"),
        Term("move", "game"),
        Term("move", "play"),
        Term("move", "pass"),
        Term("move", "roll"),
        Term("move", "trade"),
        Term("move", "draft"),
        Term("move", "buyout"),
        Term("move", "roster"),
        Term("move", "join"),
        Term("move", "leave"),
        Term("move", "rename"),
        Term("move", "bot"),
        Term("move", "human"),
        Term("move", "undo"),
        Term("move", "abandon"),
        Term("move", "period"),
        Term("move", "adjust"),
        Term("move", "rule"),
        Term("move", "rejoin"),
    )
}
KEYWORDS = {
    term.phrase: term
    for term in (Term("move", "for"), Term("move", "card"), Term("move", "injure"), Term("move", "named"))
}
UNITS = {
    term.phrase: term
    for term in (Term("unit", "card"), Term("unit", "cards"), Term("unit", "goal"), Term("unit", "goals"))
}
"""What an adjustment counts."""
RULE_WORDS = {
    term.phrase: term
    for term in (
        *(Term("rule", "wins"), Term("rule", "series_wins"), Term("rule", "semi_wins")),
        *(Term("rule", "four_team"), Term("rule", "side_by_side"), Term("rule", "die")),
        *(Term("rule", "true"), Term("rule", "false")),
    )
}
_TRANSLATED = KEYWORDS | UNITS | RULE_WORDS
LEVELS = {
    Level.RANDOM: Term("bot", "random"),
    Level.STEADY: Term("bot", "steady"),
    Level.EXPERT: Term("bot", "expert"),
}
EXAMPLES = {
    "result": N_("result Ann 7 Bob 5"),
    "game": N_("game Ann Bob"),
    "play": N_("play Ann breakaway"),
    "pass": N_("pass Ann"),
    "roll": N_("roll 2 3"),
    "trade": N_("trade Ann card F9r for Bob D10 300k"),
    "draft": N_("draft Ann F"),
    "buyout": N_("buyout Ann F6"),
    "roster": N_("roster Ann G9 D10 D8 F10 F9r F8"),
    "join": N_("join Fred"),
    "leave": N_("leave Dan"),
    "rename": N_("rename Bob Bobby"),
    "bot": N_("bot Dan steady"),
    "human": N_("human Dan"),
    "undo": N_("undo"),
    "abandon": N_("abandon Ann"),
    "period": N_("period Ann 4 Bob 0"),
    "adjust": N_("adjust Ann +1 card, or: adjust Ann -2 goals, or: adjust Ann +300k"),
    "rule": N_("rule wins 3, or: rule die 0,1,2,3,4"),
    "rejoin": N_("rejoin Bob"),
    "fix": N_("fix 3 Ann 7 Bob 5, or: fix 3 remove"),
}
_DEEDS: dict[type[Move], str] = {
    moves.Pass: N_("{gm}'s pass"),
    moves.Improvise: N_("a card played by {gm}"),
    moves.Abandon: N_("calling off {gm}'s game"),
    moves.Draft: N_("{gm}'s draft pick"),
    moves.SetRoster: N_("{gm}'s roster"),
    moves.Leave: N_("{gm} leaving the table"),
    moves.Rejoin: N_("{gm} coming back"),
    moves.Adjust: N_("the adjustment for {gm}"),
    moves.HandSeat: N_("the change of who plays for {gm}"),
}
_SECRET_CARDS = Plural("{n} secret card", "{n} secret cards")
_NOTHING = N_("nothing")


class _Name(str):
    """Marks a GM's name among a move's words, so that it is never translated."""


def move_text(move: Move, deck: Deck, voice: Voice) -> str:
    """A move's public form."""
    verb, *words = move.public().words(lambda seat: _Name(voice.names[seat]))
    if isinstance(move, moves.Play):
        words[-1] = _Name(_title(move.card, deck, voice))
    elif isinstance(move, moves.NameCard):
        words[1] = voice(KEYWORDS["named"])
    elif not isinstance(move, moves.Join | moves.Rename):
        words = [_translated(word, voice) for word in words]
    return join_words([voice(VERBS[str(verb)]), *words])


def deed_text(move: Move, deck: Deck, voice: Voice) -> str:
    """What a move was, for someone who has never typed one."""
    match move:
        case moves.Result((home, away), (ours, theirs)):
            phrase = N_("the result {gm} {ours}, {other} {theirs}")
            return voice(phrase, gm=home, other=away, ours=ours, theirs=theirs)
        case moves.StartGame((home, away)):
            return voice(N_("the start of the game between {gm} and {other}"), gm=home, other=away)
        case moves.Roll((ours, theirs)):
            return voice(N_("the roll of {ours} and {theirs}"), ours=ours, theirs=theirs)
        case moves.Roll(_, seat):
            return voice(N_("the roll") if seat is None else N_("the roll in {gm}'s game"), gm=seat)
        case moves.Totals((home, away), (ours, theirs)):
            phrase = N_("the period scored {gm} {ours}, {other} {theirs}")
            return voice(phrase, gm=home, other=away, ours=ours, theirs=theirs)
        case moves.ChangeRule():
            return voice(N_("the change of rule"))
        case moves.NameCard(seat, title):
            return voice(N_("{card}, played by {gm}"), gm=seat, card=title)
        case moves.Play(seat, card):
            return voice(N_("{card}, played by {gm}"), gm=seat, card=_title(card, deck, voice))
        case moves.Trade(first, second):
            return voice(N_("the trade between {gm} and {other}"), gm=first.seat, other=second.seat)
        case moves.Buyout(seat, player):
            return voice(N_("{gm}'s buy-out of {player}"), gm=seat, player=player)
        case moves.Join(name):
            return voice(N_("{name} joining the league"), name=name)
        case moves.Rename(seat, name):
            return voice(N_("calling {gm} “{name}”"), gm=seat, name=name)
        case SeatMove(seat) if type(move) in _DEEDS:
            return voice(_DEEDS[type(move)], gm=seat)
    return move_text(move, deck, voice)


def goods_text(goods: Goods, voice: Voice) -> str:
    """One side of a trade, with its cards face down."""
    items = [voice(_SECRET_CARDS, n=len(goods.cards))] if goods.cards else []
    items += map(voice.player, goods.players)
    if goods.money:
        items.append(voice(labels.AMOUNT, money=goods.money))
    return voice.listing(items) or voice(_NOTHING)


def _title(card: str, deck: Deck, voice: Voice) -> str:
    """A card that was named at the table leaves the deck if that is taken back."""
    return card_title(deck[card] if card in deck else CardName(card), voice)


def _translated(word: object, voice: Voice) -> object:
    match word:
        case Player():
            return voice.player(word)
        case Position():
            return voice.letter(word)
        case Level():
            return voice(LEVELS[word])
        case str() if not isinstance(word, _Name) and word in _TRANSLATED:
            return voice(_TRANSLATED[word])
    return word
