from workbench.ui.classroom.joining import show_join

show_join()
