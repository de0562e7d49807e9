"""Validates `Row` objects that were constructed in Python."""

from dataclasses import replace

from slotgen.core.rows import Row, Slot, Unplaced
from slotgen.data.formats.rows_jsonl import read_row_record
from slotgen.errors import InputError


def validate_row(row: Row) -> Row:
    """Return `row` with its slots trimmed and sorted, as a file reader would. Raise `InputError` if it is invalid."""
    check_items("slots", row.slots, Slot)
    check_items("unplaced", row.unplaced, Unplaced)
    if row.gold is not None:
        if not isinstance(row.gold, Row):
            raise InputError(f"gold must be a Row or None; got {row.gold!r:.80}")
        check_items("gold.slots", row.gold.slots, Slot)
    if row.slots and not row.is_labeled:
        raise InputError("the row has slots and is_labeled=False; remove one of them")
    # A labeled row always has the `slots` key, so brackets in its text are literal.
    return replace(read_row_record(replace(row, is_labeled=True).to_dict()), is_labeled=row.is_labeled)


def check_items(field_name: str, items: object, item_type: type) -> None:
    """Raise `InputError` unless `items` is a tuple or list of `item_type` instances."""
    if not isinstance(items, tuple | list) or not all(isinstance(item, item_type) for item in items):
        raise InputError(f"{field_name} must be a tuple of {item_type.__name__} objects; got {items!r:.80}")
