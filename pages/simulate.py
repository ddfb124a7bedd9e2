from workbench.ui.editor.notices import playable_settings
from workbench.ui.lab.tools import show_tools
from workbench.ui.text import heading

heading("See what it does", "Bots play your game thousands of times.")
show_tools(playable_settings())
