"""A thing to type and what it does, and rows of them."""

from typing import NamedTuple

from rich.text import Text

_SEPARATOR = Text(" · ", "dim")


class Tip(NamedTuple):
    typed: str
    does: str = ""


class Row(NamedTuple):
    lead: str
    tips: list[Tip]

    def flowed(self, width: int) -> Text:
        """Broken between tips rather than inside one."""
        lines = [Text.assemble((self.lead, "bold"))]
        for at, (typed, does) in enumerate(self.tips):
            tip = Text.assemble((f"[{typed}]", "bold green"), f" {does}" * bool(does))
            joint = _SEPARATOR if at else Text(" " * bool(self.lead))
            if lines[-1] and lines[-1].cell_len + joint.cell_len + tip.cell_len > width:
                lines.append(tip)
            else:
                lines[-1] += joint + tip
        return Text("\n").join(lines)
