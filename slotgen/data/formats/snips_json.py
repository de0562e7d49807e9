"""Snips JSON: a Snips NLU dataset, or a file of the 2017 benchmark with intents as top-level keys."""

import re
from dataclasses import replace

from pydantic import BaseModel, ConfigDict, TypeAdapter

from slotgen.core.rows import Row
from slotgen.data.documents import Document, KeyPath, Name, Text
from slotgen.data.spans import Segment, build_row
from slotgen.errors import InputError


class _Chunk(BaseModel):
    model_config = ConfigDict(extra="allow")

    text: Text
    slot_name: Name | None = None
    entity: Name | None = None


class _Utterance(BaseModel):
    data: list[_Chunk]


class _Intent(BaseModel):
    utterances: list[_Utterance]


class _Dataset(BaseModel):
    intents: dict[Name, _Intent]
    language: Name | None = None


_SLOT_KEY = re.compile("slot|entit|label|tag|alias|name|type", re.IGNORECASE)
_DATASET_ADAPTER = TypeAdapter(_Dataset)
_BENCHMARK_ADAPTER = TypeAdapter(dict[Name, list[_Utterance]])


def is_snips(data: object) -> bool:
    return isinstance(data, dict) and ("intents" in data or all(isinstance(value, list) for value in data.values()))


def read_snips(document: Document) -> list[Row]:
    groups: list[tuple[str, KeyPath, list[_Utterance]]]
    if "intents" in document.data:
        dataset = document.validate(_DATASET_ADAPTER)
        groups = [(name, ("intents", name, "utterances"), entry.utterances) for name, entry in dataset.intents.items()]
        locale = dataset.language
    else:
        groups = [(name, (name,), utterances) for name, utterances in document.validate(_BENCHMARK_ADAPTER).items()]
        locale = None
    rows = []
    for intent, key_path, utterances in groups:
        for index, utterance in enumerate(utterances):
            with document.locate_errors(*key_path, index):
                row = build_row(map(_read_chunk, utterance.data), intent, locale)
            rows.append(replace(row, line=document.get_line((*key_path, index))))
    return rows


def _read_chunk(chunk: _Chunk) -> Segment:
    for key, value in (chunk.model_extra or {}).items():
        if isinstance(value, str) and value and not chunk.slot_name and _SLOT_KEY.search(key):
            raise InputError(f"unknown key {key!r}; a chunk's slot must be under 'slot_name'")
    return chunk.text, chunk.slot_name or chunk.entity
