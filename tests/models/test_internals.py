"""Each private torch and transformers API that slotgen uses, against the installed versions."""

from pathlib import Path
from types import SimpleNamespace
from unittest.mock import Mock

import pytest
import torch
from torch import nn
from torch.optim.lr_scheduler import LambdaLR
from transformers import (
    AutoTokenizer,
    PreTrainedConfig,
    PreTrainedModel,
    Seq2SeqTrainer,
    Seq2SeqTrainingArguments,
    pipeline,
)

import slotgen
import slotgen.pipeline
from slotgen.models import internals

JOINT_MODEL = Path(__file__).parents[1] / "saved_models" / "format-1" / "joint"
needs_onednn = pytest.mark.skipif(
    not (torch.backends.mkldnn.is_available() and torch.cpu.get_capabilities().get("avx2")),
    reason="needs an x86 CPU with AVX2",
)


@needs_onednn
def test_onednn_operators_exist():
    assert internals.has_onednn_int8_operators()
    assert internals.onednn_supports_bfloat16() is torch.ops.mkldnn._is_mkldnn_bf16_supported()


@needs_onednn
def test_multiply_int8_matches_float_product():
    generator = torch.Generator().manual_seed(0)
    weight = torch.randint(-60, 60, (8, 32), dtype=torch.int8, generator=generator)  # Cannot saturate without VNNI.
    inputs = torch.randint(0, 256, (3, 32), dtype=torch.uint8, generator=generator)
    scales = torch.rand(8, generator=generator)
    actual = internals.multiply_int8(inputs, 128, internals.pack_int8_weight(weight), scales, torch.float32)
    torch.testing.assert_close(actual, (inputs.float() - 128) @ weight.float().T * scales, atol=1e-2, rtol=1e-5)


def test_auto_precision_falls_back_to_float32_without_onednn_operators(monkeypatch):
    expected = slotgen.load(JOINT_MODEL, device="cpu", precision="float32")("call anna")
    for namespace in ("onednn", "mkldnn"):
        monkeypatch.setattr(torch.ops, namespace, SimpleNamespace())
    parser = slotgen.load(JOINT_MODEL, device="cpu", precision="auto")
    assert parser.predictor.precision == "float32" and parser("call anna") == expected
    with pytest.raises(slotgen.InputError, match="oneDNN"):
        slotgen.load(JOINT_MODEL, device="cpu", precision="int8")


class TinyModel(PreTrainedModel):
    def __init__(self):
        super().__init__(PreTrainedConfig())
        self.marked, self.unmarked = (nn.Embedding.from_pretrained(torch.ones(2, 2), freeze=False) for _ in range(2))
        internals.mark_initialized(self.marked.weight)
        self.post_init()

    def forward(self, input_ids):
        return {"loss": self.unmarked(input_ids).sum()}


def test_mark_initialized_preserves_parameter_in_post_init():
    model = TinyModel()
    assert (model.marked.weight == 1).all() and (model.unmarked.weight != 1).all()


@pytest.mark.parametrize(("gpu_count", "expected"), [(0, 0), (1, 1), (4, 1)])
def test_limit_to_one_gpu_caps_n_gpu(tmp_path, gpu_count, expected):
    args = Seq2SeqTrainingArguments(tmp_path, use_cpu=True)
    args._n_gpu = gpu_count
    assert args.n_gpu == gpu_count
    internals.limit_to_one_gpu(args)
    assert args.n_gpu == expected


def test_skip_tokenizer_loading_leaves_only_the_parser_to_load_one(monkeypatch):
    from_pretrained = Mock(wraps=AutoTokenizer.from_pretrained)
    monkeypatch.setattr(AutoTokenizer, "from_pretrained", from_pretrained)
    assert pipeline("slot-filling", model=str(JOINT_MODEL)).tokenizer is None
    assert from_pretrained.call_count == 1


class RecordingTrainer(internals.TrainerHooksMixin, Seq2SeqTrainer):
    def __init__(self, output_directory, **flags):
        flags |= {"use_cpu": True, "disable_tqdm": True, "report_to": "none", "logging_strategy": "no"}
        rows = [{"input_ids": [0, 1]}]
        args = Seq2SeqTrainingArguments(output_directory, **flags)
        super().__init__(TinyModel(), args, train_dataset=rows, eval_dataset=rows)
        self.best_steps, self.loaded_checkpoints = [], []

    def evaluate(self, *_, **__):
        self.control.should_evaluate = False
        return {"eval_f1": [0.2, 0.1, 0.3][self.state.global_step - 1]}

    def create_scheduler(self, num_training_steps, optimizer=None):
        if self.lr_scheduler is None:
            self.set_scheduler(LambdaLR(optimizer or self.optimizer, lambda _: 0.5))
        return self.lr_scheduler

    def on_best_metric(self):
        self.best_steps.append(self.state.global_step)

    def load_optimizer_state(self, checkpoint):
        super().load_optimizer_state(checkpoint)
        self.loaded_checkpoints.append((checkpoint, self.lr_scheduler.last_epoch))


def test_trainer_calls_on_best_metric_for_each_improvement(tmp_path):
    flags = {"eval_strategy": "steps", "eval_steps": 1, "metric_for_best_model": "f1", "save_strategy": "no"}
    trainer = RecordingTrainer(tmp_path, max_steps=3, **flags)
    trainer.train()
    assert trainer.best_steps == [1, 3]


def test_trainer_calls_load_optimizer_state_on_resume(tmp_path):
    RecordingTrainer(tmp_path, max_steps=2, save_steps=2).train()
    trainer, checkpoint = RecordingTrainer(tmp_path, max_steps=3, save_steps=2), str(tmp_path / "checkpoint-2")
    trainer.train(resume_from_checkpoint=checkpoint)
    assert trainer.loaded_checkpoints == [(checkpoint, 2)]


def test_set_scheduler_applies_to_one_training_run(tmp_path):
    trainer = RecordingTrainer(tmp_path, max_steps=1, learning_rate=1.0, save_strategy="no")
    trainer.train()
    first_scheduler = trainer.lr_scheduler
    assert first_scheduler.get_last_lr()[0] == 0.5
    trainer.train()
    assert trainer.lr_scheduler is not first_scheduler
