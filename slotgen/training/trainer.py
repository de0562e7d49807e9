"""A `Seq2SeqTrainer` that trains on a schedule and generates rows."""

import copy
import json
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import starmap
from typing import Any, NamedTuple

import torch
from accelerate.utils import gather_object
from torch.optim.lr_scheduler import LambdaLR
from transformers import (
    EarlyStoppingCallback,
    EvalPrediction,
    PrinterCallback,
    ProgressCallback,
    Seq2SeqTrainer,
    Seq2SeqTrainingArguments,
    get_scheduler,
)

from slotgen.core.rows import Row
from slotgen.errors import InputError
from slotgen.inference.postprocessing import attach_gold, parse_rows
from slotgen.models.internals import TrainerHooksMixin
from slotgen.models.predictor import TorchPredictor
from slotgen.training.callbacks import (
    CheckpointUmaskCallback,
    DivergenceCallback,
    StderrLogCallback,
    StderrProgressCallback,
    TrimHeapCallback,
)
from slotgen.training.checkpoints import find_missing_files, validate_checkpoint
from slotgen.training.collators import Collator, compute_token_loss
from slotgen.training.config import RunConfig
from slotgen.training.flag_validation import (
    METRIC_SCHEDULERS,
    attribute_errors_to,
    validate_evaluation_flags,
    validate_model_flags,
)
from slotgen.training.generation_flags import apply_generation_overrides
from slotgen.training.schedule import ScheduledDataset


class IndexedRow(NamedTuple):
    """A row to predict. Distributed evaluation repeats and reorders rows, and the index restores their order."""

    row_index: int
    row: Row


