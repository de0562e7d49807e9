import io
import re
import subprocess
import sys
import tracemalloc
from dataclasses import replace
from pathlib import Path

import pytest

from slotgen.core import limits
from slotgen.core.rows import Row, Slot, Unplaced
from slotgen.data.files import read_rows
from slotgen.data.schemas import read_schema
from slotgen.data.text import stream_lines
from slotgen.data.yaml_document import MAX_ALIASED_CHARACTERS
from slotgen.errors import InputError

ROOT = Path(__file__).parents[2]
OSLO = Row("to Oslo", "go", (Slot("city", "Oslo", 3, 7),))
RASA = "nlu:\n- intent: go\n  examples: |\n"
ROW = '{"text": "hi", "slots": []}\n'
OVERLONG_TEXT = "a" * (limits.MAX_UTTERANCE_CHARACTERS + 1)

EQUIVALENT_FILES = [
    ("a.json", '[\n{"text": "to Oslo", "intent": "go",\n"slots": [{"name": "city", "start": 2, "end": 7}]}]'),
    ("a.txt", OSLO.to_json()),
    ("a.json", '{"go": [{"data": [{"text": "to"}, {"text": " Oslo", "entity": "city"}]}]}'),
    ("a.jsonl", '{"utt": "to Oslo", "annot_utt": "to  [city : Oslo] ", "intent": "go"}'),
    ("a.csv", "sep=;\nText;;\n;;\nID; Intent Name ;UTTERANCE\n1;go; to [city: Oslo] \n;;\n"),
    ("a.csv", "Exported,today\ntext,intent\nto [Oslo](city),go,,\ntext,intent\n"),
    ("a.csv", "utt,annot_utt,intent\nto Oslo,to  [city : Oslo],go\n"),
    ("a.txt", "text\tintent\nto [Oslo](city)\tgo\n"),
    ("a.tsv", 'note\ttext\tintent\n"a" b\tto [Oslo](city)\tgo\n'),
    ("a.tsv", "token\ttag\n# intent: go\nto\tO\nOslo\tS-city\n"),
    ("a.txt", "# id = 7\n# intent = go\n1 to go O\n2 Oslo go B-city\n"),
    ("a.conll", "-DOCSTART- -X- O O\n\n# a note\n# intent = go\n\nto TO B-PP O\nOslo NNP B-NP I-city\n"),
    ("a.conll", "# intent = go\nto O 0.9\nOslo U-city 0.8\n"),
    ("a.yml", RASA + "    # a note\n\n    - to [Oslo](city:capital)\n- regex: zip\n  examples: |\n    - [0-9](\n"),
    ("a.yml", RASA + '    - to [Oslo]{"entity": "city", "value": "OSL", "group": "1"}\n'),
    ("a.yml", RASA + '    - to [Oslo][{"entity": "city"}]\n'),
    ("a.yml", "nlu:\n- intent: go\n  examples:\n  - text: |\n      to [Oslo](city)\n    metadata: {mood: calm}\n"),
]
INVALID_FILES = [
    ("a.jsonl", ROW + '{"text": "hi", "slots": [{"name": "a", "start": 0, "end": 3}]}', 2, "start=0 and end=3"),
    ("a.jsonl", ROW + '{"text": "hi", "slots": [{"name": "a", "start": 0, "end": 1, "value": "i"}]}', 2, "is 'h'"),
    ("a.jsonl", Row("abc", slots=(Slot("x", "ab", 0, 2), Slot("y", "bc", 1, 3))).to_json(), 1, "overlap"),
    ("a.jsonl", ROW + '\n{"text": "hi", "entities": []}', 3, "unknown key 'entities'"),
    ("a.jsonl", ROW + '{"text": "a", "text": "b"}', 2, "duplicate key 'text'"),
    ("a.jsonl", ROW + '{"text": "\\ud800"}', 2, "valid string"),
    ("a.jsonl", '{"text": "hi"\n' + ROW, 1, "invalid JSON"),
    ("a.jsonl", ROW + f'{{"text": "{OVERLONG_TEXT}"}}', 2, "limit is 2,000"),
    ("a.jsonl", ROW + "[" * 100_000, 2, "nests deeper"),
    ("a.jsonl", ROW + '{"text": "hi", "x": ' + "[" * 60 + "]" * 60 + "}", 2, "nests deeper"),
    ("a.jsonl", ROW + '{"utt": "to Oslo", "annot_utt": "to [city : Oslo"}', 2, "but utt is"),
    ("a.json", '{"go": [\n{"data": []},\n{"data": [{"entity": "a"}]}]}', 3, "missing key 'text'"),
    ("a.json", '{"go": [],\n"go": []}', 2, "duplicate key 'go'"),
    ("a.csv", 'text,intent\n"two\nlines",go\nto [Oslo,go\n', 4, "not closed"),
    ("a.csv", "text,intent\nto [Oslo](city,go\n", 2, "not closed"),
    ("a.csv", "text,intent\nto Oslo](city),go\n", 2, "no matching ["),
    ("a.csv", "text,intent\nat [5:30],go\n", 2, "names no slot"),
    ("a.csv", "text,intent\nyes, please,go\n", 2, "3 cells"),
    ("a.csv", "text,intent\nhi,go\n2 rows\n", 3, "ends before the intent"),
    ("a.csv", 'text,intent\n"hi,go\nbye,go\n', 2, "incorrectly quoted"),
    ("a.csv", "text,intent\n,go\n", 2, "no text"),
    ("a.csv", "text,Text\na,b\n", 1, "two columns"),
    ("a.csv", "text,slots\nto Oslo,city=Oslo\n", 1, "slots column is not read"),
    ("a.csv", "text,label\nto Oslo,O B-city\n", 2, "contains tags"),
    ("a.csv", "hello,greet\nexample,help\n", 1, "no header"),
    ("a.conll", "to O\nOslo\nnow O\n", 2, "expected 2 columns"),
    ("a.conll", "to B-PP O\nOslo B-NP city\nnow B-NP O\n", 2, "'city' is not a tag"),
    ("a.conll", "# intent = a\n\n# intent = b\nhi O\n", 3, "no tokens"),
    ("a.yml", RASA + "    - hi\n    - to [Oslo](city\n", 5, "not closed"),
    ("a.yml", RASA + "    - to [Oslo(city)\n", 4, "not closed"),
    ("a.yml", RASA + '    - to [Oslo]{"role": "x"}\n', 4, "missing key 'entity'"),
    ("a.yml", RASA + "    - hi\n    bye\n", 5, "starts with '- '"),
    ("a.yml", RASA.replace("|", ">") + "    - hi\n    - bye\n", 3, "joins its lines"),
    ("a.yml", RASA.replace("intent", "intnet") + "    - hi\n", 2, "expected an intent"),
    ("a.yml", "stories: []\n", 1, "no 'nlu' key"),
    ("a.txt", f"hi\n{OVERLONG_TEXT}\n", 2, "limit is 2,000"),
    ("a.txt", "\n\n", None, "no utterances"),
    ("a.md", "## intent:greet\n- hi\n", None, "unknown format"),
    ("a.xlsx", b"PK\x03\x04\x14\x00\x00\x00\x08\x00\xff\xfe\x81", 1, "spreadsheet as CSV"),
]


