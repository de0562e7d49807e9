"""Errors that the user can correct. The command line shows them without a traceback."""

import difflib
import errno
import re
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path

# C0 and C1 controls, line separators, bidirectional overrides and isolates, and surrogates.
_CONTROL_CHARACTER = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_DISK_FULL_ERRNOS = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
# safetensors and tokenizers give the errno only in their message, and torch.save omits it.
_DISK_FULL_MESSAGE = re.compile(
    rf"\(os error ({'|'.join(map(str, _DISK_FULL_ERRNOS))})\)|PytorchStreamWriter failed writing|"
    r"inline_container\.cc.*unexpected pos|basic_ios::clear: iostream error"
)


class InputError(ValueError):
    """Invalid input. The message is `FILE:LINE: cause`, without the parts that are None.

    Attributes:
        cause: What is invalid, and how to correct it.
        file: The file, directory or argument that holds the input.
        line: The line number in `file`, from 1.
    """

    def __init__(self, cause: str, file: str | Path | None = None, line: int | None = None) -> None:
        self.cause, self.file, self.line = cause, file, line
        location = ":".join(str(part) for part in (file, line) if part is not None)
        super().__init__(escape_control_characters(f"{location}: {cause}" if location else cause))


def escape_control_characters(text: str) -> str:
    """Replace each character that a terminal would interpret with its Python escape sequence."""
    return _CONTROL_CHARACTER.sub(lambda match: ascii(match[0])[1:-1], text)


@contextmanager
def error_location(file: str | Path, line: int | None = None) -> Iterator[None]:
    """Add `file` and `line` to an `InputError` that has no location."""
    try:
        yield
    except InputError as error:
        if error.file is not None:
            raise
        raise InputError(error.cause, file, error.line or line) from None


def check_choice(kind: str, value: str, choices: Collection[str]) -> None:
    if value not in choices:
        suggestion = format_suggestion(value, choices)
        raise InputError(f"unknown {kind} {value!r}.{suggestion} Choose from: {', '.join(choices)}")


def format_suggestion(value: str, choices: Collection[str], cutoff: float = 0.6) -> str:
    """Return a sentence that names the closest choice, or "" if none has a similarity of `cutoff`."""
    matches = difflib.get_close_matches(value, choices, n=1, cutoff=cutoff)
    return f" Did you mean {matches[0]}?" if matches else ""


def is_disk_full(error: BaseException) -> bool:
    """Return whether `error`, or an exception that it wraps, is a write that failed for lack of space."""
    if isinstance(error, OSError) and error.errno in _DISK_FULL_ERRNOS:
        return True
    return bool(_DISK_FULL_MESSAGE.search(str(error)) or (error.__context__ and is_disk_full(error.__context__)))
