"""Plain text: one unlabeled utterance per line."""

import re
from pathlib import Path

from slotgen.core.limits import check_utterance
from slotgen.core.rows import Row
from slotgen.data.data_file import DataFile
from slotgen.data.markup import find_markup
from slotgen.data.spans import find_tags
from slotgen.data.text import enumerate_lines
from slotgen.errors import InputError, error_location

# fastText labels and Rasa's Markdown headings.
_INTENT_MARKER = re.compile(r"__label__\S+|^##\s*intent:.*")
# A tab, or a delimiter without a space between the text and a first or last one-word cell.
_CELL_BOUNDARY = re.compile(r"\t|\S[,;|][^\W\d][a-zA-Z0-9_./-]++$|^[a-zA-Z][\w./-]*+[,;|][\"a-zA-Z]")


def read_plain_text(text: str, path: Path) -> DataFile:
    rows = [Row(line.strip(), is_labeled=False, line=number) for number, line in enumerate_lines(text) if line.strip()]
    for row in rows:
        with error_location(path, row.line):
            check_utterance(row.text)
            marker = _INTENT_MARKER.search(row.text)
            if label := marker[0] if marker else find_markup(row.text) or find_tags(row.text):
                raise InputError(
                    f"{label!r:.80} looks like a label, but plain text is read as unlabeled; use a .csv file with a "
                    'header for labels, or .jsonl rows with "slots": null for literal text'
                )
    delimited_rows = [row for row in rows if _CELL_BOUNDARY.search(row.text)]
    if 2 * len(delimited_rows) > len(rows) and (len(rows) > 1 or "\t" in rows[0].text):
        cause = "the lines look like table rows, but no header names their columns; add one, such as 'text,intent'"
        raise InputError(cause, line=delimited_rows[0].line)
    return DataFile("plain text", rows)
