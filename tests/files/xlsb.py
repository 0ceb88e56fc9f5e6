"""Writes a one-sheet xlsb file, which no library does."""

from struct import pack
from zipfile import ZipFile

PACKAGE = "http://schemas.openxmlformats.org/package/2006"
OFFICE = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
TYPES = f"""<Types xmlns="{PACKAGE}/content-types">
<Default Extension="bin" ContentType="application/vnd.ms-excel.sheet.binary.macroEnabled.main"/>
<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/></Types>"""


def record(kind, body=b""):
    def number(value):
        return bytes([value]) if value < 128 else bytes([value % 128 + 128, value // 128])

    return number(kind) + number(len(body)) + body


def string(text):
    return pack("<I", len(text)) + text.encode("utf-16-le")


def links(**targets):
    each = (f'<Relationship Id="{kind}" Type="{OFFICE}/{kind}" Target="{name}"/>' for kind, name in targets.items())
    return f'<Relationships xmlns="{PACKAGE}/relationships">{"".join(each)}</Relationships>'


def write_xlsb(path, rows, formats=None, hidden_row=None, hidden_column=None):
    """`formats` has the number format of some columns."""
    formats = formats or {}
    styles = record(615, pack("<I", len(formats)))
    styles += b"".join(record(44, pack("<H", 164 + at) + string(code)) for at, code in formats.items()) + record(616)
    numbers = [0, *(164 + at for at in formats)]
    styles += record(617, pack("<I", len(numbers)))
    styles += b"".join(record(47, pack("<HH8xHH", 0, number, 0, 1)) for number in numbers) + record(618)
    sheet = record(129) + record(148, pack("<4I", 0, len(rows) - 1, 0, max(map(len, rows)) - 1))
    if hidden_column is not None:
        sheet += record(390) + record(60, pack("<4IH", hidden_column, hidden_column, 2000, 0, 1)) + record(391)
    sheet += record(145)
    for index, row in enumerate(rows):
        sheet += record(0, pack("<IIHHxI", index, 0, 300, 0x1000 * (index == hidden_row), 0))
        for column, value in enumerate(row):
            cell = pack("<II", column, numbers.index(164 + column) if column in formats else 0)
            if value is not None:
                sheet += (
                    record(6, cell + string(value)) if isinstance(value, str) else record(5, cell + pack("<d", value))
                )
    book = record(143) + record(156, pack("<II", 0, 1) + string("worksheet") + string("Marks")) + record(144)
    with ZipFile(path, "w") as archive:
        archive.writestr("[Content_Types].xml", TYPES)
        archive.writestr("_rels/.rels", links(officeDocument="xl/workbook.bin"))
        archive.writestr("xl/_rels/workbook.bin.rels", links(worksheet="worksheets/sheet1.bin", styles="styles.bin"))
        archive.writestr("xl/workbook.bin", record(131) + book + record(157, bytes(26)) + record(132))
        archive.writestr("xl/styles.bin", record(278) + styles + record(279))
        archive.writestr("xl/worksheets/sheet1.bin", sheet + record(146) + record(130))
    return path
