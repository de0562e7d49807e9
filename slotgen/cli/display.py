"""Writes rows and metrics to standard output: JSON for a program, formatted text for a terminal."""

import json
import sys
from collections.abc import Iterable, Mapping

import regex
from rich.console import Console
from rich.table import Table
from rich.text import Text

from slotgen.core.rows import Row
from slotgen.errors import InputError


def print_rows(rows: Iterable[Row | InputError], flush: bool = False) -> None:
    """Print one line for each row. An `InputError` is printed as an error row."""
    console = Console() if sys.stdout.isatty() else None
    for row in rows:
        if console:
            console.print(
                _format_row(row) if isinstance(row, Row) else _to_text(f"error: {row}", "red"), soft_wrap=True
            )
        else:
            line = row.to_json() if isinstance(row, Row) else json.dumps({"error": str(row)}, ensure_ascii=False)
            print(line, flush=flush)


def print_metrics(metrics: Mapping[str, float]) -> None:
    if not sys.stdout.isatty():
        print(json.dumps(metrics, indent=2, ensure_ascii=False))
        return
    table = Table(box=None, show_header=False)
    for name, value in metrics.items():
        table.add_row(_to_text(name), str(value) if isinstance(value, int) else f"{value:.1%}")
    Console().print(table)


def _format_row(row: Row) -> Text:
    text = Text.assemble(_to_text(_format_label(row.intent, row.intent_score), "cyan"), "  ") if row.intent else Text()
    offset = 0
    for slot in row.slots:
        text += _to_text(row.text[offset : slot.start]) + _to_text(f"[{slot.value}]", "bold green")
        text += _to_text(f"({_format_label(slot.name, slot.score)})", "dim")
        offset = slot.end
    text += _to_text(row.text[offset:])
    for unplaced in row.unplaced:
        text += _to_text(f"  not in the text: [{unplaced.value}]({unplaced.name})", "yellow")
    return text


def _format_label(name: str, score: float | None) -> str:
    return name if score is None else f"{name} {score:.2f}"


def _to_text(text: str, style: str = "") -> Text:
    """Replace control characters, which a terminal would interpret."""
    return Text(regex.sub(r"\p{Cc}", " ", text), style)
