"""A season kept in a spreadsheet.

The file becomes a `grid` of `cells`; its `headers`, or else its `shapes`, give a `layout`; `sifting`
leaves a `sheet` of games; and `entering` plays those into a night.
"""

from blm.files.sheets.entering import sheet_record
from blm.files.sheets.layout import Row
from blm.files.sheets.sheet import Sheet, read_sheet

__all__ = ["Row", "Sheet", "read_sheet", "sheet_record"]
