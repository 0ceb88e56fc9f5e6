"""The facts about a sheet of an xlsb file, whose parts are runs of records as [MS-XLSB] lays down."""

from collections.abc import Iterator
from struct import unpack_from

from kmeans_gui.files.formats.facts.package import Package
from kmeans_gui.files.formats.facts.sheet import BUILT_IN_FORMATS, SheetFacts, display_of
from kmeans_gui.progress import checkpoint

_STYLES = "xl/styles.bin"
_ROW, _FORMAT, _STYLE, _COLUMNS, _SHEET, _CELL_STYLES_BEGIN = 0, 44, 47, 60, 156, 617
_VALUES = {*range(2, 12), 62}
_HIDDEN_ROW, _HIDDEN_COLUMN, _STYLE_BITS = 0x1000, 0x1, 0xFFFFFF
_NO_STRING = 0xFFFFFFFF


def xlsb_facts(package: Package, name: str) -> SheetFacts:
    facts, displays, row = SheetFacts(), _displays(package), 0
    for kind, record in _records(package.read(package.linked("workbook.bin", _links(package)[name]))):
        if kind in _VALUES:
            column, style = unpack_from("<II", record)
            facts.add_value(row, column, displays.get(style & _STYLE_BITS))
        elif kind == _ROW:
            checkpoint()
            row, flags = unpack_from("<I6xH", record)
            if flags & _HIDDEN_ROW:
                facts.hidden_rows.add(row)
        elif kind == _COLUMNS:
            first, last, flags = unpack_from("<II8xH", record)
            if flags & _HIDDEN_COLUMN:
                facts.hide_columns(first, last)
    return facts


def _links(package: Package) -> dict[str, str]:
    links = {}
    for kind, record in _records(package.read("xl/workbook.bin")):
        if kind == _SHEET:
            link, rest = _string(record[8:])
            links[_string(rest)[0]] = link
    return links


def _displays(package: Package) -> dict[int, str]:
    codes, formats = dict(BUILT_IN_FORMATS), list[int]()
    for kind, record in _records(package.read(_STYLES) if _STYLES in package else b""):
        if kind == _FORMAT:
            codes[unpack_from("<H", record)[0]] = _string(record[2:])[0]
        elif kind == _CELL_STYLES_BEGIN:
            formats.clear()  # those before were named styles
        elif kind == _STYLE:
            formats.append(unpack_from("<2xH", record)[0])
    return {index: display_of(codes.get(number, "")) for index, number in enumerate(formats)}


def _records(part: bytes) -> Iterator[tuple[int, bytes]]:
    at = 0
    while at < len(part):
        kind, at = _number(part, at)
        length, at = _number(part, at)
        yield kind, part[at : at + length]
        at += length


def _number(part: bytes, at: int) -> tuple[int, int]:
    """Seven bits a byte, lowest first, in up to four bytes; and the place after it."""
    number = 0
    for shift in (0, 7, 14, 21):
        byte, at = part[at], at + 1
        number |= (byte & 0x7F) << shift
        if byte < 0x80:
            break
    return number, at


def _string(record: bytes) -> tuple[str, bytes]:
    """And what follows it."""
    (length,) = unpack_from("<I", record)
    end = 4 if length == _NO_STRING else 4 + 2 * length
    return record[4:end].decode("utf_16_le"), record[end:]
