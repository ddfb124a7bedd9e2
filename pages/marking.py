from workbench.ui.teaching.classes import ask_for_first_class
from workbench.ui.teaching.marking.page import show_marking
from workbench.ui.teaching.places import show_places, start_at_the_top

if chosen := show_places("marking"):
    show_marking(chosen)
else:
    ask_for_first_class()
start_at_the_top()
