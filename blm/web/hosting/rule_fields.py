"""A form field for each rule flag, from its declaration: a new flag appears by itself."""

from collections.abc import Iterable
from typing import NamedTuple

from blm.core.flags import Choice, Count, Kind, Switch
from blm.core.problems import one_of
from blm.core.rules import FLAGS, Rules
from blm.web.hosting.forms import Form


class RuleField(NamedTuple):
    flag: str
    label: str
    help: str
    widget: str
    kind: Kind
    value: str
    """As it would be typed."""


_WIDGETS = {Switch: "switch", Count: "number", Choice: "choice"}


def rule_fields(rules: Rules, flags: Iterable[str]) -> list[RuleField]:
    fields = []
    for flag in flags:
        declared = FLAGS[flag]
        kind = declared.kind
        widget = next((name for of, name in _WIDGETS.items() if isinstance(kind, of)), "text")
        fields.append(
            RuleField(flag, declared.label, declared.help, widget, kind, kind.write(getattr(rules, flag)))
        )
    return fields


def read_rule(form: Form) -> tuple[str, object]:
    """An emptied field goes back to the default."""
    flag, text = one_of(form.text("flag"), FLAGS), form.text("value").strip()
    kind = FLAGS[flag].kind
    return flag, kind.check(kind.read(text)) if text else FLAGS[flag].default
