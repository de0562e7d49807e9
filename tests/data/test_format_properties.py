import json
from contextlib import suppress
from dataclasses import replace

import pytest
from format_writers import FORMATS, annotate_text, can_represent, format_name_first, format_name_last, write_format
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from slotgen.core.rows import Row, Slot
from slotgen.data.files import read_rows
from slotgen.data.schemas import derive_schema, read_schema, write_schema
from slotgen.errors import InputError

deterministic = settings(
    derandomize=True, database=None, deadline=None, max_examples=60, suppress_health_check=HealthCheck
)
parametrize_formats = pytest.mark.parametrize("name", FORMATS)

names = st.sampled_from(["city", "to.city_name", "timeRange", "no", "5", "größe", "B-side", "a/b"])
words = st.one_of(
    st.sampled_from(["O", "#", "-", "a,b", '"', "(x)", "[", "]", "\\", ":", "text", "{", "|", ";", "\ufeff"]),
    st.text(st.characters(codec="utf-8", exclude_categories=["Z", "Cc"]), min_size=1, max_size=4),
)
separators = st.sampled_from([" "] * 12 + ["", "  ", "\t", "\n", "\xa0", "\u2028", " : "])


@st.composite
def generate_row(draw):
    text, slots = "", []
    for index in range(draw(st.integers(1, 4))):
        text += draw(separators) if index else ""
        start = len(text)
        text += draw(separators).join(draw(st.lists(words, min_size=1, max_size=2)))
        if name := draw(st.none() | names):
            slots.append(Slot.from_span(text, name, start, len(text)))
    return Row(text, draw(names), tuple(slots))


SAMPLE_ROWS = [
    Row("rain in Tromsø today", "weather", (Slot("city", "Tromsø", 8, 14), Slot("day", "today", 15, 20))),
    Row("it’s “fine”, thanks; bye", "zchat"),
]
MUTATION_BYTES = [
    b"",
    b"\n",
    b"\t",
    b"\0",
    b"\xff",
    b"null",
    b"-1",
    b"1e999",
    b"\\ud800",
    b"\\U9",
    b"!!x ",
    b"<<: ",
    b"? ",
]
MUTATION_BYTES += [b"&a ", b"*a", b"---\n", b"%YAML 3.1\n", *(bytes([byte]) for byte in b"[](){}\"':,#\\ ")]
mutations = st.lists(
    st.tuples(st.integers(0, 999), st.integers(0, 12), st.sampled_from(MUTATION_BYTES)), min_size=1, max_size=3
)


def mutate_file(path, edits):
    data = path.read_bytes()
    for offset, length, replacement in edits:
        start = offset % (len(data) + 1)
        data = data[:start] + replacement + data[start + length :]
    path.write_bytes(data)


@parametrize_formats
@deterministic
@given(data=st.data())
def test_read_rows_round_trips_valid_rows(name, tmp_path, data):
    expected = data.draw(st.lists(generate_row().filter(lambda row: can_represent(name, row)), min_size=1, max_size=2))
    expected.sort(key=lambda row: row.intent)  # Snips groups rows by intent.
    actual = read_rows(write_format(name, expected, tmp_path))
    assert actual == expected
    assert all(row.file and row.line for row in actual)


@deterministic
@given(row=generate_row().filter(lambda row: row.slots and can_represent("rasa", row)), data=st.data())
def test_read_rows_parses_or_rejects_markup(tmp_path, row, data):
    row = replace(row, slots=tuple(replace(slot, name="city") for slot in row.slots))
    text = annotate_text(row, data.draw(st.sampled_from([format_name_first, format_name_last])))
    quoted = '"{}"'.format(text.replace('"', '""'))
    files = {
        "a.txt": text,
        "a.jsonl": json.dumps({"text": text}),
        "b.jsonl": json.dumps({"text": "x", "extra": text}),
        "a.csv": f"text,intent,extra\nx,go,{quoted}",
        "a.yml": f"nlu:\n- intent: go\n  examples: |\n    - {text}",
    }
    for name, content in files.items():
        (tmp_path / name).write_text(content, encoding="utf-8")
        with suppress(InputError):
            assert read_rows(tmp_path / name)[0].slots


@deterministic
@given(
    expected=st.lists(generate_row(), min_size=1, max_size=2), suffix=st.sampled_from(["[a](b)", "[a : b]", "O B-a"])
)
def test_read_rows_round_trips_label_like_text(tmp_path, expected, suffix):
    expected = [replace(row, text=f"{row.text} {suffix}") for row in expected]
    assert read_rows(write_format("rows", expected, tmp_path)) == expected


@parametrize_formats
@deterministic
@given(edits=mutations)
def test_read_rows_validates_or_rejects_corrupt_files(name, tmp_path, edits):
    mutate_file(path := write_format(name, SAMPLE_ROWS, tmp_path), edits)
    try:
        actual = read_rows(path)
    except InputError as error:
        assert str(error).startswith(str(tmp_path))
        return
    for row in actual:
        row.to_json().encode()
        assert all(row.text[slot.start : slot.end] == slot.value != "" for slot in row.slots)


@deterministic
@given(expected=st.lists(generate_row(), min_size=1, max_size=3))
def test_write_schema_round_trips(tmp_path, expected):
    schema = derive_schema(expected, with_examples=True)
    write_schema(schema, tmp_path / "schema.yaml")
    assert read_schema(tmp_path / "schema.yaml") == schema


@deterministic
@given(edits=mutations)
def test_read_schema_raises_only_input_error_for_corrupt_files(tmp_path, edits):
    write_schema(derive_schema(SAMPLE_ROWS, with_examples=True), path := tmp_path / "schema.yaml")
    mutate_file(path, edits)
    with suppress(InputError):
        read_schema(path)


@parametrize_formats
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_read_rows_accepts_windows_encodings_and_line_endings(name, encoding, line_end, tmp_path):
    def encode(text):
        return (text.replace("\r\n", "\n") + "\n\n").replace("\n", line_end).encode(encoding)

    explicit_encoding = None if encoding.startswith("utf") else encoding  # Code page detection is tested separately.
    assert read_rows(write_format(name, SAMPLE_ROWS, tmp_path, encode), explicit_encoding) == SAMPLE_ROWS


@parametrize_formats
def test_read_rows_round_trips_edge_cases(name, shared_directory, tmp_path):
    path = shared_directory / "cases" / "utterances.jsonl"
    cases = read_rows(path)
    records = map(json.loads, path.read_text(encoding="utf-8").splitlines())
    assert [row.to_dict()["slots"] for row in cases] == [record["slots"] for record in records]
    representable_rows = [row for row in cases if can_represent(name, row)]
    assert name == "seq" or representable_rows == cases
    assert read_rows(write_format(name, representable_rows, tmp_path)) == representable_rows
