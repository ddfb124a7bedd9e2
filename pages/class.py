from workbench.ui import session
from workbench.ui.classroom import joining
from workbench.ui.text import heading

heading(session.who().class_name or "")
joining.show_seat()
