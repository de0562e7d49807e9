"""Text normalization and word segmentation of the constrained models. Each model saves its own rules."""

import hashlib
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Literal

import regex
from pydantic import BaseModel

from slotgen.core.rows import Row, Slot
from slotgen.core.words import UNSPACED_SCRIPTS, Span, WordSpan, split_words, to_slot

# Marks that join letters or digits into one word, as in o'clock, 12:30 and kim@example.org.
JOINING_MARKS = "'’.:/@&_-"
_INVISIBLE = r"\p{Default_Ignorable_Code_Point}\p{Cc}"
_EMOJI_START = r"[\p{Extended_Pictographic}\p{Regional_Indicator}\p{Emoji_Modifier}]|[#*0-9]\ufe0f?\u20e3"
EMOJI = regex.compile(rf"(?={_EMOJI_START})\X")
INVERTED_MARK_WORD = regex.compile(r"[¿¡]\w*")
_FINAL_MARK = r"\p{Sentence_Terminal}…;\u037e\s"
_FINAL_MARKS = {1: regex.compile(rf"(?r)[{_FINAL_MARK}]*"), 2: regex.compile(rf"(?r)[{_FINAL_MARK}{_INVISIBLE}]*")}
GRAPHEME = regex.compile(r"\X")
# Unspaced text is not part of it, or a whole clause would be one word.
SPACED_WORD = regex.compile(rf"(?V1)[\w--[{UNSPACED_SCRIPTS}]]+")
_LAST_WORD = regex.compile(rf"(?V1r)(?:[\w--[{UNSPACED_SCRIPTS}]]+|\w)?")
CANONICAL_MARKS = str.maketrans("？؟\u037e！", "???!")

type AffixScript = Literal["Arabic", "Hangul", "Hebrew"]


