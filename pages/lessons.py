from workbench.ui.kit.assets import apply_styles
from workbench.ui.teaching.places import show_places, start_at_the_top
from workbench.ui.teaching.planning import address, lesson_page, shelves

apply_styles("teaching/planning/planning.css")
show_places("lessons")
if (name := address.open_lesson()) is None or not lesson_page.show_lesson(name):
    shelves.show_library()
start_at_the_top()
