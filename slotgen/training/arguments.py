"""The flags that slotgen adds to `Seq2SeqTrainingArguments`. Field names are the flag names and the recipe keys."""

from dataclasses import dataclass
from typing import Literal

from transformers import HfArgumentParser, Seq2SeqTrainingArguments
from transformers.hf_argparser import HfArg

from slotgen.core.enums import Decoding, Task
from slotgen.data.snips import TARGETS
from slotgen.models.precision import PRECISIONS


@dataclass(frozen=True)
class RunArguments:
    """The flags of both tasks. The bundled recipes override several of these defaults."""

    recipe: str = HfArg(default="default", help="default, paper, or a YAML file of flag values. Flags override it.")
    model_name_or_path: str = HfArg(default="", help="A pretrained backbone, or a saved slotgen model.")
    decoding: Decoding = HfArg(default=Decoding.CONSTRAINED, help="Free decoding is the papers' method.")
    template: str = HfArg(default="default", help="The name of a bundled template, or the path of a Jinja file.")
    data_dir: str | None = HfArg(default=None, help="A directory that holds the benchmark, to skip its download.")
    train_file: list[str] = HfArg(default_factory=list, help="One or more files of labeled rows, in any format.")
    validation_file: str | None = HfArg(default=None, help="By default, a tenth of the training rows is held out.")
    test_file: str | None = HfArg(default=None, help="Rows to predict. They are scored if they are labeled.")
    encoding: str | None = HfArg(default=None, help="The encoding of the data files, such as cp1250; else detected.")
    dataset_name: str | None = HfArg(default=None, help="A Hub dataset of tokens and tags, as NAME or NAME:CONFIG.")
    max_train_samples: int | None = HfArg(default=None, help="Keep the first N training rows of each locale.")
    max_eval_samples: int | None = HfArg(default=None, help="Keep the first N validation rows of each locale.")
    max_predict_samples: int | None = HfArg(default=None, help="Keep the first N test rows of each locale.")
    head_learning_rate: float | None = HfArg(default=None, help="The learning rate of the layers that are new.")
    frozen_layers: int = HfArg(default=0, help="With constrained decoding, how many encoder layers are frozen.")
    dropout: float | None = HfArg(default=None, help="Overrides the backbone's dropout probability.")
    punctuation_share: float = HfArg(default=0.0, help="The probability of adding commas and quotes to a row.")
    early_stopping_patience: int = HfArg(default=0, help="Stop after N evaluations without improvement; 0 is off.")
    precision: str = HfArg(default="auto", help=f"For evaluation and prediction: {', '.join(PRECISIONS)}.")
    overwrite_output_dir: bool = HfArg(default=False, help="Replace the run in --output_dir.")


@dataclass(frozen=True)
class JointArguments(RunArguments):
    label_map: str = HfArg(default="default", help="The words of each label: default, hierarchical, or a YAML file.")
    task_order: Literal["intent_first", "slots_first"] = HfArg(default="intent_first", help="What is decoded first.")
    shuffle_segments: bool = HfArg(default=False, help="Shuffle the values and other segments of half of the rows.")
    noise: float = HfArg(default=0.0, help="With constrained decoding, scales the probability of splitting a token.")
    replay: bool = HfArg(default=True, help="When a saved model is trained further, also train on its previous rows.")
    train_locales: list[str] = HfArg(default_factory=list, help="Locales to train on; all, or en-US on MASSIVE.")
    test_locales: list[str] = HfArg(default_factory=list, help="Locales to predict; all by default.")


@dataclass(frozen=True)
class SlotArguments(RunArguments):
    target_domain: str | None = HfArg(default=None, help=f"{', '.join(TARGETS)}, or a domain of your schema.")
    num_shots: int | None = HfArg(default=None, help="How many labeled rows to train on; all, or 0 on a benchmark.")
    schema: str | None = HfArg(default=None, help="A YAML file that describes the domains and their slots.")
    unlabeled_file: str | None = HfArg(default=None, help="Unlabeled text, for self-training on pseudo-labels.")
    examples_from_rows: bool = HfArg(default=False, help="Copy training rows into a derived schema, which is saved.")
    source_steps: int = HfArg(default=0, help="Steps on other domains; 0 for a saved model or rows without a schema.")
    source_domains: list[str] = HfArg(default_factory=list, help="SNIPS source domains; all but the target by default.")
    practice_share: float = HfArg(default=0.0, help="The ratio of source steps on practice domains. 1 needs no SNIPS.")
    adaptation_steps: int = HfArg(default=0, help="Steps on the target's labeled rows and its schema's examples.")
    example_steps: int = HfArg(default=0, help="Steps on the examples alone; fewer if a slot has under three.")
    unlabeled_steps: int = HfArg(default=40, help="Self-training steps; fewer for a short --unlabeled_file.")
    adaptation_rate: float = HfArg(default=1.0, help="The learning-rate multiplier after the source phase.")
    length_bias: float = HfArg(default=1.0, help="The log-odds bonus per word of a value, if there are labeled rows.")
    swap_share: float = HfArg(default=0.0, help="The probability of swapping a row's values for others of their slots.")


ARGUMENT_CLASSES: dict[Task, type[RunArguments]] = {Task.JOINT: JointArguments, Task.SLOTS: SlotArguments}


def build_argument_parser(task: Task, **options: object) -> HfArgumentParser:
    return HfArgumentParser((ARGUMENT_CLASSES[task], Seq2SeqTrainingArguments), allow_abbrev=False, **options)
