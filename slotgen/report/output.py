"""Validates the report's output path."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from slotgen.artifacts.run_metadata import METADATA_FILE
from slotgen.errors import InputError


@contextmanager
def translate_write_errors(output_path: Path) -> Iterator[None]:
    """Re-raise an `OSError` as an `InputError` for `output_path`."""
    try:
        yield
    except OSError as error:
        raise InputError(f"cannot write the report: {error.strerror or error}", output_path) from None


def check_output_path(output_path: Path, input_paths: Sequence[Path]) -> None:
    """Raise `InputError` if `output_path` is a directory, has no parent directory, or is an input file."""
    with translate_write_errors(output_path):
        if output_path.is_dir():
            raise InputError("cannot write the report: the output path is a directory, expected a file", output_path)
        if not output_path.parent.is_dir():
            raise InputError("cannot write the report: the parent directory does not exist", output_path)
        input_files = (file for path in input_paths for file in _list_input_files(path))
        if output_path.exists() and any(file.exists() and file.samefile(output_path) for file in input_files):
            raise InputError("the output path is one of the report's inputs; choose another file", output_path)


def _list_input_files(path: Path) -> list[Path]:
    """Every file of a run directory counts as an input, except HTML files, which are earlier reports."""
    if path.is_dir():
        return [file for file in path.iterdir() if file.suffix.lower() not in (".html", ".htm")]
    return [path, path.parent / METADATA_FILE]
