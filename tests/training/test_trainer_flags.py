"""Each `Seq2SeqTrainingArguments` flag has its effect, or is rejected before training."""

import json
import shlex
from types import SimpleNamespace

import pytest
import torch
from safetensors.torch import load_file
from training_helpers import ROWS_PATH
from transformers import SchedulerType

import slotgen
from slotgen.data.files import read_rows
from slotgen.models.seq2seq import load_seq2seq
from slotgen.training.flag_validation import validate_model_flags
from slotgen.training.trainer import PredictorTrainer

TWO_PHASES = "--source_steps 90 --practice_share 1"
EVALUATION = "--eval_strategy steps --eval_steps 1 --max_eval_samples 2"


@pytest.fixture
def train(command_lines, run_script, tmp_path, monkeypatch):
    """Train for 4 steps, and return the trainer. `train.steps` lists the steps that have started."""
    trainers, training_step = [], PredictorTrainer.training_step

    def record_step(trainer, *arguments):
        trainers.append(trainer)
        train.steps.append(trainer.state.global_step)
        if trainer.state.global_step == train.interrupt_step:
            raise KeyboardInterrupt
        return training_step(trainer, *arguments)

    def train(kind, flags="", name="run"):
        defaults = ["--do_train", "--max_steps", 4, "--output_dir", tmp_path / name]
        run_script(*command_lines[kind], *defaults, *shlex.split(flags))
        return trainers[-1]

    train.steps, train.interrupt_step = [], None
    monkeypatch.setattr(PredictorTrainer, "training_step", record_step)
    monkeypatch.setattr("gc.collect", lambda: 0)  # It takes longer than these runs.
    return train


def get_logged_values(trainer, name):
    return [entry[name] for entry in trainer.state.log_history if name in entry]


def have_equal_weights(first_directory, second_directory):
    first, second = (load_file(directory / "model.safetensors") for directory in (first_directory, second_directory))
    return all(torch.equal(first[name], second[name]) for name in first)


@pytest.mark.parametrize(
    "flags",
    [
        *("--per_device_train_batch_size 0", "--per_device_eval_batch_size -1", "--gradient_accumulation_steps 0"),
        *("--learning_rate nan", "--weight_decay -1", "--adam_beta2 1", "--seed -1", "--logging_steps -1"),
        *("--num_train_epochs 0 --max_steps -1", "--warmup_steps 2 --lr_scheduler_type constant"),
        *("--fsdp true", "--deepspeed missing.json", "--accelerator_config missing.json", "--use_liger_kernel"),
        *("--fp16 --use_cpu", "--fp16_full_eval", "--neftune_noise_alpha 5", "--enable_jit_checkpoint"),
        *("--include_for_metrics inputs", "--include_num_input_tokens_seen true", "--prediction_loss_only"),
        *("--ignore_data_skip", "--label_names gold", "--report_to no_such_service"),
        *("--optim adamw_torch_npu_fused", "--optim galore_adamw", "--optim schedule_free_adamw"),
        *("--optim_args momentum=0.9", "--optim_args momentum --optim sgd", "--optim_args weight_decay=1 --optim sgd"),
        *("--lr_scheduler_type cosine_with_min_lr", "--lr_scheduler_kwargs '{\"typo\": 1}'", "--lr_scheduler_kwargs {"),
        *("--save_strategy best", "--load_best_model_at_end --save_strategy no", "--greater_is_better false"),
        *("--metric_for_best_model loss", f"--metric_for_best_model slot_f1/xx-XX {EVALUATION}"),
        *(
            "--torch_compile_backend typo",
            "--torch_compile_mode typo",
            "--ddp_backend gloo",
            "--debug underflow_overflow",
        ),
        *("--eval_on_start", "--resume_from_checkpoint missing", "--generation_num_beams 4"),
    ],
)
def test_flag_validation_rejects_invalid_value_before_training(train, flags):
    with pytest.raises(SystemExit, match=flags.split()[0]):
        train("joint", flags)
    assert not train.steps


