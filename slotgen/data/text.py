"""Decodes text files and streams, with encoding detection."""

import codecs
import io
import logging
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

lazy import chardet  # Slow to import, and UTF-8 does not need it.

from slotgen.core.limits import SURROGATE, check_utterance_length
from slotgen.errors import InputError, error_location, is_disk_full

logger = logging.getLogger(__name__)

# Detection candidates: Unicode and the Windows code pages.
_ENCODINGS = (
    "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32",
    "cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "cp1255", "cp1256", "cp1257",
    "cp874", "cp932", "cp949", "gb18030", "big5hkscs",
)  # fmt: skip
_STREAM_BUFFER_SIZE = 1 << 20
# Marks undecodable bytes with a surrogate. Unlike "surrogateescape", it also handles bytes below 0x80, as UTF-16 needs.
_ERROR_HANDLER = "slotgen-mark"
codecs.register_error(_ERROR_HANDLER, lambda error: ("\udcff", error.end))


@contextmanager
def translate_read_errors(path: str | Path) -> Iterator[None]:
    """Convert I/O and decoding errors to an `InputError` that names `path`."""
    with error_location(path):
        try:
            yield
        except OSError as error:
            if is_disk_full(error):  # A full disk during a download is not an input error.
                raise
            raise InputError(f"cannot be read: {error.strerror or error}") from None
        except UnicodeDecodeError as error:
            line = error.object[: error.start].decode(error.encoding, "replace").count("\n") + 1
            raise _make_decoding_error(error.encoding, line) from None


def check_encoding(encoding: str | None) -> None:
    """Raise `InputError` unless `encoding` is None or the name of a text encoding."""
    try:
        if encoding is not None:
            b"text".decode(encoding, _ERROR_HANDLER)
    except LookupError, ValueError:
        raise InputError(
            f"unknown --encoding {encoding!r}; expected a Python codec name, such as utf-8, cp1250 or shift_jis"
        ) from None


def read_text(path: Path, encoding: str | None = None) -> str:
    """Return the file's text, with every line ending as a line feed. `encoding=None` detects the encoding."""
    check_encoding(encoding)
    with translate_read_errors(path):
        data = path.read_bytes()
        encoding = _resolve_encoding(data, path, encoding)
        text = io.TextIOWrapper(io.BytesIO(data), encoding, _ERROR_HANDLER).read()
        if match := SURROGATE.search(text):
            raise _make_decoding_error(encoding, text.count("\n", 0, match.start()) + 1)
        return text.removeprefix("\ufeff")


def get_stream_name(path: str | Path) -> str:
    return "<stdin>" if str(path) == "-" else str(path)


def stream_lines(
    path: str | Path, encoding: str | None = None, *, yield_errors: bool = False
) -> Iterator[str | InputError]:
    """Yield each line of a file, or of standard input for `-`, as it arrives and in constant memory.

    A line that is undecodable or too long raises `InputError`, or yields it if `yield_errors` is true.
    """
    check_encoding(encoding)
    name = get_stream_name(path)
    with translate_read_errors(name), ExitStack() as stack:
        source: Any = sys.stdin.buffer if str(path) == "-" else stack.enter_context(Path(path).open("rb"))
        buffer = io.BufferedReader(getattr(source, "raw", source), _STREAM_BUFFER_SIZE)
        head = buffer.peek()
        # Detect on complete lines: a truncated multibyte character could match another encoding.
        codec = _resolve_encoding(head[: head.rfind(b"\n") + 1] or head, name, encoding)
        is_detected_code_page = encoding is None and not codec.startswith("utf")
        stream = io.TextIOWrapper(buffer, codec, _ERROR_HANDLER)
        stack.callback(lambda: stream.detach().detach())  # Standard input stays open.
        for line_number, (line, length) in enumerate(_read_bounded_lines(stream), 1):
            try:
                with error_location(name, line_number):
                    check_utterance_length(length)
                    # Detection used only `head`, so a UTF-8 line may still follow.
                    if SURROGATE.search(line) or (is_detected_code_page and _is_utf8(line.encode(codec))):
                        raise _make_decoding_error(codec)
            except InputError as error:
                if not yield_errors:
                    raise
                yield error
            else:
                yield line.removeprefix("\ufeff") if line_number == 1 else line


