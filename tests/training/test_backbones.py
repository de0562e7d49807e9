"""Each documented backbone family trains and reloads, and free decoding stays within its memory limit."""

import shutil

import pytest
import torch
import transformers
from tiny_models import save_backbone_family

import slotgen
from slotgen.artifacts.manifest import MODEL_FILES
from slotgen.models import seq2seq
from slotgen.models.generation_memory import ENCODER_WINDOW, plan_batches

SEQ2SEQ_FAMILIES = ["m2m_100", "nllb", "marian", "mbart", "mbart50", "pegasus", "blenderbot", "umt5", "byt5"]
EXPECTED_LABELS = {"call anna": ("phone", ["anna"]), "at six": ("alarm", ["six"])}
MT5_BASE = {"d_model": 768, "d_kv": 64, "num_layers": 12, "num_heads": 12, "vocab_size": 250_112}


@pytest.fixture
def train(run_script, write_file, tmp_path, monkeypatch):
    """Train on two rows, and return a directory that has only the files that a push would upload."""
    monkeypatch.setattr("gc.collect", lambda: 0)  # It takes longer than these runs.

    def train(script, backbone, *flags):
        rows = write_file("rows.csv", "text,intent\ncall [anna](name),phone\nat [six](time),alarm\n")
        flags = ["--model_name_or_path", backbone, "--train_file", rows, "--do_train", "--max_steps", 80, *flags]
        flags += ["--bf16", "false", "--learning_rate", 5e-3, "--lr_scheduler_type", "constant"]
        flags += ["--warmup_steps", 0, "--dropout", 0]
        flags += ["--eval_strategy", "no", "--load_best_model_at_end", "false", "--per_device_train_batch_size", 2]
        run_script(script, *flags, "--output_dir", tmp_path / "run")
        return shutil.copytree(tmp_path / "run", tmp_path / "pushed", ignore=lambda _, names: {*names} - {*MODEL_FILES})

    return train


def parse_labels(directory):
    rows = slotgen.load(directory, precision="float32")(list(EXPECTED_LABELS))
    return {row.text: (row.intent, [slot.value for slot in row.slots]) for row in rows}


@pytest.mark.parametrize("family", SEQ2SEQ_FAMILIES)
def test_seq2seq_family_learns_and_reloads_from_model_files(train, tmp_path, family):
    backbone = save_backbone_family(family, tmp_path / "backbone" / family)
    directory = train("run_massive.py", backbone, "--recipe", "paper", "--label_map", "default")
    shutil.rmtree(backbone.parent)
    assert parse_labels(directory) == EXPECTED_LABELS
    assert all(str(tmp_path) not in path.read_text() for path in directory.glob("*.json"))


def test_roberta_learns_with_constrained_decoding(train, tmp_path):
    backbone = save_backbone_family("roberta", tmp_path / "roberta")
    assert parse_labels(train("run_massive.py", backbone, "--noise", 0, "--max_steps", 30)) == EXPECTED_LABELS


def test_umt5_learns_with_constrained_decoding(train, tmp_path):
    directory = train("run_aisfg.py", save_backbone_family("umt5", tmp_path / "umt5"), "--max_steps", 20)
    assert [slot.value for slot in slotgen.load(directory)("call anna", "phone").slots] == ["anna"]


def test_load_seq2seq_backbone_rejects_tokenizer_with_extra_files(train, tmp_path, monkeypatch):
    monkeypatch.setattr(seq2seq, "MODEL_FILES", ("tokenizer_config.json", "vocab.json"))
    with pytest.raises(SystemExit, match=r"MarianTokenizer is not supported.*source\.spm"):
        train("run_massive.py", save_backbone_family("marian", tmp_path / "marian"), "--recipe", "paper")


def test_generate_texts_caps_length_at_max_position_embeddings(train, tmp_path):
    backbone = save_backbone_family("blenderbot", tmp_path / "blenderbot")
    predictor = slotgen.load(train("run_massive.py", backbone, "--recipe", "paper", "--max_steps", 1)).predictor
    predictor.model.generation_config.update(min_length=500, num_beams=1)
    assert predictor.generate_texts(["call anna"], [500]) != [""]


def test_generate_texts_encodes_long_prompt_in_windows(train, backbones):
    flags = ["--recipe", "paper", "--max_steps", 1, "--generation_max_length", 4]
    parser = slotgen.load(train("run_massive.py", backbones["mt5"], *flags))
    lengths = []
    parser.predictor.model.get_encoder().register_forward_hook(lambda _, __, output: lengths.append(output[0].shape[1]))
    parser("7 " * 1000)
    assert max(lengths) == ENCODER_WINDOW
    assert sum(lengths) >= 2000


def test_generate_texts_batch_size_accounts_for_vocabulary_size(train, backbones, monkeypatch):
    predictor = slotgen.load(train("run_massive.py", backbones["mt5"], "--recipe", "paper", "--max_steps", 1)).predictor
    predictor.model.config.vocab_size = MT5_BASE["vocab_size"]
    batch_sizes = []

    def generate(input_ids, **_):
        batch_sizes.append(len(input_ids))
        return torch.zeros_like(input_ids)

    monkeypatch.setattr(predictor.model, "generate", generate)
    assert predictor.generate_texts(["call"] * 3000, [10] * 3000) == [""] * 3000
    assert max(batch_sizes) * 3 * MT5_BASE["vocab_size"] * 4 < 100e6  # Beam search holds several copies of the logits.


def test_plan_batches_bounds_key_value_cache_of_base_model():
    prompt_lengths, max_lengths = [12, 600, 4000, 30] * 50, [80, 4800, 24_000, 300] * 50
    batches = list(plan_batches(transformers.MT5Config(**MT5_BASE), prompt_lengths, max_lengths, 3))
    assert sorted(index for batch in batches for index in batch.indices) == list(range(200))
    for indices, max_length, beam_count in batches:
        prompt_length = max(prompt_lengths[index] for index in indices)
        assert len(indices) * beam_count * (prompt_length + max_length) * 2 * 12 * 768 * 4 < 0.6e9
        if prompt_length <= 30:
            assert (max_length, beam_count) == (max(max_lengths[index] for index in indices), 3)
