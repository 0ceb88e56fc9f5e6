"""What calamine doesn't tell about a workbook: how far its sheets reach, what is hidden, and how numbers show."""

from collections.abc import Callable
from pathlib import Path

from kmeans_gui.files.formats.facts.ods import CONTENT, ods_facts
from kmeans_gui.files.formats.facts.package import Package
from kmeans_gui.files.formats.facts.sheet import SheetFacts
from kmeans_gui.files.formats.facts.xls import xls_facts
from kmeans_gui.files.formats.facts.xlsb import xlsb_facts
from kmeans_gui.files.formats.facts.xlsx import xlsx_facts
from kmeans_gui.files.limits import not_a_table


def workbook_facts(path: Path, package: Package | None) -> Callable[[str], SheetFacts]:
    """Gives a sheet's facts by its name, and refuses one that would exhaust memory before calamine loads it."""
    if package is None:
        sheets = xls_facts(path)
    elif CONTENT in package:
        sheets = ods_facts(package)
    elif "xl/workbook.xml" in package:
        return lambda name: xlsx_facts(package, name).checked()
    elif "xl/workbook.bin" in package:
        return lambda name: xlsb_facts(package, name).checked()
    else:
        raise not_a_table()
    for facts in sheets.values():  # calamine loads every sheet of these formats on opening the file
        facts.checked()
    return lambda name: sheets.get(name, SheetFacts())
