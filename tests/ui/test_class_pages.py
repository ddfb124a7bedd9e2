"""Pieces of the class's pages, when the teacher or a classmate acts in the middle."""

from streamlit.testing.v1 import AppTest

from tests.classroom.helpers import offer_seat, pig, share
from workbench.analysis.simulation import EXPERTS, simulate
from workbench.analysis.work import finish
from workbench.classroom import classes, keeping, lessons, matches, playtests, roster, versions
from workbench.lessons import bundled_lessons
from workbench.ui.designer import feedback
from workbench.ui.designer.play import classmates
from workbench.ui.evidence import figures
from workbench.ui.evidence.summaries import brief_changes
from workbench.ui.kit import session
from workbench.ui.teaching import assignment, pulse


def drawn(who, show):
    def script(who, show):
        from workbench.ui.kit import session

        session.begin(session.Site(who.store, None, class_mode=True), who)
        session.explain()
        session.show_news()
        show()

    return AppTest.from_function(script, args=[who, show], default_timeout=120).run()


def click(app, label):
    next(button for button in app.button if button.label == label).click().run()
    assert not app.exception


def test_the_dialog_brings_an_earlier_design_back_with_its_own_freeze(teacher, class_):
    classes.set_design(teacher, class_.id, pig(target=30), ["players"])
    lessons.set_lesson(teacher, class_.id, bundled_lessons()["make-pig-fair"])
    app = drawn(teacher, lambda: assignment._choose(classes.get_class(teacher, class_.id)))
    app.selectbox[0].set_value("Pig (set before)").run()
    click(app, "Set it for the class")
    now = classes.get_class(teacher, class_.id).restrictions
    assert (now.set_design, now.frozen) == (pig(target=30), {"players"})


def test_a_student_is_told_why_their_game_has_been_swapped(teacher, class_, ann, monkeypatch):
    monkeypatch.setattr(pulse, "component", lambda *_: dict)
    app = drawn(ann, lambda: (pulse.keep_up(ann, "Play", with_news=False), session.show_news()))
    assert not app.run().success
    classes.set_design(teacher, class_.id, pig(target=30), [])
    assert "moved the class on" in app.run().success[0].value
    assert not app.run().success


def test_the_dialog_closes_cards_and_opens_them_with_a_limit(teacher, class_):
    def choose(words):
        app = drawn(teacher, lambda: assignment._choose(classes.get_class(teacher, class_.id)))
        before = app.selectbox[1].options[app.selectbox[1].index]
        app.selectbox[1].set_value(words).run()
        click(app, "Set it for the class")
        now = classes.get_class(teacher, class_.id).restrictions
        return before, now.frozen, now.extra_cards

    assert choose(-1) == ("Students may add rule cards freely", {"cards"}, 12)
    assert choose(3) == ("Closed", set(), 3)
    assert choose(12) == ("Students may add 3 rule cards", set(), 12)


def test_long_changes_are_counted_and_never_cut():
    short, long = "Target: 50 instead of 20", "x" * 200
    assert brief_changes([short] * 5) == [*[short] * 4, "and 1 more change"]
    assert brief_changes([short, long, short]) == [short, "and 2 more changes"]
    assert brief_changes([long]) == [long]


def test_a_tester_hears_what_became_of_feedback_on_a_version_that_has_gone(ann, ben):
    def send_after(leave):
        version = playtests.choose_playtest(ben, share(ann, leave.__name__).id)
        app = drawn(ben, feedback.ask_in_fold)
        app.pills[1].set_value("luck")
        leave(ann, version.id)
        click(app, "Send feedback")
        return app

    assert "has reached" in send_after(versions.unshare).success[0].value
    assert "has been deleted" in send_after(versions.delete_version).error[0].value


def test_a_player_is_told_why_a_seat_is_empty_and_can_offer_it(teacher, ann, ben, cat):
    matches.take_seat(ben, offer_seat(ann).id)
    roster.remove_student(teacher, ben.id)
    click(
        drawn(ann, lambda: classmates.show_waiting_room(matches.current_match(ann))),
        "Invite the class",
    )
    assert len(matches.open_offers(cat)) == 1


def test_a_versions_wins_are_the_exact_ones_and_say_so():
    kept = keeping.figures_of(finish(simulate(pig(target=100).settings, EXPERTS * 2, 50, 1)))
    assert round(kept.wins[0], 4) == 0.5306
    assert figures.basis_of(kept).startswith("The wins are exact")
