from workbench.ui.teaching.places import show_places

show_places("marking")
