"""Rasa's YAML training data. Synonyms, regexes and lookup tables contain no utterances and are skipped."""

import logging
import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, TypeAdapter

from slotgen.data.columns import check_ignored_columns
from slotgen.data.data_file import DataFile
from slotgen.data.documents import Document, Name, Text
from slotgen.data.json_document import parse_json
from slotgen.data.markup import check_markup_name, find_markup
from slotgen.data.spans import Segment, build_row
from slotgen.data.yaml_document import load_yaml
from slotgen.errors import InputError

logger = logging.getLogger(__name__)

_ENTITY = re.compile(
    r"""\[ (?P<value>[^\[\]]*+) \]
        (?: \( (?P<name>[^:()\[\]]*+) (?::[^)\[]*+)? \)  # (city) or (city:synonym)
          | (?P<json> \{[^{}]*+\} | \[ (?:\s*+\{[^{}]*+\}\s*+,?)++ \s*+\] ) )  # {...} or [{...}, {...}]""",
    re.VERBOSE,
)
# Rasa reads other brackets as literal text; these patterns indicate a mistyped annotation.
_MALFORMED_ENTITY = re.compile(r"\](?:[({]|\[\s*\{)|\[\w[^\[\]]*+(?!\])")
_UNICODE_ESCAPE = re.compile(r"\\\\|(?:\\u[0-9a-fA-F]{4}|\\U00(?:0[0-9a-fA-F]|10)[0-9a-fA-F]{4})+")


class _Entity(BaseModel):
    entity: Name
    role: Text | None = None


class _Example(BaseModel):
    text: Text


def _normalize_examples(examples: Any) -> Any:
    """Convert a block scalar or a list to a list of `{"text": ...}` mappings."""
    items = examples if isinstance(examples, list) else [] if examples is None else [examples]
    return [{"text": item} if isinstance(item, str) else item for item in items]


class _Item(BaseModel):
    intent: Name | None = None
    examples: Annotated[list[_Example], BeforeValidator(_normalize_examples)] = []


class _File(BaseModel):
    nlu: list[_Item]


_FILE_ADAPTER = TypeAdapter(_File)
_ENTITIES_ADAPTER = TypeAdapter(list[_Entity])


def looks_like_rasa(text: str) -> bool:
    return re.search(r"^nlu:", text, re.MULTILINE) is not None


def read_rasa(text: str, path: Path) -> DataFile:
    document, source_lines = load_yaml(text), text.split("\n")
    if not isinstance(document.data, dict) or "nlu" not in document.data:
        raise InputError("a YAML data file must be in Rasa's format, but this one has no 'nlu' key", line=1)
    rows, ignored_fields = [], []
    # Rasa decodes \u escapes only in a file that is entirely ASCII.
    decode = _decode_escapes if text.isascii() else str
    for index, item in enumerate(document.validate(_FILE_ADAPTER).nlu):
        if item.intent is None:
            if not document.data["nlu"][index].keys() & {"synonym", "regex", "lookup"}:
                line = document.get_line(("nlu", index))
                raise InputError("expected an intent, synonym, regex or lookup with its name", line=line)
            continue
        for key, value in document.data["nlu"][index].items():
            if (
                key not in ("intent", "examples", "metadata")
                and (not item.examples or key.startswith("example"))
                and value
            ):
                cause = f"unknown key {key!r}; an intent's utterances must be under 'examples'"
                raise InputError(cause, line=document.get_line(("nlu", index, key)))
        if not item.examples:
            logger.warning("%s:%s: intent %r has no examples", path, document.get_line(("nlu", index)), item.intent)
            continue
        for line, annotated_text, fields in _iterate_examples(document, index, item, source_lines):
            try:
                row = build_row(_parse_segments(decode(annotated_text).strip(), f"{path}:{line}"), decode(item.intent))
            except InputError as error:
                raise InputError(error.cause, line=line) from None
            rows.append(replace(row, line=line))
            ignored_fields.append({key: value for key, value in fields.items() if key not in ("text", "metadata")})
    return DataFile("Rasa YAML", rows, check_ignored_columns(rows, ignored_fields))


def _decode_escapes(text: str) -> str:
    def decode_match(match: re.Match[str]) -> str:
        try:
            return match[0].encode().decode("raw_unicode_escape").encode("utf-16", "surrogatepass").decode("utf-16")
        except UnicodeDecodeError:
            raise InputError(f"the escape {match[0]:.80} has an unpaired surrogate") from None

    return _UNICODE_ESCAPE.sub(decode_match, text)


def _iterate_examples(
    document: Document, index: int, item: _Item, source_lines: list[str]
) -> Iterator[tuple[int, str, dict[str, Any]]]:
    """Yield the line, the text and the YAML fields of each example."""
    key_path = ("nlu", index, "examples")
    block, key_line = document.data["nlu"][index]["examples"], document.get_line(key_path) or 1
    if not isinstance(block, str):
        for example_index, example in enumerate(item.examples):
            document.check_not_truncated(*key_path, example_index)
            document.check_not_truncated(*key_path, example_index, "text")
            fields = block[example_index] if isinstance(block, list) else block
            line = document.get_line((*key_path, example_index)) or key_line
            yield line, example.text, fields if isinstance(fields, dict) else {}
        return
    if re.search(r"examples:\s*>", source_lines[key_line - 1]):
        raise InputError("'examples: >' joins its lines into one; write 'examples: |'", line=key_line)
    for line, entry in enumerate(map(str.strip, block.split("\n")), key_line + 1):
        if entry.startswith("-") and entry[1:]:
            yield line, entry[1:], {}
        elif entry and not entry.startswith(("#", "-")):
            raise InputError("an example starts with '- '", line=line)


def _parse_segments(annotated_text: str, location: str) -> Iterator[Segment]:
    offset = 0
    for match in _ENTITY.finditer(annotated_text):
        yield _parse_literal(annotated_text[offset : match.start()])
        check_markup_name(match["name"] or "")
        yield match["value"], _parse_slot_name(match["json"], location) if match["json"] else match["name"]
        offset = match.end()
    yield _parse_literal(annotated_text[offset:])


def _parse_literal(text: str) -> Segment:
    if _MALFORMED_ENTITY.search(text):
        raise InputError(f"an entity is not closed in {text!r:.200}; write [value](entity)")
    if markup := find_markup(text):
        raise InputError(f"{markup!r:.80} looks like an entity, but Rasa reads it as text; write [value](entity)")
    return text, None


def _parse_slot_name(annotation: str, location: str) -> str:
    data = parse_json(annotation)
    entities = Document(data if isinstance(data, list) else [data]).validate(_ENTITIES_ADAPTER)
    names = (".".join(filter(None, [item.entity, (item.role or "").strip()])) for item in entities)
    name, *ignored_names = dict.fromkeys(names)
    if ignored_names:
        logger.warning("%s: a value can have only one slot; using %s, not %s", location, name, ", ".join(ignored_names))
    return name
