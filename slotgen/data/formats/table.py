"""CSV and TSV: a header, and a text column with `[slot : value]` or `[value](slot)` markup, or a tag column."""

from dataclasses import replace
from pathlib import Path

from slotgen.core.rows import Row
from slotgen.data.columns import TEXT_NAMES, check_ignored_columns, normalize_name, select_intent_column
from slotgen.data.data_file import DataFile
from slotgen.data.formats.table_header import Header, Record, find_header, get_cell, split_table
from slotgen.data.markup import find_markup, read_markup
from slotgen.data.spans import is_tag, realign_slots, row_from_tags
from slotgen.errors import InputError, error_location


def looks_like_table(text: str) -> bool:
    header = find_header(text)
    return header is not None and len(header.columns) > 1


def read_table(text: str, path: Path) -> DataFile:
    if (header := find_header(text)) is None:
        raise InputError(f"no header names a text column; name it one of: {', '.join(TEXT_NAMES)}", line=1)
    names = list(map(normalize_name, header.cells))
    for index in header.columns.values():
        if names.count(names[index]) > 1:
            raise InputError(f"two columns are named {names[index]!r}", line=header.line)
    titles, body = split_table(text, header)
    if titles and path.suffix.lower() not in (".csv", ".tsv") and ", " in text.split("\n")[header.line - 1]:
        cause = f"line {header.line} may be a table header or an utterance; use the suffix .csv or .jsonl"
        raise InputError(cause, line=titles[0][0])
    columns, rows = _select_columns(header, body), []
    for line, cells in body:
        with error_location(path, line):
            rows.append(replace(_read_row(cells, header, columns), line=line))
    # An unnamed or repeated column is identified by its position.
    ignored_names = {
        index: name if name and header.cells.count(name) == 1 else f"{name} #{index + 1}".strip()
        for index, name in enumerate(header.cells)
        if index not in columns.values()
    }
    has_slots = any(row.slots for row in rows)
    index = header.columns.get("slots", -1)
    if index in ignored_names and not has_slots and any(get_cell(cells, index) for _, cells in body):
        cause = f"the {names[index]} column is not read; mark values in the text as [value](slot), or use BIO tags"
        raise InputError(cause, line=header.line)
    ignored_cells = [{name: get_cell(cells, index) for index, name in ignored_names.items()} for _, cells in body]
    ignored_columns = check_ignored_columns(rows, ignored_cells)
    if not (has_slots or "slots" in columns or any(row.intent for row in rows)):
        rows = [replace(row, is_labeled=False) for row in rows]
    return DataFile("TSV" if header.delimiter == "\t" else "CSV", rows, ignored_columns, len(titles))


def _select_columns(header: Header, body: list[Record]) -> dict[str, int]:
    """Return the index of each column to read, by role. The intent and tag columns depend on their values."""
    columns = dict(header.columns)
    values = [[get_cell(cells, index) for _, cells in body] for index in range(len(header.cells))]
    if name := select_intent_column(dict(zip(header.cells, values, strict=True))):
        columns["intent"] = header.cells.index(name)
    if (index := columns.pop("slots", None)) is not None and "annotated" not in columns:
        tagged_count = sum(_is_tag_sequence(value) for value in values[index])
        if 2 * tagged_count > len(body) and not any(map(find_markup, values[columns["text"]])):
            columns["slots"] = index
    return columns


def _read_row(cells: list[str], header: Header, columns: dict[str, int]) -> Row:
    if any(cells[len(header.cells) :]):
        raise InputError(
            f"{len(cells)} cells, but the header has {len(header.cells)}; "
            f"put double quotes around text that contains {header.delimiter!r}"
        )
    if len(cells) <= columns.get("intent", 0):
        raise InputError(f"the row ends before the intent column; separate cells with {header.delimiter!r}")
    cells_by_role = {role: cell for role, index in columns.items() if (cell := get_cell(cells, index))}
    if not (annotated_text := cells_by_role.get("annotated") or cells_by_role.get("text")):
        raise InputError("the row has no text")
    text, intent, locale = (
        cells_by_role.get("text", annotated_text),
        cells_by_role.get("intent"),
        cells_by_role.get("locale"),
    )
    if intent and " " in intent and _is_tag_sequence(intent):
        raise InputError("the intent column contains tags; rename it to 'tags'")
    if intent and (markup := find_markup(intent)):
        raise InputError(f"the intent column contains the markup {markup!r:.80}; move it to the text column")
    if "slots" in columns:
        row = row_from_tags(text.split(), cells_by_role.get("slots", "").split(), intent, locale)
    else:
        row = read_markup(annotated_text, intent, locale)
        if text != annotated_text and not row.slots and (markup := find_markup(text)):
            raise InputError(
                f"the text has the markup {markup!r:.80}, but the annotated column has none; move it there"
            )
    return realign_slots(row, text) or row


def _is_tag_sequence(cell: str) -> bool:
    return bool(cell) and all(map(is_tag, cell.split()))
