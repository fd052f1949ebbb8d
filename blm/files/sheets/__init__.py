"""A season kept in a spreadsheet, or jotted down.

A text file or a `workbook` becomes a `grid` of `cells`. Its `headers`, or else the `pieces` of each `jotted`
line, give a `layout`. `sifting` finds the games, `gms` who played them, and `sheet` accounts for the rest.
`entering` plays the games into a night.
"""

from blm.files.sheets.entering import sheet_record
from blm.files.sheets.layout import Row
from blm.files.sheets.sheet import Sheet, read_sheet

__all__ = ["Row", "Sheet", "read_sheet", "sheet_record"]
