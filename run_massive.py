"""Trains a joint model of intents and slots in one language, and evaluates it in others.

On MASSIVE, trained on English and tested on every locale:

    python run_massive.py --label_map hierarchical

On your own rows, with a tenth of them held out:

    python run_massive.py --train_file examples/assistant.csv --output_dir runs/assistant

The default recipe fine-tunes LaBSE with a constrained decoder, and `--recipe paper` is the method of Wang et al.
(2022). Any flag overrides the recipe, and repeating an interrupted command resumes it.
"""

from slotgen.cli.flags import parse_flags
from slotgen.cli.process import configure_process
from slotgen.cli.summary import print_summary
from slotgen.core.enums import Task
from slotgen.metrics import compute_joint_metrics
from slotgen.training.arguments import JointArguments
from slotgen.training.config import RunConfig, resolve_config
from slotgen.training.joint import stages
from slotgen.training.joint.data import JointData
from slotgen.training.run import TrainResult, evaluate_and_save, train_and_save
from slotgen.training.run_directory import RunDirectory
from slotgen.training.trainer import PredictorTrainer


def main() -> None:
    # 1. Config: the recipe, the flags and any saved model, resolved and validated before anything is loaded.
    config = resolve_config(Task.JOINT, parse_flags(Task.JOINT, __doc__))

    # 2. Data: the user's rows or MASSIVE, and the words of each label. A saved model's previous rows are replayed.
    data = stages.load_data(config)

    # The directory is locked for this run, which resumes if it was interrupted with the same settings and data.
    with RunDirectory(config, data.training_inputs) as run:
        if run.needs_training:
            train_model(config, data, run)
        result = evaluate_model(config, data, run)

    if config.training_args.should_log:
        print_summary(result)


def train_model(config: RunConfig[JointArguments], data: JointData, run: RunDirectory) -> None:
    # 3. Model: a backbone or a saved model, with the word boundaries that the labels need.
    predictor = stages.build_predictor(config, data)

    # 4. Training: a Seq2SeqTrainer with predict_with_generate, on batches that are scheduled in advance.
    trainer = PredictorTrainer(
        predictor,
        config,
        train_dataset=stages.build_train_dataset(config, data),
        data_collator=stages.build_collator(predictor),
        eval_rows=data.splits.validation,
        compute_metrics=compute_joint_metrics,
    )
    train_and_save(trainer, data.splits, run)


def evaluate_model(config: RunConfig[JointArguments], data: JointData, run: RunDirectory) -> TrainResult:
    # 5. Results: the saved model is loaded again, so the metrics are those that users get.
    predictor = stages.load_final_predictor(config, data, run)
    metadata = stages.build_metadata(config, data, predictor.spec.manifest)
    trainer = PredictorTrainer(predictor, config, compute_metrics=metadata.compute_metrics)
    # This writes the predictions, the metrics and the model card, and pushes the model if --push_to_hub is set.
    return evaluate_and_save(trainer, data.splits, run, metadata)


if __name__ == "__main__":
    with configure_process():
        main()
