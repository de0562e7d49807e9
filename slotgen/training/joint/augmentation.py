"""Data augmentation for the joint model."""

from itertools import accumulate
from random import Random
from typing import NamedTuple

from tokenizers import Tokenizer

from slotgen.core.rows import Row
from slotgen.data.augmentation import add_punctuation, shuffle_segments
from slotgen.inference.tokenization import TokenizedText

_SHUFFLE_PROBABILITY = 0.5
_TOKEN_SPLIT_PROBABILITY = 0.2
_SUBWORD_MARKERS = "#▁Ġ"
_MIN_PREFIX_LENGTH = 2


class JointTrainingExample(NamedTuple):
    row: Row
    # For `add_token_noise`, which the collator applies after tokenization.
    noise: float
    seed: int


class AugmentationConfig(NamedTuple):
    shuffles_segments: bool
    punctuation_probability: float
    noise: float

    def augment_row(self, row: Row, rng: Random) -> JointTrainingExample:
        if self.shuffles_segments and rng.random() < _SHUFFLE_PROBABILITY:
            row = shuffle_segments(row, rng)
        if rng.random() < self.punctuation_probability:
            row = add_punctuation(row, rng)
        return JointTrainingExample(row, self.noise, seed=rng.getrandbits(32))


def add_token_noise(text: TokenizedText, tokenizer: Tokenizer, noise: float, rng: Random) -> TokenizedText:
    """Split some tokens in two, as the tokenizer does in lower-resource languages.

    No token is masked or dropped, since a label may depend on it.
    """
    replacements = [[token_id] for token_id in text.token_ids]
    for index in sorted({*tokens for tokens in text.word_tokens}):
        if rng.random() < noise * _TOKEN_SPLIT_PROBABILITY:
            replacements[index] = rng.choice(_list_splits(text.token_ids[index], tokenizer) or [replacements[index]])
    offsets = list(accumulate(map(len, replacements), initial=0))
    word_tokens = [range(offsets[tokens.start], offsets[tokens.stop]) for tokens in text.word_tokens]
    return TokenizedText([*token_ids for token_ids in replacements], text.words, word_tokens)


def _list_splits(token_id: int, tokenizer: Tokenizer) -> list[list[int]]:
    """Return each pair of token IDs whose concatenation spells this token."""
    token = tokenizer.id_to_token(token_id) or ""
    continuation = getattr(tokenizer.model, "continuing_subword_prefix", None) or ""
    first_offset = len(token) - len(token.lstrip(_SUBWORD_MARKERS)) + _MIN_PREFIX_LENGTH
    splits = ((token[:offset], continuation + token[offset:]) for offset in range(first_offset, len(token)))
    pairs = (map(tokenizer.token_to_id, parts) for parts in splits)
    return [[first, second] for first, second in pairs if first is not None and second is not None]
