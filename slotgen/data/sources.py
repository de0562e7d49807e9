"""Reads rows from files or from in-memory data, with the same validation."""

import os
import re
import sys
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from slotgen.core.rows import Row
from slotgen.data.data_file import DataFile
from slotgen.data.files import read_data_file
from slotgen.data.formats.json_records import read_records
from slotgen.data.formats.row_objects import validate_row
from slotgen.data.hub_datasets import read_dataset
from slotgen.data.label_spellings import check_gold_label_spellings
from slotgen.errors import InputError, error_location

if TYPE_CHECKING:
    from datasets import Dataset
    from pandas import DataFrame

type PathArgument = str | os.PathLike[str]
type DataSource = (
    PathArgument | Sequence[PathArgument] | Iterable[Row] | Iterable[Mapping[str, Any]] | Dataset | DataFrame
)

_EXPECTED_TYPES = (
    "expected a path, a list of paths, Row objects, row dicts such as [{'text': ...}], "
    "a datasets.Dataset or a pandas DataFrame"
)
# A string with a file suffix, or with a directory separator and no whitespace.
_PATH_PATTERN = re.compile(r".*\.\w{1,6}|(?=.*[/\\])\S+")


def read_data(data: DataSource, encoding: str | None = None, name: str = "data") -> list[DataFile]:
    """Read and validate the rows in `data`.

    Args:
        data: A path, a list of paths, `Row` objects, row dicts, a `datasets.Dataset` or a pandas `DataFrame`.
        encoding: The encoding of the files; None detects it.
        name: The `file` of in-memory rows, whose `line` is their position, from 1.

    Returns:
        One `DataFile` for each path, or a single one for in-memory data.

    Raises:
        InputError: If `data` has another type or no rows, or if a row is invalid.
    """
    with error_location(name):
        if paths := list_paths(data):
            _check_not_utterances(data)
            data_files = [read_data_file(path, encoding) for path in paths]
        else:
            data_file = _read_in_memory(data, name)
            if not data_file.rows:
                raise InputError(f"there are no rows; {_EXPECTED_TYPES}")
            data_files = [replace(data_file, rows=[replace(row, file=name) for row in data_file.rows], path=name)]
    check_gold_label_spellings(row for data_file in data_files for row in data_file.rows)
    return data_files


def list_paths(data: DataSource | None) -> list[Path]:
    """Return the paths in `data`, or an empty list for in-memory data. An iterator is not consumed."""
    items: Any = [data] if _is_path(data) else data
    return list(map(Path, items)) if isinstance(items, Sequence) and all(map(_is_path, items)) else []


def _is_path(value: object) -> bool:
    return isinstance(value, str | os.PathLike)


def _check_not_utterances(paths: Any) -> None:
    """Raise `InputError` for a string in `paths` that neither exists nor has the form of a path."""
    for path in [paths] if _is_path(paths) else paths:
        if isinstance(path, str) and not (path and Path(path).exists()) and not _PATH_PATTERN.fullmatch(path):
            raise InputError(f"{path!r:.80} cannot be read: no such file or directory; {_EXPECTED_TYPES}")


def _read_in_memory(data: Any, name: str) -> DataFile:
    if _is_instance(data, "datasets", "Dataset"):
        return read_dataset(data, name)
    if _is_instance(data, "datasets", "DatasetDict"):
        raise InputError(f"expected one split, such as dataset['train']; got a DatasetDict of {', '.join(data)}")
    if _is_instance(data, "pandas", "DataFrame"):
        if data.columns.has_duplicates:
            raise InputError(f"duplicate column {data.columns[data.columns.duplicated()][0]!r}")
        # pandas stores a missing value as NaN, NA or NaT.
        return read_records(data.astype(object).where(data.notna(), None).to_dict("records"), "DataFrame")
    if isinstance(data, Mapping | bytes) or not isinstance(data, Iterable):
        raise InputError(f"{_EXPECTED_TYPES}; got a single {type(data).__name__}")
    items = list(data)
    if all(isinstance(item, Mapping) for item in items):
        return read_records(items, "row dicts")
    if all(isinstance(item, Row) for item in items):
        rows = []
        for position, row in enumerate(items, 1):
            with error_location(name, position):
                rows.append(replace(validate_row(row), line=position))
        return DataFile("Row objects", rows)
    # This also rejects an iterator of paths, which `list_paths` could not report.
    item_types = " and ".join(dict.fromkeys(type(item).__name__ for item in items))
    raise InputError(f"{_EXPECTED_TYPES}; got a {type(data).__name__} of {item_types}")


def _is_instance(value: object, module_name: str, class_name: str) -> bool:
    """Like `isinstance`, without importing the module: it is already loaded if an instance exists."""
    return isinstance(value, getattr(sys.modules.get(module_name), class_name, ()))
