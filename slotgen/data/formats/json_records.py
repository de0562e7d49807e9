"""JSON and JSON Lines files: slotgen rows, MASSIVE records or a Snips dataset."""

import re
from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any

from slotgen.core.rows import Row
from slotgen.data.columns import check_ignored_columns
from slotgen.data.data_file import DataFile
from slotgen.data.documents import to_builtin_types
from slotgen.data.formats.massive_jsonl import MASSIVE_KEYS, read_massive_record
from slotgen.data.formats.rows_jsonl import get_ignored_fields, read_row_record
from slotgen.data.formats.snips_json import is_snips, read_snips
from slotgen.data.json_document import load_json, parse_json
from slotgen.data.text import enumerate_lines
from slotgen.errors import InputError

_JSON_START = re.compile(r'\s*+(?:\[\s*+)?\{\s*+"')
# Matches content after a complete first-line object, or a second object that is invalid in a single document.
_JSON_LINES_START = re.compile(r"\s*+\{.*(?:\}[ \t]*+\n\s*+\S|[^\s\[,:][ \t]*+\n\s*+\{)")


def looks_like_json(text: str) -> bool:
    return _JSON_START.match(text) is not None


def read_json(text: str, path: Path) -> DataFile:
    if _JSON_LINES_START.match(text):
        lines = [(line_number, line) for line_number, line in enumerate_lines(text) if line.strip()]
        return _read_entries(lines, "JSON rows", parse_json)
    if is_snips((document := load_json(text)).data):
        return DataFile("Snips JSON", read_snips(document))
    if isinstance(document.data, list):
        entries = [(document.get_line((index,)), record) for index, record in enumerate(document.data)]
    else:
        entries = [(document.get_line(()), document.data)]
    return _read_entries(entries, "JSON rows", lambda record: record)


def read_records(records: Iterable[Any], format_name: str) -> DataFile:
    """Read in-memory dicts like the lines of a JSON Lines file. A row's `line` is its position, from 1."""
    return _read_entries(enumerate(records, 1), format_name, to_builtin_types)


def _read_entries(
    entries: Iterable[tuple[int | None, Any]], format_name: str, to_record: Callable[[Any], Any]
) -> DataFile:
    rows, ignored_fields = [], []
    for line, entry in entries:
        try:
            record = to_record(entry)
            row, fields = _read_record(record)
        except InputError as error:
            raise InputError(error.cause, line=line) from None
        rows.append(replace(row, line=line))
        ignored_fields.append(fields)
        if "utt" in record:
            format_name = "MASSIVE"
    return DataFile(format_name, rows, check_ignored_columns(rows, ignored_fields))


def _read_record(record: Any) -> tuple[Row, dict[str, Any]]:
    """Return the row and the fields that were not read."""
    if isinstance(record, dict) and "utt" in record:
        return read_massive_record(record), {key: value for key, value in record.items() if key not in MASSIVE_KEYS}
    return read_row_record(record), get_ignored_fields(record)
