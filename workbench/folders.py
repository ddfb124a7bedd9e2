"""Where the workbench finds its own files and keeps the user's."""

import os
from pathlib import Path

import platformdirs

APP_NAME = "game-design-workbench"
PACKAGE = Path(__file__).resolve().parent


def bundled_folder(name: str) -> Path:
    """`pages` or `designs`: inside the package once installed, beside it in a checkout."""
    installed = PACKAGE / f"_{name}"
    return installed if installed.is_dir() else PACKAGE.parent / name


def data_folder() -> Path:
    return platformdirs.user_data_path(APP_NAME, appauthor=False)


def cache_folder() -> Path:
    return Path(os.environ.get("WORKBENCH_CACHE") or platformdirs.user_cache_path(APP_NAME, appauthor=False))
