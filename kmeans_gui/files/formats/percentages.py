"""Which cells of an xlsx or ods sheet show a percentage. The library gives only the 0.85 that is held for 85%."""

import re
from collections import defaultdict
from pathlib import Path
from xml.etree import ElementTree
from zipfile import ZipFile

from kmeans_gui.files.formats.workbook_xml import ODS_CONTENT, column_number, ods_cells, xlsx_member, xml_pieces

_STYLES = "xl/styles.xml"
_BUILT_IN = {"9", "10"}  # 0% and 0.00%
_ODS_PERCENTAGE = re.compile(rb"value-type=.percentage")


def percentage_rows(path: Path, name: str, index: int) -> dict[int, set[int]]:
    """For each column that has any, in the sheet of this name and index. All count from 0."""
    found: dict[int, set[int]] = defaultdict(set)
    with ZipFile(path) as archive:
        if ODS_CONTENT in archive.namelist():
            if any(b"percentage" in text for text in xml_pieces(archive, ODS_CONTENT)):
                for sheet, rows, columns, attributes in ods_cells(archive):
                    if sheet == index and _ODS_PERCENTAGE.search(attributes):
                        for column in columns:
                            found[column].update(rows)
        elif styles := _STYLES in archive.namelist() and "|".join(_percentage_styles(archive)):
            cell = rf"""<(?:\w+:)?c(?=[^>]* s=["'](?:{styles})["'])[^>]* r=["']([A-Z]{{1,3}})(\d{{1,7}})"""
            for text in xml_pieces(archive, xlsx_member(archive, name)):
                for letters, number in re.findall(cell.encode(), text):
                    found[column_number(letters) - 1].add(int(number) - 1)
    return dict(found)


def _percentage_styles(archive: ZipFile) -> list[str]:
    styles = ElementTree.fromstring(archive.read(_STYLES))
    formats = _BUILT_IN | {
        each.get("numFmtId")
        for each in styles.iterfind("{*}numFmts/*")
        if "%" in re.sub(r'"[^"]*"|[\\_*].|\[.*?\]', "", each.get("formatCode", ""))  # a quoted sign is only a label
    }
    return [str(index) for index, each in enumerate(styles.iterfind("{*}cellXfs/*")) if each.get("numFmtId") in formats]
