"""Hidden words stay off the projector."""

import pytest

from tests.classroom.helpers import retitle, save_version, share
from workbench.classroom import playtests, projector
from workbench.classroom.errors import NotAllowedError


@pytest.fixture
def hidden(teacher, ann):
    retitle(ann, "Rude title")
    version = share(ann)
    playtests.hide_version(teacher, version.id)
    return version


def test_the_open_design_is_refused_while_it_has_hidden_words(teacher, class_, ann, hidden):
    rude = retitle(ann, "RUDE  title!")
    with pytest.raises(NotAllowedError, match="words that you have hidden, in its title"):
        projector.show_design(teacher, rude.id, rude.revision)
    assert projector.projection(teacher, class_.id).pick is None
    polite = retitle(ann, "Polite")
    projector.show_design(teacher, polite.id, polite.revision)
    assert projector.projection(teacher, class_.id).pick.design.title == "Polite"


def test_saving_them_again_does_not_get_them_there_but_unhiding_does(teacher, class_, ann, hidden):
    again = save_version(ann, "Once more", target=30)
    with pytest.raises(NotAllowedError, match="hidden"):
        projector.show_version(teacher, again.id)
    playtests.hide_version(teacher, hidden.id, False)
    projector.show_version(teacher, again.id)
    assert projector.projection(teacher, class_.id).pick.design.title == "Rude title"
