"""A season kept in a spreadsheet, or jotted down.

Text or a `workbook` becomes a `grid` of lines, and `words` tells what kind of thing each cell is.
The `headings`, or else the `shapes` that those kinds spell, say where a game stands; `rows` reads it there.
`sifting` gives every line one of three fates: it is a game, it is passed over, or it refuses the file.
`gms` settles who played, `sheet` gives the account, and `entering` plays the games into a night.
"""

from blm.files.sheets.entering import sheet_record
from blm.files.sheets.sheet import Sheet, read_sheet

__all__ = ["Sheet", "read_sheet", "sheet_record"]
