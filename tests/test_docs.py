"""Checks the docs against the code: examples, flag defaults, figures and links."""

import json
import re
import shlex
from dataclasses import asdict
from pathlib import Path

import pytest

import slotgen
from slotgen.cli.commands import main
from slotgen.core.enums import Task
from slotgen.report.published import load_published
from slotgen.training.arguments import ARGUMENT_CLASSES
from slotgen.training.recipes import RECIPE_DIRECTORIES, read_recipe

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
# The pages of a group share a working directory. test_hub.py covers hub.md, and test_file_readers.py data-formats.md.
PAGE_GROUPS = [
    ["README.md", "docs/reports.md"],
    *([f"docs/{name}.md"] for name in ("own-data", "library", "recipes", "new-domain", "new-language")),
]
CODE_BLOCK_PATTERN = re.compile(r'```(\w+)(?: title="(.+?)")?\n(.*?)```', re.DOTALL)
SCRIPT_TASKS = {"run_massive.py": "joint", "run_aisfg.py": "slots"}
SHORT_RUN_FLAGS = {"max_steps": 2, "max_eval_samples": 2, "max_predict_samples": 3}
# 61.07, the zero-shot mean F1 of Li et al. (2023).
GZPL_F1 = "61.1"


def get_flag_value(arguments, flag, default=None):
    return arguments[arguments.index(flag) + 1] if flag in arguments else default


def read_results(benchmark):
    return json.loads((ROOT / "results" / f"{benchmark}.json").read_bytes())


def format_default(value):
    if value is None or value == []:
        return "unset"
    return f"`{str(value).lower() if isinstance(value, bool) else value}`"


def read_documented_defaults(column):
    """Return (flag name, cell) for each row of the tables in flags.md that have `column`."""
    defaults = []
    for line in (ROOT / "docs" / "flags.md").read_text(encoding="utf-8").splitlines():
        cells = line.strip("| ").split(" | ")
        if line.startswith("| Flag |"):
            header = cells
        elif line.startswith("| `--") and column in header:
            defaults.append((cells[0].strip("`-"), cells[header.index(column)]))
    return defaults


@pytest.mark.parametrize("pages", PAGE_GROUPS, ids=lambda pages: pages[0])
def test_examples_run(pages, backbones, run_script, shared_directory, tmp_path, monkeypatch):
    """Run the code blocks in order, with tiny backbones. A block with a title is written to that file."""
    monkeypatch.chdir(tmp_path)
    Path("examples").symlink_to(ROOT / "examples")
    expected_run_count = 0

    def build_overrides(task, recipe, model):
        nonlocal expected_run_count
        expected_run_count += 1
        backbone = backbones["bart" if recipe == "paper" else "t5" if task == "slots" else "bert"]
        return SHORT_RUN_FLAGS | {"model_name_or_path": model or backbone, "data_dir": shared_directory / "data"}

    def build_flags(task, arguments):
        recipe, model = (get_flag_value(arguments, flag) for flag in ("--recipe", "--model_name_or_path"))
        return [f"--{name}={value}" for name, value in build_overrides(task, recipe, model).items()]

    def train_tiny_model(*data, task="joint", train=slotgen.train, **flags):
        overrides = build_overrides(task, flags.get("recipe"), flags.get("model_name_or_path"))
        return train(*data, task=task, **flags | overrides)

    def run_command(arguments):
        nonlocal expected_run_count
        if script := next(filter(SCRIPT_TASKS.get, arguments), None):
            flags = arguments[arguments.index(script) + 1 :]
            run_script(script, *flags, *build_flags(SCRIPT_TASKS[script], flags))
        elif arguments[:2] == ["slotgen", "train"]:
            main([*arguments[1:], *build_flags(get_flag_value(arguments, "--task", "joint"), arguments)])
        elif arguments[0] == "slotgen":
            expected_run_count += arguments[1] == "evaluate" and "--output_dir" in arguments
            main(arguments[1:])
        else:
            assert arguments[0] == "make", f"no runner for the command {shlex.join(arguments)}"

    monkeypatch.setattr(slotgen, "train", train_tiny_model)
    for page in pages:
        for language, title, body in CODE_BLOCK_PATTERN.findall((ROOT / page).read_text(encoding="utf-8")):
            if title:
                Path(title).write_text(body, encoding="utf-8")
            elif language == "python":
                exec(body, {})
            elif language == "bash":
                for line in body.splitlines():
                    run_command(shlex.split(line, comments=True))

    assert expected_run_count > 0
    finished_states = [json.loads(path.read_bytes())["finished"] for path in Path("runs").glob("*/run.json")]
    assert finished_states == [True] * expected_run_count


@pytest.mark.parametrize(("task", "column"), [(Task.JOINT, "Joint"), (Task.SLOTS, "Slot")])
def test_flag_reference_lists_every_field_with_its_defaults(task, column):
    recipes = [read_recipe(task, RECIPE_DIRECTORIES[task] / f"{name}.yaml") for name in ("default", "paper")]
    expected = []
    for name, field_default in asdict(ARGUMENT_CLASSES[task]()).items():
        default, paper = (format_default(recipe.get(name, field_default)) for recipe in recipes)
        expected.append((name, default if default == paper else f"{default}; paper: {paper}"))
    assert sorted(read_documented_defaults(column)) == sorted(expected)


def test_readme_figures_match_results():
    """In the Results section, slotgen's figures are bold and the published ones are not."""
    massive, snips, speed = map(read_results, ("massive", "snips", "speed"))
    speed_keys = ["slots_vs_generate", "slots_vs_ctranslate2", "slots_vs_generate_bart", "slots_vs_ctranslate2_bart"]
    measured = [
        massive["summary"]["exact_match"],
        *(snips["summary"][key] for key in ("zero_shot_paper_schema", "zero_shot", "shots_20", "shots_50")),
        massive["runs"]["xlm-roberta-base"]["figures"]["predict_exact_match"],
        *(speed["summary"][key] for key in (*speed_keys, "joint_vs_tagger")),
    ]
    wang_exact_match = f"{load_published().massive.systems['wang'].metrics['exact_match']:.1f}"
    yan_f1 = [f"{load_published().snips.mean_f1[num_shots]:.1f}" for num_shots in (0, 20, 50)]

    section = (ROOT / "README.md").read_text(encoding="utf-8").partition("## Results")[2].partition("\n## ")[0]
    assert re.findall(r"\*\*(\d+\.\d+)\*\*", section) == [f"{value:.1f}" for value in measured]
    assert re.findall(r"(?<![*\d])\d+\.\d+", section) == [wang_exact_match, yan_f1[0], GZPL_F1, *yan_f1]


def test_readme_links_to_every_page():
    linked_pages = re.findall(r"^\| \[.+?\]\((docs/.+?)\)", PAGES[0].read_text(encoding="utf-8"), re.MULTILINE)
    assert sorted(ROOT / page for page in linked_pages) == PAGES[1:]


@pytest.mark.parametrize("page", [*PAGES, ROOT / "CHANGELOG.md"], ids=lambda page: page.name)
def test_relative_links_resolve(page):
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.+)", target.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]
