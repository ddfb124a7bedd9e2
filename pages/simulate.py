from workbench.ui.editor.notices import playable_settings
from workbench.ui.lab.headlines import show_headlines
from workbench.ui.lab.runs import run_beside_original

if runs := run_beside_original(playable_settings()):
    show_headlines(runs)