def enumerate_lines(text: str) -> Iterator[tuple[int, str]]:
    # Not splitlines(), which also breaks at characters that an utterance may contain.
    return enumerate(text.split("\n"), 1)


def map_lines[T](read_line: Callable[[str], T], text: str) -> list[T]:
    """Apply `read_line` to each non-blank line, and add the line number to an `InputError`."""
    results = []
    for line_number, line in enumerate_lines(text):
        try:
            if line.strip():
                results.append(read_line(line))
        except InputError as error:
            raise InputError(error.cause, line=line_number) from None
    return results


def _read_bounded_lines(stream: io.TextIOWrapper) -> Iterator[tuple[str, int]]:
    """Yield each line, truncated to `_STREAM_BUFFER_SIZE` characters, with its full length."""
    while line := stream.readline(_STREAM_BUFFER_SIZE):
        chunk, length = line, len(line)
        while len(chunk) == _STREAM_BUFFER_SIZE and not chunk.endswith("\n"):
            length += len(chunk := stream.readline(_STREAM_BUFFER_SIZE))
        yield line.removesuffix("\n"), length - chunk.endswith("\n")


def _resolve_encoding(data: bytes, path: str | Path, encoding: str | None) -> str:
    if encoding is None:
        encoding = _detect_encoding(data)
        if not encoding.startswith("utf"):
            logger.warning("%s: read as %s; if any letters look wrong, save the file as UTF-8", path, encoding)
    elif not codecs.lookup(encoding).name.startswith("utf") and _is_utf8(data):
        logger.warning("%s: read with --encoding %s, although it is valid UTF-8", path, encoding)
    return encoding


def _detect_encoding(data: bytes) -> str:
    """Return chardet's result, or "utf-8" for uncertain or mixed data, so that decoding fails at the first bad line."""
    if b"\0" not in data and (data.isascii() or _is_utf8(data)):  # NUL bytes indicate UTF-16 or UTF-32.
        return "utf-8-sig" if data.startswith(codecs.BOM_UTF8) else "utf-8"
    # ASCII lines are the same in every code page, and chardet would count English ones as evidence for cp1252.
    lines = [line + b"\n" for line in data.splitlines() if not line.isascii()]
    sample = data if b"\0" in data else b"".join(lines)
    result = chardet.detect(sample, max_bytes=len(sample) or 1, include_encodings=_ENCODINGS, compat_names=False)
    encoding = result["encoding"] or "utf-8"
    if encoding.startswith("utf"):
        return encoding
    if any(map(_is_utf8, lines)) or _is_mostly_utf8(sample):
        return "utf-8"
    # One accent or curly quote never reaches the threshold, so cp1252 only has to rank first.
    if sample.decode(encoding, "replace") == sample.decode("cp1252", "replace"):
        return "cp1252"
    return encoding if result["confidence"] > chardet.MINIMUM_THRESHOLD else "utf-8"


def _is_utf8(data: bytes) -> bool:
    """Return whether `data` is valid UTF-8 with at least one non-ASCII character."""
    return not data.isascii() and not SURROGATE.search(data.decode("utf-8", "surrogateescape"))


def _is_mostly_utf8(data: bytes) -> bool:
    """Return whether `data` has at least as many multibyte UTF-8 characters as undecodable bytes."""
    decoded = data.decode("utf-8", "ignore")
    return len(decoded) - len(decoded.encode("ascii", "ignore")) >= len(data) - len(decoded.encode())


def _make_decoding_error(encoding: str, line: int | None = None) -> InputError:
    return InputError(
        f"this is not {encoding} text, or the file mixes encodings; save the file as UTF-8, and a spreadsheet as CSV. "
        "For a file of utterances in one encoding, you can instead name it with --encoding, such as cp1252 or cp1250",
        line=line,
    )