class PredictorTrainer(TrainerHooksMixin, Seq2SeqTrainer):
    """A `Seq2SeqTrainer` with `predict_with_generate`, whose `compute_metrics` takes rows instead of token IDs."""

    def __init__(
        self,
        predictor: TorchPredictor,
        config: RunConfig[Any],
        *,
        compute_metrics: Callable[[Sequence[Row]], dict[str, float]],
        train_dataset: ScheduledDataset | None = None,
        data_collator: Collator | None = None,
        eval_rows: Sequence[Row] = (),
    ) -> None:
        self.predictor, self.config = predictor, config
        self._compute_row_metrics, self._train_collator = compute_metrics, data_collator
        self._predictions_by_index: dict[int, Row] = {}
        self._predictions: list[Row] = []
        args, model, generates_text = config.training_args, predictor.model, config.args.decoding.generates_text
        validate_model_flags(args, model)
        if generates_text:  # In the model's config, so that evaluations during training and the saved model use them.
            has_config_file = args.generation_config is not None
            apply_generation_overrides(model.generation_config, config.generation_overrides, has_config_file)

        gold_rows = [replace(row, gold=row) for row in eval_rows if row.is_labeled]
        if train_dataset is not None:
            metric_names = compute_metrics(gold_rows) if gold_rows else ()
            validate_evaluation_flags(args, config.flags_requiring_validation, metric_names)
            if not len(train_dataset) and not args.num_train_epochs:
                raise InputError("--num_train_epochs 0 leaves no training steps")
            if args.bf16:
                predictor.set_precision("bfloat16", args.device)
        evaluates_in_training = train_dataset is not None and bool(gold_rows) and args.eval_strategy != "no"
        super().__init__(
            model=model,
            args=_adapt_arguments(args, train_dataset, evaluates_in_training),
            data_collator=self._collate,
            train_dataset=train_dataset,
            eval_dataset=_index_rows(eval_rows),
            compute_metrics=self._gather_and_compute_metrics,
            compute_loss_func=compute_token_loss if generates_text else None,
            callbacks=[TrimHeapCallback, DivergenceCallback, CheckpointUmaskCallback],
        )
        if train_dataset is not None and self.args.activation_checkpointing and not generates_text:
            # `Trainer` would make the embeddings require gradients, and so backpropagate through the frozen layers.
            self.args.activation_checkpointing = False
            model.activation_checkpointing_enable()
            model.disable_input_require_grads()
        if evaluates_in_training and config.args.early_stopping_patience:
            self.add_callback(EarlyStoppingCallback(config.args.early_stopping_patience))
        self.remove_callback(PrinterCallback)
        if self.pop_callback(ProgressCallback):
            self.add_callback(StderrProgressCallback)
        elif train_dataset is not None and config.logs_without_progress_bar:
            self.add_callback(StderrLogCallback)

    def train(self, resume_from_checkpoint: str | None = None, **options: Any) -> Any:
        if self.args.resume_from_checkpoint:
            validate_checkpoint(self.args.resume_from_checkpoint, self.model)
        elif resume_from_checkpoint and "optimizer.pt" in find_missing_files(resume_from_checkpoint):
            resume_from_checkpoint = None  # After --save_only_model, only a restart gives the same weights.
        return super().train(resume_from_checkpoint, **options)

    def predict_rows(self, rows: Sequence[Row], prefix: str) -> tuple[list[Row], dict[str, float]]:
        """Return the predictions in the order of `rows`, and their metrics. The metric names have no prefix."""
        metrics = self.predict(_index_rows(rows), metric_key_prefix=prefix).metrics
        metrics = {name.removeprefix(f"{prefix}_"): value for name, value in metrics.items()}
        return self._predictions, metrics | {"samples": len(rows)}

    def prediction_step(self, model: Any, inputs: dict[str, Any], *_: Any, **__: Any) -> tuple[None, Any, Any]:
        """Generate through the same code as `slotgen.load`, and keep rows where the stock step keeps token IDs."""
        if self.train_dataset is None:  # Use the predictor's precision, not accelerate's mixed precision.
            self.accelerator.unwrap_model(model, keep_fp32_wrapper=False)
        indices, rows = inputs["indices"], inputs["rows"]
        predictions = map(attach_gold, parse_rows(self.predictor, rows), rows, strict=True)
        self._predictions_by_index.update(zip(indices.tolist(), predictions, strict=True))
        return None, indices, indices

    def create_optimizer(self, model: Any = None) -> torch.optim.Optimizer:
        if self.optimizer is None:
            backbone_parameters = set(self.model.base_model.parameters())
            head_rate = self.config.args.head_learning_rate
            groups: dict[tuple[float, float], list[torch.nn.Parameter]] = {}
            for parameter in filter(lambda parameter: parameter.requires_grad, self.model.parameters()):
                rate = self.args.learning_rate if head_rate is None or parameter in backbone_parameters else head_rate
                decay = self.args.weight_decay if parameter.ndim > 1 else 0.0
                groups.setdefault((rate, decay), []).append(parameter)
            optimizer_class, options = self.get_optimizer_cls_and_kwargs(self.args, self.model)
            self.optimizer: Any = optimizer_class(
                [{"params": group, "lr": rate, "weight_decay": decay} for (rate, decay), group in groups.items()],
                **options,
            )
        return self.optimizer

    def create_scheduler(self, num_training_steps: int, optimizer: Any = None) -> Any:
        """Repeat the whole learning-rate schedule in each phase."""
        phases, optimizer = self.train_dataset.phases, optimizer or self.optimizer
        multipliers = [phase.learning_rate_multiplier for phase in phases]
        if len(phases) == 1:
            for group in optimizer.param_groups:
                group["lr"] *= multipliers[0]
            multipliers = [1.0]
        name, options = self.args.lr_scheduler_type.value, self.args.lr_scheduler_kwargs or {}
        with attribute_errors_to(f"--lr_scheduler_type {name} with --lr_scheduler_kwargs {json.dumps(options)}"):
            if name not in METRIC_SCHEDULERS:
                schedules = zip(
                    multipliers, (self._compute_schedule(phase.step_count) for phase in phases), strict=True
                )
                factors = [multiplier * factor for multiplier, schedule in schedules for factor in schedule] + [0.0]
                self.set_scheduler(LambdaLR(optimizer, lambda step: factors[step]))
            elif len(phases) == 1:  # Their default mode is "min", for a loss.
                self.set_scheduler(get_scheduler(name, optimizer, scheduler_specific_kwargs={"mode": "max"} | options))
            else:
                raise ValueError(f"this scheduler requires a single training phase, got {len(phases)}")
        return self.lr_scheduler

    def floating_point_ops(self, inputs: dict[str, Any]) -> int:
        return 0  # The stock estimate counts every parameter again at each step, and assumes padded batches.

    def on_best_metric(self) -> None:
        if self.args.load_best_model_at_end:  # Also between multiples of --save_steps.
            self.control.should_save = True

    def load_optimizer_state(self, checkpoint: str | None) -> None:
        with attribute_errors_to(f"--resume_from_checkpoint {checkpoint}"):
            super().load_optimizer_state(checkpoint)

    def _compute_schedule(self, step_count: int) -> list[float]:
        optimizer = torch.optim.SGD([torch.zeros(1)], lr=self.args.learning_rate)
        name, warmup_steps = self.args.lr_scheduler_type, self.args.get_warmup_steps(step_count)
        scheduler = get_scheduler(name, optimizer, warmup_steps, step_count, self.args.lr_scheduler_kwargs)
        return [scheduler.lr_lambdas[0](step) for step in range(step_count)]

    def _collate(self, examples: list[Any]) -> dict[str, Any]:
        if self._train_collator is None or isinstance(examples[0], IndexedRow):
            indices, rows = zip(*examples, strict=True)
            return {"indices": torch.tensor(indices), "rows": rows}
        return self._train_collator(examples)

    def _gather_and_compute_metrics(self, _: EvalPrediction) -> dict[str, float]:
        predictions = dict(gather_object(list(self._predictions_by_index.items())))
        self._predictions_by_index, self._predictions = {}, [predictions[index] for index in range(len(predictions))]
        scored_rows = [row for row in self._predictions if row.gold is not None]
        return self._compute_row_metrics(scored_rows) if scored_rows else {}


