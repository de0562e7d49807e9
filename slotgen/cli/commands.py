"""The `slotgen` command. Imports are lazy, so that only the subcommands that load a model import torch."""

import logging
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from slotgen import __version__
from slotgen.cli.errors import EscapingArgumentParser, exit_on_error
from slotgen.inference.parser import DEFAULT_BATCH_SIZE
lazy from slotgen.artifacts.runs import read_run
lazy from slotgen.cli.display import print_metrics, print_rows
lazy from slotgen.cli.flags import parse_flags
lazy from slotgen.cli.parse import run_parse
lazy from slotgen.cli.process import configure_process
lazy from slotgen.cli.summary import print_summary
lazy from slotgen.data.data_file import collect_rows
lazy from slotgen.data.files import read_data_file
lazy from slotgen.inference.evaluation import evaluate
lazy from slotgen.models.backbones import silence_transformers
lazy from slotgen.models.loading import push_model
lazy from slotgen.report import write_report
lazy from slotgen.training.api import TASKS, resolve_user_config, run_stages

logger = logging.getLogger(__name__)

_TRAIN_DESCRIPTION = (
    "Train on your data. --task joint (default) takes run_massive.py's flags, --task slots run_aisfg.py's."
)
_ENCODING_HELP = "the input's encoding, such as cp1250; detected by default"


def main(argv: Sequence[str] | None = None) -> None:
    with suppress(BrokenPipeError), exit_on_error():  # The pipe breaks after `| head`.
        parser = build_parser()
        args, other_flags = parser.parse_known_args(argv)
        if other_flags and args.command != "train":
            parser.error(f"unrecognized arguments: {' '.join(other_flags)}")
        sys.stdout.reconfigure(encoding="utf-8")  # type: ignore[union-attr]
        args.other_flags = other_flags
        args.run(args)


def run_train(args: Namespace) -> None:
    task = TASKS[args.task]
    with configure_process():
        config = resolve_user_config(task, parse_flags(task, _TRAIN_DESCRIPTION, args.other_flags, "slotgen train"))
        result = run_stages(config)
        if config.training_args.should_log:
            print_summary(result)


def run_evaluate(args: Namespace) -> None:
    names = ("schema", "domain", "threshold", "device", "precision", "revision", "encoding")
    options = {name: getattr(args, name) for name in (*names, "output_dir", "overwrite_output_dir")}
    with silence_transformers():
        print_metrics(evaluate(args.model, args.test_file, **options))


def run_convert(args: Namespace) -> None:
    print_rows(collect_rows([read_data_file(args.file, args.encoding)]))


def run_score(args: Namespace) -> None:
    run = read_run(args.predictions)
    print_metrics(run.metadata.compute_metrics(run.rows))


def run_report(args: Namespace) -> None:
    write_report(args.runs, args.output)
    logger.info("The report is in %s", args.output)


def run_push(args: Namespace) -> None:
    with silence_transformers():
        print(push_model(args.directory, args.repo_id, private=not args.public, revision=args.revision))


def build_parser() -> ArgumentParser:
    parser = EscapingArgumentParser(prog="slotgen", description="Slot filling and intent detection by generation.")
    parser.add_argument("--version", action="version", version=f"slotgen {__version__}")
    subparsers = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")

    def add_command(name: str, run: Callable[[Namespace], None], summary: str) -> ArgumentParser:
        command = subparsers.add_parser(name, help=summary, description=summary)
        command.set_defaults(run=run)
        return command

    # The task's own parser handles --help and all other flags.
    command: ArgumentParser = subparsers.add_parser(
        "train", help="Train a model on your data.", add_help=False, allow_abbrev=False
    )
    command.add_argument("--task", choices=("joint", "slots"), default="joint")
    command.set_defaults(run=run_train)

    command = add_command("evaluate", run_evaluate, "Write the metrics of a model on labeled rows.")
    _add_model_arguments(command)
    command.add_argument("--test_file", required=True, nargs="+", metavar="FILE", help="labeled rows, in any format")
    command.add_argument("--encoding", help=_ENCODING_HELP)
    command.add_argument("--output_dir", help="a new directory for the predictions and metrics")
    command.add_argument("--overwrite_output_dir", action="store_true", help="replace the evaluation in --output_dir")

    # The lambda defers the lazy import until the command runs.
    command = add_command(
        "parse", lambda args: run_parse(args), "Write a row for each text, or each line of a file or stdin."
    )
    command.add_argument("text", nargs="*", metavar="TEXT")
    _add_model_arguments(command)
    command.add_argument("--input", metavar="FILE", help="one utterance per line; - is standard input")
    command.add_argument("--encoding", help=_ENCODING_HELP)
    command.add_argument(
        "--batch_size", type=int, default=DEFAULT_BATCH_SIZE, help="lines read at a time; 1 streams them"
    )

    command = add_command("convert", run_convert, "Write a file of any supported format as rows.")
    command.add_argument("file", type=Path, metavar="FILE")
    command.add_argument("--encoding", help=_ENCODING_HELP)

    command = add_command("score", run_score, "Write the metrics of a predictions file.")
    command.add_argument("predictions", type=Path, metavar="PREDICTIONS", help="the file, or its run directory")

    command = add_command("report", run_report, "Write one HTML page from the predictions of runs.")
    command.add_argument("runs", nargs="+", type=Path, metavar="RUN", help="a run directory, or a predictions file")
    command.add_argument(
        "--output", type=Path, default=Path("report.html"), metavar="FILE", help="default: report.html"
    )

    command = add_command("push", run_push, "Upload a saved model to the Hugging Face Hub.")
    command.add_argument("directory", type=Path, metavar="DIRECTORY")
    command.add_argument("repo_id", metavar="REPO", help="such as your-name/pizza-slots")
    command.add_argument("--public", action="store_true", help="a new repository is private without this")
    command.add_argument("--revision", help="a branch other than main")
    return parser


def _add_model_arguments(command: ArgumentParser) -> None:
    command.add_argument("--model", required=True, help="a directory, or a repository on the Hub")
    command.add_argument("--schema", help="for a slot model, a schema file that replaces the saved one")
    command.add_argument("--domain", help="the domain to fill, if the schema has several")
    command.add_argument("--threshold", type=float, help="the minimum score of a value; 0 keeps each slot's best")
    command.add_argument("--device", help="such as cpu or cuda:1; by default, the GPU if there is one")
    command.add_argument("--precision", default="auto", help="auto, int8, bfloat16 or float32")
    command.add_argument("--revision", help="a branch, tag or commit on the Hub")
