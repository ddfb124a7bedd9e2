"""The bundled designs, and designs that the command line names."""

from functools import cache
from pathlib import Path

from workbench.design.limits import MOST_BYTES, DesignFileError
from workbench.design.model import Design
from workbench.design.opened import Opened
from workbench.design.reading import read_design
from workbench.design.text import name_key
from workbench.folders import bundled_folder
from workbench.games import GAMES
from workbench.words import did_you_mean, quoted

NEW_GAME = "race"  # The bundled design that a game of one's own starts from.


@cache
def bundled_designs() -> dict[str, Design]:
    """By name: the games themselves first, and then each game's variants."""
    paths = sorted(path for path in bundled_folder("designs").iterdir() if path.suffix in (".md", ".toml"))
    designs = {path.stem: read_design(path.read_bytes()).design for path in paths}
    games = [*GAMES.values(), None]
    order = sorted(designs, key=lambda name: (name not in GAMES, games.index(designs[name].game)))
    return {name: designs[name] for name in order}


def open_design(name_or_path: str | Path) -> Opened:
    """A file, or else the bundled design of that name."""
    path, name = Path(name_or_path), str(name_or_path)
    bundled = {name_key(key): design for key, design in bundled_designs().items()}
    try:
        if name_key(name) in bundled and path.name == name and not path.is_file():
            return Opened(bundled[name_key(name)])
        if path.is_dir():
            raise DesignFileError(f"{quoted(name, 200)} is a folder. Name a design file inside it.")
        if path.exists() and not path.is_file():  # A device or a pipe might never end.
            raise DesignFileError(f"{quoted(name, 200)} is not an ordinary file. Name a saved design file.")
        with path.open("rb") as file:
            content = file.read(MOST_BYTES + 1)
    except FileNotFoundError:
        hint = did_you_mean(name, bundled_designs())
        raise DesignFileError(
            f"There is no file or bundled design called {quoted(name, 200)}. {hint}"
        ) from None
    except (OSError, ValueError) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        raise DesignFileError(f"The file {quoted(name, 200)} cannot be read: {cause}.") from error
    return read_design(content)
