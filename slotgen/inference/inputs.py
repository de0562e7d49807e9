"""Validates and batches the texts that are passed to a parser."""

import reprlib
from collections.abc import Iterable, Iterator, Mapping, MappingView, Sized
from typing import Any, cast

from slotgen.core.limits import check_utterance
from slotgen.errors import InputError


def iterate_texts(texts: Any) -> Iterator[str]:
    """Validate the argument of a call, with all of its items unless iterating would consume them."""
    if isinstance(texts, str):
        check_utterance(texts)
        return iter([texts])
    message = f"expected a str or an ordered iterable of str, got {type(texts).__name__}"
    # Iterating over a table or a mapping gives its column names, keys or records.
    if isinstance(texts, Mapping) or any(hasattr(type(texts), name) for name in ("columns", "column_names")):
        raise InputError(f"{message}; pass the column or value that holds the text, such as data['text']")
    if isinstance(texts, set | frozenset | bytes | bytearray | memoryview) or getattr(texts, "ndim", 1) != 1:
        raise InputError(message)
    # A length alone is not enough: tqdm has one, and may wrap a generator.
    if isinstance(texts, MappingView) or (isinstance(texts, Sized) and hasattr(texts, "__getitem__")):
        for index, text in enumerate(cast("Iterable[object]", texts)):
            _check_item(text, index)
    try:
        return iter(texts)
    except TypeError:
        raise InputError(message) from None


def _check_item(text: object, index: int) -> None:
    try:
        if not isinstance(text, str):
            raise InputError(f"an utterance must be a str, got {type(text).__name__} {reprlib.repr(text)}")
        check_utterance(text)
    except InputError as error:
        raise InputError(f"texts[{index}]: {error.cause}") from None


def batch_texts(texts: Iterable[str], size: int) -> Iterator[list[str]]:
    """Yield batches of `size` texts. Before raising for an invalid text, yield the texts that precede it."""
    batch: list[str] = []
    try:
        for index, text in enumerate(texts):
            _check_item(text, index)
            batch.append(str(text))  # NumPy yields a subclass of str.
            if len(batch) == size:
                yield batch
                batch = []
    except InputError:
        yield batch
        raise
    yield batch
