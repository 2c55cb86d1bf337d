"""Write out the sheets of a workbook as text, so that they are read as any table is."""

import csv
import io
import re
from zipfile import ZipFile, is_zipfile

from python_calamine import (
    CalamineError,
    CalamineWorkbook,
    CellError,
    MergedCellsNotSupported,
    SheetVisibleEnum,
)

from ..errors import InputError
from ..phrases import printable

_MOST_EMPTY_CELLS = 5_000_000  # the library gives 32 bytes to each, out to the last filled one
_FILLED = re.compile(rb'<c r="([A-Z]+)(\d+)"[^>/]*>(?!</c>)')
_UNSAVED = rb'(<c r="\w+")[^>/]*><f\b[^>]*(?:/>|>[^<]*</f>)(?:<v ?/>|<v></v>)?</c>'
_NOTES = r"(?i)notes?|about|read ?me|instructions|info|help|credits"
_SENTENCE = r"[A-Z][a-z']* [^,]+ .*|[^,]+ [^,]+ .*[.!]"


def sheets(data: bytes, name: str) -> tuple[list[tuple[str, str, str]], list[str]]:
    """The label, name and text of each sheet to read; and the labels of those passed over."""
    try:
        book = CalamineWorkbook.from_filelike(_with_unsaved_marked(data, name))
        rows = {title: _rows(book, title) for title in book.sheet_names}
    except CalamineError:
        raise InputError(
            f"{name} is a document, or a workbook that is damaged or has a password. "
            "Save it as xlsx, as CSV or as plain text."
        ) from None
    filled = [sheet for sheet in book.sheets_metadata if rows[sheet.name]]
    shown, passed_over, is_alone = [], [], len(filled) == 1
    for sheet in filled:
        label = name if is_alone else f"{name}, sheet {printable(sheet.name, 40)}"
        is_prose = all(re.fullmatch(_SENTENCE, c) for row in rows[sheet.name] for c in row if c)
        if sheet.visible != SheetVisibleEnum.Visible:
            passed_over.append(f"{label} (hidden)")
        elif not is_alone and (is_prose or re.fullmatch(_NOTES, sheet.name)):
            passed_over.append(f"{label} (notes)")
        else:
            csv.writer(text := io.StringIO(), "excel-tab").writerows(rows[sheet.name])
            shown.append((label, "" if is_alone else sheet.name, text.getvalue()))
    return shown, passed_over


def _with_unsaved_marked(data: bytes, name: str) -> io.BytesIO:
    """The library gives a formula with no saved value as an empty cell."""
    if not is_zipfile(original := io.BytesIO(data)):
        return io.BytesIO(data)
    with ZipFile(original) as old, ZipFile(patched := io.BytesIO(), "w") as new:
        for member in old.namelist():
            part = old.read(member)
            if member.startswith("xl/worksheets/"):
                _check_extent(part, name)
                part = re.sub(_UNSAVED, _as_error, part)
            elif member == "content.xml":
                _check_ods_gaps(part, name)
            new.writestr(member, part)
    return io.BytesIO(patched.getvalue())


def _as_error(cell: re.Match[bytes]) -> bytes:
    is_empty_text = b't="str"' in cell[0] and b"<v" in cell[0]
    return cell[0] if is_empty_text else cell[1] + b' t="str"><v>#FORMULA!</v></c>'


def _check_extent(sheet: bytes, name: str) -> None:
    count = width = height = 0
    for cell in _FILLED.finditer(sheet):
        column = sum(26**at * (letter - 64) for at, letter in enumerate(reversed(cell[1])))
        count, width, height = count + 1, max(width, column), max(height, int(cell[2]))
        if width * height - count > _MOST_EMPTY_CELLS:
            where = (cell[1] + cell[2]).decode()
            raise InputError(f"{name} has a stray cell at {where}. Clear it, or save as CSV.")


def _check_ods_gaps(content: bytes, name: str) -> None:
    """An ods file gives no cell's address, only the length of each run of empty rows."""
    for sheet in content.split(b"</table:table>"):
        up_to_last_text = sheet.rpartition(b"<text:p")[0]
        if gap := re.search(rb'number-rows-repeated="(\d{5,})"', up_to_last_text):
            raise InputError(
                f"{name} has a stray cell below {int(gap[1]):,} empty rows. "
                "Clear it, or save as CSV."
            )


def _rows(book: CalamineWorkbook, title: str) -> list[list[str]]:
    """A cell merged down fills its rows. One merged only across is a title, and is given once."""
    try:
        sheet = book.get_sheet_by_name(title, load_merged_cells=True)
        merges = sheet.merged_cell_ranges
    except MergedCellsNotSupported:  # in ods
        sheet, merges = book.get_sheet_by_name(title, load_merged_cells=False), []
    rows = [list(map(_as_typed, row)) for row in sheet.to_python(False, preserve_errors=True)]
    for (top, left), (bottom, _) in merges:
        for row in rows[top + 1 : bottom + 1]:
            row[left : left + 1] = rows[top][left : left + 1]
    return rows


def _as_typed(value: object) -> str:
    """A spreadsheet turns the word true into a truth value, and 4 into 4.0."""
    if isinstance(value, CellError):
        return value.value
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return " ".join(str(value).split())
