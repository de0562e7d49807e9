"""Evaluates a saved model on labeled rows."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from slotgen.artifacts.run_metadata import RunMetadata
from slotgen.artifacts.runs import check_evaluation_directory, save_evaluation
from slotgen.core.rows import Row
from slotgen.core.schema import assign_domains, mark_unlabeled_if_slotless
from slotgen.data.data_file import collect_rows
from slotgen.data.sources import DataSource, list_paths, read_data
from slotgen.errors import InputError
from slotgen.inference.parser import Parser, load
from slotgen.inference.postprocessing import attach_gold, parse_rows


def evaluate(
    model: str | Path | Parser,
    data: DataSource,
    *,
    domain: str | None = None,
    encoding: str | None = None,
    output_dir: str | Path | None = None,
    overwrite_output_dir: bool = False,
    **load_options: Any,
) -> dict[str, float]:
    """Compute the metrics of a model on labeled rows.

    Args:
        model: A parser, a directory, or a repository on the Hugging Face Hub.
        data: A path, a list of paths, `Row` objects, row dicts, or a `datasets.Dataset`.
        domain: For a slot model, the domain of the rows whose intent does not name one.
        encoding: The text encoding of the files. It is detected by default.
        output_dir: A new directory for the predictions and metrics, which `score` and `report` read.
        overwrite_output_dir: Whether to replace an earlier evaluation in `output_dir`.
        **load_options: Arguments of `load`, such as `precision`, if `model` is not a parser.

    Returns:
        Metrics by name, such as "exact_match" or "f1", and the number of scored rows as "samples".

    Raises:
        InputError: If the model or the data is invalid, no row is labeled, or `output_dir` holds other files.
    """
    if isinstance(model, Parser) and load_options:
        raise InputError(f"{', '.join(load_options)} cannot change a loaded parser; pass it to slotgen.load")
    if output_dir is not None:
        check_evaluation_directory(Path(output_dir), list_paths(data), overwrite_output_dir)
    data_rows = [row.to_gold() for row in collect_rows(read_data(data, encoding))]
    parser = model if isinstance(model, Parser) else load(model, **load_options)
    rows = _prepare_rows(parser, data_rows, domain)

    predictions = list(map(attach_gold, parse_rows(parser.predictor, rows, parser.threshold), rows, strict=True))
    scored_rows = [row for row in predictions if row.gold is not None]
    manifest = parser.predictor.spec.manifest
    metadata = RunMetadata(is_finished=True, task=manifest.task, precision=parser.predictor.precision)
    if not manifest.task.predicts_intent:
        metadata = metadata.merge(RunMetadata(seen_slots=manifest.seen_slots))
    metrics = metadata.compute_metrics(scored_rows) | {"samples": len(scored_rows)}
    if output_dir is not None:
        save_evaluation(Path(output_dir), predictions, metrics, metadata, overwrite_output_dir)
    return metrics


def _prepare_rows(parser: Parser, rows: Sequence[Row], domain: str | None) -> Sequence[Row]:
    spec = parser.predictor.spec
    if domain or parser.domain:
        domain = parser.resolve_domain(domain)
    if not spec.manifest.task.predicts_intent:
        rows = assign_domains(mark_unlabeled_if_slotless(rows), spec.schema, domain, "--domain")
    if not any(row.is_labeled for row in rows):
        raise InputError("no row has labels to score against; to predict unlabeled text, parse it", rows[0].file)
    return rows
