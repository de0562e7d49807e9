"""Process settings of the training commands."""

import psutil
import pytest

from slotgen.cli import process


@pytest.mark.parametrize(
    ("parent_environment", "sets_threads"), [({}, True), ({"OMP_NUM_THREADS": "1"}, False), (None, False)]
)
def test_configure_process_restores_threads_only_after_the_launchers_default(
    monkeypatch, parent_environment, sets_threads
):
    def get_environment(_):
        if parent_environment is None:
            raise psutil.AccessDenied
        return parent_environment

    thread_counts = []
    monkeypatch.setenv("ACCELERATE_MIXED_PRECISION", "no")
    monkeypatch.setenv("OMP_NUM_THREADS", "1")
    monkeypatch.setattr(psutil.Process, "environ", get_environment)
    monkeypatch.setattr(process, "set_thread_count", thread_counts.append)
    with process.configure_process():
        assert bool(thread_counts) == sets_threads
