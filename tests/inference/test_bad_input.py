"""Invalid arguments of a parser, and invalid lines of `slotgen parse`."""

import io
import json
import sys
from collections import deque
from pathlib import Path

import datasets
import numpy as np
import pandas as pd
import pytest
from tqdm import tqdm

import slotgen
from slotgen.cli.commands import main
from slotgen.data.files import read_rows

MODELS = Path(__file__).parents[1] / "saved_models" / "format-1"
TEXTS = ["call anna", "play some jazz"]
# Within the character limit, but each character is three tokens for the byte-level tokenizer of slots-paper.
TOO_MANY_TOKENS = "字" * 700


@pytest.fixture(scope="module")
def parser():
    return slotgen.load(MODELS / "joint")


@pytest.fixture
def run_failing_parse(capsys):
    def run(*arguments, model="joint"):
        with pytest.raises(SystemExit) as raised:
            main(["parse", "--model", str(MODELS / model), *map(str, arguments)])
        return capsys.readouterr().out.splitlines(), raised.value.code

    return run


@pytest.mark.parametrize(
    ("texts", "expected"),
    [
        (pd.DataFrame({"text": TEXTS}), "got DataFrame; pass the column"),
        ({"text": "call anna"}, "got dict; pass the column"),
        (datasets.Dataset.from_dict({"text": TEXTS}), "got Dataset; pass the column"),
        (datasets.Dataset.from_dict({"text": TEXTS}).to_iterable_dataset(), "got IterableDataset"),
        (set(TEXTS), "got set"),
        (None, "got NoneType"),
        (float("nan"), "got float"),
        (pd.NA, "got NAType"),
        (b"", "got bytes"),
        (Path("texts.txt"), "Path"),
        (np.array([TEXTS]), "got ndarray"),
        (np.array("call anna"), "got ndarray"),
        ("call \ud83d", r"U\+D83D at offset 5"),
        (["hello", None], r"texts\[1\]: .*got NoneType"),
        (pd.Series(["hello", None]), r"texts\[1\]: .*got float nan"),
        (np.array(["hello", "x" * 2001]), r"texts\[1\]: .*limit is 2,000"),
        (deque(["hello", "\udc80"]), r"texts\[1\]: .*surrogate"),
    ],
    ids=lambda value: type(value).__name__,
)
def test_parser_rejects_invalid_argument_eagerly(parser, texts, expected):
    with pytest.raises(slotgen.InputError, match=expected):
        parser(texts)


@pytest.mark.parametrize(
    "wrap",
    [
        pd.Series,
        np.array,
        lambda texts: datasets.Dataset.from_dict({"text": texts})["text"],
        lambda texts: dict.fromkeys(texts).keys(),
        lambda texts: tqdm(iter(texts), total=len(texts), disable=True),
    ],
)
def test_parser_accepts_ordered_iterable_of_strings(parser, wrap):
    rows = list(parser(wrap(TEXTS)))
    assert rows == parser(TEXTS) and all(type(row.text) is str for row in rows)


def test_parser_yields_rows_before_a_text_with_too_many_tokens():
    rows = slotgen.load(MODELS / "slots-paper", domain="call")(iter([TEXTS[0], TOO_MANY_TOKENS]))
    assert next(rows).text == TEXTS[0]
    with pytest.raises(slotgen.InputError, match="2,102 tokens"):
        next(rows)


@pytest.mark.parametrize(
    "record",
    [{"text": "a \ud83d"}, {"utt": "a \ud83d", "annot_utt": "a \ud83d", "intent": "ask", "locale": "en-US"}],
)
def test_read_rows_rejects_lone_surrogate(write_file, record):
    with pytest.raises(slotgen.InputError, match=r"a\.jsonl:1: "):
        read_rows(write_file("a.jsonl", json.dumps(record)))


@pytest.mark.parametrize("batch_size", [1, 4, 1024])
@pytest.mark.parametrize("is_stdin", [False, True])
def test_parse_writes_error_row_and_continues(run_failing_parse, write_file, monkeypatch, is_stdin, batch_size):
    lines = ["call Zoë".encode(), b"x" * 2001, b"caf\xe9", b"", b"y" * 2_500_000, b"play jazz"]
    path = write_file("a.txt", b"\n".join(lines))
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(path.read_bytes())))
    output, message = run_failing_parse("--input", "-" if is_stdin else path, "--batch_size", batch_size)
    rows, source = list(map(json.loads, output)), "<stdin>" if is_stdin else path
    assert [row.get("text") for row in rows] == ["call Zoë", None, None, "", None, "play jazz"]
    assert rows[1]["error"].startswith(f"{source}:2: the utterance has 2,001 characters")
    assert rows[2]["error"].startswith(f"{source}:3: this is not utf-8")
    assert rows[4]["error"].startswith(f"{source}:5: the utterance has 2,500,000 characters")
    assert "3 of 6 lines failed" in message


def test_parse_fails_only_the_line_over_the_token_limit(run_failing_parse):
    output, _ = run_failing_parse("--domain", "call", TEXTS[0], TOO_MANY_TOKENS, TEXTS[1], model="slots-paper")
    rows = list(map(json.loads, output))
    assert [row.get("text") for row in rows] == [TEXTS[0], None, TEXTS[1]]
    assert rows[1]["error"].startswith("<arguments>:2: ")


def test_parse_formats_error_row_for_terminal(run_failing_parse, monkeypatch):
    monkeypatch.setenv("TERM", "dumb")
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    output, _ = run_failing_parse("caf\udce9", "call anna")
    assert output[0].startswith("error: <arguments>:1: the utterance has the lone surrogate") and "anna" in output[1]


def test_parse_takes_encoding(write_file, capsys):
    path = write_file("a.txt", "weather in Plzeň", "cp1250")
    main(["parse", "--model", str(MODELS / "joint"), "--input", str(path), "--encoding", "cp1250"])
    assert json.loads(capsys.readouterr().out)["text"] == "weather in Plzeň"