class Segmenter(BaseModel, extra="forbid", frozen=True):
    """By default the encoder reads lower case without final marks, and a value starts and ends between words.

    Each field is an exception that the model's training labels need; see `fit_segmenter`.
    """

    # Version 1 splits by code point and has no exceptions. Models of format 1 were trained with it.
    version: Literal[1, 2] = 2
    # The joining marks that separate words, and those that separate two digits as well.
    split_marks: str = ""
    split_number_marks: str = ""
    # Whether a digit and a letter belong to different words, as in 5kg.
    split_digits: bool = False
    # Spaced scripts in which a value may start or end at any token boundary.
    split_scripts: tuple[AffixScript, ...] = ()
    emoji_in_values: bool = False
    # Final marks that the encoder reads. They do not become part of a value.
    final_marks: str = ""
    # Words that keep their case (US) or their marks (inc.), hashed so that a model holds no training text.
    verbatim_words: tuple[str, ...] = ()

    def normalize(self, text: str) -> str:
        """Return the text that the encoder reads. Offsets into `text` stay valid."""
        end = self._find_end(text)
        body = to_lowercase(text[:end])
        if self.verbatim_words:
            body = SPACED_WORD.sub(lambda word: self._restore_case(text, word), body)
        body = INVERTED_MARK_WORD.sub(self._hide_inverted_mark, body)
        marks = text[end:].translate(CANONICAL_MARKS)
        if end or self.version == 1:  # A text such as "?" has nothing else to read.
            marks = "".join(mark if mark in self.final_marks else " " for mark in marks)
        return body + marks.rstrip()

    def split_words(self, text: str) -> list[Span]:
        """Return the spans at whose edges a value may start and end."""
        end, normalized = self._find_end(text), self.normalize(text)
        spans = split_words(text) if self.version == 1 else (word.span() for word in self._word_pattern.finditer(text))
        return [span for span in spans if span[0] < end and not normalized[span[0]].isspace()]

    def splits_at_tokens(self, text: str, offset: int) -> bool:
        """Return whether the word boundary at `offset` holds only if it is also a token boundary."""
        return self.version == 1 or self._token_boundary_pattern.match(text, offset) is not None

    def to_slots(self, text: str, words: Sequence[Span], span: WordSpan, score: float | None) -> Iterator[Slot]:
        """Yield the value of `span`, or its parts if it runs across an excluded emoji."""
        first = span.first
        for index in range(span.first, span.last) if self._excludes_emoji else ():
            if EMOJI.search(text, words[index][1], words[index + 1][0]):
                yield to_slot(text, words, WordSpan(span.name, first, index), score)
                first = index + 1
        slot = to_slot(text, words, WordSpan(span.name, first, span.last), score)
        if self.version > 1 and slot.value.endswith("\u200c"):  # Persian writes this non-joiner before a suffix.
            slot = Slot.from_span(text, slot.name, slot.start, slot.end - 1, slot.score)
        yield slot

    def can_represent(self, row: Row) -> bool:
        """Return whether each value of `row` starts and ends at a word boundary."""
        words = self.split_words(row.text)
        starts, ends = {start for start, _ in words}, {end for _, end in words}
        return all(slot.start in starts and slot.end in ends for slot in row.slots)

    @property
    def _excludes_emoji(self) -> bool:
        return self.version > 1 and not self.emoji_in_values

    def _find_end(self, text: str) -> int:
        """Return the offset of the first final mark that no value may include."""
        start = len(text) - len(get_final_marks(text, self.version))
        if self.version > 1 and 0 < start < len(text):
            start = next(GRAPHEME.finditer(text, start - 1)).end()  # A variation selector stays with its base.
        ends = range(len(text), start, -1) if self.verbatim_words else ()
        word = get_last_word(text[:start]) if ends else ""
        return next((end for end in ends if self._is_verbatim(word + text[start:end])), start)

    def _restore_case(self, text: str, word: regex.Match[str]) -> str:
        original = text[word.start() : word.end()]
        return original if original != word[0] and self._is_verbatim(original) else word[0]

    def _hide_inverted_mark(self, word: regex.Match[str]) -> str:
        return word[0] if self._is_verbatim(to_lowercase(word[0])) else f" {word[0][1:]}"

    def _is_verbatim(self, word: str) -> bool:
        return hash_word(word) in self.verbatim_words

    @cached_property
    def _scripts(self) -> str:
        return UNSPACED_SCRIPTS + "".join(rf"\p{{scx={script}}}" for script in self.split_scripts)

    @cached_property
    def _token_boundary_pattern(self) -> regex.Pattern[str]:
        letter = rf"[[{self._scripts}]&&[\p{{L}}\p{{M}}]]"
        return regex.compile(rf"(?V1)(?<={letter}[{_INVISIBLE}]*){letter}")

    @cached_property
    def _word_pattern(self) -> regex.Pattern[str]:
        """Match whole graphemes. In an unspaced or split script, each grapheme is a word."""
        letters = rf"\w--[[{self._scripts}]--\d]" + ("--_" if "_" in self.split_marks else "")
        letter = rf"(?:(?!{_EMOJI_START})(?=[{letters}])\X)"
        stem = rf"(?:(?:(?=\d){letter})+|(?:(?!\d){letter})+)" if self.split_digits else f"{letter}+"
        joiner = _match_any(JOINING_MARKS, self.split_marks)
        number_joiner = _match_any(JOINING_MARKS + ",", self.split_number_marks)
        word = rf"{stem}(?:(?:{joiner}|(?<=\d){number_joiner}(?=\d)){stem})*"
        abbreviation = "" if "." in self.split_marks else r"(?:\p{Latin}\.){2,}(?![\w\p{M}])|"
        # These graphemes are matched and skipped, so that none of their code points starts a word.
        skipped = f"[{_INVISIBLE}]" + (f"|{_EMOJI_START}" if self._excludes_emoji else "")
        return regex.compile(rf"(?V1)(?={skipped})\X(*SKIP)(*FAIL)|{abbreviation}{word}|(?!\s)\X")


def to_lowercase(text: str) -> str:
    return text.replace("İ", "i").lower()  # The one letter whose lower case is two code points.


def get_final_marks(text: str, version: int = 2) -> str:
    """Return the sentence marks, white space and invisible characters that end `text`."""
    marks = _FINAL_MARKS[version].match(text)
    assert marks is not None
    return marks[0]


def get_last_word(text: str) -> str:
    word = _LAST_WORD.match(text)
    assert word is not None
    return to_lowercase(word[0])


def strip_invisible(text: str) -> str:
    return regex.sub(rf"^[\s{_INVISIBLE}]+|[\s{_INVISIBLE}]+$", "", text)


def hash_word(word: str) -> str:
    return hashlib.blake2s(word.encode(errors="replace"), digest_size=6).hexdigest()


def _match_any(marks: str, excluded: str) -> str:
    alternatives = [regex.escape(mark) for mark in marks if mark not in excluded]
    return f"(?:{'|'.join(alternatives) or '(*FAIL)'})"