def _index_rows(rows: Sequence[Row]) -> list[IndexedRow]:
    """Sort by length and text, so that equal texts share a batch."""
    return sorted(starmap(IndexedRow, enumerate(rows)), key=lambda item: (len(item.row.text), item.row.text))


def _adapt_arguments(
    args: Seq2SeqTrainingArguments, train_dataset: ScheduledDataset | None, evaluates_in_training: bool
) -> Seq2SeqTrainingArguments:
    """Return a copy in which the stock features that slotgen replaces are off."""
    args = copy.copy(args)
    args.push_to_hub = False  # The stock upload includes the whole directory, and so the user's text.
    args.hub_token = None  # Checkpoints hold a copy of these arguments.
    args.train_sampling_strategy = "sequential"
    # Self-training calls the model from the dataset, and a worker's copy of the model is not updated.
    args.dataloader_num_workers, args.dataloader_persistent_workers, args.dataloader_prefetch_factor = 0, False, None
    args.dataloader_multiprocessing_context = None
    args.generation_config = None  # `Seq2SeqTrainer` would replace the model's config, and lose its special tokens.
    args.remove_unused_columns = args.dataloader_drop_last = args.batch_eval_metrics = False
    args.bf16_full_eval = False  # It sets --precision instead.
    args.restore_callback_states_from_checkpoint = evaluates_in_training
    if train_dataset is not None:
        args.max_steps = sum(phase.step_count for phase in train_dataset.phases)
        if args.eval_strategy == "epoch":
            args.eval_delay *= train_dataset.steps_per_epoch
        for event in ("eval", "save", "logging"):  # To `Trainer`, the whole schedule is one epoch.
            strategy = getattr(args, f"{event}_strategy")
            if strategy == "epoch":
                setattr(args, f"{event}_strategy", type(strategy)("steps"))
                setattr(args, f"{event}_steps", train_dataset.steps_per_epoch)
    if not evaluates_in_training:
        args.eval_strategy, args.load_best_model_at_end = type(args.eval_strategy)("no"), False
        args.metric_for_best_model = None
        if args.save_strategy == "best":
            args.save_strategy = type(args.save_strategy)("no")
    return args
