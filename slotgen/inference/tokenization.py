"""Tokenizes utterances, and aligns their words to tokens."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from tokenizers import Encoding, Tokenizer

from slotgen.core.segmentation import EMOJI, Segmenter
from slotgen.core.words import Span


@dataclass(frozen=True, slots=True)
class TokenizedText:
    token_ids: list[int]
    words: list[Span]
    # For each word, the indices of the tokens that overlap it; empty if the tokenizer drops the word.
    word_tokens: list[range]

    @property
    def shares_token(self) -> list[bool]:
        """For each word, whether it starts inside the token that the previous word ends in."""
        pairs = pairwise([range(0), *self.word_tokens])
        return [bool(tokens) and tokens.start in previous_tokens for previous_tokens, tokens in pairs]


class WordTokenizer:
    """Normalizes and tokenizes text so that no token spans a boundary that a value may need."""

    def __init__(self, backend: Tokenizer, segmenter: Segmenter, prefix: str = "") -> None:
        """`prefix` is encoded before each text, and has no words."""
        backend.no_truncation()
        backend.no_padding()
        backend.encode_special_tokens = True  # A user's "</s>" is text.
        self.backend, self.segmenter, self._prefix = backend, segmenter, prefix

    def tokenize(self, texts: Sequence[str]) -> list[TokenizedText]:
        """If a token spans a word boundary, as in 50€, the text is tokenized again with a space at that boundary."""
        normalized_texts = [self.segmenter.normalize(text) for text in texts]
        words = [self.segmenter.split_words(text) for text in texts]
        space_offsets = [self._find_emoji_boundaries(text) for text in normalized_texts]
        results: dict[int, TokenizedText] = {}
        pending = list(range(len(texts)))
        while pending:
            inputs = [self._prefix + _insert_spaces(normalized_texts[index], space_offsets[index]) for index in pending]
            indices, pending = pending, []
            for index, encoding in zip(indices, self.backend.encode_batch(inputs), strict=True):
                results[index] = self._align_words(encoding, words[index], space_offsets[index])
                if offsets := self._find_crossed_boundaries(results[index], texts[index]) - {*space_offsets[index]}:
                    space_offsets[index] = sorted({*space_offsets[index], *offsets})
                    pending.append(index)
        return [results[index] for index in range(len(texts))]

    def _find_emoji_boundaries(self, text: str) -> list[int]:
        """WordPiece reads a word that touches an emoji as a continuation, or as one unknown token."""
        if self.segmenter.version == 1 or text.isascii():
            return []
        return sorted({*emoji.span() for emoji in EMOJI.finditer(text)})

    def _align_words(self, encoding: Encoding, words: list[Span], space_offsets: list[int]) -> TokenizedText:
        sequence_ids = encoding.sequence_ids
        first = sequence_ids.index(0) if 0 in sequence_ids else 0  # After any special tokens.
        offsets = encoding.offsets[first : first + sequence_ids.count(0)]
        starts = [start - len(self._prefix) for start, _ in offsets]
        ends = [end - len(self._prefix) for _, end in offsets]
        spans = (
            (start + bisect_right(space_offsets, start), end + bisect_left(space_offsets, end)) for start, end in words
        )
        word_tokens = [
            range(first + bisect_right(ends, start), first + bisect_left(starts, end)) for start, end in spans
        ]
        for index, (tokens, next_tokens) in enumerate(pairwise(word_tokens)):
            # SentencePiece aligns a lone "▁" to the next character, which would then differ from the rest of its token.
            if len(tokens) == 2 and tokens[1] in next_tokens and starts[tokens[0] - first] == starts[tokens[1] - first]:
                word_tokens[index] = tokens[1:]
        return TokenizedText(encoding.ids, words, word_tokens)

    def _find_crossed_boundaries(self, tokenized: TokenizedText, text: str) -> set[int]:
        """Return the offsets between adjacent words that share a token and must not."""
        boundaries = zip(pairwise(tokenized.words), tokenized.shares_token[1:], strict=True)
        return {
            start
            for ((_, end), (start, _)), shares_token in boundaries
            if shares_token and end == start and not self.segmenter.splits_at_tokens(text, start)
        }


def _insert_spaces(text: str, offsets: list[int]) -> str:
    return " ".join(text[start:end] for start, end in pairwise([0, *offsets, len(text)]))
