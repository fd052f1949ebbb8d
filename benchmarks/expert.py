"""How long the expert thinks, with our deck and with the heaviest ones: python benchmarks/expert.py."""

from collections.abc import Iterator
from dataclasses import fields
from itertools import cycle, islice
from statistics import mean
from time import process_time
from typing import Any

from blm.bots.bot import ExpertBot, SteadyBot
from blm.cards.actions import KINDS
from blm.cards.deck import Card
from blm.core.limits import MAX_DECK, MAX_FACES, MAX_GMS
from blm.core.rules import Mode
from blm.core.seats import GM, Level
from blm.files.rulesets import ruleset_from
from blm.game.game import Game
from blm.night.moves import Move
from blm.night.night import Night
from blm.night.setup import Setup
from blm.night.view import View
from blm.sim.nights import bot_league
from blm.table.autoplay import Autoplay

_DECISIONS = 60


class TimedExpert(ExpertBot):
    def __init__(self) -> None:
        self.times: list[float] = []

    def card(self, view: View, game: Game, seed: int) -> Card | None:
        start = process_time()
        card = super().card(view, game, seed)
        self.times.append(1000 * (process_time() - start))
        return card


class TimedOffice(SteadyBot):
    """Times the expert's best offer and its next purchase, wherever `steady` comes to buy."""

    def __init__(self) -> None:
        self.times: list[float] = []

    def deal(self, view: View, seed: int) -> Move | None:
        start = process_time()
        next(iter(ExpertBot().offers(view, seed)), None)
        ExpertBot().deal(view, seed)
        self.times.append(1000 * (process_time() - start))
        return super().deal(view, seed)


def every_kind() -> Iterator[dict[str, Any]]:
    for amount, position in zip(cycle(range(1, 10)), cycle("GDF")):
        values = {"amount": amount, "position": position, "text": "Roll again."}
        for kind, effect in KINDS.items():
            yield {
                "effect": kind,
                "copies": 1,
                **{it.name: values[it.name] for it in fields(effect) if it.name in values},
            }


def thinking_times(mode: Mode, rules: dict[str, Any], hand: int) -> list[float]:
    """Milliseconds of CPU time. With `hand`, each coach starts with that many cards."""
    ruleset, expert = ruleset_from(rules), TimedExpert()
    stock = ruleset.deck.stock(mode)
    hands = {0: stock[:hand], 1: stock[-hand:]} if hand else {}
    gms = GM("Ann", Level.EXPERT), GM("Bob", Level.STEADY)
    while len(expert.times) < _DECISIONS:
        night = Night(Setup(mode, gms, ruleset, seed=len(expert.times), hands=hands))
        Autoplay(night, guests={0: expert}).carry_on()
    return expert.times


def office_times() -> list[float]:
    """In manager's nights with every seat taken."""
    ruleset, office = ruleset_from({"preset": "manager"}), TimedOffice()
    while len(office.times) < _DECISIONS:
        Autoplay(Night(bot_league(MAX_GMS, ruleset, len(office.times))), guests={0: office}).carry_on()
    return office.times


def show(name: str, times: list[float]) -> None:
    print(f"{name:24}{len(times):4} decisions, {mean(times):3.0f} ms on average, {max(times):3.0f} at worst")


def main() -> None:
    deck = {f"card-{number}": card for number, card in enumerate(islice(every_kind(), MAX_DECK))}
    die = [face % 10 for face in range(MAX_FACES)]
    short = {"series_wins": 1}
    cases = {
        "our deck": (Mode.FINALS, short, 0),
        "hands that must last": (Mode.FINALS, {"keep_hands": True}, 0),
        "cards in the season": (Mode.LEAGUE, short | {"season_cards": True}, 0),
        "500 cards": (Mode.FINALS, short | {"deck": deck}, 0),
        "500 cards, 10 faces": (Mode.FINALS, short | {"deck": deck, "die": die[:10]}, 0),
        "500 cards, 100 faces": (Mode.FINALS, short | {"deck": deck, "die": die}, 0),
        "500 cards, hands of 30": (Mode.FINALS, short | {"deck": deck}, 30),
    }
    for name, case in cases.items():
        show(name, thinking_times(*case))
    show("the front office", office_times())


if __name__ == "__main__":
    main()
