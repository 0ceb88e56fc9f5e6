"""The cells of Parquet files."""

from pathlib import Path

import polars as pl

from kmeans_gui.files.formats.declared import Variable, declared_grid, spelt
from kmeans_gui.files.formats.grid import Declared, Grid
from kmeans_gui.files.limits import check_cells
from kmeans_gui.files.options import ReadOptions
from kmeans_gui.text import InputError

_PANDAS_INDEX = "__index_level_0__"


def parquet_grid(path: Path, options: ReadOptions) -> Grid:
    try:
        file = pl.scan_parquet(path, glob=False, hive_partitioning=False)
        check_cells(file.select(pl.len()).collect().item(), len(file.collect_schema()))
        columns = file.collect().get_columns()
    except (pl.exceptions.PolarsError, pl.exceptions.PanicException) as error:
        raise InputError("It is damaged or cut short. Save or download it again.") from error
    columns.sort(key=lambda values: values.name != _PANDAS_INDEX)  # first and nameless, as pandas puts it in a CSV file
    variables = [Variable(each.name.replace(_PANDAS_INDEX, ""), spelt(each), _declared(each)) for each in columns]
    return declared_grid(variables, options)


def _declared(values: pl.Series) -> Declared:
    if values.dtype in (pl.Categorical, pl.Enum):
        return Declared("category")
    return Declared("number" if values.dtype.is_numeric() else "text")
