import pytest

from slotgen.data.files import check_label_spellings, read_data_file, read_rows
from slotgen.errors import InputError


def test_describe_lists_counts_and_names(write_file):
    path = write_file("a.csv", "Decorating\ntext,intent,notes\nuse [teal](color),paint,\nno, thanks,deny\n")
    assert read_data_file(path).describe() == (
        f"{path}: CSV, 2 rows, 2 intents ('paint', 'thanks'), 1 slot ('color'), 1 ignored column ('notes'), "
        "1 ignored title row"
    )


def test_describe_returns_one_short_printable_line(write_file):
    rows = "".join(f'hi,"{index}\x1b[2J\n\u2028{"x" * 500}"\n' for index in range(50))
    path = write_file("a\x1b.csv", "text,intent\n" + rows)
    summary = read_data_file(path).describe()
    assert summary.isprintable() and "50 intents" in summary and len(summary) < len(str(path)) + 400


@pytest.mark.parametrize(
    ("name", "content", "lines"),
    [
        ("a.json", '[\n{"text": "a"},\n\n{"text": "b"}]', [2, 4]),
        ("a.json", '{"go": [\n{"data": [{"text": "a"}]},\n{"data": [{"text": "b"}]}]}', [2, 3]),
    ],
)
def test_read_json_sets_row_locations(write_file, name, content, lines):
    path = write_file(name, content)
    assert [(row.file, row.line) for row in read_rows(path)] == [(str(path), line) for line in lines]


@pytest.mark.parametrize("name", ["a.txt", "seq.in"])
def test_read_rows_applies_encoding(write_file, name):
    write_file("seq.out", "O\n")
    assert read_rows(write_file(name, "żółć\n", "iso-8859-2"), "iso-8859-2")[0].text == "żółć"


def test_check_label_spellings_compares_across_files(write_file):
    rows = read_rows(write_file("a.csv", "text,intent\nhi,caf\u00e9")) + read_rows(
        write_file("b.csv", "text,intent\n\nho,cafe\u0301")
    )
    with pytest.raises(InputError, match=r"b\.csv:3: intent 'cafe\\u0301' differs from 'caf\\xe9' \(.*a\.csv:2\)"):
        check_label_spellings(rows)


def test_check_label_spellings_accepts_benchmarks(corpora):
    for rows in corpora.values():
        check_label_spellings(rows)
