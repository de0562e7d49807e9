"""The last output of a training command: its metrics, and the commands to try next."""

import shlex

from rich.console import Console
from rich.table import Table

from slotgen.artifacts.model_spec import read_model_spec
from slotgen.training.model_card import METRIC_TITLES, get_split_titles
from slotgen.training.run import TrainResult

_LOCALE_METRICS = ("lowest_exact_match", "exact_match/en-US")


def print_summary(result: TrainResult) -> None:
    console = Console(stderr=True, markup=False, highlight=False, emoji=False, soft_wrap=True)
    split_titles = get_split_titles(result.metrics, result.has_test_rows)
    if split_titles:
        console.print("", _build_table(result.metrics, split_titles))
    output_directory = shlex.quote(str(result.output_dir))
    console.print(f"\nThe run is in {output_directory}. Next, try:")
    domains = list(read_model_spec(result.model_dir).schema)
    domain_flag = ["--domain", domains[0]] if len(domains) > 1 else []
    console.print(
        f"  {shlex.join(['slotgen', 'parse', '--model', str(result.model_dir), *domain_flag, 'your own sentence'])}"
    )
    if split_titles:
        console.print(f"  slotgen report {output_directory}")
    if result.hub_url:
        console.print(f"The model is at {result.hub_url}")


def _build_table(metrics: dict[str, float], split_titles: dict[str, str]) -> Table:
    headers = (f"{title} ({metrics[f'{prefix}_samples']:,} rows)" for prefix, title in split_titles.items())
    table = Table("", *headers, box=None)
    has_locales = any(sum(name.startswith(f"{prefix}_exact_match/") for name in metrics) > 1 for prefix in split_titles)
    for name, title in METRIC_TITLES.items():
        values = [metrics.get(f"{prefix}_{name}") for prefix in split_titles]
        if any(value is not None for value in values) and (has_locales or name not in _LOCALE_METRICS):
            table.add_row(title, *("" if value is None else f"{100 * value:.1f}" for value in values))
    return table
