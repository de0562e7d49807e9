"""Labels and rows are either read or reported, in every format."""

import json
import re

import pytest

from slotgen.core.rows import Row, Slot
from slotgen.data.files import read_rows
from slotgen.data.schemas import read_schema
from slotgen.errors import InputError

RASA = "nlu:\n- intent: paint\n  examples: |\n    - "
RASA_LIST = "nlu:\n- intent: paint\n  examples:\n  - "
SCHEMA = "paint:\n  slots:\n    color:\n      "
PAINT = Row("use teal", "paint", (Slot("color", "teal", 4, 8),))


def format_record(**fields):
    return json.dumps({"text": "use teal", "intent": "paint"} | fields)


READABLE_FILES = [
    ("a.csv", "text,Category\nuse [teal](color),paint\n"),
    ("a.csv", "class,text\npaint,use [teal](color)\n"),
    ("a.csv", "domain,intentLabel,text\ndiy,paint,use [teal](color)\n"),
    ("a.csv", "text,label,label_text\nuse [teal](color),4,paint\n"),
    ("a.csv", "text,intent,intent_name\nuse [teal](color),4,paint\n"),
    ("a.csv", "text,intent,label\nuse [teal](color),,paint\n"),
    ("a.csv", "text,intent,tags\nuse teal,paint,O U-color\n"),
    ("a.tsv", "utterance\tslot_labels\tintent\nuse teal\tO B-color\tpaint\n"),
    ("a.txt", "text,category\nuse [teal](color),paint\n"),
    ("a.jsonl", format_record(tokens=["use", "teal"], ner_tags=["O", "B-color"])),
    ("a.jsonl", format_record(slot_labels="O B-color")),
    ("a.conll", "# intent = paint\nuse O O\nteal B-color O\n"),
    ("a.conll", "# intent = paint\nuse\tVB\tO\n\tSP\tO\nteal\tNN\tB-color\n"),
    ("a.conll", "# intent = paint\nuse\tO\n\u3000\tO\nteal\t\tB-color\n"),
    ("a.yml", RASA + 'use [teal]{"entity": "color", "role": ""}\n'),
    ("a.yml", RASA + "use [teal](color)\n- intent: sand\n"),
    ("a.yml", RASA + "use [t\\u0065al](color)\n"),
]
FILES_WITH_IGNORED_DATA = [
    ("a.csv", "text,domain,category\nuse [teal](color),paint,diy\n"),
    ("a.csv", "text,label,label_text\nuse [teal](color),paint,Paint a wall\n"),
    ("a.csv", "text,intent,color,tags\nuse [teal](color),paint,teal,urgent\n"),
    ("a.csv", "Decorating\nDraft of May\ntext,intent\nuse [teal](color),paint\n"),
    ("a.conll", "# intent = paint\nuse B-VP O\nteal B-NP B-color\n"),
    ("a.yml", RASA_LIST + "use [teal](color)  # from the survey\n"),
]
REJECTED_FILES = [
    ("a.csv", "which coat is next,query\nuse teal,paint\n", 1, "looks like a data row"),
    ("a.csv", "use teal\nexample\nsand it\n", 1, "discarded as a title"),
    ("a.csv", "sand it,sand\ntext,intent\nsand that,sand\n", 1, "discarded as a title"),
    ("a.csv", "use [teal](color),paint\ntext,intent\nsand it,sand\n", 1, "discarded as a title"),
    ("a.txt", "sand it\nexample, label\nyes, now\n", 1, "table header or an utterance"),
    ("a.tsv", 'text\tintent\n"use teal\tpaint\ncut 3"\tsaw\n', 2, "merges lines 2 to 3"),
    ("a.csv", 'text,intent\n"use teal,paint\nsand it,sand\ncut 3",saw\n', 2, "merges lines 2 to 4"),
    ("a.csv", "text,marked,intent\nsand it,,sand\nuse teal,use [teal](color),paint\n", 3, "'marked' is not read"),
    ("a.csv", "text,annot_utt\nuse [teal](color),use teal\n", 2, "annotated column has none"),
    ("a.csv", "text,label\nuse teal,use [teal](color)\n", 2, "intent column contains the markup"),
    ("a.csv", "text,intent,gold\nuse teal,paint,O B-color\n", 2, "look like slot tags"),
    ("a.csv", "text,intent,gold\nuse teal,paint,4:8:color\n", 2, "look like slot spans"),
    ("a.csv", "text,intent,tags\nuse teal,paint,O B-color\nsand it,sand,O\n", 3, "2 tokens but 1 tags"),
    ("a.csv", "text,intent,color,wall\nuse teal up north,paint,Teal,north\n", 2, "columns 'color', 'wall' are"),
    ("a.csv", "intent,phrase,phrase_2\npaint,use teal,make it teal\n", 2, "more utterances"),
    ("a.csv", "text,action\nuse [teal](color),paint\n", 2, "look like intents"),
    ("a.csv", "text\nuse [teal](color:blue green)\n", 2, "contains a colon"),
    ("a.csv", "text\nuse [teal]('color')\n", 2, "contains quotes"),
    ("a.csv", "text,intent\nuse teal,paint\nuse red,Paint\n", 3, "a.csv:2"),
    ("a.csv", "text,intent\nuse teal,paint\nuse red,paint\u2060\n", 3, "'paint\\u2060' differs from 'paint'"),
    ("a.csv", "text\nuse [teal](wall_color)\nuse [red](Wall-Color)\n", 3, "slot 'Wall-Color' differs"),
    ("a.jsonl", format_record(text="use [color : teal]"), 1, "has the markup"),
    ("a.jsonl", format_record(ner_tags=[0, 1]), 1, "unknown key 'ner_tags'"),
    ("a.jsonl", format_record(tokens=["use", "red"], ner_tags=["O", "B-color"]), 1, "only in whitespace"),
    ("a.jsonl", format_record(annotations=[{"start": 4, "end": 8}]), 1, "look like slot spans"),
    ("a.jsonl", format_record(slots=[], entities=[[4, 8, "color"]]), 1, "look like slot spans"),
    ("a.jsonl", format_record(color="teal"), 1, "look like slot values"),
    ("a.jsonl", '{"text": "use teal", "category": "paint"}', 1, "unknown key 'category'"),
    ("a.json", '[\n{"text": "use teal", "action": "paint"}]', 2, "look like intents"),
    ("a.jsonl", '{"utt": "use [color : teal]"}', 1, "under 'annot_utt'"),
    ("a.jsonl", '{"utt": "use teal", "slots": [{"name": "color"}]}', 1, "unknown key 'slots'"),
    ("a.json", '{"paint": [\n{"data": [{"text": "teal", "slotName": "color"}]}]}', 2, "unknown key 'slotName'"),
    ("a.txt", "sand it\nuse [teal](color)\n", 2, "looks like a label"),
    ("a.txt", "use/O teal/B-color\n", 1, "looks like a label"),
    ("a.txt", "__label__paint use teal\n", 1, "looks like a label"),
    ("a.txt", "use teal\tpaint\nsand it\tsand\n", 1, "no header"),
    ("a.txt", "use teal,paint\nsand it,sand\n", 1, "no header"),
    ("a.conll", "use paint O\nteal paint B-color\n", 1, "column 2 is not read"),
    ("a.conll", "# label = paint\nuse O\n", 1, "looks like an intent"),
    ("a.conll", "use\tO\n\tB-color\n", 2, "empty token"),
    ("a.yml", RASA + "use [teal] (color)\n", 4, "Rasa reads it as text"),
    ("a.yml", RASA + "use (teal)[color]\n", 4, "Rasa reads it as text"),
    ("a.yml", RASA + "use [color : teal]\n", 4, "Rasa reads it as text"),
    ("a.yml", RASA + 'use [teal] {"entity": "color"}\n', 4, "Rasa reads it as text"),
    ("a.yml", RASA + 'use [teal]("color")\n', 4, "contains quotes"),
    ("a.yml", RASA + "use \\ud83c\n", 4, "unpaired surrogate"),
    ("a.yml", RASA + "sand it\n- intent: saw\n  example: cut it\n", 6, "unknown key 'example'"),
    ("a.yml", RASA_LIST + "use shade #4\n", 4, "quote the whole text"),
    ("a.yml", RASA_LIST + "text: use shade # 4\n", 4, "quote the whole text"),
    ("a.yml", RASA_LIST + "#4 please\n  - sand it\n", 4, "quote the whole text"),
    ("a.yml", RASA_LIST + "text: use teal\n    entities: [{entity: color}]\n", 4, "'entities' is not read"),
]


