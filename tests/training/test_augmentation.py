"""Augmentation of the joint model's training rows."""

from random import Random

import pytest
from tokenizers import Tokenizer, models, pre_tokenizers

from slotgen.core.segmentation import Segmenter
from slotgen.data.augmentation import add_punctuation
from slotgen.data.markup import read_markup
from slotgen.inference.tokenization import WordTokenizer
from slotgen.training.joint.augmentation import AugmentationConfig, add_token_noise


def build_wordpiece_tokenizer():
    tokens = ["<unk>", "<mask>", "wake", "wa", "##ke", "friday", "fri", "##day"]
    tokenizer = Tokenizer(models.WordPiece({token: index for index, token in enumerate(tokens)}, unk_token="<unk>"))
    tokenizer.pre_tokenizer = pre_tokenizers.Whitespace()
    return tokenizer


def build_unigram_tokenizer():
    tokens = ["<unk>", "<mask>", "▁wake", "▁wa", "ke", "▁friday", "▁fri", "day"]
    tokenizer = Tokenizer(models.Unigram([(token, -1.0) for token in tokens], 0))
    tokenizer.pre_tokenizer = pre_tokenizers.Metaspace()
    return tokenizer


@pytest.mark.parametrize("build_tokenizer", [build_wordpiece_tokenizer, build_unigram_tokenizer])
def test_add_token_noise_preserves_word_spelling(build_tokenizer):
    tokenizer = build_tokenizer()
    [text] = WordTokenizer(tokenizer, Segmenter()).tokenize(["wake friday"])
    assert add_token_noise(text, tokenizer, 0, Random(0)) == text

    spellings = [set(), set()]
    for seed in range(200):
        noisy_text = add_token_noise(text, tokenizer, 1, Random(seed))
        tokens = [tokenizer.id_to_token(token_id).lstrip("#▁") for token_id in noisy_text.token_ids]
        for word_spellings, indices in zip(spellings, noisy_text.word_tokens, strict=True):
            word_spellings.add(" ".join(tokens[index] for index in indices))
    assert spellings == [{"wake", "wa ke"}, {"friday", "fri day"}]


@pytest.mark.parametrize(
    "markup",
    [
        "do not wake me at [six](time) on [friday](date)",
        "ready",
        "from [A](origin) to [B](destination)?",
        "[卧室](room)关灯",
    ],
)
def test_augment_row_preserves_words_and_final_punctuation(markup):
    row = read_markup(markup, "alarm")
    config = AugmentationConfig(shuffles_segments=False, punctuation_probability=1, noise=1)
    for seed in range(100):
        augmented = config.augment_row(row, Random(seed)).row
        assert augmented.text.replace(",", "").replace('"', "") == row.text
        assert [slot.value for slot in augmented.slots] == [slot.value for slot in row.slots]


def test_add_punctuation_skips_boundaries_inside_a_word():
    row = read_markup("add [5](amount)[kg](unit) to [Ada](owner)'s list", "add")
    assert {add_punctuation(row, Random(seed)) for seed in range(50)} == {row}
