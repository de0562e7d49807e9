"""Renders the report from its Jinja templates."""

import base64
import hashlib
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from jinja2.sandbox import SandboxedEnvironment

from slotgen.artifacts.runs import Run, read_run
from slotgen.data.assets import TEMPLATES_DIRECTORY
from slotgen.data.massive import EXCLUDED_LOCALES
from slotgen.report.analysis import Analysis, analyze_run
from slotgen.report.charts import draw_locale_chart, draw_slot_chart, draw_threshold_chart
from slotgen.report.comparison import compute_coverage, compute_snips_means, find_shared_metrics, get_published_f1
from slotgen.report.examples import detect_text_direction, serialize_failures
from slotgen.report.locales import group_by_characteristic
from slotgen.report.output import check_output_path, translate_write_errors
from slotgen.report.published import load_published

_TEMPLATE_DIRECTORY = TEMPLATES_DIRECTORY / "report"
# The keys are the names that templates use. They are literals, so renaming a Python function cannot break a template.
TEMPLATE_FUNCTIONS = {
    "compute_coverage": compute_coverage,
    "compute_snips_means": compute_snips_means,
    "detect_text_direction": detect_text_direction,
    "draw_locale_chart": draw_locale_chart,
    "draw_slot_chart": draw_slot_chart,
    "draw_threshold_chart": draw_threshold_chart,
    "find_shared_metrics": find_shared_metrics,
    "get_published_f1": get_published_f1,
    "group_by_characteristic": group_by_characteristic,
    "serialize_failures": serialize_failures,
}


def write_report(paths: str | Path | Sequence[str | Path], output: str | Path) -> None:
    """Write one self-contained HTML page with the metrics and mistakes of one or more runs.

    Args:
        paths: A run directory or a predictions file with `gold` labels, or a list of them. For a directory without
            labeled test predictions, the validation predictions are used.
        output: The HTML file to write. Its parent directory must exist. An earlier report is overwritten.

    Raises:
        InputError: If an input is missing or invalid, or has no prediction with `gold` labels; or if `output` cannot
            be written or is one of the input files.
    """
    input_paths = [Path(paths)] if isinstance(paths, str | Path) else [Path(path) for path in paths]
    output_path = Path(output)
    check_output_path(output_path, input_paths)  # First, because the analysis of a large run is slow.
    page = render_page([analyze_run(run) for run in _read_runs(input_paths)], create_environment())
    with translate_write_errors(output_path):
        # A directory name may contain bytes that are not valid UTF-8.
        output_path.write_text(page, encoding="utf-8", errors="replace")


def create_environment() -> Environment:
    environment = SandboxedEnvironment(
        loader=FileSystemLoader(_TEMPLATE_DIRECTORY),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
    environment.filters |= {"format_percent": lambda ratio: f"{100 * ratio:.1f}", "format_count": "{:,}".format}
    environment.globals |= TEMPLATE_FUNCTIONS
    environment.globals |= {"PUBLISHED": load_published(), "MASSIVE_EXCLUDED_LOCALES": EXCLUDED_LOCALES}
    return environment


def render_page(analyses: Sequence[Analysis], environment: Environment) -> str:
    script = (_TEMPLATE_DIRECTORY / "report.js").read_text(encoding="utf-8")
    script_digest = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    return environment.get_template("page.jinja").render(analyses=analyses, script=script, script_digest=script_digest)


def _read_runs(paths: Sequence[Path]) -> list[Run]:
    """Read each distinct path. Runs with the same name are renamed to their paths."""
    runs = {path: read_run(path) for path in dict.fromkeys(paths)}
    name_counts = Counter(run.name for run in runs.values())
    return [run if name_counts[run.name] == 1 else replace(run, name=str(path)) for path, run in runs.items()]
