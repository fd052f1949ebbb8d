"""The one notation for moves: at the prompt, in scenario files, in saves and in exports."""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import assert_never

from blm.cards.actions import Block, Goals, NamedInjury
from blm.core.limits import MAX_LINE
from blm.core.names import name_key, valid_name
from blm.core.players import PLAYER_PATTERN, Position, read_player
from blm.core.problems import BadInput, Unreadable
from blm.core.seats import Level, Seat
from blm.night import moves
from blm.night.moves import Goods, Move

SeatOf = Callable[[str], Seat]
NameOf = Callable[[Seat], str]

VERBS = (
    "result",
    "game",
    "play",
    "pass",
    "roll",
    "trade",
    "draft",
    "buyout",
    "roster",
    "join",
    "leave",
    "rename",
    "bot",
    "human",
    "undo",
)
MONEY_PATTERN = re.compile(r"([0-9]+|[0-9]{1,3}(?:,[0-9]{3})+)k", re.IGNORECASE)
# Editors and phones curl the quotes that are typed around a name with spaces.
_WORD = re.compile(r'"([^"]*)"|“([^"“” ]* [^"“”]*)”|([^\s"]+)')
_GOALS = re.compile(r"[+-][1-9][0-9]?")


def split_words(line: str) -> list[str]:
    if len(line) > MAX_LINE:
        raise Unreadable("line-too-long", limit=MAX_LINE)
    if line.count('"') % 2:
        raise Unreadable("open-quote")
    return [quoted or curled or bare for quoted, curled, bare in _WORD.findall(line)]


def join_words(words: Iterable[object]) -> str:
    return " ".join(f'"{word}"' if " " in word or "“" in word else word for word in map(str, words))


def seat_among(names: Sequence[str]) -> SeatOf:
    """Finds a seat by its whole name, in any case."""

    def seat_of(word: str) -> Seat:
        key = name_key(word)
        for seat, name in enumerate(names):
            if name_key(name) == key:
                return seat
        raise Unreadable("unknown-gm", word=word, known=names)

    return seat_of


def read_move(line: str, seat_of: SeatOf) -> Move:
    return move_from_words(split_words(line), seat_of)


def move_from_words(words: Sequence[str], seat_of: SeatOf) -> Move:
    """Names are read by position, so `for`, `7` and `F8` are all valid ones."""
    verb = words[0].lower() if words else ""
    if verb not in VERBS:
        raise Unreadable("unknown-move", word=verb, known=VERBS)
    try:
        move = _read(verb, words[1:], seat_of)
    except BadInput as flaw:
        raise Unreadable(flaw.code, **flaw.facts) from None
    if move is None:
        raise Unreadable("bad-form", verb=verb)
    return move


def _read(verb: str, words: Sequence[str], seat_of: SeatOf) -> Move | None:
    match verb, words:
        case "result", [home, scored, away, allowed]:
            return moves.Result((seat_of(home), seat_of(away)), (_number(scored), _number(allowed)))
        case "game", [home, away]:
            return moves.StartGame((seat_of(home), seat_of(away)))
        case "play", [gm, goals] if _GOALS.fullmatch(goals):
            amount = int(goals)
            return moves.Improvise(seat_of(gm), Goals(amount) if amount > 0 else Block(-amount))
        case "play", [gm, injure, player] if injure.lower() == "injure":
            return moves.Improvise(seat_of(gm), NamedInjury(read_player(player)))
        case "play", [gm, card]:
            return moves.Play(seat_of(gm), name_key(card))
        case "pass", [gm]:
            return moves.Pass(seat_of(gm))
        case "roll", []:
            return moves.Roll()
        case "roll", [home, away]:
            return moves.Roll((_number(home), _number(away)))
        case "trade", [_, *rest] if "for" in (rest := [word.lower() for word in rest])[:-1]:
            at = rest.index("for") + 1
            return moves.Trade(_read_goods(words[:at], seat_of), _read_goods(words[at + 1 :], seat_of))
        case "draft", [gm, pile] if pile.upper() in tuple(Position):
            return moves.Draft(seat_of(gm), Position(pile.upper()))
        case "draft", [gm, player] if PLAYER_PATTERN.fullmatch(player):
            return moves.Draft(seat_of(gm), read_player(player))
        case "buyout", [gm, player]:
            return moves.Buyout(seat_of(gm), read_player(player))
        case "roster", [gm, *players] if players:
            return moves.SetRoster(seat_of(gm), tuple(map(read_player, players)))
        case "join", [name]:
            return moves.Join(valid_name(name))
        case "leave", [gm]:
            return moves.Leave(seat_of(gm))
        case "rename", [gm, name]:
            return moves.Rename(seat_of(gm), valid_name(name))
        case "bot", [gm]:
            return moves.HandSeat(seat_of(gm), Level.STEADY)
        case "bot", [gm, level]:
            return moves.HandSeat(seat_of(gm), read_level(level))
        case "human", [gm]:
            return moves.HandSeat(seat_of(gm), None)
        case "undo", []:
            return moves.Undo()
    return None


def read_level(word: str) -> Level:
    if word.lower() not in tuple(Level):
        raise BadInput("unknown-bot", word=word, choices=tuple(Level))
    return Level(word.lower())


def _number(word: str) -> int:
    if not (word.isascii() and word.isdigit()):
        raise Unreadable("not-a-number", word=word)
    return int(word)


def _read_goods(words: Sequence[str], seat_of: SeatOf) -> Goods:
    gm, *items = words
    cards, players, money = [], [], 0
    for item in items:
        if amount := MONEY_PATTERN.fullmatch(item):
            money += int(amount[1].replace(",", ""))
        elif PLAYER_PATTERN.fullmatch(item):
            players.append(read_player(item))
        elif item[:1].isalpha():
            cards.append(name_key(item))
        else:
            raise Unreadable("not-an-item", word=item)
    return Goods(seat_of(gm), tuple(cards), tuple(players), money)


def write_move(move: Move, name_of: NameOf) -> str:
    return join_words(move_words(move, name_of))


def move_words(move: Move, name: NameOf) -> Sequence[object]:
    match move:
        case moves.Result((home, away), score):
            return "result", name(home), score[0], name(away), score[1]
        case moves.StartGame((home, away)):
            return "game", name(home), name(away)
        case moves.Play(seat, card):
            return "play", name(seat), card
        case moves.Improvise(seat, effect):
            if isinstance(effect, NamedInjury):
                return "play", name(seat), "injure", effect.player
            return "play", name(seat), f"{'+' if isinstance(effect, Goals) else '-'}{effect.amount}"
        case moves.Pass(seat):
            return "pass", name(seat)
        case moves.Roll(dice):
            return "roll", *(dice or ())
        case moves.Trade(first, second):
            return "trade", *_goods_words(first, name), "for", *_goods_words(second, name)
        case moves.Draft(seat, pick):
            return "draft", name(seat), pick
        case moves.Buyout(seat, player):
            return "buyout", name(seat), player
        case moves.SetRoster(seat, roster):
            return "roster", name(seat), *roster
        case moves.Join(newcomer):
            return "join", newcomer
        case moves.Leave(seat):
            return "leave", name(seat)
        case moves.Rename(seat, new):
            return "rename", name(seat), new
        case moves.HandSeat(seat, bot):
            return ("bot", name(seat), bot) if bot else ("human", name(seat))
        case moves.Undo():
            return ("undo",)
        case _:
            assert_never(move)


def _goods_words(goods: Goods, name: NameOf) -> Sequence[object]:
    return name(goods.seat), *goods.cards, *goods.players, *([f"{goods.money}k"] if goods.money else [])
