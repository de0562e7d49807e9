"""Downloads benchmark files once, into the Hugging Face assets cache."""

from pathlib import Path

lazy import pooch  # These are slow to import, and only a download needs them.
lazy from filelock import FileLock
lazy from huggingface_hub import cached_assets_path

from slotgen.data.text import translate_read_errors
from slotgen.errors import InputError


def download_files(base_url: str, checksums: dict[str, str], hint: str = "Or pass --data_dir.") -> Path:
    """Download each file in `checksums` from `base_url`, verify its SHA-256, and return the cache directory."""
    with translate_read_errors("the download cache"):
        directory = cached_assets_path("slotgen", namespace="benchmarks")
        downloader = pooch.create(directory, base_url, registry=checksums)
        names = list(checksums)
        # All processes of a distributed run call this concurrently; only the first downloads.
        with FileLock(directory / "download.lock"):
            for index, name in enumerate(names):
                try:
                    downloader.fetch(name, progressbar=True)
                except (OSError, ValueError) as error:  # ValueError is a checksum mismatch.
                    targets = ", ".join(f"{base_url}{pending} as {directory / pending}" for pending in names[index:])
                    raise InputError(f"download failed: {error}. Save {targets}. {hint}", base_url + name) from None
    return directory
