"""What a person can decide about reading a table."""

from dataclasses import dataclass

from kmeans_gui.text import InputError

SPACES = " "  # as a separator: any run of spaces
NO_SEPARATOR = ""  # each line is one cell
NO_HEADER = 0
ALL_SHEETS = "*"  # which no sheet can be called
NO_COLUMN = ""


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


AUTOMATIC = ReadOptions()


class Ambiguous(InputError):
    """The file can be read in more than one way. The field `option` names the one of `ReadOptions` that settles it."""

    @property
    def option(self) -> str:
        return str(self.text.fields["option"])
