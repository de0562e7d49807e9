"""Splits a CSV or TSV file into records and locates its header."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice

from slotgen.data.columns import INTENT_NAMES, SLOT_NAMES, TEXT_NAMES, normalize_name
from slotgen.data.markup import find_markup
from slotgen.errors import InputError

# The first line of a record, and its cells.
type Record = tuple[int, list[str]]

_NAMES_BY_ROLE = {
    "annotated": ("annot utt", "annotated text", "annotated utterance", "annotated"),
    "text": TEXT_NAMES,
    "intent": INTENT_NAMES,
    "locale": ("locale", "language"),
    "slots": SLOT_NAMES,
}
_DELIMITERS = ",;\t|"
_NO_DELIMITER = "\x1f"
_HEADER_SEARCH_ROWS = 30
_IDENTIFIER = re.compile(r"[^\W\d][\w./+#-]*")
_HEADER_HINT = "start the file with a header such as 'text,intent'"


@dataclass(frozen=True)
class Header:
    line: int
    cells: list[str]
    delimiter: str
    columns: dict[str, int]  # Column index by role.


def find_header(text: str) -> Header | None:
    """Return the leading record with the most known column names, trying each delimiter."""
    candidates = []
    for delimiter in _DELIMITERS:
        follows_data = False
        with suppress(InputError):
            for line, cells in islice(_split_records(text, delimiter, strict=False), _HEADER_SEARCH_ROWS):
                columns = _find_columns(cells)
                # After data rows, a single known name is an utterance in a file without a header.
                if columns.keys() & {"annotated", "text"} and (len(columns) > 1 or not follows_data):
                    candidates.append(Header(line, cells, delimiter if len(cells) > 1 else _NO_DELIMITER, columns))
                follows_data |= sum(map(bool, cells)) > 1 or any("[" in cell for cell in cells)
    return max(candidates, key=lambda header: (len(header.columns), len(header.cells), -header.line), default=None)


def split_table(text: str, header: Header) -> tuple[list[Record], list[Record]]:
    """Return the title records above `header` and the data records below it."""
    lines = text.split("\n")
    title_text, body_text = "\n".join(lines[: header.line - 1]), "\n".join(lines[header.line - 1 :])
    try:
        records = list(_split_records(body_text, header.delimiter, header.line))
    except InputError:
        if header.delimiter != "\t":
            raise
        # Spreadsheets quote the cells of a TSV; most programs do not, so quotes are literal.
        records = list(_split_records(body_text, "\t", header.line, quoted=False))
    # Concatenated exports repeat the header; in a single column, that name may be an utterance.
    body = [(line, cells) for line, cells in records[1:] if cells != header.cells or len(cells) == 1]
    titles = list(_split_records(title_text, header.delimiter, strict=False))
    titles = [(line, cells) for line, cells in titles if not cells[0].startswith("sep=")]
    _check_header(header, body)
    _check_titles(header, titles, body)
    for line, cells in body:
        _check_line_breaks(header, lines, line, cells)
    return titles, body


def get_cell(cells: list[str], index: int) -> str:
    return cells[index] if index < len(cells) else ""


def _check_header(header: Header, body: list[Record]) -> None:
    """Reject a data row whose intent happens to be the name of a text column, such as `query`."""
    if header.columns.keys() != {"text"} or len(header.cells) == 1 or not body:
        return
    index = header.columns["text"]
    name, values = header.cells[index], [get_cell(cells, index) for _, cells in body]
    has_phrase = any(
        " " in cell and any(" " in get_cell(cells, column) for _, cells in body)
        for column, cell in enumerate(header.cells)
    )
    if has_phrase and (values.count(name) * 10 > len(values) or all(map(_IDENTIFIER.fullmatch, values))):
        cause = f"this looks like a data row with the intent {name!r}, not a header; {_HEADER_HINT}"
        raise InputError(cause, line=header.line)


def _check_titles(header: Header, titles: list[Record], body: list[Record]) -> None:
    """Reject records above the header that could be data rows."""
    data_lines = [line for line, cells in titles if any(map(find_markup, cells))]
    if len(header.cells) == 1:
        # In a single column, only a blank line distinguishes a title from an utterance.
        data_lines += [line for line, _ in titles if titles[-1][0] == header.line - 1]
    elif (index := header.columns.get("intent")) is not None:
        intents = {get_cell(cells, index) for _, cells in body}
        intent_cells = {line: get_cell(cells, index) for line, cells in titles if sum(map(bool, cells)) > 1}
        candidates = {
            line: name
            for line, name in intent_cells.items()
            if name and (name in intents or _IDENTIFIER.fullmatch(name))
        }
        data_lines += [
            line for line, name in candidates.items() if len(candidates) > 1 or name in intents or "_" in name
        ]
    if data_lines:
        raise InputError(
            f"this line would be discarded as a title, because line {header.line} looks like the header; "
            f"{_HEADER_HINT}",
            line=min(data_lines),
        )


def _check_line_breaks(header: Header, lines: list[str], line: int, cells: list[str]) -> None:
    """Reject a multi-line cell whose first and last lines are complete rows: stray quotes have merged them."""
    if not (break_count := sum(cell.count("\n") for cell in cells)) or len(header.cells) == 1:
        return
    # In prose, a space or, within a number, a digit follows a comma or semicolon.
    separator = re.compile("\t" if header.delimiter == "\t" else f"{re.escape(header.delimiter)}(?![ 0-9])")
    if all(len(separator.split(lines[line - 1 + offset])) >= len(header.cells) for offset in (0, break_count)):
        raise InputError(
            f"a double quote merges lines {line} to {line + break_count} into one cell, but they look like separate "
            'rows; put the cell in double quotes and write a literal " as ""',
            line=line,
        )


def _find_columns(cells: list[str]) -> dict[str, int]:
    names = list(map(normalize_name, cells))
    matches = {
        role: [names.index(name) for name in aliases if name in names] for role, aliases in _NAMES_BY_ROLE.items()
    }
    return {role: indices[0] for role, indices in matches.items() if indices}


def _split_records(
    text: str, delimiter: str, first_line: int = 1, *, strict: bool = True, quoted: bool = True
) -> Iterator[Record]:
    quote = '"' if quoted else None
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, quotechar=quote, skipinitialspace=True, strict=strict)
    line = first_line
    try:
        for record in reader:
            if any(cells := [cell.strip() for cell in record]):
                yield line, cells
            line = first_line + reader.line_num
    except csv.Error as error:
        cause = f'a cell is too long or incorrectly quoted ({error}); close each " and write a literal " as ""'
        raise InputError(cause, line=line) from None