@pytest.mark.parametrize("variable", ["ACCELERATE_USE_FSDP", "ACCELERATE_USE_DEEPSPEED"])
def test_flag_validation_rejects_sharding_in_accelerate_config(train, monkeypatch, variable):
    monkeypatch.setenv(variable, "true")
    with pytest.raises(SystemExit, match=variable):
        train("joint")


@pytest.mark.parametrize("mixed_precision", ["bf16", "fp16"])
def test_accelerate_mixed_precision_does_not_override_bf16_false(train, monkeypatch, tmp_path, mixed_precision):
    train("slots", name="expected")
    monkeypatch.setenv("ACCELERATE_MIXED_PRECISION", mixed_precision)
    # Both variables together indicate `accelerate launch`, and the script would change the thread count.
    monkeypatch.delenv("OMP_NUM_THREADS", raising=False)
    assert train("slots").args.mixed_precision == "no"
    assert have_equal_weights(tmp_path / "run", tmp_path / "expected")


def test_fp16_is_rejected_for_t5_on_any_device(backbones):
    args = SimpleNamespace(fp16=True)
    validate_model_flags(args, load_seq2seq(str(backbones["bart"])))
    with pytest.raises(slotgen.InputError, match="--fp16 overflows"):
        validate_model_flags(args, load_seq2seq(str(backbones["t5"])))


def test_bf16_full_eval_sets_inference_precision(train, tmp_path):
    train("joint", "--bf16_full_eval")
    assert json.loads((tmp_path / "run" / "run.json").read_text())["parsed_in"] == "bfloat16"


@pytest.mark.parametrize("flags", ["--save_strategy best", "--save_steps 4"])
def test_load_best_model_at_end_saves_and_loads_best_checkpoint(train, tmp_path, flags):
    trainer = train(
        "joint", f"{EVALUATION} --load_best_model_at_end --learning_rate 1e-6 --head_learning_rate 0 {flags}"
    )
    assert trainer.state.best_global_step == 1
    assert have_equal_weights(tmp_path / "run", tmp_path / "run" / "checkpoint-1")
    assert min(group["initial_lr"] for group in trainer.optimizer.param_groups) == 0


def test_eval_steps_enables_evaluation_and_logs_without_tqdm(train, capsys):
    trainer = train("joint", "--eval_steps 2 --eval_on_start --max_eval_samples 2")
    assert [entry["step"] for entry in trainer.state.log_history if "eval_slot_f1" in entry] == [0, 2, 4]
    assert "step 2: eval_" in capsys.readouterr().err


def test_eval_delay_counts_epochs_with_epoch_strategy(train):
    trainer = train("joint", "--eval_strategy epoch --eval_delay 2 --max_train_samples 16")
    assert [entry["step"] for entry in trainer.state.log_history if "eval_slot_f1" in entry] == [4]


@pytest.mark.parametrize("name", [member.value for member in SchedulerType])
def test_scheduler_restarts_in_each_phase_or_is_rejected(train, name):
    flags = f"{TWO_PHASES} --adaptation_rate 0.5 --logging_steps 1 --lr_scheduler_type {name}"
    if name in ("reduce_lr_on_plateau", "greedy"):
        with pytest.raises(SystemExit, match=f"--lr_scheduler_type {name}.*single training phase"):
            train("slots", f"{flags} {EVALUATION}")
        return
    if "min_lr" in name or name == "warmup_stable_decay":
        options = {"min_lr_rate": 0.1} if "min_lr" in name else {"num_decay_steps": 1}
        flags += f" --lr_scheduler_kwargs '{json.dumps(options)}'"
    rates = get_logged_values(train("slots", flags), "learning_rate")
    assert rates[0] > 0
    assert rates[2:] == pytest.approx([rate / 2 for rate in rates[:2]])


@pytest.mark.parametrize("name", ["reduce_lr_on_plateau", "greedy"])
def test_metric_scheduler_maximizes_the_metric(train, name):
    assert train("joint", f"{EVALUATION} --lr_scheduler_type {name}").lr_scheduler.mode == "max"


