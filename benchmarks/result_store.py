"""Executes a benchmark's runs, and records the metrics of each in the benchmark's results file."""

import argparse
import hashlib
import json
import os
import platform
import re
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Iterable, Sequence
from importlib.metadata import version
from pathlib import Path
from typing import Any, NamedTuple
lazy from resource import struct_rusage

import torch
from jinja2 import Environment
from ruamel.yaml import YAML

from slotgen.artifacts.run_metadata import read_metadata
from slotgen.artifacts.runs import METRICS_FILES

ROOT = Path(__file__).parents[1]
_USAGE_KEYS = ("minutes", "peak_memory_gb", "resumed")
_LIBRARIES = ("torch", "transformers", "accelerate", "datasets", "seqeval")


class ResourceUsage(NamedTuple):
    seconds: float
    peak_memory_gb: float


def build_argument_parser(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        description=description, epilog="Any other flag is passed to every run that does not set it."
    )
    return add_common_arguments(parser)


def add_common_arguments(parser: argparse.ArgumentParser) -> argparse.ArgumentParser:
    parser.add_argument("--data_dir", help="a directory with the benchmark data; by default it is downloaded")
    parser.add_argument(
        "--work_dir", type=Path, default=Path("runs/benchmarks"), help="the directory for models and predictions"
    )
    parser.add_argument("--into", type=Path, default=ROOT, help="the checkout whose results/ and docs/ are written")
    parser.add_argument("--only", default="", metavar="REGEX", help="execute only the runs whose names match")
    return parser


class ResultStore:
    """The runs in results/<name>.json.

    Each run is executed once. If its flags or the values in `recipe_paths` change, it keeps its metrics and is marked
    as outdated until it is repeated.
    """

    def __init__(
        self, name: str, script: str, recipe_paths: Iterable[Path], args: argparse.Namespace, extra_flags: Sequence[str]
    ) -> None:
        self.script, self.args, self.extra_flags = script, args, list(extra_flags)
        self.work_directory: Path = args.work_dir / name
        self.path: Path = args.into / "results" / f"{name}.json"
        self.recipe_hash = compute_recipe_hash(recipe_paths, self.extra_flags)
        self.runs = self._read_runs()

    def should_execute(self, name: str, flags: Sequence[object]) -> bool:
        run = self.runs.get(name)
        is_current = run is not None and not run.get("outdated") and run["flags"] == self._serialize_flags(flags)
        return not is_current and re.search(self.args.only, name) is not None

    def get_run_directory(self, name: str) -> Path:
        return self.work_directory / self.recipe_hash / name

    def execute_run(self, name: str, flags: Sequence[object]) -> None:
        """An interrupted run is resumed. One that finished but was not recorded is only read."""
        directory, self.runs = self.get_run_directory(name), self._read_runs()
        previous = self.runs.get(name, {})
        if previous and previous["flags"] != self._serialize_flags(flags) and not previous.get("outdated"):
            shutil.rmtree(directory, ignore_errors=True)
            self._write_run(name, previous := previous | {"outdated": True})
        usage = {key: value for key, value in previous.items() if key in _USAGE_KEYS and not previous.get("outdated")}
        if not read_metadata(directory).is_finished:
            usage = self._run_script(name, flags)
        metadata = read_metadata(directory)
        metrics = {**read_json(directory / file_name) for file_name in METRICS_FILES.values()}
        run = {
            "recipe": self.recipe_hash,
            "flags": self._serialize_flags(flags),
            **usage,
            "settings": {key: _strip_local_directory(value) for key, value in (metadata.settings or {}).items()},
            "parsed_in": metadata.precision,
            "figures": {key: _scale_metric(key, value) for key, value in metrics.items()},
            "machine": describe_machine(),
        }
        self._write_run(name, run)

    def get_metric(self, name: str, key: str) -> float | None:
        return self.get_metrics(name).get(key)

    def get_metrics(self, name: str) -> dict[str, float]:
        return self.runs.get(name, {}).get("figures", {})

    def get_or_compute(self, name: str, key: str, compute: Callable[[Path], dict[str, Any]]) -> dict[str, Any]:
        """Return a result that is derived from a run's directory. It is recorded, as the directory may be deleted."""
        run, directory = self.runs.get(name, {}), self.get_run_directory(name)
        if run and not run.get("outdated") and key not in run and directory.exists():
            run[key] = compute(directory)
            self._write_run(name, run)
        return run.get(key, {})

    def list_outdated(self, names: Iterable[str]) -> list[str]:
        return sorted({name for name in names if self.runs.get(name, {}).get("outdated")})

    def save(self, sections: dict[str, Any]) -> None:
        """Write the results file: `sections`, then the runs."""
        self.runs = self._read_runs()
        if outdated_runs := self.list_outdated(self.runs):
            print(f"{self.path}: outdated runs: {', '.join(outdated_runs)}", file=sys.stderr)
        write_json(self.path, sections | {"runs": self.runs})

    def _run_script(self, name: str, flags: Sequence[object]) -> dict[str, Any]:
        print(f"\n{name}", file=sys.stderr, flush=True)
        directory = self.get_run_directory(name)
        is_resumed = directory.exists()
        data_flags = ["--data_dir", self.args.data_dir] if self.args.data_dir else []
        command = [sys.executable, ROOT / self.script, *self.extra_flags, *flags, *data_flags]
        usage = measure_command([*command, "--output_dir", directory])
        return {"minutes": round(usage.seconds / 60, 1), "peak_memory_gb": usage.peak_memory_gb, "resumed": is_resumed}

    def _write_run(self, name: str, run: dict[str, Any]) -> None:
        """The file is read again, since another process may have added runs."""
        self.runs = dict(sorted((self._read_runs() | {name: run}).items()))
        write_json(self.path, read_json(self.path) | {"runs": self.runs})

    def _read_runs(self) -> dict[str, Any]:
        return {
            name: run if run["recipe"] == self.recipe_hash else run | {"outdated": True}
            for name, run in read_json(self.path).get("runs", {}).items()
        }

    def _serialize_flags(self, flags: Sequence[object]) -> list[str]:
        return [_strip_local_directory(str(flag)) for flag in (*self.extra_flags, *flags)]


