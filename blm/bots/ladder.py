"""The built-in bots, by level."""

from blm.bots.bot import Bot
from blm.bots.random_bot import RandomBot
from blm.core.seats import Level

LADDER: dict[Level, Bot] = {level: RandomBot() for level in Level}
