"""Write out the sheets of a workbook as text, so that they are read as any table is."""

import csv
import io

from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

from ..errors import InputError
from ..phrases import printable


def sheets(data: bytes, name: str) -> tuple[dict[str, str], list[str]]:
    """The text of each sheet that shows and holds something, by name; and the hidden ones."""
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        rows = {n: book.get_sheet_by_name(n).to_python(False) for n in book.sheet_names}
    except CalamineError:
        raise InputError(
            f"{name} is a document, or a workbook that is damaged or has a password. "
            "Save it as xlsx, as CSV or as plain text."
        ) from None
    filled = [sheet for sheet in book.sheets_metadata if rows[sheet.name]]
    shown, hidden = {}, []
    for sheet in filled:
        label = f"{name}, sheet {printable(sheet.name, 40)}" if filled[1:] else name
        if sheet.visible != SheetVisibleEnum.Visible:
            hidden.append(f"{label} (hidden)")
            continue
        text = io.StringIO()
        # The last, empty cell puts a tab on every line, so a lone column is still a table.
        cells = ([*map(_as_typed, row), ""] for row in rows[sheet.name])
        csv.writer(text, "excel-tab").writerows(cells)
        shown[label] = text.getvalue()
    return shown, hidden


def _as_typed(value: object) -> str:
    """A spreadsheet turns the word true into a truth value, and 4 into 4.0."""
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return " ".join(str(value).split())
