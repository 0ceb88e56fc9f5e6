"""The facts about the sheets of an xls file."""

import io
from pathlib import Path
from typing import Any

from kmeans_gui.files.formats.facts.sheet import SheetFacts, display_of
from kmeans_gui.files.limits import unreadable_workbook
from kmeans_gui.progress import checkpoint


def xls_facts(path: Path) -> dict[str, SheetFacts]:
    import xlrd  # only this format needs it

    try:
        book = xlrd.open_workbook(
            file_contents=path.read_bytes(),
            logfile=io.StringIO(),
            formatting_info=True,
            ragged_rows=True,
            ignore_workbook_corruption=True,
        )
    except Exception as error:  # xlrd raises many classes, and a password is only one of its reasons
        raise unreadable_workbook() from error
    codes = {number: each.format_str or "" for number, each in book.format_map.items()}
    displays = {index: display_of(codes.get(style.format_key, "")) for index, style in enumerate(book.xf_list)}
    return {sheet.name: _facts(sheet, displays, (xlrd.XL_CELL_EMPTY, xlrd.XL_CELL_BLANK)) for sheet in book.sheets()}


def _facts(sheet: Any, displays: dict[int, str], empty: tuple[int, ...]) -> SheetFacts:
    facts = SheetFacts(
        hidden_rows={row for row, about in sheet.rowinfo_map.items() if about.hidden},
        hidden_columns={column for column, about in sheet.colinfo_map.items() if about.hidden},
    )
    for row in range(sheet.nrows):
        checkpoint()
        for column, kind in enumerate(sheet.row_types(row)):
            if kind not in empty:
                facts.add_value(row, column, displays.get(sheet.cell_xf_index(row, column)))
    return facts
