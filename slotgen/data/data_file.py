"""The rows of one data file or dataset split, with a one-line summary."""

import logging
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from slotgen.core.rows import Row

logger = logging.getLogger(__name__)

_MAX_LISTED_NAMES = 5
_MAX_NAME_LENGTH = 40


@dataclass(frozen=True)
class DataFile:
    format: str
    rows: list[Row]
    ignored_columns: tuple[str, ...] = ()
    title_row_count: int = 0
    path: str = ""

    def describe(self) -> str:
        """Return one line with the format, row count, intents, slot names and ignored columns."""
        intents = dict.fromkeys(row.intent for row in self.rows if row.intent)
        slot_names = dict.fromkeys(slot.name for row in self.rows for slot in row.slots)
        unlabeled_count = sum(not row.is_labeled for row in self.rows)
        parts = [
            self.format,
            _format_count(len(self.rows), "row") + (f" ({unlabeled_count:,} unlabeled)" if unlabeled_count else ""),
            _format_names(intents, "intent"),
            _format_names(slot_names, "slot"),
            _format_names(self.ignored_columns, "ignored column"),
        ]
        if self.title_row_count:
            parts.append(_format_count(self.title_row_count, "ignored title row"))
        return f"{self.path if self.path.isprintable() else repr(self.path)}: {', '.join(parts)}"


def collect_rows(data_files: Sequence[DataFile]) -> list[Row]:
    """Log a summary of each file, and return all their rows."""
    for data_file in data_files:
        logger.info("%s", data_file.describe())
    return [*data_file.rows for data_file in data_files]


def _format_count(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def _format_names(names: Collection[str], noun: str) -> str:
    # repr() escapes control characters and line separators.
    quoted_names = [repr(name if len(name) <= _MAX_NAME_LENGTH else f"{name[:_MAX_NAME_LENGTH]}...") for name in names]
    if len(quoted_names) > _MAX_LISTED_NAMES:
        quoted_names[_MAX_LISTED_NAMES:] = ["..."]
    return _format_count(len(names), noun) + (f" ({', '.join(quoted_names)})" if quoted_names else "")
