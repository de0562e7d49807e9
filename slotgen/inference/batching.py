"""Groups tokenized texts into batches of bounded size."""

from collections.abc import Iterator, Sequence

from slotgen.inference.tokenization import TokenizedText

# Words are padded to the longest text of a batch, and one unknown token can hold thousands of them.
_MAX_PADDED_WORDS_PER_TOKEN = 4


def batch_by_length(texts: Sequence[TokenizedText], max_tokens: int) -> Iterator[list[int]]:
    """Yield batches of indices, shortest texts first. A batch has at most `max_tokens` tokens, or one text."""
    batch: list[int] = []
    token_count = max_word_count = 0
    for index, text in sorted(enumerate(texts), key=lambda item: len(item[1].token_ids)):
        padded_word_count = (len(batch) + 1) * max(max_word_count, len(text.words))
        exceeds_tokens = token_count + len(text.token_ids) > max_tokens
        if batch and (exceeds_tokens or padded_word_count > _MAX_PADDED_WORDS_PER_TOKEN * max_tokens):
            yield batch
            batch, token_count, max_word_count = [], 0, 0
        batch.append(index)
        token_count, max_word_count = token_count + len(text.token_ids), max(max_word_count, len(text.words))
    if batch:
        yield batch
