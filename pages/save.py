from workbench.ui import downloads, session
from workbench.ui.text import heading

heading("Save your game", "Your work is kept here all the time. Download it to take it with you.")
downloads.show_downloads(session.shown().design)
