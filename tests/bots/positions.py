"""Nights stopped where a bot has something to decide. Ann is seat 0, and is home."""

from blm.bots.bot import LADDER
from blm.core.players import read_player
from blm.core.rules import Mode
from blm.core.seats import GM, Level
from blm.files.rulesets import ruleset_from
from blm.night.night import Night
from blm.night.setup import Setup

ANN, BOB = 0, 1
PAR_TEAM = "G8 D8 D8 F9 F9 F8"
NAMES = ("Ann", "Bob", "Cleo", "Dan", "Eve", "Fred")


def roster(text):
    return tuple(map(read_player, text.split()))


def played(night, moves):
    for line in filter(None, moves.split(";")):
        night.apply(night.read(line))
    return night


def quiet_period(home, away):
    return f"pass Ann; pass Bob; roll {home} {away};"


def final(ann, bob, moves="", *, teams=(PAR_TEAM, PAR_TEAM), seed=0, **rules):
    """Game 1 with these hands, after these moves."""
    gms = tuple(GM(name)._replace(roster=roster(team)) for name, team in zip(NAMES, teams, strict=False))
    hands = {ANN: tuple(ann.split()), BOB: tuple(bob.split())}
    night = Night(Setup(Mode.FINALS, gms, ruleset_from(rules), seed, hands=hands))
    return played(night, f"roll 3 1; game Ann Bob;{moves}")


def league(*teams, hands=None, seed=0, levels=None, **rules):
    """Ann is a person and the others are steady bots, unless `levels` says otherwise."""
    levels = levels or (None, *[Level.STEADY] * (len(teams) - 1))
    gms = tuple(
        GM(name, level)._replace(roster=roster(team))
        for name, level, team in zip(NAMES, levels, teams, strict=False)
    )
    held = {seat: tuple(hand.split()) for seat, hand in (hands or {}).items()}
    return Night(Setup(Mode.LEAGUE, gms, ruleset_from(rules), seed, hands=held))


def choice(level, night, seed=0):
    """What that bot would do for whoever's turn it is, as it is written."""
    return night.write(LADDER[level].move(night.view(night.turn), seed))
