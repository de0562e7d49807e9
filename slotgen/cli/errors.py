"""Reports errors and log records on standard error, without tracebacks or control characters."""

import logging
import os
import sys
from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NoReturn

from slotgen.errors import InputError, escape_control_characters, is_disk_full


class EscapingArgumentParser(ArgumentParser):
    """Escapes control characters in usage errors, which quote the command line."""

    def error(self, message: str) -> NoReturn:
        super().error(escape_control_characters(message))


class _EscapingStderrHandler(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        # sys.stderr is looked up for each record, since a caller may redirect it between commands.
        try:
            print(escape_control_characters(self.format(record)), file=sys.stderr)
        except OSError:
            self.handleError(record)


_STDERR_HANDLER = _EscapingStderrHandler()


@contextmanager
def exit_on_error() -> Iterator[None]:
    """Wrap a command: log to stderr, and exit without a traceback on bad input, a full disk or Ctrl-C."""
    logger = logging.getLogger("slotgen")
    logger.setLevel(logging.INFO)
    logger.addHandler(_STDERR_HANDLER)  # Adding the same handler again has no effect.
    try:
        try:
            yield
        finally:
            _flush_stdout()
    except InputError as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit(130)
    except Exception as error:
        if not is_disk_full(error):
            raise
        cause = "write failed: the disk is full, or a quota or file size limit is reached; free some space and retry"
        sys.exit(str(InputError(cause, getattr(error, "filename", None))))


def _flush_stdout() -> None:
    try:
        sys.stdout.flush()
    except OSError:
        # Discard the buffered output, or the interpreter would report the same failure again at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise
