"""Which old rows a new row replaces."""

import unicodedata

import pytest

import slotgen
from slotgen import InputError, Row
from slotgen.core.segmentation import Segmenter
from slotgen.training.joint.corrections import apply_later_files, remove_replaced_rows


@pytest.mark.parametrize(
    ("old_text", "new_text", "is_replaced"),
    [
        ("all set", "All set.", True),
        ("un café", unicodedata.normalize("NFD", "un café"), True),
        ("call Ida's phone", "call Ida’s phone", True),
        ("all set", "all set?", False),
        ("好了", "好了？", False),
        ("تمام", "تمام؟", False),
        ("mail it now", "mail IT now", False),
    ],
)
def test_remove_replaced_rows_logs_its_decision(caplog, old_text, new_text, is_replaced):
    old_rows = [Row(old_text, "old")]
    remaining_rows = remove_replaced_rows(old_rows, [Row(new_text, "new", file="new.csv", line=2)], Segmenter())
    assert remaining_rows == ([] if is_replaced else old_rows)
    assert "new.csv:2: " in caplog.text
    assert ("does not replace" not in caplog.text) == is_replaced


def test_apply_later_files_keeps_the_later_label():
    rows = [Row("stop", "a", file="old"), Row("go", "a", file="old"), Row("Stop!", "b", file="new")]
    assert apply_later_files(rows, Segmenter()) == rows[1:]


def test_train_rejects_a_prediction_that_differs_from_its_gold(tmp_path):
    rows = [Row("go", "a", gold=Row("go", "a")), Row("stop", "a", gold=Row("stop", "b"))]
    with pytest.raises(InputError, match=r"train_data:2: .*`gold`"):
        slotgen.train(rows, model_name_or_path=tmp_path, output_dir=tmp_path / "run")
