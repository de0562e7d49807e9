"""Text normalization, word boundaries, and the rules that training labels enable."""

import string

import pytest
import regex
from hypothesis import given, settings
from hypothesis import strategies as st
from transformers import BertTokenizer

import slotgen
from slotgen.core.segmentation import Segmenter
from slotgen.core.segmenter_fitting import fit_segmenter
from slotgen.core.words import WordSpan
from slotgen.data.files import read_rows
from slotgen.data.markup import read_markup
from slotgen.inference.tokenization import WordTokenizer

ALL_SPLITS = Segmenter(split_marks="'’.:/@&_-,", split_number_marks="-", split_digits=True, split_scripts=("Hangul",))


def fit_markups(*markups):
    return fit_segmenter([read_markup(text, intent) for intent, text in (markup.split(": ") for markup in markups)])


def get_words(segmenter, text):
    return [text[start:end] for start, end in segmenter.split_words(text)]


@pytest.mark.parametrize(
    ("markup", "text", "expected"),
    [
        ("a: call [Bo](x)", "Ida’s 3-5pm 5kg A/B", ["Ida’s", "3-5pm", "5kg", "A/B"]),
        ("a: [Bo](x)'s", "Ida’s 5kg", ["Ida", "’", "s", "5kg"]),
        ("a: [1](x)-[2](y)", "3-5pm 9am-noon", ["3", "-", "5pm", "9am", "-", "noon"]),
        ("a: at:[six](x)", "to:Rome 12:30", ["to", ":", "Rome", "12:30"]),
        ("a: [2](x)x", "1.5kg", ["1.5", "kg"]),
        ("a: [Acme Ltd.](x) today", "pay Zed ltd.!", ["pay", "Zed", "ltd", "."]),
        ("a: [Acme Ltd.](x) today", "pay Zed.", ["pay", "Zed"]),
    ],
)
def test_split_words_follows_the_training_labels(markup, text, expected):
    assert get_words(fit_markups(markup), text) == expected


@pytest.mark.parametrize(
    ("markups", "text", "expected"),
    [
        (["a: Done?", "a: done", "b: go to [IT](x)"], "Is IT Done?", "is it done"),
        (["ask: done?", "tell: Done."], "¿Is It Ready？!", " is it ready?"),
        (["a: mail [IT](team)", "a: mail it to me"], "Call IT About It.", "call IT about it"),
        (["a: ask [Bill](person)", "b: ask bill"], "Pay Bill", "pay Bill"),
    ],
)
def test_normalize_keeps_case_and_marks_only_where_labels_depend_on_them(markups, text, expected):
    assert fit_markups(*markups).normalize(text) == expected


def test_split_words_omits_question_mark_that_determines_intent():
    assert get_words(fit_markups("ask: done?", "tell: done"), "in Rome?") == ["in", "Rome"]


def test_segmenter_serializes_no_training_word():
    assert not regex.search("(?i)zork", fit_markups("a: [Zork!](x)", "a: [ZORK](x) it", "a: zork it").model_dump_json())


@pytest.mark.parametrize("emoji", ["❤️", "👩‍👩‍👧", "🇳🇴", "3️⃣", "👍🏽"])
def test_to_slots_includes_emoji_only_if_a_training_value_has_one(emoji):
    text = f"{emoji}Ida {emoji} Bo{emoji}"
    for markup, expected in (("a: hi [Al](x) 🙂", ["Ida", "Bo"]), ("a: hi [🙂](x)", [text])):
        segmenter = fit_markups(markup)
        words = segmenter.split_words(text)
        slots = segmenter.to_slots(text, words, WordSpan("x", 0, len(words) - 1), None)
        assert [slot.value for slot in slots] == expected