@pytest.mark.parametrize(("name", "content"), READABLE_FILES + FILES_WITH_IGNORED_DATA)
def test_read_rows_finds_labels(write_file, name, content):
    assert read_rows(write_file(name, content)) == [PAINT]


@pytest.mark.parametrize(("name", "content", "line", "cause"), REJECTED_FILES, ids=[case[3] for case in REJECTED_FILES])
def test_read_rows_rejects_ignored_labels_with_location(write_file, name, content, line, cause):
    path = write_file(name, content)
    with pytest.raises(InputError, match=re.escape(cause)) as error:
        read_rows(path)
    assert str(error.value).startswith(f"{path}:{line}: ")


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        ("examples:\n      - use [teal] or shade #4", "5: YAML reads '#4' as a comment"),
        ("examples: use [teal] or shade #4", "4: YAML reads '#4' as a comment"),
        ("description: shade # on the chart", "4: YAML reads '# on the chart' as a comment"),
        ("examples: 'use [color : teal]'", "4: .* another notation"),
        ("examples: use [teal] (color)", "4: .* another notation"),
    ],
)
def test_read_schema_rejects_ambiguous_text(write_file, entry, cause):
    with pytest.raises(InputError, match=f"schema.yaml:{cause}"):
        read_schema(write_file("schema.yaml", SCHEMA + entry))


