from tests.classroom.helpers import csv_rows, save_version, summary, unzipped
from workbench.classroom import designs
from workbench.games.look import Look, Side


def test_the_teachers_spreadsheets_have_the_names_of_sides_and_coins(teacher, class_, ann):
    saved = designs.current_design(ann)
    look = Look((Side("Ninjas"),), "gems")
    designs.save_design(ann, saved.id, saved.revision, saved.design.with_look(look))
    save_version(ann, cards=[{"when": "bank", "if": "seat = 1", "then": "coins += 1"}])
    files = unzipped(teacher, class_)
    [version] = csv_rows(next(content for name, content in files.items() if name.endswith("versions.csv")))
    for row in (version, summary(files)[ann.nickname]):
        assert "Player 1 (Ninjas)" in row["Changes"]
        assert "1 gem" in row["Changes"]