def compute_recipe_hash(paths: Iterable[Path], extra_flags: Sequence[str]) -> str:
    """Hash parsed values, so that comments and formatting have no effect."""
    values = {f"{path.parent.name}/{path.name}": _parse_file(path) for path in sorted(paths)}
    return hashlib.sha256(json.dumps([values, list(extra_flags)]).encode()).hexdigest()[:12]


def _parse_file(path: Path) -> Any:
    source = path.read_text(encoding="utf-8")
    if path.suffix != ".jinja":
        return YAML(typ="safe").load(source)
    tokens = (token for _, kind, token in Environment().lex(source) if not kind.startswith(("comment", "whitespace")))
    return "".join(tokens).split()  # Prompts collapse white space.


def describe_machine(*extra_libraries: str) -> dict[str, Any]:
    capabilities = torch.cpu.get_capabilities()
    library_versions = {name: version(name) for name in (*_LIBRARIES, *extra_libraries)}
    return {
        "processor": capabilities["cpu_name"],
        "cores": capabilities["num_physical_cores"],
        "threads": torch.get_num_threads(),
        "bfloat16": bool(capabilities.get("avx512_bf16")),
        "gpu": torch.cuda.get_device_name() if torch.cuda.is_available() else None,
        "versions": {"python": platform.python_version()} | library_versions,
    }


def read_json(path: Path) -> dict[str, Any]:
    """Return an empty dict if `path` does not exist."""
    return json.loads(path.read_bytes()) if path.exists() else {}


def write_json(path: Path, content: dict[str, Any]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary_path = path.with_suffix(f".{os.getpid()}.tmp")  # Two processes may share a results file.
    temporary_path.write_text(json.dumps(content, indent=1, ensure_ascii=False) + "\n", encoding="utf-8")
    temporary_path.replace(path)


def measure_command(command: Sequence[object]) -> ResourceUsage:
    """Run `command` in a subprocess, and exit if it fails."""
    start_time = time.monotonic()
    process = subprocess.Popen(list(map(str, command)), stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        sys.exit(f"the run failed with exit code {process.returncode}; repeat the command to resume it")
    return ResourceUsage(round(time.monotonic() - start_time, 1), get_peak_memory_gb(usage))


def get_peak_memory_gb(usage: struct_rusage) -> float:
    kilobytes = usage.ru_maxrss / (1024 if sys.platform == "darwin" else 1)
    return round(kilobytes / 1024**2, 1)


def _strip_local_directory(value: Any) -> Any:
    """Reduce a local path to its last component, so that the results do not depend on the machine."""
    if not isinstance(value, str):
        return value
    path = Path(value)
    is_local = path.is_absolute() or value.startswith(("runs/", "..")) or path.suffix in (".yaml", ".jsonl")
    return path.name if is_local else value


def _scale_metric(key: str, value: float) -> float:
    """Convert a ratio to a percentage. Counts, losses and times are only rounded."""
    is_ratio = re.search("f1|precision|recall|accuracy|exact_match", key.partition("/")[0])
    return round(100 * value if is_ratio else value, 2)
