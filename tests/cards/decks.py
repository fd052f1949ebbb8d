"""Decks with every action and condition: one written out, and any number generated."""

from dataclasses import MISSING, fields

from hypothesis import strategies as st

from blm.cards.actions import KINDS
from blm.cards.effects import Moment


def card(*effects, copies=2, **keys):
    """`card("goals 2", "reroll", when="tied")`, as a deck file's table."""
    tables = []
    for kind, *words in map(str.split, effects):
        values = words if kind == "save" else " ".join(words)
        keyed = (
            {fields(KINDS[kind])[0].name: int(values) if str(values).isdigit() else values} if words else {}
        )
        tables.append({"effect": kind, **keyed})
    return {"copies": copies, "effects": tables, **keys}


COMPOSED = {
    "shot": card("goals 1", copies=6),
    "blast": card("goals 3"),
    "rally": card("goals 2", "block 1", when="trailing"),
    "trap": card("shutout", when="leading"),
    "opener": card("goals 2", when="tied"),
    "crowd": card("goals 2", when="home"),
    "road-trip": card("momentum 1", when="away"),
    "empty-net": card("extra-die 1", when="last-period"),
    "wall": card("block 1", when="G9+"),
    "second-try": card("reroll"),
    "call-up": card("draw 2"),
    "hit": card("injury G"),
    "glove": card("save", copies=3),
    "review": card("save blast hit", title="Video review"),
    "counter": card("save", "goals 1", when="G9+"),
    "brawl": card("manual Both coaches roll.", title="Line brawl"),
}

_IDS = [f"card-{letter}" for letter in "abcdefg"]
_VALUES = {
    "amount": st.integers(1, 3),
    "position": st.sampled_from("GDF"),
    "text": st.just("Ask the table."),
    "stops": st.lists(st.sampled_from(_IDS), min_size=1, max_size=4),
}
_EFFECTS = st.one_of(
    st.fixed_dictionaries(
        {
            "effect": st.just(kind),
            **{it.name: _VALUES[it.name] for it in fields(action) if it.default is MISSING},
        },
        optional={it.name: _VALUES[it.name] for it in fields(action) if it.default is not MISSING},
    )
    # Saves and draws are what tangle a night, so they come up more often.
    for kind, action in [*KINDS.items(), *[(it, KINDS[it]) for it in ("save", "draw")] * 2]
)
_CARDS = st.fixed_dictionaries(
    {
        "copies": st.integers(2, 5),
        "effects": st.lists(_EFFECTS, min_size=1, max_size=3, unique_by=lambda it: it["effect"]),
    },
    optional={"when": st.sampled_from([*map(str, Moment), "G9+", "D8+", "F10+"])},
)
any_deck = st.fixed_dictionaries(dict.fromkeys(_IDS, _CARDS))
"""Deck tables."""
