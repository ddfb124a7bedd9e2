from workbench.ui.teaching import classes, in_class, student_work
from workbench.ui.teaching.places import show_places, start_at_the_top

# No st.stop() here: it would leave the last view's live fragments running.
if (chosen := show_places("teacher")) is None:
    classes.ask_for_first_class()
elif student := student_work.chosen_student(chosen.id):
    student_work.show_student(chosen, student)
else:
    in_class.show_class(chosen)
start_at_the_top()