@pytest.mark.parametrize(
    "lines",
    [
        ["park in bay B-7", "spell it with O"],
        ["exit at I-10", "how slow is the I-405 now"],
        ["seat B-2", "plan O"],
        ["play the B-side", "press letter O"],
    ],
)
def test_read_rows_treats_tag_like_endings_as_plain_text(write_file, lines):
    assert read_rows(write_file("a.txt", "\n".join(lines))) == [Row(line, is_labeled=False) for line in lines]


@pytest.mark.parametrize("content", ["use O\nteal B-color", "use VB O\nteal NN B-color", "use _ _ O\nteal _ _ U-color"])
def test_read_rows_detects_conll_in_txt(write_file, content):
    assert read_rows(write_file("a.txt", content)) == [Row(PAINT.text, slots=PAINT.slots)]


@pytest.mark.parametrize(
    "content",
    ["row id,text,user,created\n1,sand,kim,2026-05-01\n", "Decorating\n\ntext\nsand\n", "text,notes\nsand,odd"],
)
def test_read_table_ignores_metadata_columns_and_titles(write_file, content):
    assert read_rows(write_file("a.csv", content)) == [Row("sand", is_labeled=False)]


def test_read_json_treats_markup_as_literal_with_slots_key(write_file):
    rows = [Row("see [docs](home)", "Help", intent_score=0.5), Row("[to : me]", "help", gold=Row("[to : me]", "HELP"))]
    assert read_rows(write_file("predictions.jsonl", "\n".join(row.to_json() for row in rows))) == rows
    assert read_rows(write_file("a.jsonl", '{"text": "[a](b)", "slots": null}')) == [Row("[a](b)", is_labeled=False)]


def test_read_table_accepts_multiline_cell(write_file):
    content = 'text,intent\n"Hi, Kim\nuse teal",paint\n'
    assert read_rows(write_file("a.csv", content)) == [Row("Hi, Kim\nuse teal", "paint")]


@pytest.mark.parametrize(
    ("example", "expected"),
    [
        ("\\ud83c\\udfa8 \\U0001F3A8 C:\\users", "🎨 🎨 C:\\users"),
        ("é \\u00e9", "é \\u00e9"),
        ("\\\\u00e9", "\\\\u00e9"),
    ],
)
def test_read_rasa_decodes_escapes_in_ascii_files(write_file, example, expected):
    assert read_rows(write_file("a.yml", RASA + example))[0].text == expected


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("intents.txt", "sand\nsaw\npaint\n", "intents.txt:1: .* rename it"),
        ("label", "sand\n\nsaw\npaint\n", "label:2: "),
    ],
)
def test_read_seq_directory_rejects_misnamed_or_misaligned_intents(write_file, name, content, cause):
    write_file("seq.in", "sand it\ncut it\n\nuse teal\n")
    write_file("seq.out", "O O\nO O\n\nO B-color\n")
    with pytest.raises(InputError, match=cause):
        read_rows(write_file(name, content).parent)
