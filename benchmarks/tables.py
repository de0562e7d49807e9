"""Writes Markdown tables into the docs, between the markers `<!-- name -->` and `<!-- /name -->`."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from statistics import fmean, stdev


def write_table(
    path: Path, name: str, header: Sequence[str], rows: Iterable[Sequence[object]], outdated_runs: Sequence[str] = ()
) -> None:
    """Replace the table `name` in the page at `path`. `outdated_runs` are listed in a line under it."""
    lines = [header, ["---"] * len(header), *rows]
    table = "".join(f"| {' | '.join(map(_format_cell, line))} |\n" for line in lines)
    if outdated_runs:
        run_names = ", ".join(f"`{run_name}`" for run_name in outdated_runs)
        table += f"\nOutdated runs, recorded with a different recipe or flags: {run_names}.\n"
    pattern = re.compile(rf"(<!-- {name} -->\n).*?(<!-- /{name} -->)", re.DOTALL)
    old_text = path.read_text("utf-8")
    new_text, match_count = pattern.subn(lambda match: match[1] + table + match[2], old_text)
    if match_count != 1:
        raise LookupError(f"{path} has {match_count} pairs of markers for the table {name!r}, expected 1")
    if new_text != old_text:
        path.write_text(new_text, "utf-8")


def compute_mean(values: Iterable[float | None]) -> float | None:
    """Return None if any value is missing, so that a partial mean is never published."""
    all_values = list(values)
    present_values = [value for value in all_values if value is not None]
    return round(fmean(present_values), 2) if present_values and present_values == all_values else None


def compute_mean_and_deviation(values: Sequence[float | None]) -> dict[str, float] | None:
    mean = compute_mean(values)
    return None if mean is None else {"mean": mean, "deviation": round(stdev(value or 0 for value in values), 2)}


def _format_cell(value: object) -> str:
    if isinstance(value, dict):
        return f"{value['mean']:.1f} ± {value['deviation']:.1f}"
    return "not run" if value is None else f"{value:.1f}" if isinstance(value, float) else str(value)
