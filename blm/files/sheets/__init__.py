"""A season kept in a spreadsheet, or jotted down.

Text or a `workbook` becomes lines of `cells`. `layouts` finds where a game stands in a line, and `rows` reads
it there. `sheet` decides which lines are games, `order` sorts them, and `entering` plays them into a night.
"""

from blm.files.sheets.entering import sheet_record
from blm.files.sheets.sheet import Sheet, read_sheet

__all__ = ["Sheet", "read_sheet", "sheet_record"]
