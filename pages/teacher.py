from workbench.ui.text import heading

heading("Your class")
