"""A directory of parallel files: tokens in `seq.in`, tags in `seq.out`, and optionally intents in `label`."""

import re
from dataclasses import replace
from itertools import zip_longest
from pathlib import Path

from slotgen.core.limits import check_utterance
from slotgen.core.rows import Row
from slotgen.data.spans import row_from_tags
from slotgen.data.text import enumerate_lines, read_text
from slotgen.errors import InputError, error_location

FILE_NAMES = ("seq.in", "seq.out", "label")
_INTENT_FILE_NAME = re.compile("^(?!slot).*(?:label|intent)", re.IGNORECASE)


def read_seq_directory(directory: Path, encoding: str | None = None) -> list[Row]:
    tokens_file, tags_file, intents_file = (directory / name for name in FILE_NAMES)
    if not tokens_file.exists():
        raise InputError("expected a file, or a directory that contains seq.in and seq.out", directory)
    files = [tokens_file, tags_file, *([intents_file] if intents_file.exists() else [])]
    contents = [_read_nonblank_lines(file, encoding) for file in files]
    if not intents_file.exists():
        _check_intent_file_name(directory, len(contents[0]))
    rows = []
    for lines in zip_longest(*contents):
        if None in lines:
            longer_file, (number, _) = next((file, line) for file, line in zip(files, lines, strict=True) if line)
            raise InputError(f"{files[lines.index(None)].name} has no corresponding line", longer_file, number)
        (tokens_line, tokens), (tags_line, tags), *intents = lines
        for file, content, (number, _) in zip(files, contents, lines, strict=True):
            # Files that end at the same line are aligned by line number, so skipping a blank line would shift labels.
            if number != tokens_line and content[-1][0] == contents[0][-1][0]:
                cause = f"this line is blank in only one of seq.in and {file.name}"
                raise InputError(cause, file, min(number, tokens_line))
        with error_location(tokens_file, tokens_line):
            check_utterance(tokens)
        with error_location(tags_file, tags_line):
            row = row_from_tags(tokens.split(), tags.split(), intents[0][1] if intents else None)
        rows.append(replace(row, line=tags_line, file=str(tags_file)))
    return rows


def _check_intent_file_name(directory: Path, row_count: int) -> None:
    """Raise `InputError` if a file that is not named `label` seems to contain one intent per row."""
    for path in sorted(path for path in directory.iterdir() if _INTENT_FILE_NAME.search(path.name)):
        if path.is_file() and sum(bool(line.strip()) for line in path.read_bytes().splitlines()) == row_count:
            raise InputError("this file is not read, and looks like the intents; rename it to 'label'", path, 1)


def _read_nonblank_lines(path: Path, encoding: str | None) -> list[tuple[int, str]]:
    return [(number, line.strip()) for number, line in enumerate_lines(read_text(path, encoding)) if line.strip()]
