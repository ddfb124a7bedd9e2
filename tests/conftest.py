import os
from pathlib import Path

import pytest

from tests.classroom.helpers import Clock, enrol, new_teacher
from workbench.analysis.compiling import fill_cache
from workbench.classroom import Store, classes, people

BROWSER_TESTS = Path(__file__).with_name("browser")
MOST_WORKERS = 4  # Each has a browser and two servers.


def names_paths(config):
    return config.args_source == pytest.Config.ArgsSource.ARGS


def pytest_xdist_auto_num_workers(config):
    """A few named files are quicker without workers."""
    return 0 if names_paths(config) else min(os.cpu_count(), MOST_WORKERS)


def pytest_configure(config):
    if not (names_paths(config) or config.option.markexpr or config.option.keyword):
        config.option.markexpr = "journey or not (browser or slow or serial)"


def pytest_xdist_setupnodes():
    """Fills the cache before the workers start, or each worker and server would compile every game."""
    fill_cache()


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
