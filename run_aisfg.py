"""Trains a model that fills the slots of a new domain from their descriptions.

On SNIPS, with one domain held out as the target:

    python run_aisfg.py --target_domain GetWeather --num_shots 20

On your own schema, with no labeled rows:

    python run_aisfg.py --schema examples/pizza.yaml --output_dir runs/pizza

The default recipe fine-tunes flan-t5 with a semi-Markov CRF, and `--recipe paper` is the method of Yan et al.
(2022). Any flag overrides the recipe, and repeating an interrupted command resumes it.
"""

from slotgen.cli.flags import parse_flags
from slotgen.cli.process import configure_process
from slotgen.cli.summary import print_summary
from slotgen.core.enums import Task
from slotgen.metrics import compute_slot_metrics
from slotgen.training.arguments import SlotArguments
from slotgen.training.config import RunConfig, resolve_config
from slotgen.training.run import TrainResult, evaluate_and_save, train_and_save
from slotgen.training.run_directory import RunDirectory
from slotgen.training.slots import stages
from slotgen.training.slots.data import SlotData
from slotgen.training.trainer import PredictorTrainer


def main() -> None:
    # 1. Config: the recipe, the flags and any saved model, resolved and validated before anything is loaded.
    config = resolve_config(Task.SLOTS, parse_flags(Task.SLOTS, __doc__))

    # 2. Data: the target's schema, its labeled and unlabeled rows, and the source domains.
    data = stages.load_data(config)

    # The directory is locked for this run, which resumes if it was interrupted with the same settings and data.
    with RunDirectory(config, data.training_inputs) as run:
        if run.needs_training:
            train_model(config, data, run)
        result = evaluate_model(config, data, run)

    if config.training_args.should_log:
        print_summary(result)


def train_model(config: RunConfig[SlotArguments], data: SlotData, run: RunDirectory) -> None:
    # 3. Model: a backbone or a saved model, with the word boundaries that the labels need.
    predictor = stages.build_predictor(config, data)

    # 4. Training: a Seq2SeqTrainer with predict_with_generate, in up to three phases: the source domains, adaptation
    # to the target's rows and examples, and self-training on pseudo-labels.
    trainer = PredictorTrainer(
        predictor,
        config,
        train_dataset=stages.build_train_dataset(config, data, predictor, run),
        data_collator=stages.build_collator(predictor),
        eval_rows=data.splits.validation,
        compute_metrics=compute_slot_metrics,
    )
    train_and_save(trainer, data.splits, run)


def evaluate_model(config: RunConfig[SlotArguments], data: SlotData, run: RunDirectory) -> TrainResult:
    # 5. Results: the saved model is loaded again, so the metrics are those that users get.
    predictor = stages.load_final_predictor(config, data, run)
    metadata = stages.build_metadata(config, data, predictor.spec.manifest)
    trainer = PredictorTrainer(predictor, config, compute_metrics=metadata.compute_metrics)
    # This writes the predictions, the metrics and the model card, and pushes the model if --push_to_hub is set.
    return evaluate_and_save(trainer, data.splits, run, metadata)


if __name__ == "__main__":
    with configure_process():
        main()
