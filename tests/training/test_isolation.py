"""No held-out benchmark data leaks into training or checkpoint selection."""

import pytest

from slotgen.data import snips
from slotgen.training import run


class StoppedBeforeTrainingError(Exception):
    pass


@pytest.fixture
def build_trainer(run_script, shared_directory, tmp_path, monkeypatch):
    def raise_with_trainer(trainer, *_):
        raise StoppedBeforeTrainingError(trainer)

    def build_trainer(*flags):
        monkeypatch.setattr(run, "train_and_save", raise_with_trainer)
        with pytest.raises(StoppedBeforeTrainingError) as exception_info:
            run_script(
                *flags, "--data_dir", shared_directory / "data", "--output_dir", tmp_path, "--do_train", "--do_eval"
            )
        return exception_info.value.args[0]

    return build_trainer


def list_examples(trainer):
    return [trainer.train_dataset[index] for index in range(len(trainer.train_dataset))]


@pytest.mark.parametrize("target", ["GetWeather", "PlayMusic", "atis"])
def test_zero_shot_training_excludes_target_rows(build_trainer, backbones, shared_directory, corpora, target):
    trainer = build_trainer("run_aisfg.py", "--target_domain", target, "--model_name_or_path", backbones["t5"])
    split = snips.split_for_target(target, 0, str(shared_directory / "data"))
    source_texts = {row.text for row in corpora["snips"] if row.intent != target}
    held_out_texts = {row.text for row in split.validation + split.test} - source_texts
    examples = list_examples(trainer)
    assert {example.domain.name for example in examples} >= set(snips.DOMAINS) - {target}
    # Swapped values can reproduce a target utterance, so rows are identified by their domain and file line.
    assert all(example.row.line is None for example in examples if example.domain.name == target)
    query_texts = {row.text for example in examples for slot in example.domain.slots for row in slot.examples}
    assert not held_out_texts & query_texts
    assert trainer.args.eval_strategy == "no"
    assert not trainer.args.load_best_model_at_end


@pytest.mark.parametrize(("recipe", "backbone"), [("default", "t5"), ("paper", "bart")])
def test_few_shot_training_uses_only_shots_of_target(build_trainer, backbones, shared_directory, recipe, backbone):
    flags = ["--recipe", recipe, "--model_name_or_path", backbones[backbone], "--num_shots", 5, "--swap_share", 0]
    flags += ["--punctuation_share", 0, "--max_train_samples", 60, "--max_steps", 200]
    trainer = build_trainer("run_aisfg.py", "--target_domain", "RateBook", *flags)
    split = snips.split_for_target("RateBook", 5, str(shared_directory / "data"))
    train_texts = {example.row.text for example in list_examples(trainer)}
    target_texts = {row.text for row in split.shots + split.validation + split.test}
    assert train_texts & target_texts == {row.text for row in split.shots}


@pytest.mark.parametrize(("recipe", "backbone"), [("default", "bert"), ("paper", "mt5")])
def test_training_and_checkpoint_selection_exclude_other_locales(build_trainer, backbones, recipe, backbone):
    flags = ["--recipe", recipe, "--model_name_or_path", backbones[backbone], "--max_steps", 250]
    trainer = build_trainer("run_massive.py", *flags)
    assert {example.row.locale for example in list_examples(trainer)} == {"en-US"}
    assert {item.row.locale for item in trainer.eval_dataset} == {"en-US"}
    assert len(trainer.predictor.spec.label_map.intents) == 60
    assert trainer.predictor.spec.label_map.intents["iot_wemo_on"] == "home plug on"


def test_train_locales_accepts_several_locales(build_trainer, backbones):
    flags = ["--model_name_or_path", backbones["bert"], "--max_train_samples", 20, "--max_steps", 4]
    trainer = build_trainer("run_massive.py", *flags, "--train_locales", "en-US", "de-DE,ja-JP")
    assert {example.row.locale for example in list_examples(trainer)} == {"en-US", "de-DE", "ja-JP"}
