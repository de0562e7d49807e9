"""Reads one record of slotgen's row format: an input row or a prediction."""

from collections.abc import Container, Iterable
from typing import Any, NotRequired, TypedDict

from pydantic import FiniteFloat, TypeAdapter

from slotgen.core.limits import check_utterance
from slotgen.core.rows import Row, Slot, Unplaced
from slotgen.data.columns import INTENT_NAMES, SLOT_NAMES, normalize_name
from slotgen.data.documents import Document, Name, Text
from slotgen.data.markup import find_markup
from slotgen.data.spans import build_slot, is_tag, realign_slots, row_from_tags, sort_slots
from slotgen.errors import InputError


class _Slot(TypedDict):
    name: Name
    start: int
    end: int
    value: NotRequired[Text | None]
    score: NotRequired[FiniteFloat | None]


class _Unplaced(TypedDict):
    name: Name
    value: Text


class _Labels(TypedDict, total=False):
    intent: Name | None
    slots: list[_Slot] | None


class _Record(_Labels):
    text: Text
    locale: NotRequired[Name | None]
    intent_score: NotRequired[FiniteFloat | None]
    unplaced: NotRequired[list[_Unplaced] | None]
    gold: NotRequired[_Labels | None]


_RECORD_ADAPTER = TypeAdapter(_Record)
_TOKENS_ADAPTER = TypeAdapter(list[Text])
_KEYS = _Record.__required_keys__ | _Record.__optional_keys__


def read_row_record(data: Any) -> Row:
    record = Document(data).validate(_RECORD_ADAPTER)
    text, locale, gold = record["text"], record.get("locale"), record.get("gold")
    check_utterance(text)
    if tag_key := _find_tag_key(data):
        record["slots"] = _read_tags(data, tag_key)
    check_label_keys(text, record, get_ignored_fields(data), "slots")
    return Row(
        text,
        record.get("intent"),
        _build_slots(text, record),
        locale,
        record.get("intent_score"),
        tuple(Unplaced(**item) for item in record.get("unplaced") or ()),
        None if gold is None else Row(text, gold.get("intent"), _build_slots(text, gold), locale),
        is_labeled=record.get("slots") is not None or record.get("intent") is not None,
    )


def get_ignored_fields(data: dict[str, Any]) -> dict[str, Any]:
    tag_keys = (tag_key, "tokens") if (tag_key := _find_tag_key(data)) else ()
    return {key: value for key, value in data.items() if key not in _KEYS and key not in tag_keys}


def check_label_keys(text: str, record: Container[str], ignored_keys: Iterable[str], slot_key: str) -> None:
    """Raise `InputError` if `record` lacks `intent` or `slot_key`, and an ignored key or `text` seems to contain it."""
    for key in ignored_keys:
        for expected_key, names in (("intent", INTENT_NAMES), (slot_key, SLOT_NAMES)):
            if expected_key not in record and normalize_name(key) in names:
                raise InputError(f"unknown key {key!r}; these labels must be under {expected_key!r}")
    if slot_key not in record and (markup := find_markup(text)):
        raise InputError(
            f"the text has the markup {markup!r:.80}, which is not parsed in JSON or a dict; "
            f"put the slots under {slot_key!r}, or add that key if the brackets are literal text"
        )


def _find_tag_key(data: dict[str, Any]) -> str | None:
    """Return the key of a tag sequence, in a record that has no `slots`."""
    if "slots" in data:
        return None
    for key, value in data.items():
        tags = value.split() if isinstance(value, str) else value
        is_candidate = normalize_name(key) in SLOT_NAMES and isinstance(tags, list) and tags
        if is_candidate and all(isinstance(tag, str) and is_tag(tag) for tag in tags):
            return key
    return None


def _read_tags(data: dict[str, Any], tag_key: str) -> list[_Slot]:
    values = (data.get("tokens") or data["text"], data[tag_key])
    tokens, tags = (
        Document(value.split() if isinstance(value, str) else value).validate(_TOKENS_ADAPTER) for value in values
    )
    if (row := realign_slots(row_from_tags(tokens, tags), data["text"])) is None:
        raise InputError(f"'tokens' must differ from 'text' only in whitespace; got {' '.join(tokens)!r:.200}")
    return [_Slot(name=slot.name, start=slot.start, end=slot.end) for slot in row.slots]


def _build_slots(text: str, labels: _Labels) -> tuple[Slot, ...]:
    return sort_slots([build_slot(text, **slot) for slot in labels.get("slots") or ()])
