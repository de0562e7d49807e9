"""Reads one record of MASSIVE's JSON Lines format."""

import re
from itertools import batched
from typing import Any, NotRequired, TypedDict

from pydantic import TypeAdapter

from slotgen.core.limits import check_utterance
from slotgen.core.rows import Row
from slotgen.data.documents import Document, Name, Text
from slotgen.data.formats.rows_jsonl import check_label_keys
from slotgen.data.spans import Segment, build_row, realign_slots
from slotgen.errors import InputError

_ANNOTATION = re.compile(r"\[([^\[\]:]+) : ([^\[\]]*)\]")


class _Record(TypedDict):
    utt: Text
    annot_utt: NotRequired[Text]
    intent: NotRequired[Name | None]
    locale: NotRequired[Name | None]


_RECORD_ADAPTER = TypeAdapter(_Record)
MASSIVE_KEYS = _Record.__required_keys__ | _Record.__optional_keys__


def read_massive_record(data: Any) -> Row:
    record = Document(data).validate(_RECORD_ADAPTER)
    text, intent, locale = record["utt"], record.get("intent"), record.get("locale")
    check_utterance(text)
    check_label_keys(text, record, (key for key in data if key not in MASSIVE_KEYS), "annot_utt")
    if "annot_utt" not in record:
        return Row(text, intent, locale=locale, is_labeled=intent is not None)
    leading_text, *groups = _ANNOTATION.split(record["annot_utt"])
    segments: list[Segment] = [(leading_text, None)]
    for name, value, following_text in batched(groups, 3, strict=True):
        segments += (value, name), (following_text, None)
    annotated_row = build_row(segments, intent, locale)
    # In Japanese and Chinese, annot_utt adds spaces that would leak the slot boundaries.
    if (row := realign_slots(annotated_row, text)) is None:
        raise InputError(f"annot_utt without its [slot : value] markup is {annotated_row.text!r}, but utt is {text!r}")
    return row
