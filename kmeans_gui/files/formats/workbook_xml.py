"""A look inside a zipped workbook, for what its library doesn't tell."""

import re
from collections.abc import Iterator
from xml.etree import ElementTree
from zipfile import ZipFile

from kmeans_gui.progress import checkpoint

ODS_CONTENT = "content.xml"

_ODS_TAG = re.compile(rb"<table:(table|table-row|table-cell|covered-table-cell)([ /][^>]*)?>")
_ODS_REPEATS = re.compile(rb"""-repeated=["'](\d+)""")


def xlsx_member(archive: ZipFile, name: str) -> str:
    sheets = ElementTree.fromstring(archive.read("xl/workbook.xml")).iterfind(".//{*}sheet")
    link = {sheet.get("name"): value for sheet in sheets for key, value in sheet.items() if key.endswith("}id")}[name]
    links = ElementTree.fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    target = {each.get("Id"): each.get("Target", "") for each in links}[link]
    return target[1:] if target.startswith("/") else f"xl/{target}"


def column_number(letters: bytes) -> int:
    return 26 * column_number(letters[:-1]) + letters[-1] - ord("A") + 1 if letters else 0


def xml_pieces(archive: ZipFile, member: str) -> Iterator[bytes]:
    """The member's XML, cut between tags."""
    with archive.open(member) as xml:
        rest = b""
        while block := xml.read(1 << 19):
            checkpoint(xml.tell() / archive.getinfo(member).file_size / 3)
            cut = max(block.rfind(b"<"), 0)
            yield rest + block[:cut]
            rest = block[cut:]
        yield rest


def ods_cells(archive: ZipFile) -> Iterator[tuple[int, range, range, bytes]]:
    """For each cell with a value: its sheet, the rows and columns that it is repeated over, and its attributes."""
    sheet, rows, column = -1, range(0), 0
    for text in xml_pieces(archive, ODS_CONTENT):
        for tag, attributes in _ODS_TAG.findall(text):
            repeats = int(found[1]) if (found := _ODS_REPEATS.search(attributes)) else 1
            if tag == b"table":
                sheet, rows = sheet + 1, range(0)
            elif tag == b"table-row":
                rows, column = range(rows.stop, rows.stop + repeats), 0
            else:
                column += repeats
                if b"value-type" in attributes:
                    yield sheet, rows, range(column - repeats, column), attributes