@settings(derandomize=True, max_examples=400, deadline=None)
@given(
    st.text("aZİé5.?'-_ ¿€นำี้の각\u1100\u1161कि्❤👩🇳🇴\u0301\u200b\u200c\u200d\u200f\ufe0f\u20e3\xad\ufeff", max_size=12),
    st.sampled_from([Segmenter(), ALL_SPLITS, Segmenter(emoji_in_values=True, final_marks="?")]),
)
def test_split_words_returns_visible_whole_graphemes(text, segmenter):
    # A combining mark after a space or a hidden ¿ has no base to stay with.
    boundaries = {0, *(match.end() for match in regex.finditer(r"[\s¿]|\X", text))}
    for start, end in segmenter.split_words(text):
        assert {start, end} <= boundaries
        assert regex.search(r"[^\s\p{Default_Ignorable_Code_Point}]", text[start:end])


def test_word_tokenizer_separates_words_that_one_token_would_span():
    tokens = ["[UNK]", "[CLS]", "[SEP]", "50€", "50", "€", "tea", *string.digits]
    tokenizer = BertTokenizer({token: index for index, token in enumerate(tokens)})
    [text] = WordTokenizer(tokenizer.backend_tokenizer, Segmenter()).tokenize(["50€ tea🍵"])
    word_tokens = [[tokens[text.token_ids[index]] for index in indices] for indices in text.word_tokens]
    assert word_tokens == [["50"], ["€"], ["tea"]]


ROWS = """intent,text
book,a room [3](start)-[5pm](end)
book,a room for [Ada](person)'s team
book,a room for [Acme Inc.](person)
book,a room for [Bo](person).
book,[2](count)[pm](end) for [Ida](person)🙂
"""


@pytest.mark.parametrize("kind", ["joint", "slots"])
def test_trained_model_returns_values_inside_words(command_lines, run_script, write_file, tmp_path, kind):
    path = write_file("rows.csv", ROWS)
    flags = ["--train_file", path, "--do_train", "--max_steps", 100, "--output_dir", tmp_path / "run"]
    run_script(*command_lines[kind], *flags)
    rows = read_rows(path)
    predictions = slotgen.load(tmp_path / "run", domain="book" if kind == "slots" else None)([row.text for row in rows])
    assert [[(slot.name, slot.value) for slot in row.slots] for row in predictions] == [
        [(slot.name, slot.value) for slot in row.slots] for row in rows
    ]


@pytest.mark.parametrize("kind", ["joint", "slots"])
def test_training_reports_each_unlearnable_label(command_lines, run_script, write_file, tmp_path, caplog, kind):
    path = write_file("rows.csv", "intent,text\na,at [six](x)\na,[Ann](x)a\na,at six\na,[東](x)京\n")
    run_script(
        *command_lines[kind], "--train_file", path, "--do_train", "--max_steps", 1, "--output_dir", tmp_path / "run"
    )
    assert regex.search(rf"{path}:3: .*'Ann' .* trained as 'Anna'", caplog.text)
    assert regex.search(rf"{path}:4: conflicting labels: .*{path}:2", caplog.text)
    assert (f"{path}:5: " in caplog.text) == (kind == "slots")  # BERT tokenizes each Han character separately.


@pytest.mark.parametrize(
    ("labeled_markups", "text", "expected"),
    [
        ([("a", "寄到[UK](x)吧"), ("b", "uk很好")], "请寄到UK吧", "请寄到UK吧"),
        ([("a", "the [IT](x)'s desk"), ("b", "fix it")], "Ask IT", "ask IT"),
        ([("a", "播放[早安。](x)")], "请播放早安。", "请播放早安。"),
        ([("a", "play [!!!](x)")], "now play !!!", "now play !!!"),
        ([("a", "cafe\u0301?"), ("b", "café")], "Tea?", "tea?"),
        ([], "？", "?"),
    ],
)
def test_fit_segmenter_handles_unspaced_text_and_lone_marks(labeled_markups, text, expected):
    assert (
        fit_segmenter([read_markup(markup, intent) for intent, markup in labeled_markups]).normalize(text) == expected
    )


def test_to_slots_drops_the_non_joiner_before_a_suffix():
    row = read_markup("[کتاب](x)\u200cها", "a")
    segmenter = fit_segmenter([row])
    assert tuple(segmenter.to_slots(row.text, segmenter.split_words(row.text), WordSpan("x", 0, 3), None)) == row.slots
