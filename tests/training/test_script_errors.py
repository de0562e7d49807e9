"""The scripts report invalid input before they load a model."""

import pytest
from training_helpers import EXAMPLES, ROWS_PATH, SCHEMA_PATH

from slotgen.training.joint import stages as joint_stages
from slotgen.training.slots import stages as slot_stages


@pytest.fixture
def get_error_message(run_script, monkeypatch, tmp_path):
    """Return the message of a command that must fail before any model loads."""

    def get_error_message(script, *flags):
        for stages in (slot_stages, joint_stages):
            monkeypatch.setattr(stages, "initialize_predictor", lambda *_, **__: pytest.fail("a model was loaded"))
        with pytest.raises(SystemExit) as exception_info:
            run_script(script, "--model_name_or_path", tmp_path, "--output_dir", tmp_path / "out", *flags)
        return str(exception_info.value)

    return get_error_message


@pytest.mark.parametrize(
    ("flags", "expected"),
    [
        (["run_aisfg.py", "--target_domain", "GetWether"], "Did you mean GetWeather? Choose from: AddToPlaylist,"),
        (["run_aisfg.py"], "--target_domain from: AddToPlaylist,"),
        (["run_aisfg.py", "--target_domain", "atis", "--template", "papr"], "default, paper, paper_sd, paper_sd_dd"),
        (["run_aisfg.py", "--target_domain", "atis", "--recipe", "best"], "Choose from: default, paper"),
        (["run_aisfg.py", "--target_domain", "atis", "--num_shots", "-1"], "--num_shots must be at least 0"),
        (["run_aisfg.py", "--schema", SCHEMA_PATH, "--target_domain", "x"], "Choose from: order_pizza"),
        (["run_massive.py", "--test_locales", "de-DE", "de_AT"], "unknown locale 'de_AT'"),
        (["run_massive.py", "--train_locales", "english"], "Choose from: af-ZA,"),
        (["run_massive.py", "--label_map", "flat"], "Choose from: default, hierarchical"),
        (["run_massive.py", "--precision", "half"], "Choose from: auto,"),
        (["run_massive.py", "--do_predict"], "not a slotgen model"),
        (
            ["run_massive.py", "--train_file", EXAMPLES / "pizza_orders.txt"],
            "pizza_orders.txt:1: train rows need labels",
        ),
    ],
)
def test_script_rejects_invalid_flag_before_loading_model(get_error_message, tmp_path, flags, expected):
    assert expected in get_error_message(*flags)
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ("seed: 1\nlearnin_rate: 1\n", "custom.yaml:2: unknown argument 'learnin_rate'"),
        ("\nmax_steps: many\n", "custom.yaml:2: 'many' is not a valid max_steps"),
        ("task_order: last\n", "custom.yaml:1: 'last' is not a valid task_order"),
    ],
)
def test_script_reports_line_of_invalid_recipe_value(get_error_message, write_file, content, expected):
    assert expected in get_error_message("run_massive.py", "--recipe", write_file("custom.yaml", content))


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("find {{ slot }}\n{% if %}", "custom.jinja:2: "),
        ("{{ slott }} {{ utterance }}", "'slott' is undefined"),
        ("{{ utterance }} has which {{ slot }}?", "must end in its one {{ utterance }}"),
        ("{{ slot.__class__.__mro__ }} {{ utterance }}", "unsafe"),
    ],
)
def test_script_rejects_invalid_template(get_error_message, write_file, source, expected):
    flags = ["--train_file", ROWS_PATH, "--template", write_file("custom.jinja", source)]
    assert expected in get_error_message("run_aisfg.py", *flags)


def test_script_reports_line_of_row_outside_schema(get_error_message, write_file):
    rows = write_file("rows.csv", "text\n[two](quantity) please\n\nwith [ham](toping)\n")
    message = get_error_message("run_aisfg.py", "--schema", SCHEMA_PATH, "--train_file", rows)
    assert message.startswith(f"{rows}:4: ") and "Did you mean topping?" in message


def test_script_suggests_closest_flag(run_script, capsys):
    with pytest.raises(SystemExit):
        run_script("run_aisfg.py", "--unlabelled_file", "unlabeled.txt")
    assert "Did you mean --unlabeled_file?" in capsys.readouterr().err
