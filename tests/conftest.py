import pytest

from tests.classroom.helpers import Clock, enrol, new_teacher
from workbench.classroom import Store, classes, people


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
