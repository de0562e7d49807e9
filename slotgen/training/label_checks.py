"""Reports the training labels that a constrained model cannot represent or distinguish."""

import logging
from collections.abc import Iterator, Sequence
from itertools import batched

from slotgen.core.rows import Row
from slotgen.core.segmentation import strip_invisible
from slotgen.core.words import to_slot, to_word_spans
from slotgen.errors import InputError
from slotgen.inference.tokenization import TokenizedText, WordTokenizer

logger = logging.getLogger(__name__)

_MAX_REPORTED_ROWS = 50
_TOKENIZER_BATCH_SIZE = 256


def report_label_problems(rows: Sequence[Row], tokenizer: WordTokenizer, *, intent_is_input: bool) -> None:
    """Log a warning for each value that the model cannot produce, and for equal inputs with different labels."""
    problems = list(_find_problems(rows, tokenizer, intent_is_input))
    for row, cause in problems[:_MAX_REPORTED_ROWS]:
        logger.warning("%s", InputError(cause, row.file, row.line))
    if len(problems) > _MAX_REPORTED_ROWS:
        logger.warning("%d more labels have such problems", len(problems) - _MAX_REPORTED_ROWS)


def _find_problems(rows: Sequence[Row], tokenizer: WordTokenizer, intent_is_input: bool) -> Iterator[tuple[Row, str]]:
    first_by_input: dict[object, tuple[Row, object]] = {}
    for batch in batched(rows, _TOKENIZER_BATCH_SIZE, strict=False):
        for row, tokenized in zip(batch, tokenizer.tokenize([row.text for row in batch]), strict=True):
            yield from ((row, cause) for cause in _find_unrepresentable_values(row, tokenized))
            labels = (row.intent, to_word_spans(tokenized.words, row.slots))
            model_input = (row.intent if intent_is_input else None, *tokenized.token_ids)
            first, first_labels = first_by_input.setdefault(model_input, (row, labels))
            # A schema's example has no intent and marks one slot only, so it conflicts with nothing.
            if labels != first_labels and (row.intent or not intent_is_input):
                location = f" ({first.file}:{first.line})" if first.line else ""
                yield row, f"conflicting labels: the model reads {row.text!r} and {first.text!r}{location} identically"


def _find_unrepresentable_values(row: Row, tokenized: TokenizedText) -> Iterator[str]:
    shares_token = [*tokenized.shares_token, False]
    for slot in row.slots:
        prefix = f"the model cannot produce the value {slot.value!r} of slot {slot.name!r}"
        if not (spans := to_word_spans(tokenized.words, [slot])):
            yield f"{prefix}: it has no word"
            continue
        value = to_slot(row.text, tokenized.words, spans[0]).value
        if strip_invisible(value) != strip_invisible(slot.value):
            yield f"{prefix}: it starts or ends inside a word, and is trained as {value!r}"
        elif shares_token[spans[0].first] or shares_token[spans[0].last + 1]:
            yield f"{prefix}: it starts or ends inside a token of this tokenizer"