@pytest.mark.parametrize(("name", "content"), EQUIVALENT_FILES)
def test_read_rows_accepts_equivalent_notations(write_file, name, content):
    assert read_rows(write_file(name, content)) == [OSLO]


@pytest.mark.parametrize(("name", "content", "line", "cause"), INVALID_FILES, ids=[case[3] for case in INVALID_FILES])
def test_read_rows_reports_location_and_cause(write_file, name, content, line, cause):
    path = write_file(name, content)
    with pytest.raises(InputError, match=re.escape(cause)) as error:
        read_rows(path)
    assert (error.value.file, error.value.line) == (path, line)


@pytest.mark.parametrize(
    ("tags", "message"),
    [("O\nO\n", "seq.out:2: 2 tokens but 1 tags"), ("O\n", "seq.in:2: seq.out has no corresponding line")],
)
def test_read_seq_directory_rejects_length_mismatch(write_file, tags, message):
    write_file("seq.in", "hi\nto Oslo\n")
    with pytest.raises(InputError, match=message):
        read_rows(write_file("seq.out", tags).parent)


@pytest.mark.parametrize("read", [read_rows, read_schema, lambda path: list(stream_lines(path))])
def test_readers_raise_input_error_for_missing_file(tmp_path, read):
    with pytest.raises(InputError, match=r"missing\.txt: cannot be read"):
        read(tmp_path / "missing.txt")


