from workbench.ui.teaching import classes, projector

if class_ := classes.chosen_class():
    projector.show_projection(class_.id)
else:
    classes.ask_for_first_class()
