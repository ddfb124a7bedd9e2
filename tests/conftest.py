import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.classroom.helpers import Clock, enrol, new_teacher
from workbench.classroom import Store, classes, people
from workbench.games import GAMES

BROWSER_TESTS = Path(__file__).with_name("browser")
MOST_WORKERS = 4  # Each has a browser and two servers.
COMPILE = """
import sys
from workbench.analysis.simulation import warm_up
from workbench.games import GAMES
warm_up(GAMES[sys.argv[1]])
"""


def names_paths(config):
    return config.args_source == pytest.Config.ArgsSource.ARGS


def pytest_xdist_auto_num_workers(config):
    """A few named files are quicker without workers."""
    return 0 if names_paths(config) else min(os.cpu_count(), MOST_WORKERS)


def pytest_configure(config):
    if not (names_paths(config) or config.option.markexpr or config.option.keyword):
        config.option.markexpr = "journey or not (browser or slow or serial)"


def pytest_xdist_setupnodes(config):
    """Fills the cache before the workers start, or each worker and server would compile every game."""
    compilers = [
        subprocess.Popen([sys.executable, "-c", COMPILE, game], cwd=config.rootpath) for game in GAMES
    ]
    statuses = [compiler.wait() for compiler in compilers]
    if any(statuses):
        pytest.exit("The games do not compile.", pytest.ExitCode.TESTS_FAILED)


def pytest_itemcollected(item):
    if BROWSER_TESTS in item.path.parents:
        item.add_marker("browser")


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def store(tmp_path, clock):
    store = Store(tmp_path / "data", clock)
    yield store
    store.close()


@pytest.fixture
def designer(store):
    return people.designer(store)


@pytest.fixture
def teacher(store):
    return new_teacher(store)


@pytest.fixture
def class_(teacher):
    return classes.create_class(teacher, "Period 3")


@pytest.fixture
def ann(store, class_):
    return enrol(store, class_)


@pytest.fixture
def ben(store, class_):
    return enrol(store, class_)


@pytest.fixture
def cat(store, class_):
    return enrol(store, class_)


@pytest.fixture
def outsider(store, teacher):
    """A student of another class."""
    return enrol(store, classes.create_class(teacher, "Period 4"))
