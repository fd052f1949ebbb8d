"""Bots to judge a house rule by. Each plays its cards as `steady` does, with one bad habit in the office."""

from blm.bots.bot import Bot
from blm.bots.scouting import best_dealing, least_missed, scout_for
from blm.bots.steady import SteadyBot
from blm.core.limits import MAX_ROSTER
from blm.night.moves import Buyout, Draft, Move
from blm.night.view import View


class IdleBot(Bot):
    """Never deals. If it wins its share of Cups, the front office is for show."""

    def move(self, view: View, seed: int) -> Move:
        return SteadyBot().move(view, seed)


class EagerBot(SteadyBot):
    """Takes the strongest prospect that it can pay for. If it wins its share, the draft is no choice."""

    def deal(self, view: View, seed: int) -> Move | None:
        if view.prospects:
            return _strongest(view)
        return best_dealing(view, view.own_seat, view.gms[view.own_seat].money)


def _strongest(view: View) -> Move | None:
    """Of those who would start: it is hasty, not blind."""
    seat, gm = view.own_seat, view.gms[view.own_seat]
    full = len(gm.roster) >= MAX_ROSTER
    budget = gm.money - full * view.rules.buyout_price
    within_reach = [it for it in view.prospects_of(seat) if it.adds and it.price <= budget]
    if not within_reach:
        return None
    if full:
        return Buyout(seat, least_missed(scout_for(view), gm.roster)[1])
    return Draft(seat, max(within_reach, key=lambda it: (it.player.power, it.adds, -it.price)).player)


YARDSTICKS: dict[str, Bot] = {"idle": IdleBot(), "eager": EagerBot()}
