"""Rejects intents and slot names that differ only in spelling."""

import unicodedata
from collections.abc import Iterable

import regex

from slotgen.core.rows import Row
from slotgen.errors import InputError

_INVISIBLE = regex.compile(r"[\p{Default_Ignorable_Code_Point}\p{Cc}]")
_SEPARATOR = regex.compile(r"[\s_-]+")


def check_label_spellings(rows: Iterable[Row]) -> None:
    """Raise `InputError` if two intents, or two slot names, are equal after `_normalize_label`."""
    seen: set[tuple[str, str]] = set()
    first_uses: dict[tuple[str, str], tuple[str, Row]] = {}
    for row in rows:
        for kind, name in [("intent", row.intent), *(("slot", slot.name) for slot in row.slots)]:
            if name is None or (kind, name) in seen:
                continue
            seen.add((kind, name))
            first_name, first_row = first_uses.setdefault((kind, _normalize_label(name)), (name, row))
            if name != first_name:
                location = ":".join(str(part) for part in (first_row.file, first_row.line) if part is not None)
                # ascii() escapes the characters that differ invisibly.
                quote = repr if name.casefold() == first_name.casefold() else ascii
                raise InputError(
                    f"{kind} {quote(name)} differs from {quote(first_name)} ({location or 'an earlier row'}) "
                    "only in case, word separators, invisible characters or Unicode form; use one spelling",
                    row.file,
                    row.line,
                )


def check_gold_label_spellings(rows: Iterable[Row]) -> None:
    """Like `check_label_spellings`, but skip predictions, which are scored with any spelling."""
    check_label_spellings(row for row in rows if not _is_prediction(row))


def _is_prediction(row: Row) -> bool:
    return row.gold is not None or row.intent_score is not None or any(slot.score is not None for slot in row.slots)


def _normalize_label(name: str) -> str:
    return _SEPARATOR.sub(" ", _INVISIBLE.sub("", " ".join(unicodedata.normalize("NFKC", name).split()))).casefold()
