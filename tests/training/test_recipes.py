"""Precedence of flags, custom recipes and bundled recipes."""

from training_helpers import ROWS_PATH, read_json, read_metrics


def test_custom_recipe_overrides_default_and_flag_overrides_both(command_lines, run_script, write_file, tmp_path):
    recipe = write_file("custom.yaml", "max_steps: 2\nseed: 5\nweight_decay: 1e-1\nshuffle_segments: yes\n")
    run_script(*command_lines["joint"], "--recipe", recipe, "--seed", 6, "--do_train", "--output_dir", tmp_path / "out")
    settings = read_json(tmp_path / "out" / "run.json")["settings"]
    names = ("max_steps", "seed", "weight_decay", "shuffle_segments", "adam_beta2")
    assert [settings[name] for name in names] == [2, 6, 0.1, True, 0.98]


def test_custom_recipe_values_count_as_explicit(command_lines, get_trained_run, run_script, write_file, tmp_path):
    recipe = write_file("custom.yaml", f"model_name_or_path: {get_trained_run('joint')}\ndo_predict: true\n")
    flags = ["--recipe", recipe, "--test_file", ROWS_PATH, "--output_dir", tmp_path / "out"]
    run_script("run_massive.py", *flags)
    assert read_metrics(tmp_path / "out")["predict_intent_accuracy"] > 0.7
