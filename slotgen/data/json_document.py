"""Reads JSON, rejecting duplicate keys and deep nesting."""

import json
import re
from functools import cache
from typing import Any

from slotgen.core.limits import MAX_NESTING
from slotgen.data.documents import NESTING_ERROR, Document, KeyPath, find_nearest_line
from slotgen.errors import InputError

# Matches a string (a key if a colon follows), a bracket or a comma.
_TOKEN = re.compile(r'("(?:[^"\\]|\\.)*+"?)(\s*:)?|[\[\]{},]')


def load_json(text: str) -> Document:
    get_lines = cache(lambda: _index_lines(text))
    return Document(parse_json(text), lambda key_path: find_nearest_line(get_lines(), key_path))


def parse_json(text: str) -> Any:
    try:
        data = _DECODER.decode(text)
    except json.JSONDecodeError as error:
        raise InputError(f"invalid JSON at column {error.colno}: {error.msg}", line=error.lineno) from None
    except KeyError, RecursionError:
        _index_lines(text)  # Raises InputError with the line number, which the decoder does not report.
        raise
    except ValueError:
        raise InputError("a number has too many digits") from None
    if text.count("[") + text.count("{") > MAX_NESTING:
        _index_lines(text)
    return data


def _build_object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(mapping := dict(pairs)) < len(pairs):
        raise KeyError
    return mapping


_DECODER = json.JSONDecoder(object_pairs_hook=_build_object)


def _index_lines(text: str) -> dict[KeyPath, int]:
    """Return the line of each key, object and array. Raise `InputError` for a duplicate key or deep nesting."""
    lines: dict[KeyPath, int] = {}
    key_path: list[str | int] = []
    line, offset = 1, 0
    for token in _TOKEN.finditer(text):
        line, offset = line + text.count("\n", offset, token.start()), token.start()
        if token[2]:
            key_path[-1] = json.loads(token[1])
            if tuple(key_path) in lines:
                raise InputError(f"duplicate key {key_path[-1]!r}", line=line)
            lines[tuple(key_path)] = line
        elif token[0] in "[{":
            lines.setdefault(tuple(key_path), line)
            key_path.append(0)
            if len(key_path) > MAX_NESTING:
                raise InputError(NESTING_ERROR, line=line)
        elif token[0] in "]}":
            key_path.pop()
        elif token[0] == "," and isinstance(key_path[-1], int):
            key_path[-1] += 1
    return lines
