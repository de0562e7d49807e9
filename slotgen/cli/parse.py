"""`slotgen parse`."""

import sys
from argparse import Namespace
from collections.abc import Iterable, Iterator
from itertools import batched
from pathlib import Path

from tqdm import tqdm

from slotgen.cli.display import print_rows
from slotgen.core.limits import check_utterance
from slotgen.core.rows import Row
from slotgen.data.text import check_encoding, get_stream_name, stream_lines
from slotgen.errors import InputError
from slotgen.inference.parser import Parser, load
lazy from slotgen.models.backbones import silence_transformers


def run_parse(args: Namespace) -> None:
    if args.text and args.input:
        raise InputError("pass texts or --input, not both")
    path = args.input or "-"
    if path != "-" and not Path(path).exists():
        raise InputError("no such file", path)
    check_encoding(args.encoding)

    is_interactive = not args.text and path == "-" and sys.stdin.isatty()
    options = {name: getattr(args, name) for name in ("domain", "threshold", "device", "precision", "revision")}
    with silence_transformers():
        parser = load(args.model, args.schema, batch_size=1 if is_interactive else args.batch_size, **options)
        parser.resolve_domain()
        if args.text:
            rows = _parse_lines(parser, map(_validate_argument, args.text), "<arguments>")
        else:
            rows = _parse_lines(parser, stream_lines(path, args.encoding, yield_errors=True), get_stream_name(path))
        if is_interactive:
            print("Type one utterance per line; Ctrl-D ends.", file=sys.stderr)
        hides_progress = bool(args.text) or is_interactive or sys.stdout.isatty()
        print_rows(tqdm(rows, unit=" lines", delay=1, disable=hides_progress), flush=parser.batch_size == 1)


def _validate_argument(text: str) -> str | InputError:
    try:
        check_utterance(text)
    except InputError as error:
        return error
    return text


def _parse_lines(parser: Parser, lines: Iterable[str | InputError], source: str) -> Iterator[Row | InputError]:
    """Yield a row or an error for each line. After the last line, raise `InputError` if any line failed."""
    line_number, error_count, first_error = 0, 0, None
    for batch in batched(lines, parser.batch_size, strict=False):
        results = iter(parser.parse_batch([line for line in batch if isinstance(line, str)], parser.resolve_domain()))
        for line in batch:
            line_number += 1
            result = next(results) if isinstance(line, str) else line
            if isinstance(result, InputError):
                result = InputError(result.cause, source, line_number)
                error_count, first_error = error_count + 1, first_error or result
            yield result
    if first_error:
        raise InputError(f"{first_error} ({error_count:,} of {line_number:,} lines failed and have error rows)")
