"""Writes rows in each format, independently of the readers. A writer returns the files' contents by name."""

import csv
import io
import json
import re
from itertools import groupby


def split_segments(row):
    offset = 0
    for slot in row.slots:
        yield row.text[offset : slot.start], None
        yield slot.value, slot.name
        offset = slot.end
    yield row.text[offset:], None


def annotate_text(row, format_slot, escape=False):
    segments = list(split_segments(row))
    text = ""
    for index, (segment, name) in enumerate(segments):
        if escape:
            segment = re.sub(r"(\\*)([\[\]])", r"\1\1\\\2", segment)
            if index < len(segments) - 1:
                segment = re.sub(r"(\\+)\Z", r"\1\1", segment)
        text += segment if name is None else format_slot(segment, name)
    return text


def format_name_first(value, name):
    return f"[{name} : {value}]"


def format_name_last(value, name):
    return f"[{value}]({name})"


def tag_words(row):
    return [
        (word, "O" if name is None else f"{'I' if index else 'B'}-{name}")
        for segment, name in split_segments(row)
        for index, word in enumerate(segment.split())
    ]


def write_rows(rows):
    return {"rows.jsonl": "".join(f"{row.to_json()}\n" for row in rows)}


def write_massive(rows):
    records = [
        {"intent": row.intent, "utt": row.text, "annot_utt": annotate_text(row, format_name_first)} for row in rows
    ]
    return {"massive.jsonl": "".join(f"{json.dumps(record)}\n" for record in records)}


def write_snips(rows):
    def to_utterance(row):
        return {"data": [{"text": text, "slot_name": name} for text, name in split_segments(row)]}

    intents = {
        intent: {"utterances": list(map(to_utterance, group))}
        for intent, group in groupby(rows, lambda row: row.intent)
    }
    return {"snips.json": json.dumps({"intents": intents}, indent=1)}


def make_table_writer(name, delimiter, format_slot):
    def write(rows):
        file = io.StringIO()
        lines = [("text", "intent"), *((annotate_text(row, format_slot, escape=True), row.intent) for row in rows)]
        csv.writer(file, delimiter=delimiter).writerows(lines)
        return {name: file.getvalue()}

    return write


def make_rasa_writer(format_slot):
    def write(rows):
        items = (f"- intent: '{row.intent}'\n  examples: |\n    - {annotate_text(row, format_slot)}\n" for row in rows)
        return {"nlu.yml": "nlu:\n" + "".join(items)}

    return write


def write_conll(rows):
    blocks = [[f"# intent = {row.intent}", f"# text = {row.text}", *map("\t".join, tag_words(row))] for row in rows]
    return {"train.conll": "\n\n".join(map("\n".join, blocks))}


def write_seq(rows):
    return {
        "seq.in": "".join(f"{row.text}\n" for row in rows),
        "seq.out": "".join(" ".join(tag for _, tag in tag_words(row)) + "\n" for row in rows),
        "label": "".join(f"{row.intent}\n" for row in rows),
    }


def is_trimmed(row):
    return row.text == row.text.strip() != "" and "\r" not in row.text


def has_no_row_like_first_line(row):
    """A multi-line cell with a delimiter in its first line is indistinguishable from stray quotes."""
    return not re.match(r".*(?:\t|,[^ ]).*\n", row.text)


def has_no_brackets(row):
    return not set(row.text) & set("[]")


def is_one_line(row):
    return is_trimmed(row) and row.text.replace("\t", "").isprintable()


def has_no_parenthesis_after_value(row):
    return not any(row.text.startswith("(", slot.end) for slot in row.slots)


def is_tokenized(row):
    return is_trimmed(row) and " ".join(word for word, _ in tag_words(row)) == row.text


def has_no_byte_order_mark(row):
    return not row.text.startswith("\ufeff")


# Each format's writer, and the predicates that a row must satisfy to be representable in it.
FORMATS = {
    "rows": (write_rows, []),
    "snips": (write_snips, []),
    "massive": (write_massive, [has_no_brackets]),
    "csv": (make_table_writer("sheet.csv", ",", format_name_last), [is_trimmed, has_no_row_like_first_line]),
    "tsv": (
        make_table_writer("sheet.tsv", "\t", format_name_first),
        [is_trimmed, has_no_parenthesis_after_value, has_no_row_like_first_line],
    ),
    "rasa": (make_rasa_writer(format_name_last), [is_one_line, has_no_brackets]),
    "rasa-json": (
        make_rasa_writer(lambda value, name: f"[{value}]{json.dumps({'entity': name})}"),
        [is_one_line, has_no_brackets],
    ),
    "conll": (write_conll, [is_one_line]),
    "seq": (write_seq, [is_tokenized, has_no_byte_order_mark]),
}


def can_represent(name, row):
    return all(predicate(row) for predicate in FORMATS[name][1])


def write_format(name, rows, directory, encode=str.encode):
    """Write `rows` in the format `name`, and return the path of the first file."""
    files = FORMATS[name][0](rows)
    for file, text in files.items():
        (directory / file).write_bytes(encode(text))
    return directory / next(iter(files))
