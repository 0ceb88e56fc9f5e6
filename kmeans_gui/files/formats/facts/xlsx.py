"""The facts about a sheet of an xlsx file."""

from collections import defaultdict
from functools import cache
from string import digits
from xml.parsers import expat

from kmeans_gui.files.formats.facts.package import Package
from kmeans_gui.files.formats.facts.sheet import BUILT_IN_FORMATS, FULL_MARKS_OF, SheetFacts, display_of

_STYLES = "xl/styles.xml"
_PROPERTIES = "docProps/custom.xml"
_TRUE = ("1", "true")


def xlsx_facts(package: Package, name: str) -> SheetFacts:
    workbook = package.tree("xl/workbook.xml")
    sheet = {each.get("name"): each for each in workbook.iterfind(".//{*}sheet")}[name]
    link = {key.rpartition("}")[2]: value for key, value in sheet.items()}["id"]
    scan = _Scan(_displays(package))
    package.parse(package.linked("workbook.xml", link), scan.parser)
    # Programs that write formulas without working them out save zeros, and ask the spreadsheet to calculate.
    if any(each.get("fullCalcOnLoad") in _TRUE for each in workbook.iterfind("{*}calcPr")):
        for column in scan.zeros.keys() - scan.calculated:
            scan.facts.uncalculated[column] |= scan.zeros[column]
    if _PROPERTIES in package:
        named = {each.get("name", ""): "".join(each.itertext()) for each in package.tree(_PROPERTIES)}
        ours = (name for name in named if name.startswith(FULL_MARKS_OF))
        scan.facts.full_marks = {name.removeprefix(FULL_MARKS_OF): named[name] for name in ours}
    return scan.facts


def _displays(package: Package) -> dict[str, str]:
    """By the style's number."""
    if _STYLES not in package:
        return {}
    styles = package.tree(_STYLES)
    codes = {str(number): code for number, code in BUILT_IN_FORMATS.items()}
    codes |= {each.get("numFmtId", ""): each.get("formatCode", "") for each in styles.iterfind("{*}numFmts/*")}
    formats = (codes.get(each.get("numFmtId", ""), "") for each in styles.iterfind("{*}cellXfs/*"))
    return {str(index): display_of(code) for index, code in enumerate(formats)}


class _Scan:
    def __init__(self, displays: dict[str, str]) -> None:
        self.facts = SheetFacts()
        self.zeros: dict[int, set[int]] = defaultdict(set)  # by column, the rows of formulas whose result is 0
        self.calculated: set[int] = set()  # the columns with any other result
        self.parser = expat.ParserCreate()
        self.parser.StartElementHandler = self._start
        self._displays = displays
        self._row = self._column = -1
        self._cell: dict[str, str] = {}
        self._result = ""

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        if ":" in tag:
            tag = tag.partition(":")[2]
        if tag == "c":
            self._cell = attributes
            if place := attributes.get("r"):
                letters = place.rstrip(digits)
                self._row, self._column = int(place[len(letters) :]) - 1, _column_index(letters)
            else:
                self._column += 1
        elif tag == "v" or tag == "is":
            self.facts.add_value(self._row, self._column, self._displays.get(self._cell.get("s", "0")))
            if self.parser.EndElementHandler:
                self.parser.CharacterDataHandler = self._add_to_result
        elif tag == "row":
            self._row, self._column = int(attributes.get("r", self._row + 2)) - 1, -1
            if attributes.get("hidden") in _TRUE:
                self.facts.hidden_rows.add(self._row)
        elif tag == "f" and self._cell:
            self._result = ""
            self.parser.EndElementHandler = self._end_in_formula  # only here, as it slows the scan
        elif tag == "col" and attributes.get("hidden") in _TRUE:
            self.facts.hide_columns(int(attributes["min"]) - 1, int(attributes["max"]) - 1)
        elif tag == "extLst":  # its formulas are not cells'
            self._cell = {}

    def _add_to_result(self, text: str) -> None:
        self._result += text

    def _end_in_formula(self, tag: str) -> None:
        if tag.rpartition(":")[2] != "c":
            return
        self.parser.EndElementHandler = self.parser.CharacterDataHandler = None
        result = self._result.strip()
        if result == "0":
            self.zeros[self._column].add(self._row)
        elif result or self._cell.get("t") == "str":
            self.calculated.add(self._column)
        else:
            self.facts.uncalculated[self._column].add(self._row)


@cache
def _column_index(letters: str) -> int:
    index = 0
    for letter in letters.upper():
        index = 26 * index + ord(letter) - ord("A") + 1
    return index - 1
