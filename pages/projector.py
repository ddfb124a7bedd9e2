from workbench.ui.classroom import classes, projector

projector.show_projection(classes.chosen_class().id)
