"""Column names and checks shared by tables, JSON records and Hub datasets."""

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Any

from slotgen.core.rows import Row
from slotgen.core.schema import humanize_name
from slotgen.data.markup import find_markup
from slotgen.data.spans import find_tags
from slotgen.errors import InputError

# Normalized names, in order of precedence.
TEXT_NAMES = ("text", "utterance", "utt", "sentence", "query", "example", "phrase", "utterances", "examples")
_SPECIFIC_INTENT_NAMES = (
    "intent", "intent name", "intent label", "intent text", "intents", "label", "label text", "label name",
)  # fmt: skip
INTENT_NAMES = (*_SPECIFIC_INTENT_NAMES, "domain", "category", "class")
SLOT_NAMES = (
    "slot tags", "slot labels", "slots", "ner tags", "bio tags", "iob tags", "bio", "iob", "tags", "labels",
    "slot", "entities", "spans",
)  # fmt: skip

# Matched against a normalized name. These columns never contain labels.
_ANNOTATION_NAME = re.compile(
    r"(?:\w+ )?(?:id|uuid|index|no|number|line|notes?|comments?|remarks?|error|source|split|partition|status"
    r"|locale|language|lang|response|answer|reply|translation)"
)
# These may contain a slot value, but not an intent.
_METADATA_NAME = re.compile(
    r"(?:\w+ )?(?:user|username|author|speaker|sender|annotator|reviewer|by|channel|platform|device|country|file|url"
    r"|date|day|time|timestamp|version)"
)
_NUMBERED_TEXT_NAME = re.compile(rf"(?:{'|'.join(TEXT_NAMES)}) ?\d+")
_CLASS_NAME = re.compile(r"(?!.*\d{3})[^\W\d_][\w./+#-]*+(?: [\w&-]++){0,2}")
_SPANS = re.compile(
    r"""["'](?:start|begin|offset)\w{0,8}["']: ?\d++[,}]"""  # {"start": 3, ...
    r"""|["'](?:entity|slot)\w{0,8}["']: ?["']"""  # {"entity": "city", ...
    r"""|[\[(]\d++, ?\d++, ?["']"""  # [3, 7, "city"]
    r"|^\d++:\d++:[^\W\d]",  # 3:7:city
    re.IGNORECASE,
)
_MIN_MATCH_RATIO = 0.8

normalize_name = lru_cache(maxsize=1024)(humanize_name)


def select_intent_column(columns: Mapping[str, Sequence[Any]]) -> str | None:
    """Return the intent column of highest precedence, preferring class names to class indices."""
    candidates = [column for name in INTENT_NAMES for column in columns if normalize_name(column) == name]
    for column in candidates:
        values = (str(value) for value in columns[column] if value not in (None, ""))
        if normalize_name(column) in _SPECIFIC_INTENT_NAMES and not all(value.isdecimal() for value in values):
            return column
    return next((column for column in candidates if any(value not in (None, "") for value in columns[column])), None)


def check_ignored_columns(rows: Sequence[Row], ignored_cells: Sequence[Mapping[str, Any]]) -> tuple[str, ...]:
    """Return the names of the non-empty ignored columns. Raise `InputError` if one seems to contain labels or examples.

    `ignored_cells` has one mapping from column name to value for each row.
    """
    columns: dict[str, list[tuple[Row, Any]]] = {}
    for row, cells in zip(rows, ignored_cells, strict=True):
        for name, value in cells.items():
            if value not in (None, "", [], {}):
                columns.setdefault(name, []).append((row, value))
    has_intents = any(row.intent for row in rows)
    problems = {
        name: problem for name, cells in columns.items() if (problem := _diagnose_column(name, cells, has_intents))
    }
    if problems:
        row, cause = next(iter(problems.values()))
        names = [repr(name) for name, problem in problems.items() if problem[1] == cause]
        subject = f"column {names[0]} is" if len(names) == 1 else f"columns {', '.join(names)} are"
        raise InputError(f"{subject} not read, and the values look like {cause}, or delete the column", line=row.line)
    return tuple(columns)


def _diagnose_column(name: str, cells: list[tuple[Row, Any]], has_intents: bool) -> tuple[Row, str] | None:
    """Return the first row that would lose data, with the kind of data and the fix."""
    name, first_row = normalize_name(name), cells[0][0]
    if _ANNOTATION_NAME.fullmatch(name):
        return None
    if _NUMBERED_TEXT_NAME.fullmatch(name) and isinstance(cells[0][1], str):
        return first_row, "more utterances; put each utterance in a separate row"
    slot_fix = "mark values in the text as [value](slot) (in JSON or a dict, list them under 'slots')"
    for row, value in cells:
        if not row.slots and value != row.text and (notation := _detect_slot_notation(value)):
            return row, f"slot {notation}; {slot_fix}"
    strings = [(row, value) for row, value in cells if isinstance(value, str)]
    if name not in (*INTENT_NAMES, "scenario", "topic") and _meets_match_ratio(
        _is_unmarked_value(*cell) for cell in strings
    ):
        return first_row, f"slot values; {slot_fix}"
    if has_intents or _METADATA_NAME.fullmatch(name):
        return None
    if _meets_match_ratio(value != row.text and _CLASS_NAME.fullmatch(value) for row, value in strings):
        return first_row, "intents, which no other column provides; rename it to 'intent'"
    return None


def _detect_slot_notation(value: Any) -> str | None:
    text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, default=str)
    if _SPANS.search(text):
        return "spans"
    return "markup" if find_markup(text) else "tags" if find_tags(text) else None


def _is_unmarked_value(row: Row, value: str) -> bool:
    text, value = row.text.casefold(), value.casefold()
    if row.slots or len(value) >= len(text.rstrip(".?!")) or value not in text:
        return False
    # ASCII word boundaries only, because Chinese and Japanese have none.
    return re.search(rf"(?<!\w){re.escape(value)}(?!\w)", text, re.ASCII) is not None


def _meets_match_ratio(matches: Iterable[object]) -> bool:
    results = list(map(bool, matches))
    return sum(results) >= _MIN_MATCH_RATIO * len(results) > 0