@pytest.mark.parametrize(
    ("flags", "class_name"),
    [("adafactor", "Adafactor"), ("rmsprop", "RMSprop"), ("sgd --optim_args momentum=0.9", "SGD")],
)
def test_optim_selects_the_optimizer(train, flags, class_name):
    assert type(train("joint", f"--optim {flags}").optimizer.optimizer).__name__ == class_name


def test_divergence_callback_prevents_saving(train, tmp_path):
    with pytest.raises(SystemExit, match=r"diverged.*--learning_rate"):
        train("joint", "--learning_rate 1e30")
    assert not (tmp_path / "run" / "model.safetensors").exists()


@pytest.mark.parametrize("flags", ["--save_only_model", "--resume_from_checkpoint true"])
def test_resume_gives_same_weights_with_checkpoint_flags(train, tmp_path, flags):
    train("joint", name="expected")
    train.interrupt_step = 3
    with pytest.raises(SystemExit):
        train("joint", f"--save_steps 2 {flags}")
    train.interrupt_step = None
    train("joint", f"--save_steps 2 {flags}")
    assert have_equal_weights(tmp_path / "run", tmp_path / "expected")


def test_resume_from_checkpoint_requires_the_same_model(train, tmp_path):
    train("joint", "--save_steps 2 --save_total_limit 2", name="first")
    resume = f"--resume_from_checkpoint {tmp_path / 'first' / 'checkpoint-2'}"
    train("joint", resume, name="resumed")
    assert train.steps == [0, 1, 2, 3, 2, 3]
    assert have_equal_weights(tmp_path / "first", tmp_path / "resumed")
    with pytest.raises(SystemExit, match=r"--resume_from_checkpoint .* different model"):
        train("slots", resume)


def test_generation_config_is_merged_into_the_saved_model(train, write_file, tmp_path):
    path = write_file("generation.json", '{"num_beams": 5, "repetition_penalty": 1.5}')
    train("joint-paper", f"--generation_config {path} --max_eval_samples 2")
    config = slotgen.load(tmp_path / "run").predictor.model.generation_config
    assert (config.repetition_penalty, config.num_beams, config.decoder_start_token_id) == (1.5, 1, 0)


@pytest.mark.parametrize(
    "content", ["{", '{"penalty_alpha": 0.6, "top_k": 4}', '{"num_beams": 2, "length_penalty": 2}']
)
def test_generation_config_rejects_invalid_content(train, write_file, content):
    with pytest.raises(SystemExit, match="--generation_config"):  # The last conflicts with --generation_num_beams 1.
        train("joint-paper", f"--generation_config {write_file('generation.json', content)}")
    assert not train.steps


@pytest.mark.parametrize("kind", ["slots", "joint", "slots-paper"])
def test_activation_checkpointing_saves_fewer_tensors(train, kind):
    def count_saved_tensors(flags, name):
        shapes = []
        with torch.autograd.graph.saved_tensors_hooks(
            lambda tensor: shapes.append(tensor.shape) or tensor, lambda x: x
        ):
            train(kind, f"{flags} --max_steps 1 --max_eval_samples 1", name)
        return len(shapes)

    assert count_saved_tensors("--activation_checkpointing", "recomputed") < count_saved_tensors("", "stored")


def test_epoch_strategies_work_with_early_stopping_and_best_model(backbones, run_script, tmp_path):
    flags = ["--num_train_epochs", 3, "--eval_strategy", "epoch", "--save_strategy", "epoch", "--save_total_limit", 9]
    flags += ["--load_best_model_at_end", "--early_stopping_patience", 5, "--bf16_full_eval"]
    model_flags = ["--model_name_or_path", backbones["bert"], "--output_dir", tmp_path]
    run_script("run_massive.py", "--train_file", ROWS_PATH, *model_flags, *flags)
    assert sorted(path.name for path in tmp_path.glob("checkpoint-*")) == [f"checkpoint-{n}" for n in (2, 4, 6)]
    assert read_rows(tmp_path / "predictions.jsonl") == read_rows(tmp_path / "eval_predictions.jsonl")
