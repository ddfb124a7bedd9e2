from workbench.ui.designer import library, opening
from workbench.ui.designer.lessons.alone import show_lessons
from workbench.ui.kit.text import heading

heading("Choose a game", "Then change a rule, play it, and see what your change did.")
opening.show_upload()
library.show_own()
library.show_bundled()
show_lessons()
