"""Replaces a set of files in a directory, so that a failure or a kill never mixes old and new files.

New files are written to a staging directory inside the target directory. Renaming it to `_SWAP_DIRECTORY` is the commit
point: before it the old files are untouched, and after it any process can complete the swap.
"""

import json
import os
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from slotgen.artifacts.manifest import CONFIG_FILE, MANIFEST_FILE
from slotgen.errors import InputError

INTERNAL_PREFIX = ".slotgen-"
_LOCK_FILE = f"{INTERNAL_PREFIX}lock"
_WRITE_DIRECTORY = f"{INTERNAL_PREFIX}write"
_SWAP_DIRECTORY = f"{INTERNAL_PREFIX}swap"
_OBSOLETE_NAMES_FILE = f"{INTERNAL_PREFIX}obsolete.json"
# Long enough for another process to complete a swap.
_LOCK_TIMEOUT_SECONDS = 2


@contextmanager
def lock_directory(directory: Path) -> Iterator[None]:
    """Create `directory` and exclude other writing processes. The lock ends with its process, and is reentrant."""
    path = directory.resolve() / _LOCK_FILE
    lock = FileLock(path, is_singleton=True, thread_local=False)
    try:
        directory.mkdir(parents=True, exist_ok=True)
        lock.acquire(timeout=_LOCK_TIMEOUT_SECONDS)
    except Timeout:
        cause = "another slotgen process is writing to this directory; wait for it, or choose another directory"
        raise InputError(cause, directory) from None
    except (PermissionError, FileExistsError, NotADirectoryError) as error:
        raise InputError(f"cannot write to this directory: {error.strerror}", directory) from None
    try:
        _apply_swap(directory)
        yield
    finally:
        if lock.lock_counter == 1:
            with suppress(OSError):  # filelock retries if it finds that it has locked an unlinked file.
                path.unlink()
        lock.release()


def complete_swap(directory: Path) -> None:
    """Complete a swap that a killed process began, or wait for one that is in progress."""
    if (directory / _SWAP_DIRECTORY).is_dir():
        try:
            with lock_directory(directory):
                pass
        except InputError:
            if (directory / _SWAP_DIRECTORY).is_dir():
                raise


@contextmanager
def replace_files(directory: Path, obsolete_names: Iterable[str] = ()) -> Iterator[Path]:
    """Yield an empty staging directory, and swap it in if the block succeeds. The caller holds the lock."""
    staging_directory = directory / _WRITE_DIRECTORY
    directory.mkdir(exist_ok=True)
    _apply_swap(directory)
    remove_path(staging_directory)
    staging_directory.mkdir()
    try:
        yield staging_directory
        swap_files(staging_directory, directory, obsolete_names)
    finally:
        remove_path(staging_directory)


def swap_files(staging_directory: Path, directory: Path, obsolete_names: Iterable[str]) -> None:
    """Delete `obsolete_names` from `directory`, and move the entries of `staging_directory` into it."""
    obsolete_names = sorted(obsolete_names)
    for source in staging_directory.iterdir():
        target = directory / source.name
        if source.name not in obsolete_names and os.path.lexists(target) and _is_directory(target) != source.is_dir():
            raise InputError("cannot replace a directory with a file, or a file with a directory; move it", target)
    (staging_directory / _OBSOLETE_NAMES_FILE).write_text(json.dumps(obsolete_names), encoding="utf-8")
    for path in filter(Path.is_file, staging_directory.iterdir()):
        with path.open("r+b") as file:
            os.fsync(file.fileno())  # Some filesystems report a full disk only here.
    staging_directory.rename(directory / _SWAP_DIRECTORY)
    _apply_swap(directory)


def apply_umask(directory: Path) -> None:
    """Give the weights in `directory` the mode of any new file; safetensors always creates them with mode 0600."""
    for path in directory.glob("*.safetensors"):
        with suppress(PermissionError):  # FAT and some network filesystems have no modes.
            shutil.copymode(directory / CONFIG_FILE, path)  # Reading the umask would change it for all threads.


def list_visible_names(directory: Path) -> list[str]:
    """Return the sorted names in `directory`, without lock files and staging directories."""
    return sorted(path.name for path in directory.glob("*") if not path.name.startswith(INTERNAL_PREFIX))


def remove_path(path: Path) -> None:
    if _is_directory(path):
        shutil.rmtree(path)
    else:
        path.unlink(missing_ok=True)


def _apply_swap(directory: Path) -> None:
    """Idempotent. The manifest is deleted first and moved last, so a partial model never loads."""
    swap_directory = directory / _SWAP_DIRECTORY
    if not _is_directory(swap_directory):
        return
    if (names_file := swap_directory / _OBSOLETE_NAMES_FILE).exists():
        obsolete_names = json.loads(names_file.read_bytes())
        for path in sorted(directory.iterdir(), key=lambda path: path.name != MANIFEST_FILE):
            if path.name in obsolete_names:
                remove_path(path)
        names_file.unlink()
    _move_entries(swap_directory, directory)


def _move_entries(source_directory: Path, directory: Path) -> None:
    for source in sorted(source_directory.iterdir(), key=lambda path: path.name == MANIFEST_FILE):
        if _is_directory(source) and _is_directory(directory / source.name):  # Such as TensorBoard's logs.
            _move_entries(source, directory / source.name)
        else:
            source.replace(directory / source.name)
    source_directory.rmdir()


def _is_directory(path: Path) -> bool:
    return path.is_dir(follow_symlinks=False)
