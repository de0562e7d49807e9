"""CoNLL: one token per line, a blank line between utterances, and comments such as `# intent = ...`."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from statistics import multimode

from slotgen.data.columns import INTENT_NAMES, normalize_name
from slotgen.data.data_file import DataFile
from slotgen.data.spans import is_tag, realign_slots, row_from_tags, split_tag
from slotgen.data.text import enumerate_lines
from slotgen.errors import InputError, error_location

_COMMENT = re.compile(r"#\s*(intent|locale|text)\s*[=:](.*)|#\s+[\w-]+\s*[=:].*", re.IGNORECASE)
_OTHER_COMMENT = re.compile(r"#\s*([\w-]+)(?:\s*[=:]\s*\S.*|\s+\S+)")
_TAGGED_LINE = re.compile(r"\S\s+(?:O|[BIESLU][-_]\S+)(?:\s|$)")
_NUMERIC_TAG = re.compile(r"\s[A-Z][-_]\d")
_INTENT_VALUE = re.compile(r"(?=.*[a-z])[^\W\d_][^\s\d]{2,}")
_TAG_HEADERS = ("tag", "tags", "label", "labels", "slot", "slots")
_CHUNK_TYPES = {"NP", "VP", "PP", "NC", "VN", "NX"}
_SAMPLE_CHARACTERS = 10_000


@dataclass
class _Sentence:
    comments: dict[str, str] = field(default_factory=dict)
    lines: dict[int, str] = field(default_factory=dict)  # Token lines by line number.
    intent_like_comment_line: int | None = None


def looks_like_conll(text: str) -> bool:
    sample = text[:_SAMPLE_CHARACTERS].strip()
    lines = [line.strip() for line in sample.split("\n") if line.strip()]
    tagged_lines = [line for line in lines if _TAGGED_LINE.search(line)]
    comment_count = sum(bool(_COMMENT.fullmatch(line)) for line in lines)
    if not tagged_lines or len(tagged_lines) + comment_count <= max(len(lines) / 2, 1):
        return False
    if comment_count or "\t" in sample or sample.startswith("-DOCSTART-"):
        return True
    # Utterances can end in `B-12` or `O` too, so space-separated lines need more evidence.
    if all(_NUMERIC_TAG.search(line) for line in tagged_lines if not line.endswith(" O")) and _NUMERIC_TAG.search(
        sample
    ):
        return False
    cells = [line.split() for line in tagged_lines]
    column_count = max(multimode(map(len, cells)))
    regular_rows = [row for row in cells if len(row) == column_count]
    columns = list(zip(*regular_rows, strict=True))
    feature_column_count = sum(
        len(set(column)) == 1 or not re.search("[a-z]", "".join(column)) for column in columns[:-1]
    )
    has_sentences = 1 < len(re.split(r"\n\s*\n", sample)) < len(lines)
    return 2 * len(regular_rows) > len(cells) and (
        column_count == 2 or has_sentences or feature_column_count >= column_count - 2
    )


def read_conll(text: str, path: Path) -> DataFile:
    sentences = list(_split_sentences(text))
    if not sentences:
        return DataFile("CoNLL", [])
    cells = _split_columns({number: line for sentence in sentences for number, line in sentence.lines.items()})
    blocks = [[cells[number] for number in sentence.lines] for sentence in sentences]
    column_count = len(blocks[0][0])
    token_column = int(column_count > 2 and all(map(_is_numbered, blocks)))
    tag_column = _select_tag_column(list(zip(*cells.values(), strict=True)))
    rows = []
    for sentence in sentences:
        tokens, tags = [], []
        for line in sentence.lines:
            token, tag = cells[line][token_column], cells[line][tag_column]
            with error_location(path, line):
                if split_tag(tag)[0] in "BSU" and not token:
                    raise InputError(f"the tag {tag!r} starts a value at an empty token")
            if token:
                tokens.append(token)
                tags.append(tag)
        intent, locale, original_text = (sentence.comments.get(key) or None for key in ("intent", "locale", "text"))
        if not intent and sentence.intent_like_comment_line:
            cause = "this comment is not read, and looks like an intent; write '# intent = NAME'"
            raise InputError(cause, line=sentence.intent_like_comment_line)
        with error_location(path, min(sentence.lines)):
            if not tokens:
                raise InputError("every token of this utterance is empty")
            row = row_from_tags(tokens, tags, intent, locale)
            rows.append(replace(realign_slots(row, original_text or row.text) or row, line=min(sentence.lines)))
    ignored_indices = [index for index in range(token_column + 1, column_count) if index != tag_column]
    if not any(row.intent for row in rows):
        for index in ignored_indices:
            if _is_intent_column([[row[index] for row in block] for block in blocks]):
                cause = f"column {index + 1} is not read, and looks like intents; add '# intent = NAME' comments"
                raise InputError(f"{cause}, or delete the column", line=rows[0].line)
    return DataFile("CoNLL", rows, tuple(f"#{index + 1}" for index in ignored_indices))


def _split_sentences(text: str) -> Iterator[_Sentence]:
    sentence, is_first_line, comment_line = _Sentence(), True, 0
    for number, raw_line in enumerate_lines(text + "\n"):
        line = raw_line.strip()
        cells = _split_cells(line)
        comment = _COMMENT.fullmatch(line)
        key = comment and comment[1] and comment[1].lower()
        if (key or not line) and sentence.lines:
            yield sentence
            sentence = _Sentence()
        if comment and key:
            if key in sentence.comments:
                raise InputError(f"a second '# {key}' with no tokens since the first", line=number)
            sentence.comments[key], comment_line = comment[2].strip(), number
        if not line or key or cells[0] == "-DOCSTART-":
            continue
        # A token may start with #, but then it has a tag.
        if comment or (line[0] == "#" and not any(map(is_tag, cells[1:]))):
            name = normalize_name(other_comment[1]) if (other_comment := _OTHER_COMMENT.fullmatch(line)) else ""
            if name in INTENT_NAMES and name != "domain":  # NER corpora use `domain` for the text's genre.
                sentence.intent_like_comment_line = number
            continue
        if not (is_first_line and cells[-1].lower() in _TAG_HEADERS):
            sentence.lines[number] = raw_line
        is_first_line = False
    if sentence.comments:
        raise InputError("no tokens follow this comment", line=comment_line)


def _split_cells(line: str) -> list[str]:
    line = line.strip()
    return [cell.strip() for cell in re.split(r"\t+", line)] if "\t" in line else line.split()


def _split_columns(lines: dict[int, str]) -> dict[int, list[str]]:
    """Return the cells of each line. Consecutive tabs are alignment, unless the line then lacks a column."""
    cells = {number: _split_cells(line) for number, line in lines.items()}
    column_count = max(*multimode(map(len, cells.values())), 2)
    for number, line in lines.items():
        if (count := len(cells[number])) != column_count:
            cells[number] = [cell.strip() for cell in line.split("\t")]
            if len(cells[number]) != column_count:
                raise InputError(
                    f"expected {column_count} columns, including a token and its tag; got {count}", line=number
                )
    return cells


def _is_numbered(block: list[list[str]]) -> bool:
    return any(all(row[0] == str(number) for number, row in enumerate(block, start)) for start in (0, 1))


def _select_tag_column(columns: list[tuple[str, ...]]) -> int:
    """Return the index of the last tag column, or of an earlier one whose spans enclose that column's."""
    indices = [index for index in range(1, len(columns)) if 2 * sum(map(is_tag, columns[index])) > len(columns[0])]
    coverage = {index: {row for row, tag in enumerate(columns[index]) if tag.upper() != "O"} for index in indices}
    selected = max(indices, default=len(columns) - 1)
    for index in reversed(indices):
        # Syntactic chunks enclose entities too, but are not slots.
        if coverage[selected] < coverage[index] and _CHUNK_TYPES.isdisjoint(tag[2:] for tag in columns[index]):
            selected = index
    return selected


def _is_intent_column(blocks: list[list[str]]) -> bool:
    is_constant = all(len(set(values)) == 1 and _INTENT_VALUE.fullmatch(values[0]) for values in blocks)
    return is_constant and any(len(values) > 1 for values in blocks)
