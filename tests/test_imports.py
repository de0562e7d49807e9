"""The import rules of the package layout."""

import ast
import importlib
import inspect
import json
import subprocess
import sys
from itertools import permutations
from pathlib import Path
from typing import NamedTuple

import pytest

ROOT = Path(__file__).parents[1]
# Each imports only those before it.
LAYERS = ["errors", "core", "metrics", "data", "artifacts", "inference", "models", "training", "report", "cli"]
ENTRY_MODULES = ["__init__", "pipeline"]
BACKEND_LIBRARIES = {"torch", "transformers"}
PROCESS_NAMES = {"print", "pprint.pprint", "exit", "quit", "SystemExit", "sys.argv", "sys.exit", "sys.stdout"}
# transformers documents these as the methods that a custom model or pipeline implements.
DOCUMENTED_HOOKS = {"_init_weights", "_sanitize_parameters", "_forward"}
NAMED_TUPLE_API = {"_asdict", "_fields", "_make", "_replace"}
INTERNALS = "slotgen.models.internals"


def get_module_name(path):
    return ".".join(path.relative_to(ROOT).with_suffix("").parts)


TREES = {get_module_name(path): ast.parse(path.read_bytes()) for path in sorted((ROOT / "slotgen").rglob("*.py"))}


class Import(NamedTuple):
    module: str
    # Such as "slotgen.core.rows.Row".
    target: str
    is_lazy: bool


def list_imports(module):
    imports = []
    for node in ast.walk(TREES[module]):
        if isinstance(node, ast.Import | ast.ImportFrom):
            assert not getattr(node, "level", 0), f"{module} has a relative import"
            prefix = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
            imports += [Import(module, prefix + alias.name, bool(node.is_lazy)) for alias in node.names]
    return imports


IMPORTS = [*list_imports(module) for module in TREES]


def get_layer(name):
    """Return "__init__" for the top-level package and its attributes, and None for another library."""
    library, layer, *_ = *name.split("."), "__init__"
    return None if library != "slotgen" else layer if layer in LAYERS + ENTRY_MODULES else "__init__"


def is_private(name):
    return name.startswith("_") and name != "_" and not name.endswith("__")


def list_defined_names(tree):
    for node in ast.walk(tree):
        match node:
            case ast.FunctionDef(name=name) | ast.ClassDef(name=name):
                yield name
            case ast.Name(id=name, ctx=ast.Store()):
                yield name
            case ast.Attribute(value=ast.Name(id="self"), attr=name, ctx=ast.Store()):
                yield name


def test_layers_list_every_package():
    assert {module.split(".")[1] for module in TREES} == {*LAYERS, *ENTRY_MODULES}


def test_package_imports_only_lower_layers():
    order = LAYERS + ENTRY_MODULES
    upward_imports = [
        (module, target)
        for module, target, _ in IMPORTS
        if get_layer(target) and order.index(get_layer(target)) > order.index(get_layer(module))
    ]
    assert [
        (module, target)
        for module, target in upward_imports
        if (get_layer(module), get_layer(target)) != ("inference", "models") and target != "slotgen.__version__"
    ] == []


def test_inference_imports_models_lazily():
    imports = [item for item in IMPORTS if (get_layer(item.module), get_layer(item.target)) == ("inference", "models")]
    assert imports and [item for item in imports if not item.is_lazy] == []


def test_torch_and_transformers_are_imported_only_by_backend_packages():
    layers = {get_layer(module) for module, target, _ in IMPORTS if target.split(".")[0] in BACKEND_LIBRARIES}
    assert layers == {"models", "training", "pipeline"}


@pytest.mark.parametrize(("task", "other_task"), list(permutations(["slots", "joint"])))
def test_task_package_does_not_import_the_other_task(task, other_task):
    imports = [item for item in IMPORTS if item.module.split(".")[2:3] == [task]]
    assert imports and [item for item in imports if item.target.split(".")[2:3] == [other_task]] == []


def test_only_cli_reads_argv_prints_or_exits():
    uses = {(module, target) for module, target, _ in IMPORTS if target in PROCESS_NAMES}
    for module, tree in TREES.items():
        for node in ast.walk(tree):
            if isinstance(node, ast.Name | ast.Attribute) and (name := ast.unparse(node)) in PROCESS_NAMES:
                uses.add((module, name))
            # Without an argument, argparse reads sys.argv.
            if isinstance(node, ast.Call) and not node.args and getattr(node.func, "attr", "").startswith("parse_args"):
                uses.add((module, "parse_args"))
    assert uses and [(module, name) for module, name in uses if get_layer(module) != "cli"] == []


def test_private_library_attributes_are_used_only_in_internals():
    slotgen_names = {*list_defined_names(tree) for module, tree in TREES.items() if module != INTERNALS}
    uses = {
        (module, target)
        for module, target, _ in IMPORTS
        if target.split(".")[0] in BACKEND_LIBRARIES and any(map(is_private, target.split(".")))
    }
    for module, tree in TREES.items():
        for node in ast.walk(tree):
            match node:
                case ast.Attribute(value=ast.Name(id="torch"), attr="ops"):
                    uses.add((module, "torch.ops"))
                case (
                    ast.Attribute(attr=name)
                    | ast.Call(func=ast.Name(id="getattr" | "hasattr" | "setattr"), args=[_, ast.Constant(name), *_])
                ) if is_private(name) and name not in slotgen_names | NAMED_TUPLE_API:
                    uses.add((module, name))
    assert uses and [(module, name) for module, name in uses if module != INTERNALS] == []


def test_private_library_members_are_overridden_only_in_internals():
    overrides = set()
    for module in filter(lambda module: get_layer(module) in ("models", "training", "pipeline"), TREES):
        for node in filter(lambda node: isinstance(node, ast.ClassDef), TREES[module].body):
            bases = getattr(importlib.import_module(module), node.name).__mro__
            library_names = {*vars(base) for base in bases if base.__module__.split(".")[0] in BACKEND_LIBRARIES}
            for base in filter(lambda base: base.__module__ in TREES, bases):  # A mixin has no library base itself.
                definition = ast.parse(inspect.getsource(base))
                names = (
                    library_names.intersection(filter(is_private, list_defined_names(definition))) - DOCUMENTED_HOOKS
                )
                overrides |= {(base.__module__, name) for name in names}
    assert overrides and [(module, name) for module, name in overrides if module != INTERNALS] == []


def run_and_list_modules(program, *arguments):
    """Return the standard output of `program`, and the names of the modules that it imported."""
    command = [sys.executable, "-c", f"import sys; {program}; print(*sys.modules, file=sys.stderr)", *arguments]
    process = subprocess.run(command, capture_output=True, text=True, check=True)
    return process.stdout, set(process.stderr.split())


def test_import_slotgen_loads_no_slow_library():
    _, modules = run_and_list_modules("import slotgen; slotgen.__version__, slotgen.load")
    assert "slotgen" in modules and modules & {*BACKEND_LIBRARIES, "pydantic"} == set()


def test_score_imports_neither_torch_nor_transformers(write_file):
    labels = {"intent": "call", "slots": [{"name": "person", "value": "anna", "start": 5, "end": 9}]}
    lines = [json.dumps({"text": f"call anna {index}", **labels, "gold": labels}) for index in range(1000)]
    path = write_file("predictions.jsonl", "\n".join(lines))
    output, modules = run_and_list_modules("from slotgen.cli.commands import main; main()", "score", path)
    assert json.loads(output)["exact_match"] == json.loads(output)["f1"] == 1
    assert "slotgen.metrics" in modules and modules & BACKEND_LIBRARIES == set()
