"""The built-in bots, by level."""

from blm.bots.bot import Bot
from blm.bots.expert import ExpertBot
from blm.bots.random_bot import RandomBot
from blm.bots.steady import SteadyBot
from blm.core.seats import Level

LADDER: dict[Level, Bot] = {Level.RANDOM: RandomBot(), Level.STEADY: SteadyBot(), Level.EXPERT: ExpertBot()}
