"""All that a night comes to, as the JSON beside each fixture records it."""

import json

from blm.files.rulesets import ruleset_from, ruleset_table
from blm.files.setups import setup_table
from blm.night.log import Log
from blm.night.moves import write_move
from blm.night.summary import summary


def whole_state(record, flags):
    """`flags` are the rules that the fixture knew of. Any newer one must be at its default."""
    night = record.replay()
    view, state = night.view(), summary(night.view())
    for seat, (gm, figures) in enumerate(zip(view.gms, state["gms"].values(), strict=True)):
        figures |= {
            "hand": night.view(seat).hand,
            "roster": " ".join(map(str, gm.roster)),
            **{key: getattr(gm, key) for key in ("money", "team", "bot", "left")},
        }
    for game, listed in zip(view.games, state["games"], strict=True):
        listed["dice"] = [period.dice for period in game.periods]
    game, ledger = next(iter(view.live), None), Log(record.amendments)
    state |= {
        "setup": setup_table(record.setup),
        "round": view.round,
        "fixtures": view.fixtures,
        "series": [[it.seats, it.wins] for it in view.bracket.series],
        "under_way": game and [game.seats, game.score, game.turn, game.window.passes],
        "window": game and [[it.side, it.card.id] for it in game.window.played],
        "revision": ledger.revision,
        "next_id": ledger.next_id,
        "corrections": sum(it.cause == "fix" for it in record.amendments),
        "log": [write_move(entry.move, str) for entry in night.log],
    }
    rules, defaults = state["setup"]["rules"], ruleset_table(ruleset_from({}))
    assert all(rules.pop(flag) == defaults[flag] for flag in rules.keys() - flags)
    return json.loads(json.dumps(state))
