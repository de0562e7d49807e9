"""Encoding detection and --encoding."""

import json

import pytest

from slotgen import InputError
from slotgen.cli.commands import main
from slotgen.data.schemas import read_schema
from slotgen.data.text import read_text, stream_lines

ENGLISH_LINES = "please book a table for two\nwhat time does the shop close\n" * 20
READERS = [read_text, lambda path, encoding=None: "".join(f"{line}\n" for line in stream_lines(path, encoding))]
each_reader = pytest.mark.parametrize("read", READERS, ids=["read_text", "stream_lines"])


@each_reader
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize(
    "text",
    [
        "meet me at the café\n",
        ENGLISH_LINES + "send a message to José\n",
        ENGLISH_LINES + "transfer €40 to my savings\n",
        "play “yellow” and don’t stop\n",
        "réserve une table près de la fenêtre\nmets «\xa0un bel été\xa0»\n",
        "wie spät öffnet die Bäckerei\nschreib „viel Spaß“ an Jörg\n",
        "¿a qué hora sale el tren mañana?\n",
    ],
    ids=range(7),
)
def test_reader_detects_unicode_and_windows_1252(write_file, read, text, encoding):
    assert read(write_file("a.txt", text, encoding)) == text


@each_reader
def test_reader_warns_on_confidently_detected_code_page(write_file, read, caplog):
    text = "закажи столик на двоих на завтра\nкогда закрывается магазин\n"
    assert read(write_file("a.txt", text, "cp1251")) == text
    assert "read as cp1251" in caplog.text


@each_reader
@pytest.mark.parametrize("name", ["Wrocław", "Łódź", "Győr"])
def test_reader_requires_encoding_for_ambiguous_code_page(write_file, read, name):
    text = f"{ENGLISH_LINES}find a train to {name}\n"
    path = write_file("a.txt", text, "cp1250")
    with pytest.raises(InputError, match=r"a\.txt:41: .*--encoding"):
        read(path)
    assert read(path, "cp1250") == text


@each_reader
@pytest.mark.parametrize(
    ("content", "line"),
    [
        ("fly to Malmö\nring Zoë\n".encode() + b"a caf\xe9 nearby\n", 3),
        (b"a caf\xe9 nearby\n" * 50 + "fly to Malmö\n".encode(), 1),
        ("hello\rfly to Malmö ".encode() + b"caf\xe9\r", 2),
        ("привет\n".encode() * 50 + b"caf\xe9", 51),
        ("hello\n".encode("utf-16") + b"\x00\xd8a\x00\n\x00", r"\d"),
        ("hello\n".encode("utf-8-sig") + b"caf\xe9\n" * 3, 2),
    ],
    ids=["mostly-utf8", "mostly-cp1252", "same-line", "last-byte", "utf16-surrogate", "utf8-bom"],
)
def test_reader_rejects_mixed_encodings_with_line_number(write_file, read, content, line):
    with pytest.raises(InputError, match=rf"a\.txt:{line}: .*--encoding"):
        read(write_file("a.txt", content))


def test_stream_lines_rejects_utf8_line_after_detection_window(write_file):
    path = write_file("a.txt", b"a caf\xe9\n" + (b"word " * 399 + b"\n") * 600 + "Malmö\n".encode())
    with pytest.raises(InputError, match=r"a\.txt:602: "):
        list(stream_lines(path))


@each_reader
def test_reader_drops_byte_order_mark_with_explicit_encoding(write_file, read):
    assert read(write_file("a.txt", "hello\n", "utf-8-sig"), "utf-8") == "hello\n"


def test_read_text_warns_on_explicit_code_page_for_utf8_file(write_file, caplog):
    read_text(write_file("a.txt", "fly to Malmö\n"), "cp1250")
    assert "valid UTF-8" in caplog.text


@each_reader
@pytest.mark.parametrize("encoding", ["cp9999", "base64", "idna", ""])
def test_reader_rejects_unknown_encoding(write_file, read, encoding):
    with pytest.raises(InputError, match=f"unknown --encoding '{encoding}'"):
        read(write_file("a.txt", "hello"), encoding)


def test_read_schema_error_suggests_utf8(write_file):
    with pytest.raises(InputError, match=r"a\.yaml:2: .*save the file as UTF-8"):
        read_schema(write_file("a.yaml", "# Malmö\n".encode() + b"# caf\xe9\nask:\n  slots: [city]\n"))


def test_convert_takes_encoding_and_prints_summary(write_file, capsys):
    path = write_file("a.csv", "text,intent\nfind a train to Plzeň,travel\n", "cp1250")
    main(["convert", str(path), "--encoding", "cp1250"])
    output = capsys.readouterr()
    assert json.loads(output.out)["text"] == "find a train to Plzeň"
    assert output.err.count("\n") == 1 and "1 row" in output.err


@pytest.mark.parametrize("name", ["cp1250.csv", "mixed.csv"])
def test_read_text_error_names_encoding_flag_for_shared_cases(shared_directory, name):
    with pytest.raises(InputError, match=rf"{name}:\d: .*--encoding"):
        read_text(shared_directory / "cases" / "misread" / name)
