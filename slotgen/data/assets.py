"""Locates the bundled templates and recipes."""

from pathlib import Path

from slotgen.errors import check_choice

_PACKAGE_DIRECTORY = Path(__file__).parents[1]
# In a wheel both directories are inside the package; in a checkout they are beside it.
_ROOT = _PACKAGE_DIRECTORY if (_PACKAGE_DIRECTORY / "templates").is_dir() else _PACKAGE_DIRECTORY.parent
TEMPLATES_DIRECTORY = _ROOT / "templates"
RECIPES_DIRECTORY = _ROOT / "recipes"


def find_asset(kind: str, name_or_path: str, directory: Path, suffix: str) -> Path:
    """Return the bundled file with this name, else the user's file at this path."""
    bundled = {path.stem: path for path in sorted(directory.glob(f"*{suffix}"))}
    if name_or_path not in bundled and Path(name_or_path).is_file():
        return Path(name_or_path)
    check_choice(kind, name_or_path, [*bundled, f"the path of a {suffix} file"])
    return bundled[name_or_path]
