"""Completeness checks and copies of saved models."""

import os
import shutil
from pathlib import Path

import pytest
from transformers import pipeline

import slotgen
import slotgen.pipeline

SAVED_MODELS = Path(__file__).parents[1] / "saved_models" / "format-1"
KINDS = ["slots", "slots-paper", "joint", "joint-paper"]


@pytest.fixture
def copy_model(tmp_path):
    return lambda kind: shutil.copytree(SAVED_MODELS / kind, tmp_path / kind, ignore=shutil.ignore_patterns("parses*"))


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("damage", ["missing", "empty", "truncated"])
def test_load_rejects_each_damaged_file(copy_model, kind, damage):
    directory = copy_model(kind)
    for path in list(directory.iterdir()):
        if damage == "truncated" and path.suffix not in (".json", ".safetensors"):
            continue
        content = path.read_bytes()
        path.unlink()
        if damage != "missing":
            path.write_bytes(content[: len(content) // 2] if damage == "truncated" else b"")
        with pytest.raises(slotgen.InputError, match=path.stem):
            slotgen.load(directory)
        path.write_bytes(content)


@pytest.mark.parametrize("kind", ["joint", "joint-paper"])
def test_pipeline_rejects_model_without_tokenizer(copy_model, kind):
    directory = copy_model(kind)
    (directory / "tokenizer.json").unlink()
    with pytest.raises(slotgen.InputError, match=r"missing or empty: tokenizer\.json"):
        pipeline("slot-filling", model=str(directory))


@pytest.mark.parametrize(("kind", "other_kind"), [("slots", "slots-paper"), ("slots-paper", "slots")])
def test_load_rejects_tokenizer_of_another_model(copy_model, kind, other_kind):
    directory = copy_model(kind)
    for path in (SAVED_MODELS / other_kind).glob("tokenizer*"):
        shutil.copy(path, directory)
    with pytest.raises(slotgen.InputError, match=r"tokens, but config\.json expects"):
        slotgen.load(directory)


def test_load_rejects_tokenizer_of_similar_size(command_lines, backbones, run_script, tmp_path):
    run_script(*command_lines["joint"], "--max_steps", 1, "--do_train", "--output_dir", tmp_path)
    for path in backbones["xlm-roberta"].glob("tokenizer*"):
        shutil.copy(path, tmp_path)
    with pytest.raises(slotgen.InputError, match=r"tokens, but config\.json expects"):
        slotgen.load(tmp_path)


def test_load_rejects_label_map_of_another_model(copy_model):
    directory = copy_model("joint")
    (directory / "label_map.yaml").write_text("intents: {greet: greet}\nslots: {name: name}\n")
    with pytest.raises(slotgen.InputError, match=r"has 1 intents, but config\.json has num_intents="):
        slotgen.load(directory)


@pytest.mark.parametrize("name", ["tokenizer.json", "schema.yaml", "slotgen.json"])
def test_script_rejects_incomplete_initial_model(command_lines, run_script, copy_model, tmp_path, name):
    directory = copy_model("slots")
    (directory / name).unlink()
    flags = ["--model_name_or_path", directory, "--max_steps", 1, "--output_dir", tmp_path / "out"]
    with pytest.raises(SystemExit, match=name):
        run_script(*command_lines["slots"], *flags)


@pytest.mark.parametrize(("kind", "model_type"), [("slots", "t5"), ("slots-paper", "bart"), ("joint", "bert")])
def test_script_rejects_backbone_without_tokenizer(command_lines, backbones, run_script, tmp_path, kind, model_type):
    backbone = shutil.copytree(backbones[model_type], tmp_path / "model", ignore=shutil.ignore_patterns("tokenizer*"))
    with pytest.raises(SystemExit, match=r"tokenizer\.json is missing"):
        run_script(
            *command_lines[kind], "--model_name_or_path", backbone, "--max_steps", 1, "--output_dir", tmp_path / "out"
        )


def test_save_pretrained_replaces_only_the_previous_model(copy_model):
    source_directory, directory = copy_model("joint"), copy_model("slots-paper")
    (directory / "notes.txt").write_text("user notes")
    for path in directory.iterdir():
        path.chmod(0o600)
    previous_umask = os.umask(0o027)
    try:
        pipeline("slot-filling", model=str(source_directory)).save_pretrained(directory)
    finally:
        os.umask(previous_umask)
    modes = {path.name: path.stat().st_mode & 0o777 for path in directory.iterdir()}
    assert modes == {path.name: 0o640 for path in source_directory.iterdir()} | {"notes.txt": 0o600}
