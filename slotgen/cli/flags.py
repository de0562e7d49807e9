"""Parses the flags of training, for the scripts and `slotgen train`."""

from argparse import ArgumentError, Namespace
from collections.abc import Sequence
from typing import Any

from slotgen.cli.errors import EscapingArgumentParser
from slotgen.core.enums import Task
from slotgen.errors import format_suggestion
from slotgen.training.arguments import build_argument_parser
from slotgen.training.recipes import FLAG_SUGGESTION_CUTOFF, get_flag_types

_USAGE = "%(prog)s [--FLAG VALUE ...], or --help"
_UNSET = object()


def parse_flags(
    task: Task, description: str | None, argv: Sequence[str] | None = None, prog: str | None = None
) -> dict[str, Any]:
    """Return the values of the flags in `argv`, without any defaults. `argv` defaults to `sys.argv`."""
    parser = build_argument_parser(task, prog=prog, usage=_USAGE, description=description, exit_on_error=False)
    error_parser = EscapingArgumentParser(prog=prog, usage=_USAGE)
    flag_names = get_flag_types(task)
    try:
        # argparse applies no default to an attribute that the namespace already has.
        values, unknown = parser.parse_known_args(argv, Namespace(**dict.fromkeys(flag_names, _UNSET)))
    except ArgumentError as error:
        error_parser.error(str(error))
    if unknown:
        choices = [f"--{name}" for name in flag_names]
        suggestion = format_suggestion(unknown[0].partition("=")[0], choices, FLAG_SUGGESTION_CUTOFF)
        error_parser.error(f"unrecognized arguments: {' '.join(unknown)}.{suggestion}")
    return {name: value for name, value in vars(values).items() if value is not _UNSET}
