"""How far a workbook's sheets reach, measured before they are loaded, since loading takes memory for every cell."""

import re
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from zipfile import ZipFile

from kmeans_gui.files.formats.workbook_xml import ODS_CONTENT, column_number, ods_cells, xlsx_member, xml_pieces
from kmeans_gui.files.limits import check_area, check_bytes, not_a_table
from kmeans_gui.progress import checkpoint

_XLSX_CELL = re.compile(rb"""<(?:\w+:)?c\b[^>]*? r=["']([A-Z]{1,7})(\d{1,10})[^>]*(?<!/)>(?!</)""")
_XLS_DIMENSIONS = re.compile(rb"\x00\x02\x0e\x00..\x00\x00(..[\x00\x01]\x00).\x00(.[\x00\x01])\x00\x00", re.DOTALL)


def check_workbook(path: Path, zipped: bool) -> None:
    """Every sheet of an xls or ods file is loaded on opening it."""
    if not zipped:
        _check_xls(path)
        return
    with ZipFile(path) as archive:
        check_bytes(sum(member.file_size for member in archive.infolist()))
        if ODS_CONTENT in archive.namelist():
            _check_ods(archive)
        elif "xl/workbook.xml" not in archive.namelist():
            raise not_a_table()


def check_xlsx_sheet(path: Path, name: str) -> None:
    with ZipFile(path) as archive:
        if ODS_CONTENT in archive.namelist():
            return
        rows = columns = written = 0
        for text in xml_pieces(archive, xlsx_member(archive, name)):
            if cells := _XLSX_CELL.findall(text):
                letters, numbers = zip(*cells, strict=True)
                columns = max(columns, *map(column_number, set(letters)))
                rows = max(rows, *map(int, set(numbers)))
                written += len(cells)
        check_area(rows, columns, written)


def _check_ods(archive: ZipFile) -> None:
    for _, cells in groupby(ods_cells(archive), itemgetter(0)):
        height = width = written = 0
        for _, rows, columns, _ in cells:
            height, width, written = rows.stop, max(width, columns.stop), written + 1
        check_area(height, width, written)


def _check_xls(path: Path) -> None:
    with path.open("rb") as raw:
        while block := raw.read(1 << 20):
            checkpoint()
            for rows, columns in _XLS_DIMENSIONS.findall(block):
                check_area(int.from_bytes(rows, "little"), int.from_bytes(columns, "little"), path.stat().st_size // 6)
