"""Downloads models from the Hugging Face Hub, and uploads them."""

import shlex
from pathlib import Path
from typing import Any

from huggingface_hub import (
    CommitOperationAdd,
    CommitOperationDelete,
    HfApi,
    get_token,
    hf_hub_download,
    snapshot_download,
)
from huggingface_hub.errors import EntryNotFoundError, HFValidationError
from huggingface_hub.utils import validate_repo_id

from slotgen.artifacts.manifest import CARD_FILE, MANIFEST_FILE, MODEL_FILES, read_manifest
from slotgen.artifacts.model_files import is_saved_model, list_model_files, validate_model_files
from slotgen.artifacts.staging import complete_swap
from slotgen.errors import InputError, format_suggestion


class ModelNotFoundError(InputError):
    """The name is neither a directory nor a slotgen model on the Hub."""


def fetch_model(name: str, revision: str | None = None, **download_options: Any) -> Path:
    """Return the directory of a slotgen model. From a repository, only `MODEL_FILES` are downloaded: never code.

    `download_options` are `token`, `cache_dir` and the like, as for `snapshot_download`.
    """
    if (directory := Path(name).expanduser()).exists():
        complete_swap(directory)
        return directory
    try:
        manifest = Path(hf_hub_download(name, MANIFEST_FILE, revision=revision, **download_options))
        read_manifest(manifest.parent)  # An unknown format is rejected before its weights are fetched.
        commit = manifest.parent.name
        return Path(snapshot_download(name, revision=commit, allow_patterns=list(MODEL_FILES), **download_options))
    except (OSError, EntryNotFoundError, HFValidationError) as error:
        cause = f"no such directory, and no slotgen model with this name on the Hub ({_get_first_line(error)})"
        sibling_models = [str(path.parent) for path in Path(name).expanduser().parent.glob(f"*/{MANIFEST_FILE}")]
        suggestion = format_suggestion(name, sibling_models)
        raise ModelNotFoundError(f"{cause}.{suggestion}", name) from None


def find_saved_model(name: str) -> Path | None:
    """Return the directory of a complete slotgen model, or None if `name` is something else, such as a backbone."""
    try:
        directory = fetch_model(name)
    except ModelNotFoundError:
        return None
    if not is_saved_model(directory):
        return None
    validate_model_files(directory)
    return directory


def check_can_push(repo_id: str, token: str | bool | None) -> None:
    try:
        validate_repo_id(repo_id)
    except HFValidationError as error:
        raise InputError(f"{repo_id!r} is not a valid Hub repository ID: {error}") from None
    if not (token or get_token()):
        raise InputError("pushing needs a Hub token with write access: run `hf auth login`, or set HF_TOKEN")


def upload_model(
    directory: Path,
    repo_id: str,
    *,
    private: bool = True,
    token: str | bool | None = None,
    revision: str | None = None,
    commit_message: str | None = None,
    **commit_options: Any,
) -> str:
    """Replace the repository's model in one commit, with no other file of `directory`. Return the repository's URL."""
    names = list_model_files(directory)
    api = HfApi(token=token)
    try:
        repo = api.create_repo(repo_id, private=private, exist_ok=True)
        if revision:
            api.create_branch(repo.repo_id, branch=revision, exist_ok=True)
        remote_names = api.list_repo_files(repo.repo_id, revision=revision)
        stale_names = [name for name in MODEL_FILES if name in remote_names and name not in names]
        operations: list[CommitOperationAdd | CommitOperationDelete] = [
            *(_make_add_operation(directory / name, repo.repo_id) for name in names),
            *(CommitOperationDelete(name) for name in stale_names if MANIFEST_FILE in remote_names),
        ]
        message = commit_message or "Upload the slotgen model"
        api.create_commit(repo.repo_id, operations, commit_message=message, revision=revision, **commit_options)
    except Exception as error:  # The client raises its own errors, its HTTP library's and plain RuntimeErrors.
        flags = [*([] if private else ["--public"]), *(["--revision", revision] if revision else [])]
        retry = shlex.join(["slotgen", "push", str(directory), repo_id, *flags])
        raise InputError(
            f"the upload failed ({_get_first_line(error)}). Nothing is lost; try: {retry}", directory
        ) from None
    return str(repo)


def _make_add_operation(path: Path, repo_id: str) -> CommitOperationAdd:
    if path.name != CARD_FILE:
        return CommitOperationAdd(path.name, path)
    # On disk, the card's example loads the current directory.
    return CommitOperationAdd(path.name, path.read_bytes().replace(b'load("."', f'load("{repo_id}"'.encode()))


def _get_first_line(error: Exception) -> str:
    return str(error).strip().partition("\n")[0]
