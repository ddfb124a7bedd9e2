"""The class's charts, table and seat card, read back from their markup."""

import re

from tests.classroom.helpers import enrol, pig, retitle, share
from tests.ui.test_class_pages import click, drawn
from workbench.classroom import class_game, classes, people, projector
from workbench.classroom.figures import Figures
from workbench.classroom.projector import Dot
from workbench.ui.evidence import figures
from workbench.ui.teaching import class_chart, joining, live_table
from workbench.ui.teaching.class_game import stage
from workbench.ui.teaching.projector import show_projection


def markup(who, show):
    app = drawn(who, show)
    assert not app.exception
    return "".join(element.proto.body for element in app.get("html"))


def dot(author, minutes, *wins):
    return Dot(author, (), Figures.model_construct(wins=wins, minutes=minutes))


def test_a_player_who_wins_too_seldom_makes_a_design_unfair(teacher):
    dots = [dot("Even", 3, 0.34, 0.33, 0.33), dot("Last is behind", 4, 0.35, 0.35, 0.30)]
    chart = markup(teacher, lambda: class_chart.show_dots(dots, 0))
    assert "Fair so far: 1 of 2 designs. Lower" in chart


def test_a_dot_is_named_only_where_the_name_covers_nothing(teacher):
    dots = [dot("Under", 5, 0.53, 0.47), dot("Over", 5.1, 0.536, 0.464), dot("Apart", 12, 0.51, 0.49)]
    chart = markup(teacher, lambda: class_chart.show_dots(dots, 0))
    assert re.findall(r'<span dir="auto">(\w+)', chart) == ["Over", "Apart"]


def test_the_chart_counts_the_designs_that_are_still_to_come(teacher):
    chart = markup(teacher, lambda: class_chart.show_dots([dot("Ann", 3, 0.5, 0.5)], 4))
    assert "1 of 1 design. The bots are still playing 4 more." in chart


def test_the_projector_says_that_it_is_waiting_for_figures(teacher, class_, ann, ben, monkeypatch):
    monkeypatch.setattr(figures, "caught_up", list)  # Bots that never finish.
    share(ann, target=30)
    share(ben, target=40)
    projector.show(teacher, class_.id, "chart")
    assert "The bots are playing 2 designs" in markup(teacher, lambda: show_projection(class_.id))


def test_thirty_equal_scores_leave_each_plan_a_line_for_its_name(store, teacher, class_):
    class_game.start_game(teacher, class_.id, pig(), 1)
    for _ in range(30):
        game = class_game.take_part(enrol(store, class_))
    class_game.roll(teacher, game.id, 0, [1])
    chart = markup(teacher, lambda: stage.show_results(class_game.watch_game(teacher, class_.id)))
    pixels = int(re.search(r"height:(\d+)px", chart)[1]) / 100
    first, second, *_ = map(float, re.findall(r'bottom:([\d.]+)%">Stop after', chart))
    assert chart.count('class="wb-point"') == 30 + 6
    assert (first - second) * pixels > 20


def test_a_newcomer_can_fold_their_seat_code_away(ann):
    app = drawn(ann, joining.show_seat)
    app.session_state["is-new"] = True
    code = app.run().get("html")[-1].proto.body
    assert people.seat_code(ann) in code
    assert "<details" not in code
    click(app, "I have written it down")
    assert app.get("html")[-1].proto.body.startswith("<details")


def test_the_table_leaves_out_the_set_games_name_and_counts_of_nothing(
    teacher, class_, ann, ben, monkeypatch
):
    tables = []
    monkeypatch.setattr(live_table, "show_choices", lambda table, *_: tables.append(table))
    classes.set_design(teacher, class_.id, pig(target=30), [])
    retitle(ann, "Hog")
    share(ben, target=40)
    markup(teacher, lambda: live_table.show_live_table(classes.get_class(teacher, class_.id)))
    assert "<small>Hog</small>" in tables[0]
    assert "<small>Pig</small>" not in tables[0]
    assert re.findall(r"\d saved, \d shared|Playtests", tables[0]) == ["1 saved, 1 shared"]
