"""Writes rows and metrics."""

import json
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from slotgen.core.rows import Row


def write_rows(rows: Iterable[Row], path: Path) -> None:
    with path.open("w", encoding="utf-8") as file:
        file.writelines(f"{row.to_json()}\n" for row in rows)


def write_json(content: Mapping[str, Any], path: Path) -> None:
    path.write_text(json.dumps(content, indent=2, ensure_ascii=False) + "\n", encoding="utf-8")