def test_read_rows_preserves_prediction_fields(write_file):
    row = replace(OSLO, slots=(Slot("city", "Oslo", 3, 7, 0.5),), intent_score=0.25, gold=OSLO)
    row = replace(row, unplaced=(Unplaced("day", "today"),))
    assert read_rows(write_file("predictions.jsonl", row.to_json())) == [row]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.txt", "hi, you\n\ntext\n"),
        ("a.jsonl", '{"text": "hi, you"}\n{"text": "text"}'),
        ("a.csv", "text\nhi, you\ntext"),
    ],
)
def test_read_rows_marks_text_only_rows_unlabeled(write_file, name, content):
    assert read_rows(write_file(name, content)) == [Row("hi, you", is_labeled=False), Row("text", is_labeled=False)]


def test_read_rasa_parses_roles_entity_lists_and_literal_brackets(write_file, caplog):
    example = '    - [sic] [Oslo][{"entity": "city", "role": "origin"}, {"entity": "port"}] :[\n'
    assert read_rows(write_file("a.yml", RASA + example)) == [
        Row("[sic] Oslo :[", "go", (Slot("city.origin", "Oslo", 6, 10),))
    ]
    assert "a.yml:4" in caplog.text and "port" in caplog.text


def test_stream_lines_decodes_ascii_prefix_as_utf8_without_warning(write_file, caplog):
    *_, last_line = stream_lines(write_file("a.txt", ("word " * 399 + "\n") * 600 + "café"))
    assert (last_line, caplog.text) == ("café", "")


def test_read_rasa_reads_published_file(shared_directory):
    rows = read_rows(shared_directory / "data" / "rasa" / "nlu.yml")
    source = (shared_directory / "data" / "rasa" / "nlu.yml").read_text(encoding="utf-8").split("- synonym:")[0]
    assert len(rows) == source.count("\n    - ")
    assert sum(len(row.slots) for row in rows) == source.count("[")
    assert ("priority", "urgent") in {(slot.name, slot.value) for row in rows for slot in row.slots}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_stream_lines_preserves_whitespace(write_file, monkeypatch, encoding):
    path = write_file("a.txt", " find a café \r\n\r\nbye", encoding)
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(path.read_bytes())))
    assert list(stream_lines(path)) == list(stream_lines("-")) == [" find a café ", "", "bye"]
    assert not sys.stdin.closed


@pytest.mark.parametrize(
    ("last_line", "cause"), [(OVERLONG_TEXT.encode(), "the utterance has"), (b"caf\xe9", "this is not utf-8")]
)
def test_stream_lines_bounds_memory_and_reports_line_number(write_file, last_line, cause):
    list(stream_lines(write_file("warm.txt", "hi")))
    path = write_file("a.txt", (b"word " * 399 + b"\n") * 10_000 + last_line)
    tracemalloc.start()
    try:
        with pytest.raises(InputError, match=f"a.txt:10001: {cause}"):
            all(stream_lines(path))
        assert tracemalloc.get_traced_memory()[1] < path.stat().st_size / 2
    finally:
        tracemalloc.stop()


def test_data_package_imports_no_heavy_library():
    modules = ", ".join(f"slotgen.data.{path.stem}" for path in (ROOT / "slotgen" / "data").glob("[a-z]*.py"))
    code = f"import sys, {modules}; sys.exit(len(sys.modules.keys() & {{'torch', 'transformers', 'datasets'}}))"
    subprocess.run([sys.executable, "-c", code], cwd=ROOT, check=True)


def test_data_formats_page_matches_readers_and_limits(write_file):
    page = (ROOT / "docs" / "data-formats.md").read_text(encoding="utf-8")
    paths = {
        name: write_file(name, body) for name, body in re.findall(r'```\w+ title="(.+?)"\n(.+?)```', page, re.DOTALL)
    }
    assert len(paths) == page.count("```") / 2
    assert read_schema(paths.pop("schema.yaml"))["set_alarm"].slots[1].description == "ring tone"
    for path in paths.values():
        assert read_rows(path) == [Row("wake me at six thirty", "set_alarm", (Slot("time", "six thirty", 11, 21),))]
    documented_limits = [int(number.replace(",", "")) for number in re.findall(r"\| ([\d,]+) \|", page)]
    assert documented_limits == [
        limits.MAX_UTTERANCE_CHARACTERS,
        limits.MAX_SCHEMA_SLOTS,
        limits.MAX_NESTING,
        MAX_ALIASED_CHARACTERS,
    ]
