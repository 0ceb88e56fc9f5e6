"""The facts about the sheets of an ods file, where a row or a cell may stand for a run of equal ones."""

from xml.parsers import expat

from kmeans_gui.files.formats.facts.package import Package
from kmeans_gui.files.formats.facts.sheet import PERCENTAGE, SheetFacts
from kmeans_gui.files.limits import check_area

CONTENT = "content.xml"

_MOST_SHEET_ROWS = 1 << 20


def ods_facts(package: Package) -> dict[str, SheetFacts]:
    scan = _Scan()
    package.parse(CONTENT, scan.parser)
    return scan.sheets


class _Scan:
    def __init__(self) -> None:
        self.sheets: dict[str, SheetFacts] = {}
        self.parser = expat.ParserCreate()
        self.parser.buffer_text = True
        self.parser.StartElementHandler = self._start
        self._facts = SheetFacts()
        self._rows = self._columns = range(0)
        self._lacks_result = False  # the cell has a formula, and no value among its attributes

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        hidden = attributes.get("table:visibility", "visible") != "visible"
        if tag in ("table:table-cell", "table:covered-table-cell"):
            self._columns = _following(self._columns, attributes.get("table:number-columns-repeated"))
            self._cell(attributes)
        elif tag == "text:p" and self._lacks_result:  # its result is text, if only an empty one
            for column in self._columns:
                self._facts.uncalculated[column].difference_update(self._rows)
        elif tag == "table:table-row":
            self._rows, self._columns = _following(self._rows, attributes.get("table:number-rows-repeated")), range(0)
            if hidden:
                self._facts.hidden_rows.update(range(self._rows.start, min(self._rows.stop, _MOST_SHEET_ROWS)))
        elif tag == "table:table-column":
            self._columns = _following(self._columns, attributes.get("table:number-columns-repeated"))
            if hidden:
                self._facts.hide_columns(self._columns[0], self._columns[-1])
        elif tag == "table:table":
            self._facts = self.sheets[attributes.get("table:name", "")] = SheetFacts()
            self._rows = self._columns = range(0)

    def _cell(self, attributes: dict[str, str]) -> None:
        kind = attributes.get("office:value-type")
        self.parser.CharacterDataHandler = self._number_as_shown if kind == "float" else None
        if kind:
            self._facts.add_value(self._rows[-1], self._columns[-1], None)
        self._lacks_result = not kind and "table:formula" in attributes
        if self._lacks_result:
            check_area(len(self._rows), len(self._columns), 1)
            for column in self._columns:
                self._facts.uncalculated[column].update(self._rows)
        if kind == "percentage":
            self._display(PERCENTAGE)

    def _number_as_shown(self, text: str) -> None:
        if len(text) > 1 and text.startswith("0") and text.isdecimal():
            self._display("0" * len(text))

    def _display(self, display: str) -> None:
        check_area(len(self._rows), len(self._columns), 1)
        for column in self._columns:
            self._facts.displays[column].update(dict.fromkeys(self._rows, display))


def _following(before: range, repeats: str | None) -> range:
    return range(before.stop, before.stop + int(repeats or 1))
