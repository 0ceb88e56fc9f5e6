"""What a person can decide about reading a table."""

from dataclasses import asdict, dataclass

from kmeans_gui.text import InputError

SPACES = " "  # as a separator: any run of spaces
NO_SEPARATOR = ""  # each line is one cell
NO_HEADER = 0
ALL_SHEETS = "*"  # which no sheet can be called
NO_COLUMN = ""

_SPELT: dict[tuple[str, object], str] = {
    ("separator", SPACES): "space",
    ("separator", NO_SEPARATOR): "none",
    ("separator", "\t"): "tab",
    ("header_row", NO_HEADER): "none",
    ("sheet", ALL_SHEETS): "all",
}


@dataclass(frozen=True)
class ReadOptions:
    """None leaves a choice to the reader."""

    encoding: str | None = None
    separator: str | None = None
    decimal: str | None = None  # for the columns whose cells don't show it
    sheet: str | None = None  # its name, its number from 1, or `ALL_SHEETS`
    header_row: int | None = None  # the sheet's row, from 1
    columns: tuple[str, ...] | None = None  # the features
    name_column: str | None = None
    known_column: str | None = None
    keep_rows: tuple[int, ...] | None = None  # the sheet's rows, from 1, that would be set aside and must not be

    def as_words(self) -> list[str]:
        """As options of the command line."""
        words = []
        for name, value in asdict(self).items():
            if value not in (None, ()):
                text = ",".join(map(str, value)) if isinstance(value, tuple) else str(value)
                words += ["--" + name.replace("_", "-"), _SPELT.get((name, value), text)]
        return words


AUTOMATIC = ReadOptions()


class Ambiguous(InputError):
    """The file can be read in more than one way. The field `option` names the one of `ReadOptions` that settles it."""

    @property
    def option(self) -> str:
        return str(self.text.fields["option"])
