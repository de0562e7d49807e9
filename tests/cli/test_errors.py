"""Full disks and control characters in the messages of commands."""

import errno
import logging
import os
import subprocess
import sys
from pathlib import Path

import pytest
import torch
from safetensors import SafetensorError

from slotgen.cli.commands import main
from slotgen.cli.errors import exit_on_error

ESCAPES = "\x1b]0;title\x07\x9b\r\n\u202e"
ESCAPED = r"\x1b]0;title\x07\x9b\r\n\u202e"
needs_dev_full = pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")


@needs_dev_full
@pytest.mark.parametrize("row_count", [1, 2000])
def test_convert_exits_without_traceback_when_stdout_is_full(write_file, row_count):
    path = write_file("a.csv", "text,intent\n" + "hello there,greet\n" * row_count)
    command = [sys.executable, "-c", "from slotgen.cli.commands import main; main()", "convert", path]
    with Path("/dev/full").open("w") as stdout:
        environment = os.environ | {"PYTHONUNBUFFERED": ""}
        process = subprocess.run(command, stdout=stdout, stderr=subprocess.PIPE, text=True, env=environment)
    _summary, message = process.stderr.splitlines()
    assert process.returncode == 1 and "the disk is full" in message


@needs_dev_full
def test_exit_on_error_reports_full_disk_for_torch_save():
    with pytest.raises(SystemExit, match="the disk is full"), exit_on_error():
        torch.save(torch.zeros(100_000), "/dev/full")


@pytest.mark.parametrize(
    ("error", "expected"),
    [
        (OSError(errno.ENOSPC, "No space left on device", "run.json"), "^run.json: write failed: the disk is full"),
        (SafetensorError("Error while serializing: I/O error: No space left on device (os error 28)"), "disk is full"),
    ],
)
def test_exit_on_error_reports_full_disk_for_failed_write(error, expected):
    with pytest.raises(SystemExit, match=expected), exit_on_error():
        raise error


def test_exit_on_error_reraises_unrelated_exception():
    with pytest.raises(RuntimeError, match="shape mismatch"), exit_on_error():
        raise RuntimeError("shape mismatch")


def test_error_message_escapes_control_characters():
    with pytest.raises(SystemExit) as raised:
        main(["convert", f"é{ESCAPES}.csv"])
    assert raised.value.code.startswith(f"é{ESCAPED}.csv: ")


@pytest.mark.parametrize("arguments", [["convert", "a.csv", ESCAPES], ["parse", "--model", "m", f"--d={ESCAPES}"]])
def test_usage_error_escapes_control_characters(capsys, arguments):
    with pytest.raises(SystemExit):
        main(arguments)
    assert ESCAPED in capsys.readouterr().err


def test_log_handler_escapes_and_writes_record_once(capsys, caplog):
    with exit_on_error(), exit_on_error():
        logging.getLogger("slotgen.data").info("read %s", ESCAPES)
    assert capsys.readouterr().err == f"read {ESCAPED}\n"
    assert caplog.messages == [f"read {ESCAPES}"]
