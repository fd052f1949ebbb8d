"""Writing out the rules in force, for a table to edit into its own."""

from pathlib import Path

import tomli_w

from blm.cli.component_files import comment
from blm.cli.output import write_new
from blm.cli.words import components
from blm.core.rules import FLAGS
from blm.core.voice import Voice
from blm.files.export import assignment
from blm.files.rulesets import ruleset_from, ruleset_table
from blm.night.setup import Ruleset


def write_rules(path: Path, ruleset: Ruleset, voice: Voice) -> None:
    write_new({path: _text(ruleset, voice)})


def _text(ruleset: Ruleset, voice: Voice) -> str:
    table, built_in = ruleset_table(ruleset), ruleset_from({})
    # Left as comments, so that the deadline still moves with `wins`, and set-up may still suit the phones.
    unset = {"deadline": ruleset.rules.deadline_wins} if "deadline" not in table else {}
    unset |= {} if ruleset.rules.side_by_side else {"side_by_side": True}
    lines = [*comment(map(voice, components.RULES)), "", "[rules]"]
    for key, flag in FLAGS.items():
        line = f"# {assignment(key, unset[key])}" if key in unset else assignment(key, table[key])
        lines += ["", *comment([voice(flag.help)]), line]
    lines += ["", *comment([voice(components.OWN_COMPONENTS)])]
    own = ruleset.players != built_in.players
    lines.append(assignment("players", table["players"]) if own else '# players = "players.toml"')
    if ruleset.deck == built_in.deck:
        lines.append('# deck = "deck.toml"')
    else:
        lines += ["", tomli_w.dumps({"rules": {"deck": table["deck"]}}).rstrip()]
    return "\n".join(lines) + "\n"
