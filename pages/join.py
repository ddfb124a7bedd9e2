from workbench.ui.teaching.joining import show_join

show_join()
