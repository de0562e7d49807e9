import hashlib
import json
import tarfile
import threading
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

import pytest
from huggingface_hub import cached_assets_path

from slotgen.core.rows import Row, Slot
from slotgen.data import download, massive, snips
from slotgen.errors import InputError


@pytest.fixture
def server(tmp_path, monkeypatch):
    """Serve a directory on loopback, with an empty download cache."""
    directory, requests = tmp_path / "served", []
    directory.mkdir()

    class Handler(SimpleHTTPRequestHandler):
        def log_message(self, *_):
            requests.append(self.path)

    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setattr(download, "cached_assets_path", partial(cached_assets_path, assets_dir=tmp_path / "cache"))
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=directory)) as http:
        threading.Thread(target=http.serve_forever, args=(0.01,), daemon=True).start()
        yield SimpleNamespace(url=f"http://127.0.0.1:{http.server_port}/", directory=directory, requests=requests)
        http.shutdown()


@pytest.fixture
def archive(write_file, tmp_path):
    for locale, utt, annotated_text in [
        ("en-US", "at six", "at [time : six]"),
        ("ja-JP", "六時に", "[time : 六時] に"),
    ]:
        record = {"locale": locale, "intent": "wake", "utt": utt, "annot_utt": annotated_text}
        lines = [json.dumps(record | {"partition": partition}) for partition in ("train", "test", "test")]
        write_file(f"tree/1.1/data/{locale}.jsonl", "\n".join(lines))
    path = write_file(f"data/massive/{massive.ARCHIVE}", b"")
    with tarfile.open(path, "w:gz") as tar_file:
        tar_file.add(tmp_path / "tree" / "1.1", "1.1")
    return path


def test_download_files_fetches_once_for_concurrent_callers(server):
    (server.directory / "a").write_bytes(b"data")
    with ThreadPoolExecutor(4) as pool:
        directories = pool.map(
            download.download_files, [server.url] * 4, [{"a": hashlib.sha256(b"data").hexdigest()}] * 4
        )
    assert {(directory / "a").read_bytes() for directory in directories} == {b"data"}
    assert server.requests == ["/a"]


@pytest.mark.parametrize("name", ["corrupt", "missing"])
def test_download_files_error_names_url_and_cache_path(server, tmp_path, name):
    (server.directory / "corrupt").write_bytes(b"other data")
    with pytest.raises(InputError, match=f"{server.url}{name} as .*cache.*{name}"):
        download.download_files(server.url, {name: "0" * 64})
    assert not list((tmp_path / "cache").rglob(name))


def test_load_snips_and_load_atis_verify_downloads(server, shared_directory, corpora, monkeypatch):
    monkeypatch.setattr(snips, "BASE_URL", server.url)
    for corpus in corpora:
        (server.directory / corpus).symlink_to(shared_directory / "data" / corpus)
    assert {"snips": snips.load_snips(None), "atis": snips.load_atis(None)} == corpora


def test_load_massive_downloads_archive(server, archive, monkeypatch):
    monkeypatch.setattr(massive, "BASE_URL", server.url)
    monkeypatch.setattr(massive, "SHA256", hashlib.sha256(archive.read_bytes()).hexdigest())
    archive.rename(server.directory / archive.name)
    assert len(massive.load_massive(None, {"test": ["en-US"]})["test"]) == 2


def test_load_snips_and_load_atis_read_full_corpora(corpora):
    assert {name: len(rows) for name, rows in corpora.items()} == {"snips": 14_484, "atis": 5_871}
    assert {row.intent for rows in corpora.values() for row in rows} == set(snips.TARGETS)


@pytest.mark.parametrize(("target", "corpus"), [("GetWeather", "snips"), ("atis", "atis")])
def test_split_for_target_partitions_target_rows(shared_directory, corpora, target, corpus):
    split = snips.split_for_target(target, 20, str(shared_directory / "data"))
    assert split.shots + split.validation + split.test == [row for row in corpora[corpus] if row.intent == target]
    assert (len(split.shots), len(split.validation)) == (20, 480)


@pytest.mark.parametrize(
    ("target", "shots", "cause"),
    [
        ("getweather", 0, "Did you mean GetWeather"),
        ("atis", -1, "0 to 499"),
        ("atis", 500, "0 to 499"),
        ("atis", 0, "must contain atis/"),
        ("RateBook", 0, "must contain snips/"),
    ],
)
def test_split_for_target_rejects_invalid_arguments(tmp_path, target, shots, cause):
    with pytest.raises(InputError, match=cause):
        snips.split_for_target(target, shots, str(tmp_path))


@pytest.mark.parametrize(
    "data_path", [f"data/massive/{massive.ARCHIVE}", "data/massive", "data", "tree", "tree/1.1", "tree/1.1/data"]
)
def test_load_massive_reads_archive_or_directory_in_locale_order(archive, tmp_path, data_path):
    english = Row("at six", "wake", (Slot("time", "six", 3, 6),), "en-US")
    japanese = Row("六時に", "wake", (Slot("time", "六時", 0, 2),), "ja-JP")
    rows = massive.load_massive(str(tmp_path / data_path), {"train": ["en-US"], "test": ["ja-JP", "en-US"]})
    assert rows == {"train": [english], "test": [japanese, japanese, english, english]}


@pytest.mark.parametrize(
    ("locales_by_partition", "cause"),
    [
        ({"dev": ["en-US"]}, "no dev rows for en-US"),
        ({"test": ["de-DE"]}, "no test rows"),
        ({"test": ["en"]}, "unknown locale"),
    ],
)
def test_load_massive_rejects_missing_locales(archive, locales_by_partition, cause):
    with pytest.raises(InputError, match=cause):
        massive.load_massive(str(archive), locales_by_partition)


def test_load_massive_rejects_truncated_archive(archive):
    archive.write_bytes(archive.read_bytes()[:200])
    with pytest.raises(InputError, match="download it again"):
        massive.load_massive(str(archive), {"test": ["ja-JP"]})


def test_load_massive_reads_full_corpus(shared_directory):
    locales = list(massive.LOCALES)
    rows = massive.load_massive(str(shared_directory / "data"), {"train": ["en-US"], "dev": locales, "test": locales})
    assert {name: len(partition) for name, partition in rows.items()} == {
        "train": 11_514,
        "dev": 52 * 2_033,
        "test": 52 * 2_974,
    }
    assert [row.locale for row in rows["test"][::2_974]] == locales
    assert len({slot.name for row in rows["train"] for slot in row.slots}) == 55


def test_load_language_characteristics_covers_headline_locales():
    characteristics = massive.load_language_characteristics()
    assert len(massive.HEADLINE_LOCALES) == 50
    assert characteristics.keys() == {*massive.HEADLINE_LOCALES, "en-US"}
    assert {len(values) for values in characteristics.values()} == {9}
    assert characteristics["ja-JP"]["word_order"] == "SOV"
