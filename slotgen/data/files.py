"""Detects the format of a data file and reads its rows."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from slotgen.core.rows import Row
from slotgen.data.data_file import DataFile
from slotgen.data.formats.conll import looks_like_conll, read_conll
from slotgen.data.formats.json_records import looks_like_json, read_json
from slotgen.data.formats.plain_text import read_plain_text
from slotgen.data.formats.rasa_yaml import looks_like_rasa, read_rasa
from slotgen.data.formats.seq_directory import FILE_NAMES, read_seq_directory
from slotgen.data.formats.table import looks_like_table, read_table
from slotgen.data.label_spellings import check_gold_label_spellings, check_label_spellings
from slotgen.data.text import read_text, translate_read_errors
from slotgen.errors import InputError

__all__ = ["DataFile", "check_label_spellings", "read_data_file", "read_rows"]


def read_rows(path: str | Path, encoding: str | None = None) -> list[Row]:
    return read_data_file(path, encoding).rows


def read_data_file(path: str | Path, encoding: str | None = None) -> DataFile:
    path = Path(path)
    with translate_read_errors(path):
        if path.is_dir() or path.name in FILE_NAMES:
            directory = path if path.is_dir() else path.parent
            data_file = DataFile("parallel files", read_seq_directory(directory, encoding))
        else:
            text = read_text(path, encoding)
            data_file = _select_reader(text, path.suffix.lower())(text, path)
        if not data_file.rows:
            raise InputError("the file has no utterances")
        rows = [replace(row, file=row.file or str(path)) for row in data_file.rows]
        check_gold_label_spellings(rows)
        return replace(data_file, rows=rows, path=str(path))


def _select_reader(text: str, suffix: str) -> Callable[[str, Path], DataFile]:
    """Select a reader by `suffix` if it identifies the format, else by the content."""
    if not text.strip():
        return read_plain_text
    if suffix in (".yml", ".yaml"):
        return read_rasa
    if suffix in (".conll", ".bio", ".iob"):
        return read_conll
    if suffix in (".json", ".jsonl", ".ndjson") or looks_like_json(text):
        return read_json
    if suffix == ".csv" or looks_like_table(text):
        return read_table
    if looks_like_conll(text):
        return read_conll
    if suffix == ".tsv":
        return read_table
    if looks_like_rasa(text):
        return read_rasa
    if suffix in (".txt", ""):
        return read_plain_text
    raise InputError(
        "unknown format; expected rows or MASSIVE (.jsonl), Snips (.json), Rasa (.yml), a table (.csv, .tsv), "
        "CoNLL (.conll), a directory with seq.in and seq.out, or one utterance per line (.txt)"
    )
